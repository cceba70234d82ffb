"""Reports and table sheets, built from views."""
