role-idiot = 白痴
    .words = 白癡
about-classic-idiot = 被投票放逐時，你會翻牌免死。之後仍可發言，但不能投票，也不能被投票。
    .intro = 你會跟稻草人打招呼，還會跟鵝吵架。誰都沒辦法真的生你的氣。

event-pardoned = 🃏 { $seat } 翻牌亮出**白痴**，免於放逐。之後仍可發言，但不能投票，也不能被投票。
badge-voteless = 無投票權
