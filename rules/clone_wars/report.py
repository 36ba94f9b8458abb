"""A view in words: enough to play with no pictures."""

from rules.clone_wars import odds, text
from rules.clone_wars.catalog import MARKERS
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import DROID_LIMIT, CloneWarsView
from rules.clone_wars.steps.turn import missions_here
from rules.clone_wars.words import counted, listed
from rules.core.text import tallied
from rules.core.views import Section, Standing


def tracks(position: Position) -> str:
    done, total = position.mission_progress
    progress = "finale" if position.state.finale else f"missions {done}/{total}"
    return f"threat {position.state.threat}/{position.cards.board.threat_limit} · {progress}"


def headline(view: CloneWarsView) -> str:
    position, state = Position.of(view), view.state
    stage = {"setup": "Choosing Jedi", "won": "Won", "lost": "Lost"}.get(
        state.phase, f"Turn {state.turns_begun}"
    )
    asking = f" · {{p{state.request.seat}}} asks for consent" if state.request else ""
    return f"{stage} against {position.villain.short} · {tracks(position)}{asking}"


def hand_line(position: Position, index: int) -> str:
    jedi = position.state.jedi[index]
    ready = f"Ready: {position.tell_cards(jedi.ready) or 'nothing'}."
    return ready + (f" Exhausted: {position.tell_cards(jedi.exhausted)}." if jedi.exhausted else "")


def at_risk(position: Position) -> list[str]:
    """The planets that are one droid from occupation."""
    return sorted(planet for planet, droids in position.state.droids.items() if droids == DROID_LIMIT)


def _jedi_line(position: Position, index: int) -> str:
    jedi = position.state.jedi[index]
    if not jedi.id:
        return f"{position.who(index)} is choosing a Jedi."
    name = position.cards.jedi[jedi.id].name
    who = name if position.solo else f"{position.who(index)} ({name})"
    if not jedi.planet:
        return f"{who}."
    acting = index == position.state.active and position.state.phase == "actions"
    left = f", {counted(position.state.actions, 'action')} left" if acting else ""
    waited = " Teammates' turns wait for these Allies." * (jedi.seat in position.state.watching)
    return f"{who} on {position.name(jedi.planet)}{left}. {hand_line(position, index)}{waited}"


def _mission_lines(position: Position) -> list[str]:
    state, lines = position.state, []
    for marker, name in zip(MARKERS, state.missions, strict=True):
        if name:
            mission = position.cards.missions[name]
            now = f" Needs {position.need(mission)} now." * (position.need(mission) != mission.need)
            label = "Finale" if state.finale else marker.title()
            lines.append(f"{label}: {mission.name}. {text.mission_text(position.cards, mission)}{now}")
    done = listed(position.cards.missions[name].name for name in position.completed)
    return [*lines, f"{state.missions_left} still face down. Completed: {done or 'none'}."]


def _villain_lines(view: CloneWarsView, position: Position) -> list[str]:
    state, villain = view.state, position.villain
    lines = [
        f"{position.figure_name(figure)} is "
        + (f"on {position.name(state.figures[figure])}." if figure in state.figures else "off the board.")
        for figure in villain.health
    ]
    lines += [f"Power {state.power} of {villain.power_limit}."] if villain.power_limit else []
    lines += text.side_lines(position.cards, state.villain, state.finale, setup=False)
    lines += [] if state.finale else [f"The finale will be on {position.name(villain.finale.planet)}."]
    left = listed(villain.cards[card].name for card in view.villain_deck)
    return [*lines, f"Cards to come, in any order: {left or 'all six, reshuffled'}."]


def status(view: CloneWarsView) -> list[Section]:
    position, state = Position.of(view), view.state
    cards = position.cards
    held = sorted(
        {*state.droids, *state.blockades}, key=lambda planet: (-state.droids.get(planet, 0), planet)
    )
    planets = [
        f"{position.name(planet)}: {position.tell_enemies(position.everything_on(planet))}"
        + " (one droid from occupation)" * (planet in at_risk(position))
        for planet in held
    ]
    track = cards.board.invasion_track
    invasion = [
        f"Threat {state.threat} of {cards.board.threat_limit}.",
        f"{position.invasion_rate} invasion cards a turn (space {state.invasion + 1} of {len(track)}).",
        f"Supply: {position.tell_enemies(Removal(position.blockade_supply, (), position.droid_supply))}.",
        "Invasion discards, top first: "
        f"{', '.join(map(cards.invasion_name, reversed(state.invasion_discard))) or 'none'}.",
    ]
    if len(view.invasion_layers) > 1:
        invasion.append(
            f"Next, in any order: {', '.join(map(cards.invasion_name, view.invasion_layers[-1]))}."
        )
    discards = position.tell_cards(sorted(state.squad_discard)) or "none"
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
    position, state = Position.of(view), view.state
    missions = [position.cards.missions[name] for name in position.open_missions()]
    parts = [f"Galaxy map. {headline(view)}."]
    parts += [f"{one.name} on {position.name(one.planet)} needs {position.need(one)}." for one in missions]
    parts += [
        f"{position.figure_name(one)} is on {position.name(at)}." for one, at in sorted(state.figures.items())
    ]
    for title, planets in (("One droid from occupation", at_risk(position)), ("Blockaded", state.blockades)):
        parts += [f"{title}: {listed(map(position.name, sorted(planets)))}."] if planets else []
    return " ".join(parts + [_jedi_line(position, index) for index in position.turn_order(state.active)])


