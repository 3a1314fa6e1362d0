# The table, in both games.

## The lobby

lobby-title = 🐺 { $game }
lobby-players =
    { "**" }참가자 { $count }명** ({ $size ->
        [exact] { $least }명 필요
       *[range] { $least }~{ $most }명
    })
lobby-seat = { $seat }
lobby-host = { $seat } (방장)
lobby-roles = **{ $count }인 직업 구성:** { $deck }
lobby-cards = **카드:** { $count }장 / { $needed }장 필요
lobby-settings = **설정:** { $settings }
lobby-language = **언어:** { $language }
lobby-ready = 방장이 시작을 누르면 바로 진행합니다.
lobby-started = 게임이 시작되었습니다.
lobby-exists = 이 채널에는 이미 열린 방이 있습니다.
lobby-seated = 이제 참가자는 { $count }명입니다.
greeting = 참가했습니다. 게임이 시작되면 여기로 직업을 알려 드릴게요.
deck-is = 현재 직업 구성: { $deck }
language-is = 지금 언어는 { $language }입니다. 바꾸려면 `/werewolf lang` 뒤에 { $codes } 중 하나를 입력하세요.
language-set = 언어를 { JOSA($language, "로") } 바꿨습니다.
language-kept = 이미 열린 방의 언어는 그대로입니다.

## Buttons

button-join = ⭕ 참가
button-leave = ❌ 나가기
button-start = ▶️ 시작
button-addbot = 🤖 봇 추가
button-removebot = 봇 빼기
button-fill = 봇으로 채우기
button-with-level = { $label } ({ $level })
button-restore = 지난 구성 불러오기
button-card =
    { $number }. { $role }{ $count ->
        [0] { "" }
       *[other] { " " }×{ $count }
    }
button-deck = 기본 구성으로
button-settings = ⚙️ 설정
button-set = { $name } → { $value }
button-save = 저장
button-send = 보내기
button-me = 내 직업
button-more = 더 보기…
button-tell = 골라서 말하기…
button-next = 발언 넘기기
button-callvote = 바로 투표
button-pause = 일시 정지
button-resume = 계속하기
button-cancel = 게임 취소
button-away = 봇에게 맡기기
button-back = 돌아왔어요
button-rematch = 새로 모집하기
button-den = 늑대 소굴에 쓰기
menu-deck = 직업 구성 바꾸기
menu-more = 플레이어 · 손님 · 언어 · 기타
menu-cards = 추가 직업 · 설정 · 언어

## Settings

setting-is = { $name }: { $value }
settings-title = 설정
settings-row = { $setting }  `{ $name }`
settings-how = 진행 속도를 고르거나 양식을 열어 바꾸세요. 명령어로도 됩니다: `/werewolf set vote_time 90`
settings-saved = 설정을 저장했습니다.
form-rules =
    규칙{ $pages ->
        [1] { "" }
       *[other] { " " }{ $page }/{ $pages }
    }
form-timers =
    시간{ $pages ->
        [1] { "" }
       *[other] { " " }{ $page }/{ $pages }
    }
form-seconds = { $name } (초)
preset-quick = 빠른 게임
    .words = 빠르게, 빠름, 빨리
preset-standard = 기본 속도
    .words = 기본, 보통, 표준
preset-slow = 하루 종일 천천히
    .words = 느리게, 느림, 천천히
preset-done = 시간 설정을 바꿨습니다: { $preset }
value-on = 켬
    .words = 켜기
value-off = 끔
    .words = 끄기
value-seconds = { $count }초
value-minutes = { $count }분
value-hours = { $count }시간
unit-seconds = 초
unit-minutes = 분
unit-hours = 시간
setting-bot_level = 봇 수준
    .about = 쉬움 봇은 단순하고, 고수 봇은 추리하고 속이기도 합니다.
value-bot_level-simple = 쉬움
value-bot_level-sharp = 고수
setting-in_person = 한자리 모드
    .about = 브라우저에서 밤 화면이 모두 똑같아 보이고 누구나 한 번 눌러야 하며, 소리가 나지 않습니다.
setting-night = 밤 길이
    .about = 기다리는 시간으로 누가 행동했는지 드러나지 않게 합니다.
