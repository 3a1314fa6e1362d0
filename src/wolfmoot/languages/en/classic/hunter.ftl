about-classic-hunter = When you die you may shoot one player, unless you were poisoned.
    .intro = You sleep in your boots, with one round in the barrel.
