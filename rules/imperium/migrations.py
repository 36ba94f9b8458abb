"""Bringing Imperium's older saves up to date.

Format 1 left out every field that was at its default. The defaults below are format 1's, as JSON values. They
must never follow a change to the classes, or that change would alter games that are already running.
"""

from copy import copy
from typing import Any

from rules.core.migrations import Migration

Record = dict[str, Any]

_STATE_1: Record = {
    "turn": {},
    "stack": [],
    "phase": "setup",
    "round": 0,
    "posts": 0,
    "first": 0,
    "last": "",
    "conflict": "",
    "conflict_deck": [],
    "past_conflicts": [],
    "extra_rewards": 0,
    "passes": [],
    "combat_cards": [],
    "conceded": [],
    "row": [],
    "imperium_deck": [],
    "reserve": {},
    "throne_row": [],
    "intrigue_deck": [],
    "intrigue_discard": [],
    "removed": [],
    "agents": {},
    "bonus_spice": {},
    "control": {},
    "mentat": -1,
    "next_mentat": -1,
    "spies": {},
    "shield_wall": False,
    "contracts": [],
    "contract_pile": [],
    "contracts_aside": [],
    "contracts_shown": [],
    "sardaukar": [],
    "skills": [],
    "skill_stack": [],
    "tech_stacks": [],
    "hagal_deck": [],
    "hagal_discard": [],
}
_TURN_1: Record = {
    "seat": -1,
    "stage": "open",
    "acted": False,
    "card": "",
    "space": "",
    "pool": [],
    "flags": [],
    "persuasion": 0,
    "generated": 0,
    "discount": 0,
    "fee_discount": 0,
    "spice_gained": 0,
    "acquired": [],
    "sword_cards": [],
    "fresh": 0,
    "fresh_sardaukar": 0,
    "drafted": 0,
    "permit": 0,
    "held_back": 0,
    "deployed": 0,
    "most_deployed": 0,
}
_PLAYER_1: Record = {
    "leader": "",
    "automated": False,
    "rival": "",
    "scores": True,
    "collects": True,
    "team": "",
    "commander": False,
    "abilities": [],
    "solari": 0,
    "spice": 0,
    "water": 1,
    "vp": 0,
    "points": {},
    "influence": {"emperor": 0, "guild": 0, "bene_gesserit": 0, "fremen": 0},
    "alliances": [],
    "deck": [],
    "known_top": 0,
    "hand": [],
    "played": [],
    "revealed": [],
    "discard": [],
    "trashed": [],
    "set_aside": [],
    "intrigue": [],
    "agents": [],
    "swordmaster": False,
    "swordmaster_spent": False,
    "seated": False,
    "barred": [],
    "boosts": 0,
    "reveal_order": 0,
    "supply": 9,
    "garrison": 3,
    "troops": 0,
    "sardaukar_supply": 0,
    "sardaukar_garrison": 0,
    "sardaukar": 0,
    "sandworms": 0,
    "fighters": 0,
    "swords": 0,
    "spies": 0,
    "hooks": False,
    "battle_cards": [],
    "matched": [],
    "contracts": [],
    "completed": [],
    "flipped": [],
    "masterstroke": [],
    "training": "start",
    "memories": 0,
    "tactics": 0,
    "twisted": [],
    "navigation": [],
    "navigation_hand": [],
    "navigated": [],
    "project": "",
}
_EFFECT_1: Record = {
    "when": [],
    "pay": [],
    "gain": [],
    "per": "",
    "choose": [],
    "picks": 1,
    "may": False,
    "then": [],
}


def _fill_in_defaults(saved: Record) -> Record:
    """Steps and pending effects were always saved as whole lists; only the effects in them lack fields."""
    state = _filled(saved, _STATE_1)
    state["players"] = [_filled(player, _PLAYER_1) for player in state["players"]]
    state["stack"] = [
        [kind, seat, n, source, data, None if effect is None else _whole_effect(effect), together]
        for kind, seat, n, source, data, effect, together in state["stack"]
    ]
    turn = state["turn"] = _filled(state["turn"], _TURN_1)
    turn["pool"] = [[_whole_effect(effect), source, paid] for effect, source, paid in turn["pool"]]
    return state


def _filled(saved: Record, defaults: Record) -> Record:
    """With lists and dictionaries of its own, which a later migration may change in place."""
    return {name: copy(value) for name, value in defaults.items() if name not in saved} | saved


def _whole_effect(saved: Record) -> Record:
    effect = _filled(saved, _EFFECT_1)
    effect["choose"] = [_whole_effect(branch) for branch in effect["choose"]]
    effect["then"] = [_whole_effect(following) for following in effect["then"]]
    return effect


def _from_format_1(saved: Record) -> Record:
    state = _fill_in_defaults(saved)
    state["turn"]["partners"] = []
    state["occupied"] = {}
    # No card of that release asks who played a Combat card.
    state["combat_seats"] = []
    state["turn"] |= {"fresh_dreadnoughts": 0, "transported": 0}
    for player in state["players"]:
        player |= {"dreadnought_supply": 0, "dreadnought_garrison": 0, "dreadnoughts": 0}
        player |= {"freighter": 0, "negotiators": 0, "dealt_contracts": []}
        player |= {"known_intrigue": 0, "spoils": 0, "snoopers": [], "planned": "", "plan_is_due": False}
    state |= {"tleilaxu_row": [], "tleilaxu_deck": [], "tleilaxu_spice": 0}
    for player in state["players"]:
        player |= {"research": "start", "tleilaxu": 0, "specimens": 0}
        player |= {"owed": [], "atomics": False, "returning": []}
        player |= {"dealt_leaders": [], "secret_leader": ""}
    state["leader_pool"] = []
    return state


MIGRATIONS: dict[int, Migration] = {1: _from_format_1}
