"""How long each kind of Question about rows takes through `Assistant.query`, warm, as the table grows."""

import argparse
import tempfile
import time
from contextlib import closing
from statistics import median
from typing import Any

from customers import fitted

from howcome import Assistant

RICH = [[["income", ">", {"quantile": 0.5}]]]
RAISE = [["income", "scale", 1.2]]
TWO_WHAT_IFS = [{"changes": RAISE}, {"changes": [["debt", "add", -5]]}]
TWO_GROUPS = [{"where": [[["region", "=", "a"]]]}, {"rest": True}]


def asking(kind: str, where: Any = (), changes: Any = (), **ask: Any) -> dict[str, Any]:
    return {"where": where, "changes": changes, "asks": [{"kind": kind, **ask}]}


QUESTIONS = {
    "count, filtered": asking("count", [[["debt", ">", {"column": "income"}], ["@score", ">", 0.7]]]),
    "rates by two columns": asking("prediction", by=["region", "age"]),
    "statistic by two columns": asking("statistic", features=["debt"], by=["plan", "@label"]),
    "error rate by two columns": asking("score", metric="false_positive_rate", by=["region", "plan"]),
    "ROC AUC by a column": asking("score", metric="roc_auc", by=["region"]),
    "top 5 by score": asking("show", RICH, order="@score", descending=True),
    "close calls": asking("show", [[["@close", "=", True]]]),
    "worst errors": asking("errors"),
    "error patterns": asking("error_patterns"),
    "confusion matrix": asking("confusion"),
    "another threshold": asking("threshold", threshold=0.3),
    "what-if for all rows": asking("prediction", changes=RAISE),
    "two groups compared": asking("compare", scopes=TWO_GROUPS),
    "two what-ifs compared": asking("compare", scopes=TWO_WHAT_IFS),
    "commonest reasons": asking("common_reasons", RICH),
    "fairness": asking("fairness", by=["age"]),
    "a case's curve": {"case": "0", **asking("dependence", features=["income"])},
    "a curve over all rows": asking("dependence", features=["income"]),
    "tipping point": {"case": "0", **asking("tipping_point", features=["income"])},
    "two cases compared": asking("compare", scopes=[{"case": "0"}, {"case": "1"}]),
    "a case beside a group": {"case": "0", **asking("compare", scopes=TWO_GROUPS[:1])},
    "a case's what-ifs compared": {"case": "0", **asking("compare", scopes=TWO_WHAT_IFS)},
    "advice": {"case": "0", **asking("recourse", without=["debt"])},
    "a described case": {"described": [["age", "set", 30]], "asks": [{"kind": "prediction"}]},
}


def timed(rows: int, repeats: int) -> dict[str, tuple[float, float]]:
    """For each question, the milliseconds of its first time, and the median of the rest."""
    with tempfile.TemporaryDirectory() as home, closing(Assistant(home=home)) as assistant:
        assistant.add("customers", *fitted(rows), target="churn")
        assistant.query({"case": "0", "asks": [{"kind": "why"}]}, model="customers")
        found = {}
        for name, question in QUESTIONS.items():
            times = []
            for _ in range(repeats + 1):
                started = time.perf_counter()
                assistant.query(question, model="customers")
                times.append(1000 * (time.perf_counter() - started))
            found[name] = times[0], median(times[1:])
        return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[5_000, 50_000, 500_000])
    parser.add_argument("--repeats", type=int, default=7)
    options = parser.parse_args()
    results = [timed(rows, options.repeats) for rows in options.rows]
    print("| Milliseconds, warm (first time) |", " | ".join(f"{rows:,} rows" for rows in options.rows), "|")
    print("|---" * (len(results) + 1) + "|")
    for name in QUESTIONS:
        print(f"| {name} |", " | ".join(f"{times[name][1]:.0f} ({times[name][0]:.0f})" for times in results), "|")


if __name__ == "__main__":
    main()
