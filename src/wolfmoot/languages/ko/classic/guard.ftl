role-guard = 경비병
about-classic-guard = 매일 밤 한 명(자신도 가능)을 늑대의 공격에서 지킵니다. 같은 사람을 이틀 연속 지킬 수는 없습니다. 독약은 막지 못하며, 보호와 해독제를 함께 받은 사람은 죽습니다.
    .intro = 등불은 하나인데 문은 너무 많습니다. 무사히 깨어난 사람은 밤새 누가 서 있었는지 모르겠지요.

ask-protect =
    { $about_count ->
        [0] 🛡️ 오늘 밤 누구를 지킬까요?
       *[other] 🛡️ 오늘 밤 누구를 지킬까요? { $about }은 연속으로 지킬 수 없습니다.
    }
    .title = 보호
choice-protect-pass = 보호 안 함
event-guarded = { $night }일차 밤: { $target }을 지켰습니다.

deed-guard = { $place1 }이 { $place2 }을 지켰습니다.
deed-guard-nobody = { $place1 }이 아무도 지키지 않았습니다.
