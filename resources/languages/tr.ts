<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name></name>
    <message>
        <source>About Twenty-One</source>
        <translation>Yirmi Bir Hakkında</translation>
    </message>
    <message>
        <source>Twenty-One {version}</source>
        <translation>Yirmi Bir {version}</translation>
    </message>
    <message>
        <source>All the money in this game is play money. Nothing real can be won or lost.</source>
        <translation>Bu oyundaki bütün paralar oyun parasıdır. Gerçekte hiçbir şey kazanılmaz, kaybedilmez.</translation>
    </message>
    <message>
        <source>The Standard rules follow the description at domino-play.com, and the Pagat rules follow Joe Celko’s at pagat.com.</source>
        <translation>Standart kurallar domino-play.com’daki anlatıma, Pagat kuralları ise Joe Celko’nun pagat.com’daki anlatımına dayanır.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, which are used under the GNU Lesser General Public License, version 3. The installed folder “licenses” has all the notices.</source>
        <translation>GNU Lesser General Public License sürüm 3 kapsamında kullanılan Qt {version} ve PySide6 ile yapıldı. Tüm bildirimler, oyunla birlikte kurulan “licenses” klasöründedir.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and have not yet been checked by native speakers.</source>
        <translation>Çeviriler bir dil modeliyle yapıldı; ana dili o dil olan kişilerce henüz gözden geçirilmedi.</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}.</source>
        <translation>{low} ile {high} arasında bir tam sayı gir.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Nasıl Oynanır</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tuş</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>İşlev</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strateji</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Sayfa</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Kurallar ve tuşlar</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Skora göre oynamak</translation>
    </message>
    <message>
        <source>{tiles} make {total}</source>
        <translation>{tiles} toplam {total} eder</translation>
    </message>
    <message>
        <source>Nine tiles always bust, unless the house rule for half doubles is on.</source>
        <translation>Çiftleri yarım sayan ev kuralı açık değilse dokuz taş her zaman batırır.</translation>
    </message>
    <message>
        <source>A tile that busts you is turned up, and the banker takes your wager.</source>
        <translation>Seni batıran taş açılır, bahsini de kasacı alır.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid the wager times the square of the tiles.</source>
        <translation>Kazanan bahsini geri alır; üstüne, bahsinin taş sayısının karesiyle çarpımı kadar kazanır.</translation>
    </message>
    <message>
        <source>Three tiles that make 21, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Biri 0-0 olan ve 21 eden üç taş, kasacının 21’ini bile yener.</translation>
    </message>
    <message>
        <source>A double from 1-1 to 6-6 counts its pips or half of them, whichever is better.</source>
        <translation>1-1’den 6-6’ya kadar çiftler tam ya da yarım sayılır; hangisi daha iyiyse.</translation>
    </message>
    <message>
        <source>If you go bust, your whole hand is turned up and the banker takes your wager.</source>
        <translation>Batarsan bütün elin açılır, bahsini de kasacı alır.</translation>
    </message>
    <message>
        <source>A winner keeps the wager, and is paid one price times the square of the tiles.</source>
        <translation>Kazanan bahsini geri alır; üstüne, tek taş fiyatının taş sayısının karesiyle çarpımı kadar kazanır.</translation>
    </message>
    <message>
        <source>Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21.</source>
        <translation>Biri 0-0 olan ve üzerinde toplam 21 nokta bulunan üç taş, kasacının 21’ini bile yener.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Maçlar</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Sürdür</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Tekrar İzle</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Dışa Aktar…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Si&amp;l…</translation>
    </message>
    <message>
        <source>No matches yet. Each one is kept here as you play it.</source>
        <translation>Henüz maç yok. Her maç, sen oynarken buraya kaydedilir.</translation>
    </message>
    <message>
        <source>Show &amp;Result</source>
        <translation>S&amp;onucu Göster</translation>
    </message>
    <message>
        <source>Delete this match for good? It will leave the statistics too.</source>
        <translation>Bu maç kalıcı olarak silinsin mi? İstatistiklerden de çıkacak.</translation>
    </message>
    <message>
        <source>Delete Match</source>
        <translation>Maçı Sil</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Sil</translation>
    </message>
    <message>
        <source>Open table: people do not hide their tiles from each other</source>
        <translation>Açık masa: kişiler taşlarını birbirinden saklamaz</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Ne kadar sürsün?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kimler oynuyor?</translation>
    </message>
    <message>
        <source>For what stakes?</source>
        <translation>Hangi bahisle?</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Yeni Maç</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>Bir maç için en az iki oyuncu gerekir.</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} tur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>yaklaşık {count} dakika</numerusform>
        </translation>
    </message>
    <message>
        <source>{price} a tile</source>
        <translation>taş başına {price}</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Oyuncular…</translation>
    </message>
    <message>
        <source>&amp;Opponents…</source>
        <translation>&amp;Rakipler…</translation>
    </message>
    <message>
        <source>Sta&amp;kes…</source>
        <translation>Ba&amp;hisler…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Başla</translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation>Dağıtım kodu</translation>
    </message>
    <message>
        <source>The same code gives the same tiles, so the match stays out of the statistics.</source>
        <translation>Aynı kod aynı taşları verir, bu yüzden maç istatistiklere girmez.</translation>
    </message>
    <message>
        <source>&amp;Deal code…</source>
        <translation>&amp;Dağıtım kodu…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rakipler</translation>
    </message>
    <message>
        <source>A computer sees only what a person in its seat would see.</source>
        <translation>Bilgisayar yalnızca, yerinde oturan bir insanın göreceklerini görür.</translation>
    </message>
    <message>
        <source>Level of seat {seat}</source>
        <translation>{seat}. koltuğun seviyesi</translation>
    </message>
    <message>
        <source>Is {new} the same person as {old}? If you rename {old}, their matches and records take the new name. Somebody new starts with none.</source>
        <translation>{new} ile {old} aynı kişi mi? {old} yeniden adlandırılırsa maçları ve karnesi yeni adı alır. Yeni bir kişi sıfırdan başlar.</translation>
    </message>
    <message>
        <source>Name and Look</source>
        <translation>Ad ve Görünüm</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Yeniden &amp;Adlandır</translation>
    </message>
    <message>
        <source>Seat Somebody &amp;New</source>
        <translation>&amp;Yeni Birini Oturt</translation>
    </message>
    <message>
        <source>New Person</source>
        <translation>Yeni Kişi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Yüz</translation>
    </message>
    <message>
        <source>Face:</source>
        <translation>Yüz:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Ad:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Renk:</translation>
    </message>
    <message>
        <source>{name} has it too. At one table, one of you gets another.</source>
        <translation>Bunu kullanan biri daha var: {name}. Aynı masada birinize başkası verilir.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Bir ad yaz.</translation>
    </message>
    <message>
        <source>Use 24 characters or fewer.</source>
        <translation>En fazla 24 karakter kullan.</translation>
    </message>
    <message>
        <source>Use printable characters only.</source>
        <translation>Yalnızca yazdırılabilir karakterler kullan.</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>Bu adı başkası kullanıyor.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>How many of them are people?</source>
        <translation>Kaçı insan?</translation>
    </message>
    <message>
        <source>How many play?</source>
        <translation>Kaç kişi oynuyor?</translation>
    </message>
    <message>
        <source>Who plays seat {seat}</source>
        <translation>{seat}. koltukta kim oynuyor</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Bir ad yaz</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>İpuçları</translation>
    </message>
    <message>
        <source>Show this person the hint at every turn</source>
        <translation>Bu kişiye her hamlede ipucunu göster</translation>
    </message>
    <message>
        <source>Leave this chair</source>
        <translation>Bu koltuktan kalk</translation>
    </message>
    <message>
        <source>or + for a computer</source>
        <translation>ya da bilgisayar için +</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>Boş koltuk</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>Bir bilgisayar oturt</translation>
    </message>
    <message>
        <source>Pick a colour and a face</source>
        <translation>Bir renk ve yüz seç</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Bilgisayar: {level}</translation>
    </message>
    <message>
        <source>Change Player</source>
        <translation>Oyuncu Değiştir</translation>
    </message>
    <message>
        <source>Somebody new…</source>
        <translation>Yeni biri…</translation>
    </message>
    <message>
        <source>Each person has their own tour, puzzles and streak.</source>
        <translation>Herkesin kendi turnesi, bulmacaları ve serisi var.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Kişileri Birleştir</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Birleştir</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} şu kişiyle aynı:</translation>
    </message>
    <message>
        <source>Anybody who has sat at a table with {name} is somebody else, and is not listed.</source>
        <translation>{name} ile aynı masaya oturmuş olanlar başka kişilerdir ve listede yer almaz.</translation>
    </message>
    <message>
        <source>The matches, stars and puzzles of {name} will count for {other}, and {name} will leave the list. You can undo this later.</source>
        <translation>{name} adlı kişinin maçları, yıldızları ve bulmacaları {other} için sayılacak ve {name} listeden çıkacak. Bu sonradan geri alınabilir.</translation>
    </message>
    <message>
        <source>This person will be listed again, with the records that they had. Whatever was played since the merge stays with {name}.</source>
        <translation>Bu kişi eski kayıtlarıyla yeniden listelenecek. Birleştirmeden sonra oynananlar {name} adlı kişide kalır.</translation>
    </message>
    <message>
        <source>Undo Merge</source>
        <translation>Birleştirmeyi Geri Al</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri Al</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Tercihler</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Yeşil çuha</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Gece yarısı</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Gün ışığı</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek karşıtlık</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Animasyonsuz</translation>
    </message>
    <message>
        <source>When I play alone</source>
        <translation>Tek başımayken</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Her zaman</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Asla</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Turn up a tile for me</source>
        <translation>Taşı benim yerime aç</translation>
    </message>
    <message>
        <source>&amp;Warn me before a clear mistake</source>
        <translation>Açık bir hatadan önce beni &amp;uyar</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Dil:</translation>
    </message>
    <message>
        <source>Speed:</source>
        <translation>Hız:</translation>
    </message>
    <message>
        <source>Turn up a tile for me:</source>
        <translation>Taşı benim yerime aç:</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>S&amp;es düzeyi:</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Sistem dili</translation>
    </message>
    <message>
        <source>{language} (no font is installed)</source>
        <translation>{language} (yazı tipi yüklü değil)</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Bahisler</translation>
    </message>
    <message>
        <source>Tile price</source>
        <translation>Taş fiyatı</translation>
    </message>
    <message>
        <source>Starting chips</source>
        <translation>Başlangıç fişleri</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Oyun parası</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>A tile &amp;costs:</source>
        <translation>&amp;Taş fiyatı:</translation>
    </message>
    <message>
        <source>&amp;Each starts with:</source>
        <translation>&amp;Başlangıçta herkese:</translation>
    </message>
    <message>
        <source>Play money:</source>
        <translation>Oyun parası:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Kurallar:</translation>
    </message>
    <message>
        <source>A win pays {two} on two tiles, {three} on three, and {five} on five.</source>
        <translation>Kazanç iki taşla {two}, üç taşla {three}, beş taşla {five} olur.</translation>
    </message>
    <message>
        <source>A win leaves you</source>
        <translation>Kazanırsan</translation>
    </message>
    <message>
        <source>A loss leaves you</source>
        <translation>Kaybedersen</translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} taş</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won:</source>
        <translation>Kazanılan maçlar:</translation>
    </message>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>{count} maçta {won} galibiyet</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest winning hand:</source>
        <translation>En çok taşla kazanılan el:</translation>
    </message>
    <message>
        <source>A rating measures your decisions, not your luck. It needs {needed} that were not easy, and so far you have made {count}.</source>
        <translation>Puan şansını değil, kararlarını ölçer. Kolay olmayan {needed} karar gerekir; şimdiye kadar {count} tane verdin.</translation>
    </message>
    <message>
        <source>Stars: {earned} of {most}</source>
        <translation>Yıldız: {earned} / {most}</translation>
    </message>
    <message>
        <source>Against {level}:</source>
        <translation>{level} karşısında:</translation>
    </message>
    <message>
        <source>Matches lost:</source>
        <translation>Kaybedilen maçlar:</translation>
    </message>
    <message>
        <source>Unfinished:</source>
        <translation>Bitmeyenler:</translation>
    </message>
    <message>
        <source>Accuracy, by the old coach:</source>
        <translation>Eski koça göre isabet:</translation>
    </message>
    <message>
        <source>Stars on the tour:</source>
        <translation>Turne yıldızları:</translation>
    </message>
    <message>
        <source>Daily puzzles:</source>
        <translation>Günün bulmacaları:</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Henüz puan yok</translation>
    </message>
    <message>
        <source>It measures your last {count} or so decisions in matches, not your luck. The highest is {most}.</source>
        <translation>Şansını değil, maçlardaki son {count} kadar kararını ölçer. En yükseği {most}.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Maçtan maça puan</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Kişi</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>Henüz kimse oynamadı</translation>
    </message>
    <message>
        <source>Matches, including the tour</source>
        <translation>Maçlar, turne dahil</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Kişisel rekorlar</translation>
    </message>
    <message>
        <source>&amp;Name and look…</source>
        <translation>&amp;Ad ve görünüm…</translation>
    </message>
    <message>
        <source>&amp;Reset record…</source>
        <translation>Karneyi &amp;sıfırla…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Birleştir…</translation>
    </message>
    <message>
        <source>&amp;Undo merge…</source>
        <translation>&amp;Ayır…</translation>
    </message>
    <message>
        <source>Rem&amp;ove…</source>
        <translation>&amp;Kaldır…</translation>
    </message>
    <message>
        <source>{name} will start again with no statistics, rating, stars, daily results, streak or practice. The matches stay in the history.</source>
        <translation>{name}; istatistik, puan, yıldız, günlük sonuç, seri ve alıştırma olmadan yeniden başlayacak. Maçlar geçmişte kalır.</translation>
    </message>
    <message>
        <source>Reset Record</source>
        <translation>Karneyi Sıfırla</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Sıfırla</translation>
    </message>
    <message>
        <source>{name} will leave the list, with their statistics, rating, stars, daily results, streak and practice. Their matches stay in the history, and still count for the others who played in them.</source>
        <translation>{name}; istatistikleri, puanı, yıldızları, günlük sonuçları, serisi ve alıştırmalarıyla birlikte listeden çıkacak. Maçları geçmişte kalır ve o maçlarda oynayan diğer kişiler için sayılmaya devam eder.</translation>
    </message>
    <message>
        <source>Remove Person</source>
        <translation>Kişiyi Kaldır</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>&amp;Kaldır</translation>
    </message>
    <message>
        <source>Working out the rating…</source>
        <translation>Puan hesaplanıyor…</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>%{number}</translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} fiş</numerusform>
        </translation>
    </message>
    <message>
        <source>{decimal} chips</source>
        <translation>{decimal} fiş</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>right</source>
        <translation>doğru</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>yanlış</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Match {place} of {count}</source>
        <translation>Maç {place}/{count}</translation>
    </message>
    <message>
        <source>Cannot be opened: {cause}</source>
        <translation>Açılamıyor: {cause}</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} çekildi.</translation>
    </message>
    <message>
        <source>Stopped early, and won by {names}</source>
        <translation>Erken bitti; kazanan: {names}</translation>
    </message>
    <message>
        <source>Stopped, with no winner</source>
        <translation>Durduruldu, kazanan yok</translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>{names}, {chips} ile kazandı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Yarım kaldı: {played}/{count} tur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Uzatmalarda: {played}/{count} tur</numerusform>
        </translation>
    </message>
    <message>
        <source>{result} (a copy with different moves)</source>
        <translation>{result} (hamleleri farklı bir kopya)</translation>
    </message>
    <message>
        <source>The tour, round {round}</source>
        <translation>Turne, {round}. tur</translation>
    </message>
    <message>
        <source>{result} (the tour)</source>
        <translation>{result} (turne)</translation>
    </message>
    <message>
        <source>Missed this time</source>
        <translation>Bu sefer kaçtı</translation>
    </message>
    <message>
        <source>{result} (typed deal code)</source>
        <translation>{result} (elle girilen dağıtım kodu)</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Oyuncu {number}</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Batık</translation>
    </message>
    <message>
        <source>Stood</source>
        <translation>Kaldı</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Kasa</translation>
    </message>
    <message>
        <source>Twenty-One</source>
        <translation>Yirmi Bir</translation>
    </message>
    <message>
        <source>Draw, or stand?</source>
        <translation>Çekmeli mi, kalmalı mı?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sıradaki</translation>
    </message>
    <message>
        <source>Wrong. {judgement}</source>
        <translation>Yanlış. {judgement}</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Sıradaki</translation>
    </message>
    <message>
        <source>The boneyard of round {round}</source>
        <translation>{round}. turun yığını</translation>
    </message>
    <message>
        <source>The order was fixed before the deal, and every tile was drawn.</source>
        <translation>Sıra dağıtımdan önce belliydi ve bütün taşlar çekildi.</translation>
    </message>
    <message>
        <source>The order was fixed before the deal. Next would have come {tiles}.</source>
        <translation>Sıra dağıtımdan önce belliydi. Ardından {tiles} gelecekti.</translation>
    </message>
    <message>
        <source>{tile} to {name}</source>
        <translation>{name} için {tile}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Takvim</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Only a first try that is begun on the day counts. A finished day gets a tick, and a perfect one turns gold.</source>
        <translation>Herkes aynı bulmacaları çözer. Yalnızca o gün başlanan ilk deneme sayılır. Biten gün işaretlenir, kusursuz gün altın rengi olur.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Playing: {name}</source>
        <translation>Oynayan: {name}</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Bu maç</translation>
    </message>
    <message>
        <source>To get these tiles again, start a match with this deal code:</source>
        <translation>Aynı taşlarla yeniden oynamak için bu dağıtım koduyla maç başlat:</translation>
    </message>
    <message>
        <source>Blackjack with dominoes: the more tiles you dare to hold, the more you win.</source>
        <translation>Dominoyla blackjack: ne kadar çok taşı göze alırsan o kadar çok kazanırsın.</translation>
    </message>
    <message>
        <source>Three levels, no cheating</source>
        <translation>Üç seviye, hile yok</translation>
    </message>
    <message>
        <source>Two to five, one machine</source>
        <translation>Tek cihazda 2-5 kişi</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
    <message>
        <source>Eight each day, and practice</source>
        <translation>Günde sekiz, bir de alıştırma</translation>
    </message>
    <message>
        <source>New here? Learn as you play</source>
        <translation>Yeni misin? Oynayarak öğren</translation>
    </message>
    <message>
        <source>Buy, or stand?</source>
        <translation>Almalı mı, kalmalı mı?</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>Oyunu öğren</translation>
    </message>
    <message>
        <source>Four guided rounds show you all the rules. It takes two minutes.</source>
        <translation>Rehberli dört tur sana bütün kuralları gösterir. İki dakika sürer.</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>A blank counts 7 or 0, whichever suits you, so a hand with one can dare more.</source>
        <translation>Boş, işine geldiği gibi 7 ya da 0 sayılır; boşu olan el daha çok risk alabilir.</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>Kasa</translation>
    </message>
    <message>
        <source>At the bank, ties are yours. Draw until you have 18, and then think of standing.</source>
        <translation>Kasadayken beraberlikler senindir. 18 olana dek çek, sonra kalmayı düşün.</translation>
    </message>
    <message>
        <source>The long hand</source>
        <translation>Uzun el</translation>
    </message>
    <message>
        <source>Three tiles win 27, four win 64 and five win 125, so one more is often worth it.</source>
        <translation>Üç taş 27, dört taş 64, beş taş 125 kazandırır; çoğu zaman bir taş daha almaya değer.</translation>
    </message>
    <message>
        <source>The double-blank 21</source>
        <translation>Çift boşlu 21</translation>
    </message>
    <message>
        <source>Three tiles that make 21 with the double blank beat even the banker’s 21.</source>
        <translation>Çift boşla 21 yapan üç taş, kasacının 21’ini bile yener.</translation>
    </message>
    <message>
        <source>A banker’s habit</source>
        <translation>Kasacının huyu</translation>
    </message>
    <message>
        <source>Rusty always draws to 20 and often goes bust, so stand early and let him.</source>
        <translation>Rusty hep 20 olana dek çeker ve sık sık batar; erken kal, bırak batsın.</translation>
    </message>
    <message>
        <source>Keeping a lead</source>
        <translation>Önde kalmak</translation>
    </message>
    <message>
        <source>A leader needs no long hand, only a safe one.</source>
        <translation>Önde olana uzun el değil, güvenli el gerekir.</translation>
    </message>
    <message>
        <source>Chasing a lead</source>
        <translation>Farkı kapatmak</translation>
    </message>
    <message>
        <source>Small wins will not do. Work out how long a hand you need, and go for it.</source>
        <translation>Küçük kazançlar yetmez. Kaç taşlık el gerektiğini hesapla ve onu kovala.</translation>
    </message>
    <message>
        <source>What a tile tells</source>
        <translation>Bir taş ne anlatır</translation>
    </message>
    <message>
        <source>Sprout judges you by your face-up tiles, so choose them to look weak.</source>
        <translation>Sprout seni açık taşlarına göre tartar; onları elin zayıf görünecek şekilde seç.</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Bir ev kuralı</translation>
    </message>
    <message>
        <source>At this table a double may count half its pips, so long hands come more often.</source>
        <translation>Bu masada çiftler yarı değerinde sayılabilir; uzun eller daha sık gelir.</translation>
    </message>
    <message>
        <source>Meet a Master</source>
        <translation>Bir Usta ile tanış</translation>
    </message>
    <message>
        <source>Duchess has no habit. Watch the score as closely as she does.</source>
        <translation>Duchess’ın belli bir huyu yok. Skoru onun kadar yakından izle.</translation>
    </message>
    <message>
        <source>The Masters’ table</source>
        <translation>Ustalar masası</translation>
    </message>
    <message>
        <source>Three Masters, and only first place wins. You will need all that you have learned.</source>
        <translation>Üç Usta var ve yalnızca birinci kazanır. Öğrendiğin her şey gerekecek.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobi</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Maç</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>Turn up that hidden tile</source>
        <translation>O kapalı taşı aç</translation>
    </message>
    <message>
        <source>Take your turn, by your seat’s own key</source>
        <translation>Kendi koltuğunun tuşuyla sıranı al</translation>
    </message>
    <message>
        <source>Change the round of a replay</source>
        <translation>Tekrarda turu değiştir</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Al</translation>
    </message>
    <message>
        <source>Buy a tile, or draw one as the banker</source>
        <translation>Taş al ya da kasacıysan taş çek</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Kal</translation>
    </message>
    <message>
        <source>Go to the start of a replay</source>
        <translation>Tekrarın başına git</translation>
    </message>
    <message>
        <source>‹‹ Round</source>
        <translation>‹‹ Tur</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Geri</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>İleri ›</translation>
    </message>
    <message>
        <source>Round ››</source>
        <translation>Tur ››</translation>
    </message>
    <message>
        <source>Go to the end of a replay</source>
        <translation>Tekrarın sonuna git</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Ask the coach for a hint</source>
        <translation>Koçtan ipucu iste</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Sonraki tur</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>İleri sar</translation>
    </message>
    <message>
        <source>Skip the rest of a round, or an animation</source>
        <translation>Turun kalanını ya da animasyonu atla</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Gizle</translation>
    </message>
    <message>
        <source>Cover your tiles again</source>
        <translation>Taşlarını yeniden gizle</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Leave a replay, a review, a puzzle, the guided game or full screen</source>
        <translation>Tekrardan, analizden, bulmacadan, rehberli oyundan veya tam ekrandan çık</translation>
    </message>
    <message>
        <source>Change who plays the tour and the puzzles</source>
        <translation>Turneyi ve bulmacaları kimin oynadığını değiştir</translation>
    </message>
    <message>
        <source>Practise with more puzzles, and your own mistakes</source>
        <translation>Başka bulmacalarla ve kendi hatalarınla alıştırma yap</translation>
    </message>
    <message>
        <source>Watch it played out</source>
        <translation>Devamını izle</translation>
    </message>
    <message>
        <source>Watch a puzzle played out</source>
        <translation>Bir bulmacanın devamını izle</translation>
    </message>
    <message>
        <source>Go from a result to the tour</source>
        <translation>Sonuçtan turneye git</translation>
    </message>
    <message>
        <source>Play on until everybody has banked once more</source>
        <translation>Herkes bir kez daha kasa olana kadar devam et</translation>
    </message>
    <message>
        <source>&amp;House rules and more…</source>
        <translation>&amp;Ev kuralları ve diğerleri…</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Koltukları değiştir</translation>
    </message>
    <message>
        <source>&amp;Stop the Match…</source>
        <translation>Maçı &amp;Durdur…</translation>
    </message>
    <message>
        <source>Stop a match early</source>
        <translation>Bir maçı erken bitir</translation>
    </message>
    <message>
        <source>Show all 28 tiles in their drawing order, after a round</source>
        <translation>Turdan sonra 28 taşı çekiliş sırasıyla göster</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Bilgisayara karşı</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Sırayla oyna</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Sonucu kopyala</translation>
    </message>
    <message>
        <source>Copy a daily result, to send to a friend</source>
        <translation>Arkadaşına göndermek için günün sonucunu kopyala</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Oyuncu değiştir</translation>
    </message>
    <message>
        <source>Step through a replay, a review or the tour</source>
        <translation>Tekrarda, analizde ya da turnede ilerle</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Tekrar oyna</translation>
    </message>
    <message>
        <source>Play again, after a match</source>
        <translation>Maçtan sonra tekrar oyna</translation>
    </message>
    <message>
        <source>One more rotation</source>
        <translation>Bir devir daha</translation>
    </message>
    <message>
        <source>&amp;Lobby</source>
        <translation>Lo&amp;bi</translation>
    </message>
    <message>
        <source>Go to the lobby</source>
        <translation>Lobiye git</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Yeni Maç…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>&amp;Her Şeyi Yedekle…</translation>
    </message>
    <message>
        <source>Restore a B&amp;ackup…</source>
        <translation>Yedeği Geri Yük&amp;le…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Tercihler…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;k</translation>
    </message>
    <message>
        <source>&amp;Hand Over a Seat</source>
        <translation>&amp;Koltuğu Bırak</translation>
    </message>
    <message>
        <source>Show the &amp;Boneyard</source>
        <translation>&amp;Yığını Göster</translation>
    </message>
    <message>
        <source>&amp;Replay the Last Round</source>
        <translation>Son Turu &amp;Tekrar İzle</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>Bir maçı analiz et</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tam &amp;Ekran</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Tile &amp;Count</source>
        <translation>&amp;Taş Sayımı</translation>
    </message>
    <message>
        <source>Show or hide the count of the 28 tiles</source>
        <translation>28 taşın sayımını göster ya da gizle</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Günlük</translation>
    </message>
    <message>
        <source>Show or hide the log of events</source>
        <translation>Olay günlüğünü göster ya da gizle</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ses</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Sesi aç ya da kapat</translation>
    </message>
    <message>
        <source>Read Out the &amp;Table</source>
        <translation>&amp;Masayı Sesli Oku</translation>
    </message>
    <message>
        <source>Read out the table to a screen reader</source>
        <translation>Masayı ekran okuyucuya okut</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Nasıl Oynanır</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Bu yardım</translation>
    </message>
    <message>
        <source>&amp;Learn the Game</source>
        <translation>&amp;Oyunu Öğren</translation>
    </message>
    <message>
        <source>&amp;About Twenty-One</source>
        <translation>Yirmi Bir &amp;Hakkında</translation>
    </message>
    <message>
        <source>{label} ({key})</source>
        <translation>{label} ({key})</translation>
    </message>
    <message>
        <source>{file} cannot be opened, and was left as it is: {cause}.</source>
        <translation>{file} açılamıyor, olduğu gibi bırakıldı: {cause}.</translation>
    </message>
    <message>
        <source>The folder of matches cannot be read: {cause}.</source>
        <translation>Maç klasörü okunamıyor: {cause}.</translation>
    </message>
    <message>
        <source>Open Match</source>
        <translation>Maç Aç</translation>
    </message>
    <message>
        <source>Export Match</source>
        <translation>Maçı Dışa Aktar</translation>
    </message>
    <message>
        <source>The export leaves out the round in play, which has hidden tiles.</source>
        <translation>Dışa aktarma, gizli taşlar içeren şu anki turu kapsamaz.</translation>
    </message>
    <message>
        <source>{file} is there already. Replace it?</source>
        <translation>{file} zaten var. Değiştirilsin mi?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Değiştir</translation>
    </message>
    <message>
        <source>Twenty-One backups</source>
        <translation>Yirmi Bir yedekleri</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Yedekle</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Geri Yükle</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Geri Yükle</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Yedek geri yüklendi.</translation>
    </message>
    <message>
        <source>{file} cannot be restored, and nothing was changed: {cause}.</source>
        <translation>{file} geri yüklenemiyor; hiçbir şey değişmedi: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>{file} yazılamadı: {cause}.</translation>
    </message>
    <message>
        <source>{file} holds the people, their records and the preferences. Matches in it: {count}.</source>
        <translation>{file} kişileri, karnelerini ve tercihleri içeriyor. İçindeki maç sayısı: {count}.</translation>
    </message>
    <message>
        <source>These could not be read, so they were left out: {files}.</source>
        <translation>Şunlar okunamadığı için dışarıda bırakıldı: {files}.</translation>
    </message>
    <message>
        <source>Matches, new or played further</source>
        <translation>Yeni ya da daha ilerlemiş maçlar</translation>
    </message>
    <message>
        <source>Matches that a reset had taken out</source>
        <translation>Sıfırlamayla çıkarılmış maçlar</translation>
    </message>
    <message>
        <source>Stars on the tour</source>
        <translation>Turne yıldızları</translation>
    </message>
    <message>
        <source>Daily results</source>
        <translation>Günlük sonuçlar</translation>
    </message>
    <message>
        <source>Positions to practise</source>
        <translation>Çalışılacak konumlar</translation>
    </message>
    <message>
        <source>The preferences that you have not set here</source>
        <translation>Burada ayarlanmamış tercihler</translation>
    </message>
    <message>
        <source>Restoring this backup adds:</source>
        <translation>Bu yedeği geri yüklemek şunları ekler:</translation>
    </message>
    <message>
        <source>A name that is taken here gets a number: {names}. If the two are one person, merge them in Statistics.</source>
        <translation>Burada kullanılan bir ada numara eklenir: {names}. İkisi aynı kişiyse İstatistikler’de birleştirilebilir.</translation>
    </message>
    <message>
        <source>In the backup, these people have been renamed, merged, reset or removed, and the same will be done here: {names}.</source>
        <translation>Yedekte bu kişiler yeniden adlandırılmış, birleştirilmiş, sıfırlanmış ya da kaldırılmış; aynısı burada da yapılacak: {names}.</translation>
    </message>
    <message>
        <source>This backup has no matches, people or results that are not here.</source>
        <translation>Bu yedekte burada olmayan maç, kişi ya da sonuç yok.</translation>
    </message>
    <message>
        <source>Twenty-One matches</source>
        <translation>Yirmi Bir maçları</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
    <message>
        <source>That match could not be deleted: {cause}.</source>
        <translation>Bu maç silinemedi: {cause}.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Back up to another disk (Game menu), or quit again to lose the changes.</source>
        <translation>Kaydedilemedi: {cause}. Kaydedilmeyenler: {things}. Başka bir diske yedekle (Oyun menüsü) ya da değişikliklerden vazgeçmek için yeniden çık.</translation>
    </message>
    <message>
        <source>Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.</source>
        <translation>Kaydedilemedi: {cause}. Kaydedilmeyenler: {things}. Oynamaya devam et; oyun denemeyi sürdürüyor.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Kaydetme yeniden çalışıyor.</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Kaydetme yeniden çalışıyor, hiçbir şey kaybolmadı.</translation>
    </message>
    <message>
        <source>Round {round} of {count} — Twenty-One</source>
        <translation>Tur {round}/{count} — Yirmi Bir</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Kopyalandı!</translation>
    </message>
    <message>
        <source>Copied, ready to paste: {line}</source>
        <translation>Kopyalandı, yapıştırabilirsin: {line}</translation>
    </message>
    <message>
        <source>Play for fun</source>
        <translation>Eğlencesine oyna</translation>
    </message>
    <message>
        <source>There were no puzzles yet.</source>
        <translation>O zaman henüz bulmaca yoktu.</translation>
    </message>
    <message>
        <source>You are part of the way through.</source>
        <translation>Maçın yarım kaldı.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Eight positions, each with one decision. Can you get them all right?</source>
        <translation>Sekiz konum, her birinde tek karar. Hepsini bilebilir misin?</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Bugünkülere başla</translation>
    </message>
    <message>
        <source>This day has gone by, but its puzzles are still here.</source>
        <translation>Bu gün geçti ama bulmacaları hâlâ burada.</translation>
    </message>
    <message>
        <source>You tried this day before your record was reset.</source>
        <translation>Bu günün maçını karnen sıfırlanmadan önce oynadın.</translation>
    </message>
    <message>
        <source>Your best run: {count} right in a row</source>
        <translation>Rekorun: art arda {count} doğru</translation>
    </message>
    <message>
        <source>What you missed will come back tomorrow.</source>
        <translation>Yanlış yaptıkların yarın yine gelecek.</translation>
    </message>
    <message>
        <source>Eight more</source>
        <translation>Sekiz tane daha</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} / {count}</translation>
    </message>
    <message>
        <source>This one caught you out before. {question}</source>
        <translation>Bunda daha önce yanılmıştın. {question}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Çek</translation>
    </message>
    <message>
        <source>{name}’s tiles were uncovered.</source>
        <translation>{name} adlı oyuncunun taşlarına bakıldı.</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Sıradaki: {name}</translation>
    </message>
    <message>
        <source>Look when nobody else can see the screen.</source>
        <translation>Ekranı senden başka kimse görmezken bak.</translation>
    </message>
    <message>
        <source>I’m {name}</source>
        <translation>Ben {name}</translation>
    </message>
    <message>
        <source>or press {key}, the key of your seat</source>
        <translation>ya da koltuğunun tuşu olan {key} tuşuna bas</translation>
    </message>
    <message>
        <source>Beat the bank</source>
        <translation>Kasayı yen</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over. A tile counts its pips. Ivory banks first, so you play.</source>
        <translation>21’i geçmeden 21’e kasacıdan daha çok yaklaş. Her taş, noktaları kadar sayılır. İlk kasa Ivory, yani oyuncu sensin.</translation>
    </message>
    <message>
        <source>Buy tiles</source>
        <translation>Taş al</translation>
    </message>
    <message>
        <source>Your first two tiles make 7, and only you can read them. Each cost a chip, and those chips are your wager. Buy another.</source>
        <translation>İlk iki taşın 7 ediyor ve onları yalnız sen görüyorsun. Her birine bir fiş ödedin; bu fişler senin bahsin. Bir taş daha al.</translation>
    </message>
    <message>
        <source>Turn one up</source>
        <translation>Birini aç</translation>
    </message>
    <message>
        <source>Only two tiles may stay hidden. Turn up any of the three: the banker is not told whether it is the new one.</source>
        <translation>Yalnızca iki taş kapalı kalabilir. Üçünden birini aç: kasacı onun yeni taş olup olmadığını bilmez.</translation>
    </message>
    <message>
        <source>A blank is 0 or 7</source>
        <translation>Boş, 0 ya da 7’dir</translation>
    </message>
    <message>
        <source>Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so 10 more pips are safe. Dare another tile.</source>
        <translation>Taşının boş yarısı 7 sayılıyor, toplam 18. Ama gerekince 0’a iner, yani 10 noktaya daha yerin var. Bir taşı daha göze al.</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Hâlâ oyundasın</translation>
    </message>
    <message>
        <source>The blank has dropped to 0, and you have 20. Turn up another tile.</source>
        <translation>Boş 0’a indi, elin 20 oldu. Bir taş daha aç.</translation>
    </message>
    <message>
        <source>More tiles pay more</source>
        <translation>Çok taş, çok kazanç</translation>
    </message>
    <message>
        <source>That was worth the risk: a win on three tiles pays 27, but on four it pays 64. Now only 1 pip is safe, so stand.</source>
        <translation>Riske değdi: üç taşla kazanmak 27, dört taşla ise 64 getirir. Artık yalnızca 1 noktaya yerin var, o yüzden kal.</translation>
    </message>
    <message>
        <source>You win 64</source>
        <translation>64 kazandın</translation>
    </message>
    <message>
        <source>20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 that you paid for them. Now the bank passes to you.</source>
        <translation>20, 18’i geçer; dört taşın 64 fiş kazandırır. Kaybetseydin yalnızca ödediğin 4 fiş giderdi. Şimdi kasa sana geçiyor.</translation>
    </message>
    <message>
        <source>Take the bank</source>
        <translation>Kasaya geç</translation>
    </message>
    <message>
        <source>The banker goes last, and draws free tiles face up. Ivory stood on two hidden tiles, and 9 will hardly beat them. Draw.</source>
        <translation>Kasacı en son oynar, taşları bedava ve açık çeker. Ivory iki kapalı taşla kaldı; 9 ile onu yenmen zor. Çek.</translation>
    </message>
    <message>
        <source>Ties go to the bank</source>
        <translation>Beraberlik kasanın</translation>
    </message>
    <message>
        <source>With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand.</source>
        <translation>Elin 20 iken seni yalnızca 21 yener. Batarsan Ivory’ye ödeme yaparsın. Kal.</translation>
    </message>
    <message>
        <source>The bank holds</source>
        <translation>Kasa dayandı</translation>
    </message>
    <message>
        <source>The bank wins little and pays a lot, so everyone takes it equally often.</source>
        <translation>Kasa az kazanır, çok öder; bu yüzden herkes eşit sayıda kasa olur.</translation>
    </message>
    <message>
        <source>Not sure? Ask</source>
        <translation>Emin değilsen sor</translation>
    </message>
    <message>
        <source>15 is awkward. Ask the coach for a hint, and then do as it says.</source>
        <translation>15 zor bir toplam. Koçtan ipucu iste ve dediğini yap.</translation>
    </message>
    <message>
        <source>Over 21, you lose your wager at once. The move was still right: it risked 3 chips to win 27.</source>
        <translation>21’i geçince bahsini hemen kaybedersin. Hamle yine de doğruydu: 27 kazanmak için 3 fiş riske ettin.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>İşte oyun bu</translation>
    </message>
    <message>
        <source>Ivory went bust too, and you have the most chips, so you win the match. F1 has the rules at any time.</source>
        <translation>Ivory de battı; en çok fiş sende, maçı kazandın. Kurallar için istediğin an F1’e bas.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>Round {round} of {count}</source>
        <translation>Tur {round}/{count}</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>Yıldız kazanıldı</translation>
    </message>
    <message>
        <source>For a star</source>
        <translation>Bir yıldız için</translation>
    </message>
    <message>
        <source>Wait! {judgement}</source>
        <translation>Bir dakika! {judgement}</translation>
    </message>
    <message>
        <source>Choose it again to go ahead.</source>
        <translation>Kararlıysan bir daha seç.</translation>
    </message>
    <message>
        <source>The coach has no answer this time.</source>
        <translation>Koçun bu kez bir yanıtı yok.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tekrar dene</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Dağıt</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Kim kazandı?</translation>
    </message>
    <message>
        <source>Everyone draws a tile, and the heaviest banks first.</source>
        <translation>Herkes bir taş çeker; en büyüğünü çeken ilk kasa olur.</translation>
    </message>
    <message>
        <source>Everybody can look now. The bank plays next.</source>
        <translation>Artık herkes bakabilir. Sıra kasada.</translation>
    </message>
    <message>
        <source>Play the bank</source>
        <translation>Kasa oynasın</translation>
    </message>
    <message>
        <source>See how you did</source>
        <translation>Sonucunu gör</translation>
    </message>
    <message>
        <source>Turning up a tile for you…</source>
        <translation>Senin yerine bir taş açılıyor…</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you stand.</source>
        <translation>Bir elde en çok dokuz taş olur, o yüzden kalıyorsun.</translation>
    </message>
    <message>
        <source>No tile can bust you, so you draw.</source>
        <translation>Hiçbir taş seni batıramaz, o yüzden çekiyorsun.</translation>
    </message>
    <message>
        <source>That is 21, so you stand.</source>
        <translation>21 oldu, o yüzden kalıyorsun.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Sıra {name} adlı oyuncuda.</translation>
    </message>
    <message>
        <source>{name} plays the bank, and everybody may look.</source>
        <translation>Kasayı {name} oynuyor, herkes bakabilir.</translation>
    </message>
    <message>
        <source>Hands off for a moment, or press {key}.</source>
        <translation>Bir an hiçbir şeye basma ya da {key} tuşuna bas.</translation>
    </message>
    <message>
        <source>Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.</source>
        <translation>Üç kapalı taşından birini aç: üstüne tıkla ya da 1, 2 veya 3’e bas.</translation>
    </message>
    <message>
        <source>Nine tiles is the most that a hand can hold, so you must stand.</source>
        <translation>Bir elde en çok dokuz taş olur, kalmak zorundasın.</translation>
    </message>
    <message>
        <source>The bank usually loses, but everyone takes it equally often. Ties are yours.</source>
        <translation>Kasa çoğunlukla kaybeder ama herkes eşit sayıda kasa olur. Beraberlikler senin.</translation>
    </message>
    <message>
        <source>The round is settled.</source>
        <translation>Turun hesabı kapandı.</translation>
    </message>
    <message>
        <source>Replay: {event}</source>
        <translation>Tekrar: {event}</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Hata {number}/{count}</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Önceki</translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} açık hata</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear mistakes</source>
        <translation>Açık hata yok</translation>
    </message>
    <message>
        <source>A clear mistake is a much worse move, for a reason that you could see on the table.</source>
        <translation>Açık hata, nedenini masada görebileceğin çok daha kötü bir hamledir.</translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>Koç, daha yakın {count} kararda başka seçim yapardı. Bu yalnızca İstatistiklerdeki puanı etkiler.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles were neither lucky nor unlucky.</source>
        <translation>Taşlar ne şanslı ne şanssızdı.</translation>
    </message>
    <message>
        <source>The tiles were lucky.</source>
        <translation>Taşlar şanslıydı.</translation>
    </message>
    <message>
        <source>The tiles were unlucky.</source>
        <translation>Taşlar şanssızdı.</translation>
    </message>
    <message>
        <source>The coach is going over the match… {share}</source>
        <translation>Koç maçı inceliyor… {share}</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Yönerge</translation>
    </message>
    <message>
        <source>Press {table} to hear the table, and {help} for the rules and keys.</source>
        <translation>Masayı dinlemek için {table}, kurallar ve tuşlar için {help} tuşuna bas.</translation>
    </message>
    <message>
        <source>Log of the match</source>
        <translation>Maç günlüğü</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>Taş sayımı</translation>
    </message>
    <message>
        <source>Tiles already seen: {count}</source>
        <translation>Görülen taşlar: {count}</translation>
    </message>
    <message>
        <source>Tiles that bust you: {count}</source>
        <translation>Batıran taşlar: {count}</translation>
    </message>
    <message>
        <source>Tiles that lower your total: {count}</source>
        <translation>Toplamı düşürenler: {count}</translation>
    </message>
    <message>
        <source>Tiles that make 21: {count}</source>
        <translation>21 yapan taşlar: {count}</translation>
    </message>
    <message>
        <source>Some settings could not be read, and are back to their defaults.</source>
        <translation>Bazı ayarlar okunamadı ve varsayılana döndü.</translation>
    </message>
    <message>
        <source>The game is in English, because no font for {language} is installed.</source>
        <translation>{language} için yazı tipi yüklü olmadığından oyun İngilizce açıldı.</translation>
    </message>
    <message>
        <source>Something went wrong in the game, but your match is safe. Details: {file}</source>
        <translation>Oyunda bir sorun çıktı ama maçın güvende. Ayrıntılar: {file}</translation>
    </message>
    <message>
        <source>Something went wrong in the game. Details: {file}</source>
        <translation>Oyunda bir şeyler ters gitti. Ayrıntılar: {file}</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>normal bir dosya değil</translation>
    </message>
    <message>
        <source>it lacks {file}</source>
        <translation>içinde {file} yok</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>okunamıyor: {cause}</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip file</source>
        <translation>bozuk ya da bir zip dosyası değil</translation>
    </message>
    <message>
        <source>it is not a Twenty-One backup</source>
        <translation>bir Yirmi Bir yedeği değil</translation>
    </message>
    <message>
        <source>{file} would lie outside the game’s folder</source>
        <translation>{file} oyunun klasörünün dışında kalırdı</translation>
    </message>
    <message>
        <source>{file} does not belong in a backup</source>
        <translation>{file} bir yedeğe ait değil</translation>
    </message>
    <message>
        <source>{file} is missing from it, or is damaged</source>
        <translation>içinde {file} eksik ya da bozuk</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way that the game cannot read</source>
        <translation>şifreli ya da oyunun okuyamadığı bir biçimde sıkıştırılmış</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>{size} MB’tan büyük</translation>
    </message>
    <message>
        <source>it is larger than 5 MB, which no match is</source>
        <translation>5 MB’tan büyük, oysa hiçbir maç bu kadar büyük olmaz</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>UTF-8 ya da UTF-16 metni değil</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>içi boş</translation>
    </message>
    <message>
        <source>the length of the deal code</source>
        <translation>dağıtım kodunun uzunluğu</translation>
    </message>
    <message>
        <source>the year of {field}</source>
        <translation>{field} yılı</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match</source>
        <translation>bir Yirmi Bir maçı değil</translation>
    </message>
    <message>
        <source>it is not a Twenty-One match: its {field} is not {value}</source>
        <translation>bir Yirmi Bir maçı değil: {field} alanı {value} değil</translation>
    </message>
    <message>
        <source>it has format version {number}, which needs a newer Twenty-One</source>
        <translation>biçim sürümü {number}; bunun için daha yeni bir Yirmi Bir gerekiyor</translation>
    </message>
    <message>
        <source>there is no format version {number}</source>
        <translation>{number} diye bir biçim sürümü yok</translation>
    </message>
    <message>
        <source>it is truncated: it breaks off at {place}</source>
        <translation>dosya eksik, şurada kesiliyor: {place}</translation>
    </message>
    <message>
        <source>it is damaged at {place}</source>
        <translation>şurası bozuk: {place}</translation>
    </message>
    <message>
        <source>the name of seat {number} is empty</source>
        <translation>{number}. koltuğun adı boş</translation>
    </message>
    <message>
        <source>the name of seat {number} is longer than {count} characters</source>
        <translation>{number}. koltuğun adı {count} karakterden uzun</translation>
    </message>
    <message>
        <source>the name of seat {number} has a line break or another control character</source>
        <translation>{number}. koltuğun adında satır sonu ya da başka bir denetim karakteri var</translation>
    </message>
    <message>
        <source>the name of seat {number} is already taken by another seat</source>
        <translation>{number}. koltuğun adı başka bir koltukta kullanılıyor</translation>
    </message>
    <message>
        <source>{field} must have a sum for each seat, adding up to 0</source>
        <translation>{field} her koltuk için bir tutar içermeli ve toplamı 0 olmalı</translation>
    </message>
    <message>
        <source>seat {number} is a computer&apos;s, so it has no stand_in</source>
        <translation>{number}. koltuk bilgisayarın, bu yüzden stand_in alanı olamaz</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, not {value}</source>
        <translation>{field}, {low} ile {high} arasında olmalı; {value} olamaz</translation>
    </message>
    <message>
        <source>{field} must be one of {choices}, not {value}</source>
        <translation>{field} şunlardan biri olmalı: {choices}; {value} olamaz</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}: {cause}</translation>
    </message>
    <message>
        <source>the number of seats</source>
        <translation>koltuk sayısı</translation>
    </message>
    <message>
        <source>the {field} of seat {number}</source>
        <translation>{number}. koltuğun {field} alanı</translation>
    </message>
    <message>
        <source>payout is &apos;wager&apos; or &apos;price&apos;, not {value}</source>
        <translation>payout, &apos;wager&apos; ya da &apos;price&apos; olmalı; {value} olamaz</translation>
    </message>
    <message>
        <source>{field} is true or false, not {value}</source>
        <translation>{field}, true ya da false olmalı; {value} olamaz</translation>
    </message>
    <message>
        <source>{value} is not a house rule</source>
        <translation>{value} bir ev kuralı değil</translation>
    </message>
    <message>
        <source>{value} is not an action; use draw, stand or show 2-5</source>
        <translation>{value} bir hamle değil; draw, stand ya da show 2-5 kullan</translation>
    </message>
    <message>
        <source>{value} is not a tile; tiles run from 0-0 to 6-6</source>
        <translation>{value} bir taş değil; taşlar 0-0 ile 6-6 arasındadır</translation>
    </message>
    <message>
        <source>the boneyard has {count} tiles instead of 28</source>
        <translation>yığında 28 yerine {count} taş var</translation>
    </message>
    <message>
        <source>the boneyard repeats {tile} and lacks {other}</source>
        <translation>yığında {tile} yineleniyor, {other} ise eksik</translation>
    </message>
    <message>
        <source>the round before it is not finished</source>
        <translation>önceki tur bitmemiş</translation>
    </message>
    <message>
        <source>the match is over after {count} rounds</source>
        <translation>maç {count} turun sonunda bitiyor</translation>
    </message>
    <message>
        <source>no round has been dealt</source>
        <translation>henüz hiçbir tur dağıtılmadı</translation>
    </message>
    <message>
        <source>the round is over</source>
        <translation>tur bitmiş</translation>
    </message>
    <message>
        <source>a tile is turned up only after a purchase</source>
        <translation>taş ancak bir taş alındıktan sonra açılır</translation>
    </message>
    <message>
        <source>{tile} is not one of the three face-down tiles</source>
        <translation>{tile}, üç kapalı taştan biri değil</translation>
    </message>
    <message>
        <source>one of the three face-down tiles must be turned up first</source>
        <translation>önce üç kapalı taştan biri açılmalı</translation>
    </message>
    <message>
        <source>a hand holds nine tiles at most</source>
        <translation>bir elde en çok dokuz taş olur</translation>
    </message>
    <message>
        <source>expected {kind}, got {other}</source>
        <translation>{kind} beklenirken {other} bulundu</translation>
    </message>
    <message>
        <source>object missing required field {field}</source>
        <translation>nesnede zorunlu {field} alanı eksik</translation>
    </message>
    <message>
        <source>{place}, {detail}</source>
        <translation>{place}, {detail}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>{number}. satır</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>iç içe çok fazla düzey içeriyor</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>{number}. tur</translation>
    </message>
    <message>
        <source>it is damaged: {cause}</source>
        <translation>bozuk: {cause}</translation>
    </message>
    <message>
        <source>action {number}</source>
        <translation>{number}. hamle</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>{number}. koltuk</translation>
    </message>
    <message>
        <source>tile {number}</source>
        <translation>{number}. taş</translation>
    </message>
    <message>
        <source>Turn up {tile}</source>
        <translation>{tile} taşını aç</translation>
    </message>
    <message>
        <source>Too close to call: take your pick.</source>
        <translation>Arada pek fark yok: seçim senin.</translation>
    </message>
    <message>
        <source>You have to stand.</source>
        <translation>Kalmak zorundasın.</translation>
    </message>
    <message>
        <source>I’d turn up {tile}.</source>
        <translation>Ben olsam {tile} taşını açardım.</translation>
    </message>
    <message>
        <source>{title}: {figure}</source>
        <translation>{title}: {figure}</translation>
    </message>
    <message>
        <source>Estimated worth — {options}.</source>
        <translation>Tahmini değer — {options}.</translation>
    </message>
    <message>
        <source>Worth on average — {options}.</source>
        <translation>Ortalama değer — {options}.</translation>
    </message>
    <message>
        <source>Whichever tile the banker sees, your prospects are about the same.</source>
        <translation>Kasacı hangi taşı görürse görsün şansın aşağı yukarı aynı.</translation>
    </message>
    <message>
        <source>A hand holds nine tiles at most.</source>
        <translation>Bir elde en çok dokuz taş olur.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would lower your total.</source>
        <translation>Görmediğin {unseen} taşın {hurting} tanesi toplamını düşürür.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {hurting} would bust you or lower your total.</source>
        <translation>Görmediğin {unseen} taşın {hurting} tanesi seni batırır ya da toplamını düşürür.</translation>
    </message>
    <message>
        <source>A win with these tiles is enough: you would end on {own}, and {name} on {other}.</source>
        <translation>Bu taşlarla kazanmak yeter: sen {own}, {name} ise {other} ile bitirir.</translation>
    </message>
    <message>
        <source>Even a win with these tiles would leave you on {own}, and {name} on {other}.</source>
        <translation>Bu taşlarla kazansan bile sende {own}, {name} tarafında {other} olur.</translation>
    </message>
    <message>
        <source>Even if this hand loses, you end on {own}, and {name} on {other}.</source>
        <translation>Bu el kaybetse bile sen {own}, {name} ise {other} ile bitirir.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: a player who has stood usually has more.</source>
        <translation>{total} kalmak için çok düşük: kalan bir oyuncuda genelde daha fazlası olur.</translation>
    </message>
    <message>
        <source>No tile can bust you, and one more lifts a win from {now} to {then}.</source>
        <translation>Hiçbir taş seni batıramaz; bir taş daha alırsan kazanç {now} yerine {then} olur.</translation>
    </message>
    <message>
        <source>{total} is too low to stand on: the banker usually draws past it.</source>
        <translation>{total} kalmak için çok düşük: kasacı genelde bunu geçene kadar çeker.</translation>
    </message>
    <message>
        <source>Nothing beats your double-blank 21, and a fourth tile gives it up.</source>
        <translation>Çift boşlu 21’ini hiçbir şey yenemez; dördüncü taş onu bozar.</translation>
    </message>
    <message>
        <source>{figure} to win the match</source>
        <translation>maçı kazanma şansı {figure}</translation>
    </message>
    <message>
        <source>Standing on {total} wins the hand only about {share} of the time.</source>
        <translation>{total} ile kalırsan eli kazanma şansın yalnızca {share} kadar.</translation>
    </message>
    <message>
        <source>Standing on {total} already wins the hand about {share} of the time.</source>
        <translation>{total} ile kalırsan eli kazanma şansın zaten {share} kadar.</translation>
    </message>
    <message>
        <source>{name} kept the first two tiles, so {total} wins about {share} of the time.</source>
        <translation>{name} ilk iki taşında kaldı; bu yüzden {total} yaklaşık {share} oranında kazanır.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low, so {total} wins about {share} of the time.</source>
        <translation>{name} huyu yüzünden kasada sık sık düşük kalır; {total} yaklaşık {share} oranında kazanır.</translation>
    </message>
    <message>
        <source>{name}’s habit often busts the bank, so {total} wins about {share} of the time.</source>
        <translation>{name} huyu yüzünden kasada sık sık batar; {total} yaklaşık {share} oranında kazanır.</translation>
    </message>
    <message>
        <source>{name}’s habit often leaves the bank low or bust, so {total} wins about {share} of the time.</source>
        <translation>{name} huyu yüzünden kasada sık sık düşük kalır ya da batar; {total} yaklaşık {share} oranında kazanır.</translation>
    </message>
    <message>
        <source>To come first, it matters more whom you beat than how much you collect.</source>
        <translation>Birinci olmak için kimi yendiğin, ne kadar topladığından önemli.</translation>
    </message>
    <message>
        <source>To come first, a bigger win than {now} is worth the risk.</source>
        <translation>Birinci olmak için {now} üzerinde bir kazanç riske değer.</translation>
    </message>
    <message>
        <source>To come first, it is better to keep a loss small.</source>
        <translation>Birinci olmak için kaybı küçük tutmak daha iyi.</translation>
    </message>
    <message>
        <source>To come first, a safe win matters more than a big one.</source>
        <translation>Birinci olmak için güvenli kazanç büyük kazançtan önemli.</translation>
    </message>
    <message>
        <source>Fine: it is too close to call.</source>
        <translation>Olur: arada pek fark yok.</translation>
    </message>
    <message>
        <source>I’d buy.</source>
        <translation>Ben olsam alırdım.</translation>
    </message>
    <message>
        <source>I’d draw.</source>
        <translation>Ben olsam çekerdim.</translation>
    </message>
    <message>
        <source>I’d stand.</source>
        <translation>Ben olsam kalırdım.</translation>
    </message>
    <message>
        <source>Average result of this round: {figure}</source>
        <translation>Bu turun ortalama sonucu: {figure}</translation>
    </message>
    <message>
        <source>under {share}</source>
        <translation>{share} altı</translation>
    </message>
    <message>
        <source>over {share}</source>
        <translation>{share} üstü</translation>
    </message>
    <message>
        <source>Chance of winning the match — {options}.</source>
        <translation>Maçı kazanma şansı — {options}.</translation>
    </message>
    <message>
        <source>Buying was better.</source>
        <translation>Almak daha iyiydi.</translation>
    </message>
    <message>
        <source>Drawing was better.</source>
        <translation>Çekmek daha iyiydi.</translation>
    </message>
    <message>
        <source>Standing was better.</source>
        <translation>Kalmak daha iyiydi.</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>Bir taş çektin.</translation>
    </message>
    <message>
        <source>{tile} leaves the banker the hardest guess about your total.</source>
        <translation>{tile} açılırsa kasacı senin toplamını tahmin etmekte en çok zorlanır.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely lose.</source>
        <translation>{total} ile kalırsan kaybetmen neredeyse kesin.</translation>
    </message>
    <message>
        <source>Standing on {total} would almost surely win the hand.</source>
        <translation>{total} ile kalmak eli neredeyse kesin kazanır.</translation>
    </message>
    <message>
        <source>Standing cannot lose the match.</source>
        <translation>Kalmak maçı garantiler.</translation>
    </message>
    <message>
        <source>Standing cannot win the match.</source>
        <translation>Kalarak maç kazanılamaz.</translation>
    </message>
    <message>
        <source>The risk and the reward just about cancel out.</source>
        <translation>Risk ile ödül hemen hemen denk.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a win from {now} to {then}.</source>
        <translation>Görmediğin {unseen} taşın yalnızca {busting} tanesi batırır; bir taş daha kazancı {now} yerine {then} yapar.</translation>
    </message>
    <message>
        <source>One more tile lifts a win from {now} to {then}.</source>
        <translation>Bir taş daha alırsan kazanç {now} yerine {then} olur.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {helping} would raise your total.</source>
        <translation>Görmediğin {unseen} taşın {helping} tanesi toplamını yükseltir.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, {busting} would bust you.</source>
        <translation>Görmediğin {unseen} taşın {busting} tanesi seni batırır.</translation>
    </message>
    <message>
        <source>Of {unseen} unseen tiles, only {helping} would help you.</source>
        <translation>Görmediğin {unseen} taşın yalnızca {helping} tanesi işine yarar.</translation>
    </message>
    <message>
        <source>Right! Buying is best.</source>
        <translation>Doğru! En iyisi almak.</translation>
    </message>
    <message>
        <source>Right! Drawing is best.</source>
        <translation>Doğru! En iyisi çekmek.</translation>
    </message>
    <message>
        <source>Right! Standing is best.</source>
        <translation>Doğru! En iyisi kalmak.</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Yine de al</translation>
    </message>
    <message>
        <source>Draw anyway</source>
        <translation>Yine de çek</translation>
    </message>
    <message>
        <source>Stand anyway</source>
        <translation>Yine de kal</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{right} / {count} doğru</translation>
    </message>
    <message>
        <source>You made {net}, where Master would have made {par}</source>
        <translation>Sen {net} yaptın, Usta {par} yapardı</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Oynandı</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Henüz seri yok</translation>
    </message>
    <message>
        <source>The streak has ended</source>
        <translation>Seri sona erdi</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (rekor: {best})</translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>Üst üste {count} gün</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty-One {date} {squares} {result}</source>
        <translation>Yirmi Bir {date} {squares} {result}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Taş</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>Bahis</translation>
    </message>
    <message>
        <source>A win pays</source>
        <translation>Kazanç</translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>{count} tur oynanacak</numerusform>
        </translation>
    </message>
    <message>
        <source>Who banks first?</source>
        <translation>İlk kasa kim?</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Son tur</translation>
    </message>
    <message>
        <source>You bank next</source>
        <translation>Sonraki kasa sensin</translation>
    </message>
    <message>
        <source>{name} banks next</source>
        <translation>Sonraki kasa {name}</translation>
    </message>
    <message>
        <source>level</source>
        <translation>eşit</translation>
    </message>
    <message>
        <source>{gap} ahead</source>
        <translation>{gap} önde</translation>
    </message>
    <message>
        <source>{gap} behind</source>
        <translation>{gap} geride</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} veya {high}</translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>{unseen} taşın {count} tanesi batırır</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile busts</source>
        <translation>Hiçbir taş batırmaz</translation>
    </message>
    <message>
        <source>Unbeatable</source>
        <translation>Yenilmez</translation>
    </message>
    <message>
        <source>Collect up to {wagers} · pay up to {payouts}</source>
        <translation>En çok: kazanç {wagers} · ödeme {payouts}</translation>
    </message>
    <message>
        <source>A win pays {amount}</source>
        <translation>Kazanç: {amount}</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Senin turun</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>Toplamın</translation>
    </message>
    <message>
        <source>{tile}, which bust the hand</source>
        <translation>{tile}, eli batıran taş</translation>
    </message>
    <message>
        <source>Chips plus wagers: level with {name}</source>
        <translation>Fişler ve bahisler: {name} ile başa baş</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} ahead of {name}</source>
        <translation>Fişler ve bahisler: {name} karşısında {gap} önde</translation>
    </message>
    <message>
        <source>Chips plus wagers: {gap} behind {name}</source>
        <translation>Fişler ve bahisler: {name} karşısında {gap} geride</translation>
    </message>
    <message>
        <source>A win collects {wagers} · a loss pays {payouts}</source>
        <translation>Kazanırsan {wagers} alır · kaybedersen {payouts} ödersin</translation>
    </message>
    <message>
        <source>{tile}, face up</source>
        <translation>{tile}, açık</translation>
    </message>
    <message>
        <source>{tile}, hidden from the others</source>
        <translation>{tile}, diğerlerine kapalı</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>kapalı taş</translation>
    </message>
    <message>
        <source>{name}, the banker, {chips}.</source>
        <translation>{name}, kasacı, {chips}.</translation>
    </message>
    <message>
        <source>{name}, {chips}.</source>
        <translation>{name}, {chips}.</translation>
    </message>
    <message>
        <source>Wager {amount}.</source>
        <translation>Bahis {amount}.</translation>
    </message>
    <message>
        <source>Total {total}.</source>
        <translation>Toplam {total}.</translation>
    </message>
    <message>
        <source>Result {amount}.</source>
        <translation>Sonuç {amount}.</translation>
    </message>
    <message>
        <source>Bust.</source>
        <translation>Battı.</translation>
    </message>
    <message>
        <source>Stood.</source>
        <translation>Kaldı.</translation>
    </message>
    <message>
        <source>To play.</source>
        <translation>Sırası geldi.</translation>
    </message>
    <message>
        <source>{key} turns up {tile}</source>
        <translation>{key}, {tile} taşını açar</translation>
    </message>
    <message>
        <source>{name} drew {tile}.</source>
        <translation>{name}, {tile} çekti.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>{tile} çektin.</translation>
    </message>
    <message>
        <source>{name} banks first.</source>
        <translation>İlk kasa {name}.</translation>
    </message>
    <message>
        <source>You bank first.</source>
        <translation>İlk kasa sensin.</translation>
    </message>
    <message>
        <source>Round {round}: {name} took the bank.</source>
        <translation>{round}. tur: {name} kasa oldu.</translation>
    </message>
    <message>
        <source>Round {round}: you took the bank.</source>
        <translation>{round}. tur: kasa sen oldun.</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>Maçı {name} kazandı</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Maçı kazandın!</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names} birinciliği paylaştı</translation>
    </message>
    <message>
        <source>{place}. {name}: {chips}</source>
        <translation>{place}. {name}: {chips}</translation>
    </message>
    <message>
        <source>{debtor} owes {creditor} {amount}.</source>
        <translation>{debtor}, {creditor} adlı oyuncuya {amount} borçlu.</translation>
    </message>
    <message>
        <source>Nobody owes anything.</source>
        <translation>Kimsenin borcu yok.</translation>
    </message>
    <message>
        <source>Nobody wins this match</source>
        <translation>Bu maçı kimse kazanmadı</translation>
    </message>
    <message>
        <source>{verdict}. {name} lost {net}.</source>
        <translation>{verdict}. {name}, {net} kaybetti.</translation>
    </message>
    <message>
        <source>{verdict}. You lost {net}.</source>
        <translation>{verdict}. {net} kaybettin.</translation>
    </message>
    <message>
        <source>{verdict}. {name} won {stake} × {times} = {net}.</source>
        <translation>{verdict}. {name}, {stake} × {times} = {net} kazandı.</translation>
    </message>
    <message>
        <source>{verdict}. You won {stake} × {times} = {net}.</source>
        <translation>{verdict}. {stake} × {times} = {net} kazandın.</translation>
    </message>
    <message>
        <source>{name} made {net} at the bank.</source>
        <translation>{name}, kasa olarak {net} kazandı.</translation>
    </message>
    <message>
        <source>You made {net} at the bank.</source>
        <translation>Kasa olarak {net} kazandın.</translation>
    </message>
    <message>
        <source>{name} paid out {net} at the bank.</source>
        <translation>{name}, kasa olarak {net} ödedi.</translation>
    </message>
    <message>
        <source>You paid out {net} at the bank.</source>
        <translation>Kasa olarak {net} ödedin.</translation>
    </message>
    <message>
        <source>{name} broke even at the bank.</source>
        <translation>{name}, kasa olarak başa baş çıktı.</translation>
    </message>
    <message>
        <source>You broke even at the bank.</source>
        <translation>Kasa olarak başa baş çıktın.</translation>
    </message>
    <message>
        <source>{name} bought {tiles}.</source>
        <translation>{name}, {tiles} aldı.</translation>
    </message>
    <message>
        <source>You bought {tiles}.</source>
        <translation>{tiles} aldın.</translation>
    </message>
    <message>
        <source>{name} bought two tiles.</source>
        <translation>{name} iki taş aldı.</translation>
    </message>
    <message>
        <source>You bought two tiles.</source>
        <translation>İki taş aldın.</translation>
    </message>
    <message>
        <source>{name} bought a tile.</source>
        <translation>{name} bir taş aldı.</translation>
    </message>
    <message>
        <source>You bought a tile.</source>
        <translation>Bir taş aldın.</translation>
    </message>
    <message>
        <source>{name} turned up {tile}.</source>
        <translation>{name}, {tile} taşını açtı.</translation>
    </message>
    <message>
        <source>You turned up {tile}.</source>
        <translation>{tile} taşını açtın.</translation>
    </message>
    <message>
        <source>{name} drew {tile}, making {total}.</source>
        <translation>{name}, {tile} çekti; toplam {total}.</translation>
    </message>
    <message>
        <source>You drew {tile}, making {total}.</source>
        <translation>{tile} çektin; toplam {total}.</translation>
    </message>
    <message>
        <source>{name} stood on {total}.</source>
        <translation>{name}, {total} ile kaldı.</translation>
    </message>
    <message>
        <source>You stood on {total}.</source>
        <translation>{total} ile kaldın.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name} kaldı.</translation>
    </message>
    <message>
        <source>You stood.</source>
        <translation>Kaldın.</translation>
    </message>
    <message>
        <source>{name} went bust.</source>
        <translation>{name} battı.</translation>
    </message>
    <message>
        <source>You went bust.</source>
        <translation>Battın.</translation>
    </message>
    <message>
        <source>{name} went bust and lost {wager}.</source>
        <translation>{name} battı ve {wager} kaybetti.</translation>
    </message>
    <message>
        <source>You went bust and lost {wager}.</source>
        <translation>Battın ve {wager} kaybettin.</translation>
    </message>
    <message>
        <source>{name} showed {tiles}: {total}.</source>
        <translation>{name}, {tiles} gösterdi: {total}.</translation>
    </message>
    <message>
        <source>You showed {tiles}: {total}.</source>
        <translation>{tiles} gösterdin: {total}.</translation>
    </message>
    <message>
        <source>Level at the very end</source>
        <translation>Başa baş bitti</translation>
    </message>
    <message>
        <source>{name} led after every round</source>
        <translation>{name} her turun sonunda öndeydi</translation>
    </message>
    <message>
        <source>You led after every round</source>
        <translation>Her turun sonunda öndeydin</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}</source>
        <translation>{name} {round}. turda kalıcı olarak öne geçti</translation>
    </message>
    <message>
        <source>You took the lead for good in round {round}</source>
        <translation>{round}. turda kalıcı olarak öne geçtin</translation>
    </message>
    <message>
        <source>It was stopped before everybody had banked. The rounds that were paid count.</source>
        <translation>Herkes kasa olmadan durduruldu. Ödenen turlar geçerli.</translation>
    </message>
    <message>
        <source>The win went to whoever led after round {round}. The chips are from all rounds.</source>
        <translation>{round}. turdan sonra önde olan kazandı. Fişler tüm turlara ait.</translation>
    </message>
    <message>
        <source>Best hand: {name} won {amount} in round {round}.</source>
        <translation>En iyi el: {name}, {round}. turda {amount} kazandı.</translation>
    </message>
    <message>
        <source>Best play: {name} stood on {total} in round {round}.</source>
        <translation>En iyi hamle: {name}, {round}. turda {total} ile kaldı.</translation>
    </message>
    <message>
        <source>Best play: {name} took a tile on {total} in round {round}.</source>
        <translation>En iyi hamle: {name}, {round}. turda {total} ile taş aldı.</translation>
    </message>
    <message>
        <source>Over these {matches} matches: {wins} won, {net} in all.</source>
        <translation>Bu {matches} maçta: {wins} galibiyet, toplam {net}.</translation>
    </message>
    <message>
        <source>An earlier match</source>
        <translation>Eski bir maç</translation>
    </message>
    <message>
        <source>Played on {date}</source>
        <translation>Oynandığı gün: {date}</translation>
    </message>
    <message>
        <source>{wins} for {name}</source>
        <translation>{name} ({wins})</translation>
    </message>
    <message>
        <source>This group’s wins so far: {scores}</source>
        <translation>Bu grubun şimdiye kadarki galibiyetleri: {scores}</translation>
    </message>
    <message>
        <source>{name} banks first</source>
        <translation>İlk kasa {name}</translation>
    </message>
    <message>
        <source>You bank first</source>
        <translation>İlk kasa sensin</translation>
    </message>
    <message>
        <source>{player} is bust, so {name} collects</source>
        <translation>{player} battı, bahsi {name} alıyor</translation>
    </message>
    <message>
        <source>{player} is bust, so you collect</source>
        <translation>{player} battı, bahsi sen alıyorsun</translation>
    </message>
    <message>
        <source>You’re bust, so {name} collects</source>
        <translation>Battın, bahsi {name} alıyor</translation>
    </message>
    <message>
        <source>Everyone’s bust, so {name} collects</source>
        <translation>Herkes battı, {name} topluyor</translation>
    </message>
    <message>
        <source>Everyone’s bust, so you collect</source>
        <translation>Herkes battı, bahisler senin</translation>
    </message>
    <message>
        <source>{name} collects every wager</source>
        <translation>{name} bütün bahisleri alır</translation>
    </message>
    <message>
        <source>You collect every wager</source>
        <translation>Bütün bahisleri alırsın</translation>
    </message>
    <message>
        <source>{name} is bust</source>
        <translation>{name} battı</translation>
    </message>
    <message>
        <source>You’re bust</source>
        <translation>Battın</translation>
    </message>
    <message>
        <source>{name} shows…</source>
        <translation>{name} açıyor…</translation>
    </message>
    <message>
        <source>You show…</source>
        <translation>Açıyorsun…</translation>
    </message>
    <message>
        <source>{name} stands</source>
        <translation>{name} kaldı</translation>
    </message>
    <message>
        <source>You stand</source>
        <translation>Kaldın</translation>
    </message>
    <message>
        <source>{name} plays the bank</source>
        <translation>Kasada {name} oynuyor</translation>
    </message>
    <message>
        <source>You play the bank</source>
        <translation>Kasada sen varsın</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} oynuyor</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Sıra sende, {name}</translation>
    </message>
    <message>
        <source>Double-blank 21 for {name}!</source>
        <translation>{name} çift boşlu 21 yaptı!</translation>
    </message>
    <message>
        <source>Double-blank 21!</source>
        <translation>Çift boşlu 21!</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{name}, {tiles} taşla kazandı!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{tiles} taşla kazandın!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} beats you</source>
        <translation>{name} seni yendi</translation>
    </message>
    <message>
        <source>{name} beats the bank</source>
        <translation>{name} kasayı yendi</translation>
    </message>
    <message>
        <source>You beat the bank</source>
        <translation>Kasayı yendin</translation>
    </message>
    <message>
        <source>A tie goes to the bank</source>
        <translation>Beraberlik kasanın</translation>
    </message>
    <message>
        <source>A tie goes to you</source>
        <translation>Beraberlik senin</translation>
    </message>
    <message>
        <source>You beat {name}</source>
        <translation>{name} sana yenildi</translation>
    </message>
    <message>
        <source>The bank beats {name}</source>
        <translation>{name} kasaya yenildi</translation>
    </message>
    <message>
        <source>The bank beats you</source>
        <translation>Kasa seni yendi</translation>
    </message>
    <message>
        <source>{total} loses to {bank}</source>
        <translation>{bank} karşısında {total} yenildi</translation>
    </message>
    <message>
        <source>Tie at {total}</source>
        <translation>{total} ile berabere</translation>
    </message>
    <message>
        <source>{total} beats {bank}</source>
        <translation>{bank} karşısında {total} üstün geldi</translation>
    </message>
    <message>
        <source>{total} beats a bust</source>
        <translation>{total}, kasa battı</translation>
    </message>
    <message>
        <source>Double-blank 21</source>
        <translation>Çift boşlu 21</translation>
    </message>
    <message>
        <source>Rating {points}</source>
        <translation>Puan {points}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>boş</translation>
    </message>
    <message>
        <source>one</source>
        <translation>bir</translation>
    </message>
    <message>
        <source>two</source>
        <translation>iki</translation>
    </message>
    <message>
        <source>three</source>
        <translation>üç</translation>
    </message>
    <message>
        <source>four</source>
        <translation>dört</translation>
    </message>
    <message>
        <source>five</source>
        <translation>beş</translation>
    </message>
    <message>
        <source>six</source>
        <translation>altı</translation>
    </message>
    <message>
        <source>{low} {high}</source>
        <translation>{low} {high}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Acemi</translation>
    </message>
    <message>
        <source>Plays it like blackjack: always stops at 17 or more.</source>
        <translation>Blackjack gibi oynar: 17 ve üstünde hep kalır.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Müdavim</translation>
    </message>
    <message>
        <source>Knows that more tiles pay more, and buys while it is fairly safe.</source>
        <translation>Çok taşın çok kazandırdığını bilir, risk az oldukça taş alır.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Usta</translation>
    </message>
    <message>
        <source>Counts the tiles, reads your play and knows the score.</source>
        <translation>Taşları sayar, oyununu okur, skoru bilir.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standart</translation>
    </message>
    <message>
        <source>Pagat</source>
        <translation>Pagat</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Ev kuralları</translation>
    </message>
    <message>
        <source>A win multiplies one tile’s price, not the whole wager</source>
        <translation>Kazançta bütün bahis değil, tek taşın fiyatı katlanır</translation>
    </message>
    <message>
        <source>A double may count half its pips</source>
        <translation>Çiftler yarım sayılabilir</translation>
    </message>
    <message>
        <source>A bust hand is turned up at once</source>
        <translation>Batan el hemen açılır</translation>
    </message>
    <message>
        <source>In the double-blank 21, blanks count only 0</source>
        <translation>Çift boşlu 21’de boşlar yalnızca 0 sayılır</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Sent</translation>
    </message>
    <message>
        <source>Pence</source>
        <translation>Peni</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fiş</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Gök mavisi</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Mercan</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Nane</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Mor</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Turuncu</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pembe</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turkuaz</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Fıstık yeşili</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Kalp</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Şimşek</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Yonca</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Güneş</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Damla</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kedi</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ayı</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Kurbağa</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>## The aim</source>
        <translation>## Amaç</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the banker, without going over.</source>
        <translation>21’i geçmeden 21’e kasacıdan daha çok yaklaş.</translation>
    </message>
    <message>
        <source>A tile counts its pips, and each blank half counts 0 or 7. Your total is the best count that is not over 21, worked out afresh after every tile. With no such count you are bust.</source>
        <translation>Her taş noktaları kadar, her boş yarı ise 0 ya da 7 sayılır. Toplamın, 21’i geçmeyen en iyi sayımdır ve her taştan sonra yeniden hesaplanır. Böyle bir sayım yoksa batarsın.</translation>
    </message>
    <message>
        <source>## A round</source>
        <translation>## Bir tur</translation>
    </message>
    <message>
        <source>1. Each player buys two tiles, face down. All that you pay for tiles is your wager.
