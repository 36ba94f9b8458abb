"""A person's turn: one question that offers all that they can do next."""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.events import PASS
from rules.core.text import counted
from rules.imperium import where
from rules.imperium.base import access, intrigue, market, pool, units
from rules.imperium.base.decks import card_names
from rules.imperium.base.resources import add_persuasion
from rules.imperium.base.turn_wording import TurnWording
from rules.imperium.play import Play
from rules.imperium.state import Player, Step, Turn
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

_RETREAT_WORDS = frozenset({"retreat", "retreat_any"})
_DEPLOYMENT_CONDITIONS = frozenset({"units", "deployed"})


@WORDS.task("begin_turn")
def _begin_turn(g: Play, p: Player, step: Step) -> None:
    g.state.turn = Turn(p.seat)
    if p.automated:
        g.push("rival_turn", p)
        return
    g.offer_abilities(p, "turn")
    g.push("turn", p)
    if p.commander:
        g.push("activate", p)
    g.fire(p, "turn_begins")


@WORDS.task("further_turn")
def _further_turn(g: Play, p: Player, step: Step) -> None:
    if not p.reveal_order:
        g.say(p, "turn", "takes a further turn")
        _begin_turn(g, p, step)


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
    for rule in g.catalog.card_rules.before_reveal:
        rule(g, p)
    reveal_hand(g, p)
    for key in access.spaces_with_agent(g, p):
        if key in g.catalog.spaces:
            g.offer(p, g.catalog.spaces[key].reveal, f"space.{key}")
    g.offer_abilities(p, "reveal")


def _clean_up(g: Play, p: Player) -> None:
    state, host = g.state, g.host(p)
    p.discard += p.played + p.revealed
    p.played, p.revealed = [], []
    for rule in g.catalog.card_rules.clean_up:
        rule(g, p)
    for card in p.held("intrigue"):
        p.abilities.remove(f"intrigue.{card}")
        intrigue.discard_intrigue(g, card)
    p.reveal_order = 1 + max(player.reveal_order for player in state.players)
    if host.units:
        g.say(host, "strength", f"has strength {units.strength(g, host)}")
    elif host.reveal_order:
        host.swords = 0
    g.automa.after_reveal(g, p)


def _pass_on(g: Play, p: Player) -> None:
    """Further turns come first. They share one `next_turn` step, which lists the kind of each."""
    stack, turn = g.state.stack, g.state.turn
    if not stack or stack[0].kind != "next_turn":
        g.push("next_turn", p, data=(turn.stage,))
    elif stack[0].seat == p.seat:
        stack[0] = stack[0]._replace(data=(*stack[0].data, turn.stage))
    for _ in range(turn.flags.count("extra_turn")):
        g.push("further_turn", p)


def end_turn(g: Play, p: Player) -> None:
    stage = g.state.turn.stage
    _pass_on(g, p)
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


