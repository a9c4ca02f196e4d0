<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>Об игре «Двадцать одно»</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>Двадцать одно {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>Все деньги здесь игровые. Ничего настоящего ни выиграть, ни проиграть нельзя.</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>Стандартные правила следуют описанию на domino-play.com, а правила Pagat — описанию Джо Селко на pagat.com.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>Сделано на Qt {version} и PySide6, которые используются по лицензии GNU Lesser General Public License версии 3. Все уведомления — в установленной папке «licenses».</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>Переводы выполнены языковой моделью и ещё не проверены носителями языка.</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>Введите целое число от {low} до {high}.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Клавиша</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Правила и клавиши</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Игра по счёту</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles} дают {total}</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>Девять костей — всегда перебор, если не включено домашнее правило о половине дубля.</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>Кость, давшая перебор, открывается, и банкир забирает вашу ставку.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>Победитель сохраняет ставку и получает выигрыш: ставку, умноженную на квадрат числа костей.</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Три кости с суммой 21, среди которых 0-0, бьют даже 21 у банкира.</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>Дубль от 1-1 до 6-6 даёт все свои очки или половину — как выгоднее.</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>При переборе вся ваша рука открывается, и банкир забирает ставку.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>Победитель сохраняет ставку и получает цену одной кости, умноженную на квадрат числа костей.</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Три кости, среди которых 0-0 и на которых ровно 21 точка, бьют даже 21 у банкира.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>По&amp;втор</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>Партий пока нет. Каждая сохраняется здесь по ходу игры.</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>Показать &amp;итог</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>Удалить эту партию навсегда? Из статистики она тоже пропадёт.</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>Удаление партии</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>Открытый стол: люди не прячут кости</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Как долго?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>По какой ставке?</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>Для партии нужны хотя бы два игрока.</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} раунд</numerusform>
            <numerusform>{count} раунда</numerusform>
            <numerusform>{count} раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>около {count} минуты</numerusform>
            <numerusform>около {count} минут</numerusform>
            <numerusform>около {count} минут</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>{price} за кость</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Игроки…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>&amp;Соперники…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>С&amp;тавки…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Начать</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>Код раздачи</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>Тот же код даёт те же кости, поэтому партия не идёт в статистику.</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>&amp;Код раздачи…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>Компьютер видит лишь то, что видел бы человек на его месте.</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>Уровень на месте {seat}</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>{new} и {old} — один человек? Если переименовать игрока {old}, его партии и результаты получат новое имя. Новый игрок начнёт с нуля.</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>Имя и облик</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Переименовать</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>&amp;Новый игрок</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Лицо</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>Лицо:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Имя:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Цвет:</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>{name} уже использует этот вариант. За одним столом кому-то из вас достанется другой.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Введите имя.</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>Не больше 24 символов.</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>Только печатные символы.</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>Это имя уже занято.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>Сколько из них людей?</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>Сколько игроков?</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>Кто играет на месте {seat}</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Введите имя</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>Показывать этому игроку совет на каждом ходу</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>Освободить это место</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>или + для компьютера</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>Свободное место</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>Посадить компьютер</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>Выбрать цвет и лицо</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Компьютер: {level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>Смена игрока</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>Новый игрок…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>У каждого своё турне, свои задачи и своя серия.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Объединение игроков</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>О&amp;бъединить</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} — тот же человек, что и:</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>Те, кто сидел за одним столом с игроком {name}, — другие люди, и в списке их нет.</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>Партии, звёзды и задачи игрока {name} будут засчитаны игроку {other}, а {name} исчезнет из списка. Позже это можно отменить.</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>Этот игрок вернётся в список со своими прежними результатами. Всё, что сыграно после объединения, останется у игрока {name}.</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>Отмена объединения</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Разделить</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Зелёное сукно</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Полночь</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Дневной свет</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастный</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Без анимации</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>В одиночной игре</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>Открывать кость за меня</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>&amp;Предупреждать о явной ошибке</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>Скорость:</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>Открывать кость за меня:</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Громкость:</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Язык системы</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language} (шрифт не установлен)</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Ставки</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>Цена кости</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>Фишки на старте</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Игровые деньги</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>&amp;Цена кости:</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>&amp;У каждого на старте:</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>Игровые деньги:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Правила:</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>Выигрыш: {two} за две кости, {three} за три и {five} за пять.</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>При выигрыше вы</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>При проигрыше вы</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} кость</numerusform>
            <numerusform>{count} кости</numerusform>
            <numerusform>{count} костей</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>Выиграно партий:</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>побед: {won} в {count} партии</numerusform>
            <numerusform>побед: {won} в {count} партиях</numerusform>
            <numerusform>побед: {won} в {count} партиях</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>Самая длинная победная рука:</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>Рейтинг измеряет ваши решения, а не удачу. Нужно непростых решений: {needed}; пока у вас {count}.</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>Звёзды: {earned} из {most}</translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation>Против уровня «{level}»:</translation>
    </message>
    <message>
        <source>Matches lost:</source>
        <translation>Проиграно партий:</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>Не доиграно:</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>Точность по оценке прежнего тренера:</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>Звёзды турне:</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>Задачи дня:</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Рейтинга пока нет</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>Он измеряет ваши последние решения в партиях (около {count}), а не удачу. Максимум — {most}.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Рейтинг от партии к партии</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>Пока никто не играл</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>Партии, включая турне</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Личные рекорды</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>&amp;Имя и облик…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>&amp;Сбросить результаты…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>О&amp;бъединить…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>Ра&amp;зделить…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>{name} начнёт заново: без статистики, рейтинга, звёзд, результатов дня, серии и тренировок. Партии останутся в истории.</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>Сброс результатов</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Сбросить</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>{name} исчезнет из списка вместе со статистикой, рейтингом, звёздами, результатами дня, серией и тренировками. Партии останутся в истории и по-прежнему будут учитываться у других участников.</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>Удаление игрока</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>Считаем рейтинг…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} фишка</numerusform>
            <numerusform>{amount} фишки</numerusform>
            <numerusform>{amount} фишек</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal} фишки</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>right</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>неверно</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Match {place} of {count}</source>
        <translation>Партия {place} из {count}</translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation>Не открывается: {cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} сдаётся.</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>Остановлена досрочно, победа: {names}</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>Остановлена, без победителя</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>Победа: {names} ({chips})</numerusform>
            <numerusform>Победа: {names} ({chips})</numerusform>
            <numerusform>Победа: {names} ({chips})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Не доиграна: {played} из {count} раунда</numerusform>
            <numerusform>Не доиграна: {played} из {count} раундов</numerusform>
            <numerusform>Не доиграна: {played} из {count} раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Игра продолжается: {played} из {count} раунда</numerusform>
            <numerusform>Игра продолжается: {played} из {count} раундов</numerusform>
            <numerusform>Игра продолжается: {played} из {count} раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result} (копия с другими ходами)</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>Турне, раунд {round}</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result} (турне)</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>На этот раз не вышло</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result} (по введённому коду)</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>Остановка</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Банк</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>Двадцать одно</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>Взять или хватит?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>Неверно. {judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Следующая</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>Базар раунда {round}</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>Порядок был задан до раздачи, и все кости разобрали.</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>Порядок был задан до раздачи. Дальше в очереди: {tiles}.</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{name} получает {tile}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>Задачи у всех одинаковые. В зачёт идёт только первая попытка, начатая в тот же день. Пройденный день отмечен галочкой, безошибочный — золотом.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>Играет: {name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Эта партия</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>Чтобы получить те же кости, начните партию с этим кодом раздачи:</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>Блэкджек на домино: чем больше костей рискнёте взять, тем больше выигрыш.</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>Три уровня, без обмана</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>От 2 до 5 за одним экраном</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>Восемь в день и тренировка</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>Впервые? Учитесь, играя</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>Купить или хватит?</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>Четыре раунда с пояснениями покажут все правила. Это займёт две минуты.</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>Пусто идёт за 7 или за 0, как вам выгоднее, поэтому с ним можно рисковать больше.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>Банк</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>На банке ничья в вашу пользу. Берите, пока не наберёте 18, а там подумайте об остановке.</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>Длинная рука</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>Три кости дают 27, четыре — 64, пять — 125, так что ещё одна часто стоит риска.</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>21 с пусто-пусто</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>Три кости с пусто-пусто, дающие 21, бьют даже 21 банкира.</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>Привычка банкира</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>Rusty всегда берёт, пока не наберёт 20, и часто перебирает. Остановитесь пораньше и не мешайте ему.</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>Удержать отрыв</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>Лидеру нужна не длинная рука, а надёжная.</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>Погоня</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>Мелких выигрышей не хватит. Прикиньте, сколько костей вам нужно, и идите за ними.</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>О чём говорит кость</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>Sprout судит о вас по открытым костям. Выбирайте их так, чтобы казаться слабее.</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Домашнее правило</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>За этим столом дубль может идти за половину очков, и длинные руки выходят чаще.</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>Встреча с Мастером</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>У Duchess нет привычек. Следите за счётом так же внимательно, как она.</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>Стол Мастеров</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>Три Мастера, и побеждает только первое место. Пригодится всё, чему вы научились.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Лобби</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Партия</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>Открыть эту закрытую кость</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>Начать ход клавишей своего места</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>Сменить раунд в повторе</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Купить</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>Купить кость или взять её в роли банкира</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>Перейти к началу повтора</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ Раунд</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Назад</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Шаг ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>Раунд ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>Перейти к концу повтора</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>Попросить совета у тренера</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Новый раунд</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>Пропустить остаток раунда или анимацию</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>Снова скрыть свои кости</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>Выйти из повтора, разбора, задачи, обучения или полного экрана</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>Выбрать, кто проходит турне и решает задачи</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>Тренироваться на новых задачах и своих ошибках</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>Посмотреть, чем кончится</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>Посмотреть, чем кончится задача</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>Перейти от результата к турне</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>Играть, пока каждый ещё раз не побудет банкиром</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>&amp;Домашние правила и другое…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Сменить игроков</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>&amp;Остановить партию…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>Остановить партию досрочно</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>После раунда показать все 28 костей по порядку</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Против компьютера</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Игра по очереди</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>Скопировать итог дня, чтобы отправить другу</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Сменить игрока</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>Листать повтор, разбор или турне</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>Сыграть ещё раз после партии</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>Ещё один круг</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>&amp;Лобби</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>Перейти в лобби</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Новая партия…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>Создать резервную &amp;копию…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>Восстановить из ко&amp;пии…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>Н&amp;астройки…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>&amp;Передать место</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>Показать &amp;базар</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>По&amp;втор последнего раунда</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>&amp;Учёт костей</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>Показать или скрыть учёт 28 костей</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Журнал</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>Показать или скрыть журнал</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Включить или выключить звук</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>&amp;Описать стол вслух</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>Описать стол через программу чтения с экрана</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Эта справка</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>&amp;Обучение</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>Об &amp;игре «Двадцать одно»</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>{label} ({key})</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>Файл {file} не открывается и оставлен как есть: {cause}.</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>Не удаётся прочитать папку с партиями: {cause}.</translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation>Экспорт партии</translation>
    </message>
    <message>
        <source>The export leaves out the round in play, which has hidden tiles.</source>
        <translation>В экспорт не вошёл текущий раунд: в нём есть скрытые кости.</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>Файл {file} уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>Резервные копии игры «Двадцать одно»</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Резервная копия восстановлена.</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>Восстановить {file} не удалось, ничего не изменено: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>Не удалось записать {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>В файле {file} — игроки, их результаты и настройки. Партий в нём: {count}.</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>Эти файлы не читаются, поэтому пропущены: {files}.</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>Новые или продолженные партии</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>Партии, убранные при сбросе</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>Звёзды турне</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>Результаты по дням</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>Позиции для тренировки</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>Настройки, которые здесь не заданы</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>При восстановлении этой копии добавятся:</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>К имени, которое здесь уже занято, добавится номер: {names}. Если это один человек, объедините их в Статистике.</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>В копии эти игроки переименованы, объединены, сброшены или удалены, и здесь будет сделано то же: {names}.</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>В этой копии нет партий, игроков и результатов, которых не было бы здесь.</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>Партии в «Двадцать одно»</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>Не удалось удалить партию: {cause}.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>Не удалось сохранить: {cause}. Не сохранено: {things}. Создайте резервную копию на другом диске (меню «Игра») или выйдите ещё раз, потеряв изменения.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>Не удалось сохранить: {cause}. Не сохранено: {things}. Играйте дальше: игра повторит попытку.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Сохранение снова работает.</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Сохранение снова работает, ничего не пропало.</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>Раунд {round} из {count} — Двадцать одно</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Скопировано!</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>Скопировано, можно вставлять: {line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>Без зачёта</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>Тогда задач ещё не было.</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>Часть пути уже позади.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>Восемь позиций, в каждой одно решение. Решите все?</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Решать задачи дня</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>Этот день прошёл, но его задачи остались.</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>Этот день вы сыграли до сброса результатов.</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>Ваш рекорд верных ответов подряд: {count}</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>Задачи с ошибками вернутся завтра.</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>Ещё восемь</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} из {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>Здесь вы уже ошибались. {question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>Кости игрока {name} посмотрели.</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Теперь ходит {name}</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>Смотрите, только когда экран не виден другим.</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>Я — {name}</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>или нажмите {key}, клавишу вашего места</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>Обыграйте банк</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>Подойдите к 21 ближе, чем банкир, но без перебора. Сколько на кости точек, столько и очков. Сначала банк держит Ivory, а вы играете.</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>Покупайте кости</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>Первые две кости дают 7, и видите их только вы. Каждая стоила фишку, и эти фишки — ваша ставка. Купите ещё одну.</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>Откройте одну</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>Закрытыми могут остаться только две кости. Откройте любую из трёх: банкир не узнает, новая ли она.</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>Пусто — это 0 или 7</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>Пустая половинка идёт за 7, и у вас 18. Но если нужно, она станет нулём, так что в запасе ещё 10 очков. Рискните купить ещё.</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Вы ещё в игре</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>Пусто стало нулём, и у вас 20. Откройте ещё одну кость.</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>Больше костей — больше куш</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>Риск того стоил: победа с тремя костями даёт 27, а с четырьмя — 64. В запасе всего 1 очко, так что хватит.</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>Ваш выигрыш — 64</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20 больше 18, и ваши четыре кости приносят 64 фишки. Проигрыш стоил бы лишь 4, которые вы за них отдали. Теперь банк переходит к вам.</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>Примите банк</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>Банкир ходит последним и берёт кости бесплатно и в открытую. У Ivory две закрытые кости, и 9 их вряд ли побьёт. Берите.</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>Ничья — в пользу банка</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>У вас 20, и сильнее только 21. А при переборе вы заплатите Ivory. Хватит.</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>Банк устоял</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>Банк выигрывает мало, а платит много, поэтому все держат его поровну.</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>Не уверены? Спросите</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15 — неудобная сумма. Попросите у тренера совет и последуйте ему.</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>Больше 21 — и ставка сразу потеряна. Но ход был верным: вы рискнули 3 фишками ради 27.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>Вот и вся игра</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>У Ivory тоже перебор. Фишек больше у вас, так что партия ваша. Правила всегда открываются по F1.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>Раунд {round} из {count}</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>Звезда получена</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>За звезду</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>Постойте! {judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>Если уверены, выберите это ещё раз.</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>На этот раз у тренера нет ответа.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Сдать</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Кто победил?</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>Все тянут по кости: у кого старшая, тот первым держит банк.</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>Теперь смотреть могут все. Играет банк.</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>Ход банка</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>Узнать итог</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>Открываем кость за вас…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>Больше девяти костей на руке не бывает, так что хватит.</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>Перебор невозможен, так что вы берёте.</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>У вас 21, так что хватит.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Ходит {name}.</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>Банк держит {name}, смотреть можно всем.</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>Секунду ничего не нажимайте или нажмите {key}.</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>Откройте одну из трёх закрытых костей: щёлкните её или нажмите 1, 2 или 3.</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>Больше девяти костей на руке не бывает, придётся остановиться.</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>Банк обычно проигрывает, но все держат его поровну. Ничья — в вашу пользу.</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>Расчёт за раунд окончен.</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>Повтор: {event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Ошибка {number} из {count}</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Назад</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} явная ошибка</numerusform>
            <numerusform>{count} явные ошибки</numerusform>
            <numerusform>{count} явных ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>Явных ошибок нет</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>Явная ошибка — это намного худший ход, причину чего было видно на столе.</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>Тренер выбрал бы иначе в {count} менее ясном случае. Это влияет только на рейтинг в статистике.</numerusform>
            <numerusform>Тренер выбрал бы иначе в {count} менее ясных случаях. Это влияет только на рейтинг в статистике.</numerusform>
            <numerusform>Тренер выбрал бы иначе в {count} менее ясных случаях. Это влияет только на рейтинг в статистике.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>С костями ни везло, ни не везло.</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>С костями везло.</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>С костями не везло.</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>Тренер разбирает партию… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>Нажмите {table}, чтобы услышать, что на столе, или {help}, чтобы узнать правила и клавиши.</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Журнал партии</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>Учёт костей</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>Уже видно костей: {count}</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>Костей на перебор: {count}</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>Костей на снижение: {count}</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>Костей на 21: {count}</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>Некоторые настройки не удалось прочитать, и они сброшены.</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>Игра идёт на английском: не установлен шрифт для языка «{language}».</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>В игре произошёл сбой, но ваша партия цела. Подробности: {file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>В игре произошла ошибка. Подробности: {file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>в нём нет файла {file}</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>он не читается: {cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>он повреждён или не является zip-архивом</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>это не резервная копия игры «Двадцать одно»</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>{file} оказался бы вне папки игры</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file} не относится к резервной копии</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>файл {file} в ней отсутствует или повреждён</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>он зашифрован или сжат способом, который игра не поддерживает</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>он больше {size} МБ</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>он больше 5 МБ, а таких партий не бывает</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>это не текст в UTF-8 или UTF-16</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>он пуст</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>длина кода раздачи</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>год в поле {field}</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>это не партия в «Двадцать одно»</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>это не партия в «Двадцать одно»: поле {field} не равно {value}</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>у него формат версии {number}, нужна более новая версия игры «Двадцать одно»</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>формата версии {number} не существует</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>он неполон, место обрыва — {place}</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>он повреждён, место ошибки — {place}</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>имя на месте {number} пустое</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>в имени на месте {number} символов больше, чем {count}</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>в имени на месте {number} есть перенос строки или другой управляющий символ</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>имя на месте {number} уже занято другим игроком</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>в {field} нужна сумма для каждого места, в итоге 0</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>на месте {number} играет компьютер, поэтому stand_in у него не бывает</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>{field}: нужно значение от {low} до {high}, а не {value}</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>{field}: нужно одно из значений {choices}, а не {value}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}: {cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>число мест</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>поле {field} места {number}</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>payout может быть &apos;wager&apos; или &apos;price&apos;, но не {value}</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>{field} может быть true или false, но не {value}</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>{value} — не домашнее правило</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>{value} — не действие; используйте draw, stand или show 2-5</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>{value} — не кость; кости бывают от 0-0 до 6-6</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>костей на базаре {count} вместо 28</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>на базаре повторяется {tile} и не хватает {other}</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>предыдущий раунд не окончен</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>партия окончена после раунда {count}</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>ни один раунд не роздан</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>раунд окончен</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>кость открывают только после покупки</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>{tile} нет среди трёх закрытых костей</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>сначала нужно открыть одну из трёх закрытых костей</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>на руке не бывает больше девяти костей</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>ожидалось {kind}, получено {other}</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>в объекте нет обязательного поля {field}</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}, {detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>строка {number}</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>в нём слишком глубокая вложенность</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>раунд {number}</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>он повреждён: {cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>действие {number}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>место {number}</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>кость {number}</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>Открыть {tile}</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>Разницы почти нет: решайте сами.</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>Придётся остановиться.</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>Советую открыть {tile}.</translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation>{title}: {figure}</translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation>Примерная оценка — {options}.</translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation>В среднем — {options}.</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>Какую бы кость ни увидел банкир, ваши шансы почти те же.</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>На руке не бывает больше девяти костей.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>Костей, снижающих сумму: {hurting} из {unseen} невидимых.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>Костей, дающих перебор или снижающих сумму: {hurting} из {unseen} невидимых.</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>Выигрыша с этими костями хватит: у вас будет {own}, у игрока {name} — {other}.</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>Даже при выигрыше с этими костями у вас будет {own}, а у игрока {name} — {other}.</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>Даже если эта рука проиграет, у вас будет {own}, а у игрока {name} — {other}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total} — слишком мало для остановки: у остановившегося игрока обычно больше.</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>Перебор невозможен, а с ещё одной костью выигрыш — уже не {now}, а {then}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total} — слишком мало для остановки: банкир обычно набирает больше.</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>Ваше 21 с пусто-пусто ничем не побить, а четвёртая кость его разрушит.</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>шанс выиграть партию: {figure}</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>Остановка на {total} выигрывает раунд лишь примерно в {share} случаев.</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>Остановка на {total} уже выигрывает раунд примерно в {share} случаев.</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>{name} остаётся с первыми двумя костями, поэтому {total} выигрывает примерно в {share} случаев.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>Из-за привычки игрока {name} у банка часто мало очков, поэтому {total} выигрывает примерно в {share} случаев.</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>Из-за привычки игрока {name} у банка часто перебор, поэтому {total} выигрывает примерно в {share} случаев.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>Из-за привычки игрока {name} у банка часто мало очков или перебор, поэтому {total} выигрывает примерно в {share} случаев.</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>Для первого места важнее, кого вы обыграете, чем сколько получите.</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>Для первого места стоит рискнуть ради выигрыша больше {now}.</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>Для первого места лучше проиграть поменьше.</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>Для первого места надёжный выигрыш важнее крупного.</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>Годится: разницы почти нет.</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>Советую купить.</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>Советую взять.</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>Советую остановиться.</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>Средний итог раунда: {figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>менее {share}</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>более {share}</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>Шанс выиграть партию — {options}.</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>Лучше было купить.</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>Лучше было взять.</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>Лучше было остановиться.</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>Вы взяли кость.</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>По кости {tile} банкиру труднее всего угадать вашу сумму.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>Остановка на {total} почти наверняка проиграет.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>Остановка на {total} почти наверняка выиграет эту руку.</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>Остановка гарантирует победу в партии.</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>Остановившись, партию не выиграть.</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>Риск и выгода примерно равны.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>Перебор дают лишь {busting} из {unseen} невидимых костей, а ещё одна кость поднимет выигрыш с {now} до {then}.</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>Ещё одна кость поднимет выигрыш с {now} до {then}.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>Костей, повышающих сумму: {helping} из {unseen} невидимых.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>Костей, дающих перебор: {busting} из {unseen} невидимых.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>Полезных костей всего {helping} из {unseen} невидимых.</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>Верно! Лучше купить.</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>Верно! Лучше взять.</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>Верно! Лучше остановиться.</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Всё же купить</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>Всё же взять</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>Всё же хватит</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>Верно: {right} из {count}</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>У вас {net}, у Мастера было бы {par}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Серии пока нет</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>Серия прервалась</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (рекорд: {best})</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>{count} день подряд</numerusform>
            <numerusform>{count} дня подряд</numerusform>
            <numerusform>{count} дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>Двадцать одно {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Кости</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>Ставка</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>Выигрыш</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>Впереди {count} раунд</numerusform>
            <numerusform>Впереди {count} раунда</numerusform>
            <numerusform>Впереди {count} раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>Кто первый банкир?</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Последний раунд</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>Затем банк у вас</translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation>Затем банкир — {name}</translation>
    </message>
    <message>
        <source>level</source>
        <translation>вровень</translation>
    </message>
    <message>
        <source>{gap} ahead</source>
        <translation>впереди на {gap}</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>позади на {gap}</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} или {high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>{count} кость из {unseen} — перебор</numerusform>
            <numerusform>{count} кости из {unseen} — перебор</numerusform>
            <numerusform>{count} костей из {unseen} — перебор</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>Перебора не будет</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>Не побить</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>Получите до {wagers} · заплатите до {payouts}</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>Выигрыш: {amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Ваш раунд</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>Ваша сумма</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}, дала перебор</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>Фишки и ставки: вровень с игроком {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>Фишки и ставки: на {gap} впереди игрока {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>Фишки и ставки: на {gap} позади игрока {name}</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>Выигрыш даст {wagers} · проигрыш стоит {payouts}</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}, открыта</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}, скрыта от других</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>закрытая кость</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}, банкир, {chips}.</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}, {chips}.</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>Ставка: {amount}.</translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation>Сумма: {total}.</translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation>Итог: {amount}.</translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation>Перебор.</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>Больше не берёт.</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>Ходит.</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>{key} открывает {tile}</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>{name} тянет {tile}.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>Вы тянете {tile}.</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>Первый банкир — {name}.</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>Первый банкир — вы.</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>Раунд {round}: банк держит {name}.</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>Раунд {round}: банк держите вы.</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} выигрывает партию</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Вы выиграли партию!</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names} делят победу</translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation>{place}. {name}: {chips}</translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation>{debtor} платит, {creditor} получает: {amount}.</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>Никто никому не должен.</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>В этой партии нет победителя</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}. {name}: проигрыш — {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}. Ваш проигрыш: {net}.</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}. {name} выигрывает: {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}. Ваш выигрыш: {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>{name} на банке: выигрыш — {net}.</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>Ваш выигрыш на банке: {net}.</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>{name} на банке: проигрыш — {net}.</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>Ваш проигрыш на банке: {net}.</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>{name} на банке остаётся при своих.</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>Вы на банке остаётесь при своих.</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>{name} покупает {tiles}.</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>Вы покупаете {tiles}.</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>{name} покупает две кости.</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>Вы покупаете две кости.</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>{name} покупает кость.</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>Вы покупаете кость.</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>{name} открывает {tile}.</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>Вы открываете {tile}.</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>{name} берёт {tile}, в сумме {total}.</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>Вы берёте {tile}, в сумме {total}.</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>{name} останавливается на {total}.</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>Вы останавливаетесь на {total}.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name} говорит «хватит».</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>Вы говорите «хватит».</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>{name}: перебор.</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>У вас перебор.</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>{name}: перебор, проигрыш — {wager}.</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>У вас перебор, проигрыш — {wager}.</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>{name} показывает {tiles}: {total}.</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>Вы показываете {tiles}: {total}.</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>На финише — вровень</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>{name} впереди после каждого раунда</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>Вы были впереди после каждого раунда</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>{name} окончательно выходит вперёд в раунде {round}</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>Вы окончательно вышли вперёд в раунде {round}</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>Она остановлена раньше, чем все подержали банк. Оплаченные раунды в силе.</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>Победа досталась лидеру после раунда {round}. Фишки — за все раунды.</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>Лучшая рука: {name}, выигрыш {amount} в раунде {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>Лучший ход: {name} останавливается на {total} в раунде {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>Лучший ход: {name} берёт кость на {total} в раунде {round}.</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>Партий подряд: {matches}. Побед: {wins}. Итого: {net}.</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>Прошлая партия</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>Сыграна: {date}</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{name} — {wins}</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>Победы этой компании за всё время: {scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>Первый банкир — {name}</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>Первый банкир — вы</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>{player}: перебор. Ставку получает {name}</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>{player}: перебор. Ставку получаете вы</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>У вас перебор. Ставку получает {name}</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>У всех перебор: ставки берёт {name}</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>У всех перебор: ставки ваши</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} забирает все ставки</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>Вы забираете все ставки</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>{name}: перебор</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>У вас перебор</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>{name} открывает…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>Вы открываете…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>{name}: хватит</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>Вы говорите «хватит»</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>{name} играет за банк</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>Вы играете за банк</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Ходит {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Ваш ход, {name}</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>{name}: 21 с пусто-пусто!</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>21 с пусто-пусто!</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{name}: победа с {tiles} костью!</numerusform>
            <numerusform>{name}: победа с {tiles} костями!</numerusform>
            <numerusform>{name}: победа с {tiles} костями!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>Вы победили с {tiles} костью!</numerusform>
            <numerusform>Вы победили с {tiles} костями!</numerusform>
            <numerusform>Вы победили с {tiles} костями!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>{name} бьёт вас</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>{name} бьёт банк</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>Вы бьёте банк</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>Ничья — в пользу банка</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>Ничья — в вашу пользу</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>{name} уступает вам</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>{name} уступает банку</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>Банк бьёт вас</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>Банк сильнее: {bank} против {total}</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>Ничья: по {total}</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>{total} бьёт {bank}</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>{total} бьёт перебор</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>21 с пусто-пусто</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>Рейтинг {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>one</source>
        <translation>один</translation>
    </message>
    <message>
        <source>two</source>
        <translation>два</translation>
    </message>
    <message>
        <source>three</source>
        <translation>три</translation>
    </message>
    <message>
        <source>four</source>
        <translation>четыре</translation>
    </message>
    <message>
        <source>five</source>
        <translation>пять</translation>
    </message>
    <message>
        <source>six</source>
        <translation>шесть</translation>
    </message>
    <message>
        <source>{low} {high}</source>
        <translation>{low} {high}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation>Играет как в блэкджек: при 17 и выше всегда останавливается.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>Знает, что больше костей — больше выигрыш, и покупает, пока риск невелик.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>Считает кости, читает вашу игру и следит за счётом.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандарт</translation>
    </message>
    <message>
        <source>Pagat</source>
        <translation>Pagat</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Домашние правила</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>При победе умножается цена одной кости, а не вся ставка</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>Дубль может идти за половину очков</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>Рука с перебором сразу открывается</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>В 21 с пусто-пусто пустые половинки идут только за 0</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Центы</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>Пенсы</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Фишки</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Коралл</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Мята</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Фиалка</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Апельсин</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Роза</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Бирюза</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Лайм</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Луна</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Клевер</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Ромб</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Капля</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кот</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Медведь</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Лягушка</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation>## Цель</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>Подойти к 21 ближе, чем банкир, но без перебора.</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>Кость даёт столько очков, сколько на ней точек, а каждая пустая половинка — 0 или 7. Ваша сумма — лучший вариант подсчёта не выше 21; после каждой кости она считается заново. Если такого варианта нет, у вас перебор.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## Раунд</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. Каждый игрок покупает две кости взакрытую. Всё, что вы платите за кости, — ваша ставка.
2. Игроки по очереди докупают сколько хотят, до девяти костей на руке, и говорят «хватит». Покупать можно даже при 21.
3. После каждой покупки откройте любую из трёх своих закрытых костей. Никто не узнает, новая ли она.
4. {bust}
5. Банкир ходит последним, берёт кости бесплатно и в открытую и может остановиться когда угодно.
6. Все открывают кости. Если вы остановились, то выигрываете, когда у банкира меньше или перебор. Ничья — в пользу банкира.</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## Размер выигрыша</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>Кость — {price}, действующие правила — «{rules}»:</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## Партия</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>Первым банк держит тот, кто вытянул старшую кость, а после каждого раунда банк переходит дальше. Банк обычно в минусе, поэтому партия состоит из полных кругов, в которых каждый держит его по разу. Побеждает тот, у кого в конце больше фишек.</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>Баланс может уйти ниже нуля. Это лишь долг в игровых деньгах: никто не выбывает.</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## Клавиши</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>Tab переключает между журналом и кнопками.</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## Если отстаёте</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>Узнайте, сколько костей выведут вас в лидеры, и покупайте, пока их не наберёте, даже на 20 или 21. Меньший выигрыш не лучше проигрыша.</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## Если хватит любого выигрыша</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>Играйте на выигрыш руки, а не на крупный выигрыш. Останавливайтесь на 19 и выше, даже если «пусто» считается за 7.</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## Если лидируете</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>Берите поменьше костей. Если в последнем раунде вы останетесь первым даже после проигрыша, сразу останавливайтесь.</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>Лидер может остановиться на чём угодно, поэтому против него можно остановиться раньше. За большим столом важнее побить ближайшего соперника, чем самую длинную руку.</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**С каждой костью выигрыш резко растёт, а проигрыш обходится дёшево.** Так что идите на риск, который в блэкджеке был бы безрассудным. Эти советы — для стандартных правил.</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## В роли игрока</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| На руке | Покупайте при | Хватит при |
|:--|:--|:--|
| Две кости | 18 и меньше | 19 и больше |
| Три или четыре кости | 17 и меньше | 18 и больше |
| Пять костей и больше | 16 и меньше | 17 и больше |
| Пусто, идущее за 7 | 20 и меньше, а с двумя костями и 21 | 21 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>Если выбор неочевиден, считайте: мелкие кости, которые вы видите, уже не придут. Открывайте кости по-разному, иначе банкир разгадает две закрытые.</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## В роли банкира</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**Партию выигрывает тот, у кого больше фишек, и отрыв не важен.** Поэтому в последних раундах играйте на нужный вам результат. Стол покажет, насколько вы впереди или позади.</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>Берите до 17 включительно и останавливайтесь на 18, но берите и при 18, если пусто идёт за 7. Играйте против самой длинной руки: один победитель с пятью костями обходится как пятнадцать с двумя. Будьте готовы к проигрышу: банк все держат поровну.</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>Блэкджек на домино</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>Играйте в блэкджек костями домино</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>Партия в «Двадцать одно»</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>Игра «Двадцать одно» запущена. Закройте её и нажмите «Повторить».</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>Не удаётся прочитать данные игроков: {cause}.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Данные игроков</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>Файл {file} оставлен как есть, изменения в нём не сохранятся: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>Файл {file} не удалось прочитать, он отложен под именем {other}: {cause}.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>файл повреждён</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Шанс на победу</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>Чей разбор?</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>Разобрать ошибки</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Раунд {number}</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name}: включено</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name}: выключено</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal} (игроком)</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>Дойдите до конца</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>Выиграйте с «пусто» на руке</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>Выиграйте три раунда на банке</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>Выиграйте с 4 костями и более</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>Выиграйте с 5 костями и более</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>Дважды выиграйте с 4 костями и более</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>Выиграйте, собрав 21 с пусто-пусто</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>Выиграйте с суммой 16 или меньше</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>Обыграйте банкира с суммой ниже 17</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>Ни разу не упустите лидерство</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>Выиграйте с дублем за половину очков</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>Закончите с отрывом в 50 фишек</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>На банке Pip останавливается на 12 и выше.</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>Хватит? Кажется, хватит.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>Ой! Это я?</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>А ведь так осторожно…</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>Мне то же, что и вам.</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Точь-в-точь!</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>Но у меня же всё как у вас!</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>Играя против банка, останавливайтесь на 16 и выше.</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>Играя против банка, останавливайтесь на 14 и выше.</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>Четыре — моё счастливое число.</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>Вот видите. Четыре.</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>Четвёрка ещё себя покажет.</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>Открывайте самые мелкие кости.</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>Вижу, что у вас там.</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>Так и есть.</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>Вы спрятали крупные!</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>Против трёх и более костей Ebony берёт, пока не наберёт 21.</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>Играя против банка с тремя и более костями на руках, останавливайтесь на 14 и выше.</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>Если вы впереди, против банка останавливайтесь на 14 и выше.</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>Играя против банка, останавливайтесь на 15 и выше.</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>Длинная рука? Мне нужно 21.</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>На банке Button берёт столько костей, сколько в самой длинной руке, или до 21.</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>На банке Pebble берёт четыре кости и раньше останавливается только на 21.</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>На банке Sprout набирает на 8 больше ваших открытых очков или до 18.</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>На меньшее я не согласна.</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>Бывает, метишь слишком высоко.</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>Пока Bones не отстаёт, он ничего не покупает, а на банке останавливается на 10.</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>Пока он не отстаёт, останавливайтесь на 17, даже на банке.</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>Своего не отдам.</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>Это — в карман.</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>Это было моё.</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>Когда Spinner отстаёт, на банке она берёт, пока не наберёт 21.</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>Всё или ничего!</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>Колесо повернулось!</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>В следующий раз — точно.</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>На банке Rusty всегда берёт, пока не наберёт 20.</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>Двадцать или перебор — моё правило.</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>Старые способы — лучшие.</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>Правило есть правило.</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>Турне</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>Стрелки выбирают другой этап.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Следующий этап</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>Турне пройдено. Любой этап можно переиграть ради звёзд.</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>Был совет</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>Явных ошибок не было, поэтому следующий этап открыт.</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>Чтобы пройти этап, хватит любой из первых двух звёзд.</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} Только против этой привычки: {counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>Этап {number}: {title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>На старте вы впереди на {chips}.</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>На старте вы отстаёте на {chips}.</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>Следуйте пояснениям</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>Выиграйте партию</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>Без явных ошибок и без советов</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal}: получена</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal}: не получена</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>Есть привычка. Сыграйте партию, чтобы её узнать.</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>Вы финишировали выше в {ahead} из {count} партии.</numerusform>
            <numerusform>Вы финишировали выше в {ahead} из {count} партий.</numerusform>
            <numerusform>Вы финишировали выше в {ahead} из {count} партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>Чтобы открыть этап, получите одну из первых двух звёзд на предыдущем.</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>Звука нет, потому что не хватает библиотеки: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Звука нет, потому что не найдены ни динамики, ни наушники.</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>Звука нет, потому что система не смогла его воспроизвести.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Задача {number} из {count}</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Вне зачёта</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>Нерешённое вернётся в тренировке.</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>За вас играет тренер.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>Это лишь один из раскладов.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>Это лишь один из раскладов. Даже лучший ход может проиграть.</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>Для начала партии нужно {count} верных. Пока: {number}.</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>Счёт вечера</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>Вернуть место игроку {name}</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>Компьютер играет за игрока {name}: {level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>Впервые за столом, {names}? Вот игра за полминуты.</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>Сложите очки и подойдите ближе к 21. Пустышка — это 0 или 7. Покупайте кости или остановитесь, но больше 21 — проигрыш.</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>Затем тянет банкир. Вы выигрываете, если у вас больше или у банкира больше 21. Банк держат все по очереди.</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>Чем больше костей в выигравшей руке, тем больше выплата. Партию выигрывает тот, у кого больше фишек.</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>Остановить партию?</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>Доиграть до конца раунда {round}, чтобы все подержали банк поровну.</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>После этого круга</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>Текущий раунд отменяется, оплаченные остаются в силе.</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>Вы сдаётесь и проигрываете партию.</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>Не все держали банк, поэтому победителя нет.</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>Побеждает лидер после раунда {round}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count} партия</numerusform>
            <numerusform>{count} партии</numerusform>
            <numerusform>{count} партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Brought forward</source>
        <translation>Перенос</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Who plays next?</source>
        <translation>Кто играет дальше?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>В тот вечер</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>Пока не всё: партии ещё читаются.</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>Данные игроков пропали.</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>Данные игроков были повреждены и отложены как {file}.</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault} {loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Они возвращены к состоянию на {time}, вместе со сыгранными позже партиями. Не удалось вернуть только то, что было позже: задачи, тренировку, изменения игроков и звёзды удалённых партий.</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Исправной копии нет, поэтому игроки и их звёзды воссозданы по партиям. Задачи, тренировку, изменения игроков и звёзды удалённых партий вернёт только резервная копия.</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>«{remark}»</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>Кости в рамке видите только вы</translation>
    </message>
</context>
</TS>
