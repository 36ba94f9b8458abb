"""A teammate's right to play an Ally in the villain and invade steps."""

from rules.clone_wars import orders
from rules.core.order_following import follow_orders
from tests.rules.clone_wars.table import ENGINE, Table, alone


def hunted(*more):
    return Table(
        "yoda ilum",
        "mace naboo hondo-ohnaka armor",
        *more,
        figures={"ventress": "naboo"},
        villain_cards=["strike-from-hiding", "advance-guard"],
    )


def test_a_teammate_can_answer_the_villain_card_though_the_turn_was_ended_plainly():
    table = hunted().does("stops:on", seat=1)
    assert table.game.waiting() == (0,)

    table.ends()
    assert (table.asked.seat, table.asked.prompt) == (
        1,
        "Next: the villain card is drawn. Play an Ally first?",
    )
    assert follow_orders(ENGINE, table.game, 1, [orders.TRUSTING]).follow is None

    table.does("next", "play:hondo-ohnaka:mace", "to:kamino", "carry:mace")
    assert (table.hand(1), table.state.active, table.state.watching) == ("armor", 1, [])


def test_stops_asked_for_in_ones_own_turn_begin_with_the_next_players():
    table = Table("yoda naboo bail-organa", "mace ilum", villain_cards=["close-in", "close-in"])
    assert table.does("stops:on").ends().asked.kind == "action"

    assert (table.ends().asked.seat, table.asked.kind) == (0, "pause")


def test_an_ally_with_nothing_to_do_yet_can_be_waited_for():
    table = Table(
        "yoda naboo", "mace ilum bail-organa", droids={"ilum": 3}, villain_cards=["strike-from-hiding"]
    )
    table.does("stops:on", seat=1).ends().does("next", "next")

    assert table.state.threat == 1
    assert table.does("play:bail-organa:mace").state.threat == 0


def test_the_active_player_stops_first_and_skips_only_their_own_stops():
    table = hunted().does("stops:on", seat=1).does("end:slowly")
    assert table.asked.seat == 1

    assert table.does("next").asked.seat == 0
    assert (table.does("rest").asked.seat, table.asked.kind) == (1, "pause")


def test_stops_last_until_they_are_turned_off():
    def watching(*picks):
        table = Table("yoda ilum", "mace naboo captain-rex", villain_cards=["close-in"])
        return table.does("stops:on", seat=1).ends().does(*picks).state.watching

    assert (watching("rest"), watching("rest:always"), watching("rest", "stops:off")) == ([1], [], [])


def test_only_a_holder_with_teammates_is_offered_stops():
    assert "stops:on" not in hunted().asked.ids
    assert "stops:on" not in alone("yoda naboo captain-rex").asked.ids
    assert Table("yoda naboo", "mace ilum padme-amidala").game.decision(1).ids == ["play:padme-amidala:mace"]


def test_a_stop_quotes_the_card_or_sheet_that_is_about_to_act():
    assert hunted().does("end:slowly").asked.prompt == (
        "Next: an effect of Strike from Hiding (If Ventress is on the board: each Jedi on or next to "
        "a villain's planet suffers 2 damage). Play an Ally first?"
    )

    table = Table("yoda ilum", "mace naboo captain-rex", figures={"ventress": "alderaan"})
    assert table.does("stops:on", seat=1).ends().asked.prompt == (
        "Next: an effect of Ventress's sheet (If Ventress is on a mission planet: raise threat by 1). "
        "Play an Ally first?"
    )
