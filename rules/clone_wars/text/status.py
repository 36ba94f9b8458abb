"""A view in words: the headline, the status, a seat's holdings and its briefing."""

from rules.clone_wars import odds
from rules.clone_wars.pack.catalog import MARKERS
from rules.clone_wars.phases.turn import missions_here
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import DROID_LIMIT
from rules.clone_wars.text import card_text
from rules.clone_wars.view import CloneWarsView
from rules.core.text import counted, listed, seat_tag, tallied
from rules.core.views import Section, Standing, TurnOrder


def tracks(position: Position) -> str:
    done, total = position.mission_progress
    progress = "finale" if position.state.finale else f"missions {done}/{total}"
    return f"threat {position.state.threat}/{position.catalog.board.threat_limit} · {progress}"


def turn_order(position: Position) -> TurnOrder:
    state = position.state
    if state.phase == "setup":
        seats = dict.fromkeys(jedi.seat for jedi in state.jedi)
        return TurnOrder(tuple(seats), "Who goes first is drawn once the Jedi are chosen.")
    first = (state.active - max(0, state.turns_begun - 1)) % len(state.jedi)
    seats = dict.fromkeys(state.jedi[index].seat for index in position.turn_order(first))
    return TurnOrder(tuple(seats), f"{position.jedi_name(first)} goes first.")


def headline(view: CloneWarsView) -> str:
    position, state = view.position, view.state
    stage = {"setup": "Choosing Jedi", "won": "Won", "lost": "Lost"}.get(
        state.phase, f"Turn {state.turns_begun}"
    )
    asking = f" · {seat_tag(state.request.seat)} asks for consent" if state.request else ""
    return f"{stage} against {position.villain.short} · {tracks(position)}{asking}"


def task(view: CloneWarsView, seat: int) -> str:
    state = view.state
    if state.phase == "setup":
        return "choose your Jedi"
    if state.request:
        return "a teammate asks for consent"
    if state.phase == "actions" and state.jedi[state.active].seat == seat and state.actions:
        return f"{counted(state.actions, 'action')} to take"
    return "a choice to make"


def hand_line(position: Position, index: int) -> str:
    jedi = position.state.jedi[index]
    ready = f"Ready: {position.cards_text(jedi.ready) or 'nothing'}."
    return ready + (f" Exhausted: {position.cards_text(jedi.exhausted)}." if jedi.exhausted else "")


def at_risk(position: Position) -> list[str]:
    """The planets that are one droid from occupation."""
    return sorted(planet for planet, droids in position.state.droids.items() if droids == DROID_LIMIT)


def _jedi_line(position: Position, index: int) -> str:
    jedi = position.state.jedi[index]
    if not jedi.id:
        return f"{position.jedi_name(index)} is choosing a Jedi."
    name = position.catalog.jedi[jedi.id].name
    who = name if position.solo else f"{position.jedi_name(index)} ({name})"
    if not jedi.planet:
        return f"{who}."
    acting = index == position.state.active and position.state.phase == "actions"
    left = f", {counted(position.state.actions, 'action')} left" if acting else ""
    waited = " Teammates' turns wait for these Allies." if jedi.seat in position.state.watching else ""
    return f"{who} on {position.planet_name(jedi.planet)}{left}. {hand_line(position, index)}{waited}"


def _mission_lines(position: Position) -> list[str]:
    state, lines = position.state, []
    for marker, name in zip(MARKERS, state.missions, strict=True):
        if name:
            mission = position.catalog.missions[name]
            need = position.need(mission)
            now = f" Needs {need} now." if need != mission.need else ""
            label = "Finale" if state.finale else marker.title()
            lines.append(f"{label}: {mission.name}. {card_text.mission_text(position.catalog, mission)}{now}")
    done = listed(position.catalog.missions[name].name for name in position.completed)
    return [*lines, f"{state.missions_left} still face down. Completed: {done or 'none'}."]


def _villain_lines(view: CloneWarsView, position: Position) -> list[str]:
    state, villain = view.state, position.villain
    lines = [
        f"{position.figure_name(figure)} is "
        + (
            f"on {position.planet_name(state.figures[figure])}."
            if figure in state.figures
            else "off the board."
        )
        for figure in villain.health
    ]
    lines += [f"Power {state.power} of {villain.power_limit}."] if villain.power_limit else []
    lines += card_text.side_lines(position.catalog, state.villain, state.finale, setup=False)
    lines += [] if state.finale else [f"The finale will be on {position.planet_name(villain.finale.planet)}."]
    left = listed(villain.cards[card].name for card in view.villain_deck)
    return [*lines, f"Cards to come, in any order: {left or 'all six, reshuffled'}."]


