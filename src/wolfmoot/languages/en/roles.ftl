# The names of One Night's roles, some of which Classic shares. The rest are under classic/.
# `words` is whatever else players call the role, for commands and table talk.

role-werewolf = Werewolf
    .words = wolf, wolves, werewolves, ww, mafia, mafioso, warewolf
role-villager = Villager
    .words = vanilla, townie, civilian, citizen, villy, villa, vanilla villager, bystander
role-seer = Seer
    .words = prophet, fortune teller
role-witch = Witch
role-minion = Minion
role-sentinel = Sentinel
role-doppelganger = Doppelganger
    .words = doppelgänger, doppel, doppleganger
role-mason = Mason
    .words = freemason
role-robber = Robber
    .words = thief
role-troublemaker = Troublemaker
    .words = trouble maker, trouble-maker, tm
role-drunk = Drunk
role-insomniac = Insomniac
    .words = insom
role-hunter = Hunter
role-tanner = Tanner
role-mystic_wolf = Mystic Wolf
role-dream_wolf = Dream Wolf
role-apprentice_seer = Apprentice Seer
    .words = apprentice
role-investigator = Investigator
role-village_idiot = Village Idiot
role-revealer = Revealer
role-bodyguard = Bodyguard
