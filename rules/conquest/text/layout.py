"""Each question as a panel shows it: its facts, its options' text and groups, and the usual way on."""

from collections.abc import Callable
from dataclasses import replace

from rules.conquest import routes
from rules.conquest.phases import battle_plans, movement
from rules.conquest.phases.battle_reveal import forecast
from rules.conquest.position import Position
from rules.conquest.state import REVIVAL_PRICE, OpenQuestion
from rules.conquest.steps import STEPS
from rules.conquest.text.card_text import advantages, battle_text, card_line
from rules.conquest.text.phrases import forces
from rules.core.decisions import Decision, Layout, OptionLayout
from rules.core.text import capitalised, counted, inflected, listed, seat_tag, tallied

MENU_ENTRIES = 25

Options = list[OptionLayout]
Arrange = Callable[[Position, int, OpenQuestion, Options], Layout]
_ARRANGERS: dict[str, Arrange] = {}


def layout(position: Position, decision: Decision) -> Layout:
    seat, asked = decision.seat, position.sides[decision.seat].open_question
    assert asked is not None
    options = plain_options(position, decision, asked)
    arrange = _ARRANGERS.get(asked.kind)
    found = arrange(position, seat, asked, options) if arrange else Layout(options)
    return found._replace(usual=options[0].id) if len(options) == 1 else found


def plain_options(position: Position, decision: Decision, asked: OpenQuestion) -> Options:
    question, options = STEPS.questions[asked.kind], []
    for option_id in decision.ids:
        verb, _, subject = option_id.partition(":")
        wording = question.describe(position, decision.seat, asked, verb, subject)
        options.append(OptionLayout(option_id, wording.label, wording.detail))
    return options


def _arranges(*kinds: str) -> Callable[[Arrange], Arrange]:
    def register(arrange: Arrange) -> Arrange:
        _ARRANGERS.update(dict.fromkeys(kinds, arrange))
        return arrange

    return register


def _verb(option: OptionLayout) -> str:
    return option.id.partition(":")[0]


def _subject(option: OptionLayout) -> str:
    return option.id.partition(":")[2]


def _without_text(options: Options) -> Options:
    return [option._replace(text="") for option in options]


def _cards_text(position: Position, cards: list[str], empty: str) -> str:
    return listed(tallied(map(position.catalog.card_name, sorted(cards))), empty=empty)


def _supplies(position: Position, seat: int) -> str:
    side = position.sides[seat]
    return f"You have {side.spice} spice, and {forces(side.reserve)} in reserve."


# Set-up and cards


def faction_text(position: Position, key: str) -> str:
    catalog, faction = position.catalog, position.catalog.factions[key]
    strengths = ", ".join(str(catalog.strength(leader)) for leader in catalog.leaders_of[key])
    start = f"{faction.spice} spice, {forces(faction.forces)}, leaders of {strengths}."
    return " ".join([start, *advantages(faction, len(position.sides))])


