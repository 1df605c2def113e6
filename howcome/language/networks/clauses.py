"""Splits a message into clauses, and reads what each says of the nodes that it names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from howcome.core.card import Card
from howcome.core.question import Doubt
from howcome.language.networks.names import Mention, Names, word_list
from howcome.language.parsing.tokens import Token
from howcome.language.parsing.words import Phrases, is_content

COPULAS = ("is", "was", "are", "were", "=", ":", "be")


@dataclass
class Said:
    """What a clause says of one node. With no state, it only names it."""

    keys: tuple[str, ...]
    places: set[int]
    state: str | None = None


@dataclass
class Clause:
    places: list[int]
    opener: str
    """The word that joins it to the clause before."""
    asks: bool = False
    negated: bool = False
    said: list[Said] = field(default_factory=list)
    unread: list[int] = field(default_factory=list)
    """The places of words that may matter, and that nothing accounts for."""


class Message:
    def __init__(self, text: str, tokens: Sequence[Token], names: Names, card: Card) -> None:
        self.text, self.tokens, self.words = text, tokens, [token.word for token in tokens]
        self._names, self._card = names, card
        self._spelled = names.spelled_out(tokens, text)
        self.clauses = list(self._split())
        for clause in self.clauses:
            self._read(clause)
        self._share_out()

    def has(self, clause: Clause, phrases: Phrases) -> bool:
        return bool(self._places_of(phrases, set(clause.places).difference(*(said.places for said in clause.said))))

    def written(self, places: Sequence[int] | set[int]) -> str:
        return self.text[self.tokens[min(places)].start : self.tokens[max(places)].end]

    def state_of(self, key: str, said: Said, clause: Clause) -> str | None:
        """A yes/no node that is merely named is so. "Not low" settles a node only where one other state is left."""
        column = self._card.columns[key]
        state = said.state or column.yes
        if state is None and clause.negated:
            return next((state for state in column.values if state.casefold() in ("none", "no", "absent")), None)
        others = [other for other in column.values if other != state]
        return state if not clause.negated else others[0] if len(others) == 1 else None

    def finding(self, key: str, said: Said, clause: Clause) -> str | Doubt:
        state = self.state_of(key, said, clause)
        if state is not None and not clause.unread:
            return state
        after_copula = [at for at in clause.unread if at and self.words[at - 1] in (*COPULAS, "a", "an")]
        if clause.unread and said.state is None and (after_copula or not self._card.columns[key].yes):
            return Doubt("unknown_value", self.written(after_copula or clause.unread), key)
        return Doubt("no_value", self.written(said.places), key)

    def _split(self) -> Iterator[Clause]:
        inside = {at for mention in self._spelled if len(mention.places) > 1 for at in mention.places}
        clause, at = Clause([], ""), 0
        while at < len(self.words):
            if at not in inside and (size := word_list("breaks").starting(self.words, at)):
                if clause.places:
                    yield clause
                clause, at = Clause([], self.words[at]), at + size
            else:
                clause.places.append(at)
                at += 1
        if clause.places:
            yield clause

    def _read(self, clause: Clause) -> None:
        free = set(clause.places)
        for mention in self._merged(self._names.mentions(self.words, clause.places, self._spelled)):
            clause.said.append(Said(mention.keys, set(mention.places)))
            free -= mention.places
        self._read_states(clause, free)
        start = word_list("lead_ins").skip(self.words, clause.places[0])
        # "Has a cough" and "was a smoker" leave out their subject, and ask nothing.
        is_clipped = self.words[start : start + 1] in (["has"], ["had"], ["have"]) and "?" not in self.text
        opens_question = bool(word_list("question_openers").starting(self.words, start)) and not is_clipped
        goes_on = clause.opener in ("and", "but", "or") and self.words[clause.places[-1] + 1 :][:1] != ["?"]
        clause.asks = (opens_question and not (goes_on and self.words[start] in word_list("auxiliaries"))) or bool(
            self._places_of(word_list("asking"), free)
        )
        negations = list(
            word_list("negations").spans([word if at in free else "" for at, word in enumerate(self.words)])
        )
        clause.negated = bool(negations) or clause.opener == "nor"
        free -= self._places_of(word_list("negations", "fillers", "everyone", "unknown"), free)
        clause.unread = [at for at in sorted(free) if self._matters(at, clause)]

    def _merged(self, mentions: list[Mention]) -> list[Mention]:
        """A node that is named twice is named once, and a part of a name beside a whole name is no name."""
        merged: list[Mention] = []
        for mention in sorted(mentions, key=lambda mention: (len(mention.keys), not mention.whole)):
            same = next((at for at, other in enumerate(merged) if set(other.keys) <= set(mention.keys)), None)
            if same is not None:
                merged[same] = Mention(merged[same].keys, merged[same].places | mention.places, merged[same].whole)
            elif mention.whole or len(mention.keys) == 1 or not any(other.whole for other in merged):
                merged.append(mention)
        return sorted(merged, key=lambda mention: min(mention.places))

    def _read_states(self, clause: Clause, free: set[int]) -> None:
        for said in list(clause.said):
            others = [other for other in clause.said if other is not said and len(other.places) == 1]
            later = [min(other.places) for other in clause.said if min(other.places) > max(said.places)]
            near = {at for at in free if at < min(later, default=len(self.words))}
            found = {key: state for key in said.keys if (state := self._state(key, near, others, clause))}
            if found and said in clause.said:
                said.keys, (said.state, places) = tuple(found), next(iter(found.values()))
                said.places |= places
                free -= places
                clause.said = [other for other in clause.said if other is said or not other.places <= places]
        for at in sorted(free) if not clause.said else ():
            if (key := self._names.owner_of_state(self.words[at])) and (
                state := self._names.state_in(key, self.tokens, {at})
            ):
                clause.said.append(Said((key,), {at}, state[0]))
                free.remove(at)

    def _state(self, key: str, free: set[int], others: list[Said], clause: Clause) -> tuple[str, set[int]] | None:
        """A state's name may also be a word of another node's: "the output is low", beside "low output"."""
        column, borrowed = self._card.columns[key], free.union(*(other.places for other in others))
        if found := self._names.state_in(key, self.tokens, free) or self._names.state_in(key, self.tokens, borrowed):
            return found
        for name, is_yes in (("no", False), ("yes", True)) if column.yes else ():
            if places := self._places_of(word_list(name), free):
                return next(state for state in column.values if (state == column.yes) == is_yes), places
        return None

    def _matters(self, at: int, clause: Clause) -> bool:
        """One noun just after a yes/no node's whole name only lengthens the name: "lung" as "lung cancer"."""
        word = self.words[at]
        if word in word_list("hedges"):
            return True
        lengthens = any(
            at - 1 in mention.places and self._card.columns[mention.keys[0]].yes and not word.endswith(("ed", "ing"))
            for mention in self._spelled
        )
        return (is_content(word) or self.tokens[at].number is not None) and not lengthens

    def _share_out(self) -> None:
        """ "Ann and Bob didn't call" and "no cough or fever" each say one thing of both."""
        pairs = list(zip(self.clauses, self.clauses[1:], strict=False))
        for clause, following in pairs:
            if following.opener == "or" and self._is_bare(following):
                following.negated |= clause.negated
            if following.opener in ("and", "or") and clause.asks and clause.said and self._is_bare(following):
                following.asks = clause.opener not in word_list("conditions")
            if following.opener in ("and", "or") and clause.asks and following.said and len(clause.said) == 1:
                following.asks |= self.has(following, word_list("relating")) or self.has(clause, word_list("relating"))
        for clause, following in reversed(pairs):
            if following.opener == "and" and clause.said and following.said and self._is_bare(clause):
                last, said = following.said[0], clause.said[0]
                is_predicate = min(last.places) <= following.places[0] + 1 and not self._starts_negated(following)
                clause.negated |= following.negated and is_predicate
                if said.state is None and is_predicate and last.state in self._card.columns[said.keys[0]].values:
                    said.state = last.state

    def _starts_negated(self, clause: Clause) -> bool:
        return bool(word_list("negations").starting(self.words, clause.places[0]))

    def _is_bare(self, clause: Clause) -> bool:
        """Whether it is only a name, with no verb."""
        named = set().union(*(said.places for said in clause.said))
        has_verb = any(self.words[at].endswith("ed") for at in named) or any(said.state for said in clause.said)
        others = {self.words[at] for at in clause.places if at not in named}
        return bool(named) and not has_verb and others <= {"a", "an", "the", "both", "any"}

    def _places_of(self, phrases: Phrases, free: set[int]) -> set[int]:
        words = [word if at in free else "" for at, word in enumerate(self.words)]
        return {at for span in phrases.spans(words) for at in span}
