"""Which case or rows a question is about, and with which changes."""

from dataclasses import replace

from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Change, Condition, Question
from howcome.language.parsing.conditions import where
from howcome.language.parsing.features import cues
from howcome.language.parsing.lexicon import raw
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.reading import Reading, Term
from howcome.language.parsing.subjects import splits
from howcome.language.parsing.values import is_denied
from howcome.language.parsing.words import grammar

OUTCOME_PICKS_ROWS = {"count", "statistic", "show"}
OUTCOME_IS_ASKED_ABOUT = {"why", "recourse", "confidence"}


def with_scope(question: Question, reading: Reading) -> Question:
    kinds = {ask.kind for ask in question.asks}
    filters, changes = [*reading.filters, *_outcome_filters(reading, kinds)], reading.changes
    if "recourse" in kinds:
        filters = [term for term in filters if term.conditions[0].column != TRUE_LABEL]
    if "contest" in kinds:
        filters, changes = [], [*changes, *reading.facts, *map(_as_correction, reading.filters)]
    elif kinds == {"again"}:
        changes = [*changes, *reading.facts]
    by_column = {term.change.column: term.change for term in sorted(changes, key=lambda t: t.start) if term.change}
    loose = next((reading.tokens[at].number for at in reading.loose), None)
    return replace(
        question,
        case=reading.case,
        where=where(reading, filters),
        same_rows=reading.case is None and (_points_back(reading) or _has_loose_pronoun(reading, kinds)),
        changes=tuple(change for column, change in by_column.items() if column != TRUE_LABEL),
        everyone=grammar("everyone").within(reading.free_words()) and not filters,
        loose_value=None if loose is None else plain(loose),
    )


def _outcome_filters(reading: Reading, kinds: set[str]) -> list[Term]:
    """An outcome picks rows in "how many left?" and "people who left", but not in "why did they leave?"."""
    terms = []
    for mention in reading.mentions:
        if mention.entry.role != "outcome" or splits(reading, mention):
            continue
        lead = reading.words[max(0, mention.start - 5) : mention.start]
        is_actual = grammar("actual").within(lead)
        is_relative = bool({"who", "that"} & set(lead)) and "whether" not in lead
        describes_people = (is_relative or is_actual) and reading.people.within(reading.words[: mention.start])
        if kinds <= OUTCOME_PICKS_ROWS or (describes_people and kinds.isdisjoint(OUTCOME_IS_ASKED_ABOUT)):
            is_predicted = not is_actual and (grammar("predicted").within(lead) or reading.lexicon.card.decides)
            condition = _outcome_condition(reading, mention, PREDICTED_LABEL if is_predicted else TRUE_LABEL)
            terms.append(Term(mention.start, mention.end, (condition,)))
    return terms


def _outcome_condition(reading: Reading, mention: Mention, column: str) -> Condition:
    label = str(mention.entry.value)
    if not is_denied(reading, mention):
        return Condition(column, "=", raw(label))
    others = [other for other in reading.lexicon.card.outcomes if other != label]
    return Condition(column, "=", raw(others[0])) if len(others) == 1 else Condition(column, "!=", raw(label))


def _as_correction(term: Term) -> Term:
    """In a dispute, "the age is 45" corrects the age and picks no rows."""
    column, comparison, value = term.conditions[0]
    return replace(term, change=Change(column, "set", value) if comparison == "=" else None)


def _points_back(reading: Reading) -> bool:
    """As "these people" and "this group" do, and "those over 40" and "these features" don't."""
    for span in grammar("pointing_back").spans(reading.words):
        first, following = reading.word(span.start), reading.word(span.stop)
        is_defined = first == "those" and (span.start in reading.slots or following in grammar("relative", "holding"))
        is_the_table = following == "data" and first == "these" and reading.word(span.stop + 1) != "points"
        names_no_rows = following.removesuffix("s") in grammar("factor") or following in grammar("not_rows")
        if not (is_defined or is_the_table or names_no_rows):
            return not reading.filters or reading.word(span.start - 1) in {"of", "among"}
    return False


def _has_loose_pronoun(reading: Reading, kinds: set[str]) -> bool:
    """A "they" that stands for nobody in its own sentence."""
    words = reading.words
    at = next((at for at, word in enumerate(words) if word in grammar("third_person")), None)
    if at is None or reading.first_person or (kinds == {"again"} and reading.changes):
        return False
    before = words[:at]
    if reading.filters:
        return before[-1:] in (["of"], ["among"]) and all(term.start > at for term in reading.filters)
    means_mistakes = "error" in cues(before, "asks") and before[-1] not in {"on", "for"}
    return not (reading.people.within(before) or "factor" in cues(before, "others") or means_mistakes)
