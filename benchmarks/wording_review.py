"""Writes answers about your own tables for someone to review, each beside the model's figures.

    python benchmarks/wording_review.py TABLES OUT [--seed N] [--only drafted]

TABLES is a folder with a NAME.csv for each table, and a NAME.dictionary.csv for any that has a dictionary. What is
predicted is a table's last column, unless a `tables.yml` there lists the tables with their options:

    credit: {target: Status, favourable: good, id: null, drop: []}

A boosted model, a forest or a linear one is fitted, in turn. Questions are sent as such, so the reader of words plays
no part. OUT gets `tables.md`, which sums up each table, and for each table 20 answers in `drafted.md`, 20 in
`dictionary.md` if it has one, and 10 in `analogies.md`. A refusal is written down as the answer.
"""

import argparse
import json
import random
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import pandas as pd
import yaml
from sklearn import ensemble, linear_model
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from howcome import Assistant
from howcome.core.answer import Answer
from howcome.core.errors import HowcomeError

LEVELS = (4, 9, 13, 17)
KINDS = ("why", "what-if", "why", "advice", "curve", "why", "compare", "importance", "groups", "why in concepts")
ANSWERS_A_TABLE, ANALOGIES_A_TABLE = 20, 10
MOST_CLASSES, MOST_CATEGORIES = 5, 50
PARTS = ("drafted", "dictionary", "analogies")


@dataclass
class Table:
    name: str
    frame: pd.DataFrame
    options: dict[str, Any]
    model: Pipeline
    dictionary: Path | None

    @property
    def columns(self) -> list[str]:
        return list(self.model.feature_names_in_)

    def id(self, row: int) -> str:
        return str(self.frame[self.options["id"]][row] if self.options.get("id") else row)

    def figures(self, row: int, **changes: Any) -> str:
        """What the model's own call gives, with no part of howcome."""
        values = self.frame.loc[[row], self.columns].assign(**changes)
        if hasattr(self.model, "classes_"):
            result = dict(zip(map(str, self.model.classes_), self.model.predict_proba(values)[0], strict=True))
        else:
            result = {self.options["target"]: self.model.predict(values)[0]}
        return f"- Case {self.id(row)}: {brief(values.to_dict('records')[0])}\n  The model gives {brief(result)}"

    def summary(self) -> str:
        lines = [f"## Table {self.name}: {len(self.frame):,} rows, added with {brief(self.options)}\n"]
        for name, cells in self.frame[[self.options["target"], *self.columns]].items():
            if pd.api.types.is_numeric_dtype(cells) and cells.nunique() > MOST_CLASSES:
                facts = cells.describe().drop(["count", "std"]).to_dict() | {"zero": (cells == 0).mean()}
            else:
                facts = cells.value_counts(normalize=True).head(6).rename(str).to_dict()
            lines.append(f"- {name}: {brief(facts)}")
        if self.dictionary:
            lines.append(f"\nWhat the columns mean:\n\n```\n{self.dictionary.read_text(errors='replace').strip()}\n```")
        return "\n".join(lines)


def brief(value: Any) -> str:
    """In short, to five significant figures."""
    rounded = json.loads(json.dumps(value, default=str), parse_float=lambda text: float(f"{float(text):.5g}"))
    return json.dumps(rounded, ensure_ascii=False, separators=(", ", "=")).replace('"', "")


def options_by_table(folder: Path) -> dict[str, dict[str, Any]]:
    if (listing := folder / "tables.yml").exists():
        return {str(name): options or {} for name, options in yaml.safe_load(listing.read_text()).items()}
    return {path.stem: {} for path in sorted(folder.glob("*.csv")) if not path.name.endswith(".dictionary.csv")}


