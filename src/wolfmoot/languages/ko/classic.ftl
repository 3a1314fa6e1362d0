# Classic Werewolf. Each role's own sentences are in its file under classic/.

## Help

help-classic-story =
    마을에 늑대인간이 숨어들었습니다. 낮에는 이웃과 똑같은 얼굴을 하고 있지요.
    밤마다 누군가 쓰러지고, 낮마다 마을은 서로를 의심하다 한 사람을 내쫓습니다.
    특별한 능력을 지닌 몇 사람이 판을 뒤집을 수 있습니다. 믿어 주는 사람만 있다면요.
help-classic-howto =
    1. **직업 배정**: 각자 비공개로 직업을 받습니다. 한 무리의 늑대들은 서로를 확인하고 늑대 소굴에 모입니다.
    2. **밤**: 늑대들이 공격 대상을 고르고, 밤 능력이 있는 사람은 몰래 능력을 씁니다.
    3. **아침**: 사망자를 발표하되 사인은 밝히지 않습니다. 첫날 밤의 사망자만 유언을 남깁니다.
    4. { $day_talk ->
        [free] **토론**: 모두 투표할 준비가 되거나 시간이 끝날 때까지 생존자가 자유롭게 이야기합니다. 직업을 밝혀도, 의심해도, 속여도 좋습니다.
       *[turns] **발언**: 생존자가 차례로 발언합니다. 직업을 밝혀도, 의심해도, 속여도 좋습니다.
    }
    5. **투표**: 최다 득표자가 추방되고 유언을 남깁니다. 동률이면 그 사람들이 다시 발언하고 나머지가 결선 투표를 합니다.
    승부가 날 때까지 밤과 낮이 반복됩니다. 사망자는 침묵해 주세요.
help-classic-win =
    🏡 **마을주민팀**(특수 직업과 일반 마을주민)은 늑대가 모두 죽으면 승리합니다.
    🐺 **늑대인간팀**은 일반 마을주민이 모두 죽거나, 특수 직업이 모두 죽거나, 생존자의 절반 이상이 늑대가 되면 승리합니다. `wolf_win` 설정으로 조건을 더 어렵게 할 수 있습니다.
    두 팀이 동시에 조건을 채우면 마을주민팀이 이깁니다. 사망자도 팀의 승리를 함께합니다.
help-wakes-first = { $role }(첫날 밤만)
help-wakes-later = { $role }(둘째 밤부터)
help-lone-wolves = **무리 밖의 늑대**는 소굴에 들어가지 않고, 무리도 누구인지 모릅니다. 무리가 모두 죽으면 공격을 이어받습니다. 해당 직업: { $roles }

team-good = 마을주민팀
team-wolves = 늑대인간팀
label-wolf = 늑대
label-good = 마을주민팀
badge-sheriff = 보안관
badge-candidate = 후보

phase-dawn = 아침
phase-last-words = 유언
phase-hush = 숨죽인 순간
phase-speech = 발언
phase-exile = 추방 투표
phase-plea = 최후 변론
phase-runoff = 결선 투표
phase-stand = 보안관 출마
phase-campaign = 후보 연설
phase-withdrawals = 후보 사퇴
phase-election = 보안관 선거
phase-election-runoff = 보안관 결선 투표
phase-direction = 발언 순서
phase-badge = 배지 인계

## Night

event-pack_met =
    { $seats_count ->
        [1] 🐺 동료 없이 혼자 사냥합니다. 여기가 늑대 소굴입니다.
       *[other] 🐺 함께 사냥할 늑대들입니다. 소굴에서 나눈 대화는 늑대만 볼 수 있습니다.
    }
event-packmate = { $seat }: **{ $role }**
ask-kill = 오늘 밤 누구를 공격할까요? 다수결로 정하며, 모두 고르기 전까지는 바꿀 수 있습니다.
    .title = 공격
ask-kill-final = 오늘 밤 누구를 공격할까요? 다수결로 정하며, 한 번 고르면 바꿀 수 없습니다.
    .title = { ask-kill.title }
ask-kill-with-grace = 오늘 밤 누구를 공격할까요? 다수결로 정하며, 모두 고른 뒤에도 5초 동안은 바꿀 수 있습니다.
    .title = { ask-kill.title }
