"""Leader drafts: who is offered what, what stays secret, rankings, and the lobby's refusals."""

import json
from random import Random

import pytest

import render
import rules
from rules import computer
from rules.computer.imperium import leader_trials
from rules.computer.imperium.leaders import MARGINS
from rules.core.formats import Format
from rules.core.order_following import follow_orders
from rules.core.orders import ranked_values, ranking_order
from tests.rules.imperium.table import Table

MANY = {"bloodlines": "on", "tech": "on", "ix": "on"}
SIZES = [(game, players) for game in ("imperium", "uprising") for players in rules.engine(game).player_counts]


def on_offer(seat):
    return [option.removeprefix("leader:") for option in seat.options]


def drafting(table):
    return [seat for seat in table.waiting if seat.asked == "leader"]


def draft_all(table):
    """Each takes the last on offer. Returns (seat, what it was offered) in the order of picking."""
    offers = []
    while waiting := drafting(table):
        offers.append((waiting[0].seat, on_offer(waiting[0])))
        waiting[0].picks(waiting[0].options[-1])
    return offers


def pickers(table):
    """In reverse turn order."""
    order = reversed(table.game.turn_order())
    return [table.players[p.seat] for p in order if not p.automated and not p.commander]


def ranking_menu(seat):
    menus = rules.engine(seat.table.game.setup.game).order_menus(seat.view)
    return next((menu for menu in menus if menu.ranking), None)


def following(seat, *keys):
    """What a ranking that was given before the draft does now."""
    game = seat.table.game
    start = rules.new_game(game.setup.game, 3, "any", {"leaders": "picked"})
    menu = rules.engine(game.setup.game).order_menus(start.view(0))[0]
    return follow_orders(rules.engine(game.setup.game), game, seat.seat, [ranking_order(menu, keys)])


def all_that_is_shown(game, seat):
    engine, view = rules.engine(game.setup.game), game.view(seat)
    words = [engine.status(view), engine.holdings(view), engine.briefing(view), engine.standings(view)]
    guess = rules.sample(view, Random(1)).dump()
    told = [event for event in game.events if event.reaches(seat)]
    return view, words, engine.order_menus(view), guess, told


# The three drafts


@pytest.mark.parametrize(("game", "players"), SIZES)
@pytest.mark.parametrize("leaders", ["picked", "hidden"])
def test_each_picks_in_reverse_turn_order_from_what_is_left_of_the_pool(game, players, leaders):
    table = Table.new_game(game, players, leaders=leaders, leader_pool="5")
    order = [seat.seat for seat in pickers(table)]

    offers = draft_all(table)

    assert [seat for seat, _ in offers] == order and len(order) == min(players, 4)
    pool = offers[0][1]
    assert [offer for _, offer in offers] == [pool[: 5 - n] for n in range(len(order))] and len(pool) == 5
    assert [table.players[seat].leader for seat in order] == pool[::-1][: len(order)]


@pytest.mark.parametrize(("game", "players"), SIZES)
def test_with_choose_all_pick_at_once_from_hands_that_share_no_leader(game, players):
    table = Table.new_game(game, players, leaders="choose", **MANY)
    seats, turn = pickers(table), table.game.turn
    hands = {seat.seat: on_offer(seat) for seat in seats}
    assert set(table.game.waiting()) == set(hands)
    assert len({key for hand in hands.values() for key in hand}) == 3 * len(seats)

    for seat in seats:
        assert table.game.turn == turn, "a pick made a second stop"
        assert not any(other.leader for other in seats) and on_offer(seat) == hands[seat.seat]
        seat.picks(seat.options[1])

    assert [seat.leader for seat in seats] == [hands[seat.seat][1] for seat in seats]
    assert table.game.turn > turn


@pytest.mark.parametrize(
    ("players", "options", "offered"),
    [
        (4, {"leaders": "picked"}, 8),
        (4, {"leaders": "hidden"}, 7),
        (2, {"leaders": "hidden"}, 5),
        (4, {"leaders": "hidden", "leader_pool": "all"}, 8),
        (2, {"leaders": "choose"}, 3),
        (4, {"leaders": "choose"}, 2),
        (2, {"leaders": "choose", "leader_pool": "all"}, 4),
        (4, {"leaders": "choose", "leader_pool": "5", **MANY}, 5),
    ],
)
def test_how_many_are_on_offer(players, options, offered):
    assert len(Table.new_game("imperium", players, **options).waiting[0].options) == offered


