detainer-rule-turn =
    Reboot: your units become ready. If any is in enemy territory, one enemy Stigmata card breaks: a siege.
    Draw: take one card, except on the match's first turn. An empty deck is no loss.
    Main: in any order, deploy one unit, equip weapons, play one Strategy, use abilities and activate each ready unit.
    Refresh: all damage on both sides is removed, and this turn's effects end. So gang up: damage adds up only within a turn.
    House rules: the siege, the Draw and Main phases, and that Refresh covers both sides.
    .title = The turn
    .keywords = turn, phase, draw, main, refresh, order
detainer-rule-winning =
    Each time a Detainer (👑) retreats, one of its Stigmata breaks. Once your opponent has none, you win by making their Detainer retreat again, or by having a unit on their messenger square (B1 or B7).
    House rules: beginning your turn with a unit in enemy territory also breaks one. The messenger square counts only when the Stigmata are gone. A Detainer that retreats comes straight back, acted and unhurt, on its messenger square or the nearest free one. If both players win at once, it is a draw. Once both decks are empty, 10 turns with no retreat or break end the match, and more Stigmata wins.
    .title = Winning
    .keywords = win, lose, detainer, messenger, stall, draw
detainer-rule-house-rules = This game is largely a reconstruction. The keywords, card types, territories, most deck limits and the two wins come from the published game. Set-up, the middle of the turn, movement and the order of combat are our own house rules, and each topic marks them. All cards are original.
    .title = House rules
    .keywords = house, reconstruction, source, original
detainer-rule-board =
    Your territory is the two ranks nearest you, and the three ranks between are neutral. A square holds one unit. Squares run from A1 to C7. South's pieces are labelled s1, s2… and start from rank 1; north's are n1, n2… and start from rank 7.
    House rules: the board is 3 by 7, with the messenger squares on B1 and B7. Distance counts steps along ranks and files, so a diagonal neighbour is 2 away.
    .title = The board
    .keywords = board, square, grid, territory, distance, adjacent, label
detainer-rule-decks =
    A deck is one Detainer and 30 other cards, with levels totalling 70 or less. It may hold 2 cards of a name, or 3 of a Stigmata card.
    House rules: a Legend is limited to 1 copy. Stigmata count among the 30, and you may have 3 in all. The Detainer's level counts toward the 70. Levels are never paid in play.
    .title = Deck building
    .keywords = deck, level, legend, copies, cap
detainer-rule-setup = House rules: each Detainer starts on its messenger square, with its Stigmata laid out face up. The first player is picked at random. Each player draws 5, and may once shuffle them back and draw 5 again; the second player decides first.
    .title = Set-up
    .keywords = setup, opening, mulligan, redraw, first
detainer-rule-deploying =
    A unit is deployed from your hand into your territory. It arrives acted, so it waits a turn unless it has Haste.
    House rule: one deployment a turn, free, on an empty square.
    .title = Deploying
    .keywords = deploy, summon, unit, play
detainer-rule-moving =
    Pick a ready unit, then a square, then what it does there: attack, tackle, rescue, use an [Act] ability or just stop. It may take up a Force on that square first. It ends acted. Other units block the way, except your Unit Forces.
    House rules: a unit takes up to MOV steps along ranks and files, and may turn or stay put. It cannot move after its action.
    .title = Activating a unit
    .keywords = move, activate, activation, walk, block, wait, MOV
detainer-rule-ready =
    Only a ready unit can be activated. To reboot a unit is to make it ready, as your Reboot phase does unless an effect forbids it. An equipped Force shares its holder's state.
    House rules: a rebooted unit gets a whole new activation. An acted unit still counterattacks. An ability that reboots or costs nothing works once per card per turn.
    .title = Ready, acted and reboot
    .keywords = ready, acted, reboot, tap, untap
