### `link`: your seat in a browser.

command-link = 이어하기
    .about = 브라우저나 다른 기기에서 내 자리로 이어서 합니다
button-link = 다른 기기에서 이어 하기
link-about =
    다른 기기로 스캔하거나 그 기기에서 주소를 여세요. { $minutes }분 안에 한 번만 쓸 수 있습니다.
    링크를 연 사람은 내 카드를 보고 내 자리에서 행동할 수 있으니 남에게 주지 마세요. 링크를 새로 받으면 그 기기의 연결은 끊어집니다.
link-held = 다른 기기도 내 자리에 연결되어 있습니다. 새 링크를 받으면 그 기기는 연결이 끊깁니다.
button-link-anew = 연결 끊고 새 링크 받기
link-shut-out = 새 링크가 만들어져 이 브라우저는 자리와 연결이 끊겼습니다. 돌아오려면 자리가 있는 기기에서 링크를 받으세요.
refused-link-dead = { web-link-dead }
refused-link-seated = { web-link-seated }
web-link-qr = 내 자리로 가는 링크의 QR 코드
web-link-open = 내 자리
web-link-open-about = 이번 판과 이어지는 판을 이 브라우저에서 내 자리 그대로 할 수 있습니다.
web-link-follow = 여기서 이어 하기
web-link-dead = 더 이상 쓸 수 없는 링크입니다
web-link-dead-about = 링크는 몇 분 안에 한 번만 쓸 수 있습니다. 방의 메뉴에서 ‘{ button-link }’ 버튼을, 채팅에서는 ‘{ button-browser }’ 버튼을 눌러 새로 받으세요.
web-link-seated = 이 브라우저는 이미 그 방에 자리가 있습니다
web-link-seated-about = 다른 브라우저나 시크릿 창에서 링크를 열어 주세요.

## A chat's table in a browser

button-browser = 브라우저에서 열기
link-about-chat =
    이번 판과 이어지는 판의 내 자리를 브라우저에서 엽니다. 브라우저와 채팅 어느 쪽에서든 행동할 수 있습니다. { $minutes }분 안에 한 번만 쓸 수 있습니다.
    링크를 연 사람은 내 카드를 보고 내 자리에서 행동할 수 있으니 남에게 주지 마세요. 링크를 새로 받으면 그 브라우저의 연결은 끊어집니다.
    브라우저에서 모두에게 한 말은 채널에 올라가고 게임과 함께 저장됩니다.
link-talk-stays = 채널에 쓴 말은 브라우저에 보이지 않으니 { $chat } 화면도 함께 봐 주세요. 방장이 `/werewolf invite` 명령어를 쓰면 보이게 됩니다.
screen-talk-stays = { $chat } 채널에 쓴 말은 여기에 보이지 않습니다.
notice-dms-or-link = DM이 필요 없는 브라우저에서 해도 됩니다. `/werewolf link` 명령어로 내 자리를 열 수 있어요.
refused-no-address = 이 서버에는 참가자의 브라우저가 접속할 수 있는 주소가 없습니다. 운영자가 `WOLFMOOT_PUBLIC_URL` 값을 설정하거나 `--lan` 옵션으로 실행해야 합니다. 주소를 얻는 방법은 `docs/guests.md` 문서에 있습니다.
refused-chat-down = 이 방의 채팅에 연결할 수 없어 모두 기다리는 중입니다. 기다린 시간은 돌려드립니다.
refused-chat-behind = 채팅에 앞의 메시지가 아직 다 올라가지 않았습니다. 잠시 뒤에 다시 시도해 주세요.
refused-chat-moved-on = 이 방은 이미 끝나 여기서는 말하거나 다음 판을 열 수 없습니다. 새 방으로 가거나 채널에서 다음 판을 열어 주세요.
refused-profile-elsewhere = 채팅과 브라우저 사이에서는 전적을 볼 수 없습니다.
screen-hint-chat-down = { refused-chat-down }
web-shut-out = 이 브라우저는 자리와 연결이 끊겼습니다
web-shut-out-about = 새 링크가 만들어졌습니다. 돌아오려면 채팅에서 링크를 다시 받아 주세요.
