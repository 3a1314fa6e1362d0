# Commands, help and records.

## Each command's name, and what it does

command-new = 새게임
    .about = 새 방을 엽니다
command-join = 참가
    .about = 참가하거나, 봇에게 맡긴 자리로 돌아옵니다
command-leave = 나가기
    .about = 방에서 나가거나, 게임 중이면 봇에게 맡깁니다
command-addbot = 봇추가
    .about = 봇을 추가합니다
command-removebot = 봇빼기
    .about = 마지막에 넣은 봇부터 뺍니다
command-kick = 내보내기
    .about = 방에서 참가자를 내보냅니다
command-deck = 직업구성
    .about = 직업 구성을 보거나 바꿉니다
command-set = 설정
    .about = 방 설정을 보거나 바꿉니다
command-lang = 언어
    .about = 이 채널의 언어를 정합니다
command-start = 게임시작
    .about = 직업을 나눠 주고 게임을 시작합니다
command-me = 내직업
    .about = 내 직업과 알아낸 정보를 봅니다(나에게만 보입니다)
command-table = 현황
    .about = 생존자, 각자 주장한 직업, 지금 차례를 봅니다
    .words = 생존자, 생존, 사망자, 참가자, 명단, 상황, 상태, 차례, 방장?
command-votes = 투표
    .about = 날짜별로 누가 누구에게 투표했는지 봅니다
    .words = 투표결과, 투표현황, 투표기록, 투표내역, 득표
command-tell = 말하기
    .about = 타자 없이 버튼으로 골라서 말합니다
command-next = 넘기기
    .about = 지금 발언을 넘깁니다
command-callvote = 바로투표
    .about = 발언을 끝내고 투표를 시작합니다
command-pause = 일시정지
    .about = 게임과 타이머를 잠시 멈춥니다
command-resume = 계속
    .about = 멈춘 게임을 계속합니다
command-cancel = 강제종료
    .about = 게임을 취소합니다. 방장이 아니면 취소에 한 표를 던집니다
command-stats = 내정보
    .about = 전적을 봅니다
    .words = 전적
command-rank = 순위
    .about = 순위를 봅니다
    .words = 랭킹
command-nick = 닉네임
    .about = 닉네임을 정합니다
command-forget = 기록삭제
    .about = 내 전적과 대화 기록을 지웁니다
command-help = 도움말
    .about = 게임 방법을 알려 드립니다
    .words = 규칙
command-role = 직업소개
    .about = 직업의 능력을 알려 드립니다

## Their arguments

option-game = 게임
    .about = 클래식 또는 한밤의 늑대인간
option-count = 인원
    .about = 봇의 수
option-level = 난이도
    .about = 봇의 난이도
option-person = 대상
    .about = 대상이 될 사람
option-roles = 직업
    .about = 예: 늑대인간 2, 예언자, 마을주민 3 또는 자동
option-setting = 항목
    .about = 바꿀 설정
option-value = 값
    .about = 새 값
option-language = 언어
    .about = 게임에 쓸 언어
option-name = 이름
    .about = 새 닉네임
option-topic = 주제
    .about = 알고 싶은 내용
option-role = 직업
    .about = 직업 이름 또는 모두
word-all = 모두
    .words = 전체, 전부
word-auto = 자동
word-vote = 투표

## Help

topic-story = 게임 배경
    .about = 게임의 배경 이야기를 봅니다
topic-howto = 게임 방법
    .about = 한 판이 어떻게 진행되는지 봅니다
topic-roles = 직업 목록
    .about = 팀별 직업을 봅니다
topic-order = 능력 순서
    .about = 밤에 능력을 쓰는 순서를 봅니다
topic-win = 승리 조건
    .about = 팀별 승리 조건을 봅니다
topic-tips = 참고
    .about = 알아 두면 좋은 점을 봅니다
topic-commands = 명령어
    .about = 이 목록을 봅니다
help-title = 🐺 Wolfmoot 도움말
help-heading = { $game }: { $topic }
help-overview =
    사회는 제가 볼 테니 다 같이 즐기세요.
    한밤의 늑대인간(3~10명)은 `!시작`, 클래식 늑대인간(6~12명)은 `!시작 클래식`으로 방을 엽니다. `/werewolf 새게임`으로도 열 수 있습니다.
    참가 버튼을 누르고, 빈자리는 봇으로 채운 뒤 방장이 시작을 누르면 됩니다. 그다음부터는 버튼만으로 진행됩니다.
    { $game } 더 알아보기:
help-command = `!{ $command }` { $about }
help-command-browser = `/{ $command }` { $about }
help-commands-note = 채널에 그대로 입력하면 됩니다. 반응이 없으면 저를 멘션한 뒤 이어서 입력해 주세요.
help-tips =
    • DM을 받을 수 있게 해 두세요. 직업과 밤 행동이 DM으로 옵니다. **내 직업** 버튼을 눌러도 나에게만 보입니다.
    • 스크린샷이나 DM 공개는 금지입니다. 본 것은 말로만 전해 주세요.
    • 죽은 사람은 유언 말고는 게임이 끝날 때까지 조용히 해 주세요.
    • 봇은 “저 예언자예요”, “3번 늑대야” 같은 말을 알아듣습니다. 음성으로 대화한다면 **골라서 말하기…** 버튼을 쓰세요.
    • 흐름을 놓쳤다면 **현황** 버튼으로 생존자와 각자 주장한 직업, 투표 기록을 볼 수 있습니다.
    • 자리를 비워야 하면 **더 보기…** 버튼에서 봇에게 맡길 수 있습니다.
help-role = **{ $role }** ({ $team })
help-team = **{ $team }:** { $roles }
help-extra-roles = 방장이 넣을 수 있는 추가 직업:
help-roles-more = 직업 설명: `!직업소개 예언자` · 전체 설명: `!직업소개 모두`
help-wakes = { $number }. { $roles }
help-order-note = 구성에 없는 직업은 건너뜁니다. 누가 먼저 응답하든 결과는 이 순서대로 적용됩니다.

## Records

stats-title = 전적
stats-none = **{ $name }**님은 아직 여기서 끝낸 게임이 없습니다.
stats-score = { $games }전 { $wins }승 (승률 { $rate }%)
stats-overall = **{ $name }:** { $score }
stats-last = 최근 게임: { $played }
stats-played =
    { $date } { $game }, { $role }, { $won ->
        [yes] 승리
       *[no] 패배
    }
stats-by-game = **게임별**
stats-by-team = **팀별**
stats-by-role = **직업별**
stats-row = • { $name }: { $score }
rank-title = 순위
rank-row = { $place }위 **{ $name }:** { $score }
rank-note = 봇보다 사람이 많았던 게임만 집계합니다.
rank-none = 아직 순위가 없습니다. 봇보다 사람이 많은 게임만 순위에 반영됩니다.
button-nick = 닉네임 정하기
nick-ask = 지금 이름은 **{ $name }**입니다. 어떤 닉네임으로 할까요? 버튼을 누르거나 `!닉네임 민수`처럼 입력해 주세요.
nick-field = 닉네임
nick-set = 앞으로 참가하는 게임에서는 **{ $name }**님으로 표시됩니다.
button-forget = 네, 지워 주세요
forget-sure = 전적, 닉네임, 입력한 대화를 지우고 지난 게임에서 이름을 없앱니다. 되돌릴 수 없습니다.
forget-done = 기록을 모두 지웠습니다.
