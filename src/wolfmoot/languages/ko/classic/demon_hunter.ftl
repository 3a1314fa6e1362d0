role-demon_hunter = 퇴마사
    .words = 악마 사냥꾼, 악마사냥꾼, 엑소시스트
about-classic-demon_hunter = 둘째 밤부터 매일 밤 한 명에게 퇴마를 시도할 수 있습니다. 상대가 늑대면 상대가, 아니면 자신이 아침에 죽습니다. 경비병은 퇴마를 막지 못하고, 퇴마사는 독약으로 죽지 않습니다.
    .intro = 한번 뽑은 칼은 피를 보고야 거두겠다고 맹세했습니다. 누구의 피인지는 말하지 않았지요.

ask-hunt = 🗡️ 오늘 밤 퇴마를 시도할까요? 상대가 늑대면 아침에 죽습니다. **아니면 자신이 죽습니다.**
    .title = 퇴마
choice-hunt-seat = 퇴마: { $seat }
choice-hunt-pass = 퇴마 안 함
screen-act-hunt = 퇴마하기…
    .ask = 🗡️ 퇴마할 사람을 누르고 확인해 주세요. 상대가 늑대가 아니면 자신이 죽습니다.
event-hunted = { $night }일차 밤: { $target }에게 퇴마를 시도했습니다.

deed-hunt = { $place1 }이 { $place2 }에게 퇴마를 시도했습니다.
deed-hunt-nobody = { $place1 }이 퇴마를 시도하지 않았습니다.
died-hunt = { $day }일차 밤 퇴마사에게 살해됨
died-failed-hunt = { $day }일차 밤 퇴마 실패로 사망
