"""Times a whole "what would have to change?" answer beside DiCE. Needs: pip install dice-ml

Both offer up to three ways, and may change the same columns. DiCE uses its random method, which is its default.
"Bare" is DiCE without the step that shrinks its changes afterwards.
A way's size is the sum of its changes, each in median absolute deviations, with 1 for a change of category.
"""

import io
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import dice_ml
import numpy as np
import pandas as pd
from raiutils.exceptions import UserConfigValidationException
from table_models import arguments, converse, fitted_models, print_row, some_rows, timed

from howcome import Assistant
from howcome.kinds.tables.evidence.recourse import find_ways
from howcome.models.catalogue import Catalogue

Changes = Mapping[str, Any]


def dice(model: Any, inputs: pd.DataFrame, free: list[str], *, sparse: bool) -> Callable[[int], list[Changes]]:
    """With `sparse`, DiCE shrinks its changes afterwards, as it does by default."""
    numeric = inputs.select_dtypes("number").columns.tolist()
    table = inputs.assign(outcome=model.predict(inputs))
    data = dice_ml.Data(dataframe=table, continuous_features=numeric, outcome_name="outcome")
    explainer = dice_ml.Dice(data, dice_ml.Model(model=model, backend="sklearn"), method="random")
    options = {"features_to_vary": free, "random_seed": 0} | ({} if sparse else {"posthoc_sparsity_param": None})

    def ways(row: int) -> list[Changes]:
        try:
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                found = explainer.generate_counterfactuals(inputs.iloc[[row]], 3, **options).cf_examples_list[0]
        except UserConfigValidationException as error:
            if "No counterfactuals" not in str(error):
                raise
            return []
        rows = (found.final_cfs_df_sparse if sparse else found.final_cfs_df)[inputs.columns].astype(inputs.dtypes)
        return [
            {name: new for name, new in way.items() if differs(new, inputs[name][row])}
            for way in rows.to_dict("records")
        ]

    return ways


def differs(new: Any, old: Any) -> bool:
    return new != old if isinstance(old, str) else not np.isclose(new, old, rtol=1e-5)


def quality(
    model: Any, inputs: pd.DataFrame, rows: Sequence[int], advice: Sequence[Sequence[Changes]], both: Sequence[bool]
) -> str:
    """Cases advised; the share of valid ways; and over the cases that both advise on, a way's mean changes and size."""
    numbers = inputs.select_dtypes("number")
    spread = (numbers - numbers.median()).abs().median().where(lambda mad: mad > 0, numbers.std())
    valid, counts, sizes = [], [], []
    for row, ways, shared in zip(rows, advice, both, strict=True):
        case = inputs.iloc[[row]]
        valid += [model.predict(case.assign(**way))[0] != model.predict(case)[0] for way in ways]
        for way in ways if shared else ():
            counts.append(len(way))
            sizes.append(sum(abs(way[name] - case[name][row]) / spread[name] if name in spread else 1 for name in way))
    return f"{sum(map(bool, advice))} / {np.mean(valid):.0%} / {np.mean(counts):.1f} / {np.mean(sizes):.1f}"


def compare(assistant: Assistant, name: str, estimator: Any, inputs: pd.DataFrame, cases: int) -> None:
    # DiCE takes no empty cells.
    inputs = inputs.fillna(inputs.mode().iloc[0]) if inputs.dropna().empty else inputs.dropna().reset_index(drop=True)
    warm_up, rows = some_rows(inputs.index, cases)
    card = assistant.add(name, estimator, inputs)
    model = Catalogue(assistant.home).get(name)
    free = [key for key, column in card.columns.items() if column.change != "never" and not column.sensitive]
    question = "What would have to change for case {} to get a different result?"
    converse(lambda row: assistant.ask(question.format(row), model=name), len(inputs), rows)
    whole, answers = timed(lambda row: assistant.ask(question.format(row), model=name), warm_up, rows)
    assert all(answer.kind == "recourse" for answer in answers)
    alone, ours = timed(lambda row: [way.changes for way in find_ways(model, model.case(str(row)))], warm_up, rows)
    peer, theirs = timed(dice(estimator, inputs, free, sparse=True), warm_up, rows)
    bare, _ = timed(dice(estimator, inputs, free, sparse=False), warm_up, rows)
    both = [bool(one and other) for one, other in zip(ours, theirs, strict=True)]
    qualities = (quality(estimator, inputs, rows, advice, both) for advice in (ours, theirs))
    peers = (f"{took:.0f} ({took / whole:.1f}×)" for took in (peer, bare))
    print_row(name, f"{whole:.1f}", f"{alone:.1f}", *peers, *qualities)


def main() -> None:
    options = arguments(__doc__, cases=10).parse_args()
    qualities = (f"{who}: cases advised / valid / changes / size" for who in ("howcome", "DiCE"))
    print_row("Model", "Answer, ms", "Search, ms", "DiCE, ms", "Bare DiCE, ms", *qualities, heading=True)
    with tempfile.TemporaryDirectory() as home:
        assistant = Assistant(home=home)
        for name, estimator, inputs in fitted_models(options):
            compare(assistant, name, estimator, inputs, options.cases)


if __name__ == "__main__":
    main()
