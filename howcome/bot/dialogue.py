"""A message in, an Answer out. All that lasts between turns is in the database."""

import time
from dataclasses import replace
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast
from weakref import WeakKeyDictionary, ref

from pydantic import TypeAdapter
from ulid import ULID

from howcome.actions.context import Context, NoCaseInView, Services
from howcome.actions.registry import SMALL_TALK, action_for
from howcome.actions.talk import conversation_about
from howcome.bot.composing import Part, compose
from howcome.bot.focus import on_case
from howcome.bot.turn import Turn
from howcome.core.answer import Answer
from howcome.core.claims.base import all_of
from howcome.core.claims.talk import Analogy, Definition, Process
from howcome.core.conversation import Conversation, Pending
from howcome.core.errors import Forbidden, HowcomeError
from howcome.core.question import Ask, Question
from howcome.language.parsing import read_pleasantry
from howcome.models.base import Model
from howcome.store.answers import Conversations
from howcome.store.misunderstood import Misunderstood
from howcome.store.posted_cases import PostedCases
from howcome.user_profiles.access import Viewer

if TYPE_CHECKING:
    from howcome.language.parsing import Parser

FIRST_DEMO = "loan"
SECONDS_BETWEEN_LESSONS = 2.0
"""How long a process may go without looking for questions that an operator has labelled."""

STATE = TypeAdapter(Conversation)
PARSER = "howcome.language.parsing:Parser"
READERS = {
    "network": "howcome.language.networks:NetworkReader",
    "image": "howcome.models.deep.rereading:ImageReader",
    "text": "howcome.models.deep.rereading:TextReader",
}


