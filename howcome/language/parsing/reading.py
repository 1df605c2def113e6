"""What has been made of a message so far: its spans, each linked to the card, and what is in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from howcome.core.card import Card
from howcome.core.question import Doubt
from howcome.language.parsing.kin import kinship, senses_of
from howcome.language.parsing.labels import LINKED_ROLES
from howcome.language.parsing.lexicon import Entry, Lexicon, term_of, terms_in
from howcome.language.parsing.linker import Link, Linker, is_pronoun
from howcome.language.parsing.message import Message
from howcome.language.parsing.tagger import Span, Tagging
from howcome.language.parsing.tokens import Token
from howcome.language.parsing.words import english, is_content, word_set

SURE_OF_COLUMN, SURE_OF_VALUE, WORTH_OFFERING = 0.55, 0.6, 0.12
SURE_IF_UNSPELT, SURE_OF_CODE, RIVAL = 0.8, 0.9, 0.05
MOST_MENTIONS = 40
MOST_CONDITIONS = 12


@dataclass(frozen=True, eq=False)
class Mention:
    span: Span
    message: Message
    linker: Linker
    recent: Sequence[str] = ()
    """The columns that the last turn spoke of."""
    taken: Sequence[str] = ()
    """The columns that other words of the message give a value to."""

    @cached_property
    def link(self) -> Link:
        return self.linker.link(self.span, self.message, self.recent, self.taken)

    def changed(self, **fields: object) -> "Mention":
        """With its link to be found again. The span stays the same object, since others point to it."""
        vars(self.span).update(fields)
        return replace(self)

    @property
    def words(self) -> str:
        return self.message.quote(self.span.places)

    @property
    def tokens(self) -> Sequence[Token]:
        return self.message.tokens[self.span.places.start : self.span.places.stop]

    @property
    def terms(self) -> set[str]:
        return set(terms_in(self.tokens))

    @property
    def number_at(self) -> int | None:
        return next((at for at in self.span.places if self.message.tokens[at].number is not None), None)

    @property
    def number(self) -> Token | None:
        return None if self.number_at is None else self.message.tokens[self.number_at]

    @property
    def is_on_card(self) -> bool:
        """Whether it is meant for a column, and not for a result."""
        return self.span.role in LINKED_ROLES and self.span.role != "o" and self.span.source == "column"


def is_spelt(mention: Mention) -> bool:
    """Whether its words are in the card's name for what it is linked to."""
    entry = mention.link.entry
    return entry is not None and any(mention.terms.intersection(name) for name in entry.terms)


def is_clear(mention: Mention) -> bool:
    return mention.link.entry is not None and mention.link.columns[mention.link.entry.key] >= SURE_OF_COLUMN


def _is_a_guess_at_a_code(entry: Entry, mentions: Sequence[Mention]) -> bool:
    """A name that is no word means nothing to the tagger, so only its letters can tell that it is meant."""
    parts = [part for phrase in entry.phrases for part in phrase.split()]
    said = [token.word for one in mentions for token in one.tokens]
    if any(part in english() for part in parts) or is_pronoun(mentions[0].message, mentions[0].span.places):
        return False
    return not any(word[0] == part[0] or word in part or part in word for word in said for part in parts)


def _is_cut_from(name: str, said: str) -> bool:
    """The card has the beginning of the word, or the message has the initials of the card's words."""
    initials = "".join(word[0] for word in name.split())
    return (len(name) > 2 and said.startswith(name)) or (len(initials) > 1 and said == initials)


def _is_a_sister(mention: Mention, entry: Entry) -> bool:
    """ "Weekly" is near "monthly" in meaning, and is another thing of the same sort."""
    said, named = frozenset(map(term_of, mention.tokens)), frozenset(term for name in entry.terms for term in name)
    same, one_of_the_other, of_one_sort, _ = kinship(senses_of(said), senses_of(named))
    return entry.sort == "value" and len(said) == 1 and of_one_sort and not (same or one_of_the_other)


