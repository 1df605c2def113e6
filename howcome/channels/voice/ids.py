"""Ids as they are spoken, written as the table has them."""

import re
from collections.abc import Callable

from text_to_num import alpha2digit

MOST_PIECES = 24

WORD = re.compile(r"\d+(?:,\d{3})+(?!\d)|[^\W_]+(?:['’]\w+)?")
GAP_IN_AN_ID = re.compile(r"[,.]? ?|[ ]?[-–:][ ]?")
SPOKEN_MARKS = {"oh": "0", "dash": "-", "hyphen": "-", "underscore": "_"}
REPEATS = {"double": 2, "triple": 3}
NAMES_AN_ID = "case|id|number|row"
LEADS_TO_AN_ID = re.compile(r"\b(?:explain|(?:why|how) (?:was|is|did|does|will|would|has|wo)(?:n['’]t)?) $", re.I)


def with_written_ids(text: str, has_case: Callable[[str], bool], *, subject: str = "case") -> str:
    """`text` with each spoken id as the table writes it: "case ten forty-two" becomes "case 1042".

    `subject` is the card's word for a case, such as "customer".
    """
    # Whisper may take the breath before an id for the end of the question.
    text = re.sub(rf"(?i)\b({NAMES_AN_ID}|{re.escape(subject)})[.,?] (?=\d[\d ,.-]*\??$)", r"\1 ", text)
    words = list(WORD.finditer(text))
    parts, copied, at = [], 0, 0
    while at < len(words):
        run = _run(text, words[at : at + MOST_PIECES])
        found = _id_at(text, run, has_case, subject) if run else None
        if found:
            case, length = found
            parts += [text[copied : run[0].start()], case]
            copied = run[length - 1].end()
            at += length
        else:
            at += len(run) if run and _is_number(run[0][0]) else 1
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
        return after.lower().endswith(("hundred", "thousand", "000"))
    return word.lower() in (*SPOKEN_MARKS, *REPEATS) or len(word) == 1 or word.isupper() or _is_number(word)


def _is_number(word: str) -> bool:
    return any(map(str.isdigit, alpha2digit(word, "en", 0)))


def _id_at(
    text: str, run: list[re.Match[str]], has_case: Callable[[str], bool], subject: str
) -> tuple[str, int] | None:
    """The longest id that starts the run, and how many words it takes."""
    start = run[0].start()
    before = text[max(0, start - 60) : start]
    named = re.search(rf"\b(?:{NAMES_AN_ID}|{re.escape(subject)})[,:]? #?$", before, re.I) is not None
    expected = named or LEADS_TO_AN_ID.search(before) is not None
    for length in range(len(run), 0, -1):
        written = _in_digits(text[start : run[length - 1].end()])
        if not _could_be_an_id(written, named=named, expected=expected):
            continue
        if case := next(filter(has_case, _spellings(written)), None):
            return case, length
        # "Case ninety ninety-nine" is no case 90, even where there is no case 9099.
        if (digits := re.sub(r"\W", "", written)).isdigit():
            return (digits, length) if named else None
    return None


def _in_digits(said: str) -> str:
    written = re.sub(r"(?<=\d),(?=\d{3}\b)", "", alpha2digit(said, "en", 0))
    written = re.sub(r"(?<=\d)000,? and (\d\d?)$", lambda rest: rest[1].zfill(3), written)
    written = re.sub(r"[A-Za-z]+", lambda word: SPOKEN_MARKS.get(word[0].lower(), word[0]), written)
    return re.sub(r"(?i)\b(double|triple) (\w)\b", lambda found: found[2] * REPEATS[found[1].lower()], written)


def _could_be_an_id(written: str, *, named: bool, expected: bool) -> bool:
    """There is no 2030 in "ages 20-30", no 25 in "why is 2.5 low", and no 123 in "case 12, 3 late payments"."""
    pieces = re.findall(r"[^\W_]+", written)
    if not all(map(str.isdigit, pieces)):
        return named or not (written.startswith(("a ", "I ")) or len("".join(pieces)) < 3)
    if len(pieces) > 2 and all(len(piece) == 1 for piece in pieces):
        return expected or "," not in written
    return bool(pieces) and "," not in written and (named if "." in written else expected)


def _spellings(written: str) -> list[str]:
    joined = re.sub(r"[\W_]", "", written)
    groups = re.findall(r"\d+|\D+", joined)
    forms = [re.sub(r"[^\w-]", "", written), joined, "-".join(groups), "_".join(groups), joined.replace("O", "0")]
    return list(dict.fromkeys(cased for form in forms for cased in (form, form.upper(), form.lower())))
