# The browser table. The `web-` entries go to the page as they are, so they take no arguments.

## The home page

web-tagline = 마을은 잠들었지만, 이 테이블의 누군가는 깨어 있어요.
web-name = 이름 (선택)
web-play-now = 바로 시작
web-play-now-about = 고수 컴퓨터 플레이어 5명과 함께
web-new-table = 새 방 만들기
web-new-table-about = 친구에게 링크를 보내세요
web-language = 언어
web-home = 처음 화면
web-missing = 방을 찾을 수 없어요
web-missing-about = 링크가 온전한지 확인해 주세요. 초대 링크였다면 마감되었거나 바뀌었을 수 있으니 방장에게 새 주소를 받아 주세요. 새 방을 만들 수도 있어요.
web-outage = 지금은 기록을 불러올 수 없어요
web-outage-about = 게임은 잠시 멈춰 있고, 사라진 내용은 없어요. 조금 뒤에 새로 고침해 주세요.
web-needs-script = 게임을 하려면 JavaScript가 필요해요. 켠 뒤 새로 고침해 주세요.
screen-pitch-classic = 늑대인간은 밤마다 사냥해요. 늦기 전에 토론하고 투표해서 찾아내세요.
screen-pitch-one-night = 단 하룻밤, 단 한 번의 투표. 밤사이 직업이 바뀌니 내가 늑대인간일지도 몰라요.
screen-players = { $least }~{ $most }명
screen-guest = 수달
    .words = 오소리, 왜가리, 토끼, 박새, 담비, 도롱뇽, 굴뚝새, 스라소니, 고라니, 족제비, 펭귄, 비버, 까치, 갈매기, 고슴도치, 다람쥐, 참새, 너구리, 판다

## The lobby

web-invite = 친구 초대
web-link = 방 링크
web-qr = 방 링크의 QR 코드
web-copy-link = 링크 복사
web-copied = 링크를 복사했습니다
web-link-is-local = 이 링크는 이 컴퓨터에서만 열립니다. 같은 네트워크의 휴대폰에서 접속하려면 --lan 옵션으로 Wolfmoot을 실행하세요.
web-join = 참가
web-deck = 직업 구성
web-deck-build = 직업을 누르면 한 장 늘고, −를 누르면 한 장 줄어듭니다.
web-deck-read = 직업을 누르면 설명을 볼 수 있습니다.
web-one-fewer = 한 장 빼기
web-settings = 설정
web-pace = 진행 속도
web-house-rules = 규칙
web-settings-live = 바꾸면 바로 저장됩니다.
web-settings-read = 방장만 바꿀 수 있습니다.

## The table

web-table = 테이블
web-now = 지금 할 일
web-paused = 일시 정지
web-your-turn = 내 차례
web-tap = 자리를 누르세요.
web-tap-and-confirm = 위에서 대상을 누른 뒤 확인하세요.
web-your-choice = 내 선택:
web-back = 뒤로
web-got-it = 알겠어요
web-goal = 승리 조건
web-ballots = 투표 기록
screen-heard-question = { $seat }에게 질문했습니다.
web-speak = 입력창에 적어도 되고, 직접 말로 해도 됩니다.
web-speak-typed = 컴퓨터는 말소리를 못 들으니 입력창에 적어 주세요.
web-confirm = 확인
web-not-now = 나중에
web-hold = 꾹 눌러 직업 보기
web-hold-first = 먼저 내 카드를 확인하세요.
web-first-game = 처음이라면 게임 방법 보기
web-known = 내가 아는 것
web-roles = 직업 소개
web-rule = 설명
web-other-roles = 이번 판에 없는 직업
web-story = 이번 판 돌아보기
web-move-again = 카드 이동 다시 보기
web-see-replay = 다시 보기
web-to-rematch = 다음 판으로 가기
web-is-you = 나
web-is-host = 방장
web-is-computer = 컴퓨터 플레이어
web-is-dead = 사망
web-is-won = 승리
web-is-speaking = 발언 중
web-is-asked = 고민 중
web-is-answered = 결정 완료
screen-lobby = 모집 중
screen-ready = 시작할 수 있습니다.
screen-kick = 내보내기
screen-closed = 닫힌 방
screen-night = { $day }일차 밤
screen-everyone = 여러분

## How each side wins

