# Replays and the profile page. The `web-` entries take no arguments.

## The replay

replay-link = Watch the replay
replay-deal = The deal
replay-day = Day { $day }
web-replay = Replay
web-replay-missing = There is no replay here
web-replay-missing-about = A game gets its replay once it has been played to the end, and an old one may have been deleted. Check that you have the whole link.
web-replay-needs-script = The replay needs JavaScript. Turn it on and reload the page, or download the game.
web-replay-download = Download as JSON
web-replay-controls = Step through the game
web-replay-viewer = Watch as
web-replay-all = All secrets shown
web-replay-chapters = Days and nights
web-replay-step = Step
web-replay-back = Step back
web-replay-forward = Step forward
web-replay-keys = ← and → step. With Shift they jump a day or a night.
web-replay-secret = In secret
web-replay-chart = Who was suspected
web-replay-chart-sharp = Each seat's chance of being a wolf, on average, as seen by the living sharp computer players who began outside the wolves' team:
web-replay-chart-supposed = Each seat's chance of being a wolf, on average, as sharp computer players would have seen it from the living seats that began outside the wolves' team. It is not what the real players thought.
web-replay-chart-seat = Each seat's chance of being a wolf, as a sharp computer player would work it out from what this seat knew.
web-replay-chart-figures = The figures, at the end of each day
web-replay-chart-player = Player

## The profile

web-profile = My profile
web-profile-nickname = Nickname
web-profile-save = Save
web-profile-games = Games
web-profile-wins = Wins
web-profile-rate = Win rate
web-profile-recent = Recent games
web-profile-won = Won
web-profile-lost = Lost
web-profile-empty = No games yet
web-profile-empty-about = Finish a game, and your wins, roles and replays will gather here.
web-profile-play = Find a seat
web-profile-cookie = This profile belongs to this browser. Clearing its cookies gives it up.
web-profile-forget = Forget me
web-profile-forget-sure = { forget-sure }
web-profile-forget-yes = { button-forget }
