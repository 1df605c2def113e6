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
from howcome.kinds.tables.wording.scene_parts import HEAD_START, Plot, is_delicate, lead_of
from howcome.kinds.tables.wording.scene_subjects import Side, as_a_subject
from howcome.narration import verdicts
from howcome.narration.details import column_of
from howcome.narration.figures import POINTS, Amount, Count, Estimate, Share
from howcome.narration.messages import Message, Phrase, Worded, render, say
from howcome.narration.phrases import Topic, Value, supposing
from howcome.narration.results import is_scored
from howcome.narration.speaker import Speaker
from howcome.narration.story import Point, Story, story_in
from howcome.narration.tracing import untraced
from howcome.narration.wording import concepts

SLIGHT, SLIGHTLY = 0.2, 0.4
"""Of the main reason: what is tiny beside it, and what counts only a little."""
SMALLER = 0.7
"""Of the reason before, where both are of one size."""
BARELY = 0.1
"""Between the first chance and the second."""
FAR, NEAR = 0.25, 0.6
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
        worth=plot.tally.worth if plot.tally else None,
        pieces=plot.tally.total or sum(plot.tally.parts) if plot.tally else None,
        line=plot.line if scene.family == "limit" else None,
        start=plot.start,
        leader=plot.leader,
        lead=plot.lead,
        carried=plot.carried,
    )
    slots = _slots(whole, Output(**output_of(evidence.result)), evidence.baseline, speaker)
    with untraced():
        return replace(
            whole, text=render(Filled(scene.setup, slots), speaker), outcome=render(slots["result"], speaker)
        )


def _runner_up(result: Output) -> str:
    return max(result.probabilities.keys() - {result.label}, key=lambda label: (result.probabilities[label], label))


