entry = { $name }: { $moves } lépés ({ $setting }), { $note }
house = a ház versenyzője
