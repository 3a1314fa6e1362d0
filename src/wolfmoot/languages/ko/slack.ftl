# What only Slack has to say.

slack-invite-me = 이 채널에 초대받지 않아 메시지를 보낼 수 없습니다. 여기에 `/invite @Wolfmoot` 명령어를 입력한 뒤 다시 시도해 주세요.
slack-cannot-post = 이 채널에는 메시지를 보낼 권한이 없습니다. 관리자에게 허용을 요청하거나 다른 채널을 이용해 주세요.
slack-form-failed = Slack에서 입력 창을 열지 못했습니다. 다시 시도해 주세요.
