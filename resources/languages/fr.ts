<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>À propos de Vingt-et-un</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>Vingt-et-un {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>Ici, tout l’argent est fictif. On ne gagne ni ne perd rien de réel.</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>Les règles Standard suivent la description de domino-play.com, et les règles Pagat celle de Joe Celko sur pagat.com.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>Réalisé avec Qt {version} et PySide6, utilisés sous la licence GNU Lesser General Public License, version 3. Toutes les mentions se trouvent dans le dossier «&#xa0;licenses&#xa0;» installé avec le jeu.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>Les traductions ont été faites par un modèle de langage et n’ont pas encore été relues par des locuteurs natifs.</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>Saisis un nombre entier de {low} à {high}.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Règles et touches</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Jouer selon le score</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles} font {total}</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>Avec neuf dominos, on saute toujours, sauf avec la règle maison des demi-doubles.</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>Le domino qui te fait sauter est retourné, et le banquier prend ta mise.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>Qui gagne garde sa mise et reçoit cette mise multipliée par le carré du nombre de dominos.</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Trois dominos qui font 21, dont le 0-0, battent même un 21 du banquier.</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>Un double, du 1-1 au 6-6, vaut ses points ou leur moitié, selon ce qui t’arrange.</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>Si tu sautes, toute ta main est retournée et le banquier prend ta mise.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>Qui gagne garde sa mise et reçoit le prix d’un domino multiplié par le carré du nombre de dominos.</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Trois dominos totalisant 21 points imprimés, dont le 0-0, battent même un 21 du banquier.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>Pas encore de partie. Chacune sera gardée ici au fil du jeu.</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>Voir le &amp;résultat</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>Supprimer cette partie pour de bon&#xa0;? Elle disparaîtra aussi des statistiques.</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>Supprimer la partie</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>Table ouverte : personne ne cache ses dominos</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Combien de temps ?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue ?</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>Pour quel enjeu ?</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>Il faut au moins deux joueurs.</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} manche</numerusform>
            <numerusform>{count} manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>environ {count} minute</numerusform>
            <numerusform>environ {count} minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>{price} le domino</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Joueurs…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>Ad&amp;versaires…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>&amp;Enjeux…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>Code de donne</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>Le même code donne les mêmes dominos&#xa0;: la partie ne compte donc pas dans les statistiques.</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>Code de &amp;donne…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>Un ordinateur ne voit que ce qu’une personne verrait à sa place.</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>Niveau de la place {seat}</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>{new} et {old} sont-ils la même personne&#xa0;? Si tu renommes {old}, ses parties et son bilan prennent le nouveau nom. Une nouvelle personne part de zéro.</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>Nom et style</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>&amp;Nouvelle personne</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>Nouvelle personne</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Visage</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>Visage :</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Couleur&#xa0;:</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>{name} a aussi cette couleur. À la même table, l’un de vous en aura une autre.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Saisis un nom.</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>Pas plus de 24 caractères.</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>N’utilise que des caractères imprimables.</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>Ce nom est déjà pris.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>Combien sont des personnes ?</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>Combien de joueurs&#xa0;?</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>Qui joue à la place {seat}</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Tape un nom</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>Montrer le conseil à cette personne à chaque tour</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>Quitter cette chaise</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>ou + pour un ordinateur</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>Chaise libre</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>Asseoir un ordinateur</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>Choisir une couleur et un visage</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Ordinateur : {level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>Nouvelle personne…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>Chacun a son parcours, ses problèmes et sa série.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Fusionner des personnes</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} est la même personne que :</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>Quiconque a partagé une table avec {name} est une autre personne, et ne figure pas dans la liste.</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>Les parties, étoiles et problèmes de {name} compteront pour {other}, et {name} quittera la liste. Tu pourras l’annuler plus tard.</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>Cette personne reviendra dans la liste avec son ancien bilan. Ce qui a été joué depuis la fusion reste à {name}.</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>Annuler la fusion</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Séparer</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Tapis vert</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Plein jour</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Sans animation</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>Retourner un domino pour moi</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>M’a&amp;vertir avant une erreur nette</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>Vitesse&#xa0;:</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>Retourner un domino pour moi&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>Volu&amp;me&#xa0;:</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language} (aucune police installée)</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Enjeux</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>Prix du domino</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>Jetons de départ</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Argent fictif</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>Un domino &amp;coûte&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>Chacun &amp;débute avec&#xa0;:</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>Argent fictif&#xa0;:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Règles&#xa0;:</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>Un gain rapporte {two} avec deux dominos, {three} avec trois et {five} avec cinq.</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>Si tu gagnes</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>Si tu perds</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} domino</numerusform>
            <numerusform>{count} dominos</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>Parties gagnées&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>a gagné {won} fois sur {count}</numerusform>
            <numerusform>a gagné {won} fois sur {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>Plus longue main gagnante&#xa0;:</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>La cote mesure tes décisions, pas ta chance. Il en faut {needed} qui ne soient pas faciles, et tu en es à {count}.</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>Étoiles : {earned} sur {most}</translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation>Contre {level}&#xa0;:</translation>
    </message>
    <message>
        <source>Matches lost:</source>
        <translation>Parties perdues :</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>Inachevées :</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>Précision, selon l’ancien coach&#xa0;:</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>Étoiles du parcours :</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>Problèmes du jour :</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Pas encore de cote</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>Elle mesure tes quelque {count} dernières décisions en partie, pas ta chance. Le maximum est {most}.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Cote, partie après partie</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>Personne n’a encore joué</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>Parties, parcours compris</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Records personnels</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>&amp;Nom et style…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>&amp;Effacer le bilan…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Fusionner…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>&amp;Séparer…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>&amp;Retirer…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>{name} repartira sans statistiques, cote, étoiles, résultats du jour, série ni entraînement. Les parties restent dans l’historique.</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>Effacer le bilan</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>{name} quittera la liste, avec ses statistiques, sa cote, ses étoiles, ses résultats du jour, sa série et son entraînement. Ses parties restent dans l’historique et comptent toujours pour les autres joueurs.</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>Retirer une personne</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>Calcul de la cote…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} jeton</numerusform>
            <numerusform>{amount} jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal} jetons</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Match {place} of {count}</source>
        <translation>Partie {place} sur {count}</translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation>Ouverture impossible&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} a abandonné.</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>Arrêtée avant la fin ; victoire de {names}</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>Arrêtée, sans vainqueur</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>{names} a gagné avec {chips}</numerusform>
            <numerusform>{names} ont gagné avec {chips}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Inachevée&#xa0;: {played}/{count} manche</numerusform>
            <numerusform>Inachevée&#xa0;: {played}/{count} manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Prolongation&#xa0;: {played}/{count} manche</numerusform>
            <numerusform>Prolongation&#xa0;: {played}/{count} manches</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result} (copie avec d’autres coups)</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>Le parcours, manche {round}</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result} (le parcours)</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>Manquée cette fois</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result} (code de donne saisi)</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Sauté</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>Resté</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>Vingt-et-un</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>Tirer ou rester ?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>Faux. {judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>La pioche de la manche {round}</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>L’ordre était fixé avant la donne, et tous les dominos sont sortis.</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>L’ordre était fixé avant la donne. La suite aurait été&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{tile} pour {name}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>Tout le monde a les mêmes problèmes. Seul compte un premier essai commencé le jour même. Un jour terminé est coché, un jour parfait devient doré.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>Joueur : {name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>Pour retrouver ces dominos, lance une partie avec ce code de donne&#xa0;:</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>Le blackjack aux dominos&#xa0;: plus tu oses en prendre, plus tu gagnes.</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>Trois niveaux, sans triche</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>De deux à cinq, un seul écran</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>Huit par jour, et entraînement</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>Tu débutes ? Apprends en jouant</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>Acheter ou rester&#xa0;?</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>Quatre manches guidées te montrent toutes les règles, en deux minutes.</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>Le blanc</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>Un blanc compte 7 ou 0, selon ce qui t’arrange : avec lui, tu peux oser davantage.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>La banque</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>À la banque, tu gagnes les égalités. Tire jusqu’à avoir 18, puis songe à rester.</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>La main longue</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>Trois dominos gagnent 27, quatre 64 et cinq 125 : en acheter encore un vaut souvent le coup.</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>Le 21 au double blanc</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>Trois dominos qui font 21 avec le double blanc battent même le 21 du banquier.</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>Une manie de banquier</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>Rusty tire toujours jusqu’à avoir 20 et saute souvent&#xa0;: reste sur un petit total et laisse-le faire.</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>Garder son avance</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>En tête, pas besoin d’une main longue : une main sûre suffit.</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>Refaire son retard</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>Les petits gains ne suffiront pas. Calcule combien de dominos il te faut, et va les chercher.</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>Ce que dit un domino</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>Sprout te juge sur tes dominos visibles : choisis-les pour paraître faible.</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Une règle maison</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>À cette table, un double peut compter pour moitié&#xa0;: les mains longues sont plus fréquentes.</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>Face à un Maître</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>Duchess n’a aucune manie. Surveille le score d’aussi près qu’elle.</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>La table des Maîtres</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>Trois Maîtres, et seule la première place gagne. Il te faudra tout ce que tu as appris.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>Retourner ce domino caché</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>Jouer à ton tour, avec la touche de ta place</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>Changer de manche dans un replay</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>Acheter un domino, ou en tirer un si tu tiens la banque</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>Aller au début d’un replay</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ Manche</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Reculer</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Avancer ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>Manche ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>Aller à la fin d’un replay</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>Demander conseil au coach</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suiv.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Abréger</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>Abréger la fin d’une manche, ou une animation</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cacher</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>Cacher à nouveau tes dominos</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>Quitter une rediffusion, une analyse, un problème, la partie guidée ou le plein écran</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>Changer qui joue le parcours et les problèmes</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>S’entraîner sur d’autres problèmes et sur tes propres erreurs</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>Voir la suite</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>Voir la suite d’un problème</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>Passer d’un résultat au parcours</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>Continuer jusqu’à ce que chacun ait tenu la banque une fois de plus</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>Règles &amp;maison et plus…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Changer les places</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>Arrê&amp;ter la partie…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>Arrêter une partie avant la fin</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>Montrer les 28 dominos dans l’ordre de tirage, après une manche</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le score</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>Copier le résultat du jour pour le partager</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>Avancer dans un replay, une analyse ou le parcours</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>Rejouer, après une partie</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>Autre rotation</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>Aller à l’accueil</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>Tout sauve&amp;garder…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>&amp;Céder une place</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>Voir la &amp;pioche</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>&amp;Revoir la dernière manche</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>Analyser une partie</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>&amp;Suivi des dominos</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>Afficher ou masquer le suivi des 28 dominos</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Journal</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>Afficher ou masquer le journal</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>S&amp;on</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>Décrire la &amp;table</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>Décrire la table au lecteur d’écran</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Cette aide</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>&amp;Apprendre à jouer</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>À &amp;propos de Vingt-et-un</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>{label} ({key})</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>Le fichier {file} ne peut pas être ouvert et a été laissé tel quel&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>Impossible de lire le dossier des parties&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation>Exporter la partie</translation>
    </message>
    <message>
        <source>The export leaves out the round in play, which has hidden tiles.</source>
        <translation>L’export omet la manche en cours, qui contient des dominos cachés.</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>{file} existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>Sauvegardes de Vingt-et-un</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La sauvegarde est restaurée.</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>Impossible de restaurer {file} ; rien n’a été modifié : {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>Impossible d’écrire {file}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>{file} contient les personnes, leurs bilans et les préférences. Parties incluses : {count}.</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>Ces fichiers sont illisibles et ont été laissés de côté : {files}.</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>Parties nouvelles ou plus avancées</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>Parties retirées par l’effacement d’un bilan</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>Étoiles du parcours</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>Résultats du jour</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>Positions à travailler</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>Les préférences que tu n’as pas réglées ici</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>Restaurer cette sauvegarde ajoute :</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>Un nom déjà pris ici reçoit un numéro : {names}. S’il s’agit de la même personne, fusionne-les dans Statistiques.</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>Dans la sauvegarde, ces personnes ont été renommées, fusionnées, remises à zéro ou retirées, et il en sera de même ici : {names}.</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>Cette sauvegarde ne contient aucune partie, personne ou résultat qui ne soit déjà ici.</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>Parties de Vingt-et-un</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>Impossible de supprimer cette partie&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>L’enregistrement a échoué&#xa0;: {cause}. Non enregistré&#xa0;: {things}. Fais une sauvegarde sur un autre disque (menu Jeu), ou quitte de nouveau pour perdre les changements.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>L’enregistrement a échoué&#xa0;: {cause}. Non enregistré&#xa0;: {things}. Continue à jouer&#xa0;; le jeu réessaie.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>L’enregistrement fonctionne de nouveau.</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>L’enregistrement fonctionne à nouveau, et rien n’a été perdu.</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>Manche {round} sur {count} — Vingt-et-un</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Copié&#xa0;!</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>Copié, prêt à coller&#xa0;: {line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>Pour le plaisir</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>Il n’y avait pas encore de problèmes.</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>Ta partie est en cours.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>Huit positions, une décision chacune. Sauras-tu toutes les réussir ?</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Jouer ceux du jour</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>Ce jour est passé, mais ses problèmes sont toujours là.</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>Tu as joué cette donne avant l’effacement de ton bilan.</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>Ton record de bonnes réponses d’affilée : {count}</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>Ce que tu as raté reviendra demain.</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>Encore huit</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} sur {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>Tu as déjà fait une erreur ici. {question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>Les dominos de {name} ont été regardés.</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Passe l’écran à {name}</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>Regarde quand personne d’autre ne voit l’écran.</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>Je suis {name}</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>ou appuie sur {key}, la touche de ta place</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>Bats la banque</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>Approche-toi plus près de 21 que le banquier, sans dépasser 21. Un domino vaut ses points. Ivory a la banque en premier&#xa0;: à toi de jouer.</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>Achète des dominos</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>Tes deux premiers dominos font 7, et personne d’autre ne les voit. Chacun a coûté un jeton, et ces jetons sont ta mise. Achètes-en un autre.</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>Retournes-en un</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>Seuls deux dominos peuvent rester cachés. Retourne l’un des trois, au choix&#xa0;: le banquier ne saura pas si c’est le nouveau.</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>Un blanc vaut 0 ou 7</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>Ton blanc vaut 7, ce qui fait 18. Mais il retombe à 0 au besoin&#xa0;: tu as donc 10 points de marge. Ose un autre domino.</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Encore en jeu</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>Le blanc est retombé à 0, et tu as 20. Retourne un autre domino.</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>Main longue, gros gain</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>Le risque en valait la peine&#xa0;: gagner avec trois dominos rapporte 27, mais avec quatre, 64. Tu n’as plus qu’un point de marge, alors reste.</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>Tu gagnes 64</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20 bat 18 : tes quatre dominos gagnent 64 jetons. Perdre n’aurait coûté que les 4 que tu les as payés. Maintenant, la banque te revient.</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>Prends la banque</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>Le banquier joue en dernier et tire gratuitement, face visible. Ivory reste avec deux dominos cachés, et 9 a peu de chances de les battre. Tire.</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>L’égalité va à la banque</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>Avec 20, seul un 21 te bat. Si tu sautais, tu devrais payer Ivory. Reste.</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>La banque tient</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>La banque gagne peu et paie beaucoup, alors chacun la tient autant de fois.</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>Un doute ? Demande</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15, c’est délicat. Demande conseil au coach, puis fais ce qu’il dit.</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>Au-delà de 21, tu perds aussitôt ta mise. Le coup était pourtant bon : risquer 3 jetons pour en gagner 27.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>Tu sais tout</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>Ivory a sauté aussi, et c’est toi qui as le plus de jetons : tu gagnes la partie. F1 affiche les règles à tout moment.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>Manche {round} sur {count}</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>Étoile gagnée</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>Pour une étoile</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>Attends&#xa0;! {judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>Refais ce choix pour confirmer.</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>Le coach n’a pas de réponse cette fois.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donner</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Qui a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>Chacun tire un domino, et le plus fort prend la banque.</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>Tout le monde peut regarder. C’est à la banque de jouer.</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>La banque joue</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>Voir ton résultat</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>Je retourne un domino pour toi…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>Une main compte neuf dominos au plus, donc tu restes.</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>Aucun domino ne peut te faire sauter, donc tu tires.</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>Ça fait 21, donc tu restes.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>C’est à {name}.</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>{name} tient la banque, et tout le monde peut regarder.</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>Ne touche à rien un instant, ou appuie sur {key}.</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>Retourne un de tes trois dominos cachés&#xa0;: clique dessus, ou appuie sur 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>Une main compte neuf dominos au plus&#xa0;: tu dois rester.</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>La banque perd souvent, mais chacun la tient autant de fois. Les égalités sont pour toi.</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>La manche est réglée.</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>Replay&#xa0;: {event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Erreur {number} sur {count}</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Précédente</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} erreur nette</numerusform>
            <numerusform>{count} erreurs nettes</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>Aucune erreur nette</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>Une erreur nette est un coup bien pire, pour une raison visible sur la table.</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>Le coach aurait choisi autrement dans {count} cas plus serré. Cela ne joue que sur la cote des Statistiques.</numerusform>
            <numerusform>Le coach aurait choisi autrement dans {count} cas plus serrés. Cela ne joue que sur la cote des Statistiques.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>Les dominos n’ont été ni bons ni mauvais.</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>Les dominos ont été bons.</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>Les dominos ont été mauvais.</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>Le coach analyse la partie… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Consigne</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>Appuie sur {table} pour entendre la table, et sur {help} pour les règles et les touches.</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Journal de la partie</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>Suivi dominos</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>Dominos déjà vus : {count}</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>Dominos qui font sauter : {count}</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>Dominos qui font baisser : {count}</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>Dominos qui font 21 : {count}</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>Certains réglages étaient illisibles et ont repris leur valeur par défaut.</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>Le jeu est en anglais, car aucune police n’est installée pour cette langue&#xa0;: {language}.</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>Le jeu a rencontré un problème, mais ta partie est intacte. Détails&#xa0;: {file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>Une erreur s’est produite dans le jeu. Détails : {file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>il manque {file}</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>sa lecture est impossible&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>il est endommagé, ou ce n’est pas un fichier zip</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>ce n’est pas une sauvegarde de Vingt-et-un</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>{file} se trouverait hors du dossier du jeu</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file} n’a pas sa place dans une sauvegarde</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>{file} y manque, ou est endommagé</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>il est chiffré, ou compressé d’une façon que le jeu ne sait pas lire</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>il dépasse {size} Mo</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>le fichier dépasse 5 Mo, c’est trop pour une partie</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>ce n’est pas du texte en UTF-8 ou UTF-16</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>la longueur du code de donne</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>l’année de {field}</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>ce n’est pas une partie de Vingt-et-un</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>ce n’est pas une partie de Vingt-et-un&#xa0;: son champ {field} ne vaut pas {value}</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>son format est en version {number}, ce qui demande un Vingt-et-un plus récent</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>la version {number} du format n’existe pas</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>le fichier est tronqué&#xa0;: il s’arrête net ({place})</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>le fichier est endommagé ({place})</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>le nom de la place {number} est vide</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>le nom de la place {number} dépasse {count} caractères</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>le nom de la place {number} contient un saut de ligne ou un autre caractère de contrôle</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>le nom de la place {number} est déjà pris par une autre place</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>{field} doit avoir un montant par place, pour un total de 0</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>la place {number} est celle d’un ordinateur, elle n’a donc pas de stand_in</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>{field} doit être entre {low} et {high}, et non {value}</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>{field} doit être l’une des valeurs {choices}, et non {value}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>le nombre de places</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>le champ {field} de la place {number}</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>payout vaut &apos;wager&apos; ou &apos;price&apos;, et non {value}</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>{field} vaut true ou false, et non {value}</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>{value} n’est pas une règle maison</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>{value} n’est pas une action&#xa0;; utilise draw, stand ou show 2-5</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>{value} n’est pas un domino&#xa0;; ils vont de 0-0 à 6-6</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>le nombre de dominos dans la pioche est {count} au lieu de 28</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>la pioche répète {tile} et il lui manque {other}</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>la manche précédente n’est pas finie</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>la partie s’arrête après la manche {count}</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>aucune manche n’a été distribuée</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>la manche est finie</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>on ne retourne un domino qu’après un achat</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>{tile} n’est pas l’un des trois dominos cachés</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>il faut d’abord retourner l’un des trois dominos cachés</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>une main compte neuf dominos au plus</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>attendu&#xa0;: {kind}, trouvé&#xa0;: {other}</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>il manque à l’objet le champ obligatoire {field}</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}, {detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>il comporte trop de niveaux imbriqués</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>manche {number}</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>il est endommagé : {cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>action {number}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>place {number}</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>domino {number}</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>Retourner {tile}</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>Ça se vaut&#xa0;: à toi de choisir.</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>Tu dois rester.</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>Je retournerais le {tile}.</translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation>{title}&#xa0;: {figure}</translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation>Valeur estimée — {options}.</translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation>Valeur moyenne — {options}.</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>Quel que soit le domino que voit le banquier, tes chances sont à peu près les mêmes.</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>Une main compte neuf dominos au plus.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>Dominos qui feraient baisser ton total : {hurting} sur {unseen} non vus.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>Dominos qui te feraient sauter ou baisser : {hurting} sur {unseen} non vus.</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>Gagner avec ces dominos suffit : tu finirais à {own}, et {name} à {other}.</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>Même en gagnant avec ces dominos, tu serais à {own}, et {name} à {other}.</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>Même si cette main perd, tu finis à {own}, et {name} à {other}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total} est trop bas pour rester : un joueur qui est resté a en général plus.</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>Aucun domino ne peut te faire sauter, et un de plus fait passer le gain de {now} à {then}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total} est trop bas pour rester : le banquier tire en général au-delà.</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>Rien ne bat ton 21 au double blanc, et un quatrième domino te le ferait perdre.</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>{figure} de gagner la partie</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>Rester à {total} ne gagne la main que dans environ {share} des cas.</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>Rester à {total} gagne déjà la main dans environ {share} des cas.</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>{name} a gardé ses deux premiers dominos, donc {total} gagne environ {share} du temps.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>La manie de {name} laisse souvent la banque basse, donc {total} gagne environ {share} du temps.</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>La manie de {name} fait souvent sauter la banque, donc {total} gagne environ {share} du temps.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>Avec la manie de {name}, la banque reste souvent basse ou saute, donc {total} gagne environ {share} du temps.</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>Pour finir en tête, qui tu bats compte plus que ce que tu encaisses.</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>Pour finir en tête, un gain de plus de {now} vaut le risque.</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>Pour finir en tête, mieux vaut limiter la perte.</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>Pour finir en tête, un gain sûr compte plus qu’un gros gain.</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>Ça va&#xa0;: les choix se valent.</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>J’achèterais.</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>Je tirerais.</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>Je resterais.</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>Résultat moyen de la manche : {figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>moins de {share}</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>plus de {share}</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>Chances de gagner la partie — {options}.</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>Mieux valait acheter.</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>Mieux valait tirer.</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>Mieux valait rester.</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>Tu as tiré un domino.</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>Avec le {tile}, le banquier devine le moins bien ton total.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>Rester à {total} perdrait presque à coup sûr.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>Rester à {total} gagnerait presque à coup sûr la main.</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>Rester assure la partie.</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>Rester ne peut pas gagner la partie.</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>Le risque et le gain s’équilibrent à peu près.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>Sur {unseen} dominos non vus, tu ne sautes qu’avec {busting}, et un domino de plus porte le gain de {now} à {then}.</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>Un domino de plus fait passer le gain de {now} à {then}.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>Dominos qui feraient monter ton total : {helping} sur {unseen} non vus.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>Dominos qui te feraient sauter : {busting} sur {unseen} non vus.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>Dominos qui t’aideraient : seulement {helping} sur {unseen} non vus.</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>Exact&#xa0;! Mieux vaut acheter.</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>Exact&#xa0;! Mieux vaut tirer.</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>Exact&#xa0;! Mieux vaut rester.</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Oui, acheter</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>Oui, tirer</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>Oui, rester</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>Score : {right} sur {count}</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>Tu as fait {net} ; le Maître aurait fait {par}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Aucune série</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>La série est terminée</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (record : {best})</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>{count} jour de suite</numerusform>
            <numerusform>{count} jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>Vingt-et-un {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Dominos</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>Mise</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>Gain</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>{count} manche à jouer</numerusform>
            <numerusform>{count} manches à jouer</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>À qui la banque&#xa0;?</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Dernière manche</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>Prochaine banque&#xa0;: toi</translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation>Prochaine banque&#xa0;: {name}</translation>
    </message>
    <message>
        <source>level</source>
        <translation>égalité</translation>
    </message>
    <message>
        <source>{gap} ahead</source>
        <translation>{gap} devant</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>{gap} derrière</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} ou {high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>{count} domino sur {unseen} fait sauter</numerusform>
            <numerusform>{count} dominos sur {unseen} font sauter</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>Aucun risque de sauter</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>Imbattable</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>Gain jusqu’à {wagers} · perte jusqu’à {payouts}</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>Gain : {amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Ta manche</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>Ton total</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}, qui a fait sauter la main</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>Jetons plus mises : à égalité avec {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>Jetons plus mises : {gap} d’avance sur {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>Jetons plus mises : {gap} de retard sur {name}</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>Gagné : {wagers} à encaisser · perdu : {payouts} à payer</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}, face visible</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}, caché aux autres</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>domino caché</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}, à la banque, {chips}.</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}, {chips}.</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>Mise {amount}.</translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation>Total {total}.</translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation>Résultat {amount}.</translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation>A sauté.</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>A choisi de rester.</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>Doit jouer.</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>{key} retourne {tile}</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>{name} tire {tile}.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>Tu tires {tile}.</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>{name} prend la banque en premier.</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>Tu prends la banque en premier.</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>Manche {round}&#xa0;: {name} prend la banque.</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>Manche {round}&#xa0;: tu prends la banque.</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} gagne la partie</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Tu gagnes la partie&#xa0;!</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names} se partagent la victoire</translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation>{place}. {name}&#xa0;: {chips}</translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation>{debtor} doit {amount} à {creditor}.</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>Personne ne doit rien.</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>Personne ne gagne cette partie</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}. {name} perd {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}. Tu perds {net}.</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}. {name} gagne {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}. Tu gagnes {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>{name} tient la banque et gagne {net}.</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>Tu tiens la banque et gagnes {net}.</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>{name} tient la banque et verse {net}.</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>Tu tiens la banque et verses {net}.</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>{name} tient la banque sans gain ni perte.</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>Tu tiens la banque sans gain ni perte.</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>{name} achète {tiles}.</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>Tu achètes {tiles}.</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>{name} achète deux dominos.</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>Tu achètes deux dominos.</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>{name} achète un domino.</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>Tu achètes un domino.</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>{name} retourne {tile}.</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>Tu retournes {tile}.</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>{name} tire {tile}, ce qui fait {total}.</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>Tu tires {tile}, ce qui fait {total}.</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>{name} reste à {total}.</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>Tu restes à {total}.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name} reste.</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>Tu restes.</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>{name} saute.</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>Tu sautes.</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>{name} saute et perd {wager}.</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>Tu sautes et perds {wager}.</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>{name} montre {tiles}&#xa0;: {total}.</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>Tu montres {tiles}&#xa0;: {total}.</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>Égalité à l’arrivée</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>{name} a mené après chaque manche</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>Tu as mené après chaque manche</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>{name} a pris la tête pour de bon à la manche {round}</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>Tu as pris la tête pour de bon à la manche {round}</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>Elle s’est arrêtée avant que chacun ait tenu la banque. Les manches payées comptent.</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>La victoire va à qui menait après la manche {round}. Les jetons sont ceux de toutes les manches.</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>Meilleure main : {name} a gagné {amount} à la manche {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>Meilleur coup : {name} reste à {total} dans la manche {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>Meilleur coup : {name} prend un domino à {total} dans la manche {round}.</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>Parties à la suite : {matches}. Gagnées : {wins}. En tout : {net}.</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>Une ancienne partie</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>Jouée le {date}</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{wins} pour {name}</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>Victoires de ce groupe jusqu’ici : {scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>{name} prend la banque</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>À toi la banque</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>{player} a sauté, donc {name} encaisse</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>{player} a sauté, donc tu encaisses</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>Tu as sauté, donc {name} encaisse</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>Tous ont sauté, {name} encaisse</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>Tous ont sauté, tu encaisses</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} ramasse toutes les mises</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>Tu ramasses toutes les mises</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>{name} saute</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>Tu sautes</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>{name} montre…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>Tu montres…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>{name} reste</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>Tu restes</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>{name} tient la banque</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>Tu tiens la banque</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} joue</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>À toi, {name}</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>21 au double blanc pour {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>21 au double blanc&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{name} gagne avec {tiles} domino&#xa0;!</numerusform>
            <numerusform>{name} gagne avec {tiles} dominos&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>Tu gagnes avec {tiles} domino&#xa0;!</numerusform>
            <numerusform>Tu gagnes avec {tiles} dominos&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>{name} te bat</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>{name} bat la banque</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>Tu bats la banque</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>Égalité&#xa0;: la banque gagne</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>Égalité&#xa0;: tu gagnes</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>Tu bats {name}</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>La banque bat {name}</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>La banque te bat</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>{total} perd contre {bank}</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>Égalité à {total}</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>{total} bat {bank}</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>{total} gagne&#xa0;: la banque saute</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>21 au double blanc</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>Cote {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>one</source>
        <translation>un</translation>
    </message>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>{low} {high}</source>
        <translation>{low} {high}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation>Joue comme au blackjack&#xa0;: s’arrête toujours à 17 ou plus.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Habitué</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>Sait qu’une main longue rapporte davantage, et achète tant que le risque est faible.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>Compte les dominos, lit ton jeu et suit le score.</translation>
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
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>Le gain multiplie le prix d’un domino, pas toute la mise</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>Un double peut valoir la moitié de ses points</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>Une main qui saute est retournée aussitôt</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>Dans le 21 au double blanc, les blancs valent toujours 0</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Centimes</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>Pence</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Corail</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menthe</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Bleu canard</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Anis</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trèfle</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Goutte</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation>## Le but</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>Approche-toi plus près de 21 que le banquier, sans dépasser 21.</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>Un domino vaut ses points, et chaque moitié blanche vaut 0 ou 7. Ton total est le meilleur compte qui ne dépasse pas 21, recalculé après chaque domino. S’il n’y en a aucun, tu sautes.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## Une manche</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. Chaque joueur achète deux dominos, face cachée. Tout ce que tu paies pour tes dominos forme ta mise.
2. Chacun à son tour en achète autant qu’il veut, jusqu’à neuf en tout, puis reste. Tu peux acheter même à 21.
3. Après chaque achat, retourne l’un de tes trois dominos cachés, au choix. Personne ne sait si c’est le nouveau.
4. {bust}
5. Le banquier joue en dernier, tire gratuitement, face visible, et peut rester quand il veut.
6. Toutes les mains sont retournées. Si tu n’as pas sauté, tu gagnes quand le banquier a moins que toi ou saute. Le banquier gagne les égalités.</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## Les gains</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>À {price} le domino, avec les règles en vigueur ({rules})&#xa0;:</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## La partie</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>Le domino le plus fort prend la première banque, qui passe au suivant après chaque manche. Comme la banque perd souvent, une partie se joue en rotations complètes, où chacun la tient une fois. Qui a le plus de jetons à la fin l’emporte.</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>Un solde peut passer sous zéro. Ce n’est qu’une dette en argent fictif&#xa0;: personne n’est éliminé.</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## Touches</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>Tab permet de circuler entre le journal et les boutons.</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## Si tu es derrière</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>Regarde combien de dominos te feraient passer en tête, et achète jusqu’à les avoir, même à 20 ou 21. Un gain plus petit ne vaut pas mieux qu’une perte.</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## Quand tout gain suffit</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>Joue pour gagner la main, pas pour gagner gros. Reste à 19 ou plus, même si un blanc compte 7.</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## Si tu mènes</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>Garde des mains courtes. À la dernière manche, si même une perte te laisse en tête, reste tout de suite.</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>Qui mène peut rester sur n’importe quoi : contre lui, tu peux rester plus bas. À une grande table, bats ton plus proche rival avant la main la plus longue.</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**Gagner avec plus de dominos rapporte bien plus, et perdre coûte peu.** Prends donc des risques qui seraient fous au blackjack. Ces repères valent pour les règles Standard.</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## Côté joueur</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| En main | Achète à | Reste à |
|:--|:--|:--|
| Deux dominos | 18 ou moins | 19 ou plus |
| Trois ou quatre dominos | 17 ou moins | 18 ou plus |
| Cinq dominos ou plus | 16 ou moins | 17 ou plus |
| Un blanc qui vaut 7 | 20 ou moins, et 21 avec deux dominos | 21 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>Quand c’est serré, compte&#xa0;: les petits dominos que tu vois ne sortiront plus. Varie le domino que tu retournes, sinon le banquier devinera les deux que tu caches.</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## Côté banque</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**Qui a le plus de jetons gagne la partie, peu importe l’écart.** Dans les dernières manches, joue donc pour le résultat qu’il te faut. La table t’indique ton avance ou ton retard.</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>Tire jusqu’à 17 inclus et reste à 18, mais tire aussi à 18 si un blanc vaut 7. Joue contre la main la plus longue&#xa0;: un seul gagnant à cinq dominos coûte autant que quinze à deux dominos. Attends-toi à perdre&#xa0;: chacun tient la banque aussi souvent que les autres.</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>Blackjack aux dominos</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>Jouer au blackjack avec des dominos</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>Partie de Vingt-et-un</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>Vingt-et-un est ouvert. Ferme-le, puis clique sur Réessayer.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>Impossible de lire les données des joueurs : {cause}.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Données des joueurs</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>{file} a été laissé tel quel, et ses changements ne seront pas enregistrés : {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>{file} est illisible et a été mis de côté sous le nom {other} : {cause}.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>il est endommagé</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>L’analyse de qui ?</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>Revoir les erreurs</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name} : activé</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name} : désactivé</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal}, en joueur</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>Va jusqu’au bout</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>Gagne une main avec un blanc</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>Gagne trois manches à la banque</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>Gagne avec quatre dominos ou plus</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>Gagne avec cinq dominos ou plus</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>Gagne deux fois avec 4 dominos ou plus</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>Gagne avec le 21 au double blanc</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>Gagne avec un total de 16 ou moins</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>Bats un banquier resté sous 17</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>Mène du début à la fin</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>Gagne avec un double à demi-valeur</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>Finis avec 50 jetons d’avance</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>À la banque, Pip reste à 12 ou plus.</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>Ça suffit ? Je crois que ça suffit.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>Oh ! C’est moi, ça ?</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>Je faisais attention, pourtant…</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>Pour moi, la même chose.</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Pareil&#xa0;!</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>Mais j’ai fait tout comme toi !</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>Comme joueur, reste à 16 ou plus.</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>Comme joueur, reste à 14 ou plus.</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>Quatre, c’est mon chiffre fétiche.</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>Je l’avais dit. Quatre.</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>Quatre finira par payer.</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>Retourne tes dominos les plus faibles.</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>Je vois ce que tu as.</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>C’est bien ce que je pensais.</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>Tu as caché les gros !</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>Contre trois dominos ou plus, Ebony tire jusqu’à atteindre 21.</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>Comme joueur, avec trois dominos ou plus, reste à 14 ou plus.</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>Comme joueur, si tu mènes, reste à 14 ou plus.</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>Comme joueur, reste à 15 ou plus.</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>Une main longue ? Il me faudra 21.</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>À la banque, Button tire autant de dominos que la plus longue main, ou jusqu’à 21.</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>À la banque, Pebble tire quatre dominos, et ne s’arrête avant qu’à 21.</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>À la banque, Sprout tire jusqu’à 8 de plus que tes points visibles, ou jusqu’à 18.</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>Il n’en fallait pas moins.</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>On peut viser trop haut.</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>Sauf s’il est mené, Bones n’achète rien, et reste à 10 à la banque.</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>Sauf s’il est mené, reste à 17, même à la banque.</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>Ce que j’ai, je le garde.</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>Hop, dans la poche.</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>C’était à moi.</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>Quand elle est menée, Spinner tire à la banque jusqu’à atteindre 21.</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>Tout ou rien !</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>La roue tourne !</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>La prochaine fois, c’est sûr.</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>À la banque, Rusty tire toujours jusqu’à avoir 20.</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>Vingt ou je saute, c’est ma règle.</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>Rien ne vaut les vieilles méthodes.</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>Une règle, c’est une règle.</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>Le parcours</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>Les flèches choisissent une autre étape.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>Tu as fini le parcours. Chaque étape peut être rejouée pour ses étoiles.</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>Tu as eu un conseil</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>Tu n’as fait aucune erreur nette, donc l’étape suivante est ouverte.</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>L’une des deux premières étoiles suffit pour réussir cette étape.</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} Contre cette manie seulement : {counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>Étape {number} : {title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>Tu pars avec {chips} d’avance.</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>Tu pars avec {chips} de retard.</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>Suis le guide</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>Gagne la partie</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>Ne fais aucune erreur nette, sans conseil</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal} : obtenue</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal} : non obtenue</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>A une manie. Joue une partie pour la découvrir.</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>Tu as fini devant {ahead} fois en {count} partie.</numerusform>
            <numerusform>Tu as fini devant {ahead} fois en {count} parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>Pour ouvrir cette étape, gagne l’une des deux premières étoiles de la précédente.</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>Il n’y a pas de son, car une bibliothèque manque : {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Il n’y a pas de son, car aucun haut-parleur ni casque n’a été trouvé.</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>Il n’y a pas de son, car le système n’a pas pu le lire.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Problème {number} sur {count}</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Juste pour le plaisir</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>Ce que tu as raté reviendra dans Entraînement.</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>Le coach joue à ta place.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>Ce n’est qu’un tirage possible.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>Ce n’est qu’un tirage possible. Même le meilleur coup peut perdre.</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>Réussis-en {count} pour commencer. Déjà : {number}.</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>Le tableau de ce soir</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>Rendre sa place à {name}</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>Laisser l’ordinateur jouer pour {name} : {level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>Première partie, {names} ? Voici le jeu en trente secondes.</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>Additionne tes points et approche-toi de 21. Un blanc vaut 0 ou 7. Achète des dominos ou reste, mais au-delà de 21 tu perds.</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>Puis la banque tire. Tu gagnes si tu as plus, ou si la banque dépasse 21. Chacun tient la banque à son tour.</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>Plus tu gagnes avec de dominos, plus tu touches. Qui a le plus de jetons gagne la partie.</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>Arrêter la partie ?</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>On joue jusqu’à la fin de la manche {round}, pour que chacun tienne la banque autant de fois.</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>Après cette rotation</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>La manche en cours est annulée, et les manches payées restent acquises.</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>Tu abandonnes et tu perds la partie.</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>Tout le monde n’a pas tenu la banque, donc personne ne gagne.</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>La victoire va à qui menait après la manche {round}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count} partie</numerusform>
            <numerusform>{count} parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Brought forward</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>Solde</translation>
    </message>
    <message>
        <source>Who plays next?</source>
        <translation>Qui joue la suivante ?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Ce soir</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>Ce soir-là</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>Encore incomplet : la lecture des parties est en cours.</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>Les données des joueurs avaient disparu.</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>Les données des joueurs étaient endommagées et sont mises de côté sous le nom {file}.</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault} {loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Elles sont revenues à leur état du {time}, avec les parties jouées depuis. Seuls sont perdus, s’ils sont plus récents : les problèmes, l’entraînement, les changements de personnes et les étoiles des parties supprimées.</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Il n’existe aucune copie saine : les personnes et leurs étoiles sont reconstituées à partir des parties. Seule une sauvegarde peut rendre les problèmes, l’entraînement, les changements de personnes et les étoiles des parties supprimées.</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>« {remark} »</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>Toi seul vois tes dominos encadrés</translation>
    </message>
</context>
</TS>
