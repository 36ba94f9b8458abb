"""Components and views in words."""
