"""An image or text classifier as a whole."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.deep import Completeness, Shortcut, Tcav
from howcome.core.claims.table import Mistakes, Overview, Score
from howcome.narration.numbers import how_many, in_ten, percent
from howcome.narration.results import outcome
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.wording.deep import phrases
from howcome.narration.wording.deep.phrases import concept_name, p_words, the_concept
from howcome.narration.wording.ideas import process

MOST_CLASSES_NAMED = 6


def about_model(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    card, named = speaker.card, [outcome(label, speaker, bare=False) for label in list(speaker.card.outcomes)[:9]]
    gives = listed(named, "or") if len(named) <= MOST_CLASSES_NAMED else f"one of many answers, such as {named[1]}"
    yield card.about or sentence(f"for each {card.subject.one}, {speaker.the_model} gives {gives}")
    if the(Overview, claims).mechanism != "other" and not speaker.young:
        yield "It is a neural network."
    yield from process(claims, speaker)


def concepts(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    said = [claim for claim in all_of(Tcav, claims) if claim.said]
    many = speaker.card.subject.many
    if not said:
        yield f"I can't show that {speaker.the_model} leans on any of the things that I have examples of."
    for label in dict.fromkeys(claim.label for claim in said):
        main, *others = own = [claim for claim in said if claim.label == label]
        lead = f"for {outcome(label, speaker, bare=False)}, {speaker.the_model} goes by"
        if speaker.technical:
            scores = (
                f"{c.concept} (TCAV {c.score:.2f}, {p_words(c.p_value)}, present in {percent(c.found_in)})" for c in own
            )
            yield sentence(f"{lead} {listed(scores)}, over {main.cases} cases")
        elif speaker.young:
            yield sentence(f"{lead} {listed(the_concept(claim.concept, speaker) for claim in own)}")
        else:
            found = f"which it finds in {in_ten(main.found_in)} of those {many}"
            rest = f", and by {listed(the_concept(c.concept, speaker) for c in others)}" if others else ""
            yield sentence(f"{lead} {the_concept(main.concept, speaker)}, {found}{rest}")
    yield from phrases.warnings(claims, speaker)
    if (whole := first_of(Completeness, claims)) and not speaker.young:
        yield from _completeness(whole, speaker)
    if said and not all_of(Shortcut, claims) and not speaker.young:
        yield "I flagged no shortcut, though I can only check what I have examples of."


def _completeness(claim: Completeness, speaker: Speaker) -> Iterator[str]:
    leading = list(claim.shares.items())[:4]
    if speaker.technical:
        shares = listed(f"{key} ({share:.2f})" for key, share in leading)
        yield f"Completeness is {claim.value:.2f} on {claim.items} items. ConceptSHAP shares: {shares}."
    else:
        most = (
            f", and {concept_name(leading[0][0], speaker)} for the largest part" if leading[1:] and claim.value else ""
        )
        yield f"Together, my concepts account for {percent(claim.value)} of how it chooses{most}."


def no_concepts(claims: Sequence[Claim], speaker: Speaker, *, operator: bool) -> Iterator[str]:
    yield f"I can only say what counted for one {speaker.card.subject.one} at a time."
    if operator and not speaker.young:
        yield "To say more I need concepts (`howcome add --concepts`), and several cases of a class."


def unknown_concept(claims: Sequence[Claim], speaker: Speaker, *, term: str) -> Iterator[str]:
    yield f"I can't tell, as I have no examples of {quoted(term)}."
    known = [concept_name(key, speaker) for key in speaker.card.columns]
    yield f"You can ask about {listed(known[:MOST_CLASSES_NAMED], 'or')}." if known else ""


def score(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    if (claim := first_of(Score, claims)) is None or claim.value is None:
        yield f"I can't say, as I wasn't told the right answers for my {speaker.card.subject.many}."
        return
    often = how_many(claim.value) if speaker.young else percent(claim.value)
    scope = "" if speaker.young else f"on the {claim.rows:,} {speaker.card.subject.many} that I checked, "
    yield sentence(f"{scope}{speaker.the_model} is right {often} of the time")
    for kind in all_of(Mistakes, claims)[: 1 if speaker.young else 3]:
        said, real = (outcome(label, speaker, bare=False) for label in (kind.predicted, kind.actual))
        yield f"For {kind.count:,} it says {said} when it should say {real}."
    yield "" if speaker.young else "If it learned from these same ones, it will do less well on new ones."
