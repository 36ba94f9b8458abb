"""Standing orders. The only kind is consent: what teammates may do with a player's cards and Jedi unasked."""

from itertools import combinations

from rules.clone_wars.pack.schema import KINDS
from rules.clone_wars.steps import ALLOW, DELEGATE
from rules.clone_wars.view import CloneWarsView
from rules.core.decisions import Decision
from rules.core.orders import Follow, Order, OrderChoice, OrderMenu
from rules.core.text import listed

KIND = "consent"
TRUSTING = Order(kind=KIND, value="all", label="Teammates may use my cards, move me and choose my losses")
AUTOMATIC = Order(
    kind=KIND, value="auto", label="Teammates may use my cards and move me; I lose my least useful cards"
)
_GROUPS = ("Only one kind", "Only two kinds", "Only three kinds", "Only four kinds")


def only(*kinds: str) -> Order:
    return Order(kind=KIND, value="+".join(kinds), label=f"Teammates may use only my {_names(kinds)}")


def _names(kinds: tuple[str, ...]) -> str:
    return listed("Allies" if kind == "ally" else kind.title() for kind in kinds)


_CHOICES = (
    OrderChoice(TRUSTING, "Use all my cards, and choose my losses"),
    OrderChoice(AUTOMATIC, "Use all my cards; I lose my least useful"),
    *(
        OrderChoice(only(*kinds), _names(kinds), group)
        for size, group in enumerate(_GROUPS, 1)
        for kinds in combinations((*KINDS, "ally"), size)
    ),
)


def menus(view: CloneWarsView) -> list[OrderMenu]:
    state = view.state
    if view.seat is None or view.setup.players == 1 or not view.waiting:
        return []
    called_on = view.seat in view.waiting and state.jedi[state.active].seat != view.seat
    detail = (
        "With consent given, a teammate's turn never waits for you, and the log says what was spent. "
        "You are still asked about whatever it does not cover."
    )
    timely = state.turns_begun <= 1 or called_on
    return [OrderMenu(KIND, "Standing consent", detail, _CHOICES, timely, lasting=True)]


def follow(view: CloneWarsView, decision: Decision, order: Order) -> Follow | None:
    if order.kind != KIND:
        return None
    whole = order.value in (TRUSTING.value, AUTOMATIC.value)
    if decision.kind == "consent" and (request := view.state.request):
        wanted = {use.kind for use in request.uses if view.state.jedi[use.jedi].seat == decision.seat}
        return Follow(ALLOW, order) if whole or wanted <= {"help", *order.value.split("+")} else None
    if whole and DELEGATE in decision.ids:
        return Follow(DELEGATE if order.value == TRUSTING.value else decision.ids[0], order)
    return None
