"""Korean sentences: rewritten, muted where not asserted, then matched, in that order."""

from wolfmoot.talk.grammar import Meaning

REWRITES = (
    # Idle words and shorthand
    (r"(?<=<seat>) (?:님|씨)(?:들)?", ""),
    (r"(?<=<role>)님", ""),
    (r"100,|100 (?:퍼센트|퍼|프로)", " "),
    (r"왜냐하?면|솔직히 말하면|그러면", ","),
    (r"<seats> (?:말고|빼고|대신에?)", ","),
    (r"\u1100+", " 고고"),  # ㄱㄱ
    (r"\u1102+", " 반대"),  # ㄴㄴ
    (r"(?<=<label>)임 아님", "?"),
    (
        r"(?:[내제] (?:생각|느낌)(?:엔|에는|에|은|으로는?)|[내제]가 (?:보기엔|보기에는?"
        r"|볼 [땐때]))",
        "아마 ",
    ),
    # Between a player and what is said of them: 민수 너 늑대잖아, 4번 말하는 게 수상해
    (r"(?<=<seat>)[아야]?,? (?:너는?|넌|니가|네가|당신[은이]?|이 (?:사람|분)|얘)(?!<letter>)", ""),
    (
        r"(?<=<seat>)(?:의|이|가)? <adverbs>(?:(?:말|발언|행동|태도|반응|말투|투표|논리)"
        r"(?:[이가은는도]|하는 (?:게|거|것)[이도]?)?|(?:<letter>{1,4}\s){0,2}<letter>{1,4}는 게"
        r"|조용(?:해서|한 게)|말이 (?:없|많)(?:[어아]서|[는은] 게))(?= <adverbs><shady>)",
        "",
    ),
    (r"(?:한테|에게) (?=<adverbs><shady>[이가]? [가감갑간])", " "),
    # Other ways to say 저 마녀예요: 저 늑대 아니고 마녀예요, 강도로 민수 털었어요
    (r"(<me>) <adverbs><role>[이가은는]? 아니(?:고|라),? (?=<adverbs><role>)", r"\1 "),
    (r"<head>(?!<wolf>)(<role>)(?:이?라서?|으?로서?) (?=<seat>|<card>|말)", r"나 \1임,"),
    (r"<head>(?!<wolf>)(<role>(?:인데요?|이에요|예요)),? (?=<adverbs><seat>|저<close>)", r"저 \1,"),
    (r"(<me> (?!<wolf>)<role>) (?=<card>)", r"\1,"),
    # The usual word order: 늑대 찾았다 3번이야, 민수는 내가 봤는데, 투표는 민수로 하자
    (r"(<wolf>)[를을]? (?:찾았|잡았)<tail>,? (?=<seat>이?<is><close>)", r"\1는 "),
    (r"(<seat>)<topic> ([내제]가) (?=<looked>|<checked>)", r"\2 \1 "),
    (r"<head>투표[는를] (<seat>)으?로 (?=[하합가갑])", r"\1 투표 "),
    (r"[내제]가 바꾼 (?:건|사람은) (<seats>)<is>?", r"\1 바꿨어"),
    # Where a clause ends
    (
        r"(?:(?<=[는인은한운닌]데)|(?<=니까|지만|더니|니다|[에예어아해네데고구]요|보니|결과|해서"
        r"|라서))\s",
        ",",
    ),
    (r"(?<=<label>)(이?야|이?다|임|해|함|이?고(?= (?:<me>|<when>)))\s(?!라?고|하|했)", r"\1,"),
    (r"(<me> <adverbs><role>이?[고라])\s", r"\1,"),
    (r"<head>(?:그리고|그래서|근데|그런데|하지만|그러니까?|그니까|아니|아|음|자|네)\s", ""),
)

