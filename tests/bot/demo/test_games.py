"""Turnpost itself, played through the page."""

import re
from random import Random

import pytest
from playwright.async_api import expect

import rules
from bot.devtools.demo import commands
from bot.devtools.demo.guild import MODERATOR
from bot.devtools.demo.start import demo_game
from rules import computer
from tests.bot.demo.shortcuts import change_game

FORMAT_FILE = {"name": "club.toml", "mimeType": "text/plain", "buffer": b'game = "uprising"'}


def game(name="imperium", players=4, people=1):
    return demo_game(rules.engine(name).settle(players, {}), people)


async def table_of(demo):
    return await demo.simulation.env.bot.tables.table(1)


async def test_a_turn_is_taken_from_the_dm(visiting, device, quick_pictures):
    async with visiting(game("uprising"), device) as (demo, you):
        await expect(you.place("Your DMs")).to_contain_text("Your move in Uprising #1")
        await expect(you.tip).to_contain_text("It is your move: press Take my turn")
        await you.go_to("Your DMs")
        posted = (await table_of(demo)).posted_move
        for _ in range(20):
            await you.pick_the_usual(you.newest)
            if (await table_of(demo)).posted_move != posted:
                break
        await expect(you.place("Uprising")).to_have_class(re.compile("unread"))
        await you.go_to("Uprising")
        await expect(you.newest.get_by_role("listitem").first).to_contain_text("Alia")
        await expect(you.newest.get_by_role("button", name="Take my turn")).to_be_in_viewport()
        await expect(you.tip).to_be_hidden()

        # So low that the next post pushes the whole panel out of view.
        await you.page.set_viewport_size({"width": 390, "height": 520})
        await you.press_button("Take my turn")
        panel, posted = you.page.locator(".private").last, (await table_of(demo)).posted_move
        for _ in range(20):
            await you.pick_the_usual(panel)
            if (await table_of(demo)).posted_move != posted:
                break
        await expect(you.newest).not_to_contain_class("private")
        await expect(you.focused).to_be_in_viewport()


@pytest.mark.slow
async def test_every_slash_command_can_be_sent(visiting, device, quick_pictures):
    async with visiting(game(people=2), device) as (demo, you):
        guild = demo.guild
        await you.become(MODERATOR)
        thread = guild.backend.get_channel(guild.channel.threads[0].id)
        listed = commands.listed(guild, guild.people[MODERATOR], thread)
        in_tree = demo.simulation.env.bot.tree.walk_commands()
        assert {each["name"] for each in listed} == {
            c.qualified_name for c in in_tree if hasattr(c, "callback")
        }

        for command in listed:
            await you.type(f"/{command['name']} ")
            for option in (option for option in command["options"] if option["required"]):
                if option["kind"] == "attachment":
                    await you.type(f"{option['name']}:")
                    async with you.page.expect_file_chooser() as choosing:
                        await you.take_suggestion("Choose a file")
                    await (await choosing.value).set_files(FORMAT_FILE)
                    await expect(you.line).to_have_value(re.compile("club.toml"))
                    continue
                value = option["choices"][0]["name"] if option["choices"] else "1"
                await you.type(f"{option['name']}:{value} ")
            await you.submit()
            await expect(you.line).to_have_value("")
            await you.wait()
            assert not await you.error.is_visible(), await you.error.inner_text()
            assert list(guild.command_names.values())[-1] == command["name"]


@pytest.mark.slow
async def test_suggestions_fill_in_a_command(visiting, device, quick_pictures):
    async with visiting(game(), device) as (_, you):
        await (
            you.page.get_by_role("button", name="Commands").tap()
            if you.by_touch
            else you.page.keyboard.press("/")
        )
        await you.take_suggestion("/card")
        await you.type("dagg")
        await you.take_suggestion("Dagger")
        await expect((await you.send()).get_by_role("heading").first).to_contain_text("Dagger")

        answer = await you.send("/rules how is combat resolved")
        await expect(answer.get_by_role("heading").first).to_contain_text("Combat")
        await expect(answer.get_by_role("heading").first).to_be_in_viewport()

        await you.page.set_viewport_size({"width": 390, "height": 480})
        for command in ("/status", "/learn"):
            await expect((await you.send(command)).locator("header")).to_be_in_viewport()
            await expect(you.newest.locator(".primary")).not_to_be_in_viewport()
        await expect((await you.send("/play")).locator("[data-control]").first).to_be_in_viewport(ratio=1)
        await expect(you.newest.locator("header")).not_to_be_in_viewport()


