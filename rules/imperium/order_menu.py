"""What the files of standing orders share."""

from collections.abc import Iterable

from rules.core.orders import Order, OrderChoice, OrderMenu

ALL_GAME = ""
"""The stamp of an order that does not expire with its round."""
NOT_ON_OFFER = "What you named is not among the choices."


def make_menu(
    kind: str, title: str, detail: str, stamp: str, choices: Iterable[tuple[str, str]], timely: bool = False
) -> OrderMenu:
    """Each choice is a value and its label."""
    made = tuple(
        OrderChoice(Order(kind=kind, value=value, label=f"{title}: {label}", stamp=stamp), label)
        for value, label in choices
    )
    return OrderMenu(kind, title, detail, made, timely, lasting=stamp == ALL_GAME)
