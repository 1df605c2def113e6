"""The sentences for each kind of answer. Each function turns claims into sentences, and adds no fact of its own."""
