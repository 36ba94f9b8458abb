"""Each kind of message and control, on a bot that has them all."""

import re

import pytest
from playwright.async_api import expect

from bot.devtools.demo.start import demo_of
from bot.devtools.demo.viewer import EARLIER, PAGE
from tests.bot.demo.sample_bot import MARKUP, SampleBot

PROOF = {"name": "proof.txt", "mimeType": "text/plain", "buffer": b"spice"}


async def test_a_classic_message_and_its_controls(visiting, device):
    bot = SampleBot()
    async with visiting(demo_of(bot), device) as (_, you):
        await you.send("/classic")
        message = you.messages.first
        one, several, who = await message.locator(".select").all()
        await expect(message.locator(".text")).to_have_text(f"{MARKUP} sent just now")
        await expect(message.get_by_role("button", name="Closed")).to_be_disabled()
        emojis = message.get_by_alt_text(":spice:")
        assert await emojis.evaluate_all("all => all.map(image => image.naturalWidth)") == [16, 16]

        await you.press(one)
        await expect(you.page.get_by_role("option").get_by_alt_text(":spice:")).to_be_visible()
        await you.page.keyboard.press("Escape")

        await you.press(message.locator(".button", has_text=MARKUP))
        await expect(you.newest).to_contain_text("Pressed")
        await expect(you.newest).to_be_in_viewport()
        await you.press_button("Dismiss message")
        await expect(you.messages).to_have_count(1)
        await expect(message).to_be_focused()

        for _ in range(2):
            await you.choose(one, "Red")
        await you.choose(several, "Red", "Blue")
        await you.choose(who, "Duncan")
        answers = ["One: ['Red']", "One: ['Red']", "Any: ['Blue']", "Who: Duncan"]
        await expect(you.page.locator(".private .text")).to_have_text(answers)

        await you.press(message.get_by_role("button", name=f"A map {MARKUP}"))
        fitted = (await you.dialog.locator("img").bounding_box())["width"]
        await you.press(you.dialog.locator(".enlarge"))
        assert 380 < fitted < (await you.dialog.locator("img").bounding_box())["width"]
        await you.press(you.dialog.get_by_role("button", name="Close"))

        await you.type("/work")
        await you.submit()
        await expect(you.newest).to_contain_text("Working")
        button, clock = message.locator(".button", has_text=MARKUP), you.page.locator("#clock")
        for presses in (1, 2):
            await button.click()
            await expect(you.messages.filter(has_text="Pressed")).to_have_count(presses)
            await expect(button).not_to_contain_class("waiting", timeout=10_000)
        await clock.click()
        await you.dialog.get_by_role("option").first.click()
        await expect(clock).to_contain_class("waiting")
        await clock.click()
        await expect(you.dialog).to_have_count(0)
        assert await you.page.evaluate("document.body.ariaBusy") == "true"
        bot.work_done.set()
        await expect(clock).not_to_contain_class("waiting")

        await you.skip("3 days")
        await expect(message.locator(".text time")).to_have_text("3 days ago")

        card = await you.send("/embed")
        await expect(card.locator(".frame")).to_have_text(f"{MARKUP}Bold Cost3", use_inner_text=False)
        await expect(card.locator(".picture")).to_have_count(1)


