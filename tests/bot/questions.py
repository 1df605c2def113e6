from howcome.core.question import Ask
from howcome.core.question_schema import read_question


def q(kind, *where, **fields):
    """A Question with one ask. Each field goes to the ask or to the question, whichever has it."""
    of_ask = {name: fields.pop(name) for name in list(fields) if name in Ask.__dataclass_fields__}
    return read_question({"asks": [{"kind": kind, **of_ask}], "where": [where] * bool(where), **fields}, pointers=True)


def what_if(*changes, **fields):
    return q("prediction", changes=changes, **fields)
