"""One engine for Dune: Imperium, Uprising and every module of theirs."""
