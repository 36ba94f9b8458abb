"""How the question of a person's turn is put: its words, facts, groups and warnings."""

from collections.abc import Mapping, Sequence

from rules.core.decisions import OptionLayout
from rules.core.text import capitalised, counted, listed
from rules.imperium.base import access, intrigue, market, pool, units
from rules.imperium.base.resolving import branch_text, facts_for, is_free
from rules.imperium.effects import Effect
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import LONGEST_BUTTON, Fact, OptionText, Question
from rules.imperium.text.card_text import card_summary, effects_text
from rules.imperium.text.player_text import prospects_text

_GROUPS = {
    "agent": "Play a card",
    "open": "Play a card",
    "effect": "Effects",
    "deploy": "Deploy, then go on",
    "deploy-end": "Deploy and end your turn",
    "intrigue": "Plots",
}


_PICTURES = {"open": "hand", "agent": "board", "reveal": "row"}


def _describe_card_to_play(g: Play, p: Player, key: str) -> OptionText:
    card, trial = g.catalog.cards[key], g.copy()
    player = trial.state.players[p.seat]
    if key in player.hand:
        player.hand.remove(key)
        player.played.append(key)
    agent = prospects_text(trial, player, card.agent, f"card.{key}")
    return card.name, card_summary(card, agent, acquire="")


def _needs_units(effect: Effect) -> bool:
    names = {effect.per, *(name for name, _ in effect.when + effect.pay + effect.gain)}
    return not units.NEED_UNITS.isdisjoint(names) or any(map(_needs_units, effect.choose))


def _free_effects(g: Play, p: Player) -> list[str]:
    """Those that would be lost by ending the turn. A tile that is not flipped can wait for a later turn."""
    costs_nothing = ("flip",) if g.state.turn.stage == "reveal" else ()
    return [
        f"{g.catalog.name(source)} ({branch_text(g, p, effect, way.branch, source, paid)})"
        for way in pool.resolutions(g, p)
        for effect, source, paid in (way.item,)
        if is_free(way.branch, costs_nothing) and (way.branch is effect or not effect.pay)
    ]


