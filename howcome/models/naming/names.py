"""Reads a column's name as words and a unit."""

import re
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from howcome.core.card import Subject
from howcome.language.english import is_plural, singular
from howcome.language.grammar import lemmas
from howcome.models.cells import name_key
from howcome.models.naming.dictionary import Entry
from howcome.models.naming.english import acronyms, head_of, is_participle, is_word, tokens, unglued, with_vowels
from howcome.models.naming.facts import Fact, asks, fact_in
from howcome.models.naming.given import (
    as_name,
    first_phrase,
    has_all,
    is_brief,
    is_noun_phrase,
    name_in,
    plain,
)
from howcome.models.naming.lists import listed, paired, pairs, pairs_for, reworded, shipped, split
from howcome.models.naming.phrasebook import spelled_out
from howcome.models.naming.units import Unit, as_unit, is_duration, without_unit

SIGNS = {"%": "percent", "$": "usd", "€": "eur", "£": "gbp", "&": "and", "#": "number"}
UNIT_SAID = re.compile(
    r"(?:,? |^)(?:measured )?in (?=((?:[^ ,;()]|,\d| (?!in |\())+?)(?:$|[.,;] | \())| ?[(\[]([^()\[\]]+)[)\]]"
)
ANYONE = ("person", "individual", "respondent", "participant", "faculty member", "staff member")
LONGEST_DESCRIPTION = 10
"""In words, for one to be said in place of a name."""
MEANINGLESS = {"feature", "column", "col", "var", "variable", "attribute", "field", "input", "unnamed", "component"}


@dataclass(frozen=True)
class Name:
    key: str
    words: tuple[str, ...]
    unit: str | None = None
    phrase: str | None = None
    counts: bool = False
    """True where the name said "number of"."""
    unknown: tuple[str, ...] = ()
    """The parts that are no words, as they were written."""
    fact: Fact | None = None
    """What a dictionary says that a yes means."""
    scale: int = 1
    given: bool = False
    """True where a person wrote these words for people."""
    other: str | None = None
    """Where a dictionary has both a name and a short description, the one that is not used."""
    written: str = ""
    """The words as they stood, with any unit among them."""
    is_known: bool = False
    """True where the phrasebook has it, for values such as the column's."""
    is_guess: bool = False
    """True where clipped words were taken for a name in the phrasebook, which the values have yet to bear out."""

    @property
    def readable(self) -> bool:
        return bool(self.words) and not self.unknown

    @property
    def text(self) -> str:
        says_nothing = all(word in self.unknown or not word.isalpha() or len(word) < 4 for word in self.words)
        return self.key.strip() if not self.readable and says_nothing else " ".join(self.words)

    @property
    def label(self) -> str:
        """To be quoted: as it was written, with nothing guessed."""
        spaced = re.sub(r"_+|(?<=[^\W\d])\.(?=[^\W\d])|(?<=[a-z]{2})(?=[A-Z][a-z]{2})", " ", self.key)
        return " ".join(self.words) if self.given else " ".join(spaced.split()) or self.key

    @property
    def head(self) -> str:
        return self.words[head_of(self.words)].lower() if self.words else ""

    @property
    def is_nominal(self) -> bool:
        """Whether a number under this name stands for a group."""
        return self.head == "id" or self.head in listed("nominal") or " ".join(self.words[-2:]) in listed("nominal")


