"""Every kind of pending work. Importing the modules fills `STEPS`."""

from rules.clone_wars.steps import allies, blows, flight, harm, moves, powers, rolls, turn, villain
from rules.clone_wars.steps.base import STEPS

__all__ = ["STEPS", "allies", "blows", "flight", "harm", "moves", "powers", "rolls", "turn", "villain"]
