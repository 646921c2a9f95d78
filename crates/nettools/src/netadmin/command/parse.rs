//! Reads a line as a command. Keywords may have any case, and options need no hyphen.

use std::net::Ipv4Addr;

use liget_engine::{Line, Refusal, Result, Text, text};

use super::{Addressing, Change, Command, Form, Prefix, Query, Route};

/// Below this the kernel turns IPv4 off on the interface, and drops its addresses.
const MIN_MTU: u32 = 68;
const MAX_NAME_BYTES: usize = 15;

impl Command {
    /// Whether the line starts with one of the three programs.
    pub fn is_attempted(line: &Line) -> bool {
        matches!(line.split().0.as_str(), "ifconfig" | "route" | "arp")
    }

    pub fn parse(line: &Line) -> Result<Self> {
        if line.is(&["vege", "end", "exit", "quit", "kilep", "kilepek", "/vege", "/leave"]) {
            return Ok(Self::End);
        }
        if line.is(&["/help", "help", "sugo", "segitseg", "?"]) {
            return Ok(Self::Help);
        }
        let (program, rest) = line.split();
        let words: Vec<&str> = rest.split_whitespace().collect();
        let mut parser = Parser { words: &words, forms: &[] };
        let command = match program.as_str() {
            "ifconfig" => parser.ifconfig()?,
            "route" => parser.route()?,
            "arp" => parser.arp()?,
            _ => return Err(Refusal::syntax(text!("unknown-command", word = quoted(line.content())))),
        };
        parser.finish()?;
        Ok(command)
    }
}

struct Parser<'a> {
    words: &'a [&'a str],
    /// What the line can still turn out to be.
    forms: &'static [Form],
}

impl<'a> Parser<'a> {
    fn ifconfig(&mut self) -> Result<Command> {
        self.forms = &[Form::ShowInterfaces, Form::SetAddress, Form::SetMtu];
        let also_down = self.keyword("a");
        if also_down || self.words.is_empty() {
            return Ok(Command::Show(Query::Interfaces { also_down }));
        }
        let interface = self.interface()?;
        if self.words.is_empty() {
            return Ok(Command::Show(Query::Interface(interface)));
        }
        if self.keyword("mtu") {
            self.forms = &[Form::SetMtu];
            let read = |word: &str| word.parse().ok().filter(|mtu| *mtu >= MIN_MTU);
            let mtu = self.value(read, |word| text!("bad-mtu", word, min = MIN_MTU))?;
            return Ok(Command::Change(Change::SetMtu { interface, mtu }));
        }
        self.forms = &[Form::SetAddress];
        let to = self.addressing()?;
        if self.keyword("up") {
            Err(self.error(text!("no-up")))
        } else if self.keyword("down") {
            Err(self.error(text!("no-down")))
        } else {
            Ok(Command::Change(Change::SetAddress { interface, to }))
        }
    }

    fn addressing(&mut self) -> Result<Addressing> {
        let mut to = Addressing::default();
        if self.is_at_number() {
            let (address, prefix) = self.network()?;
            if address.is_unspecified() || address.is_multicast() || address.is_broadcast() {
                return Err(self.error(text!("not-a-host-address", address = address.to_string())));
            }
            (to.address, to.prefix) = (Some(address), prefix);
        }
        loop {
            if to.prefix.is_none() && (self.keyword("netmask") || self.is_at_number()) {
                to.prefix = Some(self.netmask()?);
            } else if to.broadcast.is_none() && self.keyword("broadcast") {
                to.broadcast = Some(self.address()?);
            } else {
                return Ok(to);
            }
        }
    }

    fn route(&mut self) -> Result<Command> {
        self.forms = &[Form::ShowRoutes, Form::AddRoute, Form::AddDefault, Form::DeleteRoute];
        self.keyword("n");
        if self.keyword("add") {
            let route = self.route_entry(&[Form::AddRoute], &[Form::AddDefault])?;
            self.finish()?;
            match route {
                Route { prefix: None, .. } => Err(self.error(text!("netmask-is-missing"))),
                Route { gateway: None, interface: None, .. } => Err(self.error(text!("way-is-missing"))),
                _ => Ok(Command::Change(Change::AddRoute(route))),
            }
        } else if self.keyword("del") || self.keyword("delete") {
            Ok(Command::Change(Change::DeleteRoute(self.route_entry(&[Form::DeleteRoute], &[Form::DeleteDefault])?)))
        } else {
            Ok(Command::Show(Query::Routes))
        }
    }

