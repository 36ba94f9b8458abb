import io

import pytest
from PIL import Image

import render
import rules
from bot import lookup_model
from bot.panels.kit.screen import MOST_COMPONENTS, MOST_TEXT, components
from bot.panels.reference import learn, lookups
from rules import reference
from rules.reference.example import example_view

SHARE = "Share with the table"


async def at_first_turn(club, game="imperium", **options):
    """The person whose first Agent turn it is, and another."""
    people = club.crowd(3)
    await club.start(game, people, **options)
    await club.play(until=lambda: "reveal" in club.game().decisions()[0].ids, by="commands", level="random")
    mover = club.on_turn()
    return mover, next(person for person in people if person is not mover)


async def test_a_question_is_answered_in_private_and_shared_on_request(club):
    ana = club.person("Ana", nick="**Ana** @everyone")
    answer = await ana.slash("rules", query="can swords count with no troops?")
    assert answer.private
    assert "strength 0" in answer.text
    assert "Rulebook" in answer.text
    assert club.messages(club.channel) == []

    after = await ana.press(answer, SHARE)
    (public,) = club.messages(club.channel)
    assert "Swords count only if you are in the Conflict" in public.text
    assert "Shared by \\*\\*Ana\\*\\* @\u200beveryone" in public.text
    assert public.pinged == []
    assert SHARE not in answer.buttons, after


async def test_runners_up_and_related_rules_lead_back_and_outlive_a_restart(club):
    ana = club.person("Ana")
    answer = await ana.slash("rules", query="tie for first in combat", edition="imperium")
    await club.restart()
    answer = await ana.press(answer, "A tie for second in Combat")
    assert "takes the third reward" in answer.text
    answer = await ana.press(answer, "A tie for first in Combat")
    assert "Nobody wins" in answer.text
    answer = await ana.choose(answer, "Who gets which Conflict reward")
    assert "runner-up takes the second" in answer.text
    assert "A tie for first in Combat" in answer.buttons


async def test_two_close_entries_are_both_shown_and_either_can_be_shared(club):
    ana = club.person("Ana")
    found = reference.for_game("conquest").search("what do i do first")
    first, second = found.answers[:2]
    answer = await ana.slash("rules", query="what do i do first", edition="conquest")
    assert answer.text.startswith("-# These are the closest entries")
    assert answer.text.index(f"### {first.title}") < answer.text.index(f"### {second.title}")

    answer = await ana.press(answer, second.title)
    assert f"### {first.title}" not in answer.text
    await ana.press(answer, SHARE)
    (public,) = club.messages(club.channel)
    assert f"### {second.title}" in public.text


async def test_words_alone_answer_when_the_model_fails(club, monkeypatch, caplog):
    class Failing:
        def compare(self, query, texts):
            raise RuntimeError("Failed to allocate memory")

    monkeypatch.setattr(lookup_model, "loaded", lambda folder: Failing())
    club.expects_errors = True
    answer = await club.person("Ana").slash("rules", query="battle tie", edition="conquest")
    assert "Battle Advantage" in answer.text
    assert "Failed to allocate memory" in caplog.text


async def test_odd_queries_get_an_ordinary_answer(club):
    ana = club.person("Ana")
    for query in ["best pizza topping", "?!", '"', "*", " ", "zz " * 1999, "ref:1.abcdef"]:
        answer = await ana.slash("rules", query=query)
        assert answer.text.startswith("Nothing in the rules of any game fits that."), query
        assert SHARE not in answer.buttons
    assert "Fremen Bond" in (await ana.slash("rules", query='NEAR("fremen* bond')).text
    assert "has that name" in (await ana.slash("card", name="@everyone *")).text


async def test_a_name_that_differs_between_editions_offers_the_choice(club):
    ana = club.person("Ana")
    answer = await ana.slash("card", "dm", name="research station")
    assert "raw 3" in answer.text
    assert len(answer.pictures) == 1
    assert SHARE not in answer.buttons
    answer = await ana.press(answer, "Uprising")
    assert "raw 2" in answer.text
    assert "2 troops" in answer.text
    assert "Imperium" in answer.buttons


