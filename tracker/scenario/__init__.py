"""The scenario file format: models, loader, formulas and checks."""
