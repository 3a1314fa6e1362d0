# One Night Werewolf.

## The table

team-village = 마을주민팀
team-tanner = 무두장이팀
phase-discussion = 토론
phase-execution = 처형 투표
badge-shield = 방패
refused-no-wolf-card = 늑대인간 카드를 한 장 이상 넣어 주세요. 하수인은 늑대인간으로 치지 않습니다.

setting-discussion_time = 토론 시간
    .about = 투표 전에 자유롭게 토론하는 시간(초)입니다.
setting-boxed = 보드게임 원작 규칙
    .about = `shield_blocks_owner`, `tanner_spoils` 두 설정을 한꺼번에 켭니다.
setting-shield_blocks_owner = 방패를 받으면 능력 불가
    .about = 방패를 받은 강도, 주정뱅이, 불면증환자는 능력을 쓰지 못합니다.
setting-tanner_spoils = 무두장이의 승리 방해
    .about = 무두장이가 죽으면 늑대인간팀은 이길 수 없고, 늑대인간이 없는 판에서는 마을주민팀도 집니다.

## The night, for every role

event-wake_order =
    오늘 밤 능력 순서: { $roles }
    밤에 할 일이 있는 분께는 차례가 되면 따로 알려 드립니다.
event-shielded = 🛡️ { $seats }이 방패를 받았습니다. 오늘 밤에는 능력의 대상으로 고를 수 없습니다.
event-held_by_shield = 🛡️ 방패를 받았기 때문에 이번 판 규칙에 따라 { $role } 능력을 쓸 수 없습니다.
event-night_passed = { $role } 능력을 쓰지 않고 넘어갔습니다.
event-card_seen = { $seat }의 카드는 **{ $role }**입니다.
event-centre_seen = { JOSA($place, "는") } **{ $role }**입니다.
deed-held-by-shield = { $role1 } { $place1 }은 방패를 받아 능력을 쓰지 못했습니다.
deed-night-passed = { $role1 } { $place1 }은 능력을 쓰지 않았습니다.
deed-night-stopped = { $place1 }은 더 확인하지 않고 멈췄습니다.
deed-card-looked = { $role1 } { $place1 }이 { $place2 }의 **{ $role2 }** 카드를 확인했습니다.
deed-centre-looked = { $role1 } { $place1 }이 { JOSA($place2, "를") } 보니 **{ $role2 }** 카드였습니다.

## The day

event-discussion_opened = ☀️ **아침이 밝았습니다.** 밤사이 카드가 바뀌었을지도 모릅니다. 승패는 지금 가지고 있는 카드로 정해집니다.
event-card_revealed = 카드 한 장이 공개되었습니다. { $seat }의 카드는 **{ $role }**입니다.
ask-discuss = 지금 누가 늑대인간인지 자유롭게 토론해 주세요. 모두 준비되면 바로 투표를 시작합니다.
    .title = 토론
choice-discuss-done = 투표 준비 완료
ask-execution = 처형할 사람 한 명에게 투표해 주세요. 최다 득표자가 처형되며, 두 표 이상 받은 사람이 없으면 아무도 죽지 않습니다.
    .title = 처형 투표
event-executed =
    { $seats_count ->
        [0] 처형할 수 있는 사람 중 두 표 이상 받은 사람이 없어 **아무도 처형되지 않았습니다.**
        [1] ⚰️ **{ $seats }이 처형되었습니다.**
       *[other] ⚰️ 동률입니다. **{ $seats }이 함께 처형되었습니다.**
    }

## Why each team won or lost

# A verdict gives the reason alone: the headline has named the winners.
verdict-village-caught-wolf = 숨어 있던 늑대인간이 잡혔습니다.
verdict-village-missed-wolves = { verdict-pack-escaped }
verdict-village-spared-all = 마을에 늑대인간이 없었고, 아무도 죽지 않았습니다.
verdict-village-lost-only-tanner = 마을에 늑대인간이 없었고, 무두장이 말고는 아무도 죽지 않았습니다.
verdict-village-killed-needlessly = 마을에 늑대인간이 없었는데도 희생자가 나왔습니다.
verdict-village-spoiled = 마을에 늑대인간이 없었고, 이번 판 규칙에서는 무두장이도 희생자로 칩니다.
verdict-pack-escaped = 늑대인간이 한 명도 잡히지 않았습니다.
verdict-pack-caught = { verdict-village-caught-wolf }
verdict-pack-spoiled = 이번 판 규칙에서는 무두장이가 죽으면 늑대인간이 살아남아도 소용없습니다.
verdict-minion-found-victim = 섬길 늑대가 없던 하수인은 애꿎은 사람을 죽게 하고 살아남았습니다.
verdict-minion-no-victim = 섬길 늑대가 없던 하수인은 아무도 죽게 하지 못했습니다.
verdict-minion-died = 감쌀 늑대도 없는데 하수인이 헛되이 죽었습니다.
verdict-minion-spoiled = 늑대가 없는 판에서 무두장이가 죽어 하수인은 헛수고를 했습니다.
verdict-tanner-died = 무두장이는 바라던 대로 죽었습니다.
verdict-tanner-some-died = 죽은 무두장이만 뜻을 이루었습니다.
verdict-tanner-lived = 무두장이는 끝내 살아남고 말았습니다.

