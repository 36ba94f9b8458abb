"""One seeded game, with cheap checks at every pick and costly ones at some."""

import json
from random import Random

import rules
from rules import computer
from tests.conformance import onlookers, position, wording
from tests.conformance.compare import outline, same, same_save
from tests.conformance.orders import HeldOrders
from tests.conformance.trial import DEPTH

PICK_LIMIT = 20_000
EXAMINE_EVERY = 200


class Playthrough:
    """A position is examined when a kind of decision first comes up, and at random besides."""

    def __init__(self, trial, seed, level="random", examine_every=EXAMINE_EVERY / DEPTH, limit=PICK_LIMIT):
        self.trial = trial
        self.engine = trial.engine
        self.seed = seed
        self.level = level
        self.examine_every = examine_every
        self.limit = limit
        self.rng = Random(f"checks {seed}")
        # The moves have a generator of their own, so that a game is the same at every depth.
        self.move_rng = Random(f"moves {seed}")
        self.game = trial.start(seed)
        self.component_ids = [component.id for component in self.engine.components(self.game.setup)]
        self.orders = HeldOrders(self.engine, trial.players)
        self.picks = []
        self.seen_ids = {}
        self.seen_kinds = set()
        self.seen_picks = set()
        self.reloaded = self.game.copy()
        self.left_behind = []
        self.scrambling_mattered = False

    def run(self):
        try:
            self._play()
        except BaseException as error:
            error.add_note(
                f"In {self.trial.name}, seed {self.seed!r}, {self.level} play, after {len(self.picks)} picks."
            )
            error.add_note(f"The last (seat, pick)s: {self.picks[-8:]}")
            raise
        return self.game

    def _play(self):
        game, players = self.game, self.trial.players
        same_save(self.trial.start(self.seed).dump(), game.dump(), "one seed gave two different games")
        wording.check_events(game.events, players)
        self.trial.check_invariants(game)
        while game.decisions():
            assert len(self.picks) < self.limit, f"the game has not ended after {self.limit} picks"
            decision = self._next_decision()
            # Random play meets the rare kinds of decision; there is no need to pay for them twice.
            novel = self.level == "random" and decision.kind not in self.seen_kinds
            if novel or self.rng.random() * self.examine_every < 1:
                self.seen_kinds.add(decision.kind)
                self._examine(decision.seat)
            self.orders.try_against(game, decision)
            self._apply(decision, self._choose(decision))
        wording.check_result(game.result(), players)
        self._examine(self.rng.randrange(players))
        same(self.reloaded.result(), game.result(), "a loaded game has another result")
        if self.level == "random":
            assert self.scrambling_mattered, "`scrambled` never changed anything, so secrecy went untested"

    def _next_decision(self):
        decisions, players = self.game.decisions(), self.trial.players
        seats = [decision.seat for decision in decisions]
        assert len(set(seats)) == len(seats), f"a seat has two open decisions: {decisions}"
        assert all(0 <= seat < players for seat in seats), f"a decision is not for a real seat: {decisions}"
        assert self.game.result() is None, "the game has a result while a decision is open"
        for decision in decisions:
            wording.check_ids(decision)
            wording.check_wording(decision, players)
            wording.check_layout(self.game, decision)
            self.seen_ids.update(dict.fromkeys(decision.ids))
        blocking = [decision for decision in decisions if decision.blocking]
        assert blocking, f"the game is not over, but waits for nobody: {decisions}"
        return self.move_rng.choice(decisions if self.move_rng.random() < 0.2 else blocking)

    def _choose(self, decision):
        if self.level == "random" or not decision.blocking:
            return self.move_rng.choice(decision.ids)
        option_id = computer.pick(self.game, decision.seat, self.level, self.move_rng)
        assert option_id in decision.ids, f"the {self.level} player picks {option_id!r} in {decision}"
        return option_id

    def _apply(self, decision, option_id):
        game, reloaded = self.game, self.reloaded
        final, turn = decision.option(option_id).final, game.turn
        self.picks.append((decision.seat, option_id))
        events = game.apply(decision.seat, option_id)
        wording.check_events(events, self.trial.players)
        self.trial.check_invariants(game)
        assert game.turn >= turn, "the turn number fell"
        # A pick that ends the turn ends free undo anyway, whatever the next turn then draws.
        if not final and game.turn == turn:
            uncovered = [event for event in events if event.uncovers]
            assert not uncovered, f"{option_id} was not marked final, but it uncovers: {uncovered[0]}"
        self._watch(reloaded, decision, option_id, events)
        claim = "a saved and loaded game plays on differently"
        same(reloaded.apply(decision.seat, option_id), events, claim)
        same(reloaded.draws, game.draws, claim)
        same([*map(outline, reloaded.decisions())], [*map(outline, game.decisions())], claim)

    def _watch(self, before, decision, option_id, events):
        """Each kind of pick is watched once, and once more for each kind of question that it leads to."""
        seat, asked = decision.seat, self.game.decision(decision.seat)
        kind = decision.kind, option_id.partition(":")[0], asked and asked.kind, bool(events)
        if kind not in self.seen_picks or self.rng.random() * self.examine_every < 1:
            self.seen_picks.add(kind)
            onlookers.check_pick(self.trial, before, seat, option_id, self._onlooker(seat), self.rng)

    def _onlooker(self, seat):
        return self.rng.choice([None, *(other for other in range(self.trial.players) if other != seat)])

    def _examine(self, seat):
        game, saved = self.game, self.game.dump()
        for read, expected, claim in self.left_behind:
            same_save(read(), expected, claim)
        same_save(self.reloaded.dump(), saved, "a saved and loaded game plays on differently")
        self.reloaded = rules.load(saved)
        same_save(self.reloaded.dump(), saved, "a save changes when it is loaded")
        position.check_copy(game, saved, self.rng)
        self.left_behind = [(game.copy().dump, saved, "playing on changed an earlier copy")]
        for viewer in (seat, self._onlooker(seat)):
            self._examine_as(viewer, saved)
        same_save(game.dump(), saved, "looking at the game changed it")

    def _examine_as(self, seat, saved):
        game, engine, rng = self.game, self.engine, self.rng
        view = game.view(seat)
        assert view.seat == seat, f"the view of seat {seat} says that it is for {view.seat}"
        self.left_behind.append((view.model_dump_json, view.model_dump_json(), "playing on changed a view"))
        position.check_view(engine, game, view)
        wording.check_telling(engine, view)
        wording.check_standings(engine, view)
        picks, component_ids = [], rng.sample(self.component_ids, min(6, len(self.component_ids)))
        if seat is not None:
            picks = position.wrong_picks(game, seat, list(self.seen_ids), rng)
            position.check_refusals(game, saved, seat, picks, component_ids)
            self.orders.give(view, rng)
        other = self.trial.scrambled(game, seat, rng)
        if not self.scrambling_mattered:
            self.scrambling_mattered = json.loads(other.dump())["state"] != json.loads(saved)["state"]
        position.check_secrecy(engine, game, other, view, picks, component_ids, rng)
        position.check_sample(self.trial, game, view, rng)
