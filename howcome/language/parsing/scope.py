"""Which case or rows a question is about, and with which changes."""

from dataclasses import replace

from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Condition, Question
from howcome.language.parsing.conditions import where
from howcome.language.parsing.entries import raw
from howcome.language.parsing.features import cues
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.reading import Reading, Term
from howcome.language.parsing.subjects import splits
from howcome.language.parsing.values import is_denied
from howcome.language.parsing.words import grammar, stem

OUTCOME_PICKS_ROWS = {"count", "statistic", "show"}
OUTCOME_IS_ASKED_ABOUT = {"why", "recourse", "confidence"}


def with_scope(question: Question, reading: Reading) -> Question:
    kinds = {ask.kind for ask in question.asks}
    filters, changes = [*reading.filters, *_outcome_filters(reading, kinds)], reading.changes
    if "errors" in kinds or "count" in kinds:
        filters += _confusion_filters(reading)
    if "recourse" in kinds:
        filters = [term for term in filters if term.conditions[0].column != TRUE_LABEL]
    if "contest" in kinds:
        filters, changes = [], [*changes, *reading.facts, *map(Term.as_correction, reading.filters)]
    elif kinds == {"cannot_change"}:
        filters = []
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
        everyone=_says_everyone(reading) and not filters,
        loose_value=None if loose is None else plain(loose),
    )


def _says_everyone(reading: Reading) -> bool:
    words = reading.free_words()
    all_rows = (reading.word(span.start - 1) in {"all", "every"} for span in reading.people.spans(words))
    nouns = grammar("one_row"), reading.lexicon.one_row
    every_row = (
        one.starting(words, at + 1) for at, word in enumerate(words) if word in {"every", "each"} for one in nouns
    )
    return grammar("everyone").within(words) or any(all_rows) or any(every_row)


def _confusion_filters(reading: Reading) -> list[Term]:
    """False positives and false negatives, where there are two classes."""
    classes = [raw(label) for label in reading.lexicon.card.outcomes]
    said = [(at, stem(reading.word(at + 1))) for at, word in enumerate(reading.words) if word == "false"]
    if len(classes) != 2 or len(said) != 1 or said[0][1] not in {"posit", "negat", "alarm"}:
        return []
    ((at, sort),) = said
    if reading.word(at + 2) in {"and", "or", "rate"}:
        return []
    predicted, actual = classes if sort == "negat" else classes[::-1]
    return [Term(at, at + 2, (Condition(TRUE_LABEL, "=", actual), Condition(PREDICTED_LABEL, "=", predicted)))]


def _outcome_filters(reading: Reading, kinds: set[str]) -> list[Term]:
    """An outcome picks rows in "how many left?" and "people who left", but not in "why did they leave?"."""
    terms = []
    for mention in reading.mentions:
        if mention.entry.role != "outcome" or splits(reading, mention):
            continue
        lead = reading.words[max(0, mention.start - 5) : mention.start]
        if kinds == {"show"} and {"most", "least"} & set(lead):
            continue  # "Who is most likely to leave?" ranks the rows.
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


def _points_back(reading: Reading) -> bool:
    """As "these people" and "this group" do, and "those over 40" and "these features" don't."""
    for span in grammar("pointing_back").spans(reading.words):
        first, following = reading.word(span.start), reading.word(span.stop)
        is_placed = following in {"either", "not", "on", "in", "at", "from"} and bool(reading.filters)
        is_defined = first == "those" and (
            span.start in reading.slots or following in grammar("relative", "holding") or is_placed
        )
        is_defined = is_defined and (following in grammar("relative") or reading.word(span.start - 2) != "many")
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