## Help

help-one-night-story =
    해 질 녘에 분명 마을 문을 걸어 잠갔는데, 늑대 울음소리는 담장 안에서 들려왔습니다.
    어둠 속에서 누군가는 엿보고, 누군가는 훔치고, 누군가는 장난을 칩니다. 아침이 되면 어젯밤의 내가 아닐 수도 있습니다. 나도 모르는 사이에 내가 늑대인간이 되어 있을지도 모릅니다.
    간밤의 진실을 맞춰 볼 시간은 오늘 아침뿐, 투표도 단 한 번뿐입니다.
help-one-night-howto =
    1. 3~10명이 직업 카드를 한 장씩 몰래 받습니다. 남은 세 장은 가운데에 엎어 두고, 버려진 직업이라고 부릅니다.
    2. 밤은 한 번뿐입니다. 각자 처음 받은 직업의 능력을 몰래 씁니다. 카드를 확인하는 직업도 있고, 바꾸는 직업도 있습니다.
    3. 아침이 되면 자유롭게 토론합니다. 거짓말을 해도 됩니다. 마음을 정했다면 ‘투표 준비 완료’를 눌러 주세요.
    4. 자신을 뺀 한 명에게 투표합니다. 최다 득표자는 모두 처형되고, 두 표 이상 받은 사람이 없으면 아무도 죽지 않습니다.
    5. 카드를 모두 공개합니다. 승패는 **마지막에 가진 카드**로 정해집니다.
help-one-night-win =
    마지막에 가진 카드의 팀이 내 팀입니다.
    { "**" }마을주민팀**: 늑대인간이 한 명이라도 죽으면 승리합니다. 플레이어 중에 늑대인간이 없다면 아무도 죽지 않아야 합니다(무두장이는 죽어도 괜찮습니다).
    { "**" }늑대인간팀**: 플레이어 중에 늑대인간이 있고 모두 살아남으면 승리합니다. 이때 하수인은 죽어도 함께 이깁니다. 늑대인간이 없다면 하수인과 무두장이는 살고 다른 누군가가 죽어야 하수인이 이깁니다.
    { "**" }무두장이팀**: 자신이 죽으면 승리합니다.
    두 팀이 함께 이길 수도, 모두가 질 수도 있습니다. 보드게임 원작 규칙에서는 무두장이가 죽으면 늑대인간팀이 지고, 늑대인간이 없는 판에서는 마을주민팀도 집니다.

## The roles, in night order

about-one-night-sentinel = 가장 먼저 깨어나 다른 한 명에게 방패를 줄 수 있습니다. 방패를 받은 사람은 밤 능력의 대상이 되지 않습니다. 누가 받았는지는 모두에게 알려지지만, 누가 주었는지는 비밀입니다.
    .intro = 마지막 등불이 꺼지기 전에 마을을 한 바퀴 돕니다. 단단히 잠가 줄 수 있는 문은 하나뿐입니다.
ask-sentinel-shield = 누구에게 방패를 줄까요? 오늘 밤에는 아무도 그 사람을 고를 수 없게 됩니다.
    .title = 방패 주기
event-shield_placed = { $seat }에게 방패를 주었습니다.
deed-shield-placed = 수호자 { $place1 }이 { $place2 }에게 방패를 주었습니다.

about-one-night-doppelganger = 다른 한 명의 카드를 보고 그 직업이 됩니다. 팀과 능력도 그대로 따라갑니다. 카드는 여전히 도플갱어로 보이며, 마지막에 이 카드를 가진 사람이 복제한 직업이 됩니다.
    .intro = 거울 속이 빈 지 오래입니다. 오늘 밤에는 비춰 볼 얼굴을 하나 빌려야겠습니다.
ask-doppelganger-copy = 누구의 직업을 복제할까요? 시간이 지나면 무작위로 정해집니다.
    .title = 직업 복제
