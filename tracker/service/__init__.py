"""The one way in: validates, commits, and only then shows."""
