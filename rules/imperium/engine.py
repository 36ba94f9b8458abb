"""The `Engine` classes of the two editions, which share all but their lobby options and data folders."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from rules.core.chance import Chance
from rules.core.decisions import Decision
from rules.core.engine import Engine
from rules.core.formats import Fitting, Format, Listable
from rules.core.intents import NamedAction
from rules.core.orders import Cancel, Follow, Order, OrderMenu
from rules.core.packs import Packs, first_problems, refuse
from rules.core.setup import LobbyOption, Role, Setup
from rules.core.story import Part, Told
from rules.core.views import Component, Section, Standing, TurnOrder
from rules.imperium import factory, intents, lobby, orders
from rules.imperium.base.setup import set_up
from rules.imperium.game import ImperiumGame, load_state
from rules.imperium.lines import LINES
from rules.imperium.lists import fitting
from rules.imperium.migrations import MIGRATIONS
from rules.imperium.modules import FOLDERS, folders_of
from rules.imperium.pack import checks
from rules.imperium.pack.catalog import Catalog, catalog_for, collection_for, modules_of, pack_files
from rules.imperium.pack.flaws import flaws
from rules.imperium.pack.schema import COMMON_PILES, Card, Intrigue, Tile
from rules.imperium.sandbox import ImperiumSandbox
from rules.imperium.sets import teams
from rules.imperium.state import State
from rules.imperium.text import status, story
from rules.imperium.text.card_text import piece_text
from rules.imperium.text.lookup_text import lookup_text
from rules.imperium.view import ImperiumView

_NOT_COMPONENTS = ("rule.", "track.", "post.")


def _component(catalog: Catalog, full_id: str) -> Component:
    piece, kind = catalog.pieces[full_id], full_id.partition(".")[0]
    if isinstance(piece, Card):
        kind = piece.pile.partition("-")[0] if piece.pile in COMMON_PILES else "commander"
    elif isinstance(piece, Intrigue) and piece.twisted:
        kind = "twisted"
    cost = piece.cost if isinstance(piece, Card | Tile) else None
    text = piece_text(catalog, full_id)
    return Component(
        full_id,
        kind,
        piece.name,
        piece.copies,
        cost,
        piece.mark,
        text,
        catalog.pack_of[full_id],
        lookup_text(catalog, full_id),
    )


@lru_cache(maxsize=8)
def _components(catalog: Catalog) -> tuple[Component, ...]:
    return tuple(_component(catalog, key) for key in catalog.pieces if not key.startswith(_NOT_COMPONENTS))


class _Edition(Engine[ImperiumView]):
    version = 3
    default_players = 4
    command_options = lobby.COMMAND_OPTIONS
    list_folders = FOLDERS
    migrations = MIGRATIONS
    sandbox_rules = ImperiumSandbox()
    lines = LINES
    view_type = ImperiumView

    def check(self, setup: Setup) -> None:
        if setup.packs.owned:
            checks.check(setup.packs)
        if setup.format and (setup.format.components or setup.format.banned):
            fitting.check(setup, setup.format)
        lobby.check(setup)

    def listable(self, packs: Packs) -> Mapping[str, Listable]:
        return {key: item.listable for key, item in collection_for(self.name, packs).items()}

    def fit(self, format: Format, packs: Packs) -> Fitting:
        return fitting.fit(format, packs)

    def roles(self, setup: Setup) -> Sequence[Role]:
        return teams.roles(setup)

    def folders_in_play(self, setup: Setup) -> Sequence[str]:
        modules = modules_of(setup)
        return [folder for folder in reversed(FOLDERS) if folder in modules]

    def switched_on(self, setup: Setup) -> frozenset[str]:
        return modules_of(setup)

    def check_packs(self, packs: Packs) -> None:
        refuse(self.pack_flaws(packs))

    def pack_flaws(self, packs: Packs) -> Sequence[str]:
        packs = packs.only(self.folders)
        checks.check(packs)
        return first_problems(flaws(pack_files(packs)))

    def components(self, setup: Setup) -> Sequence[Component]:
        return list(_components(catalog_for(setup)))

    def named_actions(self, setup: Setup) -> Sequence[NamedAction]:
        return intents.named_actions(setup)

    def start(self, setup: Setup, chance: Chance) -> ImperiumGame:
        game = factory.build_game(setup, chance, State([]))
        set_up(game)
        game.advance()
        return game

    def restore(self, setup: Setup, chance: Chance, state: Any) -> ImperiumGame:
        return factory.build_game(setup, chance, load_state(state))

    def sample(self, view: ImperiumView, rng: Random) -> ImperiumGame:
        return factory.sample(view, rng)

    def headline(self, view: ImperiumView) -> str:
        return status.headline(factory.read_only_game(view))

    def task(self, view: ImperiumView, seat: int) -> str:
        return status.task(view.state, seat)

    def story_part(self, event: Told) -> Part:
        return story.part(event)

    def status(self, view: ImperiumView) -> Sequence[Section]:
        return status.status(factory.read_only_game(view), view)

    def holdings(self, view: ImperiumView) -> Sequence[Section]:
        return status.holdings(factory.read_only_game(view), view)

    def briefing(self, view: ImperiumView) -> Sequence[str]:
        return () if view.seat is None else status.briefing(factory.fixed_sample(view), view.seat)

    def standings(self, view: ImperiumView) -> Sequence[Standing]:
        return status.standings(factory.read_only_game(view))

    def turn_order(self, view: ImperiumView) -> TurnOrder:
        return status.turn_order(factory.read_only_game(view))

    def final_holdings(self, view: ImperiumView) -> str:
        return "" if view.seat is None else status.final_holdings(view, view.seat)

    def order_menus(self, view: ImperiumView) -> Sequence[OrderMenu]:
        return orders.menus(view)

    def follow(self, view: ImperiumView, decision: Decision, order: Order) -> Follow | Cancel | None:
        return orders.follow(view, decision, order)

    def expired(self, view: ImperiumView, order: Order) -> bool:
        return orders.expired(view, order)


class ImperiumEngine(_Edition):
    name = "imperium"
    title = "Dune: Imperium"
    player_counts = (1, 2, 3, 4)
    folders = folders_of(name)

    def lobby_options(self, players: int) -> Sequence[LobbyOption]:
        return lobby.original_options(players)


class UprisingEngine(_Edition):
    name = "uprising"
    title = "Dune: Imperium – Uprising"
    player_counts = (1, 2, 3, 4, 6)
    folders = folders_of(name)

    def lobby_options(self, players: int) -> Sequence[LobbyOption]:
        return lobby.uprising_options(players)
