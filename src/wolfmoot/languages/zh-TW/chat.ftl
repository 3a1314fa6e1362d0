# What Slack and Discord both say.

answered-by-dm = 📬 已經私訊給你了。
