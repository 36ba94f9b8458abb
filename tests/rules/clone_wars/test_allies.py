"""The eight Allies, and when they may be played."""

from tests.rules.clone_wars.table import Table, alone

CONVOY = "attempt:guard-the-relief-convoy"
DROIDS = "c-3po-and-r2-d2"


def test_yularen_draws_both_cards_before_the_limit():
    table = Table("yoda naboo admiral-yularen", "mace ilum" + " assault" * 7, draws=["armor", "stealth"])
    table.does("play:admiral-yularen:yoda", "for:mace", "allow")

    assert (len(table.state.jedi[1].hand), table.asked.seat, table.asked.kind) == (9, 1, "hand-limit")
    assert (table.state.squad_discard, table.state.actions) == (["admiral-yularen"], 4)


def test_bail_lowers_threat_but_not_below_zero():
    assert alone("yoda naboo bail-organa", threat=1).does("play:bail-organa:yoda").state.threat == 0
    alone("yoda naboo bail-organa").refuses("play:bail-organa:yoda", "allies")


def test_the_droids_add_three_to_an_attempt():
    table = alone(f"yoda alderaan {DROIDS}").rolls(2).does(CONVOY, f"play:{DROIDS}:yoda")

    assert table.state.jedi[0].missions == ["guard-the-relief-convoy"]


def test_the_droids_add_three_to_a_teammates_attack_on_a_mission_planet():
    table = Table(
        "yoda alderaan", f"mace alderaan {DROIDS}", droids={"alderaan": 1}, figures={"ventress": "alderaan"}
    )
    table.rolls(1).does("attack").does(f"play:{DROIDS}:mace", seat=1)

    assert table.play.enemies("alderaan") == 0


def test_the_droids_need_a_roll_a_mission_planet_and_their_holder_there():
    alone(f"yoda alderaan {DROIDS}").refuses(f"play:{DROIDS}:yoda", "ally-timing")
    table = alone(f"yoda naboo {DROIDS} assault", droids={"naboo": 3}).rolls(1).does("attack")
    table.refuses(f"play:{DROIDS}:yoda", "ally-timing")
    table = Table("yoda alderaan armor armor", f"mace onderon {DROIDS}").rolls(3).does(CONVOY)
    table.refuses(f"play:{DROIDS}:mace", "ally-timing")


def test_rex_clears_any_planet_without_a_blockade():
    table = alone("yoda naboo captain-rex", droids={"ilum": 3, "umbara": 3}, blockades={"umbara": 1})
    table.does("play:captain-rex:yoda").refuses("from:umbara", "blockades")

    assert (table.does("from:ilum").state.droids, table.hand()) == ({"umbara": 3}, "")


def test_an_attempts_need_is_fixed_at_the_roll():
    table = alone(
        "yoda naboo captain-rex stealth stealth",
        droids={"naboo": 2},
        missions=("find-the-hidden-laboratory", "foil-the-coup"),
    )
    table.rolls(3).does("attempt:find-the-hidden-laboratory", "play:captain-rex:yoda", "from:naboo")

    assert table.log[-1] == "The attempt fails, with 3 of 7."


def test_cody_readies_a_hand_so_that_cards_count_twice():
    table = alone("yoda alderaan commander-cody armor armor").rolls(1).does(CONVOY)
    table.does("card:armor:yoda", "card:armor:yoda", "play:commander-cody:yoda", "for:yoda", "add:cards:2")

    assert table.state.jedi[0].missions == ["guard-the-relief-convoy"]


def test_hondo_takes_any_jedi_anywhere():
    table = Table("yoda naboo hondo-ohnaka", "mace ilum").does("play:hondo-ohnaka:yoda", "to:kamino")

    assert (table.does("carry:mace", "allow").planet(1), table.planet(0)) == ("kamino", "naboo")


def test_a_refusal_neither_wastes_hondo_nor_moves_somebody_else():
    table = Table("yoda naboo hondo-ohnaka", "mace ilum").does("play:hondo-ohnaka:yoda", "to:kamino")
    table.does("carry:mace", "refuse", "elsewhere", "to:alderaan", "carry:yoda")

    assert (table.planet(0), table.planet(1)) == ("alderaan", "ilum")


def test_hondo_waits_for_the_action_to_end():
    table = alone("yoda naboo hondo-ohnaka transport transport transport", droids={"naboo": 3}).rolls(1)
    table.does("attack", "play:hondo-ohnaka:yoda", "to:ilum", "carry:yoda")

    assert (table.planet(), table.hand(), table.droids("naboo")) == ("ilum", "transport", 2)
    assert table.log[-1] == "Yoda moves to Ilum."


def test_padme_gives_the_active_jedi_two_actions_after_the_fourth():
    table = Table("yoda naboo", "mace ilum padme-amidala", actions=0).does("play:padme-amidala:mace", seat=1)

    assert (table.state.actions, table.hand(1)) == (2, "")


