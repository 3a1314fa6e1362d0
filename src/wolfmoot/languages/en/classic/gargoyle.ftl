role-gargoyle = Gargoyle
    .words = garg
about-classic-gargoyle = Each night, inspect one other player and learn their exact role. You are a lone wolf: you and the pack do not know each other, and you cannot self-destruct. Once the pack is dead, you take over the kill.
    .intro = Three hundred years on the church roof, and nobody has ever looked up. You have looked down the whole time.
