"""Games so small that all their coalitions are run, in one batch, before the values are shared."""

import numpy as np

from howcome.evidence.coalitions import Game, shapley


def coalitions_of(players: int) -> np.ndarray:
    """One a row, from none to all. Its members are the bits of the row's number."""
    return (np.arange(1 << players)[:, None] >> np.arange(players) & 1).astype(bool)


def exact_values(by_coalition: np.ndarray) -> np.ndarray:
    bits = 1 << np.arange(len(by_coalition).bit_length() - 1)
    game = Game.against_one(lambda coalitions: by_coalition[coalitions @ bits], len(bits))
    return shapley(game, np.random.default_rng(0)).sizes
