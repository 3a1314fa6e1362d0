### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

slack-invite-me = 我还不在这个频道里，没办法发消息。请在这里输入 `/invite @Wolfmoot`，然后再试一次。
slack-cannot-post = Slack 不允许我在这个频道发消息。请管理员开放权限，或换个频道玩。
slack-form-failed = Slack 没有打开表单，请再试一次。
