# What only Slack has to say.

slack-invite-me = 我還不在這個頻道裡，沒辦法發訊息。請在這裡輸入 `/invite @Wolfmoot`，然後再試一次。
slack-form-failed = Slack 沒有開啟表單，請再試一次。
