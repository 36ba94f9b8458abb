"""Troops and other units: recruiting, deploying, retreating, losing, and strength.

In an option id a mix of units is its number of troops, then `+`, the number and the `Unit.letter` of each
other kind: `2`, `2+1`.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product, starmap
from string import digits

from rules.core.decisions import OptionLayout
from rules.core.text import counted, listed
from rules.imperium import where
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.effects import Effects
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import LONGEST_BUTTON, SKIP, Fact, OptionText, Question
from rules.imperium.text.player_text import with_notes
from rules.imperium.unit import TROOP, Mix, Unit, Zone
from rules.imperium.vocabulary import Vocabulary, exactly

WORDS = Vocabulary(__name__)

ANY_NUMBER = 99
NOT_A_TROOP = "deployed_other"
"""A turn's flag, once for each unit that was deployed from the garrison and is no troop."""
ALL_UNITS = "units"
"""In the `data` of a step, where it is not only for troops."""
FROM_GARRISON = 2
"""How many units that were not recruited this turn may deploy from a Combat space."""
REFILL_THE_SUPPLY = {"pay:troops"}
"""A gain of troops that the supply lacks waits for these words."""
NEED_UNITS = {
    *("units", "deployed", "troops_deployed", "strength"),
    *("retreat", "retreat_any", "retreat_some", "retreat_units", "deployed_troops"),
}
"""Conditions, counts, gains and costs that a deployment can bring within reach."""
_Counts = tuple[tuple[Unit, int], ...]


def kinds(g: Play) -> tuple[Unit, ...]:
    """The kinds of unit, troops first."""
    return g.catalog.hooks.units


def units_in(g: Play, p: Player, zone: Zone) -> Mix:
    return {unit: n for unit in kinds(g) if (field := getattr(unit, zone)) and (n := getattr(p, field))}


def troops_in(g: Play, p: Player, zone: Zone) -> Mix:
    """The units there that count as troops."""
    return {unit: n for unit in kinds(g) if unit.is_troop and (n := unit.count(p, zone))}


def able_to_retreat(g: Play, p: Player) -> Mix:
    return {unit: n for unit, n in units_in(g, p, "conflict").items() if unit.garrison}


def size(mix: Mix) -> int:
    return sum(mix.values())


def mix_id(mix: Mix) -> str:
    others = [f"+{n}{unit.letter}" for unit, n in mix.items() if unit is not TROOP]
    return str(mix.get(TROOP, 0)) + "".join(others)


def parse_mix(g: Play, choice: str) -> Mix:
    troops, *others = choice.split("+")
    mix = {TROOP: int(troops)} if int(troops) else {}
    for part in others:
        letter = part.lstrip(digits)
        unit = next(unit for unit in kinds(g)[1:] if unit.garrison and unit.letter == letter)
        mix[unit] = int(part.removesuffix(letter))
    return mix


def mix_text(mix: Mix) -> str:
    return listed([counted(n, unit.noun) for unit, n in mix.items()], empty="none")


def mixes(stock: Mix, least: int, most: int) -> list[Mix]:
    """Every mix of between `least` and `most` of these units: the largest first, then the fewest troops."""
    others = [unit for unit in stock if unit is not TROOP]
    choices = sorted(product(*[range(stock[unit], -1, -1) for unit in others]), key=sum, reverse=True)
    return [
        {unit: n for unit, n in zip((TROOP, *others), (total - sum(choice), *choice), strict=True) if n}
        for total in range(min(most, size(stock)), least - 1, -1)
        for choice in choices
        if 0 <= total - sum(choice) <= stock.get(TROOP, 0)
    ]


def mix_strength(g: Play, p: Player, mix: Mix) -> int:
    """What these units of this player's would add in the Conflict."""
    return sum([n * unit.strength_for(g, p) for unit, n in mix.items()])


def _strength_causes(g: Play, p: Player, skills: bool) -> Iterator[tuple[Unit | str, int]]:
    """Each kind of unit, the swords (with an empty name) and each Skill, with its strength."""
    for unit in kinds(g):
        if n := getattr(p, unit.conflict):
            yield unit, n * unit.strength_for(g, p)
    yield "", p.swords
    for source, effects in g.catalog.triggers.get("strength", {}).items() if skills else ():
        if source in p.abilities:
            active = [effect for effect in effects if conditions_hold(g, p, effect.when)]
            yield g.catalog.name(source), sum(n for effect in active for _, n in effect.gain)


