## The connection

greeting = Üdv a Ligetben!
offer-english = (For English, type: /lang en)
ask-name = Mi a neved?
welcome = Szia, { $name }!
welcome-with-token =
    Szia, { $name }! Ha megszakad a kapcsolat, így jössz vissza:
      /folytat { $token }
ask-admin-secret = Mi az adminisztrátori jelszó?
wrong-secret = Hibás jelszó.
name-is-fixed = Itt a belépéskor megadott név nem változtatható meg.
goodbye = Viszlát!
outage = A terem most áll. Az idő nem telik, és minden magától folytatódik.
outage-is-over = A terem újra működik.
server-stops = A szerver leáll.
how-to-quit = Kilépni így tudsz: /kilep
fell-behind = Néhány üzenet kimaradt, mert a kapcsolatod nem bírta a tempót.
slow-down = Túl gyorsan jönnek a sorok, ezért lassabban dolgozzuk fel őket.
too-slow-to-introduce = Nem mutatkoztál be { $seconds } másodpercen belül. Csatlakozz újra, ha készen állsz!
line-not-ended = Az utolsó sor végéről hiányzott a sorvége, így csonka is lehet; ezért nem futott le.
line-too-long = Túl hosszú a sor: legfeljebb { $max } bájt lehet.

## Programs

bad-json = Ez az üzenet nem felel meg a protokollnak: { $cause }
say-hello = Az első üzenet egy hello legyen, amelyben a protocol értéke { $protocol }.
hello-again = Csak az első üzenet lehet hello.
unknown-type = Ismeretlen üzenettípus; ezek vannak: line, ping.
json-is-utf8 = Ez a kliens mindig UTF-8 kódolást használ.

## Settings

which-lang = Válassz: /nyelv hu vagy /nyelv en
lang-set = Mostantól magyarul beszélünk.
which-encoding = Válassz: /kodolas utf8, latin2, cp852 vagy ascii
encoding-set = A kódolás mostantól { $encoding }. Próba: árvíztűrő tükörfúrógép
which-color = Válassz: /szin be vagy /szin ki
color-on = Színek bekapcsolva.
color-off = Színek kikapcsolva.
general-help =
    Bárhol:
      /nev NÉV            más név
      /nyelv hu|en        magyar vagy angol szöveg
      /kodolas KÓDOLÁS    utf8, latin2, cp852 vagy ascii
      /szin be|ki         színes szöveg
      /kilep              a kapcsolat bontása

## The lobby

unknown-in-lobby = Ezt nem értem: „{ $line }”. A parancsok listája: sugo

## Accounts

never-mind = Megszakítva. Semmi sem változott.
