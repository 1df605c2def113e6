"""Takes a message as the reply to a question of ours, where it is one."""

from collections.abc import Sequence
from dataclasses import replace

from howcome.bot import cues
from howcome.bot.readers import Reader
from howcome.bot.subject import pointing_nowhere
from howcome.core.answer import Button
from howcome.core.card import Card, value_key
from howcome.core.case import Cell
from howcome.core.conversation import Conversation, Pending
from howcome.core.question import Change, Doubt, Question
from howcome.language.choices import bare_words, option_picked, tries_to_pick
from howcome.language.parsing.words import is_content, word_set

YES_OR_NO = {
    "forget": {"yes": "forget_confirmed", "no": "forget_declined", "okay": "forget_me"},
    "feedback": {"yes": "helpful", "no": "unhelpful"},
}
FRAGMENTS = ("out_of_scope", "again", "define", "show", "statistic", "importance", "prediction", "dependence")
"""What a bare name or value may be taken for."""
ACCOUNTS = ("out_of_scope", "upset", "dislike_outcome")
"""And what the grounds of a dispute may."""


def as_yes_or_no(reply: Question, pending: Pending | None) -> Question:
    meanings = YES_OR_NO.get(pending.kind, {}) if pending else {}
    return reply.with_each(lambda ask: replace(ask, kind=meanings.get(ask.kind, ask.kind)))


def completed(reply: Question, state: Conversation, card: Card, reader: Reader) -> Question | None:
    """The earlier question with the reply in it. None where the message is a question of its own."""
    if state.pending is None or (earlier := state.pending.question) is None:
        return None
    kind, doubt, words = state.pending.kind, earlier.doubt, bare_words(reply.text)
    if kind == "choice":
        return _chosen(earlier, reply, state.pending.options)
    if kind == "time":
        from howcome.bot.time_replies import with_the_reply

        return _picked(reply, state.offered) or with_the_reply(reply, state, card.time.place if card.time else None)
    if kind == "dispute":
        return _grounds(earlier, reply, words, card, reader)
    if doubt and (picked := _picked(reply, [one for one in state.offered if one.payload in state.pending.options])):
        return picked
    if words is None or not (reply.doubt or reply.asks[0].kind in (*FRAGMENTS, *(("yes", "no") if doubt else ()))):
        return None
    if doubt is None:
        about = _sources(reader.find_columns(words), card)
        return replace(earlier, asks=(replace(earlier.asks[0], about=about),), text=words) if about else None
    if doubt.kind == "which_case":
        loose = None if reply.loose_value is None else value_key(reply.loose_value)
        is_a_name = len(words.split()) == 1 and (is_content(words.casefold()) or not words.isalpha())
        is_an_id = is_a_name and reply.asks[0].kind in FRAGMENTS and not reader.find_columns(words)
        case = reply.case or loose or (words if is_an_id else None)
        return about_case(earlier, case) if case else None
    if reply.time and doubt.kind == "which_column" and set(reader.find_columns(words)).isdisjoint(doubt.options):
        return None
    return None if _is_its_own(reply, doubt, card) else settled(earlier, words, card, reader)


def _is_its_own(reply: Question, doubt: Doubt, card: Card) -> bool:
    """A short question, as "what if I was older" is, and not the name or the value that was asked for."""
    named = {card.owner.get(column, column) for column in reply.columns}
    supposes = any(ask.direction for ask in reply.asks) or (reply.changes and doubt.column not in named)
    strays = doubt.kind == "which_column" and named and named.isdisjoint(doubt.options)
    ask = reply.asks[0]
    asks_more = ask.by or ask.statistic or ask.metric or ask.order or (reply.where and doubt.kind == "unknown_column")
    is_off_topic = ask.kind == "out_of_scope" and cues.ASKING.match(reply.text)
    return not reply.doubt and bool(asks_more or (len(reply.text.split()) > 2 and (supposes or strays or is_off_topic)))


def about_case(question: Question, case: str) -> Question:
    return replace(pointing_nowhere(question), case=case, where=(), doubt=None)


