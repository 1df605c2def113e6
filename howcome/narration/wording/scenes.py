"""Why a case got its result, told as an everyday scene in which each reason has its part."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Joint, Reason, Relevance, Remainder
from howcome.core.claims.talk import SceneAnalogy, ScenePart
from howcome.core.claims.varying import Tipping
from howcome.narration import verdicts
from howcome.narration.comparing import is_ordinary, trait_of
from howcome.narration.figures import Amount
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Value, supposing
from howcome.narration.reasons import Story, story_in
from howcome.narration.results import is_close
from howcome.narration.speaker import Speaker
from howcome.narration.wording import concepts, why

ADDING_UP = ("contest", "load", "build", "level")


def scene(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    story, whole = story_in(claims), the(SceneAnalogy, claims)
    yield from why.opening(claims, story, speaker, by_default=not whole.ahead)
    relevance = first_of(Relevance, claims)
    figures = [concepts.in_the_data(relevance, speaker)] if relevance and speaker.educated and not speaker.aloud else []
    if speaker.technical:
        yield from (*why.contributions(claims, story, speaker), *figures)
        told = _told(whole, claims, story, replace(speaker, in_words=True))
        yield from (say("concept.as_is", words=concepts.InWords(message)) for message in told)
    else:
        yield from (*_told(whole, claims, story, speaker), *figures)
    yield from verdicts.cautions(claims, speaker)
    yield from concepts.analogy_limit(whole, speaker)


def _told(whole: SceneAnalogy, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    now = story.prediction
    yield say("scene.setup", setup=whole.text, ahead=whole.ahead)
    yield from _parts(whole, claims, story, speaker)
    if whole.family in ADDING_UP:
        higher = None if now.label else story.direction > 0
        yield say("scene.ending", ending=whole.outcome, barely=is_close(now, speaker), higher=higher)
    else:
        cast = [part.feature for part in all_of(ScenePart, claims)]
        yield say(f"scene.point_{whole.family}", turn=Value(cast[0], whole.turn))
        for points in story.points(claims, speaker.card):
            rest = [point for point in points if speaker.card.owner[point.reasons[0].feature] not in cast]
            yield from why.lesser(rest, claims, story, speaker)
        yield from verdicts.closeness(now, claims, speaker)
    if tip := first_of(Tipping, claims):
        clause = verdicts.verdict(tip, speaker, named=False, mood="would")
        yield say("scene.advice", advice=whole.advice, condition=supposing({tip.feature: tip.tried}), clause=clause)


def _parts(whole: SceneAnalogy, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    """Those for the result, and then those against it. Without the unsaid rest, they might not seem to add up."""
    by_key = {speaker.card.owner[reason.feature]: reason for reason in story.reasons if reason.said}
    parts, rest = all_of(ScenePart, claims), the(Remainder, claims).effect * story.direction
    least = (0.5 if whole.shape == "many" else 1) * abs(story.supporting[0].effect)
    for side in (1, -1):
        own = [part for part in parts if by_key[part.feature].effect * story.direction * side > 0]
        for place, part in enumerate(own):
            reason = by_key[part.feature]
            yield say(
                "scene.part",
                **_trait(reason, speaker),
                part=part.part,
                size=_size(reason, claims, story, speaker),
                leads=part is parts[0] and len(story.main) == 1 and whole.shape != "pair",
                turns=side < 0 and not place,
                again=place > 0 and part.part == own[place - 1].part,
            )
        if whole.family in ADDING_UP and rest * side >= least:
            yield say("scene.the_rest", along=side > 0, several=whole.shape == "many")


def _size(reason: Reason, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Message | None:
    """For an estimate, the part itself says which way."""
    if story.prediction.label is None and not speaker.young:
        return say("why.about", amount=Amount(abs(reason.effect), speaker.card.target, 2))
    return why.size_of(reason.effect, claims, story, speaker, aside=True)


def _trait(reason: Reason, speaker: Speaker) -> dict[str, object]:
    if isinstance(reason, Joint):
        return {"trait": f"{speaker.your} {reason.name}", "plural": False, "ordinary": False}
    trait = trait_of(reason, speaker)
    return {"trait": trait, "plural": trait.is_plural(speaker), "ordinary": is_ordinary(reason, speaker)}
