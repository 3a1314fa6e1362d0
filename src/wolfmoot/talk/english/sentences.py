"""English sentences: muted where not asserted, then matched."""

from wolfmoot.talk.grammar import Meaning

UNSAID = (
    # Questions, with a question mark or without
    r"<head><clause>,(?:right|no|yes|yeah|correct|eh|huh|isnt (?:he|she|it)|or \w+)\?",
    r"<head><clause>\?(?<!,ok\?)",
    r"<head>(?:you|u) (?:sure|really think|mean)\b<clause>",
    r"\b(?:why|whos?|hows?|whats?|whether|where|which one)\b<clause>",
    r"<head>(?:(?:so|and|but|wait|ok|then|hmm) )?(?:is|isnt|are|am|was|were|do|does|did|should"
    r"|shall|can|could|would|will|anyone|anybody)\s(?:<seat>(?! too)|(?:i|we|you|u|he|she|they|it"
    r"|else)\b)(?! <close>)<clause>",
    # Whose view it is, said last: "Ben is good, according to Sam"
    r"<head>(?:<clause>,(?=and\b)){0,2}(?:<inside>+?\s(?=<credit> <close>)"
    r"|<clause>,(?=(?:<credit>|(?:says|said|claims|thinks) <source>|(?:or so )?<source> (?:says"
    r"|said"
    r"|claims|thinks))(?:\.|$|,(?:but|and|so|which|not)\b)))<clause>",
    # Suppositions
    r"\b(?:if|unless|suppose|supposing|assume|assuming|imagine|lets say|in (?:that |which )?case"
    r"|as long as|wish|hope|hopefully|hypothetically|otherwise|either|pretend)\b<onward>",
    r"<head>(?:(?:so|ok|like|just|now) )?say\s<onward>",
    r"\b(?:(?:worst|best) case|for (?:example|instance)|in theory|theoretically)\b<onward>",
    r"\b(?:when|whenever|every time) (?:im|i am) <a><role><clause>",
    r"(?:^|(?<=[.?]))(?:(?:so|ok|but|well|oh) )?then,? (?:im|i am) <a><role>",
    r"\bas <the><role>,? (?:you|id|i (?:would|wouldnt))\b<clause>",
    r"(?:<seat> n?or|\b(?:one|none) of) <seat><clause>",
    r"\bneither\b<clause>",
    r"<head>(?:(?:in )?(?:the )?(?:last|previous) (?:game|match),<clause>|(?=<inside>*?\b(?:last"
    r"|previous|next|every) (?:game|match|time)\b)<clause>)(?:,(?!<inside>*?\b(?:but|this|now"
    r"|<when>|<checked>)\b)(?=<inside>*?\b(?:was|were)\b)<clause>)*+",
    r"\b(?:should|could|would|might)(?:ve| have| of)\s<clause>",
    # Denials
    r"\b(?:dont|do not|doesnt|didnt|did not|wont|will not|wouldnt|shouldnt|should not|never|stop"
    r"|no way|no one|nobody|no need|no reason|no proof|no evidence|doubt|unsure|idk|dunno|unlikely"
    r"|refuse|cant (?:say|tell|vote|believe|see|prove|confirm|be sure)|against(?= vot)"
    r"|not (?:sure|convinced|saying|claiming|true|like|vot\w+|going|gonna|certain|that|to|lynch"
    r"|kill)|instead of|rather than)\b(?! (?:really )?trust <seat>| believe <seat> <close>)"
    r"<clause>",
    r"\b(?:voting|lynching|killing) (?:for |out )?<seat> (?:would|is|was|will|makes|wont|seems)\b"
    r"<clause>",
    # What others say
    r"<head>(?:(?:so|and|ok|heres) )?(?:<seat>s|his|her|their) (?:claim|words|story|report|check"
    r"|result|version)s?(?: <when>)?(?: (?:is|was))?(?:,| that\b)<onward>",
    r"<head><named> <good> <named> <close>",  # Ada cleared Sam
    r"<head><clause>,(?:he|she|they|<seat>) (?:said|says|claims)<close>",
    r"(?:<seat>|\b(?:he|she|they|you|u|everyone|everybody|someone|people|both|who)(?:s|re)?|<role>)"
    r" (?:(?:<adverb>|<when>|is|are|was|has|have|keeps?|kept|s|all|guys|trying to"
    r"|gonna) ){0,3}<says>\b<quoted>",
    r"\b(?:according to|per(?= <seat>)|apparently|supposedly|allegedly|i heard|i thought"
    r"|i was told|rumou?r)\b<onward>",
    # Someone else's point of view
    r"\b(?=as far|from|in|by)<credit>\b<onward>",
    r"(?:\b(?:your|ur|his|her|their)|<seat>s) (?:theory|logic|story|argument|point|view|idea|world"
    r"|perspective|version|eyes|mind|guess|accusation|assumption|pov|scenario)\b"
    r"(?: of view)?(?= (?:,|(?:is|was) (?:that|im|i|<seat>)|im|i\b|<seat>))<quoted>",
    r"\b(?:(?:wrong|mistaken|right) (?:about|that)|about(?= <seat> being)|the (?:idea|theory"
    r"|claim) "
    r"that|(?:he|she|they|you)(?:s|re| was| were) like,)<clause>",
    r"\b(?:like|as though|means?|meaning) (?:that )?(?:im|i am|i was) <a><wolf>",
    # A guess is no claim: "I think I'm the wolf now"
    r"(?:\b(?:think|guess|maybe|bet|probably|last round,?)|<head>or) (?:im|i am|i was) <a><role>",
    r"\b(?:im|i am|i was) (?:now )?(?:probably|maybe|possibly|likely) <a><role>",
    r"\b(?:was (?:going to|gonna|about to)|almost|nearly|wanted to) (?:say|said|claim)<clause>",
    r"\bi have an? <wolf>(?! card)",
)

