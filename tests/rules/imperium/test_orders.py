import pytest

import rules
from rules.core.order_following import follow_orders
from tests.rules.imperium.bloodlines.tables import offer_skills
from tests.rules.imperium.six_player.teams import MUADDIB, SHADDAM, activates, commanding, six
from tests.rules.imperium.table import Table


def menus(player):
    view = player.view
    return {menu.kind: menu for menu in rules.engine(view.setup.game).order_menus(view)}


def order(player, kind, words):
    """The one order of this kind whose label ends with these words."""
    (found,) = [choice.order for choice in menus(player)[kind].choices if choice.order.label.endswith(words)]
    return found


def obey(player, *orders):
    """Follow the orders as far as they go. Returns the picks made, the reasons given, and what is left."""
    table, picks, reasons = player.table, [], []
    while True:
        game = table.begins().game
        answer = follow_orders(rules.engine(game.setup.game), game, player.seat, orders)
        orders = answer.orders
        reasons += [reason for _, reason in answer.cancelled]
        if answer.follow is None:
            return picks, reasons, orders
        picks.append(answer.follow.option_id)
        table.apply(player.seat, answer.follow.option_id)


def fight(mine, theirs, **options):
    """Ben is asked first in the combat, and then Ana."""
    table = Table(at="combat", **options).has(first=1)
    ana, ben, _ = table.players
    return table, ana.has(deployed=mine, intrigue=["Ambush"]), ben.has(deployed=theirs, intrigue=["Ambush"])


@pytest.mark.parametrize(
    ("words", "mine", "picks", "reasons"),
    [
        ("Always pass", 1, ["pass"], []),
        ("winning", 3, ["pass", "pass"], []),
        ("winning", 2, [], ["You are not winning the Conflict."]),
    ],
)
def test_a_combat_order_is_judged_when_the_combat_comes(words, mine, picks, reasons):
    _, ana, ben = fight(mine, 2)
    given = order(ana, "combat", words)
    ben.passes()

    assert obey(ana, given)[:2] == (picks, reasons)


@pytest.mark.parametrize("words", ["Always pass", "winning"])
def test_a_combat_order_is_dropped_when_someone_plays_a_card(words):
    _, ana, ben = fight(6, 1)
    given = order(ana, "combat", words)
    ben.plays("Ambush")

    assert obey(ana, given) == ([], ["A Combat card has been played."], ())
    assert obey(ana, order(ana, "combat", words))[0][0] == "pass"


@pytest.mark.parametrize(
    ("mine", "theirs", "held", "passes"),
    [
        (3, 2, ["Ambush"], True),
        (2, 2, ["Ambush"], False),
        (1, 3, ["Ambush"], False),
        (1, 4, ["Ambush"], True),
        (1, 4, ["Ambush", "Private Army"], False),
        (1, 4, ["Master Tactician"], False),
    ],
    ids=["leading", "tied", "could tie", "out of reach", "in reach together", "could retreat"],
)
def test_the_swords_order_passes_only_when_they_could_change_nothing(mine, theirs, held, passes):
    ana, ben, _ = Table(at="combat").players
    ana.has(deployed=mine, intrigue=held, spice=2)
    ben.has(deployed=theirs)
    given = order(ana, "swords", "no use")

    assert obey(ana, given) == (["pass"] if passes else [], [], (given,))


def test_the_swords_order_asks_again_once_its_owner_is_overtaken():
    ana, ben, _ = Table(at="combat").players
    ana.has(deployed=3, intrigue=["Ambush"])
    ben.has(deployed=2, intrigue=["Ambush"])
    given = order(ana, "swords", "no use")
    assert obey(ana, given)[0] == ["pass"]

    ben.plays("Ambush")

    assert obey(ana, given) == ([], [], (given,)) and ana.can_play("Ambush")


def test_an_orders_pass_reads_like_a_persons_and_may_be_delayed():
    table, _, ben = fight(1, 2)
    by_hand, _, person = fight(1, 2)
    answer = follow_orders(
        rules.engine("imperium"), table.begins().game, ben.seat, [order(ben, "combat", "Always pass")]
    )

    table.apply(ben.seat, answer.follow.option_id)
    person.passes()

    assert answer.follow.tell and table.events == by_hand.events


