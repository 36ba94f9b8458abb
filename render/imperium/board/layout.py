"""Where things are on the board: the fixed frame, and each edition's `layout.toml`."""

from functools import lru_cache
from typing import Annotated

from pydantic import Field

from render.kit import Box
from rules.core.errors import PackError
from rules.core.packs import Entry, Packs
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import FACTIONS

WIDTH = 2000
MARGIN = 12
GAP = 8
SPACE_HEIGHT = 134
FOLDERS = ("six-player", "uprising", "imperium")
"""The first that is in play gives the layout."""

HEADER = Box(MARGIN, 8, WIDTH - 2 * MARGIN, 84)
FACTION_PANELS = {name: Box(MARGIN, 100 + 338 * row, 536, 330) for row, name in enumerate(FACTIONS)}
SCORE_TRACK = Box(1904, 438, 84, 1006)
PLANET = Box(556, 438, 1340, 1006)
CONFLICT_CARD = Box(604, 1058, 446, 376)
COMBAT_AREA = Box(1062, 1058, 824, 376)
BOARD_BOTTOM = 1452

TUEKS_SIETCH = "tueks-sietch"
TEAMS = ("fremen", "emperor")
_IX_SPACES = ("tech-negotiation", "dreadnought")
_IX_POST = "ix"
_IX_HEIGHT = 330
RESEARCH_COLUMNS, RESEARCH_ROWS = 9, 6
_BENE_TLEILAX_HEIGHT = 524
_ROW_HEIGHT = 202
_STRIP_HEIGHT = SPACE_HEIGHT + 16

X = Annotated[int, Field(ge=0, le=WIDTH)]
Y = Annotated[int, Field(ge=0, le=BOARD_BOTTOM)]
Length = Annotated[int, Field(ge=100, le=WIDTH)]
Area = tuple[X, Y, Length, Length]


class _Places(Entry):
    landsraad: Area
    choam: Area
    council_seats: Area
    spaces: dict[str, tuple[X, Y, Annotated[int, Field(ge=220, le=800)]]]
    posts: dict[str, tuple[X, Y]] = Field(default_factory=dict)


class LayoutFile(_Places):
    contracts: Area | None = None
    wall: tuple[tuple[X, Y], ...] = ()
    wall_token: tuple[X, Y] | None = None


class OverlayFile(_Places):
    shipping_track: Area

    def laid_on(self, board: LayoutFile) -> LayoutFile:
        areas = {"landsraad": self.landsraad, "choam": self.choam, "council_seats": self.council_seats}
        places = {"spaces": board.spaces | self.spaces, "posts": board.posts | self.posts}
        return board.model_copy(update={**areas, **places})


class ResearchFile(Entry):
    research: dict[
        str,
        tuple[
            Annotated[int, Field(ge=0, lt=RESEARCH_COLUMNS)], Annotated[int, Field(ge=0, lt=RESEARCH_ROWS)]
        ],
    ]


@lru_cache(maxsize=32)
def research_places(catalog: Catalog, packs: Packs) -> dict[str, tuple[int, int]]:
    """The column and row of each cell of the research track."""
    path = "immortality/layout.toml"
    places = packs.read(path, ResearchFile).research
    if unplaced := [key for key in catalog.rules["research-track"].steps if key not in places]:
        raise PackError(*[f"{path}: research.{key}: it has no place on the board" for key in unplaced])
    return places


class Layout:
    """Under the board come those in play of: the Ix board, the Row, the Tleilaxu Row with the Bene Tleilax
    board, a strip for Bloodlines, the Commanders' boards, and the players."""

    def __init__(self, catalog: Catalog, packs: Packs, with_tuek: bool) -> None:
        path = next(f"{folder}/layout.toml" for folder in FOLDERS if folder in catalog.modules)
        self.file = packs.read(path, LayoutFile)
        self.shipping_track: Box | None = None
        if "ix" in catalog.modules:
            overlay = packs.read("ix/layout.toml", OverlayFile)
            self.file, self.shipping_track = overlay.laid_on(self.file), Box(*overlay.shipping_track)
        self.spaces = {
            key: Box(*place, SPACE_HEIGHT) for key, place in self.file.spaces.items() if key in catalog.spaces
        }
        self.posts = {key: place for key, place in self.file.posts.items() if key in catalog.posts}
        rest = Box(MARGIN, BOARD_BOTTOM, WIDTH - 2 * MARGIN, 0)

        self.ix_board: Box | None = None
        if "ix" in catalog.modules:
            self.ix_board, rest = rest.split_top(_IX_HEIGHT, GAP)
            self._place_on_ix(catalog, self.ix_board)
        self.row, rest = rest.split_top(_ROW_HEIGHT, GAP)

        self.tleilaxu_row: Box | None = None
        self.bene_tleilax: Box | None = None
        self.research: dict[str, tuple[int, int]] = {}
        if "immortality" in catalog.modules:
            self.research = research_places(catalog, packs)
            strip, rest = rest.split_top(_BENE_TLEILAX_HEIGHT, GAP)
            self.tleilaxu_row, self.bene_tleilax = strip.split_left(536, GAP)

        self.bloodlines_strip: Box | None = None
        if "bloodlines" in catalog.modules:
            self.bloodlines_strip, rest = rest.split_top(_STRIP_HEIGHT, GAP)
            if with_tuek:
                sietch, self.bloodlines_strip = self.bloodlines_strip.split_left(380, GAP)
                self.spaces[TUEKS_SIETCH] = sietch.inset(0, GAP)
        elif with_tuek:
            # A format has mixed his Leader in without the rest of Bloodlines.
            strip, rest = rest.split_top(_STRIP_HEIGHT, GAP)
            self.spaces[TUEKS_SIETCH] = strip.split_left(380, GAP)[0].inset(0, GAP)

        self.personal_boards: dict[str, Box] = {}
        if catalog.teams:
            strip, rest = rest.split_top(_STRIP_HEIGHT, GAP)
            self.personal_boards = dict(zip(TEAMS, strip.columns(2, 2 * GAP), strict=True))
        for team, board in self.personal_boards.items():
            keys = [key for key, space in catalog.spaces.items() if space.commander == team]
            self.spaces.update(
                zip(keys, board.inset(GAP).split_left(350)[1].columns(len(keys), GAP), strict=True)
            )

        boxes = catalog.modules | catalog.lenders
        has_tokens = not boxes.isdisjoint({"uprising", "bloodlines", "ix", "immortality"})
        self.players = rest._replace(height=276 if catalog.teams else 240 if has_tokens else 194)
        self.height = self.players.bottom + MARGIN

        unplaced = [f"spaces.{key}" for key in catalog.spaces if key not in {*self.spaces, TUEKS_SIETCH}]
        unplaced += [f"posts.{key}" for key in catalog.posts if key not in self.posts]
        if unplaced:
            raise PackError(*[f"{path}: {entry}: it has no place on the board" for entry in unplaced])

    def _place_on_ix(self, catalog: Catalog, board: Box) -> None:
        column = Box(board.x + 10, board.y + 46, 380, 2 * SPACE_HEIGHT + GAP)
        for key, box in zip(_IX_SPACES, column.rows(2, GAP), strict=True):
            if key in catalog.spaces:
                self.spaces.setdefault(key, box)
        if _IX_POST in catalog.posts:
            self.posts.setdefault(_IX_POST, (column.right + 35, column.centre[1]))


@lru_cache(maxsize=32)
def layout_for(catalog: Catalog, packs: Packs, with_tuek: bool) -> Layout:
    return Layout(catalog, packs, with_tuek)
