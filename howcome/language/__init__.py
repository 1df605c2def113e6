"""Understanding questions, and measuring how hard a text is."""