UNSAID = (
    # Questions, with a question mark or without
    r"<head><clause>,(?:맞지|맞죠|그치|그쵸|그렇지|그렇죠)\?",
    r"<head><clause>(?:\?|(?<=[을일할갈될볼닐]까)|(?<=[^아으][냐])|(?<=[^보더아]니)"
    r"|(?<=[을일할갈될볼닐]까요)|(?<=나요)|(?<=[인한닌]가요)|(?<=[인한닌]가)|(?<=[입습합됩]니까))",
    r"(?<!<letter>)(?:왜|누가|누구|어떻게|설마|어째서)<clause>",
    # Suppositions
    r"<head>(?=<inside>*?(?:(?:<letter>|<label>)면(?:은|요)?<stop>|고 (?:치|가정)|라 해도|경우"
    r"|[라어여]도\s(?<!믿어도\s)))<clause>(?:,<clause>)*+",
    r"(?:만약|만일|[전지]난? 판|저번)<clause>",
    # What others say
    r"<head>(?=<inside>*?(?:[라다자]고 (?:하|했|해|함|한|합|말|주장|그[래랬러]|우[기겼]|거짓)"
    r"|(?:<label>이?|[니했였었왔봤꿨])[래대](?:요|서)?<stop>|[라다](?:던데|더라|는데|며|면서|잖아"
    r"|네요?<stop>)|[랬댔]|[랍답]니다|하[대재]요?<stop>|[라다]는\s|[인한] 척|말(?:로는|에 따르면"
    r"|대로)))<clause>",
    r"<seat>(?:이?[가는]|은|이) <adverbs><seat> <topic>(?:을|를)? <adverbs>(?:<shady>"
    r"|<label>이?라고)<clause>",
    r"<seat><topic> (?:그러는데|그러던데|말하길|말하는데),?<clause>",
    # Denials
    r"<head>(?=<inside>*?(?:지는? (?:마|말|맙)|(?<!<letter>)(?:안|못(?! 믿))(?:\s"
    r"|[해했함돼됨됩되가감봤바찍뽑]|<shady>)|적 없|(?:건|게|것은|거) 아[니님냐닙]"
    r"|<shady>[이가을]? (?:많|없|풀|받|그만|거두|해서,(?:미안|죄송))|필요[가는]? 없|반대"
    r"|생각[은하]?지? 않|모르겠))<clause>",
    r"<seat> (?:이?나|아니면|또는|혹은) <seat><clause>|<seats> (?:둘 )?중<clause>",
)

