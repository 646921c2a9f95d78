taken-over = Egy másik ablakban folytatod, ezért innen kiléptettünk.
room-has-closed = Ez az asztal épp most zárt be.
room-has-failed = Belső hiba történt, ezért ez az asztal bezárt. Elnézést!
not-stored = A szerver ezt nem tudta elmenteni ({ $cause }), ezért nem történt meg. Próbáld újra később!
you-are-muted = Egy moderátor elnémított: játszhatsz, de nem cseveghetsz.
chat-is-off = Ebben a ligetben ki van kapcsolva a csevegés.
