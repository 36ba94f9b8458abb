"""Games that follow a format's own lists of components."""
