"""Wording and pictures for a Bayesian network."""
