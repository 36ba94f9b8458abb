"""The files in `data/clone-wars`: their schema, their checks, and the catalog made from them."""
