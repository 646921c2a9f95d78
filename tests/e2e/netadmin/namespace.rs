//! Changes, each test in a network namespace of its own, checked against net-tools and iproute2.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::{SECRET, converse, scratch_file, with_secret};
use crate::support::Server;

const LIGET: &str = env!("CARGO_BIN_EXE_liget");
/// Without IPv6 the links are silent, so their counters stand still.
const LINKS: &str = "
    echo 1 >/proc/sys/net/ipv6/conf/default/disable_ipv6
    ip link set lo up
    ip link add eth0 address 02:00:00:00:00:01 type veth peer name eth1 address 02:00:00:00:00:02
    ip link set eth1 up";
const CONFIGURED: &str = "
    ifconfig eth0 192.0.2.2 netmask 255.255.255.0
    route add default gw 192.0.2.1
    arp -s 192.0.2.9 02:00:00:00:00:09";

/// A server in a new namespace, which ends with it.
struct Lab {
    server: Server,
    port: u16,
    secret: PathBuf,
    log: PathBuf,
}

impl Lab {
    fn open(name: &str) -> Self {
        Self::start(name, "", "--allow-changes")
    }

    fn start(name: &str, wrapper: &str, flags: &str) -> Self {
        let (secret, log) = (scratch_file(name, SECRET), scratch_file(&format!("{name}.log"), ""));
        let script = format!("{LINKS}\nexec {wrapper} \"$0\" netadmin 0 --rate 0 {flags} \"$@\" 2>\"$LOG\"");
        let mut command = Command::new("unshare");
        command.args(["--net", "sh", "-ec", &script, LIGET]).env("LOG", &log);
        let mut server = Server::start(with_secret(command, &secret));
        Self { port: server.port("netadmin"), server, secret, log }
    }

    fn inside(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.server.child.id().to_string(), program]).env("LC_ALL", "C");
        command
    }

    #[track_caller]
    fn shell(&self, script: &str) -> String {
        let output = self.inside("sh").args(["-ec", script]).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
    }

    /// The answer alone.
    #[track_caller]
    fn ask(&self, line: &str) -> String {
        let mut client = self.inside(LIGET);
        client.args(["play", &format!("127.0.0.1:{}", self.port), "--lang", "en"]);
        let (_, output) = converse(with_secret(client, &self.secret), line);
        output.split_once("Type a command.\n").expect(&output).1.trim_end().to_owned()
    }

    fn state(&self) -> String {
        let mtus = "ip -o link | grep -o 'eth.@\\|[<,]UP\\|mtu [0-9]*'";
        self.shell(&format!("{mtus}; ip -4 -o address; ip -4 route | sed 's/ linkdown//'; ip -4 neighbour | sort"))
    }
}

#[test]
#[ignore = "needs root, net-tools and iproute2"]
fn changes_do_what_those_of_net_tools_do() {
    let (ours, theirs) = (Lab::open("ours"), Lab::open("theirs"));
    let commands = [
        "ifconfig eth0 10.1.2.3",
        "ifconfig eth0 netmask 255.255.0.0",
        "ifconfig eth0 192.0.2.2 netmask 255.255.255.0 broadcast 192.0.2.127",
        "ifconfig eth0 192.0.2.3 netmask 255.255.255.0",
        "ifconfig eth0:1 198.51.100.1/25",
        "ifconfig eth0 mtu 1400",
        "route add -net 10.2.0.0 netmask 255.255.0.0 gw 192.0.2.1 dev eth0",
        "route add -net 10.3.0.0 netmask 255.255.0.0 dev eth0",
        "route add default gw 192.0.2.1",
        "route add default gw 192.0.2.7",
        "route del default gw 192.0.2.1",
        "route del -net 10.2.0.0 netmask 255.255.0.0",
        "route del default",
        "arp -s 192.0.2.9 02:00:00:00:00:09",
        "arp -s 192.0.2.9 02:00:00:00:00:0A",
        "arp -d 192.0.2.9",
    ];
    for command in commands {
        assert_eq!(ours.ask(command), "Done.", "{command}");
        theirs.shell(command);
        assert_eq!(ours.state(), theirs.state(), "{command}");
    }
    let log = fs::read_to_string(&ours.log).unwrap();
    let changes: Vec<&str> = log.lines().filter(|line| line.contains("changed peer=127.0.0.1:")).collect();
    assert_eq!(changes.len(), commands.len(), "{log}");
    assert!(changes.iter().zip(commands).all(|(line, command)| line.contains(command)), "{log}");

    assert_eq!(ours.ask("route del net 10.3.0.0"), "Done.");
    assert!(!ours.state().contains("10.3.0.0"));
}

#[test]
#[ignore = "needs root, net-tools and iproute2"]
fn queries_print_what_net_tools_prints() {
    let lab = Lab::start("queries", "", "");
    lab.shell(CONFIGURED);
    lab.shell(
        "ip address add 198.51.100.1/24 dev eth0 label eth0:1
        ip link add eth10 type veth peer name eth2
        ip route add 10.1.0.1 via 192.0.2.1 metric 7
        ip route add unreachable 10.2.0.0/16
        ip route add blackhole 10.3.0.0/16
        ip route add 10.4.0.0/16 nexthop via 192.0.2.7 nexthop via 192.0.2.8
        ip route add 10.5.0.0/16 dev eth0 table 7
        ip neighbour add 192.0.2.10 dev eth0 nud failed
        ip neighbour add 192.0.2.11 dev eth0 lladdr 02:00:00:00:00:0b nud stale",
    );
    for query in ["ifconfig eth0", "ifconfig eth0:1", "ifconfig eth2", "route -n"] {
        assert_eq!(lab.ask(query), lab.shell(query));
    }
    // Our own connection moves the counters of the loopback.
    let steady = |text: String| text.lines().filter(|line| !line.contains("packets")).collect::<Vec<_>>().join("\n");
    for query in ["ifconfig", "ifconfig -a"] {
        assert_eq!(steady(lab.ask(query)), steady(lab.shell(query)));
    }
    let mut entries: Vec<String> = lab.ask("arp -a").lines().map(String::from).collect();
    entries.sort();
    assert_eq!(entries.join("\n"), lab.shell("arp -an | sort"));
}

