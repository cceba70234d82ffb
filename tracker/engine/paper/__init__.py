"""A scenario read without playing it, for tables that have no laptop."""
