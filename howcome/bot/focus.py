"""The dialogue's one step: a question that points back, and what is in view, give a whole question and a new view."""

from dataclasses import replace

from howcome.bot import cues
from howcome.bot.again import RESULTS, as_a_what_if
from howcome.bot.carrying import under_the_last, with_the_aim, with_the_class, with_the_groups
from howcome.bot.setting import Setting
from howcome.bot.subject import pointing_nowhere, turned_to
from howcome.bot.supposing import supposed
from howcome.core.conversation import Conversation
from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Ask, Question

NEED_A_COLUMN = ("dependence", "tipping_point")
OF_THE_CASE = (*NEED_A_COLUMN, "why", "prediction", "confidence", "recourse", "importance")
FEW = 2
RATES = {PREDICTED_LABEL: "prediction", TRUE_LABEL: "labels"}


def step(state: Conversation, question: Question, setting: Setting) -> tuple[Question, Conversation]:
    """Where the words point at nothing, or at several cases, the question comes back with a doubt."""
    if question.described and any(ask.kind == "contest" for ask in question.asks):
        question = replace(question, changes=(*question.described, *question.changes), described=())
    question = _of_the_case_just_told(question, state, setting)
    question = question if setting.sees_all else _for_a_member(question, state)
    if _has_no_case_to_tip(question, state):
        question = question.with_each(_as_a_curve)
    question = under_the_last(_without_description(question, state, setting), state, setting)
    question = with_the_groups(question, state) if setting.has_cases else question
    if cues.THE_ONE.search(question.text) and question.asks[0].order in setting.card.owner and not question.asks[1:]:
        question = question.with_ask(top=question.asks[0].top or 1)
    whole, turned = turned_to(state, question, setting) if setting.has_cases else (question, state)
    if whole.doubt:
        return whole, state
    whole = whole.with_each(lambda ask: _with_its_column(ask, turned, setting))
    whole, turned = with_the_aim(with_the_class(whole, state.last, setting), turned)
    changes, turned = supposed(turned, question, whole, setting)
    turned = turned.ruling_out(column for ask in whole.asks for column in ask.without)
    named = [*(column for ask in whole.asks for column in ask.features), *(c.column for c in question.changes)]
    if setting.has_cases and (keys := [key for key in map(setting.key_of, named) if key in setting.card.columns]):
        turned = replace(turned, columns=tuple(dict.fromkeys(keys)))
    asks = tuple(_leaving_alone(ask, turned, setting) for ask in whole.asks)
    return replace(pointing_nowhere(whole), asks=asks, changes=changes, supposing=None, loose_value=None), turned


def _of_the_case_just_told(question: Question, state: Conversation, setting: Setting) -> Question:
    """ "What would a man of 35 get?" leaves the rest of that case as it is, and "the real one?" is its own."""
    if not (question.text and state.about_case and state.last and state.last.case) or question.changes:
        return question
    if 0 < len(question.described) <= FEW and not question.first_person:
        return replace(question, changes=question.described, described=(), same_case=True)
    if (question.first_person or question.same_case) and question.asks[0].kind in RESULTS and "would" in question.text:
        question = as_a_what_if(question, setting) or question
    is_bare = question.has_only("supposing") and len(cues.content_words(question.text)) <= FEW
    return replace(question, same_case=True) if is_bare and question.asks == (Ask("labels"),) else question


def _for_a_member(question: Question, state: Conversation) -> Question:
    """They may hear the whole table's rate, but no count of rows; and of fairness in their own case."""
    (ask, *others), conditions = question.asks, [one for group in question.where for one in group]
    if ask.kind == "fairness" and not (others or conditions or question.has_case) and state.me is not None:
        return replace(question, first_person=True, everyone=False, same_rows=False)
    if ask.kind != "count" or others or question.changes or len(conditions) > 1:
        return question
    column, comparison, outcome = conditions[0] if conditions else (PREDICTED_LABEL, "=", ask.outcome)
    if column not in RATES or comparison != "=" or outcome is None or ask.by or ask.scopes:
        return question
    return Question((Ask(RATES[column], outcome=str(outcome)),), everyone=True, text=question.text)


def _without_description(question: Question, state: Conversation, setting: Setting) -> Question:
    """The oil of "what if we went from oil to gas?" picks no rows, nor does the job of "why 7, who is a nurse?"."""
    picked = setting.keys_in(question.where)
    if not picked or question.everyone or question.same_rows:
        return question
    is_of_one = all(ask.kind in OF_THE_CASE and not (ask.by or ask.scopes) for ask in question.asks)
    is_left_behind = picked <= {setting.key_of(change.column) for change in question.changes}
    is_meant = question.first_person or question.same_case or (state.about_case and cues.LEAVING.search(question.text))
    describes = question.case is not None or (is_left_behind and is_meant)
    return replace(question, where=()) if is_of_one and describes and not setting.card.time else question


def _has_no_case_to_tip(question: Question, state: Conversation) -> bool:
    """ "At what age does the risk jump?" is then a curve over rows."""
    names_one = question.has_case or question.first_person or question.listed or (question.same_case and state.has_case)
    is_of_rows = question.where or question.everyone or not (state.about_case or state.me or state.listed)
    return bool(is_of_rows and not names_one and any(ask.features for ask in question.asks))


def _as_a_curve(ask: Ask) -> Ask:
    return replace(ask, kind="dependence", goal=None) if ask.kind == "tipping_point" else ask


def _with_its_column(ask: Ask, state: Conversation, setting: Setting) -> Ask:
    """ "How low does it have to go?" is about the column last spoken of."""
    earlier = state.last.asks[0] if state.last and state.last.has_case and not setting.card.time else Ask("")
    if ask in (Ask("normal"), Ask("compare")) and earlier.kind == "show" and earlier.about and state.about_case:
        return Ask("show", about=earlier.about)
    needs_one = ask.kind in NEED_A_COLUMN or (ask.kind == "statistic" and ask.statistic not in (None, "share"))
    if not needs_one or ask.features or not state.columns:
        return ask
    return replace(ask, features=setting.card.sources.get(state.columns[0], state.columns[:1]))


def _leaving_alone(ask: Ask, state: Conversation, setting: Setting) -> Ask:
    """Advice through a column that is named may use it, though it was ruled out."""
    if ask.kind != "recourse" or not setting.has_cases:
        return ask
    named = set(map(setting.key_of, ask.features))
    return replace(ask, without=tuple(column for column in state.fixed if setting.key_of(column) not in named))
