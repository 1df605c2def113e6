"""What a question takes over from those before it without saying so: an aim, a class, a split, a what-if."""

from dataclasses import replace

from howcome.bot import cues
from howcome.bot.narrowing import narrowed, without_results
from howcome.bot.setting import Setting
from howcome.core.conversation import Conversation
from howcome.core.question import Ask, Question, Scope, Where, columns_in, follows_the_model

AIMING = ("recourse", "tipping_point")
OF_RESULTS = ("count", "prediction", "confidence")
MEASURES = (*OF_RESULTS, "statistic", "labels", "score")
OF_ROWS = (*MEASURES, "show", "errors", "confusion", "importance")
JUDGED = ("prediction", "labels", "score", "errors", "confusion")
OF_A_CHANCE = ("prediction", "confidence", "dependence")


def under_the_last(question: Question, state: Conversation, setting: Setting) -> Question:
    """ "How many are flagged?", straight after a what-if on rows or another threshold, is asked under that too.

    The answer gives the figure with it and without, so it serves one who meant the facts as well.
    """
    last = state.last
    if last is None or not setting.has_cases or not _builds_on(question, last):
        return question
    if question.first_person and state.me is None and last.changes and not last.has_case:
        # The "we" of "and if we also cut the price?" has no case.
        question = replace(question, first_person=False, same_rows=True)
    threshold = last.asks[0].threshold
    if all(setting.takes(ask, "threshold") for ask in question.asks):
        question = question.with_each(lambda ask: replace(ask, threshold=ask.threshold or threshold))
    if _names_a_case(question) or last.has_case or question.changes or not (last.changes or threshold):
        return question
    # Words that name only a result name no other rows.
    stays = bool(last.where) and not question.everyone and all(_operands(question.where))
    changes = state.changes if setting.any_takes(question.asks, "changes") else ()
    return replace(question, changes=changes, same_rows=question.same_rows or stays)


def with_the_aim(whole: Question, state: Conversation) -> tuple[Question, Conversation]:
    """The figure or the result that was wanted for a case holds until another is named."""
    asks = []
    for ask in whole.asks:
        if ask.kind in AIMING and (ask.goal or ask.outcome):
            state = replace(state, aim=Ask("recourse", goal=ask.goal, outcome=ask.outcome, negated=ask.negated))
        elif ask.kind in AIMING and state.aim and not ask.negated:
            ask = replace(ask, goal=state.aim.goal, outcome=state.aim.outcome, negated=state.aim.negated)
        asks.append(ask)
    return replace(whole, asks=tuple(asks)), state


def with_the_class(whole: Question, last: Question | None, setting: Setting) -> Question:
    """Of three or more, "what would that be if…?" is about the chance that was last spoken of."""
    if last is None or len(setting.card.outcomes) < 3 or not (whole.has_case and whole.case == last.case):
        return whole
    outcome = next((ask.outcome for ask in last.asks if ask.kind in OF_A_CHANCE and not ask.negated), None)
    supposing = OF_A_CHANCE if whole.changes else ("dependence",)
    return whole.with_each(lambda ask: replace(ask, outcome=ask.outcome or outcome) if ask.kind in supposing else ask)


def _goes_on(question: Question, last: Question) -> bool:
    """Whether one with a kind of its own, and no rows, is of the last one's: "and the median?", "how many in each?"."""
    if _names_a_case(question) or last.has_case or not (question.text and all(_operands(question.where))):
        return False
    ask, text = question.asks[0], question.text
    if question.same_case or question.supposing == "drop" or ask.kind not in OF_ROWS or ask.by or ask.scopes:
        return False
    if ask == Ask("count") and not question.where and last.where and last.asks[0].kind != "count":
        # "How many are we talking about?" The answer has the size of the table too.
        return True
    is_terse = len(cues.content_words(text)) <= 1 + bool(ask.order) and not (cues.ASKING.search(text) or ask.top)
    is_terse &= not any(name[0] != "@" for name in ask.features) and not question.where
    is_of_each = bool(_split_of(last) != ((), ()) and cues.EACH.search(text))
    return not question.everyone and bool(is_terse or is_of_each or cues.GOING_ON.match(text))


def with_the_groups(question: Question, state: Conversation) -> Question:
    """It takes the last question's rows, split and measure, where it has none of its own."""
    last = state.last
    if last is None or question.changes or _names_a_case(question):
        return question
    if not question.same_rows:
        if not _goes_on(question, last):
            return question
        is_of_results = question.where or all(ask.kind in JUDGED for ask in question.asks)
        where = narrowed(without_results(state.where) if is_of_results else state.where, question.where)
        question = replace(question, where=where, everyone=not where).with_each(
            lambda ask: _measured_alike(ask, last.asks[0], question.text)
        )
    by, scopes = _split_of(last)
    split = {*by, *(column for scope in scopes for column in columns_in(scope.where))}
    if split & columns_in(question.where) or any(ask.by or ask.scopes for ask in question.asks):
        return question
    return question.with_each(lambda ask: replace(ask, by=by, scopes=scopes) if ask.kind in MEASURES else ask)


def _split_of(last: Question) -> tuple[tuple[str, ...], tuple[Scope, ...]]:
    ask = last.asks[0]
    is_of_groups = len(ask.scopes) > 1 and all(scope.where and not scope.changes for scope in ask.scopes)
    return (ask.by, ask.scopes) if (ask.by or is_of_groups) and ask.kind != "show" else ((), ())


def _measured_alike(ask: Ask, earlier: Ask, text: str) -> Ask:
    if {ask.kind, earlier.kind} <= {"prediction", "confidence", "labels"} or ask.kind == earlier.kind == "score":
        ask = replace(ask, outcome=ask.outcome or earlier.outcome)
    if ask.kind != earlier.kind:
        return ask
    # With no column in its words, a regressor's figure is what the reader assumes.
    is_assumed = len(cues.content_words(text)) == 1 and all(name[0] == "@" for name in ask.features)
    features = earlier.features if ask.kind == "statistic" and (is_assumed or not ask.features) else ask.features
    return replace(ask, features=features, top=ask.top or earlier.top)


def _builds_on(question: Question, last: Question) -> bool:
    if question.supposing is not None or last.has_case or not (last.changes or last.asks[0].threshold):
        return question.supposing == "keep"
    if _names_a_case(question) or question.changes:
        return False
    counted = [*_operands(question.where), *(_operands(last.where) if question.same_rows else ())]
    is_of_results = all(ask.kind in OF_RESULTS and (ask.kind != "count" or any(counted)) for ask in question.asks)
    # Of a group, the answer would not have the figure that one who meant the whole table asked for.
    is_of_the_same = not last.where or (cues.CONDITIONAL.search(question.text) is not None and not question.everyone)
    return is_of_results and (question.same_rows or (all(counted) and is_of_the_same))


def _names_a_case(question: Question) -> bool:
    return bool(question.has_case or question.first_person or question.listed)


def _operands(where: Where) -> list[bool]:
    """For each condition, whether a what-if can move it."""
    return [follows_the_model(one.column) for group in where for one in group]
