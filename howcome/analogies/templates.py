"""What a contributor is shown: a template for each relation, and domains as hints."""

from dataclasses import dataclass
from functools import cache

from howcome.analogies.checks import MOST_WORDS
from howcome.analogies.domains import vocabulary
from howcome.analogies.fact import Fact, shipped_facts
from howcome.analogies.task import NO_TASK, Task
from howcome.analogies.words import FOLDER
from howcome.core.files import read_yaml
from howcome.core.relation import Relation


@dataclass(frozen=True)
class Template:
    relation: Relation
    sentence: str
    """With the slots {source} and {outcome}."""
    rule: str


@dataclass(frozen=True)
class Hint:
    domain: str
    topics: tuple[str, ...]
    example: str


@cache
def templates() -> dict[Relation, Template]:
    listed = read_yaml(FOLDER / "templates.yml")
    return {relation: Template(relation, **listed[relation]) for relation in Relation}


def statement(fact: Fact) -> str:
    """The fact in its template. The brackets set the slots apart, so the verb need not agree."""
    return templates()[fact.relation].sentence.format(source=f"[{fact.source}]", outcome=f"[{fact.outcome}]")


def hints(relation: Relation, task: Task = NO_TASK) -> list[Hint]:
    """Each domain but the task's own, with an example that a contributor could have written."""
    examples: dict[str, Fact] = {}
    for fact in shipped_facts():
        fits = max(len(fact.source.split()), len(fact.outcome.split())) <= MOST_WORDS and not fact.plural
        if fact.relation == relation and fits and not task.overlaps(fact):
            examples.setdefault(fact.domain, fact)
    return [
        Hint(domain, tuple(topics), statement(examples[domain]))
        for domain, topics in vocabulary().items()
        if domain in examples
    ]
