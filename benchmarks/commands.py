"""Times each `howcome` command as a whole process, at a usual size and at ten times it.

    python benchmarks/commands.py [--shrink N]

It needs the `test` extra, WordNet and eSpeak NG. All inputs are generated. They are made in a process of their own,
which keeps this one small. The first run of `surrogate` downloads ResNet-50.
"""

import argparse
import json
import shlex
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from itertools import cycle, islice, product
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from customers import fitted, from_shell

FEEDER = "'a full bird feeder' 'visits from birds'"
FEEDER_ID = "df622504b9"
CLAIMS = "'We look up earlier claims. We find the most similar ones. We pay about what those were paid.'"
USUAL = {"rows": 5000, "cases": 100, "lines": 100, "pairs": 20, "texts": 20, "readers": 50, "clips": 1}

# By row of the table: what its input is counted in, and its commands. They run in this order.
ROWS: dict[str, tuple[str | None, list[str]]] = {
    "`add`": ("rows", ["add customers --model model.joblib --data customers.csv --target churn"]),
    "`evaluate model`": ("rows", ["evaluate model customers"]),
    "`explain-all`": ("cases", ["explain-all reasons.csv --model few"]),
    "`parse`": ("lines", ["parse --model customers < questions.txt"]),
    "`transcribe`": ("clips", ["transcribe clip-*.wav"]),
    "`complexity`": ("lines", ["complexity < texts.txt"]),
    "`evaluate text`": ("lines", ["evaluate text < texts.jsonl"]),
    "`analogy score`": ("lines", ["analogy score < facts.jsonl"]),
    "`analogy import`": ("lines", ["analogy import facts.csv"]),
    "`analogy judge`, `filter`": ("pairs", ["analogy judge < pairs.jsonl", "analogy filter < pairs.jsonl"]),
    "`analogy distract`, `queue`, `vote`, `export`": ("pairs", [
        "analogy distract < pairs.jsonl", "analogy queue queue.jsonl < pairs.jsonl",
        "analogy vote queue.jsonl < votes.txt", "analogy export queue.jsonl --out pairs.csv",
    ]),
    "`study`, any": ("readers", [
        "study list", "study results", "study questionnaires", "study estimate plain", "study export study.csv",
        "study stop", "study start next",
    ]),
    "`complexity build`, `plot`": ("texts", ["complexity build books", "complexity plot model"]),
    "`analogy match`": (None, [f"analogy match {CLAIMS}"]),
    "`analogy`, any other": (None, [
        "analogy list", "analogy templates contradicts", "analogy generate",
        f"analogy contribute typically_associated {FEEDER}", f"analogy amend {FEEDER_ID} --singular", "analogy review",
        f"analogy approve {FEEDER_ID}", f"analogy rate {FEEDER_ID} helpfulness=4", "analogy agreement",
        f"analogy reject {FEEDER_ID}",
    ]),
    "`user`, `profile`, any": (None, [
        "user add ann --case customers:1", "user list", "user revoke ann", "profile set ann --level 5",
        "profile show ann", "profile export ann", "profile erase ann --yes",
    ]),
    "`rasa export`, `link`, `links`, `unlink`": (None, [
        "rasa export bot", "rasa link slack:U1 ann", "rasa links", "rasa unlink slack:U1",
    ]),
    "`models`, `remove`": (None, ["models", "remove few --yes"]),
    "`concepts`, any, on the `bugs` demo": (None, [
        "concepts list bugs", "concepts name bugs sand beach", "concepts find bugs",
    ]),
    "`surrogate`, on 60 pictures": (None, ["surrogate colours"]),
}  # fmt: skip


def write_lines(name: str, lines: Sequence[object], count: int) -> None:
    chosen = islice(cycle(lines), count)
    Path(name).write_text("".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in chosen))


