"""`Face`: what each kind of component shows on its card, before it is laid out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from render.imperium.cards import motifs
from render.imperium.cards.illustration import Motif
from render.imperium.icons import effect_icons, emblems, immortality, ix, pieces
from render.kit import Icon, icons
from render.kit.flow import Run, Symbol, words
from render.kit.palette import GOLD, OLIVE, PLUM, RED, RUST, SAND, SLATE, SPICE, TEAL, Ramp
from rules.core.text import capitalised
from rules.imperium.effects import Effects, gaining
from rules.imperium.pack import schema
from rules.imperium.pack.catalog import Catalog
from rules.imperium.sets.ix.infiltration import TRAITS as INFILTRATES
from rules.imperium.text.card_text import abilities_text, contract_goal, piece_lines, words_text
from rules.imperium.vocabulary import CONDITIONS, COSTS

TRAINING = "Training track"

_RAMPS = {
    "intrigue": GOLD,
    "conflict": RED,
    "objective": SPICE,
    "contract": TEAL,
    "tech": TEAL,
    "skill": RED,
    "leader": PLUM,
    "rival": RUST,
    "hagal": RUST,
    "navigation": SPICE,
}
_MOTIFS_BY_KIND: dict[str, Motif] = {
    "contract": motifs.scales,
    "tech": motifs.machine,
    "skill": motifs.soldier,
    "navigation": motifs.heighliner,
    "post": motifs.watcher,
    "track": motifs.banners,
}
_GRAFT: Run = (Symbol(immortality.graft, scale=0.7), *words("Graft", "black"))
_UNLOAD: Run = (Symbol(pieces.discard, scale=0.7), Symbol(pieces.trash, scale=0.7), *words("Unload", "black"))
_SUBTITLES = {"hagal": "House Hagal", "post": "Observation post", "track": "Influence track"}


class Band(NamedTuple):
    """A box of a card. The styles `agent` and `reveal` have a colour and a sign in place of a label."""

    label: str
    runs: tuple[Run, ...]
    style: str = ""


class Face(NamedTuple):
    title: str
    ramp: Ramp
    bands: tuple[Band, ...]
    badge: Symbol | None = None
    agent_icons: tuple[Icon, ...] = ()
    factions: tuple[str, ...] = ()
    subtitle: str = ""
    subject: Motif | None = None


def ramp_of(catalog: Catalog, full_id: str) -> Ramp:
    piece = catalog.pieces[full_id]
    if isinstance(piece, schema.Card):
        plain = SAND if piece.specimens is None else OLIVE
        return emblems.FACTIONS[piece.factions[0]].ramp if piece.factions else plain
    if isinstance(piece, schema.Space):
        return emblems.space_ramp(catalog.teams and not piece.commander, piece.icon)
    return _RAMPS.get(full_id.partition(".")[0], SLATE)


def price_of(card: schema.Card) -> Symbol:
    if card.specimens is None:
        return Symbol(icons.persuasion, str(card.cost or 0))
    return Symbol(immortality.specimen, str(card.specimens))


def _infiltrated(card: schema.Card) -> list[str]:
    return [name for name in card.icons if INFILTRATES.get(name) in card.traits]


def agent_icons(card: schema.Card) -> tuple[Icon, ...]:
    plain, infiltrated = emblems.AGENT_ICONS, _infiltrated(card)
    return (
        *(ix.infiltration(plain[name]) if name in infiltrated else plain[name] for name in card.icons),
        *(immortality.grey(plain[name]) for name in card.grey_icons),
    )


def _effect_bands(catalog: Catalog, *labelled: tuple[str, Effects]) -> Iterator[Band]:
    return (Band(label, effect_icons.runs(catalog, effects)) for label, effects in labelled if effects)


def _text_band(label: str, *lines: str) -> Iterator[Band]:
    if any(lines):
        yield Band(
            label,
            tuple(words(line if line.endswith(".") else f"{line}.", "regular") for line in lines if line),
        )


def _headed(heading: str, catalog: Catalog, effects: Effects) -> Run:
    return (
        *words(heading, "italic"),
        *(token for run in effect_icons.runs(catalog, effects, True) for token in run),
    )


def _on_acquiring(catalog: Catalog, effects: Effects) -> Iterator[Band]:
    if effects:
        yield Band("", (_headed("When acquired:", catalog, effects),))


def _icon_notes(card: schema.Card) -> Iterator[Band]:
    """What is special about the card's Agent icons."""
    if infiltrated := _infiltrated(card):
        marked = (Symbol(ix.infiltration(emblems.AGENT_ICONS[name]), scale=0.8) for name in infiltrated)
        shown = marked if len(infiltrated) < len(card.icons) else ()
        yield Band("", ((*shown, *words("Others' Agents do not block it.", "regular")),))
    if card.grey_icons:
        yield from _text_band("", f"Ringed icons: if {words_text(card.icons_when, CONDITIONS, ' and ')}")


