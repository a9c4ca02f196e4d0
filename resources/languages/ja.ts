<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>トゥエンティワンについて</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>トゥエンティワン {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>このゲームのお金はすべて架空のものです。実際に得をしたり損をしたりすることはありません。</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>標準ルールは domino-play.com の解説に、Pagatルールは pagat.com の Joe Celko 氏の解説に基づいています。</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>Qt {version} と PySide6 を、GNU 劣等一般公衆利用許諾書バージョン3に基づいて使用しています。ライセンス表記はすべて、インストール先の「licenses」フォルダーにあります。</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>翻訳は言語モデルによるもので、ネイティブスピーカーの確認はまだ受けていません。</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>{low}から{high}までの整数を入力してください。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>攻略法</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>ルールとキー</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>点差に応じた打ち方</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles}で{total}</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>ダブルを半分に数えるハウスルールを使わないかぎり、9枚では必ずバーストします。</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>バーストする牌が来ると、その牌は表向きになり、賭け金は親のものになります。</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>勝つと賭け金が戻り、さらに「賭け金 × 枚数の2乗」を受け取れます。</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>0-0を含む3枚で21を作ると、親の21にも勝てます。</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>1-1から6-6のダブルは、目の数とその半分のうち、有利なほうで数えます。</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>バーストすると手牌はすべて表向きになり、賭け金は親のものになります。</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>勝つと賭け金が戻り、さらに「牌1枚の値段 × 枚数の2乗」を受け取れます。</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>0-0を含む3枚で、実際に描かれた目の合計が21なら、親の21にも勝てます。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>試合</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>リプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>まだ試合がありません。遊んだ試合はここに自動で残ります。</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>結果を表示(&amp;R)</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>この試合を完全に削除しますか？統計からも除かれます。</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>試合の削除</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>オープン卓：人どうしは牌を隠さない</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>長さは？</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>誰が遊びますか？</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>レートは？</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>新しい試合</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>試合には2人以上必要です。</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count}ラウンド</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>約{count}分</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>1枚{price}</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>プレイヤー(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>対戦相手(&amp;O)…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>レート(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>配牌コード</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>同じコードでは同じ牌が出るため、この試合は統計に入りません。</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>配牌コード(&amp;D)…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>CPUに見えるのは、その席に座った人に見えるものだけです。</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>席{seat}のレベル</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>{new}は{old}と同じ人ですか？{old}の名前を変えると、試合と成績は新しい名前に引き継がれます。新しい人は記録なしで始めます。</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>名前と見た目</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変える(&amp;R)</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>新しい人を座らせる(&amp;N)</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>新しいプレイヤー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>顔:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>色:</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>{name}も使っています。同じテーブルでは、どちらかが別のものになります。</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>名前を入力してください。</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>24文字以内にしてください。</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>表示できる文字だけを使ってください。</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>この名前はすでに使われています。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>そのうち人は何人ですか？</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>何人で遊びますか？</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>席{seat}のプレイヤー</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>名前を入力</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>この人には毎回ヒントを表示する</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>この席を立つ</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>＋でCPU</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>空席</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>CPUを座らせる</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>色と顔を選ぶ</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>CPU：{level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>プレイヤーの変更</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>新しい人…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>ツアー、パズル、連続記録は人ごとに別々です。</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>プレイヤーの統合</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>統合(&amp;M)</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name}と同じ人：</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>{name}と同じテーブルについたことのある人は別人なので、表示されません。</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>{name} の試合、星、パズルは {other} のものとして数えられ、{name} は一覧から消えます。あとで元に戻せます。</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>この人は元の成績とともに一覧に戻ります。統合後にプレイした分は {name} に残ります。</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>統合の取り消し</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>グリーン</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>ミッドナイト</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>昼の光</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>アニメなし</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>ひとりのとき</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常にする</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>牌を自動でめくる</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>明らかなミスの前に警告する(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>速さ:</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>牌を自動でめくる:</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V):</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>システムの言語</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language}（フォントがありません）</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>牌の値段</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>最初のチップ</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>ゲーム内通貨</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>牌1枚の値段(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>最初の持ちチップ(&amp;E):</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>ゲーム内通貨:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>ルール:</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>勝てば2枚で{two}、3枚で{three}、5枚で{five}です。</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>勝った場合</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>負けた場合</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count}枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>勝利数:</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>{count}試合で{won}勝</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>勝った手の最多枚数:</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>レーティングは運ではなく判断を測ります。簡単でない判断が{needed}回必要で、現在は{count}回です。</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>星：{earned} / {most}</translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation>対{level}:</translation>
    </message>
    <message>
        <source>Matches lost:</source>
        <translation>敗北数:</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>未完了:</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>正確さ（旧コーチの判定）:</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>ツアーの星:</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>今日のパズル:</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>レーティングはまだありません</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>運ではなく、試合での直近約{count}回の判断を測ります。最高は{most}です。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>試合ごとのレーティング</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>まだ誰も遊んでいません</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>試合（ツアーを含む）</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>名前と見た目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>成績をリセット(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>統合(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>統合を戻す(&amp;U)…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>削除(&amp;O)…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>{name}の統計、レーティング、星、毎日の成績、連続記録、練習をすべて消去します。試合は履歴に残ります。</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>成績のリセット</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>{name}は統計、レーティング、星、毎日の成績、連続記録、練習とともに一覧から消えます。試合は履歴に残り、一緒に遊んだ人の成績には引き続き数えられます。</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>プレイヤーの削除</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>削除(&amp;O)</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>レーティングを計算中…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount}チップ</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal}チップ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Match {place} of {count}</source>
        <translation>{count}試合中{place}試合目</translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation>開けません：{cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name}は投了しました。</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>途中で終了、勝者は{names}</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>途中で終了、勝者なし</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>{names}が{chips}で勝利</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>未完了：{played}/{count}ラウンド</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>延長中：{played}/{count}ラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result}（手順が違うコピー）</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>ツアー、ラウンド{round}</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result}（ツアー）</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>今回は未達成</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result}（配牌コード入力）</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>プレイヤー{number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>バースト</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>スタンド済</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>トゥエンティワン</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>引く？スタンド？</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>不正解。{judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>次の牌</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>ラウンド{round}の山</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>順番は配る前から決まっていました。牌はすべて引かれました。</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>順番は配る前から決まっていました。次に来るはずだったのは{tiles}です。</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{tile}は{name}へ</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>パズルは全員共通です。その日に始めた最初の挑戦だけが記録されます。終えた日にはチェックが付き、全問正解の日は金色になります。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>プレイヤー：{name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>この試合</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>同じ牌で遊ぶには、この配牌コードで試合を始めてください：</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>ドミノで遊ぶブラックジャック。思いきって牌を増やすほど、大きく勝てます。</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>3レベル、ズルなし</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>1台で2～5人</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>毎日8問と練習</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>初めてなら、遊んで覚えよう</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>買う？スタンド？</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>遊んで覚える</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>ガイド付きの4ラウンドでルールがすべてわかります。2分で終わります。</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>ブランク</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>ブランクは7か0の都合のよいほうで数えるので、あれば強気に買えます。</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>親</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>親なら同点は勝ちです。18になるまで引き、そこでスタンドを考えましょう。</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>長い手</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>配当は3枚で27、4枚で64、5枚で125。もう1枚買うほうが得なことも多いのです。</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>ダブルブランク21</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>ダブルブランクを含む3枚で21になれば、親の21にも勝ちます。</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>親のくせ</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>Rustyは必ず20になるまで引き、よくバーストします。早めにスタンドして待ちましょう。</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>リードを守る</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>リードしていれば長い手は不要。安全な手で十分です。</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>追い上げる</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>小さな勝ちでは届きません。何枚の手が必要か考えて、狙いましょう。</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>表の牌が語ること</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>Sproutは表向きの牌であなたの手を判断します。弱く見える牌を選びましょう。</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>このテーブルではダブルを半分に数えられるので、長い手が増えます。</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>達人との対戦</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>Duchessにくせはありません。彼女と同じくらい点差に気を配りましょう。</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>達人のテーブル</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>相手は達人3人、勝ちは1位だけ。学んだことすべてが必要です。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>試合(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>対応する伏せ牌をめくる</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>自分の席のキーで手番を始める</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>リプレイのラウンドを切り替える</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>買う</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>牌を買う（親のときは引く）</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>スタンド</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>リプレイの最初へ</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ ラウンド</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 戻る</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>進む ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>ラウンド ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>リプレイの最後へ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>コーチにヒントをもらう</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>ラウンドの残りやアニメーションを飛ばす</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>自分の牌をもう一度隠す</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>リプレイ、振り返り、パズル、ガイド付きゲーム、全画面を終了</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>ツアーとパズルを遊ぶ人を変える</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>ほかのパズルと自分のミスで練習する</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>続きを見る</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>パズルの続きを見る</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>結果からツアーへ移動</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>全員がもう一度親になるまで続ける</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>ハウスルールなど(&amp;H)…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>席を変える</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>試合をやめる(&amp;S)…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>試合を途中でやめる</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>ラウンド後に28枚すべてを引く順に表示</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>CPUと対戦</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>交代で対戦</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>友だちに送るデイリーの結果をコピーする</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>プレイヤー変更</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>リプレイ、振り返り、ツアーの中を移動</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>試合のあと、もう一度遊ぶ</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>もう1周</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>ロビー(&amp;L)</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>ロビーへ移動する</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>新しい試合(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>すべてバックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>バックアップから復元(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>席を交代(&amp;H)</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>山を見る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>前のラウンドをリプレイ(&amp;R)</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>試合を振り返る</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面(&amp;F)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>牌カウント(&amp;C)</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>28枚の牌カウントの表示を切り替える</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>ログ(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>ログの表示と非表示</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>効果音(&amp;S)</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>効果音のオン／オフ</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>場を読み上げる(&amp;T)</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>場の状況をスクリーンリーダーで読み上げる</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>このヘルプ</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>遊んで覚える(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>トゥエンティワンについて(&amp;A)</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>{label}（{key}）</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>{file}を開けません（ファイルはそのままです）：{cause}。</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>試合のフォルダーを読み込めません：{cause}。</translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation>試合を開く</translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation>試合を書き出す</translation>
    </message>
    <message>
        <source>The export leaves out the round in play, which has hidden tiles.</source>
        <translation>進行中のラウンドには伏せた牌があるため、書き出しには含まれません。</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>{file}はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>トゥエンティワンのバックアップ</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>バックアップを復元しました。</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>{file}は復元できません。何も変更されていません：{cause}。</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>{file}に書き込めませんでした：{cause}。</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>{file}にはプレイヤー、成績、設定が入っています。試合数：{count}。</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>次のファイルは読めないため、含まれていません：{files}。</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>新しい試合、または先まで進んだ試合</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>リセットで除かれていた試合</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>ツアーの星</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>毎日の結果</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>練習する局面</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>ここで未設定の環境設定</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>このバックアップを復元すると、次が追加されます:</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>ここですでに使われている名前には番号が付きます: {names}。同じ人なら「統計」で統合してください。</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>バックアップでは次の人が名前変更、統合、リセット、または削除されており、ここでも同じようになります: {names}。</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>このバックアップの試合、プレイヤー、結果はすべてここにあります。</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>トゥエンティワンの試合</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>その試合を削除できませんでした：{cause}。</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>保存できませんでした：{cause}。未保存：{things}。別のディスクにバックアップするか（「ゲーム」メニュー）、もう一度終了して変更を破棄してください。</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>保存できませんでした：{cause}。未保存：{things}。そのまま遊べます。保存は自動で再試行されます。</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>保存できるようになりました。</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>また保存できるようになりました。失われたデータはありません。</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>ラウンド {round}/{count} — トゥエンティワン</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>コピー完了！</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>コピーしました。貼り付けできます：{line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>記録なしで遊ぶ</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>この日はまだパズルがありませんでした。</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>途中まで進んでいます。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>8つの局面で、判断は各1回。全問正解できますか？</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>今日のパズルを解く</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>この日は過ぎましたが、パズルは残っています。</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>この日は成績をリセットする前にプレイ済みです。</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>最高記録：{count}問連続正解</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>間違えた問題は明日また出ます。</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>もう8問</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} / {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>前に間違えた問題です。{question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引く</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>{name}の牌が見られました。</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>{name}に交代</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>ほかの人に画面が見えないことを確かめてください。</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>{name}です</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>または自分の席のキー {key} を押す</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>親に勝とう</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>21を超えずに、親より21に近づけましょう。牌は目の数で数えます。最初の親はIvoryで、あなたは子です。</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>牌を買おう</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>最初の2枚は合計7で、あなたにしか見えません。牌は1枚1チップで、払った分が賭け金になります。もう1枚買いましょう。</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>1枚めくろう</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>伏せておけるのは2枚までです。3枚から好きな牌をめくりましょう。それが新しい牌かどうか、親にはわかりません。</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>ブランクは0か7</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>ブランクを7と数えて、合計は18。必要なら0になるので、あと10までは安全です。思いきってもう1枚どうぞ。</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>まだセーフ</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>ブランクが0になり、合計は20です。もう1枚めくりましょう。</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>牌が多いと高配当</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>攻めたかいがありました。3枚で勝てば27ですが、4枚なら64です。もう余裕は1しかないので、スタンドしましょう。</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>64チップ獲得</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20 は 18 に勝ち、4 枚の牌で 64 チップの勝ちです。負けても、払った 4 チップを失うだけでした。次はあなたが親です。</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>親をやろう</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>親の番は最後で、牌を無料で表向きに引きます。Ivoryは伏せ牌2枚でスタンドしました。9ではまず勝てません。引きましょう。</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>同点は親の勝ち</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>20なら、相手が21でないかぎり勝ちです。バーストするとIvoryに支払うことになります。スタンドしましょう。</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>親の勝ち</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>親は勝っても少なく、負けると大きいので、全員が同じ回数ずつ務めます。</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>迷ったら聞こう</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15は悩ましい数です。コーチにヒントをもらい、そのとおりにしましょう。</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>21を超えると、すぐに賭け金を失います。それでも判断は正解。3チップのリスクで27を狙えました。</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>これでばっちり</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>Ivoryもバーストしました。チップが最も多いあなたの勝ちです。ルールはいつでもF1で見られます。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>ラウンド {round}/{count}</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>星を獲得</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>星の条件</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>待って！{judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>それでもよければ、もう一度選んでください。</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>今回はコーチにも答えが出せません。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>配る</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>全員が1枚引き、目が一番大きい人が最初の親になります。</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>みんなで見てください。次は親の番です。</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>親の番へ</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>牌を自動でめくっています…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>手牌は9枚までなので、スタンドします。</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>どの牌でもバーストしないので、引きます。</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>21になったので、スタンドします。</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name}の番です。</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>親は{name}。みんな見てかまいません。</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>少し手を止めるか、{key}を押してください。</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>伏せ牌3枚のうち1枚をめくりましょう。クリックするか、1、2、3のどれかを押します。</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>手牌は9枚までなので、スタンドするしかありません。</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>親はたいてい損をしますが、全員が同じ回数務めます。同点はあなたの勝ちです。</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>このラウンドの精算が終わりました。</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>リプレイ：{event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>ミス {number}/{count}</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 前へ</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>明らかなミス{count}回</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>明らかなミスなし</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>明らかなミスとは、テーブルを見れば理由がわかる、ずっと悪い手のことです。</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>ほかに、際どい判断{count}回でコーチなら別の手を選びました。これは統計のレーティングにだけ影響します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>牌の運は良くも悪くもありませんでした。</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>牌の運に恵まれました。</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>牌の運が悪かったです。</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>コーチが試合を分析中… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>案内</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>{table}で場の状況を読み上げ、{help}でルールとキーを表示します。</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>試合のログ</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>牌カウント</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>見えている牌：{count}枚</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>バーストする牌：{count}枚</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>合計が下がる牌：{count}枚</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>21になる牌：{count}枚</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>一部の設定を読み込めなかったため、初期値に戻しました。</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>{language}のフォントがインストールされていないため、英語で表示しています。</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>ゲームで問題が起きましたが、試合のデータは無事です。詳細：{file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>ゲームで問題が起きました。詳細：{file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>{file}がありません</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>読み込めません：{cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>壊れているか、zipファイルではありません</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>トゥエンティワンのバックアップではありません</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>{file}がゲームのフォルダーの外に置かれてしまいます</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file}はバックアップに含まれるファイルではありません</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>{file} がないか、壊れています</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>暗号化されているか、ゲームが読めない方式で圧縮されています</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>{size} MBを超えています</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>5 MBを超えており、試合のファイルとしては大きすぎます</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>UTF-8またはUTF-16のテキストではありません</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>中身が空です</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>配牌コードの長さ</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>{field}の年</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>トゥエンティワンの試合ではありません</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>トゥエンティワンの試合ではありません：{field}が{value}ではありません</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>形式のバージョンが{number}のため、新しいトゥエンティワンが必要です</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>形式のバージョン{number}は存在しません</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>{place}で途切れています</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>{place}が壊れています</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>席{number}の名前が空です</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>席{number}の名前が{count}文字を超えています</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>席{number}の名前に改行などの制御文字が含まれています</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>席{number}の名前はほかの席で使われています</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>{field}には席ごとの額が必要で、合計は0でなければなりません</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>席{number}はCPUなので、stand_inは指定できません</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>{field}は{value}ではなく、{low}から{high}の範囲である必要があります</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>{field}は{value}ではなく、{choices}のいずれかである必要があります</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}：{cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>席の数</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>席{number}の{field}</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>payoutは{value}ではなく、&apos;wager&apos;か&apos;price&apos;である必要があります</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>{field}は{value}ではなく、trueかfalseである必要があります</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>{value}というハウスルールはありません</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>{value}というアクションはありません。draw、stand、show 2-5のいずれかを使ってください</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>{value}という牌はありません。牌は0-0から6-6までです</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>山の牌が28枚ではなく{count}枚です</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>山で{tile}が重複し、{other}が欠けています</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>前のラウンドが終わっていません</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>試合は{count}ラウンドで終了しています</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>まだラウンドが配られていません</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>ラウンドは終了しています</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>牌をめくれるのは買ったあとだけです</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>{tile}は3枚の伏せ牌に含まれていません</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>先に3枚の伏せ牌から1枚めくる必要があります</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>手牌は9枚までです</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>{kind}のはずが{other}になっています</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>オブジェクトに必須フィールド{field}がありません</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}、{detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>{number}行目</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>入れ子が深すぎます</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>ラウンド{number}</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>壊れています：{cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>アクション{number}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>席{number}</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>{number}枚目の牌</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>{tile}をめくる</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>ほぼ互角です。お好きなほうをどうぞ。</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>スタンドするしかありません。</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>私なら{tile}をめくります。</translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation>{title}：{figure}</translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation>期待値（推定）— {options}。</translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation>期待値 — {options}。</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>どの牌を親に見せても、見込みはほぼ同じです。</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>手牌は9枚までです。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>見えない{unseen}枚のうち、合計が下がる牌は{hurting}枚です。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>見えない{unseen}枚のうち、バーストするか合計が下がる牌は{hurting}枚です。</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>この手で勝てば十分です。あなたは{own}、{name}は{other}で終わります。</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>この手で勝っても、あなたは{own}、{name}は{other}です。</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>この手で負けても、あなたは{own}、{name}は{other}で終わります。</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total}でスタンドするには低すぎます。スタンドした子はたいていもっと上です。</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>どの牌でもバーストせず、もう1枚で配当が{now}から{then}に上がります。</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total}でスタンドするには低すぎます。親はたいていそれ以上まで引きます。</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>ダブルブランク21は無敵です。4枚目を買うと崩れてしまいます。</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>試合の勝率 {figure}</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>{total}でスタンドすると、この手で勝てる確率は約{share}しかありません。</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>{total}でスタンドしても、約{share}の確率でこの手は勝てます。</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>{name}は最初の2枚のままなので、{total}で約{share}勝てます。</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>{name}のくせで親は低い合計で止まりがちなので、{total}で約{share}勝てます。</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>{name}のくせで親はバーストしがちなので、{total}で約{share}勝てます。</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>{name}のくせで親は低く止まるかバーストしがちなので、{total}で約{share}勝てます。</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>1位を目指すなら、いくら得るかより誰に勝つかが大切です。</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>1位を目指すなら、{now}より大きな勝ちを狙う価値があります。</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>1位を目指すなら、負けを小さく抑えるほうが得策です。</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>1位を目指すなら、大勝ちより確実な勝ちが大切です。</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>OKです。どちらもほぼ互角です。</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>私なら買います。</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>私なら引きます。</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>私ならスタンドします。</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>このラウンドの平均収支: {figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>{share}未満</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>{share}超</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>試合の勝率 — {options}。</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>買うほうが得でした。</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>引くほうが得でした。</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>スタンドのほうが得でした。</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>あなたは牌を1枚引きました。</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>{tile}なら親はあなたの合計を最も読みにくくなります。</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>{total}でスタンドするとほぼ確実に負けます。</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>{total}でスタンドすれば、この手はほぼ確実に勝てます。</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>スタンドすれば試合に勝てます。</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>スタンドでは試合に勝てません。</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>リスクと見返りはほぼ互角です。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>見えない{unseen}枚のうちバーストするのは{busting}枚だけで、もう1枚で配当が{now}から{then}に上がります。</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>もう1枚で配当が{now}から{then}に上がります。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>見えない{unseen}枚のうち、合計が上がる牌は{helping}枚です。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>見えない{unseen}枚のうち、バーストする牌は{busting}枚です。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>見えない{unseen}枚のうち役に立つのは{helping}枚だけです。</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>正解！買うのが最善です。</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>正解！引くのが最善です。</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>正解！スタンドが最善です。</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>それでも買う</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>それでも引く</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>スタンドする</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{count}問中{right}問正解</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>あなたは{net}、達人なら{par}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>プレイ済み</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>連続記録はまだなし</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>連続記録は途切れました</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak}（最高：{best}）</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>{count}日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>トゥエンティワン {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>賭け金</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>配当</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>残り{count}ラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>最初の親は？</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>最終ラウンド</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>次の親はあなた</translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation>次の親は{name}</translation>
    </message>
    <message>
        <source>level</source>
        <translation>同点</translation>
    </message>
    <message>
        <source>{gap} ahead</source>
        <translation>{gap}リード</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>{gap}ビハインド</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low}か{high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>バーストする牌 {count}/{unseen}枚</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>バーストなし</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>無敵</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>最大{wagers}回収 · 最大{payouts}支払い</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>勝てば{amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>今回の収支</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>あなたの合計</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}、この牌でバースト</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>チップと賭け金の合計：{name}と同点</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>チップと賭け金の合計：{name}に{gap}リード</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>チップと賭け金の合計：{name}に{gap}ビハインド</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>勝てば{wagers}回収 · 負ければ{payouts}支払い</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}、表向き</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}、ほかの人には非公開</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>伏せ牌</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}、親、{chips}。</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}、{chips}。</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>賭け金{amount}。</translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation>合計{total}。</translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation>収支{amount}。</translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation>バースト。</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>スタンド済み。</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>手番です。</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>{key}キーで{tile}をめくる</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>{name}は{tile}を引きました。</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>あなたは{tile}を引きました。</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>最初の親は{name}です。</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>最初の親はあなたです。</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>ラウンド{round}：親は{name}。</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>ラウンド{round}：親はあなた。</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name}の勝利</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>あなたの勝利！</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names}が同点で1位</translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation>{place}位 {name}：{chips}</translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation>{debtor}から{creditor}へ{amount}の支払い。</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>貸し借りはありません。</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>この試合は勝者なし</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}。{name}は{net}を失いました。</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}。あなたは{net}を失いました。</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}。{name}は{stake} × {times} = {net}を獲得しました。</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}。あなたは{stake} × {times} = {net}を獲得しました。</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>{name}は親で{net}を稼ぎました。</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>あなたは親で{net}を稼ぎました。</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>{name}は親で{net}を支払いました。</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>あなたは親で{net}を支払いました。</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>{name}の親番は収支ゼロでした。</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>あなたの親番は収支ゼロでした。</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>{name}は{tiles}を買いました。</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>あなたは{tiles}を買いました。</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>{name}は牌を2枚買いました。</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>あなたは牌を2枚買いました。</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>{name}は牌を1枚買いました。</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>あなたは牌を1枚買いました。</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>{name}は{tile}をめくりました。</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>あなたは{tile}をめくりました。</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>{name}は{tile}を引き、合計{total}になりました。</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>あなたは{tile}を引き、合計{total}になりました。</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>{name}は{total}でスタンドしました。</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>あなたは{total}でスタンドしました。</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name}はスタンドしました。</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>あなたはスタンドしました。</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>{name}はバーストしました。</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>あなたはバーストしました。</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>{name}はバーストし、{wager}を失いました。</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>あなたはバーストし、{wager}を失いました。</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>{name}は{tiles}を公開：合計{total}。</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>あなたは{tiles}を公開：合計{total}。</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>最後は同点で決着</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>{name}が全ラウンドでリード</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>あなたが全ラウンドでリード</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>{name}が第{round}ラウンドから最後までリード</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>あなたが第{round}ラウンドから最後までリード</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>全員が親をする前に終了しました。精算済みのラウンドは有効です。</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>勝者はラウンド{round}終了時の首位です。チップは全ラウンドの合計です。</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>最高の手: {name} がラウンド {round} で {amount} 獲得。</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>ベストプレイ：{name}がラウンド{round}に{total}でスタンド。</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>ベストプレイ：{name}がラウンド{round}に{total}から牌を追加。</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>この{matches}試合で{wins}勝、合計{net}。</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>過去の試合</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>{date}の試合</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{name} {wins}勝</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>このメンバーの通算勝利数：{scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>最初の親は{name}</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>最初の親はあなた</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>{player}がバースト。{name}が回収</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>{player}がバースト。あなたが回収</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>あなたがバースト。{name}が回収</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>全員バースト、{name}の総取り</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>全員バースト、あなたの総取り</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} の総取り</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>あなたの総取り</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>{name}がバースト</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>あなたがバースト</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>{name}の手は…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>あなたの手は…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>{name}がスタンド</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>あなたがスタンド</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>{name}の番（親）</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>あなたの番（親）</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name}の番</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>{name}の番です</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>{name}がダブルブランク21！</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>ダブルブランク21！</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{name}が{tiles}枚で勝ち！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>あなたが{tiles}枚で勝ち！</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>{name}に敗北</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>{name}が親に勝利</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>あなたが親に勝利</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>同点は親の勝ち</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>同点であなたの勝ち</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>あなたが{name}に勝利</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>親が{name}に勝利</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>親に敗北</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>{total}対{bank}で負け</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>{total}で同点</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>{total}対{bank}で勝ち</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>親バースト、{total}で勝ち</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>ダブルブランク21</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>レーティング {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>ブランク</translation>
    </message>
    <message>
        <source>one</source>
        <translation>いち</translation>
    </message>
    <message>
        <source>two</source>
        <translation>に</translation>
    </message>
    <message>
        <source>three</source>
        <translation>さん</translation>
    </message>
    <message>
        <source>four</source>
        <translation>よん</translation>
    </message>
    <message>
        <source>five</source>
        <translation>ご</translation>
    </message>
    <message>
        <source>six</source>
        <translation>ろく</translation>
    </message>
    <message>
        <source>{low} {high}</source>
        <translation>{low}、{high}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation>ブラックジャックと同じ感覚で、17以上なら必ずスタンドします。</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常連</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>牌が多いほど高配当だと知っていて、ある程度安全なうちは買います。</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>牌を数え、あなたの手を読み、点差も考えます。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Pagat</source>
        <translation>Pagat</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>配当は賭け金全体ではなく、牌1枚の値段をもとに計算する</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>ダブルは目の半分で数えてもよい</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>バーストした手牌はすぐに公開する</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>ダブルブランク21では、ブランクは0としてのみ数える</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>セント</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>ペンス</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>チップ</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>スカイ</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>コーラル</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>ミント</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>バイオレット</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>ライム</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>稲妻</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>クローバー</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ダイヤ</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>しずく</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>クマ</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation>## 目的</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>21を超えずに、親より21に近づけることです。</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>牌は目の数で数え、ブランクの側はそれぞれ0か7と数えます。21を超えない最大の値が合計になり、牌が増えるたびに数え直します。どう数えても21を超えるとバーストです。</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## ラウンドの流れ</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. 子（親以外のプレイヤー）は、それぞれ牌を2枚、伏せたまま買います。牌に払った合計が賭け金になります。
2. 子は順番に、合計9枚まで好きなだけ買い足してからスタンドします。21になっていても買えます。
3. 1枚買うたびに、伏せ牌3枚から好きな1枚をめくります。それが新しい牌かどうかは、ほかの人には知らされません。
4. {bust}
5. 親は最後に、牌を無料で表向きに引きます。いつスタンドしてもかまいません。
6. 全員の手牌を公開します。スタンドした子は、親の合計が自分より小さいか、親がバーストしていれば勝ちです。同点は親の勝ちです。</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## 勝ったときの配当</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>牌1枚が{price}で、現在のルール（{rules}）の場合：</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## 試合</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>目が一番大きい牌を引いた人が最初の親になり、ラウンドごとに親が移ります。親はたいてい損をするので、試合は全員が1回ずつ親をする「周」を単位に行います。最後にチップが一番多い人の勝ちです。</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>残高はマイナスになることもあります。ゲーム内通貨の借りにすぎないので、誰も脱落しません。</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## キー操作</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>Tabでログとボタンの間を移動できます。</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## 負けているとき</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>トップに立てる枚数を確かめ、20や21でもその枚数まで買いましょう。足りない勝ちは負けと同じです。</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## 勝ちさえすればよいとき</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>大勝ちではなく、その手で勝つことを狙います。ブランクを7と数えていても19以上ならスタンドです。</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## 勝っているとき</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>枚数は少なめに。最終ラウンドで負けても1位のままなら、すぐスタンドしましょう。</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>トップの人はどんな合計でもスタンドしうるので、低めでスタンドしても構いません。大人数では、枚数の多い手より一番のライバルに勝ちましょう。</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**多い枚数で勝てば配当は跳ね上がり、負けても損はわずかです。** ブラックジャックなら無謀な場面でも攻めましょう。以下は標準ルールでの目安です。</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## 子のとき</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| 手牌 | 買う | スタンド |
|:--|:--|:--|
| 2枚 | 18以下 | 19以上 |
| 3～4枚 | 17以下 | 18以上 |
| 5枚以上 | 16以下 | 17以上 |
| 7と数えるブランクあり | 20以下と、2枚での21 | 21 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>迷ったら牌を数えましょう。見えている小さい牌は、もう来ません。めくる牌の選び方には変化をつけないと、伏せた2枚を親に読まれます。</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## 親のとき</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**チップが最も多い人が試合に勝ちます。差の大きさは関係ありません。** 終盤は必要な結果を狙いましょう。点差はテーブルに表示されます。</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>17までは引き、18でスタンドします。ただし、ブランクを7と数えているなら18でも引きましょう。5枚の勝者1人への支払いは2枚の勝者15人分になるので、枚数が一番多い相手を意識します。親は損をして当たり前。全員が同じ回数ずつ務めます。</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>ドミノ・ブラックジャック</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>ドミノでブラックジャックを遊ぶ</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>トゥエンティワンの試合</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>トゥエンティワンが実行中です。終了してから「再試行」を押してください。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>記録を読み込めません: {cause}。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>{file}はそのままにしてあり、変更は保存されません：{cause}。</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>{file}は読めなかったため、{other}として退避しました：{cause}。</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>壊れています</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>だれの振り返り？</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>ミスを振り返る</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>ラウンド {number}</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name}：オン</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name}：オフ</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal}（子のとき）</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>最後まで進む</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>ブランクのある手で勝つ</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>親で3ラウンド勝つ</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>4枚以上で勝つ</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>5枚以上で勝つ</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>4枚以上で2回勝つ</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>ダブルブランク21で勝つ</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>合計16以下で勝つ</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>17未満でスタンドした親に勝つ</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>一度もリードを失わない</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>ダブルを半分に数えた手で勝つ</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>50チップ差をつけて終える</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>親のとき、Pipは12以上でスタンドします。</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>もう十分？十分だよね。</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>えっ、ぼくの勝ち？</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>慎重にやったのに…</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>同じのをちょうだい。</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>まねっこ成功！</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>同じようにしたのに！</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>子のときは16以上でスタンドしましょう。</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>子のときは14以上でスタンドしましょう。</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>4はぼくのラッキーナンバー。</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>ほらね、4だよ。</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>4枚はきっと報われる。</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>目の小さい牌をめくりましょう。</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>その手、お見通しだよ。</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>思ったとおり。</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>大きいのを隠してたな！</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>3枚以上の手に対して、Ebonyは21になるまで引きます。</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>子で3枚以上あれば、14以上でスタンドしましょう。</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>リードしていて子のときは、14以上でスタンドしましょう。</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>子のときは15以上でスタンドしましょう。</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>長い手？なら21が必要ね。</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>親のとき、Buttonは最も長い手と同じ枚数を引きます（21なら止めます）。</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>親のとき、Pebbleは4枚引きます。早く止めるのは21のときだけです。</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>親のとき、Sproutはあなたの表の目より8多くなるか18になるまで引きます。</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>当然の結果ね。</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>高望みだったかしら。</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>リードされていないかぎり、Bonesは牌を買わず、親では10でスタンドします。</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>彼がリードされていないかぎり、あなたは親でも子でも17でスタンドしましょう。</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>手にしたものは離さん。</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>懐にしまっておこう。</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>わしのだったのに。</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>リードされると、親のSpinnerは21になるまで引きます。</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>一か八かよ！</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>ツキが回ってきた！</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>次こそ絶対。</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>親のとき、Rustyは必ず20になるまで引きます。</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>20かバーストか。それが流儀だ。</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>昔ながらが一番だ。</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>流儀は流儀だ。</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>ツアー</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>矢印キーで別のステージを選べます。</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>ツアー制覇です。どのステージも星を目指して再挑戦できます。</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>ヒントを使いました</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>明らかなミスがなかったので、次のステージが開きました。</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>最初の2つの星のどちらかでクリアです。</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} このくせにだけ有効な手：{counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>ステージ{number}：{title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>{chips}チップのリードで始まります。</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>{chips}チップ差を追う展開で始まります。</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>ガイドに従う</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>試合に勝つ</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>明らかなミスをせず、ヒントも使わない</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal}：達成</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal}：未達成</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>くせがあります。対戦して見つけましょう。</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>{count}試合中{ahead}試合で上回りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>前のステージで最初の2つの星のどちらかを取ると開きます。</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>ライブラリがないため音が出ません：{cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>スピーカーやヘッドホンが見つからないため音が出ません。</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>システムが再生できなかったため音が出ません。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>パズル {number} / {count}</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>間違えた問題は練習でもう一度出ます。</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>コーチがあなたの席で打っています。</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>これは牌の出方の一例です。</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>これは牌の出方の一例です。最善手でも負けることはあります。</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>{count}問正解で試合開始。現在{number}問。</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>今夜の成績</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>{name}に席を返す</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>{name}の代わりにコンピューターが打つ：{level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>{names}さん、初めてですか？30秒でわかるルールです。</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>目を合計して21に近づけます。ブランクは0か7です。牌を買うかスタンドしますが、21を超えると負けです。</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>次に親が引きます。親より大きいか、親が21を超えれば勝ちです。親は全員が順に務めます。</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>多くの牌で勝つほど配当が増えます。チップが最も多い人が試合の勝者です。</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>試合をやめますか？</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>全員の親の回数がそろうよう、ラウンド{round}の終わりまで続けます。</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>この周のあとで</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>今すぐ</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>進行中のラウンドは無効になり、精算済みのラウンドは残ります。</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>投了となり、試合は負けになります。</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>親をしていない人がいるため、勝者はいません。</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>ラウンド{round}終了時の首位が勝者になります。</translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count}試合</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Brought forward</source>
        <translation>繰越</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>収支</translation>
    </message>
    <message>
        <source>Who plays next?</source>
        <translation>次の試合は誰が？</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>今夜</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>その夜</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>まだ途中です: 試合を読み込んでいます。</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>記録が見つかりませんでした。</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>記録が壊れていたため、{file} として退避しました。</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault}{loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>{time} の状態に戻し、その後の試合を取り込みました。それ以降のパズル、練習、プレイヤーの変更、削除した試合の星だけは復元できませんでした。</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>正常なコピーがないため、プレイヤーと星を試合から作り直します。パズル、練習、プレイヤーの変更、削除した試合の星は、バックアップからのみ戻せます。</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>「{remark}」</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>枠つきの牌はあなたにだけ見えます</translation>
    </message>
</context>
</TS>
