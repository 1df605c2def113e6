"""Reads an answer as a client would: from its JSON."""

import json


def claims(answer, kind):
    return [
        claim for claim in json.loads(json.dumps(answer.to_dict(), allow_nan=False))["claims"] if claim["kind"] == kind
    ]


def claim(answer, kind):
    return claims(answer, kind)[0]
