"""The two editions, as titles of the one engine."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rules.core.chance import Chance
from rules.core.engine import Engine
from rules.core.packs import Packs
from rules.core.setup import LobbyOption, Role, Setup
from rules.core.views import Component, Section, Standing
from rules.imperium import lobby, telling
from rules.imperium.base.setting_up import COMMANDERS, set_up
from rules.imperium.catalog import FOLDERS, catalog_for, modules_of
from rules.imperium.game import TABLE, ImperiumGame
from rules.imperium.play import Automa
from rules.imperium.sets import battle_icons, choam, original, sandworms, uprising  # noqa: F401
from rules.imperium.state import Table
from rules.imperium.view import ImperiumView, deal
from rules.imperium.wording import piece_text

_UNLISTED = ("rule", "track", "post")
_DEALS = 500


def _game(setup: Setup, chance: Chance, table: Table) -> ImperiumGame:
    return ImperiumGame(setup, chance, catalog_for(setup), table, Automa())


class _Edition(Engine[ImperiumView]):
    version = 1
    default_players = 4
    view_type = ImperiumView

    def check(self, setup: Setup) -> None:
        lobby.check(setup)

    def roles(self, setup: Setup) -> Sequence[Role]:
        if setup.players != 6:
            return ()
        names = {"fremen": "Muad'Dib", "emperor": "Shaddam"}
        teams = ["emperor" if seat % 2 else "fremen" for seat in range(6)]
        return [
            Role(
                f"{names[team]}, Commander"
                if seat in COMMANDERS
                else f"Ally of {names[team]}, seat {seat + 1}",
                telling.TEAM_NAMES[team],
            )
            for seat, team in enumerate(teams)
        ]

    def folders_in_play(self, setup: Setup) -> Sequence[str]:
        modules = modules_of(setup)
        return [folder for folder in reversed(FOLDERS) if folder in modules]

    def check_packs(self, packs: Packs) -> None:
        pass

    def components(self, setup: Setup) -> Sequence[Component]:
        catalog = catalog_for(setup)
        found = []
        for full_id, piece in catalog.pieces.items():
            kind = full_id.partition(".")[0]
            if kind in _UNLISTED:
                continue
            if kind == "card":
                pile = getattr(piece, "pile", "")
                kind = pile if pile in ("imperium", "reserve", "starter") else "commander"
            elif getattr(piece, "twisted", False):
                kind = "twisted"
            cost = getattr(piece, "cost", None)
            text = piece_text(catalog, full_id)
            found.append(
                Component(
                    full_id,
                    kind,
                    piece.name,
                    piece.copies,
                    cost if isinstance(cost, int) else None,
                    piece.mark,
                    text,
                    catalog.pack_of[full_id],
                )
            )
        return found

    def start(self, setup: Setup, chance: Chance) -> ImperiumGame:
        game = _game(setup, chance, Table([]))
        set_up(game)
        game.advance()
        return game

    def restore(self, setup: Setup, chance: Chance, state: Any) -> ImperiumGame:
        return _game(setup, chance, TABLE.validate_python(state))

    def sample(self, view: ImperiumView, rng: Random) -> ImperiumGame:
        catalog = catalog_for(view.setup)
        for _ in range(_DEALS):
            game = _game(view.setup, Chance(rng.randbytes(16)), deal(view, catalog, rng))
            # Somebody in the middle of paying with a hidden card must be dealt one.
            if all(decision.ids for decision in game.decisions()):
                break
        return game

    def _any_game(self, view: ImperiumView) -> ImperiumGame:
        return self.sample(view, Random(0))

    def headline(self, view: ImperiumView) -> str:
        return telling.headline(_game(view.setup, Chance(b""), view.table))

    def status(self, view: ImperiumView) -> Sequence[Section]:
        return telling.status(_game(view.setup, Chance(b""), view.table))

    def holdings(self, view: ImperiumView) -> Sequence[Section]:
        return telling.holdings(_game(view.setup, Chance(b""), view.table), view)

    def briefing(self, view: ImperiumView) -> Sequence[str]:
        return () if view.seat is None else telling.briefing(self._any_game(view), view.seat)

    def standings(self, view: ImperiumView) -> Sequence[Standing]:
        return telling.standings(_game(view.setup, Chance(b""), view.table))


class ImperiumEngine(_Edition):
    name = "imperium"
    title = "Dune: Imperium"
    player_counts = (3, 4)
    folders = ("imperium", "bloodlines", "tech", "hagal")

    def lobby_options(self, players: int) -> Sequence[LobbyOption]:
        return [lobby.LEADERS, lobby.DISCARDS]


class UprisingEngine(_Edition):
    name = "uprising"
    title = "Dune: Imperium – Uprising"
    player_counts = (3, 4)
    folders = ("uprising", "choam", "bloodlines", "tech", "six-player", "rivals", "imperium")

    def lobby_options(self, players: int) -> Sequence[LobbyOption]:
        return [lobby.CHOAM, lobby.LEADERS, *lobby.MIXING, lobby.DISCARDS]