RULES = (
    # Words taken back, and plans
    (Meaning.JOKE, r"^(?:<laugh> ){0,3}<joke>(?: (?:<laugh>|<joke>|about that|earlier)){0,2}$"),
    (
        Meaning.UNSAY,
        r"^(?:(?:<laugh>|well|actually) ){0,2}(?:not(?: really)?|(?:no|actually) im not)"
        r"(?: (?:lol|lmao|haha|though|tho))?$",
    ),
    (
        Meaning.WITHDRAW,
        r"(?:(?:im|i am|i was) (?:not (?:really|actually)|actually not|never)|i wasnt (?:really"
        r"|actually)|actually (?:im|i am) not|i lied about being) <the><role><end>",
    ),
    (Meaning.PLAN, r"^(?:(?:and|so|note|heres|my) ){0,3}badge plan <seat>{1,2}"),
    (
        Meaning.ORDER,
        r"^(?:tonight )?(?:ill|i will|im going to|im gonna) check <seat>(?: (?:tonight|next"
        r"|first))?"
        r"(?: (?:and )?then <seat>)?",
    ),
    # One Night's deeds
    (Meaning.BOTH, r"(?:<seat> and (?:i|me)|(?:me|i) and <seat>) (?:are|were) <a><role><end>"),
    (Meaning.BOTH, r"(?:im|i am|i was) <a><role> (?:along |together )?with <seat>"),
    (Meaning.COPY, r"<i>(?:copied|doppelganged) <seat>(?:s (?:card|role)|(?!s| on\b))"),
    (
        Meaning.GIVE,
        r"<i>(?:(?:gave|handed|passed|put) <it> (?:to|on|in front of) <seat>|gave <seat> <it>"
        r"|<swapped> <it> (?:with|for|onto|to) <owner>)",
    ),
    (
        Meaning.KEEP,
        r"<i>(?:kept <it>|(?:took|gave) <it> (?:for |to )?myself"
        r"|<swapped> (?:it|that card) (?:with|for) <mine>)",
    ),
    (Meaning.UP, r"<shifted>(?:up(?:wards?)?|to the next (?:higher )?seat(?! down)|forwards?)\b"),
    (
        Meaning.DOWN,
        r"<shifted>(?:down(?:wards?)?|to the (?:previous|next lower) seat|backwards?)\b",
    ),
    (Meaning.PARTNER, r"<seat> (?:is|was|s) <mate>|<mate> (?:is|was|=) <seat>"),
    (
        Meaning.OTHER,
        r"<seat> (?:is|was|s) the other(?: one)?$|the other(?: one)? (?:is|was) <seat>",
    ),
    (Meaning.PARTNER, r"<i>(?:woke(?: up)?|was awake|partnered|paired) with <seat>"),
    (Meaning.LOOK, r"<i>(?:revealed|flipped(?: over)?|turned over) <owner>(?: as <roles>)?"),
    (
        Meaning.DRINK,
        r"<i>(?:<swapped>|took|drank|grabbed|picked|drew) (?:<mine> |cards? )?"
        r"(?:(?:with|for|from|into) )?<cards>",
    ),
    (
        Meaning.ROB,
        r"<i>(?:robbed|stole|took)(?: <the><role>(?: card)?| (?:a|the) card)? from <seat>",
    ),
    (Meaning.ROB, r"<i>(?:robbed|rob|stole) <owner>|<i>took <seat>s (?:card|role)"),
    (Meaning.ROB, r"<i><swapped> (?:<mine> |cards |roles |me )?(?:with|and|for) <owner>"),
    (
        Meaning.SWAP,
        r"<i><swapped> (?:(?:the )?(?:cards|roles) (?:of|between) )?<owner>"
        r"(?: (?:<and>|with|for|;)? <owner>)?",
    ),
    (Meaning.PROTECT, r"<i>(?:protected|guarded) <seat>"),
    (
        Meaning.SHIELD,
        r"<i>(?:shielded|(?:put|placed) (?:the|my|a) shield(?: token)? on"
        r"|gave (?:the|my|a) shield to) <seat>|<i>gave <seat> (?:the|my|a) shield"
        r"|(?:my|^the|^) shield (?:(?:is|was|went) )?(?:on|to) <seat>|<seat> (?:has|got) my shield",
    ),
    (Meaning.UNMOVED, r"<mine> (?:(?:is|was) (?:still )?(?:the same|unchanged)|hasnt changed)"),
    (
        Meaning.WAKE,
        r"<i>(?:(?:<looked>|<checked>) <mine>|woke(?: up)?|ended(?: up)?)"
        r"(?: (?:as|with) <roles>)?",
    ),
    (
        Meaning.NOW,
        r"(?:now (?:im|i am)|(?:im|i am|i was) (?:now|still)|<mine> is (?:now|still))"
        r" <roles><end>|(?:im|i am) <roles> now",
    ),
    (Meaning.LOOK, r"<i>(?:<looked>|found) <roles> (?:in|at|on|as|among) (?:<cards>|<owner>)"),
    (
        Meaning.LOOK,
        r"(?:theres|there (?:is|are|was|were)|^) <roles> (?:(?:is|are|was|were) )?"
        r"in <cards>",
    ),
    (Meaning.LOOK, r"<i>(?:<looked>|<checked>) (?:that )?<cards>"),
    (Meaning.LOOK, r"<i><looked> (?:that )?<owner> (?:as|with|had|has|holding|was) <roles><end>"),
    (
        Meaning.LOOK,
        r"<i>(?:(?:<looked>|<checked>) <seat>s (?:card|role)|<looked> (?:that )?<seat>s?)",
    ),
    (Meaning.DESCRIBE, r"<cards> (?:(?:<is>|had|has|have) )?(?:both )?<roles><end>"),
    (Meaning.LOOK, r"<seat>s card (?:is|was) <roles><end>"),
    # The speaker's role
    (
        Meaning.CLAIM,
        r"(?:im|i (?:<adverb> )?(?:am|was)|^am"
        r"|my (?:(?:original|starting|real|actual) )?(?:role|card) (?:is|was|=|says|said))"
        r" <a>(?:<good> )?<role>(?:<end>|(?<!<wolf>)(?<!<drunk>)<stands>|(?<=the\s.)<stands>)",
    ),
    (Meaning.CLAIM, r"(?:were|we (?:are|were)|we both (?:are|were)) <a><mason><end>"),
    (
        Meaning.CLAIM,
        r"(?!we)<i>(?:claim(?:ing)?|(?<=i\s)claimed|(?:started|began)(?: out| off| the (?:night"
        r"|game)){0,2} "
        r"(?:as|with|being)|(?:was|got) dealt|am|(?<=i\s)be|(?:happen|used) to be|playing(?: as)?"
        r"|was given|rolled|went to (?:sleep|bed)(?: as)?|(?:ve|have) been|(?:coming|come) out as"
        r"|counter claim(?:ing)?|cc|hard claim(?:ing)?) <a><role><end>|mine (?:is|was) <a><role>$",
    ),
    (
        Meaning.CLAIM,
        r"^(?:this is )?<a><role> (?:here|speaking|reporting|claim)\b|^(?:speaking )?as <the><role>"
        r"(?=$| i\b| i?ve)|^<the><role> (?:is|thats) me\b|^(?:its )?me <the><role>$",
    ),
    (Meaning.UNNAMED, r"^just an? <role><end>|^(?!<wolf>)<role> again<end>"),
    (
        Meaning.UNNAMED,
        r"(?:^(?:(?:and|then|so|now) ){0,2}(?!have|had)|i(?:ve)?\s)(?:(?!not?\b)(?:<adverb>|have) )"
        r"{0,2}(?:got|drew|became|received|have|had|am now|was) (?!two|both|<number>)<roles><end>",
    ),
    # Checks and verdicts
    (
        Meaning.CHECK,
        r"<i><checked>(?: on)? <whom>|my (?:check|result)(?: <when>)? (?:was|is|on) <seat>",
    ),
    (
        Meaning.DESCRIBE,
        r"<i>(?:found|got|have|read|caught|confirmed) <objects> (?:as|to be) <what><end>",
    ),
    (
        Meaning.DESCRIBE,
        r"<i>(?:found|got|have) <what> (?:(?:check|result|read) )?(?:on|in) <objects>",
    ),
    (
        Meaning.DESCRIBE,
        r"(?:<seats> (?:<adverb> )?(?:are|were|r|seem|look)(?:nt)?|<seat>"
        r"(?: (?:<and>)? <seat>){0,7} (?:(?:<adverb>|<degree>|<when>) ){0,2}<is>) <what><end>",
    ),
    (
        Meaning.DESCRIBE,
        r"(?:^|(?<=think\s))(?:(?:<when>|ok|yeah|nah|and|so) )?<named>"
        r"(?: <and>? <named>){0,7} <what><end>",
    ),
    (
        Meaning.DESCRIBE,
        r"<the><wolf> (?:(?:<adverb>|<degree>) )?<is> (?:(?:<adverb>|<degree>) )?"
        r"<objects><end>",
    ),
    (Meaning.PRONOUN, r"(?:he|she|they)(?: (?:<adverb>|<degree>))? <is> <what><end>"),
    (
        Meaning.LIKEWISE,
        r"(?:and )?(?:so|as) (?:is|are) <objects>$|same (?:for|with|goes for) <objects>"
        r"|^(?:and )?<seats> (?:(?:is|are) )?(?:too|as well|also)$",
    ),
    (
        Meaning.RESULT,
        r"^(?:(?:<when>|and|i(?! was)|it|its|result|the result|who|that|there|which|found|got|saw"
        r"|both"
        r"|he had|she had|they had) ){0,4}(?:<is> )?(?:<roles>(?= $)|<what><end>|<roles><end>)",
    ),
    # Suspicion, votes and trust
    (
        Meaning.SUSPECT,
        r"<i>(?:(?:vote|voting|lynch|lynching|hang|kill|exile|eliminate|execute|kick|get rid of"
        r"|go(?:ing)? (?:with|for)|switching to|locking in|nominate|(?<=everyone\s)on"
        r"|(?<=lets\s)get(?= <seat> (?:first |next )?$)|leaning(?: towards?)?|take out)(?: (?:out"
        r"|off|for|on"
        r"|against|is|goes to))? <whom>|(?:suspect|suspecting|accuse|distrust|(?:dont|do not"
        r"|cant) (?:really )?(?:trust|believe)|(?:main|top|prime) suspect|(?:my|some|serious) "
        r"(?:doubts|suspicions) (?:about|of|on)|(?:<degree> ){0,2}<shady> (?:of|on|about)) <whom>"
        r"(?! (?:is|are)\b))",
    ),
    (
        Meaning.SUSPECT,
        r"my (?:vote|money|bet|guess|pick|suspicion|(?:main |top |prime )?suspects?|eye)s? "
        r"(?:(?:is|are|goes|stays|falls|lands|will be|going|to|on|for|still|=) ){1,3}<whom><end>",
    ),
    (
        Meaning.SUSPECT,
        r"(?:i think|i bet|i guess|maybe|sure|convinced|^(?:ok|okay|so|then|yeah)?) (?:its|it is"
        r"|it (?:must|might|has to) be"
        r"|its gotta be) (?:<adverb>(?<!not) |<degree> )?<named>(?: <and> <named>)?"
        r"(?: (?:too|as well|maybe|tbh|lol|then|for sure|right now))?$",
    ),
    (
        Meaning.SUSPECT,
        r"<seats> (?:(?:is|are|s) my (?:main |top |prime )?(?:vote|suspects?|pick)"
        r"|(?:has|needs) to go|s? gotta go|(?:must|should) (?:go|die|be (?:voted|lynched|out"
        r"|eliminated|exiled))"
        r"|gets my vote)\b",
    ),
    (
        Meaning.SUSPECT,
        r"<seat> (?:is giving|gives|has|s giving)(?: me| off)? <a>(?:<wolf>|<shady>|bad) (?:vibes?"
        r"|energy)|<i>(?:get|getting) <a>(?:<wolf>|<shady>|bad) vibes? (?:from|off) <objects>"
        r"|<i>(?:find|found) <objects> <a><shady>|^<shady>(?: on|=)? <objects>$",
    ),
    (
        Meaning.TRUST,
        r"<i>(?:trust|believe|vouch for|cleared|clear)"
        r" <whom>(?! (?:is|are|was|might|could|may|to)\b)",
    ),
)
