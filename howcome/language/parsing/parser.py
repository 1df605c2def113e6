"""Text in, Question out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from unicodedata import normalize

from howcome.core.card import Card
from howcome.core.case import Cell
from howcome.core.errors import HowcomeError, suggest
from howcome.core.question import Ask, Doubt, Question
from howcome.language.embeddings import DEFAULT_ENCODER
from howcome.language.parsing.amounts import read_amounts
from howcome.language.parsing.cases import find_named_case, find_numbered_case
from howcome.language.parsing.comparisons import with_comparison
from howcome.language.parsing.details import build_asks, ranks
from howcome.language.parsing.doubts import left_open, unreadable
from howcome.language.parsing.intents import OUT_OF_SCOPE, Lessons, shipped_intents
from howcome.language.parsing.kinds import KindChooser
from howcome.language.parsing.lexicon import Lexicon
from howcome.language.parsing.mentions import find_mentions
from howcome.language.parsing.numbers import NUMBER_WORDS, tokenise
from howcome.language.parsing.pleasantries import read_pleasantry
from howcome.language.parsing.pointers import with_pointers
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.replies import columns_in, value_in
from howcome.language.parsing.scope import with_scope
from howcome.language.parsing.skeleton import skeleton
from howcome.language.parsing.spelling import Speller, abbreviated
from howcome.language.parsing.tokens import LONGEST_MESSAGE
from howcome.language.parsing.values import read_values
from howcome.language.parsing.words import grammar, grammar_words, is_content, stem

MOST_NAMING_WORDS = 80
"""Of the words in a message that could name something on the card."""


class Parser:
    """Reads questions about the model with this card. `learned` has an operator's (sentence, kind) pairs."""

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
        self._row_nouns = self._lexicon.nouns_before_an_id()
        self._people = grammar("people") | self._lexicon.many_rows
        self._speller = Speller(
            self._lexicon.words | self._lexicon.related_words(),
            self._intents.known | grammar_words() | NUMBER_WORDS,
        )
        self._chooser = KindChooser(self._intents, self._lessons(learned) if learned else None)

    def parse(self, text: str) -> Question:
        return with_pointers(self._parse(text))

    def _parse(self, text: str) -> Question:
        reading = self._read(text)
        if not reading.slots and (pleasantry := read_pleasantry(text)):
            return pleasantry
        if doubt := unreadable(reading):
            return Question((Ask(OUT_OF_SCOPE),), doubt=doubt, text=reading.text)
        choices = self._chooser.choose(reading)
        asks = tuple(ask for choice in choices for ask in build_asks(reading, choice.kind, choice.places))
        question = Question(asks, first_person=reading.first_person, text=reading.text)
        if any(ask.kind in self._intents.about_rows for ask in asks):
            question, doubt = with_comparison(with_scope(question, reading), reading), left_open(reading, asks)
        elif asks[0].kind == "define":
            doubt = next((doubt for doubt in reading.doubts if doubt.kind == "which_column"), None)
        return replace(question, doubt=doubt or choices[0].doubt)

    def find_columns(self, text: str) -> tuple[str, ...]:
        """The keys of the card's columns that a reply names. All that fit, where its words fit several."""
        return columns_in(self._with_mentions(text))

    def find_value(self, column_key: str, text: str) -> Cell:
        """The value of this column that a reply gives, if any. For a one-hot group, the table column to set."""
        return value_in(self._with_mentions(text), column_key)

    def _lessons(self, learned: Sequence[tuple[str, str]]) -> Lessons:
        for _, kind in learned:
            if kind not in self._intents.kinds:
                raise HowcomeError(f'There is no kind of question "{kind}". {suggest(kind, self._intents.kinds)}')
        skeletons = [([piece.word for piece in skeleton(self._read(text))], kind) for text, kind in learned]
        return Lessons(self._intents, skeletons)

    def _read(self, text: str) -> Reading:
        reading = self._with_mentions(text)
        read_amounts(reading, set(ranks(reading)))
        read_values(reading)
        find_numbered_case(reading, self._has_case)
        return reading

    def _with_mentions(self, text: str) -> Reading:
        if len(text) > LONGEST_MESSAGE:
            raise HowcomeError(
                f"That message has {len(text):,} characters, and the most is {LONGEST_MESSAGE:,}. "
                "Ask one thing at a time."
            )
        text = normalize("NFKC", text.encode(errors="replace").decode())
        tokens = abbreviated(tokenise(text, self._speller.mend), self._lexicon.words, self._is_known)
        reading = Reading(text, tokens, self._lexicon, self._people, self._intents.common)
        find_named_case(reading, self._row_nouns, self._has_case)
        if sum(is_content(word) and bool(self._lexicon.matches(word)) for word in reading.words) > MOST_NAMING_WORDS:
            reading.doubts.append(Doubt("unclear", text))
        else:
            reading.mentions = find_mentions(reading.words, self._lexicon, reading.common, reading.slots)
        return reading

    def _is_known(self, word: str) -> bool:
        return word in self._lexicon.words or stem(word) in self._intents.common
