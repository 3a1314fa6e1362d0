### Time to read: a computer player's speech, and the card and the rules of a person alone.

button-moveon = 다음 발언
button-begin = 안 보고 시작하기
screen-hint-waits-for-card = 카드를 확인하면 밤이 시작됩니다.
screen-hint-waits-for-rules = 읽는 동안 게임은 멈춰 있습니다.
notice-closed-unattended = 아무도 돌아오지 않아 게임을 취소했습니다. 전적에는 남지 않습니다.
