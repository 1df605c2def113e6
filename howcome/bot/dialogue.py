"""A message in, an Answer out. All that lasts between turns is in the database."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ulid import ULID

from howcome.actions.context import Context, Services
from howcome.actions.disputes import standing_of
from howcome.actions.executor import execute
from howcome.actions.registry import action_for, registered_kinds
from howcome.actions.reply import Reply, saying
from howcome.actions.talk import conversation_about
from howcome.bot.composing import Part, compose, remembered
from howcome.bot.hearing import Message, heard, words_of
from howcome.bot.readers import Reader, Readers
from howcome.bot.resuming import STORED, resumed
from howcome.bot.subject import is_addressed
from howcome.bot.times import in_time
from howcome.bot.turn import MOST_ASKS, Turn, without_repeats
from howcome.core.answer import Answer
from howcome.core.claims.base import all_of
from howcome.core.claims.talk import Analogy, Definition, Process
from howcome.core.conversation import Conversation, Pending
from howcome.core.errors import suggest
from howcome.core.question import Ask, Change, Question
from howcome.core.question_schema import BadQuestion
from howcome.models.base import Model
from howcome.narration.messages import say
from howcome.store.answers import Conversations
from howcome.store.disputes import Disputes
from howcome.user_profiles.access import Viewer

if TYPE_CHECKING:
    from howcome.language.parsing import Parser

UNASKED = Question((Ask("greet"),))


class Dialogue:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._conversations = Conversations(services.database)
        self._disputes = Disputes(services.database)
        self._readers = Readers(services)

    def respond(
        self,
        message: Message,
        viewer: Viewer,
        *,
        model: str | None = None,
        case: str | tuple[Change, ...] | None = None,
        style: str | None = None,
        level: int | None = None,
        length: str | None = None,
        kind: str | None = None,
    ) -> Answer:
        stored, manner = self._stored(viewer), {"style": style, "level": level, "length": length}
        context = self._context(*resumed(stored, self._services, viewer, model, case), viewer, manner, str(ULID()))
        reader = self._reader(context)
        context = heard(message, context, reader, kind)
        question = context.question
        if case is not None and not (question.supposing or question.changes):
            # Picking a case, even the same one, is asking about it as it is.
            question = replace(question, supposing="drop")
        turn = Turn(replace(context, question=question), manner, reader)
        if model is None and stored.model not in (None, context.card.name):
            turn.say(Reply(saying(say("talk.switched", name=context.card.name))))
        turn.run()
        news = self._disputes.news_for(viewer.name)
        turn.parts[:0] = [Part(standing_of(dispute, turn.context), turn.context.speaker) for dispute in news]
        answer = self._answer(turn)
        if not turn.forgotten:
            self._keep(answer, turn, words_of(message))
            self._disputes.mark_told(news)
        return answer

    def query(
        self,
        question: Question,
        viewer: Viewer,
        *,
        model: str | None = None,
        style: str | None = None,
        level: int | None = None,
    ) -> Answer:
        """The answer to a whole question. Nothing is stored, nothing is learned, and what can't be answered raises."""
        if len(question.asks) > MOST_ASKS:
            raise BadQuestion("asks", f"Ask {MOST_ASKS} things at most at a time.")
        in_use, _ = resumed(Conversation(), self._services, viewer, model, None)
        for place, ask in enumerate(question.asks):
            if not action_for(ask.kind, in_use).explains:
                kinds = sorted(kind for kind in registered_kinds() if action_for(kind, in_use).explains)
                problem = f'This model answers no question of the kind "{ask.kind}". {suggest(ask.kind, kinds)}'
                raise BadQuestion(f"asks[{place}].kind", problem)
        return self._alone(question, viewer, in_use, {"style": style, "level": level})

    def preview(
        self,
        kind: str,
        viewer: Viewer,
        model: Model,
        *,
        case: str | None = None,
        features: tuple[str, ...] = (),
        style: str | None = None,
        level: int | None = None,
    ) -> Answer:
        """As `query`, for a greeting too, and for a model whose card may not be saved yet."""
        viewer.require_model(model.card.name)
        if "case" not in (action_for(kind, model).uses or {"case"}):
            case = None
        elif case is None and model.has_cases and action_for(kind, model).explains:
            first = next((id for id in model.case_ids[:1] if viewer.may_see(model.card.name, id)), None)
            case = conversation_about(model, viewer, self._services.catalogue).case or first
        return self._alone(Question((Ask(kind, features),), case=case), viewer, model, {"style": style, "level": level})

    def understand(self, text: str, viewer: Viewer) -> Question:
        """What the message would be taken to ask, if it were the viewer's next."""
        context = self.in_view(viewer)
        return heard(text, context, self._reader(context)).question

    def resume(self, viewer: Viewer, model: str | None = None, case: str | None = None) -> tuple[Model, Conversation]:
        """The viewer's conversation, turned to the model and the case that the caller names."""
        return resumed(self._stored(viewer), self._services, viewer, model, case)

    def in_view(self, viewer: Viewer) -> Context[Any]:
        """The viewer's conversation between two turns."""
        return self._context(*self.resume(viewer), viewer, {}, "")

    def parser_for(self, model: Model) -> "Parser":
        return self._readers.of(model)

    def _reader(self, context: Context[Any]) -> Reader:
        return Reader(partial(self.parser_for, context.model), context.state)

    def _stored(self, viewer: Viewer) -> Conversation:
        return STORED.validate_python(self._conversations.load(viewer.name))

    def _context(
        self, model: Model, state: Conversation, viewer: Viewer, manner: dict[str, Any], seed: str
    ) -> Context[Any]:
        choice = self._services.profiles.choose(viewer.name, operator=viewer.operator, **manner)
        return Context(self._services, model, viewer, choice, state, UNASKED, seed=seed)

    def _alone(self, question: Question, viewer: Viewer, model: Model, manner: dict[str, Any]) -> Answer:
        state = conversation_about(model, viewer, self._services.catalogue)
        addressed = is_addressed(question, state, viewer.own_cases(model.card.name))
        context = self._context(model, replace(state, case=question.case), viewer, manner, "query")
        context = replace(context, question=question, addressed=addressed)
        if model.card.time and action_for(question.asks[0].kind, model).explains:
            question = in_time(question, context).question
            context = replace(context, question=question)
        if action_for(question.asks[0].kind, model).explains:
            model.check_unchanged()
        replies = ((execute(ask, context), action_for(ask.kind, model)) for ask in without_repeats(question.asks))
        parts = [Part(reply, reply.speaker or context.speaker, action.explains) for reply, action in replies]
        kind = question.asks[0].kind
        answer = compose(parts, id="", kind=kind, model=model, case=_case_of(question), asks_feedback=False)
        return replace(answer, about=question if parts[0].explains else None)

    def _answer(self, turn: Turn) -> Answer:
        context, about = turn.context, turn.explained
        state, profiles = context.state, self._services.profiles
        model = context.model if state.model == context.card.name else self._services.catalogue.get(str(state.model))
        case = _case_of(about) if about else state.case if state.about_case else None
        is_due = about is not None and profiles.wants_feedback(context.viewer.name, context.choice)
        answer = compose(turn.parts, id=context.seed, kind=turn.kind, model=model, case=case, asks_feedback=is_due)
        return replace(answer, about=about and replace(about, first_person=False, text=""))

    def _keep(self, answer: Answer, turn: Turn, words: str) -> None:
        context = turn.context
        state = replace(context.state, offered=tuple(button for button in answer.buttons if button.question))
        if turn.explained:
            pending, said = state.pending or Pending("feedback"), remembered(turn.parts)
            state = replace(state, last=turn.explained, last_answer=answer.id, pending=pending, said=said)
        compared: list[Analogy | Process] = [*all_of(Analogy, answer.claims), *all_of(Process, answer.claims)]
        analogy, domain = next(((claim.id, claim.domain) for claim in compared), (None, None))
        record = context.choice.record(answer, words, analogy=analogy, domain=domain)
        stored = STORED.dump_python(state, mode="json", exclude_defaults=True)
        self._conversations.save(context.viewer.name, stored, record)
        terms = (claim.term.casefold() for claim in all_of(Definition, answer.claims))
        self._services.profiles.learn_terms(context.viewer.name, terms)


def _case_of(question: Question) -> str | None:
    """Of two that are compared, the first."""
    named = (question.case, *(scope.case for ask in question.asks for scope in ask.scopes))
    return next((case for case in named if case is not None), None)
