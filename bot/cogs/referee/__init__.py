"""`/report` and `/referee`."""
