about-classic-villager = You have no power but your voice and your vote. Listen well, and find the wolves.
    .intro = You have known these faces all your life. Lately, some of them smile a moment too late.
