"""Questions that set groups side by side, though they don't say "by"."""

from dataclasses import replace

from howcome.core.question import Ask, Question
from howcome.language.parsing.features import cues
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.subjects import SPLITTABLE
from howcome.language.parsing.words import grammar


def with_comparison(question: Question, reading: Reading) -> Question:
    card, (ask, *others) = reading.lexicon.card, question.asks
    conditions = [condition for group in question.where for condition in group]
    keys = {card.owner.get(condition.column) for condition in conditions}
    key = keys.pop() if len(keys) == 1 and all(one.comparison == "=" for one in conditions) else None
    if others or ask.by:
        return question
    if grammar("bias").within(reading.words) and not reading.first_person:
        if key:
            # "Is it biased against women?" can't be told from women alone.
            kind = "score" if ask.kind == "score" and "right" in cues(reading.words, "asks") else "prediction"
            return replace(question, asks=(Ask(kind, by=key),), where=(), everyone=True)
        sensitive = [source for name, one in card.columns.items() if one.sensitive for source in card.sources[name]]
        if ask.kind in {"importance", "prediction"} and not (conditions or ask.features or ask.about):
            return replace(question, asks=(Ask("importance", features=tuple(sensitive)),))
    if key and len(question.where) > 1 and ask.kind in SPLITTABLE and grammar("comparing").within(reading.words):
        return replace(question, asks=(replace(ask, by=key),))
    return question
