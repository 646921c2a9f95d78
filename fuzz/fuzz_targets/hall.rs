//! What a few connections send to the hall.

#![no_main]

use std::sync::LazyLock;
use std::{env, process};

use libfuzzer_sys::fuzz_target;
use liget_fuzz::{BREAK, seed_corpus};
use liget_games::GAMES;
use liget_server::fuzzing::OfflineHall;
use tokio::runtime::{Builder, Runtime};

const MAX_CONNECTIONS: usize = 3;
const SEEDS: [&str; 10] = [
    "Fanni\n/event new quiz --title \"A B\" --questions 2\n/event\n/event rename A B\n/event start\n/events\n/event delete\n",
    "Gergő\n/event new swiss --bots --pause 0 nim --list X\n/event join ABC Név\n/event host KEY\n/event lock off\n",
    "Anna\n/lang en\n/color on\n/encoding latin2\n/name Béla\nhelp\ngames\nwho\ntables\nrules nim\nquit\n",
    "/top sakk\n/history 2\n/resume abc\n/join http://x/t/ABC\n/watch ABC\n/new nim --help\n/admin\n/kick Anna\n",
    "/quick negyes --clock 1+1\n4\n/say szia\n/resign\n/history\n\x0c/quick negyes --clock 1+1\n4\n/draw\n/leave\n",
    "/chat\nszia\n/help\n/rooms\n/join 2\n/who\n/lobby\n\x0c/chat\n/name Cili\nszia\n/leave\n",
    "/labirintus\nnez\neszak\nmond szia\nterkep\n/top\nkilep\n",
    "Dani\n/register\nrövid\n/login Dani\n\x03/password\n/logout\n",
    r#"{"type":"hello","protocol":1,"name":"Ede","lang":"en","token":"x","resume":false,"want":["text"],"color":true}"#,
    concat!(
        r#"{"type":"hello","protocol":1,"want":["scene","legal"]}"#,
        "\n",
        r#"{"type":"line","text":"/new folyo --private"}"#,
        "\n",
        r#"{"type":"line","text":"1,1","ask":1}"#,
        "\n",
        r#"{"type":"ping"}"#,
    ),
];

static HALL: LazyLock<(Runtime, OfflineHall)> = LazyLock::new(|| {
    let runtime = Builder::new_current_thread().enable_time().build().expect("a runtime starts");
    let hall = runtime.block_on(OfflineHall::open(&env::temp_dir().join(format!("liget-fuzz-{}", process::id()))));
    (runtime, hall)
});

fuzz_target!(init: seed_corpus("hall", seeds()), |input: &[u8]| {
    let (runtime, hall) = &*HALL;
    runtime.block_on(hall.serve(input.split(|&byte| byte == BREAK).take(MAX_CONNECTIONS)));
});

fn seeds() -> impl Iterator<Item = String> {
    let tables = GAMES.iter().map(|game| format!("/new {} --level 1\n/board\n/leave\n", game.info().id));
    SEEDS.into_iter().map(String::from).chain(tables)
}
