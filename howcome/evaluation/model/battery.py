"""Puts a battery of questions to an assistant whose readers and feedback are thrown away afterwards."""

import random
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from howcome.actions.context import Services
from howcome.bot.dialogue import Dialogue
from howcome.core.answer import Answer
from howcome.core.audience import Style
from howcome.core.case import Case, Cell
from howcome.core.settings import Settings
from howcome.kinds.tables.model.model import TableModel
from howcome.models.base import Model
from howcome.models.catalogue import Catalogue
from howcome.narration.tracing import MARKED, UNMARK, Stated, traced
from howcome.store.database import Database
from howcome.store.posted_cases import PostedCases
from howcome.user_profiles.access import Accounts
from howcome.user_profiles.profiles import Profiles

WHY = "Why did I get this result?"
CASES_WITH_GAPS = 2


@dataclass(frozen=True)
class Probe:
    kind: str
    question: str
    level: int
    case: str | None = None
    style: Style = Style.PLAIN
    member: bool = False
    change: tuple[str, Cell] | None = None
    """The column and value that a what-if names."""


@dataclass(frozen=True)
class Exchange:
    probe: Probe
    answer: Answer
    seconds: float
    stated: Sequence[Stated] = ()
    """The typed numbers in its text."""
    marked: str = ""
    """Its text, with the digits of those numbers marked."""

    @property
    def untyped(self) -> str:
        """Its text, in which only the digits that came from no typed number are left."""
        return re.sub(f"[{MARKED}]", "", self.marked)


@dataclass(frozen=True)
class Finding:
    """One thing that was checked in one answer."""

    check: str
    exchange: Exchange
    fault: str | None = None


class Sandbox:
    def __init__(self, name: str, settings: Settings, home: Path, database: Database) -> None:
        self.catalogue = Catalogue(home)
        self.model = self.catalogue.get(name)
        self._database, self._accounts = database, Accounts(database)
        self._dialogue = Dialogue(Services(settings, database, self.catalogue, Profiles(database, settings.readers)))
        self._dialogue.parser_for(self.model)
        self._readers = count()

    def ask(self, probe: Probe) -> Exchange:
        """As a reader who has asked nothing yet, and so has been taught nothing."""
        user, name = f"reader {next(self._readers)}", self.model.card.name
        if probe.member and probe.case is not None:
            self._accounts.grant(user, [(name, probe.case)])
        viewer, started = self._accounts.viewer(user, local=True), time.perf_counter()
        with traced() as stated:
            answer = self._dialogue.respond(
                probe.question, viewer, model=name, case=probe.case, style=probe.style, level=probe.level
            )
        seconds, plain = time.perf_counter() - started, replace(answer, text=answer.text.translate(UNMARK))
        in_text = [number for number in stated if number.words in answer.text]
        return Exchange(probe, plain, seconds, in_text, answer.text)

    def post(self, case: Case) -> None:
        PostedCases(self._database).put(self.model.card.name, case)


@contextmanager
def sandbox(name: str, settings: Settings, home: Path) -> Iterator[Sandbox]:
    with TemporaryDirectory() as folder, closing(Database(None, Path(folder))) as database:
        yield Sandbox(name, settings, home, database)


def sampled_cases(model: Model, wanted: int, rng: random.Random) -> list[str]:
    """Some with empty cells first, as those go wrong most easily."""
    ids, gaps = model.case_ids, []
    if isinstance(model, TableModel):
        gaps = model.table.index[model.table.isna().any(axis=1)][: min(CASES_WITH_GAPS, wanted // 3)].tolist()
    return list(dict.fromkeys([*gaps, *rng.sample(ids, min(wanted, len(ids)))]))[:wanted]


def probes(model: Model, cases: Sequence[str], levels: Sequence[int], rng: random.Random) -> Iterator[Probe]:
    """Members and operators take turns, as they are spoken to differently."""
    for number, case in enumerate(cases):
        member, level = number % 2 == 0, levels[number // 2 % len(levels)]
        yield from (Probe("why", WHY, each, case, style, member) for each in levels for style in Style)
        yield Probe("confidence", "How sure is the model about my result?", level, case, member=member)
        if isinstance(model, TableModel):
            yield Probe("recourse", "What would change my result?", level, case, member=member)
            if change := _a_change(model, case, rng):
                question = f"What if {model.card.columns[change[0]].name} were {change[1]}?"
                yield Probe("prediction", question, level, case, member=member, change=change)
    for level in levels:
        yield Probe("about_model", "How does the model work?", level)
        if not cases:
            yield Probe("why", "Why?", level)
        if isinstance(model, TableModel):
            yield Probe("importance", "What matters most overall?", level)


def _a_change(model: TableModel, case: str, rng: random.Random) -> tuple[str, Cell] | None:
    """Another row's value for one of the columns of numbers, as a person would type it."""
    keys = [key for key, column in model.card.columns.items() if column.kind in ("number", "count")]
    own = model.case(case).values
    for key in rng.sample(keys, len(keys)):
        value = model.case(rng.choice(model.case_ids)).values[key]
        if isinstance(value, int | float) and (typed := round(value, 3)) != own[key] and abs(typed) < 1e15:
            return key, int(typed) if typed == int(typed) else typed
    return None
