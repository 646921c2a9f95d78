mod places;

use super::*;

struct Trial(Chat);

impl Trial {
    /// With people 1 to `count` in the first room.
    fn new(count: u64, is_free: bool, policy: Policy) -> Self {
        let mut trial = Self(Chat::new("egy,Kettő", is_free, policy).unwrap());
        for number in 1..=count {
            trial.enter(number);
            trial.say(number, "szoba:egy").unwrap();
        }
        trial
    }

    fn enter(&mut self, number: u64) -> Vec<Effect> {
        let person = Person::new(PersonId(number), None);
        self.handle(Input::Enter { person, role: liget_engine::room::Role::Player }).unwrap()
    }

    fn say(&mut self, number: u64, text: &str) -> Result<Vec<Effect>> {
        self.handle(Input::Line { who: PersonId(number), text: text.to_owned(), ask: None })
    }

    fn handle(&mut self, input: Input) -> Result<Vec<Effect>> {
        let mut effects = Effects::default();
        self.0.handle(Duration::ZERO, input, &mut effects)?;
        Ok(effects.drain().collect())
    }
}

fn read_by(number: u64, effects: &[Effect]) -> String {
    let mut text = String::new();
    for effect in effects {
        if let Effect::Send { to, message } = effect
            && to.includes(PersonId(number))
        {
            message.render(Style { lang: Lang::Hu, format: Format::Text, color: false }, &mut text);
        }
    }
    text
}

#[test]
fn the_first_waits_and_everyone_gets_the_rooms_with_their_counts() {
    let mut trial = Trial::new(0, false, Policy::Host);
    assert!(read_by(1, &trial.enter(1)).contains("vár"));
    assert_eq!(trial.say(1, "Szia!").err().unwrap().code, ErrorCode::BadSyntax);
    trial.say(1, "( SZOBA : ketto )").unwrap();
    assert!(read_by(2, &trial.enter(2)).contains("\negy:0\nKettő:1\n"));
}

#[test]
fn nobody_speaks_twice_in_a_row_in_company_unless_the_chat_is_free() {
    for (people, is_free, may) in [(2, false, false), (1, false, true), (2, true, true)] {
        let mut trial = Trial::new(people, is_free, Policy::Host);
        trial.say(1, "Szia!").unwrap();
        assert_eq!(trial.say(1, "Itt vagy?").is_ok(), may);
    }
}

#[test]
fn a_newcomer_may_be_greeted_by_the_last_speaker() {
    let mut trial = Trial::new(2, false, Policy::Host);
    trial.say(1, "Szia!").unwrap();
    trial.enter(3);
    trial.say(3, "/room egy").unwrap();
    assert!(trial.say(1, "Neked is!").is_ok());
}

#[test]
fn a_guest_learns_their_name_and_a_new_one_is_announced_once() {
    let mut trial = Trial::new(1, false, Policy::Host);
    assert!(read_by(2, &trial.enter(2)).contains("2. vendég. Másikat így választhatsz: /nev"));
    trial.say(2, "szoba:egy").unwrap();
    let person = Person::new(PersonId(2), Name::new("Béla").ok());
    let mut refresh = || read_by(1, &trial.handle(Input::Refresh { person: person.clone() }).unwrap());
    assert_eq!([refresh(), refresh()], ["2. vendég új neve: Béla.\n", ""]);
}

#[test]
fn words_stay_in_their_room_and_are_not_taken_for_keywords() {
    let mut trial = Trial::new(3, false, Policy::Host);
    trial.say(3, "szoba:kettő").unwrap();
    assert_eq!(trial.say(1, "szoba:három").err().unwrap().code, ErrorCode::NotFound);
    let effects = trial.say(1, "Vége a  Napnak").unwrap();
    assert_eq!([2, 3].map(|number| read_by(number, &effects)), ["<1. vendég> Vége a  Napnak\n", ""]);
}

#[test]
fn the_end_closes_a_lone_chat_but_only_leaves_the_halls() {
    let effects = |policy, line| Trial::new(2, false, policy).say(1, line).unwrap();
    assert!(matches!(effects(Policy::Host, "(VEGE)").last(), Some(Effect::Close)));
    for effects in [effects(Policy::Hall, "vége"), effects(Policy::Host, "kilépek")] {
        assert!(matches!(effects[0], Effect::Dismiss(PersonId(1))) && read_by(2, &effects).contains("kiment"));
    }
}

#[test]
fn room_names_must_be_usable() {
    assert!(["", "a,,b", "a:b", "ó,O"].iter().all(|rooms| Chat::new(rooms, false, Policy::Host).is_err()));
}

#[test]
fn nobody_can_pass_for_someone_else() {
    let mut trial = Trial::new(2, true, Policy::Host);
    for (number, name, shown) in
        [(1, "Anna", "Anna"), (2, "ANNA", "ANNA #2"), (1, "ANNA #2", "ANNA #2 #1"), (1, "3. vendég", "3. vendég #1")]
    {
        trial.handle(Input::Refresh { person: Person::new(PersonId(number), Name::new(name).ok()) }).unwrap();
        assert_eq!(read_by(1, &trial.say(number, "Szia!").unwrap()), format!("<{shown}> Szia!\n"));
    }
}

#[test]
fn a_line_with_nothing_to_show_is_not_a_turn() {
    let mut trial = Trial::new(2, false, Policy::Host);
    assert!(trial.say(1, "\u{200b}\u{202e}").unwrap().is_empty() && trial.say(1, "Szia!").is_ok());
}

#[test]
fn words_that_were_dropped_leave_the_turn_where_it_was() {
    let mut trial = Trial::new(2, false, Policy::Hall);
    trial.say(1, "szia").unwrap();
    trial.say(2, "muted").unwrap();
    trial.0.unsay(&mut Effects::default());
    assert_eq!(trial.say(1, "hahó").err().map(|refusal| refusal.code), Some(ErrorCode::NotYourTurn));
    assert!(read_by(1, &trial.say(2, "szia").unwrap()).contains("szia"));
}

#[test]
fn what_is_said_is_never_a_command() {
    let mut trial = Trial::new(2, true, Policy::Host);
    for words in ["Vége", "szoba:ketto", "/leave"] {
        assert!(read_by(2, &trial.say(1, &format!("/say {words}")).unwrap()).ends_with(&format!("> {words}\n")));
    }
}

#[test]
fn the_hall_keeps_a_room_for_a_while_after_a_lost_connection() {
    for (minutes, topic) in [(4, Some(0)), (5, None)] {
        let mut trial = Trial::new(1, true, Policy::Hall);
        trial.handle(Input::Away { who: PersonId(1) }).unwrap();
        trial.0.handle(Duration::from_mins(minutes), Input::Tick, &mut Effects::default()).unwrap();
        trial.enter(1);
        assert_eq!(trial.0.topic_of(PersonId(1)), topic);
    }
}
