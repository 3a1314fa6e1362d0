role-wolf_beauty = 늑대 미녀
    .words = 늑대미녀, 미녀 늑대, 미녀늑대
about-classic-wolf_beauty = 동료 늑대들과 함께 사냥하고, 매일 밤 한 명을 몰래 유혹할 수 있습니다. 자신이 죽으면 마지막으로 유혹한 사람도 총을 쏘지 못하고 함께 죽습니다. 결투로 죽을 때는 예외입니다. 자폭할 수 없고, 늑대들의 공격 대상도 될 수 없습니다.
    .intro = 집까지 바래다주겠다는 사람이 늘 있습니다. 어디든 따라가겠다고들 하는데, 한 명은 정말 그렇게 되겠지요.

ask-charm = 🌹 오늘 밤 누구를 유혹할까요? 다음에 고르기 전까지, 자신이 죽으면(결투 제외) 그 사람도 죽습니다. 아무도 고르지 않으면 이전의 유혹도 풀립니다.
    .title = 유혹
choice-charm-pass = 유혹 안 함
event-charmed = { $night }일차 밤: { $target }을 유혹했습니다.

deed-charm = { $place1 }이 { $place2 }을 유혹했습니다.
deed-charm-nobody = { $place1 }이 아무도 유혹하지 않았습니다.
died-charm =
    { $night ->
        [yes] { $day }일차 밤 늑대 미녀를 따라 사망
       *[no] { $day }일차 낮 늑대 미녀를 따라 사망
    }
