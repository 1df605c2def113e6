"""Text in, Question out. Findings are its changes, and a change to None takes a finding back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from howcome.core.card import Card
from howcome.core.case import Cell
from howcome.core.files import DATA, read_yaml
from howcome.core.question import Ask, Change, Doubt, Question
from howcome.language.embeddings import DEFAULT_ENCODER, encoder
from howcome.language.networks.clauses import Clause, Message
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
        message = self._message(general.text)
        first = general.asks[0]
        if first.kind in ("switch_model", "set_profile") and not any(map(self._is_finding, message.clauses)):
            return self._general(general)
        changes, doubt = self._findings(message)
        asking = [clause for clause in message.clauses if clause.asks and not _takes_back(message, clause)]
        if not (changes or doubt):
            asking = message.clauses if not asking or not any(clause.said for clause in asking) else asking
            if not any(clause.said and (clause.asks or not clause.unread) for clause in asking):
                return self._without_nodes(message, general)
        ask, unclear = self._ask(message, asking) if asking else (Ask("prediction"), None)
        if ask is None and not (changes or doubt):
            return self._general(general)
        asks = (ask or Ask("prediction"),)
        return Question(asks, same_rows=True, changes=changes, doubt=doubt or unclear, text=general.text)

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

    @staticmethod
    def _is_finding(clause: Clause) -> bool:
        """Where most of a clause's words are strange, a node's name is in it by chance."""
        read = sum(len(said.places) for said in clause.said)
        return bool(read) and not clause.asks and len(clause.unread) <= read

    def _findings(self, message: Message) -> tuple[tuple[Change, ...], Doubt | None]:
        found: dict[str, str | None] = {}
        doubts = []
        for clause in message.clauses:
            takes_back = _takes_back(message, clause)
            for said in clause.said if takes_back or self._is_finding(clause) else ():
                if len(said.keys) > 1 and not message.has(clause, word_list("everyone")):
                    doubts.append(Doubt("which_column", message.written(said.places), options=said.keys))
                    continue
                for key in said.keys:
                    state = None if takes_back else message.finding(key, said, clause)
                    # "A or B" leaves open which, and two states for one node can't both hold.
                    is_open = _is_alternative(message, clause) or found.get(key, state) != state
                    if isinstance(state, Doubt) or is_open:
                        doubts.append(state if isinstance(state, Doubt) else Doubt("no_value", column=key))
                    else:
                        found[key] = state
        return tuple(Change(key, "set", state) for key, state in found.items()), next(iter(doubts), None)

    def _ask(self, message: Message, clauses: Sequence[Clause]) -> tuple[Ask | None, Doubt | None]:
        named = [(said, clause) for clause in clauses for said in clause.said]
        kind, nearness = self._nearest(_skeleton(message, clauses))
        if nearness < (LOOSE if named else CLOSE) or (len(named) > 0 and kind == "out_of_scope"):
            return None, None
        if kind == "prediction" and any(message.has(clause, word_list("why")) for clause in clauses):
            kind = "why"
        for said, clause in named:
            if len(said.keys) > 1 and not message.has(clause, word_list("everyone")):
                return Ask(kind), Doubt("which_column", message.written(said.places), options=said.keys)
        about = tuple(dict.fromkeys(key for said, _ in named for key in said.keys))
        ask = Ask(kind, about=about, outcome=named[0][0].state if named else None)
        return ask, self._unknown_state(message, ask, named[0][1]) if named else None

    def _unknown_state(self, message: Message, ask: Ask, clause: Clause) -> Doubt | None:
        """ "Is the pressure purple?" names a state that the node lacks."""
        is_yes_or_no_question = message.words[clause.places[0]] in ("is", "was") and ask.kind == "prediction"
        strange = [at for at in clause.unread if message.words[at] not in word_list("asking", "vague")]
        if is_yes_or_no_question and ask.outcome is None and strange == clause.places[-1:]:
            return Doubt("unknown_value", message.written(strange), ask.about[0])
        return None

    def _without_nodes(self, message: Message, general: Question) -> Question:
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
        kinds, with_nodes, vectors = _examples(self._encoder_name)
        nearness = vectors @ encoder(self._encoder_name).embed([skeleton])[0]
        best = int(np.argmax(np.where(with_nodes == (NODE in skeleton.split()), nearness, -1)))
        return kinds[best], float(nearness[best])


@cache
def _examples(encoder_name: str) -> tuple[list[str], np.ndarray, np.ndarray]:
    by_kind = read_yaml(DATA / "networks" / "questions.yml")
    kinds, lines = zip(*((kind, words_of(line)) for kind in by_kind for line in listed(by_kind[kind])), strict=True)
    vectors = encoder(encoder_name).embed_shipped([" ".join(words) for words in lines])
    return list(kinds), np.array([NODE in words for words in lines]), vectors


def _skeleton(message: Message, clauses: Sequence[Clause]) -> str:
    """The question's words, with one mark for each node and its state."""
    words = []
    for clause in clauses:
        marks = {at: NODE if at == min(said.places) else "" for said in clause.said for at in said.places}
        words += [clause.opener if words else "", *(marks.get(at, message.words[at]) for at in clause.places)]
    return " ".join(word for word in words if word.isalnum())


def _takes_back(message: Message, clause: Clause) -> bool:
    return bool(clause.said) and message.has(clause, word_list("unknown"))


def _is_alternative(message: Message, clause: Clause) -> bool:
    return clause.opener == "or" and not clause.negated and not _takes_back(message, clause)
