"""The messages and charts of answers about tables."""
