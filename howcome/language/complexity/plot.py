"""Ferguson's curves: how concentrated a concept is in the texts of each grade."""

from collections.abc import Sequence
from pathlib import Path

from howcome.core.errors import HowcomeError, MissingExtra
from howcome.language.complexity.corpus import Corpus
from howcome.language.complexity.prose import words_in
from howcome.language.complexity.wordnet import synonyms_of

FORMATS = (".png", ".svg", ".pdf")


def plot_concepts(corpus: Corpus, words: Sequence[str], out: Path) -> list[str]:
    """Draws a curve for each word and its synonyms, and returns a line on each."""
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise MissingExtra("Plotting", "corpus") from None
    if out.suffix.lower() not in FORMATS:
        raise HowcomeError(f"{out} must end in one of {', '.join(FORMATS)}.")
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    captions = []
    for word in map(_single_word, words):
        lemmas = synonyms_of(word)
        curve, level = corpus.curve(lemmas), corpus.level(lemmas)
        total = sum(curve.values())
        verdict = f"routine from grade {level}" if level else "never routine" if total else "never used"
        shares = [100 * rate / (total or 1) for rate in curve.values()]
        (line,) = axes.plot(list(curve), shares, marker="o", label=f"{word}: {verdict}")
        if level:
            axes.axvline(level, color=line.get_color(), linestyle=":")
        captions.append(f"{', '.join(lemmas)}: {verdict}")
    axes.set(xlabel="Flesch-Kincaid grade of the texts", ylabel="Share of uses, for equal amounts of text (%)")
    axes.set_xticks([size.grade for size in corpus.sizes])
    axes.legend()
    try:
        figure.savefig(out)
    except OSError as error:
        raise HowcomeError(f"{out} could not be written: {error.strerror}. Name another file with --out.") from None
    return captions


def _single_word(text: str) -> str:
    if len(words := words_in(text.lower())) != 1:
        raise HowcomeError(f'"{text}" is not a single word. The texts are counted word by word, so give one at a time.')
    return words[0]
