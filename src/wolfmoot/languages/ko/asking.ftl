# What a player can ask for: the table, the votes, help on this table, and the statement menu.

## The table and the votes

button-table = 현황
button-votes = 투표 기록
recap-night = 🌙 **{ $day }일차 밤**
recap-phase = ☀️ **{ $day }일차 낮: { $phase }**
recap-turn = 지금 차례: { $seats }
recap-next = 남은 발언 순서: { $seats }
recap-paused = ⏸️ 일시 정지 중입니다.
recap-alive = **생존 { $count }명**
recap-dead = **사망 { $count }명**
recap-seat =
    { $count ->
        [0] { $seat }
       *[other] { $seat }: { $facts }
    }
recap-died =
    { $cause ->
        [dawned] { $day }일차 밤에 사망
        [exiled] { $day }일차에 추방
        [shot_fired] { $day }일차에 총에 맞아 사망
        [duelled] { $day }일차에 결투로 사망
        [exploded] { $day }일차에 자폭으로 사망
        [followed] { $day }일차 낮 뒤따라 사망
        [executed] 처형
        [hunter_fired] 사냥꾼의 총에 사망
       *[other] { $day }일차에 사망
    }
recap-shown = **{ $role }** 공개
recap-proven-wolf = 결투로 **늑대** 확인
recap-proven-good = 결투로 **마을주민팀** 확인
recap-claims =
    { $count ->
        [0] { $role } 주장
       *[other] { $role } 주장(이전 주장: { $earlier })
    }
recap-checks = 조사 결과 주장: { $checks }
recap-check-wolf = { $seat } (늑대)
recap-check-good = { $seat } (마을 편)
recap-says = ↳ “{ $statement }”
recap-deck = **직업 구성:** { $deck }
recap-day = **{ $day }일차**
recap-no-votes = 아직 공개된 투표가 없습니다. 투표는 투표 메시지의 버튼으로 하고, 마감되면 결과가 여기에 나옵니다.
house-rules = **이 방의 규칙:** { $rules }
house-rules-none = **이 방의 규칙:** 모두 기본값
tournament-rules = **대회 규칙의 내용:** { $rules }. 자세한 설명은 `/werewolf help howto`에 있습니다.

## Help at a table

help-deck-here = **이 방의 직업 구성:** { $deck }
help-rule = • **{ $rule }.** { $about }
help-roles-here = 이 방에 들어 있는 직업입니다.
help-role-absent = 이 방의 구성에는 없는 직업입니다.
help-order-here =
    { $count ->
        [0] 이 방에는 밤에 깨어나는 직업이 없습니다.
       *[other] 이 방에서 밤에 깨어나는 직업입니다. 누가 먼저 누르든 결과는 이 순서대로 적용됩니다.
    }
win-good = 🏡 **마을주민팀**: 늑대({ $wolves })가 모두 죽으면 승리합니다.
win-wolves-side_or_parity = 🐺 **늑대인간팀**: 일반 마을주민({ $villagers })이 모두 죽거나, 특수 직업({ $gods })이 모두 죽거나, 늑대가 생존자의 절반 이상이 되면 승리합니다.
win-wolves-side = 🐺 **늑대인간팀**: 일반 마을주민({ $villagers })이 모두 죽거나, 특수 직업({ $gods })이 모두 죽으면 승리합니다.
win-wolves-all = 🐺 **늑대인간팀**: 일반 마을주민({ $villagers })과 특수 직업({ $gods })이 모두 죽어야 승리합니다.
win-classic-note = 두 팀이 동시에 조건을 채우면 마을주민팀이 이깁니다. 팀이 이기면 죽은 사람도 함께 이깁니다.
win-final-card = 마지막에 가진 카드의 팀이 내 팀입니다.
win-village = 🏡 **마을주민팀**: 늑대인간이 한 명이라도 죽으면 승리합니다. 플레이어 중에 늑대인간이 없다면 아무도 죽지 않아야 합니다.
win-pack = 🐺 **늑대인간팀**: 플레이어 중에 늑대인간이 있고 모두 살아남으면 승리합니다.
win-minion = **하수인**: 자신이 죽어도 늑대인간과 함께 이깁니다. 늑대인간이 없다면 누군가 죽되, 죽은 사람이 모두 마을주민팀이어야 이깁니다.
win-tanner = **무두장이팀**: 자신이 죽으면 승리합니다. 이때도 늑대인간팀은 이길 수 있고, 늑대인간이 없는 판에서 무두장이만 죽었다면 마을주민팀도 이깁니다.
win-tanner-spoils = **무두장이팀**: 자신이 죽으면 승리합니다. 이 방에서는 무두장이가 죽으면 늑대인간팀이 지고, 늑대인간이 없는 판에서는 마을주민팀도 집니다.

## The statement menu

tell-title = 골라서 말하기
tell-checked-wolf = 예언자입니다, 늑대 판정은…
tell-checked-good = 예언자입니다, 마을 편 판정은…
tell-back = ← 뒤로
