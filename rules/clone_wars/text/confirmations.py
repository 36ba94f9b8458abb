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
from rules.clone_wars.text.layout import Options, ability_attacks, attack_text, attempt_text, layout
from rules.core.decisions import Confirmation, Decision, OptionLayout
from rules.core.text import counted, listed

_UNCOVERED = {
    "roll": "The die is rolled.",
    "draw": "You will see what is drawn.",
    "reveal": "The next mission is revealed.",
}
"""By the kind of event. Any other is of the villain or invade step, which would follow in any case."""


def confirmation(
    position: Position,
    decision: Decision,
    options: Options,
    option_id: str,
    first_uncovered: Callable[[], str],
) -> Confirmation | None:
    """`options` have their whole wording.

    `first_uncovered` tries the pick, and gives the kind of the first event that uncovers anything.
    """
    option = next(one for one in options if one.id == option_id)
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
    if kind == "reveal" and option_id == layout(position, decision, options).usual:
        return None
    uncovers = _UNCOVERED.get(kind, "")
    return Confirmation(_does(position, option), uncovers, warning) if uncovers or warning else None


def _does(position: Position, option: OptionLayout) -> str:
    die = odds.die_damage_text(position)
    struck_back = f"{die}, and each enemy that is left deals 1."
    if option.id == "attack":
        return f"Costs 1 action. {attack_text(position, wild=False)} {struck_back}"
    if option.id == "ability" and ability_attacks(position):
        return f"Costs no action. {attack_text(position, wild=True)} {struck_back}"
    if option.id.startswith("attempt:"):
        return f"Costs 1 action. {attempt_text(position, subject(option.id))} {die}."
    text = f"{option.text.rstrip('.')}." if option.text else ""
    planet = option.id.rpartition(":")[2]
    if text and planet in position.catalog.planets and option.text == position.planet_text(planet):
        return f"There now: {text}"
    return f"Costs 1 action. {text}" if option.id == "reinforce" else text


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
