"""Which case or rows a question is about. With no word on that, it is of the table or goes on from the last."""

from dataclasses import replace

from howcome.bot import cues
from howcome.bot.narrowing import narrowed, without_results
from howcome.bot.setting import Setting
from howcome.bot.sides import with_sides
from howcome.core.conversation import Conversation
from howcome.core.question import CASE, WRONG, Ask, Change, Condition, Doubt, Question, Scope, Where

GO_ON = ("why", "prediction", "confidence")
"""With no subject of their own, these are about whatever was spoken of last, rows included."""
GIVE_NO_RESULT = frozenset({"count", "statistic", "score"})
"""After these, one who has a case of their own and asks "why?" or "how sure?" is back to that."""
OF_ONE_CASE = ("recourse", "tipping_point", "similar", "contest")
MAY_BE_OF_ONE = (*GO_ON, "dependence", "compare", "show", "version_change", "normal")
OF_MANY = ("score", "confusion", "threshold", "fairness", "error_patterns")
"""These say nothing of a short list, so "there" is the group that it was drawn from."""
WHAT_COUNTS = ((Ask("importance"),), (Ask("common_reasons"),))

Turned = tuple[Question, Conversation]


def turned_to(state: Conversation, question: Question, setting: Setting) -> Turned:
    """The question with its case or its rows filled in, and the state with them in view."""
    question = with_sides(state, question, setting)
    if question.doubt:
        return question, state
    scopes = [scope for ask in question.asks for scope in ask.scopes]
    compared = tuple(dict.fromkeys(scope.case for scope in scopes if scope.case is not None))
    if compared and all(scope.case is not None or scope.where for scope in scopes) and question.case is None:
        return question, replace(on_case(state, None), listed=compared)
    whole, state = _subject(state, question, setting)
    if compared and whole.case is None and not (whole.described or whole.where or whole.doubt):
        return _which_case(question, (), state)
    return whole, replace(state, listed=(*filter(None, [whole.case]), *compared)) if compared else state


def on_case(state: Conversation, case: str | None, described: tuple[Change, ...] = ()) -> Conversation:
    """What was supposed of one case, or of rows, doesn't carry over to another."""
    if state.about_rows or (case, described) != (state.case, state.described):
        state = replace(state, steps=(), tried=())
    if (case, described) != (state.case, state.described):
        is_me = state.described_is_me and bool(described)
        state = replace(state, columns=(), aim=None, described_is_me=is_me, earlier_case=state.case)
    return replace(state, case=case, described=described, about_rows=False)


def in_stages(question: Question, state: Conversation) -> tuple[Question, ...]:
    """ "Why the oldest?" is a list, and then a question about a case in it."""
    is_bare = question.has_only() and question.asks in WHAT_COUNTS
    follows_a_case = state.about_case and state.last is not None and state.last.has_case
    if is_bare and follows_a_case and question.text and not cues.OF_THE_MODEL.search(question.text):
        # "Main factors?", straight after a case, may be about it or about the model.
        return replace(question, everyone=True), replace(question, asks=(Ask("importance"),), same_case=True)
    picks = {"show": bool(question.where), "errors": bool(question.where or question.asks[1:])}
    lists = tuple(ask for ask in question.asks if _lists(ask) or picks.get(ask.kind))
    others = tuple(ask for ask in question.asks if ask not in lists)
    picks_one = any(ask.order and (ask.top or 1) == 1 for ask in lists)
    is_of_the_first = picks_one and any(ask.kind in ("why", *OF_ONE_CASE) for ask in others)
    place = question.listed or (1 if is_of_the_first and not (question.has_case or question.first_person) else None)
    if place is None or not lists:
        return (question,)
    first = replace(question, asks=lists, listed=None, changes=(), supposing=None)
    return (first, replace(pointing_nowhere(question), asks=others, where=(), listed=place))[: 1 + bool(others)]


def is_addressed(whole: Question, state: Conversation, own_cases: tuple[str, ...]) -> bool:
    """Whether the question's case is "you"."""
    if whole.described:
        return state.described_is_me
    return whole.case is not None and (whole.case in own_cases or (whole.case == state.me and state.addressed))


def pointing_nowhere(question: Question) -> Question:
    return replace(question, same_rows=False, same_case=False, everyone=False, listed=None)


