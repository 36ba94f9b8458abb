"""Each question as a panel shows it: its facts, its options' text and groups, and the usual way on."""

from collections.abc import Callable, Sequence

from rules.clone_wars import odds
from rules.clone_wars.pack.schema import Mission
from rules.clone_wars.phases import allies, flight, rolls
from rules.clone_wars.phases.losing_cards import USUAL
from rules.clone_wars.position import Position
from rules.clone_wars.state import HAND_LIMIT, Step
from rules.clone_wars.steps import ALLOW, DONE, STEPS, options_for, parts, subject
from rules.clone_wars.text import card_text
from rules.clone_wars.text.phrases import shown_length
from rules.clone_wars.text.status import at_risk, hand_line
from rules.core.decisions import Decision, Layout, OptionLayout
from rules.core.text import capitalised, counted, listed

MENU_TEXT = 100
LONG_LIST = 15
"""More planets than this go in menus."""
SHORT_LIST = 6
"""No more planets than this are listed without headings."""

Options = list[OptionLayout]
Arrange = Callable[[Position, Step, Options], Layout]
_ARRANGERS: dict[str, Arrange] = {}


def layout(position: Position, decision: Decision, options: Options) -> Layout:
    """`options` have their whole wording, in the decision's order."""
    if decision.kind == "consent":
        mine = next(index for index, jedi in enumerate(position.state.jedi) if jedi.seat == decision.seat)
        return Layout(options, [_hand_fact(position, mine, decision.seat)], ALLOW)
    if decision.kind == "asking":
        return Layout(options)
    if decision.kind == "ally":
        return Layout(options, _risk_facts(position))
    step = asked_step(position)
    arrange = _ARRANGERS.get(step.kind)
    found = arrange(position, step, options) if arrange else Layout(options)
    return found._replace(usual=options[0].id) if len(options) == 1 else found


def asked_step(position: Position) -> Step:
    """The step whose question is open. Aiming asks that of an Ally's or an ability's first effect."""
    step = position.state.stack[-1]
    return allies.effect_steps(position, step)[0] if step.kind == "aim" else step


def _arranges(*kinds: str) -> Callable[[Arrange], Arrange]:
    def register(arrange: Arrange) -> Arrange:
        _ARRANGERS.update(dict.fromkeys(kinds, arrange))
        return arrange

    return register


def _in_groups(options: Options, order: Sequence[str]) -> Options:
    return sorted(options, key=lambda option: order.index(option.group))


def _hand_fact(position: Position, jedi: int, seat: int) -> str:
    mine = position.state.jedi[jedi].seat == seat and not position.solo
    return hand_line(position, jedi) if mine else f"{position.jedi_name(jedi)}. {hand_line(position, jedi)}"


def _risk_facts(position: Position) -> list[str]:
    risk = at_risk(position)
    return [f"One droid from occupation: {listed(map(position.planet_name, risk))}."] if risk else []


def _types(mission: Mission) -> str:
    return "/".join(kind.title() for kind in mission.types)


def _mission_facts(position: Position, offered: Sequence[str] = ()) -> list[str]:
    """The open missions, but for those that an option tells of."""
    missions = [position.catalog.missions[name] for name in position.open_missions() if name not in offered]
    return [
        f"{position.planet_name(mission.planet)} mission needs {position.need(mission)}: {_types(mission)}."
        for mission in missions
    ]


def _planet_text(position: Position, planet: str, lead: str = "") -> str:
    """What is there. Where the names would not fit a menu, the mission and the Jedi go unnamed."""
    whole = capitalised(" · ".join(filter(None, [lead, position.planet_text(planet)])))
    if shown_length(whole) <= MENU_TEXT:
        return whole
    missions = (position.catalog.missions[name] for name in position.open_missions())
    found = ["mission"] if any(mission.planet == planet for mission in missions) else []
    found += [position.enemies_text(position.everything_on(planet))] if position.enemies(planet) else []
    if team := sum(jedi.planet == planet for jedi in position.state.jedi):
        found.append(f"{team} Jedi")
    return capitalised(" · ".join(filter(None, [lead, "; ".join(found)])))


@_arranges("muster")
def _pick_jedi(position: Position, step: Step, options: Options) -> Layout:
    missions = counted(position.state.missions_left, "mission")
    facts = [f"{missions} before the finale. Each ability is free, once a turn."]
    if taken := [position.catalog.jedi[jedi.id].short for jedi in position.state.jedi if jedi.id]:
        facts.append(f"In the team: {listed(taken)}.")
    return Layout(options, facts)


