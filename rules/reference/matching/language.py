"""From what a person typed to search terms: spelling, stems and slang."""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.core.names import fold
from rules.reference.entries import glossary
from rules.reference.matching import english

Terms = tuple[str, ...]

_LONGEST_SLANG = 4
_USES_TO_MEND_TO = {4: 20, 5: 3}
_PUNCTUATION = {code: " " for code in range(128) if not chr(code).isalnum()} | dict.fromkeys(b"'`.", "")
_PLAYER_COUNT = re.compile(r"\b([1-6])p\b")


def words_of(text: str) -> list[str]:
    """As `fold` gives them; ASCII takes a short cut, as every entry passes through here."""
    folded = text.lower().translate(_PUNCTUATION) if text.isascii() else fold(text)
    return _PLAYER_COUNT.sub(r"\1 player", folded).split()


def porter_stems(words: Iterable[str]) -> dict[str, str]:
    """By the stemmer of SQLite's FTS5. Words go in as values, so they are never read as query syntax."""
    listed = list(words)
    stems = {word: word for word in listed}
    if listed:
        with closing(sqlite3.connect(":memory:")) as database:
            database.execute("CREATE VIRTUAL TABLE words USING fts5(word, tokenize='porter ascii')")
            database.execute("CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance)")
            database.executemany("INSERT INTO words (rowid, word) VALUES (?, ?)", enumerate(listed))
            stems.update((listed[row], stem) for row, stem in database.execute("SELECT doc, term FROM stems"))
    return stems | {word: english.KEPT_APART[word] for word in listed if word in english.KEPT_APART}


class Language:
    """English with one family of games' slang. It remembers the words of entries, never those of queries."""

    def __init__(self, same: Sequence[tuple[str, Sequence[str]]], near: Sequence[Sequence[str]]) -> None:
        self._stems: dict[str, str] = {}
        self.spellings = Counter(word for name, forms in same for word in words_of(" ".join([name, *forms])))
        """The words of the glossary, to which a slip may be corrected."""
        self.learn([*self.spellings, *english.WEAK, *english.EVERYDAY, *english.PIECES, *english.PIECE_NAMES])
        self.learn(word for group in near for word in group)
        self._slang = {self._stemmed(form): self._stemmed(name) for name, forms in same for form in forms}
        self._slang_starts = {form[0] for form in self._slang}
        self.weak = frozenset(self._stems[word] for word in english.WEAK)
        self.everyday = frozenset(self._stems[word] for word in english.EVERYDAY)
        self.near: dict[str, set[str]] = defaultdict(set)
        for group in near:
            terms = set(self.terms(" , ".join(group)))
            self.spellings.update(words_of(" ".join(group)))
            for term in terms:
                self.near[term] |= terms - {term}
        for word in sorted(english.PIECES):
            self.spellings[word] += 1
            self.near[self._stems[word]].update(self._stems[name] for name in english.PIECE_NAMES)

    def learn(self, texts: Iterable[str]) -> Counter[str]:
        """Stem the words of these texts in one go, and count them."""
        counts = Counter(word for text in texts for word in words_of(text))
        self._stems.update(porter_stems(word for word in counts if word not in self._stems))
        return counts

    def terms(self, text: str) -> Terms:
        return self.terms_of(words_of(text))

    def terms_of(self, words: Sequence[str]) -> Terms:
        stems = self.stems(words)
        terms: list[str] = []
        at = 0
        while at < len(words):
            for length in range(_LONGEST_SLANG if stems[at] in self._slang_starts else 0, 0, -1):
                meant = self._slang.get(stems[at : at + length]) if at + length <= len(words) else None
                if meant:
                    terms += meant
                    at += length
                    break
            else:
                if words[at] not in english.IGNORED:
                    terms.append(stems[at])
                at += 1
        return tuple(terms)

    def stems(self, words: Sequence[str]) -> Terms:
        try:
            return tuple([self._stems[word] for word in words])
        except KeyError:
            new = porter_stems({word for word in words if word not in self._stems})
            return tuple(new.get(word) or self._stems[word] for word in words)

    def _stemmed(self, text: str) -> Terms:
        return self.stems(words_of(text))


@cache
def language_of(folders: frozenset[str]) -> Language:
    glossaries = [glossary(folder) for folder in sorted(folders)]
    same: list[tuple[str, Sequence[str]]] = [
        (name, forms.split(", ")) for name, forms in english.SAME.items()
    ]
    same += [pair for found in glossaries for pair in found.same.items()]
    return Language(same, [*english.NEAR, *(group for found in glossaries for group in found.near)])


class Speller:
    """Mends the slips in a query, by the words of one book."""

    def __init__(self, language: Language, written: Counter[str], asked: Counter[str]) -> None:
        """With the words of the texts themselves, and those of their phrasings."""
        self._language = language
        self._counts = language.spellings + written + asked
        # A phrasing may run two words together, as in "takeback", where most others keep them apart.
        self._compounds = frozenset(language.spellings + written)
        self._words = [word for word, _ in self._counts.most_common() if word.isalpha()]
        self._known = frozenset(language.stems(self._words)) | language.everyday

    def mend(self, words: Sequence[str]) -> list[str]:
        mended: list[str] = []
        for word, stem in zip(words, self._language.stems(words), strict=True):
            if mended and min(len(mended[-1]), len(word)) > 3 and mended[-1] + word in self._compounds:
                mended[-1] += word
            elif stem in self._known or word in english.IGNORED or len(word) < 4 or not word.isalpha():
                mended.append(word)
            else:
                mended += self._nearest(word) or self._halves(word) or self._completed(word) or [word]
        return mended

    def _nearest(self, word: str) -> list[str]:
        """One slip, or two in a long word."""
        slips = 2 if len(word) >= 9 else 1
        for found, _, _ in process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips):
            if sorted(found) == sorted(word):
                return [found]
            if found[0] == word[0] and (len(word) > 5 or self._likely_slip(word, found)):
                return [found]
        return []

    def _likely_slip(self, word: str, found: str) -> bool:
        """A short word is one letter away from many others, so a wrong consonant makes it another word."""
        consonant_swapped = len(word) == len(found) and not set(word) ^ set(found) <= set("aeiouyckzs")
        return not consonant_swapped and self._counts[found] >= _USES_TO_MEND_TO[len(word)]

    def _halves(self, word: str) -> list[str]:
        cuts = ([word[:at], word[at:]] for at in range(3, len(word) - 2))
        return next((cut for cut in cuts if all(half in self._counts for half in cut)), [])

    def _completed(self, word: str) -> list[str]:
        return next(([found] for found in self._words if found.startswith(word)), [])
