"""Why a case got its result, as an everyday scene in which each reason has a part of its own size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from howcome.analogies.scenes import Scene, scenes
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Output, Relevance, output_of
from howcome.core.claims.talk import SceneAnalogy, ScenePart, SceneShare
from howcome.core.evidence import Attribution
from howcome.core.relation import Relation
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.wording import why
from howcome.kinds.tables.wording.scene_parts import Plot, is_delicate, is_graspable, lead_of
from howcome.kinds.tables.wording.scene_subjects import Side, as_a_subject, is_unremarkable
from howcome.narration import verdicts
from howcome.narration.details import column_of, their
from howcome.narration.figures import Count, Estimate, Share
from howcome.narration.messages import Message, Phrase, Worded, render, say
from howcome.narration.phrases import Topic, Value, supposing
from howcome.narration.results import is_close
from howcome.narration.speaker import Speaker
from howcome.narration.story import Point, Story, story_in
from howcome.narration.tracing import untraced
from howcome.narration.wording import concepts

SLIGHTLY = 0.4
"""Of the main reason, what counts only a little."""
CLEAR = 0.5
"""A lead that is a large one."""
FAR, TELLING, NEAR = 0.1, 0.25, 0.35
"""Shares of the rows whose estimate is further from the average."""


@dataclass(frozen=True)
class Filled(Phrase):
    """A scene's own words, with their slots filled."""

    text: str
    slots: Mapping[str, object]

    def words(self, speaker: Speaker) -> str:
        used = {slot: render(value, speaker) for slot, value in self.slots.items() if f"{{{slot}}}" in self.text}
        return Worded(self.text.format(**used))


def set_scene(
    scene: Scene, plot: Plot, evidence: Attribution, speaker: Speaker, *, relation: Relation | None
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
        family=scene.family,
        feature=str(plot.parts[0].feature),
        turn=plot.shape.turn,
        values=plot.shape.values,
        stand=plot.stand,
        worth=plot.worth,
        pieces=sum(part.pieces or 0 for part in plot.parts) if plot.worth and not plot.shares else None,
        leader=plot.leader,
        lead=plot.lead,
        carried=plot.carried,
    )
    slots = _slots(whole, Output(**output_of(evidence.result)), speaker)
    with untraced():
        return replace(
            whole, text=render(Filled(scene.setup, slots), speaker), outcome=render(slots["result"], speaker)
        )


def _runner_up(result: Output) -> str:
    return max(result.probabilities.keys() - {result.label}, key=lambda label: (result.probabilities[label], label))


def _slots(whole: SceneAnalogy, result: Output, speaker: Speaker) -> dict[str, object]:
    slots: dict[str, object] = {"topic": Topic(whole.feature), "turn": Value(whole.feature, whole.turn)}
    slots |= {"one": speaker.card.subject.one, "who": speaker.who()}
    if result.label is None:
        estimate = say("why.about", amount=Estimate(result.amount))
        return slots | {"guess": say("scene.guess"), "result": estimate}
    other = _runner_up(result)
    over, under = (result.label, other) if whole.shape == "over" else (other, result.label)
    best = speaker.card.favourable or result.label
    sides = {"result": result.label, "other": other, "over": over, "under": under, "best": best}
    typical = [
        say("scene.typical", side=Side(label), value=Value(whole.feature, value, exact=False), first=not place)
        for place, (label, value) in enumerate(whole.values.items())
    ]
    return slots | {slot: Side(label) for slot, label in sides.items()} | {"typical": typical}


