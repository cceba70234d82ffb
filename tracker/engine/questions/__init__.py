"""One class for each way of asking: what it shows, what it accepts, and what follows from the answer."""
