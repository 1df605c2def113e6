from howcome.channels.voice import vocabulary_of
from howcome.channels.voice.vocabulary import with_counts
from howcome.core.card import Card


def test_the_vocabulary_has_names_first_and_then_a_synonym_of_each_in_turn():
    columns = {
        "bmi": {"name": "body mass index", "unit": "kg", "synonyms": ["BMI", "build"]},
        "plan": {"name": "contract", "kind": "category", "values": {"m": "monthly", "2": "2", "c": "contract"}},
    }
    outcomes = {"0": {"name": "stays", "synonyms": ["remains", "renews"]}}
    card = Card(name="churn", subject={"one": "customer", "many": "customers"}, outcomes=outcomes, columns=columns)
    assert list(vocabulary_of(card).items()) == [
        ("customer", "one"),
        ("stays", "verdict"),
        ("body mass index", "column"),
        ("contract", "column"),
        ("monthly", "value"),
        ("remains", "verdict"),
        ("BMI", "column"),
        ("customers", "many"),
        ("kilograms", "unit"),
        ("renews", "verdict"),
        ("build", "column"),
    ]


def test_too_before_a_plural_is_a_number():
    heard = "Am I too old, with too support calls? Is it due to support calls?"
    assert with_counts(heard, ["old", "support calls"]) == heard.replace("too support", "two support")
    assert with_counts("What if I had to pets?", ["pets"]) == "What if I had two pets?"
