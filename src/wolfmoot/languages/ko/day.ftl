# The day: more time, warnings, confirmations and the free discussion.

## More time

command-extend = 연장
    .about = 발언, 토론, 투표 시간을 1분 늘립니다
    .words = 시간연장
button-extend = 1분 연장
notice-extended = ⏱️ 방장이 시간을 1분 연장했습니다.
refused-nothing-to-extend = 발언, 토론, 투표 중에만 시간을 연장할 수 있습니다.
refused-already-extended = 이미 1분 연장했습니다. 더 늘리려면 **더 보기…** 버튼을 다시 눌러 주세요.
event-warned =
    ⏳ { $minutes ->
        [0] { $seconds }초
       *[other] { $minutes }분
    } 남았습니다. 기다리는 중: { $seats }

## The discussion

setting-day_talk = 낮 발언 방식
    .about = 낮에 한 명씩 차례로 발언할지, 다 함께 자유롭게 토론할지 정합니다.
value-day_talk-turns = 차례로 발언
value-day_talk-free = 자유 토론
ask-free-talk = 🗣️ 오늘 누구를 추방할지 자유롭게 토론해 주세요. 모두 준비되면 바로 투표를 시작합니다.
    .title = 토론
button-unready = 준비 취소
refused-nothing-to-take-back = 아직 준비 완료를 누르지 않아서 취소할 것이 없습니다.

## Answers

answer-sure = **{ $answer }**, 이대로 할까요? 되돌릴 수 없습니다.
button-dismiss = 그만두기
ask-shoot-none = 🔫 총을 쏠 수 없지만, 다른 사람들은 그 사실을 모릅니다. 쏘지 않기를 누르면 게임이 이어집니다.
    .title = 총 쏘기
choice-direction-seat = { $seat }부터
