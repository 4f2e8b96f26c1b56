### Help, lessons, ratings and settings.

help-title = Duelpost
help-intro = 何日もかけて遊べるカードゲームの審判です。空いた時間に1手ずつどうぞ。相手の番になったら、こちらでお知らせします。
help-start =
    /challenge で友達と、/practice でコンピューターと対戦。
    /learn なら数分で遊び方を覚えられます。
    /deck でデッキの読み込みと作成。スターターならすぐ遊べます。
    .title = はじめる
help-play =
    /hand で自分だけに手札が表示され、ボタンとメニューですべての操作ができます。
    コマンド派の方は /draw、/discard、/play、/use、/set、/move、/attack、/block、/pass、/end。その他は /choose です。
    .title = 遊ぶ
help-time =
    相手の応答待ちでも、そのまま続けて大丈夫。残りの手は応答のあとに実行されます。
    時間切れになるとタイマーが代わりにパスします。3ターン続くと負けです。
    /offer で一時停止・延長・引き分けの提案、/settings でおやすみ時間と休暇の設定。
    .title = 時間
help-look = /matches、/field、/trash、/log、/card、/rules
    .title = 調べる
help-more = /concede、/replay、/leaderboard、/profile、/privacy、/report
    .title = その他
help-credit = カードの絵：OpenMoji（CC BY-SA 4.0）。各ゲームは非公式の実装で、カードは独自のものです。
help-learn = 遊び方を覚える

rules-other = ほかの項目…
lessons-intro = 各レッスンは約1分。ターンが終わる前に勝ちましょう。あなたにしか見えません。
lessons-other = ほかのゲーム…
lesson-tutor = 先生
lesson-missed = おしい！ もう一度挑戦するか、答えを見てみましょう。
lesson-again = やり直す
lesson-hint = 答え
lesson-next = 次のレッスン
lesson-practise = コンピューターと対戦
lesson-solution = タップすると1手ずつ表示されます：

leaderboard-title = ランキング · { $game }
profile-title = { $name }さんの戦績
rating = **{ $points }** · { $wins }勝 { $losses }敗 { $draws }分
ratings-none = レート戦の記録はまだありません。/challenge で対戦しましょう。

settings-title = あなたの設定
settings-none = なし
settings-language = **言語：** { $value }
settings-zone = **タイムゾーン：** { $value }
settings-quiet = **おやすみ時間：** { $value }
settings-reminders = **リマインダー：** { $value }
settings-vacation = **休暇：** { $until ->
        [none] 今年の残り
       *[other] { $until }まで。今年の残り
    }{ $left }日
settings-challenges = **対戦の申し込み：** { $open ->
        [yes] 受け付ける
       *[no] 受け付けない
    }
settings-blocked = **拒否している人：** { $value }
settings-note = おやすみ時間と休暇で時計が止まるのは、持ち時間が6時間以上の対戦です。おやすみ時間は対戦開始時の設定が使われます。

privacy-title = あなたのデータ
privacy-text =
    対戦の進行のため、DiscordのIDと表示名、デッキ、設定、レート、各対戦の手順を保存します。メッセージの内容は読めません。

    終了した対戦は{ $days }日後に削除されます。それ以外は、あなたが削除するまで残ります。販売・共有・目的外の利用はしませんが、このボットの運営者は保存データを閲覧できます。連絡は /report からどうぞ。

    変更は /settings と /deck で、書き出しと削除は下のボタンで行えます。
privacy-export = データを書き出す
privacy-exported = 保存されているあなたのデータです。対戦は、あなたから見えた内容だけを含みます。
privacy-delete = データを削除する
privacy-ask = 進行中の対戦はすべて投了となり、デッキ・設定・レートは完全に削除されます。保存された対戦からは名前が消えますが、Discordに投稿済みのメッセージは残ります。
privacy-confirm = すべて削除する
privacy-deleted = データを削除しました。
report-sent = ありがとうございます。運営者に報告を送りました。

admin-title = このサーバーの設定
admin-setup =
    {"**"}ゲーム：** { $game }
    {"**"}持ち時間：** { $pace }
    {"**"}言語：** { $language }
    {"**"}チャンネル：** { $channels }
admin-any-channel = すべて
admin-several = どの対戦を終了しますか？
admin-end-ask = 「{ $versus }」を無効試合として終了しますか？ 取り消しはできません。
admin-end = 対戦を終了する
admin-ended = 対戦を終了しました。
