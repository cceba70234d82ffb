"""Moving and keeping saves."""
