"""The rate limits that keep a whole workspace within Slack's, whatever the number of games."""

# So many calls in so many seconds. Edits have a short window, so that none waits for long;
# deletions, conversations and names a long one, because a game needs several at once.
METHOD_LIMITS = {
    "chat.postMessage": (50, 10.0),
    "chat.update": (4, 5.0),
    "chat.delete": (25, 30.0),
    "chat.postEphemeral": (25, 15.0),
    "conversations.open": (25, 30.0),
    "users.info": (50, 30.0),
}
