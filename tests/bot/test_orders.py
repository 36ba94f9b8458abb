"""Standing orders, from the menus to the table."""

import re

import pytest

import rules
from bot.store import history
from bot.tables.play import orders
from rules.clone_wars.orders import AUTOMATIC
from rules.core.events import PASS
from rules.core.orders import Order, OrderChoice, OrderMenu


def deciding(game, kind):
    return [decision for decision in game.decisions() if decision.kind == kind]


@pytest.fixture
async def trio(club):
    people = club.crowd(3)
    await club.start("imperium", people)
    await club.play_until_offered("agent:")
    return people


def at_seat(club, seat):
    return club.people[club.table().seats[seat].user_id]


def next_after(club):
    return at_seat(club, (club.on_turn().seat + 1) % 3)


async def queue(person, group, choice):
    step = await person.choose(await person.slash("orders"), f"{group}…")
    return await person.choose(step, choice)


async def until_a_pass_hands_combat_on(club):
    """Stop where one person's pass leaves another to answer in the same combat. Returns them both."""

    def follower(game):
        for decision in deciding(game, "combat"):
            after = game.copy()
            after.apply(decision.seat, "pass")
            return next((d.seat for d in deciding(after, "combat") if d.seat != decision.seat), None)

    await club.hurry(until=lambda game: follower(game) is not None)
    return club.on_turn(), at_seat(club, follower(club.game()))


async def test_a_queued_turn_is_played_without_calling_its_owner_even_after_a_restart(club, trio):
    owner = next_after(club)
    page = await queue(owner, "Reveal", "buy nothing")
    assert "✅ Next turn: Reveal, buy nothing" in page.text
    await club.restart()
    posts, dms = len(club.posts), len(owner.dms)

    await club.play_turn()

    assert [(move.source, move.option_id) for move in club.moves()[-2:]] == [
        ("order", "reveal"),
        ("order", "end"),
    ]
    (post,) = club.posts[posts:]
    assert "order" not in post.text.lower() and owner.id not in post.pinged
    assert len(owner.dms) == dms and club.table().seat_of(owner.id).orders == []

    await club.play(until=lambda: club.on_turn() is owner, by="commands")
    news = owner.dms[-1].text.partition("**So far**")[2]  # They have yet to make a move in person.
    assert re.search(r"🔒 Your order “Next turn: Reveal, buy nothing” picked “Reveal[^”]*”", news)
    assert f"**{owner.name}** reveals" in news


async def test_ask_me_withdraws_an_order(club, trio):
    owner = next_after(club)
    page = await queue(owner, "Reveal", "buy nothing")
    (menu,) = (menu for menu in page.menus if menu["custom_id"].endswith(":turn"))
    await owner.member.select(page.handle, ["-"], custom_id=menu["custom_id"])

    await club.play_turn()
    assert club.on_turn() is owner and "✅" not in page.text


async def test_an_order_that_no_longer_fits_is_cancelled_and_its_owner_told_and_asked(club, trio):
    first, owner = club.on_turn(), next_after(club)
    page = await owner.slash("orders")
    (menu,) = (menu for menu in page.menus if menu["custom_id"].endswith(":turn"))
    spaces = {label: await first.suggestions("agent", "space", card=label) for label in await _cards(first)}
    group, choice, card = await _shared_space(owner, menu, spaces)
    await queue(owner, group, choice)

    await first.slash("agent", card=card, space=choice.partition(",")[0])
    await club.play_turn()

    assert club.on_turn() is owner and owner.dms[-1].picks
    assert "🔒 Your order" in owner.dms[-1].text and "cancelled" in owner.dms[-1].text
    assert "cancelled" not in club.posts[-1].text + (await first.slash("log")).text

    sub = club.person("Sub")
    assert "cancelled" in (await owner.slash("log")).text
    await owner.slash("game replace", substitute=sub.member)
    await sub.press(club.posts[-1], "Yes")
    log = await sub.slash("log")
    assert "🔒" in log.text and "cancelled" not in log.text + sub.dms[-1].text


async def test_every_group_of_a_very_long_menu_can_be_reached(club, monkeypatch):
    (ana,) = club.crowd(1)
    await club.start("clone-wars", [ana], options="jedi=dealt")
    choices = tuple(
        OrderChoice(Order(kind="far", value=str(n), label=f"Go to {n}"), f"Pick {n}", f"Group {n}")
        for n in range(60)
    )
    engine = type(rules.engine("clone-wars"))
    monkeypatch.setattr(engine, "order_menus", lambda *_: [OrderMenu("far", "Far", "", choices)])
    monkeypatch.setattr(engine, "follow", lambda *_: None)

    page = await ana.slash("orders")
    labels = [option["label"] for option in page.menus[0]["options"]]
    page = await ana.choose(page, "More…")
    labels += [option["label"] for menu in page.menus for option in menu["options"]]
    assert [label for label in labels if "Group" in label] == [f"Group {n}…" for n in range(60)]

    page = await ana.choose(await ana.choose(page, "Group 59…"), "Pick 59")
    assert "✅ Go to 59" in page.text


async def _cards(person):
    return (await person.suggestions("agent", "card")).values()


async def _shared_space(owner, menu, spaces):
    """A queued turn of the owner's, and a card with which the player before them can take its space."""
    for group in (option["label"] for option in menu["options"][1:]):
        step = await owner.choose(await owner.slash("orders"), group)
        for choice in (option["label"] for option in step.menus[0]["options"]):
            for card, open_to_it in spaces.items():
                if any(name.startswith(choice.partition(",")[0]) for name in open_to_it):
                    return group.removesuffix("…"), choice, card
    raise AssertionError("The two hands share no space")


