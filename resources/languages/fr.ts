<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{rounds} round(s) · {price} a tile · {chips} each · {rules}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emblem:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name and look…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who sits where?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, a computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Warn me before a costly mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show which tiles have been s&amp;een</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;otations:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That makes {count} round(s). In a rotation, everyone banks once.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{gain} chips a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Matches finished:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the banker:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busts as a player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biggest win in a round:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ahead} ahead, {behind} behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ahead} ahead, {tied} tied, {behind} behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips a round are counted as if a tile cost 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} will start again from nothing. The matches stay in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rating comes with the first real decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (daily deal)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{result} (a copy that went another way)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is damaged, and was set aside as {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} cannot be read, so changes to it will not be kept: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only you see the framed ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} left in the boneyard</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click to draw one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to buy one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a win pays, by tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{chips} · banker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The more tiles, the more it pays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody gets the same tiles and the same opponent. Par is what Master makes from your seat. Only the first try on the day counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The daily deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the people, in play money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same tiles for everybody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach is going over the match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {band}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key; hold it to peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through a replay or a review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a replay, a review, the drills, the guided game or full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play one more rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a result’s ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;rills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End With This Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the boneyard, after a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;view the Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a computer plays this seat, the match will not count in the record of {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand Over a Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hand Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is not saved. Export it (Game menu), or quit again to lose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Play on; the match is saved as soon as it can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played in person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played by the computer: {level}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first try was deleted before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight rounds against one opponent. Can you make par?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This day has gone by, but its tiles are still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting up a position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the bank. Draw, or stand?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, level {level} of {levels}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right so far: {right} of {asked}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes still to mend: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap to take your turn, or hold down to peek.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the bank, so everyone may watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s tiles are covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I’m {name} (key {key})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 beats 18, and four tiles pay 16 times your wager. A loss would have cost only the 4 chips. Now the bank passes to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often. The most chips at the end wins. F1 has the rules at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take another tile: press {key}, or click the button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand: press {key}, or click the button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on, press {key} or click the button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily deal, round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was only practice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a bust, and the bank takes your wager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank passes to {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank passes to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See who won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The showdown!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the bank, and ties are yours. Draw a free tile, or stand?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the bank: draw a free tile, or stand. The bank usually loses, but everyone takes it equally often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy another tile for {price}, or stand?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty-one! Stand, or dare another tile for {price}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach has nothing to say: not a chip was given away. Well played!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: mistake {number} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: mistake {number} of {count}, the costliest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} would help</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} would bust</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click to put this away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would bust you: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would make 21: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more deeply than any match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I’d buy. It’s worth about {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I’d draw. It’s worth about {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I’d stand. It’s worth about {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves the banker the hardest guess about your total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out: {busting} of the {unseen} tiles you can’t see would bust you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}, which is worth the risk: {busting} of the {unseen} tiles you can’t see would bust you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tile can bust you, but most would spoil your {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{busting} of the {unseen} tiles you can’t see would bust you: too many to risk a win of {now} for one of {then}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tile can bust you, and {total} would almost surely lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tile can bust you, and {total} wins about {share} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total} wins about {share} of the time, and {busting} of the {unseen} tiles you can’t see would bust you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total} would almost surely lose, so take the risk: {busting} of the {unseen} tiles you can’t see would bust you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total} wins only about {share} of the time, so take the risk: {busting} of the {unseen} tiles you can’t see would bust you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buying gives away about {cost}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing gives away about {cost}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing gives away about {cost}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning up {tile} gives away about {cost}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! That is a good tile to turn up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily deal, {date}, just for fun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{net}, {gap} better than par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{net}, {gap} short of par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{net}, exactly par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made {net}, and fell short of Master’s par of {par}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made {net}, and beat Master’s par of {par}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made {net}, exactly par: Master would have done no better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}, with the coach’s help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You draw last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bust: {count} over 21</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your total</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} more pip(s) are safe</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No more pips are safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win now pays {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any other tile busts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one more tile, {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat them all to collect {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going bust costs you {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} led all the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You led all the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} snatched it in the last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You snatched it in the last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} led from round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You led from round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You finished {amount} up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You finished {amount} down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You broke even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} won {amount} in round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won {amount} in round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches won so far: {scores}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s round at the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your round at the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You show…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the bank: {net}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verdict}: {net}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few real decisions to say who played best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} played best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} played equally well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No real decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gave nothing away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gave next to nothing away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gave away {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luckiest tile: {tile} in round {round}, {amount} for {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cruellest: {tile} in round {round}, {amount} for {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your luckiest tile: {tile} in round {round}, {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your cruellest: {tile} in round {round}, {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating {points}: {band}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating {points}: {band} (provisional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{low} {high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and bluffs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pagat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## A round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## The match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
