not-a-word = Type a single word, in letters only: no spaces, digits or punctuation.
word-too-long = A word can have at most { $max } letters.

more-warnings = warnings that are not shown: { $count }
workbook-damaged = this workbook is damaged, has a password, or is no spreadsheet; save it as .xlsx, .ods or CSV
workbook-too-large = the workbook unpacks to more than { $mebibytes } MiB; copy the list into a new one, or save it as CSV
too-many-cells = a file can have at most { $cells } cells, { $columns } columns and { $sheets } sheets
other-sheets = only the sheet “{ $sheet }” is read; left out: { $others }
hidden-sheets = hidden sheets are left out: { $sheets }
raised-text = superscript is read as plain text, so 2¹⁰ would be 210; write a power as 2^10

stray-quote = a cell starts with a quote but does not end with one, so the quote is read as part of its text
rows-merged = a quote that opens here closes in line { $last }, so these lines are read as one row
lines-joined = line { $last } is read as part of this question
taken-as-title = “{ $row }” is left out as a title
may-be-title = “{ $row }” is read as a question, though unlike the others it has no question mark; if it is a title, start it with #
may-be-split = the answer is read as { $value }; if it is { $value },{ $rest }, put it in quotes
split-or-answer = the answer may be “{ $value }” or “{ $start },{ $value }”; put a semicolon or a tab between the question and the answer
taken-as-total = “{ $row }” is left out as a total
taken-as-comment = “{ $row }” is left out as a comment; to keep it, put its first cell in quotes
taken-as-ordinal = “{ $value }” is read as the row's number, and the last cell as the answer; if that is wrong, name the columns in a header (question, answer)
ordinal-or-answer = “{ $value }” may be the answer, or the number of a question whose answer is missing; put the answer after the question, or name the columns in a header (question, answer)
cells-ignored = the cells beyond the header's last column are left out; quote a text that contains the separator
unnamed-cells = there are too many cells; quote a question or a number that contains the separator, or name the columns in a header (question, answer)

columns-taken = “{ $question }” is read as the question, and “{ $answer }” as the right answer
two-question-columns = the question could be in “{ $one }” or in “{ $other }”; rename one of them
two-questions = the question could be “{ $one }” or “{ $other }”; call only its column “Question”, or end it with a question mark
two-answer-columns = the right answer could be in “{ $one }” or in “{ $other }”; call only one of them “Correct answer”
two-choice-columns = “{ $one }” and “{ $other }” name the same choice; rename one of them
no-answer-column = no column says which answer is right; add one called “Correct answer”

no-questions = it holds no question; give a question and its answer a row, separated by a comma, a semicolon or a tab
too-many-questions = a list can have at most { $max } questions
incomplete = the question or the answer is missing; start comments with #
too-long = a question or an answer can have at most { $max } characters, and a question at most { $choices } answers
unusable-kind = this question is left out, as it has neither a right choice nor an answer to type
repeated = line { $first } has the same question, so this one is left out
contradiction = line { $first } has the same question with another answer

no-such-choice = the right answer “{ $value }” is not the number, the letter or the text of a choice
ambiguous-choice = “{ $value }” may mean “{ $one }” by its place, or “{ $other }” by its text; name the right choice in a way that fits only one, such as by its letter
place-or-answer = “{ $value }” may mean “{ $choice }” by its place, or be an answer that is not among the choices, as other rows give the answer itself; name the right choice by its letter
unnamed-choices = “{ $value }” may be the answer itself, or mean “{ $choice }” by its place; give each choice a column called “Answer 1”, “Answer 2” and so on, or delete the columns that hold no question or answer
choice-taken = “{ $value }” is read like the other rows, as “{ $taken }” and not as “{ $other }”
not-a-number = the answer “{ $value }” is not a number; write it in digits without a unit
ambiguous-number = “{ $value }” may be a whole number or a decimal; write { $whole } or { $decimal }
read-as-decimal = “{ $value }” is read as a decimal; write { $whole } if it is a whole number, and { $decimal } if not
range-taken = the range “{ $value }” is read as its middle, { $middle }

gift-braces = a question needs one pair of braces round its answers, and an empty line after it; put a backslash before any other brace
gift-marks = each answer starts with = or ~; put a backslash before these signs in a text
aiken-order = the choices above are not lettered A, B, C in order
aiken-answer = “{ $value }” is not the letter of a choice above

saved-too-large = a saved list can have at most { $mebibytes } MiB
saved-is-broken = this is JSON, but not a list as liget saves it ({ $cause })
same-question = question { $first } of the list is the same
one-choice = a question needs two choices or more, or none
not-among-choices = the right answer “{ $value }” is not one of the choices
not-exact = “{ $value }” is not a number with a decimal point

no-words = it has no usable word; give words of two letters or more, one a line or separated by commas, semicolons or tabs
word-left-out = “{ $value }” is left out, as it is not one word of two letters or more
column-taken = this row is read as the header, so only the column “{ $heading }” gives words
all-cells-taken = every cell is read as a word; to use only one column, head it with “word”
two-word-columns = the words could be in “{ $one }” or in “{ $other }”; rename one of them
