# How seats, cards and lists are named inside other sentences.
#
# Terms, in every Korean file:
# - The teams are 마을주민팀, 늑대인간팀 and 무두장이팀, in both games. 마을주민 is the role, and
#   특수 직업 are the gods. 시민 is understood when typed, but never written.
# - A role is a 직업, a table a 방 and its host the 방장. The den is the 늑대 소굴, and the centre
#   cards are 버려진 직업.
# Forms:
# - News is in 합니다체, a question ends in -ㄹ까요 and a request in -아/어 주세요. A death takes no
#   honorific, which would make it a condolence.
# - After a seat or a list of seats, write the particle that follows 님: 이, 을, 은, 과, 으로. Never
#   write 님 there. The translator leaves it off a computer player and mends the particle. Lists and
#   rows such as "name: role" have it only before a particle. After anything else use JOSA().

list-separator = { ", " }
list-divider = { " / " }
sentence-gap = { " " }
seat = { $number }번 { $name }님
    .label = { $number }번 { $name }
    .listed = { $number }번 { $name }
    .bare = { $number }번
seat-nameless = 플레이어
centre-card = 버려진 직업 { $number }번
    .label = 버려진 직업 { $number }
role-count = { $role } ×{ $count }
language = 한국어
    .words = korean
game-classic = 클래식 늑대인간
    .words = 클래식
game-one-night = 한밤의 늑대인간
    .words = 한밤, 한늑
