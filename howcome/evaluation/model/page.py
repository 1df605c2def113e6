"""A model's report as one HTML page that needs nothing else."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import Any

from howcome.evaluation.model.plots import line_chart
from howcome.evaluation.model.report import as_percent

FAULTS_SHOWN = 5
"""Of each check. The JSON has them all."""

STYLE = """
:root { color-scheme: light dark; --bad: light-dark(#b3261e, #ff9b93); --good: light-dark(#1e6b43, #7fd6a4); }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
p, summary, blockquote { overflow-wrap: anywhere; }
h1 { margin-bottom: 0; } h2 { margin-top: 2.2rem; } h3, dd { margin: 0; } summary { cursor: pointer; }
dl, .plots { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); }
.plots { grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr)); } svg { max-width: 30rem; }
dl div { border: 1px solid #8886; border-radius: .5rem; padding: .6rem .9rem; }
dd b { font-size: 1.5rem; display: block; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: .3rem .8rem .3rem 0; border-bottom: 1px solid #8884; }
blockquote { white-space: pre-wrap; margin: .3rem 0 1rem; padding-left: 1rem; border-left: 3px solid #8886; }
.bad { color: var(--bad); } .good { color: var(--good); }
"""

Summary = Mapping[str, Any]


class Markup(str):
    """HTML that is safe as it stands. Any other text is escaped on its way into a tag."""


def page(report: Summary) -> str:
    title = f"Explanations of “{report['model']}”"
    sections = (_verdict, _plots, _checks, _faults, _names, _times)
    body = _tag("body", _tag("h1", title), *(part for section in sections for part in section(report)))
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
        f"{_tag('title', title)}<style>{STYLE}</style></head>{body}</html>\n"
    )


def _verdict(report: Summary) -> Iterator[Markup]:
    yield _tag("p", f"Version {report['version']}: {report['answers']} answers about {len(report['cases'])} cases.")
    verdict = (
        " ".join(["Failed.", *report["failures"]]) if report["failures"] else "Passed the thresholds that were set."
    )
    yield _tag("p", _tag("b", verdict), kind="bad" if report["failures"] else "good")
    if report["limit"]:
        yield _tag("p", report["limit"])
    tiles = []
    for name, figure in report["figures"].items():
        bar = report["thresholds"].get(name)
        shown = _tag("b", as_percent(figure), kind="bad" if (figure or 0) < (bar or 0) else None)
        needs = "no threshold" if bar is None else f"needs {as_percent(bar)}"
        tiles.append(_tag("div", _tag("dt", name.capitalize()), _tag("dd", shown, needs)))
    yield _tag("dl", *tiles)
    yield _tag("p", "Each figure is the share of the answers checked that pass all of its checks.")


def _plots(report: Summary) -> Iterator[Markup]:
    by_style: dict[str, list[tuple[float, float]]] = {}
    for row in report["levels"]:
        by_style.setdefault(row["style"], []).append((row["asked"], row["median"]))
    asked = [(level, level) for level in sorted({row["asked"] for row in report["levels"]})]
    charts = {"Reading level": line_chart(by_style, ("asked", asked), across="Level asked", up="Median level reached")}
    if curves := report["deletion"]:
        claimed, chance = (list(enumerate(curves[order])) for order in ("claimed", "random"))
        charts["Deletion"] = line_chart(
            {"claimed reasons first": claimed},
            ("random order", chance),
            across="Columns given other rows' values",
            up="Mean move away from the result",
        )
    yield _tag("div", *(_tag("div", _tag("h2", name), Markup(svg)) for name, svg in charts.items()), kind="plots")


def _checks(report: Summary) -> Iterator[Markup]:
    yield _tag("h2", "Checks")
    yield _table(
        ("Figure", "Check", "What must hold", "Checked", "Faults"),
        (
            (row["figure"], row["check"], row["about"], row["checked"] or "none", _count(row))
            for row in report["checks"]
        ),
    )


def _count(row: Summary) -> object:
    return _tag("b", row["faults"], kind="bad") if row["faults"] else 0 if row["checked"] else ""


def _faults(report: Summary) -> Iterator[Markup]:
    if report["faults"]:
        yield _tag("h2", "Faults")
    for check in (row["check"] for row in report["checks"] if row["faults"]):
        faults = [fault for fault in report["faults"] if fault["check"] == check]
        shown = list({fault["fault"]: fault for fault in faults}.values())[:FAULTS_SHOWN]
        more = f"; {len(shown)} shown, all in the JSON" if len(shown) < len(faults) else ""
        yield _tag("h3", f"{check.capitalize()} ({len(faults)}{more})")
        for fault in shown:
            case = "" if fault["case"] is None else f"Case {fault['case']}, "
            asked = f"{case}{fault['style']}, level {fault['level']}: {fault['question']}"
            yield _tag("details", _tag("summary", fault["fault"]), _tag("blockquote", f"{asked}\n\n{fault['answer']}"))


def _names(report: Summary) -> Iterator[Markup]:
    yield _tag("h2", "Names that readers won't know")
    if not report["hard_names"]:
        yield _tag("p", "None.")
        return
    yield _tag("p", "Mend them in ", _tag("code", report["card"]), ".")
    fields = ("line", "column", "name", "times_said", "problem", "fix")
    rows = ([name[field] for field in fields] for name in report["hard_names"])
    yield _table(("Line", "Column", "Called", "Times said", "Problem", "Fix"), rows)


def _times(report: Summary) -> Iterator[Markup]:
    yield _tag("h2", "Time")
    rows = (
        (row["kind"], *(f"{row[key] * 1000:,.0f} ms" for key in ("median", "slowest"))) for row in report["seconds"]
    )
    yield _table(("Question", "Median", "Slowest"), rows)


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    lines = (_tag("tr", *(_tag("td", cell) for cell in row)) for row in rows)
    return _tag("table", _tag("tr", *(_tag("th", head) for head in heads)), *lines)


def _tag(name: str, *children: object, kind: str | None = None) -> Markup:
    inside = "".join(child if isinstance(child, Markup) else escape(str(child)) for child in children)
    attribute = f' class="{kind}"' if kind else ""
    return Markup(f"<{name}{attribute}>{inside}</{name}>")