2. In turn, each player buys as many more as they like, up to nine in all, and then stands. You may buy even on 21.
3. After each purchase, turn up any one of your three hidden tiles. Nobody is told whether it is the new one.
4. {bust}
5. The banker goes last, draws free tiles face up, and may stand at any time.
6. All hands are turned up. If you stood, you win when the banker is lower or bust. The banker wins ties.</source>
        <translation>1. Her oyuncu kapalı olarak iki taş satın alır. Taşlara ödediğinin tamamı senin bahsindir.
2. Her oyuncu sırası gelince, toplam dokuzu geçmemek üzere dilediği kadar taş alır, sonra kalır. Elin 21 iken bile alabilirsin.
3. Her alıştan sonra üç kapalı taşından dilediğini aç. Onun yeni taş olup olmadığı kimseye söylenmez.
4. {bust}
5. Kasacı en son oynar, taşları bedava ve açık çeker, istediği an kalabilir.
6. Bütün eller açılır. Kaldıysan, kasacının eli daha düşükse ya da kasacı battıysa kazanırsın. Beraberlikte kasacı kazanır.</translation>
    </message>
    <message>
        <source>## What a win pays</source>
        <translation>## Kazanç ne kadar</translation>
    </message>
    <message>
        <source>At {price} a tile, with the rules in force ({rules}):</source>
        <translation>Taş başı {price} ve geçerli kurallarla ({rules}):</translation>
    </message>
    <message>
        <source>## The match</source>
        <translation>## Maç</translation>
    </message>
    <message>
        <source>The heaviest tile takes the first bank, and after each round the bank passes on. The bank usually loses, so a match is made of whole rotations, in which everyone banks once. The most chips at the end wins.</source>
        <translation>En büyük taşı çeken ilk kasa olur; her turdan sonra kasa sıradakine geçer. Kasa genelde kaybeder, bu yüzden maç, herkesin birer kez kasa olduğu tam devirlerden oluşur. Sonunda en çok fişi olan kazanır.</translation>
    </message>
    <message>
        <source>A balance may fall below zero. That is only a debt in play money: nobody drops out.</source>
        <translation>Bakiye sıfırın altına düşebilir. Bu yalnızca oyun parasıyla bir borçtur: kimse elenmez.</translation>
    </message>
    <message>
        <source>## Keys</source>
        <translation>## Tuşlar</translation>
    </message>
    <message>
        <source>Tab moves between the log and the buttons.</source>
        <translation>Tab, günlük ile düğmeler arasında geçiş yapar.</translation>
    </message>
    <message>
        <source>## Behind</source>
        <translation>## Gerideyken</translation>
    </message>
    <message>
        <source>Find how many tiles would take the lead, and buy until you hold them, even on 20 or 21. A smaller win is no better than a loss.</source>
        <translation>Kaç taşın seni öne geçireceğine bak ve 20 ya da 21’de bile o sayıya ulaşana dek al. Daha küçük bir kazanç kayıptan iyi değildir.</translation>
    </message>
    <message>
        <source>## When any win will do</source>
        <translation>## Her kazanç yetiyorsa</translation>
    </message>
    <message>
        <source>Play to win the hand, and not to win big. Stand on 19 or more, even if a blank is counting 7.</source>
        <translation>Büyük kazanmak için değil, eli kazanmak için oyna. Bir boş 7 sayılsa bile 19 ve üstünde kal.</translation>
    </message>
    <message>
        <source>## Ahead</source>
        <translation>## Öndeyken</translation>
    </message>
    <message>
        <source>Keep your hands short. In the last round, if you would still be first after losing, stand at once.</source>
        <translation>Ellerini kısa tut. Son turda, kaybetsen de birinci olacaksan hemen kal.</translation>
    </message>
    <message>
        <source>A leader may stand on anything, so you can stand lower against one. At a larger table, beat your closest rival before the longest hand.</source>
        <translation>Önde olan her toplamda kalabilir; ona karşı daha düşükte kalabilirsin. Kalabalık masada en uzun elden önce en yakın rakibini yen.</translation>
    </message>
    <message>
        <source>**A win on more tiles pays far more, and a loss costs little.** So take risks that would be reckless in blackjack. These rules of thumb are for the Standard rules.</source>
        <translation>**Çok taşla kazanmak çok daha fazla getirir, kaybetmek ise ucuzdur.** Bu yüzden blackjack’te delilik sayılacak riskleri göze al. Bu pratik öneriler Standart kurallar içindir.</translation>
    </message>
    <message>
        <source>## As a player</source>
        <translation>## Oyuncu olarak</translation>
    </message>
    <message>
        <source>| Holding | Buy on | Stand on |
