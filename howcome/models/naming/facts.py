"""Reads what a yes means from a description: "Whether the customer has a partner", "Is the school urban?"."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import mean

from howcome.core.card import Subject, in_two
from howcome.language.english import is_plural
from howcome.language.grammar import base_of, can_be, conjugated, is_past, negated
from howcome.models.naming.english import is_participle
from howcome.models.naming.given import first_phrase, has_all, plain
from howcome.models.naming.lists import listed, reworded
from howcome.models.naming.predicates import AUXILIARIES, DETERMINERS, is_adjective

LONGEST_FACT = 18
"""In words."""
WHETHER = re.compile(r"(?i)^(?:\w+ )?(?:whether(?: or not)?|if) ")
THERE_IS = re.compile(
    r"(?i)^(?:is there|are there|there (?:is|are|was|were)) (.+)|^is (an? .+) (?:present|included)$"
    r"|^(?:presence|indicator) of (an? [\w -]+)$"
)
TWO_WAYS = re.compile(r" or (?!more|less|over|fewer|older|younger|above|below|higher|lower)|[=<>]")
DENIAL = re.compile(r"(?i)\b(no|not|non|none|never|without)\b|n['’]t\b")
PRONOUNS = ("they", "it", "he", "she", "he/she", "s/he")
ANY_ROW = ("case", "row", "record", "observation", "individual", "woman", "man")


@dataclass(frozen=True)
class Fact:
    words: tuple[str, ...]
    """From the verb on, where there is one."""
    has_verb: bool = True
    of: str | None = None
    """What it is said of, where that is not the row: "the father"."""

    def answers(self, values: Sequence[str], name: str) -> tuple[str, str] | None:
        """Of two values in someone's words, the one that says this and the one that doesn't."""
        text = " ".join(self.words)
        if len(values) != 2 or not self.has_verb or DENIAL.search(text):
            return None
        words = {value: re.findall(r"\w+", value) or ["no"] for value in values}
        share = {
            value: 0 if DENIAL.search(value) else mean(_is_among(word, f"{text} {name}") for word in words[value])
            for value in values
        }
        no, yes = sorted(values, key=share.__getitem__)
        return (yes, no) if share[yes] >= 0.5 and share[yes] > share[no] else None

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.of, *self.words)))

    def statements(self) -> tuple[str, str] | None:
        """For a yes and for a no."""
        if self.of is None or (is_plural(self.of) and self.words[0] not in ("are", "were")):
            return None
        yes, no = (f"{self.of} {said}" for said in (" ".join(self.words), negated(" ".join(self.words))))
        if self.of == "there":
            return yes, re.sub(r" not an? ", " no ", no, count=1)
        if self.of == "it":
            return yes, no
        if nothing := re.match(r"someone$|an? ", self.of):
            return yes, f"{'nobody' if self.of == 'someone' else 'no '}{yes[nothing.end() :]}"
        return (yes, no) if all((in_two(each) or [""])[0] == self.of for each in (yes, no)) else None


def _is_among(word: str, text: str) -> bool:
    return has_all([word], text) or has_all([base_of(word)], text)


def facts_by_value(description: str, values: Collection[str], subject: Subject) -> dict[str, Fact]:
    """From "Whether the guest chose tea or coffee", a fact for each."""
    one = rf"(?:(?:an?|the) )?(?:{'|'.join(map(re.escape, sorted(values, key=len, reverse=True)))})\b"
    found = re.fullmatch(rf"(?i)(whether .+? )((?:{one},? )+or {one})(.*)", first_phrase(description))
    if not found or len(options := re.findall(f"(?i){one}", found[2])) != len(values):
        return {}
    said = {value: next((each for each in options if each.lower().endswith(value.lower())), "") for value in values}
    facts = {value: fact_in(f"{found[1]}{words}{found[3]}", subject) for value, words in said.items() if words}
    return {value: fact for value, fact in facts.items() if fact and fact.has_verb} if all(said.values()) else {}


def asks(description: str) -> bool:
    return bool(WHETHER.match(description)) or description.endswith("?")


def fact_in(description: str, subject: Subject) -> Fact | None:
    if re.search(r"\(or (?!not\b)", description):  # Without its brackets, it would say too much.
        return None
    text, is_reported = WHETHER.subn("", reworded(plain(first_phrase(description)), "shorter"))
    text = reworded(text, "fact")
    if subject.personal and (found := re.fullmatch(r"(?!the )(.+) (?:is|was) present", text)):
        text = f"has {found[1]}"
    words = text.split()
    claimed = re.split(r" (?:due to|because of|such as|including) ", text)[0]
    if not 0 < len(words) <= LONGEST_FACT or TWO_WAYS.search(claimed) or words[0] in ("how", "what", "where", "which"):
        return None
    if found := THERE_IS.match(text):
        thing = "".join(filter(None, found.groups())).split()
        return Fact(("is", *thing), of="there") if thing[0] in ("a", "an") else _of_the_row(["has", *thing])
    if words[0] in AUXILIARIES and words[1:]:
        if not is_reported and words[1] in ("the", "this", *PRONOUNS):
            return _from_a_question(words[0], words[1:], subject)
        return None if words[0] == "do" else _of_the_row(words)
    return _from_a_statement(words, subject)


def _from_a_statement(words: list[str], subject: Subject) -> Fact | None:
    has_article = words[0] in ("the", "this", "a", "an")
    first, *rest = words[has_article:] or [""]
    if rest and _is_the_row(first, subject) and _is_finite(rest[0]):
        rest = ["was", *rest] if is_participle(rest[0]) and not is_past(rest[0]) else rest
        rest = ["is", *rest] if is_participle(rest[0]) and re.match(r"by (?!\d|the end)", " ".join(rest[1:])) else rest
        return _of_the_row([rest[0] if is_past(rest[0]) else conjugated(rest[0], "she"), *rest[1:]])
    places = range(1 + has_article, len(words))
    verbs = [at for at in places if words[at] in AUXILIARIES] or [at for at in places if _is_finite(words[at])]
    if verbs and is_participle(words[verbs[0]]) and words[verbs[0] + 1 :][:1] == ["by"]:
        words.insert(verbs[0], "is")
    is_a_verb = verbs and (words[verbs[0]] in AUXILIARIES or base_of(words[verbs[0]]) in listed("relations", "grammar"))
    is_a_verb = is_a_verb or (
        verbs[:1] == [1] and is_past(words[1]) and base_of(words[1]) in listed("deeds", "grammar")
    )
    if verbs and (has_article or is_a_verb or first in listed("kin", "grammar")):
        article = words[0] if words[0] in ("a", "an") else "the"
        return _of_another(words[has_article : verbs[0]], words[verbs[0] :], subject, article)
    return None if has_article else Fact(tuple(words), has_verb=False)


def _from_a_question(verb: str, words: list[str], subject: Subject) -> Fact | None:
    words = words if words[0] in PRONOUNS else words[1:]
    is_row = bool(words) and _is_the_row(words[0], subject)
    starts = [at for at in range(1, len(words)) if is_row or _starts_a_predicate(verb, words[at - 1], words[at])]
    if not is_row and verb in ("is", "was") and words[1:] and is_participle(words[-1]) and can_be(words[-2], "NOUN"):
        starts = [len(words) - 1]  # "Was the request for a refund granted?"
    if (start := next(iter(starts), None)) is None or (verb.startswith("d") and not can_be(words[start], "VERB")):
        return None
    rest = " ".join(words[start:])
    said = conjugated(rest, "past" if verb == "did" else "she") if verb.startswith("d") else f"{verb} {rest}"
    return _of_the_row(said.split()) if is_row else _of_another(words[:start], said.split(), subject)


def _starts_a_predicate(verb: str, before: str, word: str) -> bool:
    if not can_be(before, "NOUN") or before in listed("links"):
        return False
    if verb.startswith("d"):
        return word in ("have", *listed("habits", "grammar")) or not can_be(word, "NOUN")
    is_a_link = word in (*DETERMINERS, *listed("links"), "near") and word != "of"
    return is_a_link or is_participle(word) or is_adjective([word]) or word[0] in '"“'


def _is_the_row(noun: str, subject: Subject) -> bool:
    is_someone = subject.personal and noun in listed("people", "fields") and noun not in listed("kin", "grammar")
    return is_someone or noun in (subject.one, *PRONOUNS, *ANY_ROW)


def _is_finite(word: str) -> bool:
    return word in AUXILIARIES or (can_be(word, "VERB") and base_of(word) != word and not word.endswith("ing"))


def _of_the_row(words: Sequence[str]) -> Fact:
    """ "has any limitation" and "has a health insurance" each lose a word."""
    verb, *rest = words
    if verb in ("has", "had") and rest[1:] and rest[0] in ("any", "a", "an"):
        is_one = rest[-1] not in listed("uncountable", "grammar") and not is_plural(" ".join(rest))
        rest = rest[1:] if rest[0] == "any" or (not is_one and len(rest) < 4) else rest
    return Fact(({"are": "is", "were": "was", "have": "has"}.get(verb, verb), *rest))


def _of_another(noun: list[str], said: list[str], subject: Subject, article: str = "the") -> Fact | None:
    noun = noun[1:] if noun[1:] and _is_the_row(re.sub("['’]s$", "", noun[0]), subject) and "'" in noun[0] else noun
    if noun and _is_the_row(noun[-1], subject) and not re.search("['’]s| of ", " ".join(noun)):
        return _of_the_row(said)
    is_plain = all(re.fullmatch(r"[\w-]+(['’]s)?", word) for word in noun) and not set(said[1:2]) & {"is", "was"}
    return Fact(tuple(said), of=" ".join([article, *noun])) if is_plain and noun else None
