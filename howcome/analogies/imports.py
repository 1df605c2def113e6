"""Facts from an operator's file: a table of their own, or ConceptNet's triples."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from howcome.analogies import conceptnet
from howcome.analogies.checks import MOST_WORDS_IN_A_FILE, Draft, Refused, check, fact_from
from howcome.analogies.contributions import Contribution, Contributions, new_doubts, repeat
from howcome.analogies.domains import domain_named, mentioned
from howcome.analogies.task import NO_TASK
from howcome.core.errors import HowcomeError
from howcome.core.files import existing_file
from howcome.models.reading.tables import read_table

NEEDED = ("relation", "source", "outcome")
COLUMNS = (*NEEDED, "domain", "topic", "level", "plural")
YES_OR_NO = {
    "": None,
    **dict.fromkeys(("yes", "y", "true", "1"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}
MOST_BYTES = 100_000_000
MOST_EXAMPLES = 20

Rows = Iterator[Callable[[], Draft]]


@dataclass
class ImportReport:
    queued: int = 0
    doubted: int = 0
    """Of those queued."""
    refused: Counter[str] = field(default_factory=Counter)
    """By reason."""
    examples: list[str] = field(default_factory=list)
    """The first refusals of a table's rows, in full."""
    unread: bool = False
    """True where the limit was reached with rows left."""


def import_facts(contributions: Contributions, path: str | Path, *, limit: int) -> ImportReport:
    """Queues the first `limit` new facts that pass the checks. A second run takes the next ones."""
    path = existing_file(path, most_bytes=MOST_BYTES)
    origin, rows = _read(path)
    shelf, offered = contributions.library.current(), contributions.ids()
    report = ImportReport()
    passed: list[Contribution] = []
    for number, draft in enumerate(rows, start=1):
        if len(passed) >= limit:
            report.unread = True
            break
        try:
            fact = fact_from(draft(), origin=origin)
            check(fact, most_words=MOST_WORDS_IN_A_FILE, task=NO_TASK)
            if fact.id in offered:
                raise repeat(fact)
            passed.append(Contribution(fact, None, new_doubts(fact, shelf)))
            offered.add(fact.id)
        except HowcomeError as error:
            report.refused[error.reason if isinstance(error, Refused) else "bad value"] += 1
            if origin != conceptnet.ORIGIN and len(report.examples) < MOST_EXAMPLES:
                report.examples.append(f"Fact {number}: {error}")
    report.queued = contributions.add_all(passed)
    report.doubted = sum(bool(contribution.doubts) for contribution in passed)
    return report


def _read(path: Path) -> tuple[str, Rows]:
    frame = read_table(path, expected=COLUMNS, verbatim=set(COLUMNS) - {"level"})
    cells = frame.astype(object).fillna("").map(str)
    if set(NEEDED) <= set(cells):
        return "imported", (partial(_draft, row) for row in cells.to_dict("records"))
    # Triples have no header, so the first one was taken for it. ConceptNet's own dump has an id in front.
    rows = [list(cells.columns), *cells.to_numpy().tolist()]
    start = int(rows[0][0].startswith("/a/"))
    if len(rows[0]) >= start + 3 and any(conceptnet.reading_of(row[start]) for row in rows):
        return conceptnet.ORIGIN, (partial(_triple, *row[start : start + 3]) for row in rows)
    absent = " or ".join(f'"{name}"' for name in NEEDED if name not in cells)
    raise HowcomeError(
        f"{path} has no column {absent}. Give it the columns {', '.join(NEEDED)}, "
        "or ConceptNet triples: a relation such as IsA, a head and a tail."
    )


def _draft(row: dict[str, str]) -> Draft:
    level, plural = row.get("level", "").strip(), row.get("plural", "").strip().lower()
    grade = re.fullmatch(r"(\d\d?)(\.0*)?", level)
    if level and not grade:
        raise HowcomeError(f'The level "{level}" is not a school grade. Give one from 1 to 18, or none.')
    if plural not in YES_OR_NO:
        raise HowcomeError(f'"plural" is "{plural}". Give yes or no.')
    topic, domain = row.get("topic", ""), row.get("domain", "")
    # A topic is the narrower of the two, unless it is none of ours or belongs to another domain.
    narrower = any(not domain.strip() or found.domain == domain_named(domain) for found in mentioned(topic)[:1])
    return Draft(
        relation=row["relation"],
        source=row["source"],
        outcome=row["outcome"],
        domain=topic if narrower else domain,
        level=int(grade[1]) if grade else None,
        plural=YES_OR_NO[plural],
    )


def _triple(relation: str, head: str, tail: str) -> Draft:
    if not (reading := conceptnet.reading_of(relation)):
        raise Refused("another relation", f"{relation} is none of the six relations.")
    draft = conceptnet.draft_from(reading, head, tail)
    if not mentioned(draft.source) + mentioned(draft.outcome):
        raise Refused("no everyday domain", "It names nothing from the everyday domains.")
    return draft