def test_every_size_of_pool_is_drawn_and_differs_with_the_seed():
    def pool(size, seed):
        game = rules.new_game("uprising", 2, seed, {"leaders": "hidden", "leader_pool": str(size), **MANY})
        return frozenset(game.decisions()[0].ids)

    assert [len(pool(size, "a")) for size in range(2, 21)] == list(range(2, 21))
    assert len({pool(5, seed) for seed in "abcd"}) == 4


def test_the_last_leader_of_a_pool_is_taken_without_a_stop():
    table = Table.new_game("uprising", 3, leaders="hidden", leader_pool="3")
    last, (left, *_) = pickers(table)[-1], on_offer(table.waiting[0])

    assert len(draft_all(table)) == 2 and last.leader == left


@pytest.mark.parametrize("leaders", ["hidden", "choose"])
@pytest.mark.parametrize(
    ("game", "players", "options", "absent"),
    [
        ("uprising", 6, {"bloodlines": "on"}, {"muaddib", "shaddam-corrino-iv"}),
        ("uprising", 2, {}, {"lady-amber-metulli", "reverend-mother-jessica"}),
        ("uprising", 1, {}, {"gurney-halleck", "staban-tuek"}),
        ("imperium", 1, {}, {"earl-memnon-thorvald", "glossu-rabban"}),
    ],
)
def test_no_commander_or_rival_is_on_offer(leaders, game, players, options, absent):
    for seed in "abcde":
        table = Table.new_game(game, players, seed, leaders=leaders, leader_pool="all", **options)
        assert absent.isdisjoint(key for seat in table.waiting for key in on_offer(seat))


def test_a_leaders_own_set_up_waits_until_all_are_shown():
    table = Table.new_game(
        "uprising", 3, leaders="hidden", leader_pool="all", original_leaders="on", **MANY, choam="on"
    )
    baron, staban, yrkoon = pickers(table)
    baron.picks("baron-vladimir-harkonnen")
    staban.picks("staban-tuek")
    assert table.waiting == [yrkoon] and "diplomacy" in staban.deck and not table.contracts

    yrkoon.picks("steersman-yrkoon")

    assert "diplomacy" not in staban.deck and yrkoon.water == 0
    story = table.story()
    assert story.index("the Leaders are shown") < story.index("plays as")
    while table.round == 0:
        table.waiting[0].picks(table.waiting[0].options[0])
    assert len(baron.masterstroke) == 2 and len(yrkoon.navigation) == 4


# Secrets


@pytest.mark.parametrize("leaders", ["hidden", "choose"])
def test_a_secret_pick_changes_nothing_that_the_others_are_shown(leaders):
    table = Table.new_game("uprising", 4, leaders=leaders, **MANY)
    first, second, third, fourth = (seat.seat for seat in pickers(table))
    one, other = table.game.copy(), table.game.copy()
    one.apply(first, one.decision(first).ids[0])
    other.apply(first, other.decision(first).ids[1])

    for seat in (None, third, fourth, *([second] if leaders == "choose" else [])):
        assert all_that_is_shown(one, seat) == all_that_is_shown(other, seat)
    assert all_that_is_shown(one, first) != all_that_is_shown(other, first)
    for subject in ("board", "players"):
        assert render.draw(one.view(None), subject) == render.draw(other.view(None), subject)


@pytest.mark.parametrize("leaders", ["hidden", "choose"])
def test_a_view_names_no_leader_but_the_seats_own(leaders):
    table = Table.new_game("imperium", 3, leaders=leaders)
    first, second, third = pickers(table)
    picked = on_offer(first)[0]
    first.picks(picked)

    def named(view):
        return {key for key in table.game.catalog.leaders if key in view.model_dump_json()}

    assert named(table.game.view(None)) == set() and named(first.view) == {picked}
    assert named(second.view) == set(on_offer(second)) and named(third.view) == set(on_offer(third))


