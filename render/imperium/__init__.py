"""Pictures of Dune: Imperium and Uprising, with every module."""