event-role_copied = { $seat }의 직업을 복제했습니다. 이제 내 직업은 **{ $role }**입니다.
deed-role-copied = 도플갱어 { $place1 }이 { $place2 }의 직업을 복제했습니다. 이때부터 도플갱어 카드는 **{ $role1 }** 취급입니다.

about-one-night-werewolf = 밤에 깨어나 동료 늑대인간을 확인합니다. 혼자라면 버려진 직업 하나를 볼 수 있습니다. 늑대인간이 아무도 죽지 않으면 승리합니다.
    .intro = 달이 지붕 위로 떠오르자 옷깃이 조여 옵니다. 아침까지 그럴듯한 변명을 지어 두어야 합니다.
event-wolves_seen =
    { $seats_count ->
        [0] 🐺 동료가 없습니다. 오늘 밤 늑대인간은 나 혼자입니다.
       *[other] 🐺 동료 늑대인간은 **{ $seats }**입니다.
    }
ask-werewolf-peek = 혼자인 늑대인간은 버려진 직업 하나를 볼 수 있습니다. 어느 것을 볼까요?
    .title = 외로운 늑대
deed-wolf-met = 늑대인간 { $place1 }이 깨어나 동료 { $rest }을 확인했습니다.
deed-wolf-alone = 늑대인간 { $place1 }이 깨어났지만 동료는 없었습니다.

about-one-night-mystic_wolf = 늑대인간과 똑같이 동료를 확인하고, 혼자라면 버려진 직업 하나를 볼 수 있습니다. 여기에 더해 다른 한 명의 카드도 볼 수 있습니다.
    .intro = 다른 늑대들이 먹이 냄새를 쫓을 때, 닫힌 문 너머로 비밀의 냄새를 맡습니다.
ask-mystic_wolf-look = 누구의 카드를 볼까요?
    .title = 늑대의 눈

about-one-night-minion = 누가 늑대인간인지 알게 되지만, 늑대인간은 하수인을 모릅니다. 늑대인간이 모두 살아남으면 내가 죽어도 승리합니다. 늑대인간이 없는 판에서는 하수인과 무두장이는 살고 다른 누군가가 죽어야 이깁니다.
    .intro = 새벽마다 골목의 발자국을 쓸어 지웁니다. 그들은 누가 치우는지 궁금해한 적도 없습니다.
event-masters_seen =
    { $seats_count ->
        [0] 🐺 늑대인간으로 밤을 맞은 사람이 아무도 없습니다.
       *[other] 🐺 내가 섬길 늑대인간은 **{ $seats }**입니다.
    }
deed-minion-met = 하수인 { $place1 }이 깨어나 늑대인간 { $rest }을 확인했습니다.
deed-minion-alone = 하수인 { $place1 }이 깨어났지만 늑대인간은 없었습니다.

about-one-night-mason = 밤에 깨어나 동료 프리메이슨이 누구인지 확인합니다. 동료가 없다면 혼자라는 것을 알게 됩니다.
    .intro = 두 번 두드리고, 쉬었다가, 한 번 더. 숨을 죽이고 대답을 기다립니다.
event-masons_seen =
    { $seats_count ->
        [0] 동료가 없습니다. 오늘 밤 프리메이슨은 나 혼자입니다.
       *[other] 동료 프리메이슨은 **{ $seats }**입니다.
    }
deed-mason-met = 프리메이슨 { $place1 }이 깨어나 동료 { $rest }을 확인했습니다.
deed-mason-alone = 프리메이슨 { $place1 }이 깨어났지만 동료는 없었습니다.

about-one-night-seer = 다른 한 명의 카드를 보거나, 버려진 직업 두 개를 볼 수 있습니다. 확인한 카드가 그 뒤에 바뀔 수도 있습니다.
    .intro = 촛불이 일렁이는 한순간, 어둠이 유리처럼 맑아집니다.
ask-seer-see = 카드를 볼 사람 한 명, 또는 버려진 직업 두 개를 골라 주세요.
    .title = 카드 확인

about-one-night-apprentice_seer = 버려진 직업 하나를 볼 수 있습니다.
    .intro = 아직 첫 장밖에 못 읽었지만, 스승님은 잠들었고 책은 펼쳐져 있습니다.
ask-apprentice_seer-look = 버려진 직업 중 어느 것을 볼까요?
    .title = 버려진 직업 확인

