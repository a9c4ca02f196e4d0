<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>Über Einundzwanzig</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>Einundzwanzig {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>Hier geht es nur um Spielgeld. Du kannst nichts Echtes gewinnen oder verlieren.</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>Die Standardregeln folgen der Beschreibung auf domino-play.com, die Pagat-Regeln der Beschreibung von Joe Celko auf pagat.com.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>Erstellt mit Qt {version} und PySide6, verwendet unter der GNU Lesser General Public License, Version 3. Alle Hinweise stehen im mitinstallierten Ordner „licenses“.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht von Muttersprachlern geprüft.</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>Gib eine ganze Zahl von {low} bis {high} ein.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Regeln und Tasten</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Nach Spielstand spielen</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles} ergeben {total}</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>Mit neun Steinen bist du immer überkauft, außer mit der Hausregel für halbe Pasche.</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>Der Stein, mit dem du dich überkaufst, wird aufgedeckt, und dein Einsatz geht an den Bankhalter.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>Wer gewinnt, behält den Einsatz und bekommt dazu den Einsatz mal das Quadrat der Steinzahl.</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Drei Steine, die 21 ergeben, darunter die 0-0, schlagen sogar eine 21 des Bankhalters.</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>Ein Pasch von 1-1 bis 6-6 zählt alle seine Augen oder die Hälfte, je nachdem, was besser ist.</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>Überkaufst du dich, wird deine ganze Hand aufgedeckt, und dein Einsatz geht an den Bankhalter.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>Wer gewinnt, behält den Einsatz und bekommt dazu einen Steinpreis mal das Quadrat der Steinzahl.</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Drei Steine mit 21 aufgedruckten Augen, darunter die 0-0, schlagen sogar eine 21 des Bankhalters.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>Noch keine Partien. Jede wird schon beim Spielen hier gespeichert.</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>&amp;Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>Diese Partie endgültig löschen? Sie verschwindet auch aus der Statistik.</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>Partie löschen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>Offener Tisch: Niemand verbirgt seine Steine</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Wie lange?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>Um welchen Einsatz?</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>Eine Partie braucht mindestens zwei Spieler.</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} Runde</numerusform>
            <numerusform>{count} Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>etwa {count} Minute</numerusform>
            <numerusform>etwa {count} Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>{price} pro Stein</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>S&amp;pieler…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>&amp;Gegner…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>&amp;Einsätze…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>Mischcode</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>Derselbe Code bringt dieselben Steine, daher zählt die Partie nicht für die Statistik.</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>&amp;Mischcode…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>Ein Computer sieht nur, was auch ein Mensch auf seinem Platz sähe.</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>Stufe auf Platz {seat}</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>Ist {new} dieselbe Person wie {old}? Wird {old} umbenannt, tragen alle Partien und die Bilanz den neuen Namen. Eine neue Person fängt bei null an.</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>Name und Aussehen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>&amp;Neue Person</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>Gesicht:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Farbe:</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>Das hat {name} auch. Am selben Tisch bekommt jemand von euch etwas anderes.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>Verwende höchstens 24 Zeichen.</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>Verwende nur druckbare Zeichen.</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>So heißt schon jemand anderes.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>Wie viele davon sind Menschen?</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>Wie viele spielen?</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>Wer spielt auf Platz {seat}</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Name eingeben</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>Dieser Person bei jedem Zug den Tipp zeigen</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>Diesen Stuhl verlassen</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>oder + für einen Computer</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>Freier Stuhl</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>Computer dazusetzen</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>Farbe und Gesicht wählen</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>Spieler wechseln</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>Jemand Neues…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>Jede Person hat ihre eigene Tour, eigene Rätsel und eine eigene Serie.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Personen vereinen</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Vereinen</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} ist dieselbe Person wie:</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>Wer schon mit {name} an einem Tisch saß, ist jemand anderes und steht nicht in der Liste.</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>Die Partien, Sterne und Rätsel von {name} zählen dann für {other}, und {name} verlässt die Liste. Das lässt sich später rückgängig machen.</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>Diese Person steht dann wieder mit ihrer früheren Bilanz in der Liste. Was seit dem Vereinen gespielt wurde, bleibt bei {name}.</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>Vereinen rückgängig machen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Grüner Filz</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Keine Animation</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>Wenn ich allein spiele</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>Stein für mich aufdecken</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>Vor klaren Fehlern &amp;warnen</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>Tempo:</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>Stein für mich aufdecken:</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language} (keine Schrift installiert)</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>Steinpreis</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>Startchips</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Spielgeld</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>Ein Stein &amp;kostet:</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>Alle &amp;starten mit:</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>Spielgeld:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regeln:</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>Ein Gewinn bringt {two} mit zwei Steinen, {three} mit drei und {five} mit fünf.</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>Bei Gewinn liegst du</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>Bei Verlust liegst du</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} Stein</numerusform>
            <numerusform>{count} Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>Gewonnene Partien:</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>{won} von {count} Partie gewonnen</numerusform>
            <numerusform>{won} von {count} Partien gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>Längste Gewinnhand:</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>Die Wertung misst deine Entscheidungen, nicht dein Glück. Sie braucht {needed}, die nicht leicht waren; bisher hast du {count}.</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>Sterne: {earned} von {most}</translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation>Gegen {level}:</translation>
    </message>
    <message>
        <source>Matches lost:</source>
        <translation>Verlorene Partien:</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>Nicht beendet:</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>Genauigkeit laut altem Coach:</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>Sterne der Tour:</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>Tagesrätsel:</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Noch keine Wertung</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>Sie misst deine letzten etwa {count} Entscheidungen in Partien, nicht dein Glück. Das Höchste ist {most}.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Wertung, Partie für Partie</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>Noch hat niemand gespielt</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>Partien, samt Tour</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Bestleistungen</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>&amp;Name und Aussehen…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>Bilanz &amp;zurücksetzen…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Vereinen…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>&amp;Trennen…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>{name} beginnt neu, ohne Statistik, Wertung, Sterne, Tagesergebnisse, Serie und Übungen. Die Partien bleiben im Verlauf.</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>Bilanz zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>{name} verschwindet aus der Liste, samt Statistik, Wertung, Sternen, Tagesergebnissen, Serie und Übungen. Die Partien bleiben im Verlauf und zählen weiter für alle anderen, die mitgespielt haben.</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>Person entfernen</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>Wertung wird berechnet…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number} %</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} Chip</numerusform>
            <numerusform>{amount} Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal} Chips</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Match {place} of {count}</source>
        <translation>Partie {place} von {count}</translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation>Lässt sich nicht öffnen: {cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} hat aufgegeben.</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>Vorzeitig beendet, Sieg für {names}</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>Abgebrochen, ohne Sieger</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>{names} gewann mit {chips}</numerusform>
            <numerusform>{names} gewannen mit {chips}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Nicht beendet: {played} von {count} Runde</numerusform>
            <numerusform>Nicht beendet: {played} von {count} Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Verlängerung: {played} von {count} Runde</numerusform>
            <numerusform>Verlängerung: {played} von {count} Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result} (Kopie mit anderen Zügen)</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>Die Tour, Runde {round}</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result} (die Tour)</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>Diesmal verpasst</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result} (Mischcode eingegeben)</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Überkauft</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>Hält</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>Einundzwanzig</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>Ziehen oder halten?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>Falsch. {judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>Der Talon in Runde {round}</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>Die Reihenfolge stand vor dem Geben fest, und alle Steine wurden gezogen.</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>Die Reihenfolge stand vor dem Geben fest. So wäre es weitergegangen: {tiles}.</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{tile} an {name}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>Alle bekommen dieselben Rätsel. Nur ein erster Versuch, der am Tag selbst beginnt, zählt. Ein fertiger Tag bekommt einen Haken, ein perfekter wird golden.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>Es spielt: {name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Diese Partie</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>Für dieselben Steine starte eine Partie mit diesem Mischcode:</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>Blackjack mit Dominosteinen: Je mehr Steine du wagst, desto mehr gewinnst du.</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>Drei Stufen, kein Schummeln</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>Zwei bis fünf an einem Gerät</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>Acht am Tag, und Übungen</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>Neu hier? Lerne beim Spielen</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>Kaufen oder halten?</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>Spiel lernen</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>Vier geführte Runden zeigen dir alle Regeln. Das dauert zwei Minuten.</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>Das Blank</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>Ein Blank zählt 7 oder 0, wie es dir passt. Damit kannst du mehr wagen.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>Die Bank</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>Als Bankhalter gewinnst du bei Gleichstand. Ziehe, bis du 18 hast, und denk dann ans Halten.</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>Die lange Hand</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>Drei Steine gewinnen 27, vier 64 und fünf 125. Einer mehr lohnt sich also oft.</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>Die 21 mit Doppelblank</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>Drei Steine, die mit dem Doppelblank 21 ergeben, schlagen sogar die 21 der Bank.</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>Eine Marotte an der Bank</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>Rusty zieht immer, bis er 20 hat, und überkauft sich oft. Halte also früh und lass ihn machen.</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>Die Führung halten</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>Wer führt, braucht keine lange Hand, nur eine sichere.</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>Die Aufholjagd</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>Kleine Gewinne reichen nicht. Rechne aus, wie viele Steine du brauchst, und hol sie dir.</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>Was ein Stein verrät</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>Sprout beurteilt dich nach deinen offenen Steinen. Wähle sie so, dass du schwach wirkst.</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Eine Hausregel</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>An diesem Tisch darf ein Pasch halb zählen. Lange Hände gibt es also öfter.</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>Gegen einen Meister</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>Duchess hat keine Marotte. Achte so genau auf den Spielstand wie sie.</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>Der Tisch der Meister</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>Drei Meister, und nur der erste Platz gewinnt. Du brauchst alles, was du gelernt hast.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>Diesen verdeckten Stein aufdecken</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>Mit der Taste deines Platzes übernehmen</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>In der Wiederholung die Runde wechseln</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>Einen Stein kaufen oder als Bankhalter ziehen</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>Zum Anfang der Wiederholung</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ Runde</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Vor ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>Runde ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>Zum Ende der Wiederholung</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>Den Coach um einen Tipp bitten</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>Den Rest der Runde oder eine Animation überspringen</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Zudecken</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>Deine Steine wieder zudecken</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>Wiederholung, Analyse, Rätsel, geführtes Spiel oder Vollbild verlassen</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>Ändern, wer die Tour und die Rätsel spielt</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>Mit weiteren Rätseln und deinen eigenen Fehlern üben</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>Zu Ende ansehen</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>Ein Rätsel zu Ende ansehen</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>Von einem Ergebnis zur Tour gehen</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>Weiterspielen, bis alle noch einmal die Bank hatten</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>&amp;Hausregeln und mehr…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Plätze ändern</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>Partie &amp;beenden…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>Eine Partie vorzeitig beenden</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>Nach einer Runde alle 28 Steine in Ziehreihenfolge zeigen</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Reihum spielen</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>Das Tagesergebnis zum Verschicken kopieren</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Spieler wechseln</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>Durch Wiederholung, Analyse oder Tour blättern</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>Nach einer Partie noch einmal spielen</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>Noch ein Umlauf</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>&amp;Lobby</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>Zur Lobby gehen</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Neue Partie…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>&amp;Alles sichern…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>&amp;Platz übergeben</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>&amp;Talon zeigen</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>Letzte &amp;Runde abspielen</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>Eine Partie analysieren</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>&amp;Steinzähler</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>Den Zähler der 28 Steine ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Protokoll</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>Protokoll ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>Tisch vor&amp;lesen</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>Den Tisch vom Screenreader vorlesen lassen</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>Spiel&amp;anleitung</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Diese Hilfe</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>Spiel &amp;lernen</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>Über &amp;Einundzwanzig</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>{label} ({key})</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>{file} lässt sich nicht öffnen und bleibt unverändert: {cause}.</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>Der Ordner mit den Partien ist nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation>Partie exportieren</translation>
    </message>
    <message>
        <source>The export leaves out the round in play, which has hidden tiles.</source>
        <translation>Der Export lässt die laufende Runde aus, weil sie verdeckte Steine hat.</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>{file} gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>Einundzwanzig-Sicherungen</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>{file} lässt sich nicht wiederherstellen, und nichts wurde geändert: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>{file} konnte nicht geschrieben werden: {cause}.</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>{file} enthält die Personen, ihre Bilanzen und die Einstellungen. Partien darin: {count}.</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>Diese Dateien waren nicht lesbar und wurden ausgelassen: {files}.</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>Neue oder weitergespielte Partien</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>Partien, die beim Zurücksetzen herausgenommen wurden</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>Sterne der Tour</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>Tagesergebnisse</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>Stellungen zum Üben</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>Die Einstellungen, die hier noch nicht gewählt wurden</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>Diese Sicherung fügt hinzu:</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>Ein Name, der hier schon vergeben ist, bekommt eine Nummer: {names}. Sind beide dieselbe Person, lassen sie sich in der Statistik vereinen.</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>In der Sicherung sind diese Personen umbenannt, vereint, zurückgesetzt oder entfernt, und das geschieht dann auch hier: {names}.</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>Diese Sicherung enthält keine Partien, Personen oder Ergebnisse, die hier fehlen.</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>Einundzwanzig-Partien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>Die Partie konnte nicht gelöscht werden: {cause}.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>Speichern fehlgeschlagen: {cause}. Nicht gespeichert: {things}. Eine Sicherung auf ein anderes Laufwerk (Menü Spiel) rettet die Änderungen; erneutes Beenden verwirft sie.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>Speichern fehlgeschlagen: {cause}. Nicht gespeichert: {things}. Einfach weiterspielen; das Spiel versucht es weiter.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Das Speichern klappt wieder.</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Das Speichern klappt wieder, und nichts ging verloren.</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>Runde {round} von {count} — Einundzwanzig</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Kopiert!</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>Kopiert, bereit zum Einfügen: {line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>Zum Spaß spielen</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>Da gab es noch keine Rätsel.</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>Du bist noch mittendrin.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>Acht Stellungen mit je einer Entscheidung. Schaffst du alle?</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Heutige Rätsel</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>Dieser Tag ist vorbei, aber seine Rätsel sind noch da.</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>Dieser Tag wurde vor dem Zurücksetzen der Bilanz gespielt.</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>Dein Rekord: {count} in Folge richtig</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>Was falsch war, kommt morgen wieder.</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>Noch acht</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} von {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>Hier lagst du schon mal daneben. {question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>Die Steine von {name} wurden angesehen.</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Weiter an {name}</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>Schau erst, wenn sonst niemand den Bildschirm sieht.</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>Ich bin {name}</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>oder drücke {key}, die Taste deines Platzes</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>Schlag die Bank</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>Komm näher an 21 als der Bankhalter, ohne 21 zu überschreiten. Es zählen die Augen. Ivory hält zuerst die Bank, also spielst du.</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>Kauf Steine</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>Deine ersten zwei Steine ergeben 7, und nur du siehst sie. Jeder hat einen Chip gekostet: Das ist dein Einsatz. Kauf noch einen.</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>Deck einen auf</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>Nur zwei Steine dürfen verdeckt bleiben. Deck einen der drei auf: Der Bankhalter erfährt nicht, ob es der neue ist.</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>Blank zählt 0 oder 7</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>Dein Blank zählt 7, das macht 18. Wenn nötig, fällt es aber auf 0, also sind 10 weitere Augen sicher. Wag noch einen Stein.</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Noch dabei</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>Das Blank ist auf 0 gefallen, und du hast 20. Deck noch einen Stein auf.</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>Mehr Steine, mehr Gewinn</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>Das Risiko hat sich gelohnt: Ein Sieg mit drei Steinen bringt 27, mit vier aber 64. Jetzt ist nur noch 1 Auge sicher, also halte.</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>Du gewinnst 64</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20 schlägt 18, also gewinnen deine vier Steine 64 Chips. Verloren hättest du nur die 4, die sie gekostet haben. Jetzt geht die Bank an dich.</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>Übernimm die Bank</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>Der Bankhalter spielt zuletzt und zieht gratis und offen. Ivory hält mit zwei verdeckten Steinen, und deine 9 wird kaum reichen. Zieh.</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>Gleichstand? Bank gewinnt</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>Deine 20 ist nur mit 21 zu schlagen. Überkaufst du dich, musst du Ivory auszahlen. Halte.</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>Die Bank gewinnt</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>Die Bank gewinnt wenig und zahlt viel. Darum sind alle gleich oft Bankhalter.</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>Unsicher? Frag nach</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15 ist heikel. Bitte den Coach um einen Tipp und folge ihm.</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>Über 21 verlierst du sofort deinen Einsatz. Der Zug war trotzdem richtig: 3 Chips Risiko für 27 Gewinn.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>So geht das Spiel</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>Auch Ivory hat sich überkauft. Du hast die meisten Chips und gewinnst die Partie. F1 zeigt jederzeit die Regeln.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>Runde {round} von {count}</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>Stern verdient</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>Für einen Stern</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>Moment! {judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>Wähl es noch einmal, wenn du dabei bleibst.</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>Diesmal weiß der Coach keinen Rat.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>Alle ziehen einen Stein. Wer den höchsten hat, hält zuerst die Bank.</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>Jetzt dürfen alle hinsehen. Die Bank ist dran.</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>Bank spielt</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>Ein Stein wird für dich aufgedeckt…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>Mehr als neun Steine passen in keine Hand, also hältst du.</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>Du kannst dich nicht überkaufen, also ziehst du.</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>Das sind 21, also hältst du.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name} ist dran.</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>{name} spielt die Bank, alle dürfen zusehen.</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>Kurz nichts drücken, oder {key} drücken.</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>Deck einen deiner drei verdeckten Steine auf: per Klick oder mit 1, 2 oder 3.</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>Mehr als neun Steine passen in keine Hand, also musst du halten.</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>Die Bank verliert meist, aber alle haben sie gleich oft. Bei Gleichstand gewinnst du.</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>Die Runde ist abgerechnet.</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>Wiederholung: {event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Fehler {number} von {count}</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Vorheriger</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} klarer Fehler</numerusform>
            <numerusform>{count} klare Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>Keine klaren Fehler</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>Ein klarer Fehler ist ein viel schlechterer Zug, aus einem Grund, der auf dem Tisch zu sehen war.</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>Der Coach hätte in {count} knapperen Fall anders entschieden. Das wirkt nur auf die Wertung in der Statistik.</numerusform>
            <numerusform>Der Coach hätte in {count} knapperen Fällen anders entschieden. Das wirkt nur auf die Wertung in der Statistik.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>Die Steine brachten weder Glück noch Pech.</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>Die Steine brachten Glück.</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>Die Steine brachten Pech.</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>Der Coach geht die Partie durch… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Aufforderung</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>Drück {table}, um den Tisch zu hören, und {help} für Regeln und Tasten.</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Protokoll der Partie</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>Steinzähler</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>Schon gesehene Steine: {count}</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>Steine, die überkaufen: {count}</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>Steine, die senken: {count}</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>Steine, die 21 machen: {count}</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>Einige Einstellungen waren nicht lesbar und wurden zurückgesetzt.</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>Das Spiel läuft auf Englisch, weil keine Schrift für {language} installiert ist.</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>Im Spiel ist etwas schiefgegangen, aber deine Partie ist sicher. Details: {file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>Im Spiel ist etwas schiefgegangen. Details: {file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>{file} fehlt darin</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>die Datei ist nicht lesbar: {cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>die Datei ist beschädigt oder keine Zip-Datei</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>es ist keine Einundzwanzig-Sicherung</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>{file} läge außerhalb des Spielordners</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file} gehört nicht in eine Sicherung</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>{file} fehlt darin oder ist beschädigt</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>die Datei ist verschlüsselt oder so gepackt, dass das Spiel sie nicht lesen kann</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>die Datei ist größer als {size} MB</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>die Datei ist größer als 5 MB, und so groß ist keine Partie</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>es ist kein Text in UTF-8 oder UTF-16</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>die Länge des Mischcodes</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>das Jahr von {field}</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>es ist keine Einundzwanzig-Partie</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>es ist keine Einundzwanzig-Partie: {field} ist nicht {value}</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>die Datei hat Formatversion {number} und braucht ein neueres Einundzwanzig</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>es gibt keine Formatversion {number}</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>die Datei ist unvollständig: sie bricht bei {place} ab</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>die Datei ist bei {place} beschädigt</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>der Name auf Platz {number} ist leer</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>der Name auf Platz {number} ist länger als {count} Zeichen</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>der Name auf Platz {number} enthält einen Zeilenumbruch oder ein anderes Steuerzeichen</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>der Name auf Platz {number} ist schon an einen anderen Platz vergeben</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>{field} braucht einen Betrag je Platz, zusammen 0</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>Platz {number} gehört einem Computer und hat daher kein stand_in</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>{field} muss zwischen {low} und {high} liegen, nicht bei {value}</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>{field} muss einer der Werte {choices} sein, nicht {value}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}: {cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>die Zahl der Plätze</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>{field} von Platz {number}</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>payout ist &apos;wager&apos; oder &apos;price&apos;, nicht {value}</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>{field} ist true oder false, nicht {value}</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>{value} ist keine Hausregel</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>{value} ist keine Aktion; verwende draw, stand oder show 2-5</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>{value} ist kein Stein; die Steine reichen von 0-0 bis 6-6</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>der Talon hat {count} statt 28 Steine</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>im Talon kommt {tile} mehrfach vor, und {other} fehlt</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>die Runde davor ist nicht beendet</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>die Partie ist nach {count} Runden zu Ende</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>es wurde noch keine Runde ausgeteilt</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>die Runde ist vorbei</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>ein Stein wird nur nach einem Kauf aufgedeckt</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>{tile} ist keiner der drei verdeckten Steine</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>zuerst muss einer der drei verdeckten Steine aufgedeckt werden</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>eine Hand hat höchstens neun Steine</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>{kind} erwartet, aber {other} gefunden</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>dem Objekt fehlt das Pflichtfeld {field}</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}, {detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>die Datei ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>die Datei ist beschädigt: {cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>Aktion {number}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>Stein {number}</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>{tile} aufdecken</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>Kaum ein Unterschied: Such’s dir aus.</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>Du musst halten.</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>Ich würde {tile} aufdecken.</translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation>{title}: {figure}</translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation>Geschätzter Wert – {options}.</translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation>Wert im Schnitt – {options}.</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>Egal, welchen Stein der Bankhalter sieht: Deine Chancen bleiben etwa gleich.</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>Eine Hand hat höchstens neun Steine.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>Steine, die deine Summe senken: {hurting} von {unseen} ungesehenen.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>Steine, die dich überkaufen oder deine Summe senken: {hurting} von {unseen} ungesehenen.</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>Ein Gewinn mit diesen Steinen reicht: Du hättest am Ende {own} und {name} {other}.</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>Selbst mit einem Gewinn dieser Hand hättest du {own} und {name} {other}.</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>Selbst wenn diese Hand verliert, hast du am Ende {own} und {name} {other}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total} ist zu wenig zum Halten: Wer gehalten hat, hat meist mehr.</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>Du kannst dich nicht überkaufen, und ein Stein mehr hebt den Gewinn von {now} auf {then}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total} ist zu wenig zum Halten: Die Bank zieht meist darüber hinaus.</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>Nichts schlägt deine Doppelblank-21, und mit einem vierten Stein gibst du sie auf.</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>{figure} Siegchance</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>Bei {total} zu halten gewinnt die Hand nur zu etwa {share}.</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>Bei {total} zu halten gewinnt die Hand schon zu etwa {share}.</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>{name} hat die ersten zwei Steine behalten, also gewinnt {total} in etwa {share} der Fälle.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>Durch die Marotte von {name} bleibt die Bank oft niedrig, also gewinnt {total} in etwa {share} der Fälle.</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>Durch die Marotte von {name} überkauft sich die Bank oft, also gewinnt {total} in etwa {share} der Fälle.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>Durch die Marotte von {name} endet die Bank oft niedrig oder überkauft, also gewinnt {total} in etwa {share} der Fälle.</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>Für den Sieg zählt mehr, wen du schlägst, als wie viel du kassierst.</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>Für den Sieg ist ein Gewinn von mehr als {now} das Risiko wert.</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>Für den Sieg ist es besser, einen Verlust klein zu halten.</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>Für den Sieg zählt ein sicherer Gewinn mehr als ein großer.</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>Passt: Es macht kaum einen Unterschied.</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>Ich würde kaufen.</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>Ich würde ziehen.</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>Ich würde halten.</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>Ergebnis der Runde im Schnitt: {figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>unter {share}</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>über {share}</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>Chance auf den Sieg in der Partie – {options}.</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>Kaufen war besser.</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>Ziehen war besser.</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>Halten war besser.</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>Du hast einen Stein gezogen.</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>Bei {tile} errät der Bankhalter deine Summe am schwersten.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>Bei {total} zu halten würde fast sicher verlieren.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>Halten bei {total} würde die Hand fast sicher gewinnen.</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>Halten sichert die Partie.</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>Mit Halten ist die Partie nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>Risiko und Gewinn halten sich etwa die Waage.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>Von {unseen} ungesehenen Steinen überkaufst du dich nur mit {busting}, und ein Stein mehr hebt den Gewinn von {now} auf {then}.</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>Ein Stein mehr hebt den Gewinn von {now} auf {then}.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>Steine, die deine Summe erhöhen: {helping} von {unseen} ungesehenen.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>Steine, mit denen du dich überkaufst: {busting} von {unseen} ungesehenen.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>Steine, die dir helfen: nur {helping} von {unseen} ungesehenen.</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>Richtig! Kaufen ist am besten.</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>Richtig! Ziehen ist am besten.</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>Richtig! Halten ist am besten.</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Dennoch kaufen</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>Dennoch ziehen</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>Dennoch halten</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{right} von {count} richtig</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>Du hattest {net}, der Meister hätte {par}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Noch keine Serie</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>Die Serie ist gerissen</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (Rekord: {best})</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>{count} Tag in Folge</numerusform>
            <numerusform>{count} Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>Einundzwanzig {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>Gewinn</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>{count} Runde zu spielen</numerusform>
            <numerusform>{count} Runden zu spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>Wer ist zuerst Bank?</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Die letzte Runde</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>Nächste Bank: du</translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation>Nächste Bank: {name}</translation>
    </message>
    <message>
        <source>level</source>
        <translation>gleichauf</translation>
    </message>
    <message>
        <source>{gap} ahead</source>
        <translation>{gap} vorn</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>{gap} hinten</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} oder {high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>Überkauft bei {count}/{unseen} Steinen</numerusform>
            <numerusform>Überkauft bei {count}/{unseen} Steinen</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>Überkaufen unmöglich</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>Unschlagbar</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>Einnahme bis {wagers} · Zahlung bis {payouts}</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>Gewinn: {amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Deine Runde</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>Deine Summe</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}, damit überkauft</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>Chips plus Einsätze: gleichauf mit {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>Chips plus Einsätze: {gap} vor {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>Chips plus Einsätze: {gap} hinter {name}</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>Gewinn bringt {wagers} · Verlust kostet {payouts}</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}, offen</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}, für die anderen verdeckt</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>verdeckter Stein</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}, hält die Bank, {chips}.</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}, {chips}.</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>Einsatz {amount}.</translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation>Summe {total}.</translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation>Ergebnis {amount}.</translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation>Überkauft.</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>Hält.</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>Am Zug.</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>{key} deckt {tile} auf</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>{name} hat {tile} gezogen.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>Du hast {tile} gezogen.</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>{name} hält zuerst die Bank.</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>Du hältst zuerst die Bank.</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>Runde {round}: {name} hat die Bank übernommen.</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>Runde {round}: Du hast die Bank übernommen.</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} gewinnt die Partie</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Du gewinnst die Partie!</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names} teilen sich den Sieg</translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation>{place}. {name}: {chips}</translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation>{debtor} schuldet {creditor} {amount}.</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>Niemand schuldet etwas.</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>Niemand gewinnt diese Partie</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}. {name} hat {net} verloren.</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}. Du hast {net} verloren.</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}. {name} hat {stake} × {times} = {net} gewonnen.</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}. Du hast {stake} × {times} = {net} gewonnen.</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>{name} hat als Bank {net} gewonnen.</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>Du hast als Bank {net} gewonnen.</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>{name} hat als Bank {net} ausgezahlt.</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>Du hast als Bank {net} ausgezahlt.</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>{name} ist als Bank bei null herausgekommen.</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>Du bist als Bank bei null herausgekommen.</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>{name} hat {tiles} gekauft.</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>Du hast {tiles} gekauft.</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>{name} hat zwei Steine gekauft.</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>Du hast zwei Steine gekauft.</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>{name} hat einen Stein gekauft.</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>Du hast einen Stein gekauft.</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>{name} hat {tile} aufgedeckt.</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>Du hast {tile} aufgedeckt.</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>{name} hat {tile} gezogen, macht {total}.</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>Du hast {tile} gezogen, macht {total}.</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>{name} hat bei {total} gehalten.</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>Du hast bei {total} gehalten.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name} hat gehalten.</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>Du hast gehalten.</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>{name} hat sich überkauft.</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>Du hast dich überkauft.</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>{name} hat sich überkauft und {wager} verloren.</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>Du hast dich überkauft und {wager} verloren.</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>{name} hat {tiles} gezeigt: {total}.</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>Du hast {tiles} gezeigt: {total}.</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>Am Ende gleichauf</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>{name} lag nach jeder Runde vorn</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>Du lagst nach jeder Runde vorn</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>{name} ging in Runde {round} endgültig in Führung</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>Du gingst in Runde {round} endgültig in Führung</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>Sie endete, bevor alle die Bank hatten. Die ausgezahlten Runden zählen.</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>Der Sieg ging an die Führung nach Runde {round}. Die Chips stammen aus allen Runden.</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>Beste Hand: {name} gewann {amount} in Runde {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>Bester Zug: {name} hielt bei {total} in Runde {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>Bester Zug: {name} nahm bei {total} in Runde {round} einen Stein.</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>In diesen {matches} Partien: {wins} gewonnen, insgesamt {net}.</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>Eine frühere Partie</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>Gespielt am {date}</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{wins} für {name}</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>Bisherige Siege dieser Gruppe: {scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>Erste Bank: {name}</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>Du bist zuerst Bank</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>{player} ist überkauft, also kassiert {name}</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>{player} ist überkauft, also kassierst du</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>Du bist überkauft, also kassiert {name}</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>Alle überkauft: {name} kassiert</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>Alle überkauft: Du kassierst</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} kassiert alle Einsätze</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>Du kassierst alle Einsätze</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>{name} ist überkauft</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>Überkauft!</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>{name} zeigt…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>Du zeigst…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>{name} hält</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>Du hältst</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>{name} spielt als Bank</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>Du spielst als Bank</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Du bist dran, {name}</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>Doppelblank-21 für {name}!</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>Doppelblank-21!</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{name} gewinnt mit {tiles} Stein!</numerusform>
            <numerusform>{name} gewinnt mit {tiles} Steinen!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>Du gewinnst mit {tiles} Stein!</numerusform>
            <numerusform>Du gewinnst mit {tiles} Steinen!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>{name} schlägt dich</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>{name} schlägt die Bank</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>Du schlägst die Bank</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>Gleichstand: Bank gewinnt</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>Gleichstand: Du gewinnst</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>Du schlägst {name}</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>Die Bank schlägt {name}</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>Die Bank schlägt dich</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>{total} verliert gegen {bank}</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>Beide {total}</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>{total} schlägt {bank}</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>{total}, Bank überkauft</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>Doppelblank-21</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>Wertung {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>Blank</translation>
    </message>
    <message>
        <source>one</source>
        <translation>eins</translation>
    </message>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sechs</translation>
    </message>
    <message>
        <source>{low} {high}</source>
        <translation>{low} {high}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation>Spielt wie beim Blackjack: hält immer ab 17.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stammgast</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>Weiß, dass mehr Steine mehr bringen, und kauft, solange es recht sicher ist.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>Zählt die Steine, durchschaut dein Spiel und kennt den Spielstand.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Pagat</source>
        <translation>Pagat</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>Ein Sieg vervielfacht den Steinpreis, nicht den ganzen Einsatz</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>Ein Pasch darf die Hälfte seiner Augen zählen</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>Eine überkaufte Hand wird sofort aufgedeckt</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>Bei der Doppelblank-21 zählen Blanks nur 0</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Cent</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>Pence</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Koralle</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Minze</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Limette</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation>## Das Ziel</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>Komm näher an 21 als der Bankhalter, ohne 21 zu überschreiten.</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>Ein Stein zählt seine Augen, und jede leere Hälfte (Blank) zählt 0 oder 7. Deine Summe ist der beste Wert, der nicht über 21 liegt, und wird nach jedem Stein neu berechnet. Gibt es keinen solchen Wert, bist du überkauft.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## Eine Runde</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. Alle Spieler kaufen zwei verdeckte Steine. Was du für Steine zahlst, ist dein Einsatz.
2. Reihum kauft jeder beliebig viele dazu, bis zu neun insgesamt, und hält dann. Du darfst sogar bei 21 kaufen.
3. Nach jedem Kauf deckst du einen deiner drei verdeckten Steine auf. Niemand erfährt, ob es der neue ist.
4. {bust}
5. Der Bankhalter spielt zuletzt, zieht gratis und offen und darf jederzeit halten.
6. Alle Hände werden aufgedeckt. Hast du gehalten, gewinnst du, wenn der Bankhalter weniger hat oder überkauft ist. Bei Gleichstand gewinnt der Bankhalter.</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## Was ein Sieg bringt</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>Bei {price} pro Stein und den geltenden Regeln ({rules}):</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## Die Partie</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>Wer den höchsten Stein zieht, hält zuerst die Bank, und nach jeder Runde wandert sie weiter. Die Bank verliert meist, darum besteht eine Partie aus ganzen Umläufen, in denen alle einmal die Bank halten. Wer am Ende die meisten Chips hat, gewinnt.</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>Dein Konto darf ins Minus rutschen. Das sind nur Spielgeldschulden: Niemand scheidet aus.</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## Tasten</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>Tab wechselt zwischen dem Protokoll und den Buttons.</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## Im Rückstand</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>Sieh nach, wie viele Steine die Führung brächten, und kaufe, bis du sie hast, selbst bei 20 oder 21. Ein kleinerer Gewinn nützt nicht mehr als ein Verlust.</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## Wenn jeder Gewinn reicht</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>Spiele auf den Gewinn der Hand, nicht auf einen großen Gewinn. Halte ab 19, auch wenn ein Blank 7 zählt.</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## In Führung</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>Nimm wenige Steine. Bleibst du in der letzten Runde auch nach einem Verlust vorn, halte sofort.</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>Wer führt, hält vielleicht bei jeder Summe, also kannst du dann auch früher halten. Am größeren Tisch schlage eher deinen nächsten Rivalen als die längste Hand.</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**Ein Sieg mit mehr Steinen bringt viel mehr, und eine Niederlage kostet wenig.** Geh also Risiken ein, die beim Blackjack leichtsinnig wären. Diese Faustregeln gelten für die Standardregeln.</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## Als Spieler</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| Auf der Hand | Kaufen bei | Halten bei |
|:--|:--|:--|
| Zwei Steine | 18 oder weniger | 19 oder mehr |
| Drei oder vier Steine | 17 oder weniger | 18 oder mehr |
| Fünf Steine oder mehr | 16 oder weniger | 17 oder mehr |
| Ein Blank, das 7 zählt | 20 oder weniger, mit zwei Steinen auch 21 | 21 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>Wird es knapp, zähl mit: Die kleinen Steine, die du siehst, kommen nicht mehr. Deck nicht immer nach demselben Muster auf, sonst errät der Bankhalter deine zwei verdeckten Steine.</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## Als Bankhalter</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**Die meisten Chips gewinnen die Partie, egal mit welchem Abstand.** Spiele in den letzten Runden also auf das Ergebnis, das du brauchst. Der Tisch nennt dir deinen Vorsprung oder Rückstand.</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>Zieh bis einschließlich 17 und halte ab 18; zählt ein Blank 7, zieh auch bei 18. Spiel gegen die längste Hand, denn ein Sieger mit fünf Steinen kostet so viel wie fünfzehn mit zweien. Rechne mit Verlust: Alle halten gleich oft die Bank.</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>Domino-Blackjack</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>Blackjack mit Dominosteinen spielen</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>Einundzwanzig-Partie</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>Einundzwanzig läuft noch. Schließ es und klick dann auf „Wiederholen“.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>Die Spielerdaten können nicht gelesen werden: {cause}.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Spielerdaten</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>{file} bleibt unverändert, und Änderungen daran werden nicht gespeichert: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>{file} war nicht lesbar und wurde als {other} beiseitegelegt: {cause}.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>sie ist beschädigt</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>Wessen Analyse?</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>Fehler durchgehen</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name}: an</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name}: aus</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal}, als Spieler</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>Spiele bis zum Ende</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>Gewinne mit einem Blank</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>Gewinne drei Runden als Bank</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>Gewinne mit vier Steinen oder mehr</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>Gewinne mit fünf Steinen oder mehr</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>Gewinne zweimal mit 4 Steinen oder mehr</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>Gewinne mit der Doppelblank-21</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>Gewinne mit Summe 16 oder weniger</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>Schlage eine Bank, die unter 17 hält</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>Gib die Führung nie ab</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>Gewinne mit einem halb gezählten Pasch</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>Gewinne mit 50 Chips Vorsprung</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>Als Bank hält Pip ab 12.</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>Reicht das? Ich glaube, das reicht.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>Oh! War ich das?</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>Ich war doch vorsichtig…</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>Für mich dasselbe, bitte.</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Genau wie du!</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>Ich hab’s doch gemacht wie du!</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>Halte als Spieler ab 16.</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>Halte als Spieler ab 14.</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>Vier ist meine Glückszahl.</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>Sag ich doch. Vier.</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>Die Vier kommt noch.</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>Decke deine niedrigsten Steine auf.</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>Ich sehe, was du hast.</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>Dachte ich’s mir.</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>Du hast die großen versteckt!</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>Gegen drei oder mehr Steine zieht Ebony weiter, bis 21 erreicht ist.</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>Halte als Spieler mit drei oder mehr Steinen ab 14.</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>Wenn du führst, halte als Spieler ab 14.</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>Halte als Spieler ab 15.</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>Eine lange Hand? Dann brauche ich 21.</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>Als Bank zieht Button so viele Steine, wie die längste Hand hat, oder bis 21.</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>Als Bank zieht Pebble vier Steine und hört nur bei 21 früher auf.</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>Als Bank zieht Sprout bis 8 über deine offenen Augen, höchstens bis 18.</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>Weniger kam nicht infrage.</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>Man kann auch zu hoch zielen.</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>Solange er nicht zurückliegt, kauft Bones nichts und hält als Bank ab 10.</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>Solange er nicht zurückliegt, halte ab 17, auch als Bank.</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>Was ich hab, das hab ich.</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>Ab in die Tasche.</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>Das war meins.</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>Liegt sie zurück, zieht Spinner als Bank weiter, bis sie 21 hat.</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>Alles oder nichts!</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>Das Blatt wendet sich!</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>Nächstes Mal bestimmt.</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>Als Bank zieht Rusty immer, bis er 20 hat.</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>Zwanzig oder nichts, so meine Regel.</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>Alte Schule eben.</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>Regel ist Regel.</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>Die Tour</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>Die Pfeiltasten wählen eine andere Station.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Nächste Station</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>Du hast die Tour geschafft. Jede Station kannst du für ihre Sterne noch einmal spielen.</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>Du hattest einen Tipp</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>Du hast keinen klaren Fehler gemacht, also ist die nächste Station offen.</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>Einer der ersten beiden Sterne genügt für diese Station.</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} Nur gegen diese Marotte: {counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>Station {number}: {title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>Du startest mit {chips} Vorsprung.</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>Du startest mit {chips} Rückstand.</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>Folge der Anleitung</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>Gewinne die Partie</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>Mach keinen klaren Fehler, ohne Tipp</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal}: geschafft</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal}: nicht geschafft</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>Hat eine Marotte. Spiel eine Partie, um sie herauszufinden.</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>Du lagst am Ende in {ahead} von {count} Partie vorn.</numerusform>
            <numerusform>Du lagst am Ende in {ahead} von {count} Partien vorn.</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>Diese Station öffnet sich mit einem der ersten beiden Sterne der Station davor.</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>Es gibt keinen Ton, weil eine Bibliothek fehlt: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Es gibt keinen Ton, weil weder Lautsprecher noch Kopfhörer gefunden wurden.</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>Es gibt keinen Ton, weil das System ihn nicht abspielen konnte.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Rätsel {number} von {count}</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Nur zum Spaß</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>Was du verfehlt hast, kommt in den Übungen wieder.</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>Der Coach spielt für dich.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>So können die Steine fallen.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>So können die Steine fallen. Auch der beste Zug kann verlieren.</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>{count} richtig, dann geht es los. Bisher: {number}.</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>Der heutige Stand</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>Den Platz an {name} zurückgeben</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>Den Computer für {name} spielen lassen: {level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>Zum ersten Mal dabei, {names}? Das Spiel in einer halben Minute.</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>Zähle deine Augen und komm nah an 21. Ein leeres Feld zählt 0 oder 7. Kaufe Steine oder halte, aber über 21 verlierst du.</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>Dann zieht die Bank. Du gewinnst, wenn du mehr hast oder die Bank über 21 kommt. Die Bank geht reihum.</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>Mit je mehr Steinen du gewinnst, desto mehr bekommst du. Die meisten Chips gewinnen die Partie.</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>Partie beenden?</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>Bis zum Ende von Runde {round} weiterspielen, damit alle gleich oft die Bank haben.</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>Nach diesem Umlauf</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>Die laufende Runde verfällt, die ausgezahlten Runden bleiben.</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>Du gibst auf und verlierst die Partie.</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>Nicht alle hatten die Bank, also gewinnt niemand.</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>Es gewinnt, wer nach Runde {round} geführt hat.</translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count} Partie</numerusform>
            <numerusform>{count} Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Brought forward</source>
        <translation>Übertrag</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Who plays next?</source>
        <translation>Wer spielt als Nächstes mit?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>An jenem Abend</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>Noch unvollständig: Die Partien werden noch gelesen.</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>Die Spielerdaten fehlten.</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>Die Spielerdaten waren beschädigt und wurden als {file} beiseitegelegt.</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault} {loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Sie sind wieder auf dem Stand vom {time}, samt den seither gespielten Partien. Verloren ist nur, falls es später kam: Rätsel, Übungen, Änderungen an Personen und die Sterne gelöschter Partien.</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Es gibt keine heile Kopie, daher werden die Personen und ihre Sterne aus den Partien neu erstellt. Nur eine Sicherung bringt Rätsel, Übungen, Änderungen an Personen und die Sterne gelöschter Partien zurück.</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>„{remark}“</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>Nur du siehst deine umrahmten Steine</translation>
    </message>
</context>
</TS>
