"""Story campaigns: a file of chapters, and what the ledger says has come of it."""
