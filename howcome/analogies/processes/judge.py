"""Whether two processes are analogous: the same relations, in the same order of cause and effect."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from howcome.analogies.processes.alignment import CHANCE_SIMILARITY, Alignment
from howcome.analogies.processes.reading import Process, read_process
from howcome.analogies.processes.scoring import measure, shipped_weights

ANALOGOUS_FROM = 0.5
MATCHED_WORDS_FROM = 0.3


@dataclass(frozen=True)
class StepMatch:
    source: str
    target: str
    similarity: float
    in_order: bool
    """False where this match crosses another."""
    words: tuple[tuple[str, str], ...]
    """The words of the two steps that play the same part."""


@dataclass(frozen=True)
class Verdict:
    score: float
    """`relations` times `order`."""
    analogous: bool
    relations: float
    """The chance that the two share a chain of relations. A swap breaks the chain, so it lowers this too."""
    order: float
    """The chance that no steps are out of order."""
    mapping: tuple[StepMatch, ...]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def judge(source: str, target: str) -> Verdict:
    return compare(read_process(source, "source"), read_process(target, "target"))


def compare(source: Process, target: Process) -> Verdict:
    alignment = Alignment(source, target)
    relations, order = measure(alignment).chances(shipped_weights())
    score = round(relations * order, 6)
    return Verdict(score, score >= ANALOGOUS_FROM, round(relations, 6), round(order, 6), _mapping(alignment))


def _mapping(alignment: Alignment) -> tuple[StepMatch, ...]:
    """The best one-to-one matching of steps, free of order, so that a swap shows as a crossing."""
    source, target = alignment.source, alignment.target
    blocks = {
        (i, j): alignment.similarity[np.ix_(source.word_steps == i, target.word_steps == j)]
        for i in range(len(source.steps))
        for j in range(len(target.steps))
    }
    likeness = np.array([(block.max(axis=0).mean() + block.max(axis=1).mean()) / 2 for block in blocks.values()])
    likeness = likeness.reshape(len(source.steps), -1)
    best = zip(*linear_sum_assignment(likeness, maximize=True), strict=True)
    matched = [(i, j) for i, j in best if likeness[i, j] > CHANCE_SIMILARITY]
    return tuple(
        StepMatch(
            source=source.steps[i],
            target=target.steps[j],
            similarity=round(float(likeness[i, j]), 2),
            in_order=all((i < k) == (j < m) for k, m in matched),
            words=_matched_words(blocks[i, j], source.words_of(i), target.words_of(j)),
        )
        for i, j in matched
    )


def _matched_words(similarity: np.ndarray, source: list[str], target: list[str]) -> tuple[tuple[str, str], ...]:
    best = zip(*linear_sum_assignment(similarity, maximize=True), strict=True)
    return tuple(dict.fromkeys((source[i], target[j]) for i, j in best if similarity[i, j] >= MATCHED_WORDS_FROM))