detainer-rule-combat =
    A ready unit attacks an enemy unit or Force in range. A unit retreats once its damage reaches its endurance (END).
    House rules: range lists exact distances, so range 2 cannot hit a neighbour, and nothing blocks a shot. After any Trap, the defender strikes back if the attacker is in its own range. The higher SPD strikes first, dealing its ATK, and a unit that retreats never strikes. At equal SPD both strike at once.
    .title = Combat
    .keywords = attack, combat, range, speed, counterattack, damage, endurance, ATK, END, SPD
detainer-rule-retreat =
    A unit that retreats goes to your contract zone if it has contract power, and to the discard pile if not. Any unit but the Detainer may retreat by choice, by stepping back off the board from your messenger square. A sublimated card goes to neither pile; a Detainer that would be sublimated retreats instead.
    House rule: the step off the board costs 1 MOV, and counts as a retreat in every way.
    .title = Retreat and sublimation
    .keywords = retreat, sublimate, sublimation, discard, voluntary, off
detainer-rule-stigmata =
    Stigmata are your Detainer's spare lives. A break destroys one, and it goes to the contract zone if it has contract power. A break is not a retreat: against a player with no Stigmata it does nothing.
    House rules: Stigmata start in play, and break from the lowest level up, in the order that the board shows.
    .title = Stigmata and breaks
    .keywords = stigmata, stigma, break, life
detainer-rule-siege = House rule: if you begin your turn with a unit in enemy territory, one enemy Stigmata card breaks. It is one break however many units are there, and Extra Punishment adds nothing. The defender has one turn to beat the invaders, or to push or tackle them out.
    .title = Siege
    .keywords = siege, invade, invader, enemy territory
detainer-rule-contract =
    Cards with contract power gather in your contract zone as they retreat or break. Sublimate them to pay for an angel contract ability.
    House rules: these abilities are your Detainer's. Use them in your Main phase, ready or not. No change is given, and the bot pays with the least waste.
    .title = Contract power
    .keywords = contract, angel, power, pay, cost
detainer-rule-weapons =
    Equip a weapon from your hand to a unit in your territory. It replaces the holder's range unless it is Unchanging. When it comes off or its holder retreats, it lies on that square, unless Co-destruction destroys it. A Force can be attacked in its own right.
    House rules: equipping is free, with one Force per unit. A Force with keywords or abilities replaces the holder's, except [Permanent] ones. Any damage destroys a Force, and its holder counterattacks. A unit that stops on your loose weapon may take it up. A square keeps only its newest loose weapon.
    .title = Weapons
    .keywords = weapon, force, equip, loose, unchanging, co-destruction, overwrite
detainer-rule-unit-forces =
    A Unit Force is deployed and fights as a unit, but holds no weapon and takes no part in a rescue. A friend may move onto it. If both are ready, the friend may equip it and then attack; from then on it is a weapon. On an acted one, the friend attacks without it. A unit that ends acted on a Unit Force must equip it, or one of the two is discarded.
    House rules: a Unit Force that comes off is an acted unit again. A Detainer is never the one discarded.
    .title = Unit Forces
    .keywords = unit force, mount, ride, stack, shared
detainer-rule-strategies =
    Play one Strategy a turn, in your own turn. If it says to choose a unit, there must be one to choose.
    House rules: it is free, and goes to the discard pile. To push a unit back is to move it one square toward its own edge, if that square is empty.
    .title = Strategies
    .keywords = strategy, spell, target, push
detainer-rule-traps =
    A Trap is played in your opponent's turn, when its condition holds.
    House rules: play it from your hand as an attack is declared, at most one a turn. Nothing can answer it. An attack on a held Force counts as one on its holder. You are asked whenever you hold any card and some Trap in the game would fit, so the pause tells your opponent nothing.
    .title = Traps
    .keywords = trap, response, pass, answer
detainer-rule-markers =
    {"["}Act]: as a cost, this unit, or the one named, becomes acted. It must be ready.
    {"["}Permanent]: never lost, and no Force overwrites it.
    {"["}Once a turn]: works once a turn, however many copies you have.
    “This turn”: lasts until the turn ends.
    .title = Markers
    .keywords = act, permanent, once a turn, this turn, marker
