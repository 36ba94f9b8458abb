"""Several picks in one command, for the Imperium games. They only name options; the engine judges them."""

from collections.abc import Iterator, Sequence

import rules
from bot.tables.errors import Refusal, quoted
from bot.tables.play import option_matching
from bot.tables.play.picks import Plan
from rules.core.decisions import Wording
from rules.core.names import best_matches
from rules.core.text import listed
from rules.imperium.pack.catalog import catalog_for
from rules.imperium.view import ImperiumView

FAMILY = "imperium"
_PREFIXES = {"agent": "card.", "partner": "card.", "buy": "card.", "space": "space.", "intrigue": "intrigue."}
"""How the id begins of each component that a verb can take. A card and a space may share a name."""
_ALSO_MEANT = {"buy": ("tleilaxu",)}
"""The further verbs of the options that a command picks."""


def offered(game: rules.Game, seat: int, verb: str) -> list[rules.Option]:
    if rules.GAMES[game.setup.game].family != FAMILY:
        return []
    chosen = _chosen_cards(game, seat) if verb == "agent" else []
    return chosen or _options(game, seat, verb)


def partners(game: rules.Game, seat: int, names: Sequence[str], card: str) -> list[rules.Option]:
    """What could be played together with this card."""
    if not card or rules.GAMES[game.setup.game].family != FAMILY:
        return []
    if not _chosen_cards(game, seat) and not _is_graft(game, seat, card, names):
        return [each for each in offered(game, seat, "agent") if _is_graft(game, seat, each.id, names)]
    trial = game.copy()
    if not _is_already_chosen(trial, seat, card, names):
        trial.apply(seat, _resolve(trial, seat, "agent", card, names))
    others = [each for each in _chosen_cards(trial, seat) if not _fits(card, each, names)]
    return _options(trial, seat, "partner") or others


def after(
    game: rules.Game, seat: int, names: Sequence[str], card: str, partner: str, space: str | None = None
) -> rules.Game | None:
    """A copy with these typed picks made; None if one is final, as what follows is hidden."""
    trial = game.copy()
    for option_id in _sending(trial, seat, names, card, partner, space):
        if next(option for option in option_matching.options(trial, seat) if option.id == option_id).final:
            return None
        if any(event.uncovers for event in trial.apply(seat, option_id)) or trial.turn != game.turn:
            return None
    return trial


def spaces(game: rules.Game, seat: int, names: Sequence[str], card: str, partner: str) -> list[rules.Option]:
    """Those that are open to what has been typed so far, with any card or partner that has not."""
    found: dict[str, rules.Option] = {}
    for first in [card] if card else [option.id for option in offered(game, seat, "agent")]:
        is_open = not (card and partner) and _is_graft(game, seat, first, names)
        for second in [each.id for each in partners(game, seat, names, first)] if is_open else [partner]:
            if trial := after(game, seat, names, first, second if card or is_open else ""):
                found |= {option.id: option for option in offered(trial, seat, "space")}
    return list(found.values())


def deployments(game: rules.Game, seat: int) -> dict[int, rules.Option]:
    """By number of troops."""
    options = offered(game, seat, "deploy")
    return {int(count): option for option in options if (count := option.id.partition(":")[2]).isdecimal()}


def agent(
    card: str, partner: str, space: str, troops: int | None, names: Sequence[str], remarks: list[str]
) -> Plan:
    """The troops are only an intention. If they cannot go now, a line in `remarks` says so."""

    def plan(game: rules.Game, seat: int) -> Iterator[str]:
        _require_family(game)
        turn = game.turn
        yield from _sending(game, seat, names, card, partner, space)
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


