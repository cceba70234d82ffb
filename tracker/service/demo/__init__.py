"""A short Trench Crusade season, played by the engine for a newcomer to look round."""
