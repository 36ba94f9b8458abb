"""The simulation's clock, and whom the web server answers."""

import time

import aiohttp
import pytest

from bot.cli.errors import CommandError
from bot.devtools.demo.actions import Actions
from bot.devtools.demo.site import serving
from bot.devtools.demo.start import demo_of
from bot.devtools.demo.viewer import PAGE, Viewer
from tests.bot.demo.sample_bot import SampleBot


@pytest.fixture
async def demo():
    async with demo_of(SampleBot()) as demo:
        yield demo


@pytest.fixture
async def site(demo):
    async with serving(demo) as address, aiohttp.ClientSession(address) as session:
        yield session, address.removesuffix("/")


def alia(demo):
    guild = demo.guild
    return Actions(demo.simulation, guild, guild.people["Alia"], guild.backend.get_channel(guild.channel.id))


def said(demo):
    return [message.content for message in demo.guild.channel.history()]


async def test_an_action_does_not_wait_for_a_timer_that_is_nearly_due(demo):
    await alia(demo).command("remind", {"seconds": "20"})
    await alia(demo).command("remind", {"seconds": "7200"})
    assert said(demo) == ["I will", "I will"]
    await demo.simulation.skip(3600)
    assert said(demo) == ["I will", "I will", "Reminder"]


async def test_the_clock_starts_today_and_runs_by_itself(demo):
    assert demo.simulation.now == pytest.approx(time.time(), abs=60)
    await alia(demo).command("remind", {"seconds": "0.3"})
    await demo.simulation.until(lambda: "Reminder" in said(demo))
    asked, reminded = (message.created_at for message in demo.guild.channel.history())
    assert (reminded - asked).total_seconds() >= 0.299


async def test_requests_from_other_sites_are_refused(site):
    session, own = site
    foreign = [
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "example.org"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ]
    for headers in foreign:
        for path in ("/", "/main.js", "/socket"):
            async with session.get(path, headers=headers) as response:
                assert response.status == 403, (path, headers)
    async with session.get("/", headers={"Origin": own, "Sec-Fetch-Site": "same-origin"}) as response:
        assert response.status == 200
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]
    for path in ("/site.py", "/..%2Fsite.py", "/fonts/other"):
        async with session.get(path) as response:
            assert response.status == 404


async def test_a_file_in_a_dm_is_served_only_to_its_reader(demo, site):
    session, _ = site
    guild, person = demo.guild, demo.guild.people["Alia"]
    await Actions(demo.simulation, guild, person, guild.place(person, "dm")).command("embed", {})
    (message,) = person.user.dm_channel.history()
    for name, status in [("Alia", 200), ("Bijaz", 404), ("Nobody", 404)]:
        async with session.get(f"/files/{name}/dm/{message.id}/{message.attachments[0].id}") as response:
            assert response.status == status


async def test_a_private_answers_picture_in_a_shared_place_is_served_only_to_its_reader(demo, site):
    session, _ = site
    await alia(demo).command("embed", {"private": "true"})
    (message,) = Viewer(demo, "Alia").update(reading=True)["messages"]
    assert message["private"]
    source = message["embeds"][0]["image"]["src"]
    for name, status in [("Alia", 200), ("Bijaz", 404), ("Ghanima", 404)]:
        async with session.get(source.replace("Alia", name)) as response:
            assert response.status == status


async def test_a_link_to_the_last_message_does_not_hold_all_that_follow(demo):
    await alia(demo).say("Linked")
    (linked,) = demo.guild.channel.history()
    viewer = Viewer(demo, "Alia")
    viewer.open(str(demo.guild.channel.id), linked.id)
    assert viewer.update(reading=True)["linked"] == str(linked.id)
    await alia(demo).command("post", {"count": str(2 * PAGE)})
    assert len(viewer.update(reading=True)["order"]) == PAGE


async def test_a_bad_request_gets_a_reason_and_the_connection_lives_on(site):
    session, _ = site
    async with session.ws_connect("/socket") as socket:
        for request, reason in [
            ({"do": "dance"}, "does not know"),
            ({"do": "skip", "seconds": -1}, "does not know"),
            ({"do": "say", "place": "1", "text": "Hello"}, "channel is gone"),
            ({"do": "press", "place": "dm", "message": "1", "control": "x"}, "message is gone"),
            ({"do": "say", "place": "dm", "text": "a" * 2001}, "2000"),
        ]:
            await socket.send_json({"id": 1, **request})
            while "reply" not in (frame := await socket.receive_json()):
                pass
            assert reason in frame["reply"]["error"]


async def test_a_port_that_is_taken_is_named(demo, site):
    port = int(site[1].rpartition(":")[2])
    with pytest.raises(CommandError, match=f"cannot use port {port}"):
        async with serving(demo, port):
            pass
