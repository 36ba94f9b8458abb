"""Quick games between computers of unequal skill, on which the review is fitted and measured."""

from collections.abc import Callable, Iterator
from random import Random

import rules
from rules.computer.imperium import placing, policy
from rules.computer.imperium.hard import moves
from rules.computer.imperium.hard.lessons import lessons_for
from rules.computer.imperium.players import usual_prices
from rules.computer.review import Pick, Snapshot
from rules.core.decisions import Decision
from rules.imperium.play import Play

_BLOODLINES = {"bloodlines": "on", "tech": "on"}
_EXPANSIONS = {"ix": "on", "immortality": "on"}
TABLES: list[tuple[str, int, dict[str, str]]] = [
    ("uprising", 4, {}),
    ("imperium", 4, {}),
    ("uprising", 6, {}),
    ("imperium", 1, {}),
    ("uprising", 1, {}),
    ("uprising", 3, {"choam": "on"} | _BLOODLINES),
    ("imperium", 3, _EXPANSIONS),
    ("uprising", 2, {}),
    ("uprising", 6, _BLOODLINES),
    ("imperium", 1, _EXPANSIONS),
    ("uprising", 1, _BLOODLINES),
    ("imperium", 2, _BLOODLINES),
    ("uprising", 4, _EXPANSIONS | {"epic": "on"}),
    ("uprising", 2, {"rival": "random"}),
]
"""The game, players and options of each trial, in turn."""
_DIFFICULTIES = ("mercenary", "sardaukar", "mentat", "kwisatz-haderach")


class Trial:
    """Each seat plays either as `normal` or by `hard`'s prior values, which is much stronger."""

    def __init__(self, seed: str, number: int) -> None:
        game, players, options = TABLES[number % len(TABLES)]
        self.rng = Random(f"{seed}/{number}")
        if players == 1:
            difficulty = self.rng.choice(_DIFFICULTIES)
            options = options | {"difficulty": difficulty, "rival": "random", "second_rival": "random"}
        g = rules.new_game(game, players, f"review/{seed}/{number}", options)
        assert isinstance(g, Play)
        self.g = g
        self._stronger = {seat for seat in range(players) if self.rng.random() < 0.5}

    def usual_picks(self, g: Play, decision: Decision) -> tuple[str, ...]:
        """The seat's move. A card comes with its space, and perhaps with a partner that is not asked for."""
        if decision.seat in self._stronger:
            return moves.ranked(g, decision, usual_prices(g), lessons_for(g.setup))[0].picks
        return (policy.choose(g, decision, usual_prices(g)),)

    def move(self, g: Play, decision: Decision) -> None:
        if decision.seat in self._stronger:
            placing.play(g, decision.seat, self.usual_picks(g, decision))
        else:
            policy.move(g, decision, usual_prices(g))

    def turns(self) -> Iterator[Play]:
        """Plays the game, and stops wherever the bot would keep a snapshot, except at the end."""
        g, last = self.g, -1
        while decisions := g.decisions():
            if g.turn != last:
                last = g.turn
                yield g
            self.move(g, decisions[0])

    def history(self, picks_for: Callable[[Play, Decision], tuple[str, ...]] | None = None) -> list[Snapshot]:
        """Plays the game, and records it as the bot would."""
        g, found = self.g, []
        while g.decisions():
            save, turn, picks = g.dump(), g.turn, []
            while g.turn == turn:
                decision = g.decisions()[0]
                for pick in (picks_for or self.usual_picks)(g, decision):
                    if not pick.startswith("partner:") or g.state.stack[-1].kind == "partner":
                        g.apply(decision.seat, pick)
                        picks.append(Pick(decision.seat, pick))
            found.append(Snapshot(save, tuple(picks)))
        return [*found, Snapshot(g.dump())]
