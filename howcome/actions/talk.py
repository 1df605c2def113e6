"""Small talk, help, and moving about in the conversation."""

from functools import partial
from typing import Any

from howcome.actions.context import Context
from howcome.actions.registry import talk
from howcome.actions.reply import Misunderstood, Reply, Retell
from howcome.core.answer import Button
from howcome.core.conversation import Conversation
from howcome.core.errors import NotFound, suggest
from howcome.core.question import Ask
from howcome.models.base import Model
from howcome.models.catalogue import Catalogue
from howcome.narration import buttons
from howcome.narration.wording import talk as wording
from howcome.user_profiles.access import Viewer


def things_to_ask(context: Context[Any]) -> tuple[Button, ...]:
    if context.model.kind == "network":
        from howcome.narration import network_buttons

        return network_buttons.to_start(context.model)
    if context.state.case is not None or not context.viewer.operator or not context.model.case_ids:
        return buttons.WHY, buttons.RECOURSE, buttons.ABOUT_MODEL
    return buttons.why_case(context.model.case_ids[0]), buttons.OVERALL, buttons.SCORE


@talk("greet")
def greet(ask: Ask, context: Context[Any]) -> Reply:
    greeting = partial(wording.greeting, has_cases=context.model.has_cases)
    return Reply(greeting, follow_ups=things_to_ask(context))


@talk("thanks")
def thanks(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(wording.welcome)


@talk("goodbye")
def goodbye(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(wording.goodbye)


@talk("help")
def help_(ask: Ask, context: Context[Any]) -> Reply:
    offered = things_to_ask(context)
    quizzes = context.model.kind == "table"
    words = partial(wording.help_, examples=offered, operator=context.viewer.operator, quizzes=quizzes)
    return Reply(words, follow_ups=offered)


@talk("out_of_scope")
def out_of_scope(ask: Ask, context: Context[Any]) -> Reply:
    offered = things_to_ask(context)
    return Reply(partial(wording.off_topic, example=offered[0]), follow_ups=offered, events=[Misunderstood()])


@talk("not_for_this_model")
def not_for_this_model(ask: Ask, context: Context[Any]) -> Reply:
    offered = things_to_ask(context)
    return Reply(partial(wording.not_for_this_model, example=offered[0]), follow_ups=offered)


@talk("yes", "no")
def unprompted(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(wording.all_right, follow_ups=things_to_ask(context))


@talk("undo", "reset")
def undo(ask: Ask, context: Context[Any]) -> Reply:
    state = context.state
    if not state.steps and not (ask.kind == "reset" and state.where):
        return Reply(wording.nothing_to_undo)
    if ask.kind == "reset":
        remember = {"steps": (), "where": (), "about_rows": False, "ruled_out": (), "ways_offered": 0}
    else:
        remember = {"steps": state.steps[:-1]}
    in_view = state.case is not None or (ask.kind == "undo" and state.about_rows)
    return Reply(wording.undone, remember=remember, retell=Retell(asks=(Ask("prediction"),)) if in_view else None)


@talk("list_models")
def list_models(ask: Ask, context: Context[Any]) -> Reply:
    names = context.viewer.models(context.services.catalogue.names())
    others = [buttons.switch_to(name) for name in names if name != context.card.name]
    return Reply(partial(wording.models, names=names), follow_ups=others[:4])


@talk("switch_model")
def switch_model(ask: Ask, context: Context[Any]) -> Reply:
    from howcome.narration import network_buttons

    if not ask.model:
        return list_models(ask, context)
    names = context.viewer.models(context.services.catalogue.names())
    name = next((name for name in names if name.casefold() == ask.model.casefold()), None)
    if name is None:
        raise NotFound(f'There is no model called "{ask.model}". {suggest(ask.model, names)}')
    model = context.services.catalogue.get(name)
    fresh = conversation_about(model, context.viewer, context.services.catalogue)
    offered = network_buttons.DESCRIBE if model.kind == "network" else buttons.WHY, buttons.HELP
    return Reply(partial(wording.switched, card=model.card), follow_ups=offered, remember=vars(fresh))


def conversation_about(model: Model, viewer: Viewer, catalogue: Catalogue) -> Conversation:
    """A new one, on the viewer's own case or else the card's default. In a demo, the reader plays that case's part."""
    card = model.card
    own = next(iter(viewer.own_cases(card.name)), None) if model.has_cases else None
    case = own or (card.default_case if viewer.operator else None)
    addressed = own is not None or catalogue.is_demo(card.name)
    return Conversation(card.name, model.version, catalogue.latest(), case=case, own_case=own, addressed=addressed)
