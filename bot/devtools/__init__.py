"""The benches, the demo and the fake Discord. Only the command line imports them."""