async def test_two_people_see_only_their_own_hands_even_after_a_reload(visiting, device, quick_pictures):
    async with visiting(game(players=3, people=2), device) as (demo, you):
        table = await table_of(demo)
        seats = {seat.name: seat.number for seat in table.seats}
        await expect(you.page.locator("#me")).to_contain_text(table.awaited[0].name)

        async def hands_seen():
            return set(re.findall(r"as seen by seat (\d)", await you.page.content()))

        first = table.awaited[0].name
        (second,) = {"Alia", "Bijaz"} - {first}
        await you.press_button("My hand")
        assert await hands_seen() == {str(seats[first])}
        await you.become(second)
        assert await hands_seen() == set()
        await you.press_button("My hand")
        await you.page.reload()
        await you.wait()
        assert await hands_seen() == {str(seats[second])}

        await you.go_to("Your DMs")
        await you.send("/hand")
        assert await hands_seen() == {str(seats[second])}
        await you.become(first)
        assert await hands_seen() == set()
        await you.press_button("Hand")
        assert await hands_seen() == {str(seats[first])}


@pytest.mark.slow
async def test_a_lobby_a_reminder_and_a_deadline(visiting, quick_pictures):
    async with visiting(game("conquest", 2), "phone") as (demo, you):
        menu = (await you.send("/orders")).locator(".select").first
        await menu.tap()
        before, was = await menu.bounding_box(), await menu.inner_text()
        await you.dialog.get_by_role("option").nth(1).tap()
        await expect(menu).not_to_have_text(was)
        await you.wait()
        assert (await menu.bounding_box())["y"] == pytest.approx(before["y"], abs=1)
        await expect(you.tip).not_to_contain_text("It is your move")

        await you.go_to("games")
        await you.send("/game new game:conquest players:2")
        await expect(you.newest.get_by_role("button", name="Join")).to_be_in_viewport(ratio=1)
        await you.choose(you.newest.locator(".select").last, "deadline: 2 days")
        await you.become("Cheops")
        await you.press_button("Join")
        await you.press(you.newest.locator(".thread-link"))
        await expect(you.page.locator("#title")).to_contain_text("#2")

        tables = demo.simulation.env.bot.tables
        await you.become((await tables.table(2)).awaited[0].name)
        await you.go_to("Your DMs")
        before = await you.messages.count()
        await you.skip("1 day")
        await expect(you.notification).to_contain_text("#2")
        assert await you.messages.count() > before
        assert not any(seat.computer for seat in (await tables.table(2)).seats)

        await you.skip("3 days")
        assert any(seat.computer for seat in (await tables.table(2)).seats)


async def test_a_ballot_that_follows_a_private_answer_is_in_view(visiting, quick_pictures):
    async with visiting(game(people=2), "phone") as (_, you):
        await you.send("/help")
        await you.send("/game pause")
        await expect(you.newest.get_by_role("button", name="Yes")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
async def test_rematch_leads_to_a_new_game(visiting, quick_pictures):
    def play_to_the_end(tx):
        rng = Random(1)
        while decisions := tx.game.decisions():
            tx.play(tx.table.seats[decisions[0].seat], rng.choice(decisions[0].ids), "person")

    async with visiting(game("clone-wars", 1), "desktop") as (demo, you):
        await expect(you.tip).to_be_visible()
        await change_game(demo, play_to_the_end)
        await expect(you.tip).to_be_hidden()
        await you.press_button("Rematch")
        await you.go_to("#2")
        await expect(you.newest.get_by_role("button", name="Take my turn")).to_be_in_viewport()


@pytest.mark.slow
async def test_the_page_works_while_a_review_is_worked_out(visiting, quick_pictures, monkeypatch):
    def play_to_the_end(tx):
        rng = Random(1)
        while decisions := tx.game.decisions():
            seat = tx.table.seats[decisions[0].seat]
            tx.play(seat, computer.pick(tx.game, seat.number, "normal", rng), "person")

    # At its true priority it would starve beside the other tests.
    monkeypatch.setattr("bot.workers.reviews.NICENESS", 0)
    monkeypatch.setattr("bot.workers.reviews.BATCH_SECONDS", 0.5)
    async with visiting(game(), "phone") as (demo, you):
        await change_game(demo, play_to_the_end)
        await you.press_button("Review")
        progress = you.messages.filter(has_text="Review of Imperium #1")
        await expect(await you.send("/help")).to_contain_text("I referee board games")
        await demo.simulation.skip(60)

        await expect(progress).to_contain_text(re.compile(r"▱ [1-9]\d?%"))
