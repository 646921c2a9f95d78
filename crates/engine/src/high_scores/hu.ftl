entry = { $name }: { $moves } lépés ({ $setting }), { $note }
house = házigazda
