about-classic-witch = { witch-potions } 따로 설정하지 않았다면 자신은 첫날 밤에만 살릴 수 있습니다.
    .intro = 선반 위의 병 두 개에는 이름표가 없습니다. 아직까지는 헷갈린 적이 없지요.
    .witch_self_save-first_night = { witch-potions } 이 방에서는 첫날 밤에만 자신을 살릴 수 있습니다.
    .witch_self_save-never = { witch-potions } 이 방에서는 자신을 살릴 수 없습니다.
    .witch_self_save-always = { witch-potions } 이 방에서는 어느 밤에나 자신을 살릴 수 있습니다.
witch-potions = 늑대에게 공격당한 사람을 살리는 해독제와 다른 한 명을 죽이는 독약이 하나씩 있습니다. 하룻밤에 하나만 쓸 수 있습니다.

label-attacked = 공격당함
event-attack_seen =
    { $victim ->
        [none] { $night }일차 밤: 늑대에게 공격당한 사람이 없습니다.
       *[other] { $night }일차 밤: **{ $victim }**이 늑대에게 공격당했습니다.
    }
event-self_save_barred = 공격당한 사람은 본인이지만, 이 방에서는 오늘 밤에도 앞으로도 자신을 살릴 수 없습니다.
ask-potion = 🧪 해독제로 { $about }을 살릴까요, 아니면 한 명을 골라 독약을 쓸까요? 오늘 밤에는 하나만 쓸 수 있습니다.
    .title = 마녀의 약
ask-potion-save = 🧪 해독제로 { $about }을 살릴까요? 독약은 이미 썼습니다.
    .title = 해독제
ask-potion-poison = 🧪 오늘 밤 독약을 쓸까요? 고른 사람은 아침에 죽습니다.
    .title = 독약
ask-potion-none = 🧪 독약은 이미 썼고, 오늘 밤에는 살릴 수 있는 사람도 없습니다.
    .title = 마녀의 약
choice-potion-save = 해독제 쓰기
choice-potion-seat = 독약: { $seat }
choice-potion-pass = 쓰지 않기
screen-act-potion = 독약 쓰기…
    .ask = ☠️ 독약을 쓸 사람을 누른 뒤 확인하세요. 그 사람은 아침에 죽습니다.
event-saved = { $night }일차 밤: { $target }에게 해독제를 썼습니다.
event-poisoned = { $night }일차 밤: { $target }에게 독약을 썼습니다.

deed-save = { $place1 }이 { $place2 }에게 해독제를 썼습니다.
deed-poison = { $place1 }이 { $place2 }에게 독약을 썼습니다.
deed-no-potion = { $place1 }이 약을 쓰지 않았습니다.
died-poison = { $day }일차 밤 독약으로 사망
