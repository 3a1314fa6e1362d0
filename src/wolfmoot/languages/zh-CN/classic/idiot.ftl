### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-idiot = 白痴
about-classic-idiot = 被投票放逐时，你会翻牌免死。之后仍可发言，但不能投票，也不能被投票。
    .intro = 你会跟稻草人打招呼，还会跟鹅吵架。谁都没办法真的生你的气。

event-pardoned = 🃏 { $seat } 翻牌亮出**白痴**，免于放逐。之后仍可发言，但不能投票，也不能被投票。
badge-voteless = 无投票权
