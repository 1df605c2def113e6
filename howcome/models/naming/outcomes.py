"""Words for a classifier's classes: a name, a verb for "likely to …", a noun for "chance of …", and synonyms."""

import re
from collections.abc import Mapping, Sequence
from itertools import permutations

from howcome.core.card import Column, Outcome, Subject, in_two
from howcome.language.english import with_article
from howcome.language.grammar import MODALS, base_of, can_be, conjugated, inflections, is_past, negated
from howcome.models.naming.clauses import clauses_of
from howcome.models.naming.english import is_participle
from howcome.models.naming.facts import DENIAL, facts_by_value
from howcome.models.naming.lists import ends_in, listed, pairs, shipped, split
from howcome.models.naming.names import Name
from howcome.models.naming.phrasebook import opposite
from howcome.models.naming.predicates import (
    DETERMINERS,
    can_be_had,
    clause_in,
    in_the_book,
    is_adjective,
    is_deed,
    is_role,
    noun_phrase,
    predicate_of,
)
from howcome.models.naming.values import category_words, is_code, yes_and_no

OPENERS = ("is", "was", "has", "had", "did", "will")
WHEN = re.compile(r"(.+?) ((?:next|this|tomorrow|today|within|by \d+|in \d+|in the next|in next|after)\b.*)")
BOUND = re.compile(r"(>=|<=|>|<) ?(\S.*)")
BOUNDS = {">": "over {}", "<": "under {}", ">=": "of {} or more", "<=": "of {} or less"}


def draft_outcomes(
    classes: Mapping[str, str], target: Name, subject: Subject, given: Mapping[str, str], description: str
) -> tuple[dict[str, Outcome], bool]:
    """The outcomes, and whether they are decisions.

    `classes` gives each class as the table spells it, and `given` the user's own words for some of them.
    """
    spelled = {label: given.get(label, text) for label, text in classes.items()}
    if len(set(spelled.values())) < len(spelled):
        spelled = dict(classes)
    if len(facts := facts_by_value(description, spelled.values(), subject)) == len(spelled):
        if any(fact.of for fact in facts.values()):
            return _stated({text: fact.text for text, fact in facts.items()}, spelled, classes, target), False
        outcomes = {label: _outcome(text, facts[text].text) for label, text in spelled.items()}
        return _with_synonyms(outcomes, classes), False
    answers = yes_and_no(list(spelled.values())) or _said(classes, spelled, target)
    if answers and target.fact and (statements := target.fact.statements()):
        return _stated(dict(zip(answers, statements, strict=True)), spelled, classes, target), False
    fact = _fact(target) if answers else None
    happens = _happening(fact, subject) if fact else None
    is_described = target.fact and target.fact.has_verb and not target.fact.of
    if fact and is_described and (not happens or (fact[0] not in OPENERS and happens.startswith(("is ", "was ")))):
        happens = " ".join(fact)
    clauses: Mapping[str, str | None]
    if answers and target.fact and target.fact.words[:2] == ("says", "yes"):
        words = dict(zip(answers, ("yes", "no"), strict=True))
        clauses = {text: " ".join(["says", word, *target.fact.words[2:]]) for text, word in words.items()}
    elif answers and fact and happens:
        words = dict(zip(answers, _yes_and_no(fact, subject), strict=True))
        words |= {text: text for text in answers if not yes_and_no(answers)}
        clauses = dict(zip(answers, _both(happens), strict=True))
    else:
        answers = yes_and_no(list(spelled.values()))
        words = _class_words(list(spelled.values()), answers, target)
        words |= {text: text for text in given.values() if text in words and not answers}
        clauses = dict.fromkeys(words) if answers else _clauses(words, target, subject)
    decided = {text: _as_decision(name) for text, name in words.items()}
    if decides := all(decided.values()) and len(set(decided.values())) == len(decided):
        words = {text: pairs("undone", "outcomes").get(str(verdict), str(verdict)) for text, verdict in decided.items()}
        clauses = {text: f"is {verdict}" for text, verdict in words.items()}
    if not all(clauses.values()):  # One way of speaking suits all the classes, or none.
        clauses = dict.fromkeys(clauses)
        words |= {
            text: text.strip() for text in words if text.istitle() and words[text] == text.lower() and not answers
        }
    outcomes = {label: _outcome(words[text], clauses[text]) for label, text in spelled.items()}
    return _with_synonyms(outcomes, classes), decides