screen-goal-good = 늑대가 모두 죽으면 **승리합니다**. { $rule } 패배합니다.
screen-goal-wolves = { $rule } **승리합니다**. 늑대가 모두 죽으면 패배합니다.
screen-wolves-need =
    { $rule ->
        [all] 마을주민팀이 모두 죽으면
        [side] 일반 마을주민이나 특수 직업 중 한쪽이 모두 죽으면
       *[side_or_parity] 일반 마을주민이나 특수 직업 중 한쪽이 모두 죽거나, 늑대 수가 마을주민팀 이상이 되면
    }
    .counted =
        { $rule ->
            [all] 마을주민팀이 모두 죽으면
            [side] 일반 주민이나 특수 직업 중 한쪽이 모두 죽으면
           *[side_or_parity] 일반 주민이나 특수 직업 중 한쪽이 모두 죽거나, 늑대 수가 마을주민팀 이상이 되면
        }
screen-gods = 마을주민팀에서 능력이 있는 직업을 **특수 직업**이라고 합니다. 이번 판: { $roles }
screen-villagers = 이번 판에 **일반 주민**으로 치는 직업: { $roles }
villager-until-turned = { $role }(늑대가 되기 전까지)
card-first-dealt = 처음 받은 직업은 { $role }입니다.
screen-goal-village-one-night =
    투표로 늑대가 한 명이라도 죽으면 **승리합니다**. 플레이어 중에 늑대가 없다면 { $tanner ->
        [yes] 무두장이 말고는 아무도 죽지 않아야 합니다.
       *[no] 아무도 죽지 않아야 합니다.
    }
screen-goal-wolves-one-night = 플레이어 중에 늑대가 있고, 늑대가 아무도 죽지 않으면 **승리합니다**.
screen-goal-tanner-one-night = 내가 죽어야만 **승리합니다**.
screen-goal-last-card = 밤사이 카드가 바뀌면 새 카드로 승패가 정해집니다.

## A seat's sheet

web-claims = 주장하는 직업:
web-reported = 다른 사람이 밝힌 조사 결과:
web-report-wolf = 늑대
web-report-good = 마을 편
web-report-says = 번이 지목
web-report-clears = 번이 보증
web-unproven = 주장일 뿐, 사실이 아닐 수도 있습니다.
web-mark = 내 메모 (나만 볼 수 있어요)
web-mark-wolf = 늑대
web-mark-good = 마을 편
web-mark-unsure = 보류
web-is-marked = 내 메모:
web-no-record = 아직 발언이나 투표가 없습니다.

## What to do now, when nothing is being asked

screen-hint-host = 내가 방장입니다. 링크를 보내거나 컴퓨터 플레이어를 넣은 뒤 시작하세요.
screen-hint-seated = 자리에 앉았습니다. 방장이 시작할 때까지 기다려 주세요.
screen-hint-join = 빈자리가 있습니다. 참가해 보세요!
screen-hint-full = 방이 가득 찼습니다. 관전은 할 수 있습니다.
screen-hint-scan = QR 코드를 찍고 참가하세요.
screen-hint-onlooker = 관전 중입니다. 다음 판부터 참가할 수 있고, 비밀은 게임이 끝나면 공개됩니다.
screen-hint-shared = 이 화면에는 공개된 정보만 나옵니다.
screen-hint-night = 지금은 할 일이 없습니다. 카드를 꾹 눌러 아는 것을 확인하고 아침을 기다리세요.
screen-hint-listen = 잘 들어 보세요. 내 차례가 되면 알려 드립니다.
screen-hint-wait = 다른 플레이어를 기다리고 있습니다.
screen-hint-act = 내 차례입니다.
screen-hint-dead = 탈락했지만 팀이 이기면 함께 이깁니다. 관전하면서 다른 사망자와 이야기할 수 있습니다.
screen-hint-away = 컴퓨터 플레이어가 대신 플레이하고 있습니다.
screen-hint-paused = 게임과 타이머가 멈춰 있습니다.
screen-hint-won = 이겼습니다!
screen-hint-lost = 이번 판은 졌습니다.
screen-hint-over = 게임이 끝났습니다. 이 화면에서 기다리면 다음 판에 참가할 수 있습니다.
screen-hint-closed = 이 방은 닫혔습니다. 처음 화면에서 새 방을 만들 수 있습니다.

## One room, many phones

