## Players

safety-help =
    Ha baj van:
      /jelent NÉV         szólsz a moderátoroknak; --reason SZÖVEG követheti
      /letilt NÉV         nem látod többé, amit ír; visszavonja: /enged NÉV
      /adatvedelem        az adatkezelési tájékoztató és az elérhetőség
report-how = Írd utána a nevet, és ha akarod, az okot is: /jelent Anna --reason sérteget
reported = Köszönjük. A moderátorok látni fogják a jelentésedet.
new-report = Új jelentés érkezett. Itt olvashatod: /pult
new-report-on-page = Új jelentés érkezett. A pulton olvashatod, az /admin címen.
too-many-reports = Túl sok jelentés vár moderátorra. Próbáld újra később!
that-is-your-name = Ez a saját neved.
blocks = Letiltottad: { $names }.
no-blocks = Senkit sem tiltottál le.
is-not-blocked = Ilyen nevű játékost nem tiltottál le.
too-many-blocks = Legfeljebb { $max } játékost tilthatsz le.
nobody-called = Nincs itt { $name } nevű játékos. A jelenlévők: /kik
nobody-called-on-page = Nincs itt { $name } nevű játékos.
no-privacy-notice = Az üzemeltető nem adott meg adatkezelési tájékoztatót.
guests-are-forgotten = A vendégeket { $days } nap távollét után töröljük.
contact = Elérhetőség: { $contact }
recovery-code =
    A helyreállító kódod: { $code }
    Írd fel! Ha elfelejted a jelszavadat, a /helyreallit parancs ezt kéri.
neutral-name = Névtelen
you-are-erased = Az adataidat töröltük.

## Coming in

needs-invitation = Ebbe a ligetbe meghívóval lehet bejönni. Írd be: /meghivo KÓD, vagy /belepes NÉV
needs-invitation-on-page = Ebbe a ligetbe meghívóval lehet bejönni.
no-such-invitation = Ez a meghívó ismeretlen, vagy már lejárt.
address-is-banned = A hálózatodról még { $time } nem jöhet új vendég. Ha van fiókod, lépj be!
name-is-refused = Ez a név itt nem megengedett. Válassz másikat!
bad-refused-name = minden tételben legyen betű vagy számjegy, és * csak az elején vagy a végén állhat
too-many-refused-names = több mint { $max } tétel van benne
no-refused-names = nincs benne tétel; soronként egy nevet írj

## What a moderator has done

you-are-banned = Ki vagy tiltva ebből a ligetből.
you-are-banned-for = Még { $time } ki vagy tiltva ebből a ligetből.
you-are-muted = Egy moderátor elnémított: játszhatsz, de nem cseveghetsz.
you-are-muted-for = Egy moderátor elnémított: játszhatsz, de még { $time } nem cseveghetsz.
you-are-unmuted = Újra cseveghetsz.
reason = Indoklás: „{ $reason }”
you-are-renamed = Egy moderátor átnevezett. Mostantól ez a neved: { $name }.
you-are-moderator = Mostantól moderátor vagy. A lehetőségeid: /sugo
you-are-moderator-on-page = Mostantól moderátor vagy. A pultot az /admin címen találod.
you-are-no-moderator = Már nem vagy moderátor.
minutes = { $count } percig
hours = { $count } óráig
days = { $count } napig

## Orders

moderator-help =
    Moderátoroknak:
      /pult [SZAVAK]      játékosok, asztalok, jelentések, tiltások; vagy keresés
      /kihirdet SZÖVEG    üzenet mindenkinek
      /nemit NÉV          nem cseveghet tovább; visszavonja: /felold NÉV
      /kitilt NÉV         nem jöhet be; visszavonja: /visszaenged NÉV
                          kapcsolók: --for 7d, --address 2h, --reason SZÖVEG
      /kirug NÉV          tízperces kitiltás
      /atnevez RÉGI ÚJ    mindenhol átnevez valakit
      /elvet NÉV          lezárja a róla szóló jelentéseket
      /bezar KÓD          bezár egy asztalt, vagy leállít egy versenyt
      /ujjelszo NÉV       link, amellyel a fiók új jelszót kaphat
      /meghiv             meghívót készít; visszavonja: /ervenytelenit KÓD
