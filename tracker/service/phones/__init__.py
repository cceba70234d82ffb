"""What the save keeps for phones: seats, and what one player has entered for another to complete."""
