"""Troops and other units: recruiting, deploying, retreating, losing, and strength.

A mix is a choice of units. It is written `2` for two troops, or `2+1` with a Sardaukar Commander besides.
"""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.text import counted, listed
from rules.imperium import where
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.effects import Effects
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.text.player_text import with_notes
from rules.imperium.vocabulary import Vocabulary, exactly

WORDS = Vocabulary(__name__)

ANY_NUMBER = 99
FROM_GARRISON = 2
"""How many units that were not recruited this turn may deploy from a Combat space."""


def mix_id(troops: int, sardaukar: int) -> str:
    return f"{troops}+{sardaukar}" if sardaukar else str(troops)


def parse_mix(choice: str) -> tuple[int, int]:
    troops, _, sardaukar = choice.partition("+")
    return int(troops), int(sardaukar or 0)


def mix_text(troops: int, sardaukar: int) -> str:
    kinds = ((troops, "troop"), (sardaukar, "Sardaukar Commander"))
    return listed((counted(n, noun) for n, noun in kinds if n), empty="none")


def mixes(troops: int, sardaukar: int, least: int, most: int) -> list[tuple[int, int]]:
    """Every mix of between `least` and `most` of these units, the largest first."""
    return [
        (total - elite, elite)
        for total in range(min(most, troops + sardaukar), least - 1, -1)
        for elite in range(min(total, sardaukar), max(0, total - troops) - 1, -1)
    ]


def strength_items(g: Play, p: Player, skills: bool = True) -> list[tuple[str, int]]:
    """Each cause of a player's strength, with its amount."""
    if not p.units:
        return []
    items = [
        (counted(p.troops, "troop"), 2 * p.troops),
        (counted(p.sardaukar, "Sardaukar Commander"), (4 if p.automated else 2) * p.sardaukar),
        (counted(p.sandworms, "sandworm"), 3 * p.sandworms),
        (counted(p.fighters, "Agent"), (3 if p.swordmaster else 2) * p.fighters),
        (counted(p.swords, "sword"), p.swords),
    ]
    for source, effects in g.catalog.triggers.get("strength", {}).items() if skills else ():
        if source in p.abilities:
            swords = sum(
                n for effect in effects if conditions_hold(g, p, effect.when) for _, n in effect.gain
            )
            items.append((g.catalog.name(source), swords))
    return [item for item in items if item[1]]


def strength(g: Play, p: Player, skills: bool = True) -> int:
    if p.sardaukar or p.fighters:
        return sum(amount for _, amount in strength_items(g, p, skills))
    return 2 * p.troops + 3 * p.sandworms + p.swords if p.troops or p.sandworms else 0


def recruit(g: Play, p: Player, n: int) -> int:
    """Move troops from this player's own supply to their garrison. Returns how many moved."""
    n = min(n, p.supply)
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
        turn.fresh_sardaukar = min(turn.fresh_sardaukar, p.sardaukar_garrison)
        turn.deployed = min(turn.deployed, p.units)


def deploy(g: Play, p: Player, troops: int, sardaukar: int = 0) -> None:
    if not troops + sardaukar:
        return
    p.garrison -= troops
    p.troops += troops
    p.sardaukar_garrison -= sardaukar
    p.sardaukar += sardaukar
    g.say_merged(p, "deploys", mix_text(troops, sardaukar))
    count_deployed(g, p, troops + sardaukar)
    _limit_turn_counts(g, p)


def deploy_from_supply(g: Play, p: Player, n: int) -> None:
    n = min(n, p.supply)
    if n and not deployment_banned(g):
        p.supply -= n
        p.troops += n
        g.say_merged(p, "deploys", f"{counted(n, 'troop')} from the supply")
        count_deployed(g, p, n)


def withdraw(g: Play, p: Player, troops: int, sardaukar: int, retreat: bool) -> None:
    """Take units out of the Conflict: to the garrison if they retreat, or else to the supply."""
    if not troops + sardaukar:
        return
    p.troops -= troops
    p.sardaukar -= sardaukar
    if retreat:
        p.garrison += troops
        p.sardaukar_garrison += sardaukar
        g.say_merged(p, "retreats", mix_text(troops, sardaukar))
    else:
        p.supply += troops
        p.sardaukar_supply += sardaukar
        g.say_merged(p, "loses", f"{mix_text(troops, sardaukar)} from the Conflict")
    if not p.units and p.reveal_order:
        p.swords = 0
    _limit_turn_counts(g, p)
    g.fire(p, "troops_leave", troops + sardaukar)


