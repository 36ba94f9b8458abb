"""Effects in words for one player in one position: what they would get, not what is printed.

A word whose result depends on the position registers its wording with `vocabulary.says`.
"""

from collections.abc import Iterable

from rules.imperium.effects import Effect, Words
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.text import card_text
from rules.imperium.vocabulary import CONDITIONS, COSTS, COUNTS, GAINS, WORDINGS

_COSTS_THAT_CHANGE_GAINS = frozenset({"troops", "deployed_troops", "any_influence"})
"""They refill the supply or move a cube, so what follows cannot be told from the position before."""


def _word_text(g: Play, p: Player, key: str, n: int, source: str) -> str:
    wording = WORDINGS.get(key)
    text = wording(g, p, n, source) if wording else None
    if text is not None:
        return text
    return (COSTS[key.removeprefix("pay:")] if key.startswith("pay:") else GAINS[key]).text(n)


def gains_text(g: Play, p: Player, gains: Words, source: str, times: int = 1) -> str:
    gainer = g.beneficiary(p)
    return ", ".join(filter(None, (_word_text(g, gainer, name, n * times, source) for name, n in gains)))


def costs_text(g: Play, p: Player, costs: Words, source: str) -> str:
    return " and ".join(filter(None, (_word_text(g, p, f"pay:{name}", n, source) for name, n in costs)))


def _holds(g: Play, p: Player, when: Words) -> bool:
    return all(CONDITIONS[name].test(g, p, n) for name, n in when)


def outcome_text(g: Play, p: Player, effect: Effect, source: str, counted: int = 0) -> str:
    """What the effect would do now, its own conditions apart. `counted` is what a `per` has already paid."""
    if not _COSTS_THAT_CHANGE_GAINS.isdisjoint(dict(effect.pay)):
        return card_text.effect_text(effect.model_copy(update={"when": ()}))
    times = COUNTS[effect.per].count(g, p) - counted if effect.per else 1
    text = gains_text(g, p, effect.gain, source, times)
    if effect.choose:
        branches = [outcome_text(g, p, b, source) for b in effect.choose if _holds(g, p, b.when)]
        choice = " / ".join(branch or "nothing" for branch in branches)
        if len(branches) > 1:
            choice = f"choose {'two different' if effect.picks > 1 else 'one'}: {choice}"
        text = "; ".join(filter(None, [text, choice]))
    if effect.then:
        # What follows depends on what is picked first.
        following = card_text.effects_text(effect.then)
        text = f"{text}; then {following}" if text else following
    if effect.pay:
        return " → ".join(filter(None, [costs_text(g, p, effect.pay, source), text]))
    return card_text.optional_text(text) if effect.may and text else text


def outcomes_text(g: Play, p: Player, effects: Iterable[Effect], source: str) -> str:
    """What these effects would do if resolved now. Those whose conditions fail are left out."""
    texts = [outcome_text(g, p, effect, source) for effect in effects if _holds(g, p, effect.when)]
    return "; ".join(filter(None, texts))


def prospects_text(g: Play, p: Player, effects: Iterable[Effect], source: str) -> str:
    """For effects that resolve later in the turn: conditions and counts stay, with how they stand now."""
    texts: list[str] = []
    when: Words = ()
    for effect in effects:
        if effect.per:
            text = card_text.effect_text(effect.model_copy(update={"when": ()}))
            text += f" (now {COUNTS[effect.per].count(g, p)})"
        elif any(branch.when for branch in effect.choose):
            text = card_text.effect_text(effect.model_copy(update={"when": ()}))
        else:
            text = outcome_text(g, p, effect, source)
        conditions = card_text.words_text(effect.when, CONDITIONS, " and ")
        if conditions and effect.when == when and not effect.pay:
            texts[-1] += f", and {text}"
        elif conditions:
            texts.append(f"if {conditions}{' (met)' if _holds(g, p, effect.when) else ''}: {text}")
        else:
            texts.append(text)
        when = () if effect.pay else effect.when
    return "; ".join(filter(None, texts))


def abilities_set_off(g: Play, p: Player, trigger: str) -> list[str]:
    """What each of the player's abilities with this trigger would do now, under its name."""
    listeners, texts = g.catalog.triggers.get(trigger, {}), []
    for source in p.abilities:
        if source in listeners:
            # Without the ability, so that one which sets itself off is told once.
            trial = g.copy()
            owner = trial.state.players[p.seat]
            owner.abilities.remove(source)
            if text := outcomes_text(trial, owner, listeners[source], source):
                texts.append(text if source.startswith("rule.") else f"{_ability_name(g, source)}: {text}")
    return texts


def _ability_name(g: Play, source: str) -> str:
    return "your Leader" if source.startswith("leader.") else g.catalog.name(source)


def with_notes(text: str, notes: Iterable[str]) -> str:
    note = "; ".join(filter(None, notes))
    return f"{text} ({note})" if note else text
