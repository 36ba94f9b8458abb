"""A fake Discord on 127.0.0.1, on which benches and tests run the real network code."""