@dataclass
class Reading:
    message: Message
    tagging: Tagging
    lexicon: Lexicon
    mentions: list[Mention]
    vocabulary: frozenset[str]
    doubts: list[Doubt] = field(default_factory=list)
    absorbed: set[int] = field(default_factory=set)
    """The places of spans that turned out to add nothing."""

    @property
    def used(self) -> set[int]:
        return self.absorbed.union(*(one.span.places for one in self.mentions))

    @property
    def card(self) -> Card:
        return self.lexicon.card

    @property
    def strange_words(self) -> list[int]:
        """The places of the words that are neither the card's nor among those that questions are made of."""
        pairs = enumerate(zip(self.message.words, self.message.hints, strict=True))
        return [at for at, (word, hints) in pairs if is_content(word) and not hints and word not in self.vocabulary]

    @property
    def supposes(self) -> bool:
        return not word_set("supposing").isdisjoint(self.message.words)

    def says(self, mark: str) -> bool:
        return self.tagging.marks[mark] > 0.5

    def likeliest(self, marks: tuple[str, ...], least: float = 0.4) -> str | None:
        best = max(marks, key=self.tagging.marks.__getitem__)
        return best if self.tagging.marks[best] > least else None

    def having(self, *roles: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.span.role in roles]

    def words_of(self, role: str) -> str | None:
        return next((mention.words for mention in self.having(role)), None)

    def names_of(self, mention: Mention) -> list[Mention]:
        return [other for other in self.mentions if other.span in mention.span.names]

    def entry(self, mention: Mention, *, exactly: bool = False) -> Entry | None:
        """What it names on the card. Where that is not clear, None, and a doubt is noted.

        With `exactly`, which of a column's values it is has to be clear too.
        """
        if exactly and (column := self._had_or_not(mention)):
            return column
        if doubt := self._doubt_of(mention, exactly):
            self.ask_back(doubt)
        return None if doubt else mention.link.entry

    def _had_or_not(self, mention: Mention) -> Entry | None:
        """ "No travel" denies the column, and none of its values, where one of those stands for having none."""
        entry, said = mention.link.entry, set(map(term_of, mention.tokens))
        if entry is None or entry.sort != "value" or mention.span.sign != "!=" or not self.lexicon.nothing(entry.key):
            return None
        column = self.lexicon.named(entry.key)
        own = {term for name in entry.terms for term in name} - {term for name in column.terms for term in name}
        return column if said.isdisjoint(own) and mention.link.columns[entry.key] >= SURE_OF_COLUMN else None

    def _doubt_of(self, mention: Mention, exactly: bool) -> Doubt | None:
        link, names = mention.link, self.names_of(mention)
        words, is_bare = (names[0] if names and mention.number else mention).words, mention.number and not names
        options = tuple(
            key for key, chance in link.columns.items() if chance > WORTH_OFFERING and key in self.card.all_columns
        )
        named = next((name.link.entry for name in names if name.link.entry), None)
        if named and not mention.number and (link.entry is None or link.columns[link.entry.key] < SURE_OF_COLUMN):
            return Doubt("unknown_value", words, named.key)
        if link.entry is None:
            if is_pronoun(self.message, mention.span.places):
                return Doubt("unclear", words)
            return Doubt("no_column" if is_bare else "unknown_column", words, options=options)
        if link.columns[link.entry.key] < SURE_OF_COLUMN:
            return Doubt("no_column" if is_bare or not options else "which_column", words, options=options)
        if (
            not is_bare
            and link.columns[link.entry.key] < SURE_OF_CODE
            and _is_a_guess_at_a_code(link.entry, [mention, *names])
        ):
            return Doubt("which_column", words, options=options)
        fitting = self.sharing(next(iter(names), mention)) if len(names) < 2 else ()
        if len(fitting) > 1:
            return Doubt("which_column", words, options=fitting)
        is_named = any(map(set(map(term_of, mention.tokens)).intersection, link.entry.terms))
        is_named |= _is_cut_from(link.entry.phrases[0], mention.words.lower())
        least = SURE_OF_VALUE if is_named or link.entry.sort != "value" else SURE_IF_UNSPELT
        is_another = not is_named and _is_a_sister(mention, link.entry)
        is_vague = exactly and (is_another or link.sure / link.columns[link.entry.key] < least)
        return Doubt("unknown_value", words, link.entry.key) if is_vague else None

    def sharing(self, name: Mention) -> tuple[str, ...]:
        """The columns whose names begin with this word, and that it may well mean: "wheel"."""
        begun = {one.key for one in self.lexicon.entries if one.phrases[0].startswith(f"{name.words.lower()} ")}
        return tuple(key for key, chance in name.link.columns.items() if chance > RIVAL and key in begun)

    def outcome(self, mention: Mention) -> tuple[str, bool] | None:
        """The class that it names, and whether that is denied."""
        link = mention.link
        is_sure = link.entry in self.lexicon.outcomes and link.sure / link.columns[""] > SURE_OF_VALUE
        return (str(link.entry.value), mention.span.sign == "!=") if link.entry and is_sure else None

    def ask_back(self, doubt: Doubt) -> None:
        self.doubts.append(doubt)
