"""Each game's few pure functions, which its formulas may call."""