choice-kill-pass = 공격 안 함
event-kill_decided =
    { $target ->
        [none] { $night }일차 밤: 아무도 공격하지 않습니다.
       *[other] { $night }일차 밤: **{ $target }**을 공격합니다.
    }

## Dawn and death

event-dawned =
    { $dead_count ->
        [0] ☀️ **{ $day }일차 아침**입니다. 아무도 죽지 않은 평화로운 밤이었습니다.
       *[other] ☀️ **{ $day }일차 아침**입니다. 지난밤 **{ $dead }**이 숨진 채 발견되었습니다.
    }
event-followed =
    { $seats_count ->
        [1] 💔 **{ $seats }**도 함께 죽었습니다. 유언도 총도 없습니다.
       *[other] 💔 **{ $seats }**도 모두 함께 죽었습니다. 유언도 총도 없습니다.
    }
event-perished = 💀 탈락했습니다. 이제 투표와 밤 행동을 할 수 없습니다. 유언 차례가 아니면 침묵해 주세요.
event-unmasked = { $seat }의 직업은 **{ $role }**입니다.
ask-last-words = { $seats }, 유언을 남겨 주세요.
    .title = 유언
choice-last_words-done = 유언 종료
event-hushed = 마을이 숨을 죽입니다. { $seat }에게 마지막 한 발이 있을까요?
ask-shoot = 🔫 총을 한 발 쏠 수 있습니다. 누구를 데려갈까요? 쏘면 직업이 공개되고, 쏘지 않으면 공개되지 않습니다.
    .title = 총 쏘기
choice-shoot-seat = 쏘기: { $seat }
choice-shoot-pass = 쏘지 않기
event-disarmed =
    { $poisoned ->
        [yes] 독살되었기 때문에 총을 쏠 수 없습니다.
       *[no] 이렇게 죽었을 때는 총을 쏠 수 없습니다.
    }
event-shot_fired = 🔫 { $seat }은 **{ $role }**입니다! **{ $target }**이 총에 맞아 쓰러졌습니다.

## Day

event-speeches_opened = 🗣️ 발언 순서: { $order }
ask-speech = { $seats }, 발언해 주세요.
    .title = 발언
choice-speak-done = 발언 종료

ask-exile = 🗳️ 누구를 추방할까요? 마감 전까지는 표를 바꿀 수 있습니다.
    .title = 추방 투표
choice-vote-pass = 기권
event-exile_tied = { $seats }이 동률입니다. 한 번씩 더 발언한 뒤, 나머지 사람들이 결선 투표를 합니다.
ask-plea = { $seats }, 최후 변론을 해 주세요.
    .title = 최후 변론
ask-runoff = 🗳️ 결선 투표입니다. { $about } 중 누구를 추방할까요? 결선에 오른 사람은 투표할 수 없습니다.
    .title = 결선 투표
event-exiled = **{ $seat }**이 추방되었습니다.
event-nobody_exiled =
    { $reason ->
        [tie] 또 동률입니다. 오늘은 아무도 추방되지 않습니다.
        [no-voters] 모두 동률이라 결선 투표를 할 사람이 없습니다. 오늘은 아무도 추방되지 않습니다.
       *[no-votes] 모두 기권했습니다. 오늘은 아무도 추방되지 않습니다.
    }

## The sheriff

event-election_called = ☀️ 아침이 밝았습니다. 지난밤 소식을 전하기 전에 보안관을 뽑습니다. 보안관의 추방 표는 1.5표로 칩니다.
ask-stand = 보안관에 출마할까요? 출마하면 보안관 선거에서 투표할 수 없습니다.
    .title = 출마
choice-stand-yes = 출마
choice-stand-pass = 불출마
event-stood = 보안관 후보: { $seats }
ask-campaign = { $seats }, 후보 연설을 해 주세요.
    .title = 후보 연설
ask-withdraw = 투표가 시작되기 전까지 사퇴할 수 있습니다. 사퇴해도 이번 선거의 투표권은 없습니다.
    .title = 사퇴
choice-withdraw-yes = 사퇴
event-withdrew = { $seat }이 사퇴했습니다.
ask-election = 🗳️ 누구를 보안관으로 뽑을까요? 출마했던 사람은 투표할 수 없습니다.
    .title = 보안관 선거
