"""`/review`: who gets one, the work on it, and its pages."""

import asyncio
from itertools import pairwise

import pytest

from bot.panels.after import review as pages
from bot.panels.kit import phone
from bot.store import history
from bot.store import reviews as stored
from bot.tables import limits
from bot.tables.governance import pausing
from bot.tables.history import reviews
from bot.workers import reviews as worker
from bot.workers.drawing import drawn_names
from render.recap.chances import draw_chances
from rules.computer import reviewer
from rules.computer.imperium.review import choices
from rules.computer.review import Chances, Disagreement, Review, Side, TurningPoint
from tests.bot.after.endings import finish
from tests.bot.club import DAY, HOUR
from tests.bot.referee.refereeing import appoint, forget, rewind, verified, void

STEPS = 4


class Pool:
    """Runs one job a batch on the event loop, until `batches` runs out. Then it waits, as a busy one does."""

    def __init__(self):
        self.batches, self.keys, self.fault = 10_000, [], None

    async def run(self, job, work, seconds):
        while self.batches <= 0:
            await asyncio.sleep(HOUR)
        self.batches -= 1
        if self.fault:
            raise self.fault
        batch = job(work, 0)
        self.keys += batch.answers
        return batch

    async def close(self):
        pass


@pytest.fixture
def first_turns_only(monkeypatch):
    """A whole game takes a minute."""
    whole = reviews.work_for

    def work_for(db, game_id):
        work = whole(db, game_id)
        return work._replace(history=[*work.history[:STEPS], work.history[STEPS]._replace(picks=())])

    monkeypatch.setattr(reviews, "work_for", work_for)


@pytest.fixture
def pool(monkeypatch, first_turns_only):
    pool = Pool()
    monkeypatch.setattr(worker, "WorkerPool", lambda *_: pool)
    return pool


@pytest.fixture
def quick_jobs(monkeypatch):
    """The chart's jobs are the real ones, and no decision is searched."""
    run = type(reviewer("imperium")).run
    monkeypatch.setattr(
        type(reviewer("imperium")),
        "run",
        lambda self, job: run(self, job) if job.key.startswith("chart") else "null",
    )


async def finished(club, people=None, game="imperium", computers=0):
    people = people or club.crowd(2)
    await club.start(game, people, computers)
    return *people, await finish(club)


def state(club, game_id=1):
    return (review := club.read(stored.get, game_id)) and review.state


async def test_only_a_finished_game_of_imperium_is_reviewed(club, pool):
    ana, _ = people = club.crowd(2)
    assert "no finished game" in (await ana.slash("review")).text
    await club.start("conquest", people)
    assert "Review" not in (await finish(club)).buttons
    assert "I can review only Dune: Imperium and" in (await ana.slash("review")).text

    await club.start("uprising", people)
    assert "is being played" in (await ana.slash("review")).text
    assert "is being played" in (await ana.slash("review", "dm")).text
    assert "Review" not in (await ana.slash("replay")).buttons
    await club.change(pausing.abandon)
    assert "Review" not in club.posts[-1].buttons and "was abandoned" in (await ana.slash("review")).text
    assert club.rows("SELECT * FROM reviews") == pool.keys == []


async def test_it_is_worked_out_once_and_the_answer_becomes_the_review(club, pool, quick_jobs):
    ana, ben, recap = await finished(club)
    page = await ana.press(recap, "Review")

    assert page.private and page.pictures == ["chances.png"] and "A computer's estimate" in page.text
    assert "No single turn" in page.text and "Turning points" not in page.buttons
    assert "nothing beyond the noise" in (await ana.press(page, "Decisions")).text
    await ana.press(page, "Back to the chart")
    assert club.posts[-1].text == "The review of Imperium #1 is ready." and not club.posts[-1].pinged
    assert len(pool.keys) == len(set(pool.keys)) > STEPS and club.rows("SELECT * FROM review_answers") == []

    pool.batches = 0
    await club.start("conquest", [ana, ben])
    await club.restart()
    assert (await ben.slash("review", "dm")).text == page.text
    stranger = club.person("Cy")
    assert "not one of your games" in (await stranger.slash("review", club.channel, game="1")).text
    assert (await stranger.slash("review", club.thread(1))).text == page.text
    await ben.slash("settings", text_only=True)
    in_words = await ben.slash("review", game="1")
    assert not in_words.pictures and "Chance of winning as each round began" in in_words.text


async def test_it_shows_progress_lets_turns_go_on_and_resumes_after_a_restart(club, pool, quick_jobs):
    ana, ben, _ = await finished(club)
    pool.batches = 3
    page = await ana.slash("review")
    # Of the first stage's 9 jobs, which are 60% of the work.
    assert "▰▰▱▱▱▱▱▱▱▱ 20%" in page.text
    await club.start("conquest", [ana, ben])
    await club.play(picks=2)
    assert len(club.moves()) >= 2 and state(club) == "waiting"

    await club.env.bot.services.reviews.stop()
    pool.batches = 1000
    await club.restart()

    assert state(club) == "ready" and len(pool.keys) == len(set(pool.keys))
    told = club.messages(club.thread(1))[-1]
    assert told.pinged == [ana.id] and "is ready" in told.lock_screen
    assert (await ana.press(page, "Refresh")).pictures == ["chances.png"]


