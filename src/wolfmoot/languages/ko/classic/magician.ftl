role-magician = 마술사
    .words = 매지션
about-classic-magician = 매일 밤 늑대들이 깨기 전에 생존자 두 명(자신도 가능)을 맞바꿀 수 있습니다. 그날 밤 한쪽을 노린 능력은 아무도 모르게 다른 쪽에게 갑니다. 한 사람은 게임 중 한 번만 바꿀 수 있습니다.
    .intro = 컵 두 개와 콩 한 알, 그리고 어느 컵인지 똑똑히 봤다고 믿는 늑대 한 마리.

ask-juggle = 🎩 오늘 밤 어느 두 사람을 맞바꿀까요? 한쪽을 노린 능력은 다른 쪽에게 갑니다. 한 사람은 게임 중 한 번만 바꿀 수 있습니다.
    .title = 맞바꾸기
choice-juggle-pass = 바꾸지 않기
event-juggled = { $night }일차 밤: { $seats }을 맞바꿨습니다.

deed-juggle = { $place1 }이 { $place2 }과 { $place3 }을 맞바꿨습니다.
deed-juggle-nobody = { $place1 }이 아무도 바꾸지 않았습니다.
deed-redirected = 하지만 마술 때문에 실제 대상은 { $place2 }이었습니다.
deed-with-outcome = { $deed } { $outcome }
