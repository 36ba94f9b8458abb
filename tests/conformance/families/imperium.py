"""Dune: Imperium and Uprising in the conformance suite."""

from collections import Counter
from itertools import combinations, cycle, product
from random import Random

import rules
from rules.core.chance import Chance
from rules.imperium.pack.catalog import catalog_for
from rules.imperium.state import IN_CONFLICT


def _allowed(game, counts, *switches):
    """Every combination of these modules that the lobby accepts."""
    for players, values in product(counts, product(("off", "on"), repeat=len(switches))):
        options = dict(zip(switches, values, strict=True))
        try:
            rules.engine(game).settle(players, options)
        except rules.SetupError:
            continue
        yield game, players, {name: value for name, value in options.items() if value == "on"}


def _every_rival(game, **options):
    """Solo games in which each Rival that these options allow takes each seat, at each difficulty in turn."""
    catalog = catalog_for(rules.engine(game).settle(1, options))
    menus = {
        menu.name: [value.value for value in menu.values] for menu in rules.engine(game).lobby_options(1)
    }
    rivals = [key for key in menus["rival"] if key in ("random", *catalog.rivals, *catalog.leaders)]
    for first, second, difficulty in zip(
        rivals, rivals[1:] + rivals[:1], cycle(menus["difficulty"]), strict=False
    ):
        yield game, 1, {"rival": first, "second_rival": second, "difficulty": difficulty, **options}


_SWITCHES = {
    "imperium": "ix immortality epic go_to_11 bloodlines tech promos",
    "uprising": "ix immortality epic go_to_11 bloodlines tech promos choam ix_conflicts original_cards",
}
_NEEDS = {"epic": "ix", "ix_conflicts": "ix", "go_to_11": "immortality", "tech": "bloodlines"}


def _pairwise(game):
    """Set-ups with an expansion, in which every two settings that can go together do so at least once."""
    rng, switches, candidates = Random(game), _SWITCHES[game].split(), {}
    for players in rules.engine(game).player_counts * 60:
        on = {name for name in switches if rng.random() < 0.6} | ({"choam"} if players == 6 else set())
        on = tuple(name for name in switches if name in on and _NEEDS.get(name, name) in on)
        if "ix" in on or "immortality" in on:
            candidates[players, on] = set(
                combinations([players, *((name, name in on) for name in switches)], 2)
            )
    wanted = set().union(*candidates.values())
    while wanted:
        players, on = max(candidates, key=lambda candidate: len(candidates[candidate] & wanted))
        wanted -= candidates[players, on]
        yield game, players, dict.fromkeys(on, "on")


