"""Taking a turn of Imperium: panels, undo, typed commands, and all the ways of pressing the wrong thing."""

import re
from pathlib import Path

import pytest

import rules


@pytest.fixture
async def player(club):
    """Whoever has the first Agent turn of a three-person game."""
    await club.start("imperium", club.crowd(3))
    return await club.play_until_offered("agent:")


def other_than(club, player):
    return next(person for person in club.people.values() if person is not player)


def agent_move(club, wanted):
    """The options for a card and one of its several spaces, such that `wanted(space, game afterwards)`."""
    seat = club.on_turn().seat
    for card in club.game().decision(seat).options:
        game = club.game()
        game.apply(seat, card.id)
        spaces = game.decision(seat).options if card.id.startswith("agent:") else ()
        for space in spaces if len(spaces) > 1 else ():
            after = game.copy()
            after.apply(seat, space.id)
            if wanted(space, after):
                return card, space
    raise AssertionError("This hand has no such move")


def quiet_move(club):
    """It uncovers nothing, and leaves more to choose from than ending the turn."""

    def is_quiet(space, after):
        ids = after.decisions()[0].ids
        return not space.final and "end" in ids and len(ids) > 1

    return agent_move(club, is_quiet)


async def test_a_turn_is_played_on_one_panel_and_told_in_one_post(club, player):
    card, space = quiet_move(club)
    posts, dms = len(club.posts), len(player.dms)
    requests = len(club.env.http_requests)
    panel = player.dms[-1]
    assert "persuasion" in panel.text

    for option_id in (card.id, space.id):
        await player.pick(panel, option_id)
    assert len(club.posts) == posts
    await player.pick(panel, "end")

    (post,) = club.posts[posts:]
    following = club.on_turn()
    assert space.label in post.text and post.pictures == ["board.png"]
    assert "as seen by seat None" in post.everything
    assert post.pinged == [following.id]
    assert list(post.buttons) == ["Take my turn", "My hand", "Details", "Key"]
    assert len(player.dms) == dms and not panel.picks
    assert space.label in following.dms[-1].text and not following.dms[-1].silent
    limited = [r for r in club.env.http_requests[requests:] if r.path.startswith(("/channels", "/users"))]
    assert len(limited) == 2


async def test_a_restart_in_the_middle_of_a_turn_keeps_the_pick_the_buttons_and_the_undo(club, player):
    card, space = quiet_move(club)
    before, panel = club.game().dump(), player.dms[-1]
    await player.pick(panel, card.id)

    await club.restart()
    await player.pick(panel, space.id)
    await player.press(panel, "Undo")
    await player.press(panel, "Undo")

    assert club.game().dump() == before
    assert "Undo" not in panel.buttons
    assert club.rows("SELECT option_id FROM moves WHERE undone") == [(card.id,), (space.id,)]


async def test_others_see_the_last_posted_position_until_the_turn_is_posted(club, player):
    card, space = quiet_move(club)
    other = other_than(club, player)
    status, log = (await other.slash("status")).text, (await other.slash("log")).text

    await player.slash("agent", card=card.label, space=space.label)

    assert (await other.slash("status")).text == status
    assert (await other.slash("log")).text == log
    assert space.label in (await player.slash("log")).text


async def test_a_final_pick_is_confirmed_and_ends_free_undo(club, player):
    card, space = agent_move(club, lambda space, after: space.final)
    panel = await player.pick(player.dms[-1], card.id)
    moves = len(club.moves())

    await player.press(panel, custom_id=panel.picks[space.id])
    assert "cannot undo" in panel.text and len(club.moves()) == moves
    await player.press(panel, "Back")
    await player.pick(panel, space.id)

    assert len(club.moves()) == moves + 1
    assert "Undo" not in panel.buttons


async def test_revealing_with_agents_left_asks_first_unless_that_is_turned_off(club, player):
    panel = player.dms[-1]
    await player.press(panel, custom_id=panel.picks["reveal"])
    assert "Agent" in panel.text and "Confirm" in panel.buttons

    await player.slash("settings", confirm=False)
    await player.press(panel, "Back")
    await player.press(panel, custom_id=panel.picks["reveal"])
    assert club.moves()[-1].option_id == "reveal"
    assert "end" in panel.picks


async def test_a_button_from_before_an_undo_changes_nothing_and_gets_the_current_panel(club, player):
    card, _ = quiet_move(club)
    old, new = player.dms[-1], await player.open_panel()
    await player.pick(new, card.id)
    await player.slash("undo")
    before = club.game().dump()

    await player.press(old, custom_id=old.picks[card.id])

    assert club.game().dump() == before
    assert "out of date" in old.text and list(old.picks) == club.choices()


