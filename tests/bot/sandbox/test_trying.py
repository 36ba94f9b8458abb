"""Playing in a sandbox: it is private, marked, and apart from the real game."""

import io
from random import Random

import pytest
from PIL import Image

from bot.store import history
from render.sandbox import FRAME
from tests.bot.sandbox.trying import (
    GAMES,
    all_that_is_real,
    at_first_turn,
    choices,
    step_count,
    tries,
    uses_tool,
)
from tests.conformance.families.imperium import scrambled


@pytest.mark.parametrize("game", GAMES)
async def test_whatever_is_pressed_in_a_sandbox_the_real_game_is_untouched(club, game):
    mover, waiter = await at_first_turn(club, game)
    real, rng = all_that_is_real(club), Random(game)

    for person in (waiter, mover):
        panel = await person.slash("try")
        for _ in range(9):
            assert panel.private and "Sandbox: nothing here counts" in panel.text
            controls = [*panel.enabled, *(menu["custom_id"] for menu in panel.menus)]
            assert [id_ for id_ in controls if not id_.startswith(("tp:try", "tp:key:"))] == [
                "tp:open:1:panel:0:"
            ]
            panel = await tries(person, panel, rng.choice(list(choices(panel))))
        for page in ("Hand", "Status", "Log"):
            shown = await uses_tool(person, panel, page)
            assert "Sandbox: nothing here counts" in shown.text
            panel = await person.press(shown, "Back to the sandbox")

    assert step_count(club) == 20
    assert all_that_is_real(club) == real


async def test_a_waiting_player_opens_it_from_their_panel_and_has_their_real_hand(club):
    _, waiter = await at_first_turn(club)
    hand = club.game().state.players[waiter.seat].hand

    panel = await waiter.press(await waiter.slash("play"), "Try moves")

    cards = {id_.removeprefix("agent:") for id_ in choices(panel) if id_.startswith("agent:")}
    assert cards and cards <= set(hand)
    assert "The turns before yours are skipped" in panel.text and "made up" not in panel.text.lower()
    assert "Waiting for" in (await waiter.press(panel, "Leave")).text


async def test_a_typed_move_out_of_turn_points_to_the_sandbox_and_is_never_made_in_it(club):
    mover, waiter = await at_first_turn(club)
    await waiter.slash("try")
    await mover.slash("try")

    refusal = await waiter.slash("agent", card="Dagger", space="Arrakeen")
    await mover.slash("reveal")

    assert "not your move" in refusal.text and "/try" in refusal.text
    assert choices(await waiter.press(refusal, "Try moves"))
    assert (club.moves()[-1].option_id, step_count(club)) == ("reveal", 2)


async def test_other_secrets_and_another_seed_give_the_same_bytes(club):
    _, waiter = await at_first_turn(club)

    async def played():
        panel = await waiter.press(await tries(waiter, await waiter.slash("try"), "reveal"), "Start again")
        panel = await tries(waiter, panel, "reveal", "buy:")
        panel = await uses_tool(waiter, panel, "Skip to my next turn")
        return panel.text, club.rows("SELECT position, events, made_up FROM sandbox_steps ORDER BY id")

    def change_secrets(tx):
        twin = scrambled(tx.game, waiter.seat, Random(1))
        twin.chance.key = bytes(16)
        assert twin.state != tx.game.state
        tx.db.execute("UPDATE games SET seed = 'other'")
        for table in ("positions", "snapshots"):
            tx.db.execute(f"UPDATE {table} SET state = ?", (history.pack(twin),))

    first = await played()
    await club.change(change_secrets)

    assert club.game().chance.key == bytes(16)
    assert await played() == first


async def test_undo_is_free_even_after_a_card_is_shown_and_a_doubled_click_counts_once(club):
    _, waiter = await at_first_turn(club)
    panel = await tries(waiter, await waiter.slash("try"), "reveal")
    before, twin = panel.text, await waiter.slash("try")

    panel = await tries(waiter, panel, "buy:")
    assert "out of date" in (await tries(waiter, twin, "buy:")).text
    assert step_count(club) == 3

    assert (await waiter.press(panel, "Undo")).text == before
    assert "out of date" in (await waiter.press(twin, "Undo")).text
    assert "reveal" in choices(await waiter.press(panel, "Start again"))


async def test_the_round_is_played_out_and_the_next_hand_is_marked_as_made_up(club):
    _, waiter = await at_first_turn(club)

    panel = await tries(waiter, await waiter.slash("try"), "reveal", "end")

    lines = panel.text.splitlines()
    assert "Round 2" in lines[0] and "made up" in lines[0]
    others_reveal = [line for line in lines if " reveals " in line and waiter.name not in line]
    assert len(others_reveal) == 2 and all("made up" in line for line in others_reveal)
    assert "(your hand)" in next(line for line in lines if "**Made up:**" in line)
    cards = [label for label, id_ in panel.buttons.items() if ":agent:" in id_]
    assert cards and all(label.endswith("[made up]") for label in cards)
    assert "Reveal [made up]" in panel.everything.replace("\\", "")
    assert "assumes that the others send no more Agents" in panel.text


async def test_a_computer_fights_the_other_side_of_a_battle_and_only_its_plan_is_made_up(club):
    await club.start("conquest", club.crowd(4))
    await club.hurry(until=lambda game: [each.kind for each in game.decisions()] == ["plan", "plan"])
    fighter = club.on_turn()
    real, panel = all_that_is_real(club), await fighter.slash("try")

    while "commit" not in choices(panel):
        panel = await tries(fighter, panel, "")
    panel = await tries(fighter, panel, "commit")

    plans = next(line for line in panel.text.splitlines() if " reveals " in line).split(". ")
    assert {fighter.name in plan: "made up" in plan for plan in plans[:2]} == {True: False, False: True}
    assert "one way that a battle could go" in panel.text

    again = await uses_tool(fighter, panel, "Deal again")
    assert next(line for line in again.text.splitlines() if "Your plan" in line) in panel.text
    assert "The same moves" in again.text and "one way that a battle could go" in again.text
    assert all_that_is_real(club) == real


async def test_a_roll_is_marked_and_dealing_again_can_change_it(club):
    mover, _ = await at_first_turn(club, "clone-wars")
    panel, cards = await tries(mover, await mover.slash("try"), "end"), set()
    assert "no villain cards or invasions here" in panel.text

    for _ in range(4):
        (told,) = [line for line in panel.text.splitlines() if "Villain card" in line]
        assert "made up" in told
        cards.add(told)
        panel = await uses_tool(mover, panel, "Deal again")

    assert len(cards) > 1


async def test_pictures_are_framed_and_say_so_in_their_alt_text(club, real_pictures):
    mover, _ = await at_first_turn(club, "clone-wars")

    panel = await mover.press(await mover.slash("try"), "Board")

    (attachment,) = panel.stored.attachments
    assert attachment["description"].startswith("A sandbox, not the real game.")
    image = Image.open(io.BytesIO(club.env.backend.cdn.get(attachment["url"]))).convert("RGB")
    assert image.getpixel((2, 2)) == image.getpixel((2, image.height // 2)) == FRAME
