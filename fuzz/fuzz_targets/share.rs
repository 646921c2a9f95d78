//! Read both as lines from the network and as a list of files.

#![no_main]

use std::path::Path;

use libfuzzer_sys::fuzz_target;
use liget_engine::Document;
use liget_fuzz::{assert_readable, seed_corpus};
use liget_nettools::share::fuzzing::{read_list, read_message};

const SEEDS: [&str; 7] = [
    "hello 1 4000\nlist\nping\nhelp\nquit\n",
    "offer 3 HASH dal/tu\u{30b}z.txt\n",
    "withdraw a b\nfind óra\nholders HASH\n",
    "file 3 HASH 10.30:127.0.0.1:9\nfile 0 HASH a:b:[::1]:9\n",
    "ok\nwait\nready\nHiba: nem\n",
    "get 1 HASH 0\n",
    "\u{feff}# zene\r\n\"b, \"\"c\"\".txt\";;\r\n.\\d\\e\r\n../x\r\nC:x\r\n",
];

fuzz_target!(init: seed_corpus("share", SEEDS.map(|seed| seed.replace("HASH", &"af".repeat(32)))), |input: &[u8]| {
    for line in String::from_utf8_lossy(input).lines() {
        read_message(line.trim()).unwrap_or_else(|why| assert_readable(&why));
    }
    if let Ok(list) = Document::decode("list", input) {
        read_list(list, &Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).iter().for_each(assert_readable);
    }
});
