### The private rooms of the living.

den-moved = 이제부터 늑대 소굴은 여기입니다. 이전 그룹 DM에는 더 이상 글을 쓰지 말아 주세요.
rooms-both = 💬 비밀 대화방이 두 곳 있습니다. 늑대 소굴과, 밤에 열리는 연인 대화방입니다. 엉뚱한 곳에 전해지지 않도록 이 DM에 바로 쓰지 말고 아래 버튼으로 써 주세요.
rooms-which = 비밀 대화방이 여러 곳이라 방금 메시지는 아무에게도 전하지 않았습니다. 어디에 쓸지 골라 주세요.
button-lovers = 연인에게 쓰기
lovers-title = 연인 대화방
lovers-empty = { den-empty }
lovers-field = 연인만 볼 수 있습니다
lovers-talk-by = 💘 **{ $seat }:**{ " " }
lovers-relayed = 💬 밤에 연인과 이야기하려면 이 DM에 그대로 쓰세요. 게임이 끝날 때까지 다른 사람은 내용도, 대화방이 있다는 것도 알 수 없습니다.
lovers-computer = 💬 { refused-lover-is-computer }
refused-lover-is-computer = 연인이 컴퓨터 플레이어라서 개인 메시지를 읽거나 답하지 않습니다.
refused-not-in-lovers = 방금 메시지는 아무에게도 전하지 않았습니다. 연인 대화방은 살아 있는 연인에게 밤에만 열리고, 한자리에 모여 할 때는 열리지 않습니다.
web-room-lovers = 연인 전용
web-to-lovers = 연인
web-say-lovers = 연인에게 말하기…
web-draft-aside = 이제 다른 대화방에서 말합니다. 보내지 않은 메시지는 따로 보관했습니다.
