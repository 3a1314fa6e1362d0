# The names of One Night's roles, some of which Classic shares. The rest are under classic/.
# `words` is whatever else players call the role, for commands and table talk.

role-werewolf = 늑대인간
    .words = 늑대, 늑인, 마피아, 늑대 인간
role-villager = 마을주민
    .words = 시민, 주민, 마을 주민, 마을사람, 마을 사람
role-seer = 예언자
    .words = 예언가, 점쟁이
role-witch = 마녀
role-minion = 하수인
    .words = 미니언
role-sentinel = 수호자
role-doppelganger = 도플갱어
    .words = 도플
role-mason = 프리메이슨
    .words = 메이슨
role-robber = 강도
role-troublemaker = 말썽쟁이
    .words = 말썽꾸러기, 말썽장이, 트러블메이커
role-drunk = 주정뱅이
    .words = 술꾼
role-insomniac = 불면증환자
    .words = 불면증 환자, 불면증, 불면증자
role-hunter = 사냥꾼
    .words = 헌터
role-tanner = 무두장이
    .words = 무두쟁이
role-mystic_wolf = 신비한 늑대
role-dream_wolf = 잠자는 늑대
role-apprentice_seer = 견습 예언자
role-investigator = 심령 수사관
    .words = 수사관
role-village_idiot = 동네 바보
role-revealer = 폭로자
role-bodyguard = 경호원
