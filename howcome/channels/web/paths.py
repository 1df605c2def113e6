"""The paths that the guard treats apart."""

HEALTH = "/health"
SIGN_IN = "/sign-in"
EMBED = "/embed"
WEBHOOK = "/webhooks/rest/webhook"
PICTURES = "/api/pictures"
TRANSCRIBE = "/api/transcribe"
FOR_RASA = "/rasa/admit", "/rasa/model/parse", "/rasa/webhook"

NEED_NO_USER = frozenset({HEALTH, SIGN_IN, *FOR_RASA})
TAKE_FILES = frozenset({PICTURES, TRANSCRIBE})
