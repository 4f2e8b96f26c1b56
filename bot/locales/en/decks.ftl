### Decks and cards.

decks-own = Your deck, { $count } cards

refusal-deck-unknown = You have no deck called “{ $name }”. Pick one of the suggestions, or see /deck list.
refusal-deck-gone = That deck no longer exists. See /deck list for the ones you have.
refusal-deck-other-game = “{ $name }” is a deck for another game. Pick another deck, or change the game.
refusal-deck-in-several-games = You have a deck called “{ $name }” in more than one game. Pick one of the suggestions.
refusal-deck-unplayable = “{ $name }” is not a legal deck as it stands. Mend it with /deck edit, or pick another.
refusal-deck-shelf-full = You already have { $limit } decks for this game, the most that can be kept. Make room with /deck delete.
refusal-deck-name-length = Give the deck a name of 1 to { $limit } characters.
refusal-deck-name-reserved = The bot uses names like “{ $name }” itself. Choose another.
refusal-deck-name-taken = You already have a deck called “{ $name }” in this game. Choose another name.

## Reading a list

decks-checked = A legal deck of { $count } cards for { $game }. Its code:
decks-on-line = Line { $line }: { $problem }
decks-did-you-mean = Did you mean { $names }?
decks-of-the-rest = Counting only the lines that could be read: { $problem }
decks-skipped = Line { $line }, “{ $text }”, was taken for a title or heading.

decks-problem-unknown = No card matches “{ $text }”.
    .fix = Check the name, or start the line with # if it is a note.
decks-problem-ambiguous = “{ $text }” can be read in more than one way. Write it as “2x” and the card's id.
decks-problem-bad-count = The count in “{ $text }” must be a whole number from 1 to { $most }.
decks-problem-no-count = “{ $text }” has no count. Fill it in, or remove the row.
decks-problem-no-name = “{ $text }” is a count with no card. Put the name on the same line.
decks-problem-sideboard = “{ $text }” is in a sideboard, which this game does not have. Move it into the deck, or remove it.
decks-problem-two-cards = The row “{ $text }” names two different cards. Give each card its own row.
decks-problem-which-column = More than one column of “{ $text }” could hold the counts. Add a header row in which just one is called Count.
decks-problem-bad-json = This looks like JSON but is not valid. Look for a missing or extra comma, quote or bracket.
decks-problem-code-damaged = This deck code is cut short or mistyped. Copy the whole of it again.
decks-problem-code-other-cards = This deck code holds cards that this bot does not have. Ask for the deck as a text list.
decks-problem-code-differs = This deck code is for a different deck from the rest of the list. Keep only one of them.
decks-problem-too-big = A deck list can be at most { $kib } KiB and { $lines } lines, and this is larger. Send only the list, as text or CSV.
decks-problem-not-text = This file is not plain text. Save the list as .txt or .csv and try again.
decks-problem-no-cards = No cards were found. Write one card on each line, with its count first: “3 Card Name”.
decks-problem-which-game = These cards exist in more than one game. Say which game the deck is for.
decks-problem-other-game = These are cards of { $text }. Choose that game, or leave the game out.

## The card list

cards-page = { $game }: cards
    .about = Generated from the card files by `{ $command }`.
    .columns = | Card | Id | Summary | Text |
    .starters = Starter decks
