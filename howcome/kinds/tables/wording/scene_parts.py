"""Chooses a scene for a decision and a reader, and gives each reason its part in it."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from howcome.analogies.counting import TIED, in_pieces, in_sizes, in_steps
from howcome.analogies.domains import topic_named
from howcome.analogies.scenes import Scene, scenes
from howcome.analogies.task import card_words, task_from
from howcome.analogies.words import content_stems
from howcome.core.card import Column
from howcome.core.case import Cell
from howcome.core.claims.talk import Family, ScenePart, SceneShare
from howcome.core.evidence import Attribution, Effect
from howcome.kinds.tables.evidence.decision_shape import Leaning, Shape
from howcome.narration.analogy import UNRATED_APPEAL, is_grave
from howcome.narration.comparing import speaks_for_itself
from howcome.narration.details import column_of
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker

FEW_SCENES_AGO = 2
CLEAR_LEAD = 0.08
"""The least lead at the start that is told."""
START_DECIDES = 0.6
"""Of the lead at the end, what was there from the start."""
REST_OF_AN_ESTIMATE = 0.3
"""Of the largest reason. With more left out, the parts would not seem to come to the whole."""
SMALL_CHANCE = 0.05
"""Where no reason moves the chance this much, none is called big."""
MARBLES, FEWEST_MARBLES = 100, 4
"""In all, and for the largest reason."""


@dataclass(frozen=True)
class Plot:
    """What a scene must show. See `SceneAnalogy` for the fields."""

    shape: Shape
    family: Family
    parts: Sequence[ScenePart]
    news: str
    stand: str = ""
    worth: float | None = None
    shares: Sequence[SceneShare] = ()
    leader: str | None = None
    lead: float | None = None
    carried: bool = False
    deciding: Sequence[str | None] = ()
    """The reasons without whose part the scene would end another way."""

    def suits(self, scene: Scene) -> bool:
        has_the_shape = self.shape.name in scene.shapes or self.stand in scene.start
        return has_the_shape and self.news in scene.news and scene.counted == bool(self.worth)


def plots_of(
    shape: Shape, evidence: Attribution, said: Sequence[Effect], leaning: Leaning, speaker: Speaker
) -> Iterator[Plot]:
    """Each way in which the decision can truly be pictured."""
    label, favourable = evidence.result.label, speaker.card.favourable
    news = "neither" if favourable is None else "good" if label == favourable else "bad"
    parts = [ScenePart(feature=effect.key, effect=effect.size) for effect in said]
    if shape.is_own:
        yield Plot(shape, "own", parts, news)
        return
    parts.append(ScenePart(feature=None, effect=evidence.value - evidence.baseline - sum(e.size for e in said)))
    if label is None:
        yield from _of_an_estimate(Plot(shape, "estimates", parts, news), evidence, speaker)
    # A model's own call may give another class than its chances do, which no scene can show.
    elif lead_of(evidence.result.probabilities, label, speaker) >= 0:
        yield from _of_a_class(Plot(shape, "classes", parts, news), evidence, leaning, speaker)


def _of_an_estimate(plot: Plot, evidence: Attribution, speaker: Speaker) -> Iterator[Plot]:
    """An older reader has the amounts in plain words, and steps would only blur them."""
    sized = _sized(plot.parts, evidence, start=0, end=evidence.value - evidence.baseline, least=REST_OF_AN_ESTIMATE)
    plot = replace(plot, stand="opposed" if sized[0].effect * sized[-1].effect < 0 else "agreed")
    yield replace(plot, parts=sized)
    if speaker.young and (steps := in_steps([part.effect for part in plot.parts])):
        yield replace(plot, worth=steps[0], parts=_counted(plot.parts, steps[1]))


def _of_a_class(plot: Plot, evidence: Attribution, leaning: Leaning, speaker: Speaker) -> Iterator[Plot]:
    label, leads = str(evidence.result.label), {one: lead_of(leaning.chances, one, speaker) for one in leaning.chances}
    leader, lead = max(leads, key=leads.__getitem__), lead_of(evidence.result.probabilities, label, speaker)
    carried = leader == label and leads[label] >= START_DECIDES * lead
    plot = replace(plot, stand="level", deciding=[part.feature for part in plot.parts if part.effect > lead / 2])
    if carried or leads[leader] >= CLEAR_LEAD:
        stand = "ahead" if leader == label else "behind"
        plot = replace(plot, stand=stand, leader=leader, lead=leads[leader], carried=carried)
    # A lead too slight to be told can't help the parts to add up.
    shown = leads[label] if plot.stand == "ahead" else min(leads[label], 0)
    sized = _sized(plot.parts, evidence, start=shown / 2, end=lead)
    if max(abs(part.effect) for part in sized) < SMALL_CHANCE:
        sized = [replace(part, size="small") if part.size in ("big", "medium") else part for part in sized]
    yield replace(plot, parts=sized)
    # Marbles are the chance itself, which a child is not told, and their sides meet at a half.
    start, end = (round(MARBLES * chances[label]) for chances in (leaning.chances, evidence.result.probabilities))
    if speaker.young or line_for(label, speaker) != 0.5 or not (0 < start < MARBLES and MARBLES / 2 < end < MARBLES):
        return
    counts = in_pieces([part.effect for part in plot.parts], 1 / MARBLES, end - start)
    if counts and max(map(abs, counts[:-1])) >= FEWEST_MARBLES:
        (other,) = leads.keys() - {label}
        own = SceneShare(label=label, start=start, end=end)
        shares = own, SceneShare(label=other, start=MARBLES - start, end=MARBLES - end)
        yield replace(plot, worth=1 / MARBLES, parts=_counted(plot.parts, counts), shares=shares)


def _counted(parts: Sequence[ScenePart], counts: Sequence[int]) -> list[ScenePart]:
    """The rest has a part if it comes to a piece."""
    return _by_side([replace(part, pieces=count) for part, count in zip(parts, counts, strict=True) if count])


def _sized(
    parts: Sequence[ScenePart], evidence: Attribution, *, start: float, end: float, least: float = TIED
) -> list[ScenePart]:
    """The rest has a part if the others don't lead to the end's side, or it is `least` of the largest and is news."""
    *told, rest = parts
    keys, largest = {part.feature for part in told}, max(abs(part.effect) for part in told)
    decides = (start + sum(part.effect for part in told)) * end <= 0 < rest.effect * end
    if not (decides or (abs(rest.effect) >= least * largest and start * rest.effect <= 0)):
        return _by_side(_with_sizes(told))
    untold = max((abs(effect.size) for effect in evidence.columns if effect.key not in keys), default=0)
    is_of_several = untold < min(largest, TIED * abs(rest.effect))
    return _by_side([*_with_sizes(told), replace(rest, size="several")] if is_of_several else _with_sizes(parts))


def _with_sizes(parts: Sequence[ScenePart]) -> list[ScenePart]:
    sizes = in_sizes([part.effect for part in parts])
    return [replace(part, size=size) for part, size in zip(parts, sizes, strict=True)]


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
        has_the_sides = len(card.outcomes) == 2 or not scene.two_sided
        return plot.suits(scene) and has_the_sides and in_taste and is_apart and (is_liked or not named)

    def merit(scene: Scene) -> tuple[float, float]:
        interest = max((1 + 0.5 * (t.name == scene.topic) for t in liked if t.domain == scene.domain), default=0)
        rated = audience.domain_appeal.get(scene.domain, UNRATED_APPEAL) - UNRATED_APPEAL
        appeal = interest + (4 if rated < 0 else 1) * rated + 0.12 * (scene.plainest + chance.random())
        return age.get(scene.id, len(recent)), appeal

    fitting = [(plot, scene) for plot in plots for scene in scenes(plot.family).values() if fits(plot, scene)]
    return max(fitting, key=lambda pair: merit(pair[1]), default=None)
