"""Models of tables: joining one to its table, finding out how to call it, and calling it."""
