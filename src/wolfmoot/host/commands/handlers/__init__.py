"""The handlers of commands and buttons, in files named for what is typed."""
