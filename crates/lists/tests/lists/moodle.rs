use crate::{assert_lines, read};

#[track_caller]
fn check(content: &str, expected: &[&str]) {
    assert_lines(&read("q.txt", content), expected);
}

#[test]
fn gift_gives_choices_numbers_and_typed_answers() {
    for (gift, expected) in [
        ("// week 3\n$CATEGORY: a/b\n\n::Spider:: Legs? {#8}", "Legs? = 8"),
        ("Run? {#42.195:0.5#Well done}", "Run? = 42.195"),
        ("Born? {#\n=%50%1820:5 # Nearly\n=1822:0 # Yes\n####See page 3\n}", "Born? = 1822"),
        ("::A\\:B::Legs,\nin all? {\n~6 # No\n=8 # Yes\n~%50%7\n}", "Legs, in all? [6|8|7] = 8"),
        ("Even? {~%50%2 ~%-100%3 ~%50%4}", "Even? [2|3|4] = 2|4"),
        ("1 \\= \\{x\\}\\#? {=a\\~b ~c\\=d}", "1 = {x}#? [a~b|c=d] = a~b"),
        ("Who? {=Grant =%100%Ulysses Grant =%50%Ulysses}", "Who? = Grant|Ulysses Grant"),
        ("Spiders have {~6 =8} legs.", "Spiders have _____ legs. [6|8] = 8"),
        ("Spiders fly. {F#No#Yes}", "Spiders fly. [True|False] = False"),
        ("[html]H&aacute;ny & &#337; &what;? {#8}", "Hány & ő &what;? = 8"),
        ("Spiders spin. {TRUE}", "Spiders spin. [True|False] = True"),
        ("::Q::[html]<p>10<sup>2</sup> &amp; <b>1</b>?</p>{=<p>101</p> ~<p>103</p>}", "10^2 & 1? [101|103] = 101"),
    ] {
        check(gift, &[expected]);
    }
    check("A? {#1}\nB? {#2}", &["A? = 1", "B? = 2"]);
}

#[test]
fn gift_keeps_a_tolerance_and_tells_of_a_range() {
    check("Between? {#1..4}", &["Between? = 2.5", "1? the range “1..4” is read as its middle, 2.5"]);
    let list = liget_lists::questions("q.gift", b"A? {#1..4}\n\nB? {#3.14:0.005}").unwrap();
    assert_eq!(Vec::from_iter(list.items.into_iter().map(|it| it.tolerance.unwrap().to_string())), ["1.5", "0.005"]);
}

#[test]
fn what_gift_cannot_give_is_told_by_line() {
    let gift = "A? {#1}\n\nWrite. {}\n\nMatch. {=a -> b =c -> d}\n\nJust words\n\nB? {#2\n\nC? {~1 ~2}\n\nD? {#many}";
    check(
        gift,
        &["A? = 1", "3? this…", "5? this…", "7? “Just words”…", "9! a question needs…", "11! the q…", "13! the a…"],
    );
    check("Legs? {\n=8\n~6 # no, 2 × 3 = 6\n}", &["1! each answer starts with…"]);
}

#[test]
fn aiken_names_its_answer_by_letter() {
    let aiken = "Legs, in all?\nA. 6\nB. 8\nANSWER: B\nC. Darwin was born in?\nA) 1809\nB) 1909\n\nVálasz: a\n";
    check(aiken, &["Legs, in all? [6|8] = 8", "C. Darwin was born in? [1809|1909] = 1809"]);
}

#[test]
fn a_broken_aiken_question_spoils_no_other() {
    let aiken = "Week 3\n\nA?\nA. 1\nB. 2\n\nB?\nA. 1\nB. 2\nANSWER: C\n\nC?\nA. 1\nC. 2\nANSWER: A\n\n\
                 D?\nA. 1\nB. 2\nANSWER: B\n\nE?\nA. 1";
    check(aiken, &["D? [1|2] = 2", "1? “Week 3”…", "3! the q…", "10! “C” is not…", "15! the choices…", "22! the q…"]);
}
