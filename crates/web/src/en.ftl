bad-qr-text = The parameter text is required, and can have at most { $max } bytes.
is-busy = The server has too many such requests just now. Try again in a moment.
work-has-failed = That has failed because of an internal error. Sorry!
needs-token = Send your token in the header “Authorization: Bearer TOKEN”.
only-for-host = Only the event's host can download its results.
which-kind = Say what kind of list it is: kind=questions or kind=words.
file-too-large = A file can have at most { $mebibytes } MiB.
upload-broken = The file did not arrive whole within { $seconds } seconds. Try again.
unnamed-list = List
no-seat-there = You have no seat at a table with that code.
