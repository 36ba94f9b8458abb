"""What a player is told: the catch-up, the rule behind a refusal, and choices that need reading."""

import pytest

import rules
import rules.computer
from bot.panels.game import news as panel_news
from tests.bot.club import HOUR


async def test_a_solo_players_dm_tells_what_the_rivals_did_after_their_move(club):
    ana = club.person("Ana")
    await club.start("uprising", [ana])
    await club.play_turn()

    rival = club.game().view(None).state.players[1].name
    news = ana.dms[-1].text.partition("**Since your last move**")[2]
    assert f"{rival} " in news and "**Ana** sends" not in news


async def test_somebody_playing_alone_is_not_rung_after_each_of_their_own_turns(club):
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], options="jedi=dealt")
    assert not club.posts[-1].silent

    await ana.slash("play", choice="end")

    assert club.posts[-1].pinged == [ana.id] and club.posts[-1].silent and ana.dms[-1].silent


async def test_the_villain_step_is_news_to_the_player_whose_turn_it_ended(club):
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], options="jedi=dealt")
    await ana.slash("play", choice="end")

    told = [line for line in club.posts[-1].text.splitlines() if "Ventress" in line and line.startswith("- ")]
    assert told and all(line in ana.dms[-1].text for line in told)


async def test_the_last_to_pass_is_told_how_the_combat_came_out(club):
    def last_pass(game):
        (decision, *_), after = game.decisions(), game.copy()
        if decision.kind != "combat":
            return False
        return any("wins" in event.text for event in after.apply(decision.seat, "pass"))

    await club.start("imperium", club.crowd(3))
    await club.hurry(until=last_pass)
    passer = club.on_turn()
    dms = len(passer.dms)
    await passer.slash("pass")
    await club.play(until=lambda: any("Since your last move" in dm.text for dm in passer.dms[dms:]), picks=40)

    assert any("wins" in dm.text for dm in passer.dms[dms:])


async def catch_up_after_a_turn_each(club, people):
    """The news that `/play` gives the first player of The Clone Wars, once play has gone round."""
    await club.start("clone-wars", club.crowd(people), options="jedi=dealt")
    first = club.on_turn()
    await first.slash("play", choice="end")

    def others_play(tx):
        tx.announce("The pace is now slow. /game pace changes it.")
        while tx.game.view(None).state.turns_begun <= people:
            seat = tx.table.seats[tx.game.waiting()[0]]
            tx.play(seat, rules.computer.pick(tx.game, seat.number, "normal", club.rng), "computer")

    await club.change(others_play)
    return (await first.slash("play", where="dm")).text.partition("**Since your last move**")[2]


async def test_play_leaves_nothing_out_of_news_that_fits_a_message(club):
    news = await catch_up_after_a_turn_each(club, 4)

    assert len(news) > 2000 and "/log" not in news
    assert news.count("Villain card:") == 4 and "(now 1)" in news


async def test_the_catch_up_has_every_turn_of_the_largest_table_and_no_notice(club):
    news = await catch_up_after_a_turn_each(club, 5)

    assert all(f"- Turn {turn}:" in news for turn in range(2, 7)) and news.count("Villain card:") == 5
    assert "The pace" not in news and any("The pace" in post.text for post in club.posts)
    enemy = [line for line in news.splitlines() if "Villain card:" in line]
    assert all("Droids invade" in line and "…" not in line for line in enemy)


async def test_a_panel_with_no_room_for_the_news_says_where_it_is(club, monkeypatch):
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], options="jedi=dealt")
    await ana.slash("play", choice="end")
    news = panel_news.told
    monkeypatch.setattr(panel_news, "told", lambda seat_view, room, preferred: news(seat_view, 199, 0))

    told = (await ana.slash("play", where="dm")).text

    assert "`/log` has it all" in told and "Villain card" not in told


async def test_conquests_set_up_has_one_name(club):
    await club.start("conquest", club.crowd(3))
    assert club.table().headline == "Set-up"
    await club.play(by="commands", until=lambda: "Turn 1" in club.table().headline)
    await club.play_turn()

    (menu, *_) = (await club.on_turn().slash("replay")).menus

    assert menu["options"][0]["label"] == "Set-up"


async def test_a_panel_in_the_thread_does_not_pass_off_part_of_the_news_as_all_of_it(club):
    await club.start("imperium", club.crowd(3))
    await club.hurry(until=lambda game: game.view(None).round == 2)
    person = club.on_turn()

    at_the_table = (await person.open_panel()).text

    assert "**Not in the posts above**\n- 🔒" in at_the_table and "Since your last move" not in at_the_table
    assert "Round 2: the Conflict" in (await person.slash("play", where="dm")).text


async def test_turns_played_during_an_outage_are_told_together(club):
    await club.start("clone-wars", club.crowd(2), options="jedi=dealt")
    posts, path = len(club.posts), f"/channels/{club.thread().id}/messages"
    club.env.inject_error("POST", path, status=503, times=None)
    while club.game().view(None).state.turns_begun < 5:
        ids = club.choices()
        await club.on_turn().slash("play", choice="end" if "end" in ids else ids[0])

    club.env.backend.faults.clear()
    await club.wait(HOUR)

    tried_first, the_rest = club.posts[posts:]
    assert "Turn 2:" in tried_first.text and all(f"Turn {turn}:" in the_rest.text for turn in (3, 4, 5))
    assert the_rest.pinged == [club.on_turn().id] and club.table().headline in the_rest.text


@pytest.mark.parametrize("game", list(rules.GAMES))
async def test_a_refusal_that_cites_no_rule_leads_to_the_entry_on_turns(club, game):
    await club.start(game, club.crowd(3))
    person = club.on_turn()

    entry = await person.press(await person.slash("play", choice="zzz"), "Show the rule")

    assert entry.text.startswith("### ") and "turn" in entry.text.splitlines()[0].lower()


async def test_leaders_on_offer_can_be_read_in_full(club):
    await club.start("uprising", club.crowd(2), options="leaders=picked")
    person, game = club.on_turn(), club.game()
    page = await person.press(person.dms[-1], "Choices in full")

    told = _all_that_is_said(page)
    while following := next((b for b in page.buttons if b.startswith("Page") and " 1 of" not in b), None):
        page = await person.press(page, following)
        told += _all_that_is_said(page)

    options = game.layout(game.decision(person.seat)).options
    assert max(len(option.text) for option in options) > 100
    assert all(line in told for option in options for line in option.text.splitlines())
    assert "Scheme" not in told, "that is the Rival of the same name"


def _all_that_is_said(panel):
    entries = [entry.get("description") or "" for menu in panel.menus for entry in menu["options"]]
    return "\n".join([panel.text.replace("\\", ""), *entries])


async def test_an_order_is_offered_beside_the_first_question_of_a_turn_only(club):
    await club.start("clone-wars", club.crowd(2), options="jedi=dealt")
    person = club.on_turn()
    panel = person.dms[-1]
    assert "Standing consent" in panel.everything

    await person.pick(panel, "fly")

    assert "Standing consent" not in panel.everything
    assert "Orders" in (await person.press(panel, "⋯")).buttons
