"""Packs in which many components have an extra random effect, of any kind that the check accepts there."""

import random
import tomllib

import tomli_w

import rules
import rules.imperium.engine
from rules.core.packs import built_in_text
from rules.imperium.pack import schema
from rules.imperium.pack.catalog import component_paths
from rules.imperium.pack.flaws import piece_flaws
from rules.imperium.vocabulary import CONDITIONS, COSTS, COUNTS, GAINS, TRAITS, TRIGGERS

FIELDS = {
    "cards": ["agent", "reveal", "acquire", "opening", "on", "traits"],
    "intrigue": ["plot", "combat", "victory", "endgame", "on", "traits"],
    "spaces": ["effects", "reveal", "control"],
    "tracks": ["bonus"],
    "conflicts": ["rewards"],
    "leaders": ["signet", "on", "traits"],
    "contracts": ["reward"],
    "skills": ["on", "traits"],
    "tech": ["acquire", "on", "traits"],
    "rules": ["on", "traits"],
    "navigation": ["effects"],
    "rivals": ["signet", "scheme", "on"],
    "hagal": ["effects"],
}
IN_PLAY_TRAITS = {name: trait for name, trait in TRAITS.items() if name != "commanders"}
"""That one changes the Commanders' decks, which the invariants know by heart."""


def random_word(rng, vocabulary):
    name = rng.choice(sorted(vocabulary))
    return {name: rng.choice(vocabulary[name].amounts[:3])}


def random_branches(rng):
    """They differ in their first gain, as a pack's must."""
    names = rng.sample(sorted(name for name, word in GAINS.items() if not word.where), 3)
    return [
        {"gain": random_word(rng, {name: GAINS[name]})}
        | ({"pay": random_word(rng, COSTS)} if rng.random() < 0.5 else {})
        for name in names
    ]


def random_effect(rng):
    effect = {"gain": random_word(rng, GAINS)}
    if rng.random() < 0.25:
        effect = {"choose": random_branches(rng), "picks": rng.choice((1, 2))}
    extras = {
        "when": random_word(rng, CONDITIONS),
        "pay": random_word(rng, COSTS),
        "per": rng.choice(sorted(COUNTS)),
        "then": [{"gain": random_word(rng, GAINS)}],
        "may": True,
    }
    return effect | {key: value for key, value in extras.items() if rng.random() < 0.15}


def with_effect(rng, entry, field):
    effect = random_effect(rng)
    if field == "traits":
        return entry | {"traits": entry.get("traits", {}) | random_word(rng, IN_PLAY_TRAITS)}
    if field == "on":
        on, trigger = entry.get("on", {}), rng.choice(sorted(TRIGGERS))
        return entry | {"on": on | {trigger: [*on.get(trigger, []), effect]}}
    if field == "rewards":
        return entry | {"rewards": [[*reward, effect] for reward in entry["rewards"]]}
    return entry | {field: [*entry.get(field, []), effect]}


def random_pack(seed, share=0.3):
    rng, owned = random.Random(seed), []
    for path in component_paths():
        file = tomllib.loads(built_in_text(path))
        for section, fields in FIELDS.items():
            for key, entry in file.get(section, {}).items():
                if rng.random() < share:
                    edited = with_effect(rng, entry, rng.choice(fields))
                    alone = schema.PackFile(used_with=file["used_with"], **{section: {key: edited}})
                    piece = getattr(alone, section)[key]
                    if not any(piece_flaws(schema.KINDS[section], piece, alone.used_with)):
                        file[section][key] = edited
        owned.append((path, tomli_w.dumps(file)))
    return rules.Packs(owned=tuple(owned))