BOTH = {"ix": "on", "immortality": "on"}
EVERY_BOX = {**BOTH, "bloodlines": "on", "tech": "on", "promos": "on"}
IX_TILES = {"bloodlines": "on", "tech": "on", "ix_tiles": "on"}
VARIANTS = {"smart_politics": "on", "brutal_escalation": "on", "expert_deployment": "on"}
MIXED = {"choam": "on", "promos": "on", "original_cards": "on", "original_leaders": "on"}
SETUPS = [
    *_allowed("imperium", (4,), "bloodlines", "tech"),
    *_allowed("uprising", (4,), "choam", "bloodlines", "tech"),
    ("uprising", 1, {"difficulty": "mentat", "rival": "random", "second_rival": "random", "row_churn": "on"}),
    ("uprising", 2, {"rival": "glossu-rabban", "bloodlines": "on", **VARIANTS}),
    ("uprising", 6, {**MIXED, "bloodlines": "on", "tech": "on", "leaders": "picked", "discards": "together"}),
    ("imperium", 4, {"leaders": "picked", "discards": "together"}),
    ("uprising", 4, {**MIXED, "leaders": "picked", "discards": "together"}),
    (
        "imperium",
        1,
        {**EVERY_BOX, "rival": "prince-rhombur-vernius", "second_rival": "viscount-hundro-moritani"},
    ),
    (
        "imperium",
        1,
        {
            **BOTH,
            "rival": "viscount-hundro-moritani",
            "second_rival": "prince-rhombur-vernius",
            "difficulty": "mentat",
            "brutal_escalation": "on",
            "row_churn": "on",
        },
    ),
    ("imperium", 2, {**BOTH, "go_to_11": "on"}),
    ("imperium", 4, {**EVERY_BOX, "epic": "on"}),
    ("uprising", 3, {**EVERY_BOX, "choam": "on", "ix_conflicts": "on"}),
    ("uprising", 6, BOTH),
    ("imperium", 3, IX_TILES),
    ("uprising", 1, IX_TILES),
    ("uprising", 2, {"ix": "on", "rival_shipping": "on"}),
    ("imperium", 4, {"leaders": "hidden"}),
    ("imperium", 2, {"leaders": "choose", "leader_pool": "all"}),
    ("uprising", 3, {"bloodlines": "on", "tech": "on", "leaders": "choose"}),
    ("uprising", 2, {"leaders": "hidden", "leader_pool": "all"}),
]
SLOW_SETUPS = [
    *_allowed("imperium", (1, 2, 3), "bloodlines", "tech"),
    *_allowed("uprising", (1, 2, 3, 6), "choam", "bloodlines", "tech"),
    *_every_rival("imperium", bloodlines="on"),
    *_every_rival("uprising", bloodlines="on", tech="on"),
    *_pairwise("imperium"),
    *_pairwise("uprising"),
    ("uprising", 1, {**EVERY_BOX, "rival": "kota-odax-of-ix", "difficulty": "mentat"}),
    ("uprising", 6, {**EVERY_BOX, **MIXED, "epic": "on", "go_to_11": "on", "leaders": "picked"}),
    ("imperium", 1, {"rival": "random", "second_rival": "random", "leaders": "hidden"}),
    ("imperium", 3, {**EVERY_BOX, "leaders": "picked", "leader_pool": "5"}),
    ("uprising", 4, {**EVERY_BOX, **MIXED, "leaders": "choose", "leader_pool": "4"}),
    ("uprising", 6, {**EVERY_BOX, "leaders": "choose"}),
    ("uprising", 6, {"leaders": "hidden", "leader_pool": "4"}),
]

# An Agent turn's card is put in play at once, and told of together with its space.
FACE_UP_VERBS = ("agent", "partner")


def _removed(state, kind):
    return [gone.partition(".")[2] for gone in state.removed if gone.startswith(f"{kind}.")]


def _check_cards(game):
    state, catalog = game.state, game.catalog
    expected = Counter(catalog.pile("imperium") + catalog.pile("reserve") + catalog.pile("tleilaxu"))
    found = Counter(state.reserve)
    found.update([*state.row, *state.imperium_deck, *state.throne_row, *_removed(state, "card")])
    found.update([*state.tleilaxu_row, *state.tleilaxu_deck])
    for p in state.players:
        found.update([*p.deck, *p.hand, *p.played, *p.revealed, *p.discard, *p.trashed, *p.set_aside])
        found.update(filter(None, [p.planned]))
        assert p.known_intrigue <= len(state.intrigue_deck)
        assert 0 <= p.known_top <= len(p.deck)
        if p.commander:
            expected.update([*catalog.pile(p.leader), "convincing-argument", "seek-allies", "signet-ring"])
        elif not p.automated:
            expected.update(catalog.pile("starter"))
    assert +found == expected


def _check_intrigue(game):
    state, catalog = game.state, game.catalog
    found = Counter([*state.intrigue_deck, *state.intrigue_discard, *_removed(state, "intrigue")])
    for p in state.players:
        found.update([*p.intrigue, *p.twisted, *p.held("intrigue")])
    twisted_in_play = any(catalog.intrigue[card].twisted for card in found)
    cards = [
        card for card in catalog.copies("intrigue") if twisted_in_play or not catalog.intrigue[card].twisted
    ]
    assert found == Counter(cards)


def _check_tiles(game):
    state, catalog = game.state, game.catalog
    contracts = [*state.contracts, *state.contract_pile, *state.contracts_aside, *state.contracts_shown]
    skills = [*state.skills, *state.skill_stack]
    tech = [tile for stack in state.tech_stacks for tile in stack]
    for p in state.players:
        contracts += [*p.contracts, *p.completed, *p.dealt_contracts]
        skills += p.held("skill")
        tech += p.held("tech") + ([p.project] if p.project else [])
    # The starting contracts that nobody keeps leave the game unseen.
    contracts += [key for key, each in catalog.contracts.items() if each.starting and key not in contracts]
    for kind, found in (("contract", contracts), ("skill", skills), ("tech", tech)):
        assert Counter(found + _removed(state, kind)) == Counter(catalog.copies(kind))
    if catalog.skills:
        owned = sum(p.sardaukar + p.sardaukar_garrison + p.sardaukar_supply for p in state.players)
        total = len(state.sardaukar) + owned + state.removed.count("sardaukar")
        assert total == (7 if game.setup.players >= 4 else 6)


