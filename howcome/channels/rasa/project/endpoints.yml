# `howcome rasa run` sets both variables, so this file holds no secret.

nlu:
  url: ${HOWCOME_URL}/rasa
  token: ${HOWCOME_RASA_TOKEN}

action_endpoint:
  url: ${HOWCOME_URL}/rasa/webhook
  # Rasa would put a `token` in the address, and addresses get logged.
  headers:
    Authorization: Bearer ${HOWCOME_RASA_TOKEN}
  enable_selective_domain: true

# It keeps none of what was said, so that "forget me" has nothing to reach here.
tracker_store:
  type: howcome_tracker.Wordless
