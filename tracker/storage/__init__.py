"""The SQLite save."""
