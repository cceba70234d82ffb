"""The kinds of step, grouped by job. `scenario/steps.py` gathers them."""