about-one-night-investigator = 다른 사람의 카드를 한 장씩, 두 장까지 볼 수 있습니다. 늑대나 무두장이를 보면 거기서 멈추고, 내 카드도 늑대인간이나 무두장이가 됩니다. 그 카드는 누구에게 가든 바뀐 직업으로 칩니다.
    .intro = 밤마다 돌아다니는 것의 정체를 밝히러 왔습니다. 먼저 왔던 사람은 소식이 끊겼다지요.
ask-investigator-look = 먼저 누구의 카드를 볼까요? 늑대나 무두장이를 보면 나도 그렇게 변합니다.
    .title = 조사
ask-investigator-look-again = 한 명 더 볼까요? 이번에도 늑대나 무두장이를 보면 변합니다.
    .title = 추가 조사
event-card_turned = 보아서는 안 될 것을 보고 말았습니다. 조사는 여기서 끝나고, 처음 받은 내 카드는 이제 **{ $role }** 취급입니다.
deed-card-turned = 그 순간 { $place1 }이 변했습니다. 이때부터 { $role1 } 카드는 **{ $role2 }** 취급입니다.

about-one-night-robber = 다른 한 명과 카드를 맞바꾸고, 가져온 카드를 확인할 수 있습니다. 새 카드의 팀이 되지만 그 능력은 쓰지 않습니다. 상대는 바뀐 줄 모릅니다.
    .intro = 금붙이는 이제 시시합니다. 오늘 밤에는 누군가의 인생을 통째로 들고 나올 생각입니다.
ask-robber-rob = 누구의 카드를 훔칠까요? 내 카드는 그 사람에게 갑니다.
    .title = 훔치기
event-card_robbed = { $seat }과 카드를 맞바꿨습니다. 가져온 카드는 **{ $role }**입니다.
deed-card-robbed = 강도 { $place1 }이 { $place2 }의 **{ $role2 }** 카드를 훔치고 **{ $role1 }** 카드를 넘겼습니다.

about-one-night-witch = 버려진 직업 하나를 볼 수 있습니다. 보았다면 반드시 누군가의 카드와 맞바꿔야 하며, 내 카드와 바꿔도 됩니다.
    .intro = 솥이 끓고, 그 안에서 무언가 꿈틀거립니다. 혼자만 알기에는 아깝지요.
ask-witch-look = 버려진 직업 중 어느 것을 볼까요? 보고 나면 반드시 누군가에게 주어야 합니다.
    .title = 버려진 직업 확인
ask-witch-exchange = 그 카드를 누구에게 줄까요? 그 사람의 카드는 버려진 직업이 됩니다. 시간이 지나면 무작위로 정해집니다.
    .title = 카드 주기
event-centre_given = { JOSA($place, "를") } { $seat }의 카드와 맞바꿨습니다.
deed-centre-given = 마녀 { $place1 }이 **{ $role1 }** 카드를 { $place3 }에게 주었습니다. 원래 있던 **{ $role2 }** 카드는 { $place2 }이 되었습니다.

about-one-night-troublemaker = 다른 두 명의 카드를 보지 않고 맞바꿀 수 있습니다. 두 사람은 바뀐 줄 모릅니다.
    .intro = 이렇게 조용한 밤에 모두가 제자리에 있다니, 도저히 참을 수가 없습니다.
ask-troublemaker-swap = 카드를 맞바꿀 두 명을 골라 주세요.
    .title = 카드 바꾸기
event-cards_swapped = { $seats }의 카드를 맞바꿨습니다.
deed-cards-swapped = 말썽쟁이 { $place1 }이 카드를 맞바꿔 { $place2 }은 **{ $role2 }**, { $place3 }은 **{ $role1 }** 카드를 갖게 되었습니다.

about-one-night-village_idiot = 다른 사람들의 카드를 보지 않고 한 자리씩 앞이나 뒤로 돌릴 수 있습니다. 내 카드와 방패를 받은 사람의 카드는 그대로 둡니다.
    .intro = 집집마다 문 앞에 신발이 놓여 있습니다. 한 집씩 옮겨 놓으면 훨씬 보기 좋을 것 같습니다.
ask-village_idiot-shift = 다른 사람들의 카드를 어느 쪽으로 돌릴까요? 나와 방패를 받은 사람은 건너뛰고, 끝 번호와 첫 번호는 이어집니다.
    .title = 카드 돌리기
choice-shift-up = 다음 번호로
choice-shift-down = 이전 번호로
event-cards_shifted = { $seats } 순서로 카드를 한 자리씩 넘겼습니다. 마지막 사람의 카드는 첫 사람에게 갔습니다.
deed-cards-shifted = 동네 바보 { $place1 }이 카드를 한 자리씩 돌렸습니다.
deed-card-shifted = { $place2 }의 **{ $role1 }** 카드가 { $place3 }에게 갔습니다.

