### `invite`: guests at a chat's table.

command-invite = 초대
    .about = 손님이 브라우저로 참가하거나 관전하게 하거나, 초대를 닫습니다
button-invite = 손님 초대하기
button-uninvite = 초대 닫기
invite-title = 손님을 초대합니다
invite-address = 🔗 이 주소만 있으면 누구나 게임 시작 전에 브라우저로 참가하거나 관전할 수 있습니다: { $address }
invite-talk-kept = 📝 살아 있는 참가자가 낮에 여기에 쓴 말은 손님과 관전자에게도 보이고, 게임 기록과 다시 보기에 저장됩니다. `/werewolf forget` 명령어로 내가 쓴 말을 지울 수 있습니다.
invite-screen = 게임을 소리 내어 진행하는 공용 화면 열기
invite-withdrawn = 이 초대는 마감되었습니다.
invite-posted = 채널에 초대 주소를 올렸습니다.
invite-renewed = 초대 주소가 새로 바뀌었습니다. 관전하던 사람과 공용 화면은 연결이 끊겼으니 새 주소로 다시 열어야 합니다. 자리에 앉은 손님은 그대로입니다.
notice-invite-closed = 🔒 초대가 마감되어 새로 참가할 수 없습니다. 이미 자리에 앉은 손님은 계속 플레이합니다.
lobby-guest = { $seat } (손님)
screen-talk-crosses = 이 방은 { $chat } 채널에서도 함께 진행됩니다. 모두에게 한 말은 채널에 올라가고 게임과 함께 저장됩니다. 채널에 쓴 말은 게임이 시작된 뒤 낮에만 여기에 보입니다.
screen-talk-ended = 게임이 끝나 { $chat } 채널의 답장은 여기에 보이지 않습니다.
screen-hint-uninvited = 초대가 마감되어 새로 참가할 수 없습니다. 관전은 계속할 수 있습니다.
screen-hint-host-uninvited = 내가 방장입니다. 보낼 링크가 필요하면 { web-menu }에서 ‘{ button-invite }’ 버튼을 누르세요. 컴퓨터 플레이어를 넣고 시작해도 됩니다.
screen-hint-host-guest = 내가 방장입니다. 인원이 모자라면 컴퓨터 플레이어를 넣은 뒤 시작하세요.
refused-not-invited = { screen-hint-uninvited }
refused-invite-needs-chat = 이 방은 따로 초대할 필요가 없습니다. 방 주소를 공유해 주세요.
refused-invite-by-guest = 손님 초대는 채널에 있는 방장만 할 수 있습니다.
refused-invite-not-open = 이 방에는 열려 있는 초대가 없습니다.
refused-not-for-guests = 채널에 있는 방장만 할 수 있습니다.
refused-rematch-in-channel = 다음 판은 채널에 있는 사람이 열어야 합니다.
refused-kick-only-guests = 게임 중에는 손님만 내보낼 수 있습니다.
notice-removed = 🚪 방장이 { $seat }을 내보내 봇이 대신 플레이합니다.
