"""The component files: their records, the catalog of one set-up, and the checks on an owner's pack."""
