"""Each check catches a toy game that is broken in just that way."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

import render
import rules
from render.kit import Canvas
from rules.core.decisions import Confirmation, Decision, Layout, Wording
from rules.core.errors import IllegalMove
from rules.core.events import Event
from rules.core.orders import Follow
from rules.core.views import Result
from tests.conformance import toy
from tests.conformance.onlookers import check_pick
from tests.conformance.orders import HeldOrders
from tests.conformance.pictures import check_pictures
from tests.conformance.playthrough import Playthrough
from tests.conformance.toy import Toy, ToyEngine, ToyPainter
from tests.conformance.trial import Trial

TRIAL = Trial("toy", "toy", 2, {}, toy.check_invariants, toy.scrambled)
FAULTS = []


def fault(owner, method, complaint):
    """Replaces one method. The replacement is also given the sound one, as `sound`."""

    def register(broken):
        FAULTS.append(pytest.param(owner, method, broken, complaint, id=broken.__name__))

    return register


@fault(Toy, "_play", "has not ended")
def never_ends(sound, game, decision, option_id):
    pass


@fault(Toy, "draw", "not conserved")
def loses_a_card(sound, game, seat):
    sound(game, seat)
    game.deck.pop()


@fault(Toy, "ids", "has no option")
def offers_nothing(sound, game, seat):
    return []


@fault(Toy, "ids", "ids repeat")
def offers_a_pick_twice(sound, game, seat):
    return [*sound(game, seat), "draw"]


@fault(Toy, "ids", "ASCII")
def has_a_long_id(sound, game, seat):
    return ["x" * 61]


@fault(Toy, "ids", "ASCII")
def has_an_accent_in_an_id(sound, game, seat):
    return ["épice"]


@fault(Toy, "_decisions", "two open decisions")
def asks_a_seat_twice(sound, game):
    return sound(game) * 2


@fault(Toy, "_decisions", "waits for nobody")
def waits_for_nobody(sound, game):
    return [Decision(0, "turn", "Your move.", ["draw"], game.describe, blocking=False)]


@fault(Toy, "_decisions", "no result")
def stops_without_a_result(sound, game):
    return sound(game) if game.moves < toy.MOVES - 1 else []


@fault(Toy, "result", "each seat once")
def leaves_a_seat_unranked(sound, game):
    return sound(game) and Result(((0,),), (0,), "Won.")


@fault(Toy, "describe", "over 80")
def has_a_long_label(sound, game, option_id):
    return Wording(option_id.ljust(81, "!"))


@fault(Toy, "describe", "over 100")
def has_a_long_detail(sound, game, option_id):
    return Wording(option_id, "x" * 101)


@fault(Toy, "describe", "read alike")
def words_two_options_alike(sound, game, option_id):
    return Wording("Go")


@fault(Toy, "describe", "not marked final")
def draws_without_warning(sound, game, option_id):
    return Wording(option_id)


@fault(Toy, "layout", "each option once")
def leaves_an_option_off_the_panel(sound, game, decision):
    return Layout(sound(game, decision).options[1:])


@fault(Toy, "layout", "is cut")
def cuts_a_fact_short(sound, game, decision):
    return sound(game, decision)._replace(facts=["Each card is worth…"])


@fault(Toy, "layout", "a panel shows hidden information")
def shows_the_top_card_on_the_panel(sound, game, decision):
    return sound(game, decision)._replace(facts=[f"Next is {game.deck[-1]}."])


@fault(Toy, "confirmation", "a panel shows hidden information")
def shows_the_top_card_when_confirming(sound, game, decision, option_id):
    return Confirmation(f"Next is {game.deck[-1]}.")


@fault(Toy, "draw", "not a real seat")
def names_a_third_seat(sound, game, seat):
    sound(game, seat)
    game.events.append(Event("note", "{p2} looks on."))


@fault(Toy, "draw", "no event of it `uncovers`")
def draws_without_saying_so(sound, game, seat):
    game.hands[seat].append(game.deck.pop())


@fault(Toy, "_refusal", "refused pick changed the game")
def changes_on_a_refusal(sound, game, decision, option_id):
    game.deck.append(game.deck.pop(0))


@fault(Toy, "_refusal", "refusal of .* is empty")
def refuses_without_a_reason(sound, game, decision, option_id):
    return IllegalMove("")


@fault(Toy, "why_not", "refusal depends on hidden")
def tells_where_a_card_is(sound, game, seat, card):
    return IllegalMove("It is in the deck." if card in game.deck else "It is elsewhere.")


@fault(Toy, "describe", "options depend on hidden")
def shows_the_top_card_in_an_option(sound, game, option_id):
    return sound(game, option_id)._replace(detail=f"Next is {game.deck[-1]}")


@fault(Toy, "view", "view depends on hidden")
def shows_the_public_a_hand(sound, game, seat):
    return sound(game, seat).model_copy(update={"hand": list(game.hands[seat or 0])})


@fault(Toy, "view", "shares something mutable")
def lends_its_own_lists_to_a_view(sound, game, seat):
    return sound(game, seat).model_copy(update={"played": game.played})


@fault(Toy, "view", "shares something mutable with its game: view.setup.options")
def lends_its_options_to_a_view(sound, game, seat):
    return sound(game, seat).model_copy(update={"setup": game.setup})


@fault(Toy, "view", "shares something mutable with later views")
def gives_every_view_one_list(sound, game, seat, empty=[]):  # noqa: B006
    view = sound(game, seat)
    return view.model_copy(update={"hand": view.hand or empty})


@fault(ToyEngine, "sample", "shares something mutable with a game sampled from it")
def lends_a_views_list_to_its_sample(sound, engine, view, rng):
    game = sound(engine, view, rng)
    game.setup = view.setup
    return game


@fault(Toy, "view", "does not survive JSON")
def has_a_view_that_json_changes(sound, game, seat):
    view = sound(game, seat)
    return view.model_copy(update={"waiting": list(view.waiting)})


@fault(Toy, "copy", "changed the original")
def shares_hands_with_a_copy(sound, game):
    copy = sound(game)
    copy.hands = game.hands
    return copy


@fault(ToyEngine, "restore", "save changes when it is loaded")
def loads_the_deck_upside_down(sound, engine, setup, chance, state):
    return sound(engine, setup, chance, {**state, "deck": state["deck"][::-1]})


@fault(Toy, "_play", "plays on differently")
def keeps_something_out_of_the_save(sound, game, decision, option_id):
    sound(game, decision, option_id)
    game.events.append(Event("note", f"The last pick was {getattr(game, 'last', 'none')}."))
    game.last = option_id


@fault(ToyEngine, "start", "two different games")
def ignores_the_seed(sound, engine, setup, chance, counter=count()):  # noqa: B008
    chance.counter = next(counter)
    return sound(engine, setup, chance)


@fault(ToyEngine, "sample", "does not give its view back")
def samples_the_viewers_hand_too(sound, engine, view, rng):
    return sound(engine, view.model_copy(update={"seat": None, "hand": []}), rng)


@fault(ToyEngine, "standings", "do not add up")
def has_a_point_from_nowhere(sound, engine, view):
    return [replace(standing, score=standing.score + 1) for standing in sound(engine, view)]


@fault(ToyEngine, "follow", "illegal pick")
def follows_an_order_for_a_spent_card(sound, engine, view, decision, order):
    return Follow(f"play:{order.value}", then=order)


@fault(ToyPainter, "shade", "picture depends on hidden")
def paints_from_more_than_the_view(sound, painter, view, counter=count()):  # noqa: B008
    return next(counter)


@fault(ToyPainter, "question_text", "picture for .* depends on hidden")
def paints_a_question_from_more_than_the_view(sound, painter, view, counter=count()):  # noqa: B008
    return str(next(counter)), (20, 50), 24


@fault(ToyPainter, "question_text", "runs off the picture")
def writes_off_a_questions_picture(sound, painter, view):
    return "Your turn", (580, 50), 24


@fault(ToyPainter, "draw_question", "too small for a phone")
def draws_a_question_for_a_desktop(sound, painter, *arguments):
    canvas = Canvas(1200, 100)
    canvas.text("Your turn", (20, 50), 24)
    return canvas.picture("turn.png", "Your turn")


@fault(ToyPainter, "draw", "alt text")
def has_no_alt_text(sound, painter, *arguments):
    return replace(sound(painter, *arguments), alt="")


@fault(ToyPainter, "subjects", "offers a private picture")
def offers_the_public_a_hand(sound, painter, view):
    return sound(painter, view.model_copy(update={"seat": 0}))


@pytest.fixture(autouse=True)
def toy_is_the_only_game(monkeypatch):
    monkeypatch.setattr(rules, "engine", lambda game: ToyEngine())
    monkeypatch.setattr(render, "painter_for", lambda setup: ToyPainter())


def put_on_trial(trial=TRIAL):
    for seed in "abc":
        game = Playthrough(trial, seed, examine_every=1, limit=50).run()
        check_pictures(trial, seed)
    return game


def test_the_sound_game_passes():
    assert put_on_trial().moves == toy.MOVES


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize(("owner", "method", "broken", "complaint"), FAULTS)
def test_a_broken_game_is_caught(monkeypatch, owner, method, broken, complaint):
    sound = getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda *arguments: broken(sound, *arguments))
    with pytest.raises(AssertionError, match=complaint):
        put_on_trial()


def with_a_note(monkeypatch, play):
    """The toy keeps a note, which every view shows and which `scrambled` does not know of."""
    copy, view = Toy.copy, Toy.view

    def copy_with_note(game):
        twin = copy(game)
        twin.note = game.note
        return twin

    monkeypatch.setattr(Toy, "note", "", raising=False)
    monkeypatch.setattr(Toy, "_play", play)
    monkeypatch.setattr(Toy, "copy", copy_with_note)
    monkeypatch.setattr(
        Toy, "view", lambda game, seat: view(game, seat).model_copy(update={"note": game.note})
    )
    return TRIAL.start("a")


@pytest.mark.parametrize("told", [[], [Event("choose", "{p0} chooses a card.", 0)]], ids=["silent", "told"])
def test_a_chosen_card_that_is_still_in_hand_may_not_be_shown(monkeypatch, told):
    def choose(game, decision, option_id):
        game.note, game.events = option_id, told

    game = with_a_note(monkeypatch, choose)

    with pytest.raises(AssertionError, match="gives away play:"):
        check_pick(TRIAL, game, 0, game.ids(0)[1], None, Random(0))


def test_a_secret_that_a_pick_copies_into_the_open_is_caught(monkeypatch):
    game = with_a_note(monkeypatch, lambda game, decision, option_id: setattr(game, "note", game.deck[-1]))

    with pytest.raises(AssertionError, match="an onlooker's view depends on hidden"):
        check_pick(TRIAL, game, 0, "draw", 1, Random(0))


def test_an_order_that_takes_back_its_owners_pick_is_caught(monkeypatch):
    game = with_a_note(monkeypatch, lambda game, *_: setattr(game, "note", "" if game.note else "menu"))
    held = HeldOrders(ToyEngine(), 2)
    held.give(game.view(0), Random(0))
    held.try_against(game, game.decision(0))
    game.apply(0, "draw")

    with pytest.raises(AssertionError, match="takes back its owner's pick"):
        held.try_against(game, game.decision(0))


def test_a_family_that_scrambles_nothing_is_caught():
    with pytest.raises(AssertionError, match="secrecy went untested"):
        put_on_trial(replace(TRIAL, scrambled=lambda game, seat, rng: game.copy()))


def test_a_pick_that_ends_the_turn_need_not_be_final(monkeypatch):
    def describe(game, option_id):
        return Wording(option_id, final=game.moves % 2 == 0)

    monkeypatch.setattr(Toy, "describe", describe)
    assert put_on_trial().moves == toy.MOVES