detainer-rule-modifiers =
    A minus lowers a unit's own stat, to 0 at least, and never the part that a Force gives. Lowering endurance makes no unit retreat: it must still take at least 1 more damage.
    House rule: modifiers add up, and last until the turn ends.
    .title = Plus and minus
    .keywords = minus, plus, modifier, boost, stat
detainer-rule-haste = A unit with Haste is deployed ready, and can act at once.
    .title = Haste
    .keywords = haste
detainer-rule-rouse =
    Once a turn, a unit with Rouse reboots at the end of a combat that it declared.
    House rule: this is automatic, and each unit counts for itself.
    .title = Rouse
    .keywords = rouse, twice
detainer-rule-intimidate =
    When a unit with Intimidate attacks, the defender's speed is 0 for that combat, whatever its Force gives.
    House rule: the attacker's own Force still counts.
    .title = Intimidate
    .keywords = intimidate
detainer-rule-tackle =
    Move an adjacent unit, friend or enemy, by one square.
    House rules: this is the tackler's action. You pick any empty square next to the target, which stays ready or acted as it was.
    .title = Tackle
    .keywords = tackle, shove
detainer-rule-rescue =
    Either pick up an adjacent friend, whose Force stays behind, or set your passenger down, ready, on an adjacent square. A passenger cannot be attacked or affected. A carrier cannot be rescued. If the carrier leaves the board, its passenger takes its place, ready.
    House rules: this is the unit's action, once a turn, with one passenger at most. A Detainer can be carried.
    .title = Rescue
    .keywords = rescue, carry, passenger, set down
detainer-rule-evade =
    A unit with Evade takes no damage in a combat in which it was attacked. Its Force is not protected.
    House rule: it still counterattacks, and counterattacks and effects outside combat still hurt it.
    .title = Evade
    .keywords = evade, dodge
detainer-rule-flying =
    A unit with Flying moves through other units, but cannot become acted on one.
    House rules: each square crossed costs a step. It may stop on your ready Unit Force only by equipping it.
    .title = Flying
    .keywords = flying, fly
detainer-rule-punish =
    When a unit with Extra Punishment breaks an enemy Stigmata card, one more breaks.
    House rule: this covers breaks caused by its damage or its abilities, and the extra break causes no third.
    .title = Extra Punishment
    .keywords = extra punishment, punish

## Lessons

detainer-lesson-march = Your opponent has no Stigmata left, but one unit cannot finish their Detainer. Move both of yours in, attack twice, and win this turn.
    .title = Move and strike
    .done = An activation is a unit, a square and an action. Damage adds up within a turn and is gone when it ends, so attack together.
detainer-lesson-range = Your Archer hits only at a distance of exactly 2, and is too close. The enemy Detainer is wounded and has no Stigmata. Win this turn.
    .title = Range
    .done = Range lists exact distances, and a diagonal neighbour is 2 away. A defender strikes back only within its own range.
detainer-lesson-messenger = The enemy has no Stigmata, but their Detainer is too tough to beat. Tackle it off B7, and take the square.
    .title = The messenger square
    .done = Once the Stigmata are gone, any unit on the enemy messenger square wins. A tackle moves a neighbour by one square.
detainer-lesson-mount = Your Lamplighter is too far away, and your Newt is too weak alone. Move the Lamplighter onto the Newt, take it up, and win this turn.
    .title = Unit Forces
    .done = A ready unit can move onto a ready Unit Force, equip it and still attack, with the Force's range and bonuses.
detainer-lesson-contract = The enemy Detainer has one Stigmata card left, so it must retreat twice. Ilse's ability costs 3 contract power and you have 2. Your Novice is worth more off the board. Win this turn.
    .title = Stigmata and the angel contract
    .done = A beaten Detainer spends a Stigmata card and comes straight back. Cards that retreat, even by choice, pay for your angel contract.
