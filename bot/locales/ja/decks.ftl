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