def strength_items(g: Play, p: Player) -> list[tuple[str, int]]:
    """Each cause of a player's strength, with its amount."""
    return [
        (counted(cause.count(p), cause.noun) if isinstance(cause, Unit) else cause or counted(n, "sword"), n)
        for cause, n in (_strength_causes(g, p, True) if p.units else ())
        if n
    ]


def strength(g: Play, p: Player, skills: bool = True) -> int:
    n = p.units
    if n == p.troops:
        # Most often there are only plain troops, and no Skill works for them.
        return TROOP.strength * n + p.swords if n else 0
    return sum([amount for _, amount in _strength_causes(g, p, skills)])


def troops_at_hand(g: Play, p: Player, n: int, word: str) -> int:
    """How many of the `n` troops that this gain needs are in the supply. A module may offer the others."""
    if n <= p.supply:
        return n
    for spare in g.catalog.hooks.spare_troops:
        spare.offer(g, p, n - p.supply, word)
    return p.supply


def recruit(g: Play, p: Player, n: int, word: str = "troops") -> int:
    """Move troops from this player's own supply to their garrison. Returns how many moved."""
    n = troops_at_hand(g, p, n, word)
    if n:
        p.supply -= n
        p.garrison += n
        if g.is_active_host(p):
            g.state.turn.fresh += n
        g.say_merged(p, "gains", counted(n, "troop"))
    return n


def deployment_banned(g: Play) -> bool:
    return "no_deployment" in g.state.turn.flags


def count_deployed(g: Play, p: Player, n: int) -> None:
    """Record that `n` of this player's units have just joined the Conflict."""
    if g.is_active_host(p):
        turn = g.state.turn
        turn.deployed += n
        turn.most_deployed = max(turn.most_deployed, turn.deployed)
        g.fire(p, "deploy")


def _limit_turn_counts(g: Play, p: Player) -> None:
    """Cap the turn's counts after units leave a zone. Older units leave first, as that suits their owner."""
    if g.is_active_host(p):
        turn = g.state.turn
        turn.held_back = min(turn.held_back, p.garrison)
        turn.fresh = min(turn.fresh, p.garrison - turn.held_back)
        for unit in kinds(g)[1:]:
            if unit.fresh and getattr(turn, unit.fresh):
                setattr(turn, unit.fresh, min(getattr(turn, unit.fresh), unit.count(p, "garrison")))
        turn.deployed = min(turn.deployed, p.units)


def add_to_garrison(g: Play, p: Player, unit: Unit) -> None:
    """One that is newly recruited. The caller takes it from wherever it was."""
    unit.add(p, "garrison", 1)
    if g.is_active_host(p):
        setattr(g.state.turn, unit.fresh, getattr(g.state.turn, unit.fresh) + 1)
    g.say_merged(p, "gains", counted(1, unit.noun))


def _move(p: Player, mix: Mix, origin: Zone, to: Zone) -> None:
    for unit, n in mix.items():
        unit.move(p, n, origin, to)


def deploy(g: Play, p: Player, mix: Mix) -> None:
    if not mix:
        return
    _move(p, mix, "garrison", "conflict")
    g.say_merged(p, "deploys", mix_text(mix))
    for unit, n in mix.items():
        if not unit.is_troop and g.is_active_host(p):
            g.state.turn.flags += (NOT_A_TROOP,) * n
    count_deployed(g, p, size(mix))
    _limit_turn_counts(g, p)


def deploy_from_supply(g: Play, p: Player, n: int) -> None:
    if not deployment_banned(g) and (n := troops_at_hand(g, p, n, "deploy_from_supply")):
        p.supply -= n
        p.troops += n
        g.say_merged(p, "deploys", f"{counted(n, 'troop')} from the supply")
        count_deployed(g, p, n)


def withdraw(g: Play, p: Player, mix: Mix, retreat: bool) -> None:
    """Take units out of the Conflict: to the garrison if they retreat, or else to the supply."""
    if not mix:
        return
    _move(p, mix, "conflict", "garrison" if retreat else "supply")
    if retreat:
        g.say_merged(p, "retreats", mix_text(mix))
    else:
        g.say_merged(p, "loses", f"{mix_text(mix)} from the Conflict")
    if not p.units and p.reveal_order:
        p.swords = 0
    _limit_turn_counts(g, p)
    _troops_left(g, p, mix)


