about-classic-hunter = 出局時可以開槍帶走一名玩家，但被毒死時不能開槍。
    .intro = 你睡覺從不脫靴，槍膛裡永遠留著一發子彈。
