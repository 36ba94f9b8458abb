"""*Share this position* and *Play from here*."""

import json

import discord
import pytest

import rules
from bot.cli.main import main
from bot.store import history
from bot.tables import limits
from bot.tables.community import stats
from bot.tables.governance import pausing
from bot.tables.history import replays
from rules.core.redeal import redeal
from tests.bot.after.endings import finish
from tests.bot.finding.scenes import members_only, settings
from tests.bot.referee.refereeing import appoint, rewind, verified
from tests.bot.tournaments import events

UNRATED = ["Make it unrated"]


async def at_round(person, number, **options):
    return await person.slash("replay", round=number, **options)


async def start(person, page, *choices):
    offer = await person.press(page, "Play from here")
    for choice in choices:
        await person.choose(offer, choice)
    return await person.press(offer, "Start the game")


def first_position(club, game_id=None):
    return club.read(history.snapshot_game, club.read(history.snapshots, club.table(game_id).id)[0].id)


def copied(club):
    origin = club.table().origin
    return club.read(history.snapshot_game, club.read(history.snapshots, origin.game_id)[origin.step - 1].id)


@pytest.mark.parametrize(
    "game", [pytest.param(game, marks=[] if game == "conquest" else pytest.mark.slow) for game in rules.GAMES]
)
async def test_a_game_from_a_position_plays_to_its_end_and_counts_for_nothing(club, game, tmp_path, capsys):
    feed = club.guild.create_text_channel("results")
    await settings(club, results_channel=feed.id)
    ana, ben = people = club.crowd(2)
    await club.start(game, people)
    await finish(club)
    seat, word = ben.seat, rules.engine(game).round_name

    def figures():
        scopes = [(club.guild.id, None), (club.guild.id, ana.id), (None, ana.id)]
        return [club.read(stats.stats, *scope) for scope in scopes], club.rows("SELECT * FROM ratings")

    before = figures()
    answer = await start(ana, await at_round(ana, 3), str(seat), "Computers: random")
    table = club.table()
    assert "Go to the table" in answer.buttons and table.seed != club.table(1).seed
    assert (ana.seat, table.seats[1 - seat].computer) == (seat, "random")
    assert first_position(club).view(seat) == copied(club).view(seat)
    began = f"began at step {table.origin.step} of game #1"
    assert f"{began}, in {word.lower()} 3" in club.posts[0].text and not table.rated

    await club.play(picks=2)
    undo = await ana.slash("undo")
    if not club.rows("SELECT 1 FROM moves WHERE game_id = 2 AND undone"):
        await ana.press(undo, custom_id=undo.enabled[0])
    assert club.rows("SELECT 1 FROM moves WHERE game_id = 2 AND undone") and figures() == before
    recap = await finish(club)

    assert began in recap.text and figures() == before and len(club.messages(feed)) == 1
    replay = await at_round(ana, 3)
    assert "· 1 of" in replay.text and began in replay.text
    assert club.read(replays.recap, 2).rounds[0][0] == 2
    log = await verified(club, ana, tmp_path)
    assert began in log and f"== {word} 3 ==" in log and f"== {word} 1 ==" not in log
    assert f"It began at step {table.origin.step} of game 1" in capsys.readouterr().out

    record = json.loads((tmp_path / "game.json").read_text())
    dealt = next(draw for draw in record["draws"] if draw["move"] == 0 and len(set(draw["items"])) > 2)
    dealt["outcome"] = dealt["outcome"][1:] + dealt["outcome"][:1]
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert main(["verify", str(tmp_path / "game.json")]) == 1
    assert "is not what the seed gives" in capsys.readouterr().err


@pytest.mark.parametrize("game", rules.GAMES)
async def test_a_running_game_lends_only_its_public_view(club, game):
    ana, _ = people = club.crowd(2)
    await club.start(game, people, pace=[] if game == "clone-wars" else UNRATED)
    await club.hurry(until=lambda game: game.view(None).round == 2)
    real = club.game().dump()
    page = await ana.choose(await ana.slash("replay"), "The latest post")
    assert "dealt afresh, yours too" in (await ana.press(page, "Play from here")).text
    await ana.press(page, "Start the game")

    public = copied(club).view(None)
    assert first_position(club).dump() == redeal(rules.engine(game), public, club.table().seed).dump()
    assert club.table().origin.seat is None and club.game(1).dump() == real


async def test_a_rated_game_cannot_be_played_from_until_it_is_over(club):
    ana, _ = people = club.crowd(2)
    await club.start("conquest", people)
    page = await ana.slash("replay")
    await ana.press(page, "Share this position")

    for person, message in ((ana, page), (club.person("Cy"), club.posts[-1])):
        refused = await person.press(message, "Play from here")
        assert "is rated and is still being played" in refused.text and "/try" in refused.text
    await club.change(pausing.abandon)
    assert "Go to the table" in (await start(ana, await ana.slash("replay"))).buttons


