"""Pairs of processes on their way to a data set, in the manner of ParallelPARC (Sultan et al. 2024)."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict

from howcome.analogies.processes.library import all_analogues, describe, topic_name
from howcome.analogies.processes.steps import stems_of, steps_of

MOST_COPIED = 0.9


class Candidate(BaseModel):
    """Keys of the user's own are kept."""

    model_config = ConfigDict(extra="allow", frozen=True)

    source: str
    target: str
    source_subject: str | None = None
    target_subject: str | None = None
    domain: str | None = None
    written_by: str | None = None
    score: float | None = None
    distractor: str | None = None
    votes: dict[str, bool] = {}
    """By reviewer: whether it is an analogy."""

    @property
    def id(self) -> str:
        return hashlib.sha256(repr((self.source.split(), self.target.split())).encode()).hexdigest()[:10]

    def accepted(self, votes_needed: int) -> bool:
        """Strict, as in the paper: one vote against is enough to keep it out."""
        return len(self.votes) >= votes_needed and all(self.votes.values())

    def parrots(self) -> bool:
        """The target repeats a step, or the source's words. That scores well with the judge, and explains nothing."""
        steps, stems = steps_of(self.target), stems_of(self.target)
        repeats = len(set(steps) - set(steps_of(self.source))) < len(steps)
        return repeats or len(stems & stems_of(self.source)) > MOST_COPIED * len(stems)

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id} | self.model_dump(exclude_defaults=True, exclude={"id"})


def from_library(topics: Sequence[str] = (), domain: str | None = None) -> Iterator[Candidate]:
    for analogy in all_analogues(topics, domain):
        yield Candidate(
            source=" ".join(describe(analogy.topic, analogy.level)),
            target=" ".join(analogy.everyday_steps),
            source_subject=topic_name(analogy.topic),
            target_subject=analogy.opening.partition(" like ")[2].rstrip("."),
            domain=analogy.domain,
            written_by="library",
        )
