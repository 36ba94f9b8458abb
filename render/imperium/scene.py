"""`Scene`: the view, the names and the earlier view from which one picture is drawn."""

from collections.abc import Sequence
from functools import cached_property

from render.kit import PLAYERS, name_of
from render.kit import Player as PlayerLook
from render.painter import Name
from rules.imperium.factory import read_only_game
from rules.imperium.state import Player
from rules.imperium.view import ImperiumView

_TEAM_NAMES = {"fremen": "Muad'Dib", "emperor": "Shaddam"}
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_STAGES = {
    "setup": "Set-up",
    "turns": "Player turns",
    "combat": "Combat",
    "rewards": "Rewards",
    "endgame": "Endgame",
    "over": "Game over",
}


def look(seat: int) -> PlayerLook:
    """A seat's colour and shapes."""
    return PLAYERS[seat]


class Scene:
    """`earlier` is the state to highlight changes from, or else this state, so that nothing differs."""

    def __init__(self, view: ImperiumView, names: Sequence[Name], before: ImperiumView | None) -> None:
        self.view = view
        self.before = before or view
        self.state = view.state
        self.earlier = self.before.state
        self.game = read_only_game(view)
        self.catalog = self.game.catalog
        self.names = [
            name_of(Name(player.name) if player.automated else names[player.seat], player.seat)
            for player in self.state.players
        ]
        self.sides = [player for player in self.state.players if not player.commander]

    def earlier_player(self, player: Player) -> Player:
        return self.earlier.players[player.seat] if player.seat < len(self.earlier.players) else player

    def role(self, player: Player) -> str:
        if player.automated:
            leader = self.catalog.leaders.get(player.leader)
            named = leader and leader.name != player.name
            return f"Rival: {leader.name}" if leader and named else "Automated Rival"
        if player.secret_leader:
            return "Leader picked"
        return self.catalog.leaders[player.leader].name if player.leader else "Choosing a Leader"

    def place_in_turn_order(self, player: Player) -> str:
        return _PLACES[[side.seat for side in self.game.turn_order()].index(player.seat)]

    def team(self, team: str) -> list[Player]:
        """The Commander first."""
        members = [player for player in self.state.players if player.team == team]
        return sorted(members, key=lambda player: not player.commander)

    def team_name(self, team: str) -> str:
        return _TEAM_NAMES[team]

    @property
    def stage(self) -> str:
        if self.state.phase == "turns" and self.state.turn.stage == "reveal":
            return "Reveal turn"
        return _STAGES[self.state.phase]

    @cached_property
    def featured_seats(self) -> tuple[int, ...]:
        """Who must decide, or who has won."""
        if self.state.phase != "over":
            return self.view.waiting
        # The tiebreakers are all public, so the view alone gives the result.
        result = self.game.result()
        return result.winners if result else ()

    @property
    def headline(self) -> str:
        seats = self.featured_seats
        named = (
            " and ".join(self.names[seat] for seat in seats) if len(seats) <= 2 else f"{len(seats)} players"
        )
        if self.state.phase != "over":
            return f"{named} to move" if seats else "Waiting"
        if not seats:
            return "The Rivals win"
        if self.catalog.teams:
            return f"Team {self.team_name(self.state.players[seats[0]].team)} wins"
        return f"{named} wins" if len(seats) == 1 else f"{named} share the win"
