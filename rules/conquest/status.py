"""A view, told in words."""

from rules.conquest import plans, rounds
from rules.conquest.catalogue import SANDWORM
from rules.conquest.components import advantages, card_line
from rules.conquest.position import Position
from rules.conquest.showdown import verdict
from rules.conquest.state import LAST_ROUND, Battle
from rules.conquest.words import counted, forces, listed, who
from rules.core.text import inflected
from rules.core.views import Section

PHASES = {
    "setup": "Set-up",
    "storm": "Storm",
    "spice": "Spice Blow",
    "cards": "Gain Cards",
    "revival": "Revival",
    "movement": "Shipping and Movement",
    "battle": "Battle",
    "collection": "Spice Collection",
    "over": "Game over",
}


def headline(at: Position) -> str:
    state = at.state
    place = f" in {at.board.territories[state.battle.territory].name}" if state.battle else ""
    return f"Turn {state.round} of {LAST_ROUND} · {PHASES[state.phase]}{place}"


def status(at: Position) -> list[Section]:
    state = at.state
    if at.picking:
        return [Section("Factions", _picks(at))]
    spice = (f"{amount} in {at.board.place(cell)}" for cell, amount in sorted(state.spice.items()))
    planet = [
        f"The storm is in sector {state.storm}.",
        f"Spice on the map: {listed(spice)}.",
        f"Turn order: {', '.join(map(who, state.order))}.",
    ]
    if prey := [at.board.territories[key].name for key in at.worm_prey()]:
        planet.append(f"A sandworm would strike {listed(prey)}.")
    if state.storm_steerer is not None:
        planet.append(f"{who(state.storm_steerer)} moves the next storm.")
    if state.phase == "over":
        planet.insert(0, rounds.result(at).reason)
    sections = [Section("Arrakis", tuple(planet)), Section("Strongholds", _strongholds(at))]
    if state.battle:
        sections.append(Section("Battle", tuple(battle_lines(at, state.battle))))
    sections += [Section(at.titled(seat), _side_lines(at, seat)) for seat in state.order]
    return [*sections, Section("Decks", _decks(at))]


def _picks(at: Position) -> tuple[str, ...]:
    return tuple(
        f"{who(seat)} has yet to pick."
        if at.unpicked(seat)
        else f"{who(seat)} leads {at.faction(seat).name}."
        for seat in range(len(at.sides))
    )


def _strongholds(at: Position) -> tuple[str, ...]:
    lands = [at.board.territories[key] for key in at.board.strongholds]
    return tuple(
        f"{land.name}, sector {at.board.cells[land.cells[0]].sector}: "
        + listed(at.contents(land.cells), "empty")
        + (", in the storm." if all(map(at.in_storm, land.cells)) else ".")
        for land in lands
    )


def _side_lines(at: Position, seat: int) -> tuple[str, ...]:
    side, name = at.sides[seat], at.catalogue.leader_name
    alive = [leader for leader in at.leaders(seat) if leader not in side.dead]
    placed = (f"{number} in {at.board.place(cell)}" for cell, number in sorted(side.forces.items()))
    lines = [
        f"{counted(len(at.strongholds(seat)), 'stronghold')} and {side.spice} spice: "
        f"{at.score(seat)} points.",
        f"Forces: {side.reserve} in reserve, {side.tanks} in the Tanks; on the map, {listed(placed)}.",
        f"Leaders: {listed(_leader_note(at, seat, one) for one in alive)}.",
        f"Cards: {len(side.battle_cards)} Battle, {len(side.market_cards)} Market, "
        f"{len(side.traitors)} Traitor.",
    ]
    if side.dead:
        lines.append(f"Leaders in the Tanks: {listed(map(name, side.dead))}.")
    if side.shown:
        lines.append(f"Traitors called: {listed(map(name, side.shown))}.")
    if side.allowance.played:
        lines.append(f"Played this turn: {listed(map(at.catalogue.card_name, side.allowance.played))}.")
    return tuple(lines)


def _leader_note(at: Position, seat: int, leader: str) -> str:
    side, name = at.sides[seat], at.catalogue.leader_name(leader)
    if leader in side.dead:
        return f"{name}, in the Tanks"
    return f"{name} at {at.board.territories[side.fought[leader]].name}" if leader in side.fought else name


def _decks(at: Position) -> tuple[str, ...]:
    state = at.state
    worms = at.catalogue.sandworm.copies - state.spice_deck.discards.count(SANDWORM)
    lines = [
        f"Spice: {len(state.spice_deck.cards)} left, with {counted(worms, 'sandworm')}.",
        f"Traitor: {len(state.traitor_deck)} left.",
    ]
    for title, deck in (("Battle", state.battle_deck), ("Market", state.market_deck)):
        names = sorted(map(at.catalogue.card_name, deck.discards))
        piles = (
            name if names.count(name) == 1 else f"{name} ×{names.count(name)}"
            for name in dict.fromkeys(names)
        )
        lines.append(f"{title}: {len(deck.cards)} left. Discarded: {listed(piles)}.")
    return tuple(lines)


