from tests.postgres import database, database_url  # noqa: F401
