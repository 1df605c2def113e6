"""A question that got no answer is still what the next message may go on from, as far as it was understood."""

from dataclasses import replace

from howcome.bot import cues
from howcome.bot.again import spelled_out
from howcome.bot.carrying import goes_on
from howcome.bot.focus import step
from howcome.bot.setting import Setting
from howcome.core.conversation import Conversation, Pending
from howcome.core.question import Doubt, Question


def after_a_miss(question: Question, state: Conversation, setting: Setting) -> tuple[Question, Conversation]:
    """To go on from a reading that was shown is to accept it. What needs a part that is missing gets that asked again."""
    if question.doubt:
        return question, state
    if state.pending == Pending("declined") and question.same_rows and setting.has_cases:
        return replace(question, doubt=Doubt("unclear")), state
    missed = state.missed
    if missed is None or missed.doubt is None or not _leans_on(question, missed, setting):
        return question, state
    if missed.is_a_follow_up and question.is_a_follow_up:
        # Another try at it goes on from the last answer.
        return question, state
    understood = spelled_out(replace(missed, doubt=None), state, setting)
    whole, accepted = (understood, state) if understood.doubt else step(state, understood, setting)
    is_of_the_model = all(setting.uses(ask.kind) is not None and ask.kind != "contest" for ask in whole.asks)
    if whole.doubt or not is_of_the_model or _needs_the_gap(question, missed, missed.doubt, setting):
        return missed, state
    return question, replace(accepted, last=whole)


def _leans_on(question: Question, missed: Question, setting: Setting) -> bool:
    if question.is_a_follow_up or (missed.described and question.changes and question.has_only("changes", *cues.WHOSE)):
        return True
    adds_to_it = question.supposing in ("keep", "more") and not any(ask.kind == "why" for ask in missed.asks)
    is_of_its_list = (question.same_case or question.listed) and missed.asks[0].order
    is_of_rows = not (missed.has_case or missed.first_person or missed.same_case)
    points_at_it = is_of_its_list or (is_of_rows and (question.same_rows or goes_on(question, missed)))
    return setting.has_cases and bool(adds_to_it or points_at_it)


def _needs_the_gap(question: Question, missed: Question, doubt: Doubt, setting: Setting) -> bool:
    """A follow-up that names something puts it in the gap. "Those" and "as well" would leave it open."""
    if not question.is_a_follow_up and (missed.asks[0].order and (question.same_case or question.listed)):
        return True
    if missed.described:
        return False
    if cues.SUPPOSING.search(missed.text) and not missed.changes:
        return not question.changes or question.supposing in ("keep", "more")
    if doubt.kind == "unclear" and not setting.card.time:
        return not question.is_a_follow_up and missed.has_only("doubt") and not missed.columns
    return not question.is_a_follow_up or question.loose_value is not None or question.same_rows
