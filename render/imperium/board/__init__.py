"""The picture of the board. A `paint_` function draws what is printed, and a `draw_` one what changes."""
