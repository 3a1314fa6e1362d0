role-mechanical_wolf = 기계 늑대
    .words = 기계늑대, 로봇 늑대
about-classic-mechanical_wolf = 첫날 밤 반드시 한 명을 골라 그 직업을 알아내고 학습합니다. 정확한 직업을 보는 조사에는 그 직업으로 보이고, 둘째 밤부터 그 능력을 씁니다. 예언자나 심령술사는 조사, 마녀는 독약 하나, 사냥꾼이나 늑대왕은 총, 경비병은 독약까지 막는 보호입니다. 그 밖의 늑대를 학습하면 공격을 이어받은 뒤 추가 공격을 한 번 할 수 있고, 다른 직업은 아무 능력도 주지 않습니다. 무리 밖의 늑대라서 다른 늑대들과 서로를 모르고, 자폭할 수 없습니다. 무리가 모두 죽으면 공격을 이어받습니다.
    .intro = 시계공은 보는 대로 따라 하는 기계를 만들었습니다. 맨 처음 본 것이 늑대였지요.

ask-learn = ⚙️ 누구의 직업을 학습할까요? 직업은 바로 알게 되고, 얻은 능력은 내일 밤부터 씁니다. 반드시 골라야 하며, 시간이 지나면 무작위로 정해집니다.
    .title = 학습
event-learned = ⚙️ { $target }의 직업을 학습했습니다. **{ $role }**입니다.
ask-strike = ⚙️ 오늘 밤 원래 공격에 더해 추가 공격을 할까요? 게임 중 한 번뿐입니다.
    .title = 추가 공격
choice-strike-seat = 공격: { $seat }
choice-strike-pass = 아껴 두기
screen-act-strike = 추가 공격…
    .ask = ⚙️ 공격할 사람을 누르고 확인해 주세요. 추가 공격은 한 번뿐입니다.
event-struck = { $night }일차 밤: { $target }을 추가로 공격했습니다.

deed-learn = { $place1 }이 { $place2 }의 직업({ $role1 })을 학습했습니다.
deed-strike = { $place1 }이 { $place2 }을 추가로 공격했습니다.
deed-strike-nobody = { $place1 }이 추가 공격을 아껴 두었습니다.