def _card_bands(catalog: Catalog, card: schema.Card) -> Iterator[Band]:
    if card.pile == schema.TLEILAXU_ROW:
        yield from _effect_bands(catalog, ("In place of a card", card.acquire))
        yield from _text_band("", "It stays in the Tleilaxu Row")
        return
    yield from _icon_notes(card)
    yield from _on_acquiring(catalog, card.acquire)
    yield from _effect_bands(catalog, ("Play to start your turn", card.opening))
    drawn = {INFILTRATES[name] for name in _infiltrated(card)}
    traits = {name: n for name, n in card.traits.items() if name not in drawn}
    yield from _text_band("", abilities_text(card.model_copy(update={"traits": traits})))
    if card.agent or card.icons or card.graft or card.grey_icons:
        yield Band("", (*([_GRAFT] if card.graft else []), *effect_icons.runs(catalog, card.agent)), "agent")
    printed = {name: amount for name in ("persuasion", "swords") if (amount := getattr(card, name))}
    reveal = effect_icons.runs(catalog, (*([gaining(**printed)] if printed else []), *card.reveal))
    yield Band("", (*([_UNLOAD] if card.unload else []), *reveal), "reveal")


@lru_cache(maxsize=1024)
def face_of(catalog: Catalog, full_id: str) -> Face:
    piece, kind = catalog.pieces[full_id], full_id.partition(".")[0]
    face = Face(piece.name, ramp_of(catalog, full_id), (), subject=_MOTIFS_BY_KIND.get(kind))
    match piece:
        case schema.Card():
            price = price_of(piece) if piece.cost or piece.specimens else None
            return face._replace(
                bands=tuple(_card_bands(catalog, piece)),
                badge=price,
                agent_icons=agent_icons(piece),
                factions=piece.factions,
                subtitle="" if piece.specimens is None else "Tleilaxu",
            )
        case schema.Intrigue():
            timed = _effect_bands(
                catalog,
                ("Plot", piece.plot),
                ("Combat", piece.combat),
                ("When you win a Conflict", piece.victory),
                (f"When you lose {schema.MANY_CASUALTIES}+ troops as a Conflict ends", piece.casualties),
                ("Endgame", piece.endgame),
            )
            return face._replace(
                bands=(*timed, *_text_band("Until your Reveal turn ends", abilities_text(piece))),
                badge=Symbol(pieces.intrigue),
            )
        case schema.Leader():
            steps = tuple(
                _headed(f"{key}:", catalog, step.reward)
                for key, step in piece.training.items()
                if step.reward
            )
            signet = [*_effect_bands(catalog, (f"Signet: {piece.signet_name}", piece.signet))]
            signet += [Band(TRAINING, steps)] if steps else []
            lacking = " and ".join(catalog.cards[key].name for key in piece.without)
            ability = _text_band(
                piece.ability, abilities_text(piece), lacking and f"Starts without {lacking}"
            )
            return face._replace(bands=(*ability, *signet), subtitle="Leader")
        case schema.Contract():
            at_once = not (piece.space or piece.harvest or piece.event)
            goal = words(
                "At once:" if at_once else f"{capitalised(contract_goal(catalog, piece))}:", "italic"
            )
            needs = words_text(piece.take_when, CONDITIONS)
            terms = Band("", (goal, *effect_icons.runs(catalog, piece.reward)))
            return face._replace(
                bands=(*_text_band("", needs and f"Take it only if {needs}."), terms),
                badge=Symbol(pieces.contract),
            )
        case schema.Tile():
            bands = (
                *_text_band("Extra cost", capitalised(words_text(piece.pay, COSTS))),
                *_on_acquiring(catalog, piece.acquire),
                *_text_band("", abilities_text(piece)),
            )
            return face._replace(bands=bands, badge=effect_icons.resource("spice", piece.cost))
        case schema.Navigation():
            return face._replace(bands=tuple(_effect_bands(catalog, ("", piece.effects))))
    face = face._replace(bands=tuple(_text_band("", *piece_lines(catalog, full_id))))
    if kind == "skill":
        return face._replace(badge=Symbol(pieces.skill))
    face = face._replace(subtitle=_SUBTITLES.get(kind, kind))
    if isinstance(piece, schema.Space):
        printed = Band("", effect_icons.space_runs(catalog, piece))
        return face._replace(
            bands=(printed, *face.bands),
            agent_icons=(emblems.AGENT_ICONS[piece.icon],),
            badge=Symbol(icons.swords) if piece.combat else None,
        )
    if isinstance(piece, schema.Objective):
        return face._replace(badge=Symbol(pieces.BATTLE_ICONS[piece.icon]))
    return face
