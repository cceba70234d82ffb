"""A warband, the changes that build it, and its history. Currencies and tags are data: no game is named."""
