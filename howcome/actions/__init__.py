"""One function for each kind of question."""