def _said(classes: Mapping[str, str], spelled: Mapping[str, str], target: Name) -> tuple[str, str] | None:
    """The user's words for a yes and a no, unless those for the yes deny something, as where 1 stands for no."""
    if not (target.fact and target.fact.has_verb):
        return None
    keys, described = yes_and_no(list(classes.values())), target.fact.answers(list(spelled.values()), target.text)
    if not keys:
        return described
    yes, no = (next(spelled[label] for label, text in classes.items() if text == key) for key in keys)
    return (yes, no) if (DENIAL.search(no) or described == (yes, no)) and not DENIAL.search(yes) else None


def _stated(
    statements: Mapping[str, str], spelled: Mapping[str, str], classes: Mapping[str, str], target: Name
) -> dict[str, Outcome]:
    """Two outcomes that are said of something other than the row."""
    answers = yes_and_no(list(statements))
    names = _class_words(list(statements), answers, target) if answers else {text: text for text in statements}
    outcomes = {}
    for label, text in spelled.items():
        thing, said = in_two(statements[text]) or ("", statements[text])
        noun = f"{thing} {conjugated(re.split(' (?:during|within) ', said)[0], 'ing')}".strip()
        outcomes[label] = Outcome(name=names[text], noun=noun, statement=statements[text])
    return _with_synonyms(outcomes, classes)


def renamed(outcomes: Mapping[str, Outcome], target: Column | None, subject: Subject) -> dict[str, Outcome]:
    """With the verbs and nouns that suit their names."""
    names = {label: outcome.name for label, outcome in outcomes.items()}
    words = tuple(target.name.split()) if target and target.readable else ()
    clauses = _clauses(names, Name("", words), subject)
    said = {
        label: _outcome(name, f"is {name}" if _as_decision(name) else clauses[label]) for label, name in names.items()
    }
    return {label: new.changed(synonyms=outcomes[label].synonyms) for label, new in said.items()}


def told(classes: Mapping[str, str], answer: str, subject: Subject) -> dict[str, Outcome]:
    """Two outcomes, from someone's words for what the second is likely to do or be: "leave", "diabetes"."""
    words = re.sub(r"^((is |are )?likely )?to ", "", answer).split()
    words = ["be", *words] if words[0] in ("a", "an") else words
    clause = conjugated(" ".join(words), "she") if _starts_with_a_verb(words) else _happening(words, subject)
    clause = clause or (f"has {noun_phrase(words)}" if can_be_had(words) else None)
    if clause is None:
        outcomes = [Outcome(name=f"not {answer}"), Outcome(name=answer)]
    else:
        outcomes = [_outcome("", said) for said in reversed(_both(clause))]
        outcomes = [outcome.changed(name=_name_for(outcome.verb or answer)) for outcome in outcomes]
    return _with_synonyms(dict(zip(classes, outcomes, strict=True)), classes)


def _starts_with_a_verb(words: Sequence[str]) -> bool:
    """True of "pass the exam" and "need repair", but not of "stroke" and "machine failure"."""
    first, *rest = words
    if first == "not" or not can_be(first, "VERB") or is_participle(first):
        return first == "not"
    is_sure = _is_deed(first) or base_of(first) in ("be", "have", "get", "go", *listed("habits", "grammar"))
    is_sure |= first.endswith("ing") or not can_be(first, "NOUN")
    return is_sure or (bool(rest) and rest[0] in (*DETERMINERS, *listed("links")))


