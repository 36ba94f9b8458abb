"""`hard`: `normal`'s judgement, corrected by what self-play has taught, and then searched."""
