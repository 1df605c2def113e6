"""Answers one question: runs its actions, carries out their events, and retells where they ask for that."""

from dataclasses import replace
from functools import partial
from typing import Any

from howcome.actions.context import Context, NoCaseInView
from howcome.actions.registry import action_for
from howcome.actions.reply import Forgotten, Instead, Misunderstood, Noticed, Rated, Reply, Retell, Stated
from howcome.actions.talk import things_to_ask
from howcome.bot.composing import Part
from howcome.bot.events import carry_out
from howcome.bot.focus import focused
from howcome.core.conversation import Pending
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask, Doubt, Question
from howcome.narration import buttons
from howcome.narration.wording import asking_back
from howcome.narration.wording.talk import says
from howcome.user_profiles.feedback import Signal

FAILED = "error"
ASKED_BACK = "asked_back"
MOST_ASKS = 5


class Turn:
    def __init__(self, context: Context[Any], overrides: dict[str, Any]) -> None:
        self.context = context
        self.parts: list[Part] = []
        self.kind = context.question.asks[0].kind
        self.explained: Question | None = None
        self.forgotten = False
        self._overrides = overrides
        """The level and style that the caller set for this turn."""

    def run(self) -> None:
        question, before = self.context.question, self.context.state
        try:
            if question.doubt:
                self._ask_about(question.doubt)
            else:
                self._answer(question)
        except NoCaseInView:
            self._ask_which_case()
        except HowcomeError as error:
            self._update(state=before)
            self.kind, self.explained = FAILED, None
            self.parts.append(Part(Reply(says(str(error))), self.context.speaker))

    def _answer(self, question: Question) -> None:
        context = self.context
        asks = _without_repeats(question.asks)
        explaining = [ask for ask in asks if action_for(ask.kind, context.model).explains]
        if explaining or question.case or any(ask.kind == "contest" for ask in asks):
            self._update(state=focused(context.state, question, context.viewer.own_cases(context.card.name)))
        if (
            explaining
            and _same_question(question, context.state.last)
            and context.state.case == self.context.state.case
        ):
            carry_out(Noticed(Signal.ASKED_AGAIN), self.context)
        retells = [reply.retell for ask in asks if ask not in explaining and (reply := self._act(ask)).retell]
        if retells:
            self._prepare(retells[-1])
        if retells and not explaining:
            last = self.context.state.last
            question = replace(question, asks=retells[-1].asks) if retells[-1].asks else last or question
            self._update(question=replace(question, changes=() if retells[-1].asks else question.changes))
            explaining = [
                ask for ask in _without_repeats(question.asks) if action_for(ask.kind, context.model).explains
            ]
        for ask in explaining:
            self._act(ask)
            self.explained = replace(self.context.question, asks=tuple(explaining))

    def _act(self, ask: Ask) -> Reply:
        action = action_for(ask.kind, self.context.model)
        try:
            reply = action.run(ask, self.context)
        except Instead as instead:
            reply = instead.reply
        for event in reply.events:
            carry_out(event, self.context)
        self.forgotten |= any(isinstance(event, Forgotten) for event in reply.events)
        if not action.explains and any(isinstance(event, Rated | Noticed | Stated) for event in reply.events):
            # What the reader says now counts for more than what the caller set for them.
            if any(
                event not in (Rated(True), Noticed(Signal.MORE_DETAIL), Noticed(Signal.ASKED_FOR_ANALOGY))
                for event in reply.events
            ):
                self._overrides = {"style": self._overrides.get("style")} if ask.kind == "simpler" else {}
            self._choose_again()
        self.parts.append(Part(reply, self.context.speaker, action.explains))
        self._update(state=replace(self.context.state, **reply.remember))
        return reply

    def _prepare(self, retell: Retell) -> None:
        self._overrides |= {name: value for name in ("style", "length") if (value := getattr(retell, name))}
        self._choose_again()
        self._update(domain=retell.domain)

    def _choose_again(self) -> None:
        viewer = self.context.viewer
        self._update(
            choice=self.context.services.profiles.choose(viewer.name, operator=viewer.operator, **self._overrides)
        )

    def _ask_about(self, doubt: Doubt) -> None:
        context = self.context
        if doubt.kind in ("unclear", "language", "unknown_column"):
            carry_out(Misunderstood(), context)
        options = tuple(map(buttons.choice, asking_back.choices_for(doubt, context.speaker)))
        reply = Reply(partial(asking_back.about_doubt, doubt=doubt), follow_ups=options or things_to_ask(context))
        self._ask_back(reply, None if doubt.kind in ("unclear", "language") else Pending("doubt", context.question))

    def _ask_which_case(self) -> None:
        context = self.context
        examples = (
            context.model.case_ids[:2] if context.viewer.operator else context.viewer.own_cases(context.card.name)
        )
        reply = Reply(
            partial(asking_back.which_case, examples=examples), follow_ups=tuple(map(buttons.choice, examples))
        )
        if context.question.changes:
            self._update(state=replace(context.state, steps=context.state.steps[:-1]))
        self._ask_back(reply, Pending("case", context.question))

    def _ask_back(self, reply: Reply, pending: Pending | None) -> None:
        self.kind, self.explained = ASKED_BACK, None
        self.parts.append(Part(reply, self.context.speaker))
        self._update(state=replace(self.context.state, pending=pending))

    def _update(self, **fields: Any) -> None:
        self.context = replace(self.context, **fields)


def _without_repeats(asks: tuple[Ask, ...]) -> list[Ask]:
    """An answer about confidence gives the prediction too."""
    covered = {"prediction"} if any(ask.kind == "confidence" for ask in asks) else set()
    return [ask for ask in dict.fromkeys(asks) if ask.kind not in covered][:MOST_ASKS]


def _same_question(question: Question, last: Question | None) -> bool:
    return last is not None and not question.changes and replace(question, text="") == replace(last, text="")
