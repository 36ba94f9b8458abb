"""Which picks a button asks about twice, and in what words. Nothing here reads a deck or a rival's hand."""

from rules.conquest.phases.battle_aftermath import keep_options
from rules.conquest.phases.setup import still_to_keep
from rules.conquest.position import Position
from rules.conquest.state import MARKET_PRICE, OpenQuestion
from rules.conquest.text.card_text import market_text
from rules.conquest.text.layout import faction_text, outcome_text, plain_options
from rules.conquest.text.phrases import forces
from rules.core.decisions import Confirmation, Decision
from rules.core.text import counted, inflected, listed

_GIVEN_UP = {
    "swap": "You give up a free look at a new traitor before this battle.",
    "voice": "You give up the Voice for this battle. It costs nothing to use.",
    "prescience": "You give up prescience for this battle. It costs nothing to use.",
}


def confirmation(position: Position, decision: Decision, option_id: str) -> Confirmation | None:
    """A battle plan is not asked about: the whole plan is shown before *Commit*, which confirms it."""
    seat, asked = decision.seat, position.sides[decision.seat].open_question
    assert asked is not None
    verb, _, subject = option_id.partition(":")

    def detail() -> str:
        return next(one.text for one in plain_options(position, decision, asked) if one.id == option_id)

    match asked.kind, verb:
        case "faction", _:
            return Confirmation(faction_text(position, subject), warning="You lead it for the whole game.")
        case "traitor", _:
            return _keeping_traitors(position, seat, subject)
        case "storm", _:
            return Confirmation(f"{detail()}.", "The Spice card is drawn next.")
        case "buy", "buy":
            left = position.sides[seat].spice - MARKET_PRICE
            return Confirmation(
                f"{detail()}, leaving you {left} spice.", "You will see the card that you buy."
            )
        case "revive", "done":
            return _finishing_revival(position, decision)
        case "free-revival", "forces" if option_id != decision.ids[0]:
            most = min(position.sides[seat].tanks, asked.count)
            return Confirmation("", warning=f"You could revive {forces(most)} for free.")
        case "turn", "end":
            return _ending_turn(decision)
        case "turn", "play" if (card := position.catalog.market[subject]).effect == "swap-traitors":
            return Confirmation(market_text(card), "You will see the Traitor cards that you draw.")
        case "destination", "stay":
            return Confirmation("Your forces stay.", warning="You give up a free ride to any territory.")
        case "redraw", "draw":
            return _redrawing(asked)
        case "inspect", _:
            return Confirmation("You may look at only one player's.", "You will see their Traitor cards.")
        case "swap" | "voice" | "prescience", "pass":
            return Confirmation("", warning=_GIVEN_UP[asked.kind])
        case "treason", _ if len(decision.ids) > 1:
            return _calling_traitor(position, seat, verb == "call")
        case "surprise", _ if len(decision.ids) > 1:
            return _playing_in_battle(position, seat, subject)
        case "spoils", _:
            return _discarding(position, keep_options(position)[option_id])
    return None


def _keeping_traitors(position: Position, seat: int, leader: str) -> Confirmation | None:
    """Only the last pick is asked about, with all those before it, which can be undone until then."""
    if still_to_keep(position, seat) > 1:
        return None
    kept = [*position.sides[seat].traitors, leader]
    names = listed(map(position.catalog.leader_name, kept))
    return Confirmation(
        f"You keep {names} as your {inflected(len(kept), 'traitor')}.",
        warning="The rest go back into the deck, and you cannot choose again.",
    )


def _finishing_revival(position: Position, decision: Decision) -> Confirmation | None:
    cards = [
        position.catalog.card_name(one.partition(":")[2]) for one in decision.ids if one.startswith("play:")
    ]
    if not cards:
        return None
    return Confirmation("", warning=f"You could still revive for free with {listed(cards, 'or')}.")


def _ending_turn(decision: Decision) -> Confirmation | None:
    verbs = {one.partition(":")[0] for one in decision.ids}
    ways = (("arrive", "bring forces to the Polar Sink for free"), ("ship", "ship"), ("move", "move"))
    unused = [words for verb, words in ways if verb in verbs]
    if not unused:
        return None
    return Confirmation("", warning=f"You could still {listed(unused, 'or')}.")


def _redrawing(asked: OpenQuestion) -> Confirmation:
    return Confirmation(
        f"You draw {counted(asked.done, 'Battle card')}, and can discard no more.",
        f"You will see the {inflected(asked.done, 'card')} that you draw.",
    )


def _calling_traitor(position: Position, seat: int, calls: bool) -> Confirmation:
    if calls:
        return Confirmation(
            "You win at no loss, unless your own leader is called too.",
            "Everyone will see your Traitor card.",
        )
    return Confirmation(
        f"The battle is fought out. As it stands {outcome_text(position, seat, '')}.",
        warning="You give up a win at no loss.",
    )


def _playing_in_battle(position: Position, seat: int, card: str) -> Confirmation:
    rival = position.sides[position.battle.rival(seat).seat]
    does = f"{market_text(position.catalog.market[card])} " if card else ""
    outcome = outcome_text(position, seat, card)
    if not rival.market_cards:
        return Confirmation(f"{does}The battle is decided: {outcome}.")
    return Confirmation(
        f"{does}If they play no card, {outcome}.", "Both choices are shown once both are made."
    )


def _discarding(position: Position, cards: list[str]) -> Confirmation | None:
    catalog = position.catalog
    useful = [catalog.card_name(card) for card in cards if catalog.battle[card].type != "worthless"]
    return Confirmation("", warning=f"You could keep {listed(useful)} for free.") if useful else None