value-night-masked = 무작위로 기다리기
value-night-fixed = 항상 끝까지 기다리기
value-night-quick = 행동이 끝나면 바로
setting-night_time = 밤 행동 시간
    .about = 밤 행동마다 주어지는 시간(초)입니다.
setting-vote_time = 투표 시간
    .about = 투표에 주어지는 시간(초)입니다.
setting-vote_grace = 표 바꾸는 시간
    .about = 모두 투표한 뒤에도 표를 바꿀 수 있는 시간(초)입니다.

## In play

phase-night = 밤
phase-over = 게임 종료
event-started =
    🐺 **게임을 시작합니다.** 참가자는 { $players }명이고, 직업은 각자에게 따로 알려 드립니다.
    직업 구성: { $deck }
event-dealt = { $seat }의 직업은 **{ $role }**입니다. ({ $team })
side-own = { $role }팀
event-nightfall =
    🌙 **{ $night ->
        [1] 밤이
       *[other] { $night }일차 밤이
    } 되었습니다.** 모두 눈을 감아 주세요.
event-reminded = ⏳ { $seats }, { $seconds }초 남았습니다. 대상을 골라 주세요.
event-vote_closed = 🗳️ **{ $topic } 결과**
ballots-for = **{ $target }:** { $votes }표 ({ $voters })
ballots-blank = 기권·미투표: { $voters }
choice-pass = 넘기기
choice-done = 완료
answer-one = { $choice }
answer-pair = { $first } + { $second }
pick-second = 첫 번째 선택: { $first }. 나머지 하나를 골라 주세요.
ballot-cast = 내 선택: **{ $answer }**. 투표가 끝나기 전까지 바꿀 수 있습니다.
progress-pick = { $seat } → { $answer }
progress-done = ✅ { $seats }
progress-waiting = 기다리는 중: { $seats }
progress-chosen = ✅ { $answer }
progress-timed-out = 시간이 지났습니다.
progress-lapsed = 기회가 지났습니다.
progress-closed = 투표가 끝났습니다.
preview-private = 사회자 안내
preview-night = 🌙 { $day }일차 밤
preview-day = ☀️ { $day }일차 낮
private-table = 방: { $channel }
more-prompt = 무엇을 할까요?
away-done = 봇이 대신 플레이합니다. 언제든 돌아올 수 있어요.
cancel-sure = 게임을 취소할까요? 전적에는 남지 않습니다.
cancel-vote-sure = 게임 취소에 찬성할까요? 과반수가 찬성하면 취소됩니다.
cancel-voted = 취소에 찬성했습니다. ({ $count }/{ $needed }표)

## Talk

talk-by = **{ $seat }:**{ " " }
talk-turn = **{ $seat }** ({ $turn }):{ " " }
talk-erased = (삭제됨)
den-title = 늑대 소굴
den-relayed = 💬 동료와 이야기하려면 이 DM에 그대로 쓰세요. 살아 있는 늑대에게만 전해 드립니다.
den-new-game = { "**" }이번 판은 여기서부터입니다.**
den-empty = 아직 아무 말도 없습니다.
den-which = 여러 방에서 늑대라서 방금 메시지는 아무에게도 전하지 않았습니다. 어느 소굴에 쓸지 골라 주세요.
den-field = 늑대들만 볼 수 있습니다
statement-claim = 저는 { $subject }입니다.
statement-wolf = { JOSA($subject, "는") } 늑대입니다.
statement-good = { JOSA($subject, "는") } 늑대가 아닙니다.
statement-suspect = { JOSA($subject, "가") } 수상합니다.
statement-saw = { JOSA($place, "를") } 봤는데 { JOSA($role, "였습니다") }.
statement-robbed =
    { $seat }의 카드를 훔쳤{ $role ->
        [none] 습니다
       *[other] 고 { JOSA($role, "가") } 나왔습니다
    }.