@pytest.mark.slow
async def test_games_wait_their_turn_and_each_limit_gives_its_reason(club, pool, quick_jobs, monkeypatch):
    ana, ben, _ = await finished(club)
    await finished(club, [ana, ben])
    pool.batches = 0
    first = await ana.slash("review", game="1")
    for name, words in (
        ("REVIEWS_WAITING_A_PERSON", "still working on"),
        ("REVIEWS_A_DAY", "in the last day"),
        ("REVIEWS_WAITING_A_SERVER", "Too many reviews"),
        ("REVIEWS_WAITING", "Too many reviews"),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(limits, name, 1)
            assert words in (await ana.slash("review", game="2")).text
            assert "0%" in (await ana.press(first, "Refresh")).text
    second = await ben.slash("review", game="2")
    assert "Waiting for 1 other review" in second.text

    await forget(ana)
    assert club.rows("SELECT user_id FROM review_requests") == [(ben.id,)]
    pool.batches = 1000
    await club.wait(HOUR)
    assert (state(club, 1), state(club, 2)) == ("ready", "ready")
    page = await ben.slash("review", game="1")
    assert "Former player" in page.everything and "Ana" not in page.everything
    assert "Former player" in (await ben.press(page, "Decisions")).text and "Ana" not in page.text
    await club.wait(2 * DAY)
    assert club.rows("SELECT * FROM review_requests") == []


async def test_a_rewind_drops_the_review_and_a_void_game_keeps_it(club, pool, quick_jobs):
    (ref,) = await appoint(club, "Ref")
    ana, _, recap = await finished(club)
    pool.batches = 2
    page = await ana.slash("review")
    await rewind(ref, 2)

    assert "is being played" in (await ana.press(recap, "Review")).text
    pool.batches = 1000
    await club.wait(HOUR)
    assert club.rows("SELECT * FROM reviews") == club.rows("SELECT * FROM review_answers") == []
    assert not any("is ready" in post.text for post in club.posts)

    await finish(club)
    await void(ref)
    assert "has voided this game's result" in (await ana.press(page, "Refresh")).text


async def test_one_that_fails_leaves_the_queue_and_can_be_asked_for_later(club, pool, quick_jobs):
    club.expects_errors, pool.fault = True, TimeoutError()
    ana, _, _ = await finished(club)
    assert "could not finish it" in (await ana.slash("review")).text

    assert "failed on my side" in club.posts[-1].text and not club.posts[-1].pinged

    pool.fault = None
    assert "could not finish it" in (await ana.slash("review")).text and pool.keys == []
    await club.wait(HOUR)
    assert (await ana.slash("review")).pictures == ["chances.png"]


async def test_whoever_asked_is_told_of_a_failure_that_comes_after_their_answer_has_expired(club, pool):
    club.expects_errors, pool.batches = True, 0
    ana, _, _ = await finished(club)
    await ana.slash("review")
    pool.batches, pool.fault = 1000, TimeoutError()
    await club.wait(HOUR)

    told = club.posts[-1]
    assert state(club) == "failed" and told.pinged == [ana.id] and "failed on my side" in told.lock_screen


async def test_a_batch_that_outlasts_a_rewind_and_a_new_ending_is_dropped(club, pool, quick_jobs):
    (ref,) = await appoint(club, "Ref")
    ana, _, _ = await finished(club)
    pool.batches = 0
    await ana.slash("review")
    await rewind(ref, 2)
    await finish(club)
    await ana.slash("review")
    pool.batches = 1
    await club.wait(HOUR)

    assert len(pool.keys) == 1 and club.rows("SELECT * FROM review_answers") == []
    pool.batches = 1000
    await club.wait(HOUR)
    assert state(club) == "ready" and pool.keys.count(pool.keys[0]) == 2


@pytest.mark.slow
async def test_a_game_from_a_position_survives_a_restart_and_a_rewind_and_is_reviewed(
    club, pool, quick_jobs, tmp_path
):
    (ref,) = await appoint(club, "Ref")
    ana, ben, _ = await finished(club, game="uprising", computers=1)
    await ana.press(await ana.press(await ana.slash("replay", round=6), "Play from here"), "Start the game")
    await club.restart()
    await finish(club)
    await rewind(ref, 2)
    await forget(ben)

    assert (await ana.press(await finish(club), "Review")).pictures == ["chances.png"]
    review = club.read(reviews.look, 2).review
    assert (review.chances[0].round, review.steps_left_out) == (6, 0)
    assert "Ben" not in (await verified(club, ana, tmp_path)).split()


async def test_the_history_leaves_out_undone_moves_and_does_not_judge_computers(club):
    people = club.crowd(2)
    await club.start("imperium", people, computers=1)
    person = await club.play_until_offered("agent")
    await club.play(picks=1)
    await person.slash("undo")
    await finish(club)
    assert club.rows("SELECT 1 FROM moves WHERE undone")

    played = club.read(reviews.work_for, 1).history
    assert len(played) == len(club.read(history.snapshots, 1))
    assert all(choices.replay(a, b.save).is_whole for a, b in pairwise(played[:12]))
    picks = [pick for step in played for pick in step.picks]
    assert [(one.seat, one.option_id) for one in picks] == [(m.seat, m.option_id) for m in club.moves()]
    assert {pick.seat for pick in picks if pick.judged} == {each.seat for each in people}


async def test_its_pages_lead_to_each_decision_and_keep_names_as_text(club):
    ana = club.person("Ana", nick="{p1} **A**")
    _, ben, recap = await finished(club, [ana, club.person("Ben")], computers=1)
    seat, played = ana.seat, club.read(reviews.work_for, 1).history
    steps = [n for n, step in enumerate(played) if step.picks and step.picks[0][::2] == (seat, True)][3:5]
    found = Disagreement(
        seat=seat, step=steps[0], pick=0, round=2, question="Your turn", facts=("Hand: Dagger",),
        played="Reveal", preferred="Send an Agent", chance_played=0.2, chance_preferred=0.3, points=1,
        by_how_much="A 30% chance of winning instead of 20%.",
    )  # fmt: skip
    review = Review(
        sides=tuple(Side(name=f"{{p{n}}}", seats=(n,), standing=n) for n in range(3)),
        chances=tuple(Chances(step=n, round=1, chances=(0.5, 0.25, 0.25)) for n in range(9)),
        turning_points=(TurningPoint(step=7, round=1, side=seat, before=0.2, after=1, text="A battle."),),
        disagreements=(found, found.model_copy(update={"step": steps[1], "played": "Pass"})),
        steps_left_out=2,
    )
    ready = stored.StoredReview(1, club.table().last_move, 0, "ready", review_json=review.model_dump_json())
    await club.change(lambda tx: stored.put(tx.db, ready))

    page = await ben.press(recap, "Review")
    point = "1 · Round 1: {p1} \\*\\*A\\*\\* 20% → 99%"
    assert point in page.text and "leaves out 2 steps" in page.text
    assert f"**{point}**\n-# A battle." in (await ben.press(page, "Turning points")).text
    assert "· 8 of" in (await ben.press(page, "See 1")).text
    await ben.press(await ben.press(page, "Review"), "Decisions")
    assert "in the play of Ben." in page.text and "Computers' moves are not judged" in page.text
    await ben.press(page, "{p1} **A** (2)")
    assert f"as seen by seat {seat}" in page.everything and "Back" not in page.buttons
    for words in (
        "Hand: Dagger",
        "**Played:** Reveal",
        "would:** Send an Agent",
        "instead of 20%",
        "estimate",
    ):
        assert words in page.text
    await ben.press(page, "Next")
    assert "**Played:** Pass" in page.text and "Next" not in page.buttons
    await ben.press(await ben.press(page, "Play from here"), "Start the game")
    assert (club.table().origin.step, ben.seat) == (steps[1] + 1, seat)


async def test_the_first_page_fits_a_phone_with_four_players_of_the_longest_names(club):
    people = [club.person(name, nick=f"{name} {'w' * 28}") for name in ("Ana", "Ben", "Dee", "Eli")]
    await club.start("uprising", people)
    point = TurningPoint(step=7, round=10, side=0, before=0.2, after=0.9, text="A long battle. " * 30)
    review = Review(
        sides=tuple(Side(name=f"{{p{n}}}", seats=(n,), standing=n) for n in range(4)),
        chances=tuple(Chances(step=n, round=1, chances=(0.25,) * 4) for n in range(9)),
        turning_points=(point,) * 3,
        disagreements=(),
        steps_left_out=0,
    )
    view = reviews.ReviewView(club.table(), stored.StoredReview(1, 0, 0), 0, review, False, {0, 1, 2, 3})
    chart = draw_chances(review, club.game().view(None), drawn_names(club.table()))

    assert phone.answer_fits(pages.first_page(view, review, chart).blocks)


@pytest.mark.slow
async def test_the_real_worker_gives_the_reviewers_own_answer(club, first_turns_only, monkeypatch):
    monkeypatch.setattr(f"{__name__}.STEPS", 1)
    # At its true priority it would starve beside the other tests.
    monkeypatch.setattr(worker, "NICENESS", 0)
    club.env.settle_timeout = 120
    ana, _, _ = await finished(club, game="uprising")
    page = await ana.slash("review")

    expected = reviewer("uprising").run_all(club.read(reviews.work_for, 1).history)
    assert Review.model_validate_json(club.read(stored.get, 1).review_json) == expected
    assert page.pictures == ["chances.png"]
