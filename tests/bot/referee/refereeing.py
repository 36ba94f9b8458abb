"""A server with referees, and their commands."""

from bot.cli.main import main
from tests.bot.after.endings import uploads
from tests.bot.server.organising import set_up


async def appoint(club, *names, mentionable=True):
    """People with the referee role, and no permission of Discord's."""
    club.referee_role = club.guild.create_role("Referees", mentionable=mentionable)
    club.mod = club.moderator()
    await set_up(club.mod, "Referee role", club.referee_role)
    return [club.person(name, roles=[club.referee_role]) for name in names]


def turns_in(message):
    return {option["label"]: option.get("description", "") for option in message.menus[0]["options"]}


async def ask_rewind(referee, turn=0, reason="A card was misread", **options):
    """The confirmation. `turn` counts back from the latest."""
    listed = await referee.slash("referee rewind", reason=reason, **options)
    return await referee.choose(listed, list(turns_in(listed))[turn])


async def rewind(referee, turn=0, **options):
    return await referee.press(await ask_rewind(referee, turn, **options), "Rewind")


async def void(referee, reason="Collusion", **options):
    return await referee.press(
        await referee.slash("referee void", reason=reason, **options), "Void the result"
    )


async def verified(club, person, folder):
    """The log, once the record has passed `turnpost verify` against the last seal that was posted."""
    files = uploads(club, await person.slash("game export"))
    (log,), (record,) = (
        [data for name, data in files.items() if name.endswith(end)] for end in ("txt", "json")
    )
    (folder / "game.json").write_bytes(record)
    seal = [post.text.split("seal is `")[1][:32] for post in club.posts if "seal is `" in post.text][-1]
    assert main(["verify", str(folder / "game.json"), "--seal", seal]) == 0
    return log.decode()


def secrets_in(club, *messages):
    """Whatever only a seat has been told, and the seed, if any of the messages holds it."""
    hidden = [text for (text,) in club.rows("SELECT text FROM events WHERE audience IS NOT NULL")]
    assert hidden
    shown = " ".join(message.everything for message in messages)
    return [secret for secret in (*hidden, club.table().seed) if secret in shown]


async def abandon(referee):
    asked = await referee.slash("game abandon")
    await referee.press(asked, custom_id=asked.enabled[0])


async def forget(person):
    asked = await person.slash("forget-me")
    await person.press(asked, custom_id=next(id_ for id_ in asked.enabled if id_.endswith("yes")))