def _slots(whole: SceneAnalogy, result: Output, average: float, speaker: Speaker) -> dict[str, object]:
    piece = scenes(whole.family)[whole.id].piece
    slots: dict[str, object] = {"topic": Topic(whole.feature), "turn": Value(whole.feature, whole.turn)}
    slots |= {"one": speaker.card.subject.one, "who": speaker.who()}
    if result.label is None:
        estimate = say("why.about", amount=Estimate(result.amount))
        return slots | {
            "guess": say("scene.guess"),
            "average": Estimate(average),
            "result": estimate,
            "estimate": estimate,
        }
    other = _runner_up(result)
    over, under = (result.label, other) if whole.shape == "over" else (other, result.label)
    best = speaker.card.favourable or result.label
    sides = {"result": result.label, "other": other, "over": over, "under": under, "best": best}
    slots |= {slot: Side(label) for slot, label in sides.items()}
    for slot, (label, value) in zip(("least", "middle", "most"), whole.values.items(), strict=False):
        slots |= {slot: Side(label), f"{slot}_value": Value(whole.feature, value)}
    return slots | {"total": Count(whole.pieces or 0, piece), "line": Count(whole.line or 0, piece)}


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
        self.slots = _slots(self.whole, self.result, story.baseline.amount, speaker)
        self.in_figures = self.whole.start is not None

    def messages(self) -> Iterator[Message]:
        yield say("scene.setup", setup=self._filled(self.scene.setup))
        yield from (*self._worth(), *self._start())
        supporting, opposing = self.story.points(self.claims, self.speaker.card)
        points = {self.speaker.card.owner[point.reasons[0].feature]: point for point in (*supporting, *opposing)}
        for place, part in enumerate(self.parts):
            yield self._part(part, self.parts[:place], points.get(str(part.feature)))
            if self.whole.shape == "plateau" and not place:
                yield say("scene.plateau", turn=self.slots["turn"])
        others = [abs(reason.effect) for reason in self.story.reasons if not reason.said]
        is_alone = others and not self.parts[1:] and not self.whole.carried
        if is_alone and max(*others, abs(self.story.rest)) < SLIGHT * abs(self.parts[0].effect):
            yield say("scene.nothing_else")
        yield from self._end_of_a_class() if self.result.label else self._end_of_an_estimate()
        yield from self._advice()

    def _filled(self, text: str, pieces: int | None = None, **slots: object) -> Filled:
        count, target = abs(pieces or 0), self.speaker.card.target
        n: Phrase = Count(count, self.scene.piece)
        if self.in_figures:
            n = Amount(count * (self.whole.worth or 0), POINTS if target and target.unit == "%" else target)
        return Filled(text, self.slots | {"n": n, "k": count} | slots)

    def _worth(self) -> Iterator[Message]:
        if self.shares and self.whole.worth and not (self.speaker.young or is_scored(self.speaker)):
            yield say("scene.worth", piece=self.scene.piece, worth=Share(self.whole.worth))

    def _start(self) -> Iterator[Message]:
        if leader := self.whole.leader:
            much = say("scene.much", much=(self.whole.lead or 0) >= HEAD_START)
            start = self._filled(self.scene.start, leader=Side(leader), much=much)
            yield say("scene.own_start", start=start, usual=leader == self.whole.most_get)
        elif self.whole.line is not None:
            start = self._filled(self.scene.start, self.shares[str(self.result.label)].start)
            yield say("scene.own_start", start=start, usual=False)
        elif self.shares:
            yield self._first_shares()

    def _first_shares(self) -> Message:
        """Of many classes, only the one that starts ahead and the two that end so."""
        first, *others = sorted(self.shares.values(), key=lambda share: -share.start)
        count = Count(first.start, self.scene.piece)
        if first.start == others[-1].start:
            return say("scene.level_start", sides=[Side(label) for label in self.shares], count=count)
        told = [share for share in others if share.end is not None or len(others) <= 2]
        shares = [say("scene.share", side=Side(s.label), count=s.start, leads=s is told[0]) for s in told]
        shares += [say("scene.the_others")] * any(share.start for share in others if share not in told)
        is_usual = first.label == self.whole.most_get and first.start > others[0].start
        return say("scene.start", first=Side(first.label), count=count, usual=is_usual, others=shares)

    def _part(self, part: ScenePart, before: Sequence[ScenePart], point: Point | None) -> Message:
        """With no point, it is the rest."""
        scene, up, follows = self.scene, part.effect > 0, bool(before) and before[-1].effect * part.effect > 0
        many = not point and self._is_of_many(part)
        # Beside a bar or a size, it is the figure that is compared.
        exactly = not before and self.whole.family == "own" and self.whole.shape != "pair"
        subject = as_a_subject(point, self.speaker, is_main=not before, exactly=exactly) if point else {"plural": many}
        how = {"up": up, "plural": subject["plural"], "result": self.slots["result"]}
        in_full, in_short = (scene.plus, scene.again) if up else (scene.minus, scene.further)
        words = in_short if in_short and follows and before[-1].pieces != 0 else in_full
        does: Phrase
        if roles := scene.shapes.get(self.whole.shape, ())[len(before) :]:
            does = say("scene.is", role=self._filled(roles[0]), **how)
        elif self.result.label is None:
            does = self._move(part, words, plural=bool(subject["plural"]))
        elif part.size:
            another = follows and before[-1].size == part.size
            smaller = another and abs(part.effect) < SMALLER * abs(before[-1].effect)
            size = say("scene.size", size=part.size, another=another, smaller=smaller)
            does = say("scene.is", role=self._filled(words, a=size), **how)
        elif part.pieces:
            does = self._filled(words, part.pieces, s="" if subject["plural"] else "s")
        else:
            slightly = abs(part.effect) < SLIGHTLY * abs(self.parts[0].effect)
            does = say("scene.counts", slightly=slightly, uncounted=part.pieces == 0, **how)
        turns = bool(before) and not follows
        if point:
            return say("scene.part", does=does, turns=turns, **subject)
        return say("scene.the_rest", does=does, turns=turns, many=many)

    def _move(self, part: ScenePart, words: str, *, plural: bool) -> Phrase:
        slots: dict[str, object] = {"s": "" if plural else "s", "is": "are" if plural else "is"}
        slots |= {"n": say("scene.how_much", size=part.size)} if part.size else {}
        move, target = self._filled(words, part.pieces, **slots), self.speaker.card.target
        # A total on the way may be one that nothing could have.
        if (
            part.total is None
            or part is self.parts[-1]
            or part.total < 0 <= min(self.result.amount, self.story.baseline.amount)
        ):
            return move
        return say("scene.so_far", move=move, total=Amount(part.total, target), up=part.effect > 0)

    def _is_of_many(self, rest: ScenePart) -> bool:
        """Whether it would seem to rival the main reason, though each thing in it is smaller."""
        main, unsaid = abs(self.parts[0].effect), [abs(r.effect) for r in self.story.reasons if not r.said]
        return abs(rest.effect) >= SMALLER * main and max(unsaid, default=main) < min(main, abs(rest.effect))

    def _end_of_a_class(self) -> Iterator[Message]:
        if not self.shares:
            barely = lead_of(self.result.probabilities, str(self.result.label), self.speaker) < BARELY
            despite = self.parts[-1].effect < 0
            end = self._filled(self.scene.carried if self.whole.carried else self.scene.end)
            yield say("scene.end", end=end, despite=despite, barely=barely)
            return
        own, rival = self.shares[str(self.result.label)], self.shares[_runner_up(self.result)]
        if self.whole.line is not None:
            yield say("scene.end", end=self._filled(self.scene.end, own.end), despite=False, barely=False)
            return
        score = "all" if own.end == self.whole.pieces else "of_two" if len(self.shares) == 2 else "of_several"
        counts = {"piece": self.scene.piece, "first": Count(own.end or 0, self.scene.piece), "second": rival.end}
        yield say(
            "scene.counted_end", end=self._filled(self.scene.end), score=score, other=self.slots["other"], **counts
        )

    def _end_of_an_estimate(self) -> Iterator[Message]:
        steps, is_level = self.whole.pieces, self._sounds_like_the_estimate(self.story.baseline.amount)
        if steps == 0 or (steps is None and (is_level or self.story.is_level(self.parts[0].effect))):
            yield say(
                "scene.end_level", guess=self.slots["guess"], cancel=self.parts[-1].effect * self.parts[0].effect < 0
            )
            return
        slots: dict[str, object] = {"above": say("scene.above", up=self.story.direction > 0)}
        end = self._filled(self.scene.end, steps, **slots | ({"n": say("scene.some_way")} if steps is None else {}))
        how = {"is_level": is_level and not self.in_figures, "piece": self.scene.piece}
        yield say("scene.end_in_steps", end=end, estimate=self.slots["estimate"], **how)
        # After so many steps, a child would not take them as "not far".
        further = self.whole.share_further or 0
        if not is_level and (further <= FAR or (further >= NEAR and self.in_figures)):
            yield say("scene.how_far", far=further <= FAR, share=Share(further))

    def _advice(self) -> Iterator[Message]:
        tip = first_of(Tipping, self.claims)
        if tip is None or (tip.label is None and self._sounds_like_the_estimate(tip.amount)):
            return
        estimate = say("why.about", amount=Estimate(tip.amount))
        undone = self._filled(self.scene.undo, other=Side(str(tip.label)), estimate=estimate)
        now = Value(tip.feature, tip.original) if tip.searched else None
        condition = supposing({tip.feature: tip.tried})
        yield say("scene.advice", condition=condition, now=now, usual=tip.label is None, undone=undone)

    def _sounds_like_the_estimate(self, amount: float) -> bool:
        return Estimate(amount).rounded(self.speaker) == Estimate(self.result.amount).rounded(self.speaker)
