# Each channel is Rasa's own, with "howcome_channels." before its name. Without that, its senders get no cases.

howcome_channels.rest:

#howcome_channels.slack:
#  slack_token: ${SLACK_TOKEN}
#  slack_signing_secret: ${SLACK_SIGNING_SECRET}

# Rasa checks Slack's signature. Any other channel needs a secret in its address, to show who is calling.
#howcome_channels.telegram:
#  access_token: ${TELEGRAM_TOKEN}
#  verify: your_bot
#  secret_path: ${TELEGRAM_PATH}
#  webhook_url: https://example.org/webhooks/telegram/${TELEGRAM_PATH}/webhook
