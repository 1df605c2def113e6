"""Actions for models of tables."""
