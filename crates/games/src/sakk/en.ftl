name = Chess
summary = The royal game: mate the other king.
rules =
    Seat 1 is White and begins. The king steps one square in any direction. The rook runs in straight lines, the bishop on diagonals and the queen on both, until something is in the way. The knight jumps two squares one way and one to the side. A piece captures by moving to an opposing piece's square.
    A pawn steps one square forward, or two from where it started, and captures one square diagonally forward. Right after a double step it can be taken as if it had stepped only one (en passant). On the last rank it becomes a queen, unless you name a rook, bishop or knight.
    To castle, move the king two squares towards a rook, which jumps over it. Neither may have moved, the squares between them must be empty, and the king may not be in check, pass through it or land in it.
    Under the full rules you may never leave your king attacked, and checkmate wins. The game is drawn automatically at stalemate, when too little is left to mate with, when a position appears for the third time, and after fifty moves each without a capture or a pawn move.
    Under the simple rules the pieces move as usual, but check may be ignored, there is no castling, and taking the king wins. Having no move, the third repetition and the fifty moves draw there too.
terminal-notes =
    A move is two squares, such as: e2e4 or e,2;e,4; castling: e1g1; promotion: e7e8n. Algebraic notation works too, with English capitals for the pieces (K, Q, R, B, N): Nf3, exd5, O-O, e8=Q
    The original assignment asks for the classic rules, yet ends the game when a king is taken. The full rules are the first; the simple rules (--rules simple) are the second.

option-rules-simple = simple (take the king)
option-fen = Starting position (FEN)

piece =
    { $piece ->
        [k] king
        [q] queen
        [r] rook
        [b] bishop
        [n] knight
       *[p] pawn
    }
white = white { $piece }
black = black { $piece }
captured = Taken:
latest-moves = Moves: { $moves }
which-move = What is your move?
answer-check = You are in check. What is your move?
how-to-move = e.g. { $uci } or { $san }
promote-to = What does the pawn become?

moved = { $player } played { $san } ({ $piece } { $from }–{ $to }).
castled = { $player } castled: { $san }.
took =
    { $piece ->
        [k] It took the king.
        [q] It took a queen.
        [r] It took a rook.
        [b] It took a bishop.
        [n] It took a knight.
       *[p] It took a pawn.
    }
took-en-passant = It took a pawn en passant.
promoted = The pawn became a { $piece }.
check = Check!

checkmate = Checkmate.
king-taken = The king has fallen.
stalemate = Stalemate: the side to move has no move.
insufficient-material = Too little is left to mate with.
repetition = The same position has appeared three times.
fifty-moves = Fifty moves have passed without a capture or a pawn move.

not-a-move = Type two squares (e2e4), or algebraic notation with a capital for the piece and small letters for the square (Nf3, e4).
off-the-board = The squares run from a1 to h8.
ambiguous = That could be more than one move; say which: { $moves }
none-can-go = You have no such { $piece } that can go to { $square }.
no-piece-there = There is no piece on { $square }.
not-your-piece = The piece on { $square } is your opponent's.
must-move = The piece must leave its square; there is no passing.
own-piece-there = Your own piece is on { $square }.
path-blocked = The piece on { $square } is in the way.
how-it-moves =
    { $piece ->
        [k] The king steps just one square, in any direction.
        [q] The queen moves in a straight line or along a diagonal.
        [r] A rook moves only along its rank or its file.
        [b] A bishop moves only along diagonals.
        [n] A knight jumps two squares one way and one to the side.
       *[p] A pawn steps one square forward (or two at first) onto an empty square, and goes diagonally only to capture.
    }
bad-promotion = Only a pawn that reaches the last rank is promoted, to a queen (q), rook (r), bishop (b) or knight (n).
into-check = Your king would be in check on { $square }.
still-in-check = Your king would still be in check: move it, block the check or take the attacker.
pinned = That { $piece } is pinned: the move would leave your king in check.
no-castling = The simple rules have no castling.
castling-right-lost = You can no longer castle that way: the king or the rook has moved, or the rook was taken.
castling-blocked = To castle, the squares between the king and the rook must be empty.
castling-out-of-check = You cannot castle out of check.
castling-through-check = You cannot castle through or into check: { $square } is attacked.

fen-fields = a FEN has six fields with spaces between them, and all six go in quotes: "{ $example }"
fen-fields-on-page = a FEN has six fields with spaces between them, such as { $example }
fen-ranks = the board needs eight ranks with slashes between them.
fen-rank = rank { $rank } must make eight squares, from the letters KQRBNP and kqrbnp and the digits 1–8.
fen-turn = the side to move is w or b.
fen-castling = the castling field is “-” or letters of KQkq, each with its king and rook on their first squares.
fen-en-passant = the en passant field is “-” or the square that a pawn has just passed over.
fen-counters = the last two fields are whole numbers from 0 to 65535.
fen-kings = each side needs exactly one king.
fen-too-many = a side has at most 16 pieces, and at most 8 of them are pawns.
fen-pawn-on-edge = no pawn can stand on the first or the last rank.
fen-wrong-check = the side that is not to move is in check.
fen-is-over = the game is already over in this position. { $reason }
