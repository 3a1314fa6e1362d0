# Choosing a board, a deck and house rules, drawing the seats, and picking two of them.

list-heading =
    { "" }
    ▸ **{ $heading }**

## Boards

button-boards = 구성 목록
boards-title = 구성 목록
boards-size = { $count }인용
boards-row =
    { "**" }{ $name }**: { $about }
    ↳ { $deck }
boards-how =
    { "" }
    방장이 메뉴에서 고르거나 이름을 입력하면 됩니다: `/werewolf set board king_guard12`
board-auto-about = 인원수에 맞춰 바뀌는 기본 구성입니다.
lobby-board = **구성: { $name }.** { $about }
lobby-board-changed = **구성:** 방장이 직접 고른 직업에 ‘{ $name }’의 규칙을 적용합니다.
refused-unknown-value-board = ‘{ $name }’ 구성은 없습니다. `/werewolf set board`에서 확인해 주세요.
web-boards = 구성 목록
web-choose-board = 구성 고르기
web-boards-how = 직업과 규칙이 미리 짜여 있습니다. 하나를 누르면 적용됩니다.
web-boards-read = 직업과 규칙이 미리 짜여 있습니다. 방장만 고를 수 있습니다.

## The deck builder

button-cards = { menu-deck }
button-card-more = ＋ { $role } 넣기
button-card-fewer = － { $role } 빼기
button-deck-done = 완료
cards-how = 메뉴에서 직업을 골라 설명을 읽은 뒤 넣거나 빼 주세요.
cards-side-wolf = 늑대
cards-side-god = 특수 직업
cards-side-villager = 일반 주민
cards-of-side =
    { "**" }{ $side } ({ $count }):** { $count ->
        [0] 없음
       *[other] { $deck }
    }

## Settings

setting-implied = { $setting } ({ $note })
setting-set-by = ‘{ $source }’에 따름

## Seats

notice-seats-drawn = 🔀 **자리를 새로 뽑았습니다.** 이번 게임의 번호: { $seats }
web-new-seat = 자리를 새로 뽑았습니다. 내 자리:
web-tap-two = 자리 두 곳을 누른 뒤 확인하세요.
