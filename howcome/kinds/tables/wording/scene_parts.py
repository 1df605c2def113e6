"""Chooses a scene for a decision and a reader, and gives each reason its part in it."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from howcome.analogies.counting import Tally, in_figures, in_pieces, in_sizes, in_steps
from howcome.analogies.domains import topic_named
from howcome.analogies.scenes import Scene, scenes
from howcome.analogies.task import card_words, task_from
from howcome.analogies.words import content_stems
from howcome.core.card import Column
from howcome.core.case import Cell
from howcome.core.claims.talk import Family, ScenePart, SceneShare
from howcome.core.evidence import Attribution, Effect
from howcome.kinds.tables.evidence.decision_shape import BIG_CHANCE, BIG_SPREAD, Leaning, Shape
from howcome.narration.analogy import UNRATED_APPEAL, is_grave
from howcome.narration.comparing import speaks_for_itself
from howcome.narration.details import column_of
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker

FEW_SCENES_AGO = 2
CLEAR_LEAD, HEAD_START = 0.08, 0.4
"""Leads at the start: the least that is told, and the least that can be the story."""
START_DECIDES = 0.6
"""Of the lead at the end, what was there from the start."""
LARGE_REST = 0.5
"""Of the largest reason."""
MOST_FOR_A_CHILD = 20


@dataclass(frozen=True)
class Plot:
    """What a scene must show."""

    shape: Shape
    family: Family
    parts: Sequence[ScenePart]
    tally: Tally | None = None
    line: int | None = None
    news: str = "neither"
    start: float | None = None
    leader: str | None = None
    lead: float | None = None
    carried: bool = False
    deciding: Sequence[str | None] = ()
    """The reasons without whose part the scene would end another way."""

    @property
    def shares(self) -> list[SceneShare]:
        starts, ends = (self.tally.starts, self.tally.ends) if self.tally else ({}, {})
        return [SceneShare(label=label, start=start, end=ends.get(label)) for label, start in starts.items()]

    def suits(self, scene: Scene) -> bool:
        has_the_shape = self.shape.name in scene.shapes or not scene.shapes
        has_its_figures = self.start is not None or not scene.in_figures
        return has_the_shape and has_its_figures and self.news in scene.news and bool(scene.end or self.carried)


def plots_of(
    shape: Shape, evidence: Attribution, said: Sequence[Effect], leaning: Leaning, speaker: Speaker
) -> Iterator[Plot]:
    """Each way in which the decision can truly be pictured."""
    label, favourable = evidence.result.label, speaker.card.favourable
    news = "neither" if favourable is None else "good" if label == favourable else "bad"
    parts = [ScenePart(feature=effect.key, effect=effect.size) for effect in said]
    if shape.is_own:
        yield Plot(shape, "own", parts, news=news)
        return
    parts.append(ScenePart(feature=None, effect=evidence.value - evidence.baseline - sum(e.size for e in said)))
    if label is None:
        yield _of_an_estimate(shape, parts, evidence.baseline, leaning.spread, speaker)
    # A model's own call may give another class than its chances do, which no scene can show.
    elif lead_of(evidence.result.probabilities, label, speaker) >= 0:
        sized = _in_sizes(Plot(shape, "sizes", parts, news=news), evidence, leaning, speaker)
        counted = list(_in_pieces(Plot(shape, "shares", parts, news=news), evidence, leaning, speaker))
        is_clear = lead_of(evidence.result.probabilities, label, speaker) >= HEAD_START / 2
        yield from [sized] * (not counted or (sized.carried and is_clear and (sized.lead or 0) >= HEAD_START))
        yield from counted


def _of_an_estimate(shape: Shape, parts: Sequence[ScenePart], average: float, spread: float, speaker: Speaker) -> Plot:
    effects = [part.effect for part in parts]
    if not speaker.young:
        figures = in_figures(effects, average)
        parts = _counted(parts, figures)
        start, *totals = accumulate((part.pieces or 0 for part in parts), initial=round(average / figures.worth))
        parts = [replace(part, total=total * figures.worth) for part, total in zip(parts, totals, strict=True)]
        return Plot(shape, "steps", parts, figures, start=start * figures.worth)
    if tally := in_steps(effects, spread):
        return Plot(shape, "steps", _counted(parts, tally), tally)
    return Plot(shape, "steps", _sized(parts, BIG_SPREAD * spread, start=0, end=sum(effects)))


def _in_sizes(plot: Plot, evidence: Attribution, leaning: Leaning, speaker: Speaker) -> Plot:
    label, leads = str(evidence.result.label), {one: lead_of(leaning.chances, one, speaker) for one in leaning.chances}
    leader, end = max(leads, key=leads.__getitem__), lead_of(evidence.result.probabilities, label, speaker)
    carried = leader == label and leads[label] >= START_DECIDES * end
    parts = _sized(plot.parts, max(BIG_CHANCE, leads[leader] / 2), start=leads[label] / 2, end=end)
    plot = replace(
        plot, parts=parts, deciding=[part.feature for part in parts if part.effect > end / 2 and part.size != "tiny"]
    )
    return (
        replace(plot, leader=leader, lead=leads[leader], carried=carried)
        if carried or leads[leader] >= CLEAR_LEAD
        else plot
    )


def _in_pieces(plot: Plot, evidence: Attribution, leaning: Leaning, speaker: Speaker) -> Iterator[Plot]:
    line, effects = line_for(label := str(evidence.result.label), speaker), [part.effect for part in plot.parts]
    tally = in_pieces(effects, leaning.chances, evidence.result.probabilities, label, line)
    if tally is None or (speaker.young and (tally.total or 0) > MOST_FOR_A_CHILD):
        return
    needed, parts = round(line / tally.worth) if line else None, _counted(plot.parts, tally)
    spare = tally.ends[label] - (needed or sum(tally.ends.values()) / 2)
    deciding = [part.feature for part in parts if (part.pieces or 0) > spare]
    plot = replace(plot, parts=parts, tally=tally, line=needed, deciding=deciding)
    # Sides that share the pieces meet at a half. A limit can be anywhere, but a bag can't be ripped from the start.
    if line in (None, 0.5):
        yield plot
    if needed and tally.starts[label] < needed:
        yield replace(plot, family="limit")
    elif needed and line != 0.5:
        yield replace(plot, family="limit", news="neither")


def _counted(parts: Sequence[ScenePart], tally: Tally) -> list[ScenePart]:
    """The rest has a part if it comes to a piece."""
    counts = zip(parts, tally.parts, strict=True)
    return _by_side([replace(part, pieces=count) for part, count in counts if part.feature or count])


def _sized(parts: Sequence[ScenePart], big: float, *, start: float, end: float) -> list[ScenePart]:
    """The rest has a part where it is large, or the others would not lead to the end's side."""
    *told, rest = parts
    decides = (start + sum(part.effect for part in told)) * end <= 0 < rest.effect * end
    told += [rest] * (decides or abs(rest.effect) >= LARGE_REST * max(abs(part.effect) for part in told))
    sizes = in_sizes([part.effect for part in told], big)
    return _by_side([replace(part, size=size) for part, size in zip(told, sizes, strict=True)])