def _troops_left(g: Play, p: Player, mix: Mix) -> None:
    if troops := sum([n for unit, n in mix.items() if unit.is_troop]):
        g.fire(p, "troops_leave", troops)


def clear_conflict(g: Play, p: Player) -> None:
    """After combat: each of this player's units goes where its kind does."""
    p.swords = 0
    if not p.units:
        return
    mix = units_in(g, p, "conflict")
    _troops_left(g, p, mix)
    for unit, n in mix.items():
        unit.add(p, "conflict", -n)
        if p.automated and unit.removed_as:
            g.state.removed += (unit.removed_as,) * n
        elif unit.after_combat:
            unit.add(p, unit.after_combat, n)


def lose_from_garrison(g: Play, p: Player, mix: Mix) -> None:
    _move(p, mix, "garrison", "supply")
    g.say_merged(p, "loses", f"{mix_text(mix)} from the garrison")
    _limit_turn_counts(g, p)


def _free_to_deploy(g: Play, p: Player) -> Mix:
    """The garrison, without the troops that are held back this turn."""
    mix = units_in(g, p, "garrison")
    if g.state.turn.held_back and g.is_active_host(p):
        mix[TROOP] = p.garrison - g.state.turn.held_back
    return mix


def _allowance(g: Play) -> tuple[bool, int, int]:
    """Whether this turn's recruits of every kind may deploy; how many recruited troops; how many others."""
    turn = g.state.turn
    if "combat" in turn.flags:
        return True, turn.fresh, FROM_GARRISON - turn.drafted
    if "deploy_recruits" in turn.flags:
        return True, turn.fresh, 0
    return False, min(turn.fresh, turn.transported + (turn.permit if turn.stage == "reveal" else 0)), 0


def _recruits_among(g: Play, mix: Mix) -> Mix:
    """Those of these units that may deploy as this turn's recruits."""
    turn = g.state.turn
    is_open, fresh, _ = _allowance(g)
    return {
        unit: min(n, fresh if unit is TROOP else getattr(turn, unit.fresh))
        for unit, n in mix.items()
        if unit is TROOP or (is_open and (unit.is_troop or "combat" in turn.flags))
    }


def deployable(g: Play, host: Player) -> list[str]:
    """What the turn's own allowance lets this player deploy now, the most first."""
    is_open, fresh, others = _allowance(g)
    if not (is_open or fresh) or deployment_banned(g):
        return []
    if host.garrisoned == host.garrison:
        troops = host.garrison - g.state.turn.held_back
        return [str(n) for n in range(min(troops, fresh + others), 0, -1)]
    stock = _free_to_deploy(g, host)
    return list(_allowed_mixes(tuple(stock.items()), tuple(_recruits_among(g, stock).items()), others))


@lru_cache(maxsize=1024)
def _allowed_mixes(stock: _Counts, recruits: _Counts, others: int) -> tuple[str, ...]:
    """The ids of the mixes that have, besides these recruits, no more than so many other units."""
    fresh = dict(recruits)
    return tuple(
        mix_id(mix)
        for mix in mixes(dict(stock), 1, size(fresh) + others)
        if sum([max(0, n - fresh.get(unit, 0)) for unit, n in mix.items()]) <= others
    )


def deploy_by_allowance(g: Play, host: Player, choice: str) -> None:
    turn, mix = g.state.turn, parse_mix(g, choice)
    recruits = _recruits_among(g, mix)
    for unit, n in recruits.items():
        setattr(turn, unit.fresh, getattr(turn, unit.fresh) - n)
    transported = min(turn.transported, recruits.get(TROOP, 0))
    turn.transported -= transported
    turn.permit = max(0, turn.permit + transported - recruits.get(TROOP, 0))
    turn.drafted += size(mix) - size(recruits)
    deploy(g, host, mix)


def describe_deployment(g: Play, host: Player, choice: str) -> OptionText:
    mix = parse_mix(g, choice)
    after, left = strength_after(g, host, mix), garrisoned(host) - size(mix)
    return f"Deploy {mix_text(mix)}", f"Strength {after}; {left} left in the garrison"


def strength_after(g: Play, p: Player, mix: Mix, sign: int = 1) -> int:
    """With these units in the Conflict too, or without them. A Sardaukar Commander brings its Skills."""
    trial = g.copy()
    moved = trial.state.players[p.seat]
    for unit, n in mix.items():
        unit.add(moved, "conflict", sign * n)
    return strength(trial, moved)


