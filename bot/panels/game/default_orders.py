"""The page of a person's default orders."""

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import Action, Button, opens
from bot.panels.kit.screen import SLATE, Block, Screen
from bot.store.records import Person
from bot.tables.play import default_orders

SAVE = Action("save-defaults", int)
SHOW = Action("defaults", int)
CLEAR = Action("clear-defaults", int, str)
"""Each holds the id of the game to go back to, or `NO_GAME`. `CLEAR` also names whose defaults go."""

NO_GAME = 0


def button(person: Person, game_id: int = NO_GAME) -> list[Button]:
    return [SHOW.button("My default orders", game_id)] if person.default_orders else []


def page(person: Person, game_id: int) -> Screen:
    blocks: list[Block] = ["## Your default orders"]
    for game in sorted(person.default_orders):
        lines = [f"- {text.say(order.label, ())}" for order in default_orders.of(person, game)]
        clear = CLEAR.button(f"Clear for {text.short_name(game)}", game_id, game)
        blocks += [f"**{rules.engine(game).title}**", *lines, [clear]]
    if person.default_orders:
        blocks.append("-# A new game starts with those that it offers you. Running games do not change.")
    else:
        blocks.append("You have none. In a game's `/orders`, give some and press *Make these my defaults*.")
    return Screen([*blocks, [opens("Back to my orders", game_id, "orders")] if game_id else None], SLATE)
