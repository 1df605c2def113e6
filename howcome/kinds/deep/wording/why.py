"""Why a picture or a text got its result."""

from collections.abc import Iterator, Sequence

from howcome.core.audience import Length, Style
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction, Premise, Relevance
from howcome.core.claims.talk import Analogy, NoAnalogy
from howcome.kinds.deep.claims import (
    ConceptFound,
    ConceptTest,
    Excerpt,
    KindOf,
    NoSuchClass,
    PartRead,
    Recorded,
    Region,
    Removal,
    Shortcut,
    StandIn,
    Tcav,
)
from howcome.kinds.deep.wording import phrases
from howcome.kinds.deep.wording.phrases import Effect, PValue, chance_moving, excerpt, the_concept
from howcome.narration.figures import Amount, Chance, Fixed, Share, Signed
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Outcome
from howcome.narration.results import is_close
from howcome.narration.speaker import Speaker
from howcome.narration.wording.concepts import compared, relation_sentence

MAIN = 0.2
FIRST_LEVEL_WITH_TRIALS = 8
UNMOVED = 0.02


def why(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    now, analogy = the(Prediction, claims), first_of(Analogy, claims)
    said = [claim for claim in all_of(ConceptFound, claims) if claim.said]
    if missing := first_of(NoAnalogy, claims):
        yield say("deep_why.no_analogy", asked=missing.asked)
    if unknown := first_of(NoSuchClass, claims):
        yield say("deep_why.no_such_class", asked=unknown.asked)
    yield from _result(claims, speaker)
    yield from phrases.certainty(now, speaker) if speaker.technical else ()
    concept_leads = any(claim.share >= MAIN for claim in said)
    yield from () if concept_leads else _words(claims, speaker)
    yield from (_concepts_measured if speaker.technical else _concepts)(said, claims, speaker)
    yield from phrases.warnings(claims, speaker)
    yield from _words(claims, speaker) if concept_leads else ()
    if not (analogy and speaker.young):
        yield from _stand_in(claims)
        follows = said[0] if _said_alone(said, claims) and not _wants_more(speaker) else None
        yield from _region(claims, speaker, follows=follows)
    if not any(claim.effect > 0 for claim in said) and all_of(ConceptTest, claims) and _wants_concepts(speaker):
        yield say("deep_why.no_concept", is_picture=bool(first_of(Region, claims)))
    if not speaker.technical and _wants_certainty(claims, speaker):
        yield from phrases.certainty(now, speaker)


def why_as_it_is(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("deep_why.only_real")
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


def _result(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    now, premise, rival = the(Prediction, claims), first_of(Premise, claims), _rival(claims)
    removal, truth = first_of(Removal, claims), first_of(Recorded, claims)
    yield say(
        "deep_why.result",
        fix=bool(premise and not premise.holds and not truth),
        taken=removal and phrases.taken(removal, speaker),
        stated=phrases.stated(now, now.case, speaker, would=bool(removal)),
        rival=Outcome(rival) if rival and not truth else None,
    )
    if truth:
        yield phrases.right_answer(claims)
    if kind := first_of(KindOf, claims):
        yield say("deep_why.kind_of", kind=kind.of, both=len(kind.labels) > 1)
    if rival and speaker.gives_probabilities:
        other = now.probabilities[rival]
        yield say(
            "deep_why.two_chances",
            outcome=Outcome(str(now.label)),
            chance=Chance(now.amount),
            rival=Outcome(rival),
            name=speaker.card.outcomes[rival].name,
            other=Amount(other, figures=2) if speaker.technical else Chance(other),
        )


def _main_concept(main: ConceptFound, claims: Sequence[Claim], speaker: Speaker) -> Message:
    """One with little of the lead is never passed off as the main reason."""
    name, region = the_concept(main.feature, speaker), first_of(Region, claims)
    if main.share < MAIN:
        return say("deep_why.minor_concept", name=name, seen=bool(main.place))
    place = say("picture.in_place", place=main.place) if region and main.place == region.place else None
    return say("deep_why.main_concept", name=name, seen=bool(main.place), place=place, tips=bool(_rival(claims)))


def _concepts(said: Sequence[ConceptFound], claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    supporting, opposing = [c for c in said if c.effect > 0], [c for c in said if c.effect <= 0]
    if supporting:
        main, *others = supporting
        yield _main_concept(main, claims, speaker)
        moved = chance_moving(the(Prediction, claims), main.probability_without, speaker)
        if moved and _wants_more(speaker):
            yield say("deep.without", thing=the_concept(main.feature, speaker), result=moved)
        yield from _relation(main, claims, speaker)
        if others:
            names = [the_concept(claim.feature, speaker) for claim in others]
            yield say("deep_why.also", names=names, as_much=all(claim.ties_with_main for claim in others))
    if opposing:
        yield say("deep_why.other_way", names=[the_concept(c.feature, speaker) for c in opposing], short=False)


def _relation(main: ConceptFound, claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    analogy = first_of(Analogy, claims)
    if claim := first_of(Relevance, claims):
        yield say(
            "deep_why.related",
            relation=relation_sentence(claim.relation, Outcome(str(claim.label)).getting, speaker),
            name=phrases.concept(main.feature, speaker),
            rate=None if speaker.young or (analogy and speaker.level <= 9) else Share(claim.rate),
            others=Share(claim.others_rate) if speaker.level > 9 else None,
        )
    if analogy:
        yield from compared(analogy, speaker)


def _concepts_measured(said: Sequence[ConceptFound], claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    if not said:
        return
    terms = [say("deep_why.term", name=c.feature, effect=Effect(c.effect), p=PValue(c.p_value)) for c in said]
    yield say("deep_why.effects", terms=terms, layer=str(said[0].layer), between=bool(_rival(claims)))
    main = next((claim for claim in said if claim.effect > 0), said[0])
    if score := next((claim for claim in all_of(Tcav, claims) if claim.concept == main.feature), None):
        yield say("deep_why.tcav", name=main.feature, score=Fixed(score.score), cases=score.cases)
    if moved := chance_moving(the(Prediction, claims), main.probability_without, speaker):
        yield say("deep_why.projected_out", name=main.feature, moved=moved)
    yield from _relation(main, claims, speaker)


def _stand_in(claims: Sequence[Claim]) -> Iterator[Message]:
    if claim := first_of(StandIn, claims):
        other = Outcome(claim.label) if claim.label != the(Prediction, claims).label else None
        yield say("picture.stand_in", used=claim.used, agreement=Share(claim.agreement), other=other)


def _region(claims: Sequence[Claim], speaker: Speaker, *, follows: ConceptFound | None) -> Iterator[Message]:
    now, region = the(Prediction, claims), first_of(Region, claims)
    if region is None:
        yield from () if all_of(Excerpt, claims) else [say("picture.no_region")]
        return
    moved, gives = (
        chance_moving(now, region.probability_without, speaker),
        phrases.would_give(region.label_without, now),
    )
    spread, changed = region.place == "all over", region.label_without != now.label
    if speaker.technical:
        method = say("picture.method", method=region.method, layer=region.layer and str(region.layer))
        place = say("picture.in_place", place=region.place)
        yield say(
            "picture.heat", method=method, place=place, spread=spread, area=Share(region.area), moved=moved, gives=gives
        )
        return
    again = bool(follows and follows.place == region.place and not speaker.young)
    yield say("picture.looked", place=say("picture.the_place", place=region.place), spread=spread, again=again)
    if speaker.level < FIRST_LEVEL_WITH_TRIALS:
        yield from [say("picture.hidden")] if changed and not spread else ()
    elif not (speaker.aloud or speaker.audience.length is Length.SHORT):
        if not changed and abs(region.probability_without - now.amount) < UNMOVED:
            yield say("picture.unmoved", spread=spread, area=phrases.area(region.area))
        else:
            yield say("picture.moved", area=phrases.area(region.area), moved=moved, gives=gives, changed=changed)


def _words(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    found = all_of(Excerpt, claims)
    said = [claim for claim in found if claim.said]
    supporting, opposing = ([c.feature for c in said if (c.effect > 0) == way] for way in (True, False))
    if found and not supporting:
        yield say("deep_why.no_words")
    if speaker.technical and said:
        terms = [say("importance.sized", name=excerpt(c.feature), size=Signed(c.effect, is_chance=False)) for c in said]
        yield say("deep_why.word_values", terms=terms)
    elif supporting:
        yield say("deep_why.words", words=[*map(excerpt, supporting)], several=len(" ".join(supporting).split()) > 1)
    if opposing and not speaker.technical:
        yield say("deep_why.other_way", names=[*map(excerpt, opposing)], short=not speaker.young)
    main = next((claim for claim in said if claim.effect > 0), None)
    wanted = main and main.probability_without is not None and (speaker.technical or _wants_more(speaker))
    if main and wanted and (moved := chance_moving(the(Prediction, claims), main.probability_without or 0, speaker)):
        yield say("deep.without", thing=excerpt(main.feature), result=moved)
    if part := first_of(PartRead, claims):
        yield say("deep_why.part_read", read=part.words_read, words=part.words)
