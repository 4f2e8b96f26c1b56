### Decks and cards.

decks-own = 自分のデッキ（{ $count }枚）

refusal-deck-unknown = 「{ $name }」というデッキはありません。候補から選ぶか、/deck list で確認してください。
refusal-deck-gone = そのデッキはもうありません。/deck list で手持ちのデッキを確認してください。
refusal-deck-other-game = 「{ $name }」は別のゲームのデッキです。ほかのデッキを選ぶか、ゲームを変えてください。
refusal-deck-in-several-games = 「{ $name }」というデッキが複数のゲームにあります。候補から選んでください。
refusal-deck-unplayable = 「{ $name }」は今のままでは対戦に使えません。/deck edit で直すか、ほかのデッキを選んでください。
refusal-deck-shelf-full = このゲームのデッキは上限の{ $limit }個に達しています。/deck delete で空きを作ってください。
refusal-deck-name-length = デッキ名は1～{ $limit }文字にしてください。
refusal-deck-name-reserved = 「{ $name }」のような名前はボットが内部で使います。別の名前にしてください。
refusal-deck-name-taken = このゲームにはすでに「{ $name }」というデッキがあります。別の名前にしてください。

## Reading a list

decks-checked = { $game }のデッキとして使えます（{ $count }枚）。デッキコード：
decks-on-line = { $line }行目：{ $problem }
decks-did-you-mean = もしかして：{ $names }
decks-of-the-rest = 読み取れた行だけで数えた場合：{ $problem }
decks-skipped = { $line }行目の「{ $text }」は、タイトルか見出しとして読み飛ばしました。

decks-problem-unknown = 「{ $text }」に当たるカードがありません。
    .fix = カード名を確かめてください。メモなら行頭に # を付けてください。
decks-problem-ambiguous = 「{ $text }」は複数の読み方ができます。「2x カードID」の形で書いてください。
decks-problem-bad-count = 「{ $text }」の枚数は1～{ $most }の整数にしてください。
decks-problem-no-count = 「{ $text }」に枚数がありません。枚数を入れるか、この行を消してください。
decks-problem-no-name = 「{ $text }」は枚数だけでカード名がありません。同じ行にカード名を書いてください。
decks-problem-sideboard = 「{ $text }」はサイドボードにありますが、このゲームにサイドボードはありません。デッキに移すか、消してください。
decks-problem-two-cards = 「{ $text }」の行に別々のカードが2種類あります。1行に1種類ずつ書いてください。
decks-problem-which-column = 「{ $text }」のどの列が枚数なのか分かりません。見出し行を付け、1列だけを「枚数」にしてください。
decks-problem-bad-json = JSONのようですが、形式が正しくありません。カンマ・引用符・かっこの過不足を確かめてください。
decks-problem-code-damaged = デッキコードが途中で切れているか、間違っています。全体をコピーし直してください。
decks-problem-code-other-cards = このデッキコードには、このボットにないカードが入っています。テキストのリストを送ってもらってください。
decks-problem-code-differs = このデッキコードは、リストのほかの部分とは別のデッキです。どちらか一方だけにしてください。
decks-problem-too-big = デッキリストは{ $kib } KiB・{ $lines }行までです。リストだけをテキストかCSVで送ってください。
decks-problem-not-text = このファイルはテキストではありません。.txt か .csv で保存し直してください。
decks-problem-no-cards = カードが見つかりません。「3 カード名」のように、1行に1種類ずつ書いてください。
decks-problem-which-game = これらのカードは複数のゲームにあります。どのゲームのデッキか指定してください。
decks-problem-other-game = これは{ $text }のカードです。そのゲームを選ぶか、ゲームの指定を外してください。

## The card list

cards-page = { $game }：カード一覧
    .about = `{ $command } --lang ja` でカードファイルから生成しています。
    .columns = | カード | ID | 概要 | テキスト |
    .starters = スターターデッキ
