not-a-word = Egyetlen szót írj, csak betűkből: szóköz, szám és írásjel nélkül.
word-too-long = Egy szó legfeljebb { $max } betűből állhat.

more-warnings = további, itt nem látható figyelmeztetések: { $count }
workbook-damaged = ez a munkafüzet sérült, jelszó védi, vagy nem táblázat; mentsd .xlsx, .ods vagy CSV formátumban
workbook-too-large = a munkafüzet kicsomagolva nagyobb, mint { $mebibytes } MiB; másold a listát egy újba, vagy mentsd CSV-ként
too-many-cells = egy fájlban legfeljebb { $cells } cella, { $columns } oszlop és { $sheets } munkalap lehet
other-sheets = csak ez a munkalap számít: „{ $sheet }”; kimarad: { $others }
hidden-sheets = a rejtett munkalapok kimaradnak: { $sheets }
raised-text = a felső index sima szövegnek számít, így a 2¹⁰ helyén 210 állna; a hatványt írd így: 2^10

stray-quote = egy cella idézőjellel kezdődik, de nem azzal végződik, ezért az idézőjel a szöveg része marad
rows-merged = az itt nyíló idézőjel { AZ($last) }. sorban zárul, ezért ezek a sorok egynek számítanak
lines-joined = { AZ($last) }. sor is ehhez a kérdéshez tartozik
taken-as-title = címnek látszik, ezért kimarad: „{ $row }”
may-be-title = kérdésnek számít, bár a többivel ellentétben nincs benne kérdőjel: „{ $row }”; ha cím, kezdd # jellel
may-be-split = a válasz így { $value }; ha { $value },{ $rest } a helyes, tedd idézőjelbe
split-or-answer = a válasz lehet „{ $value }” vagy „{ $start },{ $value }” is; tegyél pontosvesszőt vagy tabulátort a kérdés és a válasz közé
taken-as-total = összesítésnek látszik, ezért kimarad: „{ $row }”
taken-as-comment = megjegyzésnek látszik, ezért kimarad: „{ $row }”; ha kell, tedd idézőjelbe az első celláját
taken-as-ordinal = „{ $value }” sorszámnak számít, az utolsó cella pedig válasznak; ha nem így van, nevezd meg az oszlopokat egy fejlécben (kérdés, válasz)
ordinal-or-answer = „{ $value }” lehet a válasz, vagy egy válasz nélküli kérdés sorszáma; írd a választ a kérdés után, vagy nevezd meg az oszlopokat egy fejlécben (kérdés, válasz)
cells-ignored = a fejléc utolsó oszlopán túli cellák kimaradnak; az elválasztójelet tartalmazó szöveget tedd idézőjelbe
unnamed-cells = túl sok a cella; tedd idézőjelbe az elválasztójelet tartalmazó kérdést vagy számot, vagy nevezd meg az oszlopokat egy fejlécben (kérdés, válasz)

columns-taken = a kérdés oszlopa „{ $question }”, a helyes válaszé pedig „{ $answer }”
two-question-columns = a kérdés két oszlopban is lehet: „{ $one }” vagy „{ $other }”; nevezd át az egyiket
two-questions = a kérdés lehet „{ $one }” vagy „{ $other }”; csak a kérdés oszlopának neve legyen „Kérdés”, vagy tegyél a végére kérdőjelet
two-answer-columns = a helyes válasz két oszlopban is lehet: „{ $one }” vagy „{ $other }”; csak az egyik neve legyen „Helyes válasz”
two-choice-columns = „{ $one }” és „{ $other }” ugyanazt a lehetőséget jelöli; nevezd át az egyiket
no-answer-column = egyik oszlop sem mondja meg, melyik válasz a jó; vegyél fel egyet „Helyes válasz” néven

no-questions = nincs benne kérdés; soronként egy kérdés és a válasza kell, vesszővel, pontosvesszővel vagy tabulátorral elválasztva
too-many-questions = egy listában legfeljebb { $max } kérdés lehet
incomplete = hiányzik a kérdés vagy a válasz; a megjegyzéseket # jellel kezdd
too-long = egy kérdés vagy válasz legfeljebb { $max } karakter lehet, és egy kérdéshez legfeljebb { $choices } válasz tartozhat
unusable-kind = ez a kérdés kimarad, mert nincs se kiválasztható, se beírható helyes válasza
repeated = ez a kérdés { AZ($first) }. sorban már szerepel, ezért itt kimarad
contradiction = ez a kérdés { AZ($first) }. sorban már szerepel, más válasszal

no-such-choice = a helyes válasz („{ $value }”) egyik lehetőségnek sem a száma, a betűje vagy a szövege
ambiguous-choice = „{ $value }” a helye szerint ezt jelenti: „{ $one }”, a szövege szerint ezt: „{ $other }”; jelöld a helyes választ egyértelműen, például a betűjével
place-or-answer = „{ $value }” a helye szerint ezt jelenti: „{ $choice }”, de lehet a lehetőségek közül hiányzó válasz is, mert más sorokban maga a válasz áll; jelöld a helyes választ a betűjével
unnamed-choices = „{ $value }” lehet maga a válasz, de a helye szerint ezt is jelentheti: „{ $choice }”; minden lehetőség kapjon saját oszlopot („1. válasz”, „2. válasz” stb.), vagy töröld azokat az oszlopokat, amelyekben nincs kérdés vagy válasz
choice-taken = „{ $value }” a többi sor mintájára ezt jelenti: „{ $taken }”, nem pedig ezt: „{ $other }”
not-a-number = a válasz nem szám: „{ $value }”; számjegyekkel, mértékegység nélkül írd
ambiguous-number = nem egyértelmű, hogy „{ $value }” egész szám-e vagy tizedes tört; írd így: { $whole }, vagy így: { $decimal }
read-as-decimal = „{ $value }” tizedes törtnek számít; ha egész szám, írd így: { $whole }, ha nem, így: { $decimal }
range-taken = a tartomány („{ $value }”) közepe számít válasznak: { $middle }

gift-braces = a válaszok köré egy pár kapcsos zárójel kell, a kérdés után pedig üres sor; minden más kapcsos zárójel elé írj fordított perjelet
gift-marks = minden válasz = vagy ~ jellel kezdődik; szövegben írj eléjük fordított perjelet
aiken-order = a fenti lehetőségek betűjele nem sorban A, B, C
aiken-answer = „{ $value }” egyik fenti lehetőségnek sem a betűjele

saved-too-large = egy mentett lista legfeljebb { $mebibytes } MiB lehet
saved-is-broken = ez JSON, de nem a liget mentett listája ({ $cause })
same-question = a lista { $first }. kérdése ugyanez
one-choice = egy kérdéshez legalább két válaszlehetőség kell, vagy egy sem
not-among-choices = a helyes válasz nincs a lehetőségek között: „{ $value }”
not-exact = „{ $value }” nem tizedesponttal írt szám

no-words = nincs benne használható szó; legalább kétbetűs szavak kellenek, soronként egy, vagy vesszővel, pontosvesszővel, tabulátorral elválasztva
word-left-out = „{ $value }” kimarad, mert nem egyetlen, legalább kétbetűs szó
column-taken = ez a sor fejlécnek számít, ezért csak ebből az oszlopból lesznek szavak: „{ $heading }”
all-cells-taken = minden cella szónak számít; ha csak egy oszlop kell, írd fölé, hogy „szó”
two-word-columns = a szavak két oszlopban is lehetnek: „{ $one }” vagy „{ $other }”; nevezd át az egyiket