class NameReader:
    def __init__(
        self, header: Sequence[str], field: str | None, subject: Subject, entries: Mapping[str, Entry]
    ) -> None:
        self.subject, self.entries = subject, entries
        own = shipped("fields")["fields"].get(field, {})
        self.short = pairs("abbreviations") | paired(own.get("abbreviations", ""))
        self._units = pairs("units") | paired(own.get("units", ""))
        if any(token.lower() in ("lat", "latitude") for name in header for token in tokens(name)):
            self.short = {**self.short, "long": "longitude"}
        self.fixed = split(own.get("fixed", ""))
        self._keys = set(map(name_key, header))
        self._spelled_out = {token.lower() for name in header for token in tokens(name) if len(token) > 5}

    def read(self, key: str, *, numeric: bool = True, is_yes_no: bool = False) -> Name:
        """`numeric` says that the column holds numbers, and so may have a unit or be a count.

        Only a yes/no column can be named for the fact that its description states.
        """
        name = self.read_key(key, numeric=numeric)
        if not (name.readable and all(lemmas(part) for part in tokens(key))):
            kinds = ("yes_no", "outcome") if is_yes_no else ("number",) if numeric else ("category",)
            if full := next(filter(None, (spelled_out(key, holds, self.subject, self.short) for holds in kinds)), None):
                spelled = replace(self._read_text(key, full, numeric), given=False, unknown=(), is_guess=True)
                name = name if name.readable and name.written == full else spelled
        if (entry := self.entries.get(key)) is None:
            return name
        description, unit = self._unit_in(entry.description or "") if numeric else (entry.description or "", Unit())
        fact = fact_in(description, self.subject) if is_yes_no else None
        is_a_copy = entry.name == key and not (name.readable and name.text == key.lower())
        says_more = entry.name and (name.readable or " " in entry.name or name_key(entry.name) != name_key(key))
        if entry.name and says_more and not is_a_copy:
            given = self._read_text(key, as_name(entry.name), numeric)
            given = given if given.unit or given.counts else replace(given, unit=name.unit)
            name = given if is_yes_no else self._name_or_description(given, description, numeric)
            fact = fact or (fact_in(entry.name, self.subject) if is_yes_no and not asks(description) else None)
        elif description and not (entry.name and name.readable):
            name = self._described(name, description, numeric)
        if is_yes_no and entry.question and self.subject.personal:
            fact = Fact(("says", "yes", "to", f"“{entry.question}”"))
        if numeric:
            name = self._with_unit(name, as_unit(entry.unit, self._units) if entry.unit else unit)
        return replace(name, fact=fact)

    def as_written(self, words: str) -> str:
        """Without the capitals of a heading, unless a description shows them to be a name's."""
        notes = (entry.description or "" for entry in self.entries.values())
        return words if any(f" {words}" in note for note in notes) else plain(words)

    def unit_of(self, entry: Entry) -> str | None:
        unit = as_unit(entry.unit, self._units) if entry.unit else self._unit_in(entry.description or "")[1]
        return unit.shown if unit.scale == 1 else None

    def _name_or_description(self, name: Name, description: str, numeric: bool) -> Name:
        """A name is often a heading, such as "Calls answered", where a description is words that fit a sentence."""
        is_a_count = bool(re.match(r"(?i)(the )?(total )?number of ", description)) and not name.unit
        names_things = any(map(is_plural, name.words)) and not re.search("['’]s ", name.text)
        if numeric and is_a_count and names_things and description.split()[2].lower() not in listed("times"):
            return replace(name, counts=True, unknown=())
        text = None if asks(description) else name_in(description)
        described = self._read_text(name.key, text, numeric) if text else None
        if not (described and described.readable) or described.words[LONGEST_DESCRIPTION:] or "or" in described.words:
            return name
        parties = {"head of", *listed("kin", "grammar"), *listed("people", "fields")} - {self.subject.one, *ANYONE}
        whose = re.findall(r"\bthe (head of|\w+)|(\w+)['’]s ", described.text)
        leaves_out_whose = any(word in parties and not has_all([word], name.text) for word in map("".join, whose))
        is_a_heading = is_participle(name.words[-1]) or (is_plural(name.head) and not is_plural(described.head))
        hides_a_count = is_a_count and not (name.counts or "number" in name.words)
        if described.unit or not (leaves_out_whose or is_a_heading or hides_a_count or not name.readable):
            return replace(name, other=None if described.counts or described.unit else described.text)
        return replace(described, unit=name.unit, other=name.text)

    def _described(self, name: Name, description: str, numeric: bool) -> Name:
        """A description knows more than a name does. One that is too long to say is told beside the quoted name."""
        text = None if asks(description) else name_in(description)
        described = self._read_text(name.key, text, numeric) if text else None
        if described and " or " not in described.text and is_brief(described.words):
            return replace(described, unit=described.unit or name.unit)
        opening = described.words[: len(name.words)] if described else first_phrase(description).split()
        says_the_same = has_all(name.words, " ".join(opening)) or not (described or asks(description))
        is_of_another = set(description.lower().split()) & set(listed("kin", "grammar"))
        return name if says_the_same and not is_of_another else replace(name, unknown=name.words or (name.key,))

    def _read_text(self, key: str, text: str, numeric: bool) -> Name:
        """Words that a person wrote for people are kept as they are, whether or not they are known."""
        if "_" in text or not text:
            return replace(self.read_key(text or key, numeric=numeric), key=key)
        text, unit = self._unit_in(text) if numeric else (text, Unit())
        text = reworded(text, "shorter")
        owner = rf"(?:{re.escape(self.subject.one)}|{'|'.join(ANYONE)})"
        compounds = "|".join(listed("compounds"))
        before = rf"^{owner}(['’]s | (?!(?:{compounds}|of)\b))(?=.)"
        after = rf" (?:of|for) (?:the |an? |this )?(?:{owner}|property)(?![\w'’])(?=$| at | in )"
        shorter = re.sub(f"{before}|{after}", "", text)
        is_vague = shorter in ("", *listed("vague"), *listed("plain_targets", "outcomes"))
        words, phrase, counts, shown = (text if is_vague else shorter).split(), None, False, None
        if numeric:
            words, counts = _without_number_of(words)
            if unit == Unit() and (not counts or words[0] in listed("times")):
                words, shown, phrase = without_unit(words, self._units)
        unknown = () if is_noun_phrase(words) else tuple(words)
        name = Name(key, tuple(words), shown, phrase, counts and not shown, unknown, given=True, written=text)
        return self._with_unit(name, unit)

    def _with_unit(self, name: Name, unit: Unit) -> Name:
        shown, period = unit.shown, unit.period
        name = replace(name, scale=unit.scale) if unit.scale != 1 else name
        if shown is None or (
            shown not in listed("times") and has_all(shown.split()[:1], name.head) and shown.isalpha()
        ):
            return name
        if name.counts:  # The "people" of a number of siblings is no unit.
            return replace(name, unit=shown, counts=False) if unit.is_known and shown not in name.words else name
        are_things = is_plural(name.head) and name.head not in listed("amounts") and name.given
        if are_things and not unit.is_known and singular(shown) in listed("countable"):
            return name
        if shown == "%" and name.given and (are_things or name.head in listed("crowds") or "who" in name.words[1:]):
            return replace(name, words=("share", "of", *name.words), unit=shown, unknown=())
        is_said = period is None or any(
            word.startswith((period[:2], "annual")) for word in name.words if word in (period, *listed("periods"))
        )
        return replace(name, words=name.words if is_said else (*name.words, "per", str(period)), unit=shown)

    def _unit_in(self, description: str) -> tuple[str, Unit]:
        """ "Age in years" and "Weight (kg)", each as what is left and the unit."""
        for found in UNIT_SAID.finditer(description):
            unit = as_unit(found[1] or found[2], self._units)
            is_announced = found[0].startswith(", ") and bool(re.fullmatch(r"[a-z]{3,}s", found[1] or ""))
            if (unit.is_known or is_announced) and unit != Unit():
                return description[: found.start()] + description[found.end(1) if found[1] else found.end() :], unit
        return description, Unit()

    def read_key(self, key: str, *, numeric: bool) -> Name:
        """From the column's own name alone."""
        text, bracketed = self._bracketed_unit(key) if numeric else (key, Unit())
        unit = bracketed.shown
        words, unknown = self.words(reworded(text, "key"))
        words = self._without_its_owner(reworded(" ".join(words), "words")).split()
        if not words or (words[0] in MEANINGLESS and len(words) < 3) or not any(map(str.isalpha, "".join(words))):
            return Name(key, (), unknown=(key,))
        phrase, counts, written = None, False, " ".join(_without_number_of(words)[0])
        if numeric:
            words, counts = _without_number_of(words)
            if unit is None and not counts:
                words, unit, phrase = without_unit(words, self._units)
            if words[1:][-1:] == ["no"]:
                words[-1] = "number"
        unknown = [part for part in unknown if part in words]
        words = words if unknown else reworded(" ".join(words), "order").split()
        return Name(key, tuple(words), unit, phrase, counts, tuple(unknown), scale=bracketed.scale, written=written)

    def _without_its_owner(self, text: str) -> str:
        owner, traits = f"{re.escape(self.subject.one)}|applicant|insured", "|".join(listed("human", "fields"))
        return re.sub(rf"^(?:{owner}) (?=(?:{traits})\b)", "", text) if self.subject.personal else text

    def words(self, text: str) -> tuple[list[str], list[str]]:
        """The words, with abbreviations written out, and those among them that are no words."""
        words: list[str] = []
        unknown = []
        parts = [part for token in tokens(text) for part in unglued(token, self.short)]
        written_out = [self.short.get(part.lower(), part.lower()) for part in parts]
        short = ChainMap(pairs_for("abbreviations_beside", written_out), self.short)
        for at, part in enumerate(parts):
            word, is_last = SIGNS.get(part, part.lower()), at == len(parts) - 1
            if word in ("n", "no") and at == 0 and len(parts) > 1 and (word == "n" or parts[1].lower() == "of"):
                word = "number"
            elif word in ("d", "h") and at > 1 and parts[at - 1].isdigit():
                word = "days" if word == "d" else "hours"
            if word == "min" and is_last and at:
                words.append(self._last_min(words, text) or part)
                unknown += [part] * (words[-1] == part)
            elif known := (short.get(word) or acronyms().get(word, "")).split("|")[-1 if is_last else 0]:
                # The "bath" of "bathrms" has already become "bathroom".
                is_said = at and words[-1] == parts[at - 1].lower() + known.removesuffix("s")
                words[len(words) - bool(is_said) :] = [parts[at - 1].lower() + known] if is_said else known.split()
            elif (is_word(word) and word not in short) or (word in self._units and (len(word) > 2 or "per" in words)):
                words.append(word if word.isascii() else part)
            elif guess := self._from_context(word) or with_vowels(part):
                words += guess.split()
            else:
                words.append(part)
                unknown.append(part)
        return words, unknown

    def _last_min(self, before: list[str], text: str) -> str | None:
        """ "temp_min" beside "temp_max" is a minimum, "wait_min" is in minutes, and "wear_min" may be either."""
        stem = name_key(text).removesuffix("min")
        if self._keys & {f"{stem}{other}" for other in ("max", "mean", "avg", "median", "std")}:
            return "minimum"
        if is_duration(before) or before[-1] == "in":
            return "minutes"
        if before[-1] == "per" or before[-1].isdigit():
            return "minute" if before[-1] == "per" else "minutes"
        return "minimum" if before[-1] in (*listed("measures"), *listed("no_amount"), *listed("amounts")) else None

    def _from_context(self, word: str) -> str | None:
        """A cut-off word that other columns spell out, or a word behind the initial of what a row is."""
        longer = [full for full in self._spelled_out if full.startswith(word) and full != word]
        if len(word) >= 4 and len(longer) == 1:
            return longer[0] if is_word(longer[0]) and unglued(longer[0], self.short) == longer else None
        is_of_the_row = word[0] == self.subject.one[0] and word[1:] in (*listed("nominal"), *listed("no_amount"))
        return f"{self.subject.one} {word[1:]}" if is_of_the_row and self.subject.one != "case" else None

    def _bracketed_unit(self, key: str) -> tuple[str, Unit]:
        if not (found := re.fullmatch(r"(.+?)[\s_]*[(\[]\s*(?:in )?([^()\[\]]{1,14}?)\s*[)\]]\s*", key)):
            return key, Unit()
        text, inside = found.groups()
        unit = as_unit(inside, self._units | pairs_for("units_after", self.words(text)[0]))
        if rate := re.fullmatch(r"(hours|minutes|days) ?(?:/|per) ?(day|week|month|year)", inside):
            return text, Unit(f"{rate[1]} a {rate[2]}")
        is_a_symbol = re.search(r"[°µ²³]|^[a-zA-Z]{1,4}/[a-zA-Z]{1,3}\d?$", inside)
        return (text, unit) if (unit.is_known or is_a_symbol) and unit != Unit() and not unit.period else (key, Unit())


def _without_number_of(words: list[str]) -> tuple[list[str], bool]:
    if words[:2] == ["total", "of"] and len(words) > 2 and is_plural(words[-1]):
        return words[2:], False
    start = 1 if words[0] == "total" else 0
    if len(words) > start + 1 and words[start] in ("number", "count"):
        rest = words[start + 1 :]
        return (rest[1:] if rest[0] == "of" and len(rest) > 1 else rest), True
    if len(words) > 1 and words[-1] == "count" and words[:-1] != ["total"]:
        return words[:-1], True
    return words, False
