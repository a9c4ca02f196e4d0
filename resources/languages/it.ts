<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>Informazioni su Ventuno</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>Ventuno {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>Qui si gioca solo con soldi finti. Non si vince e non si perde nulla di vero.</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>Le regole Standard seguono la descrizione di domino-play.com, le regole Pagat quella di Joe Celko su pagat.com.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>Realizzato con Qt {version} e PySide6, usati secondo la GNU Lesser General Public License, versione 3. Tutte le note legali sono nella cartella «licenses» installata con il gioco.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>Le traduzioni sono opera di un modello linguistico e non sono ancora state riviste da madrelingua.</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>Inserisci un numero intero da {low} a {high}.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tasto</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategia</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Pagina</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Regole e tasti</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Giocare in base al punteggio</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles} fanno {total}</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>Con nove tessere si sballa sempre, a meno che valga la regola della casa dei doppi dimezzati.</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>La tessera che ti fa sballare viene scoperta e il banchiere incassa la tua puntata.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>Chi vince tiene la puntata e riceve la puntata moltiplicata per il quadrato del numero di tessere.</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Tre tessere che fanno 21, tra cui lo 0-0, battono anche il 21 del banchiere.</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>Un doppio, dall’1-1 al 6-6, vale i suoi punti o la metà, come più conviene.</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>Se sballi, tutta la tua mano viene scoperta e il banchiere incassa la tua puntata.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>Chi vince tiene la puntata e riceve il prezzo di una tessera moltiplicato per il quadrato del numero di tessere.</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Tre tessere con 21 punti stampati, tra cui lo 0-0, battono anche il 21 del banchiere.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Riprendi</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Ri&amp;vedi</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Esporta…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;limina…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>Ancora nessuna partita. Le troverai qui man mano che giochi.</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>Vedi &amp;risultato</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>Eliminare per sempre questa partita? Sparirà anche dalle statistiche.</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>Elimina partita</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;limina</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>Tavolo aperto: le persone non nascondono le tessere</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Per quanto tempo?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>Con che puntate?</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>Servono almeno due giocatori.</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} round</numerusform>
            <numerusform>{count} round</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>circa {count} minuto</numerusform>
            <numerusform>circa {count} minuti</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>{price} a tessera</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Giocatori…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>A&amp;vversari…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>&amp;Puntate…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Inizia</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>Codice tessere</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>Lo stesso codice dà le stesse tessere, quindi la partita resta fuori dalle statistiche.</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>&amp;Codice tessere…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Avversari</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>Un computer vede solo ciò che vedrebbe una persona al suo posto.</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>Livello del posto {seat}</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>{new} è la stessa persona di {old}? Se rinomini {old}, le sue partite e i suoi dati prendono il nuovo nome. Una persona nuova parte da zero.</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>Nome e aspetto</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Rinomina</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>&amp;Nuova persona</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>Nuova persona</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Volto</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>Volto:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Colore:</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>Anche {name} ha questo colore. Allo stesso tavolo, uno di voi ne avrà un altro.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Scrivi un nome.</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>Usa al massimo 24 caratteri.</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>Usa solo caratteri stampabili.</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>Questo nome è già in uso.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>Quanti sono persone?</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>In quanti si gioca?</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>Chi gioca al posto {seat}</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Scrivi un nome</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Consigli</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>Mostra a questa persona il consiglio a ogni turno</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>Lascia questa sedia</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>o + per un computer</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>Sedia vuota</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>Fai sedere un computer</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>Scegli un colore e un volto</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>Cambia giocatore</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>Nuova persona…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>Ognuno ha il proprio percorso, i propri problemi e la propria serie.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Unisci persone</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Unisci</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} è la stessa persona di:</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>Chi si è seduto a un tavolo con {name} è un’altra persona, e non è in elenco.</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>Le partite, le stelle e i problemi di {name} conteranno per {other}, e {name} uscirà dall’elenco. Potrai annullarlo più tardi.</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>Questa persona tornerà nell’elenco con i dati che aveva. Ciò che è stato giocato dopo l’unione resta a {name}.</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>Annulla l’unione</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Separa</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Panno verde</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mezzanotte</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luce del giorno</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contrasto</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Senza animazioni</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>In solitaria</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>Scopri una tessera per me</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>Avvisami &amp;prima di un errore evidente</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Lingua:</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>Velocità:</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>Scopri una tessera per me:</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume:</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Lingua di sistema</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language} (nessun font installato)</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Puntate</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>Prezzo tessera</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>Gettoni iniziali</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Soldi finti</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>Una tessera &amp;costa:</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>Ognuno &amp;parte con:</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>Soldi finti:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regole:</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>Una vincita paga {two} con due tessere, {three} con tre e {five} con cinque.</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>Se vinci sei</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>Se perdi sei</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} tessera</numerusform>
            <numerusform>{count} tessere</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>Partite vinte:</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>vittorie: {won} su {count}</numerusform>
            <numerusform>vittorie: {won} su {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>Mano vincente più lunga:</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>Il rating misura le tue decisioni, non la fortuna. Ne servono {needed} non facili, e finora ne hai prese {count}.</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>Stelle: {earned} su {most}</translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation>Contro {level}:</translation>
    </message>
    <message>
        <source>Matches lost:</source>
        <translation>Partite perse:</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>Non finite:</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>Precisione, secondo il vecchio coach:</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>Stelle del percorso:</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>Problemi del giorno:</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Ancora nessun rating</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>Misura le tue ultime {count} decisioni circa in partita, non la fortuna. Il massimo è {most}.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Rating, partita per partita</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>Nessuno ha ancora giocato</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>Partite, percorso incluso</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Record personali</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>&amp;Nome e aspetto…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>A&amp;zzera i dati…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Unisci…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>&amp;Separa…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>&amp;Rimuovi…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>{name} ricomincerà senza statistiche, rating, stelle, risultati giornalieri, serie né allenamento. Le partite restano nella cronologia.</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>Azzera i dati</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>A&amp;zzera</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>{name} uscirà dall’elenco, con statistiche, rating, stelle, risultati giornalieri, serie e allenamento. Le sue partite restano nella cronologia e contano ancora per gli altri che le hanno giocate.</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>Rimuovi persona</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>Calcolo del rating…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} gettone</numerusform>
            <numerusform>{amount} gettoni</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal} gettoni</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>right</source>
        <translation>giusto</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>sbagliato</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Match {place} of {count}</source>
        <translation>Partita {place} di {count}</translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation>Impossibile aprirla: {cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} ha abbandonato.</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>Interrotta; vittoria di {names}</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>Interrotta, senza vincitore</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>{names} ha vinto con {chips}</numerusform>
            <numerusform>{names} hanno vinto con {chips}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>In sospeso: {played} round su {count}</numerusform>
            <numerusform>In sospeso: {played} round su {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Prolungata: {played} round su {count}</numerusform>
            <numerusform>Prolungata: {played} round su {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result} (copia con mosse diverse)</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>Il percorso, round {round}</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result} (il percorso)</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>Mancata stavolta</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result} (codice inserito a mano)</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Giocatore {number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Sballato</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>Sta</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>Ventuno</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>Pescare o stare?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>Sbagliato. {judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Prossima</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>Il monte del round {round}</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>L’ordine era fissato prima di distribuire, e sono uscite tutte le tessere.</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>L’ordine era fissato prima di distribuire. A seguire: {tiles}.</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{tile} a {name}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>Tutti hanno gli stessi problemi. Conta solo il primo tentativo, iniziato quel giorno. Un giorno finito ha una spunta, uno perfetto diventa d’oro.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>Gioca: {name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Questa partita</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>Per riavere queste tessere, inizia una partita con questo codice:</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>Il blackjack con il domino: più tessere osi tenere, più vinci.</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>Tre livelli, senza barare</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>Da due a cinque, un solo schermo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemi</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>Otto al giorno, e allenamento</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>Prima volta? Impara giocando</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>Compri o stai?</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>Impara a giocare</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>Quattro round guidati ti mostrano tutte le regole. Bastano due minuti.</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>Il bianco</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>Un bianco vale 7 o 0, come ti conviene, quindi puoi osare di più.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>Il banco</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>Al banco i pareggi sono tuoi. Pesca fino ad avere 18, poi valuta se stare.</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>La mano lunga</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>Tre tessere vincono 27, quattro 64 e cinque 125: una in più spesso conviene.</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>Il 21 col doppio bianco</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>Tre tessere che fanno 21 col doppio bianco battono anche il 21 del banchiere.</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>Un vizio al banco</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>Rusty pesca sempre fino ad avere 20 e sballa spesso: fermati presto e lascialo fare.</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>Difendere il vantaggio</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>A chi è in testa non serve una mano lunga, ma una sicura.</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>La rimonta</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>Le piccole vincite non bastano. Calcola quante tessere ti servono e vai a prenderle.</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>Cosa dice una tessera</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>Sprout ti giudica dalle tessere scoperte: sceglile in modo da sembrare debole.</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Una regola della casa</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>A questo tavolo un doppio può valere la metà, quindi le mani lunghe sono più frequenti.</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>Davanti a un Maestro</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>Duchess non ha vizi. Tieni d’occhio il punteggio come fa lei.</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>Il tavolo dei Maestri</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>Tre Maestri, e vince solo il primo. Ti servirà tutto ciò che hai imparato.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partita</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>Scopri quella tessera coperta</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>Prendi il turno con il tasto del tuo posto</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>Cambia round in un replay</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>Compra una tessera, o pescala se hai il banco</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stai</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>Vai all’inizio di un replay</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ Round</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Prima</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Dopo ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>Round ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>Vai alla fine di un replay</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>Chiedi un consiglio al coach</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nuovo round</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>Salta il resto di un round o un’animazione</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Copri</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>Copri di nuovo le tue tessere</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>Esci da un replay, un’analisi, un problema, la partita guidata o lo schermo intero</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>Cambia chi gioca il percorso e i problemi</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>Allenati con altri problemi e con i tuoi errori</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>Guarda come finisce</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>Guarda come finisce un problema</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>Passa da un risultato al percorso</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>Continua finché tutti hanno tenuto il banco un’altra volta</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>Regole della &amp;casa e altro…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Cambia i posti</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>&amp;Interrompi la partita…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>Interrompi una partita prima della fine</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>Mostra le 28 tessere in ordine di pesca, dopo un round</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Sfida il computer</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Passa e gioca</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>Copia il risultato del giorno per condividerlo</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambia giocatore</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>Scorri un replay, un’analisi o il percorso</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>Gioca ancora, dopo una partita</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>Un altro giro</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>&amp;Home</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>Vai alla home</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nuova partita…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>&amp;Backup di tutto…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>Ripristina un bac&amp;kup…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferenze…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Esc&amp;i</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>&amp;Cedi un posto</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>Mostra il &amp;monte</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>&amp;Rivedi l’ultimo round</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>Analizza una partita</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Schermo &amp;intero</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>&amp;Conta tessere</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>Mostra o nascondi il conto delle 28 tessere</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Registro</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>Mostra o nascondi il registro</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Suoni</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Attiva o disattiva i suoni</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>Descrivi il &amp;tavolo</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>Descrivi il tavolo al lettore di schermo</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Questa guida</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>Impara a &amp;giocare</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>&amp;Informazioni su Ventuno</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>{label} ({key})</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>Il file {file} non si può aprire ed è rimasto com’era: {cause}.</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>Impossibile leggere la cartella delle partite: {cause}.</translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation>Apri partita</translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation>Esporta partita</translation>
    </message>
    <message>
        <source>The export leaves out the round in play, which has hidden tiles.</source>
        <translation>L’esportazione omette il round in corso, che ha tessere coperte.</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>{file} esiste già. Vuoi sostituirlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Sostituisci</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>Backup di Ventuno</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Ripristina</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Il backup è stato ripristinato.</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>Impossibile ripristinare {file}; non è stato cambiato nulla: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>Impossibile scrivere {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>{file} contiene le persone, i loro dati e le preferenze. Partite incluse: {count}.</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>Questi file non sono leggibili e sono stati esclusi: {files}.</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>Partite nuove o più avanzate</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>Partite tolte da un azzeramento</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>Stelle del percorso</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>Risultati giornalieri</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>Posizioni da allenare</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>Le preferenze che non hai impostato qui</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>Il ripristino di questo backup aggiunge:</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>Un nome già usato qui riceve un numero: {names}. Se sono la stessa persona, uniscile in Statistiche.</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>Nel backup queste persone sono state rinominate, unite, azzerate o rimosse, e lo stesso avverrà qui: {names}.</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>Questo backup non ha partite, persone o risultati che non siano già qui.</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>Partite di Ventuno</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>Impossibile eliminare la partita: {cause}.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>Salvataggio non riuscito: {cause}. Non salvato: {things}. Fai un backup su un altro disco (menu Gioco), o esci di nuovo per perdere le modifiche.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>Salvataggio non riuscito: {cause}. Non salvato: {things}. Continua a giocare; il gioco riproverà.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Il salvataggio funziona di nuovo.</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Il salvataggio funziona di nuovo e non si è perso nulla.</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>Round {round} di {count} — Ventuno</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Copiato!</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>Copiato, pronto da incollare: {line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>Gioca per svago</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>Non c’erano ancora problemi.</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>Hai una partita in corso.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>Otto posizioni, una decisione ciascuna. Le indovini tutte?</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Gioca quelli di oggi</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>Questo giorno è passato, ma i suoi problemi sono ancora qui.</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>Hai giocato questa sfida prima di azzerare i tuoi dati.</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>Il tuo record di risposte giuste di fila: {count}</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>Ciò che hai sbagliato tornerà domani.</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>Altri otto</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} di {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>Qui hai già sbagliato una volta. {question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>Le tessere di {name} sono state guardate.</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Passa il turno a {name}</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>Guarda quando nessun altro vede lo schermo.</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>Sono {name}</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>o premi {key}, il tasto del tuo posto</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>Batti il banco</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>Avvicinati a 21 più del banchiere, senza superare 21. Una tessera vale i suoi punti. Il primo banco è di Ivory, quindi giochi tu.</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>Compra tessere</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>Le tue prime due tessere fanno 7 e le vedi solo tu. Ognuna è costata un gettone, e quei gettoni sono la tua puntata. Comprane un’altra.</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>Scoprine una</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>Solo due tessere possono restare coperte. Scoprine una delle tre, a scelta: il banchiere non saprà se è quella nuova.</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>Il bianco vale 0 o 7</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>Il tuo bianco vale 7, quindi hai 18. Ma quando serve scende a 0, perciò hai 10 punti di margine. Rischia un’altra tessera.</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Ancora in gioco</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>Il bianco è sceso a 0 e hai 20. Scopri un’altra tessera.</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>Più tessere, più vinci</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>Valeva la pena rischiare: vincere con tre tessere paga 27, ma con quattro paga 64. Ora hai solo 1 punto di margine, quindi stai.</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>Hai vinto 64</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20 batte 18, quindi le tue quattro tessere vincono 64 gettoni. Perdere sarebbe costato solo i 4 che le hai pagate. Ora il banco passa a te.</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>Prendi il banco</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>Il banchiere gioca per ultimo e pesca gratis, a tessere scoperte. Ivory sta con due tessere coperte, e con 9 è dura batterle. Pesca.</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>Se è pari vince il banco</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>Con 20 ti batte solo un 21. Se sballassi, dovresti pagare Ivory. Stai.</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>Il banco regge</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>Il banco vince poco e paga molto, perciò tutti lo tengono lo stesso numero di volte.</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>Un dubbio? Chiedi</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15 è un totale scomodo. Chiedi un consiglio al coach e seguilo.</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>Oltre 21 perdi subito la puntata. La mossa era comunque giusta: rischiavi 3 gettoni per vincerne 27.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>Tutto qui</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>Anche Ivory ha sballato, e tu hai più gettoni: vinci la partita. F1 mostra le regole in ogni momento.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>Round {round} di {count}</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>Stella ottenuta</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>Per una stella</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>Aspetta! {judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>Ripeti la scelta per confermare.</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>Stavolta il coach non ha una risposta.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Chi ha vinto?</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>Ognuno pesca una tessera: la più alta prende il banco.</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>Ora possono guardare tutti. Tocca al banco.</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>Gioca il banco</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>Vedi com’è andata</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>Scopro una tessera per te…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>Una mano ha al massimo nove tessere, quindi stai.</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>Nessuna tessera può farti sballare, quindi peschi.</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>Hai 21, quindi stai.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Tocca a {name}.</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>{name} tiene il banco e tutti possono guardare.</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>Non toccare nulla per un attimo, o premi {key}.</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>Scopri una delle tue tre tessere coperte: cliccala, o premi 1, 2 o 3.</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>Una mano ha al massimo nove tessere: devi stare.</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>Il banco di solito perde, ma tutti lo tengono lo stesso numero di volte. I pareggi sono tuoi.</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>Il round è concluso.</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>Replay: {event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Errore {number} di {count}</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Precedente</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} errore evidente</numerusform>
            <numerusform>{count} errori evidenti</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>Nessun errore evidente</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>Un errore evidente è una mossa molto peggiore, per un motivo visibile sul tavolo.</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>Il coach avrebbe scelto diversamente in {count} caso più incerto. Incide solo sul rating nelle Statistiche.</numerusform>
            <numerusform>Il coach avrebbe scelto diversamente in {count} casi più incerti. Incide solo sul rating nelle Statistiche.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>Le tessere non sono state né fortunate né sfortunate.</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>Le tessere sono state fortunate.</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>Le tessere sono state sfortunate.</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>Il coach analizza la partita… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Indicazione</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>Premi {table} per ascoltare il tavolo e {help} per le regole e i tasti.</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Registro della partita</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>Conta tessere</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>Tessere già viste: {count}</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>Tessere che sballano: {count}</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>Tessere che abbassano: {count}</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>Tessere che fanno 21: {count}</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>Alcune impostazioni erano illeggibili e sono tornate ai valori predefiniti.</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>Il gioco è in inglese perché non è installato un font per questa lingua: {language}.</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>Qualcosa è andato storto nel gioco, ma la tua partita è al sicuro. Dettagli: {file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>Qualcosa è andato storto nel gioco. Dettagli: {file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>non è un file normale</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>manca {file}</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>non si può leggere: {cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>è danneggiato o non è un file zip</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>non è un backup di Ventuno</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>{file} finirebbe fuori dalla cartella del gioco</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file} non fa parte di un backup</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>{file} manca, o è danneggiato</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>è cifrato o compresso in un modo che il gioco non sa leggere</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>supera i {size} MB</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>supera i 5 MB, troppi per una partita</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>non è testo in UTF-8 o UTF-16</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>il file è vuoto</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>la lunghezza del codice tessere</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>l’anno di {field}</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>non è una partita di Ventuno</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>non è una partita di Ventuno: il campo {field} non è {value}</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>il formato è in versione {number}, che richiede un Ventuno più recente</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>la versione {number} del formato non esiste</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>il file è troncato: si interrompe prima della fine ({place})</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>il file è danneggiato ({place})</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>il nome del posto {number} è vuoto</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>il nome del posto {number} supera i {count} caratteri</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>il nome del posto {number} contiene un a capo o un altro carattere di controllo</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>il nome del posto {number} è già usato da un altro posto</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>{field} deve avere un importo per ogni posto, con somma 0</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>il posto {number} è di un computer, quindi non ha uno stand_in</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>{field} deve essere tra {low} e {high}, non {value}</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>{field} deve essere uno tra {choices}, non {value}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}: {cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>il numero di posti</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>il campo {field} del posto {number}</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>payout è &apos;wager&apos; o &apos;price&apos;, non {value}</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>{field} è true o false, non {value}</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>{value} non è una regola della casa</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>{value} non è un’azione; usa draw, stand o show 2-5</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>{value} non è una tessera; le tessere vanno da 0-0 a 6-6</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>il numero di tessere nel monte è {count} invece di 28</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>nel monte si ripete {tile} e manca {other}</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>il round precedente non è finito</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>la partita finisce dopo {count} round</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>non è stato distribuito alcun round</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>il round è finito</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>una tessera si scopre solo dopo un acquisto</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>{tile} non è una delle tre tessere coperte</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>prima va scoperta una delle tre tessere coperte</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>una mano ha al massimo nove tessere</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>atteso {kind}, trovato {other}</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>all’oggetto manca il campo obbligatorio {field}</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}, {detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>riga {number}</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>ha troppi livelli annidati</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>round {number}</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>è danneggiato: {cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>azione {number}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>posto {number}</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>tessera {number}</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>Scopri {tile}</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>Cambia poco: scegli tu.</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>Devi stare.</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>Io scoprirei {tile}.</translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation>{title}: {figure}</translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation>Valore stimato — {options}.</translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation>Valore medio — {options}.</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>Qualunque tessera veda il banchiere, le tue possibilità cambiano poco.</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>Una mano ha al massimo nove tessere.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>Tessere che abbassano il tuo totale: {hurting} delle {unseen} che non vedi.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>Tessere che ti fanno sballare o scendere: {hurting} delle {unseen} che non vedi.</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>Basta vincere con queste tessere: finiresti a {own}, e {name} a {other}.</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>Anche vincendo con queste tessere saresti a {own}, e {name} a {other}.</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>Anche se questa mano perde, finisci a {own}, e {name} a {other}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total} è troppo poco per stare: chi è stato di solito ha di più.</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>Nessuna tessera può farti sballare, e una in più porta la vincita da {now} a {then}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total} è troppo poco per stare: il banchiere di solito lo supera.</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>Niente batte il tuo 21 col doppio bianco, e con una quarta tessera lo perderesti.</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>{figure} di vincere la partita</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>Stando a {total}, la probabilità di vincere la mano è solo {share} circa.</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>Stando a {total}, la probabilità di vincere la mano è già {share} circa.</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>{name} ha tenuto le prime due tessere, quindi {total} vince circa il {share} delle volte.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>Il vizio di {name} lascia spesso basso il banco, quindi {total} vince circa il {share} delle volte.</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>Il vizio di {name} fa spesso sballare il banco, quindi {total} vince circa il {share} delle volte.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>Col vizio di {name} il banco spesso resta basso o sballa, quindi {total} vince circa il {share} delle volte.</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>Per arrivare in testa, conta più chi batti che quanto incassi.</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>Per arrivare in testa, una vincita superiore a {now} vale il rischio.</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>Per arrivare in testa, è meglio limitare la perdita.</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>Per arrivare in testa, una vincita sicura conta più di una grossa.</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>Va bene: cambia poco.</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>Io comprerei.</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>Io pescherei.</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>Io starei.</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>Esito medio del round: {figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>meno dell’{share}</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>oltre il {share}</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>Probabilità di vincere la partita — {options}.</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>Era meglio comprare.</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>Era meglio pescare.</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>Era meglio stare.</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>Hai pescato una tessera.</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>Con {tile} il banchiere fatica di più a indovinare il tuo totale.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>Stando a {total} perderesti quasi di sicuro.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>Stare con {total} vincerebbe quasi certamente la mano.</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>Stare assicura la partita.</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>Stando non puoi vincere la partita.</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>Rischio e guadagno più o meno si equivalgono.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>Delle {unseen} tessere che non vedi, sballi solo con {busting}, e una tessera in più porta la vincita da {now} a {then}.</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>Un’altra tessera porta la vincita da {now} a {then}.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>Tessere che alzano il tuo totale: {helping} delle {unseen} che non vedi.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>Tessere che ti fanno sballare: {busting} delle {unseen} che non vedi.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>Tessere che ti aiutano: solo {helping} delle {unseen} che non vedi.</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>Giusto! Conviene comprare.</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>Giusto! Conviene pescare.</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>Giusto! Conviene stare.</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Sì, compra</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>Sì, pesca</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>Sì, stai</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>Giusti: {right} su {count}</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>Hai fatto {net}; il Maestro avrebbe fatto {par}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Giocato</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Nessuna serie</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>La serie è finita</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (record: {best})</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>{count} giorno di fila</numerusform>
            <numerusform>{count} giorni di fila</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>Ventuno {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tessere</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>Puntata</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>Vincita</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>{count} round da giocare</numerusform>
            <numerusform>{count} round da giocare</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>A chi va il banco?</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Ultimo round</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>Poi il banco è tuo</translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation>Prossimo banco: {name}</translation>
    </message>
    <message>
        <source>level</source>
        <translation>pari</translation>
    </message>
    <message>
        <source>{gap} ahead</source>
        <translation>{gap} avanti</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>{gap} indietro</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} o {high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>{count} tessera su {unseen} sballa</numerusform>
            <numerusform>{count} tessere su {unseen} sballano</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>Non puoi sballare</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>Imbattibile</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>Incassi fino a {wagers} · paghi fino a {payouts}</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>Vincita: {amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Il tuo round</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>Il tuo totale</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}, che ha fatto sballare</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>Gettoni più puntate: pari con {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>Gettoni più puntate: {gap} di vantaggio su {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>Gettoni più puntate: {gap} di svantaggio da {name}</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>Se vinci incassi {wagers} · se perdi paghi {payouts}</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}, scoperta</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}, nascosta agli altri</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>tessera coperta</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}, al banco, {chips}.</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}, {chips}.</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>Puntata {amount}.</translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation>Totale {total}.</translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation>Risultato {amount}.</translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation>Ha sballato.</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>Sta.</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>Di turno.</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>{key} scopre {tile}</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>{name} pesca {tile}.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>Peschi {tile}.</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>Il primo banco va a {name}.</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>Il primo banco è tuo.</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>Round {round}: {name} prende il banco.</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>Round {round}: il banco passa a te.</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} vince la partita</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Hai vinto la partita!</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names} vincono a pari merito</translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation>{place}. {name}: {chips}</translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation>{debtor} deve {amount} a {creditor}.</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>Nessuno deve niente.</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>Nessuno vince questa partita</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}. {name} perde {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}. Perdi {net}.</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}. {name} vince {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}. Vinci {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>Con il banco {name} guadagna {net}.</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>Con il banco guadagni {net}.</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>Con il banco {name} paga {net}.</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>Con il banco paghi {net}.</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>Con il banco {name} va in pari.</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>Con il banco vai in pari.</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>{name} compra {tiles}.</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>Compri {tiles}.</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>{name} compra due tessere.</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>Compri due tessere.</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>{name} compra una tessera.</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>Compri una tessera.</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>{name} scopre {tile}.</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>Tu scopri {tile}.</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>{name} pesca {tile} e va a {total}.</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>Peschi {tile} e vai a {total}.</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>{name} sta con {total}.</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>Tu stai con {total}.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name} sta.</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>Tu stai.</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>{name} sballa.</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>Sballi.</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>{name} sballa e perde {wager}.</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>Sballi e perdi {wager}.</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>{name} mostra {tiles}: {total}.</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>Mostri {tiles}: {total}.</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>Parità sul traguardo</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>{name} è stato in testa dopo ogni round</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>Eri in testa dopo ogni round</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>{name} ha preso definitivamente la testa al round {round}</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>Hai preso definitivamente la testa al round {round}</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>È finita prima che tutti tenessero il banco. I round pagati contano.</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>Ha vinto chi era in testa dopo il round {round}. I gettoni sono di tutti i round.</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>Mano migliore: {name} ha vinto {amount} al round {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>Mossa migliore: {name} sta a {total} nel round {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>Mossa migliore: {name} prende una tessera a {total} nel round {round}.</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>Partite di fila: {matches}. Vinte: {wins}. In tutto: {net}.</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>Una partita passata</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>Giocata in data {date}</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{wins} per {name}</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>Vittorie di questo gruppo finora: {scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>Primo banco a {name}</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>Primo banco a te</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>{player} ha sballato, quindi incassa {name}</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>{player} ha sballato, quindi incassi tu</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>Hai sballato, quindi incassa {name}</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>Sballano tutti, {name} incassa</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>Sballano tutti, incassi tu</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} incassa tutte le puntate</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>Incassi tutte le puntate</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>{name} sballa</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>Hai sballato</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>{name} mostra…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>Mostri…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>{name} sta</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>Tu stai</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>{name} tiene il banco</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>Il banco è tuo</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Tocca a {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Tocca a te, {name}</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>21 col doppio bianco per {name}!</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>21 col doppio bianco!</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{name} vince con {tiles} tessera!</numerusform>
            <numerusform>{name} vince con {tiles} tessere!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>Hai vinto con {tiles} tessera!</numerusform>
            <numerusform>Hai vinto con {tiles} tessere!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>{name} ti batte</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>{name} batte il banco</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>Hai battuto il banco</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>Parità: vince il banco</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>Parità: vinci tu</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>Hai battuto {name}</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>Il banco batte {name}</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>Il banco ti batte</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>{total} perde contro {bank}</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>Pari a {total}</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>{total} batte {bank}</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>{total}, il banco sballa</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>21 col doppio bianco</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>Rating {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>bianco</translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>two</source>
        <translation>due</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tre</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quattro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinque</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sei</translation>
    </message>
    <message>
        <source>{low} {high}</source>
        <translation>{low} {high}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation>Gioca come a blackjack: si ferma sempre a 17 o più.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>Sa che più tessere pagano di più e compra finché il rischio è basso.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>Conta le tessere, legge il tuo gioco e guarda il punteggio.</translation>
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
        <translation>Regole della casa</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>La vincita moltiplica il prezzo di una tessera, non tutta la puntata</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>Un doppio può valere metà dei suoi punti</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>Una mano sballata si scopre subito</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>Nel 21 col doppio bianco, i bianchi valgono solo 0</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Centesimi</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>Penny</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Gettoni</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Corallo</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menta</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Viola</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Arancione</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrolio</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Lime</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cuore</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Fulmine</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trifoglio</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sole</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Goccia</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gatto</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Orso</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation>## Lo scopo</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>Avvicinati a 21 più del banchiere, senza superare 21.</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>Una tessera vale i suoi punti, e ogni metà bianca vale 0 o 7. Il tuo totale è il conteggio migliore che non supera 21, ricalcolato dopo ogni tessera. Se non ce n’è nessuno, hai sballato.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## Un round</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. Ogni giocatore compra due tessere, coperte. Tutto ciò che paghi per le tessere è la tua puntata.
2. A turno, ognuno ne compra quante altre vuole, fino a nove in tutto, e poi sta. Puoi comprare anche con 21.
3. Dopo ogni acquisto, scopri una delle tue tre tessere coperte, a scelta. Nessuno sa se è quella nuova.
4. {bust}
5. Il banchiere gioca per ultimo, pesca gratis a tessere scoperte e può stare quando vuole.
6. Si scoprono tutte le mani. Se non hai sballato, vinci quando il banchiere ha meno di te o sballa. In parità vince il banchiere.</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## Quanto si vince</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>A {price} per tessera, con le regole in vigore ({rules}):</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## La partita</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>La tessera più alta prende il primo banco, che dopo ogni round passa al posto successivo. Di solito il banco perde, perciò una partita è fatta di giri completi, in cui ognuno lo tiene una volta. Vince chi alla fine ha più gettoni.</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>Il saldo può scendere sotto zero. È solo un debito in soldi finti: nessuno viene eliminato.</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## Tasti</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>Con Tab ti sposti tra il registro e i pulsanti.</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## In svantaggio</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>Guarda quante tessere ti porterebbero in testa e compra fino ad averle, anche a 20 o 21. Una vincita minore non vale più di una perdita.</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## Quando basta vincere la mano</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>Gioca per vincere la mano, non per vincere tanto. Stai da 19 in su, anche se un bianco vale 7.</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## In vantaggio</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>Tieni mani corte. Nell’ultimo round, se anche perdendo resti in testa, stai subito.</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>Chi è in testa può stare con qualsiasi totale, quindi contro di lui puoi stare più basso. A un tavolo più grande, batti il rivale più vicino prima della mano più lunga.</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**Vincere con più tessere paga molto di più, e perdere costa poco.** Corri quindi rischi che a blackjack sarebbero folli. Questi consigli valgono per le regole Standard.</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## Da giocatore</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| In mano | Compra con | Stai con |
|:--|:--|:--|
| Due tessere | 18 o meno | 19 o più |
| Tre o quattro tessere | 17 o meno | 18 o più |
| Cinque tessere o più | 16 o meno | 17 o più |
| Un bianco che vale 7 | 20 o meno, e 21 con due tessere | 21 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>Nel dubbio, conta: le tessere basse che vedi non usciranno più. Varia la tessera che scopri, o il banchiere intuirà le due che nascondi.</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## Da banchiere</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**Vince la partita chi ha più gettoni, non importa di quanto.** Negli ultimi round gioca quindi per il risultato che ti serve. Il tavolo ti dice il tuo vantaggio o svantaggio.</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>Pesca fino a 17 compreso e stai con 18, ma pesca anche con 18 se un bianco vale 7. Gioca contro la mano più lunga: un solo vincitore con cinque tessere costa quanto quindici con due. Aspettati di perdere: il banco tocca a tutti lo stesso numero di volte.</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>Blackjack con il domino</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>Gioca a blackjack con le tessere del domino</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>Partita di Ventuno</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>Ventuno è in esecuzione. Chiudilo, poi premi Riprova.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Persone</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>Impossibile leggere i dati dei giocatori: {cause}.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Dati dei giocatori</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>{file} è stato lasciato com’era, e le sue modifiche non saranno salvate: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>Impossibile leggere {file}, che è stato messo da parte come {other}: {cause}.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>è danneggiato</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilità di vincere</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>L’analisi di chi?</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>Rivedi gli errori</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Round {number}</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name}: attivato</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name}: disattivato</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal}, da giocatore</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>Arriva alla fine</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>Vinci una mano con un bianco</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>Vinci tre round al banco</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>Vinci con almeno quattro tessere</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>Vinci con almeno cinque tessere</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>Vinci due volte con almeno 4 tessere</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>Vinci con il 21 col doppio bianco</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>Vinci con un totale di 16 o meno</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>Batti un banchiere fermo sotto il 17</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>Resta sempre in testa</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>Vinci con un doppio che vale metà</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>Chiudi con 50 gettoni di vantaggio</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>Al banco, Pip sta con 12 o più.</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>Basta così? Mi sa che basta.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>Oh! Ho vinto io?</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>Eppure ci andavo piano…</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>Per me lo stesso, grazie.</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Tale e quale!</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>Ma ho fatto come te!</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>Da giocatore, stai con 16 o più.</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>Da giocatore, stai con 14 o più.</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>Il quattro mi porta fortuna.</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>Te l’avevo detto. Quattro.</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>Il quattro si rifarà.</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>Scopri le tessere più basse.</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>Vedo cos’hai.</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>Proprio come pensavo.</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>Hai nascosto le grosse!</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>Contro tre o più tessere, Ebony pesca fino ad arrivare a 21.</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>Da giocatore con tre o più tessere, stai con 14 o più.</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>Da giocatore, se sei in testa, stai con 14 o più.</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>Da giocatore, stai con 15 o più.</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>Mano lunga? Mi servirà 21.</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>Al banco, Button pesca tante tessere quante la mano più lunga, o fino a 21.</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>Al banco, Pebble pesca quattro tessere, e si ferma prima solo a 21.</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>Al banco, Sprout pesca fino a 8 più dei tuoi punti scoperti, o fino a 18.</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>Di meno non bastava.</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>A volte si mira troppo in alto.</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>Se non è in svantaggio, Bones non compra nulla e al banco sta con 10.</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>Se lui non è in svantaggio, stai con 17, anche al banco.</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>Quel che ho, me lo tengo.</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>E va in tasca.</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>Quello era mio.</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>Quando è in svantaggio, Spinner al banco pesca fino ad arrivare a 21.</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>O tutto o niente!</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>La ruota gira!</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>La prossima volta, di sicuro.</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>Al banco, Rusty pesca sempre fino ad avere 20.</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>Venti o sballo: è la mia regola.</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>I vecchi metodi sono i migliori.</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>Una regola è una regola.</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>Il percorso</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>Le frecce scelgono un’altra tappa.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Prossima tappa</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>Hai finito il percorso. Puoi rigiocare ogni tappa per le sue stelle.</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>Hai avuto un consiglio</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>Non hai fatto errori evidenti, quindi la prossima tappa è aperta.</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>Basta una delle prime due stelle per superare questa tappa.</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} Solo contro questo vizio: {counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>Tappa {number}: {title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>Parti con {chips} di vantaggio.</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>Parti con {chips} di svantaggio.</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>Segui la guida</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>Vinci la partita</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>Nessun errore evidente e nessun consiglio</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal}: ottenuta</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal}: non ottenuta</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>Ha un vizio. Gioca una partita per scoprirlo.</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>Partite chiuse in vantaggio: {ahead} su {count}.</numerusform>
            <numerusform>Partite chiuse in vantaggio: {ahead} su {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>Per aprire questa tappa, ottieni una delle prime due stelle della precedente.</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>Non c’è audio perché manca una libreria: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Non c’è audio perché non sono stati trovati altoparlanti né cuffie.</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>Non c’è audio perché il sistema non è riuscito a riprodurlo.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Problema {number} di {count}</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Solo per divertimento</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>Ciò che hai sbagliato tornerà in Allenamento.</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>Il coach gioca al tuo posto.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>È solo uno dei modi in cui escono le tessere.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>È solo uno dei modi in cui escono le tessere. Anche la mossa migliore può perdere.</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>Indovinane {count} per iniziare. Finora: {number}.</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>La classifica di stasera</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>Restituisci il posto a {name}</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>Fai giocare il computer per {name}: {level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>Prima volta, {names}? Ecco il gioco in mezzo minuto.</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>Somma i tuoi punti e avvicinati a 21. Un bianco vale 0 o 7. Compra altre tessere o stai, ma oltre 21 perdi.</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>Poi pesca il banco. Vinci se hai di più, o se il banco supera 21. Tutti tengono il banco a turno.</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>Con più tessere vinci, più incassi. Vince la partita chi ha più gettoni.</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>Interrompere la partita?</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>Si gioca fino alla fine del round {round}, così tutti tengono il banco lo stesso numero di volte.</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>Dopo questo giro</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Subito</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>Il round in corso è annullato e quelli pagati restano validi.</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>Abbandoni e perdi la partita.</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>Non tutti hanno tenuto il banco, quindi non vince nessuno.</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>Vince chi era in testa dopo il round {round}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count} partita</numerusform>
            <numerusform>{count} partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Brought forward</source>
        <translation>Riporto</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Who plays next?</source>
        <translation>Chi gioca la prossima?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Stasera</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>Quella sera</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>Ancora incompleto: lettura delle partite in corso.</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>I dati dei giocatori mancavano.</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>I dati dei giocatori erano danneggiati e sono stati messi da parte come {file}.</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault} {loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Sono tornati com’erano il {time}, con le partite giocate dopo. Non si è potuto recuperare solo questo, se successivo: problemi, allenamento, modifiche alle persone e le stelle delle partite eliminate.</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Non c’è una copia integra, quindi le persone e le loro stelle sono ricostruite dalle partite. Solo un backup può restituire problemi, allenamento, modifiche alle persone e le stelle delle partite eliminate.</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>«{remark}»</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>Solo tu vedi le tue tessere incorniciate</translation>
    </message>
</context>
</TS>
