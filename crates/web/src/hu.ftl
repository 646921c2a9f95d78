bad-qr-text = A text paraméter kötelező, és legfeljebb { $max } bájt lehet.
is-busy = A szerver most túl sok ilyen kérést kapott. Próbáld újra kicsit később!
work-has-failed = Belső hiba miatt ez nem sikerült. Elnézést!
needs-token = Küldd el a belépőkódodat ebben a fejlécben: „Authorization: Bearer BELÉPŐKÓD”.
only-for-host = Az eredményeket csak a verseny házigazdája töltheti le.
which-kind = Add meg a lista fajtáját: kind=questions vagy kind=words.
file-too-large = Egy fájl legfeljebb { $mebibytes } MiB lehet.
upload-broken = A fájl nem érkezett meg egészben { $seconds } másodperc alatt. Próbáld újra!
unnamed-list = Lista
no-seat-there = Ilyen kódú asztalnál nincs helyed.
