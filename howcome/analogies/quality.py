"""An analogy's quality on the nine dimensions of He et al. Each runs from 0 to 1, and higher is better."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import NamedTuple

from howcome.analogies.fact import Fact
from howcome.analogies.phrases import grammar_fault, unclear_word
from howcome.analogies.task import Task
from howcome.analogies.words import content_stems
from howcome.core.audience import HIGHEST_LEVEL
from howcome.core.relation import Relation


class Dimension(StrEnum):
    STRUCTURAL_CORRESPONDENCE = "structural_correspondence"
    RELATIONAL_SIMILARITY = "relational_similarity"
    TRANSFERABILITY = "transferability"
    HELPFULNESS = "helpfulness"
    SYNTACTIC_CORRECTNESS = "syntactic_correctness"
    FACTUAL_CORRECTNESS = "factual_correctness"
    FAMILIARITY = "familiarity"
    SIMPLICITY = "simplicity"
    MISUNDERSTANDING = "misunderstanding"


LIKERT = {"1": 0.0, "2": 0.25, "3": 0.5, "4": 0.75, "5": 1.0}
SCALES: dict[Dimension, dict[str, float]] = dict.fromkeys(Dimension, LIKERT) | {
    Dimension.SYNTACTIC_CORRECTNESS: {"no": 0.0, "yes": 1.0},
    Dimension.FACTUAL_CORRECTNESS: {"no": 0.0, "switched": 0.0, "yes": 1.0},
    Dimension.MISUNDERSTANDING: {"yes": 0.0, "no": 1.0},
}
"""The answers that a rater may give, and what each is worth. An answer is stored as its position here."""

Rated = Mapping[Dimension, Mapping[int, int]]
"""How many raters gave each answer."""

# Each one's Spearman correlation with helpfulness in the paper.
WEIGHTS = {
    Dimension.STRUCTURAL_CORRESPONDENCE: 0.191,
    Dimension.RELATIONAL_SIMILARITY: 0.374,
    Dimension.FAMILIARITY: 0.312,
    Dimension.TRANSFERABILITY: 0.445,
    Dimension.SIMPLICITY: 0.467,
}
# The automatic score counts as this many raters.
OWN_VOTES = 2
SHORT_FACT = 4
LONG_FACT = 24
GRADES_OUT_OF_REACH = 6


class Truth(NamedTuple):
    """What is known or estimated of a fact, each from 0 to 1."""

    holds: float
    """That its two phrases are linked as it says."""
    direction: float
    """That they are the right way round."""
    basis: str


CONFIRMED = Truth(1, 1, "in the library")


@dataclass(frozen=True)
class Scores:
    structural_correspondence: float
    relational_similarity: float
    transferability: float
    helpfulness: float
    syntactic_correctness: float
    factual_correctness: float
    familiarity: float
    simplicity: float
    misunderstanding: float
    """1 where it can be read in only one way."""
    basis: str
    """What `factual_correctness` rests on."""

    def to_dict(self) -> dict[str, float | str]:
        return {name: value if isinstance(value, str) else round(value, 2) for name, value in asdict(self).items()}


def score(fact: Fact, truth: Truth, *, relation: Relation, task: Task, level: int | None, rated: Rated) -> Scores:
    phrases = (fact.source, fact.outcome)
    length = sum(len(phrase.split()) for phrase in phrases)
    within_reach = 1 if level is None else _falling(fact.level - level, 0, GRADES_OUT_OF_REACH)
    everyday = 1 - fact.level / HIGHEST_LEVEL / 10
    restates = content_stems(fact.source) == content_stems(fact.outcome)
    own = {
        Dimension.STRUCTURAL_CORRESPONDENCE: 0 if restates else truth.direction,
        Dimension.RELATIONAL_SIMILARITY: relation_likeness(fact.relation, relation),
        Dimension.TRANSFERABILITY: _apart_from(task, fact) * (1 - 0.05 * (len(fact.domains) - 1)),
        Dimension.SYNTACTIC_CORRECTNESS: 0 if any(map(grammar_fault, phrases)) else 1,
        Dimension.FACTUAL_CORRECTNESS: truth.holds * truth.direction,
        Dimension.FAMILIARITY: everyday * within_reach,
        Dimension.SIMPLICITY: _falling(length, SHORT_FACT, LONG_FACT) * (1 + within_reach) / 2,
        Dimension.MISUNDERSTANDING: 0 if unclear_word(*phrases) else 1,
    }
    scores = {dimension: _with_ratings(dimension, value, rated) for dimension, value in own.items()}
    merit = sum(weight * scores[dimension] for dimension, weight in WEIGHTS.items()) / sum(WEIGHTS.values())
    # As in the paper, an analogy that is false is of no help, whatever else it has.
    merit *= scores[Dimension.FACTUAL_CORRECTNESS]
    for needed in (Dimension.RELATIONAL_SIMILARITY, Dimension.SYNTACTIC_CORRECTNESS, Dimension.MISUNDERSTANDING):
        merit *= (1 + scores[needed]) / 2
    scores[Dimension.HELPFULNESS] = _with_ratings(Dimension.HELPFULNESS, merit, rated)
    return Scores(**{dimension.value: value for dimension, value in scores.items()}, basis=truth.basis)


def relation_likeness(one: Relation, other: Relation) -> float:
    """1 for the same, 0.5 for another strength of the same kind of evidence, and else 0."""
    relations = list(Relation)  # In pairs: for, inconclusive, against.
    return 1 if one == other else 0.5 * (relations.index(one) // 2 == relations.index(other) // 2)


def _apart_from(task: Task, fact: Fact) -> float:
    return 0 if fact.domain in task.domains else 0.3 if task.overlaps(fact) else 1


def _falling(value: float, start: float, end: float) -> float:
    return min(max((end - value) / (end - start), 0), 1)


def _with_ratings(dimension: Dimension, own: float, rated: Rated) -> float:
    worth, votes = list(SCALES[dimension].values()), rated.get(dimension, {})
    total = OWN_VOTES * own + sum(worth[answer] * count for answer, count in votes.items())
    return total / (OWN_VOTES + sum(votes.values()))
