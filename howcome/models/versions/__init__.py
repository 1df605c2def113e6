"""The versions of a model: which was in use when, their folders, and what carries over."""