async def test_a_card_comes_with_its_mark_and_rulings(club):
    ana = club.person("Ana")
    answer = await ana.slash("card", name="carryal", edition="imperium")
    assert "Confirmed" in answer.text
    assert "not the bonus spice" in answer.text
    assert "Official FAQ" in answer.text
    await ana.press(answer, SHARE)
    assert len(club.messages(club.channel)[0].pictures) == 1

    several = await ana.slash("card", name="sardaukar", edition="imperium")
    assert "Sardaukar Legion" in (await ana.choose(several, "Sardaukar Legion")).text


async def test_suggestions_name_one_article_and_keep_the_question_first(club):
    ana = club.person("Ana")
    offered = await ana.suggestions("rules", "query", "worm retr")
    assert next(iter(offered.items())) == ("worm retr", "worm retr")
    picked = offered["Sandworms are units, but not troops · Uprising"]
    assert "cannot retreat" in (await ana.slash("rules", query=picked)).text

    offered = await ana.suggestions("card", "name", "heigh")
    assert "5 spice" in (await ana.slash("card", name=offered["Heighliner · space · Uprising"])).text
    assert "6 spice" in (await ana.slash("card", name=offered["Heighliner · space · Imperium"])).text
    assert len(await ana.suggestions("card", "name")) == len(await ana.suggestions("rules", "query")) == 25


async def test_a_thread_uses_its_own_game_and_modules(club):
    ana, ben = await at_first_turn(club, "uprising", options="choam=on")
    answer = await ana.slash("rules", query="can i take 2 solari instead of a contract")
    assert "You must take one" in answer.text
    assert "CHOAM module" in answer.text
    assert "Imperium" not in (await ana.slash("card", name="Research Station")).buttons
    assert "Nothing in this game" in (await ana.slash("card", name="Sell Melange")).text
    assert "page 1 of" in (await ana.slash("learn")).text

    # Two seats with different hands, and a spectator, are told just the same.
    askers = [ana, ben, club.person("Zed")]
    assert len({(await person.slash("card", name="Dagger")).text for person in askers}) == 1
    assert len({tuple(await person.suggestions("why", "name")) for person in askers}) == 1

    in_dm = await ben.slash("rules", "dm", query="swordmaster cost")
    assert "6 for everyone after" in in_dm.text
    await ben.press(in_dm, SHARE)
    assert "Shared by" in club.posts[-1].text


async def test_why_gives_the_reason_and_the_rule(club):
    mover, other = await at_first_turn(club)
    answer = await mover.slash("why", name="sietch tabr")
    assert answer.private
    assert "2 Fremen influence; you have 0" in answer.text
    assert "You do not spend it" in answer.text
    assert SHARE not in answer.buttons
    assert "Sietch Tabr needs 2" in (await mover.press(answer, "Show the rule")).text

    card = next(id_ for id_ in club.game().decisions()[0].ids if id_.startswith("agent:")).partition(":")[2]
    assert "Nothing stops you" in (await mover.slash("why", name=f"card.{card}")).text
    assert "not your turn" in (await other.slash("why", name="Secure Contract")).text
    assert "not from your position" in (await mover.slash("why", name="Deep Desert")).text
    assert "no seat" in (await club.person("Zed").slash("why", name="Arrakeen")).text
    several = await mover.slash("why", name="sietch")
    assert "you have 0" in (await mover.choose(several, "Sietch Tabr")).text

    refused = await mover.slash("buy", card="The Spice Must Flow")
    assert "You buy in your Reveal turn only" in (await mover.press(refused, "Show the rule")).text


