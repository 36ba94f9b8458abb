"""Saying in words what in a sandbox is made up."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial

from bot.store.records import LoggedEvent
from bot.store.sandboxes import SandboxStep
from bot.tables.sandbox.service import SandboxView
from render.sandbox import Stamps
from rules.core.decisions import Layout, OptionLayout
from rules.core.sandbox import tally
from rules.core.views import Section

WORDS = "made up"
MARK = f"[{WORDS}]"


def events(sandbox: SandboxView, steps: Iterable[SandboxStep]) -> list[LoggedEvent]:
    told: list[LoggedEvent] = []
    for step in steps:
        for event in step.events:
            words = f"{event['text'].removesuffix('.')} {MARK}." if event["is_made_up"] else event["text"]
            audience = 1 << sandbox.seat if event["is_private"] else None
            told.append(LoggedEvent(0, len(told), step.id, 0, event["kind"], words, event["seat"], audience))
    return told


def assumptions(sandbox: SandboxView) -> list[str]:
    """Those on which the last step's news rests."""
    by_kind = sandbox.seat_view.engine.sandbox_rules.assumptions
    kinds = (event["kind"] for event in sandbox.last.events)
    return list(dict.fromkeys(by_kind[kind] for kind in kinds if kind in by_kind))


class MadeUpCards:
    """Those that are in sight. All are in the summary. In free text, a name that is shared is not marked."""

    def __init__(self, sandbox: SandboxView) -> None:
        seat_view = sandbox.seat_view
        rules, game = seat_view.engine.sandbox_rules, seat_view.game
        self._cards_used = partial(rules.cards_used, game, sandbox.seat)
        self._in_sight = tally(rules.dealt_cards(game, sandbox.seat))
        self._made_up = tally(sandbox.last.made_up)
        in_sight, made_up = (sum(each.values(), Counter[str]()) for each in (self._in_sight, self._made_up))
        self._marked = {name for name, count in made_up.items() if count == in_sight[name]}
        components = seat_view.engine.components(seat_view.view.setup) if self._marked else ()
        # Foldspace is a space as well as a card.
        self._marked -= {
            name for name, count in Counter(each.name for each in components).items() if count > 1
        }
        # With every longer name, so that the "Stilgar" of "Stilgar, the Devoted" is not marked.
        longer = {each.name for each in components if any(name in each.name for name in self._marked)}
        names = sorted(self._marked | longer, key=len, reverse=True)
        self._names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def summary(self) -> str:
        places = [
            f"{', '.join(self._counted(place, name) for name in names)} ({place})"
            for place, names in self._made_up.items()
        ]
        return f"{'; '.join(places)}." if places else ""

    def stamps(self) -> Stamps:
        return {
            (place, name): WORDS if count == copies else f"{count} of {copies} {WORDS}"
            for place, names in self._made_up.items()
            for name, count in names.items()
            if (copies := self._in_sight[place][name])
        }

    def in_text(self, plain: str) -> str:
        if not self._marked:
            return plain
        return self._names.sub(
            lambda name: f"{name[0]} {MARK}" if name[0] in self._marked else name[0], plain
        )

    def in_layout(self, layout: Layout) -> Layout:
        return layout._replace(
            options=[*map(self._in_option, layout.options)],
            rare=[*map(self._in_option, layout.rare)],
        )

    def in_sections(self, sections: Iterable[Section]) -> list[Section]:
        """Only a line that is about the card: elsewhere its name may be that of a copy in a pile."""
        return [section._replace(lines=tuple(map(self._at_start, section.lines))) for section in sections]

    def _at_start(self, line: str) -> str:
        name = self._names.match(line)
        return f"{name[0]} {MARK}{line[name.end() :]}" if name and name[0] in self._marked else line

    def _in_option(self, option: OptionLayout) -> OptionLayout:
        used = self._cards_used(option.id)
        if used is None:
            return option._replace(label=self.in_text(option.label))
        needs_one = any(
            (names - (self._in_sight[place] - self._made_up[place])) & self._made_up[place]
            for place, names in tally(used).items()
            if place in self._made_up
        )
        return option._replace(label=f"{option.label} {MARK}") if needs_one else option

    def _counted(self, place: str, name: str) -> str:
        count, all_copies = self._made_up[place][name], self._in_sight[place][name]
        if count < all_copies:
            return f"{count} of {all_copies} {name}"
        return name if count == 1 else f"{name} ×{count}"