def _sending(
    game: rules.Game, seat: int, names: Sequence[str], card: str, partner: str, space: str | None
) -> Iterator[str]:
    """The picks that play the card, or the two in either order, and send the Agent."""
    chosen = _chosen_cards(game, seat)
    if chosen:
        is_second = _fits(partner, chosen[0], names) and not _fits(card, chosen[0], names)
    else:
        is_second = _is_graft(game, seat, partner, names) and not _is_graft(game, seat, card, names)
    if is_second:
        card, partner = partner, card
    if not _is_already_chosen(game, seat, card, names):
        yield _resolve(game, seat, "agent", card, names)
    chosen, possible = _chosen_cards(game, seat), _options(game, seat, "partner")
    if len(chosen) > 1:
        if partner and not _fits(partner, chosen[1], names):
            raise rules.IllegalMove(f"The partner of {chosen[0].label} is {chosen[1].label}.", "graft")
    elif partner:
        # With the two swapped, a suggestion for `card` names the partner.
        yield _resolve(
            game, seat, "partner", partner.partition(" — ")[0].replace("agent:", "partner:"), names
        )
    elif len(possible) == 1:
        yield possible[0].id
    elif possible:
        others = listed((option.label for option in possible), "or")
        raise rules.IllegalMove(
            f"{chosen[0].label} is a Graft card. Name its partner too: {others}.", "graft"
        )
    if space is not None:
        yield _resolve(game, seat, "space", space, names)


def _options(game: rules.Game, seat: int, verb: str) -> list[rules.Option]:
    verbs = (verb, *_ALSO_MEANT.get(verb, ()))
    return [option for each in verbs for option in option_matching.options(game, seat, each)]


def _is_graft(game: rules.Game, seat: int, typed: str, names: Sequence[str]) -> bool:
    if not typed:
        return False
    cards = catalog_for(game.setup).cards
    options = _chosen_cards(game, seat) or _options(game, seat, "agent")
    keys = [option.id.partition(":")[2] for option in option_matching.matching(typed, options, names)]
    keys = keys or best_matches(typed, [(card.name, key) for key, card in cards.items()])
    return len(keys) == 1 and cards[keys[0]].graft


def _resolve(game: rules.Game, seat: int, verb: str, typed: str, names: Sequence[str]) -> str:
    """The legal pick of this verb that `typed` means, or else the reason why there is none."""
    options, prefix = _options(game, seat, verb), _PREFIXES[verb]
    components = [c for c in option_matching.nameable(game.setup) if c.id.startswith(prefix)]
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


def _chosen_cards(game: rules.Game, seat: int) -> list[rules.Option]:
    """The picks of the cards that are waiting for their space, if any are."""
    decision = game.decision(seat)
    view = game.view(seat) if decision and decision.kind in ("partner", "space") else None
    if not isinstance(view, ImperiumView):
        return []
    cards = catalog_for(game.setup).cards

    def describe(option_id: str) -> Wording:
        return Wording(cards[option_id.partition(":")[2]].name, "Already chosen")

    return [rules.Option(f"agent:{key}", describe) for key in view.table.turn.cards]


def _fits(typed: str, chosen: rules.Option, names: Sequence[str]) -> bool:
    """A suggestion may have been offered before the card was chosen, with another verb or detail."""
    name = typed.partition(" — ")[0].removesuffix(" (Row)")
    if name.startswith(("agent:", "partner:")):
        return name.rpartition(":")[2] == chosen.id.partition(":")[2]
    return bool(name and option_matching.matching(name, [chosen], names))


def _is_already_chosen(game: rules.Game, seat: int, typed: str, names: Sequence[str]) -> bool:
    chosen = _chosen_cards(game, seat)
    if chosen and not any(_fits(typed, each, names) for each in chosen):
        raise rules.IllegalMove(
            f"You have already chosen {listed(each.label for each in chosen)}. "
            "Name it to send its Agent, or take it back with /undo.",
            "agent-turn",
        )
    return bool(chosen)


def _require_family(game: rules.Game) -> None:
    if rules.GAMES[game.setup.game].family != FAMILY:
        raise Refusal("That command is for the Imperium games. Here, use /play.")
