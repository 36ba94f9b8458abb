"""A view shares nothing that can be changed: with its game, another view, or a game sampled from it."""

from dataclasses import fields, is_dataclass

from pydantic import BaseModel


def check_nothing_shared(view, other, claim):
    """By identity, so that an empty list or a record of plain numbers counts too."""
    theirs = _mutable_parts(other)
    shared = [path for identity, path in _mutable_parts(view).items() if identity in theirs]
    assert not shared, f"{claim}: {shared[0]}"


def _mutable_parts(root):
    """The path to each, by its id. A game is followed through its attributes, but for its catalog."""
    found, seen = {}, set()
    pending = [("view", root)]
    if not isinstance(root, BaseModel):
        pending = [(name, part) for name, part in vars(root).items() if name != "catalog"]
    while pending:
        path, value = pending.pop()
        if id(value) in seen:
            continue
        seen.add(id(value))
        parts, mutable = _parts(value)
        if mutable:
            found[id(value)] = path
        pending += [
            (f"{path}.{name}", part) for name, part in parts if not isinstance(part, str | int | None)
        ]
    return found


def _parts(value):
    """Its (name, part)s, and whether it can be changed."""
    if isinstance(value, BaseModel):
        return vars(value).items(), not value.model_config.get("frozen")
    if is_dataclass(value):
        parts = [(field.name, getattr(value, field.name)) for field in fields(value)]
        return parts, not value.__dataclass_params__.frozen
    if isinstance(value, dict):
        return value.items(), True
    if isinstance(value, list | set | bytearray | tuple | frozenset):
        return enumerate(value), not isinstance(value, tuple | frozenset)
    return (), False
