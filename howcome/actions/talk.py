"""Small talk, help, and turning to another model."""

from collections.abc import Callable
from functools import partial
from typing import Any

from howcome.actions.context import Context
from howcome.actions.registry import load_actions, talk
from howcome.actions.reply import Misunderstood, Reply, saying
from howcome.core.answer import Button
from howcome.core.conversation import Conversation
from howcome.core.errors import NotFound, suggest
from howcome.core.question import Ask
from howcome.models.base import Model
from howcome.models.catalogue import Catalogue
from howcome.narration import buttons
from howcome.narration.messages import quoted, say
from howcome.narration.wording import talk as wording
from howcome.user_profiles.access import Viewer

MOST_MODELS_OFFERED = 4

OPENERS: dict[str, Callable[[Any], tuple[Button, ...]]] = {}
"""For a kind of model whose first questions are not those about a case, the buttons that a greeting offers."""


def things_to_ask(context: Context[Any]) -> tuple[Button, ...]:
    return _openers(context.model, context.state, context.viewer)


def is_alone(context: Context[Any]) -> bool:
    """Whether the message asks only the one thing."""
    return len(context.question.asks) == 1


@talk("greet")
def greet(ask: Ask, context: Context[Any]) -> Reply:
    if not is_alone(context):
        return Reply(saying(say("talk.hello")))
    return Reply(partial(wording.greeting, has_cases=context.model.has_cases), follow_ups=things_to_ask(context))


@talk("thanks")
def thanks(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(saying(say("talk.welcome")))


@talk("goodbye")
def goodbye(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(saying(say("talk.goodbye")))


@talk("help")
def help_(ask: Ask, context: Context[Any]) -> Reply:
    offered = things_to_ask(context)
    quizzes = context.model.has_tests
    return Reply(
        partial(wording.help_, examples=offered, sees_all=context.sees_all, quizzes=quizzes), follow_ups=offered
    )


@talk("out_of_scope")
def out_of_scope(ask: Ask, context: Context[Any]) -> Reply:
    offered = things_to_ask(context)
    words = partial(wording.off_topic, example=offered[0]) if is_alone(context) else saying(say("talk.part_off_topic"))
    return Reply(words, follow_ups=offered, events=[Misunderstood()])


@talk("not_for_this_model")
def not_for_this_model(ask: Ask, context: Context[Any]) -> Reply:
    offered = things_to_ask(context)
    return Reply(saying(say("talk.not_for_this_model"), wording.could_ask(offered[0])), follow_ups=offered)


@talk("yes", "no", "okay")
def unprompted(ask: Ask, context: Context[Any]) -> Reply:
    """A nod leaves the last answer's buttons on offer."""
    offered = context.state.offered if ask.kind == "okay" and context.state.last else ()
    return (
        Reply(saying(say("talk.all_right")), follow_ups=offered or things_to_ask(context))
        if is_alone(context)
        else Reply()
    )


@talk("robot")
def robot(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(saying(say("talk.robot")), follow_ups=(*things_to_ask(context)[:2], buttons.HUMAN))


@talk("human")
def human(ask: Ask, context: Context[Any]) -> Reply:
    may_dispute = context.state.case is not None
    words = saying(
        say("talk.no_person_here"), wording.whom_to_ask(context.card), *[say("talk.can_pass_on")] * may_dispute
    )
    return Reply(words, follow_ups=(buttons.CONTEST, buttons.WHY) if may_dispute else ())


@talk("upset")
def upset(ask: Ask, context: Context[Any]) -> Reply:
    if not is_alone(context):
        return Reply(saying(say("talk.sorry")))
    if context.state.case is None:
        return Reply(saying(say("talk.sorry"), say("talk.start_again")), follow_ups=(buttons.HELP, buttons.HUMAN))
    offered = buttons.WHY, buttons.RECOURSE, buttons.CONTEST, buttons.HUMAN
    return Reply(saying(say("talk.sorry"), say("talk.what_i_can_do")), follow_ups=offered)


@talk("list_models")
def list_models(ask: Ask, context: Context[Any]) -> Reply:
    others = [name for name in _models(context) if name != context.card.name]
    words = saying(say("talk.models", name=context.card.name, others=list(map(quoted, others))))
    return Reply(words, follow_ups=list(map(buttons.switch_to, others[:MOST_MODELS_OFFERED])))


@talk("switch_model")
def switch_model(ask: Ask, context: Context[Any]) -> Reply:
    if not ask.model:
        return list_models(ask, context)
    names, catalogue = _models(context), context.services.catalogue
    name = next((name for name in names if name.casefold() == ask.model.casefold()), None)
    if name is None:
        raise NotFound(f'There is no model called "{ask.model}". {suggest(ask.model, names)}')
    model = catalogue.get(name)
    fresh = conversation_about(model, context.viewer, catalogue)
    words = saying(say("talk.switched", name=name), *wording.purpose(model.card))
    return Reply(words, follow_ups=(_openers(model, fresh, context.viewer)[0], buttons.HELP), remember=vars(fresh))


def conversation_about(model: Model, viewer: Viewer, catalogue: Catalogue) -> Conversation:
    """A new one, on the viewer's own case or else the card's default. In a demo, the reader plays that case's part."""
    name, is_demo = model.card.name, catalogue.is_demo(model.card.name)
    own = next(iter(viewer.own_cases(name)), None) if model.has_cases else None
    # A default that is the table's first row was drafted, and nobody chose it.
    default = model.card.default_case if is_demo or model.card.default_case not in model.case_ids[:1] else None
    me = own or (default if viewer.operator else None)
    addressed = me is not None and (own is not None or is_demo)
    return Conversation(name, model.version, catalogue.latest(), me=me, addressed=addressed, case=me)


def _openers(model: Model, state: Conversation, viewer: Viewer) -> tuple[Button, ...]:
    load_actions()
    if model.kind in OPENERS:
        return OPENERS[model.kind](model)
    if model.card.time and viewer.sees_all(model.card.name):
        return buttons.WHY, buttons.YESTERDAY, buttons.NORMAL
    if state.has_case or not viewer.sees_all(model.card.name) or not model.case_ids:
        return buttons.WHY, buttons.RECOURSE, buttons.ABOUT_MODEL
    return buttons.why_case(model.case_ids[0], model.card.subject.one), buttons.OVERALL, buttons.SCORE


def _models(context: Context[Any]) -> list[str]:
    return context.viewer.models(context.services.catalogue.names())
