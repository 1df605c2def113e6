"""Chooses a scene for a reader, and gives each reason its part in it."""

import random
import re
from collections.abc import Iterator, Sequence

from howcome.analogies.domains import topic_named
from howcome.analogies.scenes import Family, Scene, scenes
from howcome.analogies.task import card_words, task_from
from howcome.core.card import Column
from howcome.core.claims.talk import SceneAnalogy, ScenePart
from howcome.core.evidence import Attribution, Effect
from howcome.core.relation import Relation
from howcome.explainers.decision_shape import Shape
from howcome.narration.analogy import UNRATED_APPEAL, is_grave
from howcome.narration.figures import Estimate
from howcome.narration.messages import Phrase, render, say
from howcome.narration.phrases import Outcome, Target
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker

OWN_FAMILY: dict[str, Family] = {"pair": "pair", "plateau": "plateau"} | dict.fromkeys(  # type: ignore[assignment]
    ("too_little", "just_right", "too_much"), "middle"
)
STEPS = (0.8, 0.35)
"""Of the largest effect. Below each, a reason is a smaller thing in the scene."""
LARGE_CHANCE = 0.06
"""An effect that is far below this is no giant, though it be the largest."""
LONGEST_SIDE = 4
"""In words. A scene names its sides often, so a longer noun gives way to the outcome's name."""
LEANS = 0.15
"""How far beyond the line the average must be for the result to have a head start."""


def families(shape: Shape, evidence: Attribution, speaker: Speaker) -> list[Family]:
    """The most telling first. Only a result that is known to be good or bad news is likened to either."""
    card, label = speaker.card, evidence.result.label
    if shape.name in OWN_FAMILY:
        return [OWN_FAMILY[shape.name]]
    if label is None:
        return ["level"]
    if len(card.outcomes) > 2:
        return ["race"]
    if card.favourable is None or evidence.value < evidence.baseline:
        return ["contest"]
    return ["build" if label == card.favourable else "load", "contest"]


def is_delicate(column: Column) -> bool:
    """Someone's sex or origin is no giant or puppy."""
    return column.sensitive and not column.range


def choose_scene(
    wanted: Sequence[Family], speaker: Speaker, *, asked: str | None, sober: bool, seed: str
) -> Scene | None:
    """One that the reader hasn't had lately, from their interests if it can be, and never from the task's field."""
    audience, card = speaker.audience, speaker.card
    named = topic_named(asked) if asked else None
    if asked and named is None:
        return None
    liked = [named] if named else [topic for words in audience.interests if (topic := topic_named(words))]
    task, chance = task_from(card.field, card_words(card)), random.Random(seed)
    grave, age = (
        sober or is_grave(card.field, task),
        {id: at for at, id in reversed(list(enumerate(audience.recent_analogies)))},
    )

    def fits(scene: Scene) -> bool:
        is_liked = any(topic.domain == scene.domain for topic in liked)
        is_playful = scene.domain == "games and toys" and card.subject.personal and not is_liked
        in_taste = scene.sober or named is not None if grave else not is_playful
        return in_taste and scene.domain not in task.domains and (named is None or is_liked)

    def merit(scene: Scene) -> tuple[float, float]:
        interest = max((1 + 0.5 * (t.name == scene.topic) for t in liked if t.domain == scene.domain), default=0)
        rated = audience.domain_appeal.get(scene.domain, UNRATED_APPEAL) - UNRATED_APPEAL
        telling = 0.3 * (scene.family == wanted[0]) + 0.3 * scene.plainest
        appeal = interest + (4 if rated < 0 else 1) * rated + telling + 0.25 * chance.random()
        return age.get(scene.id, len(audience.recent_analogies)), appeal

    return max(filter(fits, (scene for family in wanted for scene in scenes(family))), key=merit, default=None)


def cast(
    scene: Scene,
    shape: Shape,
    said: Sequence[Effect],
    evidence: Attribution,
    speaker: Speaker,
    *,
    relation: Relation | None,
) -> list[SceneAnalogy | ScenePart]:
    """`said` has the main reason first."""
    label, rivals = evidence.result.label, speaker.card.outcomes.keys() - {evidence.result.label}
    named: dict[str, Phrase] = {"usual": Estimate(evidence.baseline), "target": Target()}
    if label is not None:
        named = {"result": Outcome(label).noun, "other": Outcome(min(rivals)).noun}
        if any(len(render(noun, speaker).split()) > LONGEST_SIDE for noun in named.values()):
            named = {"result": Outcome(label).quoted, "other": Outcome(min(rivals)).quoted}
    slots = {slot: render(phrase, speaker) for slot, phrase in named.items()}
    parts = [
        ScenePart(feature=effect.key, part=words.format(size=size, **slots))
        for effect, words, size in _roles(scene, shape, said, least_large=0 if label is None else LARGE_CHANCE)
    ]
    leader = _head_start(evidence, speaker)
    is_told = leader == "result" or (leader and scene.family == "contest")
    whole = SceneAnalogy(
        id=scene.id,
        relation=relation,
        domain=scene.domain,
        source=parts[0].part,
        outcome=scene.ending.format(**slots),
        text=scene.setup.format(**slots),
        limit=render(say("scene.limit"), speaker),
        shape=shape.name,
        family=scene.family,
        turn=shape.turn,
        ahead=scene.ahead.format(side=slots[leader]) if leader and is_told else "",
        rest=scene.rest,
        advice=scene.advice,
    )
    return [whole, *parts]


def _head_start(evidence: Attribution, speaker: Speaker) -> str | None:
    """The side that the model leans to before it knows the case. A loser's lead matters only to a close finish."""
    label = evidence.result.label
    if label is None:
        return None
    line = line_for(label, speaker) or 1 / len(speaker.card.outcomes)
    if evidence.baseline > line + LEANS or evidence.value < evidence.baseline:
        return "result"
    return "other" if evidence.baseline < line - LEANS and evidence.value < line + LEANS else None


def _roles(
    scene: Scene, shape: Shape, said: Sequence[Effect], *, least_large: float
) -> Iterator[tuple[Effect, str, str]]:
    """Each reason with its clause and its size, which follows its effect."""
    if scene.family in OWN_FAMILY.values():
        sizes = scene.sizes[{"just_right": 1, "too_much": 2}.get(shape.name, 0) :]
        cast_members = said[: 2 if scene.family == "pair" else 1]
        yield from ((effect, scene.along, size) for effect, size in zip(cast_members, sizes, strict=False))
        return
    largest, before = max(least_large, *(abs(effect.size) for effect in said)), None
    for effect in said:
        words = scene.against if effect.size < 0 else scene.main if effect is said[0] and scene.main else scene.along
        size = scene.sizes[sum(abs(effect.size) < least * largest for least in STEPS)]
        is_another, before = before == (effect.size > 0, size), (effect.size > 0, size)
        yield effect, words, re.sub("^an? (?!few|lot|long|little|fair)", "another ", size) if is_another else size
