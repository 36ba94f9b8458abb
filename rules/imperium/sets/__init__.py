"""The modules that bring components, each with its one-of-a-kind words and steps."""
