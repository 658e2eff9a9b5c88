"""A loopback Bot API, written from Telegram's documentation, and the people who talk to a bot through it."""
