"""What the model gives for a picture or a text, as it is or with something taken away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Aim, Prediction, Premise
from howcome.kinds.deep.claims import Alike, ConceptFound, ConceptTest, Excerpt, Recorded, Removal
from howcome.kinds.deep.wording import phrases
from howcome.kinds.deep.wording.phrases import Effect, PValue, chance_moving, excerpt, the_concept
from howcome.narration.figures import Fixed, Small
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Outcome
from howcome.narration.planner import WORTH_SAYING
from howcome.narration.results import is_close
from howcome.narration.speaker import Speaker
from howcome.narration.wording.prediction import runners_up

LONGEST_SHOWN = 200
"""In words."""


def result(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    now, premise = the(Prediction, claims), first_of(Premise, claims)
    yield say("deep.result", holds=premise.holds if premise else None, stated=phrases.stated(now, now.case, speaker))
    yield from phrases.certainty(now, speaker, it=True)


def confidence(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    now = the(Prediction, claims)
    yield from result(claims, speaker)
    if not speaker.gives_probabilities:
        yield say("prediction.no_confidence", it=True)
    elif len(now.probabilities) > 2 and not (speaker.young or is_close(now, speaker)):
        yield runners_up(item for item in now.probabilities.items() if item[0] != now.label)


def label(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    now = the(Prediction, claims)
    yield say("deep.result", holds=None, stated=phrases.stated(now, now.case, speaker))
    yield phrases.right_answer(claims)


def shown(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("deep.reads", text=excerpt(the(Recorded, claims).text or "", LONGEST_SHOWN))
    yield from result(claims, speaker)


def only_taking_away(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("deep.only_taking_away")


def what_if(claims: Sequence[Claim], speaker: Speaker, *, how_surely: bool = False) -> Iterator[Message]:
    now, removal = the(Prediction, claims), first_of(Removal, claims)
    yield from (_no_reason(test, speaker) for test in all_of(ConceptTest, claims))
    if removal is None:
        yield say("deep.nothing_to_take")
        return
    moved = chance_moving(now, removal.probabilities[str(now.label)], speaker)
    yield say(
        "deep.tried", taken=phrases.taken(removal, speaker), gives=phrases.would_give(removal.label, now), moved=moved
    )
    if speaker.young and how_surely:
        after = replace(now, label=removal.label, probability=removal.probability, probabilities=removal.probabilities)
        yield from phrases.certainty(after, speaker, it=True)
    if removal.concepts and not (speaker.young or speaker.aloud):
        yield say("deep.only_inside")


def recourse(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    now, goal, removal = the(Prediction, claims), the(Aim, claims).label, first_of(Removal, claims)
    if goal == now.label:
        yield say("deep.nothing_needed", stated=phrases.stated(now, now.case, speaker))
        return
    if removal is None:
        yield say("deep.no_way", goal=None)
        return
    taken = phrases.taken(removal, speaker)
    if removal.places and removal.area:
        place = None if "all over" in removal.places else say("picture.in_place", place=removal.places[0])
        taken = [say("picture.most_blurred", area=phrases.area(removal.area), place=place)]
    if not (works := removal.label == goal if goal else removal.label != now.label):
        yield say("deep.no_way", goal=goal and Outcome(goal))
    even = not works and removal.label == now.label
    yield say("deep.way", taken=taken, gives=phrases.would_give(removal.label, now), even=even)


def tested(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """Was it this concept?"""
    now, ranked = the(Prediction, claims), all_of(ConceptFound, claims)
    for claim in (claim for claim in ranked if claim.said):
        name, most = the_concept(claim.feature, speaker), claim is ranked[0] and len(speaker.card.columns) > 1
        yield _counted(name, claim.effect, now, most=most, among=most and not speaker.young)
        them = say("deep.them", several=name.plural)
        if claim.place:
            yield say("picture.sees", thing=them, place=say("picture.in_place", place=claim.place))
        if speaker.technical:
            yield say("deep.effect", effect=Effect(claim.effect), p=PValue(claim.p_value))
        if moved := chance_moving(now, claim.probability_without, speaker, named=False):
            yield say("deep.without", thing=them, result=moved)
    for place, test in enumerate(all_of(ConceptTest, claims)):
        yield _no_reason(test, speaker, denies=not place and not any(claim.said for claim in ranked))
    yield from phrases.warnings(claims, speaker)


def _counted(name: object, effect: float, now: Prediction, *, most: bool, among: bool = False) -> Message:
    return say("deep.counted", name=name, towards=effect > 0, outcome=Outcome(str(now.label)), most=most, among=among)


def word_tested(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """Was it this word?"""
    now, ranked, removal = the(Prediction, claims), all_of(Excerpt, claims), the(Removal, claims)
    phrase = next((one for one in ranked if one.said), None)
    if phrase is None or abs(phrase.effect) <= WORTH_SAYING * abs(ranked[0].effect):
        yield say("deep.counted_little", name=excerpt(removal.words[0]))
    else:
        yield _counted(excerpt(phrase.feature), phrase.effect, now, most=phrase is ranked[0])
    moved = chance_moving(now, removal.probabilities[str(now.label)], speaker, named=False)
    gives = say("deep.model_gives", gives=phrases.would_give(removal.label, now))
    yield say(
        "deep.without", thing=excerpt(removal.words[0]), result=moved if moved and removal.label == now.label else gives
    )


def _no_reason(test: ConceptTest, speaker: Speaker, *, denies: bool = False) -> Message:
    name = phrases.concept(test.concept, speaker)
    if test.verdict == "absent":
        return say("deep.absent", name=name, denies=denies)
    if test.verdict == "not_significant":
        return say("deep.not_significant", name=name, p=PValue(test.p_value))
    return say("deep.not_learned", name=name, auc=Fixed(test.auc))


def similar(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    now, alike = the(Prediction, claims), all_of(Alike, claims)
    yield say("deep.alike", count=Small(len(alike))) if alike else say("deep.none_alike")
    for claim in alike:
        text, cosine = claim.text and excerpt(claim.text), Fixed(claim.similarity)
        yield say("deep.alike_line", case=claim.case, text=text, outcome=Outcome(claim.label), cosine=cosine)
    if alike and all(claim.label == now.label for claim in alike):
        yield say("deep.all_alike", several=len(alike) > 1)