def lose_from_garrison(g: Play, p: Player, troops: int, sardaukar: int) -> None:
    p.garrison -= troops
    p.supply += troops
    p.sardaukar_garrison -= sardaukar
    p.sardaukar_supply += sardaukar
    g.say_merged(p, "loses", f"{mix_text(troops, sardaukar)} from the garrison")
    _limit_turn_counts(g, p)


def _deployable_troops(g: Play, p: Player) -> int:
    return p.garrison - (g.state.turn.held_back if g.is_active_host(p) else 0)


def _allowance(g: Play) -> tuple[int, int, int]:
    """The recruits and recruited Sardaukar that may deploy this turn, and how many others."""
    turn = g.state.turn
    if "combat" in turn.flags:
        return turn.fresh, turn.fresh_sardaukar, FROM_GARRISON - turn.drafted
    if "deploy_recruits" in turn.flags:
        return turn.fresh, turn.fresh_sardaukar, 0
    return (min(turn.fresh, turn.permit) if turn.stage == "reveal" else 0), 0, 0


def deployable(g: Play, host: Player) -> list[str]:
    """What the turn's own allowance lets this player deploy now, the most first."""
    fresh, fresh_sardaukar, others = _allowance(g)
    if not fresh + fresh_sardaukar + others or deployment_banned(g):
        return []
    troops = host.garrison - g.state.turn.held_back
    if not host.sardaukar_garrison:
        return [str(n) for n in range(min(troops, fresh + others), 0, -1)]
    return [
        mix_id(plain, elite)
        for plain, elite in mixes(troops, host.sardaukar_garrison, 1, ANY_NUMBER)
        if max(0, plain - fresh) + max(0, elite - fresh_sardaukar) <= others
    ]


def deploy_by_allowance(g: Play, host: Player, choice: str) -> None:
    troops, sardaukar = parse_mix(choice)
    fresh, fresh_sardaukar, _ = _allowance(g)
    fresh, fresh_sardaukar = min(fresh, troops), min(fresh_sardaukar, sardaukar)
    turn = g.state.turn
    turn.fresh -= fresh
    turn.permit = max(0, turn.permit - fresh)
    turn.fresh_sardaukar -= fresh_sardaukar
    turn.drafted += troops + sardaukar - fresh - fresh_sardaukar
    deploy(g, host, troops, sardaukar)


def describe_deployment(g: Play, host: Player, choice: str) -> OptionText:
    troops, sardaukar = parse_mix(choice)
    left = host.garrison + host.sardaukar_garrison - troops - sardaukar
    after = _strength_after(g, host, troops, sardaukar)
    return f"Deploy {mix_text(troops, sardaukar)}", f"Strength {after}; {left} left in the garrison"


def _strength_after(g: Play, p: Player, troops: int, sardaukar: int) -> int:
    """With so many more units in the Conflict, or fewer. A Sardaukar Commander brings its Skills."""
    trial = g.copy()
    moved = trial.state.players[p.seat]
    moved.troops += troops
    moved.sardaukar += sardaukar
    return strength(trial, moved)


def lay_out_deployment(
    g: Play, host: Player, option_id: str, group: str = "", ends: bool = False
) -> OptionLayout:
    """All is in the label, as the facts give the garrison."""
    troops, sardaukar = parse_mix(option_id.partition(":")[2])
    mix = " + ".join(filter(None, [str(troops or ""), f"{sardaukar} Sardaukar" if sardaukar else ""]))
    label = (
        f"Deploy {mix}{' and end' if ends else ''} (strength {_strength_after(g, host, troops, sardaukar)})"
    )
    return OptionLayout(option_id, label, "", group)


class Deploy(Question, words=WORDS):
    """By an effect, on top of the turn's allowance. With `data`, only plain troops just received."""

    kind = "deploy"
    combined_label = "{}"
    needs = (Fact.CONFLICT,)
    asks = "Deploy how many?"
    declines = "Deploy none"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        choices = mixes(_deployable_troops(g, p), 0 if step.data else p.sardaukar_garrison, 1, step.n)
        return (
            [*(f"deploy:{mix_id(*mix)}" for mix in choices), SKIP]
            if choices and not deployment_banned(g)
            else ()
        )

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if step.data and g.is_active_host(p):
            g.state.turn.fresh = max(0, g.state.turn.fresh - int(choice))
        deploy(g, p, *parse_mix(choice))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_deployment(g, p, choice)

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return OptionLayout(SKIP, self.declines) if option_id == SKIP else lay_out_deployment(g, p, option_id)


