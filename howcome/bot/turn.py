"""Answers one question: runs its actions, carries out their events, and retells where they ask for that."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from howcome.actions.context import Context, NoCaseInView
from howcome.actions.executor import CALLED, execute
from howcome.actions.registry import action_for
from howcome.actions.reply import Forgotten, Noticed, Reply, Retell, saying
from howcome.actions.talk import things_to_ask
from howcome.bot import cues
from howcome.bot.again import spelled_out
from howcome.bot.asking_back import asked_back
from howcome.bot.composing import Part
from howcome.bot.either import covering_each
from howcome.bot.events import carry_out
from howcome.bot.focus import step
from howcome.bot.readers import Reader
from howcome.bot.replies import about_case
from howcome.bot.rereading import case_by_pronoun
from howcome.bot.setting import setting_of
from howcome.bot.subject import in_stages, is_addressed, on_case, turned_to
from howcome.bot.times import about_the_time, in_time, points_at_a_miss, with_time_in_view, with_what_was_named
from howcome.core.audience import Length, Style
from howcome.core.claims.base import all_of
from howcome.core.claims.decision import Recourse
from howcome.core.conversation import Pending
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask, Change, Doubt, Question, given_fields
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.times.unclear import UnclearTime
from howcome.narration.messages import say, worded
from howcome.narration.speaker import LAST_YOUNG_LEVEL, joined
from howcome.user_profiles.feedback import Signal

FAILED = "error"
ASKED_BACK = "asked_back"
MOST_ASKS = 5

LIFTED_BY = {"level": ("simpler", "unhelpful", "set_profile"), "style": ("unhelpful", "set_profile")}
"""What the reader says counts for more than a level or style that the caller set for them."""
GIVEN_BY = {"prediction": {"confidence", "contest", "why"}, "confidence": {"why"}}


def still_in_force(overrides: dict[str, Any], kind: str) -> dict[str, Any]:
    return {name: value for name, value in overrides.items() if kind not in LIFTED_BY.get(name, ())}


def without_repeats(asks: Iterable[Ask]) -> list[Ask]:
    asks = list(dict.fromkeys(asks))
    kinds = {ask.kind for ask in asks}
    return [ask for ask in asks if kinds.isdisjoint(GIVEN_BY.get(ask.kind, ())) or ask.by or ask.scopes]


class Unclear(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Turn:
    def __init__(self, context: Context[Any], overrides: dict[str, Any], reader: Reader) -> None:
        self.context = context
        self.parts: list[Part] = []
        self.kind = context.question.asks[0].kind
        self.explained: Question | None = None
        self.forgotten = False
        self._overrides, self._reader, self._setting = overrides, reader, setting_of(context)
        self._was_pending = context.state.pending

    def run(self) -> None:
        question = self.context.question
        sitting = self.context.state.sitting if self.kind == "questionnaire_reply" else None
        self._remember(pending=None, sitting=sitting)
        before, said = self.context.state, len(self.parts)
        try:
            self._answer(self._in_spite_of_its_doubt(question) if question.doubt else question)
        except Unclear as unclear:
            self.kind, self.explained = ASKED_BACK, None
            self._update(question=unclear.question)
            if self._was_pending and unclear.question == self._was_pending.question:
                self.say(Reply(saying(say("asking_back.still_open"))))
            self._perform(asked_back(unclear.question, self.context, self._reader))
        except UnclearTime as unclear:
            self._update(state=before, question=question)
            self.kind, self.explained, self.parts = ASKED_BACK if unclear.asks else FAILED, None, self.parts[:said]
            self.say(about_the_time(unclear, question, self.context))
        except HowcomeError as error:
            self._update(state=before, question=question)
            self.kind, self.explained, self.parts = FAILED, None, self.parts[:said]
            problem = error.problem if isinstance(error, BadQuestion) else str(error)
            self.say(Reply(saying(say("talk.problem", problem=problem))))
        if self.kind in (ASKED_BACK, FAILED):
            self._keep_its_case_in_view(question)
            if self.context.card.time and (pending := self.context.state.pending) and pending.kind == "doubt":
                self._update(state=with_what_was_named(question, self.context))
        if self._is_a_dead_end():
            self.say(Reply(follow_ups=things_to_ask(self.context)))
        has_subject = before.about_rows or before.about_case
        has_failed = self.kind == FAILED and self.context.state.pending is None
        if (has_failed and question.where) or (self.kind == "out_of_scope" and not has_subject):
            # "Of those" would now point at rows that were never picked.
            self._remember(pending=Pending("declined"))

    def say(self, reply: Reply, *, explains: bool = False) -> None:
        self.parts.append(Part(reply, reply.speaker or self.context.speaker, explains))
        self._remember(**reply.remember)

    def _in_spite_of_its_doubt(self, question: Question) -> Question:
        covering = covering_each(question, self._setting, self._reader)
        if covering is None or step(self.context.state, covering[0], self._setting)[0].doubt:
            raise Unclear(question)
        question, preface = covering
        if preface:
            self.say(Reply(saying(preface)))
        self.kind = question.asks[0].kind
        return question

    def _keep_its_case_in_view(self, question: Question) -> None:
        """ "Why?" is about the case that was named last, though that question got no answer."""
        named = {question.case, *(scope.case for ask in question.asks for scope in ask.scopes)} - {None}
        if len(named) == 1 and (case := named.pop()) and (cues.content_words(question.text) or not question.text):
            with suppress(HowcomeError):
                self.context.services.require_case(self.context.viewer, self.context.model, case)
                self._update(state=on_case(self.context.state, case))

    def _is_a_dead_end(self) -> bool:
        """For a reader who only presses buttons."""
        awaits_reply = self.context.state.pending is not None
        return not (self.parts[-1].reply.follow_ups or awaits_reply or self.forgotten or self.kind == "goodbye")

    def _answer(self, question: Question) -> None:
        """What is said about the talk comes first, as in "scrap that; would savings matter?"."""
        asks = without_repeats(question.asks[:MOST_ASKS])
        of_the_model = tuple(ask for ask in asks if self._is_of_the_model(ask))
        if not of_the_model and (question.case is not None or question.listed):
            self._turn_to_the_case(question)
        replies = [self._act(ask) for ask in asks if ask not in of_the_model]
        retell = next((reply.retell for reply in reversed(replies) if reply.retell), None)
        if retell:
            self._choose_again(**{name: value for name in ("style", "length") if (value := getattr(retell, name))})
            self._update(domain=retell.domain)
        if of_the_model:
            self._notice_if_asked_again(question)
            for part in in_stages(replace(question, asks=of_the_model), self.context.state):
                self._explain(part)
        elif retell:
            self._retell(retell)
        if len(question.asks) > MOST_ASKS:
            self.say(Reply(saying(say("talk.too_many", most=MOST_ASKS)), follow_ups=self.parts[-1].reply.follow_ups))
        if self.explained:
            self._invite_to_study()

    def _is_of_the_model(self, ask: Ask) -> bool:
        registered = action_for(ask.kind, self.context.model)
        return registered.explains or registered.uses is not None

    def _turn_to_the_case(self, question: Question) -> None:
        whole, state = turned_to(self.context.state, question, self._setting)
        if whole.doubt:
            raise Unclear(replace(question, doubt=whole.doubt))
        self._update(state=state, question=whole)
        if whole.case is not None:
            self.context.services.require_case(self.context.viewer, self.context.model, whole.case)

    def _notice_if_asked_again(self, question: Question) -> None:
        last = self.context.state.last
        if last and question.text and last.text == question.text and not any(self._overrides.values()):
            whole, _ = step(self.context.state, question, self._setting)
            if whole == last:
                carry_out(Noticed(Signal.ASKED_AGAIN), self.context)

    def _explain(self, question: Question) -> None:
        before = self.context.state
        if self.context.card.time and points_at_a_miss(question, self._was_pending):
            raise Unclear(replace(question, doubt=Doubt("unclear")))
        is_of_one = question.has_case or question.first_person or question.same_case
        if question.time and question.text and is_of_one and not self.context.card.time:
            self.say(Reply(saying(say("talk.undated"))))
            question = replace(question, time=None)
        placed = in_time(question, self.context) if self.context.card.time else None
        asked = placed.question if placed else question
        whole, state = step(replace(before, pending=self._was_pending), asked, self._setting)
        if whole.doubt and (case := case_by_pronoun(question, whole.doubt, self.context)):
            self._explain(about_case(question, case))
            return
        if whole.doubt:
            raise Unclear(replace(question, doubt=whole.doubt))
        if question.text and any(self._has_a_stray_part(ask) for ask in whole.asks):
            raise Unclear(replace(question, doubt=Doubt("unclear")))
        state = with_time_in_view(state, before, placed) if placed else state
        self._update(state=replace(state, pending=before.pending))
        if placed and placed.remark:
            self.say(placed.remark)
        try:
            self._explain_whole(whole)
        except NoCaseInView:
            self._update(state=before)
            raise Unclear(replace(question, doubt=Doubt("which_case", options=before.listed))) from None
        if (sequel := self.parts[-1].reply.sequel) and cues.CONDITIONAL.search(question.text):
            # The reader didn't ask it, so nothing of it stays in view.
            self.say(replace(execute(sequel.asks[0], replace(self.context, question=sequel)), remember={}))

    def _has_a_stray_part(self, ask: Ask) -> bool:
        """Words that gave an ask a field that it has no use for were misread. A scope is refused in plain words."""
        stray = given_fields(ask).keys() - given_fields(self._setting.fitted(ask)).keys() - CALLED.keys()
        return bool(stray) or len(set(ask.scopes)) < len(ask.scopes)

    def _explain_whole(self, whole: Question) -> None:
        self.context.model.check_unchanged()
        self._update(question=whole, addressed=is_addressed(whole, self.context.state, self._setting.own_cases))
        own, last = self._setting.own_cases, self.context.state.last
        if len(own) > 1 and whole.case in own and not (last and last.case == whole.case):
            # "You" doesn't say which of the reader's cases.
            self.say(Reply(saying(say("talk.of_your_cases", case=whole.case))))
        for ask in whole.asks:
            ways = all_of(Recourse, self._act(ask).claims)[:2]
            if advised := tuple(tuple(Change(name, "set", to) for name, to in way.changes.items()) for way in ways):
                self._remember(tried=(*self.context.state.tried, *advised)[-2:])
        if asks := tuple(ask for ask in whole.asks if action_for(ask.kind, self.context.model).explains):
            self.explained = replace(whole, asks=asks)
        if not whole.has_case and (lists := tuple(ask for ask in asks if ask.kind in ("show", "errors"))):
            self._remember(listing=replace(whole, asks=lists))

    def _retell(self, retell: Retell) -> None:
        last, case, told = self.context.state.last, self.context.question.case, len(self.parts)
        if retell.question or last is None:
            self._explain(retell.question or Question((Ask("why"),), first_person=self.context.question.first_person))
        elif case is not None and case != last.case:
            self._explain(spelled_out(Question((Ask("again"),), case=case), self.context.state, self._setting))
        else:
            self._remember(said=())
            self._explain_whole(last)
            easier = retell.otherwise == "easier"
            if retell.otherwise and self._is_no_better(easier=easier):
                self._find_other_words(last, told, easier=easier)
        if retell.follow_ups and self.explained:
            self.say(Reply(follow_ups=retell.follow_ups))

    def _find_other_words(self, last: Question, told: int, *, easier: bool) -> None:
        """Where the new profile gives the same words: the plain facts, then as for a child; or else the reasons."""
        attempts: list[tuple[Question, dict[str, Any]]]
        if easier:
            level = min(self.context.audience.level, LAST_YOUNG_LEVEL)
            attempts = [(last, {"style": Style.PLAIN}), (last, {"level": level, "length": Length.SHORT})]
        else:
            attempts = [(replace(last, asks=(Ask("why"),)), {})] if last.has_case else []
        for question, manner in attempts:
            self.parts = self.parts[:told]
            self._choose_again(**manner)
            self._explain_whole(question)
            if not self._is_no_better(easier=easier):
                return
        self.parts, self.explained = [], None
        self.say(Reply(saying(say("talk.no_other_way")), follow_ups=things_to_ask(self.context)))

    def _is_no_better(self, *, easier: bool) -> bool:
        """The same words as before or, for one who wants it easier, more of them at the same level."""
        if (earlier := self.context.last_answer) is None:
            return False
        told = self.parts[-1]
        words = joined(worded(told.written, told.speaker))
        is_harder = easier and told.speaker.audience.level >= earlier.level and len(words) >= len(earlier.text)
        return is_harder or f"\n\n{words}\n\n" in f"\n\n{earlier.text}\n\n"

    def _invite_to_study(self) -> None:
        from howcome.actions.questionnaires import study_invitation

        if invitation := study_invitation(self.context):
            self.say(Reply(follow_ups=(*self.parts[-1].reply.follow_ups, *invitation)))

    def _act(self, ask: Ask) -> Reply:
        if not self._is_of_the_model(ask):
            state = self.context.state
            in_view = Question((ask,), case=state.case, described=state.described)
            self._update(addressed=is_addressed(in_view, state, self._setting.own_cases))
        reply = execute(ask, self.context)
        self._perform(reply, ask)
        return reply

    def _perform(self, reply: Reply, ask: Ask | None = None) -> None:
        self.forgotten |= Forgotten() in reply.events
        for event in reply.events:
            carry_out(event, self.context)
        if ask and any(ask.kind in kinds for kinds in LIFTED_BY.values()):
            self._overrides = still_in_force(self._overrides, ask.kind)
            self._choose_again()
        self.say(reply, explains=ask is not None and action_for(ask.kind, self.context.model).explains)

    def _choose_again(self, **overrides: Any) -> None:
        viewer, profiles = self.context.viewer, self.context.services.profiles
        self._overrides = self._overrides | overrides
        self._update(choice=profiles.choose(viewer.name, operator=viewer.operator, **self._overrides))

    def _remember(self, **fields: Any) -> None:
        self._update(state=replace(self.context.state, **fields))

    def _update(self, **fields: Any) -> None:
        self.context = replace(self.context, **fields)
