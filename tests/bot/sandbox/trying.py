"""The verbs of the sandbox's scenarios."""

from bot.panels.sandbox import buttons
from bot.store.sqlite import schema

GAMES = {"imperium": {}, "uprising": {}, "conquest": {}, "clone-wars": {"options": "jedi=dealt"}}
FIRST_QUESTION = {"imperium": "turn", "uprising": "turn", "conquest": "turn", "clone-wars": "action"}


async def at_first_turn(club, game="uprising"):
    """Returns the player on turn, and one who waits."""
    people = club.crowd(3)
    await club.start(game, people, **GAMES[game])
    await club.hurry(until=lambda position: position.decisions()[0].kind == FIRST_QUESTION[game])
    mover = club.on_turn()
    return mover, next(person for person in people if person is not mover)


def choices(panel):
    """Option id to the id of the button or menu that picks it in the sandbox."""
    ids = [id_ for id_ in panel.enabled if buttons.PICK.pattern.fullmatch(id_)]
    found = {buttons.PICK.arguments(id_)[-1]: id_ for id_ in ids}
    for menu in panel.menus:
        found |= {option["value"]: menu["custom_id"] for option in menu["options"]}
    return found


async def tries(person, panel, *starts):
    """For each of these, picks the first option whose id starts so."""
    for start in starts:
        option_id, control = next(item for item in choices(panel).items() if item[0].startswith(start))
        is_button = buttons.PICK.pattern.fullmatch(control)
        panel = await (
            person.press(panel, custom_id=control) if is_button else person.choose(panel, option_id)
        )
    return panel


async def uses_tool(person, panel, label):
    return await person.press(await person.press(panel, "⋯"), label)


def all_that_is_real(club):
    def rows(db):
        tables = [table for table in schema.tables(db) if not table.startswith(("sandbox", "sqlite"))]
        return {table: [tuple(row) for row in db.execute(f"SELECT * FROM {table}")] for table in tables}

    return club.read(rows), [post.everything for post in club.posts]


def step_count(club):
    return club.rows("SELECT count(*) FROM sandbox_steps")[0][0]
