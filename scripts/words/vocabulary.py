"""Which words the shipped table holds, and which of them were drawn to be labelled."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from wordfreq import get_frequency_dict, top_n_list, zipf_frequency

from howcome.language.complexity.prose import prose_sentences
from howcome.language.complexity.wordnet import wordnet

COMMONEST = 30_000
"""This many of the commonest words are held whether or not WordNet has them."""

DRAWN_BY_BAND = {(4.6, 9.0): 1600, (4.0, 4.6): 900, (3.5, 4.0): 700, (3.0, 3.5): 700, (2.5, 3.0): 700,
                 (2.0, 2.5): 600, (1.5, 2.0): 400, (1.0, 1.5): 200}  # fmt: skip


@cache
def dictionary_words() -> frozenset[str]:
    """WordNet's single words that are not only names, and that wordfreq has seen."""
    seen = get_frequency_dict("en")
    spellings = {name for synset in wordnet().all_synsets() for name in synset.lemma_names()}
    return frozenset(word for word in spellings if re.fullmatch("[a-z]{2,}", word) and word in seen)


def bases(word: str) -> set[str]:
    """The dictionary words that this one may be an inflection of."""
    return {base for pos in "nva" for base in wordnet()._morphy(word, pos) if base in dictionary_words()} - {word}


@cache
def headwords() -> list[str]:
    """The words that get an estimate of their own. An inflection takes its base's."""
    common = (word for word in top_n_list("en", COMMONEST) if re.fullmatch("[a-z]+", word))
    return sorted(dictionary_words() | {word for word in common if not bases(word)})


def inflections() -> dict[str, set[str]]:
    """Common and irregular inflected forms, with their bases."""
    irregular = (form for pos in "nva" for form in wordnet()._exception_map[pos] if form in get_frequency_dict("en"))
    forms = {*top_n_list("en", COMMONEST), *irregular, *headwords()}
    return {form: bases(form) for form in sorted(forms) if re.fullmatch("[a-z]+", form) and bases(form)}


def names(texts: Iterable[str]) -> set[str]:
    """The words that are taken for names when they have a capital letter."""
    used: Counter[str] = Counter()
    with_capital: Counter[str] = Counter()
    for text in texts:
        within = {word for sentence in prose_sentences(text) for word in sentence[1:]}
        used.update({word.lower() for word in within})
        with_capital.update(word.lower() for word in within if word.istitle() and word.lower() not in within)
    by_use = {word for word, count in with_capital.items() if count >= max(2, 0.7 * used[word])}
    listed = {name.lower() for name in wordnet().all_lemma_names("n") if name in get_frequency_dict("en")}
    no_words = {word for word in listed | set(headwords()) if word not in dictionary_words() and not bases(word)}
    return {word for word in by_use | no_words if re.fullmatch("[a-z]{2,}", word) and zipf_frequency(word, "en") < 5.3}


def drawn() -> list[str]:
    """A seeded sample from each band of Zipf frequency. Of the commonest, WordNet lacks "the" and its like."""
    chance = random.Random(0)
    words = [word for word in headwords() if word in dictionary_words() or zipf_frequency(word, "en") >= 4.9]
    sample = []
    for (low, high), count in DRAWN_BY_BAND.items():
        band = [word for word in words if low <= zipf_frequency(word, "en") < high and len(word) > 1]
        sample += chance.sample(band, min(count, len(band)))
    return sample


if __name__ == "__main__":
    print(*drawn())
