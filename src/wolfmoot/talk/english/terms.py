"""English words in groups. A pattern uses one as `<name>`."""

TERMS = {
    "me": r"im?|me|my|we|you|he|she|they|it",
    "denial": r"\b(?:not|no|never|isnt|arent|wasnt|werent|aint|cant|cannot|couldnt|dont)\b|snot\b",
    "hedge": (
        r"\b(?:(?:i )?(?:think|thinking|guess|guessing|bet|reckon|believe|feel|suspect)|feeling"
        r"|(?:im )?(?:pretty|fairly|almost|quite) (?:sure|certain)|probably|probs?|prolly|maybe"
        r"|perhaps|possibly|likely|might|may be|could|seems?|seemed|looks?|looking|sounds?|smells?"
        r"|feels|acting|acts|im[h]?o|gut|hunch|leaning|kinda|must|gotta be|(?:has|got) to be"
        r"|strikes|money|afraid|chances?|tempted|possible|betting|suspicion|id say|appears?)\b"
    ),
    "both": r"\b(?:both|two)\b|<number> <role>",
    "own_check": (
        r"\b(?:checked|looked into|scanned|inspected|investigated|verified|scried|tested|seered)\b"
        r"(?! out)|\bmy (?:check|result)|badge plan|\bcame (?:back|up)\b|\bgot <what> (?:check "
        r"|result )?on\b"
    ),
    "small": r"an?|the|is|am|are|was|and|or|as|to|of|so|ok|for|vote|checked|saw|just|here|out",
    # People
    "and": r"and also|and|n\b|plus|、",
    "seats": r"<seat>(?: (?:<and>|;)? <seat>){0,7}",
    # The last name of a list may begin a clause of its own: "vote Sam, Ada is good".
    "objects": r"<seat>(?: (?:<and>|;)? <seat>(?! (?:(?:is|isnt|was|s|seems)\b|=|<label>))){0,7}",
    "them": r"him|her|them|(?:this|that) (?:guy|one)",
    "third": r"\b(?:he|she|they|his|her|their|you|your)\b",
    "source": r"<seat>|(?:he|she|they|him|her|them|you|u|everyone|some)\b|the <role>",
    "credit": (
        r"(?:according to|per|if (?:you|we) (?:ask|believe)) <source>(?:s? [a-z]{1,12})?"
        r"|as far as <source> (?:is|are|s|re) concerned|(?:from|in|by) (?:<seat>s|his|her|their"
        r"|your|ur) (?:side|point of view|view(?:point)?|perspective|standpoint|angle"
        r"|pov|opinion|eyes|book|words|world|logic|account|version|telling)"
    ),
    # What "it" may stand for in "it's Sam": see `OF_ANOTHER`.
    "somebody": (
        r"\b(?:some(?:one|body)(?! sa(?:id|ys))|who(?:s|se|m|ever)?(?! it (?:is|was)| is it)"
        r"|one (?:of|is|was)|which one|(?:a|one) (?:player|person|guy))\b"
    ),
    "friend": (
        r"(?!<wolf>)<role>(?! (?:is |was |s )?(?:dead|died|gone))|<good>(?! (?:morning|luck|point))"
        r"|\b(?:trust|saved|protected|partner|sheriff|badge)\b"
    ),
    "own_role": r"\b(?:im|i am|i was) <a>(?:<role>|<good>)|<role> here\b(?<!is\shere)",
    "guilt": (
        r"(?<!not\s)(?<!nt\s)(?<!not\sa\s)(?<!nt\sa\s)(?:<wolf>|<shady>|<report>)"
        r"|\b(?:vot(?:e|ing)|kill|lynch|exil|suspect|lied|did it)"
    ),
    "its": (
        r"(?:its(?: gotta be)?|it is|it (?:must|might|has to) be)"
        r"(?= (?:<adverb> |<degree> )?<named>)"
    ),
    "whom": r"(?:both )?(?:<objects>(?!s\b)|<them>\b)",
    "owner": r"<seat>s?(?: (?:card|role))?",
    "cards": (
        r"(?:(?:the|an?|one|two|both|of|<number>) ){0,4}<card>"
        r"(?: (?:(?:<and>|;|in|of|from|on|the|one|cards?) ){0,4}<card>){0,4}(?: cards?)?"
    ),
    # Words that change nothing
    "adverb": (
        r"just|really|actually|definitely|def|defo|deffo|totally|obviously|obvi|clearly|also|still"
        r"|certainly|surely|literally|honestly|absolutely|indeed|in fact|for sure|confirmed|only"
        r"|truly|simply|guaranteed|already|originally|initially|then|so|now|both|all|not|no"
        r"|genuinely|legitimately|unfortunately|sadly|basically|straight up"
    ),
    "degree": (
        r"very|too|super|pretty|quite|kinda|kind of|sort of|a bit|a little|lowkey|low key|hella"
        r"|mad|extremely|highly|most|more|rather|way|awfully|real|being|acting|looking|playing"
        r"|probably|probs?|prolly|maybe|likely|possibly|perhaps|almost|mega|slightly|even|getting"
        r"|increasingly|seriously|incredibly|sorta|somewhat|highkey|starting to (?:look|seem|sound)"
    ),
    "the": (
        r"(?:(?:an?|the|your|ur|our|my|one of the|another|da|real|true|actual|only|one|and only"
        r"|other|last|second|regular|plain|simple|normal|ordinary|humble|boring|poor|old|little"
        r"|most|lone|solo|confirmed|known|dirty|damn|filthy|bloody|freaking|fucking|frickin"
        r"|verified|certified|sneaky|lowly|big|total|basic|mere|two|both|original|standard"
        r"|ol|ole|friendly|local|neighbou?rhood|useless|lonely|single|generic|average|goddamn"
        r"|stupid|loyal|honest|harmless|common|legitimate|genuine|<good>(?= ol)) ){0,4}"
    ),
    "is": (
        r"(?:is|was|are|were|r|s|re)(?:nt)?|aint|=|(?:must|might|may|could|couldnt|cant|cannot"
        r"|has to|have to|gotta|s gotta|s got to|has got to) (?:(?:not|well|also) )?be"
        r"|(?:seems?|seemed|appears?|looks?|sounds?|feels?|smells?|acts?|acting|reads?)"
        r"(?: (?:to be|as))?|(?:came|comes) (?:back|up|out)(?: as)?|turned out(?: to be)?"
        r"|checked(?: out)?(?: as)?|(?:showed|shows|turned)(?: up)?(?: as)?|has been|s been|being"
        r"|flipped|strikes me as|as"
    ),
    "a": r"(?:(?:<adverb>|<degree>|like) ){0,4}<the>",
    "what": r"<a>(?:(?:<label>|and) ){0,2}<label>(?: (?:guy|one|person|side|team|card))?",
    "roles": r"<the>(?:<number> )?<role>(?: (?:<and>|;)? <the><role>)?(?: cards?)?",
    "when": r"last night|tonight|today|yesterday|this (?:round|time|game|morning)|at night|earlier",
    # What may follow a description and leave it standing: not "good at this" or "wolf bait".
    "end": (
        r"(?= (?:$|[;、]|<seat>|[^\x00-\x7f\ue000-\ue600]|(?:<when>|<adverb>|<hedge>|<checked>"
        r"|here|too|as well|af|asf|as (?:hell|fuck|heck)|btw|lol|lmao|haha|tbh|ngl|fr|rn|bro|dude"
        r"|man|guys|y?all|everyone|folks|people|ok|okay|tho|though|to me|for|from|i|im|trust"
        r"|(?<!<good>)(?<!<good>\s)with|(?:(?<=<shady>)|(?<=<shady>\s))(?:about|to|when|all)|ugh"
        r"|sadly|unfortunately|mate|bruh|lmfao|xd|yay|dammit|anyway|role|without|believe|vote"
        r"|lets|please|pls|plz|again|right now|and|since|after|based|by|in my|at (?:the start"
        r"|first)|dont|ffs|omg|\d+|who|robbed|swapped|saw|looked|when i|(?:the (?:whole|entire)"
        r"|all) (?:night|time|game)"
        r"|all along|to (?:start|begin)|at the (?:beginning|end)|in the beginning|before|until"
        r"|like i|or so)\b))"
    ),
    # Anything may follow "I'm the seer", but what makes the role part of another phrase.
    "stands": (
        r"(?![a-z])(?! (?:<label>|(?:or|bait|team|side|type|target|killer|slayer|fan|main|expert"
        r"|material|vibes?|partner|buddy|claim(?:er)?|candidate|suspect|card in|at heart|once|twice"
        r"|in (?:real|your|his|her|their|that|this (?:scenario|theory))|irl|last|yesterday|every"
        r"|next|would|to you)\b))"
    ),
    # The speaker as the doer of a verb: said, or left out at the head of a clause.
    "i": (
        r"(?:^|(?:i|we)(?:ve|m|ll|d|re)?\s)(?:(?!not?\b)(?:<adverb>|<when>|and|but|have|am|are"
        r"|will|would|did|do|ok|okay|yeah|yes|well|guys|everyone|everybody|please|pls|plz|lets"
        r"|let us|should|need to|must|gotta|have to|want to|wanna|going to|gonna|imma|ima|say"
        r"|think|maybe|probably|kinda|strongly|highly|fully|decided to|chose to|went|go|can|gunna"
        r"|leaning|starting to|like to|love to|towards?|join me in|propose|suggest|time to"
        r"|its time to|down to|ready to|inclined to|vote to|be|personally|rather|better|yall"
        r"|got to)\s){0,5}"
    ),
    "checked": (
        r"checked|check|looked into|scanned|inspected|investigated|verified|scried|tested|seered"
    ),
    "looked": r"(?:looked|peeked|peaked|took a (?:look|peek))(?: (?:at|in))?|saw|viewed|seen",
    "swapped": r"swapped|swaped|switched|exchanged|traded|troublemade|did a swap between",
    "it": r"(?:it\b|<cards>|(?:that|this|the) (?:<role>(?: card)?|card)|that\b)",
    "shifted": (
        r"<i>(?:shifted|moved|rotated|passed|slid) (?:(?:all|every|the|other|everyones?|everybodys?"
        r"|elses|your|cards?|roles|them|everything|one|seat|place|step|by|a|<number>) ){0,7}"
    ),
    "mine": r"(?:my (?:own )?(?:card|role)|myself|mine)",
    "mate": (
        r"(?:my|the) (?:(?:fellow|other) )?(?:<role> )?(?:partner|buddy|teammate)"
        r"|my (?:fellow|other|co) <role>|the other (?!<wolf>)<role>"
    ),
    "says": (
        r"said|says|saying|say|claim(?:s|ed|ing)?|told|tells|telling|thinks?|thought|believes?"
        r"|reckons|calls?|called|calling|accus(?:es|ed|ing)|knew|knows|insists|swears|reported"
        r"|reports|suspects|wants|wrote|feels that|suggest(?:s|ed)|pretend(?:s|ed|ing)?|mentioned"
        r"|(?:convinced|sure|certain)(?= (?:that )?(?:<seat>|im?\b))|(?:saw|sees?)(?= (?:that )?"
        r"(?:im|i am|i was)\b)|finds|found"
        r"|asked"
    ),
    # Runs on to the end of the sentence, or until the speaker asserts something again.
    "onward": r"<clause>(?:,(?!(?:but|however|anyway|either way|regardless)\b)<clause>)*+",
    # What is said to a role that is being called: "Seer. Come out."
    "summons": (
        r"(?:(?:please|pls|plz|now|just|can you|could you|time to),? ){0,2}(?:come (?:out|forward)"
        r"|speak|reveal|claim|step (?:up|forward)|show yourself|(?:tell|give) us|say something"
        r"|(?:check|save|poison|shoot|protect|guard) (?:<seat>|me|him|her|some)|(?:where )?are you"
        r"(?= (?:<close>|t?here|alive))|(?:who|what) (?:did|have) you (?:check|save|see|poison"
        r"|guard"
        r"|protect)|your (?:turn|result|check)|we need you|dont (?:claim|reveal|come out"
        r"|waste))(?![a-z])"
    ),
    "oops": r"(?:(?:sorry|oops|no|wait|typo|my bad)[,.]? ){0,3}i mean(?:t(?: to say)?,?)?",
    "report_of": (
        r"(?:(?:<when>|(?:night|n) (?:<number>|\d|one|two)|first|latest|<checker>)s? ){0,2}"
    ),
    # A player and a verdict, as a check's result is told.
    "finding": r"<seat>,? (?:(?:he|she) )?(?:<is> )?<what>(?: <close>|<end>|(?= according))",
    "laugh": r"lol|lmf?ao|(?:ha){2,4}h?|hehe|xd|nah|no|ok|okay|sorry|guys|relax|obviously|wait",
    "joke": (
        r"jk+|j k|sike|(?:(?:im|i am|i was|was) )?(?:(?:just|only) )?(?:kidding|joking"
        r"|messing(?: with (?:you|u|yall))?|trolling)|(?:(?:that|it) was |its |thats )(?:just )?a "
        r"(?:joke|lie|bluff|test)|just a joke|i (?:lied|was (?:just )?(?:lying|bluffing))"
        r"|i take <words> back|(?:scratch|forget) (?:that|what i (?:said|told you))"
        r"|i take back <words>|i (?:withdraw|retract)(?: <words>)?"
    ),
    "words": r"that|it(?: all)?|my (?:last )?(?:claim|words)",
    "quoted": r"(?:,(?!but\b))?<clause>(?:,(?!(?:but|so|i|im|which|vote|lets|thats"
    r"|because)\b)and\b<clause>)*+",
}
