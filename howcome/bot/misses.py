"""A question that got no answer is still what the next message may go on from, as far as it was understood."""

from dataclasses import replace

from howcome.bot import cues
from howcome.bot.again import spelled_out
from howcome.bot.focus import step
from howcome.bot.setting import Setting
from howcome.core.conversation import Conversation, Pending
from howcome.core.question import Doubt, Question


def after_a_miss(question: Question, state: Conversation, setting: Setting) -> tuple[Question, Conversation]:
    """To go on from a reading that was shown is to accept it. If it has a gap that matters, that is asked again."""
    if question.doubt:
        return question, state
    if state.pending == Pending("declined") and question.same_rows and setting.has_cases:
        return replace(question, doubt=Doubt("unclear")), state
    missed = state.missed
    if missed is None or not _leans_on(question, missed, setting):
        return question, state
    understood = spelled_out(replace(missed, doubt=None), state, setting)
    whole, accepted = (understood, state) if understood.doubt else step(state, understood, setting)
    is_of_the_talk = any(setting.uses(ask.kind) is None or ask.kind == "contest" for ask in whole.asks)
    if whole.doubt or is_of_the_talk or _needs_the_gap(question, missed, setting):
        return missed, state
    return question, replace(accepted, last=whole)


def _leans_on(question: Question, missed: Question, setting: Setting) -> bool:
    is_a_fragment = missed.is_a_follow_up or missed.loose_value is not None
    if question.is_a_follow_up:
        # Another try at a follow-up goes on from the last answer.
        return not is_a_fragment
    if question.changes and not (question.where or question.case or question.everyone):
        return bool(missed.described or (question.supposing in ("keep", "more") and setting.has_cases))
    if missed.asks[0].order:
        return bool(question.same_rows or question.same_case or question.listed)
    adds_nothing = missed.same_rows and not (missed.where or missed.changes or is_a_fragment)
    is_of_one = (missed.has_case or missed.first_person or missed.same_case) and not missed.where
    return question.same_rows and setting.has_cases and not (adds_nothing or is_of_one)


def _needs_the_gap(question: Question, missed: Question, setting: Setting) -> bool:
    """A follow-up that names something puts it in the gap. "Those" and "as well" leave it open."""
    doubt = missed.doubt or Doubt("unclear")
    if missed.described:
        return not (question.changes or question.is_a_follow_up)
    if not missed.changes and (cues.SUPPOSING.search(missed.text) or question.supposing in ("keep", "more")):
        return not question.changes or question.supposing in ("keep", "more")
    if doubt.kind != "unclear" or setting.card.time:
        return not question.is_a_follow_up or question.loose_value is not None or question.same_rows
    if question.is_a_follow_up:
        return len(doubt.options) > 1
    return not (missed.where or missed.changes or missed.asks[0].by) or bool(question.same_case and not missed.changes)
