"""Pictures of Conquest and Diplomacy."""
