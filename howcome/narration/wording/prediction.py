"""What the model gives for a case, as it is or as it might be."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, first_of, the
from howcome.core.claims.decision import Before, Dispute, Logged, Prediction, Supposed
from howcome.core.claims.table import Row, Score
from howcome.narration.details import down_as, entry, supposing
from howcome.narration.messages import Message, say
from howcome.narration.numbers import percent, roughly
from howcome.narration.phrases import Outcome
from howcome.narration.results import (
    cautions,
    estimate,
    how_sure,
    is_close,
    movement,
    opening,
    outcome,
    result_clause,
)
from howcome.narration.speaker import Speaker, listed, sentence


def result(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now = the(Prediction, claims)
    yield sentence(opening(claims, now, speaker))
    model = "the model" if speaker.card.decides else "it"
    yield how_sure(now, speaker, would=bool(first_of(Supposed, claims)), model=model)
    yield from cautions(claims, speaker)


def confidence(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now, record = the(Prediction, claims), first_of(Score, claims)
    yield from result(claims, speaker)
    if now.label is None or not speaker.gives_probabilities:
        yield sentence(f"{'the model' if speaker.card.decides else 'it'} doesn't say how sure it is")
    elif speaker.young and is_close(now, speaker):
        yield "So the computer is not very sure."
    elif len(now.probabilities) > 2 and not (speaker.young or is_close(now, speaker)):
        ranked = sorted(now.probabilities.items(), key=lambda item: -item[1])
        rest = [f"{outcome(label, speaker)} at {percent(chance)}" for label, chance in ranked[1:4] if chance]
        yield f"After that {'come' if rest[1:] else 'comes'} {listed(rest)}." if rest else ""
    if record and record.value is not None:
        miss = roughly(record.value, speaker.card.target, 2)
        yield f"On the {speaker.card.subject.many} that I have, it misses by about {miss} on average."


def what_if(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now, before, supposed = the(Prediction, claims), the(Before, claims), the(Supposed, claims)
    same = now.label is not None and now.label == before.label
    if speaker.young:
        yield f"I tried it with {supposing(supposed.changes, speaker)}."
        yield sentence("then " * (not same) + result_clause(now, now.case, speaker, would=True, still=same))
        if now.label is None:
            yield f"Before, it was about {estimate(before.amount, speaker)}."
    elif now.label is None:
        yield sentence(f"with {supposing(supposed.changes, speaker)}, {movement(before, now, speaker)}")
    else:
        yield sentence(opening(claims, now, speaker, still=same) + ("" if same else " instead"))
        if moved := movement(before, now, speaker):
            yield sentence(moved + (", so it would be close" if is_close(now, speaker) else ""))
    yield from cautions(claims, speaker)


def as_on_record(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now, values = the(Prediction, claims), the(Row, claims).values
    yield f"That is how it is already ({'; '.join(entry(key, value, speaker) for key, value in values.items())})."
    yield sentence(f"with that, {result_clause(now, now.case, speaker)}")


def disputed(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    dispute, before = the(Dispute, claims), first_of(Before, claims)
    if before:
        now = the(Prediction, claims)
        matters = now.label != before.label or estimate(now.amount, speaker) != estimate(before.amount, speaker)
        if now.label != before.label or (now.label is None and matters):
            yield "That matters."
        yield from what_if(claims, speaker)
    elif dispute.feature:
        yield down_as(dispute.feature, dispute.recorded, speaker)
    yield speaker.by_level(
        "I have made a note of it. The people in charge will see it.",
        f"I've noted that you dispute this{' figure' if dispute.feature else ''}, "
        "so the people who run the model will see it.",
    )
    if not before:
        asked = "what it should be" if dispute.feature else "what is wrong and what it should be"
        yield f"Tell me {asked}, and I'll try it."


def differs_from_log(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    logged, now = the(Logged, claims), the(Prediction, claims)
    yield say("prediction.differs_from_log", logged=Outcome(logged.label), now=Outcome(str(now.label)))
