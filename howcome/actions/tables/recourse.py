"""What would have to change?"""

import re
from dataclasses import replace

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.actions.tables.scope import TableContext, prediction_of, supposed_case
from howcome.core.card import Card
from howcome.core.claims.decision import Aim, Recourse, output_of
from howcome.core.evidence import Result
from howcome.core.question import PREDICTED_LABEL, Ask, Condition
from howcome.explainers.background import result_of
from howcome.explainers.recourse import find_ways
from howcome.explainers.rows import COMPARE
from howcome.narration import buttons
from howcome.narration.numbers import to_figures
from howcome.narration.reasons import ways_wanted
from howcome.narration.word_lists import mentions
from howcome.narration.wording import recourse as wording

DEFAULT_GAIN = 0.1
"""With no figure named, a regressor is asked for a tenth more, or less."""
ANY_OTHER_RESULT = re.compile(r"\b(different|other|another|flip|lose|risk|change (the|my|this) \w+)\b", re.IGNORECASE)


@action("recourse", uses="case changes goal without skip")
def recourse(ask: Ask, context: TableContext) -> Reply:
    case, setting = supposed_case(context)
    now = result_of(context.model, case)
    if context.question.changes and now.label != (real := result_of(context.model, context.case)).label:
        # A what-if that has already changed the result leaves nothing to advise, so this is about the real case.
        (case, setting), now = supposed_case(context, ()), real
    aim = _aim(ask, now, context)
    claims = [prediction_of(context, now), *setting, aim]
    if (aim.label and aim.label == now.label) or (aim.goal and COMPARE[aim.goal.comparison](now.value, aim.goal.value)):
        return Reply(wording.already_there, claims, (buttons.WHY, buttons.RECOURSE))
    wanted = ways_wanted(context.audience)
    found = find_ways(
        context.model, case, outcome=aim.label, goal=aim.goal, locked=aim.ruled_out, most=ask.skip + wanted
    )[ask.skip :]
    claims += [
        Recourse(
            changes=way.changes, original={name: case.values[name] for name in way.changes}, **output_of(way.result)
        )
        for way in found
    ]
    advised = tuple(context.keys_of(tuple(found[0].changes))) if found else ()
    remember = {"columns": advised}
    follow_ups = [buttons.ANOTHER_WAY, buttons.CANNOT_CHANGE] if found else [buttons.WHY]
    if aim.assumed and aim.goal:
        follow_ups.append(buttons.HIGHER if aim.goal.comparison == "<=" else buttons.LOWER)
    return Reply(wording.ways, claims, follow_ups, remember=remember)


def _aim(ask: Ask, now: Result, context: TableContext) -> Aim:
    card = context.card
    aim = Aim(ruled_out=tuple(context.keys_of(ask.without)), further=bool(ask.skip or ask.without))
    if now.label is None:
        return replace(aim, goal=ask.goal) if ask.goal and ask.goal.value is not None else _a_step(aim, ask, now, card)
    named = ask.outcome if ask.outcome in card.outcomes else None
    # "What can I do about being turned down?" names the outcome that the reader wants to be rid of.
    if named and not ask.negated and (named != now.label or named == card.favourable):
        return replace(aim, label=named)
    # "What can I do?" asks for good news, so one who has it is not advised on how to lose it.
    wants_good = card.favourable != now.label or (
        context.question.first_person and named != now.label and not ANY_OTHER_RESULT.search(context.question.text)
    )
    return replace(aim, label=card.favourable if wants_good else None)


def _a_step(aim: Aim, ask: Ask, now: Result, card: Card) -> Aim:
    is_unwanted = card.target is not None and mentions(card.target.name, "unwanted")
    down = ask.goal.comparison in ("<", "<=") if ask.goal else is_unwanted
    figure = to_figures(now.value + (-1 if down else 1) * DEFAULT_GAIN * abs(now.value), 2)
    return replace(aim, goal=Condition(PREDICTED_LABEL, "<=" if down else ">=", figure), assumed=True)
