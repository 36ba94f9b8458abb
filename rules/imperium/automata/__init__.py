"""The printed opponents of one- and two-player games."""

from rules.core.setup import Setup
from rules.imperium.automata.hagal import HouseHagal, SoloRivals
from rules.imperium.automata.rivals import UprisingRivals
from rules.imperium.play import Automa

_NONE, _HOUSE_HAGAL, _SOLO, _UPRISING = Automa(), HouseHagal(), SoloRivals(), UprisingRivals()


def automa_for(setup: Setup) -> Automa:
    if setup.players > 2:
        return _NONE
    if setup.game == "uprising":
        return _UPRISING
    return _SOLO if setup.players == 1 else _HOUSE_HAGAL
