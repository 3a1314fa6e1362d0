role-wolf_king = 늑대왕
    .words = 늑대 왕
about-classic-wolf_king = 동료 늑대들과 함께 사냥합니다. 죽을 때 한 명을 총으로 쏠 수 있지만, 독살되거나 자폭하면 쏠 수 없습니다.
    .intro = 흉터 없이 얻은 왕관이 아닙니다. 쓰러지더라도 혼자 가지는 않습니다.
