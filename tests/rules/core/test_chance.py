from collections import Counter

from rules.core.chance import Chance, key_from, shuffled


def test_a_recorded_shuffle_can_be_worked_out_again_from_the_seed():
    chance = Chance(key_from("seed"))
    chance.roll("123456", "die")
    order = chance.shuffle("abcdefgh", "deck")
    draw = chance.draws[1]

    assert sorted(order) == list("abcdefgh")
    assert shuffled(key_from("seed"), draw.counter, draw.items) == order
    assert shuffled(key_from("other"), draw.counter, draw.items) != order


def test_every_order_is_about_as_likely():
    chance = Chance(key_from("fair"))
    orders = Counter("".join(chance.shuffle("abc", "deck")) for _ in range(6000))

    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())