screen-together = 한자리에 모여서 하기
screen-apart = 각자 떨어져서 하기
screen-nightfall = 🌙 **{ $night }일차 밤입니다.** 모두 휴대폰을 들고 화면을 가려 주세요. 아침이 될 때까지 화면의 안내를 따라 주세요.
web-room-night = 모두 자기 휴대폰만 봐 주세요. 버튼을 꾹 눌러 읽고, 물을 때마다 답해 주세요.
web-room-dawn = 아침입니다. 카드를 꾹 눌러 밤에 알게 된 것을 확인한 뒤 휴대폰을 내려놓으세요.
web-hold-to-read = 꾹 눌러 읽기
web-step-read = 화면을 가리고, 아래 버튼을 꾹 눌러 할 일을 읽으세요.
web-step-answer = 안내대로 누른 뒤 확인하세요.
web-step-chosen = 꾹 눌러 선택을 다시 보거나, 확인을 누르세요.
web-step-too-brief = 읽는 동안 버튼을 계속 누르고 계세요.
web-step-check = 한 번 더 꾹 눌러 답이 접수됐는지 보세요.
web-step-checked = 고르라고 했다면 고른 뒤 확인하세요. 휴대폰은 계속 들고 계세요.
web-step-again = 다시 꾹 눌러 보세요. 밤에는 언제든 새 질문이 올 수 있습니다.
web-taken = 답이 접수되었습니다:
web-nothing-sent = 방금 누른 것은 게임에 영향이 없습니다.
web-not-allowed = 고를 수 없는 선택입니다:
web-needs-letter = 자리만 눌러서는 안 됩니다. 알파벳을 먼저 누르세요.
web-incomplete = 선택을 마치지 않았습니다.
web-not-received = 너무 늦었거나 전달되지 않았습니다.
web-choose-again = 다시 골라 주세요.
web-time-left = 남은 시간:
web-decoy-rest = 지금은 더 할 일이 없습니다.
web-room-advice = TV나 노트북에서 공용 화면을 열고 ‘{ web-narrate }’을 누르면 게임을 소리 내어 진행해 줍니다.
web-read-again = 질문이 바뀌었습니다. 손을 뗐다가 다시 꾹 누르세요.
web-not-taken = 방금 답은 접수되지 않았습니다.
web-then-seat = 이어서 자리 선택
web-no-choice = 아직 없음
web-decoy = 지금은 할 일이 없습니다. 티가 나지 않게 고르는 척해 주세요.
web-decoy-seat = 아무 자리나 누르고 확인하세요.
web-decoy-two = 아무 자리나 두 곳 누르고 확인하세요.
web-decoy-centre = 가운데 카드를 한두 장 누르고 확인하세요.
web-decoy-a = A를 누르고 확인하세요.
web-decoy-b = B와 아무 자리나 누르고 확인하세요.
web-decoy-pass = 넘기기를 누르고 확인하세요.
web-pass = 넘기기
web-use-power = 몰래 능력 쓰기…
web-shared-screen = 공용 화면 열기
web-narrate = 음성 진행

## Talk

web-talk = 대화
web-feed = 대화와 진행 기록
web-latest = 최근 대화로 이동
web-draft-kept = 이제 모두에게 말합니다. 보내지 않은 비밀 메시지는 따로 보관했습니다.
web-message = 메시지
web-send = 보내기
web-tell = 골라서 말하기
web-rooms = 듣는 사람
web-room-table = 전체
web-room-den = 늑대 소굴
web-room-dead = 사망자 전용
web-to-table = { web-room-table }
web-to-den = 늑대
web-to-dead = 사망자
web-room-private = 나만 보기
web-say-table = 모두에게 말하기…
web-say-den = 동료에게 말하기…
web-say-dead = 사망자끼리 이야기하기…
web-say-night = 마을이 잠들어 있습니다
web-say-nothing = 지금은 말할 수 없습니다
web-understood = 이해한 내용:

## The page

web-menu = 메뉴
web-sound = 내 차례 알림음
web-how-to = 게임 방법
web-close = 닫기
web-notice = 사회자 안내
web-stats = 내 전적
web-reconnecting = 연결이 끊겼습니다. 다시 연결하는 중…
web-not-sent = 전송되지 않았을 수 있습니다. 다시 연결되면 확인해 주세요.
web-blocked = 방에 연결할 수 없습니다. VPN, 비공개 릴레이 또는 이 네트워크가 WebSocket을 막고 있을 수 있습니다. 끄거나 다른 네트워크, 브라우저로 접속해 보세요.
web-too-old = 브라우저가 오래되어 게임을 실행할 수 없습니다. Safari 15.4, Chrome 105, Firefox 121 이상이 필요합니다.
web-may-sleep = 이 브라우저에서는 화면을 계속 켜 둘 수 없습니다. 게임하는 동안 자동 잠금 시간을 늘려 주세요.
web-back-to-table = 방으로 돌아가기
refused-too-fast = 너무 빠릅니다. 1초에 10번까지만 할 수 있습니다.
refused-bad-frame = 이 프로토콜에 없는 동작입니다. docs/protocol.md를 참고하세요.
refused-shared-screen = 공용 화면은 보기 전용입니다. 각자 기기에서 플레이하세요.
