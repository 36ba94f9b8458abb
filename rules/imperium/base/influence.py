"""Influence tracks and Alliances."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.imperium import where
from rules.imperium.base.resolving import MAY_BUY_A_TILE, conditions_hold
from rules.imperium.base.resources import score
from rules.imperium.effects import Effect, Effects, gaining
from rules.imperium.pack.schema import FACTIONS, ICON_NAMES
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.card_text import effects_text
from rules.imperium.text.player_text import abilities_set_off, outcomes_text, with_notes
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

MAX_INFLUENCE = 6
POINT_AT = 2
ALLIANCE_AT = 4
OWN_TRACK = "own"
"""A Commander's personal track, as a choice beside the four Factions."""

Filter = Callable[[Play, Player, str], bool]
FILTERS: dict[str, Filter] = {}


def level(g: Play, p: Player, faction: str) -> int:
    """A player's influence with a Faction. A Commander counts the highest in their team."""
    if not p.commander:
        return p.influence[faction]
    return max(other.influence[faction] for other in g.state.players if other.team == p.team)


def alliance_holder(g: Play, faction: str) -> Player | None:
    """Who holds this Faction's Alliance token on the main board."""
    for player in g.state.players:
        if faction in player.alliances and not player.commander:
            return player
    return None


def _track_key(p: Player, faction: str) -> str:
    return f"{faction}_own" if p.commander else faction


def track_name(g: Play, p: Player, faction: str) -> str:
    return g.catalog.tracks[_track_key(p, faction)].name


def raise_influence(g: Play, p: Player, faction: str, n: int) -> None:
    """Move this player's own cube up."""
    start = p.influence[faction]
    end = p.influence[faction] = min(MAX_INFLUENCE, start + n)
    if end == start:
        return
    key = _track_key(p, faction)
    track = g.catalog.tracks[key]
    g.say_merged(p, "gains", f"{end - start} {track.name} influence")
    if start < POINT_AT <= end:
        score(g, p, 1, "Influence")
        g.state.last = faction
        g.fire(p, "reach_two")
    if end >= ALLIANCE_AT and faction not in p.alliances:
        holder = None if p.commander else alliance_holder(g, faction)
        if holder is None or holder.influence[faction] < end:
            _move_alliance(g, faction, holder, p)
    if start < ALLIANCE_AT <= end and not p.automated:
        g.resolve(p, track.bonus, f"track.{key}")
    for at, reward in reversed(track.team.items()):
        if start < at <= end:
            for member in reversed([other for other in g.turn_order(p.seat) if other.team == p.team]):
                g.resolve(member, reward, f"track.{key}")


def consequences(g: Play, p: Player, faction: str, n: int) -> list[str]:
    """What `raise_influence` would give besides the influence."""
    start = p.influence[faction]
    end = min(MAX_INFLUENCE, start + n)
    key = _track_key(p, faction)
    track, after = g.catalog.tracks[key], g.copy()
    moved = after.state.players[p.seat]
    moved.influence[faction], after.state.last = end, faction
    found = []
    if start < POINT_AT <= end:
        found += ["+1 VP" if p.scores else "", *abilities_set_off(after, moved, "reach_two")]
    if start < end >= ALLIANCE_AT and faction not in p.alliances:
        holder = None if p.commander else alliance_holder(g, faction)
        if holder is None or holder.influence[faction] < end:
            found.append(f"the Alliance{f' from {holder.name}' if holder else ''}, +1 VP")
            found += abilities_set_off(after, moved, "alliance")
    if start < ALLIANCE_AT <= end and not p.automated:
        found.append(outcomes_text(after, moved, track.bonus, f"track.{key}"))
    found += [
        f"each of your team: {effects_text(gets)}" for at, gets in track.team.items() if start < at <= end
    ]
    return list(filter(None, found))


def influence_text(g: Play, p: Player, faction: str, n: int, named: bool = True) -> str:
    """What moving this player's own cube up would give."""
    name = f"{track_name(g, p, faction)} influence" if named else "influence"
    steps = min(n, MAX_INFLUENCE - p.influence[faction])
    if not steps:
        return f"no {name} (already at {MAX_INFLUENCE})"
    gives = ", ".join(consequences(g, p, faction, n))
    return with_notes(f"+{steps} {name}", [f"to {p.influence[faction] + steps}: {gives}" if gives else ""])


def lower_influence(g: Play, p: Player, faction: str) -> None:
    """Move this player's own cube down one step."""
    before = p.influence[faction]
    p.influence[faction] -= 1
    g.say_merged(p, "loses", f"1 {track_name(g, p, faction)} influence")
    if before == POINT_AT:
        score(g, p, -1, "Influence")
    if faction not in p.alliances:
        return
    if not p.commander and _players_ahead(g, p, faction):
        g.push("cede", p, data=(faction,))
    elif before == ALLIANCE_AT:
        _move_alliance(g, faction, p, None)


