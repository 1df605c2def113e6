"""Makes a question of words that ask for a split. The reader takes "day" and "hour" for columns."""

from howcome.core.periods import LATEST
from howcome.core.question import CALENDAR, Ask, Condition, Doubt, Question, both
from howcome.language.parsing.lexicon import term_of
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.words import is_content, word_set
from howcome.language.times.splits import Split, is_a_rank, split_in

OF_MISTAKES = ("score", "errors", "error_patterns")
MAY_BE_SPLIT = frozenset(
    {"show", "count", "statistic", "prediction", "labels", "compare", "normal", "importance", "dependence", "again"}
    | {"score", "errors", "out_of_scope"}
)
SAYING_HOW_MUCH = ("a rank", "a comparison", "a habit", "a figure")


def split_of(reading: Reading) -> Split | None:
    """None where the likeliest kind of question has no figure to split, or the words ask what sways the model."""
    key = reading.card.time.place if reading.card.time else None
    words, kinds = reading.message.words, reading.tagging.kinds
    kind = max(kinds, key=kinds.__getitem__)
    has_a_figure = kind in MAY_BE_SPLIT or (kind == "error_patterns" and word_set("a mistake").isdisjoint(words))
    if not has_a_figure or not word_set("an influence").isdisjoint(words):
        return None
    return split_in(words, key, reading.lexicon.named(key).phrases if key and key in reading.card.all_columns else ())


def without_the_split(reading: Reading) -> list[Mention]:
    """In "the heaviest day", neither word names a column. In "the coldest day", the first does."""
    if (split := split_of(reading)) is None:
        return reading.mentions
    kept = []
    for one in reading.mentions:
        left = [at for at in one.span.places if at not in split.places]
        is_whole = len(left) == len(one.span.places)
        is_a_result = one.span.source in ("@pred", "@true") and bool(reading.card.outcomes) and one.span.role != "t"
        if (is_whole and (is_a_result or one.span.role == "o")) or not all(_is_plain(at, reading) for at in left):
            kept.append(one if is_whole else one.changed(places=range(left[0], left[-1] + 1)))
    return kept


def loose_words(split: Split, reading: Reading) -> list[str]:
    """Those that nothing accounts for, as "rain" in "which day had the most rain?"."""
    # The reader takes any unknown amount for a regressor's own.
    known = (
        one for one in reading.mentions if one.is_on_card or one.span.role == "t" or one.number or reading.card.outcomes
    )
    used = {*split.places, *(at for one in known for at in one.span.places)}
    return [word for at, word in enumerate(reading.message.words) if at not in used and not _is_plain(at, reading)]


def split_up(question: Question, split: Split, reading: Reading, *, is_present: bool) -> Question:
    ask, words, where = question.asks[0], reading.message.words, question.where
    named = (*ask.features, *ask.about, *filter(None, [ask.order]))
    columns = tuple(dict.fromkeys(name for name in named if name[0] != "@" and name != split.by))
    is_of_mistakes = ask.kind in OF_MISTAKES and (ask.kind == "score" or not word_set("a mistake").isdisjoint(words))
    rooms = {
        word for one in reading.lexicon.by_key.get(_place(reading), ()) for name in one.phrases for word in name.split()
    }
    unread = [word for word in loose_words(split, reading) if word not in rooms]
    unread += [word for word in words if is_a_rank(word) and word not in word_set("a rank") and not columns]
    if unread and not is_of_mistakes:
        reading.ask_back(Doubt("unknown_column", unread[0]))
    for one in reading.mentions:
        is_named = any(
            reading.message.hints[at] or (is_a_rank(words[at]) and not _is_plain(at, reading)) for at in one.span.places
        )
        if one.is_on_card and one.span.role in ("hi", "lo") and not is_named:
            reading.ask_back(Doubt("unclear", one.words))
    if ask.scopes:
        reading.ask_back(Doubt("unclear", reading.message.quote(split.places)))
    if len(columns) == 1 and (entries := reading.lexicon.by_key.get(columns[0])) and entries[0].sort == "yes":
        is_said = columns[0] in {one.column for group in where for one in group}
        where, columns = where if is_said else both(where, ((Condition(columns[0], "=", entries[0].value),),)), ()
    if is_of_mistakes:
        ask = Ask("score", by=(split.by,), metric=ask.metric)
    else:
        kind, statistic = (
            ("statistic" if columns else "prediction"),
            "sum" if columns and ask.statistic == "sum" else None,
        )
        ask = Ask(kind, columns, by=(split.by,), outcome=ask.outcome, negated=ask.negated, statistic=statistic)  # type: ignore[arg-type]
    is_by_place, time = split.by not in CALENDAR, question.time
    is_a_habit = not word_set("a habit").isdisjoint(words)
    if is_by_place and time is None and is_present and not is_a_habit and any(word.endswith("ing") for word in words):
        time = LATEST
    is_of_all = question.everyone or (not where and (not is_by_place or is_a_habit))
    return Question((ask,), where=where, time=time, everyone=is_of_all and not time)


def _place(reading: Reading) -> str:
    return (reading.card.time and reading.card.time.place) or "?"


def is_plainly_split(question: Question, reading: Reading) -> bool:
    """Whether its only doubt is of its kind, or of words that the split explains."""
    doubt, split = question.doubt, split_of(reading)
    if doubt is None or doubt.kind != "unclear" or split is None or reading.doubts:
        return False
    unsure = (at for at, word in enumerate(reading.message.words) if word in doubt.words.lower().split())
    # A column that was only guessed at is part of any doubt of the whole.
    guessed = (
        at for one in reading.mentions if one.is_on_card for at in one.span.places if not reading.message.hints[at]
    )
    return all(at in split.places or _is_plain(at, reading) for at in (*unsure, *guessed))


def _is_plain(at: int, reading: Reading) -> bool:
    """It says how much, or names what the model gives, and no column."""
    token, lexicon = reading.message.tokens[at], reading.lexicon
    is_the_result = term_of(token) in lexicon.target_terms | lexicon.subject_terms
    is_a_degree = any(token.word in word_set(name) for name in SAYING_HOW_MUCH)
    return token.number is None and (is_a_degree or is_the_result or not is_content(token.word))
