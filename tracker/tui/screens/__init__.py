"""One module per screen, each with its own styles where it needs any."""
