"""Analogies between processes: a library of them, and a judge of whether two run the same way."""

from howcome.analogies.processes.library import ProcessAnalogy, analogues, describe, topic_name, topics

__all__ = ["ProcessAnalogy", "analogues", "describe", "topic_name", "topics"]
