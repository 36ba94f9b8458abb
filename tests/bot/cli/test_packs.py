"""An owner exports a pack, edits it on whatever computer they have, and checks it."""

import codecs
import dataclasses
import os
import re
import shutil

import pytest

import rules
from bot.cli import pack_trials
from bot.cli.errors import CommandError
from bot.owner_packs.folder import FILE_LIMIT, read_packs
from rules.core.packs import built_in_text
from rules.imperium.base.turns import TakeTurn
from rules.imperium.vocabulary import GAINS

PAUL = 'paul-atreides = { name = "Paul Atreides", faction = "atreides", strength = '


@pytest.fixture
def folder(turnpost, tmp_path):
    assert turnpost("pack export conquest", tmp_path / "my packs").code == 0
    return tmp_path / "my packs"


@pytest.fixture
def factions(folder):
    """The file in which Paul has been renamed, and given a strength of 9."""
    file = folder / "conquest/factions.toml"
    edit(file, re.escape(PAUL) + r"\d+", PAUL.replace("Paul Atreides", "Paul Muad’Dib") + "9")
    return file


def edit(file, pattern, replacement):
    text, count = re.subn(pattern, replacement, file.read_text(encoding="utf-8"), count=1)
    assert count == 1
    file.write_text(text, encoding="utf-8")


def paul_in(game):
    components = rules.engine("conquest").components(game.setup)
    return next((each.name, each.cost) for each in components if each.id == "paul-atreides")


def new_game(folder):
    return rules.new_game("conquest", 4, "seed", packs=read_packs(folder))


def faults(turnpost, folder):
    ran = turnpost("pack check", folder)
    assert ran.code == 1
    return ran.err


@pytest.mark.parametrize("game", rules.GAMES)
def test_an_untouched_export_is_sound_and_adds_nothing_to_a_save(turnpost, tmp_path, game):
    turnpost(f"pack export {game} packs")
    assert "say the same as the built-in ones" in turnpost("pack check packs").out
    assert read_packs(tmp_path / "packs") == rules.Packs()


def test_an_edit_reaches_the_game_and_outlives_the_folder(turnpost, folder, factions):
    assert turnpost("pack check", folder).out.startswith(
        "Changed: conquest/factions.toml\nThe packs are sound"
    )
    assert "Paul Muad’Dib" in turnpost("components conquest --packs", folder).out
    saved = new_game(folder).dump()
    shutil.rmtree(folder)
    assert paul_in(rules.load(saved)) == ("Paul Muad’Dib", 9)


def test_exporting_again_keeps_edits_unless_forced(turnpost, folder, factions):
    assert f"Kept your {factions}" in turnpost("pack export conquest", folder).out
    assert paul_in(new_game(folder))[1] == 9
    turnpost("pack export conquest --force", folder)
    assert paul_in(new_game(folder))[0] == "Paul Atreides"


SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 with CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "ANSI": lambda text: text.encode("cp1252"),
    "capital keys": lambda text: (
        text.replace("strength =", "Strength =").replace("[leaders]", "[LEADERS]").encode()
    ),
    "capital ids": lambda text: text.replace("paul-", "Paul-").replace('"atreides"', '"Atreides"').encode(),
    "capital marks": lambda text: text.replace('"stand-in"', '"Stand-In"').encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_loads_the_same_however_it_was_saved(folder, factions, way):
    plain = read_packs(folder)
    factions.write_bytes(SAVED_AS[way](factions.read_text(encoding="utf-8")))
    assert read_packs(folder) == plain
    assert paul_in(new_game(folder)) == ("Paul Muad’Dib", 9)


def test_names_of_files_and_folders_may_be_in_any_case(folder, factions):
    factions.rename(factions.with_name("Factions.TOML"))
    (folder / "conquest").rename(folder / "CONQUEST")
    assert paul_in(new_game(folder))[1] == 9


