"""The battlefield: projection and drawing, which are pure, then the widget and its screens."""