def scene(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    story, whole = story_in(claims), the(SceneAnalogy, claims)
    yield from why.opening(claims, story, speaker, by_default=False)
    relevance = first_of(Relevance, claims)
    figures = [concepts.in_the_data(relevance, speaker)] if relevance and speaker.educated and not speaker.aloud else []
    if speaker.technical:
        yield from (*why.contributions(claims, story, speaker), *figures)
        told = Telling(claims, story, replace(speaker, in_words=True)).messages()
        yield from (say("concept.as_is", words=concepts.InWords(message)) for message in told)
    else:
        yield from (*Telling(claims, story, speaker).messages(), *figures)
    # A picture makes a reason vivid, so more of them need the caveat than in plain words.
    is_touchy = any(is_delicate(column_of(reason.feature, speaker)) for reason in story.reasons if reason.said)
    needs_care = is_touchy and speaker.card.subject.personal and speaker.card.field != "medicine"
    care = [say("why.not_a_judgement")] if needs_care and not speaker.technical else [*why.care(story, speaker)]
    yield from (*care, *verdicts.cautions(claims, speaker))
    if not (care or speaker.young):
        yield from concepts.analogy_limit(whole, speaker)


class Telling:
    """The scene itself: its start, each reason's part, its end and an "if"."""

    def __init__(self, claims: Sequence[Claim], story: Story, speaker: Speaker) -> None:
        self.claims, self.story, self.speaker, self.result = claims, story, speaker, story.prediction
        self.whole, self.parts = the(SceneAnalogy, claims), all_of(ScenePart, claims)
        self.shares = {share.label: share for share in all_of(SceneShare, claims)}
        self.scene = scenes(self.whole.family)[self.whole.id]
        self.slots = _slots(self.whole, self.result, speaker)

    def messages(self) -> Iterator[Message]:
        yield say("scene.setup", setup=self._filled(self.scene.setup))
        yield from self._start()
        supporting, opposing = self.story.points(self.claims, self.speaker.card)
        points = {self.speaker.card.owner[point.reasons[0].feature]: point for point in (*supporting, *opposing)}
        main, *others = self.parts
        yield self._part(main, [], points[str(main.feature)])
        if self.whole.shape == "plateau":
            yield say("scene.plateau", turn=self.slots["turn"])
        elif self.whole.stand and is_unremarkable(points[str(main.feature)], self.speaker):
            yield say("scene.ordinary")
        for place, part in enumerate(others, 1):
            yield self._part(part, self.parts[:place], points.get(str(part.feature)))
        yield from [self._end_of_a_class()] if self.result.label else self._end_of_an_estimate()
        yield from self._advice()

    def _filled(self, text: str, **slots: object) -> Filled:
        return Filled(text, self.slots | slots)

    def _start(self) -> Iterator[Message]:
        if not (words := self.scene.start.get(self.whole.stand)):
            return
        leader, starts = str(self.whole.leader), sorted(share.start for share in self.shares.values())
        # No sizes would seem to add up to beating a start that is much the larger.
        much = say("scene.much", much=self.whole.carried and (self.whole.lead or 0) >= CLEAR)
        score = starts and say("scene.score", first=starts[1], second=starts[0])
        start = self._filled(words, leader=Side(leader), much=much, score=score)
        usual = Side(leader) if leader == self.whole.most_get else None
        yield say("scene.start", start=start, usual=usual, named="{leader}" in words)

    def _part(self, part: ScenePart, before: Sequence[ScenePart], point: Point | None) -> Message:
        """With no point, it is the rest."""
        scene, up, follows = self.scene, part.effect > 0, bool(before) and before[-1].effect * part.effect > 0
        several, smaller = part.size == "several", bool(part.pieces) and not point and self._is_of_smaller_things(part)
        # Beside a bar or a size, it is the figure that is compared.
        exactly = not before and self.whole.family == "own" and self.whole.shape != "pair"
        subject = (
            as_a_subject(point, self.speaker, is_main=not before, exactly=exactly)
            if point
            else {"plural": several or smaller}
        )
        how = {"up": up, "plural": subject["plural"], "result": self.slots["result"]}
        in_full, in_short = (scene.plus, scene.again) if up else (scene.minus, scene.further)
        does: Phrase
        if roles := scene.shapes.get(self.whole.shape, ())[len(before) :]:
            does = say("scene.is", role=self._filled(roles[0]), **how)
        elif in_full:
            agreeing = {"s": "", "is": "are"} if subject["plural"] else {"s": "s", "is": "is"}
            does = self._filled(in_short if in_short and follows else in_full, **self._amount(part, before), **agreeing)
        else:
            does = say("scene.counts", slightly=abs(part.effect) < SLIGHTLY * abs(self.parts[0].effect), **how)
        turns = bool(before) and not follows
        if point:
            return say("scene.part", does=does, turns=turns, **subject)
        return say("scene.the_rest", does=does, turns=turns, several=several, smaller=smaller)

    def _amount(self, part: ScenePart, before: Sequence[ScenePart]) -> dict[str, object]:
        if part.pieces:
            return {"a": Count(abs(part.pieces), self.scene.piece), "k": abs(part.pieces)}
        last = before[-1].size if before and before[-1].effect * part.effect > 0 else None
        place = {"first": not before, "alone": self.whole.stand == "behind" and not self.parts[1:]}
        another = part.size == ("big" if last == "biggest" else last)
        share = say("scene.share", share=part.effect / (self.result.amount - self.story.baseline.amount or 1))
        return {
            "a": say("scene.size", size=part.size, piece=self.scene.piece, another=another, **place),
            "share": share,
        }

    def _is_of_smaller_things(self, rest: ScenePart) -> bool:
        unsaid = [abs(reason.effect) for reason in self.story.reasons if not reason.said]
        return max(unsaid, default=0) < min(abs(self.parts[0].effect), abs(rest.effect)) and len(unsaid) > 1

    def _end_of_a_class(self) -> Message:
        label, whole = str(self.result.label), self.whole
        ends = sorted(share.end for share in self.shares.values())
        score = ends and say("scene.score", first=ends[1], second=ends[0])
        is_clear = lead_of(self.result.probabilities, label, self.speaker) >= CLEAR
        against = [part for part in self.parts if part.effect < 0]
        return say(
            "scene.end",
            end=self._filled(self.scene.end, score=score),
            overcome=self._filled(self.scene.overcome),
            carried=whole.carried,
            despite=any(part.feature or -part.effect > SLIGHTLY * self.parts[0].effect for part in against),
            behind=whole.stand == "behind",
            several=bool(self.parts[1:]),
            close=is_close(self.result, self.speaker),
            clear=is_clear,
            second=self.slots["other"] if len(self.result.probabilities) > 2 and not is_clear else None,
        )

    def _end_of_an_estimate(self) -> Iterator[Message]:
        steps, main = self.whole.pieces, self.parts[0].effect
        is_level = self.story.is_level(main) or self._sounds_like_the_estimate(self.story.baseline.amount)
        if steps == 0 or (steps is None and is_level):
            yield say("scene.end_level", guess=self.slots["guess"], cancel=self.whole.stand == "opposed")
            return
        further, up = self.whole.share_further or 0, self.story.direction > 0
        way = Count(abs(steps), self.scene.piece) if steps else None
        is_near = further >= NEAR and abs(self.result.amount - self.story.baseline.amount) <= abs(main)
        some_way = say("scene.some_way", far=further <= FAR, near=is_near)
        end = self._filled(self.scene.end, a=way or some_way, above=say("scene.above", up=up))
        yield say("scene.end_in_steps", end=end, estimate=self.slots["result"], is_level=is_level)
        if not is_level and further <= (TELLING if self.speaker.young else NEAR):
            yield say("scene.how_far", up=up, share=Share(further))

    def _advice(self) -> Iterator[Message]:
        tip = first_of(Tipping, self.claims)
        if tip is None or (tip.label is None and self._sounds_like_the_estimate(tip.amount)):
            return
        estimate = say("why.about", amount=Estimate(tip.amount))
        undone = self._filled(self.scene.undo, other=Side(str(tip.label)), estimate=estimate)
        now = Value(tip.feature, tip.original) if tip.searched else None
        condition: Phrase = supposing({tip.feature: tip.tried})
        if not is_graspable(tip.feature, tip.tried, self.speaker):
            subject, now = their(tip.feature, self.speaker.who(), self.speaker), None
            condition = say(
                "scene.far_enough", subject=subject, higher=float(str(tip.tried)) > float(str(tip.original))
            )
        yield say("scene.advice", condition=condition, now=now, usual=tip.label is None, undone=undone)

    def _sounds_like_the_estimate(self, amount: float) -> bool:
        return Estimate(amount).rounded(self.speaker) == Estimate(self.result.amount).rounded(self.speaker)
