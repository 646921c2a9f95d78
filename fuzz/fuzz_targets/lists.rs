//! A list of questions or words. The first byte picks its name, and with it the kind of workbook that the rest is
//! packed into, if any.

#![no_main]

use std::io::{Cursor, Write};

use libfuzzer_sys::fuzz_target;
use liget_engine::{Result, harmless};
use liget_fuzz::{assert_readable, seed_corpus};
use liget_lists::{List, Question};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const NAMES: [&str; 6] = ["list.txt", "list.csv", "list.gift", "list.ods", "list.xlsx", "list.xls"];
const SEEDS: [&str; 9] = [
    "\0{\"items\":[{\"question\":\"A?\",\"choices\":[\"1,5\",\"b\"],\"answers\":[\"1,5\"],\"number\":\"1.5\"}]}",
    "\0Kvíz\nKérdés;Helyes válasz;Rossz válasz\n\"Mi; \"\"ez\"\"?\";1526.;42.195\n# nem;3,14\nÖsszesen;2\n",
    "\x01#,Question Text,Question Type,Answer 1,Answer 2,Time limit,Correct answer(s)\n1,A?,Poll,2,3,20,\"1,2\"\n",
    "\x02// a\n::T::[html]<p>A\\=?</p> {=%50%a#b ~c ####d} e\n\nB? {#=1..2 =3:0.5}\n\nC. {T}\n",
    "\0A?\nA. 1\nB) 2\nANSWER: B\n",
    "\0szó,tipp\nalma,piros\n",
    "\x003\nalma/AB po:noun\nkörte 12\n",
    "\x03<table:table table:name='A'><table:table-row table:number-rows-repeated='2'><table:table-cell \
     table:number-columns-repeated='1'><text:p>A&amp;?</text:p></table:table-cell><table:table-cell \
     office:value-type='float' office:value='1.5'/></table:table-row></table:table>",
    "\x04<styleSheet><fonts><font><name val='A'/></font></fonts><cellXfs><xf numFmtId='9'/></cellXfs></styleSheet>",
];
/// The records of a sheet with one question: a style, the sheet's entry and a shared string, and then two cells.
const XLS_SEED: &[u8] = b"\x05\
    \x09\x08\x04\0\0\x06\x05\0\
    \xe0\0\x06\0\0\0\x09\0\0\0\
    \x85\0\x09\0\x34\0\0\0\0\0\x01\0A\
    \xfc\0\x0d\0\x01\0\0\0\x01\0\0\0\x02\0\0A?\
    \x0a\0\0\0\
    \x09\x08\x04\0\0\x06\x10\0\
    \xfd\0\x0a\0\0\0\0\0\0\0\0\0\0\0\
    \x7e\x02\x0a\0\0\0\x01\0\0\0\x22\0\0\0\
    \x0a\0\0\0";

fuzz_target!(init: seed_corpus("lists", SEEDS.map(str::as_bytes).into_iter().chain([XLS_SEED])), |input: &[u8]| {
    let Some((&choice, content)) = input.split_first() else { return };
    let name = NAMES[usize::from(choice) % NAMES.len()];
    let file = match name {
        "list.ods" => packed("content.xml", content),
        "list.xlsx" => packed("xl/styles.xml", content),
        "list.xls" => compound(content),
        _ => content.to_vec(),
    };
    items(liget_lists::questions(name, &file)).iter().for_each(assert_is_askable);
    assert!(items(liget_lists::words(name, &file)).iter().all(|word| word.letters().count() > 1));
});

/// A fuzzer would not get past an archive's checksums.
fn packed(part: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    archive.start_file(part, options).expect("memory is writable");
    archive.write_all(content).expect("memory is writable");
    archive.finish().expect("memory is writable").into_inner()
}

/// Nor past a compound file's tables of sectors.
fn compound(records: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).expect("memory is writable");
    file.create_stream("Workbook").and_then(|mut stream| stream.write_all(records)).expect("memory is writable");
    file.into_inner().into_inner()
}

fn items<T>(list: Result<List<T>>) -> Vec<T> {
    let Ok(List { items, problems }) = list.inspect_err(|refusal| assert_readable(&refusal.why)) else {
        return Vec::new();
    };
    problems.all().iter().for_each(|problem| assert_readable(&problem.text));
    assert!(!items.is_empty() || problems.has_errors(), "an empty list says why");
    items
}

fn assert_is_askable(question: &Question) {
    assert!(!question.text.is_empty() && !question.answers.is_empty());
    assert_eq!(harmless(&question.text), question.text);
    assert!(question.choices.iter().all(|choices| question.answers.iter().all(|answer| choices.contains(answer))));
}
