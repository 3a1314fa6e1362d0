# Why something was refused. Only the sender reads these.

## Commands

refused-near-miss = ‘{ $name }’: 찾을 수 없습니다. 혹시 `{ $guess }` 아닌가요?
refused-unknown-command = ‘{ $name }’ 명령어는 없습니다. `/werewolf help commands`에서 확인해 주세요.
refused-takes-nothing = `{ $name }` 뒤에는 아무것도 붙이지 않습니다. 실행하려면 명령어만 입력해 주세요.
refused-only-commands = 여기에 쓴 말은 다른 참가자에게 전해지지 않습니다. 여기서는 `내직업`, `도움말` 같은 명령어만 알아들어요.
refused-use-the-buttons = 투표가 시작되면 나오는 버튼으로 투표해 주세요. `/werewolf me` 명령어로 버튼을 다시 볼 수 있습니다.
refused-unknown-topic = ‘{ $name }’ 도움말은 없습니다. `/werewolf help`에서 확인해 주세요.
refused-unknown-game = ‘{ $name }’ 게임은 없습니다. `classic`과 `one-night` 중에서 골라 주세요.
refused-unknown-role = 이 게임에 ‘{ $name }’ 직업은 없습니다. `/werewolf help roles`에서 확인해 주세요.
refused-unknown-setting = 이 게임에 ‘{ $name }’ 설정은 없습니다. `/werewolf set`에서 확인해 주세요.
refused-unknown-preset = ‘{ $name }’ 속도는 없습니다.
refused-unknown-language = ‘{ $name }’ 언어는 지원하지 않습니다. { $codes } 중에서 골라 주세요.
refused-not-a-count = ‘{ $name }’: 올바른 인원수가 아닙니다. 예: `/werewolf addbot 2`
refused-not-a-switch = `{ $name }` 설정은 on 또는 off만 됩니다.
refused-not-seconds = `{ $name }` 설정은 { $least }에서 { $most } 사이의 정수(초)여야 합니다. `5분`처럼 써도 됩니다.
refused-not-an-option = `{ $name }` 설정은 다음 중 하나여야 합니다: { $options }
refused-deck-needs-commas = 직업 사이에 쉼표를 넣어 주세요. 예: `/werewolf deck 늑대인간 2, 예언자, 마을주민 3`
refused-no-such-player = 누구인지 알 수 없습니다. 멘션, 자리 번호, 이름 중 하나로 알려 주세요.
refused-not-in-a-channel = 채널에서만 쓸 수 있는 명령어입니다.
refused-bad-nickname = 닉네임은 눈에 보이는 글자로 1~{ $most }자여야 합니다.
refused-no-space-yet = 닉네임은 서버마다 따로 정합니다. 서버 채널에서 설정해 주세요.
refused-forget-while-seated = 아직 참가 중인 게임이 있습니다. 나가거나 게임을 마친 뒤에 다시 요청해 주세요.

## The table

refused-no-table = 열린 방이 없습니다. `!시작` 또는 `/werewolf new` 명령어로 방을 열어 주세요.
refused-no-table-of-yours = 참가 중인 방이 없습니다. 채널에서 `!시작` 또는 `/werewolf new` 명령어로 방을 열어 주세요.
refused-which-table = 어느 방인지 알 수 없습니다. 그 방이 있는 채널에서 입력해 주세요.
refused-table-gone = 이미 없어진 방의 버튼입니다.
refused-table-closed = 이미 닫힌 방입니다.
refused-table-exists = 이 채널에는 이미 방이 있습니다. 게임이 끝날 때까지 기다리거나 다른 채널을 이용해 주세요.
refused-table-full =
    { $room ->
        [0] 자리가 다 찼습니다
       *[other] 남은 자리는 { $room }개뿐입니다
    }. 최대 { $most }명까지 참가할 수 있습니다.
refused-server-full = 서버에 열린 방이 너무 많습니다. 잠시 뒤에 다시 시도해 주세요.
refused-browser-full = 브라우저에서 열 수 있는 방이 모두 찼습니다. 잠시 뒤에 다시 시도해 주세요.
refused-network-full = 같은 네트워크에서 이미 방을 { $most }개 열었습니다. 다른 방에 참가하거나, 방 하나가 끝난 뒤에 다시 열어 주세요.
refused-too-many-own-tables = 이미 방을 { $most }개 열었습니다. 하나를 끝내거나 취소해 주세요.
refused-host-only = 방장인 { $seat }만 할 수 있습니다.
    .join = 자리에 앉으려면 ‘{ button-join }’ 버튼을 눌러 주세요.
