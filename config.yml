# howcome's settings. Copy the keys that you want to change into config.yml in
# your howcome folder ($HOWCOME_HOME), or into a file passed with --config.

# The model that a conversation starts with. Empty: the one added last, or else the loan demo.
model:

# A SQLAlchemy URL, such as postgresql+psycopg://howcome@localhost/howcome. Empty: SQLite in the howcome folder.
database:

# The sentence encoder that reads questions. Any other than this one needs the `deep` extra.
encoder: Xenova/all-MiniLM-L6-v2

# What a new reader gets until they say or show that something else suits them.
readers:
  level: 8
  style: plain

# For how many days things are kept. Empty: for ever.
retention:
  # The figures behind an answer, which are most of its size. Its text stays, but its chart can't be drawn again.
  claims:
  # Questions and answers themselves, with their ratings.
  answers:

# An OpenAI-compatible server that may read questions which howcome is unsure of, and draft a card's words. It is sent
# the question and the card's words. Any key goes in $HOWCOME_LANGUAGE_MODEL_KEY. Empty: nothing is ever called.
language_model:
  # Such as http://localhost:11434/v1
  url:
  name:
  seconds: 8

voice:
  # A Whisper model on Hugging Face, or a folder that holds one.
  model: openai/whisper-base

server:
  host: 127.0.0.1
  port: 5005
