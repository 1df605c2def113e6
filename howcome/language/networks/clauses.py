"""Splits a message into clauses, and reads what each says of the nodes that it names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from howcome.core.card import Card
from howcome.core.question import Doubt
from howcome.language.networks.names import COPULAS, Mention, Names, word_list
from howcome.language.parsing.tokens import Token
from howcome.language.parsing.words import Phrases, is_content

ARTICLES = ("a", "an", "the", "both", "any", "my", "his", "her")


@dataclass
class Said:
    """What a clause says of one node. With no state, it only names it."""

    keys: tuple[str, ...]
    places: set[int]
    state: str | None = None
    whole: bool = True
    negated: bool = False


@dataclass
class Clause:
    places: list[int]
    opener: str
    """The word that joins it to the clause before."""
    asks: bool = False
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
        is_supposing = any(clause.asks or clause.opener in word_list("conditions") for clause in self.clauses)
        if self.clauses and self.words[-1] == "?" and not is_supposing:
            self.clauses[-1].asks = True
        self._carry_questions_on()
        self._share_out()

    def has(self, clause: Clause, phrases: Phrases) -> bool:
        return bool(self._places_of(phrases, set(clause.places).difference(*(said.places for said in clause.said))))

    def written(self, places: Sequence[int] | set[int]) -> str:
        return self.text[self.tokens[min(places)].start : self.tokens[max(places)].end]

    def state_of(self, key: str, said: Said) -> str | None:
        """A yes/no node that is merely named is so. "Not low" settles a node only where one other state is left."""
        column = self._card.columns[key]
        state = said.state or column.yes
        if state is None and said.negated:
            return next((state for state in column.values if state.casefold() in ("none", "no", "absent")), None)
        others = [other for other in column.values if other != state]
        return state if not said.negated else others[0] if len(others) == 1 else None

    def finding(self, key: str, said: Said, clause: Clause) -> str | Doubt:
        state = self.state_of(key, said)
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
            if at not in inside and (size := word_list("breaks").starting(self.words, at) or self.words[at] == ","):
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
        mentions = self._names.mentions(self.words, clause.places, self._spelled)
        clause.said = [Said(one.keys, set(one.places), one.state, one.whole) for one in self._merged(mentions)]
        free = free.difference(*(mention.places for mention in mentions))
        self._read_states(clause, free)
        clause.asks = self._opens_question(clause) or bool(self._places_of(word_list("asking"), free))
        negations = [span.start for span in word_list("negations").spans(self._only(free))]
        twice: list[int] = []
        for at in [*negations, *([-1] if clause.opener == "nor" else [])] if clause.said else ():
            # A negation goes with the next node, or with the last where none follows.
            said = next((said for said in clause.said if max(said.places) > at), clause.said[-1])
            twice += [at] * said.negated
            said.negated = True
        free -= self._places_of(word_list("negations", "fillers", "everyone", "unknown"), free)
        clause.unread = [at for at in sorted(free) if self._matters(at, clause)] + [at for at in twice if at >= 0]

    def _opens_question(self, clause: Clause) -> bool:
        """ "Has a cough" and "… and so did Ann" start with a verb, and ask nothing."""
        start = word_list("lead_ins").skip(self.words, clause.places[0])
        is_name = any(start in said.places for said in clause.said)
        if is_name or not word_list("question_openers").starting(self.words, start):
            return False
        if self.words[start] not in word_list("auxiliaries") or self.words[clause.places[-1] + 1 :][:1] == ["?"]:
            return True
        is_clipped = self.words[start] in ("has", "had", "have") and "?" not in self.text
        return not is_clipped and clause.opener not in ("and", "but", "or", "so", "nor")

    def _merged(self, mentions: list[Mention]) -> list[Mention]:
        """A node that is named twice is named once, and a part of a name beside a whole name is no name."""
        merged: list[Mention] = []
        for mention in sorted(mentions, key=lambda mention: (len(mention.keys), not mention.whole)):
            same = next((at for at, other in enumerate(merged) if set(other.keys) <= set(mention.keys)), None)
            if same is not None:
                merged[same] = replace(
                    merged[same], places=merged[same].places | mention.places, state=merged[same].state or mention.state
                )
            elif mention.whole or len(mention.keys) == 1 or not any(other.whole for other in merged):
                merged.append(mention)
        return sorted(merged, key=lambda mention: min(mention.places))

    def _read_states(self, clause: Clause, free: set[int]) -> None:
        for said in [said for said in clause.said if said.state is None]:
            others = [other for other in clause.said if other is not said and len(other.places) == 1]
            later = [min(other.places) for other in clause.said if min(other.places) > max(said.places)]
            near = {at for at in free if at < min(later, default=len(self.words))}
            found = {key: state for key in said.keys if (state := self._state(key, near, others))}
            if found and said in clause.said:
                said.keys, (said.state, places) = tuple(found), next(iter(found.values()))
                said.places |= places
                free -= places
                clause.said = [other for other in clause.said if other is said or not other.places <= places]

    def _state(self, key: str, free: set[int], others: list[Said]) -> tuple[str, set[int]] | None:
        """A state's name may also be a word of another node's: "the output is low", beside "low output"."""
        column, borrowed = self._card.columns[key], free.union(*(other.places for other in others))
        if found := self._names.state_in(key, self.tokens, free) or self._names.state_in(key, self.tokens, borrowed):
            return found
        for name, is_yes in (("no", False), ("yes", True)) if column.yes else ():
            if places := self._places_of(word_list(name), free):
                return next(state for state in column.values if (state == column.yes) == is_yes), places
        return None

    def _matters(self, at: int, clause: Clause) -> bool:
        """A place ("at work") doesn't, nor a noun that only lengthens a name: "lung cancer", "chest X-ray clear"."""
        word = self.words[at]
        if word in word_list("hedges") or self.tokens[at].number is not None:
            return True
        before = [earlier for earlier in self.words[clause.places[0] : at] if earlier not in ARTICLES]
        is_place = bool(before) and before[-1] in word_list("places") and all(said.whole for said in clause.said)
        follows = any(at - 1 in name.places and self._card.columns[name.keys[0]].yes for name in self._spelled)
        precedes = any(said.state and at + 1 == min(said.places) for said in clause.said)
        return (
            is_content(word) and not is_place and not ((follows or precedes) and not word.endswith(("ed", "ing", "ly")))
        )

    def _share_out(self) -> None:
        """ "Ann and Bob didn't call" and "no cough or fever" each say one thing of both."""
        pairs = [pair for pair in pairwise(self.clauses) if pair[0].said and pair[1].said]
        in_or_list: set[int] = set()
        for clause, following in reversed(pairs):
            is_listed = following.opener == "or" or (following.opener == "," and following.places[0] in in_or_list)
            if is_listed and self._is_bare(following):
                in_or_list |= {clause.places[0], following.places[0]}
            if following.opener in ("and", ",") and self._is_bare(clause) and self._has_subject(following):
                said, last = clause.said[0], following.said[0]
                if following.opener == "and" or self._is_bare(following):
                    said.negated = last.negated
                    said.state = last.state if last.state in self._card.columns[said.keys[0]].values else None
        for clause, following in pairs:
            if {clause.places[0], following.places[0]} <= in_or_list:
                following.said[0].negated = clause.said[-1].negated

    def _carry_questions_on(self) -> None:
        """ "Which is likelier, flu or a cold?" is one question."""
        for clause, following in pairwise(self.clauses):
            if following.opener in ("and", "or", ",") and clause.asks and following.said:
                is_related = any(self.has(either, word_list("relating")) for either in (clause, following))
                following.asks |= is_related or self._is_bare(following)

    def _has_subject(self, clause: Clause) -> bool:
        """Whether it opens with a node, so that what follows may be said of an earlier one too."""
        return all(self.words[at] in ARTICLES for at in range(clause.places[0], min(clause.said[0].places)))

    def _is_bare(self, clause: Clause) -> bool:
        """Whether it is only a name, with no verb."""
        named = set().union(*(said.places for said in clause.said))
        last = self.words[max(named)]
        has_verb = last.endswith("ed") or any(said.state for said in clause.said)
        return not has_verb and all(self.words[at] in ARTICLES for at in clause.places if at not in named)

    def _only(self, free: set[int]) -> list[str]:
        return [word if at in free else "" for at, word in enumerate(self.words)]

    def _places_of(self, phrases: Phrases, free: set[int]) -> set[int]:
        return {at for span in phrases.spans(self._only(free)) for at in span}
