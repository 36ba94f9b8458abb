"""The pictures that are made for one question each, to be read on a phone."""
