"""Chooses a scene for a reader, and counts out each reason's part in it."""

import random
from collections.abc import Sequence

from howcome.analogies.counting import Tally, in_figures, in_steps, out_of
from howcome.analogies.domains import topic_named
from howcome.analogies.scenes import Family, Scene, scenes
from howcome.analogies.task import card_words, task_from
from howcome.core.card import Column
from howcome.core.claims.decision import Output, output_of
from howcome.core.claims.talk import SceneAnalogy, ScenePart
from howcome.core.evidence import Attribution, Effect
from howcome.core.relation import Relation
from howcome.kinds.tables.evidence.decision_shape import Shape
from howcome.narration.analogy import UNRATED_APPEAL, is_grave
from howcome.narration.messages import render, say
from howcome.narration.phrases import Outcome, Target
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import focus

CHILDS_WHOLES = (10, 20)
"""Tried before a hundred. An older reader has been given a percentage, which the counts then match."""
NEARLY_SURE = 0.02
"""Only a chance so near to an end may be all or nothing."""
LONGEST_GOAL = 5
"""In words. A longer noun gives way to the outcome's name."""


def family_for(evidence: Attribution, speaker: Speaker) -> Family:
    return "share" if evidence.result.label is not None else "steps" if speaker.young else "bill"


def is_delicate(column: Column) -> bool:
    """Someone's sex or origin is nothing to make a game of."""
    return column.sensitive and not column.range


def choose_scene(family: Family, speaker: Speaker, *, asked: str | None, sober: bool, seed: str) -> Scene | None:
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
        is_playful = scene.domain == "games and toys" and card.subject.personal and not (is_liked or scene.sober)
        in_taste = scene.sober or named is not None if grave else not is_playful
        return in_taste and scene.domain not in task.domains and (named is None or is_liked)

    def merit(scene: Scene) -> tuple[float, float]:
        interest = max((1 + 0.5 * (t.name == scene.topic) for t in liked if t.domain == scene.domain), default=0)
        rated = audience.domain_appeal.get(scene.domain, UNRATED_APPEAL) - UNRATED_APPEAL
        appeal = interest + (4 if rated < 0 else 1) * rated + 0.3 * scene.plainest + 0.25 * chance.random()
        return age.get(scene.id, len(audience.recent_analogies)), appeal

    return max(filter(fits, scenes(family).values()), key=merit, default=None)


def cast(
    scene: Scene,
    shape: Shape,
    said: Sequence[Effect],
    evidence: Attribution,
    speaker: Speaker,
    *,
    relation: Relation | None,
) -> list[SceneAnalogy | ScenePart]:
    """`said` has the main reason first. Nothing where the counts can't be kept within their whole."""
    effects = [effect.size for effect in said]
    effects.append(evidence.value - evidence.baseline - sum(effects))
    label = focus(Output(**output_of(evidence.result)), speaker)
    in_units = in_steps if speaker.young else in_figures
    tally = in_units(effects) if label is None else _chance(label, effects, evidence, speaker)
    if (order := tally.order()) is None:
        return []
    keys, parts, total = [*(effect.key for effect in said), None], [], tally.start
    for place in order:
        total += (count := tally.counts[place])
        if keys[place] or count:
            parts.append(ScenePart(feature=keys[place], count=count, reaches=total if tally.whole else None))
    goal = render(Target() if label is None else Outcome(label).noun, speaker)
    if label is not None and len(goal.split()) > LONGEST_GOAL:
        goal = render(Outcome(label).quoted, speaker)
    whole = SceneAnalogy(
        id=scene.id,
        relation=relation,
        domain=scene.domain,
        source=scene.unit or scene.id,
        outcome=goal,
        text=scene.setup.format(goal=goal),
        limit=render(say("scene.limit"), speaker),
        shape=shape.name,
        family=family_for(evidence, speaker),
        turn=shape.turn,
        worth=tally.worth,
        start=tally.start,
        end=tally.end,
        whole=tally.whole,
        mark=tally.mark,
    )
    return [whole, *parts]


def _chance(label: str, effects: Sequence[float], evidence: Attribution, speaker: Speaker) -> Tally:
    """Towards the outcome whose chance the reader is told, out of as few things as keep it true."""
    wins, line = label == evidence.result.label, line_for(label, speaker)
    start, moves = (evidence.baseline, effects) if wins else (1 - evidence.baseline, [-effect for effect in effects])
    for whole in CHILDS_WHOLES if speaker.young else ():
        tally = out_of(whole, start, moves, line, wins=wins)
        slack = NEARLY_SURE * whole if tally.end in (0, whole) else 0.5
        is_exact = abs(tally.end - whole * (start + sum(moves))) <= slack and tally.mark in (None, whole * (line or 0))
        if is_exact and 0 < tally.start < whole and tally.is_true_to(moves) and tally.order():
            return tally
    return out_of(100, start, moves, line, wins=wins)
