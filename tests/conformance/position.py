"""The checks of one position. None of them changes the game."""

import pytest

import rules
from tests.conformance import wording
from tests.conformance.compare import as_pressed, in_full, outline, same, same_save, same_view
from tests.conformance.sharing import check_nothing_shared

NONSENSE = ("", "no-such-verb:no-such-thing")


def play_a_little(game, rng, picks=6):
    for _ in range(picks):
        if decisions := game.decisions():
            decision = rng.choice(decisions)
            game.apply(decision.seat, rng.choice(decision.ids))


def refusal_of(game, seat, option_id):
    with pytest.raises(rules.IllegalMove) as refused:
        game.apply(seat, option_id)
    return refused.value


def wrong_picks(game, seat, seen, rng):
    """Picks that were legal at some other time, mangled ones, and nonsense."""
    decision = game.decision(seat)
    legal = decision.ids if decision else ()
    verbs = sorted({option_id.partition(":")[0] for option_id in legal})
    near = [option_id for option_id in seen if option_id.partition(":")[0] in verbs]
    mangled = [f"{verb}{tail}" for verb in verbs[:3] for tail in ("", ":", ":no-such-thing", ":-1", ":999")]
    picks = [*rng.sample(near, min(6, len(near))), *rng.sample(seen, min(3, len(seen))), *mangled, *NONSENSE]
    return [option_id for option_id in picks if option_id not in legal]


def check_refusals(game, saved, seat, picks, component_ids):
    players = game.setup.players
    asked = [outline(decision) for decision in game.decisions()]
    for option_id in picks:
        wording.check_text(refusal_of(game, seat, option_id).reason, players, f"the refusal of {option_id!r}")
    for no_seat in (-1, players):
        refusal_of(game, no_seat, asked[0][3][0] if asked else "")
    for component_id in component_ids:
        if refused := game.why_not(seat, component_id):
            wording.check_text(refused.reason, players, f"the reason against {component_id}")
    same_save(game.dump(), saved, "a refused pick changed the game")
    same([outline(decision) for decision in game.decisions()], asked, "a refused pick changed the options")


def check_copy(game, saved, rng):
    copy = game.copy()
    same_save(copy.dump(), saved, "a copy differs from its original")
    play_a_little(copy, rng)
    same_save(game.dump(), saved, "playing on a copy changed the original")


def check_view(engine, game, view):
    same(
        (view.turn, tuple(view.waiting)), (game.turn, game.waiting()), "a view has the wrong turn or waiting"
    )
    back = engine.view_type.model_validate_json(view.model_dump_json())
    same_view(back, view, "a view does not survive JSON")
    check_nothing_shared(view, game, "a view shares something mutable with its game")
    check_nothing_shared(view, game.view(view.seat), "a view shares something mutable with later views")


def check_sample(trial, game, view, rng):
    text = view.model_dump_json()
    guess = rules.sample(view, rng)
    check_nothing_shared(view, guess, "a view shares something mutable with a game sampled from it")
    same_view(guess.view(view.seat), view, "a sampled game does not give its view back")
    if view.seat is not None:
        asked = outline(game.decision(view.seat))
        same(outline(guess.decision(view.seat)), asked, "a sampled game asks another question")
    trial.check_invariants(guess)
    play_a_little(guess, rng)
    assert view.model_dump_json() == text, "playing a sampled game changed the view that it came from"


def check_secrecy(engine, game, other, view, picks, component_ids, rng):
    """`other` differs from `game` only in what the viewer may not know. It is used up."""
    seat = view.seat
    other_view = other.view(seat)
    same_view(other_view, view, "the view depends on hidden information")
    same(wording.told(engine, other_view), wording.told(engine, view), "text depends on hidden information")
    if seat is None:
        return
    decision = game.decision(seat)
    same(in_full(other.decision(seat)), in_full(decision), "the options depend on hidden information")
    same(
        _reasons(other, seat, picks, component_ids),
        _reasons(game, seat, picks, component_ids),
        "a refusal depends on hidden information",
    )
    if decision:
        pressed = rng.choice(decision.ids)
        same(
            as_pressed(other, seat, pressed),
            as_pressed(game, seat, pressed),
            "a panel shows hidden information",
        )
        _check_quiet_pick(game.copy(), other, seat, rng.choice(decision.ids))


def _reasons(game, seat, picks, component_ids):
    refusals = [game.refusal(seat, option_id) for option_id in picks]
    refusals += [game.why_not(seat, component_id) for component_id in component_ids]
    return [refused and (refused.reason, refused.rule) for refused in refusals]


def _check_quiet_pick(game, other, seat, option_id):
    """A pick that claims to uncover nothing teaches nothing, not even by who is asked next."""
    told = [one.apply(seat, option_id) for one in (game, other)]
    if any(event.uncovers for events in told for event in events) or game.result():
        return
    claim = f"{option_id} shows hidden information, yet no event of it `uncovers`"
    same(*[[event for event in events if event.reaches(seat)] for events in told], claim)
    same_view(game.view(seat), other.view(seat), claim)
