# What Slack and Discord both say.

answered-by-dm = 📬 I have answered by direct message.
