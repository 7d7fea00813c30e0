"""The names in `registry.BOTS`, for a launch that should not wait to import the bots."""

BOT_NAMES = ("idle", "masher", "kicker", "jumper", "one_button", "novice", "expert")
