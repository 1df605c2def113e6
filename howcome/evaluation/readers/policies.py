"""How another way of choosing styles would have done, from the probabilities that were logged with each answer."""

import re
from collections.abc import Mapping, Sequence
from math import sqrt

import pandas as pd

from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL, Style, checked_level, checked_style
from howcome.core.errors import HowcomeError, suggest
from howcome.evaluation.readers.intervals import ALL_ALIKE, Estimate, Span, too_few, with_interval
from howcome.evaluation.readers.records import feedback, measures
from howcome.store.database import Database
from howcome.user_profiles.profile import Basis
from howcome.user_profiles.questionnaires import PERFORMANCE
from howcome.user_profiles.studies import Study

Policy = Mapping[int, Style]
"""The style for each level."""

RULE = re.compile(r"([a-z]+)(?::(\d{1,3})(?:-(\d{1,3}))?)?", re.IGNORECASE)
ERRORS_APART = 3


def policy_from(rules: Sequence[str]) -> Policy:
    """Each rule is a style, with its levels where it is not for all the rest: "analogy:1-5", "plain"."""
    policy: dict[int, Style] = {}
    for rule in rules:
        if not (found := RULE.fullmatch(rule.strip())):
            raise HowcomeError(f'"{rule[:40]}" is no rule. Write a style, or a style and its levels: analogy:1-5.')
        style, ends = checked_style(found[1]), (found[2] or LOWEST_LEVEL, found[3] or found[2] or HIGHEST_LEVEL)
        low, high = sorted(checked_level(int(end)) for end in ends)
        policy = dict.fromkeys(range(low, high + 1), style) | policy
    if missing := [level for level in range(LOWEST_LEVEL, HIGHEST_LEVEL + 1) if level not in policy]:
        raise HowcomeError(f"The policy has no style for level {missing[0]}. End it with a style for all the rest.")
    return policy


def estimate_policy(
    database: Database, policy: Policy, measure: str, *, study: Study | None, model: str | None = None
) -> dict[str, Estimate]:
    """What was "logged", and what the "policy" would have scored on the same why-answers.

    Those are a study's or, with none, the ones whose setting the learner drew at random.
    """
    spans = {name: span for name, span in measures().items() if name != PERFORMANCE}
    if measure not in spans:
        raise HowcomeError(f'There is no measure "{measure[:40]}" of answers. {suggest(measure[:40], spans)}')
    rows = feedback(database, model)
    rows = rows[(rows.measure == measure) & (rows.kind == "why") & (rows.probability < 1)]
    left_to_learner = rows.study.isna() & ~rows.basis.isin([Basis.ASKED, Basis.STATED])
    rows = rows[rows.study == study.name if study else left_to_learner]
    if rows.empty:
        nothing = Estimate(0, problem="no answer whose style was left to chance has been rated yet")
        return {"logged": nothing, "policy": nothing}
    logged = _weighted(rows, pd.Series(1.0, rows.index), spans[measure])
    wanted = rows.level.map(policy)
    weights = (wanted == rows.chosen_style) / rows.probability.astype(float)
    if never := sorted(set(wanted) - set(study.styles if study else rows.chosen_style)):
        problem = f"no support: the log never gave {never[0]} a chance"
    elif study or _weights_average_one(rows, weights):
        return {"logged": logged, "policy": _weighted(rows, weights, spans[measure])}
    else:
        problem = "no support: the policy's style had no logged chance in too many answers, so run a study"
    return {"logged": logged, "policy": Estimate(0, problem=problem)}


def _weights_average_one(rows: pd.DataFrame, weights: pd.Series) -> bool:
    """They do, but for chance, only where the policy's style could have been drawn for every answer."""
    by_reader = (weights - weights.mean()).groupby(rows.user).sum()
    return bool(abs(weights.mean() - 1) <= ERRORS_APART * sqrt((by_reader**2).sum()) / len(rows))


def _weighted(rows: pd.DataFrame, weights: pd.Series, span: Span) -> Estimate:
    """The self-normalised inverse-probability estimate, with a standard error that is clustered by reader."""
    rows, weights = rows[weights > 0], weights[weights > 0]
    shares = weights.groupby(rows.user).sum() / weights.sum()
    # A few readers with large weights count as few, however many others there are.
    effective = 1 / float((shares**2).sum()) if len(shares) else 0
    if lacking := too_few(round(effective)):
        return lacking
    value = float((weights * rows.score).sum() / weights.sum())
    pulls = (weights * (rows.score - value)).groupby(rows.user).sum() / weights.sum()
    if (error := sqrt((pulls**2).sum() * effective / (effective - 1))) < 1e-9:
        return Estimate(len(shares), value, problem=ALL_ALIKE)
    return with_interval(len(shares), value, error, effective - 1, span)
