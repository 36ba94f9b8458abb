"""Everything that an engine says must be fit to show in Discord."""

import re
from itertools import groupby

from rules.core.events import with_names

ID_LIMIT = 60
LABEL_LIMIT = 80  # a button
DETAIL_LIMIT = 100  # a line of a menu
PROSE_LIMIT = 1000  # a quarter of a message
NAMES = ["Twelve chars"] * 16

_BRACES = re.compile(r"\{[^{}]*\}|[{}]")


def check_text(text, players, what, limit=PROSE_LIMIT, required=True):
    assert isinstance(text, str), f"{what} is not text: {text!r}"
    assert text.strip() or not required, f"{what} is empty"
    if "{" in text or "}" in text:
        seats = {f"{{p{seat}}}" for seat in range(players)}
        for braces in _BRACES.findall(text):
            assert braces in seats, f"{what} has {braces}, which is not a real seat: {text!r}"
        text = with_names(text, NAMES)
    assert len(text) <= limit, f"{what} is over {limit} characters: {text!r}"


def check_ids(decision):
    ids = decision.ids
    assert len(ids) > 0, f"an open decision has no option: {decision}"
    assert len(set(ids)) == len(ids), f"option ids repeat: {decision}"
    for option_id in ids:
        plain = option_id.isascii() and option_id.isprintable() and 0 < len(option_id) <= ID_LIMIT
        assert plain, f"an option id is not 1 to {ID_LIMIT} ASCII characters: {option_id!r}"


def check_wording(decision, players):
    check_text(decision.prompt, players, f"the prompt of '{decision.kind}'")
    shown = set()
    for option in decision.options:
        label, detail, _, warning = option.wording
        check_text(label, players, f"the label of {option.id}", LABEL_LIMIT)
        check_text(detail, players, f"the detail of {option.id}", DETAIL_LIMIT, required=False)
        check_text(warning, players, f"the warning of {option.id}", required=False)
        assert (label, detail) not in shown, f"two options read alike: {label!r} in {decision}"
        shown.add((label, detail))


def check_layout(game, decision):
    players, layout = game.setup.players, game.layout(decision)
    ids = [option.id for option in (*layout.options, *layout.rare)]
    assert [option.id for option in layout.rare] == list(decision.rare), (
        f"the rare options differ in {decision}"
    )
    assert len(set(ids)) == len(ids) and set(ids) <= set(decision.ids), (
        f"a layout does not hold each option once: {ids} in {decision}"
    )
    for left_out in set(decision.ids) - set(ids):
        assert _is_done_in_fewer_picks(game, decision.seat, left_out, ids), (
            f"a layout does not hold each option once: no option does what {left_out} does, in {decision}"
        )
    assert layout.usual in ("", *ids), f"the usual option, {layout.usual}, is not on offer in {decision}"
    groups = [group for group, _ in groupby(option.group for option in layout.options)]
    assert len(groups) == len(set(groups)), f"a group's options are apart: {groups} in {decision}"
    read = [option[1:] for option in (*layout.options, *layout.rare)]
    assert len(set(read)) == len(read), f"two options of a layout read alike in {decision}"
    for option in layout.options:
        check_text(option.label, players, f"the label of {option.id}", 2 * LABEL_LIMIT)
    texts = [*layout.facts, *(layout.beside_picture or ()), *(text or "" for each in read for text in each)]
    texts += [text for option_id in ids for text in game.confirmation(decision, option_id) or ()]
    for text in texts:
        check_text(text, players, f"the layout or a confirmation of '{decision.kind}'", required=False)
        assert "…" not in text, f"text that a pick rests on is cut: {text!r}"


def _after(game, seat, option_id):
    trial = game.copy()
    trial.apply(seat, option_id)
    return trial


def _is_done_in_fewer_picks(game, seat, left_out, shown):
    """Whether the option leads only to a second pick, and shown options reach all that the two can."""
    halfway = _after(game, seat, left_out)
    following = halfway.decision(seat)
    if following is None or halfway.turn != game.turn:
        return False
    reached = {_after(game, seat, option_id).dump() for option_id in shown}
    # To take up an offer and then skip it is the same as leaving it.
    seconds = [o.id for o in halfway.layout(following).options if o.id != "skip"]
    return all(_after(halfway, seat, option_id).dump() in reached for option_id in seconds)


def check_events(events, players):
    seats = range(players)
    for event in events:
        assert event.kind, f"an event has no kind: {event}"
        check_text(event.text, players, f"the text of a '{event.kind}' event")
        assert event.seat is None or event.seat in seats, f"an event is not about a real seat: {event}"
        assert all(seat in seats for seat in event.audience or ()), f"an audience is not real seats: {event}"


def told(engine, view):
    """All the text that is made from a view."""
    sections = [*engine.status(view), *(engine.holdings(view) if view.seat is not None else ())]
    lines = [engine.headline(view), *(engine.briefing(view) if view.seat is not None else ())]
    return [*lines, *(text for section in sections for text in (section.title, *section.lines))]


def check_telling(engine, view):
    players = view.setup.players
    check_text(engine.headline(view), players, "the headline", 200)
    assert engine.status(view), "the status is empty"
    for line in told(engine, view):
        check_text(
            line, players, "a line of the status, holdings or briefing", 2 * PROSE_LIMIT, required=False
        )


def check_standings(engine, view):
    standings = engine.standings(view)
    seats = [standing.seat for standing in standings]
    seatless = [None] * seats.count(None)
    in_order = [*sorted(set(seats) - {None}), *seatless]
    assert seats == in_order, f"standings are not in seat order: {seats}"
    assert set(seats) - {None} == set(range(view.setup.players)), f"standings miss a seat: {seats}"
    for standing in standings:
        assert sum(standing.sources.values()) == standing.score, f"sources do not add up: {standing}"


def check_result(result, players):
    assert result is not None, "no decision is open, but there is no result"
    ranked = sorted(seat for place in result.ranking for seat in place)
    assert ranked == list(range(players)), f"the ranking does not hold each seat once: {result}"
    assert set(result.winners) in (set(), set(result.ranking[0])), f"the winners are not first: {result}"
    check_text(result.reason, players, "the result's reason")