def make_texts(sizes: dict[str, int]) -> None:
    import pandas as pd

    from howcome.analogies.fact import shipped_facts
    from howcome.analogies.plausibility import shipped_estimator
    from howcome.analogies.processes.candidates import from_library
    from howcome.channels.voice.speaker import speak_to_file

    lines, library = sizes["lines"], list(from_library())
    texts = [f"{pair.source} {other.target}" for pair, other in product(library, library)]
    write_lines("questions.txt", [f"What if case {n}'s income were {n + 50}?" for n in range(lines)], lines)
    write_lines("texts.txt", texts, lines)
    write_lines("texts.jsonl", [{"text": text, "edges": [["Model", "Answer"]]} for text in texts], lines)
    Path("books").mkdir()
    for number in range(sizes["texts"]):
        write_lines(f"books/{number}.txt", texts[number:], 20)

    # No two steps are the same, as the judge remembers those that it has read.
    numbered = enumerate(islice(cycle(library), sizes["pairs"]))
    pairs = [{key: getattr(p, key).replace(".", f" on day {n}.") for key in ("source", "target")} for n, p in numbered]
    write_lines("pairs.jsonl", pairs, len(pairs))
    write_lines("votes.txt", ["y"], len(pairs))

    mixed = islice(product(shipped_facts(), shipped_facts()), 1, lines + 1)
    facts = [{"relation": one.relation, "source": other.source, "outcome": one.outcome} for one, other in mixed]
    write_lines("facts.jsonl", facts, lines)
    pd.DataFrame(facts).to_csv("facts.csv", index=False)
    shipped_estimator()
    for number in range(sizes["clips"]):
        speak_to_file(f"What would happen if my income was {number + 20} thousand?", f"clip-{number}.wav")


def make_home(sizes: dict[str, int], pictures: bool) -> None:
    import joblib

    from howcome import Assistant
    from howcome.user_profiles.studies import Studies

    assistant, (model, table) = Assistant(home="home"), fitted(sizes["rows"])
    joblib.dump(model, "model.joblib")
    table.to_csv("customers.csv", index=False)
    assistant.add("few", model, table[: sizes["cases"]], target="churn")
    Studies(assistant.database).start("trial", (), members_only=False, seed="0")
    for number in range(sizes["readers"]):
        answer = assistant.ask("Why?", user=f"reader {number}", model="loan")
        assistant.rate(answer.id, helpful=number % 3 > 0)
    if pictures:
        import numpy as np
        from PIL import Image

        for number, pixels in enumerate(np.random.default_rng(0).integers(100, size=(60, 64, 64, 3), dtype=np.uint8)):
            pixels[..., number % 2] += 150
            (folder := Path("colours", ("red", "green")[number % 2])).mkdir(parents=True, exist_ok=True)
            Image.fromarray(pixels).save(folder / f"{number}.png")
        assistant.add(
            "colours", lambda some: ["red" if one.getpixel((0, 0))[0] > 120 else "green" for one in some], "colours"
        )
        assistant.catalogue.get("bugs")
    assistant.close()


def all_commands() -> list[str]:
    from typer.main import get_command

    from howcome.channels.cli.main import app

    groups = {name: getattr(command, "commands", {}) for name, command in get_command(app).commands.items()}
    return [f"{name} {sub}".strip() for name, subs in groups.items() for sub in subs or [""] if sub != "grade"]


def timed(line: str) -> tuple[float, float]:
    command, _, stdin = line.partition(" < ")
    words = [str(each) for word in shlex.split(command) for each in (Path().glob(word) if "*" in word else [word])]
    return from_shell(Path("home").resolve(), *words, stdin=Path(stdin).read_text() if stdin else "")


def measured(sizes: dict[str, int], *, usual: bool) -> dict[str, str]:
    """For each row, the slowest of its commands and the highest peak."""
    cells = {}
    with TemporaryDirectory() as folder, chdir(folder):
        with ProcessPoolExecutor(1, get_context("spawn")) as maker:
            maker.submit(make_texts, sizes).result()
            maker.submit(make_home, sizes, usual).result()
        timed("transcribe clip-0.wav")
        for row, (unit, lines) in ROWS.items():
            if unit or usual:
                seconds, megabytes = map(max, zip(*map(timed, lines), strict=True))
                cells[row] = f"{seconds:.1f} | {megabytes:,.0f}"
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shrink", type=int, default=1, help="Divide the sizes by this, to try the script.")
    shrink = parser.parse_args().shrink
    sizes = {unit: size if unit == "readers" else max(size // shrink, 1) for unit, size in USUAL.items()}
    usual = measured(sizes, usual=True)
    tenfold = measured({unit: 10 * size for unit, size in sizes.items()}, usual=False)
    print("| Command | Usual size | Seconds | Peak MB | Seconds at ten times | Peak MB |\n|---|---|--:|--:|--:|--:|")
    for row, (unit, _) in ROWS.items():
        size = f"{sizes[unit]:,} {unit if sizes[unit] > 1 else unit[:-1]}" if unit else ""
        print(f"| {row} | {size} | {usual[row]} | {tenfold.get(row, '|')} |")
    lines = [f"{line} " for _, lines in ROWS.values() for line in lines]
    left_out = [name for name in all_commands() if not any(line.startswith(f"{name} ") for line in lines)]
    print(f"\nA row of several commands gives the slowest. Left out: {', '.join(f'`{name}`' for name in left_out)}.")


if __name__ == "__main__":
    main()