def _name_for(verb: str) -> str:
    """ "left", "no diabetes", "not approved"."""
    found = re.fullmatch(r"(not )?(be|have) (?:an? )?(.+)", verb)
    if found is None:
        return conjugated(verb, "past")
    return f"{('not ' if found[2] == 'be' else 'no ') if found[1] else ''}{found[3]}"


def noun_for(verb: str) -> str:
    is_had = verb.startswith("have ") and ends_in(
        verb.split(), (*listed("illnesses", "changes"), *listed("events", "changes"), "rain", "snow")
    )
    return verb.removeprefix("have ") if is_had else conjugated(verb, "ing")


def _class_words(spelled: list[str], answers: tuple[str, str] | None, target: Name) -> dict[str, str]:
    is_named = target.label.lower() not in listed("plain_targets", "outcomes") and not target.is_nominal
    is_named |= target.label.lower() not in ("y", "target") and bool(answers and answers[0] != "1")
    is_a_sort = target.head in (*listed("vague"), *listed("plain_targets", "outcomes"), *listed("no_amount"))
    is_a_flag = answers and answers[0] == "1" and is_named and not is_a_sort
    if answers and (is_a_flag or re.fullmatch(r"(?i)(\d\. )?(y|yes|t|true)", answers[0])):
        if target.readable and target.text in listed("degrees", "grammar"):
            return dict(zip(answers, (target.text, f"not {target.text}"), strict=True))
        return dict(
            zip(answers, (f"{target.label}: {word}" if is_named else word for word in ("yes", "no")), strict=True)
        )
    if not any(re.search(r"[^\W\d]{2}|[^\x00-\x7f]", text) for text in spelled):  # Bare numbers and letters.
        noun = target.text if target.readable else target.label
        noun = "outcome" if noun.lower() in ("target", "y") else noun
        return {text: f"{noun} {text.strip().removesuffix('.0')}" for text in spelled}
    return category_words(spelled, target)


def _fact(target: Name) -> list[str] | None:
    """The words for what a yes means."""
    described = target.fact if target.fact and not target.fact.of else None
    words = list(described.words if described else target.words)
    if words[1:][-1:] in (["yes"], ["true"], ["event"], ["occurred"], ["present"]):
        words.pop()
    if not (words and (described or target.readable)):
        return None
    if words[-1] in pairs("decisions", "outcomes") or words[-2:] == ["approval", "status"]:
        return [pairs("decisions", "outcomes").get(words[-1], "approved")]
    if words[-1] in listed("plain_targets", "outcomes"):
        # The yes of "churn status" is churn, where that of "loan status" could be anything.
        is_vague = words.pop() in ("status", "class", "result", "outcome", "decision")
        if not words or (is_vague and not in_the_book("outcome", words[-1], Subject())):
            return None
    return words


def _yes_and_no(words: list[str], subject: Subject) -> tuple[str, str]:
    """ "survived" and "did not survive", or "churn" and "no churn"."""
    opener, words = (words[0], words[1:]) if words[1:] and words[0] in OPENERS else (None, words)
    text = " ".join(words)
    if opener in ("will", "did"):
        return f"{opener} {text}", f"{opener} not {text}"
    if is_deed(words[0], subject) and is_past(words[0]) and opener not in ("is", "was"):
        return text, negated(text)
    if words[0] in ("no", "not"):
        return text, " ".join(words[1:]) or "yes"
    is_state = is_participle(words[0]) or is_adjective(words[-1:]) or words[-1] in (*listed("roles"), "spam")
    if words[1:] and is_participle(words[-1]) and can_be_had(words[:-1]) and not is_adjective(words):
        return text, f"no {text}"
    is_state |= not words[1:] and can_be(text, "VERB") and not can_be(text, "NOUN")
    return text, f"{'not' if is_state or opener in ('is', 'was') else 'no'} {text}"


def _is_deed(word: str) -> bool:
    return is_deed(word, Subject())


