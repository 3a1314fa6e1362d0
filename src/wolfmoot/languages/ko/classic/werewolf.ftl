about-classic-werewolf = 매일 밤 동료 늑대들과 공격할 사람을 고릅니다. 낮에는 마을주민인 척하세요.
    .intro = 이 골목에서 소금을 꾸러 가 보지 않은 집이 없습니다. 어느 집 빗장이 헐거운지도 다 알지요.

ask-explode = 💥 오늘 발언이 끝나기 전까지 자폭할 수 있습니다. 직업이 공개된 채 죽고, 투표 없이 낮이 끝납니다. 계속 숨어 있으려면 누르지 마세요.
    .title = 자폭
ask-explode-campaign = 💥 보안관 투표가 시작되기 전까지 자폭할 수 있습니다. 직업이 공개된 채 죽고, 추방 없이 낮이 끝납니다. **선거는 무산되어** 이번 게임에는 보안관이 없습니다. 계속 숨어 있으려면 누르지 마세요.
    .title = { ask-explode.title }
ask-explode-postpone = 💥 보안관 투표가 시작되기 전까지 자폭할 수 있습니다. 직업이 공개된 채 죽고, 추방 없이 낮이 끝납니다. **선거는 내일로 미뤄지고**, 그때 또 자폭이 나오면 무산됩니다. 계속 숨어 있으려면 누르지 마세요.
    .title = { ask-explode.title }
choice-explode-yes = 자폭
event-exploded =
    { $target ->
        [none] 💥 **{ $role }** { $seat }이 자폭했습니다! 투표 없이 낮이 끝납니다.
       *[other] 💥 **{ $role }** { $seat }이 자폭하며 **{ $target }**을 데려갔습니다! 투표 없이 낮이 끝납니다.
    }

died-self-destruct = { $day }일차 낮 자폭
