### Playing a match: the board, the panel, plans, clocks and the messages around them.

days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
hours = { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
minutes = { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
versus = { $first } vs { $second }
page = Page { $page } of { $pages }
posting = Posting it in the channel…
accept = Accept
decline = Decline
go-to-match = Go to the match
computer-name = Computer ({ $level })

## Challenges

pace = { $pace } for each move.
challenge-direct = { $opponent }, { $name } challenges you!
challenge-open = { $name } is looking for an opponent. Anyone may accept.
challenge-expires = Expires { $when }. New to the game? Try /learn.
challenge-pick-deck = Choose a deck
challenge-deck-picked = You will play **{ $name }**.
challenge-withdraw = Withdraw
challenge-sent = Your challenge is sent. You will be pinged when it is your move.
challenge-accepted = Accepted. The match is on.
challenge-declined = The challenge was declined.
challenge-withdrawn = The challenge was withdrawn.
challenge-expired = The challenge has expired.
table-opened = **{ $versus }** · { $game }

## The board

ping-move = Your move against { $opponent } in { $game }.
ping-over = Your match of { $game } is over.
board-open = Open my hand
board-over = Match over
board-grid = Board (* is a goal)
board-more-lines = …and { $count } more lines
story-earlier = … (more in /log)
deadline = ⏳ Time runs out { $relative } ({ $absolute }).
deadline-brief = ⏳ Time runs out { $relative }.
deadline-last-chance = A third timeout in a row ends the match.
paused-agreed = ⏸️ Paused. Use /offer resume to go on; otherwise it resumes { $until }.
paused-fault = ⏸️ Paused by a fault in the bot, and the operator has been told. Try /offer resume; otherwise the match is abandoned { $until }.
paused-unreachable = ⏸️ Paused, because I can no longer post in its channel. Use /offer resume in a channel where I can; otherwise it is abandoned { $until }.

game-event-goes-first = { $seat } goes first.
game-event-timed-out = ⏰ { $seat } ran out of time, so the timer made default moves for them.
game-event-undone = { $seat } took a move back.
game-event-time-given-back = { $seat } got back the time that the bot was down.
game-event-resumed = The match resumed.
game-outcome-conceded = { $winner } wins: { $loser } conceded.
game-outcome-forfeit = { $winner } wins: { $loser } ran out of time three turns in a row.
game-outcome-agreed = A draw, by agreement.
game-outcome-abandoned = The match was abandoned, with no result.
game-outcome-voided = An administrator ended the match, with no result.

## The panel

panel-hand = Your hand ({ $count })
panel-preview = Preview · { $headline }
panel-steps = So far, in private: { $steps }
panel-waiting = Waiting for { $name }. You will be pinged when it is your move.
panel-thinking = { $name } is thinking…
panel-idle = You ran out of time, so the timer answers for you for the rest of { $name }'s turn, unless you say that you are back.
panel-refresh = Refresh
panel-back = Back
menu-more = More… (page { $page } of { $pages })
menu-others = Something else…
rule-button = Rule: { $title }
option-cancel = Cancel
option-undo = Undo
option-confirm = Confirm plan
option-bold = Make it bold
option-careful = Make it careful
option-drop = Cancel plan
option-return = I'm back
option-order-pass = Pass for the rest of this turn
option-stop = Stop: { $order }

## Plans

plan-invitation = { $name } may answer that, but you need not wait: play on, and your moves will follow their answer in secret.
plan-supposing = If { $name } does not answer:
plan-confirmed = ✅ Your plan is set, and secret. Once { $name } has answered:
plan-unconfirmed = 📝 Your plan so far. Play your turn out, or confirm it as it is:
plan-careful = Careful: it stops and calls you if the field turns out differently.
plan-bold = Bold: it goes on while its moves are legal, and passes any other question.
plan-end-turn = That ends your turn. Nothing more to do.
plan-end-match = That would end the match.
plan-end-unknown = What follows depends on cards not yet seen, so you will be pinged then.
plan-end-changed = The field has changed, so the plan would stop early. Make it bold, or cancel it and plan again.
plan-end-illegal = One of these moves is no longer legal, so the plan would stop there.
plan-end-asked = You will be asked something that the plan does not cover, and it would stop there.
plan-stopped-changed = Your plan stopped, because the field is not as you previewed it.
plan-stopped-illegal = Your plan stopped, because its next move is no longer legal.
plan-stopped-asked = Your plan stopped, because you are asked something that it did not cover.
plan-stopped-unconfirmed = The answer came before you had confirmed your plan, so the rest of it was not played.

## Notices

notice-remind-wake = It is your move.
notice-remind-half = Half of your time is gone.
notice-remind-last = Your time is nearly up.
notice-news = There is news in this match since your quiet time began.
notice-offer-pause = { $name } asks to pause the match.
notice-offer-resume = { $name } asks to resume the match.
notice-offer-extra = { $name } asks to add { $pace } to the present deadline.
notice-offer-draw = { $name } offers a draw.
notice-offer-hands = { $name } asks to show both hands in the replay, and to allow a replay file with both deck lists.
notice-agreed-pause = The match is paused. To go on, use /offer resume.
notice-agreed-extra = Extra time agreed. The deadline is now { $until }.
notice-agreed-hands = /replay now shows both hands.
notice-declined = { $name } declined.
notice-withdrawn = { $name } withdrew the offer.
notice-away = { $name } is on vacation, and their clock stops until { $until }.
notice-back = { $name } is back from vacation.
notice-fault = Something went wrong in the bot, so this match is paused and the operator has been told. Nothing is lost.
offer-agree = Agree
offer-sent = Your offer is posted. It stands until your opponent answers or plays on.
offer-agreed = Agreed.
offer-dropped = The offer is off.
concede-ask = Concede the match to { $name }? This cannot be undone.
concede-yes = Concede
concede-no = Keep playing
closing-length = { $game }, { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
closing-unrated = Unrated.
closing-rematch = Rematch
closing-replay = Replay

## Lists and replays

matches-title = Your matches
matches-none = You have no matches. Start one with /challenge or /practice.
matches-open = Open your hand in…
matches-pick = Choose a match…
matches-several = Which match? Nothing has been played. In a match's own thread, commands never need to ask.
matches-awaits = waiting for { $name }
matches-detail = { $game } · turn { $turn } · { $standing }
matches-anyone = anyone
matches-line-yours = ▶️ **Your move** against { $name } · { $game } · due { $when } · { $link }
matches-line-theirs = ⏳ Waiting for { $name } · { $game } · due { $when } · { $link }
matches-line-paused = ⏸️ Paused, against { $name } · { $game } · { $link }
matches-line-sent = 📤 You challenged { $name } · { $game } · expires { $when } · { $link }
matches-line-received = 📥 { $name } challenged you · { $game } · expires { $when } · { $link }
replay-hand = **{ $name }'s hand:** { $cards }
replay-offer = Ask to show hands
replay-file = Download
replay-file-sent = Anyone can check this file move by move with `duelpost replay FILE`.
replay-holds = Checked { $count ->
    [one] 1 move
   *[other] { $count } moves
}: each is legal and does what the file says, and the result follows.