class TurnWording(Question):
    """`turns.TakeTurn` adds the options and what they do."""

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        turn = g.state.turn
        if turn.stage == "reveal":
            waiting = pool.uncounted_persuasion(g, p)
            funds = [
                each.amount_text(n)
                for each in market.markets(g).values()
                if (n := each.funds(g, p)) or each is market.IMPERIUM
            ]
            return f"You have {listed(funds)} to spend{f', and {waiting}' if waiting else ''}."
        if turn.stage == "agent":
            verb = "was" if turn.partners and turn.space not in access.spaces_with_agent(g, p) else "is"
            return f"Your Agent {verb} at {g.catalog.spaces[turn.space].name}. What next?"
        agent = "your Swordmaster" if access.SWORDMASTER_CHOSEN in turn.flags else "an Agent"
        return f"Play a card to send {agent}, or reveal your hand." if p.agents else "Reveal your hand."

    def shows(self, g: Play) -> str:
        return _PICTURES[g.state.turn.stage]

    def describe(self, g: Play, p: Player, step: Step, option_id: str) -> OptionText:
        verb, _, choice = option_id.partition(":")
        turn = g.state.turn
        if seller := market.markets(g).get(verb):
            return seller.describe(g, p, choice, seller.prices(g, p).get(choice, 0))
        if action := g.catalog.hooks.turn_actions.get(verb):
            return action.describe(g, p, choice)
        match verb:
            case "agent":
                return _describe_card_to_play(g, p, choice)
            case "open":
                card = g.catalog.cards[choice]
                return f"Put {card.name} into play", capitalised(effects_text(card.opening))
            case "intrigue":
                return intrigue.describe_play(g, p, choice, "plot")
            case "deploy" | "deploy-end":
                label, detail = units.describe_deployment(g, p, choice)
                if verb == "deploy-end":
                    label = label.removesuffix(" troops").removesuffix(" troop") + " and end turn"
                return label, detail
            case "effect":
                for way in pool.resolutions(g, p):
                    if way.id == option_id:
                        effect, source, paid = way.item
                        return branch_text(g, p, effect, way.branch, source, paid), g.catalog.name(source)
            case "resolve":
                ways = pool.usual_order(g, p, pool.resolutions(g, p))
                sources = (g.catalog.name(way.item.source) for way in ways)
                return "Resolve the rest", f"In the usual order: {listed(dict.fromkeys(sources))}"
            case "reveal":
                return "Reveal", "Show your hand, buy cards and set your strength"
            case "swordmaster":
                return (
                    "Use my Swordmaster this turn",
                    "It can be sent once in the game. Otherwise it goes last",
                )
            case "ask-ally":
                return f"Let {g.host(p).name} deploy now", "Otherwise they are asked when you end the turn"
        return "End turn", f"{turn.persuasion} persuasion is lost" if turn.persuasion else ""

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        verb = option_id.partition(":")[0]
        if verb in ("deploy", "deploy-end"):
            return units.lay_out_deployment(g, p, option_id, _GROUPS[verb], ends=verb == "deploy-end")
        label, text = self.describe(g, p, step, option_id)
        if verb == "effect" and len(label) > LONGEST_BUTTON:
            ways = pool.resolutions(g, p)
            source = next(way.item.source for way in ways if way.id == option_id)
            if len({way.id for way in ways if way.item.source == source}) == 1:
                label, text = text, label
        elif verb in ("reveal", "end"):
            text = ""
        if verb == "agent" and (pairing := access.pairing_for(g, option_id.partition(":")[2])):
            return OptionLayout(option_id, label, text, pairing.heading)
        seller = market.markets(g).get(verb)
        return OptionLayout(option_id, label, text, seller.heading if seller else _GROUPS.get(verb, ""))

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        verbs = {option_id.partition(":")[0] for option_id in ids}
        ways = pool.resolutions(g, p)
        facts = {*facts_for(way.item.effect for way in ways), *intrigue.facts_for_playing(g, ids, "plot")}
        if any(way.branch.pay for way in ways):
            facts.add(Fact.RESOURCES)
        if "agent" in verbs:
            # The Conflict is shown once there is something to deploy, so that the hand fits the screen.
            facts = facts - {Fact.CONFLICT} | {Fact.RESOURCES, Fact.GARRISON}
        if "deploy" in verbs or "ask-ally" in verbs:
            facts.add(Fact.CONFLICT)
        return [fact for fact in Fact if fact in facts]

    def usual(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> str:
        if g.state.turn.stage == "open":
            return "" if any(each.startswith(("agent:", "open:")) for each in ids) else "reveal"
        if "end" in ids:
            can_wait = ("intrigue:", "ask-ally", *g.catalog.hooks.turn_actions)
            nothing_left = all(each == "end" or each.startswith(can_wait) for each in ids)
            return "end" if nothing_left else ""
        if ids[0] == "resolve":
            return "" if pool.first_choice(g, p) else "resolve"
        return ids[0] if len({way.id for way in pool.resolutions(g, p) if way.mandatory}) == 1 else ""

    def warning(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        if option_id == "reveal" and p.agents and any(other.startswith("agent:") for other in ids):
            return f"You still have {counted(len(p.agents), 'Agent')} to send."
        if action := g.catalog.hooks.turn_actions.get(option_id.partition(":")[0]):
            return action.warning
        if option_id != "end" and not option_id.startswith("deploy-end:"):
            return ""
        lost, persuasion = [], g.state.turn.persuasion
        if persuasion and any(other.startswith("buy:") for other in ids):
            lost.append(f"You lose {persuasion} persuasion, which could still buy a card.")
        for seller in g.catalog.hooks.markets:
            offers = [each.partition(":")[2] for each in ids if each.startswith(f"{seller.verb}:")]
            if names := listed((g.catalog.cards[key].name for key in offers), "or"):
                lost.append(f"You keep {seller.amount_text(seller.funds(g, p))}, enough to buy {names} now.")
        if free := listed(dict.fromkeys(_free_effects(g, p))):
            lost.append(f"You give up what costs nothing: {free}.")
        return " ".join(lost)

    def effects(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Mapping[str, tuple[Effect, str]]:
        if "effect:" not in " ".join(ids):
            return {}
        return {
            way.id: (way.branch, way.item.source)
            for way in reversed(pool.resolutions(g, p))
            if way.branch is way.item.effect or way.item.effect.is_plain_choice
        }

    def is_redundant(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> bool:
        """To deploy and go on is the same as to deploy and end the turn, if nothing else could follow."""
        if not option_id.startswith("deploy:") or any(not each.startswith(("deploy", "end")) for each in ids):
            return False
        listeners = g.catalog.triggers.get("deploy", {})
        later = [item.effect for item in g.state.turn.pool]
        later += [line for card in p.intrigue for line in g.catalog.intrigue[card].plot]
        return not any(map(_needs_units, later)) and not any(source in listeners for source in p.abilities)

    def one_is_needed_of(
        self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]
    ) -> Sequence[str]:
        endings = [each for each in ids if each == "end" or each.startswith("deploy-end:")]
        if option_id in endings and g.state.turn.partners:
            # Whatever the pair does as the turn ends, it does by any of these.
            return endings
        if option_id == "resolve" or option_id == self.usual(g, p, step, ids) == "reveal":
            return (option_id,)
        ways = [way for way in pool.resolutions(g, p) if way.mandatory]
        item = next((way.item for way in ways if way.id == option_id), None)
        return [way.id for way in ways if way.item is item]
