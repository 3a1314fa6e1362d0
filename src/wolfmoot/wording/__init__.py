"""Internal. Events, prompts and tables put into words, in no platform's markup."""
