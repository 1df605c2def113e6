"""Why a case got its result, as an everyday scene in which each reason has a part of its own size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from howcome.analogies.scenes import Scene, scenes
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Output, Reason, Relevance, Remainder
from howcome.core.claims.talk import SceneAnalogy, ScenePart
from howcome.core.evidence import Attribution, Result
from howcome.core.relation import Relation
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.wording import why
from howcome.kinds.tables.wording.scene_parts import Plot, is_delicate
from howcome.language.grammar import MODALS, conjugated
from howcome.narration import verdicts
from howcome.narration.comparing import fact_and_comparison, is_ordinary
from howcome.narration.details import by_column, column_of
from howcome.narration.figures import Amount, Estimate
from howcome.narration.messages import Message, Phrase, Worded, quoted, render, say
from howcome.narration.phrases import Facts, Outcome, Target, Topic, Value, _clause, supposing
from howcome.narration.speaker import Speaker
from howcome.narration.story import Point, Story, story_in
from howcome.narration.tracing import untraced
from howcome.narration.wording import concepts

LEADS = ((0.25, "big"), (0.1, "medium"), (0.0, "small"))
"""The least lead at the start for each size."""
USUAL = 0.55
"""An outcome with so much of the average chance is the usual one."""
LONGEST_SIDE = 5
"""In words. A longer noun gives way to the outcome's name, if that is shorter."""


@dataclass(frozen=True)
class Filled(Phrase):
    """A scene's own words, with their slots filled."""

    text: str
    slots: Mapping[str, object]

    def words(self, speaker: Speaker) -> str:
        used = {slot: render(value, speaker) for slot, value in self.slots.items() if f"{{{slot}}}" in self.text}
        return Worded(self.text.format(**used))


@dataclass(frozen=True)
class Side(Phrase):
    """An outcome as the name of a team or an end: "“leaving”"."""

    label: str

    def words(self, speaker: Speaker) -> str:
        noun, name = (render(form, speaker) for form in (Outcome(self.label).noun, Outcome(self.label)))
        return Worded(quoted(name if len(noun.split()) > max(LONGEST_SIDE, len(name.split())) else noun))


@dataclass(frozen=True)
class Doing(Phrase):
    """A reason as a noun: "working overtime". Empty where only a sentence can say it."""

    reason: Reason

    def words(self, speaker: Speaker) -> str:
        ((key, value),) = by_column({self.reason.feature: self.reason.value}, speaker).items()
        of_case, clause = _clause(key, value, speaker.who(), speaker, exact=False)
        return conjugated(clause, "ing") if of_case and clause.split()[0] not in MODALS else ""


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
    scene, main = scenes(whole.family)[whole.id], str(all_of(ScenePart, claims)[0].feature)
    slots = _slots(story.prediction, story.prediction.amount, story.baseline.amount, main, whole.turn, speaker)
    yield say("scene.setup", setup=Filled(scene.setup, slots))
    if scene.start and whole.lead is not None and whole.start != "level":
        is_ahead, size = whole.start == "ahead", next(size for least, size in LEADS if abs(whole.lead) >= least)
        leader = {"leader": slots["result" if is_ahead else "other"], "much": say("scene.much", size=size)}
        usual = (story.baseline.amount if is_ahead else 1 - story.baseline.amount) >= USUAL
        yield say("scene.start", start=Filled(scene.start, slots | leader), usual=usual)
    yield from _parts(whole, scene, slots, claims, story, speaker)
    if whole.family == "estimate" and whole.finish == "barely":
        yield say("scene.end_level", **slots)
    else:
        end = {"wide": scene.wide, "carried": scene.carried}.get(whole.finish) or (story.direction < 0 and scene.below)
        barely = whole.finish == "barely" and story.prediction.label is not None
        yield say("scene.end", end=Filled(end or scene.end, slots), barely=barely)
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
    for place, part in enumerate(parts):
        before = parts[place - 1] if place else None
        follows = before is not None and before.effect * part.effect > 0
        words = scene.again if follows and part.feature else scene.plus if part.effect > 0 else scene.minus
        size = say("scene.size", size=part.size, another=follows and before is not None and before.size == part.size)
        piece = Filled(scene.shapes[whole.shape][place] if scene.shapes else words, slots | {"a": size})
        in_figures = whole.family == "estimate" and not speaker.young
        worth = say("why.about", amount=Amount(abs(part.effect), speaker.card.target, 2)) if in_figures else None
        if part.feature:
            yield _part(points[part.feature], speaker, is_main=not place, piece=piece, worth=worth, only=False)
        else:
            large = abs(part.effect) > abs(parts[0].effect) and the(Remainder, claims).count > 1
            yield say("scene.the_rest", piece=piece, worth=worth, large=large)


def _part(point: Point, speaker: Speaker, *, is_main: bool, **part: object) -> Message:
    reason = point.reasons[0]
    fact, compared = fact_and_comparison(reason, speaker)
    if point.name:
        fact = why.details_of(point, speaker) or say("scene.group", name=why.name_of(point, speaker))
    with untraced():
        doing = Doing(reason) if isinstance(fact, Facts) and not point.name and render(Doing(reason), speaker) else None
    compared = compared if is_main or not is_ordinary(reason, speaker) else None
    return say("scene.part", doing=doing, fact=fact, compared=compared, **part)
