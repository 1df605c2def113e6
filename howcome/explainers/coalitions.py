"""Shapley values of any value function."""

from howcome.evidence.coalitions import Game, shapley

__all__ = ["Game", "shapley"]
