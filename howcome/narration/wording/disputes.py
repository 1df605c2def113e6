"""A dispute: that it is noted, what it would change, and what has come of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from howcome.core.case import Cell
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Before, Dispute, Prediction
from howcome.narration.details import by_column
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Entry, Facts, Name
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import verdict
from howcome.narration.wording.prediction import what_if
from howcome.store import disputes as store


def disputed(
    claims: Sequence[Claim], speaker: Speaker, *, is_new: bool, asks: Literal["detail", "value"] | None
) -> Iterator[Message]:
    if before := first_of(Before, claims):
        if the(Prediction, claims).label != before.label:
            yield say("disputes.that_matters")
        yield from what_if(claims, speaker)
    elif named := {claim.feature: claim.recorded for claim in all_of(Dispute, claims) if claim.feature}:
        yield say("disputes.on_record", facts=Facts(named))
    if is_new or asks is None:
        yield say("disputes.noted" if is_new else "disputes.added")
    if asks:
        yield say("disputes.what_value" if asks == "value" else "disputes.what_detail")


def as_on_record(claims: Sequence[Claim], speaker: Speaker, *, values: Mapping[str, Cell]) -> Iterator[Message]:
    yield say("disputes.as_on_record", facts=Facts(values))


def standing(claims: Sequence[Claim], speaker: Speaker, *, dispute: store.Dispute) -> Iterator[Message]:
    state = "open" if dispute.open else dispute.outcome or "closed"
    yield say(f"disputes.is_{state}", day=f"{dispute.time.day} {dispute.time:%B}", case=dispute.case)
    raised, corrected = _points(dispute.corrections, speaker), _points(dispute.corrected, speaker)
    if raised and raised != corrected:
        yield say("disputes.points", points=raised)
    if corrected:
        yield say("disputes.corrected", points=corrected)
    if now := first_of(Prediction, claims):
        yield say("disputes.on_the_new_record", verdict=verdict(now, speaker, mood="would"))
    yield from _note(dispute)


def news_elsewhere(claims: Sequence[Claim], speaker: Speaker, *, dispute: store.Dispute) -> Iterator[Message]:
    """Of a model that is not in view, whose card's words are not at hand."""
    yield say("disputes.news_elsewhere", name=dispute.model, outcome=str(dispute.outcome))
    yield from _note(dispute)


def _note(dispute: store.Dispute) -> Iterator[Message]:
    if dispute.note and not dispute.open:
        yield say("disputes.note", note=dispute.note)


def _points(corrections: Sequence[store.Correction], speaker: Speaker) -> list[Name | Entry]:
    return [Name(key) if value is None else Entry(key, value) for key, value in by_detail(corrections, speaker).items()]


def by_detail(corrections: Sequence[store.Correction], speaker: Speaker) -> dict[str, Cell]:
    """By the card's columns, without those that it no longer has."""
    known = speaker.card.owner | speaker.card.columns
    return by_column({one.column: one.value for one in corrections if one.column in known}, speaker)
