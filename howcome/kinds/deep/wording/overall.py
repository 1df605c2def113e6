"""An image or text classifier as a whole."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.table import Overview, Score
from howcome.kinds.deep.claims import Completeness, MistakenCases, Shortcut, Tally, Tcav
from howcome.kinds.deep.wording import phrases
from howcome.kinds.deep.wording.phrases import PValue, concept, the_concept
from howcome.narration.figures import Fixed, Share, Small
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Outcome
from howcome.narration.speaker import Speaker
from howcome.narration.wording import ideas

MOST_NAMED = 6


def about_model(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield ideas.purpose(speaker, MOST_NAMED)
    if the(Overview, claims).mechanism != "other":
        yield say("deep_overall.neural")
    yield from ideas.process(claims, speaker)


def _some(count: int) -> Message:
    return say("deep_overall.some", count=Small(count))


def about_data(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("deep_overall.have", cases=_some(the(Overview, claims).rows))
    yield ideas.gives(speaker, MOST_NAMED)
    if known := [concept(key, speaker) for key in speaker.card.columns]:
        yield say("deep_overall.examples", names=known[:MOST_NAMED], more=len(known) > MOST_NAMED)
    yield say("deep_overall.source", note=speaker.card.data_note)


def count(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    rows, tally = the(Overview, claims).rows, the(Tally, claims)
    yield say("deep_overall.have", cases=_some(rows))
    if counts := [say("deep_overall.for", outcome=Outcome(label), count=n) for label, n in tally.counts.items()]:
        yield say("deep_overall.tally", counts=counts, sample=tally.cases if tally.cases < rows else None)


def concepts(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    said = [claim for claim in all_of(Tcav, claims) if claim.said]
    if not said:
        yield say("deep_overall.leans_on_none")
    for label in dict.fromkeys(claim.label for claim in said):
        own = [claim for claim in said if claim.label == label]
        names = [_scored(claim) if speaker.technical else the_concept(claim.concept, speaker) for claim in own]
        found = Share(own[0].found_in)
        yield say("deep_overall.goes_by", outcome=Outcome(label), names=names, found=found, cases=own[0].cases)
    yield from phrases.warnings(claims, speaker)
    if whole := first_of(Completeness, claims):
        leading = list(whole.shares.items())[:4]
        yield say(
            "deep_overall.completeness",
            value=Fixed(whole.value) if speaker.technical else Share(whole.value),
            items=whole.items,
            shares=[say("importance.sized", name=key, size=Fixed(share)) for key, share in leading],
            largest=concept(leading[0][0], speaker) if leading[1:] and whole.value else None,
        )
    if said and not all_of(Shortcut, claims):
        yield say("deep_overall.no_shortcut")


def _scored(claim: Tcav) -> Message:
    score, found = Fixed(claim.score), Share(claim.found_in)
    return say("deep_overall.scored", name=claim.concept, score=score, p=PValue(claim.p_value), found=found)


def no_concepts(claims: Sequence[Claim], speaker: Speaker, *, operator: bool) -> Iterator[Message]:
    yield say("deep_overall.no_concepts", can_add=operator and not speaker.young)


def unknown_concept(claims: Sequence[Claim], speaker: Speaker, *, term: str, in_text: bool) -> Iterator[Message]:
    known = [concept(key, speaker) for key in speaker.card.columns][:MOST_NAMED]
    yield say("deep_overall.unknown_concept", term=term, in_text=in_text, known=known)


def score(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    if (claim := first_of(Score, claims)) is None or claim.value is None:
        yield say("deep_overall.no_labels")
        return
    yield say("deep_overall.accuracy", share=Share(claim.value), rows=claim.rows)
    for kind in all_of(MistakenCases, claims)[: 1 if speaker.young else 3]:
        yield say(
            "deep_overall.mistake",
            cases=_some(kind.count),
            examples=None if speaker.young or speaker.aloud else kind.examples,
            more=kind.count > len(kind.examples),
            said=Outcome(kind.predicted),
            real=Outcome(kind.actual),
        )
    yield say("deep_overall.seen_before")
