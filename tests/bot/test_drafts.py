"""Whole Leader drafts on the real bot: the lobby, secrets, rankings, absence and undo."""

import pytest

from tests.bot.after.test_export import uploads
from tests.bot.club import HOUR

ANY = "Any other Leader"


def pickers(club):
    """In reverse turn order."""
    seats = club.table().seats
    return [club.people[seats[p.seat].user_id] for p in reversed(club.game().turn_order()) if not p.automated]


def on_offer(club, person):
    """Name to option id."""
    return {option.label: option.id for option in club.game().decision(person.seat).options}


def laid_out(club, person):
    game = club.game()
    return game.layout(game.decision(person.seat)).options


def leader_of(club, person):
    game = club.game()
    player = game.state.players[person.seat]
    key = player.leader or player.secret_leader
    return key and game.catalog.leaders[key].name


def entries(message):
    return [entry["label"] for menu in message.menus for entry in menu["options"]]


async def rank(person, message, *names):
    for name in names:
        message = await person.choose(message, name)
    return message


async def all_that_can_be_read(club, person, commands=("status", "log", "board", "replay")):
    pages = [await person.slash(command) for command in commands]
    files = uploads(club, await person.slash("game export"))
    return " ".join(
        [*(each.everything for each in [*pages, *club.posts]), *map(bytes.decode, files.values())]
    )


async def test_the_lobby_offers_a_pool_only_for_a_draft_and_refuses_one_that_is_too_large(club):
    ana = club.person("Ana")
    lobby = await ana.slash("game new", game="imperium", players=4)
    assert "Leader pool: 6" not in entries(lobby) and "Leader pool" not in lobby.text

    await ana.choose(lobby, "Leaders: Hidden draft")
    await ana.choose(lobby, "Leader pool: 6")
    refused = await ana.choose(lobby, "Leader pool: 9")
    assert "this game has 8 Leaders for 4 players" in refused.text
    assert "Leaders: Hidden draft · Leader pool: 6" in lobby.text

    await ana.choose(lobby, "Leaders: Choose from a few")
    assert "Leaders: Choose from a few" in lobby.text and "Leader pool" not in lobby.text


@pytest.mark.parametrize("game", ["imperium", "uprising"])
async def test_a_hidden_draft_names_no_leader_in_public_until_all_are_shown(club, game):
    await club.start(game, club.crowd(3), leaders="hidden", leader_pool="5")
    first, second, third = pickers(club)
    watcher = club.person("Wes")
    await watcher.slash("watch")
    pool = on_offer(club, first)
    one, two, three, *_ = pool
    assert list(first.dms[-1].picks) == list(pool.values()) and len(pool) == 5

    await first.make(pool[one])
    await club.restart()
    assert f"You will play as {one}" in (await first.open_panel()).text
    assert one not in (await second.open_panel()).everything
    await second.make(pool[two])

    public = await all_that_can_be_read(club, watcher) + " ".join(dm.everything for dm in watcher.dms)
    assert "picks a Leader in secret" in public
    assert not [name for name, id_ in pool.items() if name in public or id_[len("leader:") :] in public]
    theirs = await all_that_can_be_read(club, third, ("status", "log", "hand", "orders", "play"))
    assert three in theirs and one not in theirs and two not in theirs

    await third.make(pool[three])
    assert all(f"plays as {name}" in club.posts[-1].text for name in (one, two, three))


async def test_choosing_from_a_few_costs_one_stop(club):
    people = club.crowd(3)
    await club.start("uprising", people, computers=1, leaders="choose")
    posts, hands = len(club.posts), [on_offer(club, person) for person in people]
    assert set(club.posts[-1].pinged) == {person.id for person in people}

    for person, hand in zip(people, hands, strict=True):
        assert len(club.posts) == posts and list(person.dms[-1].picks) == list(hand.values())
        seen = await all_that_can_be_read(club, person, ("status", "log", "hand", "orders"))
        assert not [name for other in hands if other is not hand for name in other if name in seen]
        await person.make(list(hand.values())[1])

    assert len(club.posts) == posts + 1 and club.posts[-1].text.count("plays as") == 4
    assert [leader_of(club, person) for person in people] == [list(hand)[1] for hand in hands]


async def test_a_large_pool_is_one_menu_and_a_leader_can_be_picked_from_under_the_whole_texts(club):
    await club.start("uprising", club.crowd(4), leaders="hidden")
    person = club.on_turn()
    options = laid_out(club, person)
    panel = await person.open_panel()
    assert list(panel.picks) == [option.id for option in options] and len(options) == 7
    assert "Imperium Row" in panel.text and "Signet Ring" not in panel.text

    page = await person.press(panel, "Choices in full")
    assert all(option.text in page.text.replace("\\", "") for option in options)
    asking = await person.choose(page, options[-1].id)
    assert options[-1].text in asking.text.replace("\\", "")
    await person.press(asking, "Confirm")

    assert leader_of(club, person) == options[-1].label


async def test_a_few_leaders_are_whole_on_the_panel(club):
    await club.start("imperium", club.crowd(2), leaders="choose", leader_pool="4")
    person = club.on_turn()
    shown = (await person.open_panel()).text.replace("\\", "")

    assert all(option.text in shown for option in laid_out(club, person))


