"""Why a case got its result, counted out in an everyday scene. Each fact is said as in the plain answer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from howcome.analogies.scenes import Scene, scenes
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Relevance, Remainder
from howcome.core.claims.talk import SceneAnalogy, ScenePart
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.wording import why
from howcome.kinds.tables.wording.scene_parts import is_delicate
from howcome.narration import verdicts
from howcome.narration.comparing import fact_and_comparison
from howcome.narration.details import column_of
from howcome.narration.figures import Amount, Count, Estimate
from howcome.narration.messages import Message, Phrase, Worded, render, say
from howcome.narration.phrases import Value, supposing
from howcome.narration.results import is_close
from howcome.narration.speaker import Speaker
from howcome.narration.story import Point, Story, story_in
from howcome.narration.wording import concepts

OWN_SHAPES = ("pair", "plateau", "just_right", "too_little", "too_much")
START_DECIDES = 0.6
"""Of the lead at the end, what was there from the start."""


@dataclass(frozen=True)
class Filled(Phrase):
    """A scene's own words, with figures in their slots."""

    text: str
    slots: Mapping[str, object]

    def words(self, speaker: Speaker) -> str:
        used = {slot: render(value, speaker) for slot, value in self.slots.items() if f"{{{slot}}}" in self.text}
        return Worded(self.text.format(**used))


def scene(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    story, whole = story_in(claims), the(SceneAnalogy, claims)
    yield from why.opening(claims, story, speaker, by_default=False)
    relevance = first_of(Relevance, claims)
    figures = [concepts.in_the_data(relevance, speaker)] if relevance and speaker.educated and not speaker.aloud else []
    if speaker.technical:
        yield from (*why.contributions(claims, story, speaker), *figures)
        told = _told(whole, claims, story, replace(speaker, in_words=True))
        yield from (say("concept.as_is", words=concepts.InWords(message)) for message in told)
    else:
        yield from (*_told(whole, claims, story, speaker), *figures)
    yield from verdicts.cautions(claims, speaker)
    if not speaker.young or any(is_delicate(column_of(r.feature, speaker)) for r in story.reasons if r.said):
        yield from concepts.analogy_limit(whole, speaker)


def _told(whole: SceneAnalogy, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    scene, usual, estimate = scenes(whole.family)[whole.id], Estimate(story.baseline.amount), story.prediction.amount
    yield say("scene.setup", setup=whole.text)
    if whole.family == "bill":
        yield say("scene.start", start=Filled(scene.start, {"size": usual}))
        yield from _parts(whole, scene, claims, story, speaker)
        yield say("scene.end", end=Filled(scene.end, {"size": say("why.about", amount=Estimate(estimate))}))
    elif whole.family == "steps":
        # Rounded as a child's figures are, the start could be whole steps off.
        is_near = abs(usual.rounded(speaker) - usual.number) <= whole.worth / 2
        start = usual if is_near else Amount(usual.number, speaker.card.target, 3)
        yield say("scene.start_steps", usual=start, unit=scene.unit, worth=Amount(whole.worth, speaker.card.target))
        yield from _parts(whole, scene, claims, story, speaker)
        yield say(
            "scene.end_steps", end=scene.end, size=whole.end and Count(abs(whole.end), scene.unit), up=whole.end > 0
        )
    else:
        yield say("scene.start_share", start=_counted(scene.start, whole.start, whole, scene), mark=whole.mark)
        yield from _parts(whole, scene, claims, story, speaker)
        yield from _outcome(whole, scene, claims, story, speaker)
    if tip := first_of(Tipping, claims):
        yield say(
            "scene.advice",
            advice=scene.advice,
            condition=supposing({tip.feature: tip.tried}),
            now=Value(tip.feature, tip.original) if tip.searched else None,
            clause=verdicts.verdict(tip, speaker, named=False, mood="would"),
        )


def _counted(text: str, count: int, whole: SceneAnalogy, scene: Scene) -> Filled:
    return Filled(text, {"size": Count(count, scene.unit), "count": count, "whole": whole.whole})


def _outcome(
    whole: SceneAnalogy, scene: Scene, claims: Sequence[Claim], story: Story, speaker: Speaker
) -> Iterator[Message]:
    end = _counted(scene.end, whole.end, whole, scene)
    if whole.mark is None:
        yield say("scene.end_ahead", end=end)
        yield from verdicts.closeness(story.prediction, claims, speaker)
        return
    wins, barely = whole.end > whole.mark, is_close(story.prediction, speaker)
    yield say("scene.end_share", end=end, goal=whole.outcome, wins=wins, barely=barely)
    if (whole.start - whole.mark) / (whole.end - whole.mark) > START_DECIDES:
        yield say("scene.by_its_start", wins=wins)


def _parts(
    whole: SceneAnalogy, scene: Scene, claims: Sequence[Claim], story: Story, speaker: Speaker
) -> Iterator[Message]:
    supporting, opposing = story.points(claims, speaker.card)
    points = {speaker.card.owner[point.reasons[0].feature]: point for point in (*supporting, *opposing)}
    parts, untold = all_of(ScenePart, claims), supporting[: 2 if whole.shape == "pair" else 1]
    for part in parts:
        point = points[part.feature] if part.feature else None
        size: Phrase = Count(abs(part.count), scene.unit)
        effect = point.effect if point else story.rest
        if whole.family == "bill":
            size = say("why.about", amount=Amount(abs(effect), speaker.card.target, 2))
        is_up = effect > 0 if whole.family == "bill" else part.count > 0
        does = Filled(scene.gain if is_up else scene.loss, {"size": size})
        reaches = None if part is parts[-1] else part.reaches
        if point is None:
            large = bool(supporting) and abs(effect) > abs(supporting[0].effect) and the(Remainder, claims).count > 2
            yield say("scene.the_rest", does=does, reaches=reaches, large=large)
            continue
        yield _fact(point, story, speaker, is_main=point in supporting[:1] and part is parts[0])
        yield say("scene.part", does=(part.count or not scene.unit) and does, reaches=reaches, unit=scene.unit)
        if untold == [point] and whole.shape in OWN_SHAPES:
            yield say(f"scene.shape_{whole.shape}", turn=Value(str(part.feature), whole.turn))
        untold = [other for other in untold if other is not point]


def _fact(point: Point, story: Story, speaker: Speaker, *, is_main: bool) -> Message:
    """It is called the biggest only where no count could seem to say otherwise."""
    stands_out = is_main and len(story.main) == 1 and not (story.by_default or story.is_outweighed(point.effect))
    fact, compared = fact_and_comparison(point.reasons[0], speaker)
    if point.name:
        fact = why.details_of(point, speaker) or say("scene.group", name=why.name_of(point, speaker))
    lead = say("why.biggest", does=None, mostly=False) if stands_out else None
    return say("scene.fact", lead=lead, fact=fact, compared=compared, turns=point.effect * story.direction < 0)
