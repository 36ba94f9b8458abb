"""A game's pace: its reminders, turn deadline, time bank and leave allowance."""

import re
from dataclasses import dataclass, replace

from bot.store.records import Table
from bot.tables.errors import Refusal, quoted
from rules.core.text import counted, listed

DEFAULT_LEAVE_DAYS = 14
"""For a rated or event game that sets none."""
LONGEST_HOURS = 60 * 24
BANKS = ((48, 4), (72, 8), (168, 12))
"""The time banks that menus offer: hours, and the increment in hours."""

_LENGTH = r"(\d{1,4}) ?(h|d|hours?|days?)"
_PART = re.compile(rf"(remind|deadline|bank|leave) ?(?:(off|0)|{_LENGTH}(?: ?\+ ?{_LENGTH})?)")


@dataclass(frozen=True, slots=True)
class Pace:
    """0 hours means none."""

    reminder_hours: int = 24
    deadline_hours: int = 0
    bank_hours: int = 0
    increment_hours: int = 0
    leave_days: int | None = None
    """None for `DEFAULT_LEAVE_DAYS` in a rated or event game, and no limit in any other."""

    @classmethod
    def of(cls, table: Table) -> "Pace":
        return cls(
            table.reminder_hours,
            table.deadline_hours,
            table.bank_hours,
            table.increment_hours,
            table.leave_days,
        )

    @classmethod
    def parse(cls, typed: str) -> "Pace":
        """A preset's name or label, what `text` gives, or both: `daily, leave 7d`."""
        words = " ".join(typed.lower().split())
        for name, preset in PRESETS.items():
            if words == label(name).lower():
                return preset
        pace = cls()
        for part in re.split(r" ?[,;] ?", words):
            pace = PRESETS.get(part) or pace._with(part)
        return pace

    def text(self) -> str:
        """Such as `remind 24h, bank 72h+8h, leave 7d`. Equal paces have the same text."""
        parts = [
            f"remind {self.reminder_hours}h" if self.reminder_hours else "remind off",
            f"deadline {self.deadline_hours}h" if self.deadline_hours else "",
            f"bank {self.bank_hours}h+{self.increment_hours}h" if self.bank_hours else "",
            "" if self.leave_days is None else f"leave {self.leave_days}d",
        ]
        return ", ".join(filter(None, parts))

    def describe(self) -> str:
        """For players, such as `a turn deadline of 24 hours and 7 days of leave`."""
        parts = [f"a turn deadline of {hours(self.deadline_hours)}"] if self.deadline_hours else []
        parts += [f"a time bank of {self.describe_bank()}"] if self.bank_hours else []
        parts = parts or ["no deadline"]
        if self.leave_days is not None:
            parts.append(f"{counted(self.leave_days, 'day')} of leave" if self.leave_days else "no leave")
        return listed(parts)

    def describe_bank(self) -> str:
        increment = f" + {hours(self.increment_hours)} a turn" if self.increment_hours else ""
        return hours(self.bank_hours) + increment

    def apply(self, table: Table) -> None:
        """To a game that has not begun. `pausing.set_pace` changes a running one."""
        table.reminder_hours, table.deadline_hours = self.reminder_hours, self.deadline_hours
        table.bank_hours, table.increment_hours = self.bank_hours, self.increment_hours
        table.leave_days = self.leave_days

    def _with(self, part: str) -> "Pace":
        match = _PART.fullmatch(part)
        if match is None or (match[5] and match[1] != "bank"):
            raise Refusal(
                f"I cannot read {quoted(part)} as a pace. Try {listed(PRESETS, 'or')}, or your own, "
                "such as: remind 12h, deadline 2d, bank 3d+8h, leave 7d."
            )
        length, increment = _in_hours(match[3], match[4]), _in_hours(match[5], match[6])
        if length > LONGEST_HOURS:
            raise Refusal(f"{quoted(part)} is too long: the most is {hours(LONGEST_HOURS)}.")
        if match[1] == "remind":
            return replace(self, reminder_hours=length)
        if match[1] == "deadline":
            return replace(self, deadline_hours=length)
        if match[1] == "bank":
            if increment > length:
                raise Refusal(f"In {quoted(part)}, the increment is larger than the bank itself.")
            return replace(self, bank_hours=length, increment_hours=increment)
        if length % 24:
            raise Refusal(f"Leave is counted in whole days, such as leave 7d, and {quoted(part)} is not.")
        return replace(self, leave_days=length // 24)


PRESETS = {
    "relaxed": Pace(),
    "steady": Pace(24, 72),
    "daily": Pace(12, 24),
    "fast": Pace(6, 12),
    "bank": Pace(12, 0, 72, 8),
}


def label(preset: str) -> str:
    """For a command's choices. `Pace.parse` reads it too."""
    return f"{preset.capitalize()}: {PRESETS[preset].describe()}"


def hours(count: int) -> str:
    return f"{count // 24} days" if count > 24 and count % 24 == 0 else counted(count, "hour")


def _in_hours(number: str | None, unit: str | None) -> int:
    return int(number or 0) * (24 if unit and unit.startswith("d") else 1)
