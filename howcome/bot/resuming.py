"""Takes a stored conversation up again, on the model and the case that the caller names."""

import getpass
from dataclasses import replace

from pydantic import TypeAdapter

from howcome.actions.context import Services
from howcome.actions.talk import conversation_about
from howcome.bot.subject import on_case
from howcome.core.conversation import Conversation
from howcome.core.errors import Forbidden
from howcome.core.question import Change
from howcome.models.base import Model
from howcome.store.names import folded
from howcome.user_profiles.access import Viewer

FIRST_DEMO = "loan"
STORED = TypeAdapter(Conversation)


def resumed(
    state: Conversation, services: Services, viewer: Viewer, model: str | None, case: str | tuple[Change, ...] | None
) -> tuple[Model, Conversation]:
    """`case` is an id, or the values of a case that is not stored."""
    catalogue, newest = services.catalogue, services.catalogue.latest()
    name = model or _model_in_view(state, services, viewer, newest)
    viewer.require_model(name)
    in_use, own = catalogue.get(name), viewer.own_cases(name)
    spoken_of = filter(None, (state.me, state.case, *state.listed))
    if state.model != name or not all(viewer.may_see(name, id) for id in spoken_of):
        state = conversation_about(in_use, viewer, catalogue)
    elif state.version != in_use.version:
        state = _on_a_new_version(state, conversation_about(in_use, viewer, catalogue), in_use)
    if state.me is None and own and in_use.has_cases:
        state = replace(state if state.has_case else on_case(state, own[0]), me=own[0], addressed=True)
    if isinstance(case, tuple):
        state = replace(on_case(state, None, case), me=None, described_is_me=True)
    elif case is not None:
        services.require_case(viewer, in_use, case)
        state = replace(on_case(state, case), me=case, addressed=case in own or (case == state.me and state.addressed))
    return in_use, replace(state, newest_model=newest)


def _on_a_new_version(state: Conversation, fresh: Conversation, model: Model) -> Conversation:
    """The columns that it holds may be gone, but the asker is who they were."""
    if state.me is not None and model.has_case(state.me):
        fresh = replace(fresh, me=state.me, case=state.me, addressed=state.addressed)
    return replace(fresh, last_answer=state.last_answer)


def _model_in_view(state: Conversation, services: Services, viewer: Viewer, newest: str | None) -> str:
    """Whoever adds a model at this machine wants to ask about it. Everyone else's conversation stays where it is."""
    preferred = services.settings.model
    has_added = newest != state.newest_model and not preferred and viewer.operator and _is_logged_in(viewer)
    current = state.model if not has_added and state.model in services.catalogue.names() else None
    wanted = (current, preferred, newest, *viewer.cases, FIRST_DEMO)
    if (name := next((name for name in wanted if name and viewer.may_use(name)), None)) is None:
        raise Forbidden("You have no cases yet. The people who run the model can give you access to yours.")
    return name


def _is_logged_in(viewer: Viewer) -> bool:
    try:
        return folded(viewer.name) == folded(getpass.getuser())
    except (KeyError, OSError):  # A container's user may have no name.
        return False