def test_padme_cannot_be_played_in_the_villain_step():
    table = alone("yoda naboo padme-amidala bail-organa", threat=1, villain_cards=["advance-guard"])

    table.does("end:slowly").refuses("play:padme-amidala:yoda", "ally-timing")


def test_the_bad_batch_alone_breaks_a_blockade_anywhere():
    table = alone("yoda naboo the-bad-batch armor", droids={"ilum": 3}, blockades={"ilum": 1})
    table.does("play:the-bad-batch:yoda", "at:ilum")

    assert (table.state.blockades, table.droids("ilum"), table.hand()) == ({}, 3, "armor")


def test_the_bad_batchs_hits_join_an_attack():
    table = alone("yoda naboo the-bad-batch", figures={"ventress": "naboo"})
    table.refuses("play:the-bad-batch:yoda", "allies")

    assert table.rolls(1).does("attack", "play:the-bad-batch:yoda", "at:naboo").state.figures == {}


def test_an_exhausted_ally_cannot_be_played():
    alone("yoda naboo -bail-organa", threat=1).refuses("play:bail-organa:yoda", "exhausted-ally")


def test_an_ally_can_be_played_before_damage_takes_it():
    table = alone("yoda naboo bail-organa", threat=1, droids={"naboo": 1}).rolls(1, 1)

    assert table.does("attack", "play:bail-organa:yoda").state.threat == 0


def test_an_ally_out_of_turn_holds_nobody_up_and_is_posted():
    table = Table("yoda naboo", "mace ilum bail-organa", threat=2)
    turn = table.game.turn
    assert table.game.waiting() == (0,)

    table.does("play:bail-organa:mace", seat=1)
    assert (table.state.threat, table.game.turn, table.game.waiting()) == (1, turn + 1, (0,))


def test_step_by_step_lets_an_ally_come_between_invasion_cards():
    table = alone("yoda naboo captain-rex", droids={"mygeeto": 3}, villain_cards=["strike-from-hiding"])
    table.does("end:slowly", "next")
    assert table.state.droids == {"mygeeto": 3, "ilum": 1}

    table.does("play:captain-rex:yoda", "from:mygeeto")
    assert (table.state.droids, table.state.threat, table.state.active) == ({"mygeeto": 1, "ilum": 1}, 0, 1)


def test_step_by_step_lets_an_ally_come_after_the_villain_card_is_seen():
    table = alone(
        "yoda naboo hondo-ohnaka armor", figures={"ventress": "naboo"}, villain_cards=["strike-from-hiding"]
    )
    table.does("end:slowly", "play:hondo-ohnaka:yoda", "to:kamino", "carry:yoda")

    assert table.hand() == "armor"


def test_the_rest_can_be_resolved_at_any_pause():
    table = alone("yoda naboo captain-rex", villain_cards=["advance-guard"]).does("end:slowly", "rest")

    assert (table.state.active, table.asked.kind) == (1, "action")
    assert "end:slowly" not in alone("yoda naboo armor").asked.ids


def test_rex_can_follow_the_hits_that_break_a_blockade_and_spare_the_damage():
    table = alone("yoda naboo captain-rex transport", droids={"naboo": 3}, blockades={"naboo": 1})
    table.rolls(2).does("attack", "play:captain-rex:yoda", "from:naboo")

    assert (table.play.enemies("naboo"), table.hand()) == (0, "transport")


def test_a_teammates_cody_can_ready_armor_against_the_die():
    table = Table("yoda naboo -armor", "mace ilum commander-cody", droids={"naboo": 1}).rolls(1, 1)
    table.does("attack", "play:commander-cody:mace", "for:yoda", "allow", "armor:yoda")

    assert table.hand() == "-armor"


def test_the_bad_batchs_hits_join_ahsokas():
    table = Table("ahsoka naboo armor", "mace ilum the-bad-batch", figures={"ventress": "umbara"})
    assert table.does("ability").asked.options[0].detail == "Removes Ventress, if an Ally adds 2 hits"

    table.does("strike:umbara", "play:the-bad-batch:mace", "at:umbara", "allow")
    assert (table.state.figures, table.hand(), table.hand(1), table.state.actions) == ({}, "-armor", "", 4)


def test_ahsoka_cannot_count_on_the_ally_that_she_must_exhaust():
    alone("ahsoka naboo the-bad-batch", figures={"ventress": "umbara"}).refuses("ability", "ability-ahsoka")


def test_ahsoka_is_not_asked_about_the_bad_batch_against_droids_alone():
    table = alone("ahsoka naboo armor the-bad-batch", droids={"umbara": 3})

    assert table.does("ability", "strike:umbara", "exhaust:armor").asked.kind == "action"
