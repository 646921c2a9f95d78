use liget_engine::{ErrorCode, Lang, Line, Result};

use super::*;

fn parse(typed: &str) -> Result<Command> {
    Command::parse(&Line::new(typed))
}

#[track_caller]
fn assert_all_mean(spellings: &[&str], meant: Command) {
    for typed in spellings {
        assert_eq!(parse(typed).unwrap(), meant, "{typed}");
    }
}

#[test]
fn hyphens_and_the_netmask_keyword_are_optional() {
    assert_all_mean(
        &["ifconfig -a", "ifconfig a", "IFCONFIG –a"],
        Command::Show(Query::Interfaces { also_down: true }),
    );
    assert_all_mean(&["route -n", "route n", "route"], Command::Show(Query::Routes));
    assert_all_mean(&["arp -a", "arp a", "arp -an"], Command::Show(Query::Arp));
    assert_all_mean(&["arp -d 10.0.0.9", "arp d 10.0.0.9"], Command::Change(Change::DeleteArp([10, 0, 0, 9].into())));
    assert_all_mean(&["vége", "(VEGE)", "end"], Command::End);
    assert_all_mean(
        &[
            "route add -net 10.2.0.0 netmask 255.255.0.0 gw 10.0.0.1 dev Eth0",
            "route add net 10.2.0.0 255.255.0.0 gw 10.0.0.1 dev Eth0",
            "route add 10.2.0.0/16 dev Eth0 gw 10.0.0.1",
        ],
        Command::Change(Change::AddRoute(Route {
            network: [10, 2, 0, 0].into(),
            prefix: Some(Prefix(16)),
            gateway: Some([10, 0, 0, 1].into()),
            interface: Some("Eth0".into()),
        })),
    );
}

#[test]
fn an_error_names_the_problem_and_shows_the_right_form() {
    for (typed, problem, form) in [
        ("ifconfig eth0 10.0.0.256", "10.0.0.256", "[broadcast ADDRESS]"),
        ("ifconfig eth0 10.0.0.1/33", "10.0.0.1/33", "[broadcast ADDRESS]"),
        ("ifconfig eth0 224.0.0.1", "224.0.0.1", "[broadcast ADDRESS]"),
        ("ifconfig eth0 10.0.0.1 netmask 255.0.255.0", "not a netmask", "[broadcast ADDRESS]"),
        ("ifconfig eth0 down", "cannot be taken down", "ifconfig INTERFACE"),
        ("ifconfig eth0 10.0.0.1 up", "giving it an address", "ifconfig INTERFACE"),
        ("route add -host 10.2.0.1 dev eth0", "-net 10.2.0.1/32", "route add -net"),
        ("route del -host 10.2.0.1", "-net 10.2.0.1/32", "route del -net"),
        ("ifconfig eth0 mtu 67", "at least 68", "mtu BYTES"),
        ("ifconfig eth0 mtu 99999999999999999999", "at least 68", "mtu BYTES"),
        ("ifconfig lo; reboot", "reboot", "ifconfig INTERFACE"),
        ("route add -net 10.2.0.0 dev eth0", "netmask is missing", "route add -net"),
        ("route add -net 10.2.0.1/16 dev eth0", "10.2.0.0", "route add -net"),
        ("route add default", "gateway", "route add default gw"),
        ("route del", "unfinished", "route del -net"),
        ("route flush", "flush", "route -n"),
        ("arp -s 10.0.0.9 02:00:00:00:00", "not a MAC", "arp -s ADDRESS MAC"),
        ("arp -s 10.0.0.9 02:00:00:00:00:+1", "not a MAC", "arp -s ADDRESS MAC"),
        ("ls -l", "ls -l", "ifconfig, route and arp"),
    ] {
        let refusal = parse(typed).unwrap_err();
        let why = refusal.why.in_lang(Lang::En);
        assert!(refusal.code == ErrorCode::BadSyntax && why.contains(problem) && why.contains(form), "{typed}: {why}");
    }
}

#[test]
fn every_prefix_has_its_mask() {
    assert_eq!([0, 20, 32].map(|bits| Prefix(bits).mask().to_bits()), [0, 0xffff_f000, u32::MAX]);
}
