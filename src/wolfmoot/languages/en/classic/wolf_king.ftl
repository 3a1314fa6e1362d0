role-wolf_king = Wolf King
    .words = wolfking
about-classic-wolf_king = You hunt with the pack. When you die you may shoot one player, unless you were poisoned or self-destructed.
    .intro = No one wears this crown without scars. If you must fall, you will not fall alone.
