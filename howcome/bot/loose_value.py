"""A bare number, as in "what about 40?", goes where the last one stood."""

from dataclasses import replace

from howcome.bot import cues
from howcome.bot.setting import Setting
from howcome.core.card import value_key
from howcome.core.conversation import Conversation
from howcome.core.question import CASE, CONFIDENCE, SCORE, Ask, Change, Comparison, Condition, Doubt, Question, Scope

Number = int | float
BARE = ("again", "prediction", "confidence", "show")
"""What a number alone may be taken for."""
BOUNDS: dict[int, Comparison] = {1: ">", -1: "<"}
VARYING = ("dependence", "tipping_point")


def as_a_value(question: Question, state: Conversation, setting: Setting) -> Question:
    """A bare number is no length of a list where none was given, and no stranger's id in the asker's own what-ifs."""
    last, (ask, *others) = state.last, question.asks
    if last is None or others or ask.kind not in BARE:
        return question
    if question.loose_value is not None and not (question.changes or question.where or question.has_case):
        return replace(question, asks=(Ask("again"),))
    if not question.has_only("case", "doubt") or (question.doubt and question.doubt.words != question.case):
        return question
    has_a_figure = _last_figure(last.changes, setting) or any(one.goal or one.kind in VARYING for one in last.asks)
    if has_a_figure and question.case is None and ask == Ask("again", top=ask.top):
        return replace(question, asks=(Ask("again"),), loose_value=ask.top)
    is_own = last.case is not None and last.case == state.me and (state.addressed or last.first_person)
    words, nouns = set(cues.content_words(question.text)), ("case", setting.card.subject.one)
    is_bare = not words or (len(question.text.split()) == 2 and ask.kind != "show" and words.isdisjoint(nouns))
    bounds = [one for group in last.where for one in group if _is_a_figure(one, setting)]
    is_a_bound = bounds and question.text and not words
    if (is_a_bound or (has_a_figure and is_own and is_bare)) and question.case and question.case.isdecimal():
        return replace(question, asks=(Ask("again"),), case=None, loose_value=int(question.case), doubt=None)
    return question


def with_value(question: Question, last: Question, state: Conversation, setting: Setting) -> Question:
    """`last` is the question before, ready to be asked again."""
    value, what_if = question.loose_value, (Ask("prediction"),)
    if not isinstance(value, Number):
        return _unplaced(question)
    way = bool(cues.MORE.search(question.text)) - bool(cues.LESS.search(question.text))
    move = 0 if cues.UP_TO.search(question.text) or cues.A_LEVEL.search(question.text) else way
    changed = _last_figure(state.last.changes if state.last else (), setting)
    is_another_value = changed and _may_be_of(changed.column, value, setting)
    if value_key(value) in setting.own_cases and last.case and not is_another_value:
        return _of_another_case(last, value, state)
    if changed:
        asks = last.asks if all(ask.kind != "why" and not ask.features for ask in last.asks) else what_if
        is_on_top = question.supposing == "more" or (way and "than that" in question.text)
        is_plain = cues.UP_TO.search(question.text) or (way and changed.operation != "scale")
        change = _moved(changed.column, value, move) if is_plain else _changed_by(changed, value)
        return replace(last, asks=asks, changes=(change,), supposing="more" if is_on_top else "keep")
    if (asks := tuple(_in_ask(ask, value, setting) for ask in last.asks)) != last.asks:
        return replace(last, asks=asks)
    if varied := _varied(last, value, setting):
        tried = replace(last, asks=what_if, changes=(_moved(varied[0], value, move),))
        return _unplaced(question, varied) if varied[1:] else tried
    if stated := _last_figure(last.described, setting):
        return replace(last, described=tuple(c._replace(value=value) if c == stated else c for c in last.described))
    if old := next((c for group in reversed(last.where) for c in reversed(group) if _is_a_figure(c, setting)), None):
        if question.same_rows and old.column in setting.card.owner:
            # "And if they all got down to 25?" keeps the rows, so the number is no new bound.
            return replace(last, asks=what_if, changes=(Change(old.column, "set", value),))
        is_a_chance = old.column.startswith((SCORE, CONFIDENCE)) and bool(setting.card.outcomes)
        new = Condition(old.column, BOUNDS.get(way, old.comparison), _as_share(value) if is_a_chance else value)
        return replace(last, where=tuple(tuple(new if c == old else c for c in group) for group in last.where))
    if any(ask.kind == "show" for ask in last.asks) and not last.case and value == int(value) > 0:
        return last.with_each(lambda ask: replace(ask, top=int(value)))
    is_about_a_column = any(ask.features or ask.about or ask.kind == "recourse" for ask in last.asks)
    if last.case not in (None, state.me) and not is_about_a_column:
        return _of_another_case(last, value, state)
    if len(state.columns) == 1 and _may_be_of(state.columns[0], value, setting) and last.has_case:
        return replace(last, asks=what_if, changes=(_moved(state.columns[0], value, move),))
    return _unplaced(question, tuple(filter(setting.is_numeric, state.columns)))