async def test_an_events_game_cannot_be_played_from_though_a_rewind_has_made_it_unrated(club):
    (ref,) = await appoint(club, "Ref")
    event = await events.started(club, 2, players=2, rounds=1)
    person = event.people[0]
    await event.finish()
    offer = await person.press(await person.slash("replay"), "Play from here")
    await rewind(ref, 2)

    assert not club.table().rated
    assert "is part of an event" in (await person.press(offer, "Start the game")).text
    assert club.rows("SELECT id FROM games") == [(1,)]


async def test_the_usual_limits_and_server_rules_apply_and_a_doubled_press_makes_one_game(club, monkeypatch):
    ana, ben = people = club.crowd(2)
    await club.start("conquest", people, pace=UNRATED)
    club.game_id = 1
    offers = [await ana.press(await ana.slash("replay"), "Play from here") for _ in range(2)]
    for offer in offers:
        assert "Conquest and Diplomacy #2" in (await ana.press(offer, "Start the game")).text

    with monkeypatch.context() as patch:
        patch.setattr(limits, "GAMES_A_PERSON", 1)
        assert "already in 1 games" in (await start(ben, await ben.slash("replay"))).text
    assert "one of a server's text channels" in (await start(ben, await ben.slash("replay", "dm"))).text
    await settings(club, host_roles=[club.guild.create_role("Hosts").id])
    assert "can open a game" in (await start(ben, await ben.slash("replay"))).text
    assert club.rows("SELECT id FROM games") == [(1,), (2,)]


async def test_the_end_and_a_position_that_was_taken_back_cannot_be_played_from(club):
    (ref,) = await appoint(club, "Ref")
    ana, _ = people = club.crowd(2)
    await club.start("conquest", people)
    await finish(club)
    page = await ana.choose(await ana.slash("replay"), "The end")
    assert "Play from here" not in page.buttons and "Share this position" in page.buttons

    await ana.press(page, "Back")
    await rewind(ref, 4)
    await finish(club)
    for label in ("Play from here", "Share this position"):
        assert "taken back" in (await ana.press(page, label)).text


async def test_a_shared_position_is_public_and_leads_to_its_step(club):
    ana, ben = people = [club.person("Ana", nick="@everyone *A*"), club.person("Ben")]
    await club.start("imperium", people)
    await club.hurry(until=lambda game: game.view(None).round == 2)
    page = await at_round(ana, 2, where=club.channel)
    await ana.press(page, "Share this position")
    post, step = club.messages(club.channel)[-1], page.text.split(" · ")[1].split(" of")[0]

    assert f"@\u200beveryone \\*A\\* shared step {step} of" in post.text and not post.pinged
    assert "as seen by seat None" in post.everything and "🔒" not in post.text and "Next" in page.buttons
    assert (await club.person("Cy").press(post, "Replay")).text == page.text

    await finish(club)
    hand = await ana.choose(await at_round(ana, 2), "Ben's hand")
    await ana.press(hand, "Share this position")
    assert "with Ben's hand" in club.posts[-1].text and "🔒" not in club.posts[-1].text
    assert f"as seen by seat {ben.seat}" in club.posts[-1].everything
    await ana.press(hand, "Share this position")
    assert "3 positions a minute" in (await ana.press(hand, "Share this position")).text


async def test_a_private_channels_game_stays_among_its_readers(club):
    channel, role = members_only(club)
    ana = club.person("Ana", roles=[role])
    await club.start("clone-wars", [ana], where=channel)
    page = await ana.slash("replay", club.channel)

    assert "in a private channel" in (await ana.press(page, "Share this position")).text
    assert "in a private channel" in (await start(ana, page)).text
    assert club.messages(club.channel) == [] and club.table().id == 1
    await ana.press(await ana.slash("replay"), "Share this position")
    assert "Ana shared step 1" in club.posts[-1].text


@pytest.mark.parametrize("players", [1, 6])
async def test_a_solo_game_and_a_team_game_can_be_played_from(club, players):
    (ana,) = club.crowd(1)
    await club.start("uprising", [ana], computers=players - 1)
    await club.play(picks=12)
    page = await ana.choose(await ana.slash("replay"), "The latest post")
    offer = await ana.press(page, "Play from here")

    assert [len(menu["options"]) for menu in offer.menus][:1] == ([] if players == 1 else [6])
    await ana.press(offer, "Start the game")
    assert club.table().id == 2 and (await ana.press(offer, "Take my turn")).picks


async def test_sharing_needs_the_right_to_post_and_works_in_a_dm(club):
    (ana,) = club.crowd(1)
    await club.start("clone-wars", [ana])
    read_only = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channel = club.guild.create_text_channel("announcements", overwrites=read_only)

    refused = await ana.press(await ana.slash("replay", channel), "Share this position")
    assert "You cannot post here" in refused.text and club.messages(channel) == []
    await ana.press(await ana.slash("replay", "dm"), "Share this position")
    assert "shared step 1" in ana.dms[-1].text
