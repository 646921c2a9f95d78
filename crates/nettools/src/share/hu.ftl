error = Hiba: { $why }
warning = Figyelem: { $why }
waiting = Egyelőre egyedül vagy: a szerver a második kliensre vár.
ready = Már nem vagy egyedül: elindult a megosztás.
name-too-long = Túl hosszú név: „{ $name }”. Legfeljebb { $max } bájt lehet.
bad-name = Nem megengedett fájlnév: „{ $name }”. Olyan relatív útvonal kell, amely nem vezet ki a mappából.

## The tracker

greeting = Ez egy fájlmegosztó szerver, a „liget share” paranccsal lehet használni. Itt ezeket írhatod be: lista, keres NÉV, kilépek. (In English: list, find NAME, quit.)
unknown-request = Ismeretlen kérés: „{ $line }”. Ezeket írhatod be: lista, keres NÉV, kilépek. Letölteni a „liget share” paranccsal lehet.
usage = A helyes alak: { $form }
wrong-version = Ez a szerver a protokollnak csak ezt a változatát ismeri: hello { $version } PORT
hello-first = Fájlt csak a hello kérés után lehet felkínálni.
tracker-full = A szerver megtelt, próbáld újra később!
index-full = Megtelt a nyilvántartás, ez a fájl egyelőre kimarad: { $name }
line-too-long = Túl hosszú a sor: legfeljebb { $max } bájt lehet.
silent-too-long = Túl régóta nem érkezett semmi, ezért a kapcsolat lezárul.

## The client

help = A letöltéshez írd be a fájl nevét. További parancsok: lista (mit lehet letölteni), súgó, kilépek.
sharing = Megosztott fájljaid száma: { $count }.
not-shared = { $name } kimarad a megosztásból: { $cause }.
list-too-long = Egy listán legfeljebb { $max } fájl lehet, a többi kimarad.
unattended = Nincs bemenet, ezért a megosztás a program leállításáig tart.
tracker-lost = Megszakadt a kapcsolat a szerverrel. Amint helyreáll, a fájljaid újra letölthetők lesznek.
tracker-back = A szerver ismét elérhető, folytatódik a megosztás.
no-tracker = A szerver most nem érhető el.
on-offer = { $count ->
    [0] Most nincs letölthető fájl.
   *[other] A kínálat:
}
not-on-offer = Ezt a fájlt senki sem kínálja: { $name }
near-miss = Ezt a fájlt senki sem kínálja: { $name }. Talán erre gondoltál: { $similar }
ambiguous = Ezen a néven több különböző fájl is van. Írd be azt, amelyiket kéred: { $choices }
fetching = Letöltés: { $name } ({ $size })
resuming = Folytatás: { $name } ({ $done } már megvan)
starting-over = A korábban letöltött rész sérült volt, ezért a letöltés elölről indul: { $name }
trying-another = { $failure }. A letöltés másik forrásból folytatódik.
download-failed = { $name } letöltése nem sikerült ({ $failure }).
download-cut = { $name } letöltése félbemaradt ({ $failure }). Ha újra kéred, innen folytatódik.
in-the-way = { $path } már létezik. Nevezd át vagy helyezd máshová, mert a letöltés semmit sem ír felül.
cannot-write = { $path } nem írható: { $cause }.
already-here = Ez a fájl már megvan: { $path }
saved = Letöltve és ellenőrizve: { $path }

## Causes, which go inside a sentence

cause-missing = nincs ilyen fájl
cause-not-a-file = ez mappa vagy speciális fájl
cause-forbidden = nincs hozzá jogosultság
cause-disk-full = megtelt a lemez
cause-refused = nem fogadja a kapcsolatot
cause-stalled = nem válaszol
cause-cut = megszakadt a kapcsolat
cause-gone = a fájl megváltozott vagy eltűnt
cause-not-a-peer = értelmezhetetlen választ küldött
cause-wrong-content = nem egyezik a BLAKE3-ellenőrzőösszeg
