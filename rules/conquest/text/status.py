"""A view in words: the headline, the status, a seat's holdings and its briefing."""

from rules.conquest.pack.catalog import SANDWORM
from rules.conquest.phases import battle_plans, rounds
from rules.conquest.phases.battle_aftermath import result_text
from rules.conquest.position import Position
from rules.conquest.state import LAST_ROUND, Battle
from rules.conquest.text.card_text import advantages, card_line
from rules.conquest.text.phrases import forces, listed_or_none
from rules.core.text import counted, inflected, listed, seat_tag, tallied
from rules.core.views import Section, TurnOrder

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


def headline(position: Position) -> str:
    state = position.state
    if state.phase == "setup":
        return PHASES["setup"]
    place = f" in {position.board.territories[state.battle.territory].name}" if state.battle else ""
    return f"Turn {state.round} of {LAST_ROUND} · {PHASES[state.phase]}{place}"


def turn_order(position: Position) -> TurnOrder:
    order = tuple(position.state.order)
    if position.picking:
        return TurnOrder(
            order, "This is the seating. A roll picks the first player once factions are chosen."
        )
    return TurnOrder(order, f"{seat_tag(order[0])} is the first player.")


def task(position: Position) -> str:
    state = position.state
    if state.battle:
        return f"the battle in {position.board.territories[state.battle.territory].name}"
    if state.phase == "setup":
        return "choose your faction" if position.picking else "set-up"
    return PHASES[state.phase]


def status(position: Position) -> list[Section]:
    state = position.state
    if position.picking:
        return [Section("Factions", _picks(position))]
    spice = (f"{amount} in {position.board.cell_name(cell)}" for cell, amount in sorted(state.spice.items()))
    planet = [
        f"The storm is in sector {state.storm}.",
        f"Spice on the map: {listed_or_none(spice)}.",
        f"Turn order: {', '.join(map(seat_tag, state.order))}.",
    ]
    if targets := [position.board.territories[key].name for key in position.worm_targets()]:
        planet.append(f"A sandworm would strike {listed(targets)}.")
    if state.storm_steerer is not None:
        planet.append(f"{seat_tag(state.storm_steerer)} moves the next storm.")
    if state.phase == "over":
        planet.insert(0, rounds.result(position).reason)
    sections = [Section("Arrakis", tuple(planet)), Section("Strongholds", _strongholds(position))]
    if state.battle:
        sections.append(Section("Battle", tuple(battle_lines(position, state.battle))))
    sections += [
        Section(position.seat_with_faction(seat), _side_lines(position, seat)) for seat in state.order
    ]
    return [*sections, Section("Decks", _decks(position))]


def _picks(position: Position) -> tuple[str, ...]:
    return tuple(
        f"{seat_tag(seat)} has yet to pick."
        if position.unpicked(seat)
        else f"{seat_tag(seat)} leads {position.faction(seat).name}."
        for seat in range(len(position.sides))
    )


def _strongholds(position: Position) -> tuple[str, ...]:
    lands = [position.board.territories[key] for key in position.board.strongholds]
    return tuple(
        f"{land.name}, sector {position.board.cells[land.cells[0]].sector}: "
        + listed(position.contents_text(land.cells), empty="empty")
        + (", in the storm." if all(map(position.in_storm, land.cells)) else ".")
        for land in lands
    )


def _side_lines(position: Position, seat: int) -> tuple[str, ...]:
    side, name = position.sides[seat], position.catalog.leader_name
    alive = [leader for leader in position.leaders(seat) if leader not in side.dead]
    placed = listed_or_none(
        f"{number} in {position.board.cell_name(cell)}" for cell, number in sorted(side.forces.items())
    )
    lines = [
        f"{counted(len(position.strongholds(seat)), 'stronghold')} and {side.spice} spice: "
        f"{position.score(seat)} points.",
        f"Forces: {side.reserve} in reserve, {side.tanks} in the Tanks; on the map, {placed}.",
        f"Leaders: {listed_or_none(_leader_note(position, seat, one) for one in alive)}.",
        f"Cards: {len(side.battle_cards)} Battle, {len(side.market_cards)} Market, "
        f"{len(side.traitors)} Traitor.",
    ]
    if side.dead:
        lines.append(f"Leaders in the Tanks: {listed(map(name, side.dead))}.")
    if side.shown:
        lines.append(f"Traitors called: {listed(map(name, side.shown))}.")
    if side.allowance.played:
        lines.append(f"Played this turn: {listed(map(position.catalog.card_name, side.allowance.played))}.")
    return tuple(lines)


def _leader_note(position: Position, seat: int, leader: str) -> str:
    side, name = position.sides[seat], position.catalog.leader_name(leader)
    if leader in side.dead:
        return f"{name}, in the Tanks"
    return (
        f"{name} at {position.board.territories[side.fought[leader]].name}" if leader in side.fought else name
    )


