"""The two small networks beside the tagger: the one that makes keys of a card's entries, and the trust."""

from functools import cache
from pathlib import Path

import numpy as np

from howcome.language.parsing.candidates import WIDTH
from howcome.language.parsing.words import QUESTIONS

KEYS, TRUST = QUESTIONS / "keys.npz", QUESTIONS / "trust.npz"


class TwoLayers:
    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            parts = ("0.weight", "0.bias", "2.weight", "2.bias")
            self._first, self._bias, self._second, self._last = (arrays[part].astype(np.float32) for part in parts)

    def __call__(self, values: np.ndarray) -> np.ndarray:
        return np.maximum(values @ self._first.T + self._bias, 0) @ self._second.T + self._last


shipped = cache(TwoLayers)


def keys_of(descriptions: np.ndarray) -> np.ndarray:
    """Their meanings are moved so that the tagger finds "earns" near "salary"."""
    keys = shipped(KEYS)(descriptions)
    keys[:, :WIDTH] += descriptions[:, :WIDTH]
    return keys