def _happening(words: Sequence[str], subject: Subject) -> str | None:
    """As `predicate_of`, but an outcome is more often an event: "default" is to default, and "failure" to fail."""
    text = " ".join(words)
    if found := WHEN.fullmatch(text):
        said = _happening(found[1].split(), subject)
        return said and f"{said} {found[2]}"
    bare = [word for at, word in enumerate(words) if at == len(words) - 1 or word not in (*OPENERS, subject.one)]
    first = base_of(bare[0])
    if said := in_the_book("outcome", " ".join(bare), subject):
        return said
    if _is_deed(first) and bare[1:] in ([], ["out"], ["up"], ["back"], ["off"], ["in"], ["again"]):
        if not is_deed(first, subject):
            return " ".join(["is", inflections(first, "VBN")[0], *bare[1:]])
        return conjugated(" ".join([first, *bare[1:]]), "she")
    if bare[-1] in listed("kinds", "grammar"):
        return f"is {bare[-1]}"
    said = predicate_of(words, subject)
    # "is likely to subscribe", and not "to have subscribed".
    if (
        said
        and (found := re.fullmatch(r"has ((been|had|\w+ed)\b.*)", said))
        and (found[2] in ("been", "had") or _is_deed(found[2]))
    ):
        return conjugated(found[1], "she")
    return said


def _both(clause: str | None) -> tuple[str | None, str | None]:
    if clause is None:
        return None, None
    verb, _, rest = conjugated(clause, "base").partition(" ")
    is_had = verb == "have" and rest.split()[:1] != ["no"]
    return clause, opposite(clause) or (f"does not {verb} {rest}" if is_had else negated(clause))


def _clauses(names: Mapping[str, str], target: Name, subject: Subject) -> dict[str, str | None]:
    """For classes that have words of their own."""
    if len(names) == 2:
        for (yes, fact), (no, other) in permutations(names.items()):
            if re.fullmatch(rf"(?:no|not|non)[ -](?:an? )?{re.escape(fact)}", other, re.IGNORECASE):
                is_had = other.startswith("no ") and subject.personal and can_be_had(fact.split())
                said = _happening(fact.split(), subject) or (f"has {noun_phrase(fact.split())}" if is_had else None)
                return dict(zip((yes, no), _both(said), strict=True))
    own = {key: re.sub(rf"^(the )?{re.escape(subject.one)} |^still ", "", name) for key, name in names.items()}
    clauses = {key: _of_a_class(name, target, subject) for key, name in own.items()}
    column = Column(name=target.text, kind="category", values=dict(names), readable=target.readable)
    as_a_column = clauses_of(column, subject, holds=("class", "category"))["clauses"]
    return as_a_column if len(as_a_column) == len(names) and not all(clauses.values()) else clauses


def _of_a_class(name: str, target: Name, subject: Subject) -> str | None:
    words = name.split() or [""]
    is_named = target.readable and target.head not in listed("plain_targets", "outcomes")
    if is_named and name.startswith(f"{target.text} "):
        value = name.removeprefix(f"{target.text} ")
        amount = BOUNDS[found[1]].format(found[2]) if (found := BOUND.fullmatch(value)) else f"of {value}"
        is_amount = found or (target.head in (*listed("no_amount"), "risk") and value.isdigit())
        return f"has {with_article(target.text)} {amount}" if is_amount else None
    if is_code(name) or name.lower() in (*listed("vague_values", "grammar"), "yes", "no", ""):
        return None
    if words[0] in ("not", "will") and (rest := " ".join(words[1:])):
        return (
            conjugated(rest, "she")
            if words[0] == "will"
            else (said := _of_a_class(rest, target, subject)) and negated(said)
        )
    said = predicate_of(words, subject) if name in listed("roles") else clause_in(name, subject)
    if said := (words[1:] and in_the_book("outcome", name, subject)) or said:
        return said
    is_event = in_the_book("outcome", words[0], Subject()) or (_is_deed(words[0]) and can_be(words[0], "VERB"))
    if (
        is_event
        and name not in listed("states", "grammar")
        and (len(words) == 1 or base_of(words[0]) != words[0] or words[1] in ("out", "up", "back", "off"))
    ):
        return _happening(words, subject)
    if (
        (is_participle(words[-1]) and is_adjective(words))
        or is_role(words, subject)
        or name in listed("kinds", "grammar")
    ):
        return predicate_of(words, subject)
    if words[1:] and words[0] in listed("grades", "grammar"):
        return f"has {noun_phrase(words)}"
    is_of_a_thing = name in (*listed("grades", "grammar"), *listed("findings_of_tests", "outcomes"))
    is_plain = target.text in listed("plain_targets", "outcomes")
    is_a_quality = is_adjective(words) or (len(words) == 1 and can_be(name, "ADJ")) or name == "on time"
    is_of_a_thing |= subject.personal and name in listed("of_things")
    if is_of_a_thing and (is_named or subject.personal or subject.one == "case"):
        return None
    return f"is {name}" if name in listed("adjectives") or (is_a_quality and is_plain) else None


