"""Runs the checks on one model, and sums them up."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import fmean, median
from typing import Any

from howcome.core.audience import checked_level
from howcome.core.claims.base import first_of
from howcome.core.claims.decision import Prediction
from howcome.core.errors import HowcomeError
from howcome.core.settings import Settings
from howcome.evaluation.model import robustness
from howcome.evaluation.model.battery import Exchange, Finding, Sandbox, probes, sampled_cases, sandbox
from howcome.evaluation.model.claims import check_claims
from howcome.evaluation.model.places import check_places
from howcome.evaluation.model.reading import HardName, check_reading, hard_names
from howcome.evaluation.model.reference import Reference
from howcome.evaluation.model.wording import check_numbers, check_sentences
from howcome.kinds.tables.model.model import TableModel
from howcome.language.complexity import text_level
from howcome.models.base import Model

LEVELS = (4, 8, 12, 17)
MOST_CASES = 1000
CASES_RELOADED = 4

CHECKS = {
    "answered": {"answered": "The question was understood and answered."},
    "faithfulness": {
        "results": "Each result is what the model gives when it is run again.",
        "values": "Each value is the case's own.",
        "sums": "The baseline is the model's average, and with the effects it adds up to the result.",
        "effects": "Each effect has the sign and size that a separate Shapley estimate finds.",
        "main reason": "The largest reason is said, and no lesser one is called the largest.",
        "directions": "Each sentence has its reasons pushing the way that they do.",
        "numbers": "Each number in the text is in a claim.",
        "places": "A number that is called the case's own, the usual, the result, or an end of a change, is that.",
        "advice": "Advice brings the result aimed for, and keeps to the card's rules.",
    },
    "deletion": {"deletion": "Taking away the claimed reasons moves the result more than taking random columns."},
    "stability": {
        "same for all readers": "The evidence is the same in every style and at every level.",
        "same when reloaded": "The evidence is the same once the model is loaded afresh.",
        "nudge": "The main reason is still given once each number moves by 1% of its spread.",
    },
    "readability": {
        "level": "The text is at most two grades over the level asked for.",
        "jargon": "No word that is over four grades too hard goes unexplained.",
    },
}
"""By the figure that they make up: the share of the answers checked that pass all of them."""


@dataclass
class Report:
    model: Model
    card_path: Path
    exchanges: list[Exchange]
    findings: list[Finding] = field(default_factory=list)
    deletions: list[robustness.Deletion] = field(default_factory=list)
    names: list[HardName] = field(default_factory=list)

    def figure(self, name: str) -> float | None:
        """None where nothing of it could be checked."""
        checked = [finding for finding in self.findings if finding.check in CHECKS[name]]
        answers, faulty = ({id(f.exchange) for f in some} for some in (checked, [f for f in checked if f.fault]))
        return 1 - len(faulty) / len(answers) if answers else None

    def failures(self, least: Mapping[str, float], most_seconds: float | None = None) -> list[str]:
        failed = []
        for name, bar in least.items():
            if (figure := self.figure(name)) is None:
                failed += [f"{name.capitalize()} can't be measured for this model."] * (bar > 0)
            elif figure < bar:
                failed.append(f"{name.capitalize()} is {as_percent(figure)}, under {as_percent(bar)}.")
        slowest = max(exchange.seconds for exchange in self.exchanges)
        if most_seconds is not None and slowest > most_seconds:
            failed.append(f"The slowest answer took {slowest:.3g} s, over {most_seconds:g} s.")
        return failed

    def to_dict(self, least: Mapping[str, float], most_seconds: float | None = None) -> dict[str, Any]:
        return {
            "model": self.model.card.name,
            "version": self.model.version,
            "kind": self.model.kind,
            "cases": list(dict.fromkeys(e.probe.case for e in self.exchanges if e.probe.case is not None)),
            "answers": len(self.exchanges),
            "limit": None if isinstance(self.model, TableModel) else _limit_for(self.model),
            "figures": {name: self.figure(name) for name in CHECKS},
            "thresholds": {**least, **({} if most_seconds is None else {"seconds": most_seconds})},
            "failures": self.failures(least, most_seconds),
            "checks": [self._tally(name, check) for name, checks in CHECKS.items() for check in checks],
            "deletion": self._deletion_curves(),
            "levels": list(self._levels()),
            "seconds": list(self._seconds()),
            "card": str(self.card_path),
            "hard_names": [asdict(name) for name in self.names],
            "faults": [_fault(finding) for finding in self.findings if finding.fault],
        }

    def _tally(self, figure: str, check: str) -> dict[str, Any]:
        faults = [bool(finding.fault) for finding in self.findings if finding.check == check]
        counts = {"checked": len(faults), "faults": sum(faults)}
        return {"figure": figure, "check": check, "about": CHECKS[figure][check], **counts}

    def _deletion_curves(self) -> dict[str, list[float]] | None:
        curves = {order: [getattr(found, order) for found in self.deletions] for order in ("claimed", "random")}
        return (
            {order: list(map(fmean, zip(*c, strict=True))) for order, c in curves.items()} if self.deletions else None
        )

    def _levels(self) -> Iterator[dict[str, Any]]:
        reached: dict[tuple[str, int], list[float]] = {}
        for exchange in [e for e in self.exchanges if e.probe.kind == "why"] or self.exchanges:
            reached.setdefault((exchange.probe.style, exchange.probe.level), []).append(
                text_level(exchange.answer.text)
            )
        for (style, asked), levels in reached.items():
            yield {"style": style, "asked": asked, "median": median(levels), "highest": max(levels)}

    def _seconds(self) -> Iterator[dict[str, Any]]:
        """Only the first of a case's why-questions counts, as the others find its evidence cached."""
        times: dict[str, dict[object, float]] = {}
        for exchange in self.exchanges:
            times.setdefault(exchange.probe.kind, {}).setdefault(exchange.probe.case, exchange.seconds)
        for kind, taken in times.items():
            yield {"kind": kind, "median": median(taken.values()), "slowest": max(taken.values())}


