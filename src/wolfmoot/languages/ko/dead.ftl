# The room of the dead, in a chat.

button-dead = 유령 대화방에 쓰기
dead-title = 유령 대화방
dead-empty = 아직 아무 말도 없습니다.
dead-field = 죽은 사람만 볼 수 있습니다
dead-talk-by = 👻 **{ $seat }:**{ " " }
dead-relayed = 👻 탈락했지만 팀이 이기면 함께 이깁니다. 죽은 사람끼리 이야기하려면 이 DM에 그대로 쓰거나 아래 버튼을 누르세요. 게임이 끝날 때까지 살아 있는 사람에게는 보이지 않습니다. `내직업` 같은 명령어도 여기서 그대로 쓸 수 있어요.
dead-still-in-den = Slack에서는 늑대 그룹 DM에서 내보낼 수 없습니다. 그곳에는 더 이상 글을 쓰지 말아 주세요.
dead-reminder = 🤫 죽은 사람은 유언 말고는 게임이 끝날 때까지 채널에서 말할 수 없습니다.
dead-instead = 죽은 사람끼리는 여기서 이야기할 수 있어요.
dead-which = 여러 게임에 참가 중이라 방금 메시지는 아무에게도 전하지 않았습니다. 어디에 쓸지 골라 주세요.
refused-dead-alone = 아직 함께 이야기할 죽은 사람이 없어서 방금 메시지는 아무에게도 전하지 않았습니다.