def holdings(view: CloneWarsView) -> list[Section]:
    position = Position.of(view)
    cards, sections = position.cards, []
    for jedi in view.state.jedi:
        if jedi.seat != view.seat or not jedi.id:
            continue
        lines = [f"Ability, free once a turn: {text.effects_text(cards, cards.jedi[jedi.id].ability)}"]
        if jedi.planet:
            links = listed(map(position.name, position.links(jedi.planet)))
            lines.append(f"On {position.name(jedi.planet)}, linked to {links}.")
        for card in sorted(set(jedi.hand), key=lambda card: (card in cards.allies, card)):
            rule = (
                text.ally_text(cards, cards.allies[card]) if card in cards.allies else text.BASIC_TEXT[card]
            )
            counts = ((jedi.ready.count(card), "ready"), (jedi.exhausted.count(card), "exhausted"))
            lines.append(
                f"{cards.card_name(card)} ({', '.join(f'{n} {how}' for n, how in counts if n)}): {rule}"
            )
        sections.append(Section(cards.jedi[jedi.id].name, tuple(lines)))
    return sections


def briefing(view: CloneWarsView) -> list[str]:
    position, state = Position.of(view), view.state
    if state.phase == "setup":
        return [f"You face {position.villain.name}, with {state.missions_left} missions before the finale."]
    mine = [index for index in position.turn_order(state.active) if state.jedi[index].seat == view.seat]
    if position.over or not mine:
        return [headline(view)]
    task = state.stack[-1]
    shown = task.jedi if task.by == view.seat and task.op in ("suffer", "tire", "trim") else mine[0]
    lines = [f"{position.cards.jedi[state.jedi[shown].id].short}. {hand_line(position, shown)}"]
    if risk := at_risk(position):
        lines.append(f"One droid from occupation: {listed(map(position.name, risk))}.")
    if task.op == "action" and task.by == view.seat:
        lines += _odds_lines(position)
    return lines


def _odds_lines(position: Position) -> list[str]:
    state, here, lines = position.state, position.active.planet, []
    if state.actions and not position.barred(here):
        for name in missions_here(position):
            mission = position.cards.missions[name]
            harm = f" Success deals {mission.damage} damage." if mission.damage else ""
            lines.append(f"{mission.name}. {odds.tell_attempt(position, mission)}.{harm}")
    if position.enemies(here):
        if state.actions:
            lines += [f"Attack. {line}." for line in odds.tell_attack(position)]
        if not state.ability_used and position.cards.jedi[position.active.id].ability[0].do == "attack":
            free = f"{odds.tell_attack(position, wild=True)[0]}."
            lines += [] if f"Attack. {free}" in lines else [f"Free attack. {free}"]
    return [*lines, f"{odds.tell_die_damage(position)}."] if lines else []


def standings(view: CloneWarsView) -> list[Standing]:
    cards, sides = Position.of(view).cards, []
    for seat in range(view.setup.players):
        team = [jedi for jedi in view.state.jedi if jedi.seat == seat]
        role = listed(cards.jedi[jedi.id].name for jedi in team if jedi.id)
        done = {cards.missions[name].name: 1 for jedi in team for name in jedi.missions}
        sides.append(Standing(seat, role or "Jedi", len(done), done, team="Jedi"))
    return [*sides, Standing(None, "Threat", view.state.threat, dict(view.state.threat_sources))]


def final_holdings(view: CloneWarsView) -> str:
    cards = (card for jedi in view.state.jedi if jedi.seat == view.seat for card in jedi.hand)
    return f"Squad: {', '.join(tallied(map(Position.of(view).cards.card_name, cards))) or 'none'}"
