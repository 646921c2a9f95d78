//! Puzzles as people save them: on one line, drawn with borders, or exported from a spreadsheet.

use liget_engine::{Chance, Document, Import, Line, Result, Seed, Text, text};

use super::grid::{CELLS, Grid, SIZE, coord};
use super::solver::solve;

const BLANKS: &str = ".0_*xX?-·•";
const WALLS: &str = "|!:+[](){}\"',;";
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// The digits of a row, and the number of its line.
type Row = (usize, [u8; SIZE]);

/// What a line holds.
enum Content {
    Puzzle(Vec<u8>),
    Row([u8; SIZE]),
    /// Nine empty fields or dashes: padding, unless the grid is short without it.
    Gap,
    /// Nothing, or a border.
    Decoration,
    Title,
    /// A broken row if the grid beside it is short; else a title, such as a date.
    Doubtful(Text),
    Broken(Text),
}

/// A collection may be large, so a table keeps only the puzzle that is played.
pub fn import(name: &str, bytes: &[u8]) -> Result<Import> {
    let Import { document, warnings } = Document::decode(name, bytes)?.into();
    let grid = read(&document, &mut Chance::new(Seed::from_number(0)))?;
    let digits = (0..CELLS).map(|cell| char::from(b'0' + grid.digit(cell).unwrap_or(0)));
    Ok(Import { document: Document::new(name, digits.collect()), warnings })
}

/// The first puzzle of the file.
pub fn read(document: &Document, chance: &mut Chance) -> Result<Grid> {
    let rows = first_puzzle(document)?;
    let (grid, first_line) = (Grid(rows.map(|(_, digits)| digits)), rows[0].0);
    if let Some((cell, digit)) =
        (0..CELLS).rev().find_map(|cell| grid.digit(cell).filter(|_| grid.clashes(cell)).map(|it| (cell, it)))
    {
        let at = coord(cell);
        return Err(
            document.error_at(rows[at.row].0, text!("file-clash", digit, row = at.row + 1, column = at.column + 1))
        );
    }
    match solve(&grid, chance) {
        None => Err(document.error_at(first_line, text!("file-unsolvable"))),
        Some(_) if grid.is_full() => Err(document.error_at(first_line, text!("file-already-solved"))),
        Some(_) => Ok(grid),
    }
}

fn first_puzzle(document: &Document) -> Result<[Row; SIZE]> {
    let lines = || document.lines().map(|(number, line)| (number, uncommented(line)));
    let margin = margin(lines().map(|(_, line)| line));
    let (mut block, mut doubt) = (Vec::new(), None);
    let mut has_begun = false;
    for (number, line) in lines() {
        match content(line, margin) {
            Content::Row(digits) => {
                block.push((number, Some(digits)));
                has_begun = true;
            }
            Content::Gap => block.push((number, None)),
            Content::Decoration => {}
            Content::Doubtful(cause) | Content::Broken(cause) if has_begun => {
                doubt = Some((number, cause));
                break;
            }
            Content::Title | Content::Puzzle(_) if has_begun => break,
            Content::Puzzle(digits) => return Ok(std::array::from_fn(|row| (number, digits.as_chunks().0[row]))),
            Content::Broken(cause) => return Err(document.error_at(number, cause)),
            Content::Doubtful(cause) => doubt = doubt.or(Some((number, cause))),
            Content::Title => (block, doubt) = (Vec::new(), None),
        }
    }
    let filled = || block.iter().filter(|(_, digits)| digits.is_some());
    first_grid(&block).ok_or_else(|| match (doubt, filled().next_back()) {
        (Some((number, cause)), _) => document.error_at(number, cause),
        (None, Some(&(number, _))) => document.error_at(number, text!("file-row-count", count = filled().count())),
        (None, None) => document.error(text!("file-no-puzzle")),
    })
}

/// The first grid of an unbroken run of rows and gaps, if there is only one way to take it.
fn first_grid(block: &[(usize, Option<[u8; SIZE]>)]) -> Option<[Row; SIZE]> {
    let is_filled = |(_, digits): &(usize, Option<_>)| digits.is_some();
    let (first, last) = (block.iter().position(is_filled)?, block.iter().rposition(is_filled)?);
    let filled: Vec<_> = block.iter().copied().filter(is_filled).collect();
    let rows = match last + 1 - first {
        _ if filled.len() % SIZE == 0 => &filled,
        SIZE => &block[first..],
        _ if block.len().is_multiple_of(SIZE) => block,
        ..SIZE if first == 0 => block,
        ..SIZE if last + 1 == block.len() => block.last_chunk::<SIZE>()?,
        _ => return None,
    };
    Some(rows.first_chunk()?.map(|(number, digits)| (number, digits.unwrap_or_default())))
}

fn uncommented(line: &str) -> &str {
    ["#", "//"].iter().fold(line, |line, mark| line.split_once(mark).map_or(line, |(start, _)| start))
}

