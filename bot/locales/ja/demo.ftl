demo-channel = 対戦
demo-player = プレイヤー{ $number }
demo-topic-practice = Discordを模した画面です。ボタンで操作できます。/ を入力すると /learn や /rules などのコマンドも使えます。
demo-topic-both-seats = Discordを模した画面です。上の「Viewing as」で席を替えられます。/ を入力すると /learn や /rules なども使えます。
demo-ready =
    対戦の準備ができました: { $address }
    Ctrl-C で終了します。データは残りません。
