role-ghost_rider = 惡靈騎士
    .words = 惡靈, 惡夜騎士
about-classic-ghost_rider = 你和狼隊友一起行動，夜裡不會被刀死、毒死或獵殺。第一個查驗你或對你下毒的好人會被反傷，在天亮時死亡，但仍會得到查驗結果。反傷整局只有一次。你不能自爆，也不能被狼隊自刀。
    .intro = 他們把你連人帶馬一起下葬。回來的是什麼，最好別看得太仔細。

deed-reflect = { $place1 } 反傷了 { $place2 }。
died-reflected = 第 { $day } 夜被惡靈騎士反傷
