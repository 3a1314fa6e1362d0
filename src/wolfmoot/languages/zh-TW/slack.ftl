# What only Slack has to say.

slack-invite-me = 我還不在這個頻道裡，沒辦法發訊息。請在這裡輸入 `/invite @Wolfmoot`，然後再試一次。
slack-cannot-post = Slack 不允許我在這個頻道發訊息。請管理員開放權限，或換個頻道玩。
slack-form-failed = Slack 沒有開啟表單，請再試一次。
