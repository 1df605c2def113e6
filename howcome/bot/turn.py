"""Answers one question: runs its actions, carries out their events, and retells where they ask for that."""

from dataclasses import replace
from functools import partial
from typing import Any

from howcome.actions.context import Context, NoCaseInView
from howcome.actions.registry import action_for
from howcome.actions.reply import Forgotten, Misunderstood, Noticed, Reply, Retell
from howcome.actions.talk import things_to_ask
from howcome.bot.composing import Part
from howcome.bot.events import carry_out
from howcome.bot.focus import focused
from howcome.core.conversation import Pending
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask, Doubt, Question
from howcome.narration import buttons
from howcome.narration.messages import worded
from howcome.narration.speaker import joined
from howcome.narration.wording import asking_back, talk
from howcome.user_profiles.feedback import Signal

FAILED = "error"
ASKED_BACK = "asked_back"
MOST_ASKS = 5

LIFTED_BY = {"level": ("simpler", "unhelpful", "set_profile"), "style": ("unhelpful", "set_profile")}
"""What the reader says counts for more than a level or style that the caller set for them."""

WANT_OTHER_WORDS = ("simpler", "unhelpful", "more_detail")


def still_in_force(overrides: dict[str, Any], kind: str) -> dict[str, Any]:
    return {name: value for name, value in overrides.items() if kind not in LIFTED_BY.get(name, ())}


class Turn:
    def __init__(self, context: Context[Any], overrides: dict[str, Any]) -> None:
        self.context = context
        self.parts: list[Part] = []
        self.kind = context.question.asks[0].kind
        self.explained: Question | None = None
        self.forgotten = False
        self._overrides = overrides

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
            self._say(Reply(talk.says(str(error))))
        if self._is_a_dead_end():
            self._say(Reply(follow_ups=things_to_ask(self.context)))

    def _is_a_dead_end(self) -> bool:
        """For a reader who only presses buttons."""
        pending = self.context.state.pending
        awaits_reply = pending is not None and pending.kind != "feedback"
        return not (self.parts[-1].reply.follow_ups or awaits_reply or self.forgotten or self.kind == "goodbye")

    def _answer(self, question: Question) -> None:
        explaining = self._explaining(question)
        if explaining or question.case or any(ask.kind == "contest" for ask in question.asks):
            self._bring_into_view(question)
        replies = [self._act(ask) for ask in question.asks[:MOST_ASKS] if not self._explains(ask)]
        retell = next((reply.retell for reply in reversed(replies) if reply.retell), None)
        if retell:
            self._overrides |= {name: value for name in ("style", "length") if (value := getattr(retell, name))}
            self._choose_again()
            self._update(domain=retell.domain)
        if retell and not explaining:
            self._retell(retell)
        else:
            self._explain(explaining)
        if self.explained:
            self._invite_to_study()

    def _invite_to_study(self) -> None:
        from howcome.actions.questionnaires import study_invitation

        if invitation := study_invitation(self.context):
            self._say(Reply(follow_ups=(*self.parts[-1].reply.follow_ups, *invitation)))

    def _bring_into_view(self, question: Question) -> None:
        before = self.context.state
        state = focused(before, question, self.context.viewer.own_cases(self.context.card.name))
        self._update(state=state)
        asked_again = before.last == question and (before.case, before.steps) == (state.case, state.steps)
        if asked_again and not any(self._overrides.values()):
            carry_out(Noticed(Signal.ASKED_AGAIN), self.context)

    def _retell(self, retell: Retell) -> None:
        earlier, asked = self.context.last_answer, self.context.question
        last = self.context.state.last
        self._update(question=replace(asked, asks=retell.asks, changes=()) if retell.asks or not last else last)
        self._explain(self._explaining(self.context.question))
        told = self.parts[-1]
        words = joined(worded(told.reply.wording(told.reply.claims, told.speaker), told.speaker))
        if self.kind in WANT_OTHER_WORDS and earlier and f"\n\n{words}\n\n" in f"\n\n{earlier.text}\n\n":
            self.parts, self.explained = [], None
            self._say(Reply(talk.no_other_way, follow_ups=things_to_ask(self.context)))
        elif retell.follow_ups:
            self._say(Reply(follow_ups=retell.follow_ups))

    def _explain(self, asks: list[Ask]) -> None:
        for ask in asks:
            self._act(ask)
            self.explained = replace(self.context.question, asks=tuple(asks))

    def _explaining(self, question: Question) -> list[Ask]:
        """An answer about confidence gives the prediction too."""
        covered = "prediction" if any(ask.kind == "confidence" for ask in question.asks) else None
        return [ask for ask in dict.fromkeys(question.asks[:MOST_ASKS]) if ask.kind != covered and self._explains(ask)]

    def _explains(self, ask: Ask) -> bool:
        return action_for(ask.kind, self.context.model).explains

    def _act(self, ask: Ask) -> Reply:
        action = action_for(ask.kind, self.context.model)
        reply = action.reply(ask, self.context)
        for event in reply.events:
            carry_out(event, self.context)
        self.forgotten |= Forgotten() in reply.events
        if any(ask.kind in kinds for kinds in LIFTED_BY.values()):
            self._overrides = still_in_force(self._overrides, ask.kind)
            self._choose_again()
        self._say(reply, explains=action.explains)
        return reply

    def _say(self, reply: Reply, *, explains: bool = False) -> None:
        self.parts.append(Part(reply, self.context.speaker, explains))
        if reply.remember:
            self._update(state=replace(self.context.state, **reply.remember))

    def _choose_again(self) -> None:
        viewer, profiles = self.context.viewer, self.context.services.profiles
        self._update(choice=profiles.choose(viewer.name, operator=viewer.operator, **self._overrides))

    def _ask_about(self, doubt: Doubt) -> None:
        context = self.context
        if doubt.kind in ("unclear", "language", "unknown_column"):
            carry_out(Misunderstood(), context)
        options = tuple(map(buttons.choice, asking_back.choices_for(doubt, context.speaker)))
        reply = Reply(partial(asking_back.about_doubt, doubt=doubt), follow_ups=options or things_to_ask(context))
        self._ask_back(reply, None if doubt.kind in ("unclear", "language") else Pending("doubt", context.question))

    def _ask_which_case(self) -> None:
        context, viewer = self.context, self.context.viewer
        examples = context.model.case_ids[:2] if viewer.operator else viewer.own_cases(context.card.name)
        options = tuple(map(buttons.choice, examples))
        if context.question.changes:
            self._update(state=replace(context.state, steps=context.state.steps[:-1]))
        reply = Reply(partial(asking_back.which_case, examples=examples), follow_ups=options)
        self._ask_back(reply, Pending("case", context.question))

    def _ask_back(self, reply: Reply, pending: Pending | None) -> None:
        self.kind, self.explained = ASKED_BACK, None
        self._say(replace(reply, remember={"pending": pending}))

    def _update(self, **fields: Any) -> None:
        self.context = replace(self.context, **fields)