def _check_player(game, p):
    state = game.state
    numbers = [getattr(p, name) for name in p.__slots__]
    assert all(number >= 0 for number in numbers if isinstance(number, int))
    elsewhere = p.memories + p.negotiators + p.specimens
    assert p.supply + p.garrison + p.troops + elsewhere == (0 if p.commander else 12)
    on_flags = sum(occupier.seat == p.seat for occupier in state.occupied.values())
    dreadnoughts = p.dreadnought_supply + p.dreadnought_garrison + p.dreadnoughts + on_flags
    assert dreadnoughts == (2 if "ix" in game.catalog.modules and not p.commander else 0)
    assert p.freighter <= 3 and p.tleilaxu <= 7
    if p.commander:
        assert (p.freighter, p.research, p.tleilaxu) == (0, "start", 0)
    if p.automated:
        assert (p.research, p.specimens, p.atomics) == ("start", 0, False)
    assert p.vp == sum(p.points.values())
    assert all(0 <= level <= 6 for level in p.influence.values())
    if p.scores:
        assert p.points.get("Influence", 0) == sum(level >= 2 for level in p.influence.values())
        assert p.points.get("Alliances", 0) == len(p.alliances)
    spies = p.spies + sum(seats.count(p.seat) for seats in state.spies.values())
    assert spies + state.removed.count(f"spy.{p.seat}") == (3 if game.catalog.posts else 0)
    assert all(seats.count(p.seat) <= 1 for seats in state.spies.values())
    if state.round:
        placed = [agent.token for here in state.agents.values() for agent in here if agent.seat == p.seat]
        tokens = Counter(p.agents + placed)
        assert tokens["agent"] + tokens["left"] + tokens["right"] == 2
        assert tokens["mentat"] == (state.mentat == p.seat)
        assert tokens["swordmaster"] <= p.swordmaster
    assert p.fighters <= sum(agent.seat == p.seat for agent in state.agents.get(IN_CONFLICT, ()))


def _check_alliances(game):
    if any(step.kind == "cede" for step in game.state.stack):
        return
    sides = [p for p in game.state.players if not p.commander]
    for faction in sides[0].influence:
        best = max(p.influence[faction] for p in sides)
        assert [p.influence[faction] for p in sides if faction in p.alliances] == (
            [best] if best >= 4 else []
        )


def _check_leaders(game):
    state = game.state
    held = [
        key for p in state.players for key in (p.leader or p.rival, p.secret_leader, *p.dealt_leaders) if key
    ]
    assert len({*held, *state.leader_pool}) == len(held) + len(state.leader_pool)
    if state.round:
        assert not state.leader_pool and not any(p.secret_leader or p.dealt_leaders for p in state.players)


def check_invariants(game):
    _check_leaders(game)
    _check_cards(game)
    _check_intrigue(game)
    _check_tiles(game)
    _check_alliances(game)
    assert game.state.turn.persuasion >= 0
    assert all(n >= 0 for n in (*game.state.reserve.values(), *game.state.bonus_spice.values()))
    for p in game.state.players:
        _check_player(game, p)


def _redeal(rng, *zones):
    """The zones' contents mixed together, and dealt back in the same sizes."""
    pool = [thing for zone in zones for thing in zone]
    rng.shuffle(pool)
    return [[pool.pop() for _ in zone] for zone in zones]


def _scramble_players(game, seat, rng):
    for p in game.state.players:
        if p.seat == seat:
            peeks = {"leader.paul-atreides", "tech.glowglobes"} & set(p.abilities)
            covered = max(0, len(p.deck) - max(p.known_top, bool(peeks)))
            (p.deck[:covered],) = _redeal(rng, p.deck[:covered])
            continue
        p.hand, p.deck, planned = _redeal(rng, p.hand, p.deck, [p.planned] if p.planned else [])
        p.planned = "".join(planned)
        if p.masterstroke:
            p.masterstroke = tuple(rng.sample(sorted(p.influence), 2))
        unplayed = [key for key in game.catalog.navigation if key not in p.navigated]
        courses = rng.sample(unplayed, len(p.navigation) + len(p.navigation_hand))
        p.navigation, p.navigation_hand = (
            tuple(courses[: len(p.navigation)]),
            tuple(courses[len(p.navigation) :]),
        )


