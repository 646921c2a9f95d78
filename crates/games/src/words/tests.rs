use liget_engine::ErrorCode::{BadSyntax, IllegalMove};
use liget_engine::{Lang, Options, Result};

use super::{WORDS, Word, WordList};

fn read(content: &str) -> Result<String> {
    let mut options = Options::new(crate::find("szolanc").unwrap().info(), Lang::Hu);
    options.attach(WORDS, WordList::import("list.txt", content.as_bytes())?.document);
    let words = WordList::chosen(&options)?;
    Ok(words.all().iter().map(Word::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn the_built_in_lists_are_long_and_have_a_word_for_every_letter() {
    for (lang, text, accented) in
        [(Lang::Hu, include_str!("hu.txt"), "áéíóöőúüű"), (Lang::En, include_str!("en.txt"), "")]
    {
        let (list, alphabet) = (WordList::BuiltIn(lang), Vec::from_iter(('a'..='z').chain(accented.chars())));
        assert!(list.all().len() >= 1000, "{lang}");
        assert_eq!(list.all().len(), text.split_whitespace().count(), "a word is listed twice in {lang}");
        for word in list.all() {
            assert!(word.letters().count() > 1 && word.letters().all(|letter| alphabet.contains(&letter)), "{word}");
        }
        for letter in alphabet {
            let words = list.starting_with(letter);
            assert!(words.len() > 1 && words.iter().all(|word| word.first() == letter), "{letter} in {lang}");
        }
    }
}

#[test]
fn a_word_has_one_form_however_it_is_typed() {
    for typed in ["tűzkő", " TŰZKŐ ", "tu\u{30b}zko\u{30b}", "tûzkõ", "TÛZKÔ", "tu\u{302}z\u{ad}ko\u{303}"] {
        assert_eq!(Word::new(typed).unwrap().to_string(), "tűzkő", "{typed:?}");
    }
}

#[test]
fn a_word_is_letters_only_and_bounded() {
    for typed in ["", "két szó", "r2d2", "alma!", "-feladom-", "\u{301}", "🍎"] {
        assert_eq!(Word::new(typed).unwrap_err().code, BadSyntax, "{typed:?}");
    }
    assert!(Word::new(&"ő".repeat(Word::MAX_LETTERS)).is_ok());
    assert_eq!(Word::new(&"ő".repeat(Word::MAX_LETTERS + 1)).unwrap_err().code, IllegalMove);
}

#[test]
fn files_are_read_as_people_save_them() {
    for content in [
        "alma\nkörte\nszőlő",
        "\u{feff}Szőlő\r\n\r\n ALMA \r\nkörte\r\nalma\r\n",
        "alma, körte;szõlõ\t\n,,\n",
        "\"alma\",\"körte\"\n„szőlő”\n",
        "Kedvenc szavaim\n\n# gyümölcs, zöldség\nalma # piros\nŐszi, édes:\nkörte\nszőlő\n",
        "sorszám;Szó\n1;alma\n2;körte\n3;szőlő\n;\n",
        "1. alma\n- körte\n• szőlő\n",
        "5\n\tA comment\nalma/AB,cd;ef\tfőnév\nkörte po:noun st:körte\nszőlő/X:\nx/Y\nkét szó/Z\n",
        "alma/AB\nkörte\tpo:noun\nszőlő/12 po:noun\n",
    ] {
        assert_eq!(read(content).unwrap(), "alma körte szőlő", "{content:?}");
    }
    assert_eq!(read("word, apple").unwrap(), "apple word");
}

#[test]
fn a_file_without_words_is_refused_by_name() {
    for content in ["", "# alma\n", "12\n34\n", "two words\na\n"] {
        assert!(read(content).unwrap_err().to_string().starts_with("list.txt: it has no usable word"), "{content:?}");
    }
}

#[test]
fn a_built_in_list_is_stored_as_its_language() {
    let own = WordList::Own([Word::new("hu").unwrap()].into());
    for (list, stored) in [(WordList::BuiltIn(Lang::En), r#""en""#), (own, r#"["hu"]"#)] {
        assert_eq!(serde_json::to_string(&list).unwrap(), stored);
        assert_eq!(serde_json::from_str::<WordList>(stored).unwrap(), list);
    }
    assert!(serde_json::from_str::<Word>(r#""""#).is_err());
}