def read_tables(folder: Path) -> Iterator[Table]:
    families = [
        (ensemble.GradientBoostingClassifier(random_state=0), ensemble.GradientBoostingRegressor(random_state=0)),
        (
            ensemble.RandomForestClassifier(40, min_samples_leaf=4, random_state=0),
            ensemble.RandomForestRegressor(40, min_samples_leaf=4, random_state=0),
        ),
        (linear_model.LogisticRegression(max_iter=1000), linear_model.Ridge()),
    ]
    for (name, options), (classifier, regressor) in zip(options_by_table(folder).items(), cycle(families)):
        frame = pd.read_csv(folder / f"{name}.csv").drop(columns=options.pop("drop", None) or [])
        frame = frame.dropna(subset=options.setdefault("target", frame.columns[-1])).reset_index(drop=True)
        frame = frame.dropna(axis="columns", how="all")
        outcomes = frame[options["target"]]
        inputs = frame.drop(columns=[options["target"], options.get("id")], errors="ignore")
        numbers = list(inputs.select_dtypes("number"))
        encode = make_column_transformer(
            (make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), numbers),
            remainder=OneHotEncoder(handle_unknown="ignore", sparse_output=False, max_categories=MOST_CATEGORIES),
        )
        are_numbers = pd.api.types.is_numeric_dtype(outcomes)
        are_amounts = are_numbers and (outcomes.nunique() > MOST_CLASSES or (outcomes % 1).any())
        model = clone(make_pipeline(encode, regressor if are_amounts else classifier))
        model.fit(inputs, outcomes.infer_objects())
        dictionary = folder / f"{name}.dictionary.csv"
        yield Table(name, frame, options, model, dictionary if dictionary.exists() else None)


def some_rows(table: Table, chance: random.Random, count: int) -> list[int]:
    """Each result is as likely as any other, or a rare one would hardly be explained."""
    if not hasattr(table.model, "classes_"):
        return chance.sample(range(len(table.frame)), count)
    results = pd.Series(table.model.predict(table.frame[table.columns]))
    groups = [list(rows) for rows in results.groupby(results).groups.values()]
    rows: dict[int, None] = {}
    while len(rows) < min(count, len(results)):
        rows[chance.choice(chance.choice(groups))] = None
    return list(rows)


def question(kind: str, table: Table, weighty: list[str], chance: random.Random) -> tuple[str, dict[str, Any], str]:
    """The question in words, as a Question, and the figures of the cases that it is about."""
    row, other = some_rows(table, chance, 2)
    case, figures, column = table.id(row), table.figures(row), chance.choice(weighty)
    if kind == "what-if":
        cells = table.frame[column].dropna()
        value = chance.choice(cells[cells != table.frame[column][row]].tolist() or cells.tolist())
        asked = {"case": case, "changes": [[column, "set", value]], "asks": [{"kind": "prediction"}]}
        figures += f"\n  With only that changed:\n{table.figures(row, **{column: value})}"
        return f"What if {column} were {value} for {case}?", asked, figures
    if kind == "advice":
        return f"What could change the result for {case}?", {"case": case, "asks": [{"kind": "recourse"}]}, figures
    if kind == "curve":
        asked = {"case": case, "asks": [{"kind": "dependence", "features": [column]}]}
        return f"How does {column} affect the result for {case}?", asked, figures
    if kind == "compare":
        asked = {"asks": [{"kind": "compare", "scopes": [{"case": case}, {"case": table.id(other)}]}]}
        return f"Why do {case} and {table.id(other)} differ?", asked, f"{figures}\n{table.figures(other)}"
    if kind == "importance":
        return "What matters most to the model?", {"asks": [{"kind": "importance"}]}, ""
    if kind == "groups":
        few = [name for name in table.columns if 1 < table.frame[name].nunique() <= MOST_CLASSES]
        by = chance.choice(few or weighty)
        return f"What does it predict, by {by}?", {"asks": [{"kind": "prediction", "by": [by]}]}, ""
    return f"Why did {case} get this result?", {"case": case, "asks": [{"kind": "why"}]}, figures


