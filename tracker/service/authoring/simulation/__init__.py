"""Playtesting: many games with random legal answers, which touch no save."""