statement-swapped = { $seats }의 카드를 서로 바꿨습니다.
statement-drank = { JOSA($place, "를") } 가져왔습니다.
statement-shielded = { JOSA($seat, "를") } 보호했습니다.
statement-partner = { JOSA($seat, "가") } 제 동료입니다.
tell-what = 무엇을 말할까요?
tell-claim = 제 직업은…
tell-suspect = 수상한 사람은…
tell-wolf = …은 늑대
tell-good = …은 늑대가 아님
tell-saw = 카드를 봤어요…
tell-robbed = 카드를 훔쳤어요…
tell-swapped = 카드를 바꿨어요…
tell-drank = 버려진 직업을 가져왔어요…
tell-shielded = 보호한 사람은…
tell-partner = 제 동료는…
tell-pick-role =
    { "**" }{ $kind }** { $count ->
        [0] { "" }
       *[other] ({ $chosen }){ " " }
    }어떤 직업인가요?
tell-pick-other =
    { "**" }{ $kind }** { $count ->
        [0] 누구인가요?
       *[other] ({ $chosen }) 다른 한 명은 누구인가요?
    }
tell-pick-place = **{ $kind }** 어느 카드인가요?
tell-pick-centre = **{ $kind }** 몇 번인가요?

## Notices

notice-skipped = ⏭️ 방장이 { $seat }의 발언을 넘겼습니다.
notice-vote-called = ⏭️ 방장이 바로 투표를 시작했습니다.
notice-paused = ⏸️ 방장이 게임을 일시 정지했습니다. 시간도 멈춥니다.
notice-resumed = ▶️ 게임을 계속합니다.
notice-restarted = ▶️ Wolfmoot이 다시 시작되었습니다. 멈춘 시간은 돌려드렸으니 게임을 이어 가세요.
notice-reached = ▶️ 한동안 이 채널에 연결하지 못했습니다. 멈춘 시간은 돌려드렸으니 게임을 이어 가세요.
notice-cancel-vote = { $seat }이 게임 취소에 찬성했습니다. ({ $count }/{ $needed }표)
notice-dms-closed = { $pinged }, DM을 보낼 수 없습니다. 그래도 플레이할 수 있어요. 여기서 **내 직업** 버튼을 누르면 직업을 확인하고 행동할 수 있습니다. 밤마다, 그리고 죽었을 때 다시 눌러 확인해 주세요.
notice-away = 💤 { $seat }이 자리를 비워 봇이 대신 플레이합니다.
notice-back = { $seat }이 돌아왔습니다.
notice-host = 이제 { $pinged }이 방장입니다.
notice-closed-host = 방장이 게임을 취소했습니다.
notice-closed-host-left = 방장이 나가서 방이 닫혔습니다.
notice-closed-vote = 과반수가 찬성해 게임이 취소되었습니다.
notice-closed-idle = 오랫동안 아무 움직임이 없어 방을 닫았습니다.
notice-closed-paused = 24시간 동안 멈춰 있어 게임을 취소했습니다.
notice-closed-abandoned = 사흘 밤낮 동안 아무도 행동하지 않아 게임을 취소했습니다.
notice-closed-unreachable = 이 채널에 메시지를 보낼 수 없어 방을 닫았습니다.
notice-closed-fault = 죄송합니다. 오류가 생겨 게임을 취소했습니다. 전적에는 남지 않습니다.

## The ending

blank = { "" }
bullet = • { $text }
ending-winners =
    🏁 **{ $count ->
        [0] 아무도 이기지 못했습니다.
       *[other] { $teams } 승리!
    }**
ending-roles = **직업 공개**
ending-seat =
    { $seat }: { $card }{ $dead ->
        [yes] { " 💀" }
       *[no] { "" }
    }{ $won ->
        [yes] { " 🏆" }
       *[no] { "" }
    }
ending-centre = { $place }: { $card }
ending-no-wolf = { $seat }의 마지막 카드는 { $role }입니다. 늑대 편이지만 늑대인간은 아니어서, 죽어도 늑대를 잡은 것으로 치지 않습니다.
card-became = { $dealt } → { $card }
card-counts-as = { $face }({ $role })
ending-log = **밤사이 있었던 일**
ending-round = { $day }일차 밤
rematch-offer = 한 판 더 할까요?
rematch-taken = 아래에 새 방이 열렸습니다.
