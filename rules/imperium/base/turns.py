"""A person's turn: one question that offers all that they can do next."""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.events import PASS
from rules.core.text import capitalised, counted, listed
from rules.imperium import where
from rules.imperium.base import access, intrigue, market, pool, units
from rules.imperium.base.decks import card_names
from rules.imperium.base.resolving import branch_text, facts_for
from rules.imperium.base.resources import add_persuasion
from rules.imperium.play import Play
from rules.imperium.state import Player, Step, Turn
from rules.imperium.steps import SKIP, Fact, OptionText, Question, task
from rules.imperium.text.card_text import card_summary, effects_text
from rules.imperium.text.player_text import prospects_text
from rules.imperium.vocabulary import condition, gain, trigger

_RETREAT_WORDS = frozenset({"retreat", "retreat_any"})
_GROUPS = {
    "agent": "Play a card",
    "open": "Play a card",
    "effect": "Effects",
    "buy": "Buy",
    "deploy": "Deploy",
    "deploy-end": "Deploy",
    "intrigue": "Plots",
}
_LONGEST_BUTTON = 40
"""A longer label would be cut on a phone, so the effect's source is the label instead."""
_DEPLOYMENT_CONDITIONS = frozenset({"units", "deployed"})


@task("begin_turn")
def _begin_turn(g: Play, p: Player, step: Step) -> None:
    g.state.turn = Turn(p.seat)
    if p.automated:
        g.push("rival_turn", p)
        return
    g.offer_abilities(p, "turn")
    g.push("turn", p)
    if p.commander:
        g.push("activate", p)


def reveal_hand(g: Play, p: Player) -> None:
    cards, turn = p.hand, g.state.turn
    p.hand = []
    p.revealed += cards
    persuasion = swords = 0
    for key in cards:
        card = g.catalog.cards[key]
        persuasion += card.persuasion
        if card.swords:
            swords += card.swords
            turn.sword_cards += (key,)
        if card.reveal:
            g.offer(p, card.reveal, f"card.{key}")
    add_persuasion(g, persuasion)
    g.host(p).swords += swords
    printed = f"{persuasion} persuasion"
    if swords:
        printed += f", {counted(swords, 'sword')}"
    first = "revealed" not in turn.flags
    g.flag("revealed")
    text = f"reveals {card_names(g, cards)} ({printed})" if cards else "reveals an empty hand"
    g.say(p, "reveal" if first else "reveal_more", text)


def _start_reveal(g: Play, p: Player) -> None:
    g.state.turn.stage = "reveal"
    reveal_hand(g, p)
    for key in access.spaces_with_agent(g, p):
        if key in g.catalog.spaces:
            g.offer(p, g.catalog.spaces[key].reveal, f"space.{key}")
    g.offer_abilities(p, "reveal")


def _clean_up(g: Play, p: Player) -> None:
    state, host = g.state, g.host(p)
    p.discard += p.played + p.revealed
    p.played, p.revealed = [], []
    state.removed += tuple(f"card.{card}" for card in p.set_aside)
    p.set_aside = ()
    for card in p.held("intrigue"):
        p.abilities.remove(f"intrigue.{card}")
        intrigue.discard_intrigue(g, card)
    p.reveal_order = 1 + max(player.reveal_order for player in state.players)
    if host.units:
        g.say(host, "strength", f"has strength {units.strength(g, host)}")
    elif host.reveal_order:
        host.swords = 0
    g.automa.after_reveal(g, p)


def end_turn(g: Play, p: Player) -> None:
    stage = g.state.turn.stage
    g.push("next_turn", p, data=(stage,))
    if stage == "reveal":
        _clean_up(g, p)
    p.ally = p.seat
    g.state.turn = Turn()
    g.state.posts += 1


def resolve_unasked(g: Play, p: Player) -> bool:
    """Do one thing that needs no choice before the player is asked. False if there is nothing to do."""
    turn = g.state.turn
    if turn.stage == "reveal" and p.hand:
        reveal_hand(g, p)
        return True
    return bool(turn.pool) and pool.resolve_one_unasked(g, p)


def _describe_card_to_play(g: Play, p: Player, key: str) -> OptionText:
    card, trial = g.catalog.cards[key], g.copy()
    player = trial.state.players[p.seat]
    if key in player.hand:
        player.hand.remove(key)
        player.played.append(key)
    agent = prospects_text(trial, player, card.agent, f"card.{key}")
    return card.name, card_summary(card, agent, acquire="")


