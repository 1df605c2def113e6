"""The library's analogies for a process that someone describes in their own words."""

from dataclasses import dataclass
from functools import cache

from howcome.analogies.processes.judge import Verdict, compare
from howcome.analogies.processes.library import ProcessAnalogy, all_analogues, describe
from howcome.analogies.processes.reading import Process, read_process
from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL

FITS_FROM = 0.25


@dataclass(frozen=True)
class Match:
    analogy: ProcessAnalogy
    score: float
    """The better of the direct verdict's score, and that of the analogy's topic in any of its wordings."""
    verdict: Verdict
    """Of the text against the analogy's everyday steps."""


def matches(text: str, *, domain: str | None = None) -> list[Match]:
    """Those that fit, best first. An analogy fits a process that runs like it, or like the topic that it explains."""
    candidates = all_analogues(domain=domain)
    process = read_process(text)
    by_topic = {topic: _topic_score(process, topic) for topic in {analogy.topic for analogy in candidates}}
    found = []
    for analogy in candidates:
        verdict = compare(process, _read(analogy.everyday_steps))
        found.append(Match(analogy, max(verdict.score, by_topic[analogy.topic]), verdict))
    fitting = (match for match in found if match.score >= FITS_FROM)
    return sorted(fitting, key=lambda match: (match.score, match.verdict.score), reverse=True)


def _topic_score(process: Process, topic: str) -> float:
    wordings = {describe(topic, level) for level in range(LOWEST_LEVEL, HIGHEST_LEVEL + 1)}
    return max(compare(process, _read(steps)).score for steps in wordings)


@cache
def _read(steps: tuple[str, ...]) -> Process:
    return read_process(" ".join(steps))
