"""Why a picture or a text got its result."""

from collections.abc import Iterator, Sequence

from howcome.core.audience import Length, Style
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction, Premise, Relevance
from howcome.core.claims.deep import (
    ConceptFound,
    ConceptTest,
    KindOf,
    NoSuchClass,
    PartRead,
    Phrase,
    Recorded,
    Region,
    Removal,
    Shortcut,
    StandIn,
    Tcav,
)
from howcome.core.claims.talk import Analogy, NoAnalogy
from howcome.narration.messages import Message, render
from howcome.narration.numbers import how_many, in_ten, percent, signed
from howcome.narration.phrases import Outcome
from howcome.narration.results import is_close, outcome
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.wording.concepts import compared, relation_sentence
from howcome.narration.wording.deep import phrases
from howcome.narration.wording.deep.phrases import concept_name, excerpt, in_place, p_words, the_concept

MAIN = 0.2
FIRST_LEVEL_WITH_TRIALS = 8
UNMOVED = 0.02
METHODS = {"grad-cam": "Grad-CAM", "shapley": "Shapley attribution over superpixels", "surrogate": "Its Grad-CAM"}


def why(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    now, analogy = the(Prediction, claims), first_of(Analogy, claims)
    said = [claim for claim in all_of(ConceptFound, claims) if claim.said]
    if missing := first_of(NoAnalogy, claims):
        about = f" from {quoted(missing.asked)}" if missing.asked else ""
        yield f"I have no comparison{about} that fits, so I will just say it."
    if unknown := first_of(NoSuchClass, claims):
        yield f"{quoted(unknown.asked.capitalize())} is not one of the answers that {speaker.the_model} can give."
    yield from _result(claims, speaker)
    if speaker.technical:
        yield phrases.certainty(now, speaker)
    concept_leads = any(claim.share >= MAIN for claim in said)
    yield from () if concept_leads else _words(claims, speaker)
    yield from (_concepts_measured if speaker.technical else _concepts)(said, claims, speaker)
    yield from phrases.warnings(claims, speaker)
    yield from _words(claims, speaker) if concept_leads else ()
    if not (analogy and speaker.young):
        yield from _stand_in(claims, speaker)
        yield from _region(
            claims, speaker, follows=said[0] if _said_alone(said, claims) and not _wants_more(speaker) else None
        )
    if not any(claim.effect > 0 for claim in said) and all_of(ConceptTest, claims) and _wants_concepts(speaker):
        yield speaker.by_level(
            "I can't name what it saw." * bool(first_of(Region, claims)),
            "None of the concepts that I have examples of explains this one.",
        )
    if not speaker.technical and _wants_certainty(claims, speaker):
        yield phrases.certainty(now, speaker)


def why_as_it_is(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    yield f"I can only say why for the real {speaker.card.subject.one}, with nothing taken out."
    yield from why(claims, speaker)


def _said_alone(said: Sequence[ConceptFound], claims: Sequence[Claim]) -> bool:
    """Whether the last sentence was about the main concept and its place."""
    return len(said) == 1 and said[0].share >= MAIN and not any(isinstance(c, Relevance | Shortcut) for c in claims)


def _wants_more(speaker: Speaker) -> bool:
    return speaker.audience.length is Length.LONG


def _wants_concepts(speaker: Speaker) -> bool:
    return speaker.audience.style is not Style.PLAIN or speaker.educated or _wants_more(speaker)


def _wants_certainty(claims: Sequence[Claim], speaker: Speaker) -> bool:
    now = the(Prediction, claims)
    if _wants_more(speaker):
        return True
    given_already = speaker.level >= FIRST_LEVEL_WITH_TRIALS and (first_of(Region, claims) or _rival(claims))
    return not given_already and (is_close(now, speaker) or not (speaker.young or first_of(Analogy, claims)))


def _rival(claims: Sequence[Claim]) -> str | None:
    premise = first_of(Premise, claims)
    return premise.label if premise and premise.label != the(Prediction, claims).label else None


def _result(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    now, premise, rival = the(Prediction, claims), first_of(Premise, claims), _rival(claims)
    correction = "actually, " if premise and not premise.holds else ""
    other = f", not {outcome(rival, speaker)}" if rival else ""
    removal, truth = first_of(Removal, claims), first_of(Recorded, claims)
    supposed = f"with {phrases.taken(removal, speaker)}, " if removal else ""
    stated = phrases.stated(now, now.case, speaker, would=bool(removal))
    yield sentence(supposed + stated if truth else correction + supposed + stated + other)
    yield phrases.right_answer(claims, speaker) if truth else ""
    if kind := first_of(KindOf, claims):
        yield f"Both are kinds of {kind.of}." if len(kind.labels) > 1 else f"That is a kind of {kind.of}."
    if rival and speaker.gives_probabilities and not speaker.young:
        chances = percent(now.amount), outcome(rival, speaker, bare=False), percent(now.probabilities[rival])
        if speaker.technical:
            yield f"P({speaker.card.outcomes[rival].name}) = {now.probabilities[rival]:.2g}."
        else:
            yield f"It puts the chance of {outcome(str(now.label), speaker, bare=False)} at {chances[0]}, " + (
                "and of {} at {}.".format(*chances[1:])
            )


def _main_concept(main: ConceptFound, claims: Sequence[Claim], speaker: Speaker) -> str:
    """One with little of the lead is never passed off as the main reason."""
    name, region = the_concept(main.feature, speaker), first_of(Region, claims)
    if speaker.young:
        return (
            f"It {'saw' if main.place else 'noticed'} {name}{'.' if main.share >= MAIN else ', and other things too.'}"
        )
    if main.share < MAIN:
        return sentence(f"{name} played a part{', but most of what it saw I have no name for' * bool(main.place)}")
    placed = main.place and region and main.place == region.place
    seen = f" that it sees {in_place(str(main.place))}" if placed else ""
    return f"{'What tips it' if _rival(claims) else 'The main reason'} is {name}{seen}."


def _concepts(said: Sequence[ConceptFound], claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    supporting, opposing = [c for c in said if c.effect > 0], [c for c in said if c.effect <= 0]
    if supporting:
        main, *others = supporting
        yield _main_concept(main, claims, speaker)
        moved = phrases.chance_moving(the(Prediction, claims), main.probability_without, speaker)
        if moved and _wants_more(speaker):
            yield f"Without {the_concept(main.feature, speaker)}, {moved}."
        yield from _relation(main, claims, speaker)
        if others:
            yield sentence(f"{listed(the_concept(c.feature, speaker) for c in others)} counted too")
    if opposing:
        yield sentence(f"{listed(the_concept(c.feature, speaker) for c in opposing)} pointed the other way")


def _relation(main: ConceptFound, claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    analogy = first_of(Analogy, claims)
    if claim := first_of(Relevance, claims):
        relation = render(relation_sentence(claim.relation, Outcome(str(claim.label)).getting, speaker), speaker)
        with_it = f"{speaker.card.subject.many} with {concept_name(main.feature, speaker)}"
        share = how_many if speaker.young else percent if speaker.educated else in_ten
        if speaker.young or (analogy and speaker.level <= 9):
            yield f"{relation}."
        else:
            rest = f", against {share(claim.others_rate)} of the rest" if speaker.level > 9 else ""
            yield f"{relation}: the model says so for {share(claim.rate)} of my {with_it}{rest}."
    if analogy:
        yield from compared(analogy, speaker)


def _concepts_measured(
    said: Sequence[ConceptFound], claims: Sequence[Claim], speaker: Speaker
) -> Iterator[Message | str]:
    if not said:
        return
    effects = (f"{c.feature} ({phrases.effect_words(c.effect)}, {p_words(c.p_value)})" for c in said)
    scale = "the probability between the two" if _rival(claims) else "the probability"
    yield f"Concept effects on {scale}, at layer {said[0].layer} and tested against random sets: {listed(effects)}."
    main = next((claim for claim in said if claim.effect > 0), said[0])
    if score := next((claim for claim in all_of(Tcav, claims) if claim.concept == main.feature), None):
        yield f"The TCAV score of {main.feature} is {score.score:.2f} over {score.cases} cases of this class."
    moved = phrases.chance_moving(the(Prediction, claims), main.probability_without, speaker)
    yield f"With {main.feature} projected out, {moved}."
    yield from _relation(main, claims, speaker)


def _stand_in(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    if (claim := first_of(StandIn, claims)) is None:
        return
    agrees = f"agrees with it on {percent(claim.agreement)} of new pictures"
    called = "a surrogate network" if speaker.educated else "a copy trained on its answers"
    if speaker.young:
        yield "I can't see inside it, so I asked a copy of it." if claim.used else ""
    elif claim.used:
        yield f"I can't see inside the model, so I used {called}, which {agrees}."
    else:
        differs = claim.label != the(Prediction, claims).label
        fault = f"says {outcome(claim.label, speaker)} here" if differs else f"only {agrees}"
        yield f"I have {called}, but it {fault}, so I won't go by it."


def _region(claims: Sequence[Claim], speaker: Speaker, *, follows: ConceptFound | None) -> Iterator[Message | str]:
    now, region = the(Prediction, claims), first_of(Region, claims)
    if region is None:
        if not all_of(Phrase, claims):
            yield "No part of the picture counted for more than another."
        return
    place, moved = phrases.the_place(region.place), phrases.chance_moving(now, region.probability_without, speaker)
    gives, area = phrases.would_give(region.label_without, now, speaker), phrases.area_words(region.area)
    if speaker.technical:
        method = METHODS[region.method] + (f" at layer {region.layer}" if region.layer else "")
        yield f"{method} is {'spread' if region.place == 'all over' else 'strongest'} {in_place(region.place)}."
        yield f"With the top {percent(region.area)} of it blurred, {moved or f'the model {gives}'}."
        return
    if follows and follows.place == region.place and not speaker.young:
        yield "" if region.place == "all over" else "That is also where it looked most."
    elif region.place == "all over":
        yield "It looked all over the picture."
    else:
        yield f"It looked {speaker.by_level('most', 'mostly')} at {place}."
    if speaker.level < FIRST_LEVEL_WITH_TRIALS:
        yield "If I hide that part, it gives another answer." * (
            region.label_without != now.label and region.place != "all over"
        )
    elif not (speaker.aloud or speaker.audience.length is Length.SHORT):
        changed = region.label_without != now.label
        if not changed and abs(region.probability_without - now.amount) < UNMOVED:
            lead = "No one part decides it" if region.place == "all over" else "But the rest is enough too"
            yield f"{lead}: blurring the {area} that counted most doesn't change its mind."
            return
        result = f"{moved}, and it {gives}" if moved and changed else moved or f"it {gives}"
        yield f"If I blur the {area} of the picture that counted most, {result}."


def _words(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    found = all_of(Phrase, claims)
    said = [claim for claim in found if claim.said]
    supporting, opposing = ([excerpt(c.text) for c in said if (c.effect > 0) == way] for way in (True, False))
    if found and not supporting:
        yield speaker.by_level("No one word did it.", "No words in it stand out for that: it leans that way anyway.")
    if speaker.technical and said:
        effects = (f"{excerpt(c.text)} ({signed(c.effect, probability=False)})" for c in said)
        yield f"Shapley values by deletion, in log-odds: {listed(effects)}."
    elif supporting:
        words, are = ("words", "are") if " " in listed(supporting) else ("word", "is")
        yield f"The {words} that counted most {are} {listed(supporting)}."
    if opposing and not speaker.technical:
        yield sentence(f"{listed(opposing)} pointed the other way{speaker.by_level('', ', but not enough')}")
    main = next((claim for claim in said if claim.effect > 0), None)
    if main and main.probability_without is not None and (speaker.technical or _wants_more(speaker)):
        moved = phrases.chance_moving(the(Prediction, claims), main.probability_without, speaker)
        yield f"Without {excerpt(main.text)}, {moved}." if moved else ""
    if part := first_of(PartRead, claims):
        read = "some of it" if speaker.young else f"{part.words_read:,} of its {part.words:,} words"
        yield f"This {speaker.card.subject.one} is long, and {speaker.the_model} reads only {read}."
