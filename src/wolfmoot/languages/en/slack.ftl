# What only Slack has to say.

slack-invite-me = I can't post in this channel until someone invites me. Type `/invite @Wolfmoot` here, then try again.
slack-cannot-post = Slack won't let me post in this channel. Ask an admin to allow it, or play in another channel.
slack-form-failed = Slack didn't open the form. Please try again.
