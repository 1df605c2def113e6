"""Claims that only answers about tables make."""
