"""Made-up rows, for a reader to predict the result of or to judge."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from howcome.actions.context import Context
from howcome.actions.questionnaires import NO, YES, awaiting, chance_for, of_another
from howcome.actions.registry import action_for
from howcome.actions.reply import Reply
from howcome.core.case import Case
from howcome.core.claims.questionnaire import Asked, MadeUp
from howcome.core.conversation import Conversation, Sitting
from howcome.core.question import Ask, Question
from howcome.kinds.tables.evidence.examples import Example, dividing_line, example_to_judge, example_to_predict
from howcome.narration.charts import chart_of
from howcome.narration.wording import questionnaires as wording
from howcome.user_profiles.questionnaires import EXPLAINED, UNDERSTANDING


def put_test(sitting: Sitting, asked: Asked, context: Context[Any]) -> Reply:
    return (_to_predict if asked.questionnaire == UNDERSTANDING else _to_judge)(sitting, asked, context)


def _to_predict(sitting: Sitting, asked: Asked, context: Context[Any]) -> Reply:
    example = example_to_predict(context.model, chance_for(context, "case"), _details_for(context))
    shown = _shown(example, context)
    names = {side: wording.side_name(side, shown.line, context.speaker) for side in (example.side, example.other_side)}
    options = tuple(names[side] for side in sorted(names))
    main = example.main, shown.values[example.main]
    reply = Reply(partial(wording.to_predict, options=options), [asked, shown])
    return awaiting(reply, replace(sitting, options=options, expected=names[example.side], main=main))


@dataclass(frozen=True)
class _AboutExample(Context[Any]):
    example: Case | None = None

    @property
    def case(self) -> Any:
        return self.example


def _to_judge(sitting: Sitting, asked: Asked, context: Context[Any]) -> Reply:
    chance = chance_for(context, "case")
    right = bool(chance.integers(2))
    example = example_to_judge(context.model, chance, _details_for(context), right=right)
    shown, why = _shown(example, context), Reply()
    if asked.item == EXPLAINED:
        about = context.services, context.model, context.viewer, context.choice
        state = Conversation(context.card.name, context.model.version, case=example.case.id)
        why = action_for("why", context.model).run(
            Ask("why"),
            _AboutExample(
                *about, state, Question((Ask("why"),), case=example.case.id), context.seed, example=example.case
            ),
        )
    needs_result = asked.item != EXPLAINED or shown.line is not None
    result = wording.side_name(example.side, shown.line, context.speaker) if needs_result else None
    words = partial(of_another, partial(wording.to_judge, result=result, explanation=why.wording))
    chart = chart_of(why.claims, replace(context.speaker, own_case=False))
    reply = Reply(words, [asked, shown, *why.claims], chart=chart)
    return awaiting(reply, replace(sitting, options=(YES, NO), expected=YES if right else NO))


def _shown(example: Example, context: Context[Any]) -> MadeUp:
    values = {key: context.card.value_of(key, example.case.values) for key in example.shown}
    return MadeUp(values=values, line=None if context.model.classes else dividing_line(context.model))


def _details_for(context: Context[Any]) -> int:
    return 3 if context.speaker.young else 5
