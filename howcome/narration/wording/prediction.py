"""What the model gives for a case, as it is or as it might be."""

from collections.abc import Iterable, Iterator, Sequence

from howcome.core.claims.base import Claim, first_of, the
from howcome.core.claims.decision import Baseline, Before, Logged, Prediction, Supposed
from howcome.core.claims.table import Row, Score
from howcome.narration.figures import Amount, Chance, Share
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Facts, Outcome, supposing
from howcome.narration.results import is_close
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import care, cautions, closeness, comfort, headline, what_would_happen

MOST_RUNNERS_UP = 3
WORTH_NAMING = 0.005


def result(claims: Sequence[Claim], speaker: Speaker, *, how_sure: bool = False) -> Iterator[Message]:
    now, baseline = the(Prediction, claims), None if speaker.technical else first_of(Baseline, claims)
    yield from headline(now, claims, speaker, baseline=baseline, how_sure=how_sure, in_words=True)
    yield from closeness(now, claims, speaker)
    if speaker.young and now.label is not None and speaker.gives_probabilities and not is_close(now, speaker):
        yield say("prediction.how_sure", chance=Chance(now.amount))
    yield from comfort(now, speaker)
    yield from cautions(claims, speaker)


def confidence(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    now, record = the(Prediction, claims), first_of(Score, claims)
    yield from result(claims, speaker, how_sure=True)
    if now.label is None or not speaker.gives_probabilities:
        yield say("prediction.no_confidence", it=not speaker.card.decides)
    elif speaker.young and is_close(now, speaker):
        yield say("prediction.unsure")
    elif len(now.probabilities) > 2 and now.amount >= 0.5 and not (speaker.young or is_close(now, speaker)):
        ranked = sorted(now.probabilities.items(), key=lambda item: -item[1])[1:]
        yield runners_up(ranked)
    if record and record.value is not None:
        yield say("prediction.usual_miss", miss=Amount(record.value, speaker.card.target, 2))


def runners_up(chances: Iterable[tuple[str, float]]) -> Message:
    named = [say("prediction.at", outcome=Outcome(label), chance=Share(p)) for label, p in chances if p >= WORTH_NAMING]
    return say("prediction.runners_up", rest=named[:MOST_RUNNERS_UP]) if named else say("prediction.nothing_close")


def what_if(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    supposed = the(Supposed, claims)
    replaced = {name: old for name, old in supposed.original.items() if old != supposed.changes[name]}
    condition = supposing(supposed.changes, named=True, instead_of=replaced if len(replaced) == 1 else None)
    yield from what_would_happen(condition, the(Before, claims), the(Prediction, claims), speaker, claims)
    yield from care(replaced if the(Before, claims).amount != the(Prediction, claims).amount else (), speaker)
    yield from cautions(claims, speaker)


def as_on_record(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("prediction.already", facts=Facts(the(Row, claims).values))
    yield from headline(the(Prediction, claims), claims, speaker)


def differs_from_log(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    logged, now = the(Logged, claims), the(Prediction, claims)
    yield say("prediction.differs_from_log", logged=Outcome(logged.label), now=Outcome(str(now.label)))
