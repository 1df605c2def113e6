"""Everyday facts and processes, and how well they match a model's."""