def test_notes_and_backups_are_named_and_ignored(turnpost, folder):
    for name in ("notes.txt", "conquest/map.toml.bak", "conquest/Thumbs.db", "conquest/._map.toml"):
        (folder / name).write_text("anything")
    ran = turnpost("pack check", folder)
    assert ran.code == 0
    assert re.findall(r"Ignored: (\S+)", ran.out) == ["conquest/map.toml.bak", "notes.txt"]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("conquest/map.toml.txt", "Did you mean conquest/map.toml?"),
        ("conquest/faction.toml", "Did you mean conquest/factions.toml?"),
        ("outlines.toml", "It belongs in a pack's own folder, as conquest/outlines.toml."),
    ],
)
def test_a_misnamed_file_is_an_error_since_its_edits_would_be_lost(turnpost, folder, name, advice):
    (folder / name).write_text("a = 1")
    assert f"{name}: no pack has such a file. {advice}" in faults(turnpost, folder)


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "words"),
    [
        ("cards", 'effect = "revive"', 'effect = "teleport"', ["cards.toml", "ghola", "effect"]),
        ("cards", r"(crysknife = .*?copies = )\d+", r"\g<1>1000000000", ["cards.toml", "battle"]),
        ("cards", r"(ghola = .*?)copies", r"\1copys", ["cards.toml", "ghola.copys: unknown key"]),
        (
            "map",
            r'(cells.9.touches = \[)"imperial-basin-9", ',
            r"\1",
            ["map.toml", "arrakeen-9", "imperial-basin"],
        ),
        ("factions", '"Stilgar"', "“Stilgar”", ["factions.toml", "at line", "curly quotes"]),
        ("cards", "= true", "= True", ["cards.toml", "at line", "lower case"]),
        ("factions", "forces =", "Spice = 1\nforces =", ["factions.atreides.spice: given twice"]),
    ],
)
def test_a_fault_is_named_by_file_entry_and_cause(turnpost, folder, name, pattern, replacement, words):
    edit(folder / f"conquest/{name}.toml", pattern, replacement)
    told = faults(turnpost, folder)
    assert [word for word in words if word not in told] == [], told


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "the file is empty", id="empty"),
        pytest.param(b"#" * (FILE_LIMIT + 1), "the file is over the limit of 256 KiB", id="huge"),
        pytest.param(b"\x89PNG\x81\x8d", "this is not text in a known encoding", id="binary"),
        pytest.param(b"a = " + b"[" * 5000, "not valid TOML", id="deep arrays"),
        pytest.param(b"a" + b".a" * 500 + b" = 1", "its tables are nested too deeply", id="deep tables"),
        pytest.param(b"a = " + b"9" * 5000, "not valid TOML", id="long number"),
        pytest.param(b"a = 0x" + b"f" * 5000, "a: this number is too large", id="long hexadecimal"),
        pytest.param(b"a" + b".a" * 30_000 + b" = 1", "its tables are nested too deeply", id="dotted key"),
        pytest.param(b"[" + b'"".' * 30_000 + b"a]", "its tables are nested too deeply", id="dotted header"),
        pytest.param(
            b"a = [" + b"{}," * 30_000 + b"]", "it has over 40,000 keys and values", id="many values"
        ),
        pytest.param(b"a" * 9000 + b" = 1", "a" * 60 + "...: this key is over 300", id="long key"),
    ],
)
def test_a_file_that_is_no_pack_is_refused(turnpost, folder, content, cause):
    (folder / "conquest/map.toml").write_bytes(content)
    assert f"conquest/map.toml: {cause}" in faults(turnpost, folder)


def test_only_the_first_fifty_faults_of_a_file_are_listed(turnpost, folder):
    (folder / "conquest/outlines.toml").write_text("wedges = [" + "1," * 5000 + "]")
    lines = faults(turnpost, folder).splitlines()
    assert (len(lines), lines[-1].strip()) == (52, "There are more. Mend these, and check again.")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_and_not_waited_on(turnpost, folder):
    (folder / "conquest/map.toml").unlink()
    os.mkfifo(folder / "conquest/map.toml")
    assert "not a plain file" in faults(turnpost, folder)


def test_a_missing_or_empty_folder_is_refused(turnpost, tmp_path):
    assert "there is no such folder" in faults(turnpost, tmp_path / "nowhere")
    assert "it holds no pack file" in faults(turnpost, tmp_path)