event-election_tied = { $seats }이 동률입니다. 한 번씩 더 연설한 뒤, 같은 사람들이 결선 투표를 합니다.
ask-election-runoff = 🗳️ 결선 투표입니다. { $about } 중 누구를 보안관으로 뽑을까요?
    .title = 결선 투표
event-elected =
    { $unopposed ->
        [yes] ⭐ **{ $seat }**이 무투표로 보안관에 당선되었습니다.
       *[no] ⭐ **{ $seat }**이 보안관에 당선되었습니다.
    }
event-election_postponed = 선거가 내일 아침으로 미뤄졌습니다. 그때 또 자폭이 나오면 선거는 무산됩니다.
event-election_resumed = ☀️ 아침이 밝았습니다. 간밤의 소식을 전하기 전에, 연설 없이 선거를 이어 갑니다. 남은 후보: { $seats }
ask-withdraw-last = { $seats }, 사퇴할 마지막 기회입니다. 곧 보안관 투표를 시작합니다.
    .title = { ask-withdraw.title }
choice-withdraw-pass = 계속 출마
event-nobody_elected =
    { $reason ->
        [none-left] 남은 후보가 없어 이번 판에는 보안관이 없습니다.
        [self-destruct] 자폭으로 선거가 무산되어 이번 판에는 보안관이 없습니다.
        [no-candidates] 출마자가 없어 이번 판에는 보안관이 없습니다.
        [no-voters] 모두 출마해 투표할 사람이 없으므로 이번 판에는 보안관이 없습니다.
        [tie] 또 동률이라 이번 판에는 보안관이 없습니다.
       *[no-votes] 모두 기권해 이번 판에는 보안관이 없습니다.
    }
ask-direction = ⭐ { $seats }, 발언을 어느 방향으로 돌릴까요? 보안관은 마지막에 발언합니다.
    .title = 발언 순서
choice-direction-up = 번호 오름차순
choice-direction-down = 번호 내림차순
ask-badge = ⭐ { $seats }, 배지를 누구에게 넘길까요? 아무도 고르지 않으면 배지는 폐기됩니다.
    .title = 배지 인계
choice-badge-pass = 배지 폐기
event-badge_passed =
    { $heir ->
        [none] ⭐ { $seat }의 배지가 폐기되었습니다. 이제 보안관은 없습니다.
       *[other] ⭐ { $seat }이 **{ $heir }**에게 배지를 넘겼습니다.
    }

## The ending

# A verdict gives the reason alone: the headline has named the winners.
verdict-pack-hunted-down = 마지막 늑대까지 쓰러졌습니다.
verdict-pack-lost = { verdict-pack-hunted-down }
verdict-village-devoured = 이제 마을에는 늑대만 남았습니다.
verdict-village-lost = { verdict-village-devoured }
verdict-villagers-devoured = 일반 마을주민이 모두 쓰러졌습니다.
verdict-villagers-lost = { verdict-villagers-devoured }
ending-none-counted = 일반 주민으로 치는 사람이 아무도 남지 않았습니다. 해당 직업: { $roles }
verdict-gods-devoured = 특수 직업이 모두 쓰러졌습니다.
verdict-gods-lost = { verdict-gods-devoured }
verdict-parity-reached = 살아남은 사람의 절반 이상이 늑대라서, 더는 투표로 몰아낼 수 없습니다.
verdict-majority-lost = { verdict-parity-reached }

deed-pick = { $place1 }이 공격 대상으로 { $place2 }을 골랐습니다.
deed-pick-nobody = { $place1 }이 ‘공격 안 함’을 골랐습니다.
deed-attack = 늑대들이 { $place1 }을 공격했습니다.
deed-no-attack = 늑대들이 아무도 공격하지 않았습니다.
deed-rescues-cancel = { $place1 }은 보호와 해독제를 함께 받아 둘 다 효과가 없었습니다.
deed-unharmed = { $place1 }은 면역이라 해를 입지 않았습니다.
deed-stop-attack = { $role1 } { $place1 }이 { $place2 }을 공격에서 지켜 냈습니다.
deed-stop-poison = { $role1 } { $place1 }이 { $place2 }을 독약에서 지켜 냈습니다.
deed-stop-hunt = { $role1 } { $place1 }이 { $place2 }을 퇴마로 인한 죽음에서 지켜 냈습니다.
added-vote = { $role }의 추가 표
    .short = { $role } +1
