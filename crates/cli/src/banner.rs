//! The banner that the hall prints at start-up.

use std::io::{self, Write};
use std::net::SocketAddr;

use anstyle::{Ansi256Color, Color, Style};
use liget_server::{HallListeners, Listener};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::server::local_address;

/// Unlike the first sixteen colours, these two are the same in every theme.
const WHITE_ON_BLACK: Style = Ansi256Color(231).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(16))));

pub fn print(listeners: &HallListeners, https: Option<SocketAddr>) {
    let _ = write(listeners, https, &mut anstream::stderr().lock());
}

fn write(listeners: &HallListeners, https: Option<SocketAddr>, out: &mut impl Write) -> io::Result<()> {
    let reachable = |listener: &Listener| listener.address_for_others().unwrap_or_else(|| local_address(listener));
    writeln!(out, "\nThe hall is open. Ctrl-C closes it.")?;
    if https.is_some_and(|address| address.ip().is_loopback()) {
        writeln!(out, "Only this machine can connect; --bind 0.0.0.0 lets the CA and others in.")?;
    }
    // Beside HTTPS, the plain port only redirects.
    if let (Some(address), None) = (listeners.http.as_ref().map(local_address), https) {
        writeln!(out, "  In a browser:   http://{address}/")?;
    }
    if let Some(address) = listeners.telnet.as_ref().map(reachable) {
        writeln!(out, "  In a terminal:  telnet {} {}", address.ip(), address.port())?;
    }
    if let Some(address) = listeners.ssh.as_ref().map(reachable) {
        writeln!(out, "  Encrypted:      ssh -p {} NAME@{}", address.port(), address.ip())?;
    }
    let mut open = [&listeners.http, &listeners.telnet, &listeners.ssh].into_iter().flatten();
    match listeners.url_for_others() {
        Some(url) => writeln!(out, "  For others:     {url}\n\n{}", qr_code(&url).unwrap_or_default()),
        None if open.all(|listener| listener.address().ip().is_loopback()) => {
            writeln!(out, "Only this machine can connect; --bind 0.0.0.0 lets others in.")
        }
        None => Ok(()),
    }
}

/// The blocks are the light parts, so that without colours it is still right on a dark terminal.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(url, EcLevel::L).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Some(picture.lines().map(|line| format!("  {WHITE_ON_BLACK}{line}{WHITE_ON_BLACK:#}\n")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_is_dark_on_light_in_colours_of_its_own_with_a_margin() {
        let picture = qr_code("http://192.168.1.20:8080/").unwrap();
        let lines: Vec<&str> = picture.lines().collect();
        assert!(
            lines.iter().all(|line| line.starts_with("  \x1b[38;5;231m\x1b[48;5;16m") && line.ends_with("\x1b[0m"))
        );
        assert!(lines[1].contains(&"█".repeat(33)) && lines[2].contains("m████ ▄▄▄▄▄ █"), "{picture}");
    }
}