def _subject(state: Conversation, question: Question, setting: Setting) -> Turned:
    asks = question.asks
    if question.case is not None:
        return _case(state, question, question.case, setting)
    if question.listed is not None:
        return _from_the_list(state, question, setting)
    if question.described:
        state = replace(on_case(state, None, question.described), described_is_me=question.first_person)
        return question, state
    may_be_one, may_be_many = setting.any_takes(asks, "case"), setting.any_takes(asks, "where")
    goes_on = any(_goes_on(ask, setting) for ask in asks)
    # "They" may be one person.
    has_no_rows = goes_on or (asks in WHAT_COUNTS and not (state.where or state.listed))
    is_one = question.same_case or (question.same_rows and has_no_rows and state.about_case and not question.where)
    is_in_view = state.has_case or state.where or state.listed or state.last is not None
    if (question.same_rows or question.same_case) and asks == (Ask("show"),) and not (question.where or is_in_view):
        return _which_case(question, (), state)
    if question.where or (question.same_rows and may_be_many and not is_one):
        earlier = _rows_in_view(state, question, setting) if question.same_rows else ()
        return _rows(state, question, narrowed(earlier, question.where))
    if not (may_be_one or may_be_many):
        return question, state
    if (question.everyone and not question.same_rows) or not may_be_one:
        return _rows(state, question, ())
    fits_one = goes_on or not any(map(_is_split, asks))
    if question.first_person and fits_one and state.me is not None:
        return _case(replace(state, addressed=True), question, state.me, setting)
    # With no case to point to, "why is it so low?" is about the rows.
    has_one = bool(state.has_case or state.listed)
    is_a_person = question.first_person or cues.pronouns_in(question.text)
    wants_one = goes_on and (is_a_person or state.last is None or state.last.has_case)
    if (question.first_person or is_one) and fits_one and (has_one or wants_one):
        return _in_view(state, question, setting)
    return _going_on(state, question, setting) if goes_on else _rows(state, question, ())


def _going_on(state: Conversation, question: Question, setting: Setting) -> Turned:
    if state.about_case or (len(state.listed) == 1 and state.about_rows):
        return _in_view(state, question, setting)
    if _asked_for_one(state) and all(ask.kind in ("why", *OF_ONE_CASE) for ask in question.asks):
        return _case(state, question, state.listed[0], setting)
    if any(_needs_a_case(ask, setting) for ask in question.asks):
        is_own = state.me is not None and not state.listed
        return _case(state, question, state.me, setting) if is_own else _which_case(question, state.listed, state)
    if state.about_rows and state.me is not None and state.last_kinds <= GIVE_NO_RESULT:
        return _case(state, question, state.me, setting)
    if state.about_rows:
        goes_on = all(ask.kind in GO_ON for ask in question.asks)
        return _rows(state, question, _rows_in_view(state, question, setting) if goes_on else ())
    asks_why = any(ask.kind == "why" and ask.outcome is None for ask in question.asks)
    if (asks_why and state.last is None) or (state.listed and "compare" in state.last_kinds):
        return _which_case(question, state.listed, state)
    return _rows(state, question, ())


def _in_view(state: Conversation, question: Question, setting: Setting) -> Turned:
    """ "He": the one who was listed or compared, unless a case has been spoken of since."""
    is_listed_lately = state.about_rows or not state.has_case or "compare" in state.last_kinds
    others = tuple(case for case in state.listed if case != state.me) if is_listed_lately else ()
    if state.about_case and not (others and question.same_case and state.case == state.me):
        others = ()
    if len(others) == 1 or (others and _asked_for_one(state) and question.same_case):
        return _case(state, question, others[0], setting)
    if others or not state.has_case:
        return _which_case(question, others, state)
    return replace(question, case=state.case, described=state.described), on_case(state, state.case, state.described)


def _asked_for_one(state: Conversation) -> bool:
    """ "Who is the oldest?" gets a few, of whom the first is the answer."""
    is_ranked = state.last is not None and all(ask.order and not ask.top for ask in state.last.asks)
    return bool(is_ranked and state.about_rows and state.listed)


def _from_the_list(state: Conversation, question: Question, setting: Setting) -> Turned:
    case = state.listed_at(question.listed)
    return _which_case(question, state.listed, state) if case is None else _case(state, question, case, setting)


def _case(state: Conversation, question: Question, case: str | None, setting: Setting) -> Turned:
    """Of a member's own cases, "my" means the one that they spoke of last."""
    if case in setting.own_cases or (question.first_person and (case == state.me or _was_asked_whose(state))):
        state = replace(state, me=case, addressed=True)
    return replace(question, case=case), on_case(state, case)


