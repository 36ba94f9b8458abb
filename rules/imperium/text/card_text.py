"""Components' text, generated from their effects so that the two cannot drift apart."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rules.core.text import capitalised, counted, listed
from rules.imperium.effects import Effect, Words
from rules.imperium.pack import schema
from rules.imperium.pack.catalog import Catalog
from rules.imperium.vocabulary import CONDITIONS, COSTS, COUNTS, GAINS, TRAITS, TRIGGERS, Word

_SHORT_ICONS = {**schema.ICON_NAMES, "guild": "Guild", "bene_gesserit": "BG", "trade": "Trade"}
_SHORTER_PHRASES = [
    (re.compile(long), short)
    for long, short in {
        r"you may choose one: if you have only ([^:]*): ([^/]*) / if you have ([^:]*): \2, ([^.;]*)": (
            r"with \1: you may \2 (\4 with \3)"
        ),
        r"\bresearch; research\b": "research twice",
        r"if you have another Fremen card in play \(Fremen Bond\)": "with Fremen Bond",
        r"if you generate 6\+ persuasion \(Command\)": "with Command (6+ persuasion)",
        r"(if you (have|hold) [^:;.]*) and you have (?!completed|sent)": r"\1 and ",
        r"if you (have|hold) (?!completed|sent)": "with ",
        r"(?<!may )choose one: ": "one of: ",
    }.items()
]
NUMERALS = {1: "I", 2: "II", 3: "III"}
PLACES = ("1st", "2nd", "3rd")
TIMINGS = {
    "plot": "Plot",
    "combat": "Combat",
    "victory": "After you win a Conflict",
    "casualties": f"After you lose {schema.MANY_CASUALTIES}+ troops at the end of a Conflict",
    "endgame": "Endgame",
}
RIVAL_MOMENTS = {
    "acquire": "when acquired",
    "turn": "in its turn, as soon as it can",
    "blocked": "when only others' Agents block its card",
    "send": "when it sends an Agent",
    "last_agent": "after its last Agent of each round",
    "endgame": "in the Endgame",
}
_RIVAL_PRONOUNS = {"you have": "it has", "you hold": "it holds", "your Leader's": "its", "your ": "its "}


def price_text(price: Mapping[Any, int]) -> str:
    return listed(f"{n} {schema.RESOURCE_NAMES[resource]}" for resource, n in price.items() if n) or "nothing"


def words_text(words: Words, vocabulary: Mapping[str, Word], joiner: str = ", ") -> str:
    return joiner.join(filter(None, (vocabulary[name].text(n) for name, n in words)))


def optional_text(text: str) -> str:
    return f"you may gain {text[1:]}" if text.startswith("+") else f"you may {text}"


def effect_text(effect: Effect) -> str:
    text = words_text(effect.gain, GAINS)
    if effect.per:
        text += f" {COUNTS[effect.per].text()}"
    if effect.choose:
        branches = " / ".join(effect_text(branch) for branch in effect.choose)
        choice = f"choose {'two different' if effect.picks > 1 else 'one'}: {branches}"
        text = f"{text}; {choice}" if text else choice
    if effect.then:
        following = effects_text(effect.then)
        text = f"{text}; then {following}" if text else following
    if effect.pay:
        price = words_text(effect.pay, COSTS, " and ")
        text = f"{price} → {text}" if text else price
    elif effect.may:
        text = optional_text(text)
    when = words_text(effect.when, CONDITIONS, " and ")
    return f"if {when}: {text}" if when else text


def effects_text(effects: Iterable[Effect]) -> str:
    texts: list[str] = []
    when: Words = ()
    for effect in effects:
        if when and effect.when == when and not effect.pay:
            texts[-1] += f", and {effect_text(effect.model_copy(update={'when': ()}))}"
        else:
            texts.append(effect_text(effect))
        when = () if effect.pay else effect.when
    return "; ".join(filter(None, texts))


def _trigger_text(trigger: str, text: str) -> str:
    return f"{TRIGGERS[trigger].text()}{',' if text.startswith('if ') else ':'} {text}"


def abilities_text(piece: schema.Piece) -> str:
    lines = [TRAITS[name].text(n) for name, n in piece.traits.items()]
    lines += [_trigger_text(name, effects_text(effects)) for name, effects in piece.on.items()]
    return ". ".join(capitalised(line) for line in lines if line)


def reveal_text(card: schema.Card) -> str:
    printed = [f"{card.persuasion} persuasion"] if card.persuasion else []
    if card.swords:
        printed.append(counted(card.swords, "sword"))
    return "; ".join(filter(None, [", ".join(printed), effects_text(card.reveal)]))


def factions_text(card: schema.Card) -> str:
    return f"{'/'.join(_SHORT_ICONS[faction] for faction in card.factions)} card" if card.factions else ""


def icons_text(card: schema.Card) -> str:
    def named(icons: tuple[str, ...]) -> str:
        return "Any Faction" if icons == schema.FACTIONS else "/".join(_SHORT_ICONS[icon] for icon in icons)

    grey = f"{named(card.grey_icons)} if {words_text(card.icons_when, CONDITIONS, ' and ')}"
    return ", and ".join(filter(None, [named(card.icons), grey if card.grey_icons else ""]))


def card_summary(
    card: schema.Card, agent: str | None = None, acquire: str | None = None, reveal: bool = True
) -> str:
    """All that a card does, briefly. `agent` and `acquire` replace the printed text of those effects."""
    agent = effects_text(card.agent) if agent is None else agent
    acquire = effects_text(card.acquire) if acquire is None else acquire
    revealed = "Reveal or Unload" if card.unload else "Reveal"
    sides = [
        "Graft" if card.graft else "",
        ": ".join(filter(None, [icons_text(card), agent])),
        abilities_text(card),
        f"Put into play to start a turn: {effects_text(card.opening)}" if card.opening else "",
        f"{revealed}: {reveal_text(card) or 'nothing'}" if reveal else "",
        f"When acquired: {acquire}" if acquire else "",
    ]
    return brief(". ".join(filter(None, sides)))


def brief(text: str) -> str:
    """The same in fewer words, for a phone."""
    for long, short in _SHORTER_PHRASES:
        text = long.sub(short, text)
    return text


def space_text(space: schema.Space) -> str:
    """What a visit gives."""
    offers = " / ".join(effect_text(offer) or "pay nothing" for offer in space.offers)
    gains = [effects_text(space.effects), offers]
    if space.icon in schema.FACTIONS:
        gains.insert(0, "+1 influence")
    if space.reveal:
        gains.append(f"in your Reveal turn, if your Agent is here: {effects_text(space.reveal)}")
    return "; ".join(filter(None, gains))


def contract_goal(catalog: Catalog, contract: schema.Contract) -> str:
    if contract.space:
        return f"send an Agent to {catalog.spaces[contract.space].name}"
    if contract.harvest:
        return f"send an Agent to a Maker space and gain {contract.harvest}+ spice that turn"
    goals = {
        "spice_must_flow": "acquire The Spice Must Flow",
        "alliance": "take an Alliance token",
        "": "take it",
    }
    return goals[contract.event]


def piece_lines(catalog: Catalog, full_id: str) -> list[str]:
    """All that a component does, a sentence a line."""
    piece = catalog.pieces[full_id]
    texts = _labelled_texts(catalog, piece)
    if isinstance(piece, schema.Intrigue):
        # It follows any other Plot effect, and comes before the later timings.
        texts.insert(1, ("Plot, face up until your Reveal turn ends", abilities_text(piece)))
    elif not isinstance(piece, schema.Leader):
        texts.append(("", abilities_text(piece)))
    if isinstance(piece, schema.Tile) and piece.rival is not None and "solo" in catalog.modules:
        note = " (a stand-in)" if piece.rival_mark == "stand-in" else ""
        uses = _rival_tile_text(piece)
        texts.append((f"Has the Rival mark. For a Rival{note}", uses) if uses else ("", "Has the Rival mark"))
    lines = [f"{label}: {text}." if label else f"{capitalised(text)}." for label, text in texts if text]
    return list(map(_in_third_person, lines)) if isinstance(piece, schema.Rival | schema.HagalCard) else lines


def _in_third_person(text: str) -> str:
    for yours, its in _RIVAL_PRONOUNS.items():
        text = text.replace(yours, its)
    return text


def _rival_tile_text(tile: schema.Tile) -> str:
    uses = [f"{RIVAL_MOMENTS[moment]}: {effects_text(does)}" for moment, does in (tile.rival or {}).items()]
    return _in_third_person("; ".join(uses))


def piece_text(catalog: Catalog, full_id: str) -> str:
    return " ".join(piece_lines(catalog, full_id))


def _training_step_name(key: str) -> str:
    if key == "end":
        return "Last Training step"
    number, _, path = key.partition("-")
    return f"Training step {number}, {path} path" if path else f"Training step {number}"


def _icon_names(icons: Iterable[str]) -> str:
    return ", ".join(schema.ICON_NAMES[icon] for icon in icons)


def _labelled_texts(catalog: Catalog, piece: schema.Piece) -> list[tuple[str, str]]:
    match piece:
        case schema.Card(pile=schema.TLEILAXU_ROW):
            return [
                ("Cost", counted(piece.specimens or 0, "specimen")),
                ("Always in the Tleilaxu Row. In place of taking a card", effects_text(piece.acquire)),
            ]
        case schema.Card():
            grey = f"Icons, if {words_text(piece.icons_when, CONDITIONS, ' and ')}"
            return [
                ("Cost", "" if piece.specimens is None else counted(piece.specimens, "specimen")),
                ("Graft", "it sends an Agent only together with a second card" if piece.graft else ""),
                ("Faction", _icon_names(piece.factions)),
                ("Icons", _icon_names(piece.icons)),
                (grey, _icon_names(piece.grey_icons)),
                ("Agent", effects_text(piece.agent)),
                ("Reveal", reveal_text(piece) or "nothing"),
                (
                    "Unload",
                    "its Reveal effects also happen when it is discarded or trashed" if piece.unload else "",
                ),
                ("When acquired", effects_text(piece.acquire)),
                ("To start your turn, you may put it into play from your hand", effects_text(piece.opening)),
            ]
        case schema.Intrigue():
            return [(label, effects_text(getattr(piece, timing))) for timing, label in TIMINGS.items()]
        case schema.Space():
            return _space_texts(catalog, piece)
        case schema.Conflict():
            icon = schema.BATTLE_ICON_NAMES[piece.icon] if piece.icon else ""
            rewards = [
                (place, effects_text(reward)) for place, reward in zip(PLACES, piece.rewards, strict=True)
            ]
            return [
                ("Level", NUMERALS[piece.level]),
                ("Battle icon", icon),
                *rewards,
                *_location_texts(catalog, piece),
            ]
        case schema.Objective():
            first = "its holder is the First Player" if piece.first_player else ""
            return [("Battle icon", schema.BATTLE_ICON_NAMES[piece.icon]), ("", first)]
        case schema.Leader():
            steps = [
                (_training_step_name(key), effects_text(step.reward))
                for key, step in piece.training.items()
                if step.reward
            ]
            return [
                (piece.ability, abilities_text(piece)),
                ("Starts without", listed(catalog.cards[card].name for card in piece.without)),
                (f"Signet Ring, {piece.signet_name}", effects_text(piece.signet)),
                *steps,
            ]
        case schema.Contract():
            return [
                ("Can be taken only if", words_text(piece.take_when, CONDITIONS)),
                ("To complete", contract_goal(catalog, piece)),
                ("Reward", effects_text(piece.reward)),
            ]
        case schema.Tile():
            return [
                ("Extra cost", words_text(piece.pay, COSTS)),
                ("When acquired", effects_text(piece.acquire)),
            ]
        case schema.Navigation():
            return [("", effects_text(piece.effects))]
        case schema.Rival():
            return [
                ("", "a Streamlined Rival, which never scores" if piece.streamlined else ""),
                ("Swordmaster value", str(piece.swordmaster)),
                ("Priority", _icon_names(piece.priority)),
                ("Signet", effects_text(piece.signet)),
                ("Scheme", effects_text(piece.scheme)),
            ]
        case schema.HagalCard():
            return _hagal_texts(catalog, piece)
    return []


def _location_texts(catalog: Catalog, conflict: schema.Conflict) -> list[tuple[str, str]]:
    if not conflict.location:
        return []
    wall = "while the Shield Wall stands, no sandworm can join" if catalog.posts else ""
    return [("Place", catalog.spaces[conflict.location].name), ("", wall)]


def _space_texts(catalog: Catalog, space: schema.Space) -> list[tuple[str, str]]:
    kinds = [schema.ICON_NAMES[space.icon], "Combat" if space.combat else "", "Maker" if space.maker else ""]
    price = price_text(space.cost) if space.cost else ""
    if space.other_cost:
        price += (
            f" ({price_text(dict(space.other_cost.pay))} if {words_text(space.other_cost.when, CONDITIONS)})"
        )
    needs = [f"{n}+ {catalog.tracks[faction].name} influence" for faction, n in space.influence.items()]
    own_track = catalog.tracks.get(f"{space.icon}_own" if space.commander else space.icon)
    gives = space_text(space)
    if own_track:
        gives = gives.replace("+1 influence", f"+1 {own_track.name} influence", 1)
    owner = f"only for the {schema.ICON_NAMES[space.commander]} Commander" if space.commander else ""
    return [
        ("", f"{', '.join(filter(None, kinds))} space"),
        ("", owner),
        ("Open if", words_text(space.open_when, CONDITIONS, " and ")),
        ("Needs", listed(needs)),
        ("Cost", price),
        ("Gives", gives),
        ("Its controller gains", effects_text(space.control)),
    ]


def _hagal_texts(catalog: Catalog, card: schema.HagalCard) -> list[tuple[str, str]]:
    def destination(to: schema.Destination) -> str:
        when = words_text(to.when, CONDITIONS, " and ")
        notes = [f"if {when}" if when else "", effects_text(to.effects)]
        note = ": ".join(filter(None, notes))
        name = catalog.spaces[to.space].name
        return f"{name} ({note})" if note else name

    places = listed(map(destination, card.to), "or")
    if card.richest:
        if len(card.to) > 1:
            places += ", by the most bonus spice"
        places += "; with no bonus spice there, another card is turned up"
    return [
        ("", "shuffle every House Hagal card and turn up another" if card.reshuffle else ""),
        ("Agent to", places),
        ("Spy on the first free post of", "; ".join(catalog.posts[post].name for post in card.posts)),
        ("The Rival gets", effects_text(card.effects)),
        ("In combat", "" if card.reshuffle else counted(card.swords, "sword")),
    ]
