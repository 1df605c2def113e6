"""Questions that set groups side by side, though they don't say "by"."""

from dataclasses import replace

from howcome.core.question import Ask, Question
from howcome.language.parsing.clauses import is_question
from howcome.language.parsing.details import ranks
from howcome.language.parsing.features import cues
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.subjects import SPLITTABLE
from howcome.language.parsing.words import grammar


def with_comparison(question: Question, reading: Reading) -> Question:
    card, (ask, *others) = reading.lexicon.card, question.asks
    conditions = [condition for group in question.where for condition in group]
    keys = {card.owner.get(condition.column) for condition in conditions}
    key = keys.pop() if len(keys) == 1 and all(one.comparison == "=" for one in conditions) else None
    if not others and (top := _rows_ranked(reading)) and (by := next(iter(ask.by or ask.features), None)):
        return replace(question, asks=(Ask("show", about=(by,), top=top, order=by, descending=True, statistic="max"),))
    if others or ask.by:
        return question
    if grammar("bias").within(reading.words) or _asks_if_fair(reading):
        if key and reading.first_person:
            return replace(question, asks=(Ask("importance", features=card.sources[key]),), where=())
        if key:
            # "Is it biased against women?" can't be told from women alone.
            kind = "score" if ask.kind == "score" and "right" in cues(reading.words, "asks") else "prediction"
            return replace(question, asks=(Ask(kind, by=(key,)),), where=(), everyone=True)
        sensitive = [source for name, one in card.columns.items() if one.sensitive for source in card.sources[name]]
        may_mean_it = ask.kind in {"importance", "prediction", "score", "why", "dislike_outcome"} and not ask.metric
        if may_mean_it and sensitive and is_question(reading.words) and not (conditions or ask.features or ask.about):
            return replace(question, asks=(Ask("importance", features=tuple(sensitive)),))
    if key and len(question.where) > 1 and ask.kind in SPLITTABLE and grammar("comparing").within(reading.words):
        return replace(question, asks=(replace(ask, by=(key,)),))
    return question


def _asks_if_fair(reading: Reading) -> bool:
    """ "Is this even fair?", and not "how does it fair?"."""
    return reading.word(0) in {"is", "was", "am", "are", "were"} and grammar("fairness").within(reading.words)


def _rows_ranked(reading: Reading) -> int | None:
    """The 5 of "the top 5 people by income"."""
    counts = ranks(reading).items()
    return next((n for at, n in counts if reading.word(at - 1) == "top" and at + 1 in reading.people_at), None)
