error-label = Error:
hint-label = Hint:
line-too-long = The line is too long.
line-not-utf8 = The line is not in UTF-8.
