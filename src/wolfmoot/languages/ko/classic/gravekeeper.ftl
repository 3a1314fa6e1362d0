role-gravekeeper = 묘지기
    .words = 무덤지기
about-classic-gravekeeper = 매일 밤, 그날 추방된 사람이 늑대였는지 마을주민팀이었는지 알게 됩니다. 추방된 사람이 없으면 알 수 있는 것도 없습니다.
    .intro = 사람은 평생 거짓말을 합니다. 여기 실려 올 때쯤에야 그만두지요.

event-grave_read =
    { $wolf ->
        [yes] 🪦 { $night }일차 밤: 추방된 { $target }은 **늑대**였습니다.
       *[no] 🪦 { $night }일차 밤: 추방된 { $target }은 **마을주민팀**이었습니다.
    }

deed-grave-wolf = { $place1 }이 { $place2 }의 무덤을 살펴보니 늑대였습니다.
deed-grave-good = { $place1 }이 { $place2 }의 무덤을 살펴보니 마을주민팀이었습니다.
