"""What the modules of one table change in the entries and tutorial pages that were written without them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.reference.entries import Page, Rule, RuleFile, rule_files
from rules.reference.scope import Scope


@dataclass(frozen=True, slots=True)
class Changes:
    files: Sequence[tuple[str, RuleFile]]
    """With their folders, the most specific first."""

    @classmethod
    def of(cls, scope: Scope) -> "Changes":
        """A whole game has none: there each entry is shown as that of its own box."""
        return cls(() if scope.whole else files_in(scope))

    def rule(self, key: str, folder: str, rule: Rule) -> Rule:
        added = [file.add[key] for _, file in reversed(self.files) if key in file.add]
        title, text = self._replaced(rule.title, folder), self._replaced(rule.text, folder)
        if (title, text) == (rule.title, rule.text) and not added:
            return rule
        return rule.model_copy(update={"title": title, "text": " ".join([text, *added])})

    def page(self, folder: str, page: Page) -> Page:
        return page.model_copy(update={"text": self._replaced(page.text, folder)})

    def _replaced(self, text: str, folder: str) -> str:
        for changer, file in self.files:
            for old, new in file.replace.items() if changer != folder else ():
                text = text.replace(old, new)
        return text


def files_in(scope: Scope) -> list[tuple[str, RuleFile]]:
    """The files of the folders in play that hold there, in order of precedence."""
    on = scope.switched_on
    return [
        (folder, file)
        for folder in scope.folders
        for file in rule_files(folder)
        if on.issuperset(file.needs) and on.isdisjoint(file.unless)
    ]
