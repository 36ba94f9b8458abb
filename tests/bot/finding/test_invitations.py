"""A lobby's name and its guest list."""

from tests.bot.finding.scenes import members_only, newest
from tests.bot.ops.test_privacy import forget, traces

NAME = "**Friday** @everyone <#1> {p0}"
SHOWN = "\\*\\*Friday\\*\\* @\u200beveryone \\<#1\\> {p0}"


async def new(club, host, players=3, **more):
    return await host.slash("game new", club.channel, game="uprising", players=players, **more)


async def test_a_name_is_shown_as_typed_wherever_the_game_is(club):
    ana, ben = club.crowd(2)
    lobby = await new(club, ana, 2, name=NAME)
    assert SHOWN in lobby.text and SHOWN[:30] in (await ben.slash("open")).text

    await ben.press(lobby, "Join")

    assert club.thread().name == f"{NAME} · Uprising #1"
    assert SHOWN in club.posts[0].text and SHOWN in (await ana.slash("games")).text
    (label,) = await ana.suggestions("status", "game", "friday")
    assert NAME in label
    assert "Round 1" in (await ana.slash("status", club.channel, game=label)).text


async def test_a_name_that_is_too_long_opens_nothing(club):
    refusal = await new(club, club.person("Ana"), name="x" * 61)
    assert refusal.private and "at most 60 characters" in refusal.text and club.table() is None


async def test_only_the_invited_can_join_and_nobody_gets_a_dm_before_they_do(club):
    ana, ben, cy, dee = club.crowd(4)
    lobby = await new(club, ana, by_invitation=True)
    assert "by invitation" in (await ben.press(lobby, "Join")).text

    await ana.slash("game invite", player=ben.member)
    invitation = newest(club)
    await ana.slash("game invite", player=cy.member)
    assert invitation.pinged == [ben.id] and ben.dms == cy.dms == []
    assert "Invited: Ben, Cy" in lobby.text
    assert "for somebody else" in (await dee.press(invitation, "Accept")).text

    await ben.press(invitation, "Accept")
    assert "Ben** has joined" in invitation.text and "2 of 3" in lobby.text
    await cy.press(lobby, "Join")
    assert club.table().status == "running" and club.rows("SELECT * FROM invitations") == []


async def test_the_host_can_open_a_lobby_and_close_it_again(club):
    ana, ben, cy = club.crowd(3)
    lobby = await new(club, ana, 4, by_invitation=True)
    await ana.choose(lobby, "Let anyone join")
    await ben.press(lobby, "Join")
    await ana.choose(lobby, "Make it by invitation")
    await cy.press(lobby, "Join")
    assert club.table().people == [ana.id, ben.id]


async def test_somebody_who_was_kicked_stays_out_until_invited(club):
    ana, ben, cy = club.crowd(3)
    lobby = await new(club, ana, 4)
    await ben.press(lobby, "Join")
    await cy.press(lobby, "Join")
    assert "you have no lobby" in (await cy.slash("game kick", player=ben.member)).text
    assert "Only the host" in (await cy.slash("game kick", player=ben.member, game="1")).text

    await ana.slash("game kick", player=ben.member)
    assert "Ben" not in lobby.text and newest(club).pinged == [ben.id]
    await club.restart()
    assert "taken out of this lobby" in (await ben.press(lobby, "Join")).text
    assert "No game has a seat" in (await ben.slash("open")).text

    await ana.slash("game invite", player=ben.member)
    await ben.press(lobby, "Join")
    assert ben.id in club.table().people


async def test_a_moderator_can_kick_the_host(club):
    ana, ben = club.crowd(2)
    await ben.press(await new(club, ana), "Join")
    await club.moderator().slash("game kick", player=ana.member)
    assert (club.table().host_id, club.table().people) == (ben.id, [ben.id])


