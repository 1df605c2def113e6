"""Whether the reasons that are given carry the result, and whether they hold still."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from howcome.core.answer import Answer
from howcome.core.case import Case
from howcome.core.claims.base import all_of, first_of
from howcome.core.claims.decision import Joint, Prediction, Reason
from howcome.evaluation.model.battery import Exchange, Finding, Probe, Sandbox
from howcome.evaluation.model.claims import columns_in, direction_of
from howcome.evaluation.model.reference import Reference

MOST_DELETED = 5
NUDGE = 0.01
"""In standard deviations of the column."""


@dataclass(frozen=True)
class Deletion:
    """How far the output has moved away from the result, after 0, 1, 2 … columns are given other rows' values."""

    case: str
    claimed: list[float]
    random: list[float]

    @property
    def beats_chance(self) -> bool:
        return sum(self.claimed) > sum(self.random)


def deletion(exchange: Exchange, reference: Reference) -> Deletion | None:
    """None where there is nothing to put in order: one column, or no reason for the result."""
    case, most = str(exchange.probe.case), min(MOST_DELETED, len(reference.keys) - 1)
    direction = direction_of(case, reference)
    reasons = sorted(columns_in(exchange.answer), key=lambda reason: -direction * reason.effect)
    if not (most and reasons and direction * reasons[0].effect > 0):
        return None
    order = list(dict.fromkeys(reference.card.owner[reason.feature] for reason in reasons))
    curves = (reference.after_deleting(case, keys, most) for keys in (order, None))
    return Deletion(case, *((direction * (curve[0] - curve)).tolist() for curve in curves))


def same_for_all_readers(whys: Sequence[Exchange]) -> Iterator[Finding]:
    first: dict[str | None, Exchange] = {}
    for exchange in whys:
        earlier = first.setdefault(exchange.probe.case, exchange)
        if earlier is not exchange:
            other = f"{earlier.probe.style} at level {earlier.probe.level}"
            differs = _evidence(earlier.answer) != _evidence(exchange.answer)
            yield Finding("same for all readers", exchange, f"Its evidence differs from {other}." if differs else None)


def same_when_reloaded(exchange: Exchange, ask_afresh: Callable[[Probe], Exchange]) -> Finding:
    differs = _evidence(ask_afresh(exchange.probe).answer) != _evidence(exchange.answer)
    return Finding("same when reloaded", exchange, "Asked again, it gives other evidence." if differs else None)


def survives_a_nudge(exchange: Exchange, box: Sandbox, reference: Reference) -> Finding | None:
    """None where no column can be nudged, or where the nudge changes the result and so rightly the reasons."""
    case, table = reference.model.case(str(exchange.probe.case)), reference.model.table
    nudged = {
        key: value + float(reference.rng.choice([-NUDGE, NUDGE]) * np.nan_to_num(table[key].std()))
        for key, column in reference.card.columns.items()
        if column.kind == "number" and isinstance(value := case.values[key], int | float)
        if not column.whole or table[key].std() * NUDGE >= 1
    }
    nudged = {key: round(new) if reference.card.columns[key].whole else new for key, new in nudged.items()}
    direction = direction_of(case.id, reference)
    main = max(_as_told(exchange.answer), key=lambda reason: direction * reason.effect, default=None)
    if not (nudged and main and main.said) or reference.run(case.id, nudged)[0] != reference.run(case.id)[0]:
        return None
    box.post(twin := Case(f"near {case.id}", {**case.values, **nudged}))
    after = box.ask(replace(exchange.probe, case=twin.id)).answer
    kept = any(r.feature == main.feature and r.said and r.effect * main.effect > 0 for r in _as_told(after))
    name = main.name if isinstance(main, Joint) else main.feature
    return Finding("nudge", exchange, None if kept else f"After a nudge, {name} is no longer a reason.")


def _as_told(answer: Answer) -> list[Reason]:
    groups = all_of(Joint, answer.claims)
    return [*groups, *(r for r in columns_in(answer) if not any(r.feature in group.values for group in groups))]


def _evidence(answer: Answer) -> object:
    prediction = first_of(Prediction, answer.claims)
    effects = {reason.feature: round(reason.effect, 9) for reason in columns_in(answer)}
    return prediction and (prediction.label, round(prediction.amount, 9)), effects
