### A server's own card sets and formats.

cards-printed = † Printed text, which the bot does not enforce: { $text }
cards-banned = 🚫 Banned in { $format }
cards-limited = ⚠️ Limited to { $limit } in { $format }

sets-sample = A sample deck, made automatically from this set.
sets-strong = { $name }: { $reason }
    .wins = won { $wins } of { $matches } mirror matches
    .stat = { $stat } { $value }, where built-in cards of about its cost reach { $best }
sets-report = { $name } · { $game }
    .cards = Cards: { $count }. With pictures: { $pictures }.
    .changes = Against the present version: { $added } new, { $changed } changed, { $removed } removed.
    .printed = Marked † for printed text that the bot does not enforce: { $count }.
    .trial = { $matches } random games ended properly. Cards tested for strength: { $tested }.
    .unplayed = Never played in them ({ $count }): { $cards }
    .strong = These look far too strong
    .balanced = None of those looks far too strong.
    .warnings = Warnings
    .texts = Generated text
    .preview = The first cards of the set
    .footer = Nobody can play it until you add it.

refusal-set-unknown = This server has no set called “{ $name }”. /formats lists its sets.
refusal-format-unknown = This server has no format called “{ $name }”. /formats lists them.
refusal-upload-running = Another upload of this server is being checked. Wait for its report.
refusal-uploads-busy = Several servers' uploads are being checked. Try again in a few minutes.
refusal-uploads-off = This bot's operator has turned off servers' own card sets.
refusal-upload-too-big = A file may have { $limit } MiB at most. Make the pictures smaller, or split the set.
refusal-upload-download = Discord did not hand over the file. Upload it again.
refusal-upload-gone = That upload was discarded, or a later one took its place. Upload the file again.
refusal-upload-added = That set has been added already. Use /sets remove to take it away.
refusal-set-changed = That set has since been replaced or removed. /formats lists the present ones.
refusal-set-other-game = The set “{ $name }” is for another game. Use another name.
refusal-set-name = A name has 1 to { $limit } characters and no comma, and is not “all” or “built-in”. Choose another.
refusal-too-many-sets = A server has { $limit } sets at most. Remove one first, or join two.
refusal-too-many-server-cards = A server has { $limit } cards at most, over all its sets. Remove a set first.
refusal-sets-full = A server's sets may take { $limit } MiB in all. Remove a set, or send fewer pictures.
refusal-too-many-versions = This server's matches hold too many versions of its cards. Go back to a set or format that has been played, or wait until old matches expire.
refusal-too-many-formats = A server has { $limit } formats at most. Delete one first.
refusal-too-many-limited = A format bans or limits { $limit } cards at most. Leave out whole sets instead.
refusal-format-other-game = The format “{ $name }” is for another game. Leave out the game, or name another format.
refusal-format-no-deck = No legal deck would be left in the format “{ $name }”, so nothing was changed. Give it more cards, such as the built-in ones, or delete it.
refusal-format-card-unknown = There is no card “{ $name }” here, so nothing was changed. { $similar ->
        [none] Check the name. The cards must all be of one game.
       *[other] Did you mean “{ $similar }”?
    }

sets-checking = Checking { $name }. A large set takes a minute or two.
sets-not-added = { $count ->
        [one] One problem. Nothing was added.
       *[other] { $count } problems. Nothing was added.
    }
sets-more-problems = { $count } more are in problems.txt.
sets-more = … and { $count } more in report.txt
sets-add = Add to the server
sets-replace = Replace the set
sets-discard = Discard
sets-discarded = The upload was discarded. Nothing has changed.
sets-added = ✅ { $name } can now be played here. Try /practice with the game { $game } and the deck “{ $deck }”, or /deck edit.
    .left-out = These formats leave it out: { $formats }. Add it with /format save.
sets-remove = Remove the set
    .ask = Remove { $name } ({ $count } cards) and its pictures? Running matches keep their cards, but decks that hold them cannot be played. /sets export saves a copy of the cards first.
sets-removed = { $name } was removed.
sets-exported = Edit this and upload it under the name { $name } to replace the set. Cards keep their pictures.
sets-template = The built-in cards of { $game }, as a sheet. Give the rows that you change a new id and name, and send it with /sets upload. Unchanged rows are left out.
sets-none = This server plays the built-in cards, with no bans. A manager can add cards with /sets upload, and ban some with /format ban.
sets-title = This server's sets
sets-line = {"**"}{ $name }** · { $game } · { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
sets-storage = { $used } of { $limit } MiB used

formats-title = Formats
formats-none = None, so every set is played together with the built-in cards.
formats-open = See a format's sets and bans
formats-default = the default
formats-standard = Standard
formats-sets = Sets
formats-built-in = the built-in cards
formats-later-sets = any set added later
formats-where = Played as
formats-by-name = Only where a challenge or a tournament names it
formats-banned = Banned
formats-limited = Limited to { $limit }
formats-deleted = The format { $name } was deleted. Running matches go on as they began.
formats-word = Words that stand for sets in /format save
    .all = all
    .built-in = built-in

command-sets = For server managers: this server's own cards
command-sets-upload = Check a card set, and add it to this server
    .file = A CSV or TOML file, or a zip of those with pictures
    .name = The set's name. That of an existing set replaces it. By default, the file's
    .game = The game that the cards are for. By default, the one that fits
command-sets-template = Get a game's built-in cards as a sheet to start from
    .game = The game
command-sets-export = Get one of this server's sets as a sheet
    .name = The set
command-sets-remove = Remove one of this server's sets
    .name = The set
command-formats = See this server's card sets, formats and bans
command-format = For server managers: which cards may be played
command-format-save = Make or change a format
    .name = The format's name
    .game = The game of a new format
    .sets = Its sets, separated by commas. Also: built-in, all
    .default = Play it wherever no other format is chosen
    .add_channel = Play it in this channel, instead of the default
    .remove_channel = Stop playing it in this channel
command-format-ban = Ban cards
    .cards = A card, or several separated by commas
    .format = By default, the one played in this channel
    .game = Needed only if two games have a card of that name
command-format-limit = Limit how many copies of some cards a deck may hold
    .cards = A card, or several separated by commas
    .copies = The most copies of each
    .format = By default, the one played in this channel
    .game = Needed only if two games have a card of that name
command-format-unban = Lift the ban or the limit on cards
    .cards = A card, or several separated by commas
    .format = By default, the one played in this channel
    .game = Needed only if two games have a card of that name
command-format-delete = Delete a format
    .name = The format
