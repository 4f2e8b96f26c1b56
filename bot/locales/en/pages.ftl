### Help, lessons, ratings and settings.

help-title = Duelpost
help-intro = I referee card games that you play over days. Move when you have a minute, and I ping your opponent when it is their turn.
help-start =
    /challenge a friend, or /practice against the computer.
    /learn teaches a game in a few minutes.
    /deck imports and builds decks. Starters need no set-up.
    .title = Start
help-play =
    /hand shows your cards in private, with a button or menu for every move. That is all you need.
    If you would rather type: /draw, /discard, /play, /use, /set, /move, /attack, /block, /pass, /end, and /choose for the rest.
    .title = Play
help-time =
    When your opponent may answer a move, just play on: the rest of your turn follows their answer.
    If time runs out, the timer passes for you. Three such turns in a row lose.
    /offer a pause, extra time or a draw. /settings has quiet hours and vacations.
    .title = Time
help-look = /matches, /field, /trash, /log, /card, /rules
    .title = Look things up
help-more = /concede, /replay, /leaderboard, /profile, /privacy, /report
    .title = And
help-credit = Card art: OpenMoji, CC BY-SA 4.0. The games are unofficial, with original cards.
help-learn = Learn to play

rules-other = Another topic…
lessons-intro = Each lesson takes about a minute: win the position before your turn ends. Only you see it.
lessons-other = Another game…
lesson-tutor = Tutor
lesson-missed = Not this time. Try again, or look at the solution.
lesson-again = Start again
lesson-hint = Solution
lesson-next = Next lesson
lesson-practise = Play the computer
lesson-solution = Tap a step to uncover it:

leaderboard-title = Leaderboard · { $game }
profile-title = { $name } in this server
rating = **{ $points }** · { $wins } won, { $losses } lost, { $draws } drawn
ratings-none = No rated matches yet. /challenge someone to begin.

settings-title = Your settings
settings-none = none
settings-language = **Language:** { $value }
settings-zone = **Time zone:** { $value }
settings-quiet = **Quiet hours:** { $value }
settings-reminders = **Reminders:** { $value }
settings-vacation = **Vacation:** { $until ->
        [none] { $left }
       *[other] until { $until }; { $left }
    } of this year's days left
settings-challenges = **Challenges:** { $open ->
        [yes] welcome
       *[no] refused
    }
settings-blocked = **Blocked:** { $value }
settings-note = Quiet hours and vacations stop your clock in matches with a pace of 6 hours or more. A match keeps the quiet hours that you had when it began.

privacy-title = Your data
privacy-text =
    To referee your matches I keep your Discord id and display name, your decks, settings and ratings, and each match's moves. I cannot read your messages.

    A finished match is deleted after { $days } days. The rest stays until you delete it. Nothing is sold, shared or used for anything else, though whoever runs this bot can read its store. Reach them with /report.

    Change your data with /settings and /deck, or take a copy or delete it here.
privacy-export = Export my data
privacy-exported = Here is all that is stored about you. Matches appear as you saw them.
privacy-delete = Delete my data
privacy-ask = This concedes your live matches, and deletes your decks, settings and ratings for good. Your name is taken off stored matches; messages already posted in Discord stay.
privacy-confirm = Delete everything
privacy-deleted = Your data is deleted.
report-sent = Thank you. Your report has gone to whoever runs this bot.

admin-title = This server
admin-setup =
    {"**"}Game:** { $game }
    {"**"}Pace:** { $pace }
    {"**"}Language:** { $language }
    {"**"}Channels:** { $channels }
admin-any-channel = any
admin-several = Which match should end?
admin-end-ask = End { $versus } with no result? This cannot be undone.
admin-end = End the match
admin-ended = The match has ended.
