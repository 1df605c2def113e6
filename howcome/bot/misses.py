"""What the conversation can settle of a doubt, and what an unsettled one leaves in doubt."""

from dataclasses import replace

from howcome.bot.focus import step
from howcome.bot.readers import Reader
from howcome.bot.replies import settled
from howcome.bot.setting import Setting
from howcome.core.conversation import Conversation
from howcome.core.question import Doubt, Question

UNKNOWN = ("unknown_column", "unknown_value")


def in_its_context(
    question: Question, state: Conversation, setting: Setting, reader: Reader
) -> tuple[Question, Conversation]:
    """With the state in which a follow-up is to be spelled out."""
    if question.doubt:
        return _settled_by_the_last(question, question.doubt, state, setting, reader) or question, state
    missed = state.pending.question if state.pending and state.pending.kind == "doubt" else None
    if missed is None or missed.doubt is None or missed.doubt.kind == "which_case" or _is_a_follow_up(missed):
        return question, state
    if _is_a_follow_up(question) and question.where and missed.doubt.kind in UNKNOWN and not missed.changes:
        # "How many are in Leeds?", which the table doesn't know, and then "and in sales?".
        whole, _ = step(state, replace(missed, doubt=None), setting)
        if not whole.doubt:
            return question, replace(state, last=whole)
    # It points at the question that got no answer. To take it for the one before that would be a guess.
    points_back = _is_a_follow_up(question) or (question.same_rows and setting.has_cases)
    return replace(question, doubt=Doubt("unclear")) if points_back else question, state


def _settled_by_the_last(
    question: Question, doubt: Doubt, state: Conversation, setting: Setting, reader: Reader
) -> Question | None:
    """Of two columns that the words fit, the one that the reader has just asked about is meant."""
    last = state.last
    if last is None or doubt.kind != "which_column":
        return None
    named = [column for ask in last.asks for column in (*ask.features, *ask.about, *ask.by, ask.order) if column]
    named += [part.column for parts in (last.changes, *last.where) for part in parts]
    if len(meant := set(doubt.options) & set(map(setting.key_of, named))) != 1 or len(doubt.options) < 2:
        return None
    # A follow-up that names a column, as in "and pay?", is turning away from the last one.
    if _is_a_follow_up(question):
        return None
    found = settled(question, setting.card.all_columns[meant.pop()].name, setting.card, reader)
    return found if found and not found.doubt else None


def _is_a_follow_up(question: Question) -> bool:
    return any(ask.kind == "again" for ask in question.asks)
