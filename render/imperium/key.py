"""`SAMPLES`: how each symbol of Dune: Imperium and Uprising is recognised, and drawn for a key."""

from render.imperium.board import bene_tleilax, combat_area, imperium_row, ix_boards, spaces, tracks
from render.imperium.cards import card_image, sheets
from render.imperium.icons import emblems, immortality, ix, pieces
from render.imperium.players import mats
from render.imperium.questions import conflict, leaders
from render.imperium.questions import spaces as space_tiles
from render.kit import PLAYERS, Box, Canvas, Icon, icons
from render.kit.flow import Symbol
from render.kit.palette import BLUE, GOLD, NIGHT, PAPER, RED, SLATE
from render.kit.samples import Sample, of_icons, with_number
from render.kit.symbols import Tinted
from render.kit.widgets import RADIUS
from rules.imperium.state import Player

_RED, _BLUE = PLAYERS[:2]


def _changed(canvas: Canvas, box: Box) -> None:
    canvas.box(box.inset(26, 22), NIGHT[4], RADIUS)
    canvas.highlight(box.inset(26, 22))


def _bonus_spice(canvas: Canvas, box: Box) -> None:
    empty, filled = box.columns(2)
    canvas.icon(pieces.bonus_spice_slot, empty.centre, 56, rim=False)
    spaces.draw_bonus_spice(canvas, 2, filled.centre, 62)


def _placed_spy(canvas: Canvas, box: Box) -> None:
    on_post, beside_name = box.columns(2)
    spaces.draw_spy(canvas, 0, on_post.centre, 30)
    canvas.icon(_BLUE.spy, beside_name.centre, 58)


def _influence_track(canvas: Canvas, box: Box) -> None:
    for level, cell in zip((2, 1), box.inset(2, 6).rows(2, 2), strict=True):
        tracks.paint_level(canvas, cell, level, ())
    tracks.draw_marker(canvas, 0, (34, 72), 31, False)


def _score_track(canvas: Canvas, box: Box) -> None:
    for score, cell in zip((10, 9), box.inset(30, 2).rows(2, 2), strict=True):
        tracks.paint_score(canvas, cell, score, 10)


def _garrison(canvas: Canvas, box: Box) -> None:
    player = Player(1, "", 1, garrison=3)
    combat_area.draw_garrison(canvas, player, player, box.centre)


def _combat_track(canvas: Canvas, box: Box) -> None:
    cells = [cell for row in box.inset(2, 8).rows(2, 2) for cell in row.columns(2, 2)]
    for number, cell in zip((1, 2, 11, 12), cells, strict=True):
        combat_area.paint_track_cell(canvas, number, cell)


def _research_cell(canvas: Canvas, box: Box) -> None:
    bene_tleilax.paint_cell(canvas, "2b", SLATE, [(Symbol(immortality.specimen),)], box.inset(12, 0))


def _control_tab(canvas: Canvas, box: Box) -> None:
    flag = Box.around(box.centre, 112, 56).moved(0, 2)
    spaces.paint_control_tab(canvas, BLUE, [(Symbol(icons.solari, "1"),)], flag)
    spaces.draw_controller(canvas, 0, flag, False, False)


def _commander_track(canvas: Canvas, box: Box) -> None:
    for level, cell in enumerate(box.inset(0, 10).columns(3, 2), 2):
        tracks.paint_personal_level(canvas, cell, level, ())
    tracks.draw_marker(canvas, 0, (70, 71), 31, False)


def _row_card(canvas: Canvas, box: Box) -> None:
    ramp = emblems.FACTIONS["guild"].ramp
    imperium_row.paint_tile(canvas, "Name", ramp, Symbol(icons.persuasion, "3"), [emblems.city])


def _card_colours(canvas: Canvas, box: Box) -> None:
    cells = [cell for row in box.inset(4).rows(2, 4) for cell in row.columns(2, 4)]
    for faction, cell in zip(emblems.FACTIONS.values(), cells, strict=True):
        canvas.box(cell, faction.ramp[3], 10, faction.ramp[6])
    canvas.shows("card-colour")