def _players_ahead(g: Play, p: Player, faction: str) -> list[Player]:
    others = g.turn_order(p.seat)[1:]
    return [
        other for other in others if not other.commander and other.influence[faction] > p.influence[faction]
    ]


def _move_alliance(g: Play, faction: str, giver: Player | None, taker: Player | None) -> None:
    if giver:
        giver.alliances = tuple(held for held in giver.alliances if held != faction)
        g.say(giver, "alliance", f"loses the {track_name(g, giver, faction)} Alliance")
        score(g, giver, -1, "Alliances")
    if taker:
        taker.alliances += (faction,)
        g.say(taker, "alliance", f"takes the {track_name(g, taker, faction)} Alliance")
        score(g, taker, 1, "Alliances")
        g.fire(taker, "alliance")


class CedeAlliance(Question, words=WORDS):
    kind = "cede"
    asks = "Several players are now above you. Who takes the Alliance?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"player:{taker.seat}" for taker in _players_ahead(g, p, step.data[0])]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        _move_alliance(g, step.data[0], p, g.state.players[int(choice)])

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        taker = g.state.players[int(choice)]
        return taker.name, f"{taker.vp} VP"


def chosen_cube(g: Play, p: Player, choice: str) -> tuple[Player, str]:
    """Whose cube, on which track, a choice of influence means."""
    return (p, p.team) if choice == OWN_TRACK else (g.host(p), choice)


def _choices(g: Play, p: Player) -> tuple[str, ...]:
    if not p.commander:
        return FACTIONS
    return (OWN_TRACK,) if p.ally == p.seat else (OWN_TRACK, *FACTIONS)


class GainInfluence(Question, words=WORDS):
    """`data` may name a filter or a single Faction."""

    kind = "influence"
    combined_label = "{} influence"
    asks = "Gain {n} influence with which Faction?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        choices: Sequence[str] = _choices(g, p)
        for limit in step.data:
            if limit in FILTERS:
                choices = [choice for choice in choices if FILTERS[limit](g, *chosen_cube(g, p, choice))]
            else:
                choices = [choice for choice in choices if chosen_cube(g, p, choice)[1] == limit]
        return [f"influence:{choice}" for choice in choices]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        raise_influence(g, *chosen_cube(g, p, choice), step.n)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return _describe_gain(g, p, choice, step.n)


def _describe_gain(g: Play, p: Player, choice: str, n: int) -> OptionText:
    owner, faction = chosen_cube(g, p, choice)
    now = owner.influence[faction]
    whose = "" if owner is p else f"{owner.name}: "
    move = f"{whose}{now} → {min(MAX_INFLUENCE, now + n)}"
    return track_name(g, owner, faction), with_notes(move, consequences(g, owner, faction, n))


def raise_each(g: Play, p: Player, factions: Sequence[str], source: str) -> None:
    """One influence with each of these Factions, in the player's own order where that matters."""
    if len(ordered_by_choice(g, p, factions)) > 1:
        g.push("influence_order", p, 0, source, tuple(factions))
    else:
        g.resolve(p, [gaining(**{faction: 1}) for faction in factions], source)


def ordered_by_choice(g: Play, p: Player, factions: Sequence[str]) -> list[str]:
    tests = g.catalog.hooks.influence_waits
    return [faction for faction in factions if any(test(g, g.host(p), faction, 1) for test in tests)]


class OrderInfluence(Question, words=WORDS):
    """`data` holds the Factions that are still to be raised."""

    kind = "influence_order"
    asks = "Gain which influence first?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"first:{faction}" for faction in ordered_by_choice(g, p, step.data)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        g.push("raise_each", p, 0, step.source, tuple(other for other in step.data if other != choice))
        g.resolve(p, [gaining(**{choice: 1})], step.source)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return _describe_gain(g, p, choice, 1)


@WORDS.task("raise_each")
def _raise_each(g: Play, p: Player, step: Step) -> None:
    raise_each(g, p, step.data, step.source)


def choices_with(g: Play, p: Player, least: int) -> list[str]:
    """The choices of a track on which there is so much influence to lose."""
    return [choice for choice in _choices(g, p) if _level_of(g, p, choice) >= least]


def losses(g: Play, p: Player, faction: str, n: int) -> list[str]:
    """What moving this player's own cube down would cost besides the influence."""
    now = p.influence[faction]
    lost = ["lose 1 VP"] if now - n < POINT_AT <= now else []
    passed = not p.commander and any(
        other is not p and not other.commander and other.influence[faction] > now - n
        for other in g.state.players
    )
    if faction in p.alliances and (now - n < ALLIANCE_AT or passed):
        lost.append("lose the Alliance and 1 VP")
    return lost


