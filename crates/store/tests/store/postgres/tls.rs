use std::fs;

use liget_store::{PostgresStore, Store};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

use super::SERVER;
use super::server::Postgres;

const SETTINGS: &str = "fsync = off\nssl = on\nssl_ca_file = 'root.crt'";
/// A user's name says what the server asks of them.
const ACCESS: &str = "
host      all liget     127.0.0.1/32 trust
hostssl   all encrypted 127.0.0.1/32 trust
hostnossl all plain     127.0.0.1/32 trust
hostssl   all certified 127.0.0.1/32 cert
hostssl   all secret    127.0.0.1/32 scram-sha-256
";

fn named(name: &str) -> CertificateParams {
    let mut params = CertificateParams::new([name.to_owned()]).unwrap();
    params.distinguished_name.push(DnType::CommonName, name);
    params
}

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = named(name);
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

/// A certificate and its key.
fn issue(name: &str, by: &CertifiedIssuer<KeyPair>) -> (String, String) {
    let key = KeyPair::generate().unwrap();
    (named(name).signed_by(&key, by).unwrap().pem(), key.serialize_pem())
}

async fn verdict(url: &str) -> String {
    match PostgresStore::open(url).await {
        Ok(store) => store.check_health().await.map(|()| "connected".to_owned()).unwrap(),
        Err(error) => error.to_string(),
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_mode_checks_what_it_promises() {
    let (root, folder) = (authority("root"), tempfile::tempdir().unwrap());
    let ((certificate, key), client) = (issue("db.test", &root), issue("certified", &root));
    let files =
        [("server.crt", &*certificate), ("server.key", &key), ("root.crt", &root.pem()), ("pg_hba.conf", ACCESS)];
    let server = Postgres::start_with(SETTINGS, &files);
    let users = "CREATE USER encrypted SUPERUSER; CREATE USER plain SUPERUSER; CREATE USER certified SUPERUSER;
                 CREATE USER secret SUPERUSER PASSWORD 'p@ss'";
    server.sql(&server.url(), users);
    let files = [("root", root.pem()), ("other", authority("other").pem()), ("own", certificate)];
    for (name, content) in files.into_iter().chain([("client", client.0), ("key", client.1)]) {
        fs::write(folder.path().join(name), content).unwrap();
    }

    for (address, parameters, expected) in [
        ("encrypted@db.test", "", "connected"),
        ("plain@db.test", "", "connected"),
        ("plain@db.test", "sslmode=disable", "connected"),
        ("encrypted@db.test", "sslmode=disable", "no encryption"),
        ("plain@db.test", "sslmode=require", "SSL encryption"),
        ("encrypted@db.test", "sslmode=require", "connected"),
        ("liget@db.test", "sslmode=require&sslrootcert=~other", "UnknownIssuer"),
        ("encrypted@wrong.test", "sslmode=verify-ca&sslrootcert=~root", "connected"),
        ("liget@db.test", "sslmode=verify-ca&sslrootcert=~other", "UnknownIssuer"),
        ("encrypted@db.test", "sslmode=verify-full&sslrootcert=~root", "connected"),
        ("encrypted@db.test", "sslmode=verify-full&sslrootcert=~own", "connected"),
        ("liget@wrong.test", "sslmode=verify-full&sslrootcert=~root", "not valid for name"),
        ("liget@wrong.test", "sslmode=verify-full&sslrootcert=~own", "not valid for name"),
        ("liget@db.test", "sslrootcert=system", "UnknownIssuer"),
        ("certified@db.test", "sslmode=require", "client certificate"),
        ("certified@db.test", "sslmode=require&sslcert=~client&sslkey=~key", "connected"),
        ("secret:p%40ss@db.test", "sslmode=require&channel_binding=require", "connected"),
        ("secret:wrong@db.test", "sslmode=require", "password authentication failed"),
    ] {
        // With `hostaddr`, the name is only for the certificate, and is not looked up.
        let parameters = parameters.replace('~', &format!("{}/", folder.path().display()));
        let url = format!("postgres://{address}:{}/postgres?hostaddr=127.0.0.1&{parameters}", server.port());
        let verdict = verdict(&url).await;
        assert!(verdict.contains(expected), "{url}: {verdict}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_demand_for_tls_is_never_dropped() {
    for (parameters, expected) in [
        ("sslmode=require", "does not support TLS"),
        ("sslmode=verify-full", "does not support TLS"),
        ("sslmode=requier", "sslmode must be"),
        ("sslmode=require&sslrootcert=system", "needs sslmode=verify-full"),
        ("sslmode=verify-ca&sslrootcert=missing.crt", "missing.crt"),
        ("sslcert=client.crt", "go together"),
    ] {
        let verdict = verdict(&format!("{}?{parameters}", SERVER.url())).await;
        assert!(verdict.contains(expected), "{parameters}: {verdict}");
    }
}
