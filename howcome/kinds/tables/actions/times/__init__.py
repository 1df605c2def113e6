"""Questions about a table whose rows are moments."""
