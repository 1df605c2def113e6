"""An elliptical follow-up, such as "and for men?" or "140?", is the last question with a part of it swapped."""

from dataclasses import replace
from typing import Any

from howcome.bot import cues
from howcome.bot.loose_value import as_a_value, with_value
from howcome.bot.other_subject import with_subject
from howcome.bot.setting import Setting
from howcome.bot.subject import as_rows
from howcome.bot.turning import VERDICTS, turned_round
from howcome.core.conversation import Conversation
from howcome.core.question import SCORE, TRUE_LABEL, Ask, Change, Condition, Doubt, Question, Reference, given_fields

RESULTS = ("prediction", "confidence")
PICK_ROWS = ("show", "count", "statistic", "labels", "score", "errors")
LISTING = {"top", "order", "descending"}
MOST_SPLITS = 2


def spelled_out(question: Question, state: Conversation, setting: Setting) -> Question:
    """It names its subject, and says whether the what-ifs hold, so it can be taken as any other question."""
    last = state.listing if _is_within_the_list(state) and cues.REVERSING.search(question.text) else state.last
    turned = last and turned_round(question, _repeated(last, question), setting)
    if turned := turned or (last and _some_of_the_changes(question, last, setting)):
        return turned
    question = as_a_value(question, state, setting)
    if last and question.asks == (Ask("prediction"),) and question.changes and _picks_rows(question, last):
        # "Restrict it to the north" supposes nothing.
        picking = _recast(question, last, state, setting)
        question = replace(picking, asks=(Ask("again"),)) if picking.where and not question.where else question
    follow_up = next((ask for ask in question.asks if ask.kind == "again"), None)
    if follow_up is None or question.doubt:
        return question
    others = tuple(ask for ask in question.asks if ask.kind != "again")
    question = _swapped(question, follow_up, state, setting)
    return replace(question, asks=tuple(dict.fromkeys((*others, *question.asks))))


def _is_within_the_list(state: Conversation) -> bool:
    last = state.last if state.listed else None
    return last is not None and (last.case in state.listed or last.where == as_rows(state.listed))


def _some_of_the_changes(question: Question, last: Question, setting: Setting) -> Question | None:
    """After a what-if of several changes, "just the basement" or "without the basement"."""
    named = set(map(setting.key_of, question.columns))
    these = tuple(change for change in last.changes if setting.key_of(change.column) in named)
    others = tuple(change for change in last.changes if change not in these)
    has_a_figure = any(map(str.isdigit, question.text)) or cues.ASKING.search(question.text)
    if not (these and others and setting.has_cases) or len(named) > len(these) or has_a_figure or question.has_case:
        return None
    is_taken_out = cues.WITHOUT.search(question.text) and question.changes != these
    changes = others if is_taken_out else these if cues.NARROWING.search(question.text) else ()
    return replace(_repeated(last, question), changes=changes, supposing="drop") if changes else None


def _swapped(question: Question, follow_up: Ask, state: Conversation, setting: Setting) -> Question:
    parts = {name: value for name, value in given_fields(follow_up).items() if name != "kind"}
    if question.has_only("same_rows") and not parts and not question.same_rows:
        is_a_nudge = not (cues.content_words(question.text) or question.text.split()[2:])
        return replace(question, asks=(Ask("repeat"),)) if is_a_nudge else replace(question, doubt=Doubt("unclear"))
    last = state.last or Question((Ask("prediction" if question.where else "why"),), case=state.case)
    if state.listing and _is_within_the_list(state) and parts.keys() & LISTING and not question.same_rows:
        # After a look at one of the list, "now the top 3 in sales" is back to the list.
        last = state.listing
    question = _recast(question, last, state, setting)
    if column := _another_split(question, last, setting):
        question, parts = replace(question, where=()), parts | {"by": (column,)}
    if question.loose_value is not None and not (question.case or question.changes or question.where):
        if columns := follow_up.features or follow_up.about:
            state = replace(state, columns=(setting.key_of(columns[0]),))
        return with_value(question, _repeated(last, question), state, setting)
    asks = tuple(_with_parts(ask, parts, question, last, setting) for ask in last.asks)
    again = with_subject(_repeated(replace(last, asks=asks), question), question, last, setting)
    has_own_sides = follow_up.scopes and all(scope.case or scope.where or scope.rest for scope in follow_up.scopes)
    if (parts.keys() & {"by", "order", "metric"} or has_own_sides) and not question.first_person:
        again = replace(again, case=None, described=(), everyone=not again.where, first_person=False)
    if question.changes:
        return _with_changes(again, question, last, state, setting)
    starts_afresh = any(ask.kind == "dependence" for ask in asks) and asks != last.asks
    return replace(again, supposing=question.supposing or ("drop" if starts_afresh else again.supposing))


