"""The terminal app."""

import os

# Textual waits up to two frames between drawings, and it takes several drawings to open a screen.
# Nothing here is animated, so a higher rate costs nothing while the keyboard rests.
os.environ.setdefault("TEXTUAL_FPS", "500")
