"""Rasa runs the dialogue and its channels, with howcome as its NLU and action server."""
