"""The files in `data/conquest`: their schema, their checks, and the catalog made from them."""
