"""What would have to change?"""

from dataclasses import replace
from functools import partial
from typing import Any

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.card import Card
from howcome.core.claims.decision import Aim, Recourse, output_of
from howcome.core.evidence import Result
from howcome.core.question import PREDICTED_LABEL, Ask, Condition
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.goals import goal_of, is_met, score_for
from howcome.kinds.tables.actions.scope import TableContext, prediction_of, supposed_case
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.evidence.grids import tied_to
from howcome.kinds.tables.evidence.recourse import find_ways
from howcome.kinds.tables.evidence.recourse.options import is_advisable
from howcome.kinds.tables.evidence.tipping import tipping_points
from howcome.kinds.tables.wording import recourse as wording
from howcome.narration import buttons
from howcome.narration.numbers import to_figures
from howcome.narration.planner import ways_wanted
from howcome.narration.word_lists import mentions

DEFAULT_GAIN = 0.1
"""With no figure named, an estimate is asked for a tenth more, or less."""


@action("recourse", uses="case changes features goal without skip")
def recourse(ask: Ask, context: TableContext) -> Reply:
    model, (case, setting) = context.model, supposed_case(context)
    now = result_of(model, case)
    if context.question.changes and now.label != (real := result_of(model, context.case)).label:
        # A what-if that has already changed the result leaves nothing to advise, so this is about the real case.
        (case, setting), now = supposed_case(context, ()), real
    aim = _aim(ask, now, context)
    claims = [prediction_of(context, now), *setting, aim]
    if (aim.label and aim.label == now.label) or (aim.goal and is_met(aim.goal, now)):
        return Reply(wording.already_there, claims, (buttons.WHY, buttons.RECOURSE))
    only, free = _through(ask, context.card)
    locked = {
        *aim.ruled_out,
        *(key for key in context.card.columns if key not in free and key not in context.card.derived),
    }
    sought: dict[str, Any] = {"outcome": aim.label, "goal": aim.goal, "private": not context.sees_all}
    found = find_ways(model, case, locked=locked, most=ask.skip + ways_wanted(context.audience), **sought)[ask.skip :]
    claims += [
        Recourse(
            changes=way.changes, original={name: case.values[name] for name in way.changes}, **output_of(way.result)
        )
        for way in found
    ]
    if not (found or ask.skip) and len(only) == 1 and only == free and only[0] not in locked:
        claims += [tip for tip in tipping_points(model, case, only[0], **sought)[:1] if not tip.reached]
    advised = [key for key in context.keys_of(tuple(found[0].changes)) if key in free] if found else []
    follow_ups = [buttons.ANOTHER_WAY, buttons.CANNOT_CHANGE] if found else [buttons.RECOURSE if only else buttons.WHY]
    if aim.assumed and aim.goal and not model.classes:
        follow_ups.append(buttons.HIGHER if aim.goal.comparison == "<=" else buttons.LOWER)
    fixed = [key for key in only if key not in free and key not in context.card.derived]
    words = partial(wording.ways, only=only, fixed=fixed)
    return Reply(words, claims, follow_ups, remember={"columns": tuple(advised)})


def _through(ask: Ask, card: Card) -> tuple[list[str], list[str]]:
    """The columns that were named, and those that advice may move: them, or what they follow, or with none all."""
    for field in ("features", "without"):
        for name in getattr(ask, field):
            if name not in card.all_columns and name not in card.owner:
                raise BadQuestion(field, f'"{name}" is not given to the model. Name one of its columns.')
    only = list(dict.fromkeys(card.owner.get(name, name) for name in ask.features))
    derived = card.derived.intersection(only)
    named = [key for key in card.columns if not only or key in only or derived.intersection(tied_to(card, key))]
    return only, [key for key in named if is_advisable(card, key)]


def _aim(ask: Ask, now: Result, context: TableContext) -> Aim:
    card, goal = context.card, goal_of(ask, now, context)
    aim = Aim(ruled_out=tuple(context.keys_of(ask.without)), further=bool(ask.skip))
    if goal and goal.value is not None:
        return replace(aim, goal=goal)
    if now.label is None:
        is_unwanted = card.target is not None and mentions(card.target.name, "unwanted")
        down = "<" in goal.comparison if goal else is_unwanted
        gain = DEFAULT_GAIN * (abs(now.value) or float(abs(context.model.outputs).mean()))
        figure = to_figures(now.value + (-gain if down else gain), 2)
        return replace(aim, goal=Condition(PREDICTED_LABEL, "<=" if down else ">=", figure), assumed=True)
    if goal:
        return _further(aim, goal, now, context)
    # "What can I do about being turned down?" names the outcome that the reader wants to be rid of.
    if ask.outcome and not ask.negated and (ask.outcome != now.label or ask.outcome == card.favourable):
        return replace(aim, label=ask.outcome)
    if ask.outcome and ask.negated and ask.outcome != now.label:
        return replace(aim, label=now.label)
    # "What can I do?" asks for good news, so one who has it is not advised on how to lose it.
    wants_good = card.favourable != now.label or (context.question.first_person and not ask.negated)
    return replace(aim, label=card.favourable if wants_good else None)


def _further(aim: Aim, goal: Condition, now: Result, context: TableContext) -> Aim:
    """A chance that is just to be higher or lower: over the line or, where it is there already, half way to its end."""
    label, down = goal.column.partition(":")[2], "<" in goal.comparison
    if down == (label == now.label):
        return replace(aim, label=None if down else label)
    if not context.model.gives_probabilities:
        return replace(aim, label=now.label)
    halfway = (score_for(goal, now) + (not down)) / 2
    return replace(aim, goal=Condition(goal.column, "<=" if down else ">=", halfway), assumed=True)