#[test]
#[ignore = "needs root, net-tools and iproute2"]
fn refusals_are_explained_and_change_nothing() {
    let lab = Lab::open("refusals");
    assert!(lab.ask("arp -s 192.0.2.9 02:00:00:00:00:09").contains("unreachable"));
    assert!(lab.ask("route add -net 10.1.0.0/16 dev eth0").contains("is down"));
    lab.shell(CONFIGURED);
    lab.shell("ip route add 10.1.0.0/16 dev eth0; ip route add 10.1.0.0/24 dev eth0");
    lab.shell("route add default gw 192.0.2.7");
    let before = lab.state();
    for (command, reason) in [
        ("ifconfig eth7 192.0.2.5", "No such device: eth7"),
        ("ifconfig eth0 mtu 70000", "does not support an MTU of 70000"),
        ("ifconfig eth1 netmask 255.0.0.0", "no IPv4 address"),
        ("route add default gw 192.0.2.1", "already exists"),
        ("route add default gw 203.0.113.1", "203.0.113.1 is unreachable"),
        ("route del -net 10.9.0.0", "No such route"),
        ("route del -net 10.1.0.0", "route del -net 10.1.0.0/16 dev eth0; route del -net 10.1.0.0/24 dev eth0"),
        ("route del default", "route del default gw 192.0.2.1 dev eth0; route del default gw 192.0.2.7 dev eth0"),
        ("arp -s 203.0.113.9 02:00:00:00:00:09", "behind the gateway"),
        ("ifconfig eth0 down", "cannot be taken down"),
        ("arp -s 192.0.2.2 02:00:00:00:00:09", "not a neighbour"),
        ("arp -d 192.0.2.77", "No ARP entry"),
    ] {
        let answer = lab.ask(command);
        assert!(answer.starts_with("Error: ") && answer.contains(reason), "{command}: {answer}");
        let log = fs::read_to_string(&lab.log).unwrap();
        assert!(log.lines().any(|line| line.contains("refused peer=") && line.contains(command)), "{command}: {log}");
    }
    assert_eq!(lab.state(), before);

    lab.shell("ip route append default dev eth0");
    assert_eq!(lab.ask("route del default dev eth0"), "Done.");
    assert_eq!(lab.state(), before);
}

#[test]
#[ignore = "needs root, net-tools and iproute2"]
fn a_listing_of_over_a_megabyte_arrives_whole() {
    let lab = Lab::start("large", "", "");
    lab.shell(CONFIGURED);
    lab.shell("for a in $(seq 60); do seq -f \"route add 10.$a.%g.0/24 dev eth0\" 250; done | ip -batch -");
    let (ours, theirs) = (lab.ask("route -n"), lab.shell("route -n"));
    assert!(ours.len() > 1 << 20 && ours == theirs, "{} bytes for {}", ours.len(), theirs.len());
}

#[test]
#[ignore = "needs root, net-tools and iproute2"]
fn an_address_change_that_fails_halfway_is_undone() {
    let lab = Lab::open("undone");
    lab.shell(CONFIGURED);
    lab.shell("ip address add 192.0.2.3/24 dev eth0; ip route add 10.1.0.0/16 via 192.0.2.1 src 192.0.2.2");
    lab.shell("ifconfig eth0:1 198.51.100.1/24");
    let sorted_state = || {
        let mut lines: Vec<String> = lab.state().lines().map(String::from).collect();
        lines.sort();
        lines
    };
    let before = sorted_state();
    assert!(lab.ask("ifconfig eth0 198.51.100.1/24").ends_with("already exists."));
    assert_eq!(sorted_state(), before);
}

#[test]
#[ignore = "needs root, net-tools and iproute2"]
fn changes_need_the_flag_and_the_capability() {
    let read_only = Lab::start("read-only", "", "");
    let powerless =
        Lab::start("powerless", "setpriv --bounding-set -net_admin --inh-caps -net_admin", "--allow-changes");
    for (lab, reason) in [(read_only, "--allow-changes"), (powerless, "No permission")] {
        lab.shell(CONFIGURED);
        let before = lab.state();
        for command in ["ifconfig eth0 10.0.0.1", "ifconfig eth1 10.0.0.1", "route del default", "arp -d 192.0.2.9"] {
            let answer = lab.ask(command);
            assert!(answer.contains(reason) && !answer.contains("restored"), "{command}: {answer}");
        }
        assert_eq!(lab.state(), before);
    }
}

#[test]
#[ignore = "needs root"]
fn changes_and_other_addresses_need_a_secret() {
    for flags in [&["--allow-changes"][..], &["--bind", "0.0.0.0"]] {
        let mut server = Command::new("unshare");
        server.args(["--net", LIGET, "netadmin", "0"]).args(flags);
        let (code, output) = converse(server, "");
        assert!(code == Some(2) && output.contains("--secret-file"), "{output}");
    }
}
