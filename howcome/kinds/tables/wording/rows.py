"""Single rows: a case's details, its real result, and lists of others."""

from collections.abc import Iterator, Sequence

from howcome.core import question as operand
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction, Reason, Supposed
from howcome.core.claims.table import Described, Group, Listing, Row, Split, Unusual
from howcome.kinds.tables.wording.table import told
from howcome.narration.comparing import beside_usual, facts_of
from howcome.narration.details import column_of
from howcome.narration.figures import Amount, Chance, Estimate, Share, Small
from howcome.narration.groups import IfChanged, RowsCalled, called
from howcome.narration.messages import Message, Phrase, render, say
from howcome.narration.operands import Called, Fare, Valued
from howcome.narration.phrases import Entry, Facts, Name, Outcome, Target, Value, supposing
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import MOST_CAUTIONS, headline

MOST_LISTED = 15
MOST_ASSUMED = 8
MOST_IN_A_SENTENCE = 5
MOST_WITH_DETAILS = 12


def assumptions(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    described = the(Described, claims)
    if entries := [Entry(key, value) for key, value in described.assumed.items()]:
        yield say("rows.assumed", entries=entries[:MOST_ASSUMED], more=len(entries[MOST_ASSUMED:]))


def unusual(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    for claim in all_of(Unusual, claims)[:MOST_CAUTIONS]:
        ends = [Value(claim.feature, end) for end in claim.span or ()]
        yield say("rows.unusual", name=Called(claim.feature), value=Value(claim.feature, claim.value), ends=ends)


def not_used(claims: Sequence[Claim], speaker: Speaker, *, keys: Sequence[str]) -> Iterator[Message]:
    yield say("rows.not_used", names=list(map(Name, keys)))


def impossible(name: str, value: float, span: tuple[float, float] | None, *, whole: bool) -> Message:
    ends = [Value(name, end) for end in span or ()]
    return say("rows.impossible", name=Name(name), value=Value(name, value), ends=ends, whole=whole)


def some_rows(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    group, listing, rows = the(Group, claims), the(Listing, claims), all_of(Row, claims)
    about = {"rows": called(group), "condition": IfChanged(group.changes) if group.changes else None}
    if not rows:
        yield say(
            "rows.no_more" if listing.skipped else "rows.none_in_order",
            name=Called(listing.order or operand.CASE),
            **about,
        )
        return
    about |= {"n": Small(len(rows)), "next": bool(listing.skipped), "all": len(rows) == group.count}  # type: ignore[dict-item]
    if listing.order is None:
        by_id = bool(group.where) and all(one.column == operand.CASE for part in group.where for one in part)
        yield say("rows.unordered", by_id=by_id, count=group.count, those=RowsCalled(group.where, group.count), **about)
        yield from row_lines(claims, speaker)
        return
    order = say(
        "rows.order",
        operand=listing.order,
        name=Called(listing.order),
        high=listing.descending,
        dated=column_of(listing.order, speaker).kind == "date",
    )
    is_short = len(rows) <= MOST_IN_A_SENTENCE and len(rows[0].values) == 1 and rows[0].actual is None
    is_short &= listing.order not in (operand.MARGIN, operand.CONFIDENCE)
    if is_short:
        items = [
            say("rows.item", id=speaker.called(row.case), figure=_ordered(row, listing.order, speaker)) for row in rows
        ]
        figures = [render(_ordered(row, listing.order, speaker), speaker) for row in rows[:2]]
        has_a_first = len(set(figures)) == 2 or not (rows[1:] or listing.tied)
        yield say("rows.ranked", order=order, items=items, has_a_first=has_a_first, **about)
    else:
        yield say("rows.ranked", order=order, items=None, has_a_first=False, **about)
        yield from row_lines(claims, speaker)
    if (listing.tied or listing.missing) and not speaker.young:
        yield say(
            "rows.left_out", tied=listing.tied, missing=listing.missing, name=Called(listing.order), fresh=not is_short
        )


def _ordered(row: Row, order: str, speaker: Speaker) -> Phrase:
    key = speaker.card.owner.get(order, order)
    if order.startswith(operand.SCORE) and row.probability is not None:
        return Chance(row.probability, line_for(str(row.label), speaker))
    return Valued(key, row.values[key], exact=not order.startswith("@") or order == operand.TRUE_LABEL)


def row_lines(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    rows = all_of(Row, claims)
    if speaker.aloud:
        yield say("rows.ids", ids=[speaker.called(row.case) for row in rows])
        return
    for row in rows:
        values = {key: value for key, value in row.values.items() if not key.startswith("@")}
        entries = [Entry(key, value) for key, value in values.items()][: None if len(rows) <= MOST_WITH_DETAILS else 1]
        yield say(
            "rows.line",
            id=speaker.called(row.case),
            result=_result(row, speaker),
            real=_real(row, speaker),
            agrees=row.actual == row.predicted,
            entries=entries,
        )


def _result(row: Row, speaker: Speaker) -> Phrase:
    if not speaker.card.outcomes:
        return say("rows.estimate", estimate=Estimate(float(row.predicted or 0)))
    if row.probability is None or speaker.young:
        return Outcome(str(row.predicted))
    label = str(row.label)
    is_implied = (len(speaker.card.outcomes) == 2 and speaker.card.threshold in (None, 0.5)) or label == row.predicted
    chance = Chance(row.probability, line_for(label, speaker))
    return say(
        "rows.chance",
        chance=chance,
        outcome=Outcome(label),
        predicted=None if is_implied else Outcome(str(row.predicted)),
    )


def _real(row: Row, speaker: Speaker) -> Phrase | None:
    if row.actual is None:
        return None
    if speaker.card.outcomes:
        return Fare(str(row.actual), "really", rows=1)
    return say("rows.really", value=Valued(operand.TRUE_LABEL, row.actual))


def beside_the_usual(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    reasons = all_of(Reason, claims)
    yield from _supposed(claims)
    for place, reason in enumerate(reasons):
        is_given = not column_of(reason.feature, speaker).is_missing(reason.value)
        usual = Value(reason.feature, reason.usual) if reason.value != reason.usual else None
        comparison = (beside_usual(reason, speaker) or say("rows.near_usual", usual=usual)) if is_given else None
        yield say("rows.fact", fact=facts_of([reason], named=not place), comparison=comparison)
    if speaker.to_a_patient and any(reason.percentile is not None for reason in reasons):
        yield say("rows.not_medical")


def _supposed(claims: Sequence[Claim]) -> Iterator[Message]:
    if supposed := first_of(Supposed, claims):
        yield say("rows.supposed", condition=supposing(supposed.changes))


def one_row(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    if now := first_of(Prediction, claims):
        yield from headline(now, claims, speaker)
    row = the(Row, claims)
    yield from _supposed(claims)
    if len(row.values) == 1 and row.values.keys() <= speaker.card.columns.keys():
        key, value = next(iter(row.values.items()))
        is_group = speaker.card.columns[key].kind == "one_hot"
        values = {source: int(source == value) for source in speaker.card.sources[key]} if is_group else row.values
        yield say("rows.fact", fact=Facts(values, named=True), comparison=None)
        return
    yield say("rows.details", entries=[Entry(key, value) for key, value in row.values.items()])
    if len(row.values) >= MOST_LISTED < len(speaker.card.all_columns):
        yield say("rows.ask_for_others")


def real_result(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    row = the(Row, claims)
    predicted = Valued(operand.PREDICTED_LABEL, row.predicted, exact=False)
    if row.actual is None:
        yield say("rows.no_record", predicted=predicted)
    elif speaker.card.outcomes:
        yield say(
            "rows.real_class", real=Outcome(str(row.actual)), predicted=predicted, agrees=row.actual == row.predicted
        )
    else:
        estimate, real = Estimate(float(row.predicted or 0)), Valued(operand.TRUE_LABEL, row.actual)
        # The gap is that of the figures as they are told, so that they add up.
        miss = estimate.rounded(speaker) - float(row.actual)
        gap = Amount(abs(miss), speaker.card.target, 3) if miss else None
        yield say("rows.real_figure", target=Target(), real=real, predicted=estimate, gap=gap, over=miss > 0)


def similar(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    now, group, split = the(Prediction, claims), the(Group, claims), the(Split, claims)
    yield from () if speaker.young else headline(now, claims, speaker)
    fared = told(split, speaker)
    if group.rounded and split.label:
        fared = say("rows.roughly", share=Share(split.shares[split.label]), fare=Fare(split.label))
    yield say("rows.alike", count=None if group.rounded else group.count, told=fared)
    if all_of(Row, claims) and not speaker.young:
        yield say("rows.nearest")
        yield from row_lines(claims, speaker)
