### Playing a match: the board, the panel, plans, clocks and the messages around them.

days = { $count }日
hours = { $count }時間
minutes = { $count }分
versus = { $first } 対 { $second }
page = { $page } / { $pages } ページ
posting = チャンネルに投稿しています…
accept = 受ける
decline = 断る
go-to-match = 対戦を見る
computer-name = コンピューター（{ $level }）

## Challenges

pace = 1手の持ち時間は{ $pace }。
challenge-direct = { $opponent } さん、{ $name }さんから対戦の申し込みです！
challenge-open = { $name }さんが対戦相手を募集しています。誰でも受けられます。
challenge-expires = 期限：{ $when }。はじめての方は /learn をどうぞ。
challenge-pick-deck = デッキを選ぶ
challenge-deck-picked = **{ $name }**で対戦します。
challenge-withdraw = 取り下げる
challenge-sent = 申し込みました。あなたの番になったらお知らせします。
challenge-accepted = 対戦が始まりました。
challenge-declined = 申し込みは断られました。
challenge-withdrawn = 申し込みは取り下げられました。
challenge-expired = 申し込みは期限切れになりました。
table-opened = **{ $versus }** · { $game }

## The board

ping-move = あなたの番です（{ $game }、相手は{ $opponent }）。
ping-over = { $game }の対戦が終わりました。
board-open = 手札を開く
board-over = 対戦終了
board-grid = 盤面（*はゴール）
board-more-lines = …ほか{ $count }行
story-earlier = …（これより前は /log）
deadline = ⏳ 期限：{ $relative }（{ $absolute }）
deadline-brief = ⏳ 期限：{ $relative }
deadline-last-chance = 3回続けて時間切れになると対戦が終わります。
paused-agreed = ⏸️ 一時停止中。続けるには /offer で「再開」を選んでください（{ $until }に自動再開）。
paused-fault = ⏸️ ボットの不具合で停止中です（運営者に連絡済み）。/offer の「再開」をお試しください。{ $until }に無効試合になります。
paused-unreachable = ⏸️ チャンネルに投稿できないため停止中です。投稿できるチャンネルで /offer の「再開」を選んでください。{ $until }に無効試合になります。

game-event-goes-first = 先攻は{ $seat }。
game-event-timed-out = ⏰ { $seat }が時間切れになり、タイマーが既定の手を選んだ。
game-event-undone = { $seat }が1手戻した。
game-event-time-given-back = ボットが停止していた時間を{ $seat }に返した。
game-event-resumed = 対戦を再開した。
game-outcome-conceded = { $loser }が投了し、{ $winner }の勝利！
game-outcome-forfeit = { $loser }が3ターン続けて時間切れになり、{ $winner }の勝利！
game-outcome-agreed = 合意により引き分け。
game-outcome-abandoned = 対戦は放棄され、無効試合になりました。
game-outcome-voided = 管理者が対戦を終了し、無効試合になりました。

## The panel

panel-hand = あなたの手札（{ $count }枚）
panel-preview = プレビュー · { $headline }
panel-steps = 選択中（相手には見えません）：{ $steps }
panel-waiting = { $name }の操作を待っています。あなたの番になったらお知らせします。
panel-thinking = { $name }が考えています…
panel-idle = 時間切れのため、{ $name }のターンが終わるまではタイマーが代わりに応答します。自分で応答するには「戻りました」を押してください。
panel-refresh = 更新
panel-back = 戻る
menu-more = 続き…（{ $page } / { $pages } ページ）
menu-others = その他の操作…
rule-button = ルール：{ $title }
option-cancel = キャンセル
option-undo = 1手戻す
option-confirm = 予約を確定
option-bold = 強気にする
option-careful = 慎重にする
option-drop = 予約を取り消す
option-return = 戻りました
option-order-pass = このターンはすべてパス
option-stop = 解除：{ $order }

## Plans

