"""Why a case got its result, in concepts, and in the concept's everyday analogy."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.decision import ConceptReason, Reason, Relevance
from howcome.core.claims.talk import Analogy, NoAnalogy
from howcome.core.relation import Relation
from howcome.language.english import is_plural
from howcome.narration.analogy_frames import LEAD_INS, LINKS
from howcome.narration.details import FIRST_LEVEL_WITH_COMPARED_FIGURES, name_of, reason_detail
from howcome.narration.groups import rows_called
from howcome.narration.numbers import in_ten, percent, roughly, signed
from howcome.narration.reasons import Story, story_in
from howcome.narration.results import getting, got, target_name
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.wording import technical, why

MOST_OF_A_CONCEPT = 0.9
LONGEST_YOUNG_PAIR = 16
RELATIONS = {
    Relation.DEFINITE_SIGN: (
        "That almost always means {}",
        "That is a sure sign of {}",
        "That is a definite sign of {}",
    ),
    Relation.TYPICALLY_ASSOCIATED: (
        "That usually means {}",
        "That usually goes with {}",
        "That is typically associated with {}",
    ),
    Relation.INSUFFICIENT: (
        "That alone does not always mean {}",
        "That is not enough on its own for {}",
        "That is insufficient on its own for {}",
    ),
    Relation.IRRELEVANT: (
        "Most of the time, that changes nothing",
        "That usually makes no difference",
        "That is generally irrelevant to {}",
    ),
    Relation.SELDOM_FOUND: (
        "That does not often go with {}",
        "That rarely goes with {}",
        "That is seldom found with {}",
    ),
    Relation.CONTRADICTS: ("That almost never goes with {}", "That all but rules out {}", "That contradicts {}"),
}
"""From the easiest wording to the most exact."""
RELATION_NAMES = {
    Relation.DEFINITE_SIGN: "a near-certain association",
    Relation.TYPICALLY_ASSOCIATED: "a typical association",
    Relation.INSUFFICIENT: "an association, but insufficient on its own",
    Relation.IRRELEVANT: "no association",
    Relation.SELDOM_FOUND: "a negative association",
    Relation.CONTRADICTS: "a near-certain exclusion",
}


def concept(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    story, analogy = story_in(claims), first_of(Analogy, claims)
    said = [claim for claim in all_of(ConceptReason, claims) if claim.said]
    supporting = [claim for claim in said if claim.effect * story.direction > 0]
    opposing = [claim for claim in said if claim not in supporting]
    yield from no_analogy(claims)
    yield from why.stated_result(claims, story, speaker)
    if speaker.technical:
        yield from _for_a_specialist(claims, [*supporting, *opposing], story, speaker)
    else:
        yield from _leading(supporting[0], story, speaker) if supporting else why.no_reason(speaker)
        if relevance := first_of(Relevance, claims):
            yield from _related(relevance, analogy, speaker)
        if not (analogy and speaker.young):
            yield from why.added_to([_named(claim, story, speaker) for claim in supporting[1:]], story, speaker)
        yield from why.held_back([_named(claim, story, speaker) for claim in opposing], story, speaker)
    yield from why.closing(claims, story, speaker, figures=False)
    yield from analogy_limit(analogy, speaker)


def _for_a_specialist(
    claims: Sequence[Claim], said: Sequence[ConceptReason], story: Story, speaker: Speaker
) -> Iterator[str]:
    """The figures go by the table's own names. An analogy follows them, wholly in words."""
    terms = []
    for claim in said:
        details = ", ".join(reason_detail(reason, speaker) for reason in _reasons_in(claim, story, speaker))
        size = signed(claim.effect, probability=story.prediction.label is not None)
        terms.append(f"{claim.name} ({size}), chiefly {details}" if claim.name else f"{details} ({size})")
    yield f"Shapley contributions by concept: {'; '.join(terms)}." if terms else technical.NO_EFFECT
    if relevance := first_of(Relevance, claims):
        yield from _measured(_reasons_in(said[0], story, speaker), relevance, first_of(Analogy, claims), speaker)


def _measured(reasons: Sequence[Reason], claim: Relevance, analogy: Analogy | None, speaker: Speaker) -> Iterator[str]:
    yield f"In the data, {_figures(claim, speaker)}: {RELATION_NAMES[claim.relation]}."
    if analogy:
        lay = replace(speaker, in_words=True)
        yield from in_words(listed(reason_detail(r, lay) for r in reasons), _relation(claim, lay), analogy, lay)


def of_one_detail(reason: Reason, claim: Relevance, analogy: Analogy | None, speaker: Speaker) -> Iterator[str]:
    return _measured([reason], claim, analogy, speaker) if speaker.technical else _related(claim, analogy, speaker)


def in_words(details: str, relation: str, analogy: Analogy, speaker: Speaker) -> Iterator[str]:
    yield f"In everyday terms, take {details}."
    yield paired(relation, analogy, speaker)


def no_analogy(claims: Sequence[Claim]) -> Iterator[str]:
    if missing := first_of(NoAnalogy, claims):
        yield f"I have no comparison{f' from {quoted(missing.asked)}' if missing.asked else ''} that fits this."


def analogy_limit(analogy: Analogy | None, speaker: Speaker) -> Iterator[str]:
    if analogy and not speaker.aloud:
        yield speaker.adopt(analogy.limit)


def compared(analogy: Analogy, speaker: Speaker) -> Iterator[str]:
    yield _one_of(LEAD_INS, analogy).format(analogy.text)
    yield from analogy_limit(analogy, speaker)


def _one_of(options: Sequence[str], analogy: Analogy) -> str:
    return random.Random(analogy.text).choice(options)


