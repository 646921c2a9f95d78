name = Zsír
summary = Üsd a hívott lapot, és vidd haza az ászokat meg a tízeseket.
rules =
    Ketten vagy négyen játsszátok 32 lapos magyar kártyával; négy játékosnál az 1. és a 3. játékos alkot párt a 2. és a 4. ellen. Mindenki öt lapot kap (kérésre négyet), a többi a talon. Az első helyen ülő hív először.
    Bármelyik lapodat kiteheted: nincs adu, és színre sem kell színt tenni. Ütni a hívottal azonos értékű lappal vagy hetessel lehet, és az viszi az ütést, aki utoljára ütött.
    Ha a kör végén az ellenfél áll ütésben, a hívó azonos értékű lappal vagy hetessel új kört indíthat, vagy passzal elengedheti az ütést. Amíg van lapja, akkor is megkérdezzük, ha nem tud ütni, így nem derül ki, mi van a kezében.
    Húzni csak az ütés elvitele után lehet, egyesével. Aki vitte, az húz először, és ő hív. A talon utolsó lapjaiból mindenkinek ugyanannyi jut.
    Az ász és a tízes a zsír: az nyer, aki a nyolcból többet visz haza; a párok ütései összeadódnak. Négy-négynél az utolsó ütés dönt. Aki egyszer sem visz ütést, kopasz marad.
terminal-notes =
    A lépés a lap sorszáma vagy neve, például: 3, piros ász, tok-7; az ütés elengedése: passz

option-hand = Lapok száma a kézben
option-partners = Négy játékosnál az első két érkező alkot párt

talon = Talon
table = Az asztalon
held-by = Az asztalon ({ $player } áll ütésben)
last-trick = Előző ütés ({ $player })
pair = { $number }. pár
partner = a párod
opponent = ellenfél
partners-hand = { $player } (a párod)
pass = Passz

what-to-lead = Mit hívsz?
what-to-play = Mit teszel rá?
go-on = Ütöd még? A hívott lap: { $rank }.
cannot-go-on = Nincs mivel ütnöd, engedd el az ütést.
how-to-play = sorszám vagy név, például: { $position } vagy { $card }
how-to-go-on = például: { $position }; ha nem: passz

pairs = Az egyik pár { $one }, a másik { $other }.
led = { $player } hívott: { $card }.
matched = { $player } ütött: { $card }.
played = { $player } rátett egy lapot: { $card }.
passed = { $player } passzolt.
took =
    { $fat ->
        [0] { $player } vitte az ütést, zsír nem volt benne.
       *[other] { $player } vitte az ütést, { $fat } zsír volt benne.
    }
drew = Ezt húztad: { $cards }.

more-fat = Elfogytak a lapok, a zsírok aránya { $won }:{ $lost }.
last-trick-decides = A zsírok aránya 4:4, így az utolsó ütés döntött.
bald = { $losers } kopasz maradt: nem vitt ütést.

cannot-pass = Most lapot kell tenned. Passzolni csak a hívó tud, ha a kör végén az ellenfél áll ütésben.
cannot-go-on-with = Folytatni csak a hívottal azonos értékű lappal ({ $rank }) vagy hetessel lehet. Ha elengeded az ütést: passz