def attempt_text(position: Position, name: str) -> str:
    mission = position.catalog.missions[name]
    damage = f" Success deals {mission.damage} damage." if mission.damage else ""
    reward = card_text.effects_text(position.catalog, mission.completed)
    need = position.need(mission)
    chances = odds.chances_text(position, need, odds.mission_support(position, mission), brief=True)
    return f"Needs {need} ({_types(mission)}): {chances}.{damage}{f' Reward: {reward}' if reward else ''}"


def attack_text(position: Position, wild: bool) -> str:
    return " ".join(f"{line}." for line in odds.attack_lines(position, wild, brief=True))


def ability_attacks(position: Position) -> bool:
    return position.catalog.jedi[position.active.id].ability[0].do == "attack"


def _only_target(position: Position, seat: int, option_id: str) -> str:
    """What an ability or an Ally would do first, if there is just one thing."""
    if option_id == "ability":
        first = allies.ability_steps(position)[0]
    else:
        first = allies.effect_steps(position, allies.aim_for(position, seat, option_id))[0]
    targets = [one for one in options_for(position, first) if one != DONE]
    if len(targets) != 1:
        return ""
    return f" Only one way: {STEPS.questions[first.kind].describe(position, first, targets[0]).label}."


@_arranges("action")
def _action(position: Position, step: Step, options: Options) -> Layout:
    ids = [option.id for option in options]
    attempts = [subject(one) for one in ids if one.startswith("attempt:")]
    free_attack = "ability" in ids and ability_attacks(position)

    def text(option: OptionLayout) -> str:
        if option.id.startswith("attempt:"):
            return attempt_text(position, subject(option.id))
        if option.id == "attack":
            return attack_text(position, wild=False)
        if option.id == "ability" and free_attack:
            chances = attack_text(position, wild=True)
            same = "attack" in ids and chances == attack_text(position, wild=False)
            return "Costs no action, at the same odds" if same else chances
        if option.id == "ability" or option.id.startswith("play:"):
            return f"{option.text}{_only_target(position, step.chooser, option.id)}"
        if option.id == "reinforce":
            return option.text if len(position.active.hand) >= HAND_LIMIT else ""
        return {"fly": "", "end": "", "end:slowly": "For Allies"}.get(option.id, option.text)

    can_act = bool(position.state.actions) or "ability" in ids
    facts = [hand_line(position, step.jedi)] if can_act else []
    facts += _mission_facts(position, attempts) if position.state.actions else []
    facts += _risk_facts(position)
    return Layout([option._replace(text=text(option)) for option in options], facts, "" if can_act else "end")


def quickest_route(position: Position, planet: str) -> flight.Route:
    """On the Jedi's own Transports, unless only a teammate's gets there."""
    active = position.state.active
    return min(
        flight.routes(position, planet).values(),
        key=lambda route: (any(use.jedi != active for use in route.transports), route.actions),
    )


@_arranges("fly")
def _fly(position: Position, step: Step, options: Options) -> Layout:
    *flights, back = options
    routes = {option.id: quickest_route(position, subject(option.id)) for option in flights}
    in_menus, shown = len(flights) > LONG_LIST, []
    for option in sorted(flights, key=lambda option: (routes[option.id].actions, option.label)):
        route, planet = routes[option.id], subject(option.id)
        lead = f"with {len(route.transports)} Transport" if route.transports else ""
        lead += " (1 borrowed)" if any(use.jedi != step.jedi for use in route.transports) else ""
        group = counted(route.actions, "action")
        if in_menus:
            # Two menus leave room for the map.
            lead = f"{group} {lead}".strip()
            group = "1 or 2 actions" if route.actions <= 2 else "3 or more actions"
        text = _planet_text(position, planet, lead)
        shown.append(
            OptionLayout(option.id, option.label, text, group, None if in_menus else capitalised(lead))
        )
    missions = _mission_facts(position)
    return Layout([*shown, back], [hand_line(position, step.jedi), *missions], beside_picture=missions)


@_arranges("route")
def _route(position: Position, step: Step, options: Options) -> Layout:
    facts = [f"You have {counted(position.state.actions, 'action')}. {hand_line(position, step.jedi)}"]
    facts += [f"There: {there}."] if (there := position.planet_text(step.where)) else []
    missions = (position.catalog.missions[name] for name in position.open_missions())
    if any(one.planet == step.where and "transport" in one.types for one in missions):
        facts.append("Ready Transport cards count towards that mission.")
    return Layout([option._replace(text="") for option in options], facts)


