"""Story campaigns in the save: their files, games, scenes and views."""