def test_always_pass_never_wastes_a_card_for_winning():
    table = Table(at="combat")
    ana = table.players[0].has(deployed=1, intrigue=["To the Victor..."])

    assert obey(ana, order(ana, "combat", "Always pass"))[0] == ["pass"]
    assert ana.can_play("To the Victor...")


def test_the_combat_order_is_timely_only_from_the_reveal_turn_of_somebody_who_will_be_asked():
    table = Table()
    ana, ben, _ = table.players
    ana.has(deployed=1, intrigue=["Windfall"])
    ben.has(deployed=1)
    assert not menus(ana)["combat"].timely

    ana.reveals().ends_turn()
    ben.reveals().ends_turn()

    assert menus(ana)["combat"].timely and not menus(ben)["combat"].timely


def test_an_order_for_this_round_lapses_without_a_word():
    table = Table()
    ana = table.players[0]
    for_now, for_ever = order(ana, "combat", "Always pass"), order(ana, "defend", "Always take it")

    table.others_reveal()

    assert obey(ana, for_now, for_ever) == ([], [], (for_ever,))


@pytest.mark.parametrize(
    ("card", "picks"), [("Windfall", ["pass"]), ("Private Army", ["pass"]), ("Ambush", [])]
)
def test_pass_for_me_only_with_no_card_to_play(card, picks):
    table = Table(at="combat")
    ana, ben, _ = table.players
    ana.has(deployed=1, intrigue=[card])
    ben.has(deployed=2, intrigue=["Bribery"])

    assert obey(ana, order(ana, "no_card", "Pass for me"))[0] == picks


@pytest.mark.parametrize(("words", "deployed"), [("Always take it", 1), ("Never take it", 0)])
def test_the_defensive_troop(words, deployed):
    table = Table(at="recall").has(next_conflict="Battle for Carthag")
    ana = table.players[0].has(controls=["Carthag"])

    obey(ana, order(Table().players[0], "defend", words))

    assert (ana.deployed, len(ana.hand)) == (deployed, 5)


@pytest.mark.parametrize(("words", "spice"), [("Play none", 0), ("that I can", 10)])
def test_endgame_cards(words, spice):
    table = Table(at="recall").has(last_round=True)
    ana = table.players[0].has(intrigue=["Tiebreaker", "Windfall"])

    obey(ana, order(ana, "endgame", words))

    assert (ana.spice, table.phase) == (spice, "over")


@pytest.mark.parametrize(
    ("game", "conflict", "place", "has", "kind", "words", "gained"),
    [
        ("imperium", "Grand Vision", 0, {}, "faction", "Fremen", {"fremen": 2, "vp": 1, "intrigue": 1}),
        (
            "imperium",
            "Machinations",
            0,
            {},
            "faction",
            "Bene Gesserit and Spacing Guild",
            {"guild": 1, "bene_gesserit": 1},
        ),
        (
            "imperium",
            "Battle for Arrakeen",
            1,
            {},
            "reward",
            "+3 Solari and +2 spice",
            {"spice": 2, "solari": 3},
        ),
        ("imperium", "Terrible Purpose", 0, {"discard": ["Dagger"]}, "trash", "Dagger", {"vp": 1}),
        (
            "uprising",
            "Battle for Imperial Basin",
            0,
            {"spice": 4},
            "price",
            "if I can",
            {"vp": 2, "spice": -4},
        ),
        ("uprising", "Battle for Imperial Basin", 0, {"spice": 4}, "price", "Do not pay", {"vp": 1}),
        ("uprising", "Seize Spice Refinery", 0, {}, "spy", "CHOAM", {"spies": 1, "spice": 2}),
    ],
)
def test_a_preferred_reward(game, conflict, place, has, kind, words, gained):
    table = Table(game).has(conflict=conflict, intrigue_top=["Windfall" if game == "imperium" else "Cunning"])
    ana, ben, _ = table.players
    ana.has(deployed=2, battle_cards=[], **has)
    ben.has(deployed=1 + 2 * place)
    given = order(ana, kind, words)
    table.others_reveal()

    picks, reasons, _ = obey(ana, given)

    assert picks and not reasons and ana.gained == gained
    assert ana.trashed == (("dagger",) if kind == "trash" else ())


