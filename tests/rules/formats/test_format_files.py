"""Our own format file, the built-in formats, and what a set-up says of its format."""

import pickle

import pytest

import rules
from rules import formats
from rules.formats import Format, FormatError, read_format, write_format
from tests.rules.formats.blends import own

WORKSHOP = own("workshop.toml")


def test_a_file_is_read_with_the_boards_that_it_needs():
    assert (WORKSHOP.name, WORKSHOP.game, WORKSHOP.players) == ("Workshop", "imperium", 3)
    assert WORKSHOP.banned == ("leader.paul-atreides", "leader.glossu-rabban")
    assert WORKSHOP.options == {"leaders": "hidden", "discards": "together", "bloodlines": "on", "tech": "on"}
    assert WORKSHOP.components["imperium"]["card.power-play"] == 3


@pytest.mark.parametrize(
    "format", [WORKSHOP, own("borrowed.md"), *formats.built_in_formats().values()], ids=lambda each: each.name
)
def test_a_written_format_reads_back_the_same(format):
    assert read_format(write_format(format).encode()).format == format
    assert {Format.model_validate_json(format.model_dump_json()), pickle.loads(pickle.dumps(format))} == {
        format
    }


@pytest.mark.parametrize("game", ["imperium", "uprising"])
def test_every_component_can_be_written_and_found_again(game):
    components = {}
    for item in rules.engine(game).listable(rules.Packs()).values():
        components.setdefault(item.kind, {})[item.id] = 1
    format, report = Format(name="All", game=game, components=components), formats.report.Report()

    assert formats.toml_file.read_toml(write_format(format), rules.Packs(), report) == format
    assert report.notes == []


@pytest.mark.parametrize("format", formats.built_in_formats().values(), ids=lambda each: each.name)
def test_a_built_in_format_suits_every_table(format):
    assert read_format(write_format(format).encode()).notes == ()


@pytest.mark.parametrize("game", rules.GAMES)
def test_any_games_lobby_can_be_saved_and_played_again(game):
    engine = rules.engine(game)
    option = engine.lobby_options(4)[0]
    other = next(value.value for value in option.values if value.value != option.default)
    setup = engine.settle(4, {option.name: other})

    format = read_format(write_format(formats.format_of(setup, "Ours")).encode()).format
    played = rules.load(rules.new_game(game, 4, "seed", format=format).dump())

    assert format.options == {option.name: other}
    assert (played.setup.options, played.view(None).setup.format) == (setup.options, format)
    assert len(formats.differences(played.setup)) == 1


def test_a_game_without_a_format_saves_no_trace_of_one():
    assert "format" not in rules.new_game("uprising", 4, "seed").setup.model_dump()


def test_the_lobbys_options_come_before_the_formats_and_those_of_other_tables_are_passed_over():
    options = rules.engine("imperium").settle(2, {"Leaders": "picked"}, format=WORKSHOP).options

    assert (options["leaders"], options["tech"], "discards" in options) == ("picked", "on", False)


def test_another_way_to_get_leaders_drops_the_formats_pool():
    options = rules.engine("uprising").settle(4, {"leaders": "dealt"}, format=own("borrowed.md")).options

    assert options["leader_pool"] == "auto"


def test_a_format_is_for_one_game():
    with pytest.raises(rules.SetupError, match="is for the game 'imperium'"):
        rules.new_game("uprising", 4, "seed", format=WORKSHOP)


def test_the_differences_from_the_box_are_short_lines():
    lines = formats.differences(formats.usual_setup(own("borrowed.md")))

    assert "Imperium cards: 14 (13 added; 64 left out)" in lines
    assert "Starting deck: 9 (Convincing Argument and Control the Spice added; 3 left out)" in lines
    assert formats.differences(formats.usual_setup(WORKSHOP))[-3].startswith(
        "Banned: Paul Atreides and Glossu"
    )


def test_a_file_copied_from_a_code_block_reads_the_same():
    assert read_format(f"```toml\n{write_format(WORKSHOP)}```\n".encode()).format == WORKSHOP


def test_switches_and_numbers_need_no_quotes():
    text = 'game = "Uprising"\n[options]\nchoam = true\nleaders = "Choose"\nleader_pool = 2'

    assert read_format(text.encode()).format.options == {
        "choam": "on",
        "leaders": "choose",
        "leader_pool": "2",
    }


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('game = "chess"', "there is no game 'chess'"),
        ('name = "No game"', "game: Field required"),
        ('game = "uprising', "not valid TOML"),
        ('game = "uprising"\nplayers = 5', "not 5"),
        ('game = "uprising"\n[cards.dagger]\nswords = 9', "cards: unknown key"),
        ('game = "uprising"\n[components.imperium.scout]\ncost = 0', "components.imperium.scout: .*integer"),
        ('game = "uprising"\n[components.imperium]\nScout = 21', "less than or equal to 20"),
        ('game = "uprising"\n[components.spaces]\nArrakeen = 1', "there is no such list"),
        ('game = "uprising"\n[components.imperium]\nScout = 1\nscout = 5', "listed twice"),
        ('game = "uprising"\n[components.conflict]\n"Siege of Arrakeen" = 1', r"Arrakeen \(Imperium\)"),
        ('game = "uprising"\n[options]\nchoom = "on"', "no such option"),
        ('game = "uprising"\n[options]\nchoam = "yes"', "off or on, not 'yes'"),
        ('game = "uprising"\n[options]\ntech = "on"', "part of Bloodlines"),
        ('game = "uprising"\nbanned = ["Napoleon"]', '"Napoleon" is unknown'),
        ('game = "conquest"\nbanned = ["Paul"]', "has only options"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(text, told):
    with pytest.raises(FormatError, match=told):
        read_format(text.encode())


def test_a_list_given_twice_in_two_letter_cases_is_refused():
    text = 'game = "uprising"\n[components.Imperium]\nJamis = 5\n[components.imperium]\nScout = 5'

    with pytest.raises(FormatError, match="imperium: it is given twice"):
        read_format(text.encode())