def battle_lines(at: Position, battle: Battle) -> list[str]:
    """The public facts of a battle."""
    first, second = battle.fighters
    has = "had" if battle.fates else "has"
    lines = [
        f"{at.board.territories[battle.territory].name}: {at.titled(first.seat)} {has} "
        f"{forces(first.forces)} and {'Battle Advantage' if battle.fates else 'wins a tie'}; "
        f"{at.titled(second.seat)} {has} {second.forces}."
    ]
    if battle.voice:
        lines.append(f"The Voice commands: {plans.voice_text(battle.voice)}.")
    if battle.asked and not battle.revealed:
        lines.append(f"Prescience reads the {battle.asked}.")
    for fighter in battle.fighters:
        if battle.revealed:
            lines.append(f"{who(fighter.seat)}: {plans.plan_text(at.catalogue, battle.plan(fighter.seat))}.")
        elif fighter.committed:
            lines.append(f"{who(fighter.seat)} has committed a plan.")
    return [*lines, verdict(at, battle)] if battle.fates else lines


def holdings(at: Position, seat: int) -> list[Section]:
    side, catalogue = at.sides[seat], at.catalogue
    if at.unpicked(seat):
        return [Section("Your faction", ("You have yet to pick one.",))]

    def cards(hand: list[str]) -> tuple[str, ...]:
        return tuple(f"{catalogue.card_name(card)}: {card_line(catalogue, card)}" for card in hand) or (
            "None.",
        )

    def traitors(hand: list[str]) -> tuple[str, ...]:
        return tuple(
            f"{catalogue.leader_name(one)}, {catalogue.factions[catalogue.leaders[one].faction].name}"
            for one in hand
        ) or ("None.",)

    sections = [
        Section("Battle cards", cards(side.battle_cards)),
        Section("Market cards", cards(side.market_cards)),
        Section("Your traitors", traitors(side.traitors)),
    ]
    if side.offered:
        sections.append(Section("Traitor cards dealt to you", traitors(side.offered)))
    sections += [
        Section(f"Traitors you saw {who(one)} hold", traitors(list(seen))) for one, seen in side.seen.items()
    ]
    if secrets := _battle_secrets(at, seat):
        sections.append(Section("This battle", tuple(secrets)))
    sections.append(Section("Your leaders", tuple(_leader_note(at, seat, one) for one in at.leaders(seat))))
    faction = at.faction(seat)
    return [
        *sections,
        Section(faction.name, tuple(advantages(faction, len(at.sides))) or ("No advantages.",)),
    ]


def _battle_secrets(at: Position, seat: int) -> list[str]:
    battle = at.state.battle
    if battle is None or not battle.has(seat) or battle.revealed:
        return []
    lines, plan = [], battle.fighter(seat).plan
    if battle.foreseen is not None:
        lines.append(f"Prescience showed: {plans.part_text(at.catalogue, battle.asked, battle.foreseen)}.")
    if plan and plan.complete:
        lines.append(f"Your plan: {plans.plan_text(at.catalogue, plan)}.")
    elif plan and (chosen := plans.PARTS[: plans.PARTS.index(plan.editing)]):
        parts = (plans.part_text(at.catalogue, part, getattr(plan, part)) for part in chosen)
        lines.append(f"Your plan so far: {listed(parts)}.")
    return lines


def briefing(at: Position, seat: int) -> list[str]:
    side, battle = at.sides[seat], at.state.battle
    if at.picking:
        return list(_picks(at))
    lines = [
        f"{at.faction(seat).name} · {side.spice} spice · {side.reserve} in reserve · "
        f"{side.tanks} in the Tanks · {counted(len(at.strongholds(seat)), 'stronghold')}"
    ]
    if battle is None or not battle.has(seat):
        return [*lines, f"The storm is in sector {at.state.storm}."]
    lines += battle_lines(at, battle)
    if not battle.revealed:
        rival = battle.rival(seat).seat
        leaders = listed(map(at.catalogue.leader_name, at.leaders_for(rival, battle.territory)), "no leader")
        lines.append(f"{who(rival)} can field {leaders}.")
    # A whole plan is in the question itself.
    return lines + [line for line in _battle_secrets(at, seat) if not line.startswith("Your plan:")]


def final_holdings(at: Position, seat: int) -> str:
    traitors = [at.catalogue.leaders[leader].name for leader in at.sides[seat].traitors]
    return f"{inflected(len(traitors), 'Traitor')}: {', '.join(traitors) or 'none'}"
