"""Follow-ups that leave out the column or the kind of question."""

import re
from dataclasses import replace

from howcome.core.periods import LATEST
from howcome.core.question import (
    CALENDAR,
    TIME,
    Ask,
    Change,
    Doubt,
    Question,
)
from howcome.kinds.tables.actions.times.unsaid.follow_up import RESULTS, FollowUp
from howcome.kinds.tables.wording.time_amounts import ADDS_UP, KILOWATTS
from howcome.language.times.words import home_words

SUPPOSED = re.compile(r".*\bif it (?:was|were|had been|is)(?: set to| at)? (-?\d+(?:\.\d+)?)(?: degrees)?\W*")
HABIT = re.compile(r"\b(?:usually|normally|generally|typically|always|tends?)\b")
RECURRING = re.compile(r"^usually|(?:morning|afternoon|evening|night|day|weekend)s\b", re.IGNORECASE)
A_FRAGMENT = 4
"""In words."""


def first_question(up: FollowUp) -> Question | None:
    """A time with no question before it asks what happened, and not why."""
    is_bare = up.ask == Ask("why") and up.view.last is None and up.question.time
    return up.asking(Ask("prediction")) if is_bare and home_words("beside a bare time").issuperset(up.words) else None


def other_end(up: FollowUp) -> Question | None:
    """After the best day, "and the worst?" is a day too."""
    ranking, is_a_fragment = up.view.listing, len(up.words) <= A_FRAGMENT and up.words[:1] != ["when"]
    if ranking and ranking.asks[0].by and up.ask.order not in (None, TIME) and is_a_fragment:
        return replace(ranking, text=up.question.text)
    return None


def supposed(up: FollowUp) -> Question | None:
    """After the thermostat's setting, "what if it was 22?" is a what-if."""
    found, name = SUPPOSED.fullmatch(up.question.text.lower()), up.last_column
    if not (found and name in up.context.card.columns):
        return None
    return replace(up.asking(Ask("prediction")), changes=(Change(str(name), "set", float(found[1])),))


def habit(up: FollowUp) -> Question | None:
    """ "Is it usually on in the mornings?" is about those, and not about now beside them."""
    question, ask, last = up.question, up.ask, up.view.last
    said = question.text if up.says("a habit") or last is None else last.text
    is_of_a_habit = ask.kind == "normal" and question.time and HABIT.search(said.lower())
    if not (is_of_a_habit and RECURRING.search(str(question.time))) or re.search(
        r"\b(?:this|that)\b", " ".join(up.words)
    ):
        return None
    asked = Ask("show", about=ask.about) if ask.about else Ask("prediction", outcome=ask.outcome)
    return replace(question, asks=(asked,), case=None, where=up.in_place(up.parts.place or up.place))


def metered(up: FollowUp) -> Question | None:
    """A detector watches a meter. "Which day did we use most?" is about that, and not about its flags."""
    ask, card = up.ask, up.context.card
    is_bare = not (ask.outcome or up.rest or any(name[0] != "@" for name in (*ask.about, *ask.features)))
    is_a_figure = ask.kind in ("prediction", "show", "count", "statistic", "compare") and ask.order in (None, *RESULTS)
    is_of_use = up.says("using") and not (up.says("an alarm") or up.says("of a forecast") or up.says("a row"))
    if not (is_bare and is_a_figure and is_of_use and card.outcomes) or card.target_column or card.subject.decided:
        return None
    if ask.kind == "count" and not {"many", "often"}.isdisjoint(up.words):
        return replace(up.question, doubt=Doubt("unclear"))
    meters = [key for key, one in card.columns.items() if one.unit in (*ADDS_UP, *KILOWATTS)]
    meters = [str(up.last_column)] if up.last_column in meters else meters
    if len(meters) != 1:
        return replace(up.question, doubt=Doubt("unclear"))
    if ask.kind == "count" or (ask.kind == "prediction" and not ask.by):
        return up.asking(Ask("statistic", tuple(meters), statistic="sum", by=ask.by, scopes=ask.scopes))
    return up.asking(_of_the_column(ask, meters[0]))


def column(up: FollowUp) -> Question | None:
    """After the temperature, "what was it at noon?" and "is that normal?" are about the temperature."""
    ask, name = up.ask, up.last_column
    is_bare = not (ask.outcome or up.rest) and {*up.question.columns, *ask.by} <= {*RESULTS, *CALENDAR, up.key}
    if name is None or not is_bare or ask.by == (up.key,):
        return None
    if ask.kind == "normal":
        return up.asking(replace(ask, about=(name,)))
    is_a_figure = ask.kind in ("prediction", "show", "statistic", "compare")
    return up.asking(_of_the_column(ask, name)) if is_a_figure and up.says_only("how much of it") else None


def _of_the_column(ask: Ask, name: str) -> Ask:
    if ask.kind in ("statistic", "compare"):
        return replace(ask, features=(name,))
    if ask.by:
        return Ask("statistic", (name,), by=ask.by)
    return replace(ask, order=name) if ask.kind == "show" and ask.order else Ask("show", about=(name,))


def latest(up: FollowUp) -> Question | None:
    """ "The latest reading" is no list, and no forecast."""
    is_bare = up.ask == Ask("show", about=up.ask.about, order=TIME, descending=True) and not up.rest
    if not (is_bare and "reading" in up.words) or up.question.time:
        return None
    return replace(up.asking(Ask("show", about=up.ask.about)), time=LATEST, everyone=False)
