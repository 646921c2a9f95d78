not-a-word = Egyetlen szót írj, csak betűkből: szóköz, szám és írásjel nélkül.
word-too-long = Egy szó legfeljebb { $max } betűből állhat.
no-words = nincs benne használható szó; legalább kétbetűs szavak kellenek, soronként egy, vagy vesszővel, pontosvesszővel, tabulátorral elválasztva