def _recast(question: Question, last: Question, state: Conversation, setting: Setting) -> Question:
    """A bare value, as in "and sales?", is a change or a condition according to what the last question had."""
    picked, named = setting.keys_in(last.where), set(map(setting.key_of, question.columns))
    changed = {setting.key_of(change.column) for change in last.changes}
    if question.changes and not question.where:
        is_a_group = cues.NARROWING.search(question.text) or not any(map(setting.is_numeric, named))
        picks = named <= picked - changed or (is_a_group and _picks_rows(question, last))
        if not picks or question.same_rows or any(how != "set" for _, how, _ in question.changes):
            return question
        conditions = tuple(Condition(column, "=", value) for column, _, value in question.changes)
        return replace(question, changes=(), where=(conditions,), supposing=None, same_case=False)
    is_own = last.case is not None and last.case == state.me and not cues.A_GROUP.search(question.text)
    is_varied = changed or named <= set(map(setting.key_of, last.columns))
    is_supposed = is_own or (last.has_case and is_varied) or named <= changed - picked
    if not (what_if := as_a_what_if(question, setting)) or not (is_supposed or last.described):
        return question
    return what_if if is_supposed else replace(what_if, changes=(), described=what_if.changes)


def as_a_what_if(question: Question, setting: Setting) -> Question | None:
    """With the values that pick its rows as changes. None unless each of its conditions is such a value."""
    if len(question.where) != 1 or question.changes or question.same_rows or question.everyone:
        return None
    values = tuple(
        Change(column, "set", value)
        for column, comparison, value in question.where[0]
        if comparison == "=" and column in setting.card.owner and not isinstance(value, Reference)
    )
    return replace(question, where=(), changes=values) if len(values) == len(question.where[0]) else None


def _picks_rows(question: Question, last: Question) -> bool:
    """A list or a count of rows is seldom followed by a what-if that has no "if"."""
    is_pointed_at = question.first_person or question.listed or (question.same_case and not question.is_a_follow_up)
    is_of_one = last.has_case or question.has_case or is_pointed_at
    is_supposed = last.changes or question.everyone or cues.CONDITIONAL.search(question.text)
    return not (is_of_one or is_supposed or any(ask.scopes for ask in last.asks)) and last.asks[0].kind in PICK_ROWS


def _another_split(question: Question, last: Question, setting: Setting) -> str | None:
    """After "with and without a garage", "and a pool?" is with and without one."""
    named = [one.column for group in question.where for one in group]
    column = setting.card.all_columns.get(named[0]) if len(named) == 1 else None
    if column is None or len(last.asks[0].by) != 1 or named[0] in last.asks[0].by or question.same_rows:
        return None
    is_by_name = column.name.casefold() in question.text.casefold() and len(column.values) == 2
    is_narrowed = cues.NARROWING.search(question.text) or cues.WITH.search(question.text)
    return named[0] if (column.kind == "yes_no" or is_by_name) and not is_narrowed else None


def _repeated(last: Question, question: Question) -> Question:
    """The last question, whose what-ifs are those in force."""
    return replace(
        last,
        asks=tuple(replace(ask, skip=0) for ask in last.asks),
        changes=(),
        supposing="keep" if last.changes else "drop",
        everyone=not (last.case or last.described or last.where),
        time=question.time or last.time,
        version=question.version or last.version,
        text=question.text,
    )


