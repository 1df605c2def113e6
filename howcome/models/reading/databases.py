"""Reads a user's table from their database. Its address may hold a password, so it is neither kept nor repeated."""

import re
from contextlib import closing

import pandas as pd
from sqlalchemy import URL, Connection, create_engine, inspect, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from howcome.core.errors import HowcomeError, suggest
from howcome.core.files import existing_file
from howcome.models.cells import cause_of
from howcome.models.reading import table_limits
from howcome.store.engines import CONNECT_SECONDS

ROWS_AT_A_TIME = 50_000


def read_database(address: str, query: str | None) -> pd.DataFrame:
    """`query` is the name of a table or a view, or SQL. Nothing that it does is committed."""
    url = _parsed(address)
    called = f"The database {url.database or url.get_backend_name()}"
    try:
        engine = create_engine(url)
        try:
            with engine.connect() as connection:
                return _rows(connection, (query or "").strip(), called)
        finally:
            engine.dispose()
    except ImportError as error:
        raise HowcomeError(f'{called} needs the Python package "{error.name}". Install it beside howcome.') from None
    except (SQLAlchemyError, ValueError, TypeError) as error:
        cause = cause_of(_without_secrets(getattr(error, "orig", None) or error, url))
        raise HowcomeError(f"{called} can't be read ({cause.partition(': ')[2]}). Check --data and --query.") from None


def _parsed(address: str) -> URL:
    try:
        url = make_url(address.strip())
    except (ArgumentError, ValueError):
        url = None
    if url is None or "@" in f"{url.host}{url.database}":
        raise HowcomeError(
            "--data must be a file, or DIALECT://USER:PASSWORD@HOST/NAME. In a password, write @ as %40."
        )
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query={"connect_timeout": str(CONNECT_SECONDS), **url.query})
    if url.get_backend_name() == "sqlite":  # SQLite would make an empty one.
        return url.set(database=str(existing_file(url.database or "")))
    return url


def _rows(connection: Connection, query: str, called: str) -> pd.DataFrame:
    if connection.dialect.name == "sqlite":  # Its driver commits a DROP or the like by itself.
        connection.exec_driver_sql("PRAGMA query_only = ON")
    if not re.search(r"\s", query) or query in inspect(connection).get_table_names():
        query = _all_of(connection, query, called)
    options = {"stream_results": True, "no_parameters": True}
    with closing(connection.execution_options(**options).exec_driver_sql(query)) as result:
        names, parts = list(result.keys()), []
        for rows in result.partitions(ROWS_AT_A_TIME):
            parts.append(pd.DataFrame.from_records(rows, columns=names, coerce_float=True))
            table_limits.check_shape(called, sum(map(len, parts)), len(names))
    return pd.concat(parts, ignore_index=True).infer_objects() if parts else pd.DataFrame(columns=names)


def _all_of(connection: Connection, table: str, called: str) -> str:
    schema, _, name = table.rpartition(".")
    catalogue = inspect(connection)
    names = [*catalogue.get_table_names(schema or None), *catalogue.get_view_names(schema or None)]
    if name not in names:
        lacks = f'has no table "{table}"' if table else "needs a table's name or a SELECT"
        raise HowcomeError(f"{called} {lacks}. {suggest(name, names)} Pass it with --query.")
    return f"SELECT * FROM {'.'.join(map(connection.dialect.identifier_preparer.quote, filter(None, (schema, name))))}"


def _without_secrets(error: BaseException, url: URL) -> Exception:
    text = str(error)
    given = (value for values in url.normalized_query.values() for value in values if not value.isdigit())
    for secret in filter(None, (url.password, *given)):
        text = text.replace(secret, "***")
    return Exception(text)