def test_the_spy_to_keep_and_the_contract_to_take():
    table = Table("uprising", choam="on").has(conflict="Battle for Arrakeen")
    ana = table.players[0].has(deployed=1, spies=["choam", "guild", "council"])
    orders = order(ana, "price", "if I can"), order(ana, "recall", "Spacing Guild")
    other = Table("uprising", choam="on").has(contracts=["Espionage", "Deliver Supplies"])
    ben = other.players[1].has(deployed=1)
    wanted = order(ben, "contract", "Deliver Supplies")

    table.others_reveal()
    other.others_reveal()
    obey(ana, *orders)
    obey(ben, wanted)

    assert (ana.posts, ben.names("contracts")) == (["guild"], ["Deliver Supplies"])


def test_a_reward_order_is_not_used_for_a_choice_in_ones_own_turn():
    table = Table().has(conflict="Grand Vision")
    ana = table.players[0].has(solari=2, intrigue=["Bribery"])
    given = order(ana, "faction", "Fremen")

    assert obey(ana.plays("Bribery"), given) == ([], [], (given,))


def test_a_named_reward_that_is_gone_cancels_the_order():
    table = Table("uprising").has(conflict="Seize Spice Refinery")
    ana, ben, _ = table.players
    ana.has(hand=["Diplomacy"], spice=1)
    given = order(ben.has(deployed=1), "spy", "CHOAM")

    ana.sends("Diplomacy", "Espionage").picks("post:choam").ends_turn()
    table.others_reveal()

    assert obey(ben, given)[:2] == ([], ["What you named is not among the choices."])


def queueing(words, **has):
    """Ben queues a turn while Ana is on hers."""
    table = Table().has(row=["Scout"])
    ana, ben, _ = table.players
    ana.has(hand=["Reconnaissance", "Dune, the Desert Planet", "Test of Humanity"])
    ben.has(**{"hand": ["Reconnaissance", "Convincing Argument"], **has})
    return table, ana, ben, order(ben, "turn", words)


@pytest.mark.parametrize(("troops", "deployed"), [("deploy all I can", 3), ("deploy none", 0)])
def test_a_queued_agent_turn_is_played_whole(troops, deployed):
    table, ana, ben, given = queueing(f"Reconnaissance, Carthag, {troops}")
    assert obey(ben, given) == ([], [], (given,))

    ana.sends("Dune, the Desert Planet", "Secure Contract").ends_turn()

    assert obey(ben, given)[1:] == ([], ())
    assert (ben.deployed, len(ben.intrigue), table.turn.seat) == (deployed, 1, 2)


def test_a_queued_turn_to_a_taken_space_plays_nothing():
    _, ana, ben, given = queueing("Carthag, deploy none")

    ana.sends("Reconnaissance", "Carthag").ends_turn()

    assert obey(ben, given) == ([], ["Carthag is taken by {p0}."], ())
    assert len(ben.hand) == 2


def test_a_queued_turn_is_cancelled_when_the_spaces_spice_has_changed():
    table = Table("uprising", bloodlines="on", leaders=["Esmar Tuek"]).has(bonus_spice={"Imperial Basin": 2})
    ana, ben, _ = table.players
    ana.has(hand=["Signet Ring"])
    given = order(ben.has(hand=["Dune, the Desert Planet"]), "turn", "Imperial Basin, deploy none")

    ana.sends("Signet Ring", "Arrakeen").uses("Esmar Tuek", "take").ends_turn()

    assert obey(ben, given) == ([], ["Imperial Basin has changed."], ())


def test_a_queued_turn_stops_at_a_choice():
    _, ana, ben, given = queueing("Duncan Idaho, Carthag, deploy none", hand=["Duncan Idaho"])
    ana.reveals().ends_turn()

    picks, reasons, left = obey(ben, given)

    assert (picks, left) == (["agent:duncan-idaho", "space:carthag"], ()) and "needs a choice" in reasons[0]


@pytest.mark.parametrize(("words", "bought"), [("buy Scout", 1), ("buy nothing", 0)])
def test_a_queued_reveal(words, bought):
    table, ana, ben, given = queueing(words)
    ana.reveals().ends_turn()

    assert obey(ben, given)[1:] == ([], ())
    assert (ben.discard.count("scout"), table.turn.seat) == (bought, 2)


