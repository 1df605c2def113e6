"""Writes answers about your own tables for someone to review, each beside the model's figures.

The folder has `tables.yml`, which gives each table's options by its name:

    credit: {target: Status, favourable: good, id: null, drop: []}

and for each of them NAME.csv and NAME.dictionary.csv. A boosted model, a forest or a linear one is fitted, in turn.
Questions are sent as such, so the reader of words plays no part.
"""

import argparse
import json
import random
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

LEVELS = (4, 9, 13, 17)
KINDS = ("why", "what-if", "why", "advice", "curve", "why", "compare", "importance", "groups", "why in concepts")
ANSWERS_A_TABLE, ANALOGIES_A_TABLE = 20, 10
MOST_CLASSES = 5


@dataclass
class Table:
    name: str
    frame: pd.DataFrame
    options: dict[str, Any]
    model: Pipeline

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
        return "\n".join(lines)


def brief(value: Any) -> str:
    """In short, to five significant figures."""
    rounded = json.loads(json.dumps(value, default=str), parse_float=lambda text: float(f"{float(text):.5g}"))
    return json.dumps(rounded, ensure_ascii=False, separators=(", ", "=")).replace('"', "")


def read_tables(folder: Path) -> Iterator[Table]:
    families = [
        (ensemble.GradientBoostingClassifier(random_state=0), ensemble.GradientBoostingRegressor(random_state=0)),
        (
            ensemble.RandomForestClassifier(40, min_samples_leaf=4, random_state=0),
            ensemble.RandomForestRegressor(40, min_samples_leaf=4, random_state=0),
        ),
        (linear_model.LogisticRegression(max_iter=1000), linear_model.Ridge()),
    ]
    listed = yaml.safe_load((folder / "tables.yml").read_text())
    for (name, options), (classifier, regressor) in zip(listed.items(), cycle(families)):
        frame = pd.read_csv(folder / f"{name}.csv").drop(columns=options.pop("drop", []))
        outcomes = frame[options["target"]]
        inputs = frame.drop(columns=[options["target"], options.get("id")], errors="ignore")
        numbers = list(inputs.select_dtypes("number"))
        encode = make_column_transformer(
            (make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), numbers),
            remainder=OneHotEncoder(handle_unknown="ignore", sparse_output=False),
        )
        estimator = classifier if outcomes.nunique() <= MOST_CLASSES else regressor
        yield Table(name, frame, options, clone(make_pipeline(encode, estimator)).fit(inputs, outcomes))


def some_rows(table: Table, chance: random.Random, count: int) -> list[int]:
    """Each result is as likely as any other, or a rare one would hardly be explained."""
    if not hasattr(table.model, "classes_"):
        return chance.sample(range(len(table.frame)), count)
    results = pd.Series(table.model.predict(table.frame[table.columns]))
    groups = [list(rows) for rows in results.groupby(results).groups.values()]
    rows: dict[int, None] = {}
    while len(rows) < count:
        rows[chance.choice(chance.choice(groups))] = None
    return list(rows)


def question(kind: str, table: Table, weighty: list[str], chance: random.Random) -> tuple[str, dict[str, Any], str]:
    """The question in words, as a Question, and the figures of the cases that it is about."""
    row, other = some_rows(table, chance, 2)
    case, figures, column = table.id(row), table.figures(row), chance.choice(weighty)
    if kind == "what-if":
        cells = table.frame[column].dropna()
        value = chance.choice(cells[cells != table.frame[column][row]].tolist())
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
        few = [name for name in table.columns if table.frame[name].nunique() <= MOST_CLASSES]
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
    weighty = [name for claim in overall.claims if (name := claim.to_dict().get("feature")) in table.columns][:4]
    levels = list(LEVELS) * (ANSWERS_A_TABLE // len(LEVELS))
    chance.shuffle(levels)
    for kind, level in zip(cycle(KINDS), levels):
        words, asked, figures = question(kind, table, weighty, chance)
        style = "concept" if kind == "why in concepts" else "plain"
        answer = assistant.query(asked, model=model, level=level, style=style)
        yield f"level {level}: {words}\n\n{quoted(answer)}\n\nFigures:\n{figures}\n{claims(answer)}"


def analogies(assistant: Assistant, table: Table, models: list[str], chance: random.Random) -> Iterator[str]:
    for turn, row in enumerate(some_rows(table, chance, ANALOGIES_A_TABLE)):
        level, model = LEVELS[turn % 2], models[turn // 2 % 2]
        asked = {"case": table.id(row), "asks": [{"kind": "why"}]}
        plain = assistant.query(asked, model=model, level=level, style="plain")
        # In a conversation, so that the reader gets one scene after another.
        scene = assistant.ask(asked, model=model, level=level, style="analogy", user=f"{model} {level}")
        yield (
            f"level {level}: Why did {table.id(row)} get this result?\n\nPlain:\n{quoted(plain)}\n\n"
            f"Analogy:\n{quoted(scene)}\n\nFigures:\n{table.figures(row)}\n{claims(scene)}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    packet: dict[str, list[str]] = {"drafted": [], "dictionary": [], "analogies": []}
    summaries = []
    with tempfile.TemporaryDirectory() as home:
        assistant = Assistant(home=home)
        for table in read_tables(arguments.tables):
            dictionary = arguments.tables / f"{table.name}.dictionary.csv"
            summaries.append(f"{table.summary()}\n\nWhat the columns mean:\n\n```\n{dictionary.read_text()}```")
            models = [f"{table.name.lower()}-{number}" for number in (1, 2)]
            for part, model, words in zip(("drafted", "dictionary"), models, (None, dictionary), strict=True):
                assistant.add(model, table.model, table.frame, dictionary=words, **table.options)
                packet[part] += [f"{table.name}, {item}" for item in answers(assistant, table, model, chance)]
            packet["analogies"] += [f"{table.name}, {item}" for item in analogies(assistant, table, models, chance)]
        assistant.close()
    arguments.out.mkdir(parents=True, exist_ok=True)
    (arguments.out / "tables.md").write_text("\n\n".join(summaries) + "\n")
    for part, items in packet.items():
        numbered = (f"## {part} {number}. {item}\n" for number, item in enumerate(items, 1))
        (arguments.out / f"{part}.md").write_text("\n".join(numbered))


if __name__ == "__main__":
    main()
