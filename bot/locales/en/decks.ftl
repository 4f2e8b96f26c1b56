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
