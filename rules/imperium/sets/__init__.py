"""What each set adds: the one-of-a-kind words and steps of its components."""
