"""Words for a time in one spelling, with figures for numbers."""

import re
from unicodedata import normalize

from dateutil.parser import parserinfo
from rapidfuzz import process
from rapidfuzz.distance import OSA

from howcome.language.parsing.numbers import CARDINALS, ORDINALS
from howcome.language.parsing.words import english
from howcome.language.times.words import home_data, home_words

WEEKDAYS = tuple(names[-1].lower() for names in parserinfo.WEEKDAYS)
MONTHS = tuple(names[-1].lower() for names in parserinfo.MONTHS)
DAY_NAME = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in WEEKDAYS) + ")"
MONTH = "|".join(MONTHS)
SAME = {
    **{word: str(number) for word, number in CARDINALS.items()},
    **{word: f"{number}th" for word, number in ORDINALS.items()},
    **{short.lower(): names[-1].lower() for names in (*parserinfo.WEEKDAYS, *parserinfo.MONTHS) for short in names},
    **dict(pair.split("=") for pair in home_words("same words")),
}
OFTEN_MISTYPED = (*sorted(home_words("often mistyped")), *WEEKDAYS, *MONTHS)
REWRITES, IDIOMS = (
    [(way.replace("DAY", DAY_NAME).replace("MONTH", MONTH), plain) for way, plain in home_data()[name].items()]
    for name in ("marks", "phrases")
)


def plainly(text: str) -> str:
    text = normalize("NFKC", text).lower()
    for pattern, plain in REWRITES:
        text = re.sub(pattern, plain, text)
    text = re.sub(r"\b(twenty|thirty|forty|fifty) ([a-z]+)", _compound, " ".join(text.split()))
    text = " ".join(SAME.get(word) or _mended(word) for word in text.split())
    for pattern, plain in IDIOMS:
        text = re.sub(pattern, plain, text)
    return " ".join(text.split())


def _compound(found: re.Match[str]) -> str:
    ones = SAME.get(found[2], "")
    return SAME[found[1]][0] + ones if re.fullmatch(r"[1-9](th)?", ones) else found[0]


def _mended(word: str) -> str:
    if len(word) < 4 or not word.isalpha() or word.removesuffix("s") in OFTEN_MISTYPED or word in english():
        return word
    near = process.extractOne(word, OFTEN_MISTYPED, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6))
    return near[0] if near else word