def _decks(position: Position) -> tuple[str, ...]:
    state = position.state
    worms = position.catalog.sandworm.copies - state.spice_deck.discards.count(SANDWORM)
    lines = [
        f"Spice: {len(state.spice_deck.cards)} left, with {counted(worms, 'sandworm')}.",
        f"Traitor: {len(state.traitor_deck)} left.",
    ]
    for title, deck in (("Battle", state.battle_deck), ("Market", state.market_deck)):
        names = sorted(map(position.catalog.card_name, deck.discards))
        lines.append(f"{title}: {len(deck.cards)} left. Discarded: {listed_or_none(tallied(names))}.")
    return tuple(lines)


def battle_lines(position: Position, battle: Battle) -> list[str]:
    """The public facts of a battle."""
    first, second = battle.fighters
    place = position.board.territories[battle.territory].name
    has = "had" if battle.fates else "has"
    lines = [
        f"{place}: {position.seat_with_faction(first.seat)} {has} "
        f"{forces(first.forces)} and {'Battle Advantage' if battle.fates else 'wins a tie'}; "
        f"{position.seat_with_faction(second.seat)} {has} {second.forces}."
    ]
    if battle.voice:
        lines.append(f"The Voice commands: {battle_plans.voice_text(battle.voice)}.")
    if battle.asked and not battle.revealed:
        lines.append(f"Prescience reads the {battle.asked}.")
    for fighter in battle.fighters:
        if battle.revealed:
            plan = battle_plans.plan_text(position.catalog, battle.plan(fighter.seat))
            lines.append(f"{seat_tag(fighter.seat)}: {plan}.")
        elif fighter.committed:
            lines.append(f"{seat_tag(fighter.seat)} has committed a plan.")
    return [*lines, result_text(position, battle)] if battle.fates else lines


def holdings(position: Position, seat: int) -> list[Section]:
    side, catalog = position.sides[seat], position.catalog
    if position.unpicked(seat):
        return [Section("Your faction", ("You have yet to pick one.",))]

    def cards(hand: list[str]) -> tuple[str, ...]:
        return tuple(f"{catalog.card_name(card)}: {card_line(catalog, card)}" for card in hand) or ("None.",)

    def traitors(hand: list[str]) -> tuple[str, ...]:
        return tuple(
            f"{catalog.leader_name(one)}, {catalog.factions[catalog.leaders[one].faction].name}"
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
        Section(f"Traitors you saw {seat_tag(one)} hold", traitors(list(seen)))
        for one, seen in side.seen.items()
    ]
    if secrets := _battle_secrets(position, seat):
        sections.append(Section("This battle", tuple(secrets)))
    sections.append(
        Section("Your leaders", tuple(_leader_note(position, seat, one) for one in position.leaders(seat)))
    )
    faction = position.faction(seat)
    return [
        *sections,
        Section(faction.name, tuple(advantages(faction, len(position.sides))) or ("No advantages.",)),
    ]


def _battle_secrets(position: Position, seat: int) -> list[str]:
    battle = position.state.battle
    if battle is None or not battle.has(seat) or battle.revealed:
        return []
    lines, plan = [], battle.fighter(seat).plan
    if battle.foreseen is not None:
        lines.append(
            f"Prescience showed: {battle_plans.part_text(position.catalog, battle.asked, battle.foreseen)}."
        )
    if plan and plan.complete:
        lines.append(f"Your plan: {battle_plans.plan_text(position.catalog, plan)}.")
    elif plan and (chosen := battle_plans.PARTS[: battle_plans.PARTS.index(plan.editing)]):
        parts = (battle_plans.part_text(position.catalog, part, getattr(plan, part)) for part in chosen)
        lines.append(f"Your plan so far: {listed(parts)}.")
    return lines


def briefing(position: Position, seat: int) -> list[str]:
    side, battle = position.sides[seat], position.state.battle
    if position.picking:
        return list(_picks(position))
    lines = [
        f"{position.faction(seat).name} · {side.spice} spice · {side.reserve} in reserve · "
        f"{side.tanks} in the Tanks · {counted(len(position.strongholds(seat)), 'stronghold')}"
    ]
    if battle is None or not battle.has(seat):
        return [*lines, f"The storm is in sector {position.state.storm}."]
    lines += battle_lines(position, battle)
    if not battle.revealed:
        rival = battle.rival(seat).seat
        leaders = listed(
            map(position.catalog.leader_name, position.leaders_for(rival, battle.territory)),
            empty="no leader",
        )
        lines.append(f"{seat_tag(rival)} can field {leaders}.")
    # A whole plan is in the question itself.
    return lines + [line for line in _battle_secrets(position, seat) if not line.startswith("Your plan:")]


def final_holdings(position: Position, seat: int) -> str:
    traitors = [position.catalog.leaders[leader].name for leader in position.sides[seat].traitors]
    return f"{inflected(len(traitors), 'Traitor')}: {', '.join(traitors) or 'none'}"
