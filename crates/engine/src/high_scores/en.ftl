entry =
    { $moves ->
        [1] { $name }: 1 move ({ $setting }), { $note }
       *[other] { $name }: { $moves } moves ({ $setting }), { $note }
    }
house = house entry
