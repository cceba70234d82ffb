"""Looking after a save: backups, export and import, and the doctor."""