refused-not-seated = 이 방에 참가하지 않았습니다.
refused-already-seated = 이미 참가했습니다.
refused-kick-self = 방장은 내보낼 수 없습니다. 방을 닫으려면 나가기를 눌러 주세요.
refused-no-empty-seats = 이미 인원이 충분합니다.
refused-too-few-bots =
    { $count ->
        [0] 봇이 없습니다
       *[other] 봇이 { $count }명뿐입니다
    }.
refused-nothing-to-restore = 이 게임의 방장을 맡은 적이 없어 불러올 구성이 없습니다.
refused-too-few-players = { $count }명이 더 필요합니다. 최소 { $least }명이어야 합니다.
refused-too-many-players = { $count }명이 많습니다. 최대 { $most }명까지입니다.
refused-too-few-cards = 카드가 { $count }장 부족합니다.
refused-too-many-cards = 카드가 { $count }장 많습니다.
refused-too-many-copies = { JOSA($role, "는") } 최대 { $most }장까지 넣을 수 있습니다.
refused-already-started = 게임이 이미 시작되었습니다.
refused-not-started = 아직 게임이 시작되지 않았습니다.
refused-rematch-not-yours = 다음 판은 지난 게임의 참가자만 열 수 있습니다. `/werewolf new` 명령어로 새 방을 열어 주세요.
refused-rematch-taken = 이미 다른 사람이 새 방을 열었습니다.

## In play

refused-game-over = 이미 끝난 게임입니다.
refused-paused = 게임이 일시 정지 상태입니다.
refused-not-paused = 게임이 멈춰 있지 않습니다.
refused-too-late = 이미 지나간 차례입니다.
refused-not-yours = 내가 고를 차례가 아닙니다.
refused-not-asked = 이 자리에는 지금 ‘{ $name }’ 요청이 없습니다.
refused-dead-cannot-act = 죽은 사람은 투표하거나 행동할 수 없습니다.
refused-already-answered = 이미 응답했습니다.
refused-same-answer = 이미 그렇게 골랐습니다.
refused-not-a-choice = 고를 수 없는 항목입니다.
refused-not-yourself = 자기 자신은 고를 수 없습니다.
refused-pick-two = 서로 다른 둘을 골라 주세요.
refused-nobody-speaking = 지금은 발언 중인 사람이 없습니다.
refused-no-vote-to-call = 낮 발언이나 토론 중에만 바로 투표할 수 있습니다.
refused-already-voted-to-cancel = 이미 취소에 찬성했습니다.
refused-you-are-away = 지금은 봇이 대신 플레이 중입니다. 먼저 **돌아왔어요** 버튼을 누르거나 `/werewolf join` 명령어를 입력해 주세요.

## Talk

refused-night-is-silent = 밤에는 말할 수 없습니다.
refused-dead-are-silent = 죽은 사람은 말할 수 없습니다.
refused-not-in-den = 늑대 소굴에 들어가 있지 않습니다. 소굴은 서로 만난, 살아 있는 늑대 무리만 쓸 수 있고 따로 움직이는 늑대는 들어갈 수 없습니다.
refused-not-in-dead = 죽은 사람만 여기서 말할 수 있습니다.
refused-talk-empty = 보낼 내용이 없습니다.
refused-talk-too-long = 메시지는 최대 { $most }자까지입니다.
refused-too-much-talk = 한 게임에서 보낼 수 있는 메시지 { $most }개를 모두 썼습니다. 투표와 능력 사용은 계속할 수 있습니다.
refused-too-many-controls = 일시정지나 자리 비움 같은 조작은 한 게임에서 { $most }번까지만 할 수 있습니다. 발언, 투표, 능력 사용은 계속할 수 있습니다.
refused-too-many-picks = 선택은 한 게임에서 { $most }번까지만 바꿀 수 있습니다. 마지막 선택이 그대로 유지됩니다.
refused-too-much-text = 메시지가 너무 깁니다. 한 게임에서 { $most }자까지 쓸 수 있고, { $left }자 남았습니다.

## Faults

refused-storage = 저장하지 못해 아무것도 바뀌지 않았습니다. 잠시 뒤에 다시 시도해 주세요.
refused-fault = 오류가 생겨 아무것도 바뀌지 않았습니다. 오류는 기록해 두었습니다.
