//! PostgreSQL without NATS, moving a hall in and out of it, and what is wrong with the flags.

use std::process::Output;

use super::*;
use crate::support::{failure, pair};

fn complaint(mut command: Command) -> String {
    let Output { status, stderr, .. } = command.output().unwrap();
    assert_eq!(status.code(), Some(1));
    String::from_utf8(stderr).unwrap()
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_hall_without_nats_is_alone_in_its_database_and_outlives_a_kill_and_a_restart_of_it() {
    let mut services = Services::start();
    let mut hall = services.hall("");
    let (mut anna, bela, _) = pair(hall.port("telnet"), "negyes");
    anna.play("1");
    for flags in [String::new(), format!("--nats nats://127.0.0.1:{}", services.nats.port)] {
        assert!(complaint(services.command(&flags)).contains("--nats"));
    }
    drop(hall);
    let mut hall = services.hall("");
    let [mut anna, mut bela] = [anna, bela].map(|who| again(&mut hall, &who));
    [&mut anna, &mut bela].into_iter().for_each(|player| _ = player.reach("seq", 1));
    services.postgres.restart();
    [&mut anna, &mut bela].into_iter().for_each(|player| hear(player, "you are back"));
    play_out([&mut anna, &mut bela], 1);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_running_game_moves_from_a_single_hall_to_nodes_and_back() {
    let (services, data) = (Services::start(), [(); 2].map(|()| TempDir::new().unwrap()));
    let (url, file) = (services.postgres.url(), services.folder.path().join("copy.db"));
    let mut single = Server::hall_in(data[0].path(), "");
    let (mut anna, bela, _) = pair(single.port("telnet"), "negyes");
    anna.play("1");
    assert!(liget("backup").arg(&file).arg("--data").arg(data[0].path()).status().unwrap().success());
    let restore = || liget(&format!("restore {} --database {url}", file.display()));
    assert!(restore().status().unwrap().success());
    assert!(complaint(restore()).contains("not empty"));

    let [mut a, mut b] = services.nodes();
    let mut bela = again(&mut b, &bela);
    bela.reach("seq", 1);
    bela.play("2");
    again(&mut a, &anna).reach("seq", 2);
    assert!(liget("backup --database").arg(&url).arg(data[1].path().join("liget.db")).status().unwrap().success());

    let mut single = Server::hall_in(data[1].path(), "");
    let [mut anna, mut bela] = [anna, bela].map(|who| again(&mut single, &who));
    play_out([&mut anna, &mut bela], 2);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_service_that_cannot_be_reached_stops_the_start_and_no_password_is_shown() {
    let mut services = Services::start();
    services.nats.stop();
    let without_nats =
        complaint(services.command(&format!("--nats nats://a:hunter2@127.0.0.1:{}", services.nats.port)));
    services.postgres.stop();
    let url = services.postgres.url().replace('@', ":hunter2@");
    for (words, service) in
        [(without_nats, "NATS"), (complaint(services.command(&format!("--database {url}"))), "PostgreSQL")]
    {
        assert!(words.contains(&format!("cannot reach {service}")) && !words.contains("hunter2"), "{words}");
    }
}

#[test]
fn flags_that_do_not_go_together_are_wrong_usage() {
    for (words, cause) in [
        ("serve --nats nats://127.0.0.1", "--nats needs --database"),
        ("serve --database postgres://127.0.0.1 --nats a:hunter2@127.0.0.1", "such as nats://"),
        ("serve --database postgres://127.0.0.1 --nats nats://127.0.0.1 --domain hall.test", "proxy"),
        ("restore copy.db", "give --database"),
    ] {
        let (status, said) = failure(words);
        assert!(status == Some(2) && said.contains(cause) && !said.contains("hunter2"), "{words}: {said}");
    }
}
