"""Why a case got its result, as an everyday scene in which each reason has a part of its own size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from howcome.analogies.scenes import Scene, scenes
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Output, Relevance
from howcome.core.claims.talk import SceneAnalogy, ScenePart
from howcome.core.evidence import Attribution, Result
from howcome.core.relation import Relation
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.wording import why
from howcome.kinds.tables.wording.scene_parts import SLIGHT, Plot, is_delicate
from howcome.kinds.tables.wording.scene_subjects import Side, as_a_subject
from howcome.narration import verdicts
from howcome.narration.details import column_of
from howcome.narration.figures import Amount, Estimate
from howcome.narration.messages import Message, Phrase, Worded, render, say
from howcome.narration.phrases import Target, Topic, Value, supposing
from howcome.narration.speaker import Speaker
from howcome.narration.story import Story, story_in
from howcome.narration.tracing import untraced
from howcome.narration.wording import concepts

LEADS = ((0.25, "big"), (0.1, "medium"), (0.0, "small"))
"""The least lead at the start for each size."""


@dataclass(frozen=True)
class Filled(Phrase):
    """A scene's own words, with their slots filled."""

    text: str
    slots: Mapping[str, object]

    def words(self, speaker: Speaker) -> str:
        used = {slot: render(value, speaker) for slot, value in self.slots.items() if f"{{{slot}}}" in self.text}
        return Worded(self.text.format(**used))


def set_scene(
    scene: Scene, plot: Plot, main: str, evidence: Attribution, speaker: Speaker, *, relation: Relation | None
) -> SceneAnalogy:
    slots = _slots(evidence.result, evidence.value, evidence.baseline, main, plot.shape.turn, speaker)
    with untraced():
        text, outcome = render(Filled(scene.setup, slots), speaker), render(slots["result"], speaker)
    return SceneAnalogy(
        id=scene.id,
        relation=relation,
        domain=scene.domain,
        source=scene.id,
        outcome=outcome,
        text=text,
        limit=render(say("scene.limit"), speaker),
        shape=plot.shape.name,
        turn=plot.shape.turn,
        family=plot.family,
        lead=plot.lead,
        start=plot.start,
        start_is_usual=plot.start_is_usual,
        finish=plot.finish,
    )


def _slots(
    result: Result | Output, value: float, average: float, main: str, turn: float | None, speaker: Speaker
) -> dict[str, object]:
    slots: dict[str, object] = {"topic": Topic(main), "turn": Value(main, turn)}
    if result.label is None:
        side = say("scene.high_or_low", up=value > average, target=Target())
        estimate = say("why.about", amount=Estimate(value))
        return slots | {"result": side, "target": Target(), "average": Estimate(average), "estimate": estimate}
    other = max(speaker.card.outcomes.keys() - {result.label}, key=lambda label: (result.probabilities[label], label))
    best = speaker.card.favourable or result.label
    return slots | {"result": Side(result.label), "other": Side(other), "best": Side(best)}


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
    scene, parts = scenes(whole.family)[whole.id], all_of(ScenePart, claims)
    result, main = story.prediction, str(parts[0].feature)
    slots = _slots(result, result.amount, story.baseline.amount, main, whole.turn, speaker)
    yield say("scene.setup", setup=Filled(scene.setup, slots))
    is_ahead = whole.start == "ahead"
    # A start that was left far behind is no part of the story.
    if scene.start and whole.lead is not None and (is_ahead or (whole.start == "behind" and whole.finish != "wide")):
        much = say("scene.much", size=next(size for least, size in LEADS if abs(whole.lead) >= least))
        start = Filled(scene.start, slots | {"leader": slots["result" if is_ahead else "other"], "much": much})
        yield say("scene.start", start=start, usual=whole.start_is_usual)
    slots["the_side"] = say("scene.the_side", result=slots["result"], named=is_ahead and parts[0].effect > 0)
    yield from _parts(whole, scene, slots, claims, story, speaker)
    if whole.family != "own" and len(parts) == 1 and _stands_alone(parts[0], story):
        yield say("scene.nothing_else")
    if whole.family == "estimate" and (whole.finish == "barely" or _sounds_level(story, speaker)):
        yield say("scene.end_level", **slots)
    else:
        end = {"wide": scene.wide, "carried": scene.carried}.get(whole.finish) or (story.direction < 0 and scene.below)
        barely, despite = whole.finish == "barely" and result.label is not None, parts[-1].effect * story.direction < 0
        yield say("scene.end", end=Filled(end or scene.end, slots), barely=barely, despite=despite)
    if tip := first_of(Tipping, claims):
        now = Value(tip.feature, tip.original) if tip.searched and not speaker.young else None
        yield say("scene.advice", condition=supposing({tip.feature: tip.tried}), now=now, undone=scene.undo)


def _parts(
    whole: SceneAnalogy,
    scene: Scene,
    slots: dict[str, object],
    claims: Sequence[Claim],
    story: Story,
    speaker: Speaker,
) -> Iterator[Message]:
    supporting, opposing = story.points(claims, speaker.card)
    points = {speaker.card.owner[point.reasons[0].feature]: point for point in (*supporting, *opposing)}
    parts = all_of(ScenePart, claims)
    for place, (before, part) in enumerate(zip([None, *parts], parts, strict=False)):
        follows = before is not None and before.effect * part.effect > 0
        many = follows and not part.feature and _are_several(part, story)
        words = scene.again if follows else scene.plus if part.effect > 0 else scene.minus
        another = follows and before is not None and before.size == part.size
        leads = not place and len(parts) > 1 and _leads(parts) and part.size == "medium"
        size = say("scene.size", size=part.size, another=another, leads=leads, many=many)
        filled = slots | {"a": size, "s": "s" * many, "es": "es" * many}
        filled |= {"the_side": say("scene.the_side", result=None, named=True)} if follows else {}
        piece = Filled(scene.shapes[whole.shape][place] if scene.shapes else words, filled)
        size_told = Amount(abs(part.effect), speaker.card.target, 2)
        in_figures = whole.family == "estimate" and not speaker.young
        amount = say("scene.amount", amount=size_told, up=part.effect > 0) if in_figures else None
        about = {"piece": piece, "amount": amount, "turns": before is not None and not follows}
        if part.feature:
            yield say("scene.part", **as_a_subject(points[part.feature], speaker, is_main=not place), **about)
        else:
            yield say("scene.the_rest", many=many, **about)


def _leads(parts: Sequence[ScenePart]) -> bool:
    """Whether the main reason is clearly the largest, and has another of its kind to be larger than."""
    main, second, *_ = parts
    is_largest = all(abs(part.effect) < abs(main.effect) for part in parts[1:] if part.feature)
    return is_largest and main.effect * second.effect > 0 and (second.size != main.size or not second.feature)


def _stands_alone(main: ScenePart, story: Story) -> bool:
    others = [abs(reason.effect) for reason in story.reasons if not reason.said]
    return bool(others) and max(*others, abs(story.rest)) < SLIGHT * abs(main.effect)


def _sounds_level(story: Story, speaker: Speaker) -> bool:
    return Estimate(story.prediction.amount).rounded(speaker) == Estimate(story.baseline.amount).rounded(speaker)


def _are_several(rest: ScenePart, story: Story) -> bool:
    """Whether no one reason makes up the rest."""
    return all(reason.said or reason.effect / rest.effect < 0.8 for reason in story.reasons)
