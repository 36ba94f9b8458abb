"""A table for rules tests: set up a position, then move only as a player could.

    table = Table("uprising", players=4, choam="on").has(conflict="Trade Dispute")
    ana, ben, cy, dee = table.players
    ana.has(hand=["Diplomacy"], fremen=1)

    ana.sends("Diplomacy", "Fremkit").deploys(2).ends_turn()

    assert ana.gained == {"fremen": 1, "vp": 1, "cards": 1, "garrison": -2, "deployed": 2}

Play begins with the first move or question: in round 1, on Ana's turn, with empty hands and no Leaders unless
the test says otherwise. After every pick the invariants are checked, and the game is saved and loaded.
"""

from collections import Counter
from functools import cache

import pytest

import rules
from rules.core.events import with_names
from rules.core.names import fold
from rules.imperium.sets.immortality.pairs import FROM_ROW
from rules.imperium.shortcuts import is_shortcut, single_picks
from rules.imperium.state import NOBODY, Step
from tests.conformance.families.imperium import check_invariants
from tests.rules.imperium import position
from tests.rules.imperium.position import key_of

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay")
_FIRST_STEPS = {"turn": "begin_turn", "combat": "start_combat", "recall": "recall"}
_CLEARED_BY_COMBAT = ("deployed", "sandworms", "swords")


@cache
def _set_up(game, players, leaders, options, format):
    return position.before_round_one(game, players, leaders, dict(options), format)


class Table:
    """`at` is `turn` (of the seat `active`), `combat` or `recall`. Other keywords are lobby options.

    `leaders` go to the first seats and get their set-up abilities. `checked=False` allows a position that
    breaks the invariants.
    """

    def __init__(
        self,
        game="imperium",
        players=3,
        *,
        at="turn",
        active=0,
        leaders=(),
        checked=True,
        format=None,
        **options,
    ):
        self._seat(_set_up(game, players, tuple(leaders), tuple(options.items()), format).copy())
        self._opening = Step(_FIRST_STEPS[at], active)
        self.checked = checked
        if at != "turn":
            for player in self.state.players:
                player.reveal_order = player.seat + 1

    @classmethod
    def new_game(cls, game="imperium", players=3, seed="test", **options):
        """A real game from its set-up, with nothing arranged."""
        table = cls.__new__(cls)
        table._seat(rules.new_game(game, players, seed, options))
        table.events += table.game.events
        return table

    def _seat(self, game):
        self.game = game
        self.players = [Seat(self, player.seat) for player in game.state.players]
        self.events = []
        self.checked = True
        self.counted = ()
        """More fields of the engine's player for `gained` to count."""
        self.pick_count = 0
        self._opening = None

    @property
    def state(self):
        return self.game.state

    def __getattr__(self, name):
        """Any field of the engine's state, such as `control` or `row`."""
        return getattr(self.begins().state, name)

    def has(self, **things):
        """See `position.arrange_state`."""
        assert self._opening, "play has begun"
        position.arrange_state(self.game, **things)
        return self

    def begins(self):
        if self._opening:
            step, self._opening = self._opening, None
            position.settle_points(self.game, {seat.seat: seat.wanted_vp for seat in self.players})
            self.state.stack.append(step)
            self.game.events = []
            self._run(self.game.advance)
        return self

    def apply(self, seat, option_id):
        had_partner = self.begins().state.turn.partners
        self._run(lambda: self.game.apply(seat, option_id))
        self.pick_count += 1
        played = {"agent": "cards", "open": "cards", "intrigue": "intrigue"}.get(option_id.partition(":")[0])
        if played:
            self.players[seat].tally[played] += 1
        if self.state.turn.partners and not had_partner and FROM_ROW not in self.state.turn.flags:
            self.players[seat].tally["cards"] += 1

    def _run(self, move):
        state = self.state
        before = [(self._measure(player), player.reveal_order) for player in state.players]
        round_before, was_over = state.round, state.phase in ("endgame", "over")
        move()
        self.events += self.game.events
        round_ended = state.round != round_before or (state.phase in ("endgame", "over") and not was_over)
        for seat, player, (old, had_revealed) in zip(self.players, state.players, before, strict=True):
            change = self._measure(player)
            change.subtract(old)
            if round_ended or player.reveal_order != had_revealed:
                del change["cards"]
            seat.tally.update(change)
            for name in _CLEARED_BY_COMBAT if round_ended else ():
                del seat.tally[name]
        if self.checked:
            check_invariants(self.game)
        self._restart()

    def _measure(self, player):
        return _measure(self.state, player) + Counter({name: getattr(player, name) for name in self.counted})

    def _restart(self):
        loaded = rules.load(self.game.dump())
        assert loaded.state == self.state, "a save and a load changed the position"
        self.game = loaded

    def marks(self):
        """Count `gained` and keep the story from here on."""
        self.begins().events.clear()
        for seat in self.players:
            seat.tally.clear()
        return self

    @property
    def waiting(self):
        return [self.players[seat] for seat in self.begins().game.waiting()]

    @property
    def ranking(self):
        return [self.players[seat] for place in self.begins().game.result().ranking for seat in place]

    def story(self, listener=None):
        """What the public, or one player, has been told."""
        seat = listener.seat if listener else None
        return " ".join(with_names(e.text, NAMES) for e in self.begins().events if e.reaches(seat))

    def everyone_passes(self):
        """Through every Combat, victory and Endgame window, up to the next other question."""
        while asked := [seat for seat in self.waiting if "pass" in seat.options]:
            asked[0].passes()
        return self

    def others_reveal(self, until=None):
        """Each player in turn reveals and buys nothing, until it is `until`'s move or the phase ends."""
        this_round = self.round
        while self.round == this_round and self.phase == "turns" and self.waiting[0] is not until:
            self.waiting[0].reveals().ends_turn()
        return self


