"""Immortality."""

from rules.imperium.module import Module

IMMORTALITY = Module(name="immortality", switches=("immortality", "go_to_11"))
