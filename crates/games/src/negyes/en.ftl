name = Connect Four
summary = Drop your discs and line up four.
rules =
    Take turns to drop a disc into one of the seven columns, where it falls to the lowest free place. Light begins.
    The first to line up four discs across, down or diagonally wins. A column holds six. If the rack fills up without a four, it is a draw.
terminal-notes =
    A move is the column's number, such as: 4

light-disc = light disc
dark-disc = dark disc
which-column = Which column?
how-to-drop = 1–7, e.g. 4

dropped = { $player } dropped a disc into column { $column }.
four-in-a-row = Four in a row.
rack-is-full = The rack is full.

not-a-column = Type the number of a column, such as: 4
no-such-column = The columns run from 1 to 7.
column-is-full = Column { $column } is full; choose another.
