"""The sides of a comparison that the words only point to: "compare them", or "why?" after two groups."""

from dataclasses import replace

from howcome.bot.setting import Setting
from howcome.core.conversation import Conversation
from howcome.core.question import Ask, Doubt, Question, Scope, Where

OF_RESULTS = ("prediction", "confidence", "labels", "statistic", "compare", "fairness")
OWN_MEASURES = ("count", "statistic", "score", "labels")
"""Groups that were measured by one of these are compared by it, and not by their results."""


def with_sides(state: Conversation, question: Question, setting: Setting) -> Question:
    (ask, *others), last = question.asks, state.last
    if any(scope.listed for one in question.asks for scope in one.scopes):
        return _from_the_list(state, question)
    if others or ask.scopes or ask.by:
        return question
    names_none = not (question.where or question.changes or question.has_case or question.listed)
    is_bare, is_of_one = names_none and not question.first_person, question.first_person or question.same_case
    if ask == Ask("why") and is_bare and last and _compares_two_groups(last, setting):
        asks = (Ask("compare", by=last.asks[0].by, scopes=last.asks[0].scopes, outcome=last.asks[0].outcome),)
        where = () if last.asks[0].kind == "count" else last.where
        return Question(asks, where=where, everyone=not where, text=question.text)
    if ask.kind in ("compare", "similar") and is_of_one and question.where:
        beside = Ask("compare", features=ask.features, scopes=(Scope(), Scope(where=question.where)))
        return replace(question, asks=(beside,), where=())
    if ask == Ask("importance") and question.same_rows and state.about_case and state.tried[1:]:
        # "Which of those matters more?"
        question = replace(question, asks=(ask := Ask("compare"),))
    if ask.kind != "compare":
        return question
    if ask.top and state.listed[1:]:
        return replace(question, listed=None).with_ask(top=None, scopes=tuple(map(Scope, state.listed[: ask.top])))
    other = state.listed_at(question.listed)
    if is_of_one and other and state.has_case and other != (state.me if question.first_person else state.case):
        return replace(question, listed=None).with_ask(top=None, scopes=(Scope(), Scope(case=other)))
    if not names_none or question.everyone or last is None:
        return question
    if len(set(state.tried)) == 2 and (last.changes or "recourse" in state.last_kinds) and not question.same_case:
        same = replace(question, same_rows=not last.has_case, same_case=last.has_case, supposing="drop")
        return same.with_ask(top=None, scopes=tuple(Scope(changes=what_if) for what_if in state.tried))
    in_view = (state.earlier_case, state.case) if state.about_case and state.earlier_case else state.listed
    if not is_of_one and len(in_view) > 1 and all(in_view):
        return question.with_ask(top=None, scopes=tuple(map(Scope, in_view)))
    return _of_groups(state, question, last) if is_bare and not last.has_case and not state.listed else question


def _from_the_list(state: Conversation, question: Question) -> Question:
    cases = {scope: state.listed_at(scope.listed) for ask in question.asks for scope in ask.scopes if scope.listed}
    if not all(cases.values()):
        return replace(question, doubt=Doubt("which_case", options=state.listed))
    named = {scope: replace(scope, case=case, listed=None) for scope, case in cases.items()}
    asks = tuple(replace(ask, scopes=tuple(named.get(scope, scope) for scope in ask.scopes)) for ask in question.asks)
    return replace(question, asks=asks, listed=None)


def _of_groups(state: Conversation, question: Question, last: Question) -> Question:
    """Those that were told side by side or one after the other, or else the one in view and the rest."""
    asked, earlier = question.asks[0], last.asks[0]
    ask = earlier if earlier.kind in OWN_MEASURES and not asked.features else replace(asked, outcome=earlier.outcome)
    if earlier.by or earlier.scopes:
        ask, where = replace(ask, by=earlier.by, scopes=earlier.scopes), last.where
    elif last.where:
        where, sides = _set_apart(state.earlier_where, last.where, counted=ask.kind == "count")
        ask = replace(ask, scopes=sides)
    else:
        return question
    return Question((ask,), where=where, changes=last.changes, everyone=not where, text=question.text)


def _set_apart(earlier: Where, later: Where, *, counted: bool) -> tuple[Where, tuple[Scope, ...]]:
    """What two groups share, and what is each one's own, if they were picked by the same columns."""
    if len(earlier) == len(later) == 1:
        shared = tuple(one for one in later[0] if one in earlier[0])
        first, second = (tuple(one for one in where[0] if one not in shared) for where in (earlier, later))
        if first and {one.column for one in first} == {one.column for one in second}:
            return (shared,) * bool(shared), (Scope(where=(first,)), Scope(where=(second,)))
    if counted and len(later) == 1 and later[0][1:]:
        return (later[0][-1:],), (Scope(where=(later[0][:-1],)), Scope(rest=True))
    return (), (Scope(where=later), Scope(rest=True))


def _compares_two_groups(question: Question, setting: Setting) -> bool:
    ask = question.asks[0]
    split = setting.card.all_columns.get(ask.by[0]) if len(ask.by) == 1 else None
    has_two = len(split.values) == 2 if split else len(ask.scopes) == 2 and not any(s.case for s in ask.scopes)
    counted = [one.column for group in question.where for one in group] if ask.kind == "count" else []
    is_of_results = (ask.kind in OF_RESULTS or counted) and all(name[0] == "@" for name in (*ask.features, *counted))
    return bool(has_two and is_of_results) and not (question.has_case or question.changes)
