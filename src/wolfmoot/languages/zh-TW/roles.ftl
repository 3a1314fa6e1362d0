# The names of One Night's roles, some of which Classic shares. The rest are under classic/.
# `words` is whatever else players call the role, for commands and table talk.

role-werewolf = 狼人
    .words = 狼, 小狼, 普狼
role-villager = 村民
    .words = 平民, 民, 普通村民, 白板
role-seer = 預言家
    .words = 預言, 先知, 預
role-witch = 女巫
    .words = 巫
role-minion = 爪牙
role-sentinel = 哨兵
role-doppelganger = 化身幽靈
    .words = 化身, 幽靈
role-mason = 守夜人
role-robber = 強盜
role-troublemaker = 搗蛋鬼
    .words = 搗蛋
role-drunk = 酒鬼
role-insomniac = 失眠者
    .words = 失眠
role-hunter = 獵人
    .words = 獵
role-tanner = 皮匠
role-mystic_wolf = 狼先知
role-dream_wolf = 貪睡狼
role-apprentice_seer = 見習預言家
role-investigator = 靈異偵探
    .words = 偵探
role-village_idiot = 傻瓜
role-revealer = 揭密者
role-bodyguard = 保鑣
    .words = 保鏢
