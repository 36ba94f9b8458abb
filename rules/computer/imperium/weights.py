"""What things are worth to a computer player, on a scale where a victory point is 10."""

from typing import NamedTuple

POINT = 10.0


class Weights(NamedTuple):
    solari: float = 0.45
    saving: float = 0.6
    """Added for each Solari saved towards the Swordmaster or a High Council seat."""
    ready: float = 1.5
    """For having enough to buy the next of those two."""
    spice: float = 1.2
    water: float = 1.7
    troop: float = 1.5
    """In the garrison."""
    intrigue: float = 2.4
    spy: float = 2.0
    contract: float = 2.4

    agent: float = 3.6
    """One more Agent turn."""
    swordmaster: float = 3.6
    """For each round to come, as are the next four."""
    council: float = 1.8
    hooks: float = 0.9
    control: float = 0.6
    skill: float = 1.0
    tech: float = 1.0
    """Scales the lasting effects of a tile."""

    first_step: float = 4.2
    """The first influence with a Faction, as a part of the point at the second."""
    courting: float = 5.0
    """Being one step from an Alliance."""
    threat: float = 4.0
    """What an Alliance loses while an opponent is level on its track."""
    spite: float = 0.3
    """What an opponent's loss is worth, against a gain of the same size."""

    persuasion: float = 0.9
    draw: float = 0.7
    """A drawn card, besides its persuasion."""
    deck: float = 1.0
    """Scales every lasting change to the deck."""
    card_persuasion: float = 1.0
    card_sword: float = 0.6
    card_agent: float = 0.8
    card_faction: float = 1.7
    """A card's first Faction icon."""
    card_icon: float = 0.3
    card_condition: float = 0.45
    """How often a card's condition is expected to hold."""

    prize: float = 1.0
    """Scales a Conflict's rewards."""
    battle_icon: float = 3.5
    """One that is not yet paired."""
    push: float = 1.0
    """Scales the strength that opponents are expected to add."""
    doubt: float = 1.0
    """Scales the uncertainty about their final strength."""
    follow_up: float = 0.8
    """The strength that each of its own later Agents is expected to add."""
    combat_card: float = 2.2
    """Keeping a Combat card for a later Conflict."""


NORMAL = {"imperium": Weights(), "uprising": Weights()}
