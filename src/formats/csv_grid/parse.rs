//! Finds the grid of ids in what an editor or a spreadsheet saved.

use csv::{ReaderBuilder, StringRecord};

use crate::formats::Diagnostic;
use crate::formats::limits::MAP_SIDE;
use crate::world::Cell;

/// Each id needs a tile, even in plain colours.
pub const MOST_ID: u32 = 65_535;

pub struct Grid {
    /// All of one length.
    pub rows: Vec<Vec<Cell>>,
    pub notes: Vec<Diagnostic>,
}

struct Row {
    line: u64,
    /// Up to its last value. `None` is a blank.
    cells: Vec<Option<Cell>>,
    /// With the blanks after that.
    length: usize,
}

pub fn parse(text: &str) -> Result<Grid, Diagnostic> {
    let separator = separator(text);
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut record, mut rows, mut notes) = (StringRecord::new(), Vec::<Row>::new(), Vec::new());
    let (mut line, mut counted) = (1, 0);
    while reader.read_record(&mut record).map_err(|_| Diagnostic::new("", "not_text", &[]))? {
        // The reader's own count is from before the blank lines that it skipped.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches(['\r', '\n']).len();
        line += text[counted..start].matches('\n').count() as u64;
        counted = start;

        let fields = record.iter().map(|field| field.trim().trim_matches('"').trim());
        // Spaces may be there only to line the columns up.
        let fields = fields.filter(|field| separator != b' ' || !field.is_empty());
        if rows.is_empty() && is_title(fields.clone()) {
            let title = fields.clone().find(|field| !field.is_empty());
            let title = title.filter(|title| !title.starts_with("sep=") && notes.is_empty());
            notes.extend(
                title.map(|title| Diagnostic::new(&format!("{line}:1"), "csv.title", &[&title])),
            );
            continue;
        }
        let row = read_row(line, fields)?;
        if rows.len() < MAP_SIDE as usize && row.length > usize::from(row.cells.is_empty()) {
            rows.push(row);
        } else if !row.cells.is_empty() {
            return Err(Diagnostic::new(&format!("{line}:1"), "csv.limit", &[&MAP_SIDE]));
        }
    }
    square_up(rows, notes)
}

/// The last line is surely of the grid. Where semicolons separate, commas may be decimal points.
fn separator(text: &str) -> u8 {
    let mut lines = text.rsplit(['\r', '\n']).map(|line| line.trim_matches(' '));
    let found = |line: &str| ";\t,| ".bytes().find(|byte| line.as_bytes().contains(byte));
    let numeric = |line: &&str| line.contains(|letter: char| letter.is_ascii_digit());
    lines.by_ref().filter(numeric).take(2).find_map(found).unwrap_or(b',')
}

/// A word after a number, or among many, is a mistake and not a title.
fn is_title<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let filled = fields.filter(|field| !field.is_empty());
    let mut votes = filled.map(|field| if number(field).is_some() { -1_i64 } else { 1 }).peekable();
    votes.peek() != Some(&-1) && votes.sum::<i64>() >= 0
}

fn read_row<'a>(line: u64, fields: impl Iterator<Item = &'a str>) -> Result<Row, Diagnostic> {
    let mut row = Row { line, cells: Vec::new(), length: 0 };
    for field in fields {
        row.length += 1;
        if field.is_empty() {
            continue;
        }
        let place = || format!("{line}:{}", row.length);
        if row.length > MAP_SIDE as usize {
            return Err(Diagnostic::new(&place(), "csv.limit", &[&MAP_SIDE]));
        }
        let cell =
            cell(field).ok_or_else(|| Diagnostic::new(&place(), "csv.id", &[&field, &MOST_ID]))?;
        row.cells.resize(row.length - 1, None);
        row.cells.push(Some(cell));
    }
    Ok(row)
}

/// `1.000` could be one or a thousand, so it is neither.
fn number(field: &str) -> Option<i64> {
    field.parse().ok().or_else(|| {
        let is_grouped = field.rsplit_once(['.', ',']).is_some_and(|(_, last)| last.len() == 3);
        let number: f64 = field.replace('−', "-").replace(',', ".").parse().ok()?;
        (number.fract() == 0.0 && !is_grouped).then_some(number as i64)
    })
}

/// Tiled exports a flipped tile with the flags in the top bits of its id.
fn cell(field: &str) -> Option<Cell> {
    let number = number(field)?;
    let bits = u32::try_from(number).or_else(|_| i32::try_from(number).map(i32::cast_unsigned));
    match bits.ok()? {
        _ if number == -1 => Some(Cell::EMPTY),
        bits => (Cell(bits).gid() <= MOST_ID).then(|| Cell(bits + 1)),
    }
}

/// Drops the margins that a spreadsheet leaves, and refuses a row that is cut short.
fn square_up(mut rows: Vec<Row>, mut notes: Vec<Diagnostic>) -> Result<Grid, Diagnostic> {
    rows.truncate(rows.iter().rposition(|row| !row.cells.is_empty()).map_or(0, |last| last + 1));
    let filled = || rows.iter().filter(|row| !row.cells.is_empty());
    let end = filled().map(|row| row.cells.len()).max();
    let end = end.ok_or_else(|| Diagnostic::new("", "csv.no_grid", &[]))?;
    if let Some(short) = filled().find(|row| row.length < end) {
        return Err(Diagnostic::new(
            &format!("{}:1", short.line),
            "csv.ragged",
            &[&short.length, &end],
        ));
    }
    let margin = filled().filter_map(|row| row.cells.iter().position(Option::is_some)).min();
    let start = margin.unwrap_or(0);
    // If blanks stand for empty cells elsewhere, a whole row of them is a row of the map.
    let has_blanks =
        filled().any(|row| row.cells.len() < end || row.cells[start..].contains(&None));
    if let Some(blank) = rows.iter().find(|row| row.cells.is_empty() && !has_blanks) {
        notes.push(Diagnostic::new(&format!("{}:1", blank.line), "csv.blank_row", &[]));
    }
    let rows = rows.into_iter().filter(|row| has_blanks || !row.cells.is_empty());
    let cells = |row: Row| {
        (start..end).map(|x| row.cells.get(x).copied().flatten().unwrap_or_default()).collect()
    };
    Ok(Grid { rows: rows.map(cells).collect(), notes })
}
