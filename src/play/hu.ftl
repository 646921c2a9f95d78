error-label = Hiba:
hint-label = Tipp:
line-too-long = Túl hosszú a sor.
line-not-utf8 = A sor kódolása nem UTF-8.

no-tables = Most nincs nyitott asztal. Nyiss egyet: /uj JÁTÉK
free-seat = (szabad hely)
table-waiting = várakozik
table-playing = játékban
table-over = véget ért
