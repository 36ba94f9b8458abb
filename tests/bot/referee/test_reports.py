"""`/report`, `/referee reports` and `turnpost reports`."""

import json
import logging

import pytest

import rules
from bot.cli.main import main
from tests.bot.club import DAY, HOUR
from tests.bot.referee.refereeing import appoint, rewind, secrets_in


def owner_id(club):
    return club.env.backend.get_guild(club.guild.id).owner_id


async def test_referees_are_pinged_and_read_the_game_and_move_but_no_secret(club, caplog):
    (ref,) = await appoint(club, "Ref")
    await club.start("imperium", club.crowd(2))
    await club.play_turn()
    posted = club.table().posted_move
    await club.play(picks=1)
    player = club.on_turn()

    with caplog.at_level(logging.INFO):
        answer = await player.slash("report", problem="No **spice** for @everyone", secret="I hold Ambush")
    call = club.posts[-1]
    page = await ref.press(call, "Read the report")

    assert "report **1-1** to the referees" in answer.text and answer.private and page.private
    assert (
        call.lock_screen
        == f"A problem was reported in Imperium #1, at move {posted}. <@&{club.referee_role.id}>"
    )
    assert player.name not in call.text and "spice" not in call.text and not call.pinged
    assert "No \\*\\*spice\\*\\* for @\u200beveryone" in page.text and f"From {player.name}" in page.text
    assert f"move {posted}" in page.text and secrets_in(club, call, page) == []
    assert "turnpost reports 1-1" in caplog.text
    assert "Ambush" not in call.everything + page.everything + caplog.text and "spice" not in caplog.text
    assert "needs Manage Server" in (await player.press(call, "Read the report")).text

    assert "closed" in (await ref.press(page, "Close")).text
    assert "closed your report 1-1" in player.dms[-1].text


@pytest.mark.parametrize("has_role", [False, True])
async def test_the_owner_is_pinged_if_there_is_no_role_or_it_cannot_be_pinged(club, has_role, monkeypatch):
    if has_role:
        await appoint(club)
        monkeypatch.setattr("bot.delivery.server_access.can_ping", lambda *_: False)
    ana, ben = club.crowd(2)
    await club.start("imperium", [ana, ben])

    await ana.slash("report", "dm", problem="Stuck")

    assert club.posts[-1].pinged == [owner_id(club)]
    assert (
        "Stuck"
        in (await (club.mod if has_role else club.moderator()).press(club.posts[-1], "Read the report")).text
    )


async def test_a_referee_cannot_read_the_reports_of_their_own_game(club):
    playing, other = await appoint(club, "Ref", "Ump")
    ana = club.person("Ana")
    await club.start("imperium", [ana, playing])
    await ana.slash("report", problem="Ref is cheating")

    assert "another referee" in (await playing.press(club.posts[-1], "Read the report")).text
    assert "no reports" in (await playing.slash("referee reports")).text
    listed = await other.slash("referee reports", club.channel)
    assert "1 open report" in listed.text and "cheating" in (await other.choose(listed, "1-1")).text


async def test_reports_and_their_pings_are_limited(club):
    ana, ben, onlooker = club.crowd(3)
    await club.start("imperium", [ana, ben])

    for _ in range(3):
        await ana.slash("report", problem="Spam")
    assert [bool(post.pinged) for post in club.posts[-3:]] == [True, False, False]
    assert "3 reports in a day" in (await ana.slash("report", problem="Spam")).text
    assert "only its players" in (await onlooker.slash("report", problem="Spam")).text
    await club.wait(HOUR)
    assert "1-4" in (await ben.slash("report", problem="Real")).text and club.posts[-1].pinged
    await club.wait(DAY)
    assert "1-5" in (await ana.slash("report", problem="Again")).text


async def test_a_game_whose_position_is_damaged_can_be_reported(club):
    ana, ben = club.crowd(2)
    await club.start("imperium", [ana, ben])
    await club.change(lambda tx: tx.db.execute("UPDATE positions SET state = x'00'").rowcount)

    assert "1-1" in (await ana.slash("report", problem="Nothing works")).text


async def test_forgetting_erases_a_report(club):
    mod, (ana, ben, cy) = club.moderator(), club.crowd(3)
    await club.start("imperium", [ana, ben, cy])
    await ana.slash("report", problem="Mine")
    call = club.posts[-1]
    asked = await ana.slash("forget-me")
    await ana.press(asked, custom_id=next(id_ for id_ in asked.enabled if id_.endswith("yes")))
    await ben.slash("report", problem="Another")

    assert club.rows("SELECT number, problem FROM reports") == [(2, "Another")]
    assert "no longer stored" in (await mod.press(call, "Read the report")).text


async def test_the_host_reproduces_a_report_even_after_a_rewind(club, tmp_path, capsys):
    mod = club.moderator()
    await club.start("imperium", club.crowd(2))
    await club.play_turn()
    await club.play(picks=1)
    await club.on_turn().slash("undo")
    await club.play(picks=1)
    position = club.game().dump()
    await club.on_turn().slash("report", problem="Wrong \x1b[31mprice", secret="I hold Ambush")
    await rewind(mod, 1)
    await club.play_turn()
    command, out = ["reports", "--database", str(club.settings.database)], tmp_path / "out"

    assert main(command) == main([*command, "1-1"]) == main([*command, "1-1", "--out", str(out)]) == 0
    printed = capsys.readouterr().out
    assert (
        printed.count("Wrong [31mprice") == 3 and "Ambush" not in printed and club.table().seed not in printed
    )

    report = json.loads((out / "report.json").read_text())
    assert (out / "position.json").read_text() == position and report["secret"] == "I hold Ambush"
    begun = rules.new_game(report["game"], report["players"], report["seed"], report["options"])
    for game, after in (
        (begun, 0),
        (rules.load((out / "before.json").read_text()), report["before_is_after_move"]),
    ):
        for move in report["moves"]:
            if move["number"] > after:
                game.apply(move["seat"], move["option"])
        assert game.dump() == position
    assert main([*command, "9-9"]) == 1 and "no report '9-9'" in capsys.readouterr().err
