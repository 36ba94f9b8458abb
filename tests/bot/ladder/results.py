"""Games that end as a test wants, and what the rating model makes of them."""

from openskill.models import PlackettLuce

from bot.store import ladders
from bot.tables.play import turn_flow

MODEL = PlackettLuce()


async def end_with(club, *order):
    """End the game at once, with these places: each is a person, a seat, or a tuple of those who share it."""
    groups = [group if isinstance(group, tuple) else (group,) for group in order]
    ranking = [[one if isinstance(one, int) else one.seat for one in group] for group in groups]

    def end(tx):
        tx.table.result = {"ranking": ranking, "winners": ranking[0], "reason": "It was arranged."}
        turn_flow.close(tx, "finished")

    await club.change(end)


async def play(club, *order, game="conquest"):
    await club.start(game, order)
    await end_with(club, *order)


async def resign(person):
    """Returns the seat that they left."""
    seat = person.seat
    await person.press(await person.slash("game resign"), "Resign")
    return seat


async def forget(person):
    await person.press(await person.slash("forget-me"), "Erase me")


def ratings(club, season=0, players=None):
    stored = club.read(ladders.ratings, club.guild.id, season)
    return {one.user_id: one for one in stored if players in (None, one.players)}


def expected(*games):
    """Each person's (mu, sigma) after these games, each given as its people in finishing order."""
    skills = {}
    for order in games:
        rated = MODEL.rate([[skills.get(person.id) or MODEL.rating()] for person in order])
        skills |= {person.id: skill for person, (skill,) in zip(order, rated, strict=True)}
    return {user_id: (skill.mu, skill.sigma) for user_id, skill in skills.items()}


def skills(club, **which):
    return {user_id: (one.mu, one.sigma) for user_id, one in ratings(club, **which).items()}


def same(found, wanted):
    """But for the last bits, which depend on the order in which a sum is taken."""
    pairs = (pair for user_id in wanted for pair in zip(found[user_id], wanted[user_id], strict=True))
    return found.keys() == wanted.keys() and all(abs(one - other) < 1e-9 for one, other in pairs)
