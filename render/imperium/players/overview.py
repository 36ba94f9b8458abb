"""The picture of everything public about each player: Leader, influence, forces, cards and tokens."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from render.imperium.board.layout import TEAMS
from render.imperium.cards.contents import ramp_of
from render.imperium.icons import emblems, immortality, ix, pieces
from render.imperium.players import mats
from render.imperium.scene import Scene
from render.kit import Box, Canvas, Icon, icons
from render.kit.palette import (
    CHANGED,
    DUNE,
    GREEN,
    MUTED,
    NIGHT,
    OLIVE,
    PAPER,
    PLUM,
    RUST,
    TEAL,
    VIOLET,
    Ramp,
)
from render.kit.text import BODY, measure, printable
from render.kit.widgets import caption
from rules.core.text import capitalised, counted, with_copies
from rules.imperium.base.influence import track_name
from rules.imperium.sets.immortality.tracks import MARKERS, genes
from rules.imperium.state import Player
from rules.imperium.text.status import tracks_of

_WIDTH = 1600
_GAP = 16
_MAT = (560, 240)
_LABEL_WIDTH = 260
_CHIP_HEIGHT = 46
_CHIP_SIZE = BODY + 2
_ICON_WIDTH = 40


class Chip(NamedTuple):
    text: str
    ramp: Ramp = NIGHT
    changed: bool = False
    icon: Icon | None = None


def _influence(scene: Scene, player: Player) -> Iterator[Chip]:
    was = scene.earlier_player(player)
    six_player_side = scene.catalog.teams and not player.commander
    for name in tracks_of(player):
        faction = (emblems.SIX_PLAYER_TRACKS if six_player_side else emblems.FACTIONS)[name]
        now, before = ((one.influence[name], name in one.alliances) for one in (player, was))
        level, allied = now
        text = f"{track_name(scene.game, player, name)} {level}" + (" (Alliance)" if allied else "")
        yield Chip(text, faction.ramp, now != before, faction.emblem)


def _forces(scene: Scene, player: Player, was: Player) -> Iterator[Chip]:
    if not player.commander:
        yield Chip(f"Garrison {player.garrison}", changed=player.garrison != was.garrison, icon=icons.troop)
    if count := player.sardaukar_garrison:
        text = f"{counted(count, 'Sardaukar Commander')} in garrison"
        yield Chip(text, changed=count != was.sardaukar_garrison, icon=pieces.sardaukar)
    if player.hooks:
        yield Chip("Maker Hooks", DUNE, not was.hooks, pieces.hooks)
    for count, before, place in (
        (player.dreadnought_garrison, was.dreadnought_garrison, "garrison"),
        (player.dreadnoughts, was.dreadnoughts, "the Conflict"),
    ):
        if count:
            yield Chip(f"{counted(count, 'dreadnought')} in {place}", NIGHT, count != before, ix.dreadnought)
    for key, occupier in scene.state.occupied.items():
        if occupier.seat == player.seat:
            text = f"Dreadnought on {scene.catalog.spaces[key].name}"
            yield Chip(text, NIGHT, occupier != scene.earlier.occupied.get(key), ix.dreadnought)
    if player.atomics:
        yield Chip("Family Atomics", icon=immortality.atomics)


def _on_ix(scene: Scene, player: Player, was: Player) -> Iterator[Chip]:
    if "ix" in scene.catalog.modules and not player.commander:
        yield Chip(f"Freighter on {player.freighter}", RUST, player.freighter != was.freighter, ix.freighter)
    if count := player.negotiators:
        yield Chip(counted(count, "Negotiator"), OLIVE, count != was.negotiators, ix.negotiator)
    for name in player.snoopers:
        yield Chip(f"Snooper on {track_name(scene.game, player, name)}", TEAL, icon=ix.snooper)


def _with_the_tleilaxu(scene: Scene, player: Player, was: Player) -> Iterator[Chip]:
    if "immortality" not in scene.catalog.modules:
        return
    if not player.commander and not player.automated:
        text = f"Research {player.research if player.research == 'start' else player.research.upper()}"
        yield Chip(text, VIOLET, player.research != was.research, immortality.research)
    if reached := genes(scene.game, player):
        yield Chip(capitalised(MARKERS[reached]), VIOLET, icon=immortality.GENETIC_MARKERS[reached])
    if not player.commander:
        text = f"Tleilaxu track {player.tleilaxu}"
        yield Chip(text, PLUM, player.tleilaxu != was.tleilaxu, immortality.tleilaxu)
    if count := player.specimens:
        yield Chip(counted(count, "specimen"), GREEN, count != was.specimens, immortality.specimen)


def holdings(scene: Scene, player: Player) -> Iterator[tuple[str, list[Chip]]]:
    was, catalog = scene.earlier_player(player), scene.catalog

    def chips(kind: str, keys: Sequence[str], earlier: Sequence[str]) -> list[Chip]:
        found = []
        for key, count in Counter(keys).items():
            full_id = f"{kind}.{key}" if kind else key
            text = with_copies(catalog.name(full_id), count)
            text += " (used)" if full_id in player.flipped else ""
            found.append(Chip(text, ramp_of(catalog, full_id), count > earlier.count(key)))
        return found

    in_play, was_in_play = player.played + player.revealed, was.played + was.revealed
    face_up = chips("intrigue", player.held("intrigue"), was.held("intrigue"))
    unplayed = scene.view.hand_and_deck(player.seat)
    was_unplayed = scene.before.hand_and_deck(player.seat) if was is not player else unplayed
    lists = {
        "Influence": list(_influence(scene, player)),
        "Forces": list(_forces(scene, player, was)),
        "Ix": list(_on_ix(scene, player, was)),
        "Bene Tleilax": list(_with_the_tleilaxu(scene, player, was)),
        "In play": chips("card", in_play, was_in_play) + face_up,
        # Cards that only left play for the discard pile are not highlighted.
        "Discards": chips("card", sorted(player.discard), was.discard + was_in_play),
        "Hand and deck": chips("card", unplayed, was_unplayed + was.discard + was_in_play),
        "Trashed": chips("card", player.trashed, was.trashed),
        "Contracts": chips("contract", player.contracts, was.contracts),
        "Tech": chips("tech", player.held("tech"), was.held("tech")),
        "Skills": chips("skill", player.held("skill"), was.held("skill")),
        "Battle icons": chips("", player.battle_cards, was.battle_cards),
        "Points": [
            Chip(f"{source} {points}", changed=points != was.points.get(source))
            for source, points in player.points.items()
            if points
        ],
        "Counts": [Chip(text) for text in _counts(player)],
    }
    return ((title, found) for title, found in lists.items() if found)


def _counts(player: Player) -> list[str]:
    counts = [] if player.automated else [f"Deck {len(player.deck)}", f"Hand {len(player.hand)}"]
    counts.append(f"Intrigue {len(player.intrigue)}")
    extras = {
        "Troops in supply": 0 if player.commander else player.supply,
        "Memories": player.memories,
        "Tactics": player.tactics,
        "Twisted deck": len(player.twisted),
        "Navigation": len(player.navigation),
    }
    counts += [f"{name} {count}" for name, count in extras.items() if count]
    counts += [f"Training: {player.training}"] if player.training != "start" else []
    counts += ["A card set aside"] if player.planned else []
    return counts + (["Secret project"] if player.project else [])


def _laid_out(chips: Sequence[Chip], room: Box) -> list[Box]:
    boxes, x, y = [], room.x, room.y
    for chip in chips:
        width = min(
            room.width, measure(printable(chip.text), _CHIP_SIZE) + 28 + (_ICON_WIDTH if chip.icon else 0)
        )
        if x + width > room.right:
            x, y = room.x, y + _CHIP_HEIGHT + 8
        boxes.append(Box(x, y, width, _CHIP_HEIGHT))
        x += width + 8
    return boxes


def draw_players(scene: Scene) -> Canvas:
    players = scene.state.players
    if scene.catalog.teams:
        players = [player for team in TEAMS for player in scene.team(team)]
    heads: list[tuple[Player, Box]] = []
    lists: list[tuple[str, list[Chip], list[Box]]] = []
    y = _GAP
    for player in players:
        heads.append((player, Box(_GAP, y, _WIDTH - 2 * _GAP, _MAT[1])))
        y += _MAT[1] + 10
        for title, chips in holdings(scene, player):
            boxes = _laid_out(chips, Box(_GAP + _LABEL_WIDTH, y, _WIDTH - 2 * _GAP - _LABEL_WIDTH, 0))
            lists.append((title, chips, boxes))
            y = boxes[-1].bottom + 8
        y += 2 * _GAP

    canvas = Canvas.large(_WIDTH, y - _GAP)
    canvas.shows("card-colour")
    for player, head in heads:
        mat, leader = head.split_left(_MAT[0], 10)
        mats.draw_mat(canvas, scene, player, mat)
        mats.draw_leader(canvas, scene, player, leader)
    for title, chips, boxes in lists:
        caption(canvas, title, (_GAP + _LABEL_WIDTH - 16, boxes[0].centre[1]), MUTED, "right")
        for chip, box in zip(chips, boxes, strict=True):
            canvas.box(
                box, chip.ramp[3], 10, CHANGED if chip.changed else chip.ramp[6], 5 if chip.changed else 2
            )
            badge, room = box.split_left(_ICON_WIDTH if chip.icon else 0)
            if chip.icon:
                canvas.icon(chip.icon, badge.moved(8, 0).centre, 32)
            canvas.text(chip.text, room.centre, _CHIP_SIZE, PAPER, align="centre", width=room.width - 20)
    return canvas
