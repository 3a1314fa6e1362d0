"""Other ways to put things in Korean, each rewritten to one that `sentences` knows."""

from wolfmoot.talk.grammar import OF_ANOTHER, UNNAMED_YET

REWRITES = (
    # Idle words and shorthand
    (r"(?<=<seat>) (?:님|씨)(?:들)?", ""),
    (r"(?<=<role>)님", ""),
    (r"(?<!<letter>)(?:말썽|트메)<short>", "<troublemaker>"),
    (r"(?<!<letter>)주정<short>", "<drunk>"),
    (r"(?<!<letter>)불면<short>", "<insomniac>"),
    (r"(?<!<letter>)무두<short>", "<tanner>"),
    (r"(<me> )(?:예언|경찰)<short>(?! (?:결과|했|함|해))", r"\1<seer>"),
    (r"(?:(?<=<seat>)|(?<=\s))(?:늑|맢|흑)<short>", "<werewolf>"),
    (r"(?<=<seat>) 백<short>", " <good>"),
    (
        r"(?:배지|뱃지) (?:계획|순서|플랜|흐름)(?:<plain>|,){0,16}+(<seat>)(?![은는이가]? <label>)"
        r"(?:(?:[\s,、=]|먼저|그?다음[은이에]?|내일은?|밤에?는?"
        r"|<and>){0,10}(<seat>)(?![은는이가]? <label>))?",
        r"배지 계획 \1\2,",
    ),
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
    (r"(?<=<named>)[아야]?,? (?=<shady><close>)", " "),
    # 어젯밤 결과 2번 늑대예요
    (
        UNNAMED_YET
        + r"(?:<me> |[내제] )?(?:(?:어젯|어제 |간|지난 )밤의?에? 결과|(?:<when> )?(?:조사|확인"
        r"|검사|예언)(?: 결과|했는데요?|해 (?:봤는데요?|보니까?)))[는가]?,? <finding>",
        r"\1\2 조사 결과,",
    ),
    # A psychic's report, and a gravekeeper's: 3번 무덤 결과 늑대
    (
        r"<head>(<seat>)의? (?:정확한|구체적인) (?:직업|역할|정체)[은는이가]? (?=<role>)",
        r"\1 카드 봤는데 ",
    ),
    (r"(?<=<seat>)(?:의|<topic>) (?:(?:무덤|묘지?|<role>) 결과|무덤)[은는가]?,? (?=<label>)", " "),
    (r"어제 (<seat>)<object> (?:추방|처형)(?:했|됐|당했)는데요?,? (?=<label>)", r"\1 "),
    # Put right: 2번 늑대야, 아 아니 3번
    (r"<seat>((?:<plain>|<label>){0,16}?)[,.\s]<oops>(<seat>)<is>?(?=[,.]|$)", r"\2\1"),
    # Other ways to say 저 마녀예요: 저 늑대 아니고 마녀예요, 강도로 민수 털었어요
    (r"(<me>) <adverbs><role>[이가은는]? 아니(?:고|라),? (?=<adverbs><role>)", r"\1 "),
    (r"<head>(?!<wolf>)(<role>)(?:이?라서?|으?로서?) (?=<seat>|<card>|말)", r"나 \1임,"),
    (r"<head>(?!<wolf>)(<role>(?:인데요?|이에요|예요)),? (?=<adverbs><seat>|저<close>)", r"저 \1,"),
    (r"(<me> (?!<wolf>)<role>) (?=<card>)", r"\1,"),
    (
        r"(<me> <insomniac><is>?),? (?:카드[는가]? )?(?:그대로<is>?|안 바(?:뀜|뀌었<tail>))<close>",
        r"\1,그대로",
    ),
    (
        r"^(?!<wolf>|<idiot>|<village_idiot>)(<role>(?:이?요|임|이?에요|예요)?)(?=\.(?!<summons>)"
        r"|$)",
        r"나 \1",
    ),
    (
        r"(<seat><topic> <adverbs>((?!<wolf>)<role>)[이가]? 아[니님냐닙]<letter>{0,3})[,.\s]"
        r"(?:[내제]가 진짜|진짜는 [나저])<is>?<close>",
        r"\1.나 \2",
    ),
    # The usual word order: 늑대 찾았다 3번이야, 민수는 내가 봤는데, 투표는 민수로 하자
    (r"(<wolf>)[를을]? (?:찾았|잡았)<tail>,? (?=<seat>이?<is><close>)", r"\1는 "),
    (r"(<seat>)<topic> ([내제]가) (?=<looked>|<checked>)", r"\2 \1 "),
    (r"<head>투표[는를] (<seat>)으?로 (?=[하합가갑])", r"\1 투표 "),
    (r"[내제]가 바꾼 (?:건|사람은) (<seats>)<is>?", r"\1 바꿨어"),
    (rf"({OF_ANOTHER})(?=(?:그럼 )?<named> (?:밖에 없|아니면))", r"\1바로 "),
    (
        r"<head>(?:그럼 )?(<named>) 아니면 (<named>)이?(?:<is>| <seems>)(?=[,.]|$)",
        r"\1、\2 <shady>",
    ),
    (r"<head>(?:그럼 )?(<named>) 밖에 없<tail>(?=[,.]|$)", r"\1 <shady>"),
    # Where a clause ends
    (r"(?:(?<=농담이고)|(?<=장난이고)|(?<=뻥이고))\s", ","),
    (r"(?<=<label>)(<is>?)\s(?=<joke><close>)", r"\1,"),
    (
        r"(?:(?<=[는인은한운닌]데)|(?<=니까|지만|더니|니다|[에예어아해네데고구]요|보니|결과|해서"
        r"|라서))\s",
        ",",
    ),
    (r"(?<=<label>)(이?야|이?다|임|해|함|이?고(?= (?:<me>|<when>)))\s(?!라?고|하|했)", r"\1,"),
    (r"(<me> <adverbs><role>이?[고라])\s", r"\1,"),
    # A condition that has had its consequence: 나 죽으면 2번 찍어, 나 마녀야
    (
        r"(면\s<inside>{0,24}?(?:세요|[하찍뽑]자|시다|줘요?|찍어요?|지 마))[,\s]"
        r"(?=<me> <adverbs>(?!<wolf>)<role>)",
        r"\1.",
    ),
    (r"<head>(?:그리고|그래서|근데|그런데|하지만|그러니까?|그니까|아니|아|음|자|네)\s", ""),
)
