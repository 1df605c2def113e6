"""The web chat, the operator's pages and the HTTP API."""
