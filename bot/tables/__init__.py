"""Lobbies, moves, undo, votes and timers, with no knowledge of Discord.

A change to a game is a plain function of a `GameTransaction`, run by `Tables.change`.
"""
