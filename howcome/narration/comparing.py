"""A reason as a fact about the case, and how its value compares with what is usual."""

from collections.abc import Sequence

from howcome.core.card import Column
from howcome.core.claims.decision import Joint, Reason
from howcome.narration.details import column_of, holds_years
from howcome.narration.figures import Times
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.phrases import Facts, Trait, Value
from howcome.narration.speaker import Speaker

FIRST_LEVEL_WITH_COMPARED_FIGURES = 8
NEAR_USUAL, FAR_FROM_USUAL = 0.12, 0.4
"""In percentiles from the median."""
ORDINARY = 0.6
"""A value that this share of the table has is nothing to wonder at."""


def facts_of(reasons: Sequence[Reason], asides: dict[str, Phrase] | None = None, *, named: bool = False) -> Facts:
    values = [reason.values if isinstance(reason, Joint) else {reason.feature: reason.value} for reason in reasons]
    return Facts({key: value for part in values for key, value in part.items()}, asides=asides or {}, named=named)


def is_ordinary(reason: Reason, speaker: Speaker) -> bool:
    is_unset = column_of(reason.feature, speaker).kind == "one_hot" and not reason.value
    return reason.value == reason.usual and reason.usual_share >= ORDINARY and not is_unset


def trait_of(reason: Reason, speaker: Speaker) -> Trait:
    column, high = column_of(reason.feature, speaker), None
    is_amount = column.quantity and not column.is_missing(reason.value) and reason.value != reason.usual
    if is_amount and reason.percentile is not None and abs(reason.percentile - 0.5) >= NEAR_USUAL:
        high = reason.percentile > 0.5
    return Trait(reason.feature, reason.value, high)


def beside_usual(reason: Reason, speaker: Speaker) -> Message | None:
    """Fits after the value: "about twice the usual $9,000". None where there is nothing to remark on."""
    value, usual, column = reason.value, reason.usual, column_of(reason.feature, speaker)
    if not reason.seen_before:
        return say("usual.unseen")
    if is_ordinary(reason, speaker):
        return say("usual.like_most")
    if reason.percentile is None or not isinstance(value, int | float) or not isinstance(usual, int | float):
        return None
    if column.is_missing(value) or value == usual or (abs(reason.percentile - 0.5) < NEAR_USUAL and usual):
        return None
    if usual == 0 and reason.usual_share > 0.5 and column.quantity:
        return say("usual.most_have_none")
    shown = Value(reason.feature, usual) if speaker.level >= FIRST_LEVEL_WITH_COMPARED_FIGURES else None
    if not (column.quantity or holds_years(column)) or (column.kind == "count" and not value):
        # A rank or a rating may run either way, so it is not called higher or lower.
        return say("usual.rank", usual=Value(reason.feature, usual)) if column.whole or column.kind == "count" else None
    if shown and (times := _times(value, usual, column)):
        return say("usual.times", times=times, usual=shown)
    scale = "year" if holds_years(column) else column.kind
    far = abs(reason.percentile - 0.5) > FAR_FROM_USUAL
    return say("usual.side", scale=scale, higher=value > usual, far=far, usual=shown)


def _times(value: float, usual: float, column: Column) -> Times | None:
    """Only where the ratio is near a round one, and means something."""
    has_zero = column.quantity and not (column.unit or "").startswith("°") and (column.range or (0,))[0] >= 0
    if not has_zero or usual <= (2 if column.whole or column.kind == "count" else 0) or value <= 0:
        return None
    ratio = value / usual
    is_round = 0.45 <= ratio <= 0.55 or ratio > 10.5 or (ratio > 1.5 and abs(ratio / round(ratio) - 1) <= 0.1)
    return Times(ratio) if is_round else None
