about-classic-seer = 매일 밤 다른 한 명을 조사해 늑대인지 마을주민팀인지 알아냅니다.
    .intro = 그릇에 뜬 물은 거짓말을 한 적이 없습니다. 사람들이 믿어 주느냐가 문제일 뿐이지요.

ask-check = 🔮 오늘 밤 누구를 조사할까요?
    .title = 조사
choice-check-pass = 조사 안 함
event-checked =
    { $wolf ->
        [yes] 🔮 { $night }일차 밤: { $target }은 **늑대**입니다.
       *[no] 🔮 { $night }일차 밤: { $target }은 **마을주민팀**입니다.
    }

deed-check-wolf = { $place1 }이 { $place2 }을 조사해 보니 늑대였습니다.
deed-check-good = { $place1 }이 { $place2 }을 조사해 보니 마을주민팀이었습니다.
deed-check-nobody = { $place1 }이 아무도 조사하지 않았습니다.