def _varied(last: Question, value: Number, setting: Setting) -> tuple[str, ...]:
    """The columns of the last curves that the number could be a value of."""
    varied = [column for ask in last.asks if ask.kind in VARYING for column in ask.features]
    numeric = tuple(filter(setting.is_numeric, varied))
    return tuple(column for column in numeric if _may_be_of(column, value, setting)) or numeric


def _of_another_case(last: Question, id: Number, state: Conversation) -> Question:
    asks = tuple(replace(ask, outcome=None, negated=False) for ask in last.asks)
    changes = state.last.changes if state.last else ()
    return replace(last, asks=asks, case=value_key(id), first_person=False, changes=changes, supposing="drop")


def _in_ask(ask: Ask, value: Number, setting: Setting) -> Ask:
    if ask.threshold is not None or ask.kind == "threshold":
        return replace(ask, threshold=_as_share(value))
    if ask.goal:
        return replace(ask, goal=ask.goal._replace(value=_as_share(value) if setting.card.outcomes else value))
    if ask.top and value == int(value) > 0:
        return replace(ask, top=int(value))
    if ask.scopes:
        return replace(ask, scopes=(*ask.scopes[:-1], _in_side(ask.scopes[-1], value, setting)))
    return ask


def _in_side(side: Scope, value: Number, setting: Setting) -> Scope:
    if changed := _last_figure(side.changes, setting):
        return replace(side, changes=tuple(_changed_by(c, value) if c == changed else c for c in side.changes))
    return replace(side, case=value_key(value)) if side.case else side


def _last_figure(changes: tuple[Change, ...], setting: Setting) -> Change | None:
    return next((change for change in reversed(changes) if setting.is_numeric(change.column)), None)


def _moved(column: str, value: Number, way: int) -> Change:
    return Change(column, "add", way * abs(value)) if way else Change(column, "set", value)


def _changed_by(change: Change, value: Number) -> Change:
    """After "paid off 5000", 3000 is paid off too. After "10% more", 20 is a percentage, and 60,000 is not."""
    old = change.value if isinstance(change.value, Number) else 0
    if change.operation == "add":
        return change._replace(value=-abs(value) if old < 0 else value)
    if change.operation == "scale" and 0 < abs(value) <= 100:
        return change._replace(value=1 + abs(value) / (100 if old >= 1 else -100))
    return change._replace(operation="set", value=value)


def _is_a_figure(condition: Condition, setting: Setting) -> bool:
    is_number = isinstance(condition.value, Number) and not isinstance(condition.value, bool)
    is_bound = condition.comparison not in ("=", "!=")
    return is_number and condition.column != CASE and (is_bound or setting.is_numeric(condition.column))


def _may_be_of(key: str, value: Number, setting: Setting) -> bool:
    """A column that was only mentioned takes a number that is not far from its range."""
    if not setting.is_numeric(key):
        return False
    low, high = setting.card.all_columns[key].range or (value, value)
    return low - (high - low) <= value <= high + (high - low)


def _as_share(value: Number) -> float:
    return value / 100 if value > 1 else value


def _unplaced(question: Question, options: tuple[str, ...] = ()) -> Question:
    doubt = Doubt("no_column", value_key(question.loose_value), options=options)
    return replace(question, asks=(Ask("prediction"),), doubt=doubt)
