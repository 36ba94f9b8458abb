"""What the search asks of a sentence model. It has none until a program gives it one."""

from collections.abc import Sequence
from typing import Protocol

from rules.reference.matching.evidence import Evidence
from rules.reference.matching.query import Query
from rules.reference.matching.texts import Text


class SentenceModel(Protocol):
    def compare(self, query: Query, texts: Sequence[Text]) -> list[Evidence]:
        """For each text, how alike it and the query are in meaning."""