class TakeTurn(Question):
    kind = "turn"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        turn = g.state.turn
        if "closing" in turn.flags:
            return ()
        ways = pool.resolutions(g, p) if turn.pool else []
        mandatory = [way for way in ways if way.mandatory]
        effects = list(dict.fromkeys(way.id for way in mandatory + ways)) if ways else []
        plots = intrigue.playable(g, p, "plot") if p.intrigue else []
        deploys = [f"deploy:{mix}" for mix in units.deployable(g, g.host(p))] if turn.flags else []
        if deploys and p.commander:
            deploys = ["ask-ally"]
        if turn.stage == "open":
            return self._opening_options(g, p) + effects + deploys + plots

        rest = ["resolve"] if len({id(way.item) for way in mandatory}) > 1 else []
        buys = market.buy_options(market.prices(g, p), turn.persuasion) if turn.stage == "reveal" else []
        if mandatory:
            return rest + effects + buys + deploys + plots
        usual = [deploys[0].replace("deploy:", "deploy-end:")] if deploys and not p.commander else []
        return buys + effects + usual + ["end"] + deploys + plots

    def _opening_options(self, g: Play, p: Player) -> list[str]:
        cards, has_agent = g.catalog.cards, bool(access.next_token(g, p))
        hand = sorted(set(p.hand))
        ids = [f"agent:{card}" for card in hand if access.can_send(g, p, cards[card], has_agent)]
        ids += ["reveal", "swordmaster"] if ids and access.may_choose_swordmaster(g, p) else ["reveal"]
        if not g.state.turn.acted:
            ids += [f"open:{card}" for card in hand if cards[card].opening]
        return ids

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        """A lone mandatory effect goes straight to its question, if nothing could come before it."""
        stage = g.state.turn.stage
        if stage == "open" or not ids[0].startswith("effect:") or "end" in ids:
            return False
        if stage == "reveal":
            return len(ids) == 1
        if any(not option.startswith(("deploy:", "ask-ally")) for option in ids[1:]):
            return False
        conditions = (name for item in g.state.turn.pool for name, _ in item.effect.when)
        if len(ids) > 1 and not _DEPLOYMENT_CONDITIONS.isdisjoint(conditions):
            return False
        return not g.is_pending(_RETREAT_WORDS)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        end_turn(g, p)

    def answer(self, g: Play, p: Player, step: Step, option_id: str) -> None:
        verb, _, choice = option_id.partition(":")
        turn = g.state.turn
        g.state.stack.append(step)
        if verb == "swordmaster":
            # It is no action, so what must open a turn still can.
            g.flag(access.SWORDMASTER_CHOSEN)
            return
        if verb == "agent":
            turn.stage, turn.card = "agent", choice
            p.hand.remove(choice)
            p.played.append(choice)
            g.push("space", p, source=f"card.{choice}")
        elif verb == "reveal":
            _start_reveal(g, p)
        elif verb == "buy":
            turn.persuasion -= market.prices(g, p)[choice]
            market.acquire(g, p, choice, verb="buys")
        elif verb == "end":
            self._end(g, p)
        elif verb in ("deploy", "deploy-end"):
            if verb == "deploy-end":
                g.push("close", p)
            units.deploy_by_allowance(g, p, choice)
        elif verb == "effect":
            way = next(way for way in pool.resolutions(g, p) if way.id == option_id)
            # The log must not show whether it was picked, or taken because no Plot could be played.
            g.end_sentence()
            pool.resolve_pending(g, p, way.item, way.branch)
        elif verb == "resolve":
            g.push("resolve_rest", p)
        elif verb == "intrigue":
            intrigue.play(g, p, choice, "plot")
        elif verb == "ask-ally":
            g.push("ally_deploys", g.host(p))
        else:
            p.hand.remove(choice)
            p.played.append(choice)
            g.say(p, "plays", f"puts {g.catalog.cards[choice].name} into play")
            g.resolve(p, g.catalog.cards[choice].opening, f"card.{choice}")
        turn.acted = True

    def _end(self, g: Play, p: Player) -> None:
        g.flag("closing")
        if p.commander and _ally_asked_flag(g, g.host(p)) not in g.state.turn.flags:
            g.push("ally_deploys", g.host(p))

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        turn = g.state.turn
        if turn.stage == "reveal":
            waiting = pool.uncounted_persuasion(g, p)
            return f"You have {turn.persuasion} persuasion to spend{f', and {waiting}' if waiting else ''}."
        if turn.stage == "agent":
            return f"Your Agent is at {g.catalog.spaces[turn.space].name}. What next?"
        agent = "your Swordmaster" if access.SWORDMASTER_CHOSEN in turn.flags else "an Agent"
        return f"Play a card to send {agent}, or reveal your hand." if p.agents else "Reveal your hand."

    def shows(self, g: Play) -> str:
        return {"open": "hand", "agent": "board", "reveal": "row"}[g.state.turn.stage]

    def describe(self, g: Play, p: Player, step: Step, option_id: str) -> OptionText:
        verb, _, choice = option_id.partition(":")
        turn = g.state.turn
        match verb:
            case "agent":
                return _describe_card_to_play(g, p, choice)
            case "open":
                card = g.catalog.cards[choice]
                return f"Put {card.name} into play", capitalised(effects_text(card.opening))
            case "intrigue":
                return intrigue.describe_play(g, p, choice, "plot")
            case "buy":
                return market.describe_offer(g, choice, market.prices(g, p).get(choice), p)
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
            shown = units.lay_out_deployment(g, p, option_id, _GROUPS[verb])
            return shown._replace(label=f"{shown.label}, end turn") if verb == "deploy-end" else shown
        label, text = self.describe(g, p, step, option_id)
        if verb == "effect" and len(label) > _LONGEST_BUTTON:
            source = next(way.item.source for way in pool.resolutions(g, p) if way.id == option_id)
            if len({way.id for way in pool.resolutions(g, p) if way.item.source == source}) == 1:
                label, text = text, label
        elif verb in ("reveal", "end"):
            text = ""
        return OptionLayout(option_id, label, text, _GROUPS.get(verb, ""))

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        verbs = {option_id.partition(":")[0] for option_id in ids}
        facts = [Fact.RESOURCES, Fact.GARRISON] if "agent" in verbs else []
        facts += facts_for(way.item.effect for way in pool.resolutions(g, p))
        if any(way.branch.pay for way in pool.resolutions(g, p)):
            facts.append(Fact.RESOURCES)
        facts += intrigue.facts_for_playing(g, ids, "plot")
        if "agent" in verbs:
            # The Conflict is shown once there is something to deploy, so that the hand fits the screen.
            facts = [fact for fact in facts if fact is not Fact.CONFLICT]
        if "deploy" in verbs or "ask-ally" in verbs:
            facts.append(Fact.CONFLICT)
        return sorted(facts, key=lambda fact: fact.value)

    def usual(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> str:
        if g.state.turn.stage == "open":
            return (
                "reveal" if ids[0] == "reveal" and not any(each.startswith("open:") for each in ids) else ""
            )
        if "end" in ids:
            nothing_left = all(each == "end" or each.startswith(("intrigue:", "ask-ally")) for each in ids)
            return "end" if nothing_left else ""
        mandatory = {way.id for way in pool.resolutions(g, p) if way.mandatory}
        return ids[0] if ids[0] == "resolve" or len(mandatory) == 1 else ""

    def warning(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        if option_id == "reveal" and p.agents and any(other.startswith("agent:") for other in ids):
            return f"You still have {counted(len(p.agents), 'Agent')} to send."
        return ""


@task("resolve_rest")
def _resolve_rest(g: Play, p: Player, step: Step) -> None:
    g.push("resolve_rest", p)
    if resolve_unasked(g, p):
        return
    way = pool.usual_next(g, p, pool.resolutions(g, p))
    if way:
        if pool.waits_only_for_a_plot(g, p, way.item):
            g.end_sentence()
        pool.resolve_pending(g, p, way.item, None)
    else:
        g.state.stack.pop()


@task("close")
def _close(g: Play, p: Player, step: Step) -> None:
    """End the turn after a deployment, unless that has given the player more to do."""
    g.push("close", p)
    if resolve_unasked(g, p):
        return
    g.state.stack.pop()
    if not any(way.mandatory for way in pool.resolutions(g, p)) and not units.deployable(g, p):
        g.flag("closing")


def _ally_asked_flag(g: Play, ally: Player) -> str:
    """Records that an Ally was asked. It changes when they can deploy more, so they are asked again."""
    return "asked:" + "".join(units.deployable(g, ally)[:1])


class AllyDeploys(Question):
    kind = "ally_deploys"
    needs = (Fact.CONFLICT,)
    asks = "Your Commander has activated you. Deploy how many?"
    declines = "Deploy none"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        mixes = units.deployable(g, p)
        return [*(f"deploy:{mix}" for mix in mixes), SKIP] if mixes else ()

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        units.deploy_by_allowance(g, p, choice)
        g.flag(_ally_asked_flag(g, p))

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        g.flag(_ally_asked_flag(g, p))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return units.describe_deployment(g, p, choice)

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        if option_id == SKIP:
            return super().lay_out(g, p, step, option_id)
        return units.lay_out_deployment(g, p, option_id)


@gain("pass_turn", "pass this turn", where=(where.ON_PLAY,))
def _pass_turn(g: Play, p: Player, n: int, source: str) -> None:
    g.flag("closing")
    g.say(p, PASS, "passes this turn")


condition(
    "turn_start",
    "it is the start of your turn",
    lambda g, p, n: not g.state.turn.acted,
    where=(where.BEFORE_AGENT,),
)
condition(
    "agent_turn",
    "it is your Agent turn",
    lambda g, p, n: g.state.turn.stage == "agent",
    where=(where.WITH_AGENT,),
)
trigger("turn", "once in each of your turns", moments=where.TURN, where=(where.KEPT_BY_PERSON,))
trigger("reveal", "in your Reveal turn", moments=where.REVEAL, where=(where.KEPT_BY_PERSON,))
