"""The measures by which the texts of a shortlist are compared with a query."""

import math
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from rules.reference.matching.index import Index, lift
from rules.reference.matching.query import Query, Wording
from rules.reference.matching.texts import IN_BODY, wordings

Evidence = dict[str, float]
"""By the name of the row that weighs it."""

_Form = Callable[[Wording], frozenset[str]]
_FORMS: dict[str, _Form] = {name: attrgetter(name) for name in ("terms", "pairs", "idioms")}
_Worded = tuple[list[Wording], Wording]
_LIFT_SCALE = 3
"""Brings a sum of lifts to the size of the other measures, as the fit holds all weights back alike."""


def for_each(index: Index, query: Query, places: Sequence[int]) -> list[Evidence]:
    worded = [wordings(index.language, index.texts[place]) for place in places]
    found = [_standing(index, query, place) for place in places]
    for part, (_, asked) in query.parts.items():
        contrasts = {name: list(_contrast(form, asked, worded)) for name, form in _FORMS.items()}
        for at, place in enumerate(places):
            measures = _by_terms(index, asked.terms, place, worded[at])
            for form, contrast in contrasts.items():
                measures.update((f"{form} {name}", amount) for name, amount in contrast[at].items())
            found[at].update((f"{part}: {name}", amount) for name, amount in measures.items())
    for part, cast in zip(query.parts, _votes(query, worded), strict=True):
        for measures, vote in zip(found, cast, strict=True):
            measures[f"{part}: vote of the words"] = vote
    return found


def _votes(query: Query, worded: Sequence[_Worded]) -> list[list[float]]:
    # numpy takes 16 MiB, which a process that answers no question should not pay.
    from rules.reference.matching.votes import likeness_of_sets, votes

    texts = [each for phrasings, body in worded for each in (body, *phrasings)]
    asked = [part.wording for part in query.parts.values()]
    by_terms = likeness_of_sets([each.terms for each in texts], [each.terms for each in asked])
    by_turns = likeness_of_sets([w.idioms | w.pairs for w in texts], [w.idioms | w.pairs for w in asked])
    return votes((by_terms + by_turns) / 2, [len(phrasings) + 1 for phrasings, _ in worded])


def for_nothing(index: Index, query: Query) -> Evidence:
    """For the answer that nothing fits, which competes with the texts."""
    terms = query.whole.wording.terms
    unknown = [term for term in terms if not index.knows(term)]
    return {
        "nothing": 1,
        "nothing: unknown words": math.sqrt(len(unknown)),
        "nothing: share of unknown words": len(unknown) / max(1, len(terms)),
        "nothing: number of terms": math.log1p(len(terms)) / 2,
    }


def _standing(index: Index, query: Query, place: int) -> Evidence:
    """What sort of text it is, whatever its words."""
    text, summary, terms = index.texts[place], index.summaries[place], query.whole.wording.terms
    found = {f"is {text.kind}": 1, "number of phrasings": math.log(len(text.phrasings)) / 3}
    if text.mode_is_played:
        found["mode is played"] = 1
    if text.module:
        cued = any(cue <= terms for cue in summary.cues)
        found["module is named" if cued else f"module is {text.module}"] = 1
    return found


def _by_terms(index: Index, terms: frozenset[str], place: int, worded: _Worded) -> Evidence:
    """Each term is weighed by how rare it is in the whole book."""
    text, summary = index.texts[place], index.summaries[place]
    phrasings, body = worded
    rarity = {term: index.rarity(term) for term in terms}
    total, size = sum(rarity.values()), math.hypot(*rarity.values())
    own, alike = index.lifts(terms, place)
    scale = _LIFT_SCALE * math.sqrt(len(terms) + 1)
    likeness = sorted(
        (
            sum(rarity[term] ** 2 for term in shared) / size / math.hypot(*map(index.rarity, phrasing.terms))
            for phrasing in phrasings
            if (shared := terms & phrasing.terms)
        ),
        reverse=True,
    )
    return {
        "lift": own / scale,
        "lift of like words": alike / scale,
        "terms anywhere": sum(rarity[term] for term in terms if term in summary.uses) / total,
        "terms in the text": sum(rarity[term] for term in terms & body.terms) / total,
        "terms in the title": sum(rarity[term] for term in terms & phrasings[0].terms) / total,
        "title is asked": index.named((phrasings[0].terms,), terms) ** 2 if phrasings[0].terms else 0,
        "is its keyword": any(terms == phrasing.terms for phrasing in phrasings[: text.keywords]),
        "closest phrasing": sum(likeness[:1]),
        "closest three phrasings": sum(likeness[:3]) / 3,
        f"{'component' if text.kind == 'component' else 'ruling'} is named": (
            index.named(summary.names, terms) ** 2
        ),
    }


def _contrast(form: _Form, asked: Wording, worded: Sequence[_Worded]) -> Iterator[Evidence]:
    """Each item is weighed by how rare it is in the shortlist: what tells these texts apart counts most."""
    wanted = form(asked)
    shared = [[wanted & form(phrasing) for phrasing in phrasings] for phrasings, _ in worded]
    uses = [dict.fromkeys(wanted & form(body), IN_BODY) for _, body in worded]
    for own, by_phrasing in zip(uses, shared, strict=True):
        for item in (item for items in by_phrasing for item in items):
            own[item] = own.get(item, 0) + 1
    phrasings = sum(map(len, shared))
    usual = {item: (sum(own.get(item, 0) for own in uses) + 1) / (phrasings + 1) for item in wanted}
    rarity = {item: math.log(1 + len(uses) / (sum(item in own for own in uses) + 1)) for item in wanted}
    total = sum(rarity.values()) or 1
    for own, by_phrasing in zip(uses, shared, strict=True):
        lifts = sum(lift(count, len(by_phrasing), usual[item]) for item, count in own.items())
        yield {
            "lift in the shortlist": lifts / _LIFT_SCALE / math.sqrt(len(wanted) + 1),
            "covered": sum(rarity[item] for item in own) / total,
            "in one phrasing": max(sum(rarity[item] for item in items) for items in by_phrasing) / total,
        }
