## Rules

dt-rule-winning =
    Bring the enemy master from 20 CP to 0. A master loses CP when it is attacked in the front row, and whenever one of its units falls: each unit shows the CP that it costs.
    You also lose if your deck can't supply all that you must draw at the start of your turn. Taking the very last card is safe.
    If both masters reach 0 at once, the match is a draw. You may /concede at any time.
    House rules: the 20 CP, the draw, and what counts as being unable to draw.
    .title = Winning
    .keywords = win, lose, cp, life, master, deck-out, draw game, concede
dt-rule-decks =
    A deck has exactly 40 cards: cells, units, effects, equips and battle cards, in any colours. It may hold 4 of a name, and any number of cells. About 14 cells in two colours is a good start.
    A coin toss decides who goes first, and each player is dealt 6 cards.
    Both fields, both trashes and the sizes of hands and decks are public. Hands and deck lists are secret.
    House rules: the limit of 4, and secret hands.
    .title = Decks and set-up
    .keywords = deck, 40, copies, limit, set-up, first player, secret, trash
dt-rule-turn =
    1. Draw. Discard as many cards as you like, then draw until you hold 7. With 7 or more you still draw one, then discard down to 7. The first player skips this on turn 1.
    2. Main. Play one cell and any cards you can pay for, and set your rows.
    3. Battle. Attack, fastest units first. Your first attack ends the main phase for good.
    The trash is never shuffled back, so each discard brings the end of your deck nearer.
    House rules: you always draw at least one card, and may attack on turn 1.
    .title = A turn
    .keywords = turn, phase, draw, discard, hand, main, mulligan, end
dt-rule-cells =
    Cells pay for every other card. You may play one cell card a turn, free, and use it at once. Cells stay for the whole match.
    “Cost 1 Violet + 1 any” takes one violet cell and one more of any colour. Pictures shorten it to V+1, with R red, Y yellow, G green, B blue, V violet and P pink.
    When you could pay in several ways, the bot proposes the one that keeps most of your hand playable. You may pick another.
    Both players' cells are ready again at the end of every turn, so you always defend with all of yours (a house rule).
    .title = Cells and costs
    .keywords = cell, cost, pay, payment, colour, color, mana, ready, spent, any
dt-rule-units =
    A unit has four numbers and an element.
    SP: its speed. Faster units attack and strike first.
    POW: the damage that it deals.
    HP: the damage that it can take. Wounds stay from turn to turn.
    CP: what its master loses when it falls.
    At 0 HP it goes to the trash with its equips, whether a fight or an effect did it. A unit enters in the front row and may attack at once. You may field any number.
    House rules: attacking at once, lasting wounds, and excess damage being lost.
    .title = Units
    .keywords = unit, sp, speed, pow, power, hp, fall, die, wound, damage
dt-rule-rows =
    Each unit, and your master, stands in the front or the back row. The back row can't attack or be attacked, though effects reach it.
    Change rows with /move in your main phase, and again after each card that you play. Somebody must stay in front.
    When a front row empties, the whole back row steps up, master included, and can be attacked at once.
    A card that pushes the last front unit back empties the row too.
    A master never attacks or strikes back, but may stand in front to shield its units.
    House rule: a master that is alone in front steps back when a unit enters.
    .title = Front and back rows
    .keywords = row, front, back, move, formation, step up, master, shield
dt-rule-attacking =
    Each of your front units may attack once a turn, and you pick its target in the enemy's front row. There is no blocking.
    Attack in order of SP: once a unit has attacked, faster ones have lost their chance. A unit with SP 0 only defends.
    The faster unit strikes first, whoever attacked, and one that falls first deals nothing. With equal SP both strike together. A unit strikes back in every fight of a turn.
    An attacked master loses CP equal to the attacker's POW (a house rule).
    .title = Attacking and SP order
    .keywords = attack, fight, battle, order, sp, speed, first strike, target, block
dt-rule-joint-attack =
    Allies with the same SP may attack one target together, adding up their POW. The target strikes back only once, and its player splits that damage among the attackers as they like.
    A faster target strikes first, and only the survivors hit it.
    Example: Illegals (POW 2, HP 2) and Killer Mantis (POW 4, HP 6) attack T-Rex (POW 5, HP 6), all at SP 3. One after the other they take 5 each. Together they kill it and take 5 in all.
    House rule: all the damage is assigned, in whole numbers.
    .title = Joint attacks
    .keywords = joint, join, together, split, share, gang, simultaneous
