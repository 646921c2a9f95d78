error = Hiba: { $why }
warning = Figyelem: { $why }
waiting = A szerver a második kliens bejelentkezésére vár.
ready = Van másik kliens is: elindult a megosztás.
name-too-long = Túl hosszú név: „{ $name }”. Legfeljebb { $max } bájt lehet.
bad-name = Nem megengedett fájlnév: „{ $name }”. Olyan relatív útvonal kell, amely nem vezet ki a mappából.

## The tracker

greeting = Ez egy fájlmegosztó szerver, a kliense a „liget share”. Kézzel ezeket írhatod be: lista, keres NÉV, kilépek. (In English: list, find NAME, quit.)
unknown-request = Ismeretlen kérés: „{ $line }”. Ezeket írhatod be: lista, keres NÉV, kilépek. Letölteni a „liget share” paranccsal lehet.
usage = A helyes alak: { $form }
wrong-version = Ez a szerver a protokollnak csak ezt a változatát ismeri: hello { $version } PORT
hello-first = Fájlt csak a hello kérés után lehet felkínálni.
index-full = Ez a fájl már nem fér be a nyilvántartásba: { $name }
line-too-long = Túl hosszú a sor: legfeljebb { $max } bájt lehet.
silent-too-long = Túl régóta nem érkezett semmi, ezért a kapcsolat lezárul.

## The client

help = A letöltéshez írd be a fájl nevét. A kínálatot a „lista” mutatja meg, a kilépéshez írd be: „kilépek”.
sharing = Megosztott fájljaid száma: { $count }.
not-shared = { $name } kimarad a megosztásból: { $cause }.
list-too-long = Egy listán legfeljebb { $max } fájl lehet, a többi kimarad.
unattended = Nincs bemenet, ezért a megosztás a program leállításáig tart.
tracker-lost = Megszakadt a kapcsolat a szerverrel. Amint visszatér, a fájljaid újra bekerülnek a nyilvántartásba.
tracker-back = A szerver ismét elérhető, a fájljaid újra bekerülnek a nyilvántartásba.
no-tracker = A szerver most nem érhető el.
on-offer = { $count ->
    [0] Most senki sem kínál fájlt.
   *[other] A kínálat:
}
not-on-offer = Ezt a fájlt senki sem kínálja: { $name }
ambiguous = Több különböző fájlnak is ez a neve. Írd be valamelyiket: { $choices }
fetching = Letöltés: { $name } ({ $size })
resuming = Folytatás: { $name } ({ $done } már megvan)
starting-over = A korábban letöltött rész sérült volt, ezért a letöltés elölről indul: { $name }
trying-another = { $failure }. A letöltés másik forrásból folytatódik.
download-failed = { $name } letöltése nem sikerült ({ $failure }).
download-cut = { $name } letöltése félbemaradt ({ $failure }). Ha újra kéred, innen folytatódik.
in-the-way = { $path } már létezik, és a program semmit sem ír felül.
cannot-write = { $path } nem írható: { $cause }.
saved = Letöltve és ellenőrizve: { $path }

## Causes, which go inside a sentence

cause-missing = nincs ilyen fájl
cause-not-a-file = nem közönséges fájl
cause-forbidden = nincs hozzá jogosultság
cause-disk-full = megtelt a lemez
cause-refused = nem fogadja a kapcsolatot
cause-stalled = nem válaszol
cause-cut = megszakadt a kapcsolat
cause-gone = a fájl megváltozott vagy eltűnt
cause-not-a-peer = értelmetlen a válasz
cause-wrong-content = nem egyezik a BLAKE3-ellenőrzőösszeg
