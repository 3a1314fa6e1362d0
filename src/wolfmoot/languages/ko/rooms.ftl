### The private rooms of the living.

den-moved = 이제부터 늑대 소굴은 여기입니다. 이전 그룹 DM에는 더 이상 글을 쓰지 말아 주세요.
