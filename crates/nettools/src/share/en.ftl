error = Error: { $why }
warning = Warning: { $why }
waiting = The tracker is waiting for a second client.
ready = Another client is here: sharing has begun.
name-too-long = “{ $name }” is too long for a name; the limit is { $max } bytes.
bad-name = “{ $name }” cannot be a file's name here; it must be a relative path that stays inside its folder.

## The tracker

greeting = This is a file-sharing tracker; its client is “liget share”. By hand you can type: list, find NAME, quit.
unknown-request = “{ $line }” is not a request. Try list, find NAME or quit; to download, run “liget share”.
usage = The right form is: { $form }
wrong-version = This tracker speaks version { $version }: hello { $version } PORT
hello-first = Say hello before offering files.
tracker-full = The tracker is full; try again later.
index-full = The index has no room for this file yet: { $name }
line-too-long = The line is too long; the limit is { $max } bytes.
silent-too-long = The connection has been silent for too long.

## The client

help = Type a file's name to download it, “list” to see what is on offer, or “quit” to leave.
sharing = Files that you share: { $count }.
not-shared = { $name } is not shared: { $cause }.
list-too-long = A list can hold { $max } files; the rest are not shared.
unattended = There is no input, so sharing goes on until the program is stopped.
tracker-lost = The connection to the tracker is lost. Your files will be registered again when it returns.
tracker-back = The tracker is back; your files are being registered again.
no-tracker = The tracker cannot be reached at the moment.
on-offer = { $count ->
    [0] Nothing is on offer.
   *[other] On offer:
}
not-on-offer = Nobody offers this file: { $name }
near-miss = Nobody offers this file: { $name }. Did you mean: { $similar }
ambiguous = Different files have this name. Type one of these: { $choices }
fetching = Downloading: { $name } ({ $size })
resuming = Resuming: { $name } ({ $done } is already here)
starting-over = The part kept from before was damaged, so the download starts over: { $name }
trying-another = { $failure }. Trying another holder.
download-failed = { $name } could not be downloaded ({ $failure }).
download-cut = { $name } has not arrived in full ({ $failure }). Ask for it again to resume.
in-the-way = { $path } already exists, and nothing is ever overwritten.
cannot-write = { $path } cannot be written: { $cause }.
already-here = You have it already: { $path }
saved = Saved and verified: { $path }

## Causes, which go inside a sentence

cause-missing = no such file
cause-not-a-file = not a regular file
cause-forbidden = permission denied
cause-disk-full = the disk is full
cause-refused = the connection was refused
cause-stalled = no answer
cause-cut = the connection was cut
cause-gone = the file has changed or is gone
cause-not-a-peer = the answer makes no sense
cause-wrong-content = the BLAKE3 hash does not match
