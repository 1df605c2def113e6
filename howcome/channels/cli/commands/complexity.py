"""`howcome complexity`: how hard a word or a text is."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from howcome.channels.cli.common import JsonOption, input_lines, print_json, working
from howcome.core.errors import HowcomeError

HARDEST_LISTED = 5
LONGEST_TEXT = 5_000_000


class TextOrSubcommand(TyperGroup):
    """Arguments that name no subcommand go to `grade`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        named = args and args[0] in ("build", "plot", "--help")
        return super().parse_args(ctx, args if named else ["grade", *args])


app = typer.Typer(
    name="complexity",
    cls=TextOrSubcommand,
    subcommand_metavar="[TEXT] [--json] | build DIR | plot WORD",
    help="Grade a word or a text, from 1 to 18. With no TEXT, each line of standard input is graded.",
)


@app.command(hidden=True)
def grade(
    text: Annotated[list[str] | None, typer.Argument(help='Put -- before the words "build" and "plot".')] = None,
    as_json: JsonOption = False,
) -> None:
    """Grade a word or a text."""
    for line in [" ".join(text)] if text else input_lines():
        report = _report(line)
        if as_json:
            print_json(report)
        else:
            print(_in_words(report), flush=True)


@app.command()
def build(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Holds .txt, .md or .rst files.")]) -> None:
    """Learn from your own texts which words your readers know."""
    from howcome.language.complexity.corpus import FEWEST_WORDS, read_corpus
    from howcome.language.complexity.table import own_table_path

    with working("Grading the texts"):
        corpus, left_out = read_corpus(folder.expanduser())
        levels = corpus.save()
    for path in left_out:
        typer.echo(f"Left out {path}: it has under {FEWEST_WORDS} words of prose.", err=True)
    sizes = corpus.sizes
    print(f"Texts: {sum(size.texts for size in sizes):,}. Words: {sum(size.words for size in sizes):,}.", end=" ")
    print(f"Grades: {sizes[0].grade} to {sizes[-1].grade}. Words in routine use: {len(levels):,}.")
    print(f"Levels now take these into account. To undo that, delete {own_table_path().parent}")


@app.command()
def plot(
    words: Annotated[list[str], typer.Argument(metavar="WORD...")],
    out: Annotated[Path | None, typer.Option(help="A .png, .svg or .pdf file. Default: WORD.png.")] = None,
) -> None:
    """Draw how often a concept appears at each grade of the texts given to `build`."""
    from howcome.language.complexity.corpus import Corpus
    from howcome.language.complexity.plot import plot_concepts

    out = out or Path(re.sub(r"[^\w-]", "", "-".join(words)) + ".png")
    with working("Loading WordNet"):
        captions = plot_concepts(Corpus.load(), words, out.expanduser())
    print(*captions, f"Wrote {out}", sep="\n")


def _report(text: str) -> dict[str, Any]:
    from howcome.language.complexity import text_level
    from howcome.language.complexity.concepts import concepts_in, hard_among
    from howcome.language.complexity.prose import all_sentences

    if len(text) > LONGEST_TEXT:
        raise HowcomeError(f"A text has over {LONGEST_TEXT:,} characters. Give it in parts, one a line.")
    if not (sentences := all_sentences(text)):
        return {"level": None, "hardest": {}}
    level = round(text_level(text), 2)
    above = sorted(hard_among(concepts_in(sentences), level), key=lambda concept: -concept.level)
    return {"level": level, "hardest": {concept.words: round(concept.level, 1) for concept in above[:HARDEST_LISTED]}}


def _in_words(report: dict[str, Any]) -> str:
    if report["level"] is None:
        return "No words to grade."
    hardest = ", ".join(f"{words} ({level})" for words, level in report["hardest"].items())
    return f"Level {report['level']:.1f}" + (f". Harder than that: {hardest}" if hardest else "")
