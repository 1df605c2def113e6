"""Why a case got its result, as an everyday scene in which each reason has a part of its own size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from howcome.analogies.scenes import Scene, scenes
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Output, Relevance, output_of
from howcome.core.claims.talk import SceneAnalogy, ScenePart
from howcome.core.evidence import Attribution
from howcome.core.relation import Relation
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.wording import why
from howcome.kinds.tables.wording.scene_parts import Plot, is_delicate
from howcome.kinds.tables.wording.scene_subjects import Side, as_a_subject
from howcome.narration import verdicts
from howcome.narration.details import column_of, their
from howcome.narration.figures import Chance, Estimate, Shift
from howcome.narration.messages import Message, Phrase, Worded, render, say
from howcome.narration.phrases import Target, Topic, Value, supposing
from howcome.narration.speaker import Speaker
from howcome.narration.story import Point, Story, story_in
from howcome.narration.tracing import untraced
from howcome.narration.wording import concepts

LEADS = ((0.25, "big"), (0.1, "medium"), (0.0, "small"))
"""The least lead at the start for each size."""
SLIGHT, SLIGHTLY = 0.2, 0.4
"""Of the main reason: what is tiny beside it, and what counts only a little."""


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
    whole = SceneAnalogy(
        id=scene.id,
        relation=relation,
        domain=scene.domain,
        source=scene.id,
        outcome="",
        text="",
        limit=render(say("scene.limit"), speaker),
        shape=plot.shape.name,
        family=plot.family,
        feature=main,
        turn=plot.shape.turn,
        values=plot.shape.values,
        lead=plot.lead,
        leader=plot.leader,
        leader_is_usual=plot.leader_is_usual,
        finish=plot.finish,
    )
    slots = _slots(whole, Output(**output_of(evidence.result)), evidence.baseline, speaker)
    with untraced():
        return replace(
            whole, text=render(Filled(scene.setup, slots), speaker), outcome=render(slots["result"], speaker)
        )


def _slots(whole: SceneAnalogy, result: Output, average: float, speaker: Speaker) -> dict[str, object]:
    slots: dict[str, object] = {"topic": Topic(whole.feature), "turn": Value(whole.feature, whole.turn)}
    if result.label is None:
        side = say("scene.high_or_low", up=result.amount > average)
        estimate = say("why.about", amount=Estimate(result.amount))
        subject = their(whole.feature, speaker.who(), speaker)
        slots["rule"] = say("scene.rule", subject=subject, rises=whole.shape.startswith("rises"))
        slots |= {"target": Target(), "guess": say("scene.guess"), "average": Estimate(average)}
        return slots | {"result": side, "estimate": estimate}
    other = max(speaker.card.outcomes.keys() - {result.label}, key=lambda label: (result.probabilities[label], label))
    over, under = (result.label, other) if whole.shape == "over" else (other, result.label)
    sides = {"result": result.label, "other": other, "over": over, "under": under}
    slots |= {slot: Side(label) for slot, label in sides.items()}
    slots["its_chance"] = say("scene.its_chance", chance=Chance(result.probabilities[other]))
    for slot, (label, value) in zip(("least", "middle", "most"), whole.values.items(), strict=False):
        slots |= {slot: Side(label), f"{slot}_value": Value(whole.feature, value)}
    return slots | {"best": Side(speaker.card.favourable or result.label), "who": speaker.who()}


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
    yield from why.care(story, speaker)
    yield from verdicts.cautions(claims, speaker)
    if not speaker.young or any(is_delicate(column_of(r.feature, speaker)) for r in story.reasons if r.said):
        yield from concepts.analogy_limit(whole, speaker)


def _told(whole: SceneAnalogy, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    scene, parts = scenes(whole.family)[whole.id], all_of(ScenePart, claims)
    slots = _slots(whole, story.prediction, story.baseline.amount, speaker)
    yield say("scene.setup", setup=Filled(scene.setup, slots))
    if scene.start and whole.leader:
        much = say("scene.much", size=next(size for least, size in LEADS if abs(whole.lead or 0) >= least))
        start = Filled(scene.start, slots | {"leader": Side(whole.leader), "much": much})
        yield say("scene.start", start=start, usual=whole.leader_is_usual)
    supporting, opposing = story.points(claims, speaker.card)
    points = {speaker.card.owner[point.reasons[0].feature]: point for point in (*supporting, *opposing)}
    for place, part in enumerate(parts):
        yield _part(whole, parts[: place + 1], points.get(str(part.feature)), slots, story, speaker)
    if len(parts) == 1 and _stands_alone(parts[0], story) and whole.finish != "carried":
        yield say("scene.nothing_else")
    yield from _ending(whole, parts, slots, story, speaker)
    tip = first_of(Tipping, claims)
    if tip and not (tip.label is None and _sounds_alike(tip.amount, story.prediction.amount, speaker)):
        estimate = say("why.about", amount=Estimate(tip.amount))
        undone = Filled(scene.undo, slots | {"other": Side(str(tip.label)), "estimate": estimate})
        now = Value(tip.feature, tip.original) if tip.searched else None
        is_usual = tip.label is None and any((r.feature, r.usual) == (tip.feature, tip.tried) for r in story.reasons)
        yield say("scene.advice", condition=supposing({tip.feature: tip.tried}), now=now, usual=is_usual, undone=undone)


def _part(
    whole: SceneAnalogy,
    so_far: Sequence[ScenePart],
    point: Point | None,
    slots: dict[str, object],
    story: Story,
    speaker: Speaker,
) -> Message:
    """The last of the parts so far. With no point, it is the rest."""
    scene, (*before, part) = scenes(whole.family)[whole.id], so_far
    up, follows = part.effect > 0, bool(before) and before[-1].effect * part.effect > 0
    roles = scene.shapes.get(whole.shape, ())[len(before) :]
    words = roles[0] if roles else ((follows and scene.again) or scene.plus) if up else scene.minus
    many = follows and bool(words) and not point and _are_several(part, story)
    # Beside a bar or a size, it is the figure that is compared.
    exactly = not before and bool(whole.turn is not None or whole.values)
    subject = as_a_subject(point, speaker, is_main=not before, exactly=exactly) if point else {"plural": many}
    amount = Shift(part.effect) if story.prediction.label is None and not speaker.young else None
    how = {"up": up, "plural": subject["plural"], "slightly": abs(part.effect) < SLIGHTLY * abs(so_far[0].effect)}
    if words:
        size = say("scene.size", size=part.size, another=follows and before[-1].size == part.size, many=many)
        named = follows or (not before and whole.leader == story.prediction.label)
        side = say("scene.the_side", result=slots["result"], named=named)
        piece = Filled(words, slots | {"a": size, "the_side": side, "s": "s" * many, "es": "es" * many})
        does = say("scene.is", piece=piece, amount=amount, is_an_amount=not roles, **how)
    elif story.prediction.label is None:
        does = say("scene.moves", amount=amount, follows=follows, **how)
    else:
        does = say("scene.counts", result=slots["result"], **how)
    turns = bool(before) and not follows
    if point:
        return say("scene.part", does=does, turns=turns, **subject)
    return say("scene.the_rest", does=does, turns=turns, many=many, adds_up=many and not amount)


def _ending(
    whole: SceneAnalogy, parts: Sequence[ScenePart], slots: dict[str, object], story: Story, speaker: Speaker
) -> Iterator[Message]:
    scene, result, barely = scenes(whole.family)[whole.id], story.prediction, whole.finish == "barely"
    if result.label is None and (barely or _sounds_alike(result.amount, story.baseline.amount, speaker)):
        yield say("scene.end_level", guess=slots["guess"], cancel=barely, up=story.direction > 0)
        return
    end = {"wide": scene.wide, "carried": scene.carried}.get(whole.finish) or (story.direction < 0 and scene.below)
    by_default = whole.family == "several" and story.by_default and whole.leader != result.label
    despite = parts[-1].effect * story.direction < 0
    yield say("scene.end", end=Filled(end or scene.end, slots), barely=barely, despite=despite, by_default=by_default)


def _stands_alone(main: ScenePart, story: Story) -> bool:
    others = [abs(reason.effect) for reason in story.reasons if not reason.said]
    return bool(others) and max(*others, abs(story.rest)) < SLIGHT * abs(main.effect)


def _are_several(rest: ScenePart, story: Story) -> bool:
    """Whether no one reason makes up the rest, and hardly any in it goes the other way."""
    return all(reason.said or -SLIGHT < reason.effect / rest.effect < 1 - SLIGHT for reason in story.reasons)


def _sounds_alike(one: float, other: float, speaker: Speaker) -> bool:
    return Estimate(one).rounded(speaker) == Estimate(other).rounded(speaker)
