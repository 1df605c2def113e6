"""An image or text classifier as a whole."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.deep import Completeness, MistakenCases, Shortcut, Tally, Tcav
from howcome.core.claims.table import Overview, Score
from howcome.narration.numbers import how_many, in_ten, percent, small
from howcome.narration.results import outcome
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.wording.deep import phrases
from howcome.narration.wording.deep.phrases import concept_name, p_words, the_concept
from howcome.narration.wording.ideas import process

MOST_CLASSES_NAMED = 6


def about_model(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield speaker.card.about or _gives(speaker)
    if the(Overview, claims).mechanism != "other" and not speaker.young:
        yield "It is a neural network."
    yield from process(claims, speaker)


def _gives(speaker: Speaker) -> str:
    named = [outcome(label, speaker, bare=False) for label in list(speaker.card.outcomes)[: MOST_CLASSES_NAMED + 1]]
    gives = listed(named, "or") if len(named) <= MOST_CLASSES_NAMED else f"one of many answers, such as {named[1]}"
    return sentence(f"for each {speaker.card.subject.one}, {speaker.the_model} gives {gives}")


def _some(count: int, speaker: Speaker) -> str:
    return f"{small(count)} {speaker.card.subject.one if count == 1 else speaker.card.subject.many}"


def about_data(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield f"I have {_some(the(Overview, claims).rows, speaker)}."
    yield _gives(speaker)
    if known := [concept_name(key, speaker) for key in speaker.card.columns]:
        yield f"I have examples of {listed(known[:MOST_CLASSES_NAMED] + ['more'] * bool(known[MOST_CLASSES_NAMED:]))}."
    yield speaker.card.data_note or "I don't know what it was trained on."


def count(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    rows, tally = the(Overview, claims).rows, the(Tally, claims)
    yield f"I have {_some(rows, speaker)}."
    if counts := [
        f"{outcome(label, speaker, bare=False)} for {count or 'none'}" for label, count in tally.counts.items()
    ]:
        among = f"in a sample of {tally.cases}, " * (tally.cases < rows)
        yield sentence(f"{among}{speaker.the_model} {speaker.by_level('says', 'predicts')} {listed(counts)}")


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


def unknown_concept(claims: Sequence[Claim], speaker: Speaker, *, term: str, in_text: bool) -> Iterator[str]:
    if in_text:
        yield f"This {speaker.card.subject.one} doesn't say {quoted(term)}, and I have no examples of that."
    else:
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
    for kind in all_of(MistakenCases, claims)[: 1 if speaker.young else 3]:
        said, real = (outcome(label, speaker, bare=False) for label in (kind.predicted, kind.actual))
        which = (
            ""
            if speaker.young or speaker.aloud
            else f" ({'such as ' * (kind.count > len(kind.examples))}{listed(kind.examples)})"
        )
        yield f"For {_some(kind.count, speaker)}{which} it says {said} when it should say {real}."
    yield "" if speaker.young else "If it learned from these same ones, it will do less well on new ones."
