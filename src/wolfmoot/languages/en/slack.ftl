# What only Slack has to say.

slack-invite-me = I can't post in this channel until someone invites me. Type `/invite @Wolfmoot` here, then try again.
slack-form-failed = Slack didn't open the form. Please try again.
