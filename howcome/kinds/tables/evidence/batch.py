"""Reasons for every row of a table: in chunks, with each finished one kept for a later run."""

import glob
import hashlib
import math
import os
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.evidence.attribution import CASES_A_WALK, attribute_each, main_columns, shares_walks
from howcome.kinds.tables.evidence.workers import cluster, local
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import cause_of
from howcome.models.reading.tables import PARQUET, csv_text

CHUNK_ROWS = 100
FEWEST_SHARED_OUT, MOST_ON_THREADS = 1000, 20_000
"""Of cases that share their walks. Threads wait a little for each other, but a process takes seconds to start."""
MAIN = ["reason_1", "reason_2", "reason_3"]
SEPARATORS = {".csv": ",", ".tsv": "\t"}


class Chunk(NamedTuple):
    span: range
    ids: list[str]


class Words(NamedTuple):
    of_case: Callable[[str], str]
    """From an id, that case's explanation."""
    manner: object
    """All that the words depend on besides the card, so that a run doesn't go on from one in another manner."""


def explain_all(
    model: TableModel,
    output: Path,
    *,
    jobs: int = -1,
    scheduler: str | None = None,
    progress: Callable[[int], None] = lambda rows: None,
    ids: Sequence[str] | None = None,
    words: Words | None = None,
) -> Counter[str]:
    """Writes a row for each case, or each of `ids`, and counts for each column the rows that it is a main reason for.

    `progress` is told how many are done, counting those of an interrupted run.
    """
    if output.suffix.lower() not in (*SEPARATORS, *PARQUET):
        raise HowcomeError(f"{output} has no ending that says what to write. End it in .csv, .tsv or .parquet.")
    cases = list(model.case_ids if ids is None else ids)
    job = model.version, model.card.sources, model.card.threshold, ids and cases, words and (words.manner, model.card)
    stamp = hashlib.sha256(repr(job).encode()).hexdigest()[:16]
    folder = output.with_name(f".{output.name}.unfinished-{stamp}")
    left = _gaps(_finished(folder), len(cases))
    done = len(cases) - sum(map(len, left))
    is_shared = shares_walks(model)
    on_threads = is_shared and scheduler is None and len(cases) - done <= MOST_ON_THREADS
    jobs = jobs if len(cases) - done > (FEWEST_SHARED_OUT if is_shared else CHUNK_ROWS) else 1
    with local(jobs, threads=on_threads) if scheduler is None else cluster(scheduler) as workers:
        with _writing(output):
            folder.mkdir(exist_ok=True)
        progress(done)
        size = _chunk_size(len(cases) - done, workers.at_once) if is_shared else CHUNK_ROWS
        wanted = (gap[start : start + size] for gap in left for start in range(0, len(gap), size))
        chunks = (Chunk(span, cases[span.start : span.stop]) for span in wanted)
        for span, reasons in workers.run(_explained, model, chunks):
            if words:
                reasons = reasons.assign(sensitive=_sensitive(model, reasons), text=reasons["case"].map(words.of_case))
            with _writing(output):
                reasons.to_parquet(draft := folder / f"{os.getpid()}.draft", index=False)
                draft.replace(folder / f"{span.start}-{span.stop}.part")
            progress(done := done + len(reasons))
    with _writing(output):
        if sum(map(len, spans := _finished(folder))) != len(cases):
            shutil.rmtree(folder)
            raise HowcomeError(f"Another run was writing {output} at the same time. Run the command again, alone.")
        parts = [folder / f"{span.start}-{span.stop}.part" for span in spans]
        _join(parts, draft := folder / f"all{output.suffix.lower()}")
        leading = Counter(key for part in parts for key in pd.read_parquet(part, columns=MAIN).to_numpy().flat)
        draft.replace(output)
        for unfinished in output.parent.glob(glob.escape(f".{output.name}.unfinished-") + "[0-9a-f]" * len(stamp)):
            shutil.rmtree(unfinished)
    return leading


def _finished(folder: Path) -> list[range]:
    spans = (range(*map(int, part.stem.split("-"))) for part in folder.glob("*.part"))
    return sorted(spans, key=lambda span: span.start)


def _gaps(spans: list[range], count: int) -> list[range]:
    starts, stops = [0, *(span.stop for span in spans)], [*(span.start for span in spans), count]
    return list(filter(None, map(range, starts, stops)))


def _chunk_size(rows: int, workers: int) -> int:
    """As large as can share their walks, and as many for each worker."""
    turns = math.ceil(rows / workers / CASES_A_WALK) or 1
    return max(CHUNK_ROWS, math.ceil(rows / workers / turns))


def _sensitive(model: TableModel, reasons: pd.DataFrame) -> list[str]:
    columns = model.card.columns
    return [", ".join(key for key in keys if key and columns[key].sensitive) for keys in reasons[MAIN].to_numpy()]


def reasons_for(model: TableModel, ids: list[str]) -> pd.DataFrame:
    rows = []
    for id, found in zip(ids, attribute_each(model, list(map(model.case, ids))), strict=True):
        main = main_columns(model, found)
        sizes = {effect.key: effect.size for effect in found.columns}
        row: dict[str, object] = {"case": id}
        row |= {"result": found.towards, "probability": found.value} if model.classes else {"prediction": found.value}
        row |= {name: main[at] if at < len(main) else "" for at, name in enumerate(MAIN)}
        row |= {"baseline": found.baseline, **{f"effect_{key}": sizes[key] for key in model.card.columns}}
        rows.append(row | {"standard_error": max(effect.standard_error for effect in found.columns)})
    return pd.DataFrame(rows)


def _explained(model: TableModel, chunk: Chunk) -> tuple[range, pd.DataFrame]:
    return chunk.span, reasons_for(model, chunk.ids)


@contextmanager
def _writing(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HowcomeError(f"{output} can't be written ({cause_of(error)}). Check the folder.") from error


def _join(parts: list[Path], path: Path) -> None:
    if path.suffix in SEPARATORS:
        with path.open("w", encoding="utf-8", newline="") as file:
            for part in parts:
                file.write(csv_text(pd.read_parquet(part), header=part == parts[0], separator=SEPARATORS[path.suffix]))
        return
    with pq.ParquetWriter(path, pq.read_schema(parts[0])) as writer:
        for start in range(0, len(parts), 100):
            writer.write_table(pa.concat_tables(map(pq.read_table, parts[start : start + 100])))
