<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>حول «واحد وعشرون»</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>واحد وعشرون {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>كل المال في هذه اللعبة وهمي، فلا ربح حقيقيًا فيها ولا خسارة.</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>تتبع القواعد القياسية الوصف الوارد في domino-play.com، وتتبع قواعد Pagat وصف جو سيلكو في pagat.com.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>صُنعت اللعبة باستخدام Qt {version} وPySide6 بموجب رخصة جنو العمومية الصغرى (LGPL)، الإصدار 3. تجد كل الإشعارات في مجلد التثبيت «licenses».</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>أعدّ الترجمات نموذج لغوي، ولم يراجعها أهل اللغة بعد.</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>أدخل عددًا صحيحًا من {low} إلى {high}.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>المفتاح</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>وظيفته</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>الاستراتيجية</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>الصفحة</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>القواعد والمفاتيح</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>اللعب حسب النتيجة</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles} تساوي {total}</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>تسعة أحجار تحترق دائمًا، إلا إذا فُعّلت قاعدة نصف الدبل الخاصة.</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>يُكشف الحجر الذي يحرقك، ويأخذ صاحب البنك رهانك.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>يحتفظ الفائز برهانه، ويقبض الرهان مضروبًا في مربع عدد أحجاره.</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>ثلاثة أحجار مجموعها 21 وبينها 0-0 تغلب حتى 21 عند صاحب البنك.</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>يُحسب الدبل من 1-1 إلى 6-6 بنقاطه كلها أو بنصفها، أيهما أفضل.</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>إذا احترقت كُشفت يدك كلها وأخذ صاحب البنك رهانك.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>يحتفظ الفائز برهانه، ويقبض سعر حجر واحد مضروبًا في مربع عدد أحجاره.</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>ثلاثة أحجار عليها 21 نقطة مرسومة وبينها 0-0 تغلب حتى 21 عند صاحب البنك.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>ا&amp;ستئناف</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>إ&amp;عادة العرض</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;تصدير…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;حذف…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>لا مباريات بعد. تُحفظ كل مباراة هنا وأنت تلعبها.</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>عرض ال&amp;نتيجة</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>أتحذف هذه المباراة نهائيًا؟ ستُحذف من الإحصاءات أيضًا.</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>حذف المباراة</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;حذف</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>طاولة مكشوفة: لا يخفي الأشخاص أحجارهم</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>ما المدة؟</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>بأي رهان؟</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>تحتاج المباراة إلى لاعبَين على الأقل.</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} جولة</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>{count} جولات</numerusform>
            <numerusform>{count} جولة</numerusform>
            <numerusform>{count} جولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>نحو {count} دقيقة</numerusform>
            <numerusform>نحو دقيقة</numerusform>
            <numerusform>نحو دقيقتين</numerusform>
            <numerusform>نحو {count} دقائق</numerusform>
            <numerusform>نحو {count} دقيقة</numerusform>
            <numerusform>نحو {count} دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>{price} للحجر</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>اللا&amp;عبون…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>ال&amp;خصوم…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>ال&amp;رهانات…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>ا&amp;بدأ</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>رمز التوزيع</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>الرمز نفسه يعطي الأحجار نفسها، لذا لا تدخل المباراة في الإحصاءات.</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>ر&amp;مز التوزيع…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>الخصوم</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>لا يرى الحاسوب إلا ما يراه شخص يجلس في مقعده.</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>مستوى المقعد {seat}</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>هل {new} هو نفسه {old}؟ إذا غيّرت اسم {old} حملت مبارياته ونتائجه الاسم الجديد. أما الشخص الجديد فيبدأ من الصفر.</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>الاسم والمظهر</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>ت&amp;غيير الاسم</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>شخص &amp;جديد</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>شخص جديد</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>الوجه</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>الوجه:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>الا&amp;سم:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>اللون:</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>هذا اختيار {name} أيضًا. على طاولة واحدة، يأخذ أحدكما غيره.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>اكتب اسمًا.</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>استخدم 24 حرفًا أو أقل.</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>استخدم أحرفًا قابلة للطباعة فقط.</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>هذا الاسم لشخص آخر.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>كم منهم أشخاص؟</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>كم عدد اللاعبين؟</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>من يلعب في المقعد {seat}</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>اكتب اسمًا</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>تلميحات</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>إظهار التلميح لهذا الشخص في كل دور</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>مغادرة هذا المقعد</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>أو + لإضافة حاسوب</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>مقعد فارغ</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>أجلِس حاسوبًا</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>اختر لونًا ووجهًا</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>حاسوب: {level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>تغيير اللاعب</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>شخص جديد…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>لكل شخص رحلته وألغازه وأيامه المتتالية.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>دمج الأشخاص</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;دمج</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} هو الشخص نفسه الذي اسمه:</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>من جلس إلى طاولة مع {name} شخص آخر، فلا يظهر في القائمة.</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>ستُحتسب مباريات {name} ونجومه وألغازه لصالح {other}، وسيخرج {name} من القائمة. يمكنك التراجع عن ذلك لاحقًا.</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>سيعود هذا الشخص إلى القائمة بنتائجه السابقة. وما لُعب بعد الدمج يبقى لدى {name}.</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>التراجع عن الدمج</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>جوخ أخضر</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>منتصف الليل</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>ضوء النهار</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيئة</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>بلا تحريك</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>حين ألعب وحدي</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>دائمًا</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>اكشف حجرًا نيابةً عني</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>&amp;نبّهني قبل الخطأ الواضح</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>الل&amp;غة:</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>السرعة:</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>اكشف حجرًا نيابةً عني:</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;مستوى الصوت:</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>لغة النظام</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language} (لا يوجد خط مثبّت)</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>الرهانات</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>سعر الحجر</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>فيشات البداية</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>المال الوهمي</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>&amp;سعر الحجر:</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>&amp;رصيد البداية:</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>المال الوهمي:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>القواعد:</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>الربح {two} بحجرين، و{three} بثلاثة، و{five} بخمسة.</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>إن ربحت</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>إن خسرت</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} حجر</numerusform>
            <numerusform>حجر واحد</numerusform>
            <numerusform>حجران</numerusform>
            <numerusform>{count} أحجار</numerusform>
            <numerusform>{count} حجرًا</numerusform>
            <numerusform>{count} حجر</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>مرات الفوز:</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>مباريات الفوز: {won} من {count}</numerusform>
            <numerusform>مباريات الفوز: {won} من {count}</numerusform>
            <numerusform>مباريات الفوز: {won} من {count}</numerusform>
            <numerusform>مباريات الفوز: {won} من {count}</numerusform>
            <numerusform>مباريات الفوز: {won} من {count}</numerusform>
            <numerusform>مباريات الفوز: {won} من {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>أطول يد فائزة:</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>يقيس التصنيف قراراتك لا حظك. يلزمه {needed} من القرارات غير السهلة، ولديك حتى الآن {count}.</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>النجوم: {earned} من {most}</translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation>ضد مستوى {level}:</translation>
    </message>
    <message>
        <source>Matches lost:</source>
        <translation>مرات الخسارة:</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>غير مكتملة:</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>الدقة، بحسب المدرب القديم:</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>نجوم الرحلة:</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>ألغاز اليوم:</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>لا تصنيف بعد</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>يقيس آخر قراراتك في المباريات (نحو {count}) لا حظك. وأعلاه {most}.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>التصنيف، مباراةً بمباراة</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>شخص</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>لم يلعب أحد بعد</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>المباريات، ومنها الرحلة</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>أفضل الأرقام</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>الا&amp;سم والمظهر…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>ت&amp;صفير النتائج…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;دمج…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>&amp;فصل…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>إ&amp;زالة…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>سيبدأ {name} من جديد بلا إحصاءات ولا تصنيف ولا نجوم ولا نتائج يومية ولا أيام متتالية ولا تدريب. تبقى المباريات في السجل.</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>تصفير النتائج</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>ت&amp;صفير</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>سيخرج {name} من القائمة مع إحصاءاته وتصنيفه ونجومه ونتائجه اليومية وأيامه المتتالية وتدريبه. تبقى مبارياته في السجل، وتظل محسوبة لمن لعبوها معه.</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>إزالة شخص</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>إ&amp;زالة</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>جارٍ حساب التصنيف…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}٪</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} فيشة</numerusform>
            <numerusform>{amount} فيشة</numerusform>
            <numerusform>{amount} فيشة</numerusform>
            <numerusform>{amount} فيشات</numerusform>
            <numerusform>{amount} فيشة</numerusform>
            <numerusform>{amount} فيشة</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal} فيشة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>right</source>
        <translation>صحيح</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Match {place} of {count}</source>
        <translation>المباراة {place} من {count}</translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation>تعذّر الفتح: {cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>انسحاب {name}.</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>أُوقفت مبكرًا، والفوز من نصيب {names}</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>أُوقفت بلا فائز</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>فوز {names} برصيد {chips}</numerusform>
            <numerusform>فوز {names} برصيد {chips}</numerusform>
            <numerusform>فوز {names} برصيد {chips}</numerusform>
            <numerusform>فوز {names} برصيد {chips}</numerusform>
            <numerusform>فوز {names} برصيد {chips}</numerusform>
            <numerusform>فوز {names} برصيد {chips}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>لم تكتمل: الجولات {played} من {count}</numerusform>
            <numerusform>لم تكتمل: الجولات {played} من {count}</numerusform>
            <numerusform>لم تكتمل: الجولات {played} من {count}</numerusform>
            <numerusform>لم تكتمل: الجولات {played} من {count}</numerusform>
            <numerusform>لم تكتمل: الجولات {played} من {count}</numerusform>
            <numerusform>لم تكتمل: الجولات {played} من {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>اللعب مستمر: الجولات {played} من {count}</numerusform>
            <numerusform>اللعب مستمر: الجولات {played} من {count}</numerusform>
            <numerusform>اللعب مستمر: الجولات {played} من {count}</numerusform>
            <numerusform>اللعب مستمر: الجولات {played} من {count}</numerusform>
            <numerusform>اللعب مستمر: الجولات {played} من {count}</numerusform>
            <numerusform>اللعب مستمر: الجولات {played} من {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result} (نسخة بحركات مختلفة)</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>الرحلة، الجولة {round}</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result} (الرحلة)</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>فاتتك هذه المرة</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result} (برمز توزيع مُدخل)</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>اللاعب {number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>احتراق</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>البنك</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>واحد وعشرون</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>سحب أم توقف؟</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>خطأ. {judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>كومة الجولة {round}</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>تحدّد الترتيب قبل التوزيع، وقد سُحبت الأحجار كلها.</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>تحدّد الترتيب قبل التوزيع. كان سيأتي بعد ذلك {tiles}.</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{tile} إلى {name}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>التقويم</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>الألغاز واحدة للجميع. لا تُحسب إلا المحاولة الأولى التي تبدأ في يومها. اليوم المكتمل عليه علامة، واليوم الخالي من الأخطاء يصير ذهبيًا.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>اللاعب: {name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>هذه المباراة</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>لتحصل على هذه الأحجار مجددًا، ابدأ مباراة برمز التوزيع هذا:</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>بلاك جاك بالدومينو: كلما غامرت بأحجار أكثر، زاد ربحك.</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>ثلاثة مستويات، بلا غش</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>من 2 إلى 5 على جهاز واحد</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>ثمانية كل يوم، وتدريب</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>أول مرة؟ تعلّم وأنت تلعب</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>تشتري أم تتوقف؟</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>تعلّم اللعبة</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>أربع جولات موجَّهة تعرّفك بكل القواعد في دقيقتين.</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>البياض</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>يُحسب البياض 7 أو 0 بحسب مصلحتك، فيمكنك معه أن تجازف أكثر.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>البنك</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>حين تتولى البنك يكون التعادل لك. اسحب حتى تبلغ 18، ثم فكّر في التوقف.</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>اليد الطويلة</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>ثلاثة أحجار تربح 27، وأربعة 64، وخمسة 125، فكثيرًا ما يستحق حجر آخر المجازفة.</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>21 بدبل البياض</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>ثلاثة أحجار مجموعها 21 وفيها دبل البياض تغلب حتى 21 عند صاحب البنك.</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>عادة صاحب البنك</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>يسحب Rusty دائمًا حتى يبلغ 20 وكثيرًا ما يحترق، فتوقف مبكرًا ودعه يحترق.</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>حفظ الصدارة</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>لا يحتاج المتصدر إلى يد طويلة، بل إلى يد آمنة.</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>اللحاق بالمتصدر</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>لن تكفي المكاسب الصغيرة. احسب كم حجرًا يلزمك واسعَ إليه.</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>ما يكشفه الحجر</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>يحكم Sprout عليك من أحجارك المكشوفة، فاختر ما يُظهرك ضعيفًا.</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>قاعدة خاصة</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>على هذه الطاولة يجوز أن يُحسب الدبل بنصف نقاطه، فتكثر الأيدي الطويلة.</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>لقاء أستاذ</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>ليست لـDuchess عادة. راقب النتيجة بدقة كما تفعل هي.</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>طاولة الأساتذة</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>ثلاثة أساتذة، ولا يفوز إلا الأول. ستحتاج إلى كل ما تعلمته.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>الردهة</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;مباراة</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>كشف ذلك الحجر المخفي</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>ابدأ دورك بمفتاح مقعدك</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>تغيير الجولة في الإعادة</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>اشترِ</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>شراء حجر، أو سحبه في دور البنك</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>الانتقال إلى بداية الإعادة</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ جولة</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ رجوع</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>خطوة ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>جولة ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>الانتقال إلى نهاية الإعادة</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>طلب تلميح من المدرب</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>تخطَّ</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>تخطي بقية الجولة أو التحريك</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>أخفِ</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>إخفاء أحجارك من جديد</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>مغادرة الإعادة أو المراجعة أو اللغز أو اللعبة الموجّهة أو ملء الشاشة</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>تغيير من يلعب الرحلة والألغاز</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>تدرّب على مزيد من الألغاز وعلى أخطائك</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>شاهد البقية</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>شاهد بقية اللغز</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>الانتقال من النتيجة إلى الرحلة</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>تابع حتى يتولى الجميع البنك مرة أخرى</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>&amp;قواعد خاصة والمزيد…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>تغيير المقاعد</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>إي&amp;قاف المباراة…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>إيقاف مباراة قبل نهايتها</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>عرض الأحجار الـ28 بترتيب سحبها بعد الجولة</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>العب ضد الحاسوب</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>العبوا بالتناوب</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>انسخ النتيجة</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>نسخ نتيجة اليوم لإرسالها إلى صديق</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>تغيير اللاعب</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>التنقل في الإعادة أو المراجعة أو الرحلة</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>اللعب مجددًا بعد المباراة</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>دورة أخرى</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>ال&amp;ردهة</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>الذهاب إلى الردهة</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>مباراة &amp;جديدة…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;فتح…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>&amp;نسخ احتياطي لكل شيء…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>است&amp;عادة نسخة احتياطية…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>التف&amp;ضيلات…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>ت&amp;سليم مقعد</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>عرض ال&amp;كومة</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>إ&amp;عادة عرض الجولة الأخيرة</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>مراجعة مباراة</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>&amp;عدّاد الأحجار</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>إظهار عدّاد الأحجار الـ28 أو إخفاؤه</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>الم&amp;جريات</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>إظهار مجريات المباراة أو إخفاؤها</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>ال&amp;صوت</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>تشغيل الصوت أو كتمه</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>&amp;قراءة الطاولة</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>قراءة الطاولة عبر قارئ الشاشة</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>هذه المساعدة</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>&amp;تعلّم اللعبة</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>&amp;حول «واحد وعشرون»</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>‏{label} ({key})</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>تعذّر فتح {file}، وقد تُرك كما هو: {cause}.</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>تتعذّر قراءة مجلد المباريات: {cause}.</translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation>فتح مباراة</translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation>تصدير المباراة</translation>
    </message>
    <message>
        <source>The export leaves out the round in play, which has hidden tiles.</source>
        <translation>لا يشمل التصدير الجولة الجارية، لأن فيها أحجارًا مخفية.</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>الملف {file} موجود بالفعل. أتستبدله؟</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>ا&amp;ستبدال</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>نسخ «واحد وعشرون» الاحتياطية</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;استعادة</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>تمت استعادة النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>تتعذر استعادة {file}، ولم يتغير شيء: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>تعذّرت كتابة {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>يضم {file} الأشخاص ونتائجهم والتفضيلات. عدد المباريات فيه: {count}.</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>تعذرت قراءة هذه الملفات، فاستُبعدت: {files}.</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>مباريات جديدة أو متقدّمة أكثر</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>مباريات أخرجها التصفير</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>نجوم الرحلة</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>النتائج اليومية</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>مواقف للتدريب</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>التفضيلات التي لم تضبطها هنا</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>تضيف استعادة هذه النسخة ما يلي:</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>الاسم المستخدم هنا يُضاف إليه رقم: {names}. إن كانا شخصًا واحدًا فادمجهما في الإحصاءات.</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>في النسخة الاحتياطية أُعيدت تسمية هؤلاء أو دُمجوا أو صُفّرت نتائجهم أو أُزيلوا، وسيحدث المثل هنا: {names}.</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>ليس في هذه النسخة مباريات أو أشخاص أو نتائج غير موجودة هنا.</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>مباريات «واحد وعشرون»</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>تعذّر حذف تلك المباراة: {cause}.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>فشل الحفظ: {cause}. لم يُحفظ: {things}. انسخ احتياطيًا إلى قرص آخر (قائمة «لعبة»)، أو اخرج مرة أخرى لتفقد التغييرات.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>فشل الحفظ: {cause}. لم يُحفظ: {things}. تابع اللعب؛ ستواصل اللعبة المحاولة.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>عاد الحفظ يعمل.</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>عاد الحفظ يعمل، ولم يُفقد شيء.</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>الجولة {round} من {count} — واحد وعشرون</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>تم النسخ!</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>نُسخ وهو جاهز للّصق: {line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>العب للتسلية</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>لم تكن هناك ألغاز بعد.</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>قطعت جزءًا من الطريق.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>واصل</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>ثمانية مواقف، في كل منها قرار واحد. هل تصيبها كلها؟</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>العب ألغاز اليوم</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>مضى هذا اليوم، لكن ألغازه ما زالت هنا.</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>لعبت هذا اليوم قبل تصفير نتائجك.</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>أطول سلسلة إجابات صحيحة لك: {count}</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>ما أخطأت فيه سيعود غدًا.</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>ثمانية أخرى</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} من {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>أخطأت في هذه من قبل. {question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>اسحب</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>تم الاطلاع على أحجار {name}.</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>مرّر الجهاز إلى {name}</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>انظر حين لا يرى الشاشة غيرك.</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>أنا {name}</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>أو اضغط {key}، مفتاح مقعدك</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>اغلب البنك</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>اقترب من 21 أكثر من صاحب البنك دون أن تتجاوزها. قيمة الحجر عدد نقاطه. البنك أولًا مع Ivory، فأنت اللاعب.</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>اشترِ أحجارًا</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>مجموع أول حجرين لك 7، ولا يراهما غيرك. كلّفك كل منهما فيشة، والفيشتان هما رهانك. اشترِ حجرًا آخر.</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>اكشف حجرًا</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>لا يبقى مخفيًا إلا حجران. اكشف أيًا من الثلاثة، فلن يعرف صاحب البنك إن كان هو الجديد.</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>البياض 0 أو 7</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>بياضك يُحسب 7، فمجموعك 18. لكنه ينزل إلى 0 عند الحاجة، فلديك 10 نقاط أخرى آمنة. غامر بحجر آخر.</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>ما زلت في اللعب</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>نزل البياض إلى 0، وصار معك 20. اكشف حجرًا آخر.</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>أحجار أكثر، ربح أكبر</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>استحق الأمر المخاطرة: الفوز بثلاثة أحجار يربح 27، وبأربعة يربح 64. لم تبقَ إلا نقطة آمنة واحدة، فتوقف.</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>ربحت 64</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20 تغلب 18، فتربح أحجارك الأربعة 64 فيشة. ولم تكن الخسارة لتكلّفك إلا الأربع التي دفعتها. والآن ينتقل البنك إليك.</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>تولَّ البنك</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>يلعب صاحب البنك أخيرًا، ويسحب أحجارًا مكشوفة مجانًا. توقفت يد Ivory عند حجرين مخفيين، ويصعب أن تغلبهما بـ9. اسحب.</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>التعادل للبنك</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>معك 20، فلا يغلبك إلا 21. ولو احترقت لدفعت إلى Ivory. توقف.</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>صمد البنك</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>يربح البنك قليلًا ويدفع كثيرًا، لذا يتولاه الجميع بالتساوي.</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>محتار؟ اسأل</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15 مجموع محيّر. اطلب تلميحًا من المدرب ثم اعمل به.</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>إذا تجاوزت 21 خسرت رهانك فورًا. ومع ذلك كان القرار صائبًا: جازفت بـ3 فيشات لتربح 27.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>هذه هي اللعبة</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>احترقت يد Ivory أيضًا، ولديك أكثر الفيشات، ففزت بالمباراة. يعرض F1 القواعد في أي وقت.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>الجولة {round} من {count}</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>نلت النجمة</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>لنيل نجمة</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>مهلًا! {judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>اختره مرة أخرى للتأكيد.</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>لا جواب عند المدرب هذه المرة.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>وزّع</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>اعرف الفائز</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>يسحب كل لاعب حجرًا، وصاحب الأثقل يتولى البنك أولًا.</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>يمكن للجميع النظر الآن. الدور على البنك.</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>ليلعب البنك</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>عرض نتيجتك</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>جارٍ كشف حجر نيابةً عنك…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>لا تتسع اليد لأكثر من تسعة أحجار، لذا تتوقف.</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>لا حجر يحرقك، لذا تسحب.</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>معك 21، لذا تتوقف.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>الدور على {name}.</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>البنك مع {name}، ويمكن للجميع النظر.</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>لا تضغط شيئًا للحظة، أو اضغط {key}.</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>اكشف أحد أحجارك الثلاثة المخفية: انقره، أو اضغط 1 أو 2 أو 3.</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>لا تتسع اليد لأكثر من تسعة أحجار، فعليك أن تتوقف.</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>البنك يخسر عادةً، لكن الجميع يتولاه بالتساوي. والتعادل لك.</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>سُوّي حساب الجولة.</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>إعادة: {event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>الخطأ {number} من {count}</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ السابق</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} خطأ واضح</numerusform>
            <numerusform>خطأ واضح واحد</numerusform>
            <numerusform>خطآن واضحان</numerusform>
            <numerusform>{count} أخطاء واضحة</numerusform>
            <numerusform>{count} خطأً واضحًا</numerusform>
            <numerusform>{count} خطأ واضح</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>لا أخطاء واضحة</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>الخطأ الواضح حركة أسوأ بكثير، لسبب كان يمكنك رؤيته على الطاولة.</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>كان المدرب سيختار غير ذلك في {count} قرار متقارب. لا يؤثر هذا إلا في التصنيف في الإحصاءات.</numerusform>
            <numerusform>كان المدرب سيختار غير ذلك في قرار متقارب واحد. لا يؤثر هذا إلا في التصنيف في الإحصاءات.</numerusform>
            <numerusform>كان المدرب سيختار غير ذلك في قرارين متقاربين. لا يؤثر هذا إلا في التصنيف في الإحصاءات.</numerusform>
            <numerusform>كان المدرب سيختار غير ذلك في {count} قرارات متقاربة. لا يؤثر هذا إلا في التصنيف في الإحصاءات.</numerusform>
            <numerusform>كان المدرب سيختار غير ذلك في {count} قرارًا متقاربًا. لا يؤثر هذا إلا في التصنيف في الإحصاءات.</numerusform>
            <numerusform>كان المدرب سيختار غير ذلك في {count} قرار متقارب. لا يؤثر هذا إلا في التصنيف في الإحصاءات.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>لم يكن حظ الأحجار جيدًا ولا سيئًا.</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>كان حظ الأحجار جيدًا.</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>كان حظ الأحجار سيئًا.</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>المدرب يراجع المباراة… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>التوجيه</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>اضغط {table} لتسمع وصف الطاولة، و{help} للقواعد والمفاتيح.</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>مجريات المباراة</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>إخفاء</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>عدّاد الأحجار</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>أحجار ظاهرة: {count}</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>أحجار تحرقك: {count}</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>أحجار تخفض مجموعك: {count}</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>أحجار تكمل 21: {count}</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>تعذّرت قراءة بعض الإعدادات، فعادت إلى قيمها الافتراضية.</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>اللعبة بالإنجليزية لعدم وجود خط مثبّت للغة {language}.</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>حدث خلل في اللعبة، لكن مباراتك في أمان. التفاصيل: {file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>حدث خطأ في اللعبة. التفاصيل: {file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>ليس ملفًا عاديًا</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>ينقصه {file}</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>تتعذّر قراءته: {cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>إنه تالف أو ليس ملف zip</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>ليس نسخة احتياطية من «واحد وعشرون»</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>سيقع {file} خارج مجلد اللعبة</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file} ليس من محتويات النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>الملف {file} مفقود منها أو تالف</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>إنه مشفّر أو مضغوط بطريقة لا تقرؤها اللعبة</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>حجمه أكبر من {size} ميغابايت</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>حجمه أكبر من 5 ميغابايت، ولا مباراة بهذا الحجم</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>ليس نصًا بترميز UTF-8 أو UTF-16</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>الملف فارغ</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>طول رمز التوزيع</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>سنة {field}</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>ليس مباراة «واحد وعشرون»</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>ليس مباراة «واحد وعشرون»: قيمة {field} فيه ليست {value}</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>إصدار تنسيقه {number}، ويحتاج إلى نسخة أحدث من «واحد وعشرون»</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>لا يوجد إصدار تنسيق برقم {number}</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>الملف مبتور: ينقطع عند {place}</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>الملف تالف عند {place}</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>اسم المقعد {number} فارغ</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>اسم المقعد {number} يتجاوز الحد الأقصى للأحرف، وهو {count}</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>في اسم المقعد {number} فاصل أسطر أو محرف تحكم آخر</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>اسم المقعد {number} مستخدم لمقعد آخر</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>يجب أن يحوي {field} مبلغًا لكل مقعد، ومجموعها 0</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>المقعد {number} للحاسوب، فليس له stand_in</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>يجب أن تكون قيمة {field} من {low} إلى {high}، لا {value}</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>يجب أن تكون قيمة {field} واحدة من {choices}، لا {value}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>‏{place}: {cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>عدد المقاعد</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>الحقل {field} للمقعد {number}</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>قيمة payout إما &apos;wager&apos; أو &apos;price&apos;، لا {value}</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>قيمة {field} إما true أو false، لا {value}</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>القيمة {value} ليست من القواعد الخاصة</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>القيمة {value} ليست حركة؛ استخدم draw أو stand أو show 2-5</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>القيمة {value} ليست حجرًا؛ الأحجار من 0-0 إلى 6-6</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>عدد أحجار الكومة {count} بدلًا من 28</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>في الكومة يتكرر {tile} وينقص {other}</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>الجولة التي قبلها لم تنتهِ</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>انتهت المباراة بعد الجولة {count}</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>لم توزَّع أي جولة</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>انتهت الجولة</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>لا يُكشف حجر إلا بعد شراء</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>الحجر {tile} ليس من الأحجار الثلاثة المقلوبة</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>يجب أولًا كشف أحد الأحجار الثلاثة المقلوبة</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>لا تتسع اليد لأكثر من تسعة أحجار</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>المتوقع {kind}، والموجود {other}</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>ينقص الكائنَ الحقلُ المطلوب {field}</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}، {detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>السطر {number}</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>فيه مستويات متداخلة أكثر من اللازم</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>الجولة {number}</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>إنه تالف: {cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>الحركة {number}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>المقعد {number}</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>الحجر {number}</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>اكشف {tile}</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>الفرق لا يُذكر: اختر ما تشاء.</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>عليك أن تتوقف.</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>أنصحك بكشف {tile}.</translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation>‏{title}: {figure}</translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation>القيمة التقديرية — {options}.</translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation>القيمة في المتوسط — {options}.</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>أيًا كان الحجر الذي يراه صاحب البنك، ففرصك متقاربة.</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>لا تتسع اليد لأكثر من تسعة أحجار.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>الأحجار التي تخفض مجموعك: {hurting} من {unseen} لا تراها.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>الأحجار التي تحرقك أو تخفض مجموعك: {hurting} من {unseen} لا تراها.</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>يكفيك الفوز بهذه الأحجار: ستنتهي برصيد {own}، و{name} برصيد {other}.</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>حتى لو فزت بهذه الأحجار فسيكون رصيدك {own}، ورصيد {name} {other}.</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>حتى لو خسرت هذه اليد فستنتهي برصيد {own}، و{name} برصيد {other}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total} أقل من أن تتوقف عنده: من توقف لديه عادةً أكثر.</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>لا خطر من الاحتراق، وحجر آخر يرفع الربح من {now} إلى {then}.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total} أقل من أن تتوقف عنده: صاحب البنك يتجاوزه عادةً.</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>لا شيء يغلب 21 بدبل البياض، والحجر الرابع يضيّعها عليك.</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>فرصة الفوز بالمباراة {figure}</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>التوقف عند {total} لا يفوز باليد إلا في نحو {share} من المرات.</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>التوقف عند {total} يفوز باليد أصلًا في نحو {share} من المرات.</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>اكتفى {name} بأول حجرين، لذا يفوز {total} في نحو {share} من المرات.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>عادة {name} كثيرًا ما تُبقي البنك منخفضًا، لذا يفوز {total} في نحو {share} من المرات.</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>عادة {name} كثيرًا ما تحرق البنك، لذا يفوز {total} في نحو {share} من المرات.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>عادة {name} كثيرًا ما تُبقي البنك منخفضًا أو تحرقه، لذا يفوز {total} في نحو {share} من المرات.</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>للمركز الأول، مَن تهزمه أهم من مقدار ما تجمعه.</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>للمركز الأول، يستحق ربح أكبر من {now} المجازفة.</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>للمركز الأول، الأفضل أن تبقى الخسارة صغيرة.</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>للمركز الأول، الربح الآمن أهم من الربح الكبير.</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>لا بأس: الفرق لا يُذكر.</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>أنصحك بالشراء.</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>أنصحك بالسحب.</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>أنصحك بالتوقف.</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>متوسط نتيجة هذه الجولة: {figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>أقل من {share}</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>أكثر من {share}</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>فرصة الفوز بالمباراة — {options}.</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>كان الشراء أفضل.</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>كان السحب أفضل.</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>كان التوقف أفضل.</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>سحبتَ حجرًا.</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>كشف {tile} يصعّب على صاحب البنك تخمين مجموعك أكثر من غيره.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>التوقف عند {total} خسارة شبه مؤكدة.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>التوقف عند {total} يكاد يضمن الفوز بهذه اليد.</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>التوقف يضمن المباراة.</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>لا يمكن الفوز بالمباراة بالتوقف.</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>المخاطرة والمكسب متعادلان تقريبًا.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>لا يحرقك إلا {busting} من {unseen} لا تراها، وحجر آخر يرفع الربح من {now} إلى {then}.</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>حجر آخر يرفع الربح من {now} إلى {then}.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>الأحجار التي ترفع مجموعك: {helping} من {unseen} لا تراها.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>الأحجار التي تحرقك: {busting} من {unseen} لا تراها.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>الأحجار التي تفيدك: {helping} فقط من {unseen} لا تراها.</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>صحيح! الشراء هو الأفضل.</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>صحيح! السحب هو الأفضل.</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>صحيح! التوقف هو الأفضل.</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>اشترِ رغم ذلك</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>اسحب رغم ذلك</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>توقف رغم ذلك</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>الصحيح: {right} من {count}</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>حققت {net}، وكان الأستاذ سيحقق {par}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>تم اللعب</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>لا أيام متتالية بعد</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>انقطعت الأيام المتتالية</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (الأفضل: {best})</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>{count} يوم على التوالي</numerusform>
            <numerusform>يوم واحد</numerusform>
            <numerusform>يومان على التوالي</numerusform>
            <numerusform>{count} أيام على التوالي</numerusform>
            <numerusform>{count} يومًا على التوالي</numerusform>
            <numerusform>{count} يوم على التوالي</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>واحد وعشرون {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>الأحجار</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>الرهان</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>الربح</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>أمامنا {count} جولة</numerusform>
            <numerusform>أمامنا جولة واحدة</numerusform>
            <numerusform>أمامنا جولتان</numerusform>
            <numerusform>أمامنا {count} جولات</numerusform>
            <numerusform>أمامنا {count} جولة</numerusform>
            <numerusform>أمامنا {count} جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>لمن البنك أولًا؟</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>الجولة الأخيرة</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>البنك التالي لك</translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation>البنك التالي مع {name}</translation>
    </message>
    <message>
        <source>level</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>{gap} ahead</source>
        <translation>متقدم {gap}</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>متأخر {gap}</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} أو {high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>أحجار تحرقك: {count} من {unseen}</numerusform>
            <numerusform>أحجار تحرقك: {count} من {unseen}</numerusform>
            <numerusform>أحجار تحرقك: {count} من {unseen}</numerusform>
            <numerusform>أحجار تحرقك: {count} من {unseen}</numerusform>
            <numerusform>أحجار تحرقك: {count} من {unseen}</numerusform>
            <numerusform>أحجار تحرقك: {count} من {unseen}</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>لا حجر يحرقك</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>لا يُغلب</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>تجمع حتى {wagers} · تدفع حتى {payouts}</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>الربح: {amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>جولتك</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>مجموعك</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}، وقد أحرق اليد</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>الفيشات مع الرهانات: تعادل مع {name}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>الفيشات مع الرهانات: تقدّم على {name} بفارق {gap}</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>الفيشات مع الرهانات: تأخّر عن {name} بفارق {gap}</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>الفوز يجمع {wagers} · الخسارة تدفع {payouts}</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}، مكشوف</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}، مخفي عن الآخرين</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>حجر مقلوب</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}، البنك، {chips}.</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}، {chips}.</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>الرهان {amount}.</translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation>المجموع {total}.</translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation>النتيجة {amount}.</translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation>احتراق.</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>متوقف.</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>حان الدور.</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>المفتاح {key} يكشف {tile}</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>حجر {name}: {tile}.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>سحبتَ {tile}.</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>البنك أولًا مع {name}.</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>البنك لك أولًا.</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>الجولة {round}: انتقل البنك إلى {name}.</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>الجولة {round}: انتقل البنك إليك.</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>المباراة من نصيب {name}</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>فزت بالمباراة!</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>فوز مشترك بين {names}</translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation>‏{place}. {name}: {chips}</translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation>على {debtor} دفع {amount} إلى {creditor}.</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>لا ديون على أحد.</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>لا فائز في هذه المباراة</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}. خسارة {name}: {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}. خسرتَ {net}.</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}. ربح {name}: {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}. ربحتَ {stake} × {times} = {net}.</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>ربح بنك {name} مبلغ {net}.</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>ربح بنكك {net}.</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>دفع بنك {name} مبلغ {net}.</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>دفع بنكك {net}.</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>خرج بنك {name} بلا ربح ولا خسارة.</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>خرج بنكك بلا ربح ولا خسارة.</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>دور {name}: شراء {tiles}.</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>اشتريتَ {tiles}.</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>دور {name}: شراء حجرين.</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>اشتريتَ حجرين.</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>دور {name}: شراء حجر.</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>اشتريتَ حجرًا.</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>دور {name}: كشف {tile}.</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>كشفتَ {tile}.</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>دور {name}: سحب {tile}، والمجموع {total}.</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>سحبتَ {tile}، والمجموع {total}.</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>دور {name}: توقف عند {total}.</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>توقفتَ عند {total}.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>دور {name}: توقف.</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>توقفتَ.</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>احترقت يد {name}.</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>احترقت يدك.</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>احترقت يد {name}، والخسارة {wager}.</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>احترقت يدك وخسرتَ {wager}.</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>كُشفت يد {name} عن {tiles}: {total}.</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>كشفتَ {tiles}: {total}.</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>تعادل عند خط النهاية</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>تصدّر {name} بعد كل جولة</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>تصدّرت بعد كل جولة</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>انتزع {name} الصدارة نهائيًا في الجولة {round}</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>انتزعت الصدارة نهائيًا في الجولة {round}</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>أُوقفت قبل أن يتولى الجميع البنك. الجولات المدفوعة محسوبة.</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>الفوز لمن تصدّر بعد الجولة {round}. أما الفيشات فمن كل الجولات.</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>أفضل يد: ربح {name} {amount} في الجولة {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>أفضل لعبة: توقف {name} عند {total} في الجولة {round}.</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>أفضل لعبة: أخذ {name} حجرًا عند {total} في الجولة {round}.</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>المباريات المتتالية: {matches}. مرات الفوز: {wins}. المجموع: {net}.</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>مباراة سابقة</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>لُعبت في {date}</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{wins} لصالح {name}</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>انتصارات هذه المجموعة حتى الآن: {scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>البنك أولًا مع {name}</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>البنك لك أولًا</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>احترقت يد {player}، والرهان إلى {name}</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>احترقت يد {player}، والرهان لك</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>احترقت يدك، والرهان إلى {name}</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>احترق الجميع، فالرهانات إلى {name}</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>احترق الجميع، فالرهانات لك</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} يجمع كل الرهانات</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>تجمع كل الرهانات</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>احترقت يد {name}</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>احترقت يدك</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>كشف يد {name}…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>كشف يدك…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>توقفت يد {name}</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>توقفتَ</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>دور بنك {name}</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>دور بنكك</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>دور {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>دورك يا {name}</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>21 بدبل البياض مع {name}!</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>21 بدبل البياض!</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>فوز {name} بـ{tiles} حجر!</numerusform>
            <numerusform>فوز {name} بحجر واحد!</numerusform>
            <numerusform>فوز {name} بحجرين!</numerusform>
            <numerusform>فوز {name} بـ{tiles} أحجار!</numerusform>
            <numerusform>فوز {name} بـ{tiles} حجرًا!</numerusform>
            <numerusform>فوز {name} بـ{tiles} حجر!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>فزت بـ{tiles} حجر!</numerusform>
            <numerusform>فزت بحجر واحد!</numerusform>
            <numerusform>فزت بحجرين!</numerusform>
            <numerusform>فزت بـ{tiles} أحجار!</numerusform>
            <numerusform>فزت بـ{tiles} حجرًا!</numerusform>
            <numerusform>فزت بـ{tiles} حجر!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>يد {name} تغلبك</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>يد {name} تغلب البنك</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>غلبتَ البنك</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>التعادل للبنك</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>التعادل لك</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>غلبتَ {name}</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>البنك يغلب {name}</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>البنك يغلبك</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>المجموع {total} يخسر أمام {bank}</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>تعادل عند {total}</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>المجموع {total} يغلب {bank}</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>احترق البنك، ففاز المجموع {total}</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>21 بدبل البياض</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>التصنيف {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>بياض</translation>
    </message>
    <message>
        <source>one</source>
        <translation>واحد</translation>
    </message>
    <message>
        <source>two</source>
        <translation>اثنان</translation>
    </message>
    <message>
        <source>three</source>
        <translation>ثلاثة</translation>
    </message>
    <message>
        <source>four</source>
        <translation>أربعة</translation>
    </message>
    <message>
        <source>five</source>
        <translation>خمسة</translation>
    </message>
    <message>
        <source>six</source>
        <translation>ستة</translation>
    </message>
    <message>
        <source>{low} {high}</source>
        <translation>‏{low} {high}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation>يلعبها كالبلاك جاك: يتوقف دائمًا عند 17 أو أكثر.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>يعرف أن الربح يزيد بزيادة الأحجار، ويشتري ما دام الخطر قليلًا.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>أستاذ</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>يعدّ الأحجار ويقرأ لعبك ويراقب النتيجة.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>قياسية</translation>
    </message>
    <message>
        <source>Pagat</source>
        <translation>Pagat</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>قواعد خاصة</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>يُحسب الربح على سعر حجر واحد، لا على الرهان كله</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>يجوز حساب الدبل بنصف نقاطه</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>تُكشف اليد المحترقة فورًا</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>في 21 بدبل البياض، يُحسب البياض 0 فقط</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>سنتات</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>بنسات</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>فيشات</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>سماوي</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>مرجاني</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>نعناعي</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>برتقالي</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>وردي</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>فيروزي</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>ليموني</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>قلب</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>برق</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>برسيم</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ماسة</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>شمس</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>قطرة</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>دب</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>باندا</translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation>## الغاية</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>اقترب من 21 أكثر من صاحب البنك دون أن تتجاوزها.</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>قيمة الحجر عدد نقاطه، وكل نصف أبيض (بياض) يُحسب 0 أو 7. مجموعك هو أفضل حساب لا يتجاوز 21، ويُعاد حسابه بعد كل حجر. فإن لم يوجد حساب كهذا احترقت.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## الجولة</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. يشتري كل لاعب حجرين مقلوبين. كل ما تدفعه ثمنًا للأحجار هو رهانك.
2. يشتري كل لاعب في دوره ما شاء من الأحجار، حتى تسعة إجمالًا، ثم يتوقف. يجوز الشراء حتى عند 21.
3. بعد كل شراء، اكشف أيًا من أحجارك الثلاثة المخفية. لن يعرف أحد إن كان هو الجديد.
4. {bust}
5. يلعب صاحب البنك أخيرًا، فيسحب أحجارًا مكشوفة مجانًا، وله أن يتوقف متى شاء.
6. تُكشف كل الأيدي. إن كنت قد توقفت، فزت إذا كان مجموع صاحب البنك أقل أو احترق. والتعادل لصاحب البنك.</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## كم يربح الفائز</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>بسعر {price} للحجر، وبالقواعد السارية ({rules}):</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## المباراة</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>صاحب أثقل حجر يتولى البنك أولًا، ثم ينتقل البنك بعد كل جولة. ولأن البنك يخسر غالبًا، تتكون المباراة من دورات كاملة يتولاه في كل منها كل لاعب مرة. يفوز من يملك أكثر الفيشات في النهاية.</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>قد ينزل الرصيد تحت الصفر. هذا مجرد دَين بمال وهمي، ولا يخرج أحد من اللعب.</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## المفاتيح</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>ينقلك المفتاح Tab بين مجريات المباراة والأزرار.</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## عند التأخر</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>اعرف كم حجرًا يمنحك الصدارة، واشترِ حتى تبلغه ولو كان مجموعك 20 أو 21. فالربح الأصغر ليس أفضل من الخسارة.</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## حين يكفي أي ربح</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>العب لتفوز باليد لا لتربح كثيرًا. توقف عند 19 فأكثر، حتى لو حُسب البياض 7.</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## عند التقدم</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>أبقِ يدك قصيرة. وفي آخر جولة، إن كنت ستبقى الأول حتى لو خسرت، فتوقف فورًا.</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>قد يتوقف المتصدر عند أي مجموع، فيمكنك التوقف أمامه عند مجموع أقل. وفي الطاولة الأكبر اهزم أقرب منافسيك قبل أطول يد.</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**الفوز بأحجار أكثر يربح أكثر بكثير، والخسارة تكلّف القليل.** فأقدِم على مخاطر تُعدّ تهورًا في البلاك جاك. هذه الإرشادات للقواعد القياسية.</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## في دور اللاعب</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| في يدك | اشترِ عند | توقف عند |
|:--|:--|:--|
| حجران | 18 أو أقل | 19 أو أكثر |
| ثلاثة أحجار أو أربعة | 17 أو أقل | 18 أو أكثر |
| خمسة أحجار أو أكثر | 16 أو أقل | 17 أو أكثر |
| بياض يُحسب 7 | 20 أو أقل، و21 بحجرين | 21 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>إذا تقارب الخياران فعُدّ الأحجار: الصغيرة التي تراها لن تأتيك. ونوّع الحجر الذي تكشفه، وإلا خمّن صاحب البنك الحجرين اللذين تخفيهما.</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## في دور البنك</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**يفوز بالمباراة صاحب أكثر الفيشات، ولا يهم الفارق.** فالعب في الجولات الأخيرة للنتيجة التي تحتاج إليها، والطاولة تخبرك بمقدار تقدّمك أو تأخّرك.</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>اسحب حتى 17 وتوقف عند 18، لكن اسحب عند 18 أيضًا إذا كان معك بياض يُحسب 7. العب ضد أطول يد، ففائز واحد بخمسة أحجار يكلّفك قدر خمسة عشر فائزًا بحجرين. توقّع الخسارة: الجميع يتولون البنك بالتساوي.</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>بلاك جاك الدومينو</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>العب البلاك جاك بأحجار الدومينو</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>مباراة «واحد وعشرون»</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>لعبة «واحد وعشرون» قيد التشغيل. أغلقها ثم اضغط «إعادة المحاولة».</translation>
    </message>
    <message>
        <source>People</source>
        <translation>الأشخاص</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>تتعذّر قراءة السجلات: {cause}.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>السجلات</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>تُرك {file} كما هو، ولن تُحفظ التغييرات عليه: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>تعذرت قراءة {file}، فوُضع جانبًا باسم {other}: {cause}.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>إنه تالف</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>فرصة الفوز</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>مراجعة مَن؟</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>مراجعة الأخطاء</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>الجولة {number}</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name}: تشغيل</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name}: إيقاف</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal}، وأنت لاعب</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>أكمل حتى النهاية</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>اربح بيد فيها بياض</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>اربح ثلاث جولات وأنت البنك</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>اربح بأربعة أحجار أو أكثر</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>اربح بخمسة أحجار أو أكثر</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>اربح مرتين بأربعة أحجار أو أكثر</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>اربح بمجموع 21 بدبل البياض</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>اربح بمجموع 16 أو أقل</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>اغلب صاحب بنك توقف دون 17</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>لا تفقد الصدارة أبدًا</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>اربح بدبل محسوب بالنصف</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>أنهِ متقدمًا بـ50 فيشة</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>حين يتولى Pip البنك يتوقف عند 12 أو أكثر.</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>أيكفي هذا؟ أظنه يكفي.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>أوه! أهذا أنا؟</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>كنت حذرًا…</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>سآخذ مثل ما أخذت.</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>مثلك تمامًا!</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>لكنني فعلت مثلك تمامًا!</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>في دور اللاعب، توقف عند 16 أو أكثر.</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>في دور اللاعب، توقف عند 14 أو أكثر.</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>أربعة رقم حظي.</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>قلت لك: أربعة.</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>ستفلح الأربعة يومًا.</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>اكشف أقل أحجارك نقاطًا.</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>أرى ما عندك.</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>كما توقعت.</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>أخفيت الكبيرة!</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>أمام ثلاثة أحجار أو أكثر تسحب Ebony حتى تبلغ 21.</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>في دور اللاعب ومعك ثلاثة أحجار أو أكثر، توقف عند 14 أو أكثر.</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>في دور اللاعب وأنت متقدم، توقف عند 14 أو أكثر.</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>في دور اللاعب، توقف عند 15 أو أكثر.</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>يد طويلة؟ سأحتاج إلى 21.</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>حين يتولى Button البنك يسحب بعدد أحجار أطول يد، أو حتى 21.</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>حين يتولى Pebble البنك يسحب أربعة أحجار، ولا يتوقف قبلها إلا عند 21.</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>حين يتولى Sprout البنك يسحب حتى يزيد 8 على نقاطك المكشوفة، أو حتى 18.</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>ما كنت لأرضى بأقل.</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>قد يبالغ المرء في الطموح.</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>ما لم يكن Bones متأخرًا فلا يشتري شيئًا، ويتوقف عند 10 حين يتولى البنك.</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>ما لم يكن متأخرًا فتوقف عند 17، حتى وأنت البنك.</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>ما في يدي لا أفرّط فيه.</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>إلى الجيب.</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>كان ذلك لي.</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>حين تتأخر Spinner وهي البنك تسحب حتى تبلغ 21.</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>إما الكل وإما لا شيء!</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>دارت العجلة!</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>في المرة القادمة حتمًا.</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>حين يتولى Rusty البنك يسحب دائمًا حتى يبلغ 20.</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>عشرون أو الاحتراق، هذه قاعدتي.</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>الطرق القديمة هي الأفضل.</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>القاعدة قاعدة.</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>الرحلة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>تختار مفاتيح الأسهم محطة أخرى.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>المحطة التالية</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>أنهيت الرحلة. يمكنك إعادة أي محطة لنيل نجومها.</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>استعنت بتلميح</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>لم ترتكب خطأً واضحًا، فانفتحت المحطة التالية.</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>تكفي إحدى النجمتين الأوليين لاجتياز هذه المحطة.</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} ضد هذه العادة فقط: {counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>المحطة {number}: {title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>تبدأ متقدمًا بفارق {chips}.</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>تبدأ متأخرًا بفارق {chips}.</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>اتبع الإرشادات</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>فُز بالمباراة</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>لا ترتكب خطأً واضحًا ولا تطلب تلميحًا</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal}: تحقق</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal}: لم يتحقق</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>لهذا الخصم عادة. العب مباراة لتكتشفها.</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>المباريات التي أنهيتها متقدمًا: {ahead} من {count}.</numerusform>
            <numerusform>المباريات التي أنهيتها متقدمًا: {ahead} من {count}.</numerusform>
            <numerusform>المباريات التي أنهيتها متقدمًا: {ahead} من {count}.</numerusform>
            <numerusform>المباريات التي أنهيتها متقدمًا: {ahead} من {count}.</numerusform>
            <numerusform>المباريات التي أنهيتها متقدمًا: {ahead} من {count}.</numerusform>
            <numerusform>المباريات التي أنهيتها متقدمًا: {ahead} من {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>لفتح هذه المحطة، احصل على إحدى النجمتين الأوليين في المحطة السابقة.</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>لا يوجد صوت لأن مكتبة مفقودة: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>لا يوجد صوت لعدم العثور على مكبرات صوت أو سماعات.</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>لا يوجد صوت لأن النظام لم يتمكن من تشغيله.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>اللغز {number} من {count}</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>للتسلية فقط</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>ما أخطأت فيه سيعود في التدريب.</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>المدرب يلعب مكانك.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>هذا احتمال واحد لتوالي الأحجار.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>هذا احتمال واحد لتوالي الأحجار. حتى أفضل حركة قد تخسر.</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>أصب {count} لتبدأ المباراة. حتى الآن: {number}.</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>نتائج الليلة</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>إعادة المقعد إلى {name}</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>الحاسوب يلعب بدل {name}: {level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>أول مرة يا {names}؟ إليك اللعبة في نصف دقيقة.</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>اجمع نقاطك واقترب من 21. الفراغ يُحسب 0 أو 7. اشترِ أحجارًا أو توقف، لكنك تخسر فوق 21.</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>ثم يسحب البنك. تفوز إن كان مجموعك أعلى أو تجاوز البنك 21. ويتولى الجميع البنك بالتناوب.</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>كلما فزت بأحجار أكثر زاد ما تقبضه. ويفوز بالمباراة صاحب أكثر الفيشات.</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>إيقاف المباراة؟</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>يستمر اللعب حتى نهاية الجولة {round}، ليتولى الجميع البنك بالتساوي.</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>بعد هذه الدورة</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>تُلغى الجولة الجارية، وتبقى الجولات المدفوعة.</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>تنسحب وتخسر المباراة.</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>لم يتولَّ الجميع البنك، فلا فائز.</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>الفوز لمن تصدّر بعد الجولة {round}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count} مباراة</numerusform>
            <numerusform>مباراة واحدة</numerusform>
            <numerusform>مباراتان</numerusform>
            <numerusform>{count} مباريات</numerusform>
            <numerusform>{count} مباراة</numerusform>
            <numerusform>{count} مباراة</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>Brought forward</source>
        <translation>رصيد سابق</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>الصافي</translation>
    </message>
    <message>
        <source>Who plays next?</source>
        <translation>من يلعب التالية؟</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>الليلة</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>تلك الليلة</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>لم يكتمل بعد: ما زالت المباريات تُقرأ.</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>كانت السجلات مفقودة.</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>كانت السجلات تالفة، ووُضعت جانبًا باسم {file}.</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault} {loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>أُعيدت إلى ما كانت عليه في {time}، مع المباريات التي لُعبت بعدها. تعذّر فقط استرجاع ما جاء لاحقًا من: الألغاز والتدريب وتغييرات الأشخاص ونجوم المباريات المحذوفة.</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>لا توجد نسخة سليمة، لذا يُعاد تكوين الأشخاص ونجومهم من المباريات. وحدها النسخة الاحتياطية تعيد الألغاز والتدريب وتغييرات الأشخاص ونجوم المباريات المحذوفة.</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>«{remark}»</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>أنت وحدك ترى أحجارك المؤطّرة</translation>
    </message>
</context>
</TS>
