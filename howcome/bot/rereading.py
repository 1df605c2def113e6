"""The reader sees one message. What came before it can settle a doubt, or make another reading the likelier."""

from dataclasses import replace
from typing import Any

from howcome.actions.context import Context
from howcome.bot import cues
from howcome.bot.again import RESULTS
from howcome.bot.readers import Reader
from howcome.bot.replies import settled
from howcome.bot.setting import Setting, setting_of
from howcome.core.conversation import Conversation
from howcome.core.question import Ask, Change, Condition, Doubt, Question, both

BARELY_POSSIBLE = 0.005
"""A kind of question with this chance is likelier than one that makes no sense after the last answer."""


def reread(question: Question, state: Conversation, setting: Setting, reader: Reader) -> Question:
    if "recourse" in state.last_kinds and state.tried and cues.DOING_IT.search(question.text):
        return Question((Ask("prediction"),), changes=state.tried[-1], same_case=True, text=question.text)
    if setting.has_cases and (last := state.missed or state.last) and not question.asks[1:]:
        question = _as_a_follow_up(question, last, reader) or _as_a_measure(question, last, reader) or question
        question = _of_the_last_column(question, state, setting, reader) or question
    if question.doubt or not setting.has_cases:
        return question
    if question.listed == 1 and not state.listed and state.columns and question.asks[0].kind == "dependence":
        # "The top one" of what matters most is a column.
        return replace(question, listed=None)
    if _asks_only_the_result(question) and cues.SUPPOSING.search(question.text):
        # The result as it is would be taken for the result of the what-if.
        column = state.columns[0] if len(state.columns) == 1 and not state.missed else None
        doubt = Doubt("no_value", column=column) if column in setting.card.columns else Doubt("unclear")
        return replace(question, doubt=doubt)
    if _asks_only_the_result(question) and not setting.card.time:
        return _if_told_already(question, state, reader) or question
    is_after_rows = state.last is not None and not state.last.has_case and not setting.card.time
    is_of_that = question.has_only("same_case") and not cues.pronouns_in(question.text)
    if question.asks == (Ask("normal"),) and is_after_rows and is_of_that:
        # "That" is the figure just given, and not a case from before it.
        return replace(question, doubt=Doubt("unclear"))
    if question.asks == (Ask("count", statistic="share"),) and not (question.where or question.changes):
        # "What is that as a share?" can only be of the rows in view.
        return replace(question, same_rows=True, doubt=None if state.where or state.missed else Doubt("unclear"))
    return question


def _as_a_follow_up(question: Question, last: Question, reader: Reader) -> Question | None:
    """ "Only in the north?" and "savings?" have no verb, and so ask nothing of their own."""
    ask = question.asks[0]
    is_a_name = ask.kind == "define" and ask.about and (last.asks[0].about or last.asks[0].features)
    is_a_part = cues.A_PART.match(question.text) and not (ask.metric or ask.statistic or ask.order or ask.features)
    if question.is_a_follow_up or cues.ASKING.search(question.text) or not (is_a_name or is_a_part):
        return None
    if question.changes and (last.has_case or last.first_person or last.changes):
        return None
    is_possible = is_a_name or reader.chances(question.text)["again"] > BARELY_POSSIBLE
    return reader.parse(question.text, "again") if is_possible else None


def _as_a_measure(question: Question, last: Question, reader: Reader) -> Question | None:
    """A follow-up in which nothing was read may name another measure: "max?"."""
    if question.asks != (Ask("again"),) or not question.has_only("doubt") or not cues.content_words(question.text):
        return None
    if last.has_case:
        return None
    chances = reader.chances(question.text)
    for kind in ("score", "statistic"):
        if chances[kind] > BARELY_POSSIBLE:
            found = reader.parse(question.text, kind)
            if not found.doubt and (found.asks[0].metric not in (None, "accuracy") or found.asks[0].statistic):
                return found
    return None


def _of_the_last_column(question: Question, state: Conversation, setting: Setting, reader: Reader) -> Question | None:
    """ "Does it matter?", "would more help?" and "no, it's 2900" are about the column that was just asked about."""
    ask, doubt, last = question.asks[0], question.doubt, state.last
    if last is None or question.is_a_follow_up or question.has_case:
        return None
    # Words that only resemble a column that picked the rows are no second condition on it.
    keys = set(map(setting.key_of, last.columns)) - setting.keys_in(last.where if question.same_rows else ())
    keys &= set(doubt.options) if doubt else set(map(setting.key_of, ask.about)) or setting.card.columns.keys()
    if len(keys) != 1:
        return None
    key = keys.pop()
    if doubt:
        is_open = doubt.kind in ("which_column", "no_column") and len(doubt.options) > 1 and ask.kind != "show"
        found = settled(question, setting.card.all_columns[key].name, setting.card, reader) if is_open else None
        return found if found and not found.doubt else None
    if ask == Ask("importance") and cues.DOES_IT.match(question.text) and not last.where:
        return replace(question, same_rows=False).with_ask(features=setting.card.sources[key])
    is_corrected = ask.kind == "contest" and "show" in state.last_kinds and not question.changes
    value = reader.find_value(key, question.text) if is_corrected and setting.is_numeric(key) else None
    return None if value is None else replace(question, changes=(Change(key, "set", value),), loose_value=None)


def _asks_only_the_result(question: Question) -> bool:
    is_bare = question.has_only("case", *cues.WHOSE)
    return is_bare and all(ask.kind in RESULTS and not (ask.by or ask.scopes or ask.term) for ask in question.asks)


def _if_told_already(question: Question, state: Conversation, reader: Reader) -> Question | None:
    """One who has heard their result doesn't ask for it again in "is that more than most?" or "will it last?"."""
    if not (state.about_case and state.last) or question.case is not None:
        return None
    if cues.THAN_OTHERS.search(question.text):
        return replace(question, asks=(Ask("compare"),), same_case=not question.first_person)
    if cues.THE_RESULT.search(question.text) or reader.chances(question.text)["out_of_scope"] < BARELY_POSSIBLE:
        return None
    return Question((Ask("out_of_scope"),), text=question.text)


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