class LoseInfluence(Question, words=WORDS):
    kind = "lose_influence"
    asks = "Lose 1 influence with which Faction?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"influence:{choice}" for choice in choices_with(g, p, 1)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if step.n > 1:
            g.push(self.kind, p, step.n - 1, step.source)
        lower_influence(g, *chosen_cube(g, p, choice))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        owner, faction = chosen_cube(g, p, choice)
        now, lost = owner.influence[faction], losses(g, owner, faction, 1)
        return track_name(g, owner, faction), with_notes(f"{now} → {now - 1}", lost)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [f"{step.n} influence still to lose"] if step.n > 1 else ()


def _level_of(g: Play, p: Player, choice: str) -> int:
    owner, faction = chosen_cube(g, p, choice)
    return owner.influence[faction]


def secrets_at_two(g: Play, p: Player) -> list[Effect]:
    """All that a secret of theirs might do when they reach 2 influence with a Faction."""
    effects: list[Effect] = []
    for hook in g.catalog.hooks.secrets_at_two:
        effects += hook(g, p)
    return effects


def _may_reach_two_first(g: Play, p: Player, plots: Effects) -> bool:
    """Whether something besides the gain of influence in question could take another cube to 2."""
    if min(p.influence.values()) >= POINT_AT:
        return False
    # A common rule, such as buying Tech, is pending in every turn but applies only at certain spaces.
    effects = [*plots] + [
        item.effect
        for item in g.state.turn.pool
        if not item.source.startswith("rule.") or conditions_hold(g, p, item.effect.when)
    ]
    leads = sum(not effect.words <= WORDS_WITHOUT_INFLUENCE for effect in effects)
    return leads > 1 or g.state.turn.stage != "agent"


def _gains_by_losing_first(g: Play, p: Player, before: int, n: int, plots: Effects) -> bool:
    """Whether a card could first move the cube down, to pass a bonus again or to make room at the top."""
    secrets = secrets_at_two(g, p)
    if not secrets and not g.catalog.lines_with(("pay:any_influence",), plots):
        return False
    first = secrets if secrets and _may_reach_two_first(g, p, plots) else ()
    effects = [effect for effect in (*plots, *first) if effect.pay]
    loss = sum(dict(effect.pay).get("any_influence", 0) for effect in effects)
    if not loss:
        return False
    listeners = g.catalog.triggers.get("reach_two", {})
    rewarded = (
        (ALLIANCE_AT, POINT_AT) if any(key in listeners for key in g.host(p).abilities) else (ALLIANCE_AT,)
    )
    return before + n > MAX_INFLUENCE or any(before - loss < at <= before for at in rewarded)


def _order_matters(g: Play, p: Player, n: int, plots: Effects = (), faction: str = "") -> bool:
    """Whether a gain of influence should wait for the player to order it.

    It may set off a secret that needs the turn's other gains, be worth more after a loss of
    influence, close a gap that a Plot needs, or win an Alliance before a contract for one has been taken.
    """
    host = g.host(p)
    faction = faction or g.catalog.spaces[g.state.turn.space].icon
    if faction not in FACTIONS:
        return False
    before = host.influence[faction]
    if before < POINT_AT <= before + n and secrets_at_two(g, host):
        return True
    for test in g.catalog.hooks.influence_waits:
        if test(g, host, faction, n):
            return True
    if before >= POINT_AT and _gains_by_losing_first(g, p, before, n, plots):
        return True
    if g.is_pending(("trailing_influence",), plots):
        best = max(other.influence[faction] for other in g.opponents(p) if not other.commander)
        if before < best <= before + n:
            return True
    if not any(g.catalog.contracts[key].event == "alliance" for key in g.state.contracts):
        return False
    if before + n >= ALLIANCE_AT and faction not in host.alliances:
        return g.state.turn.stage == "reveal" or g.is_pending((*_MAY_TAKE_A_CONTRACT, *MAY_BUY_A_TILE), plots)
    return g.is_pending(("contract",))


_MAY_TAKE_A_CONTRACT = ("contract", "acquire", "acquire_to_hand", "acquire_for_solari")
SET_OFF_BY_INFLUENCE = ("on.reach_two", "on.alliance", "track.bonus")
WORDS_WITHOUT_INFLUENCE = {
    *("solari", "spice", "water", "troops", "draw", "spy", "persuasion", "swords", "vp"),
    *("pay:solari", "pay:spice", "pay:water"),
}
"""Common words that cannot lead to a gain of influence."""
_ORDER_SENSITIVE_WORDS = ("pay:any_influence", "lose_influence", "trailing_influence")