@_arranges("faction")
def _faction(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    taken = [
        f"{seat_tag(other)} leads {position.faction(other).name}"
        for other in range(len(position.sides))
        if not position.unpicked(other)
    ]
    options = [option._replace(text=faction_text(position, _subject(option))) for option in options]
    return Layout(options, [f"{listed(taken)}."] if taken else [])


def _traitor_text(position: Position, seat: int, leader: str) -> str:
    owner = next(one for one in position.state.order if leader in position.leaders(one))
    dead = ", in the Tanks" if leader in position.sides[owner].dead else ""
    if owner == seat:
        return f"Your own{dead}: nobody can turn it against you"
    return f"{position.seat_with_faction(owner)}{dead}"


@_arranges("traitor", "return-traitor")
def _traitor(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    kept, facts = position.sides[seat].traitors, []
    if asked.kind == "traitor":
        facts.append("If your traitor leads a battle against you, you win it at no loss.")
        facts += [f"Kept so far: {listed(map(position.catalog.leader_name, kept))}."] if kept else []
    elif position.state.battle:
        facts.append(
            f"You are about to fight {position.seat_with_faction(position.battle.rival(seat).seat)}."
        )
    return Layout([one._replace(text=_traitor_text(position, seat, _subject(one))) for one in options], facts)


@_arranges("buy")
def _buy(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    side = position.sides[seat]
    needs = [f"{forces(side.reserve)} in reserve (1 spice each to ship)"] if side.reserve else []
    # The free revivals come after the buying.
    if (unpaid := side.tanks - position.faction(seat).free_revivals) > 0:
        needs.append(f"{forces(unpaid)} beyond your free revivals ({REVIVAL_PRICE} spice each)")
    facts = [f"You have {listed(needs)}."] if needs else []
    facts += [
        f"{position.catalog.card_name(card)}: {card_line(position.catalog, card)}"
        for card in sorted(set(side.market_cards))
    ]
    return Layout(options, facts)


@_arranges("revive", "free-revival")
def _revive(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    groups = {"forces": "Forces", "leader": "One leader"}
    if not groups.keys() <= set(map(_verb, options)):
        return Layout(options)
    return Layout([option._replace(group=groups.get(_verb(option), "")) for option in options])


# Shipping and moving


@_arranges("turn")
def _turn(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    side, verbs = position.sides[seat], set(map(_verb, options))
    facts = [f"{side.spice} spice", f"{side.reserve} in reserve"] if side.allowance.may_ship else []
    if "move" in verbs:
        facts.append(f"range {routes.move_range(position, seat)}")
    moves = [_move(position, seat, option, options) for option in options if _verb(option) == "move"]
    shipments = [
        option._replace(text=f"Up to {routes.most_shipped(position, seat, 'ship')}")
        if option.id == "ship"
        else option._replace(text=f"Up to {routes.most_shipped(position, seat, 'arrive')} free, not shipping")
        for option in options
        if option.id in ("ship", "arrive")
    ]
    others = [option for option in options if _verb(option) in ("play", "end")]
    usual = "" if moves or shipments else "end"
    return Layout([*shipments, *others, *moves], [capitalised(" · ".join(facts))] if facts else [], usual)


def _move(position: Position, seat: int, option: OptionLayout, options: Options) -> OptionLayout:
    """Named by its territory alone, unless the storm has split the seat's forces there."""
    board, cell = position.board, _subject(option)
    free = routes.travellers(position, seat, OpenQuestion("destination", "move", cell))
    land = board.territory_of(cell)
    is_split = sum(_verb(one) == "move" and _subject(one) in land.cells for one in options) > 1
    dangers = movement.dangers(position, seat, list(free))
    count = forces(sum(free.values()))
    is_drawn = sum(free.values()) == position.forces_in(seat, land.cells)
    return OptionLayout(
        option.id,
        board.cell_name(next(iter(free))) if is_split else land.name,
        " · ".join([count, *dangers]),
        "Move from",
        capitalised(" · ".join(dangers)) if is_drawn else None,
    )


@_arranges("destination")
def _destination(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    board = position.board
    origin = board.cells[asked.origin].territory if asked.travel == "move" else asked.origin
    groups: dict[str, Options] = {"": [], "Strongholds": [], "Spice": []}
    others = []
    for option in options:
        if option.id == "stay":
            groups[""].append(option)
            continue
        land = board.territories[_subject(option)]
        notes = ["another sector"] if _subject(option) == origin else []
        notes.append(", ".join(position.contents_text(land.cells)))
        notes += movement.dangers(
            position, seat, movement.open_cells(position, seat, asked, _subject(option))
        )
        option = option._replace(text=capitalised(" · ".join(filter(None, notes))))
        if land.kind == "stronghold":
            groups["Strongholds"].append(option)
        elif any(cell in position.state.spice for cell in land.cells):
            groups["Spice"].append(option)
        else:
            others.append(option)
    groups |= _other_territories(others)
    return Layout([one._replace(group=group) for group, members in groups.items() for one in members])


def _other_territories(options: Options) -> dict[str, Options]:
    """In the order of their names, and split between two initials if they would overfill a menu."""
    options = sorted(options, key=lambda option: option.label.upper())
    initials = [option.label[0].upper() for option in options]
    cuts = [index for index in range(1, len(options)) if initials[index] != initials[index - 1]]
    if len(options) <= MENU_ENTRIES or not cuts:
        return {"Other territories": options}
    cut = min(cuts, key=lambda index: abs(2 * index - len(options)))
    return {
        f"Other territories, {initials[0]} to {initials[cut - 1]}": options[:cut],
        f"Other territories, {initials[cut]} to {initials[-1]}": options[cut:],
    }


@_arranges("sector")
def _sector(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    return Layout(options, [f"The storm is in sector {position.state.storm}."])


@_arranges("forces")
def _how_many(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    facts = [_supplies(position, seat)] if asked.travel in ("ship", "arrive") else []
    if asked.travel == "ship":
        discount = position.sides[seat].allowance.discount
        facts.append(f"Each costs 1 spice{f', but the first {discount} are free' if discount else ''}.")
        options = [option._replace(label=forces(int(_subject(option)))) for option in options]
    if there := position.contents_text(position.board.group_of(asked.target, position.state.storm)):
        facts.append(f"There now: {listed(there)}.")
    if asked.target in position.state.spice:
        facts.append(f"Each of your forces there collects {position.sides[seat].allowance.harvest} spice.")
    if dangers := movement.dangers(position, seat, [asked.target]):
        facts.append(f"Next turn: {listed(dangers)}.")
    return Layout(_without_text(options), facts)


# Battles


def _battle_facts(position: Position, seat: int, leaders: bool = True) -> list[str]:
    """What both sides bring, before the plans are revealed."""
    battle, catalog = position.battle, position.catalog
    rival = battle.rival(seat)
    side = position.sides[rival.seat]
    cards = f"{len(side.battle_cards)} Battle and {len(side.market_cards)} Market"
    facts = [
        f"Your {forces(battle.fighter(seat).forces)} against {rival.forces} of "
        f"{position.seat_with_faction(rival.seat)}. {'They' if battle.index(seat) else 'You'} win a tie.",
        f"They hold {cards} {inflected(len(side.market_cards), 'card')}.",
    ]
    if leaders:
        able = position.leaders_for(rival.seat, battle.territory)
        facts.append(f"They can field {listed(map(catalog.leader_name, able), 'or', empty='no leader')}.")
        if turned := [catalog.leaders[one].name for one in able if one in position.sides[seat].traitors]:
            facts.append(f"Your {inflected(len(turned), 'traitor')} among them: {listed(turned)}.")
    if battle.voice:
        bound = "them" if position.has(seat, "voice") else "you"
        facts.append(f"The Voice commands {bound}: {battle_plans.voice_text(battle.voice)}.")
    if battle.foreseen is not None and not battle_plans.is_foreseen(position, seat):
        facts.append(
            f"Prescience shows you: {battle_plans.part_text(catalog, battle.asked, battle.foreseen)}."
        )
    elif battle.asked:
        facts.append(f"Prescience will show them your {battle.asked}.")
    return facts


@_arranges("swap")
def _swap(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    return Layout(options, _battle_facts(position, seat), "draw")


def _hand_fact(position: Position, seat: int) -> str:
    catalog = position.catalog
    names = [
        f"{card.name} ({card.type} {card.slot})" if card.slot != "either" else card.name
        for card in (catalog.battle[key] for key in sorted(position.sides[seat].battle_cards))
    ]
    return f"You hold {listed(tallied(names), empty='no Battle card')}."


@_arranges("voice", "prescience")
def _before_plans(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    facts = [*_battle_facts(position, seat, leaders=asked.kind == "prescience"), _hand_fact(position, seat)]
    if asked.kind == "prescience":
        facts.append("They then plan first, and you see that part before you plan.")
    return Layout(_without_text(options), facts)


@_arranges("plan")
def _plan(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    plan, catalog = position.battle.plan(seat), position.catalog
    facts = _battle_facts(position, seat)
    if not plan.editing:
        # The prompt has the whole plan, but for the traitor call.
        shown = [one if one.id in ("commit", "change:treason") else one._replace(text="") for one in options]
        return Layout(shown, facts, "commit" if options[0].id == "commit" else "")
    parts = battle_plans.PARTS
    chosen = (
        [one for one in parts if one != plan.editing] if plan.complete else parts[: parts.index(plan.editing)]
    )
    if chosen:
        texts = (battle_plans.part_text(catalog, part, str(getattr(plan, part))) for part in chosen)
        facts.append(f"Your plan so far: {listed(texts)}.")
    if plan.editing == "leader":
        facts.append(_hand_fact(position, seat))
    elif plan.editing == "dial":
        base = battle_plans.strength(catalog, replace(plan, dial=0))
        facts.append(f"Your total is the dial plus {base}{', if your leader lives' if plan.leader else ''}.")
        options = _without_text(options)
    elif plan.editing in ("weapon", "defence"):
        options = [_battle_card(position, option) for option in options]
    return Layout(options, facts, "treason:call" if plan.editing == "treason" else "")


def _battle_card(position: Position, option: OptionLayout) -> OptionLayout:
    card = position.catalog.battle.get(_subject(option))
    return option._replace(text=battle_text(card)) if card else option


def outcome_text(position: Position, seat: int, card: str) -> str:
    """How the battle ends if the seat plays this Market card, or none, and the rival plays none."""
    mine, theirs = forecast(position, seat, card)
    return f"you {'win' if mine.won else 'lose'}, {mine.total} to {theirs.total}"


def _revealed_facts(position: Position, seat: int) -> list[str]:
    battle, facts = position.battle, []
    rival = battle.rival(seat).seat
    for who, one, fate in zip(
        ("You", seat_tag(rival)), (seat, rival), forecast(position, seat, ""), strict=True
    ):
        hit = " The leader is hit." if fate.leader == "killed" else ""
        facts.append(f"{who}: {battle_plans.plan_text(position.catalog, battle.plan(one))}.{hit}")
    return facts


@_arranges("treason")
def _treason(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    facts = [
        *_revealed_facts(position, seat),
        f"With no call, {outcome_text(position, seat, '')} as it stands.",
    ]
    return Layout(options, facts, "call")


@_arranges("surprise")
def _surprise(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    held = len(position.sides[position.battle.rival(seat).seat].market_cards)
    facts = _revealed_facts(position, seat)
    if len(options) > 1:
        facts.append(
            f"They hold {counted(held, 'Market card')}, and may play one too."
            if held
            else "They hold no Market card."
        )

    def text(option: OptionLayout) -> str:
        outcome = outcome_text(position, seat, _subject(option))
        return (
            option.text if outcome == outcome_text(position, seat, "") else f"{option.text} Then {outcome}."
        )

    return Layout([option._replace(text=text(option)) for option in options], facts)


@_arranges("losses")
def _losses(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    return Layout(options, (), "usual")


@_arranges("spoils")
def _spoils(position: Position, seat: int, asked: OpenQuestion, options: Options) -> Layout:
    catalog = position.catalog
    facts = [
        f"{catalog.card_name(one)}: {card_line(catalog, one)}"
        for one in dict.fromkeys(position.battle.spoils)
    ]
    facts.append(
        f"The rest of your hand: {_cards_text(position, position.sides[seat].battle_cards, 'nothing')}."
    )
    # The first option keeps all but the worthless cards.
    return Layout(_without_text(options), facts, options[0].id)
