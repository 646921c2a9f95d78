use liget_engine::Lang;

use super::*;

const SECRET: &str = "árvíztűrő tükörfúrógép";

type Outcome = Result<SecureLink<DuplexStream>, LinkError>;

async fn shake_hands(client_secret: &str) -> (Outcome, Outcome) {
    let (client, server) = tokio::io::duplex(4096);
    let (client_key, server_key) = (LinkKey::new(client_secret).unwrap(), LinkKey::new(SECRET).unwrap());
    tokio::join!(SecureLink::connect(client, &client_key), SecureLink::accept(server, &server_key, Lang::Hu))
}

async fn read_all(mut plain: DuplexStream) -> Vec<u8> {
    let mut bytes = Vec::new();
    plain.read_to_end(&mut bytes).await.unwrap();
    bytes
}

#[tokio::test]
async fn many_frames_arrive_whole() {
    let (client, server) = shake_hands(SECRET).await;
    let sent: &Vec<u8> = &(0..=250).cycle().take(3 * MAX_PAYLOAD + 1).collect();
    let sending = client.unwrap().carry(|mut plain| async move { plain.write_all(sent).await.unwrap() });
    let (_, received) = tokio::join!(sending, server.unwrap().carry(read_all));
    assert_eq!(&received.unwrap(), sent);
}

#[tokio::test]
async fn both_ends_learn_of_a_wrong_secret() {
    let outcomes = shake_hands("another secret, just as long").await;
    assert!(matches!(outcomes, (Err(LinkError::WrongSecret), Err(LinkError::WrongSecret))));
}

#[tokio::test]
async fn a_repeated_frame_ends_the_link() {
    let (client, server) = shake_hands(SECRET).await;
    let mut client = client.unwrap();
    let frame = seal(&client.cipher, 1, b"route -n\n").unwrap();
    assert!(!frame.starts_with(b"route"));
    for _ in 0..2 {
        write_frame(&mut client.stream, &frame).await.unwrap();
    }
    assert!(matches!(server.unwrap().carry(read_all).await, Err(LinkError::Forged(_))));
}

#[tokio::test]
async fn an_unterminated_line_arrives_only_after_a_sealed_end() {
    for (frames, wanted) in [
        (&["arp -a\nroute del", " default"][..], "arp -a\n"),
        (&["arp -a\nroute del", " default", ""], "arp -a\nroute del default"),
    ] {
        let (client, server) = shake_hands(SECRET).await;
        let mut client = client.unwrap();
        for (nonce, frame) in (1..).zip(frames) {
            write_frame(&mut client.stream, &seal(&client.cipher, nonce, frame.as_bytes()).unwrap()).await.unwrap();
        }
        drop(client);
        let mut received = Vec::new();
        let outcome = server.unwrap().carry(|plain| async { received = read_all(plain).await }).await;
        assert_eq!(received, wanted.as_bytes());
        assert_eq!(matches!(outcome, Err(LinkError::Unfinished)), !frames.contains(&""));
    }
}

#[test]
fn a_short_secret_is_refused() {
    assert_eq!([0, 15, 16].map(|length| LinkKey::new(&"é".repeat(length)).is_ok()), [false, false, true]);
}
