"""What things are worth to a computer player, on a scale where a victory point is 10."""

from typing import NamedTuple

POINT = 10.0


class Weights(NamedTuple):
    """Each is the worth of one such thing, unless it says that it scales something."""

    solari: float = 0.37
    saving: float = 0.7
    """Added for each Solari saved towards the Swordmaster or a High Council seat."""
    can_afford: float = 0.78
    """For having enough to buy the next of those two."""
    spice: float = 1.25
    spice_saving: float = 0.25
    """Added for each spice while it is saving Solari."""
    water: float = 2.09
    troop: float = 1.28
    """In the garrison."""
    large_garrison: float = 0.4
    """Scales each troop in the garrison beyond the fourth."""
    late_troops: float = 1.09
    """Scales troops once the largest Conflicts are near."""
    intrigue: float = 2.63
    spy: float = 1.89
    contract: float = 2.87

    points_per_round: float = 1.32
    """The points that the leading player scores in a round."""
    spending_rounds: float = 1.51
    """With fewer rounds than this to come, resources lose their worth."""

    agent: float = 3.73
    """One more Agent turn."""
    swordmaster: float = 4.63
    """For each round to come, as are the next four."""
    council: float = 2.6
    hooks: float = 0.97
    control: float = 0.65
    skill: float = 1.0
    tech: float = 1.0
    """Scales the lasting effects of a tile."""

    early_council: float = 0.5
    """Scales a High Council seat while the Solari could still go to an early Swordmaster."""

    first_step: float = 4.26
    """The first influence with a Faction, as a part of the point at the second."""
    near_alliance: float = 4.93
    """Being one step from an Alliance."""
    alliance_distance: float = 0.52
    """Scales that for each further step."""
    alliance_contested: float = 0.6
    """Scales it while an opponent is as high."""
    level_bonus: float = 3.43
    access: float = 0.2
    """For each round to come, having the influence that a space requires."""
    alliance_risk: float = 3.79
    """What an Alliance loses while an opponent is level on its track."""
    opponent_loss: float = 0.28
    """What an opponent's loss is worth, against a gain of the same size."""

    persuasion: float = 1.02
    draw: float = 0.87
    """A drawn card, besides its persuasion."""
    deck: float = 0.86
    """Scales every lasting change to the deck."""
    thinning: float = 0.93
    """Scales trashing."""
    card_cost: float = 0.1
    """For each persuasion of a card's printed cost."""
    card_same_faction: float = 0.06
    """For each card in the deck that shares a card's Faction."""
    card_persuasion: float = 1.19
    card_sword: float = 0.57
    card_agent: float = 0.8
    card_faction: float = 1.91
    """A card's first Faction icon."""
    card_icon: float = 0.22
    card_condition: float = 0.38
    """How often a card's condition is expected to hold."""

    versatility: float = 0.21
    """For each icon of a card that a later Agent could use."""
    early_faction_space: float = 0.69
    """Added for taking a Faction space with an early Agent, before an opponent does."""
    early_combat_space: float = 0.31
    """Subtracted for a Combat space while a later Agent could go there, when more is known."""

    sandworm: float = 2.09
    """Scales a doubled reward."""
    conflict_reward: float = 1.45
    """Scales a Conflict's rewards."""
    battle_icon: float = 3.07
    """One that is not yet paired."""
    opponent_strength: float = 0.88
    """Scales the strength that opponents are expected to add."""
    opponent_spread: float = 1.16
    """Scales the uncertainty about their final strength."""
    later_agent_strength: float = 1.05
    """The strength that each of its own later Agents is expected to add."""
    combat_card: float = 2.38
    """Keeping a Combat card for a later Conflict."""

    freighter: float = 3.8
    """A move towards a later recall."""
    freighter_rounds: float = 1.5
    """How long it expects to wait for each move of its Freighter."""
    shipping_access: float = 3.0
    """Scales `access` for the Spacing Guild, where it opens a space that moves the Freighter."""
    ix_tile: float = 1.3
    """Scales the lasting effects of a tile from Rise of Ix."""
    negotiator: float = 1.3
    dreadnought: float = 1.4
    """For each round to come."""
    research: float = 0.8
    """A step, besides its bonus."""
    tleilaxu: float = 0.7
    """The share of a point on the Tleilaxu track that the steps towards it are worth."""
    specimen: float = 0.9
    card_specimen: float = 0.3
    """For each specimen of a card's printed cost."""
    card_graft: float = 0.9
    """For having a second Agent box in the turn."""
    atomics: float = 0.3
    """Keeping Family Atomics, for each round to come."""


TUNED = {
    "uprising": Weights(),
    "imperium": Weights(
        can_afford=1.09,
        water=1.71,
        intrigue=3.62,
        persuasion=0.84,
        card_same_faction=0.07,
        early_faction_space=0.53,
        conflict_reward=1.16,
        opponent_strength=1.01,
        later_agent_strength=0.79,
    ),
}
"""Found by self-play. The defaults are Uprising's."""
BEGINNER = Weights(
    swordmaster=2.0,
    council=1.3,
    hooks=0.4,
    near_alliance=2.5,
    thinning=0.4,
    card_faction=0.8,
    opponent_strength=0.4,
)
