"""Looking back: finding games, replaying them, and a season's figures."""
