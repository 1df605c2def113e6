"""Text in, Question out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from unicodedata import normalize

from howcome.core.card import Card
from howcome.core.case import Cell
from howcome.core.errors import HowcomeError, suggest
from howcome.core.question import TRUE_LABEL, Ask, Change, Question
from howcome.language.embeddings import DEFAULT_ENCODER
from howcome.language.parsing.amounts import read_amounts
from howcome.language.parsing.cases import find_named_case, find_numbered_case
from howcome.language.parsing.conditions import where
from howcome.language.parsing.details import build_ask, outcome_filters, ranks
from howcome.language.parsing.doubts import left_open, unreadable
from howcome.language.parsing.features import cues
from howcome.language.parsing.intents import OUT_OF_SCOPE, Lessons, shipped_intents
from howcome.language.parsing.kinds import KindChooser
from howcome.language.parsing.lexicon import Lexicon
from howcome.language.parsing.mentions import find_mentions
from howcome.language.parsing.numbers import plain, tokenise
from howcome.language.parsing.reading import Reading, Term
from howcome.language.parsing.replies import columns_in, value_in
from howcome.language.parsing.skeleton import skeleton
from howcome.language.parsing.spelling import Speller
from howcome.language.parsing.values import read_values
from howcome.language.parsing.words import Phrases, grammar, grammar_words

LONGEST_MESSAGE = 2000


class Parser:
    """Reads questions about the model with this card. `learned` has (sentence, kind) pairs that an operator labelled."""

    def __init__(
        self,
        card: Card,
        *,
        has_case: Callable[[str], bool],
        encoder_name: str = DEFAULT_ENCODER,
        learned: Sequence[tuple[str, str]] = (),
    ) -> None:
        self._has_case = has_case
        self._intents = shipped_intents(encoder_name)
        self._lexicon = Lexicon(card)
        own = [" ".join(token.word for token in tokenise(noun or "")) for noun in (card.subject.one, card.id_column)]
        self._row_nouns = grammar("one_row") | Phrases(own)
        self._people = grammar("people") | Phrases([card.subject.many.lower()])
        self._speller = Speller(self._intents.known | self._lexicon.words | grammar_words())
        for _, kind in learned:
            if kind not in self._intents.kinds:
                raise HowcomeError(f'There is no kind of question "{kind}". {suggest(kind, self._intents.kinds)}')
        labelled = [([piece.word for piece in skeleton(self._read(text))], kind) for text, kind in learned]
        self._chooser = KindChooser(self._intents, Lessons(self._intents, labelled) if labelled else None)

    def parse(self, text: str) -> Question:
        reading = self._read(text)
        if doubt := unreadable(reading):
            return Question((Ask(OUT_OF_SCOPE),), doubt=doubt, text=text)
        chosen = self._chooser.choose(reading)
        asks = tuple(build_ask(reading, choice.kind, choice.places) for choice in chosen)
        question = Question(asks, first_person=reading.first_person, text=text)
        if any(ask.kind in self._intents.about_rows for ask in asks):
            question = _with_rows(question, reading)
        return replace(question, doubt=question.doubt or chosen[0].doubt)

    def find_columns(self, text: str) -> tuple[str, ...]:
        """The keys of the card's columns that a reply names. All that fit, where its words fit several."""
        return columns_in(self._with_mentions(text))

    def find_value(self, column_key: str, text: str) -> Cell:
        """The value of this column that a reply gives, if any. For a one-hot group, the table column to set."""
        return value_in(self._with_mentions(text), column_key)

    def _with_mentions(self, text: str) -> Reading:
        if len(text) > LONGEST_MESSAGE:
            raise HowcomeError(
                f"That message has {len(text):,} characters, and the most is {LONGEST_MESSAGE:,}. Ask one thing at a time."
            )
        text = normalize("NFKC", text.encode(errors="replace").decode())
        tokens = [replace(token, word=self._speller.mend(token.word)) for token in tokenise(text)]
        reading = Reading(text, tokens, self._lexicon, self._people, self._intents.common)
        find_named_case(reading, self._row_nouns, self._has_case)
        reading.mentions = find_mentions(reading.words, self._lexicon, reading.common, reading.slots)
        return reading

    def _read(self, text: str) -> Reading:
        reading = self._with_mentions(text)
        read_amounts(reading, set(ranks(reading)))
        read_values(reading)
        find_numbered_case(reading, self._has_case)
        return reading


def _with_rows(question: Question, reading: Reading) -> Question:
    kinds = {ask.kind for ask in question.asks}
    reading.filters += outcome_filters(reading, kinds)
    if "recourse" in kinds:
        reading.filters = [term for term in reading.filters if term.conditions[0].column != TRUE_LABEL]
    terms = reading.changes
    if "contest" in kinds:
        terms = [*terms, *reading.facts, *map(_as_fact, reading.filters)]
        reading.filters = []
    elif kinds == {"again"}:
        terms = [*terms, *reading.facts]
    changes = {term.change.column: term.change for term in sorted(terms, key=lambda term: term.start) if term.change}
    loose = next((reading.tokens[at].number for at in reading.loose), None)
    return replace(
        question,
        case=reading.case,
        where=where(reading),
        same_rows=_points_back(reading, kinds),
        changes=tuple(changes.values()),
        everyone=grammar("everyone").within(reading.words) and not reading.filters,
        loose_value=None if loose is None else plain(loose),
        doubt=left_open(reading, question.asks),
    )


def _as_fact(term: Term) -> Term:
    """In a dispute, "the age is 45" corrects the age and picks no rows."""
    column, comparison, value = term.conditions[0]
    return replace(term, change=Change(column, "set", value) if comparison == "=" else None)


def _points_back(reading: Reading, kinds: set[str]) -> bool:
    words = reading.words
    if reading.case is not None:
        return False
    for span in grammar("pointing_back").spans(words):
        following = reading.word(span.stop)
        is_defined = span.start in reading.slots or following in grammar("relative") or span.stop in reading.slots
        names_other_things = following.removesuffix("s") in grammar("factor") or following in grammar("not_rows")
        if not (names_other_things or (is_defined and words[span.start] == "those")):
            return (
                not reading.filters
                or words[span.start] in {"these", "those"}
                and reading.word(span.start - 1) in {"of", "among"}
            )
    pronoun = next((at for at, word in enumerate(words) if word in grammar("third_person")), None)
    if pronoun is None or reading.first_person or (kinds == {"again"} and reading.changes):
        return False
    if reading.filters:
        return words[pronoun - 1 : pronoun + 1] in (["of", "them"], ["among", "them"]) and all(
            term.start > pronoun for term in reading.filters
        )
    has_antecedent = (
        reading.people.within(words[:pronoun])
        or "factor" in cues(words[:pronoun], "others")
        or "error" in cues(words[:pronoun], "asks")
        and words[pronoun - 1] not in {"on", "for"}
    )
    return not has_antecedent
