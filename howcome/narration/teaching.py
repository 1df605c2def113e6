"""Explains a hard term the first time that a reader meets it."""

import re
from collections.abc import Iterator, Sequence

from howcome.core.audience import Audience
from howcome.core.card import Card, Column
from howcome.core.claims.base import Claim
from howcome.core.claims.talk import Definition
from howcome.language.english import is_plural, singular
from howcome.language.glossary import look_up
from howcome.narration.messages import Message, quoted, say
from howcome.narration.speaker import Speaker

MOST_TERMS_TAUGHT = 2
STEM_LETTERS = 6
PICKING = ("remainder", "importance", "gap", "recourse")


def card_meanings(card: Card) -> dict[str, str | None]:
    """The card's own terms in lower case, each with its definition if it has one."""
    columns = [column for column in (*card.columns.values(), card.target) if column and column.readable]
    named = [(column.name, column.definition) for column in columns]
    named += [(outcome.name, None) for outcome in card.outcomes.values()]
    named += [(name, concept.definition) for name, concept in card.concepts.items()]
    return {name.casefold(): definition for name, definition in reversed(named)}


def _words_of(card: Card) -> Iterator[str]:
    """Its names, and all that it says of values and outcomes."""
    yield from card_meanings(card)
    yield from (outcome.verb or outcome.statement or "" for outcome in card.outcomes.values())
    for column in card.columns.values():
        yield from (column.clause or "", *column.clauses.values(), *column.statements.values())
        yield from column.values.values() if column.given else ()


def definition_of(term: str, card: Card, audience: Audience, *, alone: bool = True) -> Definition | None:
    """A column's word may not have its usual sense, least of all within a longer term."""
    own = Definition(term=term, meaning=meaning) if (meaning := card_meanings(card).get(term.casefold())) else None
    if own and not _is_circular(own):
        return own
    found = look_up(term, level=audience.level, field=card.field)
    is_the_cards = any(term.casefold() in words.casefold() for words in _words_of(card))
    is_listed = found and found.source == "glossary"
    is_sure = found and (
        not is_the_cards
        or (is_listed and found.field == card.field)
        or (found.is_the_only_sense and (alone or (is_listed and found.field != "statistics")))
    )
    return Definition(term=term, meaning=found.text) if found and is_sure else own


def terms_to_teach(text: str, speaker: Speaker, claims: Sequence[Claim] = ()) -> list[Definition]:
    """For the card's terms in `text` that are too hard, in the order met. Failing the whole term, for its hard word."""
    card, audience, lower = speaker.card, speaker.audience, text.casefold()
    terms = card_meanings(card).keys() - {card.subject.one, card.subject.many}
    # A clause may have a name's words in another order, and hard words of its own.
    said = " ".join(_words_of(card)).casefold()
    parts = {word for word in map(str.casefold, speaker.too_hard(text)) if _place(word, said) >= 0} - terms
    met = [term for term in terms | parts if term in lower and _place(term, lower) >= 0]
    defined = {column.name.casefold(): column for column in card.columns.values() if column.given and column.definition}
    taught: dict[str, Definition] = {}
    for term in sorted(met, key=lambda term: (_place(term, lower), -len(term))):
        written = text[_place(term, lower) :][: len(term)]
        is_defined = term in defined and _needs_its_definition(defined[term], speaker)
        hard = [] if term in audience.known_terms else speaker.too_hard(written) or [written] * is_defined
        whole = written if term in terms else None
        attempts = (definition_of(words, card, audience, alone=words == whole) for words in (written, *hard) if hard)
        helpful = (found for found in attempts if found and not _is_circular(found) and not _is_said(found, lower))
        found = min(helpful, key=lambda found: speaker.young and bool(speaker.too_hard(found.meaning)), default=None)
        if found and not any(term in known for known in taught):
            taught[found.term.casefold()] = found
    columns = list(filter(None, (*card.columns.values(), card.target)))
    # A name in quotation marks is the table's own, which may tell the reader nothing.
    codes = [
        Definition(term=column.name, meaning=column.definition or "")
        for column in columns
        if quoted(column.name) in text and (column.definition or _is_a_code(column))
        if column.name.casefold() not in {*audience.known_terms, *taught}
    ]
    codes.sort(key=lambda code: text.find(quoted(code.term)))
    taught = {
        term: found
        for term, found in taught.items()
        if not any(term in other.split() for other in taught.keys() - {term})
    }
    codes = [code for code in codes if not (_is_said(code, lower) or _is_circular(code))]
    explained = [code for code in codes if code.meaning]
    is_told = any(_is_a_code(column) and column.name.casefold() in audience.known_terms for column in columns)
    # A code is owned up to once, and only in an answer that picks its own columns: any other has the asker's.
    if is_told or (claims and not any(claim.kind in PICKING for claim in claims)):
        codes = explained
    return [*list(taught.values())[: max(MOST_TERMS_TAUGHT + speaker.young - len(explained), 1)], *codes]


def _is_a_code(column: Column) -> bool:
    return not (column.definition or column.readable or column.given or column.in_words)


def _needs_its_definition(column: Column, speaker: Speaker) -> bool:
    """Easy words can still be jargon, as "lead time" is, or leave out which way a scale runs or what is counted."""
    meaning = column.definition or ""
    if column.range and not column.unit and re.search(r"\d|\b(high|low)", meaning):
        return True
    if column.kind == "count" and " " not in column.name:
        return True
    return speaker.young and " " in column.name and not speaker.too_hard(meaning)


def _is_said(definition: Definition, text: str) -> bool:
    meaning = re.sub("^whether |^the answer to ", "", definition.meaning.casefold())
    return bool(meaning) and meaning in text


def _is_circular(definition: Definition) -> bool:
    """ "Lot size" is not explained by "the lot size of a house"."""
    meaning = re.sub("[ -]", "", definition.meaning.casefold())
    return all(word[:STEM_LETTERS] in meaning for word in definition.term.casefold().split())


def meanings(definitions: Sequence[Definition]) -> Iterator[Message]:
    """One with no meaning is of a code, which a reader might otherwise think that they ought to know."""
    for definition in (definition for definition in definitions if definition.meaning):
        term, meaning = definition.term, definition.meaning.rstrip(".")
        if re.match("an? (?!number|measure)", meaning) and is_plural(term):
            yield say("phrases.is_a", term=singular(term), meaning=meaning)
        else:
            opening = next(
                (
                    words
                    for words in ("whether", "how", "the answer to", "a number", "when")
                    if meaning.startswith(words)
                ),
                None,
            )
            yield say("phrases.means", opening=opening, term=term, meaning=meaning)
    if codes := [quoted(definition.term) for definition in definitions if not definition.meaning]:
        yield say("phrases.codes", codes=codes)


def _place(term: str, text: str) -> int:
    found = re.search(rf"(?<!\w){re.escape(term)}s?(?!\w)", text)
    return found.start() if found else -1
