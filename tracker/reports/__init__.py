"""Reports of a game or a season, and table sheets."""