def paired(relation: str, analogy: Analogy, speaker: Speaker) -> str:
    """Both sides in one sentence, which shows what stands for what, unless that is too long for a young reader."""
    if speaker.young and len(f"{relation} {analogy.text}".split()) > LONGEST_YOUNG_PAIR:
        return f"{relation}. {_one_of(LEAD_INS, analogy).format(analogy.text)}"
    return f"{relation}{_one_of(LINKS[:2] if speaker.young else LINKS, analogy)}{analogy.text}."


def relation_sentence(relation: Relation, result: str, speaker: Speaker) -> str:
    """With no full stop. `result` is the outcome as a noun."""
    frames = RELATIONS[relation][: 1 if speaker.young else 2 if speaker.level < 10 else 3]
    return speaker.pick(*frames).format(result)


def _reasons_in(claim: ConceptReason, story: Story, speaker: Speaker) -> list[Reason]:
    said = {speaker.card.owner[reason.feature]: reason for reason in story.reasons if reason.said}
    return [said[key] for key in claim.features]


def _concept_name(claim: ConceptReason, story: Story, speaker: Speaker) -> str | None:
    """None where it would only repeat the name of the one column that carries it."""
    if claim.name is None:
        return None
    name = speaker.name(claim.name, speaker.card.concepts[claim.name].easy_name)
    is_alone = abs(_reasons_in(claim, story, speaker)[0].effect) >= abs(claim.effect) * MOST_OF_A_CONCEPT
    repeats = len(claim.features) == 1 and name.casefold() in name_of(claim.features[0], speaker).casefold()
    return None if repeats and is_alone else f"{'the' if ' the ' in name else speaker.your} {name}"


def _leading(claim: ConceptReason, story: Story, speaker: Speaker) -> Iterator[str]:
    first, *others = _reasons_in(claim, story, speaker)
    name, size = _concept_name(claim, story, speaker), _size(claim, story, speaker)
    unwelcome = speaker.card.favourable not in (None, story.prediction.label)
    lead = speaker.by_level("What counted most is", f"The main {'concern' if unwelcome else 'influence'} is")
    if story.prediction.label is None:
        lead = f"What {why.pushed(story, speaker, along=True)} most is"
    if speaker.young and name:
        did = "counted" if story.prediction.label else why.pushed(story, speaker, along=True)
        yield from (sentence(f"{name} {did} most"), f"Here, that means {reason_detail(first, speaker)}.")
        return
    if name:
        lead = f"{lead} {name}{f' ({size})' if size else ''}:"
    details = listed(reason_detail(reason, speaker) for reason in (first, *others))
    if others or speaker.young:
        yield f"{lead} {details}."
    else:
        yield from why.introduced(lead, first, speaker, referred_to=True)


def _size(claim: ConceptReason, story: Story, speaker: Speaker) -> str:
    if story.prediction.label is None and not speaker.young:
        return f"by about {roughly(abs(claim.effect), speaker.card.target, 2)}"
    return f"worth {why.points(claim.effect, speaker)}" if why.wants_points(speaker) else ""


def _named(claim: ConceptReason, story: Story, speaker: Speaker) -> str:
    """A noun phrase for a concept other than the main one."""
    details = [reason_detail(reason, speaker) for reason in _reasons_in(claim, story, speaker)]
    name = None if speaker.young else _concept_name(claim, story, speaker)
    bare = (
        words.replace(" (", ": ").removesuffix(")").removeprefix(f"{speaker.your} ").removeprefix("having ")
        for words in details
    )
    return f"{name} ({'; '.join(bare)})" if name else listed(details)


def _relation(claim: Relevance, speaker: Speaker) -> str:
    if claim.label is not None:
        return relation_sentence(claim.relation, getting(claim.label, speaker), speaker)
    sides = ("a high", "an above-average") if claim.above else ("a low", "a below-average")
    (article, side), name = speaker.by_level(*sides).split(), target_name(speaker)
    result = f"{side} {name}" if is_plural(name.split()[-1]) else f"{article} {side} {name}"
    return relation_sentence(claim.relation, result, speaker)


def _related(claim: Relevance, analogy: Analogy | None, speaker: Speaker) -> Iterator[str]:
    """Follows a sentence about the details that the relation was measured on."""
    relation = _relation(claim, speaker)
    if analogy:
        yield paired(relation, analogy, speaker)
        yield f"In the data, {_figures(claim, speaker)}." if speaker.level > 9 and not speaker.aloud else ""
    elif speaker.level >= FIRST_LEVEL_WITH_COMPARED_FIGURES:
        yield f"{relation}: {_figures(claim, speaker)}."
    elif speaker.young or claim.relation is Relation.IRRELEVANT:
        yield f"{relation}."
    else:
        yield f"{relation}: {in_ten(claim.rate)} of the {speaker.card.subject.many} like that {_fared(claim, speaker)}."


def _figures(claim: Relevance, speaker: Speaker) -> str:
    share, rows = percent if speaker.educated else in_ten, rows_called((claim.conditions,), speaker)
    told = (
        f"{share(claim.rate)} of the {f'{claim.rows:,} ' if speaker.technical else ''}{rows} {_fared(claim, speaker)}"
    )
    if speaker.technical:
        told += f" (95% interval {percent(claim.low)} to {percent(claim.high)})"
    if speaker.level > 9 or claim.relation in (Relation.INSUFFICIENT, Relation.IRRELEVANT):
        same = share(claim.others_rate) == share(claim.rate)
        told += ", as with the rest" if same else f", against {share(claim.others_rate)} of the rest"
    return told


def _fared(claim: Relevance, speaker: Speaker) -> str:
    if claim.label is None:
        return f"are estimated {'above' if claim.above else 'below'} average"
    if speaker.technical or (speaker.card.decides and not speaker.card.subject.decided):
        return got(claim.label, speaker)
    return "get that result"
