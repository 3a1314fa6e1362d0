role-white_wolf_king = 백랑왕
about-classic-white_wolf_king = 동료 늑대들과 함께 사냥합니다. 낮 발언 시간에 자폭하며 한 명을 데려갈 수 있고, 그러면 투표 없이 낮이 끝납니다. 다른 이유로 죽으면 아무도 데려가지 못합니다.
    .intro = 숱한 겨울을 나며 털이 하얗게 셌습니다. 마지막 한 번의 도약은 대낮을 위해 아껴 두었습니다.

ask-explode-with = 💥 오늘 발언이 끝나기 전까지 데려갈 사람을 골라 자폭할 수 있습니다. 직업이 공개된 채 둘 다 죽고, 투표 없이 낮이 끝납니다. 계속 숨어 있으려면 누르지 마세요.
    .title = 자폭
ask-explode-campaign-with = 💥 보안관 투표가 시작되기 전까지 데려갈 사람을 골라 자폭할 수 있습니다. 직업이 공개된 채 둘 다 죽고, 오늘은 보안관 선거도 추방도 없이 낮이 끝납니다. 계속 숨어 있으려면 누르지 마세요.
    .title = { ask-explode.title }
choice-explode-seat = 데려가기: { $seat }

died-taken = { $day }일차 낮 자폭에 휘말려 사망
