"""`/referee void`, and the referees' log."""

import json

import pytest

from bot.panels.kit.text import table_url
from tests.bot.after.endings import finish
from tests.bot.finding.scenes import members_only
from tests.bot.referee.refereeing import abandon, appoint, forget, verified, void
from tests.bot.server.organising import set_up

RATINGS = "SELECT user_id, mu, sigma, games FROM ratings ORDER BY user_id"


@pytest.mark.slow
async def test_a_void_game_counts_for_nothing_and_still_has_its_seal(club, tmp_path, capsys):
    (ref,) = await appoint(club, "Ref")
    feed = club.guild.create_text_channel("results")
    await set_up(club.mod, "Results channel", feed)
    ana, ben = club.crowd(2)
    await club.start("imperium", [ana, ben])
    await finish(club, best=ana)
    after_one = club.rows(RATINGS)
    await club.start("imperium", [ana, ben])
    await finish(club, best=ben)

    question = await ref.slash("referee void", reason="Collusion")
    assert club.rows(RATINGS) != after_one
    await ref.press(question, "Void the result")

    assert club.rows(RATINGS) == after_one
    assert "has voided the result of this game. Reason: Collusion" in club.posts[-1].text
    assert "has voided" in ben.dms[-1].text
    assert f"#2]({table_url(club.table())}) is void" in club.messages(feed)[-1].text
    assert "already void" in (await ref.slash("referee void", reason="Again")).text
    assert "This result is void" in await verified(club, ana, tmp_path)
    assert "a referee voided the result" in capsys.readouterr().out
    assert [one["kind"] for one in json.loads((tmp_path / "game.json").read_text())["rulings"]] == ["void"]


async def test_a_running_game_has_no_result_to_void_and_a_reason_is_needed(club):
    mod = club.moderator()
    await club.start("imperium", club.crowd(2))

    assert "/game abandon" in (await mod.slash("referee void", reason="Why not")).text
    assert "Give a reason" in (await mod.slash("referee rewind", reason="  ")).text
    assert "Fill in" in (await mod.slash("referee void", club.channel, reason="Which?")).text
    assert club.rows("SELECT * FROM ruling_drafts") == []


async def test_the_log_has_pages_is_for_referees_and_keeps_the_ruling_of_one_who_is_forgotten(club):
    (ref,) = await appoint(club, "Ref")
    ana, ben = club.crowd(2)
    for number in range(1, 7):
        await club.start("imperium", [ana, ben])
        await abandon(club.mod)
        await void(ref, f"Reason {number}")
    await forget(ref)

    log = await club.mod.slash("referee log")
    assert log.text.index("Reason 6") < log.text.index("Reason 2") and "Reason 1" not in log.text
    assert "**Ref**" not in log.text and str(ref.id) not in log.text
    assert "Reason 1" in (await club.mod.press(log, "Older")).text
    assert "needs Manage Server" in (await ana.slash("referee log")).text


async def test_being_forgotten_makes_nobody_the_referee_of_their_own_game(club):
    ref, other = await appoint(club, "Ref", "Other")
    ana, ben = club.crowd(2)
    await club.start("imperium", [ref, ana, ben])
    await forget(ref)

    assert "no seat" in (await ref.slash("game abandon")).text
    assert "Only a moderator" in (await ref.slash("game resign", player=ana.member)).text
    await abandon(other)
    for command in ("referee void", "referee rewind"):
        assert "another referee" in (await ref.slash(command, reason="I lost")).text

    await club.start("imperium", [ana, ben])
    await abandon(ref)
    await void(ref)
    assert "has voided" in club.posts[-1].text


async def test_the_results_channel_is_not_told_of_a_private_channels_game(club):
    await appoint(club)
    feed = club.guild.create_text_channel("results")
    await set_up(club.mod, "Results channel", feed)
    channel, role = members_only(club)
    both = club.person("Both", roles=[role, club.referee_role])
    await club.start("imperium", [club.person(name, roles=[role]) for name in ("Ana", "Ben")], where=channel)
    await abandon(both)

    await void(both)

    assert "has voided" in club.posts[-1].text and club.messages(feed) == []
