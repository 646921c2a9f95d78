not-a-coord = Type the number of the row and then that of the column, such as: 3,4
off-the-board = There is no such square: rows and columns run from 1 to { $size }.
