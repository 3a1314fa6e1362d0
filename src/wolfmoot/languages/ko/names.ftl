# How seats, cards and lists are named inside other sentences.
# A seat always ends in 님, so the particle after one is fixed. After anything else use JOSA().

list-separator = { ", " }
list-divider = { " / " }
sentence-gap = { " " }
seat = { $number }번 { $name }님
    .label = { $number }번 { $name }
    .bare = { $number }번
seat-nameless = 플레이어
centre-card =
    { $number ->
        [1] 첫
        [2] 두
       *[3] 세
    } 번째 버려진 직업
    .label = 버려진 직업 { $number }
role-count = { $role } ×{ $count }
language = 한국어
    .words = korean
game-classic = 클래식 늑대인간
    .words = 클래식
game-one-night = 한밤의 늑대인간
    .words = 한밤, 한늑
