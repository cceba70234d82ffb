"""The interpreter that walks a scenario. It is pure and knows no game."""
