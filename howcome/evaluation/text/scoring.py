"""All the scores that one explanation can be given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from howcome.core.errors import HowcomeError
from howcome.evaluation.text.item import Item
from howcome.evaluation.text.references import overlap_scores
from howcome.language.complexity import text_level
from howcome.language.quality import Coverage, coverage_of_claims, coverage_of_edges
from howcome.language.quality.ratings import ratings

LearnedMetric = Callable[[str, Sequence[str]], float]


def scores_of(item: Item, learned: Mapping[str, LearnedMetric] | None = None) -> dict[str, Any]:
    coverage = _coverage(item)
    scores: dict[str, Any] = {**ratings(item.text, coverage), "level": text_level(item.text)}
    if coverage:
        scores |= {kind: list(facts) for kind, facts in asdict(coverage).items()}
    if item.references:
        scores |= overlap_scores(item.text, item.references)
        scores |= {name: metric(item.text, item.references) for name, metric in (learned or {}).items()}
    elif learned:
        raise HowcomeError(f'--{next(iter(learned))} needs references. Give every line a "references" list.')
    return scores


def _coverage(item: Item) -> Coverage | None:
    if item.edges:
        return coverage_of_edges(item.text, item.edges)
    if item.claims is not None:
        claims = [claim.model_dump() for claim in item.claims]
        return coverage_of_claims(item.text, claims, item.names)
    return None
