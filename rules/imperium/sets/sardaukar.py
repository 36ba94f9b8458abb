"""Bloodlines' Sardaukar Commanders and their Skills."""

from collections.abc import Sequence

from rules.imperium import where
from rules.imperium.base import units
from rules.imperium.base.access import spaces_with_agent
from rules.imperium.base.agents import SETTLED_ON_ARRIVAL
from rules.imperium.base.influence import WORDS_WITHOUT_INFLUENCE
from rules.imperium.base.market import without_one
from rules.imperium.base.resolving import QUIET_WORDS
from rules.imperium.base.resources import spend
from rules.imperium.effects import Effect
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import OptionText, Question
from rules.imperium.text.card_text import abilities_text
from rules.imperium.text.lines import (
    labelled,
)
from rules.imperium.text.player_text import abilities_set_off, with_notes
from rules.imperium.unit import Unit
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

BANK = "bank"
SARDAUKAR = Unit(
    noun="Sardaukar Commander",
    short_noun="Sardaukar",
    strength=2,
    extra_strength=lambda g, p: 2 if p.automated else 0,
    conflict="sardaukar",
    garrison="sardaukar_garrison",
    supply="sardaukar_supply",
    fresh="fresh_sardaukar",
    is_troop=True,
    after_combat="supply",
    removed_as="sardaukar",
)
SKILLS_ON_OFFER = 4


def set_up(g: Play) -> None:
    state, catalog = g.state, g.catalog
    skills = g.chance.shuffle(catalog.copies("skill"), "Skills")
    state.skills, state.skill_stack = tuple(skills[:SKILLS_ON_OFFER]), tuple(skills[SKILLS_ON_OFFER:])
    starts = [start for rule in catalog.rules.values() for start in rule.sardaukar_at.items()]
    state.sardaukar = (
        *(space for space, fewest in starts if g.setup.players >= fewest and space in g.catalog.spaces),
        BANK,
    )


def board_lines(g: Play) -> list[str]:
    spaces = (g.catalog.spaces[key].name for key in g.state.sardaukar if key != BANK)
    return [labelled("Sardaukar Commanders", spaces)]


def fee(g: Play, p: Player, printed: int) -> int:
    return max(0, printed - g.trait(p, "fee_discount") - g.state.turn.fee_discount)


@WORDS.cost(
    "sardaukar_fee", "pay {n} Solari", lambda g, p, n, source: p.solari >= fee(g, p, n), takes=("solari",)
)
def _pay_fee(g: Play, p: Player, n: int, source: str) -> None:
    spend(g, p, "solari", fee(g, p, n))


@WORDS.says("pay:sardaukar_fee")
def _fee_text(g: Play, p: Player, n: int, source: str) -> str:
    return f"pay {fee(g, p, n)} Solari"


@WORDS.says("acquire_sardaukar")
def _acquire_text(g: Play, p: Player, n: int, source: str) -> str:
    text = "recruit the Sardaukar Commander" + (", with a Skill" if _new_skills(g, g.host(p)) else "")
    return with_notes(text, abilities_set_off(g, p, "sardaukar"))


@WORDS.says("recruit_sardaukar")
def _recruit_text(g: Play, p: Player, n: int, source: str) -> str:
    return with_notes("recruit a Sardaukar Commander from your supply", abilities_set_off(g, p, "sardaukar"))


@WORDS.gain("fee_discount", "Sardaukar Commanders cost you {n} Solari less this turn", where=(where.IN_TURN,))
def _fee_discount(g: Play, p: Player, n: int, source: str) -> None:
    g.state.turn.fee_discount += n


def _add_to_garrison(g: Play, p: Player) -> None:
    host = g.host(p)
    units.add_to_garrison(g, host, SARDAUKAR)
    # What Shaddam recruits for an Ally counts as recruited by both.
    if host is not p:
        g.fire(host, "sardaukar")
    g.fire(p, "sardaukar")


def acquire_from(g: Play, p: Player, place: str, source: str) -> None:
    g.state.sardaukar = without_one(g.state.sardaukar, place)
    _add_to_garrison(g, p)
    if not p.automated:
        g.push("skill", g.host(p), source=source)


@WORDS.gain(
    "acquire_sardaukar",
    "recruit the Sardaukar Commander here, and take a Skill",
    question="skill",
    asks=True,
    foresee=lambda g, p, n, source: Step("skill", p.ally, 0, source),
    where=(where.under("sardaukar_here"),),
)
def _acquire(g: Play, p: Player, n: int, source: str) -> None:
    acquire_from(g, p, g.state.turn.space, source)