def status(view: CloneWarsView) -> list[Section]:
    position, state = view.position, view.state
    catalog = position.catalog
    held = sorted(
        {*state.droids, *state.blockades}, key=lambda planet: (-state.droids.get(planet, 0), planet)
    )
    planets = [
        f"{position.planet_name(planet)}: {position.enemies_text(position.everything_on(planet))}"
        + (" (one droid from occupation)" if planet in at_risk(position) else "")
        for planet in held
    ]
    track = catalog.board.invasion_track
    invasion = [
        f"Threat {state.threat} of {catalog.board.threat_limit}.",
        f"{position.invasion_rate} invasion cards a turn (space {state.invasion + 1} of {len(track)}).",
        f"Supply: {position.enemies_text(Removal(position.blockade_supply, (), position.droid_supply))}.",
        "Invasion discards, top first: "
        f"{', '.join(map(catalog.invasion_name, reversed(state.invasion_discard))) or 'none'}.",
    ]
    if len(view.invasion_layers) > 1:
        invasion.append(
            f"Next, in any order: {', '.join(map(catalog.invasion_name, view.invasion_layers[-1]))}."
        )
    discards = position.cards_text(sorted(state.squad_discard)) or "none"
    return [
        Section("Jedi", tuple(_jedi_line(position, index) for index in range(len(state.jedi)))),
        Section("Missions", tuple(_mission_lines(position))),
        Section(position.villain.name, tuple(_villain_lines(view, position))),
        Section("Enemies", tuple(planets) or ("No droids or blockades.",)),
        Section("Threat and invasion", tuple(invasion)),
        Section("Squad deck", (f"{counted(len(view.squad_deck), 'card')}. Discards: {discards}.",)),
    ]


def summary(view: CloneWarsView) -> str:
    """The board in one paragraph, the most pressing things first."""
    position, state = view.position, view.state
    missions = [position.catalog.missions[name] for name in position.open_missions()]
    parts = [f"Galaxy map. {headline(view)}."]
    parts += [
        f"{one.name} on {position.planet_name(one.planet)} needs {position.need(one)}." for one in missions
    ]
    parts += [
        f"{position.figure_name(one)} is on {position.planet_name(at)}."
        for one, at in sorted(state.figures.items())
    ]
    for title, planets in (("One droid from occupation", at_risk(position)), ("Blockaded", state.blockades)):
        parts += [f"{title}: {listed(map(position.planet_name, sorted(planets)))}."] if planets else []
    return " ".join(parts + [_jedi_line(position, index) for index in position.turn_order(state.active)])


def holdings(view: CloneWarsView) -> list[Section]:
    position = view.position
    catalog, sections = position.catalog, []
    for jedi in view.state.jedi:
        if jedi.seat != view.seat or not jedi.id:
            continue
        lines = [
            f"Ability, free once a turn: {card_text.effects_text(catalog, catalog.jedi[jedi.id].ability)}"
        ]
        if jedi.planet:
            links = listed(map(position.planet_name, position.links(jedi.planet)))
            lines.append(f"On {position.planet_name(jedi.planet)}, linked to {links}.")
        for card in sorted(set(jedi.hand), key=lambda card: (card in catalog.allies, card)):
            rule = (
                card_text.ally_text(catalog, catalog.allies[card])
                if card in catalog.allies
                else card_text.BASIC_TEXT[card]
            )
            counts = ((jedi.ready.count(card), "ready"), (jedi.exhausted.count(card), "exhausted"))
            lines.append(
                f"{catalog.card_name(card)} ({', '.join(f'{n} {how}' for n, how in counts if n)}): {rule}"
            )
        sections.append(Section(catalog.jedi[jedi.id].name, tuple(lines)))
    return sections


def briefing(view: CloneWarsView) -> list[str]:
    position, state = view.position, view.state
    if state.phase == "setup":
        return [f"You face {position.villain.name}, with {state.missions_left} missions before the finale."]
    mine = [index for index in position.turn_order(state.active) if state.jedi[index].seat == view.seat]
    if position.over or not mine:
        return [headline(view)]
    step = state.stack[-1]
    shown = step.jedi if step.chooser == view.seat and step.kind in ("suffer", "tire", "trim") else mine[0]
    lines = [f"{position.catalog.jedi[state.jedi[shown].id].short}. {hand_line(position, shown)}"]
    if risk := at_risk(position):
        lines.append(f"One droid from occupation: {listed(map(position.planet_name, risk))}.")
    if step.kind == "action" and step.chooser == view.seat:
        lines += _odds_lines(position)
    return lines


def _odds_lines(position: Position) -> list[str]:
    state, here, lines = position.state, position.active.planet, []
    if state.actions and not position.mission_blocked(here):
        for name in missions_here(position):
            mission = position.catalog.missions[name]
            damage_note = f" Success deals {mission.damage} damage." if mission.damage else ""
            lines.append(f"{mission.name}. {odds.attempt_text(position, mission)}.{damage_note}")
    if position.enemies(here):
        if state.actions:
            lines += [f"Attack. {line}." for line in odds.attack_lines(position)]
        if not state.ability_used and position.catalog.jedi[position.active.id].ability[0].do == "attack":
            free = f"{odds.attack_lines(position, wild=True)[0]}."
            lines += [] if f"Attack. {free}" in lines else [f"Free attack. {free}"]
    return [*lines, f"{odds.die_damage_text(position)}."] if lines else []


def standings(view: CloneWarsView) -> list[Standing]:
    catalog, sides = view.position.catalog, []
    for seat in range(view.setup.players):
        team = [jedi for jedi in view.state.jedi if jedi.seat == seat]
        role = listed(catalog.jedi[jedi.id].name for jedi in team if jedi.id)
        done = {catalog.missions[name].name: 1 for jedi in team for name in jedi.missions}
        sides.append(Standing(seat, role or "Jedi", len(done), done, team="Jedi"))
    return [*sides, Standing(None, "Threat", view.state.threat, dict(view.state.threat_sources))]


def final_holdings(view: CloneWarsView) -> str:
    cards = (card for jedi in view.state.jedi if jedi.seat == view.seat for card in jedi.hand)
    return f"Squad: {', '.join(tallied(map(view.position.catalog.card_name, cards))) or 'none'}"
