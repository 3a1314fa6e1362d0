"""What a table shows in a chat: its buttons, its messages, and who gets each."""
