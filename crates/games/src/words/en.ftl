not-a-word = Type a single word, in letters only: no spaces, digits or punctuation.
word-too-long = A word can have at most { $max } letters.
no-words = it has no usable word; give words of two letters or more, one a line or separated by commas, semicolons or tabs
