"""Every kind of pending work. Importing the modules fills `STEPS`."""

from rules.clone_wars.steps import allies, flight, harm, powers, rolls, turn, villain
from rules.clone_wars.steps.base import STEPS

__all__ = ["STEPS", "allies", "flight", "harm", "powers", "rolls", "turn", "villain"]
