"""From what a person types to an option's id."""

from collections.abc import Iterator, Sequence

import rules
from bot.store.records import Seat, Table
from bot.tables.errors import Refusal, quoted
from bot.tables.play.picks import Plan
from rules import reference
from rules.core.events import with_names
from rules.core.names import best_matches, fold
from rules.core.text import listed
from rules.core.views import Component


def options(game: rules.Game, seat: int, verb: str = "") -> list[rules.Option]:
    """The seat's legal picks, or those of one verb."""
    decision = game.decision(seat)
    return [o for o in (decision.options if decision else ()) if not verb or o.id.partition(":")[0] == verb]


def suggestion(option: rules.Option, names: Sequence[str]) -> str:
    return with_names(f"{option.label} — {option.detail}" if option.detail else option.label, names)


def matching(typed: str, offered: Sequence[rules.Option], names: Sequence[str]) -> list[rules.Option]:
    exact = [option for option in offered if option.id == typed.strip()]
    labels = [(with_names(option.label, names), option) for option in offered]
    subjects = [(option.id.partition(":")[2], option) for option in offered]
    # A client sends a suggestion's text, not its value, if the field was touched after choosing.
    suggested = [(suggestion(option, names), option) for option in offered if " — " in typed]
    sent_back = [option for line, option in suggested if _is_suggestion(typed.strip(), line)]
    return (
        exact
        or sent_back
        or [option for label, option in labels if label == typed.strip()]
        or best_matches(typed, labels + subjects + suggested)
    )


def suggest(typed: str, offered: Sequence[rules.Option], names: Sequence[str]) -> list[rules.Option]:
    best = matching(typed, offered, names)
    wanted = fold(typed)
    return best + [o for o in offered if o not in best and wanted in fold(suggestion(o, names))]


def nameable(setup: rules.Setup) -> list[Component]:
    """The components, and the other things that a player may name, such as a covered space."""
    others = [piece.component for piece in reference.pieces_of(setup)]
    return [*rules.engine(setup.game).components(setup), *others]


def resolve(game: rules.Game, seat: int, typed: str, names: Sequence[str]) -> str:
    """The one legal pick that `typed` means, or else the reason why there is none."""
    offered = options(game, seat)
    components = nameable(game.setup)
    if option_id := only_match(game, seat, typed, offered, names, components):
        return option_id
    if ":" in typed and (refusal := game.refusal(seat, typed.strip())).rule:
        raise refusal
    if meant := components_named(typed, components):
        raise game.why_not(seat, meant[0].id) or not_a_choice(quoted(typed), offered)
    # A pick such as `reveal` is its own name.
    raise reason_against(game, seat, typed.strip().lower()) or not_a_choice(quoted(typed), offered)


def only_match(
    game: rules.Game,
    seat: int,
    typed: str,
    offered: Sequence[rules.Option],
    names: Sequence[str],
    components: Sequence[Component],
) -> str | None:
    """The id of the option that `typed` means; None if it means none. It refuses if it could mean several."""
    if game.decision(seat) is None:
        raise game.refusal(seat, "")
    found = matching(typed, offered, names)
    if len(found) > 1:
        raise Refusal(f"{quoted(typed)} could mean {_labels(found, 'or')}. Which?")
    # A whole name means that thing, even if it also begins the name of a legal pick.
    whole = [component for component in components if fold(component.name) == fold(typed)]
    if not found or (whole and _longer_name(found[0], whole[0].name, components)):
        return None
    return found[0].id


def components_named(typed: str, components: Sequence[Component]) -> list[Component]:
    """Several may share the name. Empty if `typed` fits several names."""
    named = best_matches(typed, [(component.name, component) for component in components])
    return named if len({component.name for component in named}) == 1 else []


def reason_against(game: rules.Game, seat: int, option_id: str) -> rules.IllegalMove | None:
    """The engine's reason, unless it is only what it would say of any wrong answer."""
    refusal = game.refusal(seat, option_id)
    return refusal if refusal.reason != game.refusal(seat, "").reason else None


def not_a_choice(what: str, offered: Sequence[rules.Option]) -> rules.IllegalMove:
    return rules.IllegalMove(f"{what} is not one of your choices now. They are: {_labels(offered, 'and')}.")


def one_pick(typed: str, names: Sequence[str]) -> Plan:
    def plan(game: rules.Game, seat: int) -> Iterator[str]:
        yield resolve(game, seat, typed, names)

    return plan


def seat_suggestion(seat: Seat) -> str:
    """With its number, as two players may share a name."""
    return f"{seat.name} · seat {seat.number + 1}"


def seat(table: Table, typed: str, user_id: int) -> int:
    """The seat named by its player's name, a mention or `seat 2`; with nothing typed, the user's own."""
    if not typed.strip():
        own = table.seat_of(user_id)
        if own is None:
            raise Refusal("Say whose seat you mean, with the seat option.")
        return own.number
    exact = [
        s.number
        for s in table.seats
        if typed.strip() in (f"seat {s.number + 1}", f"<@{s.user_id}>", seat_suggestion(s))
    ]
    found = exact or best_matches(
        typed, [(name, s.number) for s in table.seats for name in (s.name, s.handle)]
    )
    if len(found) != 1:
        raise Refusal(f"{quoted(typed)} does not name one of this game's seats. Pick one from the list.")
    return found[0]


def _is_suggestion(typed: str, line: str) -> bool:
    """A long one is cut short."""
    return typed == line or (typed.endswith("…") and line.startswith(typed[:-1]))


def _longer_name(option: rules.Option, name: str, components: Sequence[Component]) -> bool:
    subject = option.id.partition(":")[2]
    return any(c.id == subject and c.name != name and fold(name) in fold(c.name) for c in components)


def _labels(offered: Sequence[rules.Option], joiner: str) -> str:
    labels = [option.label for option in offered[:12]]
    if len(offered) > 12:
        labels.append(f"{len(offered) - 12} more")
    return listed(labels, joiner)