def as_percent(share: float | None) -> str:
    """Rounded down, so that a fault never rounds away."""
    return "not measured" if share is None else f"{int(share * 1000 + 1e-9) / 10:g}%"


def evaluate_model(
    name: str, settings: Settings, home: Path, *, cases: int = 12, levels: Sequence[int] = LEVELS, seed: int = 0
) -> Report:
    if not 1 <= cases <= MOST_CASES:
        raise HowcomeError(f"The number of cases must be from 1 to {MOST_CASES:,}, not {cases}.")
    levels, rng = sorted(set(map(checked_level, levels))), random.Random(seed)
    with sandbox(name, settings, home) as box:
        model = box.model
        battery = list(probes(model, sampled_cases(model, cases, rng), levels, rng))
        # The word lists load on first use, which is no part of an answer's time.
        box.ask(next(probe for probe in battery if probe.kind == "about_model"))
        report = Report(model, box.catalogue.card_path(name), [box.ask(probe) for probe in battery])
        answered = _check_any_model(report)
        whys = [e for e in answered if e.probe.kind == "why" and first_of(Prediction, e.answer.claims)]
        firsts = list({exchange.probe.case: exchange for exchange in reversed(whys)}.values())
        report.findings += robustness.same_for_all_readers(whys)
        if isinstance(model, TableModel):
            _check_table_model(report, answered, firsts, box, Reference(model, rng.getrandbits(32)))
    with sandbox(name, settings, home) as afresh:
        report.findings += [robustness.same_when_reloaded(exchange, afresh.ask) for exchange in firsts[:CASES_RELOADED]]
    report.names = hard_names(model.card, report.card_path, levels[0], answered)
    return report


def _check_any_model(report: Report) -> list[Exchange]:
    """Returns the exchanges in which the question was answered."""
    answered, card = [], report.model.card
    for exchange in report.exchanges:
        answer = exchange.answer
        if answer.kind != exchange.probe.kind or not answer.claims:
            report.findings.append(Finding("answered", exchange, f"It was not answered (taken for: {answer.kind})."))
            continue
        answered.append(exchange)
        report.findings += [
            Finding("answered", exchange),
            check_numbers(exchange, card, is_table=isinstance(report.model, TableModel)),
            *check_reading(exchange, card),
        ]
    return answered


def _check_table_model(
    report: Report, answered: list[Exchange], firsts: list[Exchange], box: Sandbox, reference: Reference
) -> None:
    for exchange in answered:
        report.findings += check_claims(exchange, reference)
        if exchange.probe.case is not None:
            report.findings.append(check_places(exchange, reference.card))
        if exchange.probe.kind == "why":
            report.findings += check_sentences(exchange, reference)
    for exchange in firsts:
        report.findings += filter(None, [robustness.survives_a_nudge(exchange, box, reference)])
        if found := robustness.deletion(exchange, reference):
            report.deletions.append(found)
            fault = None if found.beats_chance else "Deleting random columns moves the result as much."
            report.findings.append(Finding("deletion", exchange, fault))


def _limit_for(model: Model) -> str:
    return (
        f"Only a table model's claims can be checked against the model, and this one's kind is {model.kind}. "
        "Faithfulness here means only that each number in the text is in a claim."
    )


def _fault(finding: Finding) -> dict[str, Any]:
    probe = finding.exchange.probe
    asked = {"case": probe.case, "style": probe.style, "level": probe.level, "question": probe.question}
    return {"check": finding.check, "fault": finding.fault, **asked, "answer": finding.exchange.answer.text}