def _outcome(name: str, clause: str | None) -> Outcome:
    if flag := re.fullmatch("(.+): (yes|no)", name):
        return Outcome(name=name, statement=f"“{flag[1]}” is “{flag[2]}”", noun=f"“{flag[1]}” being “{flag[2]}”")
    if clause is None or clause.split()[0] in MODALS:
        return Outcome(name=name)
    verb = conjugated(clause, "base")
    return Outcome(name=name, verb=verb, noun=noun_for(verb))


def _as_decision(name: str) -> str | None:
    verdict = pairs("decisions", "outcomes").get(name.lower().removeprefix("not "))
    return verdict and ("not " if name.lower().startswith("not ") else "") + verdict


def _with_synonyms(outcomes: dict[str, Outcome], classes: Mapping[str, str]) -> dict[str, Outcome]:
    """Of two outcomes, each also gets the words for the opposite of the other. No word may fit two."""
    senses = {label: _sense(outcome) for label, outcome in outcomes.items()}
    if len(outcomes) == 2:
        opposites = pairs("opposites", "outcomes")
        opposites = opposites | {b: a for a, b in opposites.items() if b != "fail"} | pairs("otherwise", "outcomes")
        for label, other in permutations(outcomes):
            senses[label] = senses[label] or opposites.get(senses[other] or "")
    found = {}
    for label, outcome in outcomes.items():
        sense, verb = senses[label], outcome.verb
        words = [sense, *split(shipped("outcomes")["same"][sense])] if sense else []
        own = [verb, outcome.noun, conjugated(verb, "past")] if verb and not re.search(r"\bbe\b|“", verb) else []
        forms = [form for word in words for form in _forms(word)]
        spelled = [classes[label]] if classes[label] != label else []
        found[label] = [word for word in dict.fromkeys([*forms, *own, *spelled]) if word]
    names = {outcome.name for outcome in outcomes.values()}
    return {
        label: outcomes[label].changed(
            synonyms=[word for word in words if word not in names and sum(word in each for each in found.values()) == 1]
        )
        for label, words in found.items()
    }


def _sense(outcome: Outcome) -> str | None:
    """The entry among the listed outcomes that this one is."""
    said = [outcome.name.lower(), (outcome.verb or "").removeprefix("be ")]
    if not {"no", "not", "non"} & set(said[0].split()):
        said.append(said[0].rpartition(" ")[2])
    same = shipped("outcomes")["same"]
    for words in ({sense: [sense] for sense in same}, {sense: split(text) for sense, text in same.items()}):
        for sense, listed_words in words.items():
            if any(form in said for word in listed_words for form in _forms(word)):
                return sense
    return None


def _forms(word: str) -> list[str]:
    first = word.split()[0]
    is_verb = can_be(first, "VERB") and base_of(first) == first and not can_be(first, "ADJ")
    is_verb &= first not in (*listed("kinds", "grammar"), "fault", "defect", "scam")
    return [word, conjugated(word, "past"), conjugated(word, "ing")] if is_verb else [word]
