"""A package, so that `tests.postgres` is found ahead of any `tests` that a dependency installs."""