async def test_the_end_of_a_reveal_turn_offers_the_combat_order_in_one_tap(club, trio):
    def fighter_about_to_end(game):
        (decision, *_), table = game.decisions(), game.view(None).table
        player = table.players[decision.seat]
        others_to_go = sum(not other.reveal_order for other in table.players) > 1
        ending = table.turn.stage == "reveal" and "end" in decision.ids
        return ending and others_to_go and player.units and player.intrigue

    await club.hurry(until=fighter_about_to_end)
    fighter = club.on_turn()
    panel = await fighter.pick(await fighter.open_panel(), "end")

    await fighter.press(panel, "Always pass")
    assert [order["value"] for order in club.table().seat_of(fighter.id).orders] == ["always"]
    await fighter.press(panel, "Ask me")
    assert club.table().seat_of(fighter.id).orders == []


async def test_an_orders_pass_reads_like_a_persons_and_only_its_owner_is_told_of_the_order(club, trio):
    by_hand, by_order = await until_a_pass_hands_combat_on(club)
    await by_order.choose(await by_order.slash("orders"), "Always pass")
    start, dms = club.table().last_event, len(by_order.dms)

    await by_hand.slash("pass")

    first, second = club.read(history.events, 1, None, start, club.table().last_event)[:2]
    assert (first.kind, second.kind) == (PASS, PASS)
    assert first.text.replace(f"{{p{first.seat}}}", "") == second.text.replace(f"{{p{second.seat}}}", "")
    assert club.rows("SELECT source FROM moves WHERE number = ?", second.move) == [("order",)]
    assert all("pass" not in dm.picks for dm in by_order.dms[dms:])
    assert "** pass." in club.posts[-1].text and "order" not in club.posts[-1].text
    assert "picked “Pass”." in (await by_order.slash("play")).text
    assert "Your order" not in (await by_hand.slash("play")).text + (await by_hand.slash("log")).text


async def test_a_delayed_pass_looks_like_a_wait_disturbs_nobody_and_outlasts_a_restart(club, trio):
    by_hand, by_order = await until_a_pass_hands_combat_on(club)
    await by_order.slash("settings", order_delay=60)
    await by_order.choose(await by_order.slash("orders"), "Always pass")
    dms = len(by_order.dms)

    await by_hand.slash("pass")
    moves = len(club.moves())
    assert f"Your move, {by_order.mention}," in club.posts[-1].text and club.posts[-1].pinged == []
    assert len(by_order.dms) == dms
    await club.restart()
    await club.wait(5 * 60)
    assert len(club.moves()) == moves

    await club.wait(55 * 60)
    assert (club.moves()[moves].source, club.moves()[moves].option_id) == ("order", "pass")


async def test_a_late_post_does_not_show_that_an_order_has_answered(club, trio):
    by_hand, by_order = await until_a_pass_hands_combat_on(club)
    await by_order.slash("settings", order_delay=1)
    await by_order.choose(await by_order.slash("orders"), "Always pass")
    posts = len(club.posts)
    club.env.inject_error("POST", f"/channels/{club.thread().id}/messages", status=403, code=40333)
    await by_hand.slash("pass")
    await club.wait(15 * 60)

    assert club.posts[posts].lock_screen.startswith(f"Your move, {by_order.name},")


async def test_withdrawing_a_delayed_order_brings_the_question_back(club, trio):
    by_hand, by_order = await until_a_pass_hands_combat_on(club)
    await by_order.slash("settings", order_delay=60)
    page = await by_order.choose(await by_order.slash("orders"), "Always pass")
    await by_hand.slash("pass")

    await by_order.choose(page, "Ask me")
    await club.wait(2 * 3600)

    assert club.on_turn() is by_order and "pass" in by_order.dms[-1].picks


async def test_with_standing_consent_a_clone_wars_turn_waits_for_nobody_else(club):
    people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    for person in people:
        await person.choose(person.dms[-1], orders.key(AUTOMATIC))

    await club.play(until=lambda: any(move.source == "order" for move in club.moves()))

    active = club.game().view(None).state
    assert club.table().status == "running"
    assert club.on_turn().seat == active.jedi[active.active].seat
    assert len(club.posts) <= 1 + active.turns_begun


def reviewing_a_plan(game):
    return any("commit" in decision.ids for decision in game.decisions())


@pytest.mark.parametrize(
    ("order", "wanted", "shown"),
    [
        ("Never call", "call", "call my traitor"),
        ("Always call", "hold", "keep my traitor hidden"),
        ("Call only if I am losing at the reveal", "hold", "keep my traitor hidden"),
    ],
)
async def test_a_traitor_order_gives_way_to_the_button_that_changes_the_call(club, order, wanted, shown):
    await club.start("conquest", club.crowd(4))
    await club.hurry(until=reviewing_a_plan)
    owner = at_seat(club, next(one.seat for one in club.game().decisions() if "commit" in one.ids))
    await owner.choose(await owner.slash("orders"), order)

    menu = await owner.pick(await owner.open_panel(), "change:treason")
    assert "What if their leader is your traitor?" in menu.text
    panel = await owner.pick(menu, f"treason:{wanted}")

    assert club.game().state.battle.plan(owner.seat).treason == wanted
    assert f"Now: {shown}" in panel.text
    (menu,) = (menu for menu in (await owner.slash("orders")).menus if menu["custom_id"].endswith(":traitor"))
    assert [option["label"] for option in menu["options"] if option.get("default")] == [order]
