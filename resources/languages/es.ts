<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>Acerca de Veintiuno</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>Veintiuno {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>Todo el dinero de este juego es ficticio. No se gana ni se pierde nada real.</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>Las reglas Estándar siguen la descripción de domino-play.com, y las reglas Pagat, la de Joe Celko en pagat.com.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>Hecho con Qt {version} y PySide6, usados bajo la Licencia Pública General Reducida de GNU (LGPL), versión 3. Todos los avisos están en la carpeta “licenses” de la instalación.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje y aún no las han revisado hablantes nativos.</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>Escribe un número entero entre {low} y {high}.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Reglas y teclas</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Jugar según el marcador</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles} suman {total}</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>Con nueve fichas siempre te pasas, salvo con la regla de la casa de los dobles a la mitad.</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>La ficha con la que te pasas se destapa, y la banca se lleva tu apuesta.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>Quien gana conserva su apuesta y la cobra multiplicada por el cuadrado del número de fichas.</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Tres fichas que sumen 21, si una es el 0-0, ganan incluso al 21 de la banca.</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>Un doble, del 1-1 al 6-6, vale sus puntos o la mitad, según convenga.</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>Si te pasas, se destapa toda tu mano y la banca se lleva tu apuesta.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>Quien gana conserva su apuesta y cobra el precio de una ficha por el cuadrado del número de fichas.</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Tres fichas con 21 puntos marcados, si una es el 0-0, ganan incluso al 21 de la banca.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;petición</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>Aún no hay partidas. Se irán guardando aquí mientras juegas.</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>Ver &amp;resultado</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>¿Eliminar esta partida para siempre? También saldrá de las estadísticas.</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>Eliminar partida</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>Mesa abierta: las personas no se ocultan las fichas</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>¿Cuánto tiempo?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>¿Con qué apuestas?</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>Hacen falta al menos dos jugadores.</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} ronda</numerusform>
            <numerusform>{count} rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>cerca de {count} minuto</numerusform>
            <numerusform>unos {count} minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>{price} por ficha</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Jugadores…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>&amp;Rivales…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>&amp;Apuestas…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>Código de reparto</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>El mismo código da las mismas fichas, así que la partida no cuenta en las estadísticas.</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>Código &amp;de reparto…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>La máquina solo ve lo que vería una persona en su asiento.</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>Nivel del asiento {seat}</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>¿{new} es la misma persona que {old}? Si cambias el nombre de {old}, sus partidas y sus datos pasan al nuevo nombre. Una persona nueva empieza de cero.</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>Nombre y aspecto</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Cambiar el nombre</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>Sentar a alguien &amp;nuevo</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>Nueva persona</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>Cara:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Color:</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>{name} también lo usa. En la misma mesa, a alguien le tocará otro.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>Usa 24 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>Usa solo caracteres imprimibles.</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>Ya hay alguien con ese nombre.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>¿Cuántos son personas?</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>¿Cuántos juegan?</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>Quién juega en el asiento {seat}</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Pon un nombre</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>Mostrar a esta persona la pista en cada turno</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>Dejar esta silla</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>o + para una máquina</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>Silla vacía</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>Sentar a una máquina</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>Elegir un color y una cara</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Máquina: {level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>Cambiar de jugador</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>Otra persona…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>Cada persona tiene su gira, sus problemas y su racha.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Fusionar personas</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionar</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} es la misma persona que:</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>Quien se haya sentado a una mesa con {name} es otra persona, y no aparece en la lista.</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>Las partidas, estrellas y problemas de {name} contarán para {other}, y {name} saldrá de la lista. Podrás deshacerlo más tarde.</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>Esta persona volverá a la lista con los datos que tenía. Lo jugado desde la fusión se queda con {name}.</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>Deshacer la fusión</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Tapete verde</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz de día</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Sin animación</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>Si juego a solas</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>Destapar una ficha por mí</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>Avisarme antes de un &amp;error claro</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>Velocidad:</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>Destapar una ficha por mí:</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volumen:</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language} (sin fuente instalada)</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>Precio por ficha</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>Monedas iniciales</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Dinero ficticio</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>&amp;Precio por ficha:</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>&amp;Saldo inicial:</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>Dinero ficticio:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Reglas:</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>Ganar paga {two} con dos fichas, {three} con tres y {five} con cinco.</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>Si ganas, quedas</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>Si pierdes, quedas</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} ficha</numerusform>
            <numerusform>{count} fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>Partidas ganadas:</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>ganó {won} de {count} partida</numerusform>
            <numerusform>ganó {won} de {count} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>Mano ganadora más larga:</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>La puntuación mide tus decisiones, no tu suerte. Necesita {needed} que no sean fáciles, y llevas {count}.</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>Estrellas: {earned} de {most}</translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation>Contra {level}:</translation>
    </message>
    <message>
        <source>Matches lost:</source>
        <translation>Partidas perdidas:</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>Sin terminar:</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>Precisión, según el entrenador anterior:</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>Estrellas de la gira:</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>Problemas diarios:</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Aún sin puntuación</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>Mide tus últimas {count} decisiones en partidas, más o menos, y no tu suerte. El máximo es {most}.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Puntuación, partida a partida</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>Nadie ha jugado aún</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>Partidas, incluida la gira</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Mejores marcas</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>&amp;Nombre y aspecto…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>&amp;Reiniciar datos…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Fusionar…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>&amp;Separar…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>&amp;Quitar…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>{name} empezará de nuevo sin estadísticas, puntuación, estrellas, resultados diarios, racha ni práctica. Las partidas siguen en el historial.</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>Reiniciar datos</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>{name} saldrá de la lista, con sus estadísticas, puntuación, estrellas, resultados diarios, racha y práctica. Sus partidas siguen en el historial y cuentan para los demás que las jugaron.</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>Quitar a una persona</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>Calculando la puntuación…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number} %</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} moneda</numerusform>
            <numerusform>{amount} monedas</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal} monedas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>right</source>
        <translation>acierto</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Match {place} of {count}</source>
        <translation>Partida {place} de {count}</translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation>No se puede abrir: {cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} abandonó.</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>Detenida antes; victoria de {names}</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>Detenida, sin ganador</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>{names} ganó con {chips}</numerusform>
            <numerusform>{names} ganaron con {chips}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Sin terminar: {played} de {count} ronda</numerusform>
            <numerusform>Sin terminar: {played} de {count} rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>En prórroga: {played} de {count} ronda</numerusform>
            <numerusform>En prórroga: {played} de {count} rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result} (copia con otras jugadas)</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>La gira, ronda {round}</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result} (la gira)</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result} (con código de reparto)</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Más de 21</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>Se plantó</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banca</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>Veintiuno</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>¿Robar o plantarse?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>Incorrecto. {judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>El pozo de la ronda {round}</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>El orden se fijó antes de repartir, y salieron todas las fichas.</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>El orden se fijó antes de repartir. Lo siguiente era {tiles}.</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{tile} para {name}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>Todos tienen los mismos problemas. Solo cuenta el primer intento, empezado ese día. Un día terminado lleva una marca, y uno perfecto se vuelve dorado.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>Juega: {name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>Para repetir estas fichas, empieza una partida con este código de reparto:</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>Blackjack con dominó: cuantas más fichas te atrevas a tener, más ganas.</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>Tres niveles, sin trampas</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>De dos a cinco, una pantalla</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>Ocho al día, y práctica</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>¿Empiezas? Aprende jugando</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>¿Compras o te plantas?</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>Aprende a jugar</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>Cuatro rondas guiadas te enseñan todas las reglas. Son dos minutos.</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>La blanca</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>Una blanca vale 7 o 0, según te convenga, así que con ella puedes arriesgar más.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>La banca</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>En la banca, los empates son tuyos. Roba hasta tener 18, y luego piensa en plantarte.</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>La mano larga</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>Tres fichas ganan 27, cuatro 64 y cinco 125, así que una más suele compensar.</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>El 21 con la blanca doble</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>Tres fichas que suman 21 con la blanca doble ganan incluso al 21 de la banca.</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>Una manía en la banca</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>Rusty siempre roba hasta tener 20 y suele pasarse: plántate pronto y deja que lo haga.</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>Mantener la ventaja</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>Quien va delante no necesita una mano larga, solo una segura.</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>Remontar</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>Los premios pequeños no bastan. Calcula cuántas fichas necesitas y ve a por ellas.</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>Lo que dice una ficha</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>Sprout te juzga por tus fichas destapadas: elígelas para parecer débil.</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Una regla de la casa</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>En esta mesa un doble puede valer la mitad, así que hay más manos largas.</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>Ante un Maestro</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>Duchess no tiene manías. Vigila el marcador tanto como ella.</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>La mesa de los Maestros</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>Tres Maestros, y solo gana el primer puesto. Necesitarás todo lo aprendido.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>Destapar esa ficha oculta</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>Tomar tu turno con la tecla de tu asiento</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>Cambiar de ronda en una repetición</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>Comprar una ficha, o robarla si eres la banca</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>Ir al inicio de una repetición</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ Ronda</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Avanzar ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>Ronda ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>Ir al final de una repetición</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>Pedir una pista al entrenador</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Próxima ronda</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>Saltar el resto de una ronda o una animación</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Tapar</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>Volver a tapar tus fichas</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>Salir de una repetición, un análisis, un problema, la partida guiada o la pantalla completa</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>Cambiar quién juega la gira y los problemas</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>Practicar con más problemas y con tus propios errores</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>Ver cómo acaba</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>Ver cómo acaba un problema</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>Ir de un resultado a la gira</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>Seguir hasta que todos hayan sido banca una vez más</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>Reglas de la &amp;casa y más…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Cambiar jugadores</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>&amp;Detener la partida…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>Detener una partida antes del final</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>Mostrar las 28 fichas en su orden de robo, tras una ronda</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contra la máquina</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Pasa y juega</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>Copiar el resultado del reto diario para compartirlo</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambiar jugador</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>Avanzar por una repetición, un análisis o la gira</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>Volver a jugar, tras una partida</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>Una vuelta más</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>Ir al inicio</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>C&amp;opia de seguridad de todo…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>&amp;Restaurar una copia…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>&amp;Ceder un asiento</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>Ver el &amp;pozo</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>Ver &amp;repetición de la última ronda</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>Analizar una partida</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>Re&amp;cuento de fichas</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>Mostrar u ocultar el recuento de las 28 fichas</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Registro</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>Mostrar u ocultar el registro de jugadas</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activar o desactivar el sonido</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>&amp;Leer la mesa en voz alta</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>Leer la mesa con un lector de pantalla</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Esta ayuda</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>&amp;Aprende a jugar</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>Acerca &amp;de Veintiuno</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>{label} ({key})</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>No se puede abrir {file}, y se dejó como estaba: {cause}.</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>No se puede leer la carpeta de partidas: {cause}.</translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation>Exportar partida</translation>
    </message>
    <message>
        <source>The export leaves out the round in play, which has hidden tiles.</source>
        <translation>La exportación omite la ronda en juego, que tiene fichas ocultas.</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>{file} ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>Copias de seguridad de Veintiuno</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La copia se ha restaurado.</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>No se puede restaurar {file}, y no se cambió nada: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>No se pudo escribir {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>{file} contiene las personas, sus datos y las preferencias. Partidas incluidas: {count}.</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>Estos archivos no se pudieron leer, así que quedaron fuera: {files}.</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>Partidas nuevas o más avanzadas</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>Partidas que se habían quitado al reiniciar los datos</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>Estrellas de la gira</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>Resultados diarios</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>Posiciones para practicar</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>Las preferencias que no has elegido aquí</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>Al restaurar esta copia se añade:</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>Un nombre que ya existe aquí recibe un número: {names}. Si son la misma persona, fusiónalas en Estadísticas.</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>En la copia, estas personas se han renombrado, fusionado, reiniciado o quitado, y aquí se hará lo mismo: {names}.</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>Esta copia no tiene partidas, personas ni resultados que no estén ya aquí.</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>Partidas de Veintiuno</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>No se pudo eliminar esa partida: {cause}.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>No se pudo guardar: {cause}. Sin guardar: {things}. Haz una copia en otro disco (menú Juego), o sal de nuevo para perder los cambios.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>No se pudo guardar: {cause}. Sin guardar: {things}. Sigue jugando; el juego lo seguirá intentando.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Ya se puede guardar de nuevo.</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Ya se puede guardar otra vez, y no se perdió nada.</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>Ronda {round} de {count} — Veintiuno</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>¡Copiado!</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>Copiado, listo para pegar: {line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>Jugar por gusto</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>Aún no había problemas.</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>Lo tienes a medias.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>Ocho posiciones, cada una con una decisión. ¿Las aciertas todas?</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Jugar los de hoy</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>Este día ya pasó, pero sus problemas siguen aquí.</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>Jugaste este día antes de reiniciar tus datos.</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>Tu récord de aciertos seguidos: {count}</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>Lo que fallaste volverá mañana.</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>Ocho más</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>Esta ya la fallaste antes. {question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Robar</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>Se miraron las fichas de {name}.</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>Mira cuando nadie más vea la pantalla.</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>Soy {name}</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>o presiona {key}, la tecla de tu asiento</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>Gana a la banca</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>Acércate a 21 más que la banca, sin pasarte. Cada ficha vale sus puntos. Ivory empieza de banca, así que juegas tú.</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>Compra fichas</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>Tus dos primeras fichas suman 7, y solo tú las ves. Cada una costó una moneda, y esas monedas son tu apuesta. Compra otra.</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>Destapa una</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>Solo dos fichas pueden quedar ocultas. Destapa cualquiera de las tres: la banca no sabrá si es la nueva.</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>La blanca vale 0 o 7</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>Tu blanca vale 7, así que tienes 18. Pero baja a 0 si hace falta, y por eso te caben 10 puntos más. Atrévete con otra ficha.</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Aún en juego</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>La blanca bajó a 0 y tienes 20. Destapa otra ficha.</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>Más fichas, más premio</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>Valió la pena: ganar con tres fichas paga 27, pero con cuatro paga 64. Ahora solo te cabe 1 punto, así que plántate.</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>Ganas 64</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20 gana a 18, así que tus cuatro fichas ganan 64 monedas. Perder solo habría costado las 4 que pagaste por ellas. Ahora la banca pasa a ti.</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>Toma la banca</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>La banca juega al final y roba fichas gratis, boca arriba. Ivory se plantó con dos fichas ocultas, y con 9 difícilmente le ganarás. Roba.</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>El empate es de la banca</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>Con 20, solo te gana un 21. Si te pasaras, le pagarías a Ivory. Plántate.</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>La banca aguanta</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>La banca gana poco y paga mucho, así que todos la tienen las mismas veces.</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>¿Dudas? Pregunta</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15 es un total incómodo. Pide una pista al entrenador y hazle caso.</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>Si pasas de 21, pierdes tu apuesta en el acto. Aun así jugaste bien: arriesgabas 3 monedas para ganar 27.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>Así se juega</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>Ivory también se pasó, y tú tienes más monedas, así que ganas la partida. F1 muestra las reglas cuando quieras.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>Ronda {round} de {count}</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>Estrella ganada</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>Por una estrella</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>¡Espera! {judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>Elígelo otra vez para confirmar.</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>Esta vez el entrenador no tiene respuesta.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Ver quién ganó</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>Todos roban una ficha; quien saque la más alta empieza de banca.</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>Ya pueden mirar todos. Ahora juega la banca.</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>Juega la banca</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>Ver tu resultado</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>Destapando una ficha por ti…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>En una mano no caben más de nueve fichas, así que te plantas.</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>No te pasas con ninguna ficha, así que robas.</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>Tienes 21, así que te plantas.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Le toca a {name}.</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>{name} juega la banca y todos pueden mirar.</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>No toques nada un momento, o pulsa {key}.</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>Destapa una de tus tres fichas ocultas: haz clic en ella o presiona 1, 2 o 3.</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>En una mano no caben más de nueve fichas, así que debes plantarte.</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>La banca suele perder, pero todos la llevan las mismas veces. Los empates son tuyos.</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>La ronda está saldada.</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>Repetición: {event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Error {number} de {count}</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Anterior</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} error claro</numerusform>
            <numerusform>{count} errores claros</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>Ningún error claro</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>Un error claro es una jugada mucho peor, por un motivo que podías ver en la mesa.</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>El entrenador habría elegido otra cosa en {count} decisión más ajustada. Eso solo afecta a la puntuación de Estadísticas.</numerusform>
            <numerusform>El entrenador habría elegido otra cosa en {count} decisiones más ajustadas. Eso solo afecta a la puntuación de Estadísticas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>Las fichas no trajeron ni buena ni mala suerte.</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>Hubo suerte con las fichas.</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>Hubo mala suerte con las fichas.</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>El entrenador analiza la partida… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Indicación</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>Presiona {table} para oír la mesa y {help} para las reglas y teclas.</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Registro de la partida</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>Recuento de fichas</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>Fichas ya vistas: {count}</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>Fichas que te pasan: {count}</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>Fichas que te bajan: {count}</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>Fichas que dan 21: {count}</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>Algunos ajustes no se pudieron leer y volvieron a sus valores predeterminados.</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>El juego está en inglés porque no hay ninguna fuente instalada para {language}.</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>Algo falló en el juego, pero tu partida está a salvo. Detalles: {file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>Algo falló en el juego. Detalles: {file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>le falta {file}</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>no se puede leer: {cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>está dañado o no es un archivo zip</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>no es una copia de seguridad de Veintiuno</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>{file} quedaría fuera de la carpeta del juego</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file} no forma parte de una copia de seguridad</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>le falta {file}, o está dañado</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>está cifrado o comprimido de una forma que el juego no puede leer</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>ocupa más de {size} MB</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>ocupa más de 5 MB, y ninguna partida ocupa tanto</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>no es texto en UTF-8 ni UTF-16</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>la longitud del código de reparto</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>el año de {field}</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>no es una partida de Veintiuno</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>no es una partida de Veintiuno: su campo {field} no es {value}</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>usa la versión {number} del formato, que requiere un Veintiuno más reciente</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>no existe la versión {number} del formato</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>está incompleto: se corta antes del final ({place})</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>está dañado ({place})</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>el nombre del asiento {number} está vacío</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>el nombre del asiento {number} tiene más de {count} caracteres</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>el nombre del asiento {number} tiene un salto de línea u otro carácter de control</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>el nombre del asiento {number} ya lo usa otro asiento</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>{field} debe tener una cantidad por asiento, y deben sumar 0</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>el asiento {number} es de la máquina, así que no tiene stand_in</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>{field} debe estar entre {low} y {high}, pero es {value}</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>{field} debe ser uno de los valores {choices}, no {value}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}: {cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>el número de asientos</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>el campo {field} del asiento {number}</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>payout debe ser &apos;wager&apos; o &apos;price&apos;, no {value}</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>{field} debe ser true o false, no {value}</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>{value} no es una regla de la casa</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>{value} no es una acción; usa draw, stand o show 2-5</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>{value} no es una ficha; las fichas van del 0-0 al 6-6</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>el número de fichas del pozo es {count} en vez de 28</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>en el pozo se repite {tile} y falta {other}</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>la ronda anterior no ha terminado</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>la partida termina tras la ronda {count}</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>no se ha repartido ninguna ronda</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>la ronda ya terminó</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>solo se destapa una ficha después de una compra</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>{tile} no es una de las tres fichas ocultas</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>antes hay que destapar una de las tres fichas ocultas</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>una mano tiene nueve fichas como máximo</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>se esperaba {kind}, pero hay {other}</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>al objeto le falta el campo obligatorio {field}</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}, {detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>línea {number}</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>tiene demasiados niveles anidados</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>ronda {number}</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>está dañado: {cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>acción {number}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>asiento {number}</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>ficha {number}</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>Destapar {tile}</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>Da casi igual: tú eliges.</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>Tienes que plantarte.</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>Yo destaparía el {tile}.</translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation>{title}: {figure}</translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation>Valor estimado — {options}.</translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation>Valor medio — {options}.</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>Vea la ficha que vea la banca, tus posibilidades son casi las mismas.</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>Una mano tiene nueve fichas como máximo.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>Fichas que bajarían tu total: {hurting} de las {unseen} que no ves.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>Fichas que te pasarían o bajarían tu total: {hurting} de las {unseen} que no ves.</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>Basta ganar con estas fichas: acabarías con {own}, y {name} con {other}.</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>Aun ganando con estas fichas quedarías con {own}, y {name} con {other}.</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>Aunque pierdas esta mano, acabas con {own}, y {name} con {other}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total} es poco para plantarse: quien se ha plantado suele tener más.</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>No te pasas con ninguna ficha, y una más sube el premio de {now} a {then}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total} es poco para plantarse: la banca suele superarlo.</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>Nada supera tu 21 con blanca doble, y con una cuarta ficha lo pierdes.</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>{figure} de ganar la partida</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>Plantarse con {total} solo gana la mano cerca del {share} de las veces.</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>Plantarse con {total} ya gana la mano cerca del {share} de las veces.</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>{name} se quedó con sus dos primeras fichas, así que {total} gana cerca del {share} de las veces.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>La manía de {name} suele dejar baja a la banca, así que {total} gana cerca del {share} de las veces.</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>La manía de {name} suele hacer que la banca se pase, así que {total} gana cerca del {share} de las veces.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>Por la manía de {name}, la banca suele quedarse corta o pasarse, así que {total} gana cerca del {share} de las veces.</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>Para ganar la partida, importa más a quién vences que cuánto cobras.</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>Para ganar la partida, vale la pena arriesgar por más de {now}.</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>Para ganar la partida, es mejor perder poco.</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>Para ganar la partida, importa más ganar seguro que ganar mucho.</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>Bien: da casi igual.</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>Yo compraría.</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>Yo robaría.</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>Yo me plantaría.</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>Resultado medio de la ronda: {figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>menos del {share}</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>más del {share}</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>Probabilidad de ganar la partida — {options}.</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>Era mejor comprar.</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>Era mejor robar.</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>Era mejor plantarse.</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>Robaste una ficha.</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>Con el {tile}, a la banca le cuesta más adivinar tu total.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>Si te plantas con {total}, casi seguro pierdes.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>Plantarse con {total} ganaría la mano casi seguro.</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>Plantarse asegura la partida.</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>Plantándote no puedes ganar la partida.</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>El riesgo y el premio casi se compensan.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>De las {unseen} fichas que no ves, solo te pasarías con {busting}, y una ficha más sube el premio de {now} a {then}.</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>Una ficha más sube el premio de {now} a {then}.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>Fichas que subirían tu total: {helping} de las {unseen} que no ves.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>Fichas con las que te pasas: {busting} de las {unseen} que no ves.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>Fichas que te ayudan: solo {helping} de las {unseen} que no ves.</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>¡Correcto! Lo mejor es comprar.</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>¡Correcto! Lo mejor es robar.</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>¡Correcto! Lo mejor es plantarse.</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Sí, comprar</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>Sí, robar</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>Sí, plantarme</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>Aciertos: {right} de {count}</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>Hiciste {net}; el Maestro habría hecho {par}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugado</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Aún sin racha</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>La racha terminó</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (récord: {best})</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>Racha de {count} día</numerusform>
            <numerusform>{count} días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>Veintiuno {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>Premio</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>{count} ronda por jugar</numerusform>
            <numerusform>{count} rondas por jugar</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>¿Quién será la banca?</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>Próxima banca: tú</translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation>Próxima banca: {name}</translation>
    </message>
    <message>
        <source>level</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>{gap} ahead</source>
        <translation>{gap} arriba</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>{gap} abajo</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} o {high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>Te pasas con {count} de {unseen} fichas</numerusform>
            <numerusform>Te pasas con {count} de {unseen} fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>Sin riesgo de pasarte</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>Imbatible</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>Cobras hasta {wagers} · pagas hasta {payouts}</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>Premio: {amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Tu ronda</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>Tu total</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}, con la que se pasó</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>Monedas más apuestas: empate con {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>Monedas más apuestas: {gap} por delante de {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>Monedas más apuestas: {gap} por detrás de {name}</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>Si ganas cobras {wagers} · si no, pagas {payouts}</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}, boca arriba</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}, oculta a los demás</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>ficha boca abajo</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}, la banca, {chips}.</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}, {chips}.</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>Apuesta: {amount}.</translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation>Total: {total}.</translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation>Resultado: {amount}.</translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation>Se pasó.</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>Se plantó.</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>Le toca.</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>{key} destapa {tile}</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>{name} robó {tile}.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>Robaste {tile}.</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>{name} empieza de banca.</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>Empiezas de banca.</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>Ronda {round}: {name} tomó la banca.</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>Ronda {round}: tomaste la banca.</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} gana la partida</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>¡Ganaste la partida!</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names} comparten la victoria</translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation>{place}. {name}: {chips}</translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation>{debtor} le debe {amount} a {creditor}.</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>Nadie debe nada.</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>Nadie gana esta partida</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}. {name} perdió {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}. Perdiste {net}.</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}. {name} ganó {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}. Ganaste {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>{name} ganó {net} como banca.</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>Ganaste {net} como banca.</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>{name} pagó {net} como banca.</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>Pagaste {net} como banca.</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>{name} ni ganó ni perdió como banca.</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>Ni ganaste ni perdiste como banca.</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>{name} compró {tiles}.</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>Compraste {tiles}.</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>{name} compró dos fichas.</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>Compraste dos fichas.</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>{name} compró una ficha.</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>Compraste una ficha.</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>{name} destapó {tile}.</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>Destapaste {tile}.</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>{name} robó {tile} y quedó en {total}.</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>Robaste {tile} y quedaste en {total}.</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>{name} se plantó con {total}.</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>Te plantaste con {total}.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name} se plantó.</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>Te plantaste.</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>{name} se pasó.</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>Te pasaste.</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>{name} se pasó y perdió {wager}.</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>Te pasaste y perdiste {wager}.</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>{name} mostró {tiles}: {total}.</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>Mostraste {tiles}: {total}.</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>Empate al final</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>{name} fue en cabeza tras cada ronda</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>Fuiste en cabeza tras cada ronda</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>{name} tomó la delantera definitiva en la ronda {round}</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>Tomaste la delantera definitiva en la ronda {round}</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>Se detuvo antes de que todos fueran banca. Las rondas pagadas cuentan.</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>Ganó quien iba delante tras la ronda {round}. Las monedas son de todas las rondas.</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>Mejor mano: {name} ganó {amount} en la ronda {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>Mejor jugada: {name} se plantó con {total} en la ronda {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>Mejor jugada: {name} tomó ficha con {total} en la ronda {round}.</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>Partidas seguidas: {matches}. Ganadas: {wins}. En total: {net}.</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>Una partida anterior</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>Fecha: {date}</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{wins} para {name}</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>Victorias de este grupo hasta ahora: {scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>{name} empieza de banca</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>Empiezas de banca</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>{player} se pasó, así que cobra {name}</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>{player} se pasó, así que cobras tú</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>Te pasaste, así que cobra {name}</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>Todos se pasaron: {name} cobra</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>Todos se pasaron: cobras tú</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} cobra todas las apuestas</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>Cobras todas las apuestas</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>{name} se pasó</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>Te pasaste</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>{name} muestra…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>Muestras…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>{name} se planta</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>Te plantas</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>{name} juega de banca</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>Juegas de banca</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Te toca, {name}</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>¡21 con blanca doble para {name}!</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>¡21 con blanca doble!</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>¡{name} gana con {tiles} ficha!</numerusform>
            <numerusform>¡{name} gana con {tiles} fichas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>¡Ganas con {tiles} ficha!</numerusform>
            <numerusform>¡Ganas con {tiles} fichas!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>{name} te gana</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>{name} gana a la banca</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>Ganas a la banca</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>El empate es de la banca</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>El empate es tuyo</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>Le ganas a {name}</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>La banca gana a {name}</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>La banca te gana</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>{total} pierde ante {bank}</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>Empate a {total}</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>{total} gana a {bank}</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>{total} gana: la banca se pasó</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>21 con blanca doble</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>Puntuación {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>blanca</translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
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
        <translation>Juega como en el blackjack: siempre se planta con 17 o más.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>Sabe que más fichas pagan más, y compra mientras haya poco riesgo.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>Cuenta las fichas, lee tu juego y mira el marcador.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Pagat</source>
        <translation>Pagat</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>El premio multiplica el precio de una ficha, no toda la apuesta</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>Un doble puede valer la mitad de sus puntos</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>La mano que se pasa se destapa de inmediato</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>En el 21 con blanca doble, las blancas solo valen 0</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Centavos</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>Peniques</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Coral</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menta</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Lima</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trébol</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Gota</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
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
        <translation>## El objetivo</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>Acércate a 21 más que la banca, sin pasarte.</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>Cada ficha vale sus puntos, y cada mitad blanca vale 0 o 7. Tu total es la mejor suma que no supere 21, y se recalcula con cada ficha. Si todas las sumas superan 21, te pasas.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## Una ronda</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. Cada jugador compra dos fichas, boca abajo. Todo lo que pagas por tus fichas es tu apuesta.
2. Por turnos, cada jugador compra las que quiera, hasta nueve en total, y luego se planta. Puedes comprar incluso con 21.
3. Tras cada compra, destapa cualquiera de tus tres fichas ocultas. Nadie sabrá si es la nueva.
4. {bust}
5. La banca juega al final, roba fichas gratis, boca arriba, y puede plantarse cuando quiera.
6. Se destapan todas las manos. Si te plantaste, ganas cuando la banca tiene menos o se pasa. La banca gana los empates.</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## Los premios</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>A {price} por ficha, con las reglas vigentes ({rules}):</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## La partida</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>Quien saca la ficha más alta empieza de banca, y tras cada ronda la banca pasa al siguiente. Como la banca suele perder, una partida consta de vueltas completas, en las que todos son banca una vez. Gana quien termine con más monedas.</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>El saldo puede bajar de cero. Solo es una deuda en dinero ficticio: nadie queda fuera.</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## Teclas</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>Con Tab te mueves entre el registro y los botones.</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## Si vas detrás</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>Mira cuántas fichas te darían el liderato y compra hasta tenerlas, incluso con 20 o 21. Un premio menor no vale más que perder.</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## Si basta con ganar la mano</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>Juega para ganar la mano, no para ganar mucho. Plántate con 19 o más, aunque una blanca cuente 7.</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## Si vas delante</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>Juega manos cortas. En la última ronda, si aun perdiendo seguirías en cabeza, plántate enseguida.</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>Quien va delante puede plantarse con cualquier cosa, así que contra él puedes plantarte con menos. En una mesa mayor, vence a tu rival más cercano antes que a la mano más larga.</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**Ganar con más fichas paga mucho más, y perder cuesta poco.** Así que corre riesgos que en el blackjack serían una locura. Estos consejos son para las reglas Estándar.</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## Como jugador</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| Si tienes | Compra con | Plántate con |
|:--|:--|:--|
| Dos fichas | 18 o menos | 19 o más |
| Tres o cuatro fichas | 17 o menos | 18 o más |
| Cinco fichas o más | 16 o menos | 17 o más |
| Una blanca que vale 7 | 20 o menos, y 21 con dos fichas | 21 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>Si dudas, cuenta: las fichas bajas que están a la vista ya no van a salir. Varía la ficha que destapas, o la banca adivinará las dos que ocultas.</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## Como banca</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**Gana la partida quien tenga más monedas, da igual por cuántas.** Así que en las últimas rondas juega por el resultado que necesitas. La mesa te dice cuánta ventaja o desventaja llevas.</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>Roba con 17 o menos y plántate con 18, pero roba también con 18 si una blanca está valiendo 7. Juega contra la mano más larga: un ganador con cinco fichas cuesta tanto como quince con dos. Cuenta con perder: la banca les toca a todos por igual.</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>Blackjack con dominó</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>Juega al blackjack con fichas de dominó</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>Partida de Veintiuno</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>Veintiuno está abierto. Ciérralo y presiona Reintentar.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>No se pueden leer los registros: {cause}.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>{file} se dejó como estaba, y sus cambios no se guardarán: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>No se pudo leer {file}, y se apartó como {other}: {cause}.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>¿El análisis de quién?</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>Repasar los errores</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name}: activado</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name}: desactivado</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal}, como jugador</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>Llega al final</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>Gana una mano con una blanca</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>Gana tres rondas como banca</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>Gana con cuatro fichas o más</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>Gana con cinco fichas o más</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>Gana dos veces con 4 fichas o más</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>Gana haciendo 21 con blanca doble</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>Gana con un total de 16 o menos</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>Gana a una banca plantada con menos de 17</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>No pierdas nunca la ventaja</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>Gana con un doble que valga la mitad</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>Termina con 50 monedas de ventaja</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>Como banca, Pip se planta con 12 o más.</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>¿Ya basta? Yo creo que ya basta.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>¡Anda! ¿He sido yo?</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>Pero si iba con cuidado…</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>Para mí, lo mismo que tú.</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>¡Igualitos!</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>¡Pero si hice lo mismo que tú!</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>Como jugador, plántate con 16 o más.</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>Como jugador, plántate con 14 o más.</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>El cuatro es mi número de la suerte.</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>Te lo dije. Cuatro.</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>El cuatro ya saldrá bien.</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>Destapa tus fichas más bajas.</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>Ya veo lo que llevas.</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>Tal como pensaba.</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>¡Escondiste las grandes!</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>Contra tres fichas o más, Ebony roba hasta llegar a 21.</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>Como jugador con tres fichas o más, plántate con 14 o más.</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>Como jugador, si vas ganando, plántate con 14 o más.</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>Como jugador, plántate con 15 o más.</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>¿Mano larga? Necesitaré 21.</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>Como banca, Button roba tantas fichas como tenga la mano más larga, o hasta 21.</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>Como banca, Pebble roba cuatro fichas, y solo para antes con 21.</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>Como banca, Sprout roba hasta 8 más que tus puntos descubiertos, o hasta 18.</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>No aceptaría menos.</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>A veces se apunta demasiado alto.</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>Si no va perdiendo, Bones no compra nada, y como banca se planta con 10.</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>Si él no va perdiendo, plántate con 17, incluso como banca.</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>Lo mío no lo suelto.</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>Al bolsillo.</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>Eso era mío.</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>Cuando va perdiendo, Spinner roba como banca hasta llegar a 21.</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>¡Todo o nada!</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>¡La rueda gira!</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>La próxima, seguro.</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>Como banca, Rusty siempre roba hasta tener 20.</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>Veinte o me paso: es mi regla.</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>No hay nada como lo de antes.</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>Una regla es una regla.</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>La gira</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>Las flechas eligen otra parada.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Siguiente parada</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>Has terminado la gira. Puedes repetir cualquier parada para ganar sus estrellas.</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>Tuviste una pista</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>No cometiste ningún error claro, así que la siguiente parada está abierta.</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>Con una de las dos primeras estrellas superas esta parada.</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} Solo contra esta manía: {counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>Parada {number}: {title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>Empiezas con {chips} de ventaja.</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>Empiezas con {chips} de desventaja.</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>Sigue la guía</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>Gana la partida</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>No cometas errores claros ni pidas pistas</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal}: conseguida</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal}: no conseguida</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>Tiene una manía. Juega una partida para descubrirla.</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>Quedaste por delante en {ahead} de {count} partida.</numerusform>
            <numerusform>Quedaste por delante en {ahead} de {count} partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>Para abrir esta parada, gana una de las dos primeras estrellas de la anterior.</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>No hay sonido porque falta una biblioteca: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>No hay sonido porque no se encontraron altavoces ni auriculares.</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>No hay sonido porque el sistema no pudo reproducirlo.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Problema {number} de {count}</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Solo por diversión</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>Lo que fallaste volverá en Práctica.</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>El entrenador juega por ti.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>Así podían caer las fichas.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>Así podían caer las fichas. Hasta la mejor jugada puede perder.</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>Acierta {count} para empezar. Llevas {number}.</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>El marcador de hoy</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>Devolver el asiento a {name}</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>Que el ordenador juegue por {name}: {level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>¿Primera vez, {names}? Este es el juego en medio minuto.</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>Suma tus puntos y acércate a 21. Una blanca vale 0 o 7. Compra más fichas o plántate, pero si pasas de 21 pierdes.</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>Luego roba la banca. Ganas si tienes más, o si la banca pasa de 21. Todos son banca por turnos.</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>Cuantas más fichas tengas al ganar, más cobras. Gana la partida quien tenga más monedas.</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>¿Detener la partida?</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>Se juega hasta el final de la ronda {round}, para que todos sean banca las mismas veces.</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>Tras esta vuelta</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>La ronda en juego se anula y las rondas pagadas se mantienen.</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>Abandonas y pierdes la partida.</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>No todos han sido banca, así que nadie gana.</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>Gana quien iba delante tras la ronda {round}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count} partida</numerusform>
            <numerusform>{count} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Brought forward</source>
        <translation>Saldo anterior</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Who plays next?</source>
        <translation>¿Quién juega la próxima?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>Aquel día</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>Aún incompleto: se siguen leyendo las partidas.</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>Faltaban los registros.</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>Los registros estaban dañados y se han apartado como {file}.</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault} {loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Han vuelto a como estaban el {time}, con las partidas jugadas después. Solo no se ha podido recuperar esto, si fue posterior: problemas, práctica, cambios en las personas y las estrellas de partidas borradas.</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>No hay ninguna copia sana, así que las personas y sus estrellas se rehacen a partir de las partidas. Solo una copia de seguridad puede devolver los problemas, la práctica, los cambios en las personas y las estrellas de partidas borradas.</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>«{remark}»</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>Solo tú ves tus fichas con marco</translation>
    </message>
</context>
</TS>
