"""What the conversation can settle of a doubt, and what an unsettled one leaves in doubt."""

from dataclasses import replace
from typing import Any

from howcome.actions.context import Context
from howcome.bot import cues
from howcome.bot.focus import step
from howcome.bot.narrowing import narrowed
from howcome.bot.readers import Reader
from howcome.bot.replies import settled
from howcome.bot.setting import Setting, setting_of
from howcome.bot.turning import leans_on_the_last
from howcome.core.conversation import Conversation, Pending
from howcome.core.question import Ask, Change, Condition, Doubt, Question, both

UNKNOWN = ("unknown_column", "unknown_value")


def in_its_context(
    question: Question, state: Conversation, setting: Setting, reader: Reader
) -> tuple[Question, Conversation]:
    """With the state in which a follow-up is to be spelled out."""
    missed = state.pending.question if state.pending and state.pending.kind == "doubt" else None
    if "recourse" in state.last_kinds and state.tried and cues.DOING_IT.search(question.text):
        return Question((Ask("prediction"),), changes=state.tried[-1], same_case=True, text=question.text), state
    if question.doubt:
        return _settled_by_the_last(question, question.doubt, state, setting, reader) or question, state
    if setting.has_cases and _supposes_nothing(question):
        # The result as it is would be taken for the result of the what-if.
        column = state.columns[0] if len(state.columns) == 1 and not missed else None
        doubt = Doubt("no_value", column=column) if column in setting.card.columns else Doubt("unclear")
        return replace(question, doubt=doubt), state
    question = _with_its_correction(question, state, setting, reader)
    if question.asks == (Ask("count", statistic="share"),) and not (question.where or question.changes):
        # "What is that as a share?" can only be of the rows in view.
        question = replace(question, same_rows=True, doubt=None if state.where else Doubt("unclear"))
    listing = missed or (state.last if state.about_rows else None)
    is_of_the_list = listing and listing.asks[0].kind == "show" and listing.where
    if question.asks == (Ask("count"),) and question.everyone and not question.where and is_of_the_list:
        # "How many are there in all?" The answer has the size of the table too.
        question = replace(question, same_rows=True)
    if state.pending == Pending("declined") and question.same_rows and setting.has_cases:
        return replace(question, doubt=Doubt("unclear")), state
    if missed is None or missed.doubt is None or missed.doubt.kind == "which_case":
        return question, state
    if _is_a_follow_up(missed):
        # Another try at it goes on from the last answer, but "those" are rows that were never picked.
        is_lost = question.same_rows and setting.has_cases and not _is_a_follow_up(question)
        return replace(question, doubt=Doubt("unclear")) if is_lost else question, state
    return _after_a_miss(question, missed, missed.doubt, state, setting)


def _after_a_miss(
    question: Question, missed: Question, doubt: Doubt, state: Conversation, setting: Setting
) -> tuple[Question, Conversation]:
    """A message that builds on one that got no answer goes on from that, as far as it was understood."""
    follows = _is_a_follow_up(question)
    is_described = missed.described and question.changes and not (question.where or question.case or question.everyone)
    builds_on = question.supposing in ("keep", "more") and missed.asks[0].kind == "prediction"
    points_at_it = question.same_rows or (question.same_case and missed.asks[0].order) or leans_on_the_last(question)
    if not (follows or is_described or (setting.has_cases and (points_at_it or builds_on))):
        return question, state
    whole, _ = step(state, replace(missed, doubt=None), setting)
    if is_described:
        described = replace(question, described=missed.described, first_person=missed.first_person)
        return described, replace(state, last=whole)
    # "How many are in Leeds?", which the table doesn't know, and then "and in sales?".
    if follows and question.where and doubt.kind in UNKNOWN and not (missed.changes or whole.doubt):
        return question, replace(state, last=whole)
    # To go on from a reading that was shown is to accept it.
    is_accepted = doubt.kind == "unclear" and doubt.words and not (whole.doubt or follows or setting.card.time)
    if is_accepted and builds_on and missed.changes and whole.case and not question.case:
        return replace(question, case=whole.case, changes=whole.changes + question.changes, supposing="drop"), state
    if is_accepted and question.same_rows and missed.where and not missed.changes:
        return replace(question, where=narrowed(whole.where, question.where), same_rows=False), state
    if question.same_rows and missed.same_rows and not (missed.where or missed.changes or follows):
        return question, state
    # To take it for the question before the one that it points at would be a guess.
    return replace(question, doubt=Doubt("unclear")), state


