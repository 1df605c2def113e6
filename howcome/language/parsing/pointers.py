"""What a message points back to."""

import re
from dataclasses import replace

from howcome.core.question import Ask, Change, Question

MORE = re.compile(r"\b(another|a further|even)\b|\d more\W*$", re.IGNORECASE)
KEEP = re.compile(
    r"^\W*(and|plus)\b|\b(would (i|it|he|she|they) (be|get)|then|too|also|as well|still|on top)\b", re.IGNORECASE
)
SOMEONE = re.compile(r"\b(her|him|hers|his|she|he)\b", re.IGNORECASE)
NOD = re.compile(r"\W*(ok(ay)?|k|right|all ?right|sure|fine)\W*", re.IGNORECASE)
TOO_HARD = re.compile(r"\btoo (hard|difficult|complicated|complex|technical|confusing)\b", re.IGNORECASE)
POINTS_BACK = re.compile(r"\b(that|it|this|so|them|those)\b|^\S+( \S+){0,2}$", re.IGNORECASE)
SWITCHING = re.compile(r".*\b(?:switch|go|back) to (?:the )?([\w-]+)(?: model)?(?:,? please)?\W*", re.IGNORECASE)


def with_pointers(question: Question) -> Question:
    text, ask = question.text, question.asks[0]
    if NOD.fullmatch(text):
        return Question((Ask("okay"),), text=text)
    if (question.doubt or ask.kind == "out_of_scope") and (named := SWITCHING.fullmatch(text)):
        return Question((Ask("switch_model", model=named[1]),), text=text)
    if ask.kind == "simpler" and TOO_HARD.search(text):
        ask = replace(ask, fault="too_hard")
    if ask.kind == "cannot_change" and not (ask.about or POINTS_BACK.search(text)):
        ask = replace(ask, term=text)
    if ask.kind == "again" and len(question.where) == 1 and re.match(r"and \d", text, re.IGNORECASE):
        changes = tuple(Change(column, "set", value) for column, _, value in question.where[0])  # type: ignore[arg-type]
        question = replace(question, where=(), changes=changes)
    builds = question.changes or ask.kind in ("why", "prediction", "confidence", "recourse")
    return replace(
        question,
        asks=(ask, *question.asks[1:]),
        same_case=question.case is None and bool(SOMEONE.search(text)),
        supposing="more"
        if question.changes and MORE.search(text)
        else "keep"
        if builds and KEEP.search(text)
        else None,
    )
