"""A reason as a fact about the case, and how its value compares with what is usual."""

from collections.abc import Sequence

from howcome.core.card import Column
from howcome.core.claims.decision import Joint, Reason
from howcome.language.english import head
from howcome.narration.details import column_of, holds_years, is_none, is_own, scale_of, their
from howcome.narration.figures import Times
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.numbers import is_currency
from howcome.narration.phrases import Facts, Name, Value
from howcome.narration.speaker import Noun, Speaker
from howcome.narration.word_lists import words_of

FIRST_LEVEL_WITH_COMPARED_FIGURES = 8
NEAR_USUAL, FAR_FROM_USUAL = 0.12, 0.4
"""In percentiles from the median."""
UNREMARKABLE = ("usual.near", "usual.in_range", "usual.like_most")
LARGEST_MARK = 12
ORDINARY = 0.6
"""A value that this share of the table has is nothing to wonder at."""
OWED_TO_THE_DIFFERENCE = 0.05
"""Of a reason's effect."""


def facts_of(reasons: Sequence[Reason], *, named: bool = False) -> Facts:
    values = [reason.values if isinstance(reason, Joint) else {reason.feature: reason.value} for reason in reasons]
    return Facts({key: value for part in values for key, value in part.items()}, named=named)


def is_ordinary(reason: Reason, speaker: Speaker) -> bool:
    is_unset = column_of(reason.feature, speaker).kind == "one_hot" and not reason.value
    return reason.value == reason.usual and reason.usual_share >= ORDINARY and not is_unset


def _stands_out(reason: Reason) -> bool:
    """To compare a value with the usual one suggests that the difference is why it counts. On a plateau, it isn't."""
    return reason.beyond_usual is None or reason.beyond_usual / reason.effect > OWED_TO_THE_DIFFERENCE


def _is_backwards(reason: Reason) -> bool:
    """Whether the usual value would count for still more."""
    return reason.beyond_usual is not None and reason.beyond_usual / reason.effect < -OWED_TO_THE_DIFFERENCE


def _is_typical(reason: Reason, speaker: Speaker) -> bool:
    """Within the quartiles. Of an estimate it is not said, as it would seem no reason to be off the average."""
    return bool(speaker.card.outcomes) and reason.percentile is not None and abs(reason.percentile - 0.5) <= 0.25


def beside_usual(reason: Reason, speaker: Speaker) -> Message | None:
    """Fits after the value: "about twice the usual $9,000". None where there is nothing to remark on."""
    value, usual, column = reason.value, reason.usual, column_of(reason.feature, speaker)
    if not reason.seen_before:
        return say("usual.unseen")
    if is_ordinary(reason, speaker):
        return say("usual.like_most")
    if reason.percentile is None or not isinstance(value, int | float) or not isinstance(usual, int | float):
        return None
    is_a_label = scale_of(column) == "rank" and column.change == "never" and column.whole and value != usual
    if column.is_missing(value) or (value == usual and not usual) or is_a_label:
        return None
    far = abs(reason.percentile - 0.5) > FAR_FROM_USUAL
    is_typical = _is_typical(reason, speaker) and scale_of(column) != "rank"
    if value == usual and column.range and value in column.range and column.kind == "number":
        return say("usual.at_the_end", higher=value == column.range[1])
    scale, typical = scale_of(column), Value(reason.feature, usual, exact=False)
    shown = typical if speaker.level >= FIRST_LEVEL_WITH_COMPARED_FIGURES else None
    is_near = abs(reason.percentile - 0.5) < NEAR_USUAL and bool(usual)
    if value == usual or (is_near and is_typical):
        is_close = abs(value - usual) <= NEAR_USUAL * abs(usual)
        return say("usual.near", exactly=value == usual, usual=shown) if is_close else say("usual.in_range")
    if not _stands_out(reason) and (is_typical or not value or _is_backwards(reason)):
        return say("usual.in_range") if value and is_typical else None
    if usual == 0 and reason.usual_share > 0.5 and column.quantity:
        return say("usual.most_have_none", usual=typical, is_stuff=column.readable and column.owned)
    is_a_rank = scale == "rank" and column.readable and not (speaker.young and (column.range or (0, 0))[1] > 100)
    if is_a_rank or (column.kind == "count" and not value) or is_none(value, column):
        # A rank or a rating may run either way, so it is not called higher or lower.
        is_telling = scale != "rank" or (column.whole and head(column.name) not in words_of("unowned"))
        return say("usual.rank", usual=typical) if is_telling else None
    if shown and column.readable and (times := _times(value, usual, column)):
        return say("usual.times", times=times, usual=shown)
    own = is_own(reason.feature, speaker.who(), speaker) or bool(
        speaker.card.subject.personal and (column.clause or column.phrase)
    )
    return say("usual.side", scale=_way(column), higher=value > usual, far=far, near=is_near, usual=shown, own=own)


def _way(column: Column) -> str:
    """Which of the catalogue's comparatives fits after the column's fact."""
    scale = scale_of(column)
    if scale not in ("year", "count") and (column.clause or column.phrase):
        return column.name if column.name in ("age", "length", "width", "height", "depth", "weight") else "stuff"
    return "size" if column.readable and column.name.endswith(" width") else scale


def speaks_for_itself(column: Column) -> bool:
    """Whether a child can place its figures."""
    unit = column.unit or ""
    is_everyday = is_currency(unit) or unit == "%" or (unit.isalpha() and unit.islower() and len(unit) > 3)
    is_a_mark = column.whole and column.range and column.range[1] <= LARGEST_MARK
    return bool(
        is_everyday or is_a_mark or column.kind == "count" or column.clause or column.phrase or holds_years(column)
    )


def fact_and_comparison(reason: Reason, speaker: Speaker) -> tuple[Phrase, Message | None]:
    """A figure with no unit that a child knows tells them nothing, so they hear only how it compares."""
    column = column_of(reason.feature, speaker)
    compared = beside_usual(reason, speaker) if speaker.level > 2 and not isinstance(reason, Joint) else None
    if speaker.young and compared and not speaks_for_itself(column):
        subject = their(reason.feature, speaker.who(), speaker)
        if compared.key in ("usual.near", "usual.in_range"):
            return say("usual.ordinary", subject=subject), None
        if compared.key != "usual.side":
            return facts_of([reason]), compared
        if column.readable and column.unit and subject.text.endswith(" length"):
            subject = Noun(subject.text.removesuffix(" length"))
        is_stuff = scale_of(column) == "stuff" and compared.arguments["own"]
        about = {"subject": subject, "name": Name(reason.feature), "stuff": is_stuff}
        return say("usual.in_short", compared=compared, **about, **compared.arguments), None
    return facts_of([reason]), compared


def _times(value: float, usual: float, column: Column) -> Times | None:
    """Only where the ratio is near a round one, and means something."""
    has_zero = column.quantity and not (column.unit or "").startswith("°") and head(column.name) != "age"
    has_zero = has_zero and (column.range or (0,))[0] >= 0
    if not has_zero or usual <= (2 if column.whole or column.kind == "count" else 0) or value <= 0:
        return None
    ratio = value / usual
    is_round = 0.45 <= ratio <= 0.55 or ratio > 10.5 or (ratio > 1.5 and abs(ratio / round(ratio) - 1) <= 0.1)
    return Times(ratio) if is_round else None