class Withdraw(Question, words=WORDS):
    """Up to `n` of the host's troops leave the Conflict. `data` is `retreat` or `lose`, and the fewest."""

    kind = "withdraw"
    combined_label = "{}"
    needs = (Fact.CONFLICT,)
    asks = "Which troops leave the Conflict?"
    declines = "Retreat none"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        verb, least = step.data[0], int(step.data[1])
        host = g.host(p)
        choices = mixes(host.troops, host.sardaukar, max(1, least), step.n)[::-1]
        ids = [f"{verb}:{mix_id(*mix)}" for mix in choices]
        return ids if least else [SKIP, *ids]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        withdraw(g, g.host(p), *parse_mix(choice), retreat=step.data[0] == "retreat")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        troops, sardaukar = parse_mix(choice)
        after = _strength_after(g, g.host(p), -troops, -sardaukar)
        return f"{step.data[0].title()} {mix_text(troops, sardaukar)}", f"Strength {after}"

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
        counts = {
            "garrison:1": host.garrison,
            "conflict:1": host.troops,
            "garrison:0+1": host.sardaukar_garrison,
            "conflict:0+1": host.sardaukar,
        }
        zones = step.data or ("garrison", "conflict")
        return [f"lose:{choice}" for choice, n in counts.items() if n and choice.startswith(zones)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        zone, _, mix = choice.partition(":")
        if step.n > 1:
            g.state.stack.append(step._replace(n=step.n - 1))
        if zone == "garrison":
            lose_from_garrison(g, g.host(p), *parse_mix(mix))
        else:
            withdraw(g, g.host(p), *parse_mix(mix), retreat=False)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        zone, _, mix = choice.partition(":")
        return f"{mix_text(*parse_mix(mix))} in the {'garrison' if zone == 'garrison' else 'Conflict'}", ""


def troops_in_conflict(g: Play, p: Player) -> int:
    """The host's troops in the Conflict, Sardaukar Commanders included."""
    host = g.host(p)
    return host.troops + host.sardaukar


def _supply_may_grow(g: Play, p: Player, n: int, plots: Effects = ()) -> bool:
    return g.host(p).supply < n and g.is_pending(("awaken", "pay:troops"), plots)


@WORDS.gain("troops", "+{n} troop|+{n} troops", waits=_supply_may_grow, waits_for_plots=_supply_may_grow)
def _troops(g: Play, p: Player, n: int, source: str) -> None:
    recruit(g, g.host(p), n)


@WORDS.says("troops")
def _troops_text(g: Play, p: Player, n: int, source: str) -> str | None:
    supply = g.host(p).supply
    if supply >= n:
        return None
    return f"+{counted(supply, 'troop')} (all your supply)" if supply else "no troop (your supply is empty)"


@WORDS.says("troops_to_deploy", "deploy_from_supply")
def empty_supply_text(g: Play, p: Player, n: int, source: str) -> str | None:
    return None if g.host(p).supply else _troops_text(g, p, n, source)


@WORDS.gain(
    "troops_to_deploy",
    "+{n} troops, which you may deploy if this is your Reveal turn",
    where=(where.FOR_PERSON, where.IN_TURN),
)
def _troops_to_deploy(g: Play, p: Player, n: int, source: str) -> None:
    g.state.turn.permit += recruit(g, g.host(p), n)


def _can_deploy(g: Play, p: Player, n: int) -> bool:
    host = g.host(p)
    return not deployment_banned(g) and _deployable_troops(g, host) + host.sardaukar_garrison > 0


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
    "deploy_from_supply",
    "deploy {n} troop from your supply|deploy {n} troops from your supply",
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
    return p.garrison + p.sardaukar_garrison


@WORDS.cost(
    "troops",
    "lose {n} troop|lose {n} troops",
    lambda g, p, n, _: troops_in_conflict(g, p) + garrisoned(g.host(p)) >= n,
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
