"""Chooses what a reader is told, and words it."""