class Dialogue:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._conversations = Conversations(services.database)
        self._parsers: WeakKeyDictionary[Model, tuple[list[tuple[str, str]], Parser]] = WeakKeyDictionary()
        self._learned: list[tuple[str, str]] = []
        self._learned_at = float("-inf")

    def respond(
        self,
        text: str,
        viewer: Viewer,
        *,
        model: str | None = None,
        case: str | None = None,
        style: str | None = None,
        level: int | None = None,
        kind: str | None = None,
    ) -> Answer:
        services, overrides = self._services, {"style": style, "level": level}
        choice = services.profiles.choose(viewer.name, operator=viewer.operator, style=style, level=level)
        in_use, question, state = self._hear(text, viewer, model, case, kind)
        id = str(ULID())
        turn = Turn(Context(services, in_use, viewer, choice, state, question, seed=id), overrides)
        turn.run()
        context = turn.context
        asks_feedback = turn.explained is not None and services.profiles.wants_feedback(viewer.name, context.choice)
        in_view = None if context.state.about_rows or context.state.model != in_use.card.name else context.state.case
        answer = compose(turn.parts, id=id, kind=turn.kind, model=in_use, case=in_view, asks_feedback=asks_feedback)
        if not turn.forgotten:
            self._keep(answer, turn, text)
        return answer

    def preview(
        self,
        kind: str,
        viewer: Viewer,
        model: Model,
        *,
        case: str | None = None,
        style: str | None = None,
        level: int | None = None,
    ) -> Answer:
        """The answer to a kind of question, outside the conversation. Nothing is stored, and nothing is learned."""
        services, ask, action = self._services, Ask(kind), action_for(kind, model)
        viewer.require_model(model.card.name)
        state = conversation_about(model, viewer, services.catalogue)
        if case is not None and case != state.case:
            state = on_case(state, case, own=case in viewer.own_cases(model.card.name))
        choice = services.profiles.choose(viewer.name, operator=viewer.operator, style=style, level=level)
        context = Context(services, model, viewer, choice, state, Question((ask,)), seed="preview")
        try:
            reply = action.reply(ask, context)
        except NoCaseInView:
            raise HowcomeError("That question is about a case, and none is in view. Name one.") from None
        parts = [Part(reply, context.speaker, action.explains)]
        return compose(parts, id="", kind=kind, model=model, case=state.case, asks_feedback=False)

    def resume(
        self, viewer: Viewer, model: str | None = None, case: str | None = None, *, glancing: bool = False
    ) -> tuple[Model, Conversation]:
        """The viewer's conversation, turned to the model and the case that the caller names.

        With `glancing`, a model that isn't loaded yet comes as its cover.
        """
        state, catalogue = STATE.validate_python(self._conversations.load(viewer.name)), self._services.catalogue
        newest = catalogue.latest()
        name = model or self._model_in_view(state, viewer, newest)
        viewer.require_model(name)
        in_use = cast(Model, catalogue.glance(name)) if glancing and case is None else catalogue.get(name)
        if state.model != name or (state.case is not None and not viewer.may_see(name, state.case)):
            state = conversation_about(in_use, viewer, catalogue)
        if state.version != in_use.version:
            # The columns that it holds may be gone from the new version.
            state = replace(conversation_about(in_use, viewer, catalogue), last_answer=state.last_answer)
        if (own := viewer.own_cases(name)) and state.own_case not in own and not viewer.operator:
            state = replace(state, own_case=own[0])
        if case is not None:
            self._services.find_case(viewer, in_use, case)
            own_case = case in own or (case == state.case and state.addressed)
            state = replace(on_case(state, case, own=own_case), own_case=case)
        return in_use, replace(state, newest_model=newest)

    def parser_for(self, model: Model) -> "Parser":
        if time.monotonic() - self._learned_at > SECONDS_BETWEEN_LESSONS:
            self._learned, self._learned_at = Misunderstood(self._services.database).learned(), time.monotonic()
        learned, parser = self._parsers.get(model, (None, None))
        if parser is None or learned != self._learned:
            posted, name, ids = PostedCases(self._services.database), model.card.name, ref(model)
            parser = resolve_name(READERS.get(model.kind, PARSER))(
                model.card,
                has_case=lambda id: bool((found := ids()) and found.has_case(id)) or posted.get(name, id) is not None,
                encoder_name=self._services.settings.encoder,
                learned=self._learned,
            )
            self._parsers[model] = self._learned, parser
        return parser

    def _hear(
        self, text: str, viewer: Viewer, model: str | None, case: str | None, kind: str | None
    ) -> tuple[Model, Question, Conversation]:
        """Small talk waits for neither the model nor its parser."""
        pleasantry = read_pleasantry(text)
        if pleasantry and (said := pleasantry.asks[0].kind) in SMALL_TALK and kind in (None, said):
            in_use, state = self.resume(viewer, model, case, glancing=True)
            if not (state.pending and state.pending.question):
                return in_use, pleasantry, replace(state, pending=None)
        from howcome.bot.follow_ups import as_a_switch, understand

        in_use, state = self.resume(viewer, model, case)
        question, state = understand(text, state, in_use.card, self.parser_for(in_use), kind)
        if question.doubt or question.asks[0].kind == "out_of_scope":
            question = as_a_switch(text, viewer.models(self._services.catalogue.names())) or question
        return in_use, question, state

    def _model_in_view(self, state: Conversation, viewer: Viewer, newest: str | None) -> str:
        preferred = self._services.settings.model
        current = state.model if newest == state.newest_model or preferred or not viewer.operator else None
        known = self._services.catalogue.names()
        wanted = (current if current in known else None, preferred, newest, *viewer.cases, FIRST_DEMO)
        if (name := next((name for name in wanted if name and viewer.may_use(name)), None)) is None:
            raise Forbidden("You have no cases yet. The people who run the model can give you access to yours.")
        return name

    def _keep(self, answer: Answer, turn: Turn, text: str) -> None:
        context = turn.context
        state = context.state
        if turn.explained:
            pending = state.pending or Pending("feedback")
            state = replace(state, last=turn.explained, last_answer=answer.id, pending=pending)
        compared: list[Analogy | Process] = [*all_of(Analogy, answer.claims), *all_of(Process, answer.claims)]
        analogy, domain = next(((claim.id, claim.domain) for claim in compared), (None, None))
        record = context.choice.record(answer, text, analogy=analogy, domain=domain)
        self._conversations.save(context.viewer.name, STATE.dump_python(state, mode="json"), record)
        terms = (claim.term.casefold() for claim in all_of(Definition, answer.claims))
        self._services.profiles.learn_terms(context.viewer.name, terms)