def settled(earlier: Question, words: str, card: Card, reader: Reader) -> Question | None:
    """The earlier message, with these words in the place of its unclear part."""
    doubt = earlier.doubt or Doubt("unclear")
    if doubt.kind in ("no_value", "unknown_value"):
        if doubt.column is None or (value := reader.find_value(doubt.column, words)) is None:
            return None
        if doubt.kind == "no_value":
            return replace(earlier, changes=(*earlier.changes, _setting(doubt.column, value, card)), doubt=None)
        return reader.parse(earlier.text.replace(doubt.words, words, 1))
    if doubt.kind not in ("which_column", "unknown_column", "no_column"):
        return None
    offered = [key for key in doubt.options if words.casefold() in card.all_columns[key].name.casefold()]
    exact = [key for key in offered if words.casefold() == card.all_columns[key].name.casefold()]
    chosen = exact or (offered if len(offered) == 1 else list(reader.find_columns(words)))
    if len(chosen) != 1:
        return None
    if earlier.loose_value is not None and doubt.kind == "no_column" and chosen[0] in card.columns:
        if card.columns[chosen[0]].kind not in ("number", "count"):
            return None
        if word_set("bounding").isdisjoint(earlier.text.casefold().split()):
            change = Change(chosen[0], "set", earlier.loose_value)
            return replace(earlier, changes=(change,), loose_value=None, doubt=None)
    name = card.all_columns[chosen[0]].name
    if not doubt.words:
        return reader.parse(f"{name} {earlier.text}")
    beside, instead = (earlier.text.replace(doubt.words, put, 1) for put in (f"{name} {doubt.words}", name))
    found = reader.parse(beside if doubt.kind == "no_column" else instead)
    if doubt.kind != "no_column" and (changed := [change.column for change in found.changes]):
        # The words may say more than which column: "a raise of 5000" is no income of 5000.
        fuller = reader.parse(beside)
        return fuller if not fuller.doubt and [change.column for change in fuller.changes] == changed else found
    return found


def _picked(reply: Question, offered: Sequence[Button]) -> Question | None:
    """ "The second one", or "yes" where only one was offered."""
    kinds = {ask.kind for ask in reply.asks}
    is_only_a_place = kinds <= set(FRAGMENTS) and not reply.columns
    place = 1 if kinds == {"yes"} and len(offered) == 1 else reply.listed if is_only_a_place else None
    return offered[place - (place > 0)].question if place and abs(place) <= len(offered) else None


def _chosen(earlier: Question, reply: Question, options: tuple[str, ...]) -> Question | None:
    picked = option_picked(reply, options)
    if picked is None and not tries_to_pick(reply):
        return None
    return replace(earlier, asks=(replace(earlier.asks[0], option=picked),), text=reply.text)


def _grounds(earlier: Question, reply: Question, words: str | None, card: Card, reader: Reader) -> Question | None:
    """After "what is wrong?": a column, its value, both, or the reader's own account."""
    kind, ask = reply.asks[0].kind, earlier.asks[0]
    has_corrected, earlier = bool(earlier.changes), replace(earlier, changes=(), text=reply.text)
    if any(one.direction for one in reply.asks) or (kind not in (*FRAGMENTS, *ACCOUNTS) and reply.columns):
        return None
    is_an_account = not has_corrected and (kind in ACCOUNTS or (reply.doubt and reply.doubt.kind == "unclear"))
    is_its_value = kind in ("yes", "no") and bool(ask.about)
    if not (kind in FRAGMENTS or is_its_value) or (kind == "prediction" and reply.changes):
        return earlier if is_an_account else None
    if (stated := reply.described or reply.changes) and not reply.doubt:
        return replace(earlier, changes=stated)
    if has_corrected or words is None:
        return earlier if is_an_account else None
    if about := _sources(reader.find_columns(words), card) or ask.about:
        key = card.owner[about[0]]
        value = reader.find_value(key, words)
        changes = () if value is None else (_setting(key, value, card),)
        return replace(earlier, asks=(replace(ask, about=about),), changes=changes)
    return earlier if is_an_account else None


def _sources(keys: tuple[str, ...], card: Card) -> tuple[str, ...]:
    return tuple(source for key in keys for source in card.sources.get(key, ()))


def _setting(key: str, value: Cell, card: Card) -> Change:
    is_one_hot = key in card.columns and card.columns[key].kind == "one_hot"
    return Change(str(value), "set", 1) if is_one_hot else Change(key, "set", value)
