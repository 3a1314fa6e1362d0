role-nightmare = 몽마
    .words = 악몽, 나이트메어
about-classic-nightmare = 동료 늑대들과 함께 사냥합니다. 매일 밤 늑대들이 깨기 전에 한 명을 공포에 빠뜨릴 수 있지만, 같은 사람을 이틀 연속 고를 수는 없습니다. 그 사람은 이를 알게 되고, 그날 밤 아무도 지목하지 못하며 그날 밤 죽어도 총을 쏘지 못합니다. 동료 늑대를 고르면 그날 밤은 공격할 수 없고, 첫날 밤에는 동료를 만나기 전에 골라야 합니다.
    .intro = 침대 발치에 앉아 기다립니다. 다들 눈은 뜨지만, 손가락 하나 움직이지 못하지요.

ask-frighten =
    { $about_count ->
        [0] 😱 오늘 밤 누구를 공포에 빠뜨릴까요? 그 사람은 오늘 밤 능력을 쓰지 못합니다. 동료 늑대를 고르면 공격할 수 없습니다.
       *[other] 😱 오늘 밤 누구를 공포에 빠뜨릴까요? 그 사람은 오늘 밤 능력을 쓰지 못합니다. 동료 늑대를 고르면 공격할 수 없습니다. { $about }은 연속으로 고를 수 없습니다.
    }
    .title = 공포
choice-frighten-pass = 고르지 않기
event-haunted = { $night }일차 밤: { $target }을 공포에 빠뜨렸습니다.
event-frightened = 😱 { $night }일차 밤: 몽마 때문에 공포에 질렸습니다. 오늘 밤에는 아무도 지목할 수 없고, 죽어도 총을 쏠 수 없습니다.

deed-frighten = { $place1 }이 { $place2 }을 공포에 빠뜨렸습니다.
deed-frighten-nobody = { $place1 }이 아무도 공포에 빠뜨리지 않았습니다.
deed-attack-barred = 늑대 하나가 공포에 질려 아무도 공격하지 못했습니다.

event-attack_barred = { $night }일차 밤: 동료가 공포에 질려 오늘은 공격할 수 없습니다.
ask-kill-barred = 오늘 밤은 공격할 수 없습니다. 이야기를 마쳤으면 다시 잠들어 주세요.
    .title = { ask-kill.title }
