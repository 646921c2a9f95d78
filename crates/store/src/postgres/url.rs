//! Reads a `postgres://` URL. No error quotes it, as it may hold a password.

use std::error::Error as _;
use std::io;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;

use super::tls::TlsOptions;

pub fn parse(url: &str) -> io::Result<(Config, TlsOptions)> {
    let invalid = |why: &str| io::Error::new(io::ErrorKind::InvalidInput, format!("the database's URL {why}"));
    if !["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)) {
        return Err(invalid("must start with postgres://"));
    }
    // Or a part of the password would be taken for the host.
    if url.matches('@').count() > 1 {
        return Err(invalid("has more than one @; write the others as %40"));
    }
    let host = url.find('@').unwrap_or(0);
    // Or what follows the @ would be taken for the host, and all before it for a user and a password.
    if url[..host].split_once('?').is_some_and(|(_, rest)| rest.contains('=')) {
        return Err(invalid("has an @ in a parameter, or a ? in its password; write them as %40 and %3F"));
    }
    let (address, query) = url.split_at(url[host..].find('?').map_or(url.len(), |at| host + at));
    // The client library knows few of libpq's parameters for TLS.
    let (mut tls, mut others) = (TlsOptions::default(), Vec::new());
    for parameter in query.trim_start_matches('?').split('&').filter(|it| !it.is_empty()) {
        let (key, value) = parameter.split_once('=').unwrap_or((parameter, ""));
        let value = Some(percent_decode_str(value).decode_utf8_lossy().into_owned());
        match key {
            "sslmode" => tls.mode = value,
            "sslrootcert" => tls.roots = value,
            "sslcert" => tls.certificate = value,
            "sslkey" => tls.key = value,
            _ => others.push(parameter),
        }
    }
    let mut config: Config =
        format!("{address}?{}", others.join("&")).parse().map_err(|error: tokio_postgres::Error| {
            // A password with a stray `&` would be quoted as an unknown parameter.
            let cause = error.source().filter(|_| !query.contains("password"));
            invalid(&cause.map_or("cannot be read".to_owned(), |cause| format!("cannot be read: {cause}")))
        })?;
    if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
        return Err(invalid("names no host"));
    }
    if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
        config.password(password);
    }
    Ok((config, tls))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parameters_for_tls_are_taken_out_and_the_others_kept() {
        let (config, tls) =
            parse("postgres://u:a?b@h:1/d?sslmode=verify-ca&options=-cx%3D1&sslrootcert=%2Fa%20b").unwrap();
        assert_eq!((config.get_password(), config.get_options()), (Some(&b"a?b"[..]), Some("-cx=1")));
        assert_eq!((tls.mode.as_deref(), tls.roots.as_deref()), (Some("verify-ca"), Some("/a b")));
    }

    #[test]
    fn no_error_quotes_a_password() {
        for url in [
            "mysql://u:hunter2@h",
            "host=h password=hunter2",
            "postgres://u:x@hunter2@h/d",
            "postgres://u:hunter2@h:port/d",
            "postgres://u:hunter2/d",
            "postgres://u:hunter2@/d",
            "postgres://h/d?password=x&hunter2=y",
            "postgres://h:1/d?sslmode=require&password=x@hunter2",
        ] {
            let error = parse(url).err().unwrap().to_string();
            assert!(error.starts_with("the database's URL") && !error.contains("hunter2"), "{error}");
        }
    }
}
