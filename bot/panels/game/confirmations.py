"""Asking twice before a press that costs something, or that cannot be taken back."""

from bot.panels.game import choices
from bot.panels.kit import text
from bot.panels.kit.actions import GREEN, opens
from bot.panels.kit.icons import WORDS, Icons
from bot.panels.kit.screen import GOLD, Screen
from bot.store.records import Table
from rules.core.presses import Forecast


def screen(table: Table, seat: int, token: int, option_id: str, forecast: Forecast, icons: Icons) -> Screen:
    buttons = [
        choices.SURE.button("Confirm", table.id, seat, token, option_id, style=GREEN),
        opens("Back", table.id, "panel"),
    ]
    how_to_stop = "-# `/settings confirm:False` stops these questions."
    return Screen([f"-# {text.game_link(table)}", *lines(table, forecast, icons), buttons, how_to_stop], GOLD)


def lines(table: Table, forecast: Forecast, icons: Icons = WORDS) -> list[str]:
    """A heading for the pressed pick, and then what it and those that follow it do."""
    names, said = text.names(table), list[str]()
    for number, (label, (does, uncovers, warning)) in enumerate(forecast.told, 1):
        if number == 1:
            said.append(f"### {icons.say(label, names)}?")
        elif number < len(forecast.told) or not forecast.ends_turn or does or uncovers or warning:
            said.append(f"Then, as the only way on: **{icons.say(label, names, bare=True)}**")
        said += [
            icons.say(does, names),
            warning and f"⚠️ {icons.say(warning, names)}",
            uncovers and f"⚠️ {icons.say(uncovers, names)} After that you cannot undo it.",
        ]
    if forecast.ends_turn:
        said.append("⚠️ Nothing is then left to choose, so play moves on and you cannot undo it.")
    return [line for line in said if line]