async def test_a_button_from_an_earlier_turn_changes_nothing(club, player):
    old = await player.open_panel()
    await club.play(until=lambda: club.on_turn() is not player, by="commands")
    await club.play(until=lambda: club.on_turn() is player, by="commands")
    moves = len(club.moves())

    await player.press(old, custom_id=old.picks["reveal"])

    assert len(club.moves()) == moves and "out of date" in old.text


async def test_the_tables_buttons_show_each_person_only_their_own_side(club, player):
    other, stranger, post = other_than(club, player), club.person("Zed"), club.posts[-1]

    panel = await other.press(post, "Take my turn")
    assert panel.private and not panel.picks and "Waiting for" in panel.text
    assert f"as seen by seat {other.seat}" in (await other.press(post, "My hand")).everything
    for label in ("Take my turn", "My hand"):
        answer = await stranger.press(post, label)
        assert "no seat" in answer.text and not answer.pictures
    assert "as seen by seat None" in (await stranger.slash("board")).everything
    assert "Take my turn" in post.buttons


async def test_a_panel_in_the_thread_does_not_repeat_the_posts(club, player):
    card, space = quiet_move(club)
    await player.slash("agent", card=card.id, space=space.id)
    await player.slash("pass")
    told = f"to {space.label}"

    assert told in club.posts[-1].text and told in club.on_turn().dms[-1].text
    assert told not in (await club.on_turn().open_panel()).text


async def test_a_panel_swaps_its_picture_and_keeps_its_question(club, player):
    panel = player.dms[-1]
    picks = panel.picks
    await player.press(panel, "Board")
    assert panel.pictures == ["board.png"] and panel.picks == picks


async def test_text_only_play_shows_the_hand_in_words(club, player):
    await player.slash("settings", text_only=True)
    panel = await player.open_panel()

    assert panel.pictures == []
    await player.press(panel, "Hand")
    assert panel.pictures == []
    hand = rules.engine("imperium").holdings(club.game().view(player.seat))[0]
    assert hand.lines and all(line in panel.text.replace("\\", "") for line in hand.lines)


async def test_one_person_in_two_games_presses_each_games_own_button(club):
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], computers=1, options="jedi=dealt")
    await club.start("clone-wars", [ana], computers=1, options="jedi=dealt")
    first, second = (next(dm for dm in reversed(ana.dms) if f"#{n}]" in dm.text and dm.picks) for n in (1, 2))
    before = len(club.moves(1)), len(club.moves(2))

    await ana.pick(first, next(iter(first.picks)))
    assert len(club.moves(1)) > before[0] and len(club.moves(2)) == before[1]
    await ana.pick(second, next(iter(second.picks)))
    assert len(club.moves(2)) > before[1]

    which = await ana.slash("hand", "dm")
    assert "Which game" in which.text and len(which.buttons) == 2
    await ana.press(which, next(label for label in which.buttons if "#2" in label))
    assert "#2]" in which.text and which.pictures == ["hand.png"]
    assert "#1]" in (await ana.slash("status", "dm", game="1")).text
    assert "not one of your games" in (await club.person("Zed").slash("status", "dm", game="1")).text


async def test_autocomplete_offers_only_what_is_legal_and_only_to_whoever_must_move(club, player):
    card, _ = quiet_move(club)
    game = club.game()
    legal = list(game.decision(player.seat).ids)
    game.apply(player.seat, card.id)

    assert list((await player.suggestions("play", "choice")).values()) == legal
    assert set((await player.suggestions("agent", "card")).values()) == {i for i in legal if "agent:" in i}
    spaces = await player.suggestions("agent", "space", card=card.label)
    assert list(spaces.values()) == list(game.decision(player.seat).ids)
    assert await player.suggestions("buy", "card") == {}
    assert await other_than(club, player).suggestions("play", "choice") == {}
    assert await club.person("Zed").suggestions("agent", "space", card=card.label) == {}


async def test_autocomplete_does_not_look_past_a_final_pick(club, player):
    card, space = agent_move(club, lambda space, after: space.final)
    assert await player.suggestions("agent", "troops", card=card.id, space=space.id) == {}