def _scramble_table(game, seat, rng):
    state, catalog = game.state, game.catalog
    for twisted in (False, True):
        slots = [
            (p.intrigue, place)
            for p in state.players
            for place, card in enumerate(p.intrigue)
            if p.seat != seat and catalog.intrigue[card].twisted == twisted
        ]
        piter = max(state.players, key=lambda p: len(p.twisted))
        covered = len(state.intrigue_deck) - (0 if seat is None else state.players[seat].known_intrigue)
        pile = piter.twisted if twisted else state.intrigue_deck[:covered]
        held, deck = _redeal(rng, [hand[place] for hand, place in slots], pile)
        for (hand, place), card in zip(slots, held, strict=True):
            hand[place] = card
        if twisted:
            piter.twisted = tuple(deck)
        else:
            state.intrigue_deck[:covered] = deck

    rng.shuffle(state.imperium_deck)
    for pile in ("contract_pile", "skill_stack", "hagal_deck", "tleilaxu_deck"):
        setattr(state, pile, tuple(*_redeal(rng, getattr(state, pile))))
    unseen = [key for key in catalog.conflicts if key not in (state.conflict, *state.past_conflicts)]
    rng.shuffle(unseen)
    for place, key in enumerate(state.conflict_deck):
        twin = next(
            other for other in unseen if catalog.conflicts[other].level == catalog.conflicts[key].level
        )
        unseen.remove(twin)
        state.conflict_deck[place] = twin

    seen = 1 if any(step.kind == "secret_project" and step.seat == seat for step in state.stack) else 0
    kota = [p for p in state.players if p.project and p.seat != seat]
    *buried, projects = _redeal(
        rng, *[stack[seen:-1] for stack in state.tech_stacks], [p.project for p in kota]
    )
    state.tech_stacks = tuple(
        (*stack[:seen], *middle, *stack[-1:]) for stack, middle in zip(state.tech_stacks, buried, strict=True)
    )
    for p, project in zip(kota, projects, strict=True):
        p.project = project


def _scramble_dealt_contracts(game, seat, rng):
    players = game.state.players
    own = () if seat is None else players[seat].dealt_contracts
    unseen = [key for key, contract in game.catalog.contracts.items() if contract.starting and key not in own]
    rng.shuffle(unseen)
    for p in players:
        if p.seat != seat:
            p.dealt_contracts = tuple(unseen.pop() for _ in p.dealt_contracts)


def _scramble_draft(game, seat, rng):
    players = game.state.players
    others = [p for p in players if p.seat != seat]
    known = {p.leader or p.rival for p in players}
    known |= set() if seat is None else {players[seat].secret_leader, *players[seat].dealt_leaders}
    if any(p.secret_leader or p.dealt_leaders for p in others):
        unseen = [key for key, leader in game.catalog.leaders.items() if leader.dealt and key not in known]
        rng.shuffle(unseen)
        for p in others:
            p.dealt_leaders = tuple(sorted(unseen.pop() for _ in p.dealt_leaders))
            p.secret_leader = p.secret_leader and unseen.pop()


def _scramble_chosen_card(game, seat, rng):
    """A Commander's Combat card is still in hand while its Ally is being chosen."""
    stack = game.state.stack
    if stack and stack[-1].kind == "combat_card" and stack[-1].seat != seat:
        card = rng.choice(game.state.players[stack[-1].seat].intrigue)
        stack[-1] = stack[-1]._replace(source=f"intrigue.{card}")


def scrambled(game, seat, rng):
    for _ in range(200):
        other = game.copy()
        other.chance = Chance(rng.randbytes(16), game.chance.counter)
        _scramble_players(other, seat, rng)
        _scramble_table(other, seat, rng)
        _scramble_dealt_contracts(other, seat, rng)
        _scramble_draft(other, seat, rng)
        _scramble_chosen_card(other, seat, rng)
        for real, twin in zip(game.state.players, other.state.players, strict=True):
            # The order in which the same hand was drawn is no secret, and shows when it is revealed.
            if sorted(twin.hand) == sorted(real.hand):
                twin.hand = list(real.hand)
        # A player who is in the middle of paying with a hidden card must still hold one.
        if all(decision.ids for decision in other.decisions()):
            return other
    raise AssertionError("no position fits")