def _by_side(parts: Sequence[ScenePart]) -> list[ScenePart]:
    return sorted(parts, key=lambda part: part.effect * parts[0].effect < 0)


def lead_of(chances: Mapping[str, float], label: str, speaker: Speaker) -> float:
    """How far a class is ahead of the best other, or would be if its line were at a half."""
    if line := line_for(label, speaker):
        return 2 * (chances[label] - line)
    return chances[label] - max(chance for other, chance in chances.items() if other != label)


def is_graspable(key: str, value: Cell, speaker: Speaker) -> bool:
    """A fraction with no unit that a child knows tells them nothing."""
    is_a_fraction = isinstance(value, float) and not value.is_integer()
    return not (speaker.young and is_a_fraction) or speaks_for_itself(column_of(key, speaker))


def is_delicate(column: Column) -> bool:
    """Someone's sex or origin is nothing to make a game of."""
    return column.sensitive and not column.range


def choose_scene(
    plots: Iterable[Plot], speaker: Speaker, *, asked: str | None, sober: bool, seed: str
) -> tuple[Plot, Scene] | None:
    """One that the reader hasn't had lately, from their interests if it can be, and never from the task's field."""
    audience, card = speaker.audience, speaker.card
    named = topic_named(asked) if asked else None
    if asked and named is None:
        return None
    liked = [named] if named else [topic for words in audience.interests if (topic := topic_named(words))]
    task, chance = task_from(card.field, card_words(card)), random.Random(seed)
    grave = sober or is_grave(card.field, task)
    # A scene that suits the reader and comes back is better than a far-fetched one.
    recent = audience.recent_analogies[:FEW_SCENES_AGO]
    age = {id: at for at, id in reversed(list(enumerate(recent)))}

    def fits(plot: Plot, scene: Scene) -> bool:
        is_liked = any(topic.domain == scene.domain for topic in liked)
        is_playful = scene.domain == "games and toys" and card.subject.personal and not (is_liked or scene.sober)
        in_taste = scene.sober or named is not None if grave else not is_playful
        is_apart = scene.domain not in task.domains and task.words.isdisjoint(content_stems(scene.clashes))
        has_room = not plot.tally or (plot.tally.total or 0) <= scene.most
        has_the_sides = len(card.outcomes) == 2 or not scene.two_sided
        return plot.suits(scene) and has_the_sides and in_taste and is_apart and (is_liked if named else has_room)

    def merit(scene: Scene) -> tuple[float, float]:
        interest = max((1 + 0.5 * (t.name == scene.topic) for t in liked if t.domain == scene.domain), default=0)
        rated = audience.domain_appeal.get(scene.domain, UNRATED_APPEAL) - UNRATED_APPEAL
        appeal = interest + (4 if rated < 0 else 1) * rated + 0.25 * (scene.plainest + chance.random())
        return age.get(scene.id, len(recent)), appeal

    fitting = [(plot, scene) for plot in plots for scene in scenes(plot.family).values() if fits(plot, scene)]
    return max(fitting, key=lambda pair: merit(pair[1]), default=None)
