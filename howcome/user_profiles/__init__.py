"""Who the readers are, what suits them, and what they may see."""
