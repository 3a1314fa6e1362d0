# From one game to the next, and who is in charge.

## Hosting

command-host = 방장
    .about = 방장을 넘기거나, 방장을 맡겠다고 요청합니다
    .words = 방장넘기기, 방장변경
button-host = 👑 방장 바꾸기
button-pass-hosting = 방장 넘기기…
button-ask-hosting = 방장 요청하기
button-stay = 제가 계속할게요
button-hand-over = 넘겨주기
host-whom = 누구에게 방장을 넘길까요?
host-asked = { $seat }에게 물어봤습니다. { $seconds }초 안에 거절하지 않으면 방장이 넘어옵니다.
alert-host = 👑 { $host }, { $seat }의 방장 요청입니다. { $seconds }초 안에 거절하지 않으면 방장이 바뀝니다.
notice-host-stays = 방장은 계속 { $seat }입니다.
refused-already-host = 이미 방장입니다.
refused-host-asked = { $seat }의 방장 요청이 진행 중입니다. 잠시만 기다려 주세요.
refused-host-refused = 방장이 거절했습니다. { $minutes }분 뒤에 다시 요청할 수 있습니다.
refused-host-needs-a-person = { $seat } 자리는 봇이 플레이 중입니다. 방장은 사람만 맡을 수 있습니다.
refused-hosts-too-many = { $seat } 자리의 플레이어는 이미 방 { $most }개의 방장입니다. 다른 사람을 골라 주세요.
refused-nobody-else = 이 방에 다른 사람이 없습니다.
refused-player-gone = 이미 방에 없는 플레이어입니다.
recap-host = **방장:** { $seat }
refused-host-asked-by-you = 이미 요청했습니다. 방장의 답을 잠시 기다려 주세요.
screen-hint-host-stays = 방장이 자리에 있습니다. 시작할 때까지 기다려 주세요.

## The lobby

button-kick = 플레이어 내보내기…
button-readmit = 내보낸 사람 다시 받기
button-readmit-one = 다시 받기
kick-whom = 누구를 내보낼까요?
kick-done = 내보냈습니다: **{ $name }**. 이제 참가자는 { $count }명입니다.
readmit-done = 이제 다시 참가할 수 있습니다.
refused-removed = 방장이 이 방에서 내보냈습니다. 허락을 받아야 다시 참가할 수 있습니다.
screen-hint-removed = 방장이 방에서 내보냈습니다. 방장이 허락하면 다시 참가할 수 있습니다.
name-taken = 이 방에 **{ $name }**님이 한 명 더 있어요. 헷갈리지 않게 이름을 바꿀까요?
button-other-name = 이름 바꾸기
button-keep-name = 그대로 쓰기
nick-set-in-lobby = 이제 이 방에서도 **{ $name }**님으로 표시됩니다.
alert-closing = ⏳ { $host }, 한동안 움직임이 없어 { $minutes }분 뒤에 방을 닫습니다.
button-wait = 더 기다리기
table-glance =
    { $game } · { $status ->
        [lobby] 모집 중
       *[playing] 진행 중
    } · { $count }명 · 방장 { $host }
web-open-tables = 참가 중인 방으로 돌아가기
refused-host-has-too-many-tables = 지난 판의 방장이 이미 방을 { $most }개 열었습니다. ‘새로 모집하기’를 눌러 직접 방을 열어 주세요.
joined-late = 이번 판은 이미 시작되었습니다. 관전하다가 다음 판에 참가해 주세요.

## The next game

command-again = 다시
    .about = 같은 멤버, 같은 자리로 한 판 더 합니다
    .words = 한판더, 리겜, 재시작
command-score = 점수
    .about = 오늘 이어서 한 게임의 승수를 봅니다
    .words = 스코어, 승수
button-again = 🔁 이 멤버로 다시
refused-not-over = 아직 끝나지 않은 방입니다. 게임이 끝나면 다음 판을 열 수 있습니다.
score-title = 🏆 **오늘의 승수 ({ $games }판)**
score-row = { $wins }승: { $names }
score-none = 아직 끝난 게임이 없습니다.
web-last-game = 지난 판 다시 보기
button-score = 승수
screen-hint-closed-seated = 이 방은 닫혔지만, 여기서 바로 다음 판을 열 수 있습니다.

## Pings

command-notify = 알림
    .about = 이 채널에 방이 열릴 때 알림을 받거나 끕니다
option-switch = 켜기끄기
    .about = 켜기 또는 끄기
button-notify = 🔔 방 열리면 알려 주기
button-notify-off = 알림 그만 받기
notify-on = 🔔 이 채널에 방이 열리면 멘션으로 알려 드릴게요. { $minutes }분에 한 번까지만 보냅니다.
notify-off = 🔕 이 채널의 새 방 알림을 껐습니다.
notify-opened = 🔔 { $game } 방이 열렸습니다.
refused-only-in-a-chat = Slack과 Discord에서만 쓸 수 있는 기능입니다.
