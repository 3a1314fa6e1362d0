"""The outbox: sends committed messages to Slack and Discord."""
