"""The kinds of model. Each is a package here, and is found by being here.

Its `__init__` imports nothing, and names what it brings as "module:name": its `KINDS` of model, the `INTAKES` that take
a user's file in, and any `HANDLINGS` and `DEMOS`. Its actions are in its `actions`.
"""
