//! The Hungarian article, which depends on how the next word sounds.

use crate::line::fold_inline;

pub fn with_article(words: &str, out: &mut String) {
    out.extend([if starts_with_vowel_sound(words) { "az " } else { "a " }, words]);
}

fn starts_with_vowel_sound(words: &str) -> bool {
    let folded = fold_inline(words);
    let spoken = folded.trim_start_matches(|c: char| !c.is_alphanumeric());
    // Mínusz öt.
    if words.starts_with('-') && spoken.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let digits = spoken.chars().take_while(char::is_ascii_digit).count();
    let is_one_letter = !spoken.chars().nth(1).is_some_and(char::is_alphabetic);
    match spoken.chars().next() {
        Some('a' | 'e' | 'i' | 'o' | 'u' | '5') => true,
        // Egy, ezer and egymillió; but tíz and száz.
        Some('1') => digits % 3 == 1,
        // A letter by itself is called by its name: ef, el, em.
        Some('f' | 'l' | 'm' | 'n' | 'r' | 's' | 'x' | 'y') => is_one_letter,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::with_article;

    #[test]
    fn the_article_follows_the_sound() {
        let words = ["az ász", "a piros", "az f3", "a g3", "az „ő”"];
        let numbers = ["az 1.", "a 10", "az 52", "a 100", "az 1848", "a -5"];
        for expected in words.into_iter().chain(numbers) {
            let mut written = String::new();
            with_article(expected.split_once(' ').unwrap().1, &mut written);
            assert_eq!(written, expected);
        }
    }
}
