"""Which terms some words share with the names of a card's entries."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from howcome.language.parsing.lexicon import Entry


class Overlap:
    def __init__(self, entries: Sequence[Entry], weights: dict[str, float]) -> None:
        names = [name for entry in entries for name in entry.terms or ((),)]
        self._count, self._starts = len(names), np.cumsum([0, *(len(entry.terms) or 1 for entry in entries)])[:-1]
        rows = defaultdict(list)
        for at, name in enumerate(names):
            whole = sum(weights.get(term, 1) for term in name)
            for term in name:
                rows[term].append((at, weights.get(term, 1) / whole, 1, term == name[-1]))
        self._rows = {term: np.array(found) for term, found in rows.items()}

    def __call__(self, terms: set[str]) -> np.ndarray:
        """For each entry: how much of its name is among the terms, how many of them, and whether its last word is."""
        found = np.zeros((self._count, 3))
        for rows in (self._rows[term] for term in terms if term in self._rows):
            found[rows[:, 0].astype(int)] += rows[:, 1:]
        return np.maximum.reduceat(found, self._starts).round(6)