fn digit(symbol: char) -> Option<u8> {
    if BLANKS.contains(symbol) { Some(0) } else { symbol.to_digit(10).map(|digit| digit as u8) }
}

/// A spreadsheet's row in which each field is empty or one cell.
fn fields(line: &str) -> Option<Vec<Option<u8>>> {
    let separator = SEPARATORS.into_iter().find(|&separator| line.matches(separator).count() > 2)?;
    let field = |field: &str| {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        // Numbers may have been formatted with decimals.
        let whole = field
            .split_once(['.', ','])
            .filter(|(whole, rest)| !whole.is_empty() && rest.starts_with('0') && rest.trim_matches('0').is_empty());
        match whole.map_or(field, |(whole, _)| whole) {
            "" => Some(None),
            symbol => digit(symbol.parse().ok()?).map(Some),
        }
    };
    line.split(separator).map(field).collect()
}

/// How many empty columns a spreadsheet has to the left of its grid.
fn margin<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let extent = |fields: Vec<Option<u8>>| {
        Some((fields.iter().position(Option::is_some)?, fields.iter().rposition(Option::is_some)?))
    };
    let extents = lines.filter_map(fields).filter_map(extent).take(SIZE);
    let (left, right) = extents.fold((usize::MAX, 0), |(left, right), (from, to)| (left.min(from), right.max(to)));
    if right < SIZE { 0 } else { left }
}

fn content(line: &str, margin: usize) -> Content {
    match fields(line).map_or_else(|| drawn(line), |fields| tabulated(&fields, margin)) {
        Content::Title => {
            stray_field(line).map_or(Content::Title, |symbol| Content::Doubtful(text!("file-symbol", symbol)))
        }
        content => content,
    }
}

/// The word that spoils what is otherwise a spreadsheet's row of digits.
fn stray_field(line: &str) -> Option<String> {
    let fields = line.split(SEPARATORS).map(str::trim);
    let is_cell = |field: &&str| field.parse().ok().and_then(digit).is_some();
    let is_row = fields.clone().count() >= SIZE && fields.clone().any(|field| is_cell(&field));
    fields
        .filter(|field| is_row && !field.is_empty())
        .find(|field| !is_cell(field))
        .map(|field| Line::new(field).excerpt())
}

fn tabulated(fields: &[Option<u8>], margin: usize) -> Content {
    let filled: Vec<u8> = fields.iter().flatten().copied().collect();
    let window = fields.get(margin..).and_then(<[_]>::first_chunk::<SIZE>);
    match (<[u8; SIZE]>::try_from(filled.as_slice()), window) {
        _ if filled.is_empty() && fields.len() < SIZE => Content::Decoration,
        _ if filled.is_empty() => Content::Gap,
        _ if fields.len() == CELLS => Content::Puzzle(fields.iter().map(|field| field.unwrap_or(0)).collect()),
        (Ok(digits), _) => Content::Row(digits),
        (_, Some(row)) if row.iter().flatten().count() == filled.len() => Content::Row(row.map(|it| it.unwrap_or(0))),
        _ => Content::Doubtful(text!("file-cell-count", count = fields.len())),
    }
}

fn drawn(line: &str) -> Content {
    // Collections put a rating, a name or the solution beside each puzzle.
    let words = line.split(|c: char| c.is_whitespace() || WALLS.contains(c));
    let mut long_words = words.filter(|word| word.chars().count() == CELLS && word.contains(char::is_numeric));
    if let Some(digits) = long_words.find_map(|word| word.chars().map(digit).collect()) {
        return Content::Puzzle(digits);
    }
    let is_wall = |c: char| c.is_whitespace() || WALLS.contains(c) || ('─'..='╿').contains(&c);
    let symbols: String = line.chars().filter(|&c| !is_wall(c)).collect();
    let digits: Vec<u8> = symbols.chars().filter_map(digit).collect();
    let stranger = symbols.chars().find(|&symbol| digit(symbol).is_none());
    let is_wordless = !symbols.contains(char::is_alphanumeric);
    let is_rule = symbols.contains(['-', '=', '~']) || !symbols.contains('.') && digits.len() != SIZE;
    match (stranger, <[u8; SIZE]>::try_from(digits.as_slice())) {
        _ if symbols == "-".repeat(SIZE) && !line.contains('+') => Content::Gap,
        _ if is_wordless && is_rule => Content::Decoration,
        (Some(_), _) if digits.len() < 2 * (symbols.chars().count() - digits.len()) => Content::Title,
        (Some(symbol), _) => Content::Doubtful(text!("file-symbol", symbol = symbol.escape_debug().to_string())),
        (None, Ok(row)) => Content::Row(row),
        _ if digits.len() == CELLS => Content::Puzzle(digits),
        _ if digits.len() > CELLS / 2 => Content::Broken(text!("file-cell-count", count = digits.len())),
        _ => Content::Doubtful(text!("file-cell-count", count = digits.len())),
    }
}
