"""A tiny game that keeps the contract, for `test_checks_can_fail.py` to break in one way at a time.

In each turn, both seats draw a card or play one for its value. The game ends after twelve picks.
"""

from io import BytesIO

from PIL import Image

from render.kit import Canvas
from render.painter import Painter, Picture, Subject
from rules.core.chance import Chance
from rules.core.decisions import Decision, Wording
from rules.core.engine import Engine
from rules.core.errors import IllegalMove
from rules.core.events import Event
from rules.core.game import Game
from rules.core.orders import Follow, Order, OrderChoice, OrderMenu
from rules.core.views import Component, Result, Section, Standing, View

CARDS = [str(value) for value in range(1, 21)]
MOVES = 12


class ToyView(View):
    moves: int
    hand: list[str]
    sizes: list[int]
    played: list[list[str]]
    note: str = ""
    """Always empty, until a fault puts a secret in it."""


class Toy(Game):
    def __init__(self, setup, chance, state):
        super().__init__(setup, chance)
        self.deck = list(state["deck"])
        self.hands = [list(hand) for hand in state["hands"]]
        self.played = [list(cards) for cards in state["played"]]
        self.moves = state["moves"]

    @property
    def turn(self):
        return self.moves // 2

    def view(self, seat):
        return ToyView(
            setup=self.setup,
            seat=seat,
            round=1,
            turn=self.turn,
            waiting=self.waiting(),
            moves=self.moves,
            hand=[] if seat is None else self.hands[seat],
            sizes=[len(hand) for hand in self.hands],
            played=self.played,
        )

    def result(self):
        if self.moves < MOVES:
            return None
        best, other = sorted((0, 1), key=lambda seat: -sum(map(int, self.played[seat])))
        return Result(((best,), (other,)), (best,), f"{{p{best}}} played the most.")

    def copy(self):
        return type(self)(self.setup, self.chance.copy(), self._state())

    def why_not(self, seat, component_id):
        return None if component_id in self.hands[seat] else IllegalMove("You do not hold that card.")

    def ids(self, seat):
        return ["draw", *(f"play:{card}" for card in self.hands[seat])]

    def describe(self, option_id):
        return Wording(option_id.replace(":", " ").capitalize(), final=option_id == "draw")

    def _decisions(self):
        seat = self.moves % 2
        return [] if self.result() else [Decision(seat, "turn", "Your move.", self.ids(seat), self.describe)]

    def _play(self, decision, option_id):
        seat = decision.seat
        self.moves += 1
        if option_id == "draw":
            self.draw(seat)
        else:
            card = option_id.removeprefix("play:")
            self.hands[seat].remove(card)
            self.played[seat].append(card)
            self.events.append(Event("play", f"{{p{seat}}} plays {card}.", seat))

    def draw(self, seat):
        self.hands[seat].append(self.deck.pop())
        self.events.append(Event("draw", f"{{p{seat}}} draws.", seat, uncovers=True))

    def _refusal(self, decision, option_id):
        return self.why_not(decision.seat, option_id.removeprefix("play:"))

    def _state(self):
        return {"deck": self.deck, "hands": self.hands, "played": self.played, "moves": self.moves}


class ToyEngine(Engine):
    name = title = "toy"
    version = 1
    player_counts = (2,)
    default_players = 2
    folders = ()
    view_type = ToyView
    game_type = Toy

    def lobby_options(self, players):
        return ()

    def check_packs(self, packs):
        pass

    def components(self, setup):
        return [Component(card, "card", card, 1, None, "stand-in", f"Worth {card}.", "toy") for card in CARDS]

    def start(self, setup, chance):
        deck = chance.shuffle(CARDS, "deck")
        state = {"deck": deck[4:], "hands": [deck[:2], deck[2:4]], "played": [[], []], "moves": 0}
        return self.game_type(setup, chance, state)

    def restore(self, setup, chance, state):
        return self.game_type(setup, chance, state)

    def sample(self, view, rng):
        deck = [card for card in CARDS if card not in [*view.hand, *view.played[0], *view.played[1]]]
        rng.shuffle(deck)
        hands = [
            view.hand if seat == view.seat else [deck.pop() for _ in range(size)]
            for seat, size in enumerate(view.sizes)
        ]
        state = {"deck": deck, "hands": hands, "played": view.played, "moves": view.moves}
        return self.game_type(view.setup.unshared(), Chance(rng.randbytes(16)), state)

    def headline(self, view):
        return f"Turn {view.turn + 1}"

    def status(self, view):
        return [Section(f"{{p{seat}}}", tuple(cards)) for seat, cards in enumerate(view.played)]

    def holdings(self, view):
        return [Section("Hand", tuple(view.hand))]

    def briefing(self, view):
        return [f"You hold {len(view.hand)} cards."]

    def standings(self, view):
        return [
            Standing(seat, "Player", sum(map(int, cards)), {card: int(card) for card in cards})
            for seat, cards in enumerate(view.played)
        ]

    def order_menus(self, view):
        orders = [Order(kind="next", value=card, label=f"Play {card}") for card in view.hand]
        choices = tuple(OrderChoice(order, order.label) for order in orders)
        return [OrderMenu("next", "My next turn", "", choices)] if choices else []

    def follow(self, view, decision, order):
        return Follow(f"play:{order.value}", then=order) if order.value in view.hand else None


class ToyPainter(Painter):
    width = 1600

    def subjects(self, view):
        return [Subject("board", "Board"), *([] if view.seat is None else [Subject("hand", "Hand", True)])]

    def draw(self, view, subject, names, before):
        png = BytesIO()
        Image.new("L", (self.width, 1), self.shade(view)).save(png, "PNG")
        return Picture(f"{subject}.png", png.getvalue(), f"Turn {view.turn + 1}")

    def question_subject(self, view, asked):
        return "turn"

    def draw_question(self, view, asked, names):
        canvas = Canvas(600, 100)
        canvas.text(*self.question_text(view))
        return canvas.picture("turn.png", f"Turn {view.turn + 1}")

    def question_text(self, view):
        return f"Turn {view.turn + 1}", (20, 50), 24

    def shade(self, view):
        return view.turn

    def component(self, setup, component_id):
        raise NotImplementedError


def check_invariants(game):
    cards = [*game.deck, *game.hands[0], *game.hands[1], *game.played[0], *game.played[1]]
    assert sorted(cards) == sorted(CARDS), "cards are not conserved"


def scrambled(game, seat, rng):
    other = game.copy()
    piles = [other.deck, *(hand for owner, hand in enumerate(other.hands) if owner != seat)]
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    return other
