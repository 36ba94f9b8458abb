"""Dataclasses to rows and back. Lists and dictionaries are kept as JSON."""

import json
from dataclasses import fields
from functools import cache
from sqlite3 import Connection, Row
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Mapper(Generic[T]):
    """Names in its SQL come from the class, never from input."""

    def __init__(
        self, record: type[T], table: str, as_json: tuple[str, ...] = (), skip: tuple[str, ...] = ()
    ) -> None:
        self._record = record
        self._table = table
        self._as_json = as_json
        described = fields(record)  # type: ignore[arg-type]
        self._columns = [field.name for field in described if field.name not in skip]
        self._flags = [field.name for field in described if field.type is bool]

    def read(self, row: Row) -> T:
        # Faster than asking for each by name, which searches the row's columns every time.
        values = dict(zip(row.keys(), row, strict=True))
        for name in values.keys() - self._columns:
            del values[name]
        for name in self._as_json:
            values[name] = [] if values[name] == "[]" else values[name] and json.loads(values[name])
        for name in self._flags:
            values[name] = bool(values[name])
        return self._record(**values)

    def values(self, record: T) -> dict[str, Any]:
        values = {name: getattr(record, name) for name in self._columns}
        for name in self._as_json:
            value = values[name]
            values[name] = "[]" if value == [] else None if value is None else json.dumps(value)
        return values

    def insert(self, db: Connection, record: T, replace: bool = False, **override: Any) -> int:
        """Returns the new row's id. Pass `id=None` to have one chosen."""
        values = self.values(record) | override
        return db.execute(_insert(self._table, tuple(values), replace), values).lastrowid or 0

    def update(self, db: Connection, record: T, before: dict[str, Any], **key: int) -> None:
        """Write the columns that differ from `before`, so that untouched indexes stay untouched."""
        changed = {
            name: value for name, value in self.values(record).items() if before.get(name, ...) != value
        }
        if changed:
            columns = ", ".join(f"{name} = ?" for name in changed)
            where = " AND ".join(f"{name} = ?" for name in key)
            db.execute(
                f"UPDATE {self._table} SET {columns} WHERE {where}", [*changed.values(), *key.values()]
            )


@cache
def _insert(table: str, columns: tuple[str, ...], replace: bool) -> str:
    marks = ", ".join(f":{name}" for name in columns)
    return f"{'REPLACE' if replace else 'INSERT'} INTO {table} ({', '.join(columns)}) VALUES ({marks})"
