//! Governing, in words for a terminal.

use liget_engine::protocol::{CodeKind, Console, Health, PersonListing, Privacy, Report, Sanction, SanctionKind};
use liget_engine::room::Date;
use liget_engine::{Text, text};
use liget_runtime::today;

/// Of each list, as a terminal cannot fold them.
const MAX_ROWS: usize = 20;

pub(crate) struct Code {
    pub kind: CodeKind,
    pub code: String,
    pub ends_at: Option<Date>,
    pub link: Option<String>,
}

impl Code {
    pub fn in_words(&self) -> Text {
        let (code, time) = (&self.code, time_until(self.ends_at.unwrap_or_default()));
        let words = match self.kind {
            CodeKind::Recovery => text!("recovery-code", code),
            CodeKind::Reset => text!("reset-code", code, time),
            CodeKind::Invitation => text!("invitation-code", code, time),
        };
        Text::join([words].into_iter().chain(self.link.as_ref().map(|link| text!("code-link", link))), "\n")
    }
}

pub(super) fn time_until(date: Date) -> Text {
    duration(date.saturating_sub(today()))
}

/// Rounded up.
fn duration(seconds: u64) -> Text {
    match seconds.div_ceil(60) {
        count @ ..=120 => text!("minutes", count),
        minutes @ ..=2880 => text!("hours", count = minutes.div_ceil(60)),
        minutes => text!("days", count = minutes.div_ceil(1440)),
    }
}

pub(crate) fn help() -> Text {
    text!("safety-help")
}

pub(crate) fn orders_help(is_operator: bool) -> Text {
    Text::join([text!("moderator-help")].into_iter().chain(is_operator.then(|| text!("operator-help"))), "\n")
}

pub(crate) fn blocks_in_words(names: &[String]) -> Text {
    if names.is_empty() { text!("no-blocks") } else { text!("blocks", names = Text::list(names)) }
}

pub(crate) fn privacy_in_words(Privacy { notice, contact, forgets_guests_after }: &Privacy) -> Text {
    let notice = notice.as_ref().map_or_else(|| text!("no-privacy-notice"), Text::from);
    let forgetting = forgets_guests_after.map(|days| text!("guests-are-forgotten", days));
    let contact = contact.as_ref().map(|contact| text!("contact", contact));
    Text::join([notice].into_iter().chain(forgetting).chain(contact), "\n")
}

pub(crate) fn console_in_words(console: &Console) -> Text {
    let table = |it: &liget_engine::protocol::TableListing| {
        let players = Vec::from_iter(it.players.iter().map(|name| name.as_deref().unwrap_or("…")));
        format!("{:<11}{:<13}{}", it.table, it.game, players.join(", ")).into()
    };
    let event = |it: &liget_engine::protocol::EventListing| line([Text::from(&*it.code), liget_events::heading(it)]);
    let sections = [
        Some(health(&console.health)),
        section(text!("people"), &console.people, person),
        section(text!("tables"), &console.tables, table),
        section(text!("events"), &console.events, event),
        section(text!("reports"), &console.reports, report),
        section(text!("sanctions"), &console.sanctions, sanction),
        section(text!("moderators"), &console.moderators, |it| (&it.name).into()),
        section(text!("invitations"), &console.invitations, |it| line([(&it.code).into(), left(it.ends_at)])),
    ];
    Text::join(sections.into_iter().flatten(), "\n")
}

fn section<T>(heading: Text, items: &[T], row: impl Fn(&T) -> Text) -> Option<Text> {
    let more = (items.len() > MAX_ROWS).then(|| text!("and-more", count = items.len() - MAX_ROWS));
    let rows = [heading].into_iter().chain(items.iter().take(MAX_ROWS).map(row)).chain(more);
    (!items.is_empty()).then(|| Text::join(rows, "\n  "))
}

fn line(parts: impl IntoIterator<Item = Text>) -> Text {
    Text::join(parts, " · ")
}

fn left(ends_at: Date) -> Text {
    text!("time-left", time = time_until(ends_at))
}

fn health(Health { fault, version, started_at, people, connections, tables, events, memory_bytes }: &Health) -> Text {
    let uptime = duration(today().saturating_sub(*started_at));
    let counts = text!("counts", people = *people, connections = *connections, tables = *tables, events = *events);
    let memory = memory_bytes.map(|bytes| format!("{} MiB", bytes >> 20).into());
    let state = fault.as_ref().map_or_else(|| text!("is-healthy"), |fault| text!("is-unhealthy", fault));
    Text::join(
        [line([text!("uptime", version = *version, uptime)].into_iter().chain(memory).chain([state])), counts],
        "\n",
    )
}

fn person(PersonListing { person, account, event_name, connections, address }: &PersonListing) -> Text {
    let event_name = event_name.as_ref().map(|name| text!("in-event", name));
    let remarks = [
        event_name,
        account.then(|| text!("account")),
        (*connections == 0).then(|| text!("not-on")),
        address.as_ref().map(Text::from),
    ];
    line([format!("{}  {}", person.id, person.name).into()].into_iter().chain(remarks.into_iter().flatten()))
}

fn report(Report { about, by, reason, said, .. }: &Report) -> Text {
    let head = [format!("{}  {}", about.id, about.name).into(), text!("by", name = &by.name)];
    let head = line(head.into_iter().chain((!reason.is_empty()).then(|| reason.into())));
    Text::join([head].into_iter().chain(said.iter().map(|words| format!("> {words}").into())), "\n    ")
}

fn sanction(Sanction { kind, person, reason, by, ends_at, address, address_ends_at, .. }: &Sanction) -> Text {
    let what = if *kind == SanctionKind::Ban { text!("banned") } else { text!("muted") };
    let by = by.as_ref().map_or_else(|| text!("by-operator"), |name| text!("by", name));
    let address =
        address.as_ref().zip(*address_ends_at).map(|(address, end)| Text::join([address.into(), left(end)], " "));
    let head = [format!("{}  {}", person.id, person.name).into(), what, by];
    line(head.into_iter().chain(ends_at.map(left)).chain(address).chain((!reason.is_empty()).then(|| reason.into())))
}
