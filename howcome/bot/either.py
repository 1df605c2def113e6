"""A doubt between a few kinds, columns or values needs no question back, where one short answer can cover each."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from howcome.bot.again import spelled_out
from howcome.bot.focus import step
from howcome.bot.readers import Reader
from howcome.bot.replies import settled
from howcome.bot.setting import Setting
from howcome.core.card import Card
from howcome.core.conversation import Conversation
from howcome.core.errors import HowcomeError
from howcome.core.question import Doubt, Question
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Name

OF_SEVERAL_COLUMNS = ("dependence", "tipping_point", "statistic", "importance", "show")
SHORT = {
    *("why", "prediction", "confidence", "labels", "importance", "show", "compare", "normal"),
    *("count", "statistic", "score", "errors", "fairness", "confusion", "threshold"),
}
LIKELY = 0.5
MOST_VALUES = 6


def covering_each(question: Question, setting: Setting, reader: Reader) -> tuple[Question, Message | None] | None:
    """With the words that say so."""
    doubt = question.doubt
    if doubt is None or not setting.has_cases or question.asks[1:]:
        return None
    if doubt.kind == "which_column" and (both := _of_both_columns(question, doubt, setting.card, reader)):
        return both, say("talk.either_column", words=doubt.words, names=list(map(Name, doubt.options)))
    if doubt.kind == "unclear" and not doubt.words and doubt.options[1:] and not setting.card.time:
        return _of_both_kinds(question, setting, reader)
    if doubt.kind == "no_value" and doubt.column and (each := _of_each_value(question, doubt.column, setting)):
        return each, say("talk.each_value", name=Name(doubt.column))
    return None


def made_whole(
    readings: Iterable[Question], state: Conversation, setting: Setting
) -> Iterator[tuple[Question, Question, Conversation]]:
    """Those that lack nothing but perhaps a case, each with what it would come to."""
    for found in readings:
        reading = found.with_each(setting.fitted)
        with suppress(HowcomeError):
            whole, turned = spelled_out(reading, state, setting), state
            if setting.has_cases and not whole.doubt:
                whole, turned = step(state, whole, setting)
            if whole.doubt is None or whole.doubt.kind == "which_case":
                yield reading, whole, turned


def _of_both_kinds(question: Question, setting: Setting, reader: Reader) -> tuple[Question, Message | None] | None:
    """The two likeliest, where they are about the same thing and hardly anything else can be meant."""
    found = list(made_whole(reader.readings(question.text), reader.state, setting))[:2]
    wholes = [whole for _, whole, _ in found if not whole.doubt]
    asks = tuple(dict.fromkeys(ask for whole in wholes for ask in whole.asks))
    chances = reader.chances(question.text)
    chance = sum(chances[kind] for kind in {one.asks[0].kind for one, _, _ in found})
    scopes = {(whole.case, whole.described, whole.where, whole.changes) for whole in wholes}
    if len(wholes) < 2 or len(scopes) > 1 or chance < LIKELY or any(ask.kind not in SHORT for ask in asks):
        return None
    whole = replace(wholes[0], asks=asks, everyone=not (wholes[0].has_case or wholes[0].where), supposing="drop")
    return whole, say("talk.either_kind") if asks[1:] else None


def _of_both_columns(question: Question, doubt: Doubt, card: Card, reader: Reader) -> Question | None:
    """None where the column would pick rows, be changed or sort a list, as each would then be an answer of its own."""
    if len(doubt.options) != 2:
        return None
    one, other = (settled(question, card.all_columns[key].name, card, reader) for key in doubt.options)
    if not (one and other) or one.doubt or _without_columns(one) != _without_columns(other) or one.asks == other.asks:
        return None
    (first, *more), second = one.asks, other.asks[0]
    if more or first.kind not in OF_SEVERAL_COLUMNS:
        return None
    features = tuple(dict.fromkeys(first.features + second.features))
    about = tuple(dict.fromkeys(first.about + second.about))
    return replace(one, asks=(replace(first, features=features, about=about),), text=question.text)


def _without_columns(question: Question) -> Question:
    return replace(question.with_each(lambda ask: replace(ask, features=(), about=())), text="")


def _of_each_value(question: Question, key: str, setting: Setting) -> Question | None:
    """A what-if tries each, and a measure is split by them."""
    ask, column = question.asks[0], setting.card.columns.get(key)
    if column is None or not 0 < len(column.values) <= MOST_VALUES or ask.by or ask.scopes or question.described:
        return None
    if ask.kind in ("prediction", "confidence"):
        ask = replace(ask, kind="dependence", features=setting.card.sources[key])
    elif ask.kind in ("score", "labels") and setting.sees_all:
        ask = replace(ask, by=(key,))
    else:
        return None
    return replace(question, asks=(ask,), doubt=None)
