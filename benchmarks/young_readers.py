"""How easy level-4 answers are, on the demos and on public tables. docs/benchmarks.md says where the data comes from.

A word counts as known where people learned it by ten and a half: by the ratings in AGES where it has the word or its
stem, and otherwise by howcome's own estimate. The table's own words are left out.
"""

import argparse
import re
import tempfile
from collections import Counter
from pathlib import Path

import pandas as pd
import snowballstemmer
from sklearn.ensemble import HistGradientBoostingRegressor
from table_models import unfitted

from howcome import Assistant
from howcome.core.audience import Style
from howcome.language.complexity import word_level

TABLES = {
    "titanic": ("Survived", ["PassengerId", "Name", "Ticket", "Cabin"]),
    "penguins": ("species", []),
    "diabetes": ("y", []),
    "california_housing": ("median_house_value", []),
    "ames": ("SalePrice", ["Order", "PID"]),
}
OLDEST = 10.5
YEARS_BEFORE_SCHOOL = 5
stem = snowballstemmer.stemmer("english").stemWord


def add_tables(assistant: Assistant, data: Path) -> None:
    for name, (target, unused) in TABLES.items():
        table = pd.read_csv(next(data.rglob(f"{name}.csv")))
        inputs = table.drop(columns=[target, *unused])
        model = unfitted("boosted", inputs)
        if table[target].nunique() > 10:
            model.steps[-1] = ("regressor", HistGradientBoostingRegressor(random_state=0))
        assistant.add(name, model.fit(inputs, table[target]), table, target=target)


def stems_in(text: str) -> dict[str, str]:
    return {word: stem(word) for word in re.findall("[a-z]+", text.lower())}


def own_stems(assistant: Assistant, name: str) -> set[str]:
    """Of the names of the columns, their values and units, the outcomes and the rows: not easy names or definitions."""
    card = assistant.catalogue.get(name).card
    columns = [*card.columns.values(), *filter(None, [card.target])]
    words = [card.subject.one, card.subject.decided or "", *(outcome.name for outcome in card.outcomes.values())]
    words += [part for column in columns for part in (column.name, column.unit or "", *column.values.values())]
    return set(stems_in(" ".join(words)).values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with the five tables and word_ages.csv somewhere in it")
    parser.add_argument("--cases", type=int, default=15)
    options = parser.parse_args()
    ratings = pd.read_csv(next(options.data.rglob("word_ages.csv")), keep_default_na=False)
    ages = dict(zip(ratings["text"], ratings["difficulty"], strict=True))

    def is_known(word: str) -> bool:
        return ages.get(word, ages.get(stem(word), word_level(word) + YEARS_BEFORE_SCHOOL)) <= OLDEST

    print(
        "| Model | "
        + " | ".join(f"{style}: words a sentence | known" for style in Style)
        + " |\n|---"
        + "|---:" * 6
        + "|"
    )
    hard = Counter[str]()
    with tempfile.TemporaryDirectory() as home:
        assistant = Assistant(home=home)
        add_tables(assistant, options.data)
        for name in ("loan", "heating", "wine", *TABLES):
            ids, own, cells = assistant.catalogue.get(name).case_ids, own_stems(assistant, name), []
            for style in Style:
                asked = {"model": name, "style": style, "level": 4}
                cases = ids[:: len(ids) // options.cases][: options.cases]
                text = " ".join(assistant.ask("Why?", user=f"{style} {id}", case=id, **asked).text for id in cases)
                words = [word for word in re.findall("[a-z]+(?:'[a-z]+)?", text.lower()) if stem(word) not in own]
                unknown = [word for word in words if not is_known(word)]
                hard.update(unknown)
                sentences = len(re.findall(r"[.?](?:\s|$)", text))
                cells += [f"{len(text.split()) / sentences:.1f}", f"{1 - len(unknown) / len(words):.1%}"]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
    print("\nCommonest hard words:", ", ".join(f"{word} ({count})" for word, count in hard.most_common(15)))


if __name__ == "__main__":
    main()
