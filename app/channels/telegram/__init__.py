"""The Telegram bot: takes a linked person's words and button presses, and draws their turns."""
