"""Look up a rule or a component, as /rules does.

With --game alone it searches that game and all its modules. With --players or --option it searches just
that set-up, as in a game's thread. With no game it searches every game.
"""

import argparse
import textwrap

import rules
from bot.cli import arguments
from bot.cli.configuration import load_lookup_model
from bot.cli.output import print_json
from rules import reference


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="+", help="a keyword or a whole question")
    parser.add_argument("--game", metavar="GAME", type=arguments.game_name, help=", ".join(rules.GAMES))
    arguments.add_setup(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    results = reference.search(_books(args), " ".join(args.text), model=load_lookup_model())
    # Each game's best answer, and then the runners-up of the best game.
    answers = [(found.book, article) for found in results for article in found.answers[:1]]
    runners_up = [(results[0].book, article) for article in results[0].answers[1:]]
    if args.json:
        print_json([_record(book, article) for book, article in [*answers, *runners_up]])
        return
    if second := results[0].close_second:
        answers.insert(1, runners_up.pop(0))
    if not answers:
        print("Nothing in the rules reference fits that. Try other words, or the name of a card or space.")
    elif second:
        print("These are the closest entries. They may not answer your question.\n")
    elif not results[0].sure:
        print("This is the closest entry. It may not answer your question.\n")
    for book, article in answers:
        print(article.title)
        for line in _text(article).splitlines():
            print(textwrap.fill(line, 100))
        print(f"({book.label(article)}. {article.source}.)\n")
    if runners_up:
        print("See also:", "; ".join(dict.fromkeys(article.title for _, article in runners_up)))


def _books(args: argparse.Namespace) -> list[reference.Book]:
    narrowed = args.players or args.option or args.packs
    if args.game:
        return [
            reference.for_table(arguments.setup_from(args)) if narrowed else reference.for_game(args.game)
        ]
    if narrowed:
        raise rules.SetupError("--players, --option and --packs need --game.")
    return reference.every_game()


def _text(article: reference.Article) -> str:
    if isinstance(article, reference.Entry):
        return article.text
    rulings = [f"{ruling.text} ({ruling.source}.)" for ruling in reference.shown_rulings(article)]
    return "\n\n".join([article.text, *rulings])


def _record(book: reference.Book, article: reference.Article) -> dict[str, str]:
    return {
        "title": article.title,
        "text": _text(article),
        "id": article.id,
        "game": book.scope.game,
        "module": reference.module_title(article.folder),
        "source": article.source,
    }
