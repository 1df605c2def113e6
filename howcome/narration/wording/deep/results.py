"""What the model gives for a picture or a text, as it is or with something taken away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Aim, Prediction, Premise
from howcome.core.claims.deep import Alike, ConceptFound, ConceptTest, Phrase, Recorded, Removal
from howcome.narration.numbers import percent, small
from howcome.narration.results import is_close, outcome
from howcome.narration.speaker import Speaker, listed, sentence
from howcome.narration.wording.deep import phrases
from howcome.narration.wording.deep.phrases import WORTH_SAYING, agreeing, concept_name, excerpt, p_words, the_concept
from howcome.narration.wording.talk import says

WORTH_NAMING = 0.005
LONGEST_SHOWN = 200
"""In words."""

disputed = says(
    "I've noted that you dispute this result, so the people who run the model will see it.",
    "I have made a note of it. The people in charge will see it.",
)


def result(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now = the(Prediction, claims)
    premise = first_of(Premise, claims)
    verdict = "" if premise is None else "yes, " if premise.holds else "no, "
    yield sentence(verdict + phrases.stated(now, now.case, speaker))
    yield phrases.certainty(now, speaker, model="it")


def confidence(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now = the(Prediction, claims)
    yield from result(claims, speaker)
    if not speaker.gives_probabilities:
        yield "It doesn't say how sure it is."
    elif len(now.probabilities) > 2 and not (speaker.young or is_close(now, speaker)):
        rest = [(label, p) for label, p in now.probabilities.items() if label != now.label and p >= WORTH_NAMING][:3]
        named = [f"{outcome(label, speaker)} at {percent(p)}" for label, p in rest]
        yield (
            f"After that {'come' if named[1:] else 'comes'} {listed(named)}." if named else "Nothing else comes close."
        )


def label(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now = the(Prediction, claims)
    yield sentence(phrases.stated(now, now.case, speaker))
    yield phrases.right_answer(claims, speaker)


def shown(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield f"It reads: {excerpt(the(Recorded, claims).text or '', LONGEST_SHOWN)}"
    yield from result(claims, speaker)


def only_taking_away(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield f"I can't try that. I can only take things out of the {speaker.card.subject.one}, and see what happens."


def what_if(claims: Sequence[Claim], speaker: Speaker, *, how_surely: bool = False) -> Iterator[str]:
    now, removal = the(Prediction, claims), first_of(Removal, claims)
    for test in all_of(ConceptTest, claims):
        yield from _no_reason(test, speaker)
    if removal is None:
        yield speaker.by_level("So I can't take that out.", "So there is nothing that I can take out.")
        return
    gives = phrases.would_give(str(removal.label), now, speaker)
    if speaker.young:
        after = replace(now, label=removal.label, probability=removal.probability, probabilities=removal.probabilities)
        yield from (f"I tried it with {phrases.taken(removal, speaker)}.", f"The computer {gives}.")
        yield phrases.certainty(after, speaker, model="it") if how_surely else ""
        return
    yield sentence(f"with {phrases.taken(removal, speaker)}, the model {gives}")
    if moved := phrases.chance_moving(now, removal.probabilities[str(now.label)], speaker):
        yield sentence(moved)
    if removal.concepts and not speaker.aloud:
        one = speaker.card.subject.one
        yield f"I took that out of what the model makes of the {one}, and left the {one} itself as it is."


def recourse(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now, goal, removal = the(Prediction, claims), the(Aim, claims).label, first_of(Removal, claims)
    if goal == now.label:
        yield sentence(f"nothing needs to change: {phrases.stated(now, now.case, speaker)}")
        return
    if removal is None:
        yield "I found nothing to take away that would change it."
        return
    taken = phrases.taken(removal, speaker)
    if removal.places and removal.area:
        where = "" if "all over" in removal.places else f", {phrases.in_place(removal.places[0])},"
        taken = f"the {phrases.area_words(removal.area)} of the picture that counted most{where} blurred"
    gives = f"{speaker.the_model} {phrases.would_give(str(removal.label), now, speaker)}"
    if removal.label == goal if goal else removal.label != now.label:
        yield sentence(f"with {taken}, {gives}")
        return
    yield f"I found nothing to take away that would {f'give {outcome(goal, speaker)}' if goal else 'change it'}."
    yield sentence(f"{'even ' if removal.label == now.label else ''}with {taken}, {gives}")


def tested(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    """Was it this concept?"""
    now = the(Prediction, claims)
    label, ranked = outcome(str(now.label), speaker, bare=False), all_of(ConceptFound, claims)
    for claim in (claim for claim in ranked if claim.said):
        name = the_concept(claim.feature, speaker)
        if claim.effect <= 0:
            yield sentence(f"no, {name} counted against {label}")
        else:
            rank = " most" if claim is ranked[0] and len(speaker.card.columns) > 1 else ""
            among = "of the concepts that I know, " if rank and not speaker.young else ""
            yield sentence(f"yes, {among}{name} counted{rank} towards {label}")
        them = agreeing(claim.feature, speaker, "it", "them")
        yield f"It sees {them} {phrases.in_place(claim.place)}." if claim.place else ""
        if speaker.technical:
            yield f"The effect is {phrases.effect_words(claim.effect)} in probability ({p_words(claim.p_value)})."
        if moved := phrases.chance_moving(now, claim.probability_without, speaker, named=False):
            yield f"Without {them}, {moved}."
    for test in all_of(ConceptTest, claims):
        yield "No." if test.verdict == "absent" and not any(claim.said for claim in ranked) else ""
        yield from _no_reason(test, speaker)
    yield from phrases.warnings(claims, speaker)


def word_tested(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    """Was it this word?"""
    now, ranked, removal = the(Prediction, claims), all_of(Phrase, claims), the(Removal, claims)
    label = outcome(str(now.label), speaker, bare=False)
    phrase = next((one for one in ranked if one.said), None)
    if phrase is None or abs(phrase.effect) <= WORTH_SAYING * abs(ranked[0].effect):
        yield f"{excerpt(removal.words[0])} counted for little."
    elif phrase.effect < 0:
        yield f"No, {excerpt(phrase.text)} counted against {label}."
    else:
        yield f"Yes, {excerpt(phrase.text)} counted{' most' * (phrase is ranked[0])} towards {label}."
    moved = phrases.chance_moving(now, removal.probabilities[str(now.label)], speaker, named=False)
    gives = f"{speaker.the_model} {phrases.would_give(str(removal.label), now, speaker)}"
    yield f"Without {excerpt(removal.words[0])}, {moved if moved and removal.label == now.label else gives}."


def _no_reason(test: ConceptTest, speaker: Speaker) -> Iterator[str]:
    name, one = concept_name(test.concept, speaker), speaker.card.subject.one
    if test.verdict == "absent":
        yield sentence(f"{speaker.the_model} finds no {name} in this {one}")
    elif test.verdict == "not_significant":
        figure = f" ({p_words(test.p_value)})" if speaker.technical else ""
        yield sentence(f"{speaker.the_model} finds {name} here, but I can't show that it counted{figure}")
    elif speaker.young:
        yield f"I can't tell. The computer does not know what {name} {agreeing(test.concept, speaker, 'is', 'are')}."
    else:
        figure = f" (held-out AUC {test.auc:.2f})" if speaker.technical else ""
        others = speaker.card.subject.many
        yield f"I can't tell: to the model, my examples of {name} look like any other {others}{figure}."


def similar(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now, alike, subject = the(Prediction, claims), all_of(Alike, claims), speaker.card.subject
    if not alike:
        yield f"I have no other {subject.many} that I can show you."
        return
    lead = f"these {small(len(alike))} are" if alike[1:] else "this one is"
    yield sentence(f"to {speaker.the_model}, {lead} most like it:")
    for claim in alike:
        figure = f", cosine {claim.similarity:.2f}" if speaker.technical else ""
        shown = f"{subject.one} {claim.case}" + (f", {excerpt(claim.text)}" if claim.text else "")
        yield f"\n• {shown}: {outcome(claim.label, speaker, bare=False)}{figure}"
    if all(claim.label == now.label for claim in alike):
        yield f"\n{'They get' if alike[1:] else 'It gets'} the same {speaker.by_level('answer', 'result')} as this one."
