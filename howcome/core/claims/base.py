"""What all claims share."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar


@dataclass(frozen=True, kw_only=True)
class Claim:
    kind: ClassVar[str]

    def to_dict(self) -> dict[str, Any]:
        # dataclasses.asdict would copy every value, which takes as long as wording the answer.
        return {"kind": self.kind, **vars(self)}


Kind = TypeVar("Kind", bound=Claim)


def all_of(kind: type[Kind], claims: Iterable[Claim]) -> list[Kind]:
    return [claim for claim in claims if isinstance(claim, kind)]


def first_of(kind: type[Kind], claims: Iterable[Claim]) -> Kind | None:
    return next(iter(all_of(kind, claims)), None)


def the(kind: type[Kind], claims: Iterable[Claim]) -> Kind:
    """The first claim of a kind that is sure to be there."""
    return all_of(kind, claims)[0]