    fn route_entry(&mut self, net_form: &'static [Form], default_form: &'static [Form]) -> Result<Route> {
        self.keyword("net");
        let is_default = self.keyword("default");
        self.forms = if is_default { default_form } else { net_form };
        if self.keyword("host") {
            let address = self.address()?.to_string();
            return Err(self.error(text!("no-host", address)));
        }
        let (network, prefix) = if is_default { (Ipv4Addr::UNSPECIFIED, Some(Prefix(0))) } else { self.network()? };
        let mut route = Route { network, prefix, gateway: None, interface: None };
        loop {
            if route.prefix.is_none() && (self.keyword("netmask") || self.is_at_number()) {
                route.prefix = Some(self.netmask()?);
            } else if route.gateway.is_none() && self.keyword("gw") {
                route.gateway = Some(self.address()?);
            } else if route.interface.is_none() && self.keyword("dev") {
                route.interface = Some(self.interface()?);
            } else {
                break;
            }
        }
        match route.prefix.map(|prefix| network & prefix.mask()) {
            Some(meant) if meant != network => Err(self.error(text!("host-bits", meant = meant.to_string()))),
            _ => Ok(route),
        }
    }

    fn arp(&mut self) -> Result<Command> {
        if self.keyword("s") {
            self.forms = &[Form::AddArp];
            let (address, mac) = (self.address()?, self.value(mac, |word| text!("bad-mac", word))?);
            Ok(Command::Change(Change::AddArp { address, mac }))
        } else if self.keyword("d") {
            self.forms = &[Form::DeleteArp];
            Ok(Command::Change(Change::DeleteArp(self.address()?)))
        } else {
            self.forms = &[Form::ShowArp, Form::AddArp, Form::DeleteArp];
            while ["a", "n", "an", "na"].iter().any(|option| self.keyword(option)) {}
            Ok(Command::Show(Query::Arp))
        }
    }

    /// Takes the next word if it is this one. Word processors turn hyphens into dashes.
    fn keyword(&mut self, keyword: &str) -> bool {
        let is_it = |word: &&str| word.trim_start_matches(['-', '–']).eq_ignore_ascii_case(keyword);
        self.words.first().is_some_and(is_it) && self.words.split_off_first().is_some()
    }

    fn is_at_number(&self) -> bool {
        self.words.first().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()))
    }

    fn value<T>(&mut self, read: impl Fn(&'a str) -> Option<T>, complaint: impl Fn(String) -> Text) -> Result<T> {
        let word = self.words.split_off_first().ok_or_else(|| self.error(text!("unfinished")))?;
        read(word).ok_or_else(|| self.error(complaint(quoted(word))))
    }

    fn address(&mut self) -> Result<Ipv4Addr> {
        self.value(|word| word.parse().ok(), |word| text!("bad-address", word))
    }

    /// An address, perhaps with `/24` or the like.
    fn network(&mut self) -> Result<(Ipv4Addr, Option<Prefix>)> {
        let read = |word: &str| match word.split_once('/') {
            None => Some((word.parse().ok()?, None)),
            Some((address, bits)) => {
                let bits = bits.parse().ok().filter(|bits| *bits <= Prefix::HOST.0)?;
                Some((address.parse().ok()?, Some(Prefix(bits))))
            }
        };
        self.value(read, |word| text!("bad-address", word))
    }

    fn netmask(&mut self) -> Result<Prefix> {
        self.value(|word| Prefix::of_mask(word.parse().ok()?), |word| text!("bad-netmask", word))
    }

    fn interface(&mut self) -> Result<String> {
        let is_name = |word: &str| word.len() <= MAX_NAME_BYTES && !word.starts_with('-') && !word.contains('/');
        self.value(|word| is_name(word).then(|| word.to_owned()), |word| text!("bad-interface", word))
    }

    fn finish(&self) -> Result<()> {
        self.words.first().map_or(Ok(()), |word| Err(self.error(text!("unexpected", word = quoted(word)))))
    }

    fn error(&self, problem: Text) -> Refusal {
        let forms = Text::join(self.forms.iter().map(|form| form.syntax()), "; ");
        Refusal::syntax(text!("syntax-error", problem, forms))
    }
}

fn mac(word: &str) -> Option<[u8; 6]> {
    let byte =
        |digits: &str| u8::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 2 && !digits.contains('+'));
    word.split([':', '-']).map(byte).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn quoted(word: &str) -> String {
    Line::new(word).excerpt()
}
