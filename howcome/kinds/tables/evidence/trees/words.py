"""How trees' leaves are laid out as the bits of words, and how a word with its open leaves gives their value."""

from itertools import product

import numpy as np

from howcome.kinds.tables.evidence.trees.nodes import Nodes

BITS = 32
MOST_PACKED = 2000
"""Trees. The values of more would crowd each other out of the processor's cache."""


class Spread:
    """A tree has as many words as its leaves need, so at most one bit of a word is open."""

    SLOTS = 64

    def __init__(self, nodes: Nodes) -> None:
        words = words_needed(nodes)
        self.first = (words.cumsum() - words) * BITS
        """The bit of each tree's first leaf."""
        self.margin = np.repeat(nodes.margin, words)
        """For each word."""

    @staticmethod
    def slots(words: np.ndarray) -> np.ndarray:
        """In place. By a de Bruijn sequence, each single bit gets a slot of its own, and no bit gets slot 0."""
        words *= np.uint32(0x077CB531)
        words >>= np.uint32(26)
        return words

    def table(self, by_bit: np.ndarray) -> np.ndarray:
        """Words by slots, from words by bits."""
        table = np.zeros((len(by_bit), self.SLOTS), dtype=by_bit.dtype)
        table[:, self.slots(1 << np.arange(BITS, dtype=np.uint32))] = by_bit
        return table


class Packed:
    """Four trees of up to eight leaves share a word, one to a byte, and one look-up gives their sum."""

    SLOTS = 8**4

    def __init__(self, nodes: Nodes) -> None:
        trees = np.bincount(nodes.margin)
        words, order = -(-trees // 4), nodes.margin.argsort(kind="stable")
        self.first = np.empty(len(order), dtype=int)
        self.first[order] = 8 * (
            np.arange(len(order)) + (4 * words.cumsum() - 4 * words - trees.cumsum() + trees).repeat(trees)
        )
        self.margin = np.repeat(np.arange(len(words)), words)

    @staticmethod
    def slots(words: np.ndarray) -> np.ndarray:
        """In place. Each byte's top three bits come to tell its leaf, and a product gathers the twelve."""
        lanes = words.view(np.uint8)
        lanes *= np.uint8(0x17)
        words &= np.uint32(0xE0E0E0E0)
        words *= np.uint32(0x82003)
        words >>= np.uint32(20)
        return words

    def table(self, by_bit: np.ndarray) -> np.ndarray:
        bits = np.array(list(product(*np.arange(BITS).reshape(4, 8))))
        table = np.empty((len(by_bit), self.SLOTS), dtype=by_bit.dtype)
        table[:, self.slots((1 << bits).sum(axis=1).astype(np.uint32))] = sum(by_bit[:, lane] for lane in bits.T)
        return table


def layout_of(nodes: Nodes) -> Spread | Packed:
    is_small = nodes.count[nodes.roots].max() <= 8 and len(nodes.roots) <= MOST_PACKED
    return Packed(nodes) if is_small else Spread(nodes)


def words_needed(nodes: Nodes) -> np.ndarray:
    """By each tree, if it shares none."""
    return -(-nodes.count[nodes.roots] // BITS)
