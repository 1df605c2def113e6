"""Which things a text names, and which of them it says bears on which."""

from collections import Counter
from collections.abc import Iterable, Iterator

from howcome.language.complexity.prose import all_sentences
from howcome.language.quality.cues import cues, name_stems, name_words, stem

Edge = tuple[str, str]
SHORTEST_SHARED_START = 5
SYNONYM_SIMILARITY = 0.62
FARTHEST_LINK = 12
"""In mentions."""
MOST_CARRIED = 6
DENYING = frozenset(("not", "no", "never", "cannot"))
JOINING = frozenset(map(stem, ("and", "or", "the", "a", "an", "both", "either", "as", "well")))


class Reading:
    """A text as its stems, with each stem that names one of `names` marked."""

    def __init__(self, text: str, names: Iterable[str]) -> None:
        self.words = [[word.lower() for word in sentence] for sentence in all_sentences(text.replace("_", " "))]
        self.stems = [[stem(word) for word in sentence] for sentence in self.words]
        parts = {name: set(name_stems(name)) for name in names}
        owners = Counter(part for own in parts.values() for part in own)
        self._parts = set(owners)
        self._telling = {
            name: {part for part in own if owners[part] == 1 and part not in cues()["function"]} or own
            for name, own in parts.items()
        }
        self.mentions = self._mentions()
        if (unnamed := sorted(parts.keys() - self.named())) and (spare := self.added()):
            for name, word in _synonyms(unnamed, spare):
                self._telling[name].add(stem(word))
                self._parts.add(stem(word))
            self.mentions = self._mentions()

    def named(self) -> set[str]:
        return {name for sentence in self.mentions for _, name in sentence}

    def added(self) -> list[str]:
        """The words that are neither names nor the words that join them."""
        usual = frozenset().union(*cues().values())
        words = dict.fromkeys(word for sentence in self.words for word in sentence)
        return [word for word in words if stem(word) not in usual and not _matches(stem(word), self._parts)]

    def links(self) -> set[Edge]:
        """Each cause and effect that some sentence puts in that order."""
        return {link for number in range(len(self.stems)) for link in self._links_in(number)}

    def _mentions(self) -> list[list[tuple[int, str]]]:
        distinct = {word for sentence in self.stems for word in sentence}
        meant = {word: [name for name, parts in self._telling.items() if _matches(word, parts)] for word in distinct}
        return [[(at, name) for at, word in enumerate(sentence) for name in meant[word]] for sentence in self.stems]

    def _links_in(self, number: int) -> Iterator[Edge]:
        stems, mentions = self.stems[number], self.mentions[number]
        pointer = next((at for at, word in enumerate(stems[:2]) if word in cues()["pointing_back"]), None)
        if number and pointer is not None and not any(at <= pointer + 1 for at, _ in mentions):
            mentions = [(pointer, name) for _, name in self.mentions[number - 1][-MOST_CARRIED:]] + mentions
        for index, (start, first) in enumerate(mentions):
            for end, second in mentions[index + 1 : index + FARTHEST_LINK]:
                between = stems[start + 1 : end]
                is_list = JOINING.issuperset(between) and ("and" in between or "or" in between)
                if first != second and not is_list and not self._denies(number, range(start + 1, end)):
                    yield (second, first) if self._points_back(number, range(start + 1, end)) else (first, second)

    def _denies(self, number: int, between: range) -> bool:
        """As "doesn't cause" and "has no effect on" do, but not "is not cloudy" or "not only causes"."""
        words, stems = self.words[number], self.stems[number]
        return any(
            (words[place] in DENYING or words[place].endswith(("n't", "n’t")))
            and not {"only", "just"} & set(words[place + 1 : place + 2])
            and not cues()["bearing_on"].isdisjoint(stems[place + 1 : min(place + 3, between.stop)])
            for place in between
        )

    def _points_back(self, number: int, between: range) -> bool:
        """The last cue decides: "is affected by", "depends on" and "goes off when" all put the effect first."""
        words, stems = self.words[number], self.stems[number]
        for place in reversed(between):
            is_passive = words[place] == "by" and any(_is_participle(word) for word in words[max(place - 2, 0) : place])
            is_source = words[place] == "of" and stems[place - 1] in ("result", "effect", "product", "sum")
            if is_passive or is_source or stems[place] in cues()["backward"]:
                return True
            if stems[place] in cues()["forward"]:
                return False
        return False


def _synonyms(names: list[str], words: list[str]) -> Iterator[tuple[str, str]]:
    """The words that stand for a name without looking like it, as "bought" does for "Buys"."""
    from howcome.language.embeddings import encoder

    similarities = encoder().embed(words) @ encoder().embed([" ".join(name_words(name)) for name in names]).T
    for word, row in zip(words, similarities, strict=True):
        if row.max() >= SYNONYM_SIMILARITY:
            yield names[row.argmax()], word


def _is_participle(word: str) -> bool:
    return word.endswith(("ed", "en")) or word in ("set", "made", "brought")


def _matches(word: str, parts: set[str]) -> bool:
    """The same stem, or nearly: "burglar" names "burglary", and "subsidis" names "subsid"."""
    if word in parts:
        return True
    alike = (part for part in parts if part[:SHORTEST_SHARED_START] == word[:SHORTEST_SHARED_START])
    return any(word.startswith(part[:-1]) or part.startswith(word[:-1]) for part in alike)
