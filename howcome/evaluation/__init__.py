"""Measures whether explanations work."""
