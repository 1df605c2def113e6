"""Follow-ups that name nothing, and still swap a part: "the reverse?", "how many weren't?", "and the median?"."""

from dataclasses import replace

from howcome.bot import cues
from howcome.bot.setting import Setting
from howcome.bot.sides import OF_RESULTS
from howcome.core.question import (
    PREDICTED_LABEL,
    SCORE,
    TRUE_LABEL,
    Ask,
    Comparison,
    Question,
    Scope,
    columns_in,
)

VERDICTS = {PREDICTED_LABEL, TRUE_LABEL}
OTHER_VERDICT = {TRUE_LABEL: PREDICTED_LABEL, PREDICTED_LABEL: TRUE_LABEL}
CONTRARY: dict[str, Comparison] = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def turned_round(question: Question, last: Question, setting: Setting) -> Question | None:
    """`last` is the question before, ready to be asked again. None for any other kind of message."""
    names_nothing = question.has_only("supposing", "same_rows", "same_case")
    if not names_nothing or question.asks[1:] or last.has_case or last.asks[1:] or not setting.has_cases:
        return None
    ask, earlier, text = question.asks[0], last.asks[0], question.text
    is_an_end = (ask.order and not ask.top) or ask.statistic in ("min", "max")
    if is_an_end and (cues.AN_END.match(text) or (earlier.by and cues.WHICH_IS.match(text))):
        return _that_end(ask, last)
    if earlier.statistic in ("min", "max") and earlier.features and ask == Ask("show"):
        # "Who is that?"
        ranked = Ask("show", order=earlier.features[0], descending=earlier.statistic == "max", top=1)
        return replace(last, asks=(replace(ranked, by=earlier.by, scopes=earlier.scopes),))
    if other := _real_or_predicted(ask, earlier, text):
        return replace(last, asks=(other,)) if last.supposing == "drop" else None
    if question.same_case:
        return None
    if ask != Ask("again") and not (ask == Ask("count") and earlier.kind == "count"):
        return None
    if earlier.order and cues.REVERSING.search(text):
        return replace(last, asks=(replace(earlier, descending=not earlier.descending),))
    return _other_rows(last, text, setting)


def _that_end(ask: Ask, last: Question) -> Question | None:
    """ "And the lowest?" is of what was last sorted or measured. Groups side by side have both ends."""
    earlier, is_highest = last.asks[0], ask.descending or ask.statistic == "max"
    if earlier.order:
        return last.with_ask(descending=is_highest)
    if earlier.kind == "statistic" and (earlier.statistic in ("min", "max") or not (earlier.by or earlier.scopes)):
        return last.with_ask(statistic="max" if is_highest else "min")
    return last if earlier.by or earlier.scopes else None


def _real_or_predicted(ask: Ask, earlier: Ask, text: str) -> Ask | None:
    """ "And in reality?" keeps the groups of the model's figure, and "and by the model?" those of the real one."""
    goes_on = ask.kind in ("again", "compare") or (ask.kind in OF_RESULTS and cues.GOING_ON.match(text))
    was_real = earlier.kind == "labels" or TRUE_LABEL in earlier.features
    swaps = (cues.PREDICTING if was_real else cues.RECORDED).search(text)
    if not (goes_on and swaps and _is_of_results(ask) and _is_of_results(earlier)) or ask.by or ask.scopes:
        return None
    if earlier.kind == "statistic":
        features = (SCORE if was_real else TRUE_LABEL,)
        return replace(earlier, features=features, statistic=ask.statistic or earlier.statistic)
    kind = "labels" if not was_real else "confidence" if ask.kind == "confidence" else "prediction"
    return Ask(kind, by=earlier.by, scopes=earlier.scopes, outcome=ask.outcome or earlier.outcome)


def _is_of_results(ask: Ask) -> bool:
    is_else = ask.order or ask.metric or ask.top or any(scope.case or scope.changes for scope in ask.scopes)
    return ask.kind in (*OF_RESULTS, "again") and {*ask.features, *ask.about} <= {*VERDICTS, SCORE} and not is_else


def _other_rows(last: Question, text: str, setting: Setting) -> Question | None:
    earlier, verdicts = last.asks[0], columns_in(last.where) & VERDICTS
    cue = cues.REVERSING if verdicts == VERDICTS else cues.PREDICTING if TRUE_LABEL in verdicts else cues.RECORDED
    if verdicts and cue.search(text):
        where = (tuple(one._replace(column=OTHER_VERDICT.get(one.column, one.column)) for one in g) for g in last.where)
        return replace(last, where=tuple(where))
    if len(last.where) == 1 and (cues.DENYING.search(text) or (cues.AND_WITHOUT.search(text) and not verdicts)):
        *among, counted = last.where[0]
        is_a_range = any(one.column == counted.column for one in among)
        denied = counted._replace(comparison=CONTRARY[counted.comparison])
        return None if is_a_range else replace(last, where=((*among, denied),))
    may_split = setting.takes(earlier, "scopes") and not (earlier.by or earlier.scopes or earlier.order)
    if last.where and may_split and cues.THE_REST.search(text):
        sides = (Scope(where=last.where), Scope(rest=True))
        return replace(last, asks=(replace(earlier, scopes=sides),), where=(), everyone=True)
    return None
