"""The `hard` player: `normal`'s values, corrected by weights learnt from self-play, and then a search."""
