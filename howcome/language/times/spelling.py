"""Words for a time in one spelling, with figures for numbers."""

import re
from unicodedata import normalize

from dateutil.parser import parserinfo
from rapidfuzz import process
from rapidfuzz.distance import OSA

from howcome.language.parsing.numbers import CARDINALS, ORDINALS
from howcome.language.parsing.words import english

WEEKDAYS = tuple(names[-1].lower() for names in parserinfo.WEEKDAYS)
MONTHS = tuple(names[-1].lower() for names in parserinfo.MONTHS)
DAY_NAME = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in WEEKDAYS) + ")"
MONTH = "|".join(MONTHS)
SAME = {
    **{word: str(number) for word, number in CARDINALS.items()},
    **{word: f"{number}th" for word, number in ORDINALS.items()},
    **{short.lower(): names[-1].lower() for names in (*parserinfo.WEEKDAYS, *parserinfo.MONTHS) for short in names},
    **{"couple": "2", "few": "3", "rn": "now", "atm": "now", "sunrise": "dawn", "sunset": "dusk"},
    **{"tues": "tuesday", "weds": "wednesday", "thur": "thursday", "thurs": "thursday", "xmas": "christmas"},
    **{"nite": "night", "tonite": "tonight", "tmrw": "tomorrow", "yday": "yesterday", "midday": "noon"},
    **{"min": "minute", "mins": "minutes", "hr": "hour", "hrs": "hours", "h": "hours", "till": "until", "til": "until"},
    **{"lunchtime": "lunch", "teatime": "tea", "dinnertime": "dinner", "supper": "dinner", "daytime": "day"},
    **{"weeknight": "weekday night", "weeknights": "weekdays night", "workday": "weekday", "workdays": "weekdays"},
    **{"wk": "week", "wks": "weeks", "d": "days", "prev": "previous", "remainder": "rest", "wee": "small"},
    **{"tmr": "tomorrow", "tomoz": "tomorrow", "yest": "yesterday"},
    **{"todays": "today", "yesterdays": "yesterday", "tomorrows": "tomorrow", "tonights": "tonight"},
}
OFTEN_MISTYPED = (
    *("yesterday", "today", "tomorrow", "tonight", "morning", "afternoon", "evening", "night", "midnight", "weekend"),
    *("before", "earlier", "minutes", "hours", "week", "month", "last", *WEEKDAYS, *MONTHS),
)
REWRITES = (
    (r"['’]s\b|o['’ ]?clock", " "),
    (r"(?<![a-z])([ap])[. ] ?m\b\.?", r" \1m"),
    (r"(?<=\d)t(?=\d)|(?<=[a-z]{3})-?ish\b", " "),
    (rf"\b({DAY_NAME})-(?={DAY_NAME}\b)", r"\1 to "),
    (r"(?<=\d)[.h](?=\d\d\b)(?!\d\d\.)", ":"),
    (r"(?<=\d)(?:st|nd|rd|th)\b", "th"),
    (r"(?<=\d)(?!th\b)(?=[a-z])|(?<=[a-z])-(?=[a-z])|[,;?!\"“”()]|\.(?!\d)", " "),
    (r"(?<![\d-])(\d{1,2}(?::\d\d)?(?: [ap]m)?) ?[-–] ?(?=\d{1,2}(?::\d\d)?(?![\d-]))", r"\1 to "),
)
IDIOMS = (
    (r"\b(?:a )?(\d+) of\b(?= (?:minute|hour|day|week))", r"\1"),
    (r"\ba (?=[23] (?:minute|hour|day|night|week|month))", ""),
    (r"\b(?:half an|(?:a )?half) hour", "30 minutes"),
    (r"\b3 quarters of an hour", "45 minutes"),
    (r"\b(?:a )?quarter of an hour", "15 minutes"),
    (r"\ban hour and a half", "90 minutes"),
    (r"\b(?:a )?fortnight", "2 weeks"),
    (r"\b(?:school|work) (?=morning|afternoon|evening|night|day)(?:day)?", "weekday "),
    (r"\b(the|that|this) (morning|afternoon|evening|previous|earlier|next) 1\b", r"\1 \2"),
    (r"\bthe 1 (?=before|after)", "the time "),
    (r"\b(before|after) it$", r"\1"),
    (r"\b(?:that|those|(?:the )?same) (?:period|window|stretch|span|range|days|hours)$", "thatspan"),
    (r"\bsame (?:period|window|stretch|span|hours)\b", "same time"),
    (r"^(?:in|during|over) that time$|^during that$", "thatspan"),
    (r"\b(\d+) (?:full|whole|complete) (days|weeks)", r"\1 full\2"),
    (r"\bup (?:to|until)\b", "until"),
    (r"\b(\w+day) (morning|afternoon|evening|night) just gone|\b(\w+day) last$", r"last \1\3 \2"),
    (r"\bthe (?=\w+day(?: morning| afternoon| evening| night)?$)(?!yesterday|today|weekday)", "thatweek "),
    (r"^just before(?: that| then)?$", "3 minutes before that"),
    (r"\bmtd\b", "this month"),
    (r"\blast nights\b", "last night"),
    (r"(?<=[ap]m) 1$", ""),
    (r"\b(?:1th thing|early) this morning", "today dawn"),
    (r"\b1th thing(?: in the morning)?", "dawn"),
    (r"\b(?:small|early) hours", "smallhours"),
    (r"\bmid (morning|afternoon)", r"mid\1"),
    (r"\b(?:a|just a) (?:moment|2th) ago", "now"),
    (r"\b(\w+day|weekend|week|month) just gone", r"last \1"),
    (r"\b(?:the |this )?coming (weekend|\w+day)", r"upcoming \1"),
    (r"\b(week|month|year) to date", r"this \1"),
    (rf"\b(\d\d?)(?:th)? (to|and|until) (?:the )?(\d\d?)(?:th)? (?:of )?({MONTH})", r"\1 \4 \2 \3 \4"),
    (rf"\b({MONTH}) (\d\d?)(?:th)? (to|and|until) (\d\d?)(?:th)?$", r"\2 \1 \3 \4 \1"),
    (r"\bnew years\b", "new year"),
    (r"\bthis past weekend", "last weekend"),
    (r"\bthis time of (?:the )?year", "past 30 days"),
    (r"\bthis am\b", "this morning"),
    (r"\bthis pm\b", "this afternoon"),
    (r"(?<=\d) oh (\d)\b", r":0\1"),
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
