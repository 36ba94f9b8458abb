"""The icons of Factions, pieces and effects."""
