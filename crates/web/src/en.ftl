bad-qr-text = The parameter text is required, and can have at most { $max } bytes.
