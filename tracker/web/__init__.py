"""The server for phones: the JSON API and the pages. Nothing here is imported until the host asks."""
