"""Lasting orders that a person carries from game to game."""

from bot.store import people as stored_people
from bot.tables.play import orders

SAVE, SHOW = "Make these my defaults", "My default orders"


def held(club, person, game_id=None):
    return {(order.kind, order.value) for order in orders.held_by(club.table(game_id).seat_of(person.id))}


async def give(person, *choices):
    page = await person.slash("orders")
    for choice in choices:
        page = await person.choose(page, choice)
    return page


async def test_a_new_game_starts_with_the_lasting_orders_that_were_saved(club):
    people = ana, ben, _ = club.crowd(3)
    await club.start("imperium", people)
    await club.hurry(until=lambda game: game.decisions()[0].kind == "turn")
    assert SAVE not in (await give(ana, "Always pass")).buttons

    saved = await ana.press(await give(ana, "Pass for me", "Always take it"), SAVE)

    assert "With no card to play: Pass for me" in saved.text and "This combat" not in saved.text
    assert SAVE not in (await ana.press(saved, "Back to my orders")).buttons
    await club.restart()
    await club.start("imperium", people)
    assert held(club, ana) == {("no_card", "pass"), ("defend", "accept")} and not held(club, ben)
    assert "your default orders" in (await ana.slash("log")).text
    assert not any("default" in seen.text for seen in (await ben.slash("log"), *club.posts))
    await club.start("uprising", people)
    assert not held(club, ana)


async def test_a_default_answers_in_the_new_game_and_can_be_withdrawn_there_alone(club):
    people = ana, _ = club.crowd(2)
    await club.start("conquest", people)
    await ana.press(await give(ana, "Buy nothing"), SAVE)
    await club.start("conquest", people)

    await club.play(until=lambda: any(move.source == "order" for move in club.moves()), picks=150)

    assert [(move.user_id, move.option_id) for move in club.moves() if move.source == "order"] == [
        (ana.id, "done")
    ]
    await give(ana, "Ask me")
    assert not held(club, ana) and "Buying" in (await ana.press(await ana.slash("settings"), SHOW)).text


async def test_an_order_that_the_new_game_does_not_offer_is_left_out_and_kept(club):
    people = ana, _ = club.crowd(2)
    await club.start("conquest", people, options="factions=pick")
    while club.on_turn() is not ana:
        await club.on_turn().make("lead:fremen")
    await ana.make("lead:atreides")
    await ana.press(await give(ana, "Buy nothing", "Foresee nothing"), SAVE)

    await club.start("conquest", people, options="factions=pick")

    assert held(club, ana) == {("buy", "0/0")}
    saved = await ana.press(await give(ana, "Ask me", "Never call"), "Replace my defaults with these")
    assert "foresee nothing" in saved.text and "never call" in saved.text and "Buying" not in saved.text


async def test_defaults_are_cleared_from_the_settings_and_running_games_keep_their_orders(club):
    people = ana, _ = club.crowd(2)
    assert not (await ana.slash("settings")).buttons
    await club.start("clone-wars", people)
    await ana.press(await give(ana, "Use all my cards, and choose my losses"), SAVE)
    await club.start("clone-wars", people)

    page = await ana.press(await ana.press(await ana.slash("settings", "dm"), SHOW), "Clear for Clone Wars")

    assert "You have none" in page.text and held(club, ana) == {("consent", "all")}
    await club.start("clone-wars", people)
    assert not held(club, ana)


async def test_being_forgotten_erases_the_defaults(club):
    people = ana, _, _ = club.crowd(3)
    await club.start("conquest", people)
    await ana.press(await give(ana, "Buy nothing"), SAVE)
    assert club.read(stored_people.get, ana.id).default_orders
    assert "default orders" in (await ana.slash("privacy")).text

    await ana.press(await ana.slash("forget-me"), "Erase me")

    assert not club.read(stored_people.get, ana.id).default_orders
