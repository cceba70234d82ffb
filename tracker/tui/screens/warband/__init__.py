"""A warband's screens: its roster, its force for a game, and its post-games."""
