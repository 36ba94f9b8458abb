"""Blends: the Markdown card lists that the community's editor saves for Dune: Imperium and Uprising."""

from rules.formats.blend.outline import is_blend
from rules.formats.blend.reader import read_blend

__all__ = ["is_blend", "read_blend"]
