"""Each module here is one measurement of `turnpost bench`, written as a command is."""