async def test_invitations_cannot_be_used_to_pester(club):
    ana, ben = club.crowd(2)
    lobby = await new(club, ana)
    for _ in range(3):
        await ana.slash("game invite", player=ben.member)
        assert "already invited" in (await ana.slash("game invite", player=ben.member)).text
        await ben.press(newest(club), "Decline")

    assert "will not ping them again" in (await ana.slash("game invite", player=ben.member)).text
    assert len(club.messages(club.channel)) == 4 and "Declined: Ben" in lobby.text


async def test_with_two_lobbies_the_host_says_which(club):
    ana, ben = club.crowd(2)
    first, _ = await new(club, ana, name="Quick #2"), await new(club, ana)
    assert "any of 2 lobbies" in (await ana.slash("game invite", player=ben.member)).text

    (label,) = await ana.suggestions("game invite", "game", "quick")
    await ana.slash("game invite", player=ben.member, game=label)
    assert "Invited: Ben" in first.text
    await ana.slash("game kick", player=ben.member)
    assert "Ben" not in first.text


async def test_nobody_is_invited_to_a_channel_that_they_cannot_see(club):
    channel, role = members_only(club)
    ana, ben = club.person("Ana", roles=[role]), club.person("Ben")
    await ana.slash("game new", channel, game="uprising")
    assert "Ben cannot see" in (await ana.slash("game invite", channel, player=ben.member)).text


async def test_forgetting_takes_a_guest_off_the_list_and_a_hosts_words_off_the_game(club):
    ana, ben, cy = club.crowd(3)
    lobby = await new(club, ana, name="Ana's table")
    await ana.slash("game invite", player=ben.member)
    await cy.press(lobby, "Join")

    for person in (ben, ana):
        question = await person.slash("forget-me")
        await person.press(question, next(iter(question.buttons)))

    assert "Ben" not in lobby.text and "Ana" not in lobby.text
    assert club.rows("SELECT * FROM invitations") == [] and club.table().name == ""
    assert str(ben.id) not in str(club.rows("SELECT * FROM outbox"))


async def test_a_game_that_is_set_aside_keeps_its_name(club):
    ana = club.person("Ana")
    await ana.press(await new(club, ana, 1, name="Practice"), "Change the options")
    assert (club.table().status, club.table().name) == ("lobby", "Practice")


async def test_a_name_goes_with_whoever_gave_it_and_not_with_a_later_host(club):
    ana, ben, cy = club.crowd(3)
    lobby = await new(club, ana, 4, name="Ana's table")
    await ben.press(lobby, "Join")
    await cy.press(lobby, "Join")
    await ana.press(lobby, "Leave")

    await forget(ben)
    assert "Ana's table" in lobby.text
    await forget(ana)
    assert "Ana" not in lobby.text and traces(club, ana.id, "Ana's table") == set()


async def test_a_stranger_learns_nothing_of_a_lobby_by_its_number(club):
    channel, role = members_only(club)
    ana, ben, cy = club.person("Ana", roles=[role]), club.person("Ben", roles=[role]), club.person("Cy")
    await ana.slash("game new", channel, game="uprising")

    for command, player in (("game kick", ben), ("game invite", ben), ("game invite", cy)):
        real, absent = [(await cy.slash(command, player=player.member, game=number)).text for number in "12"]
        assert real.replace("1", "2") == absent


async def test_a_name_with_a_number_in_it_means_the_lobby_of_that_name(club):
    ana, ben = club.crowd(2)
    named, second = await new(club, ana, name="Table #2"), await new(club, ana)
    await ana.slash("game invite", player=ben.member, game="table #2")
    assert "Ben" in named.text and "Ben" not in second.text


async def test_replacing_a_lobbys_only_person_does_not_close_it(club):
    ana, ben = club.crowd(2)
    await new(club, ana)
    answer = await club.moderator().slash("game invite", player=ben.member, replacing=ana.member)
    assert "only person" in answer.text and club.table().people == [ana.id]
