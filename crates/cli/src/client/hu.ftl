error-label = Hiba:
hint-label = Tipp:
line-too-long = Túl hosszú a sor.
line-not-utf8 = A sor kódolása nem UTF-8.