def _with_parts(ask: Ask, parts: dict[str, Any], question: Question, last: Question, setting: Setting) -> Ask:
    parts = dict(parts)
    columns = parts.pop("features", None) or parts.get("about")
    parts.pop("about", None)
    if "metric" in parts:
        sides = ask.scopes if any(side.where for side in ask.scopes) else ()
        ask = ask if ask.kind == "score" else Ask("score", by=ask.by, scopes=sides, threshold=ask.threshold)
    elif "order" in parts:
        ask = replace(ask, descending=False) if ask.kind == "show" else Ask("show", top=ask.top)
    if "scopes" in parts:
        is_of_groups = any(scope.where for scope in parts["scopes"]) and setting.takes(ask, "scopes")
        ask = replace(ask, by=()) if is_of_groups else Ask("compare")
    elif "threshold" in parts and not setting.takes(ask, "threshold"):
        ask = Ask("threshold")
    elif "top" in parts and not setting.takes(ask, "top"):
        ask = Ask("show", order=SCORE, descending=True) if "top" in question.text.casefold() else Ask("show")
    by = parts.pop("by", ())
    if ask.kind == "show" and len(by) == 1 and setting.is_numeric(by[0]):
        ask = replace(ask, order=by[0], descending=False)
    elif by:
        ask = _split_by(ask, (*ask.by, *by) if question.supposing in ("keep", "more") else by, setting)
    return replace(_with_columns(ask, columns, last, setting) if columns else ask, **parts)


def _split_by(ask: Ask, by: tuple[str, ...], setting: Setting) -> Ask:
    """A new split stands in the place of the sides that were compared."""
    ask = ask if setting.takes(ask, "by") and ask.kind != "compare" else Ask("prediction", outcome=ask.outcome)
    return replace(ask, by=tuple(dict.fromkeys(by))[-MOST_SPLITS:], scopes=())


def _with_columns(ask: Ask, columns: tuple[str, ...], last: Question, setting: Setting) -> Ask:
    """A bare column goes where the last one stood."""
    is_of_one = bool(last.case or last.described)
    splits = bool(ask.by) or any(scope.where for scope in ask.scopes)
    if is_of_one and all(name in (*VERDICTS, SCORE) for name in columns):
        return Ask("labels" if TRUE_LABEL in columns else "prediction")
    is_a_figure = setting.is_numeric(columns[0]) or (columns[0] in (TRUE_LABEL, SCORE) and not setting.card.outcomes)
    if splits and not (ask.features and is_a_figure):
        return _split_by(ask, (*ask.by[:-1], *dict.fromkeys(map(setting.key_of, columns))), setting)
    if ask.order:
        return replace(ask, order=columns[0], about=())
    if ask.kind in ("define", "show") or (ask.about and not ask.features):
        return replace(ask, about=columns, term=None)
    if ask.features or ask.kind in ("recourse", "importance"):
        return replace(ask, features=columns, direction=None, side=None, top=None, term=None, without=())
    if (last.changes and ask.kind in RESULTS) or any(scope.changes for scope in ask.scopes):
        return Ask("dependence", features=columns)
    if not is_of_one and ask.kind != "why" and setting.takes(ask, "by"):
        return _split_by(ask, tuple(map(setting.key_of, columns)), setting)
    return Ask("importance", features=columns)


def _with_changes(
    again: Question, question: Question, last: Question, state: Conversation, setting: Setting
) -> Question:
    """Another value for a column that was changed leaves the other changes as they are."""
    in_force = {setting.key_of(change.column) for change in last.changes}
    is_another_value = all(setting.key_of(change.column) in in_force for change in question.changes)
    how = question.supposing or ("keep" if is_another_value else "drop")
    asks = again.asks
    if not all(ask.kind in RESULTS or (last.changes and ask.kind in ("count", "statistic")) for ask in asks):
        asks = (Ask("prediction"),)
    again = replace(again, asks=asks, changes=question.changes, supposing=how)
    # After an aside about the table, or about two cases, a what-if is not about the table.
    is_of_the_table = question.everyone or state.about_rows or last.asks[0].kind in (*RESULTS, "dependence")
    return replace(again, everyone=again.everyone and is_of_the_table)
