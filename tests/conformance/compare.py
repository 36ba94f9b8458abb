"""Comparing positions, and saying where they part."""

import json

from rules.core import presses


def same(left, right, claim):
    if left != right:
        raise AssertionError(f"{claim}: {difference(left, right)}")


def same_save(left, right, claim):
    if left != right:
        same(json.loads(left), json.loads(right), claim)


def same_view(left, right, claim):
    if left != right:
        same(left.model_dump(), right.model_dump(), claim)
        raise AssertionError(f"{claim}: the values agree, but their types do not")


def difference(left, right, path="") -> str:
    if isinstance(left, dict) and isinstance(right, dict) and left.keys() == right.keys():
        key = next(key for key in left if left[key] != right[key])
        return difference(left[key], right[key], f"{path}.{key}")
    if isinstance(left, list | tuple) and type(left) is type(right) and len(left) == len(right):
        index = next(index for index in range(len(left)) if left[index] != right[index])
        return difference(left[index], right[index], f"{path}[{index}]")
    return f"at {path or 'the top'}, {left!r:.300} against {right!r:.300}"


def outline(decision):
    """A decision without its wording, which is slow to build."""
    return decision and (
        decision.seat,
        decision.kind,
        decision.prompt,
        tuple(decision.ids),
        decision.blocking,
    )


def in_full(decision):
    return decision and (
        *outline(decision),
        decision.picture,
        [option.wording for option in decision.options],
    )


def as_pressed(game, seat, option_id):
    """The seat's question as a panel asks it, and what this option's button would ask."""
    offer, pressed = presses.offer(game, game.decision(seat)), (game, seat, option_id)
    return [offer.prompt, offer.layout, presses.needs_confirming(*pressed), presses.forecast(*pressed)]