def _short_text(unit: Unit, n: int) -> str:
    return f"{n} {unit.short_noun}" if unit.short_noun else counted(n, unit.noun)


def lay_out_deployment(
    g: Play, host: Player, option_id: str, group: str = "", ends: bool = False
) -> OptionLayout:
    """All is in the label, as the facts give the garrison."""
    mix = parse_mix(g, option_id.partition(":")[2])
    text = str(mix[TROOP]) if list(mix) == [TROOP] else " + ".join(starmap(_short_text, mix.items()))
    text, after = f"{text} and end" if ends else text, strength_after(g, host, mix)
    labels = (f"Deploy {text} (strength {after})", f"{text} (strength {after})", f"{text} ({after})")
    label = next((each for each in labels if len(each) <= LONGEST_BUTTON), labels[0])
    return OptionLayout(option_id, label, "", group)


def _troops_to_deploy_from(g: Play, p: Player) -> Mix:
    return {unit: n for unit, n in _free_to_deploy(g, p).items() if unit.is_troop}


def _just_received(step: Step) -> bool:
    return bool(step.data) and ALL_UNITS not in step.data


class Deploy(Question, words=WORDS):
    """By an effect, on top of the turn's allowance. `data` is ALL_UNITS, or marks troops just received."""

    kind = "deploy"
    combined_label = "{}"
    needs = (Fact.CONFLICT,)
    asks = "Deploy how many?"
    declines = "Deploy none"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        stock = _free_to_deploy(g, p) if ALL_UNITS in step.data else _troops_to_deploy_from(g, p)
        choices = mixes({TROOP: stock.get(TROOP, 0)} if _just_received(step) else stock, 1, step.n)
        return (
            [*(f"deploy:{mix_id(mix)}" for mix in choices), SKIP]
            if choices and not deployment_banned(g)
            else ()
        )

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if _just_received(step) and g.is_active_host(p):
            g.state.turn.fresh = max(0, g.state.turn.fresh - int(choice))
        deploy(g, p, parse_mix(g, choice))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_deployment(g, p, choice)

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return OptionLayout(SKIP, self.declines) if option_id == SKIP else lay_out_deployment(g, p, option_id)


class Withdraw(Question, words=WORDS):
    """Up to `n` of the host's troops leave the Conflict.

    `data` is `retreat` or `lose`, then the fewest, then perhaps ALL_UNITS.
    """

    kind = "withdraw"
    combined_label = "{}"
    needs = (Fact.CONFLICT,)
    asks = "Which troops leave the Conflict?"
    declines = "Retreat none"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        verb, least = step.data[0], int(step.data[1])
        host = g.host(p)
        stock = able_to_retreat(g, host) if ALL_UNITS in step.data else troops_in(g, host, "conflict")
        choices = mixes(stock, max(1, least), step.n)[::-1]
        ids = [f"{verb}:{mix_id(mix)}" for mix in choices]
        return ids if least else [SKIP, *ids]

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        asks = super().prompt(g, p, step)
        return asks.replace("troops leave", "units leave") if ALL_UNITS in step.data else asks

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        withdraw(g, g.host(p), parse_mix(g, choice), retreat=step.data[0] == "retreat")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        mix = parse_mix(g, choice)
        after = strength_after(g, g.host(p), mix, -1)
        return f"{step.data[0].title()} {mix_text(mix)}", f"Strength {after}"

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        label, detail = self.describe(g, p, step, option_id)
        return OptionLayout(option_id, with_notes(label, [detail.lower()]))


class LoseTroop(Question, words=WORDS):
    """One at a time, `n` times, from the zones that `data` names."""

    kind = "lose_troop"
    needs = (Fact.CONFLICT,)
    asks = "Lose which troop?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        host = g.host(p)
        zones: list[Zone] = [zone for zone in ("garrison", "conflict") if zone in step.data or not step.data]
        return [
            f"lose:{zone}:{mix_id({unit: 1})}"
            for unit in kinds(g)
            for zone in zones
            if unit.is_troop and unit.count(host, zone)
        ]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        zone, _, mix = choice.partition(":")
        if step.n > 1:
            g.state.stack.append(step._replace(n=step.n - 1))
        if zone == "garrison":
            lose_from_garrison(g, g.host(p), parse_mix(g, mix))
        else:
            withdraw(g, g.host(p), parse_mix(g, mix), retreat=False)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        zone, _, mix = choice.partition(":")
        return f"{mix_text(parse_mix(g, mix))} in the {'garrison' if zone == 'garrison' else 'Conflict'}", ""


