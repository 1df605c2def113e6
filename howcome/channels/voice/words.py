"""A model's own words and ids, as they are heard."""

import re
from collections.abc import Callable, Iterator

from text_to_num import alpha2digit

from howcome.core.card import Card

MOST_VALUES_A_COLUMN = 8
MOST_PIECES = 24

WORD = re.compile(r"\d+(?:,\d{3})+(?!\d)|[^\W_]+(?:['’]\w+)?")
GAP_IN_AN_ID = re.compile(r"[,.]? ?|[ ]?[-–:][ ]?")
SPOKEN_MARKS = {"oh": "0", "dash": "-", "hyphen": "-", "underscore": "_"}
REPEATS = {"double": 2, "triple": 3}
BEFORE_AN_ID = r"case|id|number|row|explain|(?:why|how) (?:was|is|did|does|will|would|has|wo)(?:n['’]t)?"


def vocabulary_of(card: Card) -> list[str]:
    """The words that questions about this model are likely to hold, the likeliest first."""
    columns = card.columns.values()
    categories = [column for column in columns if column.kind in ("category", "one_hot")]
    phrases = [
        card.subject.one,
        *(outcome.name for outcome in card.outcomes.values()),
        *([card.target.name] if card.target else []),
        *(column.name for column in columns),
        *(value for column in categories for value in list(column.values.values())[:MOST_VALUES_A_COLUMN]),
        *card.concepts,
        *(synonym for column in columns for synonym in column.synonyms),
    ]
    return list(dict.fromkeys(phrase for phrase in phrases if re.search(r"[^\W\d]", phrase)))


def with_written_ids(text: str, has_case: Callable[[str], bool], *, subject: str = "case") -> str:
    """`text` with each spoken id as the table writes it: "case ten forty-two" becomes "case 1042", if there is one.

    `subject` is the card's word for a case, such as "customer".
    """
    cue = re.compile(rf"\b(?:{BEFORE_AN_ID}|{re.escape(subject)})[,:]? #?$", re.I)
    words = list(WORD.finditer(text))
    parts, copied, at = [], 0, 0
    while at < len(words):
        run = _run(text, words[at : at + MOST_PIECES])
        start = words[at].start()
        announced = bool(run) and cue.search(text[max(0, start - 60) : start]) is not None
        for length in range(len(run), 0, -1):
            said = text[start : run[length - 1].end()]
            if case := next(filter(has_case, _spellings(said, announced=announced)), None):
                parts += [text[copied:start], case]
                copied = run[length - 1].end()
                at += length
                break
        else:
            at += len(run) if run and not run[0][0].isalpha() else 1
    return "".join(parts) + text[copied:]


def _run(text: str, words: list[re.Match[str]]) -> list[re.Match[str]]:
    """The first words, as far as they could be pieces of one id."""
    run: list[re.Match[str]] = []
    for word in words:
        joined = not run or GAP_IN_AN_ID.fullmatch(text[run[-1].end() : word.start()])
        if not (joined and _is_piece(word[0], after=run[-1][0] if run else "")):
            break
        run.append(word)
    return run


def _is_piece(word: str, *, after: str) -> bool:
    if word.lower() == "and":
        return after.lower() in ("hundred", "thousand")
    spoken = word.lower() in SPOKEN_MARKS or word.lower() in REPEATS
    return spoken or len(word) == 1 or word.isupper() or any(map(str.isdigit, alpha2digit(word, "en", 0)))


def _spellings(said: str, *, announced: bool) -> Iterator[str]:
    written = re.sub(r"(?<=\d),(?=\d{3}\b)", "", alpha2digit(said, "en", 0))
    written = re.sub(r"[a-z]+", lambda word: SPOKEN_MARKS.get(word[0].lower(), word[0]), written, flags=re.I)
    written = re.sub(
        r"\b(double|triple) (\w)\b", lambda found: found[2] * REPEATS[found[1].lower()], written, flags=re.I
    )
    pieces = re.findall(r"[^\W_]+", written)
    joined = "".join(pieces)
    if not re.search(r"\d", joined) and len(joined) < 3:
        return
    if joined.isdigit() and not _reads_as_an_id(written, pieces, announced=announced):
        return
    groups = re.findall(r"\d+|\D+", joined)
    marked = re.sub(r"[^\w-]", "", written)
    spellings = [marked, joined, "-".join(groups), "_".join(groups), joined.replace("O", "0")]
    yield from dict.fromkeys(cased for form in spellings for cased in (form, form.upper(), form.lower()))


def _reads_as_an_id(written: str, pieces: list[str], *, announced: bool) -> bool:
    """ "ages 20-30", "1.5" and "case 12, 3 late payments" hold no 2030, 15 or 123."""
    if len(pieces) > 2 and all(len(piece) == 1 for piece in pieces):
        return announced or "," not in written
    if len(pieces) == 1:
        return announced
    return "," not in written and (announced or not re.search(r"[-–.:]", written))