class TakeTurn(TurnWording, words=WORDS):
    kind = "turn"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        if "closing" in g.state.turn.flags:
            return ()
        ids = self._own_options(g, p)
        for action in g.catalog.hooks.turn_actions.values():
            ids += action.options(g, p, ids)
        return ids

    def rare_options(self, g: Play, p: Player, ids: Sequence[str]) -> Sequence[str]:
        found: list[str] = []
        for action in g.catalog.hooks.turn_actions.values():
            if action.rare and (rare := action.rare(g, p)):
                found += [each for each in rare if each not in ids]
        return found

    def _own_options(self, g: Play, p: Player) -> list[str]:
        turn = g.state.turn
        ways = pool.resolutions(g, p) if turn.pool else []
        mandatory = [way for way in ways if way.mandatory] if ways else []
        effects = list(dict.fromkeys([way.id for way in mandatory + ways])) if ways else []
        plots = intrigue.playable(g, p, "plot") if p.intrigue else []
        mixes = units.deployable(g, g.host(p)) if turn.flags else ()
        deploys = [f"deploy:{mix}" for mix in mixes] if mixes else []
        if deploys and p.commander:
            deploys = ["ask-ally"]
        if turn.stage == "open":
            return self._opening_options(g, p) + effects + deploys + plots
        if turn.stage == "agent" and not (ways or deploys):
            return ["end", *plots]

        rest = ["resolve"] if mandatory and len({id(way.item) for way in mandatory}) > 1 else []
        buys = market.purchases(g, p) if turn.stage == "reveal" else []
        if mandatory:
            return rest + effects + buys + deploys + plots
        if not deploys or p.commander:
            return [*buys, *effects, "end", *deploys, *plots]
        closing = [each.replace(":", "-end:") for each in deploys]
        return buys + effects + closing[:1] + ["end"] + deploys + plots + closing[1:]

    def _opening_options(self, g: Play, p: Player) -> list[str]:
        hand = sorted(set(p.hand))
        ids = [f"agent:{card}" for card in access.playable(g, p, hand)]
        ids += ["reveal", "swordmaster"] if ids and access.may_choose_swordmaster(g, p) else ["reveal"]
        if not g.state.turn.acted and not g.catalog.openers.isdisjoint(hand):
            ids += [f"open:{card}" for card in hand if card in g.catalog.openers]
        return ids

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        """A lone mandatory effect goes straight to its question, if nothing could come before it."""
        stage = g.state.turn.stage
        if stage == "open" or "end" in ids or not ids[0].startswith("effect:"):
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
        turn, stack = g.state.turn, g.state.stack
        hooks = g.catalog.hooks.turn_ends
        depth, passed_over = len(stack), len(units.deployable(g, g.host(p))) if hooks else 0
        for hook in hooks:
            if hook(g, p):
                turn.flags = tuple(flag for flag in turn.flags if flag != "closing")
                stack[depth:depth] = [step, Step("close", p.seat, passed_over)]
                return
        end_turn(g, p)

    def answer(self, g: Play, p: Player, step: Step, option_id: str) -> None:
        verb, _, choice = option_id.partition(":")
        turn = g.state.turn
        g.state.stack.append(step)
        if verb == "swordmaster":
            # It is no action, so what must open a turn still can.
            g.flag(access.SWORDMASTER_CHOSEN)
            return
        if action := g.catalog.hooks.turn_actions.get(verb):
            action.take(g, p, choice)
            return
        if verb == "agent":
            turn.stage, turn.card = "agent", choice
            p.hand.remove(choice)
            p.played.append(choice)
            g.push("space", p, source=f"card.{choice}")
            if pairing := access.pairing_for(g, choice):
                g.push(pairing.question, p, source=f"card.{choice}")
        elif verb == "reveal":
            _start_reveal(g, p)
        elif verb == "end":
            self._end(g, p)
        elif verb in ("deploy", "deploy-end"):
            depth = len(g.state.stack)
            units.deploy_by_allowance(g, p, choice)
            if verb == "deploy-end":
                g.state.stack.insert(depth, Step("close", p.seat, len(units.deployable(g, p))))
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
        elif verb == "open":
            p.hand.remove(choice)
            p.played.append(choice)
            g.say(p, "plays", f"puts {g.catalog.cards[choice].name} into play")
            g.resolve(p, g.catalog.cards[choice].opening, f"card.{choice}")
        else:
            seller = market.markets(g)[verb]
            seller.buy(g, p, choice, seller.prices(g, p)[choice])
        turn.acted = True

    def _end(self, g: Play, p: Player) -> None:
        g.flag("closing")
        if p.commander and _ally_asked_flag(g, g.host(p)) not in g.state.turn.flags:
            g.push("ally_deploys", g.host(p))


@WORDS.task("resolve_rest")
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


@WORDS.task("close")
def _close(g: Play, p: Player, step: Step) -> None:
    """End the turn after a deployment or a module's last effect, unless that has given the player more to do.

    `n` is how many ways to deploy they passed over.
    """
    g.state.stack.append(step)
    if resolve_unasked(g, p):
        return
    g.state.stack.pop()
    may_deploy_more = len(units.deployable(g, g.host(p))) > step.n
    if not may_deploy_more and not any(way.mandatory for way in pool.resolutions(g, p)):
        g.flag("closing")


def _ally_asked_flag(g: Play, ally: Player) -> str:
    """Records that an Ally was asked. It changes when they can deploy more, so they are asked again."""
    return "asked:" + "".join(units.deployable(g, ally)[:1])


class AllyDeploys(Question, words=WORDS):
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
        if "closing" in g.state.turn.flags:
            # The Commander is asked nothing more, so what counts these units is resolved for them.
            commander = g.state.players[g.state.turn.seat]
            for way in pool.waiting_counts(g, commander):
                pool.resolve_pending(g, commander, way.item, way.branch)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        g.flag(_ally_asked_flag(g, p))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return units.describe_deployment(g, p, choice)

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        if option_id == SKIP:
            return super().lay_out(g, p, step, option_id)
        return units.lay_out_deployment(g, p, option_id)


@WORDS.gain("pass_turn", "pass this turn", drawback=True, where=(where.ON_PLAY,))
def _pass_turn(g: Play, p: Player, n: int, source: str) -> None:
    g.flag("closing")
    g.say(p, PASS, "passes this turn")


WORDS.flag("extra_turn", "take another turn straight after this one", where=(where.IN_TURN, where.FOR_PERSON))
WORDS.condition(
    "turn_start",
    "it is the start of your turn",
    lambda g, p, n: not g.state.turn.acted,
    where=(where.BEFORE_AGENT,),
)
WORDS.condition(
    "agent_turn",
    "it is your Agent turn",
    lambda g, p, n: g.state.turn.stage == "agent",
    where=(where.WITH_AGENT,),
)
WORDS.trigger("turn", "once in each of your turns", moments=where.TURN, where=(where.KEPT_BY_PERSON,))
WORDS.trigger("turn_begins", "as your turn begins", moments=where.OPEN, where=(where.KEPT_BY_PERSON,))
WORDS.trigger("reveal", "in your Reveal turn", moments=where.REVEAL, where=(where.KEPT_BY_PERSON,))