def troops_in_conflict(g: Play, p: Player) -> int:
    """The host's troops in the Conflict, Sardaukar Commanders included."""
    return size(troops_in(g, g.host(p), "conflict"))


def supply_may_change(g: Play, p: Player, n: int, plots: Effects = ()) -> bool:
    for test in g.catalog.hooks.troops_wait:
        if test(g, p, n, plots):
            return True
    return g.host(p).supply < n and g.is_pending(REFILL_THE_SUPPLY, plots)


@WORDS.gain("troops", "+{n} troop|+{n} troops", waits=supply_may_change, waits_for_plots=supply_may_change)
def _troops(g: Play, p: Player, n: int, source: str) -> None:
    recruit(g, g.host(p), n)


@WORDS.says("troops")
def troops_text(g: Play, p: Player, n: int, source: str) -> str | None:
    supply = g.host(p).supply
    if supply >= n:
        return None
    notes = [spare.note(g, g.host(p), n - supply) for spare in g.catalog.hooks.spare_troops]
    if supply:
        return with_notes(f"+{counted(supply, 'troop')}", ["all your supply", *notes])
    return with_notes("no troop", ["your supply is empty", *notes])


@WORDS.says("troops_to_deploy", "deploy_from_supply")
def empty_supply_text(g: Play, p: Player, n: int, source: str) -> str | None:
    return None if g.host(p).supply else troops_text(g, p, n, source)


@WORDS.gain(
    "troops_to_deploy",
    "+{n} troops, which you may deploy if this is your Reveal turn",
    waits=supply_may_change,
    waits_for_plots=supply_may_change,
    where=(where.FOR_PERSON, where.IN_TURN),
)
def _troops_to_deploy(g: Play, p: Player, n: int, source: str) -> None:
    g.state.turn.permit += recruit(g, g.host(p), n, "troops_to_deploy")


def _can_deploy(g: Play, p: Player, n: int) -> bool:
    return not deployment_banned(g) and size(_troops_to_deploy_from(g, g.host(p))) > 0


@WORDS.gain(
    "deploy",
    "deploy {n} troop from your garrison|deploy up to {n} troops from your garrison",
    question="deploy",
    drawback=True,
    asks=True,
    useful=_can_deploy,
    starts=("on.deploy",),
    where=(where.IN_ROUND,),
)
def _deploy(g: Play, p: Player, n: int, source: str) -> None:
    g.push("deploy", g.host(p), n, source)


@WORDS.gain(
    "deploy_any",
    "deploy any number of troops from your garrison",
    question="deploy",
    drawback=True,
    asks=True,
    useful=_can_deploy,
    starts=("on.deploy",),
    where=(where.IN_ROUND,),
)
def _deploy_any(g: Play, p: Player, n: int, source: str) -> None:
    g.push("deploy", g.host(p), ANY_NUMBER, source)


@WORDS.gain(
    "deploy_units",
    "deploy {n} unit from your garrison|deploy up to {n} units from your garrison",
    question="deploy",
    drawback=True,
    asks=True,
    useful=lambda g, p, n: not deployment_banned(g) and size(_free_to_deploy(g, g.host(p))) > 0,
    starts=("on.deploy",),
    where=(where.IN_ROUND,),
)
def _deploy_units(g: Play, p: Player, n: int, source: str) -> None:
    g.push("deploy", g.host(p), n, source, (ALL_UNITS,))


@WORDS.gain(
    "deploy_from_supply",
    "deploy {n} troop from your supply|deploy {n} troops from your supply",
    waits=supply_may_change,
    waits_for_plots=supply_may_change,
    where=(where.IN_ROUND,),
)
def _deploy_from_supply(g: Play, p: Player, n: int, source: str) -> None:
    deploy_from_supply(g, g.host(p), n)


def _can_retreat(g: Play, p: Player, n: int) -> bool:
    return troops_in_conflict(g, p) > 0


@WORDS.gain(
    "retreat",
    "retreat {n} troop|retreat up to {n} troops",
    question="withdraw",
    drawback=True,
    asks=True,
    useful=_can_retreat,
    starts=("on.troops_leave",),
    where=(where.IN_ROUND,),
)
def _retreat(g: Play, p: Player, n: int, source: str) -> None:
    g.push("withdraw", p, n, source, ("retreat", "0"))