deed-hold-fire = { $role1 } { $place1 }이 총을 쏘지 않았습니다.
ending-died = { $line } ({ $how })
ending-played-for = **{ $team }** 소속: { $seats }
ending-seat-as = { $seat } ({ $role })
died-attack = { $day }일차 밤 늑대에게 살해됨
died-exile = { $day }일차 낮 추방
died-shot = { $day }일차 낮 총에 맞아 사망

## Settings

setting-board = 구성
    .about = 정해진 직업 구성과 그에 딸린 규칙을 쓰거나, 인원수에 맞는 기본 구성을 씁니다.
setting-sheriff = 보안관
    .about = 첫날 보안관을 뽑습니다. 보안관의 추방 표는 1.5표이고, 차례로 발언할 때는 마지막에 말합니다.
setting-self_destruct = 자폭
    .about = 발언 시간에 늑대가 직업을 공개하고 죽어, 투표 없이 낮을 끝낼 수 있습니다.
setting-witch_self_save = 마녀 자가 치료
    .about = 마녀가 언제 자신에게 해독제를 쓸 수 있는지 정합니다.
value-witch_self_save-first_night = 첫날 밤만
value-witch_self_save-never = 불가
value-witch_self_save-always = 언제나
setting-wolf_win = 늑대 승리 조건
    .about = 늑대인간팀이 이기려면 무엇을 해야 하는지 정합니다.
value-wolf_win-side_or_parity = 일반 마을주민이나 특수 직업 전멸, 또는 늑대가 절반 이상
value-wolf_win-side = 일반 마을주민이나 특수 직업 전멸
value-wolf_win-all = 마을주민팀 전멸
setting-reveal_on_death = 사망 시 직업 공개
    .about = 사망한 사람의 직업을 발표합니다.
setting-campaign_self_destruct = 선거 중 자폭
    .about = 후보 연설 중에 늑대가 자폭할 수 있는지, 몇 번 자폭하면 선거가 무산되는지 정합니다.
value-campaign_self_destruct-off = 불가
value-campaign_self_destruct-one = 한 번이면 무산
value-campaign_self_destruct-two = 두 번이면 무산
setting-speech_order = 발언 순서
    .about = 낮 발언을 누구부터 시작할지 정합니다. 밤에 한 명만 죽었다면 그 옆자리부터 시작할 수 있습니다.
value-speech_order-random = 무작위 또는 보안관 옆부터
value-speech_order-from_dead = 사망자 옆부터
setting-shuffle_seats = 자리 섞기
    .about = 직업을 나눌 때 자리 번호를 새로 뽑습니다.
setting-tournament = 대회 규칙
    .about = 보안관, 낮과 선거 중의 자폭, 사망자 옆부터 발언, 마녀 자가 치료 금지를 한 번에 켭니다. 각각 따로 바꿀 수도 있습니다. 늑대 승리 조건은 바뀌지 않으니 따로 설정해 주세요.
setting-speech_time = 발언 시간
    .about = 한 번 발언하는 시간(초)입니다.
setting-last_words_time = 유언 시간
    .about = 유언을 남기는 시간(초)입니다.
setting-shot_time = 총 쏘기 시간
    .about = 총을 쏠지 정하는 시간(초)입니다.
setting-stand_time = 출마 시간
    .about = 보안관에 출마할지 정하는 시간(초)입니다.
setting-direction_time = 발언 순서 시간
    .about = 보안관이 발언 방향을 정하는 시간(초)입니다.
setting-badge_time = 배지 인계 시간
    .about = 보안관이 배지를 넘기는 시간(초)입니다.

refused-deck-needs-wolf = 구성에 늑대가 한 명 이상 있어야 합니다.
refused-deck-needs-god = 구성에 예언자나 마녀 같은 특수 직업이 한 명 이상 있어야 합니다.
refused-deck-needs-villager = 구성에 마을주민이나, 큐피드처럼 일반 주민으로 치는 직업이 한 명 이상 있어야 합니다.
refused-too-many-wolves = 늑대는 마을주민팀보다 적어야 합니다. 지금은 늑대 { $wolves }명, 마을주민팀 { $good }명입니다.
