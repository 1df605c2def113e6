"""Times a whole "why?" answer beside shap, TreeSHAP and shapiq. Needs: pip install shap shapiq

The first run finds true Shapley values and searches shap's settings, which takes long. Later runs read both from
--cache, and time afresh only the settings that came near to being the cheapest.
"""

import json
import logging
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from math import comb
from pathlib import Path
from time import perf_counter, process_time
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import shap
import shapiq
from table_models import arguments, converse, fitted_models, print_row, some_rows, timed, unfitted

from howcome import Assistant
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.models.catalogue import Catalogue

TRUTH_ROWS = 1_600_000
BACKGROUNDS = (50, 100, 150, 200, 300, 450)
WIDE_BACKGROUNDS = (150, 450)
MOST_FOR_EXACT = 10
NEAR = 1.6

Explain = Callable[[int], np.ndarray]


class Task:
    """A table as the matrix of numbers that the peers need, and the model as a function of that."""

    def __init__(self, model: Any, inputs: pd.DataFrame) -> None:
        self.model, self.inputs = model, inputs
        self._texts = {name: pd.factorize(inputs[name]) for name in inputs.select_dtypes(exclude="number")}
        self.matrix = inputs.assign(**{name: codes for name, (codes, _) in self._texts.items()}).to_numpy(float)

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        frame = pd.DataFrame(matrix, columns=self.inputs.columns)
        for name, (_, texts) in self._texts.items():
            cells = np.array([*texts, np.nan], dtype=object)[frame[name].to_numpy(int)]
            frame[name] = pd.Series(cells, dtype=object)
        return self.model.predict_proba(frame)[:, 1]

    def truth(self, row: int) -> np.ndarray:
        """Against every row of the table: from every coalition if there are few, or else from many orders."""
        count, width = self.matrix.shape
        if 2**width * count <= TRUTH_ROWS:
            members = np.arange(2**width)[:, None] >> np.arange(width) & 1
            values = [self.predict(np.where(member, self.matrix[row], self.matrix)).mean() for member in members]
            shares = np.array([1 / (width * comb(width - 1, others)) for others in range(width)])
            return values @ ((2 * members - 1) * shares[members.sum(axis=1, keepdims=True) - members])
        rng, found = np.random.default_rng(row), []
        for _ in range(max(1, TRUTH_ROWS // (2 * count * width))):
            order = rng.random((count, width)).argsort(axis=1)
            for ranks in (order, width - 1 - order):
                mixed = np.where(ranks[:, None] < np.arange(width + 1)[:, None], self.matrix[row], self.matrix[:, None])
                steps = np.diff(self.predict(mixed.reshape(-1, width)).reshape(count, -1))
                found.append(np.take_along_axis(steps, ranks, axis=1).mean(axis=0))
        return np.mean(found, axis=0)


class Setting(NamedTuple):
    explainer: str
    background: int
    effort: int

    def __str__(self) -> str:
        unit = {"Permutation": "orders", "Kernel": "coalitions", "Sampling": "samples", "Exact": "coalitions"}
        return f"{self.explainer}, {self.background} rows, {self.effort} {unit[self.explainer]}"

    def explain(self, task: Task) -> Explain:
        np.random.seed(0)
        matrix, background = task.matrix, shap.sample(task.matrix, self.background)
        if self.explainer in ("Kernel", "Sampling"):
            explainer = getattr(shap, f"{self.explainer}Explainer")(task.predict, background)
            options = {"nsamples": self.effort, "silent": True, "l1_reg": False, "min_samples_per_feature": 10**9}
            # With two rounds, Sampling needs fewer samples but calls the model twice as often.
            options |= {"min_samples_per_feature": 100} if self.effort > 400 * matrix.shape[1] else {}
            return lambda row: explainer.shap_values(matrix[row], **options)
        masker = shap.maskers.Independent(background, max_samples=len(background))
        masked = getattr(shap, f"{self.explainer}Explainer")(task.predict, masker)
        evaluations = self.effort * (2 * matrix.shape[1] + 1)
        return lambda row: masked(matrix[[row]], max_evals=evaluations, batch_size=evaluations, silent=True).values[0]


def ladders(count: int, width: int) -> Iterator[list[Setting]]:
    """Lists of settings, each from the cheapest to the most accurate."""
    growth = 1.25 ** np.arange(36)
    sizes = BACKGROUNDS if width <= MOST_FOR_EXACT else WIDE_BACKGROUNDS
    for background in (count, *(size for size in sizes[::-1] if size < count)):
        if width <= MOST_FOR_EXACT:
            yield [Setting("Exact", background, 2**width)]
        if background == count:
            yield [Setting("Sampling", count, int(samples) * 2 * width) for samples in 25 * growth]
        yield [Setting("Permutation", background, int(orders)) for orders in np.unique(growth.round())]
        coalitions = np.unique((3 * width * growth).clip(max=2.0**width - 2).astype(int))
        yield [Setting("Kernel", background, int(effort)) for effort in coalitions]


def error(found: Sequence[np.ndarray], truths: np.ndarray) -> float:
    return float(np.mean(np.linalg.norm(np.array(found) - truths, axis=1) / np.linalg.norm(truths, axis=1)))


def contenders(task: Task, rows: list[int], truths: np.ndarray, allowed: float, path: Path) -> list[Setting]:
    """The settings that are as accurate as `allowed`, and took nearly the least processor time when first tried."""
    tried = json.loads(path.read_text()) if path.exists() else {}
    accurate: dict[Setting, float] = {}
    for ladder in ladders(*task.matrix.shape):
        for setting in ladder:
            if str(setting) not in tried:
                explain = setting.explain(task)
                if setting is ladder[0]:
                    explain(rows[0])  # numba compiles
                    np.random.seed(0)
                started = process_time()
                tried[str(setting)] = error([explain(row) for row in rows], truths), process_time() - started
                path.write_text(json.dumps(tried, indent=1))
            missed_by, seconds = tried[str(setting)]
            if missed_by <= allowed:
                accurate[setting] = seconds
            best = min(accurate.values(), default=np.inf)
            # Half the error takes four times the work by chance alone, and less only near to every coalition.
            growth = (missed_by / allowed) ** (1 if task.matrix.shape[1] <= MOST_FOR_EXACT else 1.5)
            hopeless = seconds > best / 4 and seconds * growth > NEAR * best
            if missed_by <= allowed or hopeless or seconds > best:
                break
    return [
        one for one in sorted(accurate, key=accurate.__getitem__)[:3] if accurate[one] <= NEAR * min(accurate.values())
    ]


def tree_shap(task: Task) -> Explain:
    """On the encoded table, in probability. The values of a category's encoded columns are summed."""
    prepare, trees = task.model[0], task.model[-1]
    encoded, names = prepare.transform(task.inputs), [name.split("__")[1] for name in prepare.get_feature_names_out()]
    owners = [max((own for own in task.inputs if name.startswith(own)), key=len) for name in names]
    masker = shap.maskers.Independent(encoded, max_samples=len(encoded))
    output = "raw" if hasattr(trees, "bootstrap") else "probability"
    explainer = shap.TreeExplainer(trees, masker, feature_perturbation="interventional", model_output=output)

    def explain(row: int) -> np.ndarray:
        values = explainer.shap_values(encoded[[row]], check_additivity=False).reshape(len(owners), -1)[:, -1]
        return np.bincount(task.inputs.columns.get_indexer(owners), values, minlength=task.inputs.shape[1])

    return explain


def shapiq_values(task: Task) -> Explain:
    """With its default background of 100 rows, and 256 coalitions."""
    explainer = shapiq.TabularExplainer(task.predict, task.matrix, index="SV", max_order=1, random_state=0)
    return lambda row: explainer.explain(task.matrix[row], budget=256).get_n_order_values(1)


def compare(assistant: Assistant, name: str, task: Task, cases: int, cache: Path, *, timing: bool) -> None:
    warm_up, rows = some_rows(np.arange(len(task.matrix)), cases)
    for row in rows:
        if not (path := cache / f"{name}-{row}.npy").exists():
            np.save(path, task.truth(row))
    truths = np.array([np.load(cache / f"{name}-{row}.npy") for row in rows])
    assistant.add(name, task.model, task.inputs)
    # Loaded afresh, so that it shares no remembered evidence with the assistant's.
    model = Catalogue(assistant.home).get(name)

    def ours(row: int) -> np.ndarray:
        sizes = {effect.key: effect.size for effect in attribute(model, model.case(str(row)), towards="1").columns}
        return np.array([sizes[column] for column in task.inputs])

    alone, found = timed(ours, warm_up, rows)
    settings = contenders(task, rows, truths, error(found, truths), cache / f"{name}-{cases}-shap.json")
    if not timing:
        print_row(name, f"{error(found, truths):.3f}", *settings)
        return
    converse(partial(ask_why, assistant, name), len(task.matrix), rows)
    whole, answers = timed(partial(ask_why, assistant, name), warm_up, rows)
    assert all(answer.kind == "why" for answer in answers)
    # Its own copy of the model, again, so that nothing is remembered.
    with closing(Assistant(home=assistant.home)) as other:
        converse(partial(query_why, other, name), len(task.matrix), rows)
        unread, _ = timed(partial(query_why, other, name), warm_up, rows)
    peer, setting = min((timed(one.explain(task), warm_up, rows)[0], one) for one in settings)
    others = []
    for explain in (tree_shap(task) if name.endswith(("boosted", "forest")) else None, shapiq_values(task)):
        took, values = timed(explain, warm_up, rows[:3]) if explain else (0, [])
        others.append(f"{took:.0f} ({error(values, truths[:3]):.3f})" if explain else "")
    times = (f"{took:.1f} ({peer / took:.1f}×)" for took in (whole, unread, alone))
    print_row(name, f"{error(found, truths):.3f}", *times, f"{peer:.0f}", setting, *others)


def ask_why(assistant: Assistant, name: str, row: int) -> Any:
    return assistant.ask(f"Why did case {row} get this result?", model=name)


def query_why(assistant: Assistant, name: str, row: int) -> Any:
    return assistant.query({"case": str(row), "asks": [{"kind": "why"}]}, model=name)


def sizes(assistant: Assistant) -> None:
    """Boosted models of generated tables."""
    print_row("Rows", "Columns", "First answer, ms", "Later answers, ms", heading=True)
    rng = np.random.default_rng(0)
    for count, width in ((5000, 20), (2000, 500), (1_000_000, 20)):
        inputs = pd.DataFrame(rng.normal(size=(count, width)).round(2)).add_prefix("measure_")
        labels = inputs.to_numpy() @ (2 * 0.85 ** np.arange(width)) + rng.logistic(size=count) > 0
        inputs[inputs.columns[-1]] = rng.choice(["north", "south", "east"], count)
        model = unfitted("boosted", inputs).set_params(gradientboostingclassifier__max_features=min(width, 50))
        assistant.add(name := f"size-{count}", model.fit(inputs[:2000], labels[:2000]), inputs)
        ask = partial(ask_why, assistant, name)
        started = perf_counter()
        ask(1)
        first = 1000 * (perf_counter() - started)
        print_row(f"{count:,}", width, f"{first:.0f}", f"{timed(ask, 2, range(3, 13))[0]:.0f}")


def main() -> None:
    parser = arguments(__doc__, cases=6)
    parser.add_argument("--fill", action="store_true", help="only fill the cache, and print errors but no times")
    parser.add_argument("--sizes", action="store_true", help="time wide and long generated tables instead")
    options = parser.parse_args()
    logging.getLogger("shap").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as home:
        assistant = Assistant(home=home)
        if options.sizes:
            assistant.ask("Why?")
            sizes(assistant)
            return
        if not options.fill:
            ours, peers = (
                ("Error", "From words, ms", "From a Question, ms", "Estimator, ms"),
                ("shap, ms", "Its cheapest setting"),
            )
            print_row("Model", *ours, *peers, "TreeSHAP, ms (error)", "shapiq, ms (error)", heading=True)
        for name, model, inputs in fitted_models(options):
            compare(assistant, name, Task(model, inputs), options.cases, options.cache, timing=not options.fill)


if __name__ == "__main__":
    main()
