"""Looking back: finding a game, replaying it, and the charts of a season."""