def test_a_valid_pack_that_breaks_a_trial_game_is_refused(turnpost, folder, factions, monkeypatch):
    monkeypatch.setattr(pack_trials, "PICK_LIMIT", 5)
    told = faults(turnpost, folder)
    assert "a trial game of conquest for 4 broke down (RuntimeError: the game did not end)" in told


@pytest.mark.parametrize(
    ("method", "fault", "told"),
    [
        ("options", lambda *_: ["reveal", "reveal"], "'reveal' is offered 2 times"),
        ("describe", lambda *_: (" ", ""), "is not 1 to 80 characters"),
        ("answer", lambda _, g, p, step, pick: overspend(g, p, step), r"the spice of seat \d is -1"),
        (
            "answer",
            lambda _, g, p, step, pick: g.state.stack.extend([step] * 2000),
            r"\(a move would never end, or sets off too many effects\)\. Undo",
        ),
    ],
    ids=["an id twice", "an empty label", "a negative amount", "an endless move"],
)
def test_the_trial_games_notice(monkeypatch, method, fault, told):
    monkeypatch.setattr(TakeTurn, method, fault)
    with pytest.raises(CommandError, match=told):
        pack_trials.try_out("imperium", rules.Packs())


def overspend(g, p, step):
    p.spice = -1
    g.state.stack.append(step)


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_trial_games_use_every_module_player_count_and_value_of_an_option(game):
    engine = rules.engine(game)
    setups = [setup for setup, _ in pack_trials.trial_setups(engine, rules.Packs())]
    offered = [option for players in engine.player_counts for option in engine.lobby_options(players)]
    offered = [option for option in offered if not option.refines]
    tried = {pair for setup in setups for pair in setup.options.items() if pair[0] != "leader_pool"}

    assert {setup.players for setup in setups} == set(engine.player_counts)
    # A Rival need not be tried in both seats.
    assert {(name.removeprefix("second_"), value) for name, value in tried} == {
        (option.name.removeprefix("second_"), value.value) for option in offered for value in option.values
    }


def test_the_trial_games_seat_an_edited_leader_of_a_module(monkeypatch):
    path = "bloodlines/leaders.toml"
    packs = rules.Packs(owned=((path, built_in_text(path).replace("trash_in_play = 1", "solari = 77")),))
    real = GAINS["solari"]

    def run(g, p, n, source):
        assert n != 77, source
        real.run(g, p, n, source)

    monkeypatch.setitem(GAINS, "solari", dataclasses.replace(real, run=run))
    with pytest.raises(CommandError, match=r"for 4 with .*bloodlines=on.*leader\.count-hasimir-fenring"):
        pack_trials.try_out("uprising", packs)


def test_a_flawed_pack_fails_the_check_but_a_host_who_uses_it_is_only_warned(
    turnpost, folder, monkeypatch, caplog
):
    edit(folder / "conquest/cards.toml", 'effect = "revive"', 'effect = "revive", otherwise = 2')
    flaw = "conquest/cards.toml: market.ghola.otherwise: only the effect 'counter' takes one"
    assert flaw in faults(turnpost, folder)

    assert new_game(folder).setup.packs.owned
    assert flaw in caplog.text
    monkeypatch.setenv("TURNPOST_PACKS", str(folder))
    assert f"This will not play as it reads: {flaw}" in turnpost("doctor").out


@pytest.mark.parametrize(
    ("pack", "pattern", "replacement", "cause"),
    [
        ("six-player", r"\[spaces\]", "[spaces]\nnowhere = 5", "six-player/layout.toml: spaces.nowhere"),
        ("uprising", r"\nsardaukar = .*", "", "uprising/layout.toml"),
    ],
)
def test_a_layout_that_cannot_be_drawn_is_refused(turnpost, tmp_path, pack, pattern, replacement, cause):
    turnpost("pack export uprising packs")
    edit(tmp_path / f"packs/{pack}/layout.toml", pattern, replacement)
    assert cause in faults(turnpost, tmp_path / "packs")