about-one-night-drunk = 내 카드를 버려진 직업 하나와 반드시 맞바꿔야 합니다. 새 카드는 볼 수 없어서 내가 무엇이 되었는지 모릅니다.
    .intro = 정말 딱 한 잔만 마셨습니다. 걸치고 나온 이 외투도 아마 내 것이 맞을 겁니다.
ask-drunk-drink = 버려진 직업 중 어느 것과 바꿀까요? 새 카드는 볼 수 없고, 시간이 지나면 무작위로 정해집니다.
    .title = 카드 바꾸기
event-centre_taken = 내 카드를 { JOSA($place, "와") } 맞바꿨습니다. 무슨 카드인지는 보지 못했습니다.
deed-centre-taken = 주정뱅이 { $place1 }이 **{ $role1 }** 카드를 내려놓고 { $place2 }(**{ $role2 }**)을 가져왔습니다.

about-one-night-insomniac = 카드 이동이 모두 끝난 뒤, 내가 가진 카드를 확인합니다.
    .intro = 양을 사천 마리나 세었는데도 잠이 오지 않습니다. 방금 머리맡에서 발소리가 나지 않았나요?
event-own_card_seen = 밤이 끝나 갑니다. 지금 내 카드는 **{ $role }**입니다.
deed-own-card-looked = 불면증환자 { $place1 }이 자기 앞에 놓인 **{ $role1 }** 카드를 확인했습니다.

about-one-night-revealer = 밤이 끝날 때 다른 한 명의 카드를 볼 수 있습니다. 늑대나 무두장이가 아니라면 그 카드는 아침에 모두에게 공개됩니다.
    .intro = 커튼을 보면 걷어야 하고, 비밀을 들으면 점심때까지도 못 참습니다.
ask-revealer-look = 누구의 카드를 뒤집을까요? 결과는 밤이 끝날 때 알려 드립니다.
    .title = 폭로
deed-card-revealed = 폭로자 { $place1 }이 { $place2 }의 **{ $role1 }** 카드를 모두에게 공개했습니다.
deed-card-concealed = 폭로자 { $place1 }이 { $place2 }의 **{ $role1 }** 카드를 보고 다시 덮어 두었습니다.

about-one-night-dream_wolf = 밤새 깨지 않는 늑대인간입니다. 나는 동료를 모르지만, 다른 늑대인간과 하수인은 나를 압니다. 늑대인간이 아무도 죽지 않으면 승리합니다.
    .intro = 무리가 밖에서 애타게 부릅니다. 돌아누워 꿈속의 토끼를 마저 쫓습니다.

about-one-night-hunter = 밤에는 깨지 않습니다. 사냥꾼 카드를 가진 채 죽으면 내가 투표한 사람도 함께 죽습니다.
    .intro = 침대 밑에 장전된 총이 있으면 잠이 잘 오는 법입니다.
event-hunter_fired =
    { $killed ->
        [yes] 🏹 사냥꾼 { $seat }이 쓰러지며 총을 쏘았습니다. **{ $target }도 함께 죽었습니다.**
       *[no] 🏹 사냥꾼 { $seat }이 쓰러지며 총을 쏘았지만, { $target }은 경호를 받아 무사합니다.
    }

about-one-night-bodyguard = 밤에는 깨지 않습니다. 경호원 카드를 가진 채 투표하면, 내가 투표한 사람은 처형되지도 사냥꾼에게 죽지도 않습니다.
    .intro = 말수는 적고 어깨는 문짝만 합니다. 이 등 뒤에 선 사람은 반드시 집에 돌아갑니다.
event-bodyguarded = 경호원 { $seat }이 지켜 준 **{ $target }은 죽지 않습니다.** 받은 표도 세지 않습니다.

about-one-night-tanner = 밤에는 깨지 않으며, 혼자서 한 팀입니다. 무두장이 카드를 가진 채 죽어야만 승리합니다.
    .intro = 가죽 냄새에 절어 산 지 삼십 년, 아무도 옆에 앉으려 하지 않습니다. 한 번쯤은 모두에게 뽑혀 보고 싶습니다.

about-one-night-villager = 밤에는 깨지 않습니다. 앞뒤가 맞지 않는 말을 찾아내세요. 내 카드도 밤사이 바뀌었을 수 있습니다.
    .intro = 불을 끄고 문을 잠그고 푹 잤을 뿐입니다. 전부 사실인데 꼭 거짓말처럼 들립니다.