async def test_agent_takes_loose_names_and_deploys(club, player):
    card, space = agent_move(
        club, lambda space, after: not space.final and "deploy:1" in after.decisions()[0].ids
    )
    assert "1" in await player.suggestions("agent", "troops", card=card.id, space=space.id)

    await player.slash(
        "agent", card=card.label.upper().replace(",", ""), space=space.label[:-2].lower(), troops=1
    )
    await player.slash("pass")

    assert [move.option_id for move in club.moves()[-4:]] == [card.id, space.id, "deploy:1", "end"]


async def test_troops_that_cannot_go_are_dropped_with_a_word(club, player):
    card, space = quiet_move(club)
    answer = await player.slash("agent", card=card.id, space=space.id, troops=12)
    assert club.moves()[-1].option_id == space.id and "no troops are deployed" in answer.text


async def test_agent_plays_neither_card_nor_space_if_the_space_is_refused(club, player):
    card, _ = agent_move(club, lambda space, after: space.id == "space:arrakeen")
    before = club.game().dump()

    answer = await player.slash("agent", card=card.label, space="sietch tabr")

    assert answer.private and "2 Fremen influence" in answer.text
    assert club.game().dump() == before


async def test_typed_nonsense_and_moves_out_of_turn_are_refused_with_the_reason(club, player):
    before = club.game().dump()

    assert "not one of your choices" in (await player.slash("play", choice="@everyone **{p9}**")).text
    assert "not your move" in (await other_than(club, player).slash("reveal")).text
    assert "Reveal" in (await player.slash("buy", card="Arrakis Liaison")).text
    assert club.game().dump() == before


async def test_reveal_buy_and_pass(club, player):
    await player.slash("reveal")
    assert "buy:arrakis-liaison" in (await player.suggestions("buy", "card", "liais")).values()
    await player.slash("buy", card="arrakis lia")
    await player.slash("pass")

    assert [move.option_id for move in club.moves()[-3:]] == ["reveal", "buy:arrakis-liaison", "end"]
    assert "Arrakis Liaison" in club.posts[-1].text


async def test_a_run_of_computer_turns_is_one_post(club):
    ana = club.person("Ana")
    await club.start("imperium", [ana], computers=3)
    await club.play_until_offered("agent:")
    posts = len(club.posts)

    await club.play_turn()

    (post,) = club.posts[posts:]
    assert all(f"Computer {letter}" in post.text for letter in "ABC")
    assert "Since your last move" in ana.dms[-1].text and "Computer C" in ana.dms[-1].text
    assert not ana.dms[-2].buttons


async def test_help_lists_every_command(club):
    ana = club.person("Ana")
    listing = await ana.press(await ana.slash("help"), "Every command")
    assert all(f"`/{name}`" in listing.text for name in ana.member.available_commands(club.channel))
    for_players, _, for_organisers = listing.text.partition("For organisers")
    assert "`/event join`" in for_players and "`/event cancel`" in for_organisers


async def test_every_command_is_in_a_guide(club):
    docs = Path(__file__).parents[2] / "docs"
    guide = "".join(
        (docs / f"{name}.md").read_text(encoding="utf-8") for name in ("players", "formats", "organisers")
    )
    commands = club.person("Ana").member.available_commands(club.channel)
    assert [name for name in commands if not re.search(rf"`/{name}[ `]", guide)] == []


async def test_undo_takes_back_a_whole_command(club, player):
    card, space = agent_move(
        club, lambda space, after: not space.final and "deploy:1" in after.decisions()[0].ids
    )
    before = club.game().dump()
    await player.slash("agent", card=card.label, space=space.label, troops=1)
    assert club.moves()[-1].option_id == "deploy:1"

    await player.slash("undo")

    assert club.game().dump() == before
    await player.slash("agent", card=card.label, space=space.label)
    assert club.moves()[-1].option_id == space.id


async def test_agent_carries_on_from_a_card_that_is_already_chosen(club, player):
    card, space = quiet_move(club)
    label, other = card.label, next(id_ for id_ in club.choices() if id_ != card.id)
    await player.make(card.id)
    chosen = club.game().dump()
    assert list((await player.suggestions("agent", "card")).values()) == [card.id]
    assert space.id in (await player.suggestions("agent", "space", card=label)).values()

    refusal = await player.slash("agent", card=other, space=space.label)
    assert f"already chosen {label}" in refusal.text and club.game().dump() == chosen
    await player.slash("agent", card=label, space=space.label)

    assert [move.option_id for move in club.moves()[-2:]] == [card.id, space.id]
    await player.slash("undo")
    assert club.game().dump() == chosen
