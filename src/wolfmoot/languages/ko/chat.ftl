# What Slack and Discord both say.

answered-by-dm = 📬 DM으로 보내 드렸어요.
