"""Reading and checking a folder of an owner's packs."""
