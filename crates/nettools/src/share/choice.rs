//! What to suggest when a name stands for several files, or for none.

use std::collections::{BTreeMap, BTreeSet};

use indicatif::HumanBytes;
use liget_engine::{Text, fold, text};

use super::name::FileName;
use super::wire::Entry;

/// Of a file's holders, and of similar names.
const MAX_SHOWN: usize = 3;
const MAX_TYPOS: usize = 2;
/// A shorter piece is part of too many names.
const MIN_PIECE: usize = 3;

/// How to pick one, if the entries are different files. Only the hash tells that, as sizes are not verified.
pub fn ambiguity(name: &FileName, entries: &[Entry]) -> Option<Text> {
    let mut files = BTreeMap::<_, Vec<&Entry>>::new();
    for entry in entries {
        files.entry(entry.content.hash.as_bytes()).or_default().push(entry);
    }
    let tags: BTreeSet<_> = entries.iter().map(|entry| entry.content.tag()).collect();
    let choices = files.values().map(|copies| {
        let content = copies[0].content;
        let tag = if tags.len() == files.len() { content.tag() } else { content.hash.to_string() };
        let holders: Vec<_> = copies.iter().take(MAX_SHOWN).map(|copy| copy.holder.to_string()).collect();
        format!("{name}#{tag} ({}, {})", HumanBytes(content.size), holders.join(", "))
    });
    (files.len() > 1).then(|| text!("ambiguous", choices = Text::join(choices, "; ")))
}

/// The names that `typed` is a misspelling or a piece of, the nearest first.
pub fn similar_names<'a>(typed: &FileName, names: impl Iterator<Item = &'a FileName>) -> Vec<&'a FileName> {
    let typed = fold(&typed.to_string());
    let length = typed.chars().count();
    let distance = |name: &FileName| {
        let name = fold(&name.to_string());
        let extra = name.chars().count().abs_diff(length);
        if length >= MIN_PIECE && name.contains(&typed) {
            return Some(extra);
        }
        let typos = (extra <= MAX_TYPOS).then(|| strsim::osa_distance(&typed, &name));
        typos.filter(|typos| *typos <= MAX_TYPOS.min(length / 4))
    };
    let near: BTreeSet<_> = names.filter_map(|name| Some((distance(name)?, name))).collect();
    near.into_iter().take(MAX_SHOWN).map(|(_, name)| name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typos_accents_and_pieces_are_near_but_other_names_are_not() {
        let names = ["dal/tűz.txt", "Óra.pdf", "Óra.pdf", "b"].map(|name| FileName::new(name).unwrap());
        for (typed, wanted) in
            [("ora.pdf", "Óra.pdf"), ("Óra.pfd", "Óra.pdf"), ("tuz", "dal/tűz.txt"), ("a", ""), ("kép.png", "")]
        {
            let near = similar_names(&FileName::new(typed).unwrap(), names.iter());
            assert_eq!(near.iter().map(ToString::to_string).collect::<String>(), wanted, "{typed}");
        }
    }
}
