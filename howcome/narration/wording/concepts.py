"""How a reason goes with the result over the whole table, and the everyday analogy for that relation."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Reason, Relevance
from howcome.core.claims.talk import Analogy, NoAnalogy
from howcome.core.relation import Relation
from howcome.narration.analogy_frames import LEAD_INS, LINKS
from howcome.narration.comparing import FIRST_LEVEL_WITH_COMPARED_FIGURES, facts_of
from howcome.narration.figures import Share
from howcome.narration.groups import RowsCalled
from howcome.narration.messages import Message, Phrase, render, say
from howcome.narration.operands import Fare
from howcome.narration.phrases import Easiest, Outcome
from howcome.narration.speaker import Speaker

LONGEST_YOUNG_ANALOGY = 8
"""In words. A longer one gets a sentence of its own."""
FIRST_LEVEL_WITH_EXACT_RELATIONS = 10


@dataclass(frozen=True)
class InWords(Phrase):
    """Without column codes or terms of statistics, whoever the reader is."""

    phrase: Phrase

    def words(self, speaker: Speaker) -> str:
        return render(self.phrase, replace(speaker, in_words=True))


def related(claim: Relevance, analogy: Analogy | None, speaker: Speaker) -> Iterator[Message]:
    """Follows a sentence about the details that the relation was measured on."""
    relation = _relation(claim, speaker)
    if analogy:
        yield paired(relation, analogy, speaker)
        if speaker.level >= FIRST_LEVEL_WITH_EXACT_RELATIONS and not speaker.aloud:
            yield in_the_data(claim, speaker)
    else:
        is_brief = speaker.level < FIRST_LEVEL_WITH_COMPARED_FIGURES and claim.relation is Relation.IRRELEVANT
        is_brief |= claim.relation is Relation.INSUFFICIENT and not speaker.educated
        figures = None if speaker.young or is_brief else _figures(claim, speaker)
        yield say("concept.related", relation=relation, figures=figures)


def measured(
    reasons: Sequence[Reason], claim: Relevance, analogy: Analogy | None, speaker: Speaker
) -> Iterator[Message]:
    """For a specialist, by the table's own names. An analogy follows, wholly in words."""
    yield in_the_data(claim, speaker)
    if analogy:
        yield in_words(facts_of(reasons), _relation(claim, speaker), analogy, speaker)


def in_the_data(claim: Relevance, speaker: Speaker) -> Message:
    relation = relation_name(claim.relation) if speaker.technical else None
    return say("concept.in_the_data", figures=_figures(claim, speaker), relation=relation)


def in_words(facts: Phrase | str, relation: Phrase, analogy: Analogy, speaker: Speaker) -> Message:
    both = say("concept.everyday", facts=facts, pair=paired(relation, analogy, speaker))
    return say("concept.as_is", words=InWords(both))


def no_analogy(claims: Sequence[Claim]) -> Iterator[Message]:
    if missing := first_of(NoAnalogy, claims):
        yield say("concept.no_analogy", asked=missing.asked)


def analogy_limit(analogy: Analogy | None, speaker: Speaker) -> Iterator[Message]:
    if analogy and not speaker.aloud:
        yield say("concept.limit", limit=speaker.adopt(analogy.limit))


def compared(analogy: Analogy, speaker: Speaker) -> Iterator[Message]:
    yield say("concept.as_is", words=_one_of(LEAD_INS, analogy).format(analogy.text))
    yield from analogy_limit(analogy, speaker)


def _one_of(options: Sequence[str], analogy: Analogy) -> str:
    return random.Random(analogy.text).choice(options)


def paired(relation: Phrase, analogy: Analogy, speaker: Speaker) -> Message:
    """Both sides in one sentence, which shows what stands for what, unless that is too long for a young reader."""
    if speaker.young and len(analogy.text.split()) > LONGEST_YOUNG_ANALOGY:
        return say("concept.apart", relation=relation, analogy=_one_of(LEAD_INS, analogy).format(analogy.text))
    link = _one_of(LINKS[:2] if speaker.young else LINKS, analogy)
    return say("concept.paired", relation=relation, link=link, analogy=analogy.text)


def relation_name(relation: Relation) -> Message:
    return say(f"concept.name_{relation.name.lower()}")


def relation_sentence(relation: Relation, result: Phrase | str, speaker: Speaker) -> Phrase:
    """With no full stop. `result` is the outcome as a noun."""
    grades = 1 if speaker.young else 2 if speaker.level < FIRST_LEVEL_WITH_EXACT_RELATIONS else 3
    key = f"concept.is_{relation.name.lower()}"
    return Easiest(tuple(say(key, result=result, grade=grade) for grade in range(grades)))


def _relation(claim: Relevance, speaker: Speaker) -> Phrase:
    result = say("concept.side", above=claim.above) if claim.label is None else Outcome(claim.label).getting
    if claim.relation is Relation.INSUFFICIENT and claim.low > claim.others_rate:
        # To say only that it is not enough would undercut the reason that was just given.
        return say("concept.more_likely", result=result)
    return relation_sentence(claim.relation, result, speaker)


def _figures(claim: Relevance, speaker: Speaker) -> Message:
    weak = claim.relation in (Relation.INSUFFICIENT, Relation.IRRELEVANT)
    those = speaker.card.subject.personal and speaker.card.subject.many == "cases" and not speaker.technical
    scale = 100 if speaker.educated else 10
    return say(
        "concept.figures",
        rate=Share(claim.rate),
        count=claim.rows,
        those=those,
        rows=RowsCalled((claim.conditions,), those=those)
        if speaker.level >= FIRST_LEVEL_WITH_COMPARED_FIGURES
        else None,
        fared=_fared(claim, speaker),
        interval=[Share(claim.low), Share(claim.high)],
        others=Share(claim.others_rate) if speaker.level >= FIRST_LEVEL_WITH_EXACT_RELATIONS or weak else None,
        alike=round(claim.rate * scale) == round(claim.others_rate * scale),
    )


def _fared(claim: Relevance, speaker: Speaker) -> Phrase:
    card = speaker.card
    if claim.label is None:
        return say("concept.estimated", above=claim.above)
    described, outcome = card.outcomes.get(claim.label), Outcome(claim.label)
    if card.subject.decided or not (card.decides or (described and described.verb)):
        return say("concept.got", outcome=outcome)
    return say("concept.were", outcome=outcome) if card.decides else Fare(claim.label)
