"""Text in, Question out. Findings are its changes, and a change to None takes a finding back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from howcome.core.card import Card
from howcome.core.case import Cell
from howcome.core.files import DATA, read_yaml
from howcome.core.question import Ask, Change, Doubt, Question
from howcome.language.embeddings import DEFAULT_ENCODER, encoder
from howcome.language.networks.clauses import Clause, Message, Said
from howcome.language.networks.names import Names, word_list, words_of
from howcome.language.parsing import Parser
from howcome.language.parsing.numbers import tokenise
from howcome.language.parsing.spelling import Speller, abbreviated
from howcome.language.parsing.words import listed

NODE = "x"
"""What stands for a node in the example questions."""
SURE = 0.86
CLOSE = 0.68
LOOSE = 0.45
"""How near a question must be to an example: to outweigh the general parser, to count at all, to count with a node."""
AS_FOR_A_NETWORK = {
    "confidence": "prediction",
    "again": "prediction",
    "about_data": "describe",
    "interactions": "explaining_away",
    "recourse": "find_out",
    "show": "findings",
}
SILENT_ON_FINDINGS = ("define", "describe", "explaining_away")
UNSURE_KINDS = ("out_of_scope", "count", "statistic", "labels", "similar", "importance", *AS_FOR_A_NETWORK)


class NetworkReader(Parser):
    """Reads what is said of the nodes itself, and leaves small talk and feedback to the general parser."""

    def __init__(
        self,
        card: Card,
        *,
        has_case: Callable[[str], bool],
        encoder_name: str = DEFAULT_ENCODER,
        learned: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(Card(name=card.name), has_case=has_case, encoder_name=encoder_name, learned=learned)
        self._network_card, self._names, self._encoder_name = card, Names(card), encoder_name
        self._node_speller = Speller(self._names.words, self._intents.known)

    def parse(self, text: str) -> Question:
        general = super().parse(text)
        message = self._message(general.text.replace("|", " given "))
        if general.asks[0].kind == "switch_model" and word_list("switching").within(message.words):
            return self._general(general)
        changes, doubt = self._findings(message)
        asking = [clause for clause in message.clauses if clause.asks and not _takes_back(message, clause)]
        is_news = bool(changes or doubt)
        if any(clause.said for clause in asking):
            ask, unclear = self._ask(message, asking)
            if ask is None and not is_news:
                return self._general(general)
            says_back = ask is not None and (not changes or ask.kind not in SILENT_ON_FINDINGS)
            asks, doubt = tuple(filter(None, [None if says_back else Ask("prediction"), ask])), doubt or unclear
        elif is_news:
            asks = self._beside_findings(message, asking)
        else:
            return self._without_nodes(message, general)
        return Question(asks, same_rows=True, changes=changes, doubt=doubt, text=general.text)

    def _beside_findings(self, message: Message, asking: Sequence[Clause]) -> tuple[Ask, ...]:
        """Findings always get an answer that says them back, whatever else is asked."""
        words = " ".join(message.written(clause.places) for clause in asking)
        asked = Ask("prediction") if words.casefold() in ("", "what") else self.parse(words).asks[0]
        if asked.kind in ("simpler", "analogy", "more_detail", "restyle"):
            return asked, Ask("why")
        return (asked if asked.kind in ("why", "importance", "find_out", "findings") else Ask("prediction"),)

    def find_columns(self, text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(key for c in self._message(text).clauses for said in c.said for key in said.keys))

    def find_value(self, column_key: str, text: str) -> Cell:
        message = self._message(f"{column_key} is {text}")
        named = [(said, clause) for clause in message.clauses for said in clause.said]
        if len(named) != 1 or column_key not in named[0][0].keys or named[0][1].asks:
            return None
        state = message.finding(column_key, *named[0])
        return state if isinstance(state, str) else None

    def _message(self, text: str) -> Message:
        tokens = [replace(token, word=self._node_speller.mend(token.word)) for token in tokenise(text)]
        tokens = abbreviated(tokens, self._names.words, self._names.words.__contains__)
        return Message(text, tokens, self._names, self._network_card)

    def _findings(self, message: Message) -> tuple[tuple[Change, ...], Doubt | None]:
        found: dict[str, str | None] = {}
        doubts = []
        for key, state in self._stated(message):
            if isinstance(state, Doubt) or found.get(key, state) != state:
                doubts.append(state if isinstance(state, Doubt) else Doubt("no_value", column=key))
            else:
                found[key] = state
        if found and word_list("restarts").within(message.words):
            found = dict.fromkeys(self._network_card.columns) | found
        return tuple(Change(key, "set", state) for key, state in found.items()), next(iter(doubts), None)

    def _stated(self, message: Message) -> Iterator[tuple[str, str | Doubt | None]]:
        for clause in message.clauses:
            takes_back = _takes_back(message, clause)
            for said in clause.said if takes_back or _is_finding(clause) else ():
                if doubt := _which(message, said, clause):
                    yield said.keys[0], doubt
                elif takes_back:
                    yield from ((key, None) for key in said.keys)
                elif _is_alternative(message, clause):
                    yield said.keys[0], Doubt("no_value", column=said.keys[0])
                else:
                    yield from ((key, message.finding(key, said, clause)) for key in said.keys)
                    if message.words[clause.places[0]] == "only" and not said.negated:
                        yield from (
                            (key, message.state_of(key, replace(said, state=None, negated=True)))
                            for key in self._names.peers(said.keys[0])
                        )

    def _ask(self, message: Message, clauses: Sequence[Clause]) -> tuple[Ask | None, Doubt | None]:
        named = [(said, clause) for clause in clauses for said in clause.said]
        skeleton = _skeleton(message, clauses)
        kind, nearness = self._nearest(skeleton)
        known = _examples(self._encoder_name).words
        has_strange_words = any(message.words[at] not in known for clause in clauses for at in clause.unread)
        least = LOOSE if not has_strange_words else CLOSE if any(said.whole for said, _ in named) else SURE
        about = tuple(dict.fromkeys(key for said, _ in named for key in said.keys))
        if skeleton == f"what is {NODE}":
            kind = "define" if self._network_card.columns[about[0]].yes else "prediction"
        if kind == "prediction" and any(message.has(clause, word_list("why")) for clause in clauses):
            kind = "why"
        ask = Ask(kind, about=about, outcome=named[0][0].state)
        unknown = self._unknown_state(message, ask, named[0][1])
        if (nearness < least and not unknown) or kind == "out_of_scope":
            return None, None
        return ask, next(filter(None, (_which(message, said, clause) for said, clause in named)), unknown)

    def _unknown_state(self, message: Message, ask: Ask, clause: Clause) -> Doubt | None:
        """ "Is the pressure purple?" names a state that the node lacks."""
        is_yes_or_no_question = message.words[clause.places[0]] in ("is", "was") and ask.kind == "prediction"
        strange = [at for at in clause.unread if message.words[at] not in word_list("asking", "vague", "hedges")]
        if is_yes_or_no_question and ask.outcome is None and strange == clause.places[-1:]:
            return Doubt("unknown_value", message.written(strange), ask.about[0])
        return None

    def _without_nodes(self, message: Message, general: Question) -> Question:
        if self._names.is_state(message.words) and general.asks[0].kind not in ("yes", "no"):
            # It can only be the reply to a question of ours.
            return Question((Ask("out_of_scope"),), doubt=Doubt("unclear"), text=general.text)
        kind, nearness = self._nearest(" ".join(word for word in message.words if word.isalnum()))
        is_unsure = general.doubt is not None or general.asks[0].kind in UNSURE_KINDS
        if nearness >= (CLOSE if is_unsure else SURE) and kind not in ("define", "connection"):
            return Question((Ask(kind),), same_rows=True, text=general.text)
        return self._general(general)

    @staticmethod
    def _general(question: Question) -> Question:
        asks = tuple(replace(ask, kind=AS_FOR_A_NETWORK.get(ask.kind, ask.kind)) for ask in question.asks)
        doubt = question.doubt if question.doubt and question.doubt.kind in ("unclear", "language") else None
        return Question(asks, same_rows=True, doubt=doubt, text=question.text)

    def _nearest(self, skeleton: str) -> tuple[str, float]:
        examples = _examples(self._encoder_name)
        nearness = examples.vectors @ encoder(self._encoder_name).embed([skeleton])[0]
        best = int(np.argmax(np.where(examples.has_node == (NODE in skeleton.split()), nearness, -1)))
        return examples.kinds[best], float(nearness[best])


class Examples(NamedTuple):
    kinds: tuple[str, ...]
    has_node: np.ndarray
    vectors: np.ndarray
    words: frozenset[str]


@cache
def _examples(encoder_name: str) -> Examples:
    by_kind = read_yaml(DATA / "networks" / "questions.yml")
    kinds, lines = zip(*((kind, words_of(line)) for kind in by_kind for line in listed(by_kind[kind])), strict=True)
    vectors = encoder(encoder_name).embed_shipped([" ".join(words) for words in lines])
    in_scope = (word for kind, line in zip(kinds, lines, strict=True) if kind != "out_of_scope" for word in line)
    return Examples(kinds, np.array([NODE in words for words in lines]), vectors, frozenset(in_scope))


def _is_finding(clause: Clause) -> bool:
    """Among strange words, a node's name is there by chance, and a part of one all the more."""
    read = sum(len(said.places) for said in clause.said if said.whole)
    return bool(clause.said) and not clause.asks and len(clause.unread) <= read


def _which(message: Message, said: Said, clause: Clause) -> Doubt | None:
    if len(said.keys) == 1 or message.has(clause, word_list("everyone")):
        return None
    return Doubt("which_column", message.written(said.places), options=said.keys)


def _skeleton(message: Message, clauses: Sequence[Clause]) -> str:
    """The question's words, with one mark for each node and its state."""
    words: list[str] = []
    for clause in clauses:
        marks = {at: NODE if at == min(said.places) else "" for said in clause.said for at in said.places}
        words += [clause.opener if words else "", *(marks.get(at, message.words[at]) for at in clause.places)]
    return " ".join(word for word in words if word.isalnum())


def _takes_back(message: Message, clause: Clause) -> bool:
    return bool(clause.said) and message.has(clause, word_list("unknown"))


def _is_alternative(message: Message, clause: Clause) -> bool:
    """ "A or B" leaves open which of them holds."""
    at = message.clauses.index(clause)
    return not clause.said[0].negated and any(near.opener == "or" for near in message.clauses[at : at + 2])
