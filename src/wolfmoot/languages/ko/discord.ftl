# What only Discord needs to say. Permissions go by the names in Discord's own settings.

discord-command = 늑대인간
    .about = 늑대인간 게임을 합니다
discord-more = 더보기
    .about = 그 밖의 명령어
discord-needs = 그 채널에서는 아직 게임을 진행할 수 없어요. 서버 관리자에게 봇의 다음 권한을 켜 달라고 요청해 주세요.
    .view-channel = • **채널 보기**
    .send-messages = • **메시지 보내기**
    .send-messages-in-threads = • **스레드에서 메시지 보내기**
    .embed-links = • **링크 첨부**
discord-not-joined = 봇이 아직 이 서버에 없어서 메시지를 보낼 수 없어요. 서버 관리자에게 아래 링크로 봇을 추가해 달라고 요청한 뒤 다시 시도해 주세요.
    .link = 서버에 Wolfmoot 추가하기
discord-private-thread = 이 비공개 스레드에 초대받지 않아 메시지를 보낼 수 없어요. 여기서 **@Wolfmoot** 멘션으로 초대한 뒤 다시 시도하거나, 일반 채널을 이용해 주세요.
discord-locked-thread = 그 스레드는 잠겨 있어서 메시지를 보낼 수 없어요. 관리자에게 잠금 해제를 요청하거나 다른 곳을 이용해 주세요.
discord-cannot-post = 그 채널에는 메시지를 보낼 수 없어요. 서버 관리자에게 봇의 권한과 AutoMod 설정을 확인해 달라고 요청하거나 다른 곳을 이용해 주세요.
discord-dm-refused = 본인만 봐야 하는 내용인데 DM을 보낼 수 없어요. 이 서버의 개인정보 보호 설정에서 다이렉트 메시지를 허용하거나, 답이 본인에게만 보이는 `/werewolf` 명령어를 사용해 주세요.
discord-try-again = 입력 창을 제때 열지 못했어요. 다시 시도해 주세요.