|:--|:--|:--|
| Two tiles | 18 or less | 19 or more |
| Three or four tiles | 17 or less | 18 or more |
| Five tiles or more | 16 or less | 17 or more |
| A blank that counts 7 | 20 or less, and 21 with two tiles | 21 |</source>
        <translation>| Elindeki | Al | Kal |
|:--|:--|:--|
| İki taş | 18 ve altı | 19 ve üstü |
| Üç ya da dört taş | 17 ve altı | 18 ve üstü |
| Beş ya da daha çok taş | 16 ve altı | 17 ve üstü |
| 7 sayılan bir boş | 20 ve altı, iki taşla 21 de | 21 |</translation>
    </message>
    <message>
        <source>When it is close, count: the small tiles that you can see will not be coming. Vary the tile that you turn up, or the banker will read the two that you hide.</source>
        <translation>Arada kalınca say: gördüğün küçük taşlar artık gelmez. Açacağın taşı hep aynı şekilde seçme, yoksa kasacı sakladığın iki taşı çözer.</translation>
    </message>
    <message>
        <source>## As the banker</source>
        <translation>## Kasacı olarak</translation>
    </message>
    <message>
        <source>**The most chips wins the match, and by how many does not matter.** So in the last few rounds, play for the result that you need. The table says how far ahead or behind you are.</source>
        <translation>**Maçı en çok fişi olan kazanır; farkın önemi yoktur.** Bu yüzden son turlarda ihtiyacın olan sonuç için oyna. Masa ne kadar önde ya da geride olduğunu söyler.</translation>
    </message>
    <message>
        <source>Draw to 17 and stand on 18, but draw on 18 too if a blank is counting 7. Play against the longest hand, since one five-tile winner costs as much as fifteen two-tile ones. Expect to lose: everyone banks equally often.</source>
        <translation>17 ve altında çek, 18’de kal; ama bir boş 7 sayılıyorsa 18’de de çek. En çok taşlı ele karşı oyna, çünkü beş taşla kazanan bir el, iki taşla kazanan on beş el kadar tutar. Kaybetmeye hazır ol: herkes eşit sayıda kasa olur.</translation>
    </message>
    <message>
        <source>Domino Blackjack</source>
        <translation>Domino Blackjack</translation>
    </message>
    <message>
        <source>Play blackjack with dominoes</source>
        <translation>Domino taşlarıyla blackjack oyna</translation>
    </message>
    <message>
        <source>Twenty-One match</source>
        <translation>Yirmi Bir maçı</translation>
    </message>
    <message>
        <source>Twenty-One is running. Close it, then press Retry.</source>
        <translation>Yirmi Bir çalışıyor. Kapat, sonra “Yeniden Dene” düğmesine bas.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Kişiler</translation>
    </message>
    <message>
        <source>The records cannot be read: {cause}.</source>
        <translation>Kayıtlar okunamıyor: {cause}.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Kayıtlar</translation>
    </message>
    <message>
        <source>{file} was left as it is, and changes to it will not be kept: {cause}.</source>
        <translation>{file} olduğu gibi bırakıldı; ondaki değişiklikler kaydedilmeyecek: {cause}.</translation>
    </message>
    <message>
        <source>{file} could not be read, and was set aside as {other}: {cause}.</source>
        <translation>{file} okunamadı ve {other} adıyla kenara ayrıldı: {cause}.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>bozuk</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Kazanma şansı</translation>
    </message>
    <message>
        <source>Whose review?</source>
        <translation>Kimin analizi?</translation>
    </message>
    <message>
        <source>Go through the mistakes</source>
        <translation>Hataları incele</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Tur {number}</translation>
    </message>
    <message>
        <source>{name}: on</source>
        <translation>{name}: açık</translation>
    </message>
    <message>
        <source>{name}: off</source>
        <translation>{name}: kapalı</translation>
    </message>
    <message>
        <source>{goal}, as a player</source>
        <translation>{goal} (oyuncuyken)</translation>
    </message>
    <message>
        <source>Reach the end</source>
        <translation>Sonuna kadar oyna</translation>
    </message>
    <message>
        <source>Win a hand that holds a blank</source>
        <translation>Boşu olan bir elle kazan</translation>
    </message>
    <message>
        <source>Win three rounds at the bank</source>
        <translation>Kasada üç tur kazan</translation>
    </message>
    <message>
        <source>Win with four tiles or more</source>
        <translation>En az dört taşla kazan</translation>
    </message>
    <message>
        <source>Win with five tiles or more</source>
        <translation>En az beş taşla kazan</translation>
    </message>
    <message>
        <source>Win twice with four tiles or more</source>
        <translation>En az dört taşla iki kez kazan</translation>
    </message>
    <message>
        <source>Win with the double-blank 21</source>
        <translation>Çift boşlu 21 ile kazan</translation>
    </message>
    <message>
        <source>Win a hand of 16 or less</source>
        <translation>16 ya da daha az toplamla kazan</translation>
    </message>
    <message>
        <source>Beat a banker who stands under 17</source>
        <translation>17’nin altında kalan kasacıyı yen</translation>
    </message>
    <message>
        <source>Never lose the lead</source>
        <translation>Liderliği hiç kaybetme</translation>
    </message>
    <message>
        <source>Win a hand in which a double counts half</source>
        <translation>Yarım sayılan bir çiftle kazan</translation>
    </message>
    <message>
        <source>Finish 50 chips ahead</source>
        <translation>50 fiş önde bitir</translation>
    </message>
    <message>
        <source>At the bank, Pip stands on 12 or more.</source>
        <translation>Pip kasadayken 12 ve üstünde kalır.</translation>
    </message>
    <message>
        <source>Is that enough? It feels like enough.</source>
        <translation>Yeter mi? Bence yeter.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <translation>Aa! Ben mi kazandım?</translation>
    </message>
    <message>
        <source>I was being careful…</source>
        <translation>Oysa dikkatliydim…</translation>
    </message>
    <message>
        <source>I’ll have what you’re having.</source>
        <translation>Bana da aynısından.</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Tıpatıp!</translation>
    </message>
    <message>
        <source>But I did just what you did!</source>
        <translation>Ama senin yaptığını yaptım!</translation>
    </message>
    <message>
        <source>As a player, stand on 16 or more.</source>
        <translation>Oyuncuyken 16 ve üstünde kal.</translation>
    </message>
    <message>
        <source>As a player, stand on 14 or more.</source>
        <translation>Oyuncuyken 14 ve üstünde kal.</translation>
    </message>
    <message>
        <source>Four is my lucky number.</source>
        <translation>Uğurlu sayım dört.</translation>
    </message>
    <message>
        <source>Told you. Four.</source>
        <translation>Demiştim. Dört.</translation>
    </message>
    <message>
        <source>Four will come good.</source>
        <translation>Dört elbet tutacak.</translation>
    </message>
    <message>
        <source>Turn up your lightest tiles.</source>
        <translation>En küçük taşlarını aç.</translation>
    </message>
    <message>
        <source>I can see what you’ve got.</source>
        <translation>Elinde ne var, görüyorum.</translation>
    </message>
    <message>
        <source>Just as I thought.</source>
        <translation>Tam düşündüğüm gibi.</translation>
    </message>
    <message>
        <source>You hid the big ones!</source>
        <translation>Büyükleri saklamışsın!</translation>
    </message>
    <message>
        <source>Against three tiles or more, Ebony draws all the way to 21.</source>
        <translation>Ebony üç ya da daha çok taşa karşı 21 olana dek çeker.</translation>
    </message>
    <message>
        <source>As a player with three tiles or more, stand on 14 or more.</source>
        <translation>Oyuncuyken en az üç taşın varsa 14 ve üstünde kal.</translation>
    </message>
    <message>
        <source>As a player who is ahead, stand on 14 or more.</source>
        <translation>Oyuncuyken öndeysen 14 ve üstünde kal.</translation>
    </message>
    <message>
        <source>As a player, stand on 15 or more.</source>
        <translation>Oyuncuyken 15 ve üstünde kal.</translation>
    </message>
    <message>
        <source>A long hand? I shall need 21.</source>
        <translation>Uzun el mi? Bana 21 gerekir.</translation>
    </message>
    <message>
        <source>At the bank, Button draws as many tiles as the longest hand has, or to 21.</source>
        <translation>Button kasadayken en uzun eldeki kadar taş çeker; 21’de durur.</translation>
    </message>
    <message>
        <source>At the bank, Pebble draws four tiles, and stops sooner only on 21.</source>
        <translation>Pebble kasadayken dört taş çeker; yalnızca 21’de erken durur.</translation>
    </message>
    <message>
        <source>At the bank, Sprout draws to 8 more than your face-up pips, or to 18.</source>
        <translation>Sprout kasadayken açık noktalarının 8 fazlasına ya da 18’e kadar çeker.</translation>
    </message>
    <message>
        <source>Nothing less would do.</source>
        <translation>Daha azı olmazdı.</translation>
    </message>
    <message>
        <source>One can aim too high.</source>
        <translation>Bazen hedef fazla yüksek olur.</translation>
    </message>
    <message>
        <source>Unless he is behind, Bones buys nothing, and stands on 10 at the bank.</source>
        <translation>Bones geride değilse hiç taş almaz, kasada da 10’da kalır.</translation>
    </message>
    <message>
        <source>Unless he is behind, stand on 17, even at the bank.</source>
        <translation>O geride değilse kasadayken bile 17’de kal.</translation>
    </message>
    <message>
        <source>What I have, I hold.</source>
        <translation>Elimdekini bırakmam.</translation>
    </message>
    <message>
        <source>Into the pocket it goes.</source>
        <translation>Doğru cebe.</translation>
    </message>
    <message>
        <source>That was mine.</source>
        <translation>O benimdi.</translation>
    </message>
    <message>
        <source>When she is behind, Spinner draws all the way to 21 at the bank.</source>
        <translation>Spinner gerideyken kasada 21 olana dek çeker.</translation>
    </message>
    <message>
        <source>All or nothing!</source>
        <translation>Ya hep ya hiç!</translation>
    </message>
    <message>
        <source>Round it comes!</source>
        <translation>Çark döndü!</translation>
    </message>
    <message>
        <source>Next time, for sure.</source>
        <translation>Bir dahakine kesin.</translation>
    </message>
    <message>
        <source>At the bank, Rusty always draws to 20.</source>
        <translation>Rusty kasadayken hep 20 olana dek çeker.</translation>
    </message>
    <message>
        <source>Twenty or bust, that’s my rule.</source>
        <translation>Ya yirmi yaparım ya batarım, kuralım bu.</translation>
    </message>
    <message>
        <source>The old ways are the best.</source>
        <translation>Eski usul en iyisi.</translation>
    </message>
    <message>
        <source>A rule is a rule.</source>
        <translation>Kural kuraldır.</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>Turne</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>The arrow keys pick another stop.</source>
        <translation>Ok tuşları başka bir durak seçer.</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Sonraki durak</translation>
    </message>
    <message>
        <source>You have finished the tour. Any stop can be played again for its stars.</source>
        <translation>Turneyi bitirdin. Yıldızları için her durağı yeniden oynayabilirsin.</translation>
    </message>
    <message>
        <source>You had a hint</source>
        <translation>İpucu aldın</translation>
    </message>
    <message>
        <source>You made no clear mistake, so the next stop is open.</source>
        <translation>Açık hata yapmadın, bu yüzden sonraki durak açıldı.</translation>
    </message>
    <message>
        <source>Either of the first two stars passes this stop.</source>
        <translation>İlk iki yıldızdan biri bu durağı geçmeye yeter.</translation>
    </message>
    <message>
        <source>{habit} Against this habit only: {counter}</source>
        <translation>{habit} Yalnızca bu huya karşı: {counter}</translation>
    </message>
    <message>
        <source>Stop {number}: {title}</source>
        <translation>{number}. durak: {title}</translation>
    </message>
    <message>
        <source>You start {chips} ahead.</source>
        <translation>{chips} önde başlıyorsun.</translation>
    </message>
    <message>
        <source>You start {chips} behind.</source>
        <translation>{chips} geride başlıyorsun.</translation>
    </message>
    <message>
        <source>Follow the guide</source>
        <translation>Rehberi izle</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>Maçı kazan</translation>
    </message>
    <message>
        <source>Make no clear mistake, and take no hint</source>
        <translation>Açık hata yapma, ipucu alma</translation>
    </message>
    <message>
        <source>{goal}: earned</source>
        <translation>{goal}: kazanıldı</translation>
    </message>
    <message>
        <source>{goal}: not earned</source>
        <translation>{goal}: kazanılmadı</translation>
    </message>
    <message>
        <source>Has a habit. Play a match to find it out.</source>
        <translation>Bir huyu var. Öğrenmek için bir maç oyna.</translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>{count} maçın {ahead} tanesini önde bitirdin.</numerusform>
        </translation>
    </message>
    <message>
        <source>To open this stop, earn one of the first two stars at the stop before it.</source>
        <translation>Bu durağı açmak için önceki durakta ilk iki yıldızdan birini kazan.</translation>
    </message>
    <message>
        <source>There is no sound, because a library is missing: {cause}</source>
        <translation>Bir kitaplık eksik olduğu için ses yok: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Hoparlör veya kulaklık bulunamadığı için ses yok.</translation>
    </message>
    <message>
        <source>There is no sound, because the system could not play it.</source>
        <translation>Sistem çalamadığı için ses yok.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Bulmaca {number} / {count}</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Sadece eğlence için</translation>
    </message>
    <message>
        <source>What you missed will come back in Practice.</source>
        <translation>Bilemediklerin Alıştırmada yeniden gelecek.</translation>
    </message>
    <message>
        <source>The coach is playing your seat.</source>
        <translation>Senin yerine koç oynuyor.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall.</source>
        <translation>Taşlar böyle de gelebilir.</translation>
    </message>
    <message>
        <source>That is one way for the tiles to fall. Even the best move can lose.</source>
        <translation>Taşlar böyle de gelebilir. En iyi hamle bile kaybedebilir.</translation>
    </message>
    <message>
        <source>Get {count} right to start the match. So far: {number}.</source>
        <translation>Maç için {count} doğru gerek. Şimdiye dek: {number}.</translation>
    </message>
    <message>
        <source>Tonight’s table</source>
        <translation>Bu akşamın tablosu</translation>
    </message>
    <message>
        <source>Give the seat back to {name}</source>
        <translation>Koltuğu geri ver: {name}</translation>
    </message>
    <message>
        <source>Let a computer play for {name}: {level}</source>
        <translation>{name} yerine bilgisayar oynasın: {level}</translation>
    </message>
    <message>
        <source>New to the game, {names}? Here it is in half a minute.</source>
        <translation>İlk kez mi, {names}? İşte yarım dakikada oyun.</translation>
    </message>
    <message>
        <source>Add up your pips, and get close to 21. A blank counts 0 or 7. Buy more tiles or stand, but over 21 you lose.</source>
        <translation>Noktalarını topla ve 21’e yaklaş. Boş 0 ya da 7 sayılır. Taş al ya da kal; 21’i geçersen kaybedersin.</translation>
    </message>
    <message>
        <source>Then the banker draws. You win if you are higher, or if the banker goes over 21. Everybody takes a turn at the bank.</source>
        <translation>Sonra kasa çeker. Daha yüksekteysen ya da kasa 21’i geçerse kazanırsın. Herkes sırayla kasa olur.</translation>
    </message>
    <message>
        <source>The more tiles you win with, the more you are paid. The most chips wins the match.</source>
        <translation>Ne kadar çok taşla kazanırsan o kadar çok alırsın. En çok fişi olan maçı kazanır.</translation>
    </message>
    <message>
        <source>Stop the match?</source>
        <translation>Maç durdurulsun mu?</translation>
    </message>
    <message>
        <source>Play on to the end of round {round}, so that everybody banks equally often.</source>
        <translation>Herkes eşit sayıda kasa olsun diye {round}. turun sonuna kadar oynanır.</translation>
    </message>
    <message>
        <source>After this rotation</source>
        <translation>Bu devirden sonra</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Şimdi</translation>
    </message>
    <message>
        <source>The round in play is called off, and the rounds that were paid stand.</source>
        <translation>Oynanan tur iptal edilir, ödenen turlar geçerli kalır.</translation>
    </message>
    <message>
        <source>You resign, and lose the match.</source>
        <translation>Çekilirsin ve maçı kaybedersin.</translation>
    </message>
    <message>
        <source>Not everybody has banked, so nobody wins.</source>
        <translation>Herkes kasa olmadığı için kimse kazanmaz.</translation>
    </message>
    <message>
        <source>The win goes to whoever led after round {round}.</source>
        <translation>{round}. turdan sonra önde olan kazanır.</translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count} maç</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Brought forward</source>
        <translation>Devreden</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>Net</translation>
    </message>
    <message>
        <source>Who plays next?</source>
        <translation>Sonraki maçta kim oynuyor?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Bu akşam</translation>
    </message>
    <message>
        <source>That evening</source>
        <translation>O akşam</translation>
    </message>
    <message>
        <source>Not complete yet: the matches are still being read.</source>
        <translation>Henüz eksik: maçlar hâlâ okunuyor.</translation>
    </message>
    <message>
        <source>The records were missing.</source>
        <translation>Kayıtlar bulunamadı.</translation>
    </message>
    <message>
        <source>The records were damaged, and are set aside as {file}.</source>
        <translation>Kayıtlar bozuktu ve {file} adıyla kenara alındı.</translation>
    </message>
    <message>
        <source>{fault} {loss}</source>
        <translation>{fault} {loss}</translation>
    </message>
    <message>
        <source>They are back as they were at {time}, with the matches played since. Only these could not be recovered, if they came later: puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>{time} tarihindeki hâline, sonradan oynanan maçlarla birlikte döndürüldü. Yalnızca daha sonraki şunlar kurtarılamadı: bulmacalar, alıştırma, kişilerdeki değişiklikler ve silinen maçların yıldızları.</translation>
    </message>
    <message>
        <source>There is no good copy, so the people and their stars are made again from the matches. Only a backup can bring back puzzles, practice, changes to people, and the stars of deleted matches.</source>
        <translation>Sağlam bir kopya yok; kişiler ve yıldızları maçlardan yeniden oluşturuluyor. Bulmacaları, alıştırmayı, kişilerdeki değişiklikleri ve silinen maçların yıldızlarını yalnızca bir yedek geri getirebilir.</translation>
    </message>
    <message>
        <source>“{remark}”</source>
        <translation>“{remark}”</translation>
    </message>
    <message>
        <source>Only you can see your framed tiles</source>
        <translation>Çerçeveli taşlarını yalnızca sen görürsün</translation>
    </message>
</context>
</TS>