def test_a_refusal_does_not_tell_a_taken_leader_from_one_never_drawn():
    table = Table.new_game("imperium", 3, leaders="hidden")
    first, second, _ = pickers(table)
    taken, (undrawn, *_) = on_offer(first)[0], set(table.game.catalog.leaders) - set(on_offer(first))
    first.picks(taken)

    for key in (taken, undrawn):
        second.is_refused(f"leader:{key}", "is not among the Leaders on offer to you", "leader-drafts")


def test_an_open_pool_is_public_and_a_refusal_names_the_taker():
    table = Table.new_game("imperium", 3, leaders="picked", leader_pool="4")
    first, second, _ = pickers(table)
    names = [option.label for option in first.decision.options]
    assert all(name in table.story() for name in names)
    taken = first.options[0]

    first.picks(taken)

    second.is_refused(taken, f"{names[0]} is taken by {first}")
    status = str(rules.engine("imperium").status(table.game.view(None))[0])
    assert [name in status for name in names] == [False, True, True, True]


# What a drafting player sees


def test_a_picker_and_a_waiting_player_see_their_place_the_row_and_the_tiles():
    table = Table.new_game("uprising", 4, leaders="hidden", **MANY)
    picker, waiting, *_ = pickers(table)
    catalog, engine = table.game.catalog, rules.engine("uprising")
    names = [catalog.cards[card].name for card in table.row]
    names += [catalog.tech[stack[-1]].name for stack in table.tech_stacks]
    names += [catalog.skills[skill].name for skill in table.skills]
    layout = table.game.layout(picker.decision)

    for lines, place in ((layout.facts, "4th"), (engine.briefing(waiting.view), "3rd")):
        assert f"You play {place}." in lines[0] and all(name in " ".join(lines) for name in names)
    texts = {component.id: component.text for component in engine.components(table.game.setup)}
    assert all(texts[each.id.replace(":", ".")] in each.text for each in layout.options)


def test_both_sides_of_lady_jessica_are_shown():
    table = Table.new_game("uprising", 4, leaders="picked")
    picker, waiting, *_ = pickers(table)
    offered = {each.id: each.text for each in table.game.layout(picker.decision).options}

    for text in (offered["leader:lady-jessica"], ranking_menu(waiting).ranking.texts["lady-jessica"]):
        assert "Spice Agony" in text and "Water of Life" in text


# Rankings


def test_a_ranking_takes_the_highest_that_is_left_and_is_used_up():
    table = Table.new_game("imperium", 3, leaders="hidden", leader_pool="all")
    first, second, _ = pickers(table)
    wanted = ("helena-richese", "glossu-rabban", "paul-atreides")
    assert following(second, *wanted).follow is None and following(second, *wanted).orders

    first.picks("helena-richese")

    outcome = following(second, *wanted)
    assert (outcome.follow.option_id, outcome.orders) == ("leader:glossu-rabban", ())
    assert ranking_menu(first) is None and following(first, *wanted).orders == ()


def test_a_ranking_that_has_run_out_asks_unless_it_ends_with_any_other():
    table = Table.new_game("imperium", 3, leaders="picked")
    first, second, _ = pickers(table)
    first.picks("paul-atreides")

    ((_, reason),) = following(second, "paul-atreides").cancelled
    assert reason == "None of the Leaders that you ranked is on offer."
    key = following(second, "paul-atreides", "any").follow.option_id.removeprefix("leader:")
    assert table.game.catalog.leaders[key].complexity == 1


def test_any_other_always_ranks_last_and_no_leader_ranks_twice():
    menu = ranking_menu(Table.new_game("imperium", 3, leaders="picked").players[0])

    order = ranking_order(menu, ["any", "helena-richese", "nobody", "paul-atreides", "helena-richese"])

    assert ranked_values(order) == ["helena-richese", "paul-atreides", "any"]
    assert order.label == "Leader ranking: Helena Richese, then Paul Atreides, then Any other Leader"


def test_only_those_who_will_pick_are_offered_a_ranking():
    six = Table.new_game("uprising", 6, leaders="hidden")

    assert [seat.seat for seat in six.players if ranking_menu(seat)] == [1, 2, 4, 5]
    assert not any(map(ranking_menu, Table.new_game("uprising", 3).players))


# The lobby


