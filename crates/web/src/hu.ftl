bad-qr-text = A text paraméter kötelező, és legfeljebb { $max } bájt lehet.
