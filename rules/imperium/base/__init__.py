"""The rules that every edition shares. Importing a module registers its words and steps."""
