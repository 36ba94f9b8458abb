"""Choosing the text that answers a query. It knows texts, but not entries, components or games."""
