### Card Fighters: the phrases that card text is made from.

fighters-price = { $sp } SP
fighters-partners = Partners: { $names }.
fighters-once-a-turn = Once a turn.

fighters-when-use = { $cost ->
        [0] Use
       *[other] Use, for { $cost } SP
    }: { $effects }
fighters-when-entry = On entry: { $effects }
fighters-when-underdog = On entry, if you were outnumbered: { $effects }
fighters-when-turn = As your turn begins: { $effects }
fighters-when-hit = When its attack hurts the opponent: { $effects }
fighters-when-ko = When KO’d: { $effects }

fighters-at-most = {" "}with { $bp } BP or less
fighters-target-self = this character
fighters-target-same = it
fighters-target-enemy = an enemy{ $limit }
fighters-target-enemies = every enemy{ $limit }
fighters-target-ally = { $source ->
        [character] another
       *[card] one
    } of your characters{ $limit }
fighters-target-allies = each of your { $source ->
        [character] other characters
       *[card] characters
    }{ $limit }
fighters-target-other = { $source ->
        [character] another character
       *[card] a character
    }{ $limit } on either side
fighters-target-everyone = every { $source ->
        [character] other character
       *[card] character
    }{ $limit } on both sides

fighters-effect-damage = Deal { $n } damage to { $whom }.
fighters-effect-boost = Give { $whom } +{ $n } BP.
fighters-effect-ko = KO { $whom }.
fighters-effect-bounce = Return { $whom } to its owner’s hand.
fighters-effect-freeze = Freeze { $whom }.
fighters-effect-unfreeze = Unfreeze { $whom }.
fighters-effect-hurt = { $who ->
       *[you] You lose
        [opponent] The opponent loses
    } { $n } HP.
fighters-effect-heal = { $who ->
       *[you] Gain
        [opponent] The opponent gains
    } { $n } HP.
fighters-effect-gain-sp = { $who ->
       *[you] Gain
        [opponent] The opponent gains
    } { $n } SP.
fighters-effect-lose-sp = { $who ->
       *[you] You lose
        [opponent] The opponent loses
    } { $n } SP.
fighters-effect-draw = { $who ->
       *[you] Draw
        [opponent] The opponent draws
    } { $n ->
        [one] a card
       *[other] { $n } cards
    }.
fighters-effect-discard = { $who ->
       *[you] Discard
        [opponent] The opponent discards
    } { $n ->
        [one] a card
       *[other] { $n } cards
    } at random.
fighters-effect-call = Draw { $n ->
        [one] a random card
       *[other] { $n } random cards
    } from those in your deck that could back up your characters.
fighters-effect-recover = Return a character from your trash to your hand.

fighters-trait-rush = Rush: can attack on the turn it enters.
    .name = Rush
fighters-trait-pierce = Pierce: its BP beyond a counter’s hits the opponent.
    .name = Pierce
fighters-trait-tireless = Tireless: attacking does not freeze it.
    .name = Tireless
fighters-trait-guard = Guard: cannot attack.
    .name = Guard
fighters-trait-reckless = Reckless: cannot counter.
    .name = Reckless
fighters-trait-eager = Eager: must counter if an attack is left for it.
    .name = Eager
fighters-trait-armour = Armour: takes { $n } less damage in fights.
    .name = Armour { $n }
fighters-trait-elusive = Elusive: characters with { $n } BP or more cannot counter it.
    .name = Elusive { $n }
fighters-trait-coach = Coach: your back-ups give { $n } more BP.
    .name = Coach { $n }
fighters-trait-discount = Discount: your action cards cost { $n } SP less.
    .name = Discount { $n }
