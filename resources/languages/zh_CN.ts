<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>关于二十一点</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>二十一点 {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>游戏里的钱都是游戏币，不会有任何真实的输赢。</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>标准规则依据 domino-play.com 的说明，Pagat 规则依据 Joe Celko 在 pagat.com 上的说明。</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>本游戏使用 Qt {version} 和 PySide6 制作，二者均依照 GNU 宽通用公共许可证第 3 版使用。全部声明见安装目录中的“licenses”文件夹。</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>译文由语言模型生成，尚未经母语人士校对。</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>请输入 {low} 到 {high} 之间的整数。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>规则与按键</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>看比分打牌</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles}：{total} 点</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>九张牌必定爆牌，除非启用自定规则“对子的点数可减半计算”。</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>让你爆牌的那张牌会被翻开，赌注归庄家。</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>赢家收回赌注，另得“赌注 × 张数的平方”。</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>三张牌凑成 21 点且其中有 0-0，连庄家的 21 点也能赢。</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>1-1 到 6-6 的对子可按全部点数或一半计算，取有利的一种。</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>一旦爆牌，你的手牌全部翻开，赌注归庄家。</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>赢家收回赌注，另得“单张牌价 × 张数的平方”。</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>三张牌的牌面点数正好是 21 且其中有 0-0，连庄家的 21 点也能赢。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>回放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>还没有比赛。你玩的每一场都会自动保存在这里。</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>查看结果(&amp;R)</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>要永久删除这场比赛吗？它也会从统计中移除。</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>删除比赛</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>明牌桌：玩家之间不藏牌</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>玩多久？</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>赌注多少？</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>比赛至少需要两名玩家。</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>约 {count} 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>每张牌 {price}</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>玩家(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>对手(&amp;O)…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>赌注设置(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>发牌码</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>相同的发牌码会发出相同的牌，因此这场比赛不计入统计。</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>发牌码(&amp;D)…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>电脑只能看到真人坐在那个座位上能看到的东西。</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>{seat} 号座位的级别</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>{new} 和 {old} 是同一个人吗？如果给 {old} 改名，其比赛和战绩都会使用新名字。新玩家则从零开始。</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>名字与形象</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>改名(&amp;R)</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>新玩家入座(&amp;N)</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>头像：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>颜色：</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>{name}也选了这个。同桌时，其中一人会换用别的。</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名字。</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>最多 24 个字符。</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>只能使用可显示的字符。</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>这个名字已经有人用了。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>其中几位是真人？</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>几个人玩？</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>谁坐 {seat} 号座位</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>输入名字</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>每次轮到此人时都显示提示</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>离开这个座位</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>或点 + 加入电脑</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>加入电脑</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>选择颜色和头像</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>电脑：{level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>更换玩家</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>新玩家…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>每个人都有自己的闯关、谜题和连续记录。</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>合并玩家</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} 与此人是同一个人：</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>与 {name} 同桌玩过的人不会是同一个人，因此未列出。</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>{name} 的比赛、星星和谜题将计入 {other}，{name} 将从名单中移除。以后可以撤销。</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>此玩家将带着原有的战绩回到名单中。合并之后的对局仍归 {name}。</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>撤销合并</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好设置</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>绿色绒布</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>无动画</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>单人游戏时</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>自动替我翻牌</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>明显失误前提醒我(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>速度：</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>自动替我翻牌：</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language}（未安装字体）</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>赌注设置</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>牌价</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>初始筹码</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>游戏币</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>单张牌价(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>每人初始筹码(&amp;E)：</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>游戏币：</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>规则：</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>两张牌赢 {two}，三张赢 {three}，五张赢 {five}。</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>赢了之后</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>输了之后</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>获胜场数：</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>{count} 场赢了 {won} 场</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>获胜手牌最多张数：</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>评分衡量的是你的决策，而不是运气。需要 {needed} 次有难度的决策，你目前有 {count} 次。</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>星星：{earned} / {most}</translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation>对阵{level}：</translation>
    </message>
    <message>
        <source>Matches lost:</source>
        <translation>落败场数：</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>未完成：</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>准确率（旧版教练评定）：</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>闯关星星：</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>每日谜题：</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>暂无评分</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>它衡量你在比赛中最近约 {count} 次决策，而不是运气。最高为 {most}。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>各场比赛的评分</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人玩家</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>还没有人玩过</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>比赛（含闯关）</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>名字与形象(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>重置战绩(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>合并(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>撤销合并(&amp;U)…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>移除(&amp;O)…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>{name} 的统计、评分、星星、每日成绩、连续记录和练习将全部清零。比赛仍保留在历史记录中。</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>重置战绩</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>{name} 将连同其统计、评分、星星、每日成绩、连续记录和练习从列表中移除。其比赛仍保留在历史记录中，并继续计入其他参赛者的战绩。</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>移除玩家</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>移除(&amp;O)</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>正在计算评分…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} 筹码</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal} 筹码</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Match {place} of {count}</source>
        <translation>第 {place} 场，共 {count} 场</translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation>无法打开：{cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name}认输了。</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>提前结束，{names}获胜</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>已中止，无人获胜</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>{names}以 {chips}获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>未完成：已玩 {played}/{count} 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>加赛中：已玩 {played}/{count} 局</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result}（打法不同的副本）</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>闯关，第{round}局</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result}（闯关）</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>这次没拿到</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result}（手动输入发牌码）</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>爆牌</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>已停牌</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>庄</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>二十一点</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>摸牌还是停牌？</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>错了。{judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>下一张</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>第 {round} 局的牌堆</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>顺序在发牌前就已确定，所有牌都摸完了。</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>顺序在发牌前就已确定。接下来本该是 {tiles}。</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{tile} 给了{name}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>所有人的谜题都相同。只有当天开始的第一次尝试才计入。完成的日子会打勾，全对的日子会变成金色。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>玩家：{name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>本场</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>想再玩这副牌，就用这个发牌码开始比赛：</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>用多米诺骨牌玩二十一点：敢拿的牌越多，赢得就越多。</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>三种级别，绝不作弊</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>二至五人，共用一机</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>每天八题，另有练习</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>新手？边玩边学</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>买牌还是停牌？</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>新手教学</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>四局教学带你了解全部规则，只需两分钟。</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>空白可算7或0，哪个有利算哪个，所以有空白的手牌可以更大胆。</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>坐庄</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>坐庄时平局算你赢。摸到18点，再考虑停牌。</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>长手牌</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>三张牌赢27，四张赢64，五张赢125，所以多买一张往往值得。</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>双空白21点</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>三张牌含双空白并凑成21点，连庄家的21点也能赢。</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>庄家的习惯</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>Rusty不到20点不停牌，常常爆牌，所以早点停牌，等他爆。</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>保持领先</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>领先者不需要长手牌，稳妥就好。</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>后来居上</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>小赢不够用。算算需要几张牌，然后放手一搏。</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>明牌会说话</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>Sprout根据你的明牌来判断，所以要翻出显得弱的牌。</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>这张桌上对子可以只算一半点数，所以更容易凑成长手牌。</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>挑战大师</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>Duchess没有固定习惯。要像她一样紧盯比分。</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>大师之桌</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>三位大师，只有第一名算赢。你得用上学到的一切。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>比赛(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>翻开对应的暗牌</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>按自己座位的键开始行动</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>切换回放的局</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>买牌</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>买一张牌，坐庄时则摸一张</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>跳到回放开头</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ 上一局</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 后退</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>前进 ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>下一局 ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>跳到回放结尾</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>请教练给个提示</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>跳过本局剩余部分或动画</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>盖住</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>重新盖住你的牌</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>退出回放、复盘、谜题、教学局或全屏</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>更换闯关和谜题的玩家</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>用更多谜题和你自己的失误来练习</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>看看后续</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>观看谜题的后续</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>从结果前往闯关</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>继续玩，直到每人再坐庄一次</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>自定规则及其他(&amp;H)…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>调整座位</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>中止比赛(&amp;S)…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>提前结束比赛</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>一局结束后按摸牌顺序显示全部 28 张牌</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>人机对战</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>同机轮流玩</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>复制每日挑战的成绩，发给朋友</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>更换玩家</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>在回放、复盘或闯关中前后移动</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>比赛结束后再来一场</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>再来一圈</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>大厅(&amp;L)</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>前往大厅</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>新比赛(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>备份全部数据(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>从备份恢复(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>偏好设置(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>移交座位(&amp;H)</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>查看牌堆(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>回放上一局(&amp;R)</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>复盘比赛</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>记牌器(&amp;C)</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>显示或隐藏 28 张牌的记牌器</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>日志(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>显示或隐藏日志</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>音效(&amp;S)</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>开关音效</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>朗读牌桌(&amp;T)</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>通过屏幕阅读器朗读牌桌情况</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>本帮助</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>新手教学(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>关于二十一点(&amp;A)</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>{label}（{key}）</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>无法打开 {file}，文件未作改动：{cause}。</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>无法读取比赛文件夹：{cause}。</translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation>打开比赛</translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation>导出比赛</translation>
    </message>
    <message>
        <source>The export leaves out the round in play, which has hidden tiles.</source>
        <translation>导出内容不含进行中的一局，因为其中有暗牌。</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>{file} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>二十一点备份</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>备份已恢复。</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>无法恢复 {file}，未做任何更改：{cause}。</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>无法写入 {file}：{cause}。</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>{file} 包含玩家、战绩和偏好设置。其中的比赛数：{count}。</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>以下文件无法读取，因此未包含在内：{files}。</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>新的或进度更多的比赛</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>因重置而移出的比赛</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>闯关星星</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>每日成绩</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>待练习的局面</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>本机尚未设置的偏好</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>恢复此备份将添加：</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>本机已有的名字会加上编号：{names}。如果是同一个人，请在“统计”中合并。</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>在备份中，这些玩家已被改名、合并、重置或移除，本机也将同样处理：{names}。</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>此备份中的比赛、玩家和成绩本机都已具备。</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>二十一点比赛</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>无法删除那场比赛：{cause}。</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>保存失败：{cause}。未保存：{things}。请备份到其他磁盘（“游戏”菜单），或再次退出以放弃更改。</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>保存失败：{cause}。未保存：{things}。可以继续玩，游戏会不断重试。</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>保存已恢复正常。</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>保存已恢复正常，没有丢失任何内容。</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>第 {round}/{count} 局 — 二十一点</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>已复制！</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>已复制，可以粘贴了：{line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>随便玩玩</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>那时还没有谜题。</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>这次挑战你还没玩完。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>八个局面，每个一次决策。你能全对吗？</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>玩今日谜题</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>这一天已经过去，但谜题还在。</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>你在重置战绩之前玩过这一天。</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>最佳纪录：连续答对{count}题</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>答错的题明天会再出现。</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>再来八题</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} / {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>这题你以前答错过。{question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>摸牌</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>{name}的牌被查看了。</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>请交给{name}</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>等别人看不到屏幕时再看牌。</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>我是{name}</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>或按你座位的按键 {key}</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>打败庄家</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>要比庄家更接近 21 点，但不能超过。牌上有几个点就算几点。Ivory 先坐庄，你当闲家。</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>买牌</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>你的头两张牌共 7 点，只有你看得到。每张花 1 筹码，这些筹码就是你的赌注。再买一张吧。</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>翻开一张</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>暗牌只能留两张。三张里任选一张翻开：庄家不会知道它是不是新买的。</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>空白算 0 或 7</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>你的空白算 7 点，合计 18 点。需要时它会变成 0，所以再加 10 点也不会爆。大胆再来一张。</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>还没爆</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>空白变成了 0，你现在是 20 点。再翻开一张。</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>牌多赢得多</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>这个险冒得值：三张牌赢 27，四张就赢 64。现在最多只能再加 1 点，停牌吧。</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>你赢了 64</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20 大于 18，你的四张牌赢得 64 个筹码。即使输了，也只损失买牌的 4 个。现在轮到你坐庄。</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>坐庄</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>庄家最后行动，免费摸牌，牌面朝上。Ivory 拿着两张暗牌停牌了，9 点很难赢。摸牌吧。</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>平局算庄家赢</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>你有 20 点，只有 21 点能赢你。要是爆牌，就得赔给 Ivory。停牌吧。</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>庄家守住了</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>庄家赢得少、赔得多，所以每人坐庄的次数相同。</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>拿不准？问一问</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15点不上不下。向教练要个提示，然后照做。</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>超过21点会立刻输掉赌注。但这一步仍是对的：用3个筹码去搏27个。</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>就这么简单</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>Ivory也爆牌了，你的筹码最多，所以赢得比赛。随时按F1查看规则。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>第 {round}/{count} 局</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>已获得星星</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>得星条件</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>等一下！{judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>确定的话，就再选一次。</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>这次教练也没有答案。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>看看谁赢了</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>每人摸一张牌，点数最大的先坐庄。</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>现在大家都可以看了。轮到庄家。</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>庄家开始</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>查看成绩</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>正在替你翻牌…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>手牌最多九张，自动停牌。</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>摸哪张都不会爆，自动摸牌。</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>正好 21 点，自动停牌。</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>轮到{name}。</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>{name}坐庄，大家都可以看。</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>请稍等片刻别按键，或按 {key}。</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>从三张暗牌中翻开一张：点击它，或按 1、2、3。</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>手牌最多九张，你只能停牌。</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>庄家通常会输，但每人坐庄次数相同。平局算你赢。</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>本局已结算。</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>回放：{event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>第 {number} 个失误，共 {count} 个</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 上一个</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} 次明显失误</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>没有明显失误</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>明显失误是指差得多的一步，而且原因在牌桌上就能看出来。</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>另有 {count} 次较难判断的决策，教练会选另一步。这只影响统计中的评分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>牌运不好不坏。</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>牌运不错。</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>牌运不佳。</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>教练正在复盘… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>操作提示</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>按 {table} 收听牌桌情况，按 {help} 查看规则与按键。</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>比赛日志</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>已见的牌：{count} 张</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>会爆的牌：{count} 张</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>会降点的牌：{count} 张</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>凑成 21 的牌：{count} 张</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>部分设置无法读取，已恢复为默认值。</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>由于未安装{language}字体，游戏以英语显示。</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>游戏出了点问题，但你的比赛安然无恙。详情：{file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>游戏出错了。详情：{file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>缺少 {file}</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>无法读取：{cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>文件已损坏，或不是 zip 文件</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>这不是二十一点的备份</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>{file} 会落在游戏文件夹之外</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file} 不属于备份</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>其中的 {file} 缺失或已损坏</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>文件已加密，或使用了游戏无法读取的压缩方式</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>文件大于 {size} MB</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>文件超过 5 MB，比赛文件不会这么大</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>它不是 UTF-8 或 UTF-16 文本</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>发牌码的长度</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>{field} 的年份</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>它不是二十一点的比赛文件</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>它不是二十一点的比赛文件：其 {field} 不是 {value}</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>其格式版本为 {number}，需要较新版本的二十一点才能打开</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>不存在格式版本 {number}</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>文件不完整，在{place}处中断</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>文件在{place}处损坏</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>{number} 号座位的名字为空</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>{number} 号座位的名字超过 {count} 个字符</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>{number} 号座位的名字含有换行符或其他控制字符</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>{number} 号座位的名字已被其他座位使用</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>{field}必须为每个座位给出一个数额，且总和为0</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>{number} 号座位是电脑，不能有 stand_in</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>{field} 必须在 {low} 到 {high} 之间，不能是 {value}</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>{field} 必须是 {choices} 之一，不能是 {value}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}：{cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>座位数</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>{number} 号座位的 {field}</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>payout 应为 &apos;wager&apos; 或 &apos;price&apos;，不能是 {value}</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>{field} 应为 true 或 false，不能是 {value}</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>{value} 不是可用的自定规则</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>{value} 不是有效操作，请使用 draw、stand 或 show 2-5</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>{value} 不是有效的牌，牌的范围是 0-0 到 6-6</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>牌堆应有 28 张牌，实际有 {count} 张</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>牌堆中 {tile} 重复，且缺少 {other}</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>上一局尚未结束</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>比赛在 {count} 局后已结束</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>还没有发过牌</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>本局已结束</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>只有买牌后才能翻牌</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>{tile} 不在三张暗牌之中</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>必须先翻开三张暗牌中的一张</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>手牌最多九张</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>应为 {kind}，实际为 {other}</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>对象缺少必需字段 {field}</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}，{detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>嵌套层级过深</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>第 {number} 局</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>文件已损坏：{cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>第 {number} 个操作</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>{number} 号座位</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>第 {number} 张牌</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>翻开 {tile}</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>不相上下，随你选。</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>你只能停牌。</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>我会翻开 {tile}。</translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation>{title}：{figure}</translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation>预估收益——{options}。</translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation>平均收益——{options}。</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>不管庄家看到哪一张，你的胜算都差不多。</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>手牌最多九张。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>看不到的 {unseen} 张牌里，有 {hurting} 张会降低点数。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>看不到的 {unseen} 张牌里，有 {hurting} 张会让你爆牌或降低点数。</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>用这些牌赢就够了：你最终有 {own}，{name} 有 {other}。</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>即使用这些牌赢了，你也只有 {own}，而 {name} 有 {other}。</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>即使这手输了，你最终也有 {own}，而 {name} 只有 {other}。</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total} 点太低，不宜停牌：已停牌的玩家通常更高。</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>来哪张都不会爆，多一张还能让奖金从 {now} 涨到 {then}。</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total} 点太低，不宜停牌：庄家通常会摸到更高。</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>你的双空白 21 点稳赢，拿第四张就不算了。</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>比赛胜算 {figure}</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>{total} 点停牌，这手牌的胜率只有约 {share}。</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>{total} 点停牌，这手牌的胜率已有约 {share}。</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>{name} 只留了起手两张牌，所以 {total} 点约有 {share} 的胜率。</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>{name} 的习惯常让庄家点数偏低，所以 {total} 点约有 {share} 的胜率。</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>{name} 的习惯常让庄家爆牌，所以 {total} 点约有 {share} 的胜率。</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>{name} 的习惯常让庄家点数偏低或爆牌，所以 {total} 点约有 {share} 的胜率。</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>要争第一，赢了谁比收多少更重要。</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>要争第一，值得冒险去赢比 {now} 更多的筹码。</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>要争第一，最好少输一点。</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>要争第一，稳赢比大赢更重要。</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>可以，怎么选都差不多。</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>我会买牌。</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>我会摸牌。</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>我会停牌。</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>本局平均结果：{figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>不到 {share}</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>超过 {share}</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>赢下比赛的机会——{options}。</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>买牌更好。</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>摸牌更好。</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>停牌更好。</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>你摸了一张牌。</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>翻开 {tile} 最难让庄家猜到你的点数。</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>{total} 点停牌几乎必输。</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>以 {total} 点停牌几乎肯定能赢这一手。</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>停牌就不会输掉比赛。</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>停牌就赢不了比赛。</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>风险和收益大致相抵。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>看不到的 {unseen} 张牌里只有 {busting} 张会爆，而多一张牌能把奖金从 {now} 提到 {then}。</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>再多一张，奖金就从 {now} 升到 {then}。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>看不到的 {unseen} 张牌里，有 {helping} 张会提高点数。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>看不到的 {unseen} 张牌里，有 {busting} 张会让你爆牌。</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>看不到的 {unseen} 张牌里，只有 {helping} 张对你有用。</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>对了！买牌最好。</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>对了！摸牌最好。</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>对了！停牌最好。</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>仍要买牌</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>仍要摸牌</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>仍要停牌</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>答对 {right} / {count}</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>你得了 {net}，大师会得 {par}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>还没有连续挑战记录</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>连续记录已中断</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak}（最佳：{best}）</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>连续 {count} 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>二十一点 {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>张数</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>赌注</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>获胜可得</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>还剩 {count} 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>谁先坐庄？</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>最后一局</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>下局你坐庄</translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation>下局{name}坐庄</translation>
    </message>
    <message>
        <source>level</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>{gap} ahead</source>
        <translation>领先 {gap}</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>落后 {gap}</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} 或 {high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>{unseen} 张里 {count} 张会爆牌</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>不会爆牌</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>必胜</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>最多收 {wagers} · 最多赔 {payouts}</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>获胜可得 {amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>本局输赢</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>你的点数</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}，导致爆牌</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>筹码加赌注：与 {name} 持平</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>筹码加赌注：领先 {name} {gap}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>筹码加赌注：落后 {name} {gap}</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>赢了收 {wagers} · 输了赔 {payouts}</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}，明牌</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}，别人看不到</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}，庄家，{chips}。</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}，{chips}。</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>赌注 {amount}。</translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation>合计 {total} 点。</translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation>结果 {amount}。</translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation>已爆牌。</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>已停牌。</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>正在行动。</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>按 {key} 翻开 {tile}</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>{name}摸到 {tile}。</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>你摸到 {tile}。</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>{name}先坐庄。</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>你先坐庄。</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>第 {round} 局：{name}坐庄。</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>第 {round} 局：你坐庄。</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name}赢得比赛</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>你赢得了比赛！</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names}并列获胜</translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation>第 {place} 名 {name}：{chips}</translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation>{debtor}欠{creditor} {amount}。</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>谁也不欠谁。</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>本场比赛无人获胜</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}。{name}输了 {net}。</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}。你输了 {net}。</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}。{name}赢了 {stake} × {times} = {net}。</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}。你赢了 {stake} × {times} = {net}。</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>{name}坐庄赚了 {net}。</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>你坐庄赚了 {net}。</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>{name}坐庄赔了 {net}。</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>你坐庄赔了 {net}。</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>{name}坐庄不赚不赔。</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>你坐庄不赚不赔。</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>{name}买到 {tiles}。</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>你买到 {tiles}。</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>{name}买了两张牌。</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>你买了两张牌。</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>{name}买了一张牌。</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>你买了一张牌。</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>{name}翻开了 {tile}。</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>你翻开了 {tile}。</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>{name}摸到 {tile}，合计 {total} 点。</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>你摸到 {tile}，合计 {total} 点。</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>{name}以 {total} 点停牌。</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>你以 {total} 点停牌。</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name}停牌了。</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>你停牌了。</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>{name}爆牌了。</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>你爆牌了。</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>{name}爆牌，输了 {wager}。</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>你爆牌了，输了 {wager}。</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>{name}亮出 {tiles}：{total} 点。</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>你亮出 {tiles}：{total} 点。</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>最终不分高下</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>{name} 每局过后都领先</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>你每局过后都领先</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>{name} 从第 {round} 局起领先到最后</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>你从第 {round} 局起领先到最后</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>比赛在人人坐过庄之前中止。已结算的各局仍然有效。</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>第 {round} 局后的领先者获胜。筹码则包含所有各局。</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>最佳一手：{name} 在第 {round} 局赢得 {amount}。</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>最佳一手：{name}在第 {round} 局以 {total} 点停牌。</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>最佳一手：{name}在第 {round} 局以 {total} 点要牌。</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>这 {matches} 场比赛：赢了 {wins} 场，合计 {net}。</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>以往的比赛</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>比赛日期：{date}</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{name}（{wins} 胜）</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>这组人至今的胜场：{scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>{name}先坐庄</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>你先坐庄</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>{player}爆牌，{name}收下赌注</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>{player}爆牌，你收下赌注</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>你爆牌了，{name}收下赌注</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>全员爆牌，{name}通吃</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>全员爆牌，你通吃</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} 通吃</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>你通吃</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>{name}爆牌了</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>你爆牌了</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>{name}亮牌…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>你亮牌…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>{name}停牌</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>你停牌</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>轮到庄家{name}</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>庄家，轮到你了</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>轮到{name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>轮到你了，{name}</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>{name}拿到双空白 21 点！</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>双空白 21 点！</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{name}以 {tiles} 张牌获胜！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>你以 {tiles} 张牌获胜！</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>{name}赢了你</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>{name}赢了庄家</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>你赢了庄家</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>平局算庄家赢</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>平局算你赢</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>你赢了{name}</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>庄家赢了{name}</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>庄家赢了你</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>{total} 点不敌 {bank} 点</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>同为 {total} 点</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>{total} 点胜 {bank} 点</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>庄家爆牌，{total} 点胜</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>双空白 21 点</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>评分 {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>one</source>
        <translation>一</translation>
    </message>
    <message>
        <source>two</source>
        <translation>二</translation>
    </message>
    <message>
        <source>three</source>
        <translation>三</translation>
    </message>
    <message>
        <source>four</source>
        <translation>四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五</translation>
    </message>
    <message>
        <source>six</source>
        <translation>六</translation>
    </message>
    <message>
        <source>{low} {high}</source>
        <translation>{low} {high}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation>照搬扑克二十一点的打法：到 17 点或以上就停。</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>熟手</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>知道牌多赢得多，只要比较安全就会买。</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>会记牌，会揣摩你的打法，还会看比分。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Pagat</source>
        <translation>Pagat</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>奖金按单张牌价而非全部赌注计算</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>对子的点数可减半计算</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>爆牌后立即翻开全部手牌</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>双空白 21 点中，空白只算 0</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>美分</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>便士</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>筹码</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天蓝</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>珊瑚红</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>薄荷绿</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫罗兰</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉红</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>蓝绿</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>青柠</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>三叶草</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>水滴</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>熊</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation>## 目标</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>比庄家更接近 21 点，但不能超过。</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>牌上有几个点就算几点，空白的半边各算 0 或 7。你的点数取不超过 21 的最大值，每拿一张牌都重新计算。怎么算都超过 21，就是爆牌。</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## 一局的流程</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. 每位闲家买两张牌，牌面朝下。买牌花的钱就是你的赌注。
2. 闲家轮流继续买牌，想买几张都行，手牌最多九张，然后停牌。到了 21 点也可以再买。
3. 每买一张，就从三张暗牌中任选一张翻开。别人不会知道它是不是新买的。
4. {bust}
5. 庄家最后行动，免费摸牌，牌面朝上，随时可以停牌。
6. 所有人亮牌。如果你已停牌，而庄家点数更低或爆牌，你就赢了。平局算庄家赢。</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## 获胜奖金</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>每张牌 {price}，按当前规则（{rules}）：</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## 比赛</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>摸到点数最大的牌的人先坐庄，之后每局轮换。坐庄通常会输，所以比赛总是打满整圈，每圈每人坐庄一次。最后筹码最多的人获胜。</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>余额可以是负数。那只是游戏币的欠账，没有人会出局。</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## 按键</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>按 Tab 可在日志和按钮之间切换。</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## 落后时</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>看看几张牌才能领先，然后一直买到这个张数，哪怕已有 20 或 21 点。赢得不够多和输没有区别。</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## 只要赢就够时</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>只求赢下这手牌，不求大赢。19 点及以上就停牌，即使有空白算作 7。</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## 领先时</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>少买牌。最后一局如果输了也仍是第一，就立刻停牌。</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>领先者什么点数都可能停牌，所以对他可以更早停牌。人多时，先赢最接近的对手，再考虑张数最多的牌。</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**获胜时牌越多，奖金涨得越猛，输了却损失很小。** 所以，玩扑克二十一点时不敢冒的险，在这里尽管去冒。以下诀窍适用于标准规则。</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## 当闲家时</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| 手牌 | 买牌 | 停牌 |
|:--|:--|:--|
| 两张 | 18 点及以下 | 19 点及以上 |
| 三或四张 | 17 点及以下 | 18 点及以上 |
| 五张及以上 | 16 点及以下 | 17 点及以上 |
| 有空白算作 7 | 20 点及以下，或两张牌的 21 点 | 21 点 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>拿不准时就记牌：已经看到的小牌不会再来。翻牌的选法要多变，不然庄家会猜出你的两张暗牌。</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## 当庄家时</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**筹码最多的人赢得比赛，领先多少并不重要。** 所以在最后几局，要为你需要的结果而打。牌桌会告诉你领先或落后多少。</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>17 点及以下摸牌，18 点停牌；但如果有空白正算作 7，18 点也要摸。重点对付牌最多的那一家，因为赔一个五张牌的赢家，相当于赔十五个两张牌的。输了也别在意：每人坐庄的次数都一样。</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>多米诺二十一点</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>用多米诺骨牌玩二十一点</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>二十一点比赛</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>二十一点正在运行。请先关闭它，再点击“重试”。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>无法读取记录：{cause}。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>{file} 保持原样，对它的更改不会保存：{cause}。</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>无法读取 {file}，已将其另存为 {other}：{cause}。</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>胜算</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>看谁的复盘？</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>逐个看失误</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第 {number} 局</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name}：开</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name}：关</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal}（做闲家时）</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>玩到最后</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>用带空白的手牌获胜</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>坐庄赢三局</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>用四张或更多牌获胜</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>用五张或更多牌获胜</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>用四张或更多牌获胜两次</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>用双空白21点获胜</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>以16点或更低获胜</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>让庄家不到17点就停牌并获胜</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>始终保持领先</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>用对子算一半的手牌获胜</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>以领先50个筹码结束</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>坐庄时，Pip到12点就停牌。</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>够了吗？我觉得够了。</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>咦！是我赢了？</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>我已经很小心了……</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>你要几张，我就要几张。</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>一模一样！</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>我明明和你做得一样！</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>当闲家时，16点或以上就停牌。</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>当闲家时，14点或以上就停牌。</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>四是我的幸运数字。</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>早说了，四张。</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>四张总会灵的。</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>翻开点数最小的牌。</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>我看出你有什么了。</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>果然不出所料。</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>你把大牌藏起来了！</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>面对三张或更多牌，Ebony会一直摸到21点。</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>当闲家且有三张或更多牌时，14点或以上就停牌。</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>当闲家且领先时，14点或以上就停牌。</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>当闲家时，15点或以上就停牌。</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>长手牌？那我得要21点。</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>坐庄时，Button摸的张数和最长的手牌一样多，到 21 点则停。</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>坐庄时，Pebble摸四张牌，只有到 21 点才提前停。</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>坐庄时，Sprout摸到比你的明牌点数多 8 点，或到 18 点为止。</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>少一点都不行。</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>目标定得太高了。</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>只要不落后，Bones就不买牌，坐庄时10点就停牌。</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>只要他不落后，你17点就停牌，坐庄时也一样。</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>到手的绝不放。</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>落袋为安。</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>那本来是我的。</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>落后时，Spinner坐庄会一直摸到21点。</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>孤注一掷！</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>时来运转！</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>下次一定行。</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>坐庄时，Rusty不到20点不停牌。</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>不到二十不罢休，这是我的规矩。</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>还是老办法管用。</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>规矩就是规矩。</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>用方向键选择其他关卡。</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>你已通关。任何关卡都可以重玩来收集星星。</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>你用了提示</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>你没有明显失误，下一关已开启。</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>获得前两颗星中的任意一颗即可过关。</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} 仅针对这个习惯：{counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>第{number}关：{title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>你开局领先 {chips} 筹码。</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>你开局落后 {chips} 筹码。</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>跟随教学</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>赢得比赛</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>没有明显失误，且不用提示</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal}：已达成</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal}：未达成</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>有个习惯。打一场比赛就能发现。</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>{count}场比赛中你有{ahead}场排在对方前面。</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>在上一关获得前两颗星中的任意一颗，即可开启本关。</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>没有声音，因为缺少一个库：{cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>没有声音，因为未找到扬声器或耳机。</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>没有声音，因为系统无法播放。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>第 {number} 题，共 {count} 题</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>不计成绩</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>答错的题会在练习中再次出现。</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>教练正在替你出牌。</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>这只是其中一种可能。</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>这只是其中一种可能。再好的一步也可能输。</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>答对 {count} 题即可开赛。已答对：{number}。</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>今晚的战绩</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>把座位还给{name}</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>让电脑替{name}玩：{level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>{names}，第一次玩吗？半分钟就能学会。</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>把点数加起来，尽量接近 21。空白算 0 或 7。可以买牌或停牌，但超过 21 就输。</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>然后庄家摸牌。你的点数更大，或庄家超过 21，你就赢。大家轮流坐庄。</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>赢牌时手里的牌越多，赢得越多。筹码最多的人赢得比赛。</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>要中止比赛吗？</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>玩到第 {round} 局结束，让每个人坐庄的次数相同。</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>这一圈结束后</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>进行中的这一局作废，已结算的各局仍然有效。</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>你将认输，输掉本场比赛。</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>还有人没坐过庄，所以无人获胜。</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>第 {round} 局后的领先者获胜。</translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count} 场比赛</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>胜场</translation>
    </message>
    <message>
        <source>Brought forward</source>
        <translation>结转</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>输赢</translation>
    </message>
    <message>
        <source>Who plays next?</source>
        <translation>下一场谁来玩？</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>今晚</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>那一晚</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>尚不完整：仍在读取比赛。</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>记录丢失了。</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>记录已损坏，已另存为 {file}。</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault}{loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>已恢复到 {time} 的状态，并补入此后的比赛。只有此后的这些内容无法恢复：谜题、练习、对玩家的更改，以及已删除比赛的星星。</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>没有完好的副本，因此玩家及其星星将根据比赛重建。只有备份才能找回谜题、练习、对玩家的更改，以及已删除比赛的星星。</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>“{remark}”</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>只有你能看到带框的牌</translation>
    </message>
</context>
</TS>
