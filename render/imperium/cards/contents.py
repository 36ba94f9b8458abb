"""`Face`: what each kind of component shows on its card, before it is laid out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from render.imperium.cards import motifs
from render.imperium.cards.illustration import Motif
from render.imperium.icons import effect_icons, emblems, pieces
from render.kit import icons
from render.kit.flow import Run, Symbol, words
from render.kit.palette import GOLD, PLUM, RED, RUST, SAND, SLATE, SPICE, TEAL, Ramp
from rules.core.text import capitalised
from rules.imperium.effects import Effects, gaining
from rules.imperium.pack import schema
from rules.imperium.pack.catalog import Catalog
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
    agent_icons: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()
    subtitle: str = ""
    subject: Motif | None = None


def ramp_of(catalog: Catalog, full_id: str) -> Ramp:
    piece = catalog.pieces[full_id]
    if isinstance(piece, schema.Card):
        return emblems.FACTIONS[piece.factions[0]].ramp if piece.factions else SAND
    if isinstance(piece, schema.Space):
        return emblems.space_ramp(catalog.teams and not piece.commander, piece.icon)
    return _RAMPS.get(full_id.partition(".")[0], SLATE)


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


def _card_bands(catalog: Catalog, card: schema.Card) -> Iterator[Band]:
    yield from _on_acquiring(catalog, card.acquire)
    yield from _effect_bands(catalog, ("Play to start your turn", card.opening))
    yield from _text_band("", abilities_text(card))
    if card.agent or card.icons:
        yield Band("", effect_icons.runs(catalog, card.agent), "agent")
    printed = {name: amount for name in ("persuasion", "swords") if (amount := getattr(card, name))}
    yield Band(
        "", effect_icons.runs(catalog, (*([gaining(**printed)] if printed else []), *card.reveal)), "reveal"
    )


@lru_cache(maxsize=1024)
def face_of(catalog: Catalog, full_id: str) -> Face:
    piece, kind = catalog.pieces[full_id], full_id.partition(".")[0]
    face = Face(piece.name, ramp_of(catalog, full_id), (), subject=_MOTIFS_BY_KIND.get(kind))
    match piece:
        case schema.Card():
            price = Symbol(icons.persuasion, str(piece.cost)) if piece.cost else None
            return face._replace(
                bands=tuple(_card_bands(catalog, piece)),
                badge=price,
                agent_icons=piece.icons,
                factions=piece.factions,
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
            agent_icons=(piece.icon,),
            badge=Symbol(icons.swords) if piece.combat else None,
        )
    if isinstance(piece, schema.Objective):
        return face._replace(badge=Symbol(pieces.BATTLE_ICONS[piece.icon]))
    return face
