"""The errors that the rules raise."""


class RulesError(Exception):
    """Its text is written for a player or a host."""


class IllegalMove(RulesError):
    """A refused pick. `rule` is the id of the reference entry that explains it, or empty."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule


class NotYourMove(IllegalMove):
    """The seat has no open decision."""


class EndlessMove(RulesError):
    """A pick that made too much work. The game object is left half-played, so it must be dropped."""

    def __init__(self, *_: object) -> None:
        super().__init__(
            "That move would never end, or sets off too many effects, so it was not made. "
            "If the game uses an owner's pack, try 'turnpost pack check' on it."
        )


class SetupError(RulesError, ValueError):
    """An unknown game, or players and options that do not go together."""


class SaveError(RulesError, ValueError):
    """Text that is not a saved game which this version can open."""


class FormatError(RulesError, ValueError):
    """A format file that cannot be used. Each problem names its line or key, and may quote the file.

    `unknown` has those of the problems that are unknown or ambiguous names. `game` is empty if unknown.
    """

    def __init__(self, *problems: str, unknown: tuple[str, ...] = (), game: str = "") -> None:
        super().__init__("\n".join(problems))
        self.problems = problems
        self.unknown = unknown
        self.game = game


class PackError(RulesError, ValueError):
    """A faulty pack. Each problem names its file, entry and cause."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems
