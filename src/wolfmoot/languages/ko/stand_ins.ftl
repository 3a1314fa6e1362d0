# Stand-ins: the computer players that hold the seats of people who are away.

setting-stand_ins = 자동 대타
    .about = 아무 말 없이 투표를 두 번 연속 놓치면 봇이 대신 플레이합니다.

## Leaving and coming back

alert-missed = ⚠️ 방금 투표를 놓쳤어요. 다음 투표도 놓치면 봇이 대신 플레이합니다. 투표를 하거나 모두가 보는 채팅에 한마디만 남기면 괜찮아요.
notice-missed = 💤 { $pinged }이 투표를 두 번 연속 놓쳐 봇이 대신 플레이합니다. 돌아오려면 **돌아왔어요** 버튼을 눌러 주세요.
notice-closed-unplayed = 아무도 플레이하지 않은 채 모두 자리를 비워 게임을 취소했습니다. 전적에는 남지 않습니다.

## What they did

web-stand-in = 🤖 대타
stand-in-ballot = { $seat }(대타)
stand-in-deed = { $deed } (🤖 대타)
ending-stand-ins = **낮에 봇이 대신한 일**
stood-in = { $day }일차, { $seat } 대신: { $acts }
stood-in-talk = 발언
stood-in-ballot = 투표
stood-in-choice = 선택
