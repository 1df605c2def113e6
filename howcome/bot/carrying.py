"""What a question takes over from those before it without saying so: an aim, a class, a split, a what-if."""

from dataclasses import replace

from howcome.bot import cues
from howcome.bot.setting import Setting
from howcome.core.conversation import Conversation
from howcome.core.question import Ask, Question, Where, columns_in, follows_the_model

AIMING = ("recourse", "tipping_point")
OF_RESULTS = ("count", "prediction", "confidence")
MEASURES = (*OF_RESULTS, "statistic", "labels", "score")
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


def with_the_split(question: Question, last: Question | None) -> Question:
    """After groups side by side, "their average age" is each group's."""
    if last is None or not question.same_rows or question.everyone or question.changes or _names_a_case(question):
        return question
    earlier = last.asks[0]
    is_of_groups = len(earlier.scopes) > 1 and all(scope.where and not scope.changes for scope in earlier.scopes)
    if not (earlier.by or is_of_groups) or earlier.kind == "show" or any(a.by or a.scopes for a in question.asks):
        return question
    split = {*earlier.by, *(one.column for scope in earlier.scopes for group in scope.where for one in group)}
    if split & columns_in(question.where):
        return question
    by, scopes = earlier.by, earlier.scopes
    return question.with_each(lambda ask: replace(ask, by=by, scopes=scopes) if ask.kind in MEASURES else ask)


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
