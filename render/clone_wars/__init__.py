"""Pictures for The Clone Wars."""
