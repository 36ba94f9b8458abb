"""Several picks in one command, for the Imperium games. They only name options; the engine judges them."""

from collections.abc import Iterator, Sequence

import rules
from bot.tables.errors import Refusal, quoted
from bot.tables.play import option_matching
from bot.tables.play.picks import Plan
from rules.core.decisions import Wording
from rules.imperium.view import ImperiumView

FAMILY = "imperium"
_PREFIXES = {"agent": "card.", "buy": "card.", "space": "space.", "intrigue": "intrigue."}
"""How the id begins of each component that a verb can take. A card and a space may share a name."""


def offered(game: rules.Game, seat: int, verb: str) -> list[rules.Option]:
    if rules.GAMES[game.setup.game].family != FAMILY:
        return []
    chosen = _chosen_card(game, seat) if verb == "agent" else None
    return [chosen] if chosen else option_matching.options(game, seat, verb)


def after(game: rules.Game, seat: int, names: Sequence[str], *picks: tuple[str, str]) -> rules.Game | None:
    """A copy with these (verb, typed name) picks made; None if one is final, as what follows is hidden."""
    trial = game.copy()
    for verb, name in picks:
        if verb == "agent" and _is_already_chosen(trial, seat, name, names):
            continue
        option_id = _resolve(trial, seat, verb, name, names)
        if next(option for option in option_matching.options(trial, seat) if option.id == option_id).final:
            return None
        if any(event.uncovers for event in trial.apply(seat, option_id)) or trial.turn != game.turn:
            return None
    return trial


def deployments(game: rules.Game, seat: int) -> dict[int, rules.Option]:
    """By number of troops."""
    options = offered(game, seat, "deploy")
    return {int(count): option for option in options if (count := option.id.partition(":")[2]).isdecimal()}


def agent(card: str, space: str, troops: int | None, names: Sequence[str], remarks: list[str]) -> Plan:
    """The troops are only an intention. If they cannot go now, a line in `remarks` says so."""

    def plan(game: rules.Game, seat: int) -> Iterator[str]:
        _require_family(game)
        turn = game.turn
        if not _is_already_chosen(game, seat, card, names):
            yield _resolve(game, seat, "agent", card, names)
        yield _resolve(game, seat, "space", space, names)
        possible = deployments(game, seat) if game.turn == turn else {}
        if troops in possible:
            yield possible[troops].id
        elif troops:
            why = (
                f"you can deploy at most {max(possible)} now" if possible else "that is not a choice just now"
            )
            remarks.append(f"Your Agent is sent, but no troops are deployed: {why}.")

    return plan


def named(verb: str, name: str, names: Sequence[str]) -> Plan:
    def plan(game: rules.Game, seat: int) -> Iterator[str]:
        _require_family(game)
        yield _resolve(game, seat, verb, name, names)

    return plan


def first_of(*option_ids: str) -> Plan:
    """The first of these that is on offer; the engine explains why the first is not, if none is."""

    def plan(game: rules.Game, seat: int) -> Iterator[str]:
        options = option_matching.options(game, seat)
        legal = [option_id for option_id in option_ids if any(one.id == option_id for one in options)]
        if not options:
            raise game.refusal(seat, "")
        if not legal:
            reason = option_matching.reason_against(game, seat, option_ids[0])
            raise reason or option_matching.not_a_choice(option_ids[0].capitalize(), options)
        yield legal[0]

    return plan


def _resolve(game: rules.Game, seat: int, verb: str, typed: str, names: Sequence[str]) -> str:
    """The legal pick of this verb that `typed` means, or else the reason why there is none."""
    options, prefix = option_matching.options(game, seat, verb), _PREFIXES[verb]
    components = [c for c in rules.engine(game.setup.game).components(game.setup) if c.id.startswith(prefix)]
    if option_id := option_matching.only_match(game, seat, typed, options, names, components):
        return option_id
    meant = option_matching.components_named(typed, components)
    key = meant[0].id.removeprefix(prefix) if meant else typed.strip().removeprefix(f"{verb}:")
    reason = option_matching.reason_against(game, seat, f"{verb}:{key}") if key else None
    if reason is None and not options:
        reason = option_matching.reason_against(game, seat, f"{verb}:")
    raise reason or option_matching.not_a_choice(
        quoted(typed), options or option_matching.options(game, seat)
    )


def _chosen_card(game: rules.Game, seat: int) -> rules.Option | None:
    """The pick of the card that is waiting for its space, if one is."""
    decision = game.decision(seat)
    view = game.view(seat) if decision and decision.kind == "space" else None
    if not isinstance(view, ImperiumView):
        return None
    key = view.table.turn.card
    card = next(c for c in rules.engine(game.setup.game).components(game.setup) if c.id == f"card.{key}")
    return rules.Option(f"agent:{key}", lambda _: Wording(card.name, "Already chosen"))


def _is_already_chosen(game: rules.Game, seat: int, typed: str, names: Sequence[str]) -> bool:
    chosen = _chosen_card(game, seat)
    # A suggestion's text may have been offered before the card was chosen, with another detail.
    if chosen and not option_matching.matching(typed.partition(" — ")[0], [chosen], names):
        raise rules.IllegalMove(
            f"You have already chosen {chosen.label}. Name it to send its Agent, or take it back with /undo.",
            "agent-turn",
        )
    return chosen is not None


def _require_family(game: rules.Game) -> None:
    if rules.GAMES[game.setup.game].family != FAMILY:
        raise Refusal("That command is for the Imperium games. Here, use /play.")