plan-invitation = { $name }の応答待ちですが、このまま続けられます。この先の手は予約され、応答のあと自動で実行されます（相手には見えません）。
plan-supposing = { $name }が何もしなければ：
plan-confirmed = ✅ 予約済みです（相手には見えません）。{ $name }の応答のあとに：
plan-unconfirmed = 📝 予約の下書きです。ターンの最後まで進めるか、「予約を確定」を押してください：
plan-careful = 慎重：盤面が予想と変わったら、止めてお知らせします。
plan-bold = 強気：実行できる限り続け、予定にない応答はパスします。
plan-end-turn = これでターン終了です。あとは待つだけです。
plan-end-match = このまま進めば決着します。
plan-end-unknown = この先はまだ見えないカード次第なので、その時にお知らせします。
plan-end-changed = 盤面が変わったため、予約は途中で止まります。強気にするか、取り消して予約し直してください。
plan-end-illegal = 実行できなくなった手があるため、予約はそこで止まります。
plan-end-asked = 予約にない質問があるため、予約はそこで止まります。
plan-stopped-changed = 盤面がプレビューと変わったため、予約を止めました。
plan-stopped-illegal = 次の手が実行できなくなったため、予約を止めました。
plan-stopped-asked = 予約にない質問が来たため、予約を止めました。
plan-stopped-unconfirmed = 確定する前に応答が来たため、残りの予約は実行されませんでした。

## Notices

notice-remind-wake = あなたの番です。
notice-remind-half = 持ち時間の半分が過ぎました。
notice-remind-last = まもなく時間切れです。
notice-news = お休みの間に、この対戦に動きがありました。
notice-offer-pause = { $name }さんが一時停止を提案しています。
notice-offer-resume = { $name }さんが再開を提案しています。
notice-offer-extra = { $name }さんが期限を{ $pace }延ばすことを提案しています。
notice-offer-draw = { $name }さんが引き分けを提案しています。
notice-offer-hands = { $name }さんが、リプレイでの手札の公開と、両者のデッキを含むファイルの書き出しを提案しています。
notice-agreed-pause = 対戦を一時停止しました。続けるには /offer で「再開」を選んでください。
notice-agreed-extra = 期限を延長しました。新しい期限は{ $until }です。
notice-agreed-hands = /replay で両者の手札を見られるようになりました。
notice-declined = { $name }さんは提案を断りました。
notice-withdrawn = { $name }さんは提案を取り下げました。
notice-away = { $name }さんは休暇中です。{ $until }まで時計が止まります。
notice-back = { $name }さんが休暇から戻りました。
notice-fault = ボットに問題が起きたため、対戦を一時停止して運営者に連絡しました。対戦内容は失われていません。
offer-agree = 同意する
offer-sent = 提案しました。相手が答えるか次の手を指すまで有効です。
offer-agreed = 合意しました。
offer-dropped = 提案は取りやめになりました。
concede-ask = { $name }との対戦で投了しますか？ 取り消しはできません。
concede-yes = 投了する
concede-no = 続ける
closing-length = { $game }、{ $turns }ターン。
closing-unrated = レート対象外。
closing-rematch = 再戦
closing-replay = リプレイ

## Lists and replays

matches-title = あなたの対戦
matches-none = 対戦はありません。/challenge か /practice で始めましょう。
matches-open = 手札を開く…
matches-pick = 対戦を選ぶ…
matches-several = どの対戦ですか？ まだ何も実行していません。対戦スレッドの中なら、選ぶ必要はありません。
matches-awaits = { $name }の番
matches-detail = { $game } · ターン{ $turn } · { $standing }
matches-anyone = 誰でも
matches-line-yours = ▶️ **あなたの番** 対 { $name } · { $game } · 期限 { $when } · { $link }
matches-line-theirs = ⏳ { $name }の番 · { $game } · 期限 { $when } · { $link }
matches-line-paused = ⏸️ 一時停止中 対 { $name } · { $game } · { $link }
matches-line-sent = 📤 申し込み中：{ $name } · { $game } · 期限 { $when } · { $link }
matches-line-received = 📥 { $name }からの申し込み · { $game } · 期限 { $when } · { $link }
replay-hand = **{ $name }の手札：** { $cards }
replay-offer = 手札の公開を提案
replay-file = ファイルを保存
replay-file-sent = このファイルは `duelpost replay FILE` で1手ずつ検証できます。
replay-holds = { $count }手を確認しました。すべて合法で、記録どおりに進み、結果も一致しています。
