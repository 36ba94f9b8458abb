"""`Report`: what a reader has to tell whoever wrote the file."""

from rules.core.errors import FormatError
from rules.formats.limits import MAX_PROBLEMS, one_line

_LONGEST = 600


class Report:
    """Reading goes on past a problem, so that all are heard of at once."""

    def __init__(self) -> None:
        self.game = ""
        self.notes: list[str] = []
        self._problems: list[str] = []
        self._unknown: list[str] = []

    def note(self, text: str) -> None:
        self.notes.append(one_line(text, _LONGEST))

    def problem(self, text: str) -> None:
        self._problems.append(one_line(text, _LONGEST))
        if len(self._problems) >= MAX_PROBLEMS:
            self._problems.append("There may be more. Mend these, and try again.")
            self.raise_problems()

    def unknown(self, text: str) -> None:
        """A problem that is an unknown or ambiguous name."""
        self._unknown.append(one_line(text, _LONGEST))
        self.problem(text)

    def raise_problems(self) -> None:
        if self._problems:
            raise FormatError(*self._problems, unknown=tuple(self._unknown), game=self.game)
