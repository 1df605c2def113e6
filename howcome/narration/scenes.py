"""Chooses a scene for a reader, and gives each reason its part in it."""

import random
from collections.abc import Sequence

from howcome.analogies.domains import topic_named
from howcome.analogies.scenes import Family, Scene, scenes
from howcome.analogies.task import card_words, task_from
from howcome.core.claims.talk import SceneAnalogy, ScenePart
from howcome.core.evidence import Attribution, Effect
from howcome.core.relation import Relation
from howcome.explainers.decision_shape import Shape
from howcome.narration.analogy import UNRATED_APPEAL, is_grave
from howcome.narration.figures import Estimate
from howcome.narration.messages import render, say
from howcome.narration.phrases import Outcome
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker

OWN_FAMILY: dict[str, Family] = {"pair": "pair", "plateau": "plateau"} | dict.fromkeys(  # type: ignore[assignment]
    ("too_little", "just_right", "too_much"), "middle"
)
ALIKE = 0.7
"""Of the main reason's effect. From here a reason is as large a thing in the scene."""
LEANS = 0.15
"""How far beyond the line the average must be for the result to have a head start."""


def families(shape: Shape, evidence: Attribution, speaker: Speaker) -> list[Family]:
    """The most telling first. Only a result that is known to be good or bad news is likened to either."""
    card, label = speaker.card, evidence.result.label
    if shape.name in OWN_FAMILY:
        return [OWN_FAMILY[shape.name]]
    if label is None:
        return ["level"]
    if card.favourable is None or len(card.outcomes) > 2 or evidence.value < evidence.baseline:
        return ["contest"]
    return ["build" if label == card.favourable else "load", "contest"]


def choose_scene(wanted: Sequence[Family], speaker: Speaker, *, asked: str | None, seed: str) -> Scene | None:
    """One that the reader hasn't had lately, from their interests if it can be, and never from the task's field."""
    audience, card = speaker.audience, speaker.card
    named = topic_named(asked) if asked else None
    if asked and named is None:
        return None
    liked = [named] if named else [topic for words in audience.interests if (topic := topic_named(words))]
    task, chance = task_from(card.field, card_words(card)), random.Random(seed)
    grave, age = is_grave(card.field, task), {id: at for at, id in reversed(list(enumerate(audience.recent_analogies)))}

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
    label = evidence.result.label
    if label is None:
        slots = {"usual": render(Estimate(evidence.baseline), speaker)}
    else:
        others = speaker.card.outcomes.keys() - {label}
        other = Outcome(others.pop()).noun if len(others) == 1 else say("scene.other_answers")
        slots = {"result": render(Outcome(label).noun, speaker), "other": render(other, speaker)}
    parts = [
        ScenePart(feature=effect.key, part=words.format(size=size, **slots))
        for effect, words, size in _roles(scene, shape, said)
    ]
    line = line_for(label, speaker) if label else None
    leans = line is not None and (evidence.baseline > line + LEANS or evidence.value < evidence.baseline)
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
        ahead=scene.ahead.format(**slots) if leans else "",
        advice=scene.advice,
    )
    return [whole, *parts]


def _roles(scene: Scene, shape: Shape, said: Sequence[Effect]) -> list[tuple[Effect, str, str]]:
    main = said[0]
    if scene.family == "pair":
        return [(effect, scene.along, size) for effect, size in zip(said, scene.sizes, strict=False)]
    if scene.family in ("plateau", "middle"):
        return [(main, scene.along, scene.sizes[{"just_right": 1, "too_much": 2}.get(shape.name, 0)])]
    top = 0 if shape.name == "dominant" else 1

    def size(effect: Effect) -> str:
        """Beside the main reason's, as the effects are."""
        ratio = abs(effect.size / main.size)
        steps = -1 if ratio > 1.5 else 0 if ratio >= ALIKE else 1 if ratio >= ALIKE / 2 else 2
        return scene.sizes[min(max(top + steps, 0), 2)]

    return [(effect, scene.along if effect.size > 0 else scene.against, size(effect)) for effect in said]
