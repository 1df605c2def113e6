"""Chooses a scene for a decision and a reader, and gives each reason its part in it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from howcome.analogies.domains import topic_named
from howcome.analogies.scenes import Family, Scene, scenes
from howcome.analogies.sizes import sizes
from howcome.analogies.task import card_words, task_from
from howcome.analogies.words import content_stems
from howcome.core.card import Column
from howcome.core.claims.decision import Output, output_of
from howcome.core.claims.talk import Finish, ScenePart
from howcome.core.evidence import Attribution, Effect
from howcome.kinds.tables.evidence.decision_shape import CLEAR_LEAD, Leaning, Shape
from howcome.narration.analogy import UNRATED_APPEAL, is_grave
from howcome.narration.planner import direction_of
from howcome.narration.results import is_close, is_near_average, line_for
from howcome.narration.speaker import Speaker

START_DECIDES = 0.6
"""Of the lead at the end, what was there from the start."""
WIDE = 0.7
"""Of the way from the line to certainty."""
FEW_SCENES_AGO = 2
LARGE_REST, LARGE_REST_IN_FIGURES = 0.5, 0.2
"""Of the largest reason. Where the amounts are told, a smaller rest would be missed."""


@dataclass(frozen=True)
class Plot:
    """What a scene must show. `start` is the result's, and the later fields are as in `SceneAnalogy`."""

    family: Family
    shape: Shape
    news: Literal["good", "bad", "neither"] = "neither"
    lead: float | None = None
    start: Literal["ahead", "level", "behind"] = "level"
    leader: str | None = None
    leader_is_usual: bool = False
    finish: Finish = "clear"

    def suits(self, scene: Scene) -> bool:
        has_the_shape = self.family != "own" or self.shape.name in scene.shapes
        return has_the_shape and self.start in scene.starts and self.news in scene.news


def plot_of(shape: Shape, evidence: Attribution, main: Effect, leaning: Leaning, speaker: Speaker) -> Plot:
    label, card = evidence.result.label, speaker.card
    if label is None:
        is_level = is_near_average(evidence.value, evidence.baseline, main.size)
        return Plot("own" if shape.is_own else "estimate", shape, finish="barely" if is_level else "clear")
    line, leader = line_for(label, speaker) or 1 / len(card.outcomes), leaning.likeliest
    lead, margin = evidence.baseline - line, evidence.value - line
    if len(card.outcomes) == 2:
        (other,) = card.outcomes.keys() - {label}
        leader = label if lead >= min(CLEAR_LEAD, margin) else other if lead <= -CLEAR_LEAD else None
    finishes: dict[Finish, bool] = {
        "barely": is_close(Output(**output_of(evidence.result)), speaker),
        "carried": leader == label and lead > START_DECIDES * margin and not shape.is_own,
        "wide": margin >= WIDE * (1 - line),
        "clear": True,
    }
    return Plot(
        "own" if shape.is_own else "two" if len(card.outcomes) == 2 else "several",
        shape,
        news="neither" if card.favourable is None else "good" if label == card.favourable else "bad",
        lead=lead,
        start="level" if leader is None else "ahead" if leader == label else "behind",
        leader=leader,
        leader_is_usual=leader is not None and leader == leaning.usual,
        finish=next(finish for finish, holds in finishes.items() if holds),
    )


def is_delicate(column: Column) -> bool:
    """Someone's sex or origin is nothing to make a game of."""
    return column.sensitive and not column.range


def choose_scene(plot: Plot, speaker: Speaker, *, asked: str | None, sober: bool, seed: str) -> Scene | None:
    """One that the reader hasn't had lately, from their interests if it can be, and never from the task's field."""
    audience, card = speaker.audience, speaker.card
    named = topic_named(asked) if asked else None
    if asked and named is None:
        return None
    liked = [named] if named else [topic for words in audience.interests if (topic := topic_named(words))]
    task, chance = task_from(card.field, card_words(card)), random.Random(seed)
    grave = sober or is_grave(card.field, task)
    # With no interest to draw on, a plain scene that comes back is better than a far-fetched one.
    recent = audience.recent_analogies[: None if liked else FEW_SCENES_AGO]
    age = {id: at for at, id in reversed(list(enumerate(recent)))}

    def fits(scene: Scene) -> bool:
        is_liked = any(topic.domain == scene.domain for topic in liked)
        is_playful = scene.domain == "games and toys" and card.subject.personal and not (is_liked or scene.sober)
        in_taste = scene.sober or named is not None if grave else not is_playful
        is_apart = scene.domain not in task.domains and task.words.isdisjoint(content_stems(scene.clashes))
        return in_taste and is_apart and (named is None or is_liked)

    def merit(scene: Scene) -> tuple[float, float]:
        interest = max((1 + 0.5 * (t.name == scene.topic) for t in liked if t.domain == scene.domain), default=0)
        rated = audience.domain_appeal.get(scene.domain, UNRATED_APPEAL) - UNRATED_APPEAL
        aptness = 0.5 * scene.plainest + 0.15 * (scene.plainest and len(scene.starts) < 3)
        appeal = interest + (4 if rated < 0 else 1) * rated + aptness + 0.25 * chance.random()
        return age.get(scene.id, len(recent)), appeal

    return max(filter(fits, filter(plot.suits, scenes(plot.family).values())), key=merit, default=None)


def cast(plot: Plot, said: Sequence[Effect], evidence: Attribution, speaker: Speaker, *, big: float) -> list[ScenePart]:
    """One side and then the other, from the main reason. The rest has a part where it would be missed."""
    main, largest = said[0], max(abs(effect.size) for effect in said)
    effects: dict[str | None, float] = {e.key: e.size for e in said}
    told = sum(effects.values())
    rest = evidence.value - evidence.baseline - told
    least = LARGE_REST_IN_FIGURES if evidence.result.label is None and not speaker.young else LARGE_REST
    decides = ((plot.lead or 0) + told) * direction_of(evidence) <= 0
    # More of the same adds nothing where the start, or how one reason acts, is the story.
    is_idle = (
        evidence.result.label and rest > 0 and (plot.family == "own" or (plot.finish == "carried" and speaker.young))
    )
    is_missed = abs(rest) >= least * largest and not is_idle
    if is_missed or (decides and rest and plot.family != "own"):
        effects[None] = rest
    order = sorted(effects, key=lambda key: effects[key] * main.size < 0)
    sized = zip(order, sizes([effects[key] for key in order], big), strict=True)
    return [ScenePart(feature=key, effect=effects[key], size=size) for key, size in sized]
