### `link`: your seat in another browser.

command-link = 이어하기
    .about = 다른 기기에서 내 자리로 이어서 합니다
button-link = 다른 기기에서 이어 하기
link-about =
    다른 기기로 스캔하거나 그 기기에서 주소를 여세요. { $minutes }분 안에 한 번만 쓸 수 있습니다.
    링크를 연 사람은 내 카드를 보고 내 자리에서 행동할 수 있으니 남에게 주지 마세요. 링크를 새로 받으면 그 기기의 연결은 끊어집니다.
link-held = 다른 기기도 내 자리에 연결되어 있습니다. 새 링크를 받으면 그 기기는 연결이 끊깁니다.
button-link-anew = 연결 끊고 새 링크 받기
link-shut-out = 새 링크가 만들어져 이 브라우저는 자리와 연결이 끊겼습니다. 돌아오려면 자리가 있는 기기에서 링크를 받으세요.
refused-link-needs-browser = `이어하기` 명령은 브라우저에서 연 방에서만 쓸 수 있습니다. 채팅에서 연 게임은 그 채팅에서 해 주세요.
refused-link-dead = { web-link-dead }
refused-link-seated = { web-link-seated }
web-link-qr = 내 자리로 가는 링크의 QR 코드
web-link-open = 내 자리
web-link-open-about = 이번 판과 이어지는 판을 이 브라우저에서 내 자리 그대로 할 수 있습니다.
web-link-follow = 여기서 이어 하기
web-link-dead = 더 이상 쓸 수 없는 링크입니다
web-link-dead-about = 링크는 몇 분 안에 한 번만 쓸 수 있습니다. 방의 메뉴에서 ‘{ button-link }’ 버튼을 눌러 새로 받으세요.
web-link-seated = 이 브라우저는 이미 그 방에 자리가 있습니다
web-link-seated-about = 다른 브라우저나 시크릿 창에서 링크를 열어 주세요.
