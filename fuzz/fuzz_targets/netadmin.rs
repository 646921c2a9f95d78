//! One command, which is only parsed.

#![no_main]

use libfuzzer_sys::fuzz_target;
use liget_engine::Line;
use liget_fuzz::{assert_readable, seed_corpus};
use liget_nettools::netadmin::parse_only;

const SEEDS: [&str; 11] = [
    "ifconfig -a",
    "ifconfig eth0:1 10.0.0.2 netmask 255.255.0.0 broadcast 10.0.255.255",
    "ifconfig eth0 mtu 1400",
    "route -n",
    "route add -net 10.2.0.0 netmask 255.255.0.0 gw 10.0.0.1 dev eth0",
    "route add 10.2.0.0/16 dev eth0",
    "route del default gw 10.0.0.1",
    "arp -an",
    "arp -s 10.0.0.9 02:00:00:aa:bb:cc",
    "arp –d 10.0.0.9",
    "vége",
];

fuzz_target!(init: seed_corpus("netadmin", SEEDS), |input: &[u8]| {
    parse_only(&Line::new(&String::from_utf8_lossy(input))).unwrap_or_else(|refusal| assert_readable(&refusal.why));
});
