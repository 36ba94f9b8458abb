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
    spice_saving: float = 0.25
    """Added for each spice while it is saving Solari."""
    water: float = 1.7
    troop: float = 1.5
    """In the garrison."""
    crowd: float = 0.55
    """Scales each troop there beyond the fourth."""
    muster: float = 1.2
    """Scales troops once the largest Conflicts are near."""
    intrigue: float = 2.4
    spy: float = 2.0
    contract: float = 2.4

    pace: float = 1.2
    """The leader's points a round."""
    perishing: float = 1.6
    """With fewer rounds than this to come, resources lose their worth."""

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
    distance: float = 0.52
    """Scales that for each further step."""
    contest: float = 0.7
    """Scales it while an opponent is as high."""
    level_bonus: float = 2.0
    access: float = 0.25
    """For each round to come, having the influence that a space requires."""
    threat: float = 4.0
    """What an Alliance loses while an opponent is level on its track."""
    spite: float = 0.3
    """What an opponent's loss is worth, against a gain of the same size."""

    persuasion: float = 0.9
    draw: float = 0.7
    """A drawn card, besides its persuasion."""
    deck: float = 1.0
    """Scales every lasting change to the deck."""
    thinning: float = 1.0
    """Scales trashing."""
    card_cost: float = 0.1
    """For each persuasion of a card's printed cost."""
    card_kin: float = 0.05
    """For each card of its Faction in the deck."""
    card_persuasion: float = 1.0
    card_sword: float = 0.6
    card_agent: float = 0.8
    card_faction: float = 1.7
    """A card's first Faction icon."""
    card_icon: float = 0.3
    card_condition: float = 0.45
    """How often a card's condition is expected to hold."""

    versatility: float = 0.2
    """For each icon of a card that a later Agent could use."""
    rush: float = 0.4
    """Taking a Faction space with an early Agent, before an opponent does."""
    patience: float = 0.4
    """Leaving a Combat space for a later Agent, when more is known."""

    sandworm: float = 1.8
    """Scales a doubled reward."""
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
HARD = NORMAL
EASY = Weights(
    swordmaster=2.0, council=1.3, hooks=0.4, courting=2.5, thinning=0.4, card_faction=0.8, push=0.4
)