operator-help =
    Neked mint üzemeltetőnek:
      /kinevez NÉV        moderátorrá tesz egy fiókot; visszavonja: /levalt NÉV
      /torol NÉV          végleg töröl valakit
      /epit               adminisztrátorként lépsz a labirintusba
only-moderator = Ezt csak moderátor vagy az üzemeltető teheti meg. Ha te vagy az üzemeltető, írd be: /admin
only-moderator-on-page = Ezt csak moderátor vagy az üzemeltető teheti meg.
only-operator = Ezt csak az üzemeltető teheti meg. Ha te vagy az, írd be: /admin
only-operator-on-page = Ezt csak az üzemeltető teheti meg.
is-staff = Moderátorral ezt csak az üzemeltető teheti meg.
not-in-own-case = Ez rólad szól, ezért az üzemeltető dönt róla.
that-is-you = Ez te vagy. Kilépni így tudsz: /kilep
that-is-you-on-page = Ez te vagy.
order-needs-more = Írd a parancs után a szöveget, a nevet vagy a kódot is.
no-such-option = Ez nem illik oda: „{ $word }”. A kapcsolók: /sugo
bad-time = Az időt így add meg: 30p, 12ó vagy 7n; legfeljebb tíz év lehet.
address-for-too-long = Címet legfeljebb { $days } napra lehet kitiltani.
reason-too-long = Az indoklás legfeljebb { $max } karakter lehet.
address-unknown = A címét már nem ismerjük. Nem történt semmi; tiltsd ki a címe nélkül.
address-is-loopback = Erről a gépről jön, vagy olyan proxyn át, amelyben a liget nem bízik (--trusted-proxy). Nem történt semmi; tiltsd ki a címe nélkül.
nobody-has-id = Senkinek sem ez az azonosítója: { $id }.
namesakes = Több vendéget is így hívtak. Írj helyette azonosítót; ők jártak itt legutóbb: { $ids }
name-has-options = Valakit éppen így hívnak: „{ $name }”. Add meg az azonosítóját annak, akire gondolsz; a /pult felsorolja őket.
rename-how = Add meg a régi nevet, utána az újat.
rename-is-ambiguous = Ezt kétféleképpen is lehet érteni. Tedd a neveket idézőjelbe!
name-has-account = Ez a név egy fiókhoz tartozik: { $name }.
has-no-account = { $name } vendég, előbb regisztrálnia kell.
is-not-banned = Ez a játékos nincs kitiltva.
invite-how = A /meghiv parancsot önmagában írd be, vagy idővel, például: /meghiv --for 2ó
too-many-invitations = Már { $max } meghívó van. Előbb vonj vissza egyet!
reset-code =
    Ez a kód { $time } érvényes, és a /helyreallit után egyszer használható:
    { $code }
invitation-code = Ezzel { $time } bárki bejöhet: /meghivo { $code }
code-link = Böngészőben: { $link }
room-was-closing = egy szoba épp bezárt

## The console

uptime = liget { $version }, eddig { $uptime } futott
is-healthy = az adatbázis működik
is-unhealthy = HIBA: { $fault }
counts = Játékos: { $people }, kapcsolat: { $connections }, asztal: { $tables }, verseny: { $events }
people = Játékosok:
tables = Asztalok:
events = Versenyek:
reports = Jelentések:
sanctions = Tiltások:
moderators = Moderátorok:
invitations = Meghívók:
and-more = és még { $count }
time-left = még { $time }
account = fiók
in-event = versenyen: { $name }
not-on = nincs itt
banned = kitiltva
muted = némítva
by = tőle: { $name }
by-operator = az üzemeltetőtől
