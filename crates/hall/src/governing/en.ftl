## Players

safety-help =
    If something is wrong:
      /report NAME        tell the moderators; --reason TEXT may follow
      /block NAME         see no more of someone; also /unblock NAME
      /privacy            the privacy notice, and whom to write to
report-how = Add a name, and any reason like this: /report Anna --reason she is rude
reported = Thank you. The moderators will see your report.
new-report = A player has made a report. To read it: /console
new-report-on-page = A player has made a report. It is in the console, at /admin.
too-many-reports = Too many reports are waiting for a moderator. Try again later.
that-is-your-name = That is your own name.
blocks = You block: { $names }.
no-blocks = You block nobody.
is-not-blocked = You block nobody of that name.
too-many-blocks = You can block { $max } people at most.
nobody-called = Nobody here is called { $name }. For the list: /who
nobody-called-on-page = Nobody here is called { $name }.
no-privacy-notice = The operator has given no privacy notice.
guests-are-forgotten = A guest who stays away is erased after this many days: { $days }.
contact = Contact: { $contact }
recovery-code =
    Your recovery code is { $code }
    Write it down. If you forget your password, /recover asks for it.
neutral-name = Anonymous
you-are-erased = Your data has been erased.

## Coming in

needs-invitation = This hall is by invitation. Type /invitation CODE, or /login NAME
needs-invitation-on-page = This hall is by invitation.
no-such-invitation = That invitation is not known here, or has ended.
address-is-banned = No new guest may come from your network for { $time }. If you have an account, log in.
name-is-refused = That name is not allowed here. Choose another.
bad-refused-name = each entry needs a letter or a digit, and a * may stand only at its start or end
too-many-refused-names = it has more than { $max } entries
no-refused-names = it has no entry; write one name a line

## What a moderator has done

you-are-banned = You are banned from this hall.
you-are-banned-for = You are banned for now. You can come back in { $time }.
you-are-muted = A moderator has muted you: you can play, but not chat.
you-are-muted-for = A moderator has muted you for { $time }: you can play, but not chat.
you-are-unmuted = You can chat again.
reason = Reason: “{ $reason }”
you-are-renamed = A moderator has renamed you. You are now { $name }.
you-are-moderator = You are now a moderator. For what you can do: /help
you-are-moderator-on-page = You are now a moderator. The console is at /admin.
you-are-no-moderator = You are no longer a moderator.
minutes = { $count } min
hours = { $count } h
days = { $count } days

## Orders

moderator-help =
    For moderators:
      /console [WORDS]    people, tables, reports and sanctions; or find someone
      /announce TEXT      tell everyone in the hall
      /mute NAME          stop someone's chat; also /unmute NAME
      /ban NAME           keep someone out; also /unban NAME
                          both take --for 7d and --reason TEXT, a ban --address 2h
      /kick NAME          a ban of ten minutes
      /rename OLD NEW     rename someone everywhere
      /dismiss NAME       close the reports about someone
      /close CODE         close a table, or stop an event
      /reset NAME         make a link that sets an account's password
      /invite             make an invitation; also /uninvite CODE
operator-help =
    For you as the operator:
      /promote NAME       make an account a moderator; also /demote NAME
      /erase NAME         erase someone for good
      /build              enter the labyrinth as its admin
only-moderator = Only a moderator or the operator can do that. If you are the operator, type: /admin
only-moderator-on-page = Only a moderator or the operator can do that.
only-operator = Only the operator can do that. If that is you, type: /admin
only-operator-on-page = Only the operator can do that.
is-staff = Only the operator can do that to a moderator.
not-in-own-case = That is about you, so it is for the operator to decide.
that-is-you = That is you. To leave, type: /quit
that-is-you-on-page = That is you.
order-needs-more = Add the text, the name or the code after the command.
no-such-option = “{ $word }” does not belong there. For the options: /help
bad-time = Give a time such as 30m, 12h or 7d, of ten years at most.
address-for-too-long = An address can be banned for { $days } days at most.
reason-too-long = A reason can have { $max } characters at most.
address-unknown = Their address is no longer known. Nothing was done; ban them without it.
address-is-loopback = They come from this very machine, or through a proxy that the hall does not trust (--trusted-proxy). Nothing was done; ban them without the address.
nobody-has-id = Nobody has the id { $id }.
namesakes = Several guests have had that name. Give an id in its place; these were seen last: { $ids }
name-has-options = Someone is called “{ $name }”. Give the id of whoever you mean; /console lists them.
rename-how = Give the old name and then the new one.
rename-is-ambiguous = That can be read in two ways. Put the names in quotes.
name-has-account = The name { $name } belongs to an account.
has-no-account = { $name } is a guest, and must register first.
is-not-banned = That person is not banned.
invite-how = Type /invite alone, or with a time, such as: /invite --for 2h
too-many-invitations = There are { $max } invitations already. Withdraw one first.
reset-code =
    For { $time }, this code sets their password once, after /recover:
    { $code }
invitation-code = For { $time }, anyone can come in with: /invitation { $code }
code-link = In a browser: { $link }
room-was-closing = a room was just closing

## The console

uptime = liget { $version }, up for { $uptime }
is-healthy = the database works
is-unhealthy = FAULT: { $fault }
counts = People: { $people }, connections: { $connections }, tables: { $tables }, events: { $events }
people = People:
tables = Tables:
events = Events:
reports = Reports:
sanctions = Sanctions:
moderators = Moderators:
invitations = Invitations:
and-more = and { $count } more
time-left = { $time } left
account = account
in-event = in an event: { $name }
not-on = not on
banned = banned
muted = muted
by = by { $name }
by-operator = by the operator