@pytest.mark.slow
async def test_a_layout_its_modal_and_files(visiting, device):
    async with visiting(demo_of(SampleBot()), device) as (_, you):
        page = you.page
        await expect((await you.send("/layout")).get_by_role("heading")).to_have_text("Title")
        async with page.expect_download() as downloading:
            await you.press(you.newest.get_by_role("link", name="log.html"))
        download = await downloading.value
        assert download.suggested_filename == "log.html"
        assert (await download.path()).read_text() == "<script>alert(1)</script>"

        await you.press_button("Report")
        form = page.get_by_role("dialog", name=f"Report {MARKUP}")
        await you.reach(form.get_by_role("textbox"))
        await page.keyboard.insert_text("A note")
        await you.press(form.get_by_label("Slow"), "Space")
        await you.press(form.get_by_role("checkbox"), "Space")
        await form.locator("[type=file]").set_input_files(PROOF)
        await you.press(form.get_by_role("button", name="Submit"))
        await expect(form.get_by_role("alert")).to_contain_text("Required")
        await you.choose(form.locator(".select"), "Y")
        await you.press(form.get_by_role("button", name="Submit"))
        await expect(you.newest).to_contain_text("A note, Y, Slow, True, spice")
        await expect(form).to_have_count(0)

        await you.type("/upl")
        await you.take_suggestion("/upload")
        async with page.expect_file_chooser() as choosing:
            await you.take_suggestion("Choose a file")
        await (await choosing.value).set_files(PROOF)
        await expect(you.line).to_have_value("/upload file:proof.txt ")
        await you.take_suggestion("times:")
        await you.type("two")
        await you.submit()
        await expect(you.error).to_have_text("times must be a whole number.")
        await you.line.fill("/upload file:proof.txt times:2")
        await expect(await you.send()).to_contain_text("proof.txt: spicespice")

        await you.press(page.get_by_role("link", name="To DMs"))
        await expect(page.locator("#title")).to_have_text("Your DMs")


async def test_a_notification_shows_its_first_line_and_leads_to_its_place(visiting):
    async with visiting(demo_of(SampleBot()), "desktop") as (_, you):
        dms = you.place("Your DMs")
        await you.send("/dm Hush silent:true")
        await expect(dms.locator(".badge")).to_have_text("1")
        await expect(you.notification).to_have_count(0)

        await you.send(f"/dm **Your move** {MARKUP}")
        await expect(you.notification).to_have_text(f"Your move {MARKUP}")
        await expect(dms.locator(".badge")).to_have_text("2")
        await you.notification.click()
        await expect(you.newest).to_contain_text("Second line")
        await expect(dms.locator(".badge")).to_have_count(0)

        await you.become("Bijaz")
        await expect(you.messages).to_have_count(0)


@pytest.mark.slow
async def test_the_page_holds_only_the_newest_messages_until_it_is_scrolled_back(visiting):
    async with visiting(demo_of(SampleBot()), "phone") as (demo, you):
        await expect(await you.send("/post count:200")).to_contain_text("Post 200.")
        # Such short posts do not fill the screen, so the page asks once for more.
        await expect(you.messages).to_have_count(PAGE + EARLIER)
        while await you.page.locator("#earlier").is_visible():
            shown = await you.messages.count()
            await you.page.locator("#scroller").evaluate("scroller => scroller.scrollTo(0, 0)")
            await expect(you.messages).not_to_have_count(shown)
            await expect(you.messages.nth(await you.messages.count() - shown)).to_be_in_viewport()
        await expect(you.messages).to_have_count(201)

        await expect(await you.send("Hello")).to_be_in_viewport()
        await expect(you.messages).to_have_count(PAGE + EARLIER)

        (old,) = [message for message in demo.guild.channel.history() if message.content == "Post 7."]
        await you.press((await you.send(old.jump_url)).get_by_role("link"))
        await expect(you.messages.filter(has_text="Post 7.")).to_be_in_viewport()
        await you.go_to("games")
        await expect(you.newest).to_be_in_viewport()


async def test_a_mistyped_command_is_explained_and_kept(visiting):
    async with visiting(demo_of(SampleBot()), "desktop") as (_, you):
        for typed, reason in [
            ("/nothing", "There is no command /nothing here"),
            ("/classic now", '/classic has no argument for "now"'),
            ("/post count:", "Fill in count first"),
            ("/dm Hello silent:maybe", "silent must be one of: True, False"),
            ("/upload file:typed.txt", "Choose a file for file"),
        ]:
            await you.line.fill(typed)
            await you.submit()
            await expect(you.error).to_contain_text(reason)
            await expect(you.line).to_have_value(re.compile(f"^{typed}"))
        await expect(you.messages).to_have_count(0)
