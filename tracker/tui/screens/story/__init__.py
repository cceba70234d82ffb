"""The screens of a story campaign."""
