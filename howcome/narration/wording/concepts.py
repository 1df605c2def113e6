"""Why a case got its result, in concepts, and in the concept's everyday analogy."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.decision import ConceptReason, Reason, Relevance
from howcome.core.claims.talk import Analogy, NoAnalogy
from howcome.core.relation import Relation
from howcome.narration.details import reason_detail
from howcome.narration.groups import rows_called
from howcome.narration.numbers import how_many, in_ten, percent, roughly, signed
from howcome.narration.reasons import Story, story_in
from howcome.narration.results import getting, got, target_name
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.wording import why

RELATIONS = {
    Relation.DEFINITE_SIGN: ("That almost always means {}.", "That is a definite sign of {}"),
    Relation.TYPICALLY_ASSOCIATED: ("That often goes with {}.", "That typically goes with {}"),
    Relation.INSUFFICIENT: ("That alone does not always mean {}.", "That is not enough on its own to settle it"),
    Relation.IRRELEVANT: ("Most of the time, that makes no change.", "That usually makes no difference"),
    Relation.SELDOM_FOUND: ("That does not often go with {}.", "That is seldom found with {}"),
    Relation.CONTRADICTS: ("That almost never goes with {}.", "That all but rules out {}"),
}


def concept(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    story, analogy = story_in(claims), first_of(Analogy, claims)
    said = [claim for claim in all_of(ConceptReason, claims) if claim.said]
    supporting = [claim for claim in said if claim.effect * story.direction > 0]
    if missing := first_of(NoAnalogy, claims):
        about = f" about {quoted(missing.asked)}" if missing.asked else ""
        yield f"I have no comparison{about} that fits, so here is the main idea."
    yield from (why.technical_result if speaker.technical else why.stated_result)(claims, story, speaker)
    if not supporting:
        yield from why.no_reason(story, speaker)
    else:
        yield from _leading(supporting[0], story, speaker)
    if relevance := first_of(Relevance, claims):
        yield from _relevance(relevance, speaker, figures=analogy is None or speaker.level > 9)
    if analogy:
        yield analogy.text
        yield "" if speaker.aloud or speaker.level <= 3 else analogy.limit
    others = [_named(claim, story, speaker) for claim in supporting[1:]]
    for phrase in others if speaker.young else [listed(others)] if others else []:
        yield sentence(f"{phrase} {why.pushed(story, speaker, along=True)} too")
    if opposing := [_named(claim, story, speaker) for claim in said if claim not in supporting]:
        yield from why.held_back(opposing, story, speaker)
    yield from why.closing(claims, story, speaker, figures=False)


def _reasons_in(claim: ConceptReason, story: Story, speaker: Speaker) -> list[Reason]:
    said = {speaker.card.owner[reason.feature]: reason for reason in story.reasons if reason.said}
    return [said[key] for key in claim.features]


def _concept_name(name: str, speaker: Speaker) -> str:
    easy = speaker.card.concepts[name].easy_name
    return f"{speaker.your} {name if speaker.technical else speaker.pick(name, easy)}"


def _leading(claim: ConceptReason, story: Story, speaker: Speaker) -> Iterator[str]:
    reasons, card = _reasons_in(claim, story, speaker), speaker.card
    unwelcome = card.favourable not in (None, story.prediction.label)
    lead = speaker.by_level("What counted most is", f"The main {'concern' if unwelcome else 'influence'} is")
    if speaker.young and claim.name:
        yield f"{lead} {_concept_name(claim.name, speaker)}."
        yield f"The computer looked at {reason_detail(reasons[0], speaker)}."
        return
    details = listed(
        why.described(r, speaker) if r is reasons[0] and not speaker.educated else reason_detail(r, speaker)
        for r in reasons
    )
    size = _size(claim, story, speaker)
    if claim.name:
        yield f"{lead} {_concept_name(claim.name, speaker)}{f' ({size})' if size else ''}: {details}."
    else:
        yield f"{lead} {details}{f' ({size})' if speaker.technical else f', {size}' if size else ''}."


def _size(claim: ConceptReason, story: Story, speaker: Speaker) -> str:
    classifies = story.prediction.label is not None
    if speaker.technical:
        return signed(claim.effect, probability=classifies)
    if not classifies and not speaker.young:
        return f"worth about {roughly(abs(claim.effect), speaker.card.target, 2)}"
    wants_figures = speaker.educated and speaker.gives_probabilities and not speaker.aloud
    return f"worth {why.points(claim.effect, speaker)}" if wants_figures else ""


def _named(claim: ConceptReason, story: Story, speaker: Speaker) -> str:
    """A noun phrase for a concept other than the main one."""
    details = listed(reason_detail(reason, speaker) for reason in _reasons_in(claim, story, speaker))
    size = _size(claim, story, speaker) if speaker.technical else ""
    if claim.name is None or speaker.young:
        return f"{details} ({size})" if size else details
    if speaker.technical:
        return f"{_concept_name(claim.name, speaker)} ({details}: {size})"
    inside = details.replace(" (", ": ").replace(")", "").removeprefix(f"{speaker.your} ")
    return f"{_concept_name(claim.name, speaker)} ({inside})"


def _relevance(claim: Relevance, speaker: Speaker, *, figures: bool) -> Iterator[str]:
    if claim.label is None:
        side = "above" if claim.above else "below"
        high = f"a {'high' if claim.above else 'low'} {target_name(speaker)}"
        result = speaker.by_level(high, f"{'an' if claim.above else 'a'} {side}-average {target_name(speaker)}")
        fared = speaker.by_level(f"get a {'high' if claim.above else 'low'} guess", f"are estimated {side} the average")
    else:
        result, fared = getting(claim.label, speaker), got(claim.label, speaker)
    easy, exact = (frame.format(result) for frame in RELATIONS[claim.relation])
    many, rows = speaker.card.subject.many, rows_called((claim.conditions,), speaker)
    if speaker.young:
        yield easy
        yield (
            sentence(f"{how_many(claim.rate)} of the {many} like that {fared}") if figures and speaker.level > 3 else ""
        )
    elif not figures:
        yield sentence(exact)
    elif speaker.technical:
        interval = f"95% interval {percent(claim.low)} to {percent(claim.high)}"
        yield (
            f"{exact}: of the {claim.rows:,} {rows}, {percent(claim.rate)} {fared} ({interval}), "
            f"against {percent(claim.others_rate)} of the rest."
        )
    else:
        share = percent if speaker.educated else in_ten
        rest = f", against {share(claim.others_rate)} of the rest" if speaker.level > 9 or claim.rate < 0.6 else ""
        yield f"{exact}: of the {rows}, {share(claim.rate)} {fared}{rest}."
    if claim.relation in (Relation.IRRELEVANT, Relation.SELDOM_FOUND, Relation.CONTRADICTS):
        yield speaker.by_level("But it did count this time.", "Here it counted together with the other details.")