def _shipping_track(canvas: Canvas, box: Box) -> None:
    ix_boards.paint_shipping_space(canvas, 1, Box(4, 4, 132, 78))
    tracks.draw_marker(canvas, 0, (36, 56), 32, False)


def _tleilaxu_track(canvas: Canvas, box: Box) -> None:
    bene_tleilax.paint_tleilaxu_space(canvas, 1, False, Box(2, 12, 122, 76))
    tracks.draw_marker(canvas, 0, (90, 50), 44, False)


def _card_box(style: str, icon: Icon) -> Sample:
    return Sample(
        lambda canvas, box: card_image.paint_band(canvas, style, box.inset(4, 8), 2), [Tinted(icon)]
    )


SAMPLES = {
    "seat": of_icons(*(player.token for player in PLAYERS), also=[_RED.stamp]),
    "changed": Sample(_changed),
    "agent-on-space": Sample(
        lambda canvas, box: spaces.draw_agents(canvas, Box.around(box.centre, 88), [0]), [Tinted(_RED.pawn)]
    ),
    "agent": of_icons(_RED.agent, _BLUE.agent),
    "first-player": of_icons(pieces.first_player),
    "score": Sample(lambda canvas, box: mats.draw_score(canvas, Box.around(box.centre, 87, 70), 4, False)),
    "team-score": Sample(lambda canvas, box: tracks.draw_team_score(canvas, 12, (106, box.centre[1]))),
    "commander-agent": of_icons(mats.commander_agent_icon(0, 1)),
    "revealed": of_icons(icons.tick),
    "solari": with_number(icons.solari, 2),
    "spice": with_number(icons.spice, 2),
    "water": with_number(icons.water, 1),
    "persuasion": with_number(icons.persuasion, 3),
    "victory-point": of_icons(icons.victory_point, also=[icons.victory]),
    "card": of_icons(icons.draw_card, also=[icons.card]),
    "intrigue": of_icons(pieces.intrigue, also=[Tinted(icons.card, GOLD)]),
    "troop": of_icons(icons.troop),
    "cost": Sample(lambda canvas, box: spaces.draw_price(canvas, [("water", 1)], box.inset(34, 4))),
    "requirement": Sample(
        lambda canvas, box: spaces.draw_requirement(canvas, emblems.fremen, 2, (76, box.centre[1]), PAPER),
        size=(80, 56),
    ),
    "combat": of_icons(icons.swords),
    "bonus-spice": Sample(_bonus_spice, [Tinted(pieces.bonus_spice_slot)]),
    "control": of_icons(icons.flag, _BLUE.flag),
    "control-tab": Sample(_control_tab, size=(120, 62)),
    "closed": of_icons(icons.lock),
    "council": of_icons(pieces.council),
    "swordmaster": of_icons(pieces.swordmaster),
    "mentat": of_icons(pieces.mentat),
    "foldspace": of_icons(pieces.foldspace),
    "landsraad": of_icons(emblems.landsraad),
    "city": of_icons(emblems.city),
    "spice-trade": of_icons(emblems.spice_trade),
    "emperor": of_icons(emblems.emperor),
    "guild": of_icons(emblems.guild),
    "bene-gesserit": of_icons(emblems.bene_gesserit),
    "fremen": of_icons(emblems.fremen),
    "great-houses": of_icons(emblems.great_houses),
    "fringe-worlds": of_icons(emblems.fringe_worlds),
    "any-faction": of_icons(emblems.any_faction),
    "gain-influence": of_icons(emblems.influence(emblems.guild)),
    "lose-influence": of_icons(emblems.influence(emblems.fremen, gained=False)),
    "alliance": of_icons(emblems.alliance(emblems.guild)),
    "influence-track": Sample(_influence_track),
    "influence-step": Sample(
        lambda canvas, box: space_tiles.draw_influence_step(canvas, emblems.guild, RED, (1, 2), box),
        size=(112, 70),
    ),
    "commander-track": Sample(_commander_track),
    "score-track": Sample(_score_track),
    "sword": of_icons(icons.sword),
    "garrison": Sample(_garrison, size=(130, 130)),
    "strength": Sample(
        lambda canvas, box: combat_area.draw_strength(canvas, Player(1, "", 1, troops=2), 5, box),
        size=(210, 134),
    ),
    "combat-track": Sample(_combat_track),
    "reward-place": Sample(lambda canvas, box: combat_area.draw_place(canvas, 0, box.centre, 56)),
    "deploy": of_icons(pieces.deploy),
    "retreat": of_icons(pieces.retreat),
    "lose-troop": of_icons(pieces.lose_troop),
    "sandworm": of_icons(pieces.worm),
    "hooks": of_icons(pieces.hooks),
    "shield-wall": of_icons(pieces.shield_wall),
    "break-wall": of_icons(pieces.break_wall),
    **{name.replace("_", "-"): of_icons(icon) for name, icon in pieces.BATTLE_ICONS.items()},
    "row-card": Sample(_row_card, size=(210, 150)),
    "card-colour": Sample(_card_colours),
    "agent-box": _card_box("agent", pieces.agent),
    "reveal-box": _card_box("reveal", icons.deck),
    "arrow": of_icons(icons.arrow),
    "tag": Sample(lambda canvas, box: sheets.draw_tag(canvas, "×2", (68, box.centre[1])), size=(80, 56)),
    "trash": of_icons(pieces.trash),
    "discard": of_icons(pieces.discard),
    "acquire": of_icons(pieces.acquire),
    "trash-intrigue": of_icons(pieces.trash_intrigue),
    "steal-intrigue": of_icons(pieces.steal_intrigue),
    "signet": of_icons(pieces.signet),
    "complexity": Sample(
        lambda canvas, box: leaders.draw_complexity(canvas, 2, box.centre, 48), size=(70, 50)
    ),
    "recall-agent": of_icons(pieces.recall_agent),
    "flip": of_icons(pieces.flip),
    "spy": of_icons(pieces.spy),
    "post": of_icons(emblems.spy_icon),
    "placed-spy": Sample(_placed_spy, [Tinted(_BLUE.spy)]),
    "recall-spy": of_icons(pieces.recall_spy),
    "deep-cover": of_icons(pieces.deep_cover),
    "contract": of_icons(pieces.contract),
    "completed-contract": of_icons(pieces.completed_contract),
    "sardaukar": of_icons(pieces.sardaukar),
    "skill": of_icons(pieces.skill),
    "tech": of_icons(pieces.tech),
    "reinforce": of_icons(pieces.reinforce),
    "trade": of_icons(pieces.trade),
    "dreadnought": of_icons(ix.dreadnought, ix.dreadnought_of(0)),
    "freighter": of_icons(ix.freighter),
    "shipping-track": Sample(_shipping_track),
    "dividends": of_icons(ix.others_paid),
    "negotiator": of_icons(ix.negotiator),
    "infiltration": of_icons(ix.infiltration(emblems.city)),
    "snooper": of_icons(ix.snooper),
    "card-aside": of_icons(ix.card_aside),
    "shared-count": Sample(lambda canvas, box: tracks.draw_count(canvas, 1, 2, 2, box.inset(4, 16))),
    "specimen": of_icons(immortality.specimen),
    "research": of_icons(immortality.research),
    "research-cell": Sample(_research_cell),
    "tleilaxu": of_icons(immortality.tleilaxu),
    "tleilaxu-track": Sample(_tleilaxu_track),
    "first-marker": of_icons(immortality.first_marker),
    "second-marker": of_icons(immortality.second_marker),
    "onto-deck": of_icons(immortality.onto_deck),
    "graft": of_icons(immortality.graft),
    "conditional-icon": of_icons(immortality.grey(emblems.city)),
    "atomics": of_icons(immortality.atomics),
}
DECORATION = (conflict.blank,)
