about-classic-villager = 你沒有特殊能力，只有發言和手中的一票。仔細聽，找出狼人。
    .intro = 這些臉你看了一輩子。最近，有幾張笑得慢了半拍。
