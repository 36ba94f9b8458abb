"""`good` and `hard`: `normal`'s values, corrected by weights learnt from self-play. `hard` then searches."""