def _register_faction_words(faction: str) -> None:
    name = ICON_NAMES[faction]

    @WORDS.gain(
        faction,
        f"+{{n}} {name} influence",
        after=_ORDER_SENSITIVE_WORDS,
        waits=partial(_order_matters, faction=faction),
        starts=SET_OFF_BY_INFLUENCE,
        waits_for_plots=partial(_order_matters, faction=faction),
    )
    def receive(g: Play, p: Player, n: int, source: str) -> None:
        if p.commander:
            g.push("influence", p, n, source, (faction,))
        else:
            raise_influence(g, p, faction, n)

    @WORDS.says(faction)
    def text(g: Play, p: Player, n: int, source: str) -> str | None:
        return None if p.commander else influence_text(g, p, faction, n)

    WORDS.condition(
        f"{faction}_influence", f"you have {{n}}+ {name} influence", lambda g, p, n: level(g, p, faction) >= n
    )
    WORDS.condition(
        f"{faction}_alliance", f"you hold the {name} Alliance", lambda g, p, n: faction in p.alliances
    )
    WORDS.condition(
        f"reached_{faction}",
        f"that Faction is the {name}",
        lambda g, p, n: g.state.last == faction,
        where=(where.AFTER_REACHING_TWO,),
    )


for _faction in FACTIONS:
    _register_faction_words(_faction)


@WORDS.gain(
    "space_influence",
    "+{n} influence with this space's Faction",
    after=_ORDER_SENSITIVE_WORDS,
    waits=_order_matters,
    starts=SET_OFF_BY_INFLUENCE,
    waits_for_plots=_order_matters,
    where=(where.AFTER_AGENT,),
)
def _space_influence(g: Play, p: Player, n: int, source: str) -> None:
    space = g.catalog.spaces[g.state.turn.space]
    if space.icon in FACTIONS:
        raise_influence(g, p if space.commander else g.host(p), space.icon, n)


@WORDS.says("space_influence")
def _space_influence_text(g: Play, p: Player, n: int, source: str) -> str | None:
    space = g.catalog.spaces.get(g.state.turn.space)
    if space is None or space.icon not in FACTIONS:
        return "" if space else None
    return influence_text(g, p if space.commander else g.host(p), space.icon, n)


@WORDS.gain(
    "any_influence",
    "+{n} influence with any Faction|+{n} influence with any one Faction",
    question="influence",
    asks=True,
    starts=SET_OFF_BY_INFLUENCE,
    scales=False,
)
def _any_influence(g: Play, p: Player, n: int, source: str) -> None:
    g.push("influence", p, n, source)


def register_influence_word(words: Vocabulary, name: str, phrase: str, allows: Filter) -> None:
    """Register a gain of influence where `allows` holds, and the condition that there is such a Faction."""
    FILTERS[name] = allows

    def possible(g: Play, p: Player, n: int) -> bool:
        return any(allows(g, *chosen_cube(g, p, choice)) for choice in _choices(g, p))

    @words.gain(
        name,
        phrase,
        question="influence",
        asks=True,
        useful=possible,
        starts=SET_OFF_BY_INFLUENCE,
        scales=False,
    )
    def receive(g: Play, p: Player, n: int, source: str) -> None:
        g.push("influence", p, n, source, (name,))

    words.condition(name, "", possible)


register_influence_word(
    WORDS,
    "trailing_influence",
    "+{n} influence with a Faction where an opponent is ahead of you",
    lambda g, p, faction: any(
        other.influence[faction] > p.influence[faction] for other in g.opponents(p) if not other.commander
    ),
)


def _can_lose(g: Play, p: Player, n: int, source: str) -> bool:
    return sum(_level_of(g, p, choice) for choice in _choices(g, p)) >= n


@WORDS.cost("any_influence", "lose {n} influence|lose {n} influence, with one Faction or several", _can_lose)
@WORDS.gain("lose_influence", "lose {n} influence", drawback=True, asks=True)
def _lose_influence(g: Play, p: Player, n: int, source: str) -> None:
    g.push("lose_influence", p, n, source)


def factions_at(g: Play, p: Player, least: int) -> int:
    return sum(level(g, p, faction) >= least for faction in FACTIONS)


WORDS.condition("alliance", "you hold any Alliance", lambda g, p, n: bool(p.alliances))
WORDS.condition(
    "factions_at_three", "you have 3+ influence with {n} Factions", lambda g, p, n: factions_at(g, p, 3) >= n
)
WORDS.count(
    "factions_at_two", "for each Faction where you have 2+ influence", lambda g, p: factions_at(g, p, 2)
)
WORDS.trigger("reach_two", "each time you reach 2 influence with a Faction")
WORDS.trigger("alliance", "when you take an Alliance token")
