"""From the articles of one scope to the texts that are searched."""

from collections.abc import Sequence

from rules.reference.articles import Article, Card, Entry, module_title
from rules.reference.entries import BOT_FOLDER, glossary, phrasings
from rules.reference.matching.texts import Kind, Text
from rules.reference.scope import Scope
from rules.registry import engine


def texts_of(scope: Scope, articles: Sequence[Article]) -> list[Text]:
    folders = (*engine(scope.game).folders, BOT_FOLDER)
    # A whole game is searched as its usual table, until the query names something else.
    modes = {key: mode for folder in folders for mode in glossary(folder).modes for key in mode.entries}
    of_base = {article.id for article in articles if not module_title(article.folder)}
    in_play = scope.folders
    inherited = [folder for folder in folders if not module_title(folder)]
    texts = []
    for article in articles:
        if isinstance(article, Card):
            name = article.title
            text = Text("component", name, (name, f"{name} {article.kind}"), article.text, (name,))
        else:
            # An entry takes over the phrasings of those that it overrides, as it now answers their questions.
            sources = dict.fromkeys([article.folder, *inherited, *(() if scope.whole else in_play)])
            written = (each for folder in sources for each in phrasings(folder).get(article.id, ()))
            keywords = dict.fromkeys([article.title, *article.rule.words])
            asked = tuple(dict.fromkeys([*keywords, *written]))
            text = Text(_kind(article), article.title, asked, article.text, article.rule.about, len(keywords))
        if module_title(article.folder):
            needed = (article.folder, *(article.needs if isinstance(article, Entry) else ()))
            cues = tuple(word for each in map(glossary, needed) for word in (*each.cues, *each.subjects))
            text = text._replace(module="perhaps in play" if scope.whole else "in play", cues=cues)
            if scope.whole and article.id in of_base:
                text = text._replace(only_for=cues)
        if mode := modes.get(article.id):
            played = mode.is_played(scope.setups[0])
            text = text._replace(mode_is_played=played, only_for=() if played else (*mode.cues, *text.names))
        texts.append(text)
    return texts


def _kind(entry: Entry) -> Kind:
    if entry.symbol:
        return "symbol"
    if entry.rule.authority == "bot":
        return "bot"
    return "ruling" if entry.rule.about else "rule"
