"""Why a case got its result, told as an everyday scene in which each reason has its part."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Joint, Reason, Relevance
from howcome.core.claims.talk import SceneAnalogy, ScenePart
from howcome.core.claims.varying import Tipping
from howcome.language.english import agree
from howcome.narration import verdicts
from howcome.narration.comparing import trait_of
from howcome.narration.details import column_of
from howcome.narration.figures import Amount
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.phrases import Value, supposing
from howcome.narration.reasons import Story, story_in
from howcome.narration.results import is_close, is_near_average
from howcome.narration.scenes import is_delicate
from howcome.narration.speaker import Speaker
from howcome.narration.wording import concepts, why

ADDING_UP = ("contest", "race", "load", "build", "level")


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
    if not speaker.young or any(is_delicate(column_of(part.feature, speaker)) for part in all_of(ScenePart, claims)):
        yield from concepts.analogy_limit(whole, speaker)


def _told(whole: SceneAnalogy, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    now, adds_up = story.prediction, whole.family in ADDING_UP
    supporting, opposing = story.points(claims, speaker.card)
    if not adds_up and whole.family != "pair":
        # Such a scene is of how the main reason acts, and doesn't say which way.
        yield from why.main(supporting[:1], claims, story, speaker)
    yield say("scene.setup", setup=whole.text, ahead=whole.ahead)
    yield from _parts(whole, claims, story, speaker)
    if adds_up:
        level = now.label is None and is_near_average(now.amount, story.baseline.amount, story.supporting[0].effect)
        side = None if now.label else 0 if level else story.direction
        by_its_start = story.by_default and bool(whole.ahead)
        yield say(
            "scene.ending", ending=whole.outcome, barely=is_close(now, speaker), side=side, by_its_start=by_its_start
        )
    else:
        cast = [part.feature for part in all_of(ScenePart, claims)]
        yield say(f"scene.point_{whole.family}", turn=Value(cast[0], whole.turn))
        for points in (supporting, opposing):
            rest = [point for point in points if speaker.card.owner[point.reasons[0].feature] not in cast]
            yield from why.lesser(rest, claims, story, speaker)
        yield from verdicts.closeness(now, claims, speaker)
    if tip := first_of(Tipping, claims):
        clause = verdicts.verdict(tip, speaker, named=False, mood="would")
        condition, now_at = (
            supposing({tip.feature: tip.tried}),
            Value(tip.feature, tip.original) if tip.searched else None,
        )
        yield say("scene.advice", advice=whole.advice, condition=condition, now=now_at, clause=clause)


def _parts(whole: SceneAnalogy, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    """Those for the result, and then those against it. Without the unsaid rest, they might not seem to add up."""
    by_key = {speaker.card.owner[reason.feature]: reason for reason in story.reasons if reason.said}
    rest = story.rest * story.direction if whole.family in ADDING_UP else 0
    for side in (1, -1):
        own = [part for part in all_of(ScenePart, claims) if by_key[part.feature].effect * story.direction * side > 0]
        for place, part in enumerate(own):
            reason = by_key[part.feature]
            trait, is_plural = _trait(reason, speaker)
            does, size = agree(part.part) if is_plural else part.part, _size(reason, claims, story, speaker)
            yield say("scene.part", trait=trait, does=does, size=size, turns=side < 0 and not place)
        if rest * side > 0 and (story.has_a_large_rest or story.rests_on_the_unsaid):
            a_lot = abs(rest) >= abs(story.supporting[0].effect)
            up = None if story.prediction.label else side * story.direction > 0
            yield say("scene.the_rest", words=whole.rest if side > 0 else "", up=up, a_lot=a_lot)


def _size(reason: Reason, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Message | None:
    """For an estimate, the part itself says which way."""
    if story.prediction.label is None and not speaker.young:
        return say("why.about", amount=Amount(abs(reason.effect), speaker.card.target, 2))
    return why.size_of(reason.effect, claims, story, speaker, aside=True)


def _trait(reason: Reason, speaker: Speaker) -> tuple[Phrase | str, bool]:
    """The reason as the subject of a sentence, and whether that is plural."""
    if isinstance(reason, Joint):
        return f"{speaker.your} {reason.name}", False
    trait = trait_of(reason, speaker)
    return trait, trait.is_plural(speaker)