def _was_asked_whose(state: Conversation) -> bool:
    """One who says "I", and is asked which case they mean, names their own."""
    earlier = state.pending.question if state.pending else None
    return state.me is None and earlier is not None and earlier.first_person and earlier.doubt == Doubt("which_case")


def _rows(state: Conversation, question: Question, where: Where) -> Turned:
    """A question about the table as it is leaves a case in view, with its what-ifs."""
    asks, where = _placed(question.asks, where)
    groups = {scope.where for ask in asks for scope in ask.scopes if scope.where}
    spoken_of = narrowed(where, groups.pop()) if len(groups) == 1 else where
    about_rows = bool(spoken_of or question.changes) or any(ask.kind == "errors" or _lists(ask) for ask in asks)
    is_of_the_list = bool(where) and where == as_rows(state.listed)
    # The group that a list was drawn from stays in view behind it.
    spoken_of = state.where if is_of_the_list else spoken_of
    is_the_same_group = state.about_rows and without_results(spoken_of) == without_results(state.where)
    if not is_the_same_group and (about_rows or state.about_rows):
        state = replace(state, steps=(), tried=())
    listed = state.listed if (question.same_rows and not question.where) or is_of_the_list else ()
    about_rows = about_rows or (bool(state.steps) and state.about_rows)
    state = state if spoken_of == state.where else replace(state, where=spoken_of, earlier_where=state.where)
    return replace(question, asks=asks, where=where), replace(state, about_rows=about_rows, listed=listed)


def _placed(asks: tuple[Ask, ...], where: Where) -> tuple[tuple[Ask, ...], Where]:
    """In "them against everyone else", the rows are one side, and the other is outside them."""
    if not (where and all(Scope() in ask.scopes and Scope(rest=True) in ask.scopes for ask in asks)):
        return asks, where
    sides = {Scope(): Scope(where=where)}
    return tuple(replace(ask, scopes=tuple(sides.get(scope, scope) for scope in ask.scopes)) for ask in asks), ()


def _rows_in_view(state: Conversation, question: Question, setting: Setting) -> Where:
    """After the top five, "those" are the five, and after the mistakes, the mistakes."""
    asks = state.last.asks if state.last else ()
    is_of_many = all(ask.kind in OF_MANY for ask in question.asks)
    # Nobody asks how many they were just shown.
    is_counted = question.asks == (Ask("count"),) and not question.where and "show" in state.last_kinds
    wants_the_group = question.everyone or is_of_many or is_counted
    is_a_short_list = any(ask.top or ask.order or ask.kind in ("compare", "similar") for ask in asks)
    is_of_the_list = is_a_short_list or (state.last is not None and state.last.where == as_rows(state.listed))
    if state.listed and is_of_the_list and not (wants_the_group and state.where):
        return as_rows(state.listed)
    is_pointed_at = question.same_rows and (not question.text or cues.THEM.search(question.text))
    if (
        not is_pointed_at
        and all(ask.kind in ("prediction", "labels") for ask in question.asks)
        and setting.card.outcomes
    ):
        return without_results(state.where)
    if "count" in state.last_kinds and (is_of_many or (question.everyone and question.where)):
        # After "how many in Leeds were flagged?", "there" is Leeds.
        return without_results(state.where) or state.where
    if "errors" in state.last_kinds and setting.card.outcomes:
        return narrowed(state.where, ((Condition(WRONG, "=", True),),))
    return state.where


def as_rows(cases: tuple[str, ...]) -> Where:
    return tuple((Condition(CASE, "=", case),) for case in cases)


def _which_case(question: Question, options: tuple[str, ...], state: Conversation) -> Turned:
    return replace(question, doubt=Doubt("which_case", options=options)), state


def _goes_on(ask: Ask, setting: Setting) -> bool:
    """Whether it is about the case in view, where there is one."""
    if ask.by or _lists(ask) or (ask.scopes and all(scope.where or scope.rest for scope in ask.scopes)):
        return False
    if ask.kind == "importance":
        return bool(ask.features or ask.side or ask.term)
    return ask.kind in MAY_BE_OF_ONE or _needs_a_case(ask, setting)


def _is_split(ask: Ask) -> bool:
    """Fairness to one person is by the column that they name."""
    return _lists(ask) or (ask.kind != "fairness" and bool(ask.by or ask.scopes))


def _needs_a_case(ask: Ask, setting: Setting) -> bool:
    return ask.kind in OF_ONE_CASE or (setting.takes(ask, "case") and not setting.takes(ask, "where"))


def _lists(ask: Ask) -> bool:
    return ask.kind in ("show", "errors") and bool(ask.order or ask.top)