async def test_rankings_finish_a_hidden_draft_with_no_wait(club):
    await club.start("imperium", club.crowd(3), leaders="hidden", leader_pool="all")
    first, second, third = pickers(club)
    assert "You play 2nd" in second.dms[-1].text and "Imperium Row" in second.dms[-1].text

    page = await rank(second, second.dms[-1], "Helena Richese", "Duke Leto Atreides", "Paul Atreides")
    assert "1. Helena Richese\n2. Duke Leto Atreides\n3. Paul Atreides" in page.text
    assert "Helena Richese" not in entries(page) and "Eyes Everywhere" in page.text
    await club.restart()
    page = await second.press(page, "Remove Paul Atreides")
    assert "3. " not in page.text and "Paul Atreides" in entries(page)
    page = await rank(third, await third.slash("orders"), "Paul Atreides", ANY)
    page = await rank(third, await third.press(page, "Start again"), ANY, "Duke Leto Atreides")
    assert f"1. Duke Leto Atreides\n2. {ANY}" in page.text

    await first.make("leader:helena-richese")

    assert [move.source for move in club.moves()] == ["person", "order", "order"]
    assert [leader_of(club, person) for person in (second, third)] == ["Duke Leto Atreides", "Paul Atreides"]
    assert "Leader ranking" not in await all_that_can_be_read(club, first, ("log",))
    assert "no longer on offer" in (await third.choose(page, "Helena Richese")).text


async def test_a_ranking_shows_nothing_of_secret_picks_and_asks_if_it_runs_out(club):
    await club.start("imperium", club.crowd(3), leaders="hidden")
    first, second, third = pickers(club)
    name, option_id = next(iter(on_offer(club, first).items()))
    before = await rank(third, third.dms[-1], name)
    shown = before.text, entries(before)

    await first.make(option_id)

    page = await third.press(await third.open_panel(), "Read each, or change my ranking")
    assert (page.text, entries(page)) == shown
    await second.make(club.advice(second))
    assert club.on_turn() is third and "None of the Leaders that you ranked is on offer" in third.dms[-1].text


@pytest.mark.slow
async def test_every_leader_of_every_box_can_be_read_and_ranked(club):
    boxes = "choam=on bloodlines=on tech=on ix=on original_leaders=on"
    await club.start("uprising", club.crowd(3), leaders="hidden", options=boxes)
    *_, last = pickers(club)
    leaders = [leader for leader in club.game().catalog.leaders.values() if leader.dealt]
    page, read = await last.press(last.dms[-1], "Read each in full"), ""
    assert sorted(entries(page)) == sorted([ANY, *(leader.name for leader in leaders)]) and len(leaders) > 25
    assert page.menus[0]["placeholder"].startswith("Add choice 1 (A–"), "Yuna's name begins with a quote"

    while page.text not in read:
        read += page.text
        page = await last.press(page, next(label for label in page.buttons if label.startswith("Read page")))

    assert all(leader.ability in read for leader in leaders)
    page = await rank(last, page, *entries(page))
    assert f"{len(leaders) + 1}. {ANY}" in page.text and not page.menus


async def test_a_ranking_can_be_a_default_so_that_even_the_first_picker_is_not_waited_for(club):
    people = club.crowd(3)
    await club.start("imperium", people, leaders="picked")
    _, keen, _ = pickers(club)
    await rank(keen, keen.dms[-1], "Helena Richese", ANY)
    await keen.press(await keen.slash("orders"), "Make these my defaults")

    await club.start("imperium", people, leaders="choose")

    assert [(move.seat, move.source) for move in club.moves()] == [(keen.seat, "order")]
    assert keen.id not in club.posts[-1].pinged and len(club.posts[-1].pinged) == 2


@pytest.mark.parametrize("leaders", ["hidden", "choose"])
async def test_a_stand_in_drafts_for_an_absent_player_in_secret(club, leaders):
    await club.start("imperium", club.crowd(3), pace=["Turn deadline: 24 hours"], leaders=leaders)
    slow, *others = pickers(club)
    offered = on_offer(club, slow)
    if leaders == "choose":
        for person in others:
            await person.make(club.advice(person))

    await club.wait(24 * HOUR + 60)

    assert leader_of(club, slow) in offered
    assert (leader_of(club, slow) in " ".join(post.text for post in club.posts)) == (leaders == "choose")


async def test_a_secret_pick_is_taken_back_only_by_a_vote_that_does_not_name_it(club):
    await club.start("imperium", club.crowd(3), leaders="hidden")
    first, *others = pickers(club)
    pool = on_offer(club, first)
    await first.make(next(iter(pool.values())))

    asking = await first.slash("undo")
    await first.press(asking, next(iter(asking.buttons)))
    vote = next(post for post in club.posts if "Yes" in post.buttons)
    assert "Uncovered since then" in vote.text and leader_of(club, first)
    for person in others:
        await person.press(vote, "Yes")

    assert on_offer(club, first) == pool and not leader_of(club, first)
    assert not [name for name in pool if any(name in post.everything for post in club.posts)]