def claims(answer: Answer) -> str:
    every = [{key: value for key, value in claim.to_dict().items() if value is not None} for claim in answer.claims]
    unsaid = [claim for claim in every if claim.get("said") is False and {"feature", "effect"} <= claim.keys()]
    lines = [f"- {claim.pop('kind')} {brief(claim)}" for claim in every if claim not in unsaid]
    effects = {claim["feature"]: float(f"{claim['effect']:.2g}") for claim in unsaid}
    return "\n".join(lines + [f"- other effects {brief(effects)}"] * bool(effects))


def quoted(answer: Answer) -> str:
    return "> " + answer.text.replace("\n", "\n> ")


def answers(assistant: Assistant, table: Table, model: str, chance: random.Random) -> Iterator[str]:
    overall = assistant.query({"asks": [{"kind": "importance", "top": 4}]}, model=model, level=17)
    weighty = [name for claim in overall.claims if (name := claim.to_dict().get("feature")) in table.columns]
    weighty = weighty[:4] or table.columns
    levels = list(LEVELS) * (ANSWERS_A_TABLE // len(LEVELS))
    chance.shuffle(levels)
    for kind, level in zip(cycle(KINDS), levels):
        words, asked, figures = question(kind, table, weighty, chance)
        style = "concept" if kind == "why in concepts" else "plain"
        try:
            answer = assistant.query(asked, model=model, level=level, style=style)
        except HowcomeError as refusal:
            yield f"level {level}: {words}\n\n> {refusal}\n\nFigures:\n{figures}"
        else:
            yield f"level {level}: {words}\n\n{quoted(answer)}\n\nFigures:\n{figures}\n{claims(answer)}"


def analogies(assistant: Assistant, table: Table, models: list[str], chance: random.Random) -> Iterator[str]:
    for turn, row in enumerate(some_rows(table, chance, ANALOGIES_A_TABLE)):
        level, model = LEVELS[turn % 2], models[turn // 2 % len(models)]
        asked = {"case": table.id(row), "asks": [{"kind": "why"}]}
        plain = assistant.query(asked, model=model, level=level, style="plain")
        # A new reader each time, who has not had the caveats and definitions yet.
        scene = assistant.ask(asked, model=model, level=level, style="analogy", user=f"{model} {turn}")
        yield (
            f"level {level}: Why did {table.id(row)} get this result?\n\nPlain:\n{quoted(plain)}\n\n"
            f"Analogy:\n{quoted(scene)}\n\nFigures:\n{table.figures(row)}\n{claims(scene)}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=PARTS, action="append", help="Write just this part.")
    arguments = parser.parse_args()
    if not options_by_table(arguments.tables):
        parser.error(f"{arguments.tables} has no CSV files.")
    packet: dict[str, list[str]] = {part: [] for part in arguments.only or PARTS}
    summaries = []
    with tempfile.TemporaryDirectory() as home:
        assistant = Assistant(home=home)
        for number, table in enumerate(read_tables(arguments.tables)):
            summaries.append(table.summary())
            cards = {"drafted": None} | ({"dictionary": table.dictionary} if table.dictionary else {})
            stem = re.sub(r"[^a-z0-9]+", "-", table.name.lower()).strip("-")[:40] or "table"
            models = {part: f"{stem}-{2 * number + place}" for place, part in enumerate(cards)}
            for part, words in cards.items():
                assistant.add(models[part], table.model, table.frame, dictionary=words, **table.options)
            for part, items in packet.items():
                chance = random.Random(f"{arguments.seed} {table.name} {part}")
                if part == "analogies":
                    written = analogies(assistant, table, list(models.values()), chance)
                else:
                    written = answers(assistant, table, models[part], chance) if part in models else iter(())
                items += [f"{table.name}, {item}" for item in written]
        assistant.close()
    arguments.out.mkdir(parents=True, exist_ok=True)
    (arguments.out / "tables.md").write_text("\n\n".join(summaries) + "\n")
    for part, items in packet.items():
        numbered = (f"## {part} {number}. {item}\n" for number, item in enumerate(items, 1))
        (arguments.out / f"{part}.md").write_text("\n".join(numbered))
        print(f"{part}.md: {len(items)} answers")


if __name__ == "__main__":
    main()
