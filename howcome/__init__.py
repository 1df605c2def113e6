"""Answers "why?" about a model's predictions, in words that the person asking understands."""

from typing import TYPE_CHECKING, Any

from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.app import Assistant

__all__ = ["Assistant", "HowcomeError"]


def __getattr__(name: str) -> Any:
    # The assistant brings pandas and SQLAlchemy with it, which `howcome --help` can't wait for.
    if name == "Assistant":
        from howcome.app import Assistant

        return Assistant
    raise AttributeError(f"module 'howcome' has no attribute {name!r}")
