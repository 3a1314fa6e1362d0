"""Other ways to put things in English, each rewritten to one that `sentences` knows."""

from wolfmoot.talk.grammar import OF_ANOTHER, UNNAMED_YET

REWRITES = (
    # Shorthand
    (r"\b(?:maf|wolfie|woof|were wolf)\b", "<werewolf>"),
    (r"\bvill?\b|\bvillage (?:person|folk)\b", "<villager>"),
    (r"\ban <idiot>", "a fool"),
    # Other ways to say "I checked Sam: wolf"
    (
        r"\b(?:my <report_of>(?:check(?: result)?|result|scan|investigation)s?|i (?:<checked>)"
        r"(?<!check))(?: (?:from|for|of|on))? <report_of>(?:is|was|says|shows)?(?:,|,? and|that)? "
        r"(?=<finding>)",
        "i checked ",
    ),
    (
        UNNAMED_YET + r"(?!check <seat>)<report_of>(?:check(?: result)?|<seer>s? result)"
        r"(?: (?:from|for|of))? <report_of>(?:is|was|,) (?=<finding>)",
        r"\1i checked ",
    ),
    (r"<head>(<finding>),? according to my (?:check|result)<close>", r"i checked \1"),
    # A psychic's report, and a gravekeeper's: "my grave result on Sam: good"
    (
        r"<head>(?:my <report_of>(?:inspection|reading) (?:of|on|for) (<seat>)"
        r"|(<seat>)s exact role)(?: <when>)? (?:<is>|,|says|shows|showed) (?=<the><role>)",
        r"i looked at \1\2s card,",
    ),
    (
        r"<head>(?:(?:my|the) )?(?:grave|<role>(?= (?:info|report)))(?: (?:result|info|report))? "
        r"(?:on|for|of) (<seat>) (?:,|is|was|says|shows|showed) (?=<what>)",
        r"\1 was ",
    ),
    (r"(?<=<seat>)s grave (?:is|was|says|said|shows|showed|,) (?=<what>)", " was "),
    (
        r"(?<=<seat>),? (?:(?:who|whom|that) )?(?:(?:we|was|got) )?(?:exiled|lynched|voted (?:out"
        r"|off))(?: <when>)?,? (?=(?:was|is) <what>)",
        " ",
    ),
    (r"(?<=<seat>),(?:and )?it (?:says|said|shows|showed) (?=<the><role> <close>)", ","),
    (r"(?<=\bexiled),(<seat>),(?=was <what>)", r",\1 "),
    # Idle words
    (r"\b(?:u+[hm]+|erm?)\b", ""),
    (
        r"\b((?:im|i am|i was)(?: (?:the|an?))?) [,.][\s,]{0,4}(?:like,)?"
        r"(?= <the><role>(?: <close>| and\b))",
        r"\1 ",
    ),
    (
        r"\bif (?:(?:you|u|anyone|anybody|yall|it|that|we|i|im)(?:s|re)?\s)(?:[a-z]+\s){0,3}"
        r"(?:know|helps?|cares?|wondering|asking|honest|matters|curious|interested|believe me"
        r"|listening|missed it)(?: or not)?(?=,?\s?(?:im|i am|i was)\b)",
        ",",
    ),
    (r"\b(?:if you ask me|if i had to guess)\b", ",i think,"),
    (r"\b(?:no doubt|not gonna lie|no cap|(?:like|as) i (?:said|told you))\b", ","),
    (
        r"\b(?:trust me|believe me|believe it or not|to be honest|by the way|for the record"
        r"|i swear)\b",
        ",",
    ),
    (r"\b(?:so|as) (?:you|everyone|everybody|yall|we)(?: all)? knows?\b", ","),
    (r"\b(?:without (?:a|any) doubt|more and more)\b", ""),
    (r"(?:\bon )?\b(?:night|day|round|n|d) (?:<number>|\d+|one|two|three)(?![a-z])", ","),
    (r"\b(?:100|1000),|\bone hundred percent\b", " "),
    (r"\b(?:[5-9]\d),? (?:sure)?", " probably "),
    (
        r"(?<=<mark>) (?!(?<=<seat>\s)(?:was|kidd|jok|mess|troll))(?="
        r"(?:<laugh> ){0,2}<joke><close>)",
        ",",
    ),
    # Said to a player's face: "Sam, I think you're a wolf"
    (r"(<seat>),? (i think|i bet) (?=(?:you|u|youre|ur)\b)", r"\2 \1 "),
    (r"(?<=<seat>),(?=(?:you|u|youre|ur)\b)", " "),
    (r"(?<=<seat>) (?:youre|ur|you are|u r|u are|your(?= an? <label>| <shady>))(?![a-z])", " is"),
    (r"<head>(?:youre|you are|ur|u r) (<a><label>),? (<named>)(?= <close>)", r"\2 is \1"),
    (r"(<named>),? (?:(?:just|please) )?(?:stop|quit) (<shady>)", r"\1 is \2"),
    (r"<head>(?:stop|quit) (<shady>),? (<named>)(?= <close>)", r"\2 is \1"),
    # Other ways to say "I'm the witch"
    (
        r"^(?:(?:ok|okay|well|so|fine|yeah|hi|just),? ){0,2}(?!<wolf>|<idiot>|<village_idiot>)"
        r"(<role>)(?=(?:,? (?:too|obviously|obv[is]?|of course|ofc|sadly|unfortunately|as usual"
        r"|as always|honestly|actually|duh|btw|lol))?(?:\.(?!<summons>)|$)"
        r"|,(?:and )?(?:i )?(?:<checked>(?<!check)|<looked>|<swapped>|robbed)\b)",
        r"im \1",
    ),
    (
        r"(<seat>(?:(?!<role>)<inside>){1,24}((?!<wolf>)<role>))(?:[,.]| (?=because|but))"
        r"(?:(?:but|because|cause|no),? )?(?:i (?:am|was)|thats me)<close>",
        r"\1.im \2",
    ),
    (r"\bi (?:too|myself) (?=am|was)", "i "),
    (r"\b(im|i am|i was),(?:in fact|actually|indeed|however|of course),", r"\1 "),
    (r"<head>what (?:im|i am) (?:saying|telling you) is(?: that)?", ""),
    (r"<head>being (?=the (?!<wolf>)<role>,i\b)", "im "),
    (r"\bi used my (<role>)s? (?:power|abilit|skill|action)[a-z]*", r"im the \1,"),
    (r"\bi,? (?:as|being) (<the><role>),?(?! (?:would|could|might)\b)", r"im \1,i "),
    (r"<head>(?:role|role claim|claim),(?=<role> <close>)", "im "),
    (r"\b(?:im|i am) not <the><role>,(?:but )?(?=just\b|only\b)", "im "),
    # Other ways to say "Sam is good" and "Sam is a wolf"
    (r"\b(?:on|with) the (?=<good> (?:side|team))|\bon (?:team|the) (?=<label>)", ""),
    (r"\bon (?:our|my) (?:side|team)\b|(?<=s\s)(?:one of|with) us\b", "<good>"),
    (r"(?<=s\s)in the <good>|<good> to trust\b", "<good>"),
    (r"\b<the>non,?(?=<wolf>)", "not "),
    (r"(?<=<seat>) checks out\b", " is <good>"),
    (r"\bneither (<seat>) nor (<seat>) (?:is|are)\b", r"\1 and \2 are not"),
    (r"\b(?:found|got|caught) (<the><wolf>),(?:and )?(?:its|it is) (?=<seat>)", r",\1 is "),
    # Other ways to say "Sam is sus": "Sam is quiet and a bit sus", "Sam's story is sus"
    (
        r"<head>(<named> (?:is|s|was|has been))\s"
        r"(?:(?!\b(?:not|say|i|he|she|you|they|who|think|if))<plain>){1,30}?"
        r"(?:\sand|,(?:and|so|which is|thats)?) (?=(?:<degree> ){0,2}<shady> <close>)",
        r"\1 ",
    ),
    (
        r"(?<=<seat>)s (?:story|claim|vote|voting|behaviou?r|defen[cs]e|silence|speech|logic"
        r"|reaction)(?= <is> <a><shady>)",
        "",
    ),
    (r"\b(?:a bad feeling|something (?:is|s) (?:off|wrong)) (?:about|with)", "suspect"),
    (
        r"<head>(?:(?:then|so|well|ok|and|i think) ){0,2}(?:(?:it )?(?:could|might|may|must|has to"
        r"|gotta) be|its (?:gotta|got to) be)(?= (?:either )?<named>(?: or <named>)?(?: then)? "
        r"<close>)",
        "i think its",
    ),
    (r"\bits (?:either )?(<named>) or (<named>)(?= (?:then )?(?:[,.]|$))", r"its \1 and \2"),
    (r"(?<=<seat>) (?:seems|feels|is) (?:<degree> ){1,2}off <close>", " is <shady>"),
    (r"\bmy gut (?:says|tells me|is telling me)(?: its)?(?= <named> <close>)", "i think its"),
    (r"<head>(<named>),? (?:i think|for sure|probably)(?=\.|$)", r"i think its \1"),
    (
        r"<head>(<named>),? (?:i think )?(?:its|it is|it (?:might|must|has to) be) you<close>",
        r"i think its \1",
    ),
    # Other ways to say "vote Sam"
    (r"<head>(vote|voting|(?:main |top |prime )?suspect),(?=<seat> <close>)", r"\1 "),
    (r"\b(?:get|want) (<seat>) (?:out|gone)\b", r"vote \1"),
    (r"<head>(?:put (?:your|all)|all|everyone put your) votes? on\b", "vote"),
    # "I swapped Sam's card and Ada's", "I robbed Sam, who was the seer"
    (r"(?:(?<=<seat>s\scard)|(?<=<seat>s\srole)) and (?=<seat>)", " with "),
    (r"(?<=<seat>),? (?:who|which) (?=(?:is|was|had|turned)\b)", ",he "),
    # "My badge plan is Sam tonight, then Ada"
    (
        r"\bbadge (?:plan|flow|order)(?:<plain>|,){0,30}+(<seat>)(?! (?:is|s)\b)"
        r"(?:(?:\b(?:tonight|first|and|then|the|night|after|next|tomorrow|followed by)\b|[\s,、=])"
        r"{0,12}(<seat>)(?! (?:is|s)\b))?",
        r"badge plan \1\2,",
    ),
    # Where a clause ends
    (
        r"\s(?=(?:but|however|because|cause|cuz|coz|bc|since|although|which|why|so (?!<label>|is\b"
        r"|are\b))\b)",
        ",",
    ),
    (
        r"(?<!<mark>)(?<!<seat>s)\sand\b(?! (?:only|i (?:are|were))\b| (?:the )?<card>"
        r"|(?<=me\sand) <seat> (?:are|were))",
        ",and",
    ),
    (r"(?<=<mark>) and\b(?! (?:(?:i|me) (?:are|were|both)|me|myself|also)\b| <the><mark>)", ",and"),
    (r"(?<=<label>) and(?= <seat>| (?:the )?<card>| <the><label> (?:is|was|are) <seat>)", ",and"),
    (r"(?<=<label>)\s(?=(?:i|im|who|what|dont|is <seat> an?)\b)(?!i (?:think|guess) <close>)", ","),
    # A condition that has had its consequence: "if I die don't be sad, I'm the witch"
    (
        r"(\bif\s<inside>{1,40}?(?:,|\b(?:dies?|dead|me|claims?|counterclaims?|ccs|tonight)\s)"
        r"(?:(?:then|just|please) ){0,2}(?:dont|vote|lynch|exile|kill|remember|follow|trust)\b"
        r"<inside>{0,40}+),(?=(?:im|i am) <a>(?!<wolf>)<role>)",
        r"\1.",
    ),
    # Taken back or put right: "I'm the seer NOT", "Sam is a wolf, sorry I meant Ben"
    (
        r"(?<=<label>)(?:[,.](?:<laugh>|well"
        r"|actually)[,.]?)? (?=not(?: really)?(?: <laugh>)?<close>)",
        ",",
    ),
    (
        r"<seat>((?:<plain>|<label>){0,24}+(?:[,.](?:(?:and )?(?:he|she) <is>)? <what>)?)[,.\s]"
        r"<oops> (<seat>)(?=[,.]|$)",
        r"\2\1",
    ),
    (
        r"\b(?:im?|i am|ill) (?:tak(?:e|ing) back|(?:withdraw|retract|drop)(?:p?ing)?|tak(?:e|ing)"
        r"(?= my <role> claim back)) my (?:(<role>) claim(?: back)?|claim (?:of|as|to be) "
        r"<the>(<role>))",
        r"i lied about being \1\2",
    ),
    (r"(?<=take\sback\s)(?:what|everything) i (?:just )?said<close>", "that"),
    (r"<role>[,.\s]<oops> <the>(<role>)<close>", r"\1"),
    # "It's Sam" accuses nobody after "someone saved me", nor bare after just any words
    (
        rf"({OF_ANOTHER}<plain>{{0,24}}?)\b(?:(?<=\?i\sthink\s)|(?!its <named> too\b))<its>",
        r"\1 namely",
    ),
    (
        r"<head>(?!<inside>*?(?:<guilt>|<seat>|<own_role>|\b(?:not me|(?:who|got) it|is it|sure"
        r"|telling (?:you|u)|obvious|think|thought|figured|i know)\b)|(?:(?:<laugh>|<adverb>|yeah"
        r"|yes|yep"
        r"|well|hmm+|oh|look|listen|come on|dude|bro|people) ){1,3}<close>)"
        r"(<inside>++[,.?])(?:its|it is)(?= <named> <close>)",
        r"\1 namely",
    ),
)