@_arranges("move")
def _move(position: Position, step: Step, options: Options) -> Layout:
    moves, others = [], []
    for option in options:
        if not option.id.startswith("move:"):
            others.append(option)
            continue
        mover, planet = parts(option.id)
        jedi = position.jedi_index(mover)
        origin = position.planet_name(position.state.jedi[jedi].planet)
        group = f"{position.jedi_name(jedi)}, from {origin}" if step.who else ""
        label = option.label if step.who else position.planet_name(planet)
        # The text stays beside the map, which may have no room for this planet's name.
        moves.append(OptionLayout(option.id, label, _planet_text(position, planet), group))
    return Layout([*moves, *others])


@_arranges("carry")
def _carry(position: Position, step: Step, options: Options) -> Layout:
    if step.where:
        return Layout(options, [f"There: {there}."] if (there := position.planet_text(step.where)) else [])
    order = ("Missions and enemies", "Other planets", "")
    missions = {position.catalog.missions[name].planet for name in position.open_missions()}

    def shown(option: OptionLayout) -> OptionLayout:
        if not option.id.startswith("to:"):
            return option
        planet = subject(option.id)
        group = order[0] if planet in missions or position.enemies(planet) else order[1]
        return option._replace(text=_planet_text(position, planet), group=group)

    return Layout(_in_groups([shown(option) for option in options], order))


def _unless_in(label: str, text: str) -> str:
    return "" if label.startswith(f"{text} from ") else text


@_arranges("remove", "sweep", "pull", "hits")
def _remove_enemies(position: Position, step: Step, options: Options) -> Layout:
    droids = position.state.droids
    targets = [option for option in options if subject(option.id)]
    others = [option for option in options if not subject(option.id)]
    if step.kind != "hits":
        targets = [
            one._replace(text=_unless_in(one.label, _planet_text(position, subject(one.id))))
            for one in targets
        ]
    if len(targets) > SHORT_LIST:
        order = ("One droid from occupation", "Other planets")
        risk = at_risk(position)
        targets = _in_groups(
            [one._replace(group=order[subject(one.id) not in risk]) for one in targets], order
        )
    facts = []
    if step.kind == "pull":
        here = position.state.jedi[step.jedi].planet
        facts.append(f"{position.planet_name(here)} has {counted(droids.get(here, 0), 'droid')}.")
    return Layout([*targets, *others], facts)


@_arranges("strike", "recover", "give", "discard", "trim", "tire", "suffer")
def _own_cards(position: Position, step: Step, options: Options) -> Layout:
    facts = [_hand_fact(position, step.jedi, step.chooser)]
    facts += [] if step.kind == "strike" else _mission_facts(position)
    ids = [option.id for option in options]
    own_armor = f"armor:{position.state.jedi[step.jedi].id}"
    usual = next((one for one in (USUAL, own_armor) if one in ids), "")
    if step.kind == "give":
        options = [
            one._replace(group=f"To {position.jedi_name(position.jedi_index(parts(one.id)[0]))}")
            if one.id.startswith("give:")
            else one
            for one in options
        ]
    # The prompt says what Armor does.
    options = [one._replace(text="") if one.id.startswith("armor:") else one for one in options]
    return Layout(options, facts, usual)


@_arranges("boost")
def _add_cards(position: Position, step: Step, options: Options) -> Layout:
    roll, single = rolls.current_roll(position), "One card, then choose again"
    name = f" {position.catalog.missions[roll.mission].name};" if roll.mission else ";"

    def shown(option: OptionLayout) -> OptionLayout:
        if option.id.startswith("card:"):
            return option._replace(text="", group=single)
        return option._replace(text=option.text.replace(name, " it;")) if roll.mission else option

    usual = ""
    if rolls.shortfall(position) <= 0:
        usual = rolls.RESOLVE
    elif roll.mission and options[0].id.startswith("add:"):
        usual = options[0].id
    facts = [_hand_fact(position, step.jedi, step.chooser)]
    return Layout(_in_groups([shown(option) for option in options], ("", single)), facts, usual)


@_arranges("pause")
def _pause(position: Position, step: Step, options: Options) -> Layout:
    return Layout(options, _risk_facts(position), "next")


@_arranges("volley", "counterattack")
def _chance_for_an_ally(position: Position, step: Step, options: Options) -> Layout:
    if step.kind == "volley":
        return Layout(options, (), DONE)
    return Layout(options, [_hand_fact(position, step.jedi, step.chooser)], rolls.RESOLVE)
