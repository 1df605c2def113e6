"""Text in, Question out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from howcome.core.card import Card
from howcome.core.case import Cell
from howcome.core.errors import HowcomeError, suggest
from howcome.core.question import Ask, Doubt, Question
from howcome.language.embeddings import DEFAULT_ENCODER, encoder
from howcome.language.parsing import labels
from howcome.language.parsing.amounts import amount_at, value_holding
from howcome.language.parsing.asks import ask_about_talk
from howcome.language.parsing.candidates import MOST_WORDS, Shortlister
from howcome.language.parsing.changes import changes_of
from howcome.language.parsing.contents import about_contents
from howcome.language.parsing.doubts import passed_over, unreadable
from howcome.language.parsing.kinds import OUT_OF_SCOPE, TAKING_BACK, is_far_fetched, kinds_of
from howcome.language.parsing.lexicon import NO_WORDS, YES_WORDS, Lexicon
from howcome.language.parsing.linker import Linker
from howcome.language.parsing.mending import fit_to_card
from howcome.language.parsing.message import Message, Preparer
from howcome.language.parsing.networks import about_a_network
from howcome.language.parsing.pleasantries import read_pleasantry
from howcome.language.parsing.reading import (
    MOST_CONDITIONS,
    MOST_MENTIONS,
    SURE_OF_VALUE,
    WORTH_OFFERING,
    Mention,
    Reading,
    is_spelt,
)
from howcome.language.parsing.roles import fit_to_kinds
from howcome.language.parsing.tables import about_a_table, cases_in, with_pointers
from howcome.language.parsing.tagger import Span, Tagging, shipped_tagger
from howcome.language.parsing.times import is_a_command, of_a_household, times_in
from howcome.language.parsing.trust import distrust
from howcome.language.parsing.weights import keys_of
from howcome.language.parsing.words import is_content

SURE_OF_A_SYNONYM = 0.9
SAME_SENTENCE = 0.88
"""How near a message must be to one that an operator labelled, to take its kind."""


class Parser:
    """Reads questions about the model with this card.

    `learned` has an operator's (sentence, kind) pairs, which `encoder_name`'s encoder compares messages with. `kind` is
    the kind of model, and `models` are the names that the reader may switch to.
    """

    def __init__(
        self,
        card: Card,
        *,
        has_case: Callable[[str], bool],
        encoder_name: str = DEFAULT_ENCODER,
        learned: Sequence[tuple[str, str]] = (),
        kind: str = "table",
        models: Iterable[str] = (),
    ) -> None:
        for _, label in learned:
            if label not in labels.KINDS:
                raise HowcomeError(f'There is no kind of question "{label}". {suggest(label, labels.KINDS)}')
        self._has_case, self._tagger, self._lexicon = has_case, shipped_tagger(), Lexicon(card, models)
        self._model = kind if kind in labels.MODELS else "classifier" if card.outcomes else "regressor"
        self._prepare = Preparer(self._lexicon, has_case, self._tagger.vocabulary)
        self._shortlist = Shortlister(self._lexicon, keys_of)
        self._encoder_name, self._taught = encoder_name, [label for _, label in learned]
        self._lessons = encoder(encoder_name).embed([text for text, _ in learned]) if learned else None

    def parse(
        self, text: str, *, after: str | None = None, recent: Sequence[str] = (), kind: str | None = None
    ) -> Question:
        """`after` is what the last turn was about, one of `labels.TURNS`, and `recent` are its columns.

        `kind` settles the kind of question.
        """
        message = self._prepare(text)
        kind = kind or self._taught_kind(message.text)
        if kind is None and (pleasantry := read_pleasantry(message.text)):
            return pleasantry
        unread = None if kind and message.tokens else unreadable(message, self._tagger.vocabulary)
        if unread:
            return Question((Ask(OUT_OF_SCOPE),), doubt=unread, text=message.text)
        question, kinds, reading = self.best_reading(message, after, recent, kind)
        if kind or kinds == [OUT_OF_SCOPE]:
            return question if kind else of_a_household(question, reading)
        doubt = question.doubt or distrust(question, kinds, reading)
        if doubt and is_far_fetched(doubt, reading):
            return of_a_household(Question((Ask(OUT_OF_SCOPE),), text=message.text), reading)
        return of_a_household(replace(question, doubt=doubt), reading)

    def best_reading(
        self, message: Message, after: str | None, recent: Sequence[str] = (), kind: str | None = None
    ) -> tuple[Question, list[str], Reading]:
        """Before it is judged as a whole."""
        reading = fit_to_card(self._read(message, after, recent))
        if after == "whatif" and message.word(0) == "and" and reading.having("c") and not reading.says("real"):
            reading.tagging.marks["more"] = 1
        if not kind and reading.having("c") and is_a_command(reading):
            kind, reading.tagging.marks["command"] = OUT_OF_SCOPE, 1
        kinds, doubt = ([kind], None) if kind else kinds_of(reading, after, is_of_a_network=self._model == "network")
        question = self.question_of(kinds, reading)
        return replace(question, doubt=doubt or question.doubt), kinds, reading

    def readings(self, text: str, *, after: str | None = None) -> list[Question]:
        """What an unclear message may mean, likeliest first."""
        message = self._prepare(text)
        chances = self._read(message, after).tagging.kinds if message.tokens else {}
        kinds = [kind for kind, chance in chances.items() if chance > WORTH_OFFERING and kind != OUT_OF_SCOPE]
        questions = dict.fromkeys(self.parse(text, after=after, kind=kind) for kind in kinds)
        return [replace(one, doubt=None) for one in questions if one.doubt is None or one.doubt.kind == "unclear"]

    def chances(self, text: str, *, after: str | None = None) -> dict[str, float]:
        """Of each kind of question."""
        message = self._prepare(text)
        return self.best_reading(message, after)[2].tagging.kinds if message.tokens else {}

    def find_columns(self, text: str) -> tuple[str, ...]:
        """The keys of the card's columns that a reply names. All that fit, where its words fit several."""
        message = self._prepare(text)
        reading = self._read(message, None) if message.tokens else None
        if reading is None or next(iter(reading.tagging.kinds)) in (*TAKING_BACK, "no"):
            return ()
        named = [one for one in reading.mentions if one.is_on_card]
        named = named or self._as_one(message, "a")
        if len(named) == 1 and len(sharing := reading.sharing(named[0])) > 1:
            return sharing
        links = (one.link for one in named)
        keys = (
            key for link in links if link.entry for key, chance in link.columns.items() if chance > 2 * WORTH_OFFERING
        )
        return tuple(key for key in dict.fromkeys(keys) if key in self._lexicon.card.all_columns)

    def find_value(self, column_key: str, text: str) -> Cell:
        """The value of this column that a reply gives, if any. For a one-hot group, the table column to set."""
        message, lexicon = self._prepare(text), self._lexicon
        if column_key not in lexicon.card.all_columns:
            raise HowcomeError(f'There is no column "{column_key}". {suggest(column_key, lexicon.card.all_columns)}')
        entries, words = lexicon.by_key[column_key], set(message.words)
        numbers = [at for at, token in enumerate(message.tokens) if token.number is not None]
        if entries[0].sort == "number":
            nothing = 0 if "none" in words else None
            return amount_at(message, numbers[0], column_key, lexicon) if len(numbers) == 1 else nothing
        if entries[0].sort == "yes" and words & (YES_WORDS | NO_WORDS | {"not"}):
            return entries[words.isdisjoint(YES_WORDS)].value
        if numbers and (holding := value_holding(message.tokens[numbers[0]].number or 0, column_key, lexicon)):
            return holding.value
        said = self._as_one(message, "c")
        links = (one.link for one in said if one.link.sure > (SURE_OF_VALUE if is_spelt(one) else SURE_OF_A_SYNONYM))
        return next((link.entry.value for link in links if link.entry and link.entry in entries), None)

    def _read(self, message: Message, after: str | None, recent: Sequence[str] = ()) -> Reading:
        tagging, linker = self._tagged(message, after)
        mentions = [Mention(span, message, linker, recent) for span in tagging.spans]
        reading = Reading(message, tagging, self._lexicon, mentions, self._tagger.vocabulary)
        if len(reading.mentions) > MOST_MENTIONS or len(reading.having("f")) > MOST_CONDITIONS:
            reading.mentions, reading.doubts = [], [Doubt("unclear", message.text)]
        return reading

    def _as_one(self, message: Message, role: str) -> list[Mention]:
        """A short reply as one span."""
        telling = [at for at, word in enumerate(message.words[:MOST_WORDS]) if is_content(word)]
        if not telling:
            return []
        span = Span(range(telling[0], telling[-1] + 1), role, "", "=" * (role == "c"), "column", 1)
        return [Mention(span, message, self._tagged(message, None)[1])]

    def _tagged(self, message: Message, after: str | None) -> tuple[Tagging, Linker]:
        candidates = self._shortlist(message)
        tagging = self._tagger.tag(message, candidates, self._model, after)
        return tagging, Linker(self._lexicon, candidates.entries, tagging.links)

    def question_of(self, kinds: Sequence[str], reading: Reading) -> Question:
        fit_to_kinds(reading, kinds)
        of_data = [kind for kind in kinds if kind not in labels.ABOUT_THE_TALK]
        talk = [ask_about_talk(kind, reading) for kind in kinds if kind in labels.ABOUT_THE_TALK]
        if of_data:
            question = self._about_data(of_data, reading)
            doubt = None if question.described and self._model == "text" else passed_over(reading, set(of_data))
        else:
            question, doubt = self._about_talk(kinds, reading), None
        return replace(
            question,
            asks=(*talk, *question.asks),
            doubt=next(iter(reading.doubts), doubt or question.doubt),
            text=reading.message.text,
        )

    def _about_data(self, kinds: Sequence[str], reading: Reading) -> Question:
        if self._model == "network":
            return about_a_network(kinds, reading)
        if self._model in ("image", "text"):
            return about_contents(kinds, reading, self._has_case, self._model)
        return about_a_table(kinds, reading, self._has_case)

    def _about_talk(self, kinds: Sequence[str], reading: Reading) -> Question:
        if self._model == "network":
            return replace(about_a_network([], reading), same_rows=True)
        corrections = (
            changes_of(reading.having("c"), reading)[0]
            if "contest" in kinds and self._model in ("classifier", "regressor")
            else ()
        )
        case = next(iter(cases_in(reading, self._has_case)), None) if OUT_OF_SCOPE not in kinds else None
        time = next(iter(times_in(reading)), None) if "contest" in kinds and reading.card.time else None
        question = Question((), case, changes=corrections, time=time)
        return replace(with_pointers(question, reading), same_rows=False, version=None)

    def _taught_kind(self, text: str) -> str | None:
        if self._lessons is None:
            return None
        nearness = self._lessons @ encoder(self._encoder_name).embed([text])[0]
        # The newest of two labels for one sentence stands.
        best = len(nearness) - 1 - int(np.argmax(nearness[::-1]))
        return self._taught[best] if nearness[best] > SAME_SENTENCE else None
