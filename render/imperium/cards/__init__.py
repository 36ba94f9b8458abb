"""Pictures of cards and other components, alone or laid out on a sheet."""
