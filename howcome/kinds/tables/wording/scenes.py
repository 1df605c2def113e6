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
from howcome.narration.figures import Estimate, Shift
from howcome.narration.messages import Message, Phrase, Worded, render, say
from howcome.narration.phrases import Target, Topic, Value, supposing
from howcome.narration.speaker import Speaker
from howcome.narration.story import Story, story_in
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
        start=plot.start,
        start_is_usual=plot.start_is_usual,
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
        side = say("scene.high_or_low", up=result.amount > average, target=Target())
        estimate = say("why.about", amount=Estimate(result.amount))
        subject = their(whole.feature, speaker.who(), speaker)
        slots["rule"] = say("scene.rule", subject=subject, rises=whole.shape.startswith("rises"))
        return slots | {"result": side, "target": Target(), "average": Estimate(average), "estimate": estimate}
    other = max(speaker.card.outcomes.keys() - {result.label}, key=lambda label: (result.probabilities[label], label))
    over, under = (result.label, other) if whole.shape == "over" else (other, result.label)
    sides = {"result": result.label, "other": other, "over": over, "under": under}
    slots |= {slot: Side(label) for slot, label in sides.items()}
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
    yield from verdicts.cautions(claims, speaker)
    if not speaker.young or any(is_delicate(column_of(r.feature, speaker)) for r in story.reasons if r.said):
        yield from concepts.analogy_limit(whole, speaker)


def _told(whole: SceneAnalogy, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    scene, parts, result = scenes(whole.family)[whole.id], all_of(ScenePart, claims), story.prediction
    slots = _slots(whole, result, story.baseline.amount, speaker)
    yield say("scene.setup", setup=Filled(scene.setup, slots))
    is_ahead = whole.start == "ahead"
    if scene.start and whole.lead is not None and whole.start != "level":
        much = say("scene.much", size=next(size for least, size in LEADS if abs(whole.lead) >= least))
        start = Filled(scene.start, slots | {"leader": slots["result" if is_ahead else "other"], "much": much})
        yield say("scene.start", start=start, usual=whole.start_is_usual)
    yield from _parts(whole, scene, slots, claims, story, speaker)
    if len(parts) == 1 and _stands_alone(parts[0], story) and whole.finish != "carried":
        yield say("scene.nothing_else")
    if result.label is None and (
        whole.finish == "barely" or _sounds_alike(result.amount, story.baseline.amount, speaker)
    ):
        yield say("scene.end_level", target=Target(), cancel=whole.finish == "barely", up=story.direction > 0)
    else:
        end = {"wide": scene.wide, "carried": scene.carried}.get(whole.finish) or (story.direction < 0 and scene.below)
        barely, despite = whole.finish == "barely", parts[-1].effect * story.direction < 0
        yield say("scene.end", end=Filled(end or scene.end, slots), barely=barely, despite=despite)
    tip = first_of(Tipping, claims)
    if tip and not (tip.label is None and _sounds_alike(tip.amount, result.amount, speaker)):
        is_usual = any(reason.feature == tip.feature and reason.usual == tip.tried for reason in story.reasons)
        instead = (
            {"other": Side(tip.label)} if tip.label else {"estimate": say("why.about", amount=Estimate(tip.amount))}
        )
        undone = Filled(scene.undo, slots | instead)
        condition = supposing({tip.feature: tip.tried})
        yield say("scene.advice", condition=condition, usual=is_usual and tip.label is None, undone=undone)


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
    parts, roles = all_of(ScenePart, claims), scene.shapes.get(whole.shape, ())
    for place, (before, part) in enumerate(zip([None, *parts], parts, strict=False)):
        follows, up = before is not None and before.effect * part.effect > 0, part.effect > 0
        many = follows and not part.feature and _are_several(part, story)
        another = follows and before is not None and before.size == part.size
        named = follows or (whole.start == "ahead" and before is None)
        own_slots = {
            "a": say("scene.size", size=part.size, another=another, many=many),
            "the_side": say("scene.the_side", result=slots["result"], named=named),
            "s": "s" * many,
            "es": "es" * many,
        }
        words = roles[place] if place < len(roles) else ((follows and scene.again) or scene.plus) if up else scene.minus
        # Beside a bar or a size, it is the figure that is compared.
        exactly = not place and bool(whole.turn is not None or whole.values)
        subject = (
            as_a_subject(points[part.feature], speaker, is_main=not place, exactly=exactly) if part.feature else {}
        )
        plural = subject.pop("plural", many and bool(words))
        in_figures = story.prediction.label is None and not speaker.young
        amount = Shift(part.effect) if in_figures else None
        how = {"up": up, "plural": plural, "slightly": abs(part.effect) < SLIGHTLY * abs(parts[0].effect)}
        if words:
            piece = Filled(words, slots | own_slots)
            does = say("scene.is", piece=piece, amount=amount, is_an_amount=not roles, **how)
        elif story.prediction.label is None:
            does = say("scene.moves", target=Target(), amount=amount, follows=follows, **how)
        else:
            does = say("scene.counts", result=slots["result"], **how)
        about = {"does": does, "turns": before is not None and not follows}
        yield (
            say("scene.part", **subject, **about)
            if subject
            else say("scene.the_rest", many=plural, adds_up=plural and not amount, **about)
        )


def _stands_alone(main: ScenePart, story: Story) -> bool:
    others = [abs(reason.effect) for reason in story.reasons if not reason.said]
    return bool(others) and max(*others, abs(story.rest)) < SLIGHT * abs(main.effect)


def _are_several(rest: ScenePart, story: Story) -> bool:
    """Whether no one reason makes up the rest, and hardly any in it goes the other way."""
    return all(reason.said or -SLIGHT < reason.effect / rest.effect < 1 - SLIGHT for reason in story.reasons)


def _sounds_alike(one: float, other: float, speaker: Speaker) -> bool:
    return Estimate(one).rounded(speaker) == Estimate(other).rounded(speaker)