def _measure(state, player):
    return Counter(
        **{name: getattr(player, name) for name in ("solari", "spice", "water", "vp", "garrison", "swords")},
        **player.influence,
        deployed=player.troops,
        specimens=player.specimens,
        tleilaxu=player.tleilaxu,
        sandworms=player.sandworms,
        cards=len(player.hand) + len(player.revealed),
        intrigue=len(player.intrigue),
        spies=sum(player.seat in seats for seats in state.spies.values()),
        persuasion=state.turn.persuasion if state.turn.seat == player.seat != NOBODY else 0,
    )


class Seat:
    """One player. Moves return the player, so that they chain."""

    def __init__(self, table, seat):
        self.table = table
        self.seat = seat
        self.tally = Counter()
        self.wanted_vp = None

    def __repr__(self):
        return NAMES[self.seat]

    def has(self, vp=None, **things):
        """See `position.arrange_player`. `vp` is the total, with the points for influence and Alliances."""
        assert self.table._opening, "play has begun"
        position.arrange_player(self.table.game, self.table.state.players[self.seat], **things)
        self.wanted_vp = self.wanted_vp if vp is None else vp
        return self

    # What can be seen

    def __getattr__(self, name):
        """Any field of the engine's player, such as `spice` or `supply`, or a Faction's influence."""
        player = self.table.begins().state.players[self.seat]
        return player.influence[name] if name in player.influence else getattr(player, name)

    def names(self, zone):
        """The sorted names of what is in `hand`, `discard`, `trashed`, `intrigue`, `contracts`..."""
        kind = {"intrigue": "intrigue", "contracts": "contract", "completed": "contract"}.get(zone, "card")
        return sorted(self.table.game.catalog.name(f"{kind}.{key}") for key in getattr(self, zone))

    @property
    def gained(self):
        """All that has changed since play began, or since `marks`. `spies` are those on the board.

        `cards` and `intrigue` do not count those played, clean-up or a new round's hand. Units and swords
        in the Conflict are forgotten when it is cleared.
        """
        self.table.begins()
        return {name: n for name, n in self.tally.items() if n}

    @property
    def deployed(self):
        return self.troops

    @property
    def strength(self):
        return self.view.strengths[self.seat]

    @property
    def persuasion(self):
        return self.table.turn.persuasion

    @property
    def posts(self):
        return sorted(post for post, seats in self.table.spies.items() if self.seat in seats)

    @property
    def view(self):
        return self.table.begins().game.view(self.seat)

    @property
    def decision(self):
        return self.table.begins().game.decision(self.seat)

    @property
    def asked(self):
        """The kind of their open question, or None."""
        return self.decision and self.decision.kind

    @property
    def options(self):
        """The ids, without the shortcuts and the rare ones. `picks` takes those by their ids."""
        decision = self.decision
        return [each for each in single_picks(decision.ids) if each not in decision.rare] if decision else []

    def offered(self, verb):
        """The subjects of the options with this verb: `offered("space")` is the open spaces' keys."""
        return [option.partition(":")[2] for option in self.options if option.startswith(f"{verb}:")]

    @property
    def may_deploy(self):
        return max((int(n) for n in self.offered("deploy") if n.isdigit()), default=0)

    def option(self, meaning):
        """The one option with this id, or else this subject, label, or part of a label."""
        assert self.decision, f"{self} is not being asked; {self.table.waiting} is"
        if meaning in self.decision.ids:
            return self.decision.option(meaning)
        words = fold(meaning)
        tests = (
            lambda option: fold(option.id.partition(":")[2]) == words,
            lambda option: fold(with_names(option.label, NAMES)) == words,
            lambda option: words in fold(with_names(option.label, NAMES)),
        )
        options = [option for option in self.decision.options if not is_shortcut(option.id)]
        found = next(filter(None, (list(filter(test, options)) for test in tests)), [])
        assert len(found) == 1, f"{meaning!r} fits {len(found)} of {self._menu()}"
        return found[0]

    def effects(self, source):
        """The pending effects of this card, space or Leader that can be used now."""
        offered = self.decision.options if self.asked == "turn" else ()
        return [o for o in offered if o.id.startswith("effect:") and fold(o.detail) == fold(source)]

    def can_play(self, intrigue):
        return f"intrigue:{self._key('intrigue', intrigue)}" in self.options

    def why_not(self, kind, name):
        return self.table.begins().game.why_not(self.seat, f"{kind}.{self._key(kind, name)}")

    def _key(self, kind, name):
        return key_of(self.table.game, kind, name)

    def _menu(self):
        return self.decision.prompt, {option.id: option.label for option in self.decision.options}

    # Moves

    def _does(self, option_id):
        assert self.decision, f"{self} is not being asked; {self.table.waiting} is"
        assert option_id in self.decision.ids, f"{option_id} is not among {self._menu()}"
        self.table.apply(self.seat, option_id)
        return self

    def picks(self, *meanings):
        for meaning in meanings:
            self._does(self.option(meaning).id)
        return self

    def sends(self, card, space=None):
        self._does(f"agent:{self._key('card', card)}")
        return self._does(f"space:{self._key('space', space)}") if space else self

    def grafts(self, card, partner, space=None):
        """`card` is the Graft card. A partner that is not in the hand is taken from the Imperium Row."""
        key = self._key("card", partner)
        self.sends(card)
        if self.asked == "partner":
            self._does(f"partner:{key}" if key in self.hand else f"partner:row:{key}")
        assert self.table.turn.partners == (key,)
        return self._does(f"space:{self._key('space', space)}") if space else self

    def uses(self, source, wording=""):
        """Resolve a pending effect; `wording` is part of its label, where the source offers several."""
        found = [option for option in self.effects(source) if fold(wording) in fold(option.label)]
        assert len(found) == 1, f"{source} {wording!r} fits {len(found)} of {self._menu()}"
        return self._does(found[0].id)

    def resolves(self):
        """Take the mandatory effects in the usual order, up to the first question."""
        while self.asked == "turn" and "end" not in self.options and self.table.turn.stage != "open":
            self._does(self.options[0])
        return self

    def plays(self, intrigue):
        return self._does(f"intrigue:{self._key('intrigue', intrigue)}")

    def reveals(self):
        return self._does("reveal")

    def buys(self, card):
        key = self._key("card", card)
        if self.table.game.catalog.cards[key].specimens is not None:
            return self._does(f"tleilaxu:{key}")
        offers = [offer for offer in self.offered("buy") if offer.rpartition(":")[2] == key]
        return self._does(f"buy:{offers[-1] if offers else key}")

    def deploys(self, n):
        return self._does(f"deploy:{n}")

    def trashes(self, card, zone="hand"):
        """`zone` is `hand`, `discard` or `play`."""
        return self._does(f"trash:{zone}:{self._key('card', card)}")

    def discards(self, *cards):
        for card in cards:
            self._does(f"discard:{self._key('card', card)}")
        return self

    def accepts(self):
        return self._does("accept")

    def declines(self):
        return self._does("skip")

    def passes(self):
        return self._does("pass")

    def ends_turn(self):
        return self.resolves()._does("end")

    def is_refused(self, option_id, because="", rule=None):
        saved = self.table.begins().game.dump()
        with pytest.raises(rules.IllegalMove) as refusal:
            self.table.game.apply(self.seat, option_id)
        assert because in with_names(refusal.value.reason, NAMES), refusal.value.reason
        assert rule in (None, refusal.value.rule), refusal.value.rule
        assert self.table.game.dump() == saved
        return self
