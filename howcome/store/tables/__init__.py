"""The tables, a module for each subject. A change here needs a migration in store/migrations/versions."""

import pkgutil
from importlib import import_module

from sqlalchemy import Table

from howcome.store.schema import metadata


def all_tables() -> list[Table]:
    """Each comes after those that it refers to."""
    for found in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{found.name}")
    return metadata.sorted_tables
