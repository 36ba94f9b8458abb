"""Which picks a button asks about twice, and in what words.

Only the first thing that a pick uncovers is told of. Until then no hidden card has had any effect, so
neither the words nor whether they are asked can depend on one.
"""

from collections.abc import Callable

from rules.clone_wars import odds
from rules.clone_wars.phases import rolls
from rules.clone_wars.position import Position
from rules.clone_wars.steps import subject
from rules.clone_wars.text.card_text import jedi_text
from rules.clone_wars.text.layout import ability_attacks, attack_text
from rules.core.decisions import Confirmation, Decision, Layout, OptionLayout
from rules.core.text import counted, listed

_UNCOVERED = {
    "roll": "The die is rolled.",
    "draw": "You will see what is drawn.",
    "reveal": "The next mission is revealed.",
}
"""By the kind of event. Any other is of the villain or invade step, which would follow in any case."""


def confirmation(
    position: Position, decision: Decision, layout: Layout, option_id: str, first_uncovered: Callable[[], str]
) -> Confirmation | None:
    """`first_uncovered` tries the pick, and gives the kind of the first event that uncovers anything."""
    option = next(one for one in layout.options if one.id == option_id)
    if decision.kind in ("consent", "asking"):
        # The asker has confirmed the pick, and a refusal spends nothing.
        return None
    if decision.kind == "jedi":
        ability = jedi_text(position.catalog, position.catalog.jedi[subject(option_id)])
        return Confirmation(ability, warning="You play this Jedi for the whole game.")
    if decision.kind == "action" and option_id.startswith("end"):
        return _ending_turn(position, decision, option)
    kind, warning = first_uncovered(), _warning(position, decision, option_id)
    # To complete a mission with the usual cards is no slip, whatever comes next.
    uncovers = "" if option_id == layout.usual and kind == "reveal" else _UNCOVERED.get(kind, "")
    return Confirmation(_does(position, option), uncovers, warning) if uncovers or warning else None


def _does(position: Position, option: OptionLayout) -> str:
    if option.id == "ability" and ability_attacks(position):
        return f"Costs no action. {attack_text(position, wild=True)}"
    text = option.text if option.text.endswith(".") or not option.text else f"{option.text}."
    takes_action = option.id in ("attack", "reinforce") or option.id.startswith("attempt:")
    return f"Costs 1 action. {text}" if takes_action else text


def _warning(position: Position, decision: Decision, option_id: str) -> str:
    if option_id.startswith("attempt:") and odds.is_hopeless(
        position, position.catalog.missions[subject(option_id)]
    ):
        return "The cards on hand cannot complete this mission."
    if decision.kind == "boost" and option_id == rolls.RESOLVE and rolls.current_roll(position).mission:
        return "The cards on hand would complete it." if decision.ids[0].startswith("add:") else ""
    return ""


def _ending_turn(position: Position, decision: Decision, option: OptionLayout) -> Confirmation | None:
    unused = [counted(position.state.actions, "action")] if position.state.actions else []
    if "ability" in decision.ids:
        unused.append(f"{position.catalog.jedi[position.active.id].short}'s free ability")
    # A lone End turn is taken together with the press before it, which must then tell of it.
    if not unused and len(decision.ids) > 1:
        return None
    return Confirmation(
        f"{option.text}.",
        "You will see the villain card and the invasion cards.",
        f"You still have {listed(unused)}." if unused else "",
    )