RULES = (
    # One Night's deeds
    (
        Meaning.BOTH,
        r"(?:<me> <and> <seat>|<seat> <and> <me>|<me> <seat> <and> (?:같이|함께))<topic> <role>"
        r"<verdict><end>",
    ),
    (Meaning.PARTNER, r"<seat><topic> <mate><is>?<stop>|<mate>[는가은이]? <seat>이?<is>?<stop>"),
    (
        Meaning.OTHER,
        r"<seat> <and> (?:서로 )?(?:눈을? 마주|같이 [깼깨일]|확인했)<did>|(?:다른|나머지) (?:한 명"
        r"|하나)[은는] <seat>",
    ),
    (
        Meaning.DRINK,
        r"<i>(?:[내제] 카드[를랑]? )?<cards> (?:<and>|<object>) (?:(?:[내제] )?카드를? )?"
        r"(?:<swapped>|가져왔|가져옴|마셨)<did>",
    ),
    (
        Meaning.ROB,
        r"<i><seat><its> (?:<object>|한테서|에게서) (?:(?:카드|<role>)(?: 카드)?[을를]? )?"
        r"(?:훔쳤|훔침|훔쳐|털었|털어|뺏었|뺏어|뺏음|빼앗|강탈|가져왔|가져옴)<did>",
    ),
    (
        Meaning.SWAP,
        r"<i><seat><its> (?:<and>|[을를])? <seat><its> (?:<and>|<object>) (?:둘을? "
        r"|카드를? )?<swapped><did>",
    ),
    (
        Meaning.ROB,
        r"<i>(?:[내제] 카드[를랑]? )?<seat><its> <and> (?:(?:[내제] )?카드를? )?<swapped><did>",
    ),
    (
        Meaning.PROTECT,
        r"<i><seat><its> <object> (?:보호(?:했|함|해 줬)|수호(?:했|함)|지켰|지킴)<did>",
    ),
    (
        Meaning.SHIELD,
        r"<i><seat><its> (?:위에|<object>) <shield> <gave><did>|<i><shield> <seat><its> <object> "
        r"<gave><did>",
    ),
    (Meaning.UNMOVED, r"(?:^|[내제] )(?:카드[는가]? )?그대로<is>?<stop>"),
    (
        Meaning.WAKE,
        r"(?:[내제] (?:카드|직업)[을를]? (?:다시 )?(?:<looked>|<checked>)|일어나 보니|일어났"
        r"|깨어 보니|깨 보니|깼)<did>",
    ),
    (
        Meaning.NOW,
        r"(?:(?:지금은?|이제는?|여전히|아직도?|그대로) (?:<me> )?<role><verdict><end>"
        r"|<i><role>(?: 카드)?(?:[이가을를]|으?로)? (?:됐|되었|됨|바뀌었|바뀜|가져왔|얻었)<did>)",
    ),
    (Meaning.LOOK, r"<i><cards>(?:에서)? (?:<roles>)?[을를]? (?:<looked>|<checked>)<did>"),
    (Meaning.LOOK, r"<i><seat> 의? (?:카드|패|꺼|거)[을를]? (?:<checked>|<looked>)<did>"),
    (Meaning.LOOK, r"<i><seat><topic> <role>인 (?:걸|거|것을?) <looked><did>"),
    (Meaning.LOOK, r"<i>(?:본 |확인한 )?<seat> 의? 카드[는가]? <role><verdict><end>"),
    (Meaning.DESCRIBE, r"<cards>(?:에는?|엔|<topic>) <roles><verdict><end>"),
    # The speaker's role
    (
        Meaning.CLAIM,
        r"(?:<me>|(?:[내제] <adverbs>|^처음에? 받은 )(?:직업|역할|카드|정체)[은는이가]?) <adverbs>"
        r"(?:<good>[한인] )?<role>(?! <seems>)(?:<verdict><end>|(?:으?로)? (?:커밍(?:아웃)?|나왔"
        r"|나옵|나갑|시작)<did>|(?: 카드)?[을를이가]? (?:받았|받음|뽑았|뽑음|걸렸|걸림|떴"
        r"|맡았)<did>)",
    ),
    (
        Meaning.CLAIM,
        r"^<adverbs><role>[은는이가]? (?:바로 )?(?:[저나접](?:<is>|니다)|여기(?:<is>| 있<tail>)?)"
        r"<stop>",
    ),
    (Meaning.UNNAMED, r"^(?!<wolf>)<role>(?:입니다| 커밍(?:아웃)? (?:합니다|할게요?))$"),
    # Checks and verdicts
    (Meaning.CHECK, r"<i><seats> <object> (?:<when> )?(?:직업을? )?(?:<checked>|<looked>)<did>"),
    (Meaning.CHECK, r"^(?:<me> )?(?:어젯|간|지난)? 밤에? <seat> <object> 찍었<did>"),
    (
        Meaning.DESCRIBE,
        r"<seats><topic> <adverbs>(?:<shade>|(?:<shady> )?(?:<role>|<good>|<report>)<verdict>"
        r"<end>)",
    ),
    (
        Meaning.DESCRIBE,
        r"^<adverbs>(?:(?:<wolf>|<report>)[은는이가]|<shady> <letter>{1,4} (?:건|사람은|분은)) "
        r"<adverbs><seats>이?(?: (?:<is>|<seems>))?$",
    ),
    (
        Meaning.PRONOUN,
        r"(?:걔|쟤|얘|그|그 사람|그분|저 사람)<topic> <adverbs>(?:<shade>|<label><verdict><end>)",
    ),
    (Meaning.LIKEWISE, r"^<seats>이?도(?:요| 마찬가지<is>?| 그래요?)?$"),
    (
        Meaning.RESULT,
        r"^(?:결과[는가]? |둘 다 |두 장 다 |각각 |그대로 )?<adverbs>(?:<roles>|<good>|<report>)"
        r"<verdict><end>",
    ),
    # Suspicion, votes and trust
    (
        Meaning.SUSPECT,
        r"<i><seats> (?:<object>|가(?= 마음)) <adverbs>(?:(?:투표|처형|추방|지목)(?:를|을)?"
        r"(?: (?:하자|합시다|해요?|하죠|할게요?|할래요?|하겠<tail>|합니다|함|한다|하세요"
        r"|해 [주줘]<letter>{0,3}|해야<plain>{0,6}|할 (?:거|겁|생각)<letter>{0,3}|하려고요?"
        r"|하는 (?:게 [좋맞낫]|걸로)<plain>{0,5}|각|가자|갑시다|가죠|부탁<letter>{0,4}|시키[자죠]"
        r"|시킵시다|고고|했<tail>))?|(?:찍|뽑|죽이|죽입|죽여|매달|매답|달|몰|몹|몰아[가갑]|내?보내"
        r"|내?보냅|잡|통일[하합]|(?:가|갑)(?=<letter>{1,4}$))<lets>|(?:갈|보낼|죽일)[게래]요?"
        r"|한 표(?:<is>|를? (?:던|줄|주|줍|행사|갑|간)<letter>{1,5})?|표를? (?:몰아|던지|던질|주"
        r"|줄)(?:<lets>|게요?)|고고|못 믿<letter>{1,4}|마음에 걸[려리립]<letter>{0,2})<stop>",
    ),
    (Meaning.SUSPECT, r"<i><seats>(?:이?를|을) <adverbs><shade>"),
    (Meaning.SUSPECT, r"[내제] (?:표|투표|선택|픽)[는은] <seat>(?:이?<is>|에게|한테)?$"),
    (
        Meaning.TRUST,
        r"<i><seats> (?:<object>|말을?) <adverbs>(?:믿(?:어요?|습니다|음|는다|을게요?|자|겠<tail>"
        r"|을 만<letter>{1,3}|어도 [돼됩]<letter>{0,2})|신뢰<letter>{1,3})<stop>",
    ),
)