def with_pointed_value(question: Question, context: Context[Any]) -> Question:
    """ "That department" is the one of the rows or the case in view, and "my department" the asker's."""
    doubt, state = question.doubt, context.state
    if doubt is None or doubt.kind != "which_value" or (key := doubt.column) is None:
        return question
    is_of_a_case = question.first_person or question.same_case or question.case or (state.last and state.last.has_case)
    if question.changes and is_of_a_case and doubt.words.startswith("the same"):
        # "What would a man get for the same job?" leaves the job as it is.
        return replace(question, doubt=None)
    pinned = [one for group in state.where for one in group if setting_of(context).key_of(one.column) == key]
    condition = pinned[0] if len(set(pinned)) == 1 and pinned[0].comparison == "=" and not is_of_a_case else None
    case = question.case or (state.me if question.first_person else state.case if is_of_a_case else None)
    if case is not None and key in context.card.columns:
        value = context.card.value_of(key, context.services.find_case(context.viewer, context.model, case).values)
        condition = None if value is None else Condition(key, "=", value)
    if condition is None:
        return replace(question, doubt=replace(doubt, kind="unknown_value"))
    question = replace(question, where=both(((condition,),), question.where), doubt=None)
    is_compared = question.asks[0].kind in ("compare", "similar")
    return question if is_compared else replace(question, case=None, first_person=False, same_case=False)


def case_by_pronoun(question: Question, doubt: Doubt, context: Context[Any]) -> str | None:
    """Of the cases that "he" could be, the only man."""
    said = cues.pronouns_in(question.text)
    if doubt.kind != "which_case" or not question.same_case or len(said) != 1:
        return None
    cases = tuple(context.services.find_case(context.viewer, context.model, id) for id in doubt.options)
    speaker = replace(context.speaker, cases=cases, own_case=False)
    fitting = [id for id in doubt.options if speaker.who(id).pronoun in (*said, "they")]
    return fitting[0] if len(fitting) == 1 else None


def _supposes_nothing(question: Question) -> bool:
    """Its words are those of a what-if, and none was read in them."""
    is_bare = question.has_only("case", "first_person", "same_case")
    is_bare = is_bare and not any(ask.scopes or ask.term for ask in question.asks)
    asks_the_result = all(ask.kind in ("prediction", "confidence") for ask in question.asks)
    return is_bare and asks_the_result and cues.SUPPOSING.search(question.text) is not None


def _with_its_correction(question: Question, state: Conversation, setting: Setting, reader: Reader) -> Question:
    """ "That's wrong, it's 2900" is about the figure that was just shown."""
    if question.asks[0].kind != "contest" or question.changes or question.has_case or "show" not in state.last_kinds:
        return question
    keys = set(map(setting.key_of, question.asks[0].about or (state.last.asks[0].about if state.last else ())))
    if len(keys) != 1 or not setting.is_numeric(key := keys.pop()) or key not in setting.card.columns:
        return question
    value = reader.find_value(key, question.text)
    return question if value is None else replace(question, changes=(Change(key, "set", value),), loose_value=None)


def _settled_by_the_last(
    question: Question, doubt: Doubt, state: Conversation, setting: Setting, reader: Reader
) -> Question | None:
    """Of two columns that the words fit, the one that the reader has just asked about is meant."""
    last = state.last
    if last is None or doubt.kind != "which_column":
        return None
    # Words that only resemble a column that picked the rows are no second condition on it.
    asked_about = set(map(setting.key_of, last.columns)) - setting.keys_in(last.where if question.same_rows else ())
    if len(meant := set(doubt.options) & asked_about) != 1 or len(doubt.options) < 2:
        return None
    # A follow-up that names a column, as in "and pay?", is turning away from the last one.
    if _is_a_follow_up(question):
        return None
    found = settled(question, setting.card.all_columns[meant.pop()].name, setting.card, reader)
    return found if found and not found.doubt else None


def _is_a_follow_up(question: Question) -> bool:
    return any(ask.kind == "again" for ask in question.asks)
