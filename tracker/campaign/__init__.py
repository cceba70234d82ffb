"""A campaign's ledger and what is derived from it."""