def test_a_queued_reveal_is_cancelled_when_its_card_has_gone_or_the_hand_has_changed():
    table = Table().has(row=["Dr. Yueh"])
    ana, ben, _ = table.players
    ana.has(hand=["Convincing Argument"])
    sold_out = order(ben.has(hand=["Convincing Argument"]), "turn", "buy Dr. Yueh")
    ana.reveals().buys("Dr. Yueh").ends_turn()
    _, attacker, victim, given = queueing("buy nothing")
    attacker.sends("Test of Humanity", "Hall of Oratory")
    victim.discards("Reconnaissance")
    attacker.ends_turn()

    assert obey(ben, sold_out)[:2] == ([], ["Dr. Yueh is no longer on offer."])
    assert obey(victim, given)[:2] == ([], ["Your hand has changed."])


def test_a_commander_queues_a_turn_for_one_ally():
    table, ana, _, cy, _, eli, fay = six(active=5)
    given = order(ana.has(hand=["Seek Allies"]), "turn", "for your right Ally, Deliver Supplies")
    fay.reveals().ends_turn()

    assert obey(ana, given)[1:] == ([], ())
    assert (cy.guild, eli.guild, table.turn.seat) == (0, 1, 1)


@pytest.mark.parametrize(("words", "deployed"), [("All that I can", 4), ("Up to 2", 2), ("None", 0)])
def test_an_ally_deploys_by_order(words, deployed):
    table, ana, cy, _ = commanding(MUADDIB)
    ana.has(hand=["Seek Allies"])
    given = order(cy, "deploy", words)
    activates(ana, cy).sends("Seek Allies", "Hardy Warriors").ends_turn()

    obey(cy, given)

    assert (cy.deployed, table.turn.seat) == (deployed, 1)


@pytest.mark.parametrize(("theirs", "mates", "deployed"), [(3, 0, 4), (4, 0, 0), (1, 2, 0)])
def test_an_ally_deploys_by_order_only_to_take_the_lead(theirs, mates, deployed):
    table, ana, cy, eli = commanding(MUADDIB)
    table.players[1].has(deployed=theirs)
    eli.has(deployed=mates)
    ana.has(hand=["Seek Allies"])
    given = order(cy, "deploy", "if that takes the lead")
    activates(ana, cy).sends("Seek Allies", "Hardy Warriors").ends_turn()

    assert obey(cy, given)[1:] == ([], (given,))
    assert (cy.deployed, cy.asked) == (deployed, None if deployed else "ally_deploys")


@pytest.mark.parametrize(
    ("card", "theirs", "picks"), [("Impress", 4, ["pass"]), ("Impress", 3, []), ("Go to Ground", 4, [])]
)
@pytest.mark.parametrize("holder", [0, 2], ids=["Commander", "Ally"])
def test_swords_that_catch_no_opponent_are_kept_by_order(card, theirs, picks, holder):
    """Impress gives 2 swords and a card. Go to Ground gives no swords."""
    table, _, ben, cy, *_ = six(at="combat")
    cy.has(deployed=2)
    ben.has(deployed=theirs)
    player = table.players[holder].has(intrigue=[card])

    assert player.asked == "combat"
    assert obey(player, order(player, "swords", "whatever else the cards do"))[0] == picks


def test_a_teammates_other_choices_have_orders():
    _, ana, cy, eli = commanding(MUADDIB)
    ana.has(hand=["Threaten Spice Production"], spice=3)
    cy.has(spice=3)
    pledge = order(cy, "pledge", "All that I can")
    activates(ana, eli).sends("Threaten Spice Production", "Imperial Basin").uses("Threaten Spice Production")
    table, dee, fay, _ = commanding(SHADDAM, bloodlines="on")
    offer_skills(table, "canny", "driven")
    dee.has(hand=["Seek Allies"], solari=2)
    skill = order(fay, "skill", "Driven")
    activates(dee, fay).sends("Seek Allies", "Deliver Supplies").uses("Sardaukar Commander")
    _, _, ben, _, _, _, mate = six(active=1)
    ben.has(hand=["Diplomacy"]).sends("Diplomacy", "Economic Support").picks("Fay", "skip")
    tie, _, left, _, _, _, right = six(at="combat")
    left.has(deployed=1)
    right.has(deployed=1)

    assert obey(cy, pledge)[0] == ["pledge:3"] and ana.vp == 5
    assert obey(fay, skill)[0] == ["skill:driven"]
    assert obey(mate, order(mate, "trade", "Give nothing"))[0] == ["skip"]
    assert obey(left, order(left, "concede", "Concede"))[0] == ["accept"] and right.seat not in tie.conceded