@pytest.mark.parametrize(
    ("game", "players", "options", "reason"),
    [
        ("imperium", 4, "leader_pool=5", "A Leader pool is for a draft"),
        ("imperium", 4, "leaders=hidden leader_pool=3", "too small for 4 players. Set leader_pool to 4"),
        ("imperium", 4, "leaders=picked leader_pool=9", "has 8 Leaders for 4 players. Set leader_pool to 8"),
        ("imperium", 4, "leaders=choose leader_pool=3", "takes 12, but .* Set leader_pool to 2"),
        ("imperium", 4, "leaders=hidden leader_pool=0", "'leader_pool' can be auto, 2, 3"),
        ("imperium", 1, "leaders=hidden leader_pool=7 rival=random", "has 6 Leaders for 1 player"),
        ("uprising", 2, "leaders=choose leader_pool=4", "has 7 Leaders for 2 players"),
        ("uprising", 2, "leaders=choose leader_pool=4 rival=random", "has 7 Leaders for 2 players"),
        ("uprising", 6, "leaders=choose", "has 7 Leaders for 4 Allies. Set leaders to hidden or picked"),
    ],
)
def test_a_draft_that_cannot_be_dealt_is_refused(game, players, options, reason):
    with pytest.raises(rules.SetupError, match=reason):
        rules.new_game(game, players, "a", dict(pair.split("=") for pair in options.split()))


@pytest.mark.parametrize("leaders", ["dealt", "picked", "hidden", "choose"])
def test_banned_leaders_are_in_no_draft_and_too_many_bans_are_refused(leaders):
    keys = list(rules.new_game("imperium", 2, "a").catalog.leaders)

    def start(bans):
        banning = Format(name="Bans", game="imperium", banned=tuple(f"leader.{key}" for key in keys[:bans]))
        return rules.new_game("imperium", 2, "a", {"leaders": leaders}, format=banning)

    game = start(4)
    seen = {p.leader for p in game.state.players if p.leader}
    seen |= {each[len("leader:") :] for d in game.decisions() if d.kind == "leader" for each in d.ids}
    assert seen and seen <= set(keys[4:])
    with pytest.raises(rules.SetupError, match="Leader"):
        start(7)


# Saves and computers


def test_a_released_save_in_the_middle_of_an_open_draft_plays_on():
    table = Table.new_game("imperium", 3, leaders="picked")
    table.waiting[0].picks("paul-atreides")
    saved = json.loads(table.game.dump())
    saved["format"] = 1
    del saved["setup"]["options"]["leader_pool"], saved["state"]["leader_pool"]
    for player in saved["state"]["players"]:
        del player["dealt_leaders"], player["secret_leader"]

    table.game = rules.load(json.dumps(saved))

    assert len(ranking_menu(pickers(table)[-1]).choices) == 7 + 1
    assert [len(offer) for _, offer in draft_all(table)] == [7, 6]
    while table.round == 0:
        table.waiting[0].picks(table.waiting[0].options[0])
    assert len({seat.leader for seat in table.players} - {""}) == 3


@pytest.mark.parametrize("level", ["easy", "normal", "good", "hard"])
@pytest.mark.parametrize("leaders", ["picked", "hidden", "choose"])
def test_a_computer_takes_the_leader_with_whom_it_has_done_best(level, leaders):
    game = rules.new_game("uprising", 2, "a", {"leaders": leaders, "leader_pool": "all", **MANY})
    decision = game.decisions()[0]
    margins = {each: MARGINS[each.removeprefix("leader:")] for each in decision.ids}

    pick = computer.pick(game, decision.seat, level, Random(0))

    assert margins[pick] == max(margins.values()) > margins[decision.ids[0]]


def test_the_trials_give_a_margin_for_each_leader_of_a_game_and_every_leader_has_one():
    trial = leader_trials.trial(0)
    everyone = rules.new_game("uprising", 4, "a", {**MANY, "choam": "on", "original_leaders": "on"}).catalog

    assert len(trial) == 4 and sum(trial.values()) == pytest.approx(0)
    assert leader_trials.margins([{"a": 2.0, "b": -2.0}] * 25) == {"a": 1.0, "b": -1.0}
    assert set(MARGINS) == {key for key, leader in everyone.leaders.items() if leader.dealt}
