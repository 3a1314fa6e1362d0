role-crow = 까마귀
about-classic-crow = 매일 밤 다른 한 명을 저주할 수 있지만, 같은 사람을 이틀 연속 저주할 수는 없습니다. 그 사람은 다음 날 추방 투표와 결선 투표에서 한 표를 더 받습니다. 투표 결과에는 까마귀의 표로 나오고, 누가 까마귀인지는 공개되지 않습니다.
    .intro = 지붕에 내려앉기만 해도 이웃들이 그 집을 두고 수군거리기 시작합니다.

ask-curse =
    { $about_count ->
        [0] 🪶 오늘 밤 누구를 저주할까요? 그 사람은 내일 추방 투표에서 한 표를 더 받습니다.
       *[other] 🪶 오늘 밤 누구를 저주할까요? 그 사람은 내일 추방 투표에서 한 표를 더 받습니다. { $about }은 연속으로 저주할 수 없습니다.
    }
    .title = 저주
choice-curse-pass = 저주 안 함
event-cursed = { $night }일차 밤: { $target }을 저주했습니다.

deed-curse = { $place1 }이 { $place2 }을 저주했습니다.
deed-curse-nobody = { $place1 }이 아무도 저주하지 않았습니다.
