"""The Korean commands, which both chats must answer."""

# Each Korean form, something that only its answer says, and whether that comes by DM.
KOREAN = [
    ("!도움말", "Wolfmoot 도움말", False),
    ("!명령어", "!바로투표", False),
    ("!게임배경", "게임 배경", False),
    ("!게임방법", "게임 방법", False),
    ("!참고", "스크린샷", False),
    ("!직업목록", "무두장이", False),
    ("!직업소개 강도", "강도 (마을주민팀)", False),
    ("!직업소개 모두", "도플갱어", True),
    ("!능력순서", "능력 순서", False),
    ("!승리조건", "승리 조건", False),
    ("!내정보", "아직", True),
    ("!현황", "열린 방이 없습니다", False),
    ("!순위", "아직 순위가 없습니다", False),
    ("!닉네임", "어떤 닉네임", False),
    ("!닉네임 달빛", "달빛", False),
    ("!시작", "1번 달빛 (방장)", False),
]
