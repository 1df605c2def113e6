"""Finding the case that a question names."""

import re
from collections.abc import Callable

from howcome.core.question import Doubt
from howcome.language.parsing.reading import CASE, Reading
from howcome.language.parsing.roles import is_supposed
from howcome.language.parsing.words import Phrases, english, grammar, is_content, stem

CHUNK = re.compile(r"\w+(?:[-/.:]\w+)*")
MEASURE = re.compile(
    r"[\d.]+(?:-[\d.]+)?(?:-?(?:[a-z]{1,2}|years?|months?|yrs?|lbs?|plus)(?:-\w+)*)?|f1(?:-\w+)?|r2|eli5|top-?\d+", re.I
)
MOST_LOOKUPS = 12


def find_named_case(reading: Reading, nouns: Phrases, has_case: Callable[[str], bool]) -> None:
    """ "row 12", "the customer with id 7590-VHVEG", "the 5th data point", and ids that can be nothing else."""
    chunks = {match.start(): match for match in CHUNK.finditer(reading.text)}
    for span in nouns.spans(reading.words):
        if span.start in reading.slots:
            continue
        at = grammar("id_link").skip(reading.words, span.stop)
        before = reading.tokens[span.start - 1] if span.start else None
        if at < len(reading.tokens) and _is_linked(reading, span, at):
            chunk = chunks.get(reading.tokens[at].start)
            if chunk and (_is_code(chunk[0]) or (not chunk[0].isdigit() and has_case(chunk[0]))):
                _take(reading, chunk[0], span.start, _last_token(reading, chunk) + 1)
            elif _is_id_number(reading, at):
                _take(reading, chunk[0] if chunk and chunk[0].isdigit() else reading.word(at), span.start, at + 1)
                if reading.word(at + 1) in {"and", "or", ",", "versus"} and _is_id_number(reading, at + 2):
                    _take(reading, reading.word(at + 2), at + 1, at + 3)
        if before and before.form == "ordinal" and span.start not in reading.slots and not _is_plural(reading, span):
            _take(reading, before.word, span.start - 1, span.stop)
    if reading.case is None:
        _find_bare_id(reading, list(chunks.values()), has_case)


def find_numbered_case(reading: Reading, has_case: Callable[[str], bool]) -> None:
    """A number that no column has claimed: "why was 1042 declined?"."""
    for at in reading.loose[:MOST_LOOKUPS]:
        is_placed = (
            grammar("before_case").ending(reading.words, at)
            and reading.word(at - 2) not in grammar("pronoun")
            and reading.word(at - 2) not in {"it", "much"}
        )
        is_placed = is_placed or any(
            stem(reading.word(at - 1)) in terms for terms in (reading.lexicon.shared, reading.lexicon.topic)
        )
        is_placed = is_placed or (reading.word(at - 1) in {"and", "about"} and _fits_no_column(reading, at))
        is_long_id = (
            reading.lexicon.card.id_column
            and len(reading.word(at)) > 3
            and reading.word(at - 1) not in {"and", "about"}
        )
        is_placed = is_placed or is_long_id or reading.word(at + 1) == "s"
        if reading.case is not None:
            is_placed = reading.slots.get(at - 2) == CASE and reading.word(at - 1) in {"and", "or", "with", "versus"}
            is_placed = is_placed or reading.word(at - 1) == "than"
        is_plain = _is_id_number(reading, at) and not reading.tokens[at].form
        is_amount = (reading.word(at + 1) in grammar("more", "less") and reading.word(at - 2) != "why") or (
            is_supposed(reading, at) and reading.word(at - 1) in grammar("link")
        )
        if is_placed and is_plain and not is_amount and (has_case(reading.word(at)) or "why" in reading.words):
            reading.loose.remove(at)
            _take(reading, reading.word(at), at, at + 1)


def _fits_no_column(reading: Reading, at: int) -> bool:
    spans = filter(None, map(reading.lexicon.span, reading.lexicon.columns))
    return all((reading.tokens[at].number or 0) > 3 * high for _, high in spans)


def _find_bare_id(reading: Reading, chunks: list[re.Match[str]], has_case: Callable[[str], bool]) -> None:
    starts = {token.start: at for at, token in enumerate(reading.tokens)}
    unusual = [
        chunk
        for chunk in chunks
        if chunk.start() in starts
        and chunk[0].lower() not in reading.lexicon.spellings
        and not MEASURE.fullmatch(chunk[0])
        and (
            not chunk[0].isalpha()
            or chunk[0].lower() not in english()
            or (chunk.start() and chunk[0][0].isupper() and len(chunk[0]) > 1)
        )
    ]
    for chunk in unusual[:MOST_LOOKUPS]:
        spelling = next((one for one in dict.fromkeys([chunk[0], chunk[0].upper()]) if has_case(one)), None)
        first, last = starts[chunk.start()], _last_token(reading, chunk)
        is_column = any(word.isalpha() and word in reading.lexicon.words for word in reading.words[first : last + 1])
        if spelling or (_is_code(chunk[0]) and not is_column and sum(map(str.isdigit, chunk[0])) > 2):
            _take(reading, spelling or chunk[0], first, last + 1)


def _is_linked(reading: Reading, noun: range, at: int) -> bool:
    """Whether the words between a noun and a number make the number an id."""
    link = reading.words[noun.stop : at]
    if reading.word(noun.start) in {"number", "index", "point"}:
        before = reading.word(noun.start - 1)
        is_name_part = is_content(before) and before in reading.lexicon.words
        return not (link or is_name_part or before[:1].isdigit())
    return grammar("says_id").within(reading.words[noun.stop - 1 : at]) or set(link) <= {"no", "nr", "num", ".", ":"}


def _is_id_number(reading: Reading, at: int) -> bool:
    if at >= len(reading.tokens) or not reading.word(at).isdigit() or reading.tokens[at].form not in {"", "ordinal"}:
        return False
    following = reading.word(at + 1)
    is_bound = following in {"or", "and"} and reading.word(at + 2) in grammar("above", "below", "raise")
    is_range = following == "to" and reading.word(at + 2).isdigit()
    return not (is_bound or is_range or following in {"+", "plus"} or following in grammar("unit"))


def _is_plural(reading: Reading, noun: range) -> bool:
    return reading.word(noun.stop - 1).endswith("s")


def _is_code(chunk: str) -> bool:
    return any(map(str.isdigit, chunk)) and any(map(str.isalpha, chunk)) and not MEASURE.fullmatch(chunk)


def _last_token(reading: Reading, chunk: re.Match[str]) -> int:
    return max(at for at, token in enumerate(reading.tokens) if token.start < chunk.end())


def _take(reading: Reading, case: str, start: int, end: int) -> None:
    reading.fill(CASE, range(start, end))
    if reading.case is None:
        reading.case = case
    elif reading.case != case:
        reading.doubts.append(Doubt("which_case", reading.quote(start, end), options=(reading.case, case)))