@WORDS.gain(
    "retreat_any",
    "retreat any number of troops",
    question="withdraw",
    drawback=True,
    asks=True,
    useful=_can_retreat,
    starts=("on.troops_leave",),
    where=(where.IN_ROUND,),
)
def _retreat_any(g: Play, p: Player, n: int, source: str) -> None:
    g.push("withdraw", p, ANY_NUMBER, source, ("retreat", "0"))


def _has_troops_in_conflict(g: Play, p: Player, n: int, source: str) -> bool:
    return troops_in_conflict(g, p) >= n


@WORDS.cost("retreat", "retreat {n} troop|retreat {n} troops", _has_troops_in_conflict, takes=("troops",))
def _pay_retreat(g: Play, p: Player, n: int, source: str) -> None:
    g.push("withdraw", p, n, source, ("retreat", str(n)))


@WORDS.cost(
    "retreat_units",
    "retreat {n} unit|retreat {n} units",
    lambda g, p, n, source: size(able_to_retreat(g, g.host(p))) >= n,
    takes=("troops",),
)
def _pay_retreat_units(g: Play, p: Player, n: int, source: str) -> None:
    g.push("withdraw", p, n, source, ("retreat", str(n), ALL_UNITS))


@WORDS.cost(
    "retreat_some",
    "retreat 1 or {n} troops",
    lambda g, p, n, source: troops_in_conflict(g, p) > 0,
    takes=("troops",),
    amounts=exactly(2),
)
def _pay_retreat_some(g: Play, p: Player, n: int, source: str) -> None:
    g.push("withdraw", p, n, source, ("retreat", "1"))


@WORDS.cost(
    "deployed_troops",
    "lose {n} troop from the Conflict|lose {n} troops from the Conflict",
    _has_troops_in_conflict,
    takes=("troops",),
)
def _pay_deployed(g: Play, p: Player, n: int, source: str) -> None:
    g.push("withdraw", p, n, source, ("lose", str(n)))


def garrisoned(p: Player) -> int:
    """The units of every kind in this player's garrison."""
    return p.garrisoned


@WORDS.cost(
    "troops",
    "lose {n} troop|lose {n} troops",
    lambda g, p, n, _: troops_in_conflict(g, p) + size(troops_in(g, g.host(p), "garrison")) >= n,
)
def _pay_troops(g: Play, p: Player, n: int, source: str) -> None:
    g.push("lose_troop", p, n, source)


@WORDS.gain("swords", "+{n} sword|+{n} swords", where=(where.BEFORE_REWARDS,))
def _swords(g: Play, p: Player, n: int, source: str) -> None:
    if not n:
        return
    host = g.host(p)
    host.swords += n
    g.say_merged(host, "gains", counted(n, "sword"))
    if source.startswith("card.") and g.state.turn.stage == "reveal":
        g.state.turn.sword_cards += (source.removeprefix("card."),)


WORDS.flag("combat", "deploy this turn as if at a Combat space", where=(where.IN_TURN,))
WORDS.flag("deploy_recruits", "you may deploy any troops that you recruit this turn", where=(where.IN_TURN,))
WORDS.flag("no_deployment", "you cannot deploy units this turn", where=(where.IN_TURN,))
WORDS.condition("units", "you have {n}+ units in the Conflict", lambda g, p, n: g.host(p).units >= n)
WORDS.condition(
    "garrison", "you have {n}+ units in your garrison", lambda g, p, n: garrisoned(g.host(p)) >= n
)
WORDS.condition(
    "deployed",
    "you deployed {n}+ units this turn",
    lambda g, p, n: g.state.turn.most_deployed >= n,
    where=(where.IN_TURN,),
)
WORDS.condition(
    "strength", "your strength is {n}+", lambda g, p, n: strength(g, g.host(p), skills=False) >= n
)
WORDS.trigger("deploy", "when you deploy", moments=where.TURN)
WORDS.trigger(
    "troops_leave", "for each troop of yours that retreats or is lost from the Conflict", scales=True
)
WORDS.trigger("strength", "when combat is resolved", moments=where.COMBAT, where=(where.KEPT_PAST_REVEAL,))
WORDS.trait("sees_top", "you may look at the top card of your deck at any time")
