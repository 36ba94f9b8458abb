"""The printed opponents of one- and two-player games."""
