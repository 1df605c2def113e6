import numpy as np

from howcome.language.embeddings import encoder
from howcome.language.parsing.likeness import MEANINGS, vector_of


def test_the_shipped_vectors_are_the_encoders():
    words = np.load(MEANINGS)["words"][::200].tolist()
    nearness = (np.array([*map(vector_of, words)]) * encoder().embed(words)).sum(axis=1)
    # The encoder's own 8-bit sums differ a little between processors.
    assert 0.97 < nearness.min() <= nearness.max() < 1.001
