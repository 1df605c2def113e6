from tests.postgres import database, database_url, postgres_url  # noqa: F401