dt-rule-battle-cards =
    Battle cards are played just before a fight, on units in that fight: first the attacker's, then the defender's, as many as cells can pay for. They last for that fight and are then trashed.
    Until you press Fight, nobody sees your attack, and cancelling gives your cards back.
    A change of SP alters who strikes first, but not the order in which your units may attack.
    The defender is asked whenever their cells could pay for any battle card in the game, so being asked says nothing of their hand.
    House rules: the attacker gets no reply, and a declared attack is final.
    .title = Battle cards
    .keywords = battle card, boost, trick, answer, defend, pass, cancel
dt-rule-effects =
    An effect card is played in your main phase, acts at once and is trashed. It reaches both rows, but a master only if it says so.
    One that hits each enemy unit hits them all at the same moment.
    Healing stops at a unit's maximum HP, or at 20 CP.
    A unit returned to hand costs no CP, and its equips are trashed. A stat that an effect changes stays changed.
    If an effect has you draw more than your deck holds, you draw what is left and play on.
    House rules: the reach, the limits of healing, returning and drawing short.
    .title = Effects
    .keywords = effect, spell, heal, return, bounce, pull, all enemies, sweep
dt-rule-equips =
    An equip goes on a unit in your main phase, never on a master. A unit may carry any number. Some equips are burdens, which go on enemy units.
    An equip lasts until its unit leaves the field or it is stripped, and then goes to its owner's trash.
    When a bonus to HP ends, the maximum drops, and HP drops only if it is above the new maximum (a house rule).
    .title = Equips
    .keywords = equip, equipment, strip, burden, attach, bonus, maximum
dt-rule-immunity =
    Each unit attacks with one element: strike 👊, electric ⚡, fire 🔥, cold 🧊, poison 🧪 or shot 🎯. Most damaging effects have one too.
    A unit that is immune to an element takes no damage of that element, from units or from effects. Elements do nothing else.
    In a joint attack each attacker's damage is judged on its own (a house rule).
    .title = Elements and immunity
    .keywords = immune, immunity, element, strike, electric, fire, cold, poison, shot
dt-rule-armour =
    A unit with armour takes that much less from every blow and every damaging effect. In a joint attack it counts against each attacker.
    Armour from several cards adds up. It does not stop a card that lowers HP itself.
    Armour is a house design.
    .title = Armour
    .keywords = armour, armor, shell, reduce, prevent
dt-rule-negative-stats =
    Cards can push a unit's numbers below 0. With SP 0 a unit can't attack, but strikes back. With negative SP it does neither. Negative POW deals no damage, and CP never counts as less than 0.
    A unit whose maximum HP drops to 0 falls.
    .title = Negative SP and POW
    .keywords = negative, minus, slow, freeze, weaken, zero
dt-rule-abilities =
    Some units have abilities, and some equips give them. They work from either row and cost nothing. “You” is always the unit's own player.
    On entry: when you play the unit. If the ability finds no target, the unit still enters.
    When it falls: after its master has lost the CP.
    After you draw each turn: as your main phase begins.
    When it kills in a fight and lives: whether it attacked or defended.
    When it hits a master: its attack cost the master CP.
    A condition such as “If the enemy has more units” is checked at that moment, and a unit that has just entered counts. Cells are compared as your turn begins, so the second player usually has fewer.
    When several go off together, those of the player on turn come first, in field order. All abilities are house designs.
    .title = Abilities
    .keywords = ability, trigger, on entry, when it falls, kills, special

## Lessons

dt-lesson-payment = The enemy master has 4 CP and no guard. Play both Illegals and attack with each. Each costs one violet cell and one of any colour, so mind which cells you spend.
    .title = Paying with the right cells
    .done = Paying the rest with blue kept a violet cell for the second card. The bot proposes such a payment, and you can always pick another.
dt-lesson-rows = Your T-Rex is in the back row, where it can't attack, and the enemy master hides behind a Scientist. Bring T-Rex forward, clear the enemy's front row, and finish the master.
    .title = Front and back rows
    .done = Only front rows fight. When one empties, the back row steps up, master and all.
dt-lesson-sp-order = The enemy master has 6 CP behind one guard. You need all three of your units, and once a unit has attacked, faster ones no longer can.
    .title = Fastest first
    .done = Attacks go from high SP to low. Passing over a faster unit gives up its attack.
dt-lesson-joint-attack = T-Rex costs its master 4 CP when it falls, which is all they have. But losing both of your units would cost your own last 4. Attack together, so that T-Rex strikes back only once.
    .title = The joint attack
    .done = Allies with equal SP add up their power, and share a single blow in return.
