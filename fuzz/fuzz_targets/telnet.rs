//! The first byte is the size of a read, and the rest is what a terminal sends.

#![no_main]

use libfuzzer_sys::fuzz_target;
use liget_fuzz::seed_corpus;
use liget_server::fuzzing::{decode_telnet, edit_lines};

const SEEDS: [&[u8]; 4] = [
    b"\x00\xff\xfb\x1f\xff\xfa\x1f\x00\xff\xff\xff\xf0Anna\r\n\xff\xfd\x01titok*\r\0\xff\xfe\x01\xff\xf4\xff\xfd\x06\xff\xf6",
    b"\x02k\xf5\xe1\x08\nk\x8b\n\xc3\xff\xed\xff\xfd\x06t\xff\xf7\xff\xf8\x04",
    b"\x05egy ketto\r\x1b[A\x1b[1;5D\x1b[3~\x17\x0b\x1bOB\x1b]0;cim\x07\x1b[200~\t\x1b\x7f\x0c\x01\x05\x15\x03",
    "\x01tűz ko\u{30b} 中🙂 ─♠\u{feff}\x02\x02\x06\x7f\n".as_bytes(),
];

fuzz_target!(init: seed_corpus("telnet", SEEDS), |input: &[u8]| {
    let Some((&read_size, bytes)) = input.split_first() else { return };
    decode_telnet(bytes, usize::from(read_size) + 1);
    edit_lines(bytes, usize::from(read_size) + 1);
});
