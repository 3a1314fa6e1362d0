role-psychic = 심령술사
    .words = 영매, 영매사, 심령 술사
about-classic-psychic = 매일 밤 다른 한 명을 조사해 정확한 직업을 알아냅니다. 기계 늑대는 학습한 직업으로 보입니다.
    .intro = 죽은 이들은 남 얘기를 참 좋아합니다. 게다가 모르는 사람이 없지요.

ask-inspect = 👁️ 오늘 밤 누구의 정확한 직업을 조사할까요?
    .title = 직업 조사
choice-inspect-pass = 조사 안 함
event-inspected = 👁️ { $night }일차 밤: { $target }의 조사 결과는 **{ $role }**입니다.
tell-inspected = 심령술사입니다, 조사 결과는…

deed-inspect = { $place1 }이 { $place2 }을 조사해 보니 { JOSA($role1, "였습니다") }.
deed-inspect-nobody = { $place1 }이 아무도 조사하지 않았습니다.
