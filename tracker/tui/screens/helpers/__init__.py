"""Rule helpers: finding one, and using it."""
