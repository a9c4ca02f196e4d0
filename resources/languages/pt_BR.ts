<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>Sobre o Vinte e Um</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>Vinte e Um {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>Todo o dinheiro deste jogo é fictício. Ninguém ganha nem perde nada de verdade.</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>As regras Padrão seguem a descrição de domino-play.com, e as regras Pagat, a de Joe Celko em pagat.com.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>Feito com Qt {version} e PySide6, usados sob a Licença Pública Geral Menor GNU (LGPL), versão 3. Todos os avisos estão na pasta “licenses” da instalação.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>As traduções foram feitas por um modelo de linguagem e ainda não foram revisadas por falantes nativos.</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>Digite um número inteiro de {low} a {high}.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estratégia</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Regras e teclas</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Jogar conforme o placar</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles} somam {total}</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>Nove pedras sempre estouram, a menos que valha a regra da casa das carroças pela metade.</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>A pedra que estoura sua mão é virada, e a banca leva sua aposta.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>Quem ganha fica com a aposta e recebe o valor dela vezes o quadrado do número de pedras.</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Três pedras que somam 21, sendo uma o 0-0, vencem até o 21 da banca.</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>Uma carroça, do 1-1 ao 6-6, vale seus pontos ou a metade, o que for melhor.</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>Se você estourar, sua mão inteira é virada e a banca leva sua aposta.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>Quem ganha fica com a aposta e recebe o preço de uma pedra vezes o quadrado do número de pedras.</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Três pedras com 21 pontos marcados, sendo uma o 0-0, vencem até o 21 da banca.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Retomar</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;play</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;xcluir…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>Nenhuma partida ainda. Elas ficam salvas aqui enquanto você joga.</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>Ver &amp;resultado</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>Excluir esta partida de vez? Ela também sairá das estatísticas.</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>Excluir partida</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Excluir</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>Mesa aberta: as pessoas não escondem as pedras</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Quanto tempo?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>Com que apostas?</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>A partida precisa de pelo menos dois jogadores.</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} rodada</numerusform>
            <numerusform>{count} rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>cerca de {count} minuto</numerusform>
            <numerusform>cerca de {count} minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>{price} por pedra</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Jogadores…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>&amp;Oponentes…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>&amp;Apostas…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>Código de sorteio</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>O mesmo código dá as mesmas pedras, por isso a partida fica fora das estatísticas.</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>Código &amp;de sorteio…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Oponentes</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>O computador só vê o que uma pessoa veria no lugar dele.</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>Nível do lugar {seat}</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>{new} é a mesma pessoa que {old}? Se você renomear {old}, suas partidas e seus dados ficam com o novo nome. Uma pessoa nova começa do zero.</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>Nome e visual</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renomear</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>Colocar alguém &amp;novo</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>Nova pessoa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Rosto</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>Rosto:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Cor:</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>{name} fez a mesma escolha. Na mesma mesa, um de vocês fica com outra.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Digite um nome.</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>Use no máximo 24 caracteres.</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>Use só caracteres imprimíveis.</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>Já existe alguém com esse nome.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>Quantos são pessoas?</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>Quantos jogam?</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>Quem joga no lugar {seat}</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Digite um nome</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>Mostrar a dica a esta pessoa em toda jogada</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>Deixar esta cadeira</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>ou + para um computador</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>Cadeira vazia</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>Colocar um computador</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>Escolher uma cor e um rosto</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computador: {level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>Trocar de jogador</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>Nova pessoa…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>Cada pessoa tem sua turnê, seus desafios e sua sequência.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Mesclar pessoas</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Mesclar</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} é a mesma pessoa que:</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>Quem já se sentou à mesa com {name} é outra pessoa e não aparece na lista.</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>As partidas, estrelas e desafios de {name} contarão para {other}, e {name} sairá da lista. Você pode desfazer isso depois.</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>Esta pessoa voltará à lista com os dados que tinha. O que foi jogado desde a mesclagem fica com {name}.</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>Desfazer mesclagem</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Feltro verde</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Meia-noite</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz do dia</translation>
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
        <translation>Sem animação</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>Em partidas solo</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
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
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>Virar uma pedra por mim</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>&amp;Avisar antes de um erro claro</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>Velocidade:</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>Virar uma pedra por mim:</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume:</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Idioma do sistema</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language} (sem fonte instalada)</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Apostas</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>Preço da pedra</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>Fichas iniciais</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Dinheiro fictício</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>&amp;Preço da pedra:</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>&amp;Saldo inicial:</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>Dinheiro fictício:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regras:</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>Vencer paga {two} com duas pedras, {three} com três e {five} com cinco.</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>Se ganhar, você fica</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>Se perder, você fica</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} pedra</numerusform>
            <numerusform>{count} pedras</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>Partidas vencidas:</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>venceu {won} de {count} partida</numerusform>
            <numerusform>venceu {won} de {count} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>Maior mão vencedora:</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>A pontuação mede suas decisões, não sua sorte. São precisas {needed} que não sejam fáceis, e você tem {count}.</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>Estrelas: {earned} de {most}</translation>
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
        <translation>Inacabadas:</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>Precisão, segundo o técnico antigo:</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>Estrelas da turnê:</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>Desafios do dia:</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Ainda sem pontuação</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>Mede suas cerca de {count} últimas decisões em partidas, não sua sorte. O máximo é {most}.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Pontuação, partida a partida</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>Ninguém jogou ainda</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>Partidas, incluindo a turnê</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Recordes pessoais</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>&amp;Nome e visual…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>&amp;Zerar dados…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Mesclar…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>&amp;Separar…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>&amp;Remover…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>{name} recomeçará sem estatísticas, pontuação, estrelas, resultados diários, sequência nem treino. As partidas continuam no histórico.</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>Zerar dados</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zerar</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>{name} sairá da lista, com suas estatísticas, pontuação, estrelas, resultados diários, sequência e treino. Suas partidas continuam no histórico e ainda contam para os outros que as jogaram.</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>Remover pessoa</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>Calculando a pontuação…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} ficha</numerusform>
            <numerusform>{amount} fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal} fichas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>right</source>
        <translation>certo</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>errado</translation>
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
        <translation>Não é possível abrir: {cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} desistiu.</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>Encerrada antes; vitória de {names}</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>Encerrada, sem vencedor</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>{names} venceu com {chips}</numerusform>
            <numerusform>{names} venceram com {chips}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Inacabada: {played} de {count} rodada</numerusform>
            <numerusform>Inacabada: {played} de {count} rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Na prorrogação: {played} de {count} rodada</numerusform>
            <numerusform>Na prorrogação: {played} de {count} rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result} (cópia com outras jogadas)</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>A turnê, rodada {round}</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result} (a turnê)</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>Não foi desta vez</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result} (com código digitado)</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jogador {number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Estourou</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>Parou</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banca</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>Vinte e Um</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>Puxar ou parar?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>Errado. {judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>O monte da rodada {round}</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>A ordem foi definida antes da distribuição, e todas as pedras saíram.</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>A ordem foi definida antes da distribuição. O que viria depois: {tiles}.</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{tile} para {name}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>Todos têm os mesmos desafios. Só vale a primeira tentativa, começada no dia. Um dia concluído ganha um visto, e um perfeito fica dourado.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>Jogando: {name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>Para repetir estas pedras, comece uma partida com este código de sorteio:</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>Blackjack com dominó: quanto mais pedras você arrisca, mais você ganha.</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>Três níveis, sem trapaça</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>De dois a cinco, uma só tela</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>Oito por dia, e treino</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>Primeira vez? Aprenda jogando</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>Comprar ou parar?</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>Aprenda a jogar</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>Quatro rodadas guiadas mostram todas as regras. Leva dois minutos.</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>O branco</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>Um branco vale 7 ou 0, como for melhor para você, então com ele dá para arriscar mais.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>A banca</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>Na banca, os empates são seus. Puxe até ter 18 e então pense em parar.</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>A mão longa</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>Três pedras ganham 27, quatro 64 e cinco 125, então mais uma costuma valer a pena.</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>O 21 com a carroça de branco</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>Três pedras que somam 21 com a carroça de branco vencem até o 21 da banca.</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>Uma mania na banca</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>Rusty sempre puxa até ter 20 e estoura muito: pare cedo e deixe-o estourar.</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>Manter a vantagem</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>Quem lidera não precisa de mão longa, só de uma segura.</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>Correr atrás</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>Ganhos pequenos não bastam. Calcule de quantas pedras você precisa e vá atrás delas.</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>O que uma pedra revela</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>Sprout julga você pelas pedras à vista: escolha as que fazem sua mão parecer fraca.</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Uma regra da casa</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>Nesta mesa uma carroça pode valer metade, então as mãos longas saem mais.</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>Diante de um Mestre</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>Duchess não tem manias. Fique de olho no placar tanto quanto ela.</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>A mesa dos Mestres</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>Três Mestres, e só o primeiro lugar vence. Você vai precisar de tudo o que aprendeu.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>Virar essa pedra oculta</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>Assumir sua vez com a tecla do seu lugar</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>Mudar de rodada em um replay</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>Comprar uma pedra, ou puxar uma se você for a banca</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>Ir para o início de um replay</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ Rodada</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Voltar</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Avançar ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>Rodada ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>Ir para o fim de um replay</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>Pedir uma dica ao técnico</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>Pular o resto de uma rodada ou uma animação</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobrir</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>Cobrir suas pedras de novo</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>Sair de um replay, uma análise, um desafio, do jogo guiado ou da tela cheia</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>Mudar quem joga a turnê e os desafios</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>Treinar com mais desafios e com seus próprios erros</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>Ver como termina</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>Ver como termina um desafio</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>Ir de um resultado para a turnê</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>Continuar até todos terem sido banca mais uma vez</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>Regras da &amp;casa e mais…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Trocar jogadores</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>&amp;Encerrar a partida…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>Encerrar uma partida antes do fim</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>Mostrar as 28 pedras na ordem de compra, após uma rodada</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contra o computador</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Passe e jogue</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>Copiar o resultado do desafio do dia para mandar a alguém</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Trocar jogador</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>Percorrer um replay, uma análise ou a turnê</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>Jogar de novo, após uma partida</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>Mais uma volta</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>&amp;Início</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>Ir para o início</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nova partida…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>Fazer &amp;backup de tudo…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>&amp;Restaurar um backup…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferências…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>&amp;Ceder um lugar</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>Ver o &amp;monte</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>&amp;Replay da última rodada</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>Analisar uma partida</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>&amp;Contagem de pedras</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>Mostrar ou ocultar a contagem das 28 pedras</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Registro</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>Mostrar ou ocultar o registro das jogadas</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Som</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ligar ou desligar o som</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>&amp;Ler a mesa em voz alta</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>Ler a mesa com um leitor de tela</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Esta ajuda</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>&amp;Aprenda a jogar</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>&amp;Sobre o Vinte e Um</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>{label} ({key})</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>Não é possível abrir {file}, que ficou como estava: {cause}.</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>Não é possível ler a pasta de partidas: {cause}.</translation>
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
        <translation>A exportação deixa de fora a rodada em andamento, que tem pedras ocultas.</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>{file} já existe. Substituir?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Substituir</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>Backups do Vinte e Um</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Fazer backup</translation>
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
        <translation>O backup foi restaurado.</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>Não é possível restaurar {file}, e nada foi alterado: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>Não foi possível gravar {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>{file} contém as pessoas, seus dados e as preferências. Partidas incluídas: {count}.</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>Estes arquivos não puderam ser lidos e ficaram de fora: {files}.</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>Partidas novas ou mais adiantadas</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>Partidas que tinham saído ao zerar os dados</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>Estrelas da turnê</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>Resultados diários</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>Posições para treinar</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>As preferências que você não definiu aqui</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>Restaurar este backup acrescenta:</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>Um nome que já existe aqui ganha um número: {names}. Se forem a mesma pessoa, mescle-as em Estatísticas.</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>No backup, estas pessoas foram renomeadas, mescladas, zeradas ou removidas, e o mesmo será feito aqui: {names}.</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>Este backup não tem partidas, pessoas nem resultados que já não estejam aqui.</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>Partidas de Vinte e Um</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>Não foi possível excluir essa partida: {cause}.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>Não foi possível salvar: {cause}. Sem salvar: {things}. Faça um backup em outro disco (menu Jogo) ou saia de novo para perder as alterações.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>Não foi possível salvar: {cause}. Sem salvar: {things}. Continue jogando; o jogo segue tentando.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Salvar voltou a funcionar.</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Já é possível salvar de novo, e nada se perdeu.</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>Rodada {round} de {count} — Vinte e Um</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Copiado!</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>Copiado, é só colar: {line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>Jogar por diversão</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>Ainda não havia desafios.</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>Você parou no meio.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>Oito posições, cada uma com uma decisão. Você acerta todas?</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Jogar os de hoje</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>Este dia já passou, mas seus desafios continuam aqui.</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>Você jogou este dia antes de zerar seus dados.</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>Seu recorde de acertos seguidos: {count}</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>O que você errou volta amanhã.</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>Mais oito</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>Esta já pegou você antes. {question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Puxar</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>As pedras de {name} foram vistas.</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Passe para {name}</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>Olhe quando ninguém mais puder ver a tela.</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>Sou {name}</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>ou aperte {key}, a tecla do seu lugar</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>Vença a banca</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>Chegue mais perto de 21 que a banca, sem estourar. Cada pedra vale seus pontos. Ivory começa na banca, então você joga.</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>Compre pedras</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>Suas duas primeiras pedras somam 7, e só você as vê. Cada uma custou uma ficha, e essas fichas são sua aposta. Compre outra.</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>Vire uma</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>Só duas pedras podem ficar ocultas. Vire qualquer uma das três: a banca não fica sabendo se é a nova.</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>O branco vale 0 ou 7</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>Seu branco vale 7, o que dá 18. Mas ele cai para 0 quando você precisa, então cabem mais 10 pontos. Arrisque outra pedra.</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Ainda no jogo</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>O branco caiu para 0, e você tem 20. Vire outra pedra.</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>Mais pedras pagam mais</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>Valeu o risco: ganhar com três pedras paga 27, mas com quatro paga 64. Agora só cabe mais 1 ponto, então pare.</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>Você ganhou 64</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20 vence 18, então suas quatro pedras ganham 64 fichas. Perder teria custado só as 4 que você pagou por elas. Agora a banca passa para você.</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>Assuma a banca</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>A banca joga por último e puxa pedras de graça, à vista. Ivory parou com duas pedras ocultas, e 9 dificilmente ganha delas. Puxe.</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>O empate é da banca</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>Com 20, você só perde para um 21. Se estourasse, teria de pagar a Ivory. Pare.</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>A banca resiste</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>A banca ganha pouco e paga muito, por isso todos ficam com ela o mesmo número de vezes.</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>Na dúvida, pergunte</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15 é um total chato. Peça uma dica ao técnico e faça o que ele diz.</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>Acima de 21, você perde a aposta na hora. Mesmo assim a jogada foi certa: arriscou 3 fichas para ganhar 27.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>O jogo é esse</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>Ivory também estourou, e você tem mais fichas, então vence a partida. F1 mostra as regras a qualquer hora.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>Rodada {round} de {count}</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>Estrela ganha</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>Por uma estrela</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>Espere! {judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>Escolha de novo para confirmar.</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>Desta vez o técnico não tem resposta.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuir</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Ver quem venceu</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>Todos puxam uma pedra; quem tirar a maior começa na banca.</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>Todos já podem olhar. Agora a banca joga.</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>A banca joga</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>Ver seu resultado</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>Virando uma pedra por você…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>Uma mão tem no máximo nove pedras, então você para.</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>Nenhuma pedra estoura sua mão, então você puxa.</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>Deu 21, então você para.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>É a vez de {name}.</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>{name} joga pela banca, e todos podem olhar.</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>Não toque em nada por um instante, ou aperte {key}.</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>Vire uma das suas três pedras ocultas: clique nela ou aperte 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>Uma mão tem no máximo nove pedras, então você precisa parar.</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>A banca costuma perder, mas todos a assumem o mesmo número de vezes. Os empates são seus.</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>Contas da rodada acertadas.</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>Replay: {event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Erro {number} de {count}</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Anterior</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} erro claro</numerusform>
            <numerusform>{count} erros claros</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>Nenhum erro claro</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>Um erro claro é uma jogada bem pior, por um motivo que dava para ver na mesa.</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>O técnico teria escolhido diferente em {count} decisão mais apertada. Isso só afeta a pontuação em Estatísticas.</numerusform>
            <numerusform>O técnico teria escolhido diferente em {count} decisões mais apertadas. Isso só afeta a pontuação em Estatísticas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>As pedras não deram sorte nem azar.</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>As pedras deram sorte.</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>As pedras deram azar.</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>O técnico está analisando a partida… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Instrução</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>Aperte {table} para ouvir a mesa e {help} para as regras e teclas.</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Registro da partida</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>Contagem de pedras</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>Pedras já vistas: {count}</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>Pedras que estouram: {count}</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>Pedras que baixam: {count}</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>Pedras que fazem 21: {count}</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>Algumas configurações não puderam ser lidas e voltaram ao padrão.</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>O jogo está em inglês porque não há fonte instalada para {language}.</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>Algo deu errado no jogo, mas sua partida está a salvo. Detalhes: {file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>Algo deu errado no jogo. Detalhes: {file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>falta {file}</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>não é possível ler: {cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>está danificado ou não é um arquivo zip</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>não é um backup do Vinte e Um</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>{file} ficaria fora da pasta do jogo</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file} não faz parte de um backup</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>falta {file}, ou está danificado</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>está criptografado ou compactado de um modo que o jogo não lê</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>tem mais de {size} MB</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>tem mais de 5 MB, e nenhuma partida chega a tanto</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>não é texto em UTF-8 nem UTF-16</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vazio</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>o tamanho do código de sorteio</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>o ano de {field}</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>não é uma partida de Vinte e Um</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>não é uma partida de Vinte e Um: o campo {field} não é {value}</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>usa a versão {number} do formato, que exige um Vinte e Um mais recente</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>não existe a versão {number} do formato</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>está incompleto: termina antes do fim ({place})</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>está danificado ({place})</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>o nome do lugar {number} está vazio</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>o nome do lugar {number} tem mais de {count} caracteres</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>o nome do lugar {number} tem uma quebra de linha ou outro caractere de controle</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>o nome do lugar {number} já é usado por outro lugar</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>{field} deve ter um valor por lugar, e eles devem somar 0</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>o lugar {number} é do computador, então não tem stand_in</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>{field} deve ser de {low} a {high}, não {value}</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>{field} deve ser um dos valores {choices}, não {value}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}: {cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>o número de lugares</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>o campo {field} do lugar {number}</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>payout deve ser &apos;wager&apos; ou &apos;price&apos;, não {value}</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>{field} deve ser true ou false, não {value}</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>{value} não é uma regra da casa</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>{value} não é uma ação; use draw, stand ou show 2-5</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>{value} não é uma pedra; as pedras vão de 0-0 a 6-6</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>o número de pedras do monte é {count} em vez de 28</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>o monte repete {tile} e não tem {other}</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>a rodada anterior não terminou</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>a partida termina após a rodada {count}</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>nenhuma rodada foi distribuída</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>a rodada já terminou</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>só se vira uma pedra depois de uma compra</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>{tile} não é uma das três pedras ocultas</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>antes é preciso virar uma das três pedras ocultas</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>uma mão tem no máximo nove pedras</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>esperava-se {kind}, mas veio {other}</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>falta no objeto o campo obrigatório {field}</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}, {detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>linha {number}</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>tem níveis aninhados demais</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>rodada {number}</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>está danificado: {cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>ação {number}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>lugar {number}</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>pedra {number}</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>Virar {tile}</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>Dá quase na mesma: você escolhe.</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>Você tem que parar.</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>Eu viraria o {tile}.</translation>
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
        <translation>Valor médio — {options}.</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>Seja qual for a pedra que a banca veja, suas chances são quase as mesmas.</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>Uma mão tem no máximo nove pedras.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>Pedras que baixam seu total: {hurting} das {unseen} que você não vê.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>Pedras que estouram ou baixam seu total: {hurting} das {unseen} que você não vê.</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>Basta ganhar com estas pedras: você terminaria com {own}, e {name} com {other}.</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>Mesmo ganhando com estas pedras, você ficaria com {own}, e {name} com {other}.</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>Mesmo perdendo esta mão, você termina com {own}, e {name} com {other}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total} é pouco para parar: quem parou costuma ter mais.</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>Nenhuma pedra estoura sua mão, e mais uma eleva o prêmio de {now} para {then}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total} é pouco para parar: a banca costuma passar disso.</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>Nada vence seu 21 com carroça de branco, e uma quarta pedra o desfaz.</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>{figure} de vencer a partida</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>Parar com {total} só vence a mão cerca de {share} das vezes.</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>Parar com {total} já vence a mão cerca de {share} das vezes.</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>{name} ficou com as duas primeiras pedras, então {total} ganha cerca de {share} das vezes.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>A mania de {name} costuma deixar a banca baixa, então {total} ganha cerca de {share} das vezes.</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>A mania de {name} costuma estourar a banca, então {total} ganha cerca de {share} das vezes.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>A mania de {name} costuma deixar a banca baixa ou estourada, então {total} ganha cerca de {share} das vezes.</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>Para vencer a partida, importa mais quem você derrota do que quanto recebe.</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>Para vencer a partida, vale arriscar por um ganho maior que {now}.</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>Para vencer a partida, é melhor perder pouco.</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>Para vencer a partida, vale mais ganhar com segurança que ganhar muito.</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>Tudo bem: dá quase na mesma.</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>Eu compraria.</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>Eu puxaria.</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>Eu pararia.</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>Resultado médio da rodada: {figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>menos de {share}</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>mais de {share}</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>Chance de vencer a partida — {options}.</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>Era melhor comprar.</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>Era melhor puxar.</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>Era melhor parar.</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>Você puxou uma pedra.</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>Com o {tile}, fica mais difícil a banca adivinhar seu total.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>Parando com {total}, é quase certo perder.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>Parar com {total} quase certamente venceria a mão.</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>Parar garante a partida.</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>Parando, não dá para vencer a partida.</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>O risco e o prêmio praticamente se anulam.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>Das {unseen} pedras que você não vê, só com {busting} você estoura, e mais uma pedra sobe o prêmio de {now} para {then}.</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>Mais uma pedra eleva o prêmio de {now} para {then}.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>Pedras que aumentam seu total: {helping} das {unseen} que você não vê.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>Pedras que estouram sua mão: {busting} das {unseen} que você não vê.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>Pedras que ajudam: só {helping} das {unseen} que você não vê.</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>Isso! O melhor é comprar.</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>Isso! O melhor é puxar.</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>Isso! O melhor é parar.</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Sim, comprar</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>Sim, puxar</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>Sim, parar</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>Acertos: {right} de {count}</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>Você fez {net}; o Mestre teria feito {par}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogado</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ainda sem sequência</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>A sequência acabou</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (recorde: {best})</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>Sequência de {count} dia</numerusform>
            <numerusform>{count} dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>Vinte e Um {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Pedras</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>Aposta</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>Prêmio</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>{count} rodada a jogar</numerusform>
            <numerusform>{count} rodadas a jogar</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>Quem será a banca?</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Última rodada</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>Próxima banca: você</translation>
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
        <translation>{gap} à frente</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>{gap} atrás</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} ou {high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>{count} de {unseen} pedras estoura</numerusform>
            <numerusform>{count} de {unseen} pedras estouram</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>Nenhuma pedra estoura</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>Imbatível</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>Recebe até {wagers} · paga até {payouts}</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>Prêmio: {amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Sua rodada</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>Seu total</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}, que estourou a mão</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>Fichas mais apostas: empate com {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>Fichas mais apostas: {gap} à frente de {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>Fichas mais apostas: {gap} atrás de {name}</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>Se ganhar, recebe {wagers} · se perder, paga {payouts}</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}, à vista</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}, oculta dos outros</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>pedra oculta</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}, a banca, {chips}.</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}, {chips}.</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>Aposta: {amount}.</translation>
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
        <translation>Estourou.</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>Parou.</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>Joga agora.</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>{key} vira {tile}</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>{name} puxou {tile}.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>Você puxou {tile}.</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>{name} começa na banca.</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>Você começa na banca.</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>Rodada {round}: {name} assumiu a banca.</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>Rodada {round}: você assumiu a banca.</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} venceu a partida</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Você venceu a partida!</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names} dividem a vitória</translation>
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
        <translation>Ninguém deve nada.</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>Ninguém vence esta partida</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}. {name} perdeu {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}. Você perdeu {net}.</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}. {name} ganhou {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}. Você ganhou {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>{name} ganhou {net} como banca.</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>Você ganhou {net} como banca.</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>{name} pagou {net} como banca.</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>Você pagou {net} como banca.</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>{name} ficou no zero a zero como banca.</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>Você ficou no zero a zero como banca.</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>{name} comprou {tiles}.</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>Você comprou {tiles}.</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>{name} comprou duas pedras.</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>Você comprou duas pedras.</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>{name} comprou uma pedra.</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>Você comprou uma pedra.</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>{name} virou {tile}.</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>Você virou {tile}.</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>{name} puxou {tile} e ficou com {total}.</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>Você puxou {tile} e ficou com {total}.</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>{name} parou com {total}.</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>Você parou com {total}.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name} parou.</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>Você parou.</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>{name} estourou.</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>Você estourou.</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>{name} estourou e perdeu {wager}.</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>Você estourou e perdeu {wager}.</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>{name} mostrou {tiles}: {total}.</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>Você mostrou {tiles}: {total}.</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>Empate no final</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>{name} liderou após todas as rodadas</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>Você liderou após todas as rodadas</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>{name} assumiu a liderança de vez na rodada {round}</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>Você assumiu a liderança de vez na rodada {round}</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>Foi encerrada antes de todos serem a banca. As rodadas pagas valem.</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>Venceu quem liderava após a rodada {round}. As fichas são de todas as rodadas.</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>Melhor mão: {name} ganhou {amount} na rodada {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>Melhor jogada: {name} parou com {total} na rodada {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>Melhor jogada: {name} pegou uma pedra com {total} na rodada {round}.</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>Partidas seguidas: {matches}. Vitórias: {wins}. No total: {net}.</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>Uma partida anterior</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>Data: {date}</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{wins} para {name}</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>Vitórias deste grupo até agora: {scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>{name} começa na banca</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>Você começa na banca</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>{player} estourou, então {name} recebe</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>{player} estourou, então você recebe</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>Você estourou, então {name} recebe</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>Todos estouraram: {name} recebe</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>Todos estouraram: você recebe</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} leva todas as apostas</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>Você leva todas as apostas</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>{name} estourou</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>Você estourou</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>{name} mostra…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>Você mostra…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>{name} parou</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>Você parou</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>{name} joga como banca</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>Você joga como banca</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Vez de {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Sua vez, {name}</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>{name}: 21 com carroça de branco!</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>21 com carroça de branco!</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{name} ganha com {tiles} pedra!</numerusform>
            <numerusform>{name} ganha com {tiles} pedras!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>Você ganha com {tiles} pedra!</numerusform>
            <numerusform>Você ganha com {tiles} pedras!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>{name} vence você</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>{name} vence a banca</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>Você vence a banca</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>O empate é da banca</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>O empate é seu</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>Você vence {name}</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>A banca vence {name}</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>A banca vence você</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>{total} perde para {bank}</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>Empate em {total}</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>{total} vence {bank}</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>{total} vence: a banca estourou</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>21 com carroça de branco</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>Pontuação {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>branco</translation>
    </message>
    <message>
        <source>one</source>
        <translation>um</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dois</translation>
    </message>
    <message>
        <source>three</source>
        <translation>três</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatro</translation>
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
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation>Joga como no blackjack: sempre para com 17 ou mais.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Experiente</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>Sabe que mais pedras pagam mais e compra enquanto o risco é baixo.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>Conta as pedras, lê seu jogo e olha o placar.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Pagat</source>
        <translation>Pagat</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>O prêmio multiplica o preço de uma pedra, não a aposta toda</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>Uma carroça pode valer metade dos pontos</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>A mão que estoura é virada na hora</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>No 21 com carroça de branco, os brancos só valem 0</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Centavos</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>Pence</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fichas</translation>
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
        <translation>Laranja</translation>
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
        <translation>Limão</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Coração</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trevo</translation>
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
        <translation>Urso</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation>## O objetivo</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>Chegue mais perto de 21 que a banca, sem estourar.</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>Cada pedra vale seus pontos, e cada metade em branco vale 0 ou 7. Seu total é a melhor soma que não passa de 21, recalculada a cada pedra. Se todas as somas passarem de 21, você estoura.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## Uma rodada</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. Cada jogador compra duas pedras, com a face para baixo. Tudo o que você paga pelas pedras é sua aposta.
2. Na sua vez, cada jogador compra quantas quiser, até nove no total, e depois para. Você pode comprar mesmo com 21.
3. Após cada compra, vire qualquer uma das suas três pedras ocultas. Ninguém fica sabendo se é a nova.
4. {bust}
5. A banca joga por último, puxa pedras de graça, à vista de todos, e pode parar quando quiser.
6. Todas as mãos são viradas. Se você parou, ganha quando a banca tem menos ou estoura. O empate é da banca.</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## Os prêmios</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>A {price} por pedra, com as regras em vigor ({rules}):</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## A partida</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>Quem tira a maior pedra começa na banca, que passa adiante a cada rodada. Como a banca costuma perder, a partida é feita de voltas completas, em que todos são a banca uma vez. Vence quem terminar com mais fichas.</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>O saldo pode ficar negativo. É só uma dívida em dinheiro fictício: ninguém sai do jogo.</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## Teclas</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>Tab alterna entre o registro e os botões.</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## Se estiver atrás</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>Veja quantas pedras dariam a liderança e compre até tê-las, mesmo com 20 ou 21. Um prêmio menor não vale mais que uma derrota.</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## Se qualquer vitória basta</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>Jogue para vencer a mão, não para ganhar muito. Pare com 19 ou mais, mesmo que um branco valha 7.</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## Se estiver na frente</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>Jogue mãos curtas. Na última rodada, se mesmo perdendo você seguir na frente, pare logo.</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>Quem lidera pode parar com qualquer coisa, então contra ele você pode parar com menos. Em mesa maior, vença o rival mais próximo antes da mão mais longa.</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**Ganhar com mais pedras paga muito mais, e perder custa pouco.** Então corra riscos que seriam loucura no blackjack. Estas dicas valem para as regras Padrão.</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## Como jogador</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| Na mão | Compre com | Pare com |
|:--|:--|:--|
| Duas pedras | 18 ou menos | 19 ou mais |
| Três ou quatro pedras | 17 ou menos | 18 ou mais |
| Cinco pedras ou mais | 16 ou menos | 17 ou mais |
| Um branco valendo 7 | 20 ou menos, e 21 com duas pedras | 21 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>Na dúvida, conte: as pedras baixas que estão à vista não vão mais sair. Varie a pedra que você vira, ou a banca vai adivinhar as duas que você esconde.</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## Como banca</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**Vence a partida quem tiver mais fichas, não importa por quantas.** Então, nas últimas rodadas, jogue pelo resultado de que precisa. A mesa diz quanto você está à frente ou atrás.</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>Puxe com 17 ou menos e pare com 18, mas puxe também com 18 se um branco estiver valendo 7. Jogue contra a mão mais longa, pois um vencedor com cinco pedras custa tanto quanto quinze com duas. Perder é normal: todos assumem a banca por igual.</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>Blackjack com dominó</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>Jogue blackjack com pedras de dominó</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>Partida de Vinte e Um</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>O Vinte e Um está aberto. Feche-o e clique em Repetir.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>Não é possível ler os registros: {cause}.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>{file} foi deixado como estava, e as alterações nele não serão salvas: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>Não foi possível ler {file}, que foi guardado à parte como {other}: {cause}.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está danificado</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chance de vencer</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>A análise de quem?</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>Rever os erros</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Rodada {number}</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name}: ligado</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name}: desligado</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal}, como jogador</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>Chegue ao fim</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>Vença uma mão com um branco</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>Vença três rodadas na banca</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>Vença com quatro pedras ou mais</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>Vença com cinco pedras ou mais</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>Vença duas vezes com 4 pedras ou mais</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>Vença fazendo 21 com carroça de branco</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>Vença com um total de 16 ou menos</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>Vença uma banca que parou abaixo de 17</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>Nunca perca a liderança</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>Vença com uma carroça valendo metade</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>Termine 50 fichas à frente</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>Na banca, Pip para com 12 ou mais.</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>Já chega? Acho que já chega.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>Opa! Fui eu?</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>Eu estava tomando cuidado…</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>Quero o mesmo que você.</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Igualzinho!</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>Mas eu fiz igual a você!</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>Como jogador, pare com 16 ou mais.</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>Como jogador, pare com 14 ou mais.</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>Quatro é meu número da sorte.</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>Eu avisei. Quatro.</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>O quatro ainda vai dar certo.</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>Vire suas pedras mais baixas.</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>Já vi o que você tem.</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>Como eu pensava.</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>Você escondeu as grandes!</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>Contra três pedras ou mais, Ebony puxa até chegar a 21.</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>Como jogador com três pedras ou mais, pare com 14 ou mais.</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>Como jogador, se estiver à frente, pare com 14 ou mais.</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>Como jogador, pare com 15 ou mais.</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>Mão longa? Vou precisar de 21.</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>Na banca, Button puxa tantas pedras quantas tiver a mão mais longa, ou até 21.</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>Na banca, Pebble puxa quatro pedras, e só para antes com 21.</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>Na banca, Sprout puxa até 8 a mais que seus pontos à mostra, ou até 18.</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>Eu não aceitaria menos.</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>Às vezes a gente mira alto demais.</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>Se não estiver atrás, Bones não compra nada e, na banca, para com 10.</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>Se ele não estiver atrás, pare com 17, mesmo na banca.</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>O que é meu, eu seguro.</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>Direto pro bolso.</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>Isso era meu.</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>Quando está atrás, Spinner puxa na banca até chegar a 21.</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>Tudo ou nada!</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>A roda gira!</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>Na próxima, com certeza.</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>Na banca, Rusty sempre puxa até ter 20.</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>Vinte ou estouro: é a minha regra.</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>O jeito antigo é o melhor.</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>Regra é regra.</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>A turnê</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>As setas escolhem outra etapa.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Próxima etapa</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>Você terminou a turnê. Pode repetir qualquer etapa para ganhar as estrelas.</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>Você teve uma dica</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>Você não cometeu nenhum erro claro, então a próxima etapa está aberta.</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>Basta uma das duas primeiras estrelas para passar desta etapa.</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} Só contra esta mania: {counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>Etapa {number}: {title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>Você começa com {chips} de vantagem.</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>Você começa com {chips} de desvantagem.</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>Siga o guia</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>Vença a partida</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>Não cometa erro claro nem peça dica</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal}: conquistada</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal}: não conquistada</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>Tem uma mania. Jogue uma partida para descobrir.</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>Você ficou à frente em {ahead} de {count} partida.</numerusform>
            <numerusform>Você ficou à frente em {ahead} de {count} partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>Para abrir esta etapa, ganhe uma das duas primeiras estrelas da anterior.</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>Não há som porque falta uma biblioteca: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Não há som porque nenhum alto-falante ou fone foi encontrado.</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>Não há som porque o sistema não conseguiu reproduzi-lo.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Desafio {number} de {count}</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Só por diversão</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>O que você errou voltará no Treino.</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>O técnico está jogando por você.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>Esse é um dos jeitos de as pedras caírem.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>Esse é um dos jeitos de as pedras caírem. Até a melhor jogada pode perder.</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>Acerte {count} para começar. Até agora: {number}.</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>O placar de hoje</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>Devolver o lugar a {name}</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>Deixar o computador jogar por {name}: {level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>Primeira vez, {names}? Eis o jogo em meio minuto.</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>Some seus pontos e chegue perto de 21. Um branco vale 0 ou 7. Compre mais pedras ou pare, mas acima de 21 você perde.</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>Depois a banca puxa. Você vence se tiver mais, ou se a banca passar de 21. Todos são a banca, um por vez.</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>Quanto mais pedras você tiver ao vencer, mais recebe. Vence a partida quem tiver mais fichas.</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>Encerrar a partida?</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>O jogo segue até o fim da rodada {round}, para todos serem a banca o mesmo número de vezes.</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>Após esta volta</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>A rodada em jogo é anulada, e as rodadas pagas valem.</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>Você desiste e perde a partida.</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>Nem todos foram a banca, então ninguém vence.</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>Vence quem liderava após a rodada {round}.</translation>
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
        <translation>Vitórias</translation>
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
        <translation>Quem joga a próxima?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>Naquele dia</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>Ainda incompleto: as partidas estão sendo lidas.</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>Os registros estavam faltando.</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>Os registros estavam danificados e foram guardados como {file}.</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault} {loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Eles voltaram a como estavam em {time}, com as partidas jogadas depois. Só isto não pôde ser recuperado, se veio depois: desafios, treino, mudanças nas pessoas e as estrelas de partidas excluídas.</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Não há cópia boa, então as pessoas e suas estrelas são refeitas a partir das partidas. Só um backup pode trazer de volta desafios, treino, mudanças nas pessoas e as estrelas de partidas excluídas.</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>“{remark}”</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>Só você vê suas pedras com moldura</translation>
    </message>
</context>
</TS>