@WORDS.gain(
    "bank_sardaukar", "recruit the bank's Sardaukar Commander, and take a Skill", question="skill", asks=True
)
def _from_bank(g: Play, p: Player, n: int, source: str) -> None:
    if BANK in g.state.sardaukar and p.team != "fremen" and not g.host(p).commander:
        acquire_from(g, p, BANK, source)


@WORDS.gain(
    "recruit_sardaukar",
    "recruit a Sardaukar Commander from your supply",
    where=(where.under("sardaukar_in_supply"),),
)
def _recruit(g: Play, p: Player, n: int, source: str) -> None:
    if p.sardaukar_supply:
        p.sardaukar_supply -= 1
        _add_to_garrison(g, p)


@WORDS.gain(
    "dismiss_sardaukar",
    "remove the Sardaukar Commander here from the game",
    where=(where.under("sardaukar_here"),),
)
def dismiss(g: Play, p: Player, n: int = 1, source: str = "") -> None:
    g.state.sardaukar = without_one(g.state.sardaukar, g.state.turn.space)
    g.state.removed += ("sardaukar",)
    g.say(p, "sardaukar", "removes the Sardaukar Commander there from the game")


def _new_skills(g: Play, p: Player) -> list[str]:
    return [key for key in dict.fromkeys(g.state.skills) if f"skill.{key}" not in p.abilities]


@WORDS.gain(
    "skill",
    "take one more Skill",
    question="skill",
    asks=True,
    useful=lambda g, p, n: bool(_new_skills(g, g.host(p))),
    where=(where.FOR_PERSON,),
)
def _skill(g: Play, p: Player, n: int, source: str) -> None:
    g.push("skill", g.host(p), source=source)


class TakeSkill(Question, words=WORDS):
    kind = "skill"
    combined_label = "Skill: {}"
    combined_note = "A Skill works while you have a Sardaukar Commander in the Conflict"
    picture = "row"
    asks = "Take which Skill? It works while you have a Sardaukar Commander in the Conflict."

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"skill:{key}" for key in _new_skills(g, p)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        state = g.state
        state.skills = without_one(state.skills, choice) + state.skill_stack[-1:]
        g.add_ability(p, f"skill.{choice}")
        g.say(p, "skill", f"takes the Skill {g.catalog.skills[choice].name}")
        if state.skill_stack:
            state.skill_stack = state.skill_stack[:-1]
            g.announce("skill", f"The Skill {g.catalog.skills[state.skills[-1]].name} is turned up.", True)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        skill = g.catalog.skills[choice]
        on = {
            moment: tuple(map(_without_sardaukar_condition, effects)) for moment, effects in skill.on.items()
        }
        return skill.name, abilities_text(skill.model_copy(update={"on": on}))


def _without_sardaukar_condition(effect: Effect) -> Effect:
    """Without the condition that every Skill has, which would fill a menu's line."""
    return effect.model_copy(update={"when": tuple(word for word in effect.when if word[0] != "sardaukar")})


def _has_agent_on_landsraad(g: Play, p: Player, n: int) -> bool:
    return not set(g.catalog.spaces_by_icon["landsraad"]).isdisjoint(spaces_with_agent(g, p))


WORDS.add_to(WORDS_WITHOUT_INFLUENCE, "recruit_sardaukar", "pay:sardaukar_fee")
WORDS.add_to(units.NEED_UNITS, "sardaukar")
WORDS.add_to(SETTLED_ON_ARRIVAL, "sardaukar_here")
WORDS.add_to(QUIET_WORDS, "pay:sardaukar_fee")
WORDS.condition(
    "sardaukar", "you have a Sardaukar Commander in the Conflict", lambda g, p, n: g.host(p).sardaukar > 0
)
WORDS.condition(
    "sardaukar_here",
    "one is on the space",
    lambda g, p, n: g.state.turn.space in g.state.sardaukar,
    where=(where.WITH_AGENT,),
)
WORDS.condition("sardaukar_in_supply", "one is in your supply", lambda g, p, n: p.sardaukar_supply > 0)
WORDS.condition("may_lead_sardaukar", "", lambda g, p, n: p.team != "fremen")
WORDS.condition("agent_on_landsraad", "you have an Agent on a Landsraad space", _has_agent_on_landsraad)
WORDS.trait("fee_discount", "Sardaukar Commanders cost you {n} Solari less", where=(where.KEPT,))
WORDS.trigger("sardaukar", "whenever you recruit a Sardaukar Commander")
