//! A gallows that grows with every miss, and is complete with the last life, however many lives there are.

const PICTURE: [&str; 6] = [
    r"  ┌──────┐  ", //
    r"  │/     │  ",
    r"  │      O  ",
    r"  │     /|\ ",
    r"  │     / \ ",
    r"══╧═════════",
];

/// The stroke that draws each character of the picture.
const ORDER: [&str; 6] = [
    "  22222222  ", //
    "  12     3  ",
    "  1      4  ",
    "  1     657 ",
    "  1     8 9 ",
    "000000000000",
];
const STROKES: usize = 10;

/// How many of the strokes are complete.
pub fn strokes(misses: usize, lives: usize) -> usize {
    misses * STROKES / lives
}

/// What is yet to be built is dotted in. With more lives than strokes, it grows by characters.
pub fn draw(misses: usize, lives: usize) -> String {
    let mut canvas: Vec<char> = PICTURE.join("\n").chars().collect();
    let order = ORDER.join("\n");
    let mut parts: Vec<(usize, usize)> =
        order.chars().enumerate().filter_map(|(place, stroke)| Some((stroke.to_digit(10)? as usize, place))).collect();
    parts.sort_unstable();
    let built = match lives {
        ..=STROKES => parts.partition_point(|&(stroke, _)| stroke < strokes(misses, lives)),
        _ => misses * parts.len() / lives,
    };
    parts[built..].iter().for_each(|&(_, place)| canvas[place] = '·');
    String::from_iter(canvas)
}
