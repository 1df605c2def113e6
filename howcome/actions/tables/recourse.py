"""What would have to change?"""

from howcome.actions.context import NoCaseInView
from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.actions.tables.scope import TableContext, prediction_of, supposed_case
from howcome.core.audience import Length
from howcome.core.claims.decision import Aim, Recourse, output_of
from howcome.core.evidence import Result
from howcome.core.question import Ask, Condition
from howcome.explainers.recourse import find_ways
from howcome.explainers.rows import COMPARE
from howcome.narration import buttons
from howcome.narration.numbers import to_figures
from howcome.narration.wording import recourse as wording

DEFAULT_GAIN = 0.1
"""With no figure named, a regressor is asked for a tenth more."""


@action("recourse")
def recourse(ask: Ask, context: TableContext) -> Reply:
    if context.state.about_rows:
        raise NoCaseInView
    case, setting = supposed_case(context)
    now, state = context.model.result(case), context.state
    aim = _aim(ask, now, context)
    claims = [prediction_of(context, now), *setting, aim]
    if (aim.label and aim.label == now.label) or (aim.goal and COMPARE[aim.goal.comparison](now.value, aim.goal.value)):
        return Reply(wording.already_there, claims, (buttons.WHY,))
    wanted = 3 if context.audience.length is Length.LONG else 2 if context.speaker.educated else 1
    found = find_ways(
        context.model, case, outcome=aim.label, goal=aim.goal, locked=state.ruled_out, most=state.ways_offered + wanted
    )[state.ways_offered :]
    claims += [
        Recourse(
            changes=way.changes, original={name: case.values[name] for name in way.changes}, **output_of(way.result)
        )
        for way in found
    ]
    if not found:
        return Reply(wording.ways, claims, (buttons.WHY,), remember={"columns": ()})
    advised = tuple(context.keys_of(tuple(found[0].changes)))
    return Reply(wording.ways, claims, (buttons.ANOTHER_WAY, buttons.CANNOT_CHANGE), remember={"columns": advised})


def _aim(ask: Ask, now: Result, context: TableContext) -> Aim:
    card, state = context.card, context.state
    label, goal = None, ask.goal
    if now.label is None:
        goal = goal or Condition("@prediction", ">=", to_figures(now.value + DEFAULT_GAIN * abs(now.value), 2))
    elif ask.outcome in card.outcomes and not ask.negated:
        # "What can I do about being turned down?" names the outcome that the reader wants to be rid of.
        unwanted = ask.outcome == now.label and ask.outcome != card.favourable
        label = None if unwanted else ask.outcome
    if now.label is not None and label is None and card.favourable != now.label:
        label = card.favourable
    further = bool(state.ways_offered or state.ruled_out)
    return Aim(label=label, goal=goal if now.label is None else None, ruled_out=state.ruled_out, further=further)
