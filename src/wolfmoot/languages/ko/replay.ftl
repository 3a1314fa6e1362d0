# Replays and the profile page. The `web-` entries take no arguments.

## The replay

replay-link = 다시 보기
replay-deal = 직업 배정
replay-day = { $day }일차 낮
web-replay = 다시 보기
web-replay-missing = 다시 보기를 찾을 수 없어요
web-replay-missing-about = 끝까지 진행한 게임만 다시 볼 수 있고, 오래된 게임은 삭제되었을 수도 있어요. 링크가 온전한지도 확인해 주세요.
web-replay-needs-script = 다시 보려면 JavaScript가 필요해요. 켠 뒤 새로 고침하거나 게임 기록을 내려받으세요.
web-replay-download = JSON으로 내려받기
web-replay-controls = 한 장면씩 보기
web-replay-viewer = 시점
web-replay-all = 전지적 시점
web-replay-chapters = 낮과 밤
web-replay-step = 장면
web-replay-back = 이전 장면
web-replay-forward = 다음 장면
web-replay-keys = ← → 키로 한 장면씩, Shift와 함께 누르면 낮과 밤 단위로 넘겨요.
web-replay-secret = 비밀
web-replay-chart = 누가 의심받았나
web-replay-chart-sharp = 늑대인간팀이 아닌 직업을 받고 살아 있던 고수 컴퓨터 플레이어들이 본, 각자가 늑대일 확률의 평균이에요:
web-replay-chart-supposed = 늑대인간팀이 아닌 직업을 받고 살아 있던 자리에 고수 컴퓨터 플레이어가 앉았다고 가정한, 각자가 늑대일 확률의 평균이에요. 실제 플레이어들의 생각은 아니에요.
web-replay-chart-seat = 이 자리에서 알 수 있던 정보로 고수 컴퓨터 플레이어가 계산한, 각자가 늑대일 확률이에요.
web-replay-chart-figures = 낮이 끝날 때마다의 수치
web-replay-chart-player = 플레이어

## The profile

web-profile = 내 전적
web-profile-nickname = 닉네임
web-profile-save = 저장
web-profile-games = 게임
web-profile-wins = 승리
web-profile-rate = 승률
web-profile-recent = 최근 게임
web-profile-won = 승
web-profile-lost = 패
web-profile-empty = 아직 끝낸 게임이 없어요
web-profile-empty-about = 한 판을 끝내면 승패와 직업, 다시 보기가 여기에 쌓여요.
web-profile-play = 한 판 하러 가기
web-profile-cookie = 전적은 이 브라우저에 연결돼 있어요. 쿠키를 지우면 다시 볼 수 없어요.
web-profile-forget = 내 기록 지우기
web-profile-forget-sure = { forget-sure }
web-profile-forget-yes = { button-forget }
