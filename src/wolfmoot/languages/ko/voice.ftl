### Discord's voice channels. Permissions go by the names in Discord's own settings.

command-voice = 음성
    .about = 내가 있는 음성 채널의 사람들을 참가시키고 음소거 방식을 정합니다
    .words = 음성채널
command-unmute = 음소거해제
    .about = 음성 채널에서 내 음소거를 풉니다. 방장이 쓰면 모두 풀립니다
    .words = 뮤트해제, 언뮤트
button-voice = 🔊 내 음성 채널 사용
button-unmute = 🔊 음소거 해제
button-unmute-me = 나만
button-unmute-all = 모두

setting-voice_mute = 마이크 음소거
    .about = 이 방의 Discord 음성 채널에서 누구를 언제 음소거할지 정합니다.
    .words = 음소거, 음성, 음성 음소거
value-voice_mute-off = 끔
    .words = 끄기
value-voice_mute-night = 밤
value-voice_mute-turns = 밤·발언 중
    .words = 차례, 발언, 밤과 발언 차례
button-mute-off = 음소거 안 함
button-mute-night = 밤에 음소거
button-mute-turns = 밤·발언 중 음소거
voice-rule-off = 아무도 음소거하지 않습니다.
voice-rule-night = 밤에는 모든 플레이어를 음소거하고, 죽은 사람은 유언 때를 빼고 게임이 끝날 때까지 음소거합니다.
voice-rule-turns = 밤에는 모든 플레이어를, 발언 차례에는 발언자를 뺀 모두를, 죽은 사람은 게임이 끝날 때까지 음소거합니다.

## `voice`

voice-tied = 🔊 **음성 채널:** { $channel }
voice-not-tied = 🔇 방장이 음성 채널에 들어가 `/werewolf voice` 명령어를 써야 음소거가 적용됩니다.
voice-guest-hosts = 🔊 손님이 방장인 동안에는 아무도 음소거하지 않습니다.
voice-untied = 이 방은 이제 음성 채널을 쓰지 않습니다. 음소거도, 자동 참가도 하지 않습니다.
voice-seated = { $seats }이 참가했습니다. 듣기만 할 분은 나가기를 눌러 주세요.
voice-unseated = 채널에 있는 { $count }명은 참가하지 않았습니다. 방에서 나갔거나 내보내졌거나, 자리가 없습니다.
voice-begun = 🔇 { $rule } 급히 말해야 하면 음소거 해제 버튼을 누르거나 `/werewolf unmute` 명령어를 써 주세요. 방장이 이 명령어를 입력하면 이번 게임이 끝날 때까지 모두 풀립니다.
voice-stopped = 🔊 방장이 이번 게임의 음소거를 껐습니다.
voice-reason = 늑대인간 게임
refused-voice-needs-discord = 음성 채널은 Discord에서 연 방에서, Discord 안에서만 쓸 수 있습니다.
refused-voice-join-first = 먼저 이 서버의 음성 채널에 들어간 뒤 다시 시도해 주세요.
refused-voice-unseen = 지금은 이 서버의 음성 채널을 볼 수 없습니다. 잠시 뒤 다시 시도해 주세요.

## `unmute`

unmute-you = 🔊 다음 밤이 올 때까지 음소거하지 않습니다.
unmute-whom = 다음 밤까지 나만 풀까요, 아니면 이번 게임이 끝날 때까지 모두 풀까요?
unmute-all = 🔊 모두의 음소거를 풀고, 이번 게임에서는 더 음소거하지 않습니다. 다시 켜려면 `/werewolf voice` 명령어를 써 주세요.
unmute-lifting = 🔊 지금 음소거를 풀고 있습니다.
unmute-join-first = Discord에서는 음성 채널에 있어야 음소거를 풀 수 있습니다. 그 서버의 아무 음성 채널에나 들어오면 바로 풀어 드릴게요.
voice-left-muted = 🔇 게임은 끝났지만, 음소거된 채로 음성 채널에서 나가서 그 서버의 음소거가 아직 남아 있습니다. 봇이 켜져 있을 때 그 서버의 음성 채널에 다시 들어오면 풀어 드립니다. 관리자도 서버 마이크 음소거를 풀 수 있습니다.
unmute-not-ours = 봇이 건 음소거는 없습니다. 그래도 말할 수 없다면 내 마이크 버튼을 확인하거나 관리자에게 문의해 주세요.
forget-muted = 지난 게임의 음소거가 아직 남아 있습니다. 이 기록만은 다음에 음성 채널에 들어와 음소거가 풀릴 때까지 보관합니다.

## Missing permissions

voice-cannot-mute = { $host }, Discord에서 플레이어 음소거가 거부되었습니다. 게임은 음소거 없이 계속됩니다.
voice-cannot-unmute = { $host }, Discord에서 음소거 해제가 거부되었습니다. 계속 시도하겠지만, 관리자가 서버 마이크 음소거를 직접 풀 수도 있습니다.
voice-still-muted = 게임에서 건 음소거가 남아 있는데 이 채널에서는 풀 권한이 없습니다. 다른 음성 채널에 들어가거나, 관리자에게 서버 마이크 음소거를 풀어 달라고 요청해 주세요.
voice-needs = 서버 관리자에게 { $channel } 채널에서 봇의 다음 권한을 켜 달라고 요청해 주세요.
    .mute-members = • **멤버들의 마이크 음소거하기**
    .view-channel = • **채널 보기**
    .connect = • **연결**
    .link = 음성 권한과 함께 Wolfmoot 다시 초대하기
