"""Putting a blend's parts together as a format."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from rules.core.errors import FormatError, SetupError
from rules.core.formats import LEADER, Format
from rules.core.packs import Packs
from rules.formats.blend import prose
from rules.formats.blend.boards import CHOAM, GAME_OF_BOX, Boards, read_boards
from rules.formats.blend.entries import Entry, read_entry
from rules.formats.blend.lists import ListReader
from rules.formats.blend.outline import BANNED, HOUSE_RULES, LEADER_SELECTION, Outline, read_outline
from rules.formats.describing import KIND_TITLES, usual_setup
from rules.formats.limits import MAX_HOUSE_RULES
from rules.formats.report import Report
from rules.imperium.lists import collection as boxes
from rules.imperium.lists import needs
from rules.imperium.lists.fitting import needs_in
from rules.registry import engine

_ATOMICS = "Family Atomics, which Turnpost plays only as part of Immortality."


def read_blend(text: str, packs: Packs, report: Report) -> Format:
    # It looks ahead, before the game is known. Its findings are not reported.
    trial = ListReader("uprising", packs, boxes.UPRISING, Report())
    outline = read_outline(text, lambda line: trial.knows(read_entry(line)), report)
    boards = read_boards(outline.board, report)
    entries = {kind: [read_entry(line) for line in lines] for kind, lines in outline.lists.items()}
    bans = entries.pop(BANNED, [])
    if not (outline.board or bans or any(entries.values())):
        report.problem('The file has no "## Board" section, and no list such as "## Imperium Cards".')
    main_box = boards.main_box or _likely_box(entries, trial, packs, report)
    game = report.game = GAME_OF_BOX[main_box]
    reader = ListReader(game, packs, main_box, report)
    components = {kind: reader.read(kind, lines) for kind, lines in entries.items() if lines}
    banned = tuple(reader.read(LEADER, bans))
    report.raise_problems()
    _note_gaps(outline, entries, report)
    options = dict.fromkeys(boards.switches - {CHOAM}, "on")
    format = Format(name=outline.title, game=game, options=options, banned=banned, components=components)
    if CHOAM in boards.switches:
        format = _with_choam_board(format, packs, report)
    return _with_written_rules(format, outline, boards, packs, report)


def _likely_box(
    entries: Mapping[str, Sequence[Entry]], trial: ListReader, packs: Packs, report: Report
) -> str:
    """The one whose board the components need, or else the one that their lines name."""
    named = {entry.box for lines in entries.values() for entry in lines}
    box = boxes.ORIGINAL if boxes.ORIGINAL in named and boxes.UPRISING not in named else boxes.UPRISING
    with suppress(FormatError):
        one_each = {kind: dict.fromkeys(trial.read(kind, lines), 1) for kind, lines in entries.items()}
        needed = needs_in(Format(name="", game="uprising", components=one_each), packs)
        if needs.UPRISING_BOARD in needed or needs.CHOAM in needed:
            box = boxes.UPRISING
        elif needs.ORIGINAL_BOARD in needed:
            box = boxes.ORIGINAL
    report.note(f"The file names no main board. Took that of {box} as a guess.")
    return box


def _note_gaps(outline: Outline, entries: Mapping[str, Sequence[Entry]], report: Report) -> None:
    for kind, lines in entries.items():
        if not lines:
            report.note(f"The list of {KIND_TITLES[kind]} is empty, so the box's own are used.")
    found = sum(entry.copies for lines in entries.values() for entry in lines)
    found += sum(read_entry(line).copies for line in outline.fixed)
    if outline.total not in (None, found):
        report.note(f"The file says that it has {outline.total} items, but its lists have {found}.")


def _all_options(format: Format, packs: Packs) -> dict[str, str]:
    return {**format.options, **engine(format.game).fit(format, packs).options}


def _with_choam_board(format: Format, packs: Packs, report: Report) -> Format:
    """In the editor it is Rise of Ix's overlay. Where nothing ships, Uprising's module is the likelier."""
    if format.game == "uprising" and _all_options(format, packs).get("ix") != "on":
        report.note('Took the board "choam" for the CHOAM module. Add "ix" for Rise of Ix\'s overlay.')
        return format.changed(options={**format.options, "choam": "on"})
    if "ix" not in format.options:
        report.note("Brought in the Ix board, which goes with Rise of Ix's CHOAM overlay.")
    return format.changed(options={**format.options, "ix": "on"})


def _with_written_rules(
    format: Format, outline: Outline, boards: Boards, packs: Packs, report: Report
) -> Format:
    selection = prose.paragraphs(outline.prose.get(LEADER_SELECTION, ()))
    others = prose.paragraphs(outline.prose.get(HOUSE_RULES, ()))
    options = _all_options(format, packs)
    if options.get("ix") == "on" and "tech" in boards.switches:
        report.note("The Tech tiles are sold on the Ix board, which replaces the Ixian Embassy.")
    if options.get("immortality") != "on":
        others += [_ATOMICS] if boards.atomics else []
    elif not boards.atomics:
        report.note("Each player has Family Atomics, as always with Immortality.")
    if dealt := prose.leaders_dealt_to_each(selection):
        draft = {"leaders": "choose", "leader_pool": dealt}
        try:
            usual_setup(format.changed(options=options | draft), packs)
        except SetupError as error:
            report.note(f"The Leader Selection is not enforced. {error}")
        else:
            report.note(f"Took the Leader Selection for leaders=choose and leader_pool={dealt}.")
            format, selection = format.changed(options={**format.options, **draft}), []
    rules = tuple(prose.house_rules(selection, others))
    if len(rules) > MAX_HOUSE_RULES:
        raise FormatError(
            f"The written rules are too long: a format has at most {MAX_HOUSE_RULES} paragraphs."
        )
    return format.changed(not_enforced=rules)
