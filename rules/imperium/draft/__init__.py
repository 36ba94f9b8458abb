"""How players get their Leaders, where they are not simply dealt."""
