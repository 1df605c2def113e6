"""The sides of a comparison that the words only point to: "compare them", or "why?" after two groups."""

from dataclasses import replace

from howcome.bot.setting import Setting
from howcome.core.conversation import Conversation
from howcome.core.question import Ask, Question, Scope

OF_RESULTS = ("prediction", "confidence", "labels", "statistic", "compare", "fairness")


def with_sides(state: Conversation, question: Question, setting: Setting) -> Question:
    (ask, *others), last = question.asks, state.last
    if others or ask.scopes or ask.by:
        return question
    is_bare = not (question.where or question.changes or question.has_case or question.first_person or question.listed)
    is_of_one = question.first_person or question.same_case
    if ask == Ask("why") and is_bare and last and _compares_two_groups(last, setting):
        asks = (Ask("compare", by=last.asks[0].by, scopes=last.asks[0].scopes, outcome=last.asks[0].outcome),)
        return Question(asks, where=last.where, everyone=not last.where, text=question.text)
    if ask.kind in ("compare", "similar") and is_of_one and question.where:
        beside = Ask("compare", features=ask.features, scopes=(Scope(), Scope(where=question.where)))
        return replace(question, asks=(beside,), where=())
    if ask.kind != "compare":
        return question
    other = state.listed_at(question.listed)
    if is_of_one and other and state.has_case and other != (state.me if question.first_person else state.case):
        return replace(question, asks=(replace(ask, scopes=(Scope(), Scope(case=other))),), listed=None)
    in_view = (state.earlier_case, state.case) if state.about_case and state.earlier_case else state.listed
    if is_bare and not (question.same_case or question.everyone) and len(in_view) > 1 and all(in_view):
        return replace(question, asks=(replace(ask, scopes=tuple(Scope(case=case) for case in in_view)),))
    return question


def _compares_two_groups(question: Question, setting: Setting) -> bool:
    ask = question.asks[0]
    split = setting.card.all_columns.get(ask.by[0]) if len(ask.by) == 1 else None
    has_two = len(split.values) == 2 if split else len(ask.scopes) == 2 and not any(s.case for s in ask.scopes)
    is_of_results = ask.kind in OF_RESULTS and all(name.startswith("@") for name in ask.features)
    return has_two and is_of_results and not (question.has_case or question.changes)