async def test_why_takes_plain_words_and_hands_other_questions_to_the_rules(club):
    mover, other = await at_first_turn(club)

    assert "First send an Agent to a Combat" in (await mover.slash("why", name="why can't I fight?")).text
    assert "Nothing stops you" in (await mover.slash("why", name="reveal")).text
    assert "not your turn" in (await other.slash("why", name="reveal")).text
    several = await mover.slash("why", name="deploy at hall of oratory")
    assert "Hall of Oratory is not a Combat space" in several.text

    # The trouble may lie in the words that were not understood, so no reason is given unasked.
    partly = await other.slash("why", name="why can't I go to Stillsuits twice")
    assert "not from your position" in partly.text
    assert "not your turn" in (await other.choose(partly, "Send an Agent: Stillsuits")).text
    assert "waiting for" in (await other.slash("why", name="why is it not my turn")).text
    rule = await mover.slash("why", name="can swords count with no troops?")
    assert "strength 0" in rule.text
    assert "in your Reveal turn" in (await mover.choose(rule, "Buy a card")).text


async def test_why_names_a_stand_in_as_the_reason(club):
    _, other = await at_first_turn(club)
    await other.slash("game stand-in")

    assert "standing in for you" in (await other.slash("why", name="reveal")).text


async def test_why_keeps_the_action_while_it_asks_which_name(club):
    await club.start("conquest", club.crowd(3))
    await club.play(until=lambda: "ship" in club.game().decisions()[0].ids, by="commands", level="random")
    mover = club.on_turn()

    answer = await mover.choose(await mover.slash("why", name="attack sietch"), "Sietch Tabr")

    assert "Fight a battle: Sietch Tabr" in answer.text
    assert "face no enemy in Sietch Tabr" in answer.text


@pytest.mark.parametrize(("tall", "is_first"), [(100, True), (600, False)])
def test_a_lesson_comes_before_a_picture_that_would_push_it_off_a_phone(tall, is_first):
    png = io.BytesIO()
    Image.new("RGB", (300, tall)).save(png, "PNG")
    picture = render.Picture("board.png", png.getvalue(), "A board")
    lesson = reference.lessons(reference.for_game("imperium").scope)[0]

    blocks = learn.page("imperium", lesson, 0, picture, []).blocks

    assert blocks.index(picture) == (1 if is_first else 2)
    assert "10 victory points" in blocks[2 if is_first else 1]


async def test_learn_goes_from_the_first_page_to_the_last(club):
    ana = club.person("Ana")
    page = await ana.press(await ana.slash("learn", "dm"), "Dune: Imperium")
    assert "10 victory points" in page.text
    assert "Back" not in page.buttons
    for following in reference.tutorial("imperium")[1:]:
        page = await ana.press(page, next(label for label in page.buttons if label.startswith("Next")))
        assert following.title in page.text
        assert len(page.pictures) == 1
    assert [label for label in page.buttons if label != "Key"] == ["Back"]


@pytest.mark.parametrize("game", rules.GAMES)
def test_every_picture_of_a_tutorial_exists(game):
    view = example_view(game)
    assert 0 in view.waiting
    drawable = {subject.name for subject in render.subjects(view)}
    drawable |= {f"card:{card.title}" for card in reference.for_game(game).cards}
    wanted = {page.picture for page in reference.tutorial(game) if page.picture}
    assert len(wanted) >= 2
    assert wanted <= drawable


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_longest_articles_fit_in_one_message(game):
    named_book = lookups.NamedBook(game, reference.for_game(game))
    pages = [lookups.Page(named_book, article) for article in named_book.book.articles]
    assert len({page.ref for page in pages}) == len(pages)
    longest = sorted(pages, key=lambda page: -len(page.article.text))[:10]
    for page in [*longest, *(page for page in pages if len(getattr(page.article, "rulings", ())) > 1)]:
        screen = lookups.answer([page, *pages[:4]], None, can_share=True)
        assert len(screen.text()) <= MOST_TEXT
        assert components(screen.blocks) < MOST_COMPONENTS
        ids = [button.custom_id for block in screen.blocks if isinstance(block, list) for button in block]
        assert max(map(len, ids)) <= 100
