//! Stand-ins for `www/services`, whose real answers differ from machine to machine.

use super::Picture;

/// The text and image that a service replies with, if it replies at all.
pub fn answer(service: &str, request: &str) -> Option<(String, Option<Picture>)> {
    (service == "text").then(|| block_letters(request))
}

/// As `text.ts`, in a font of its own: each character is a block of 3 × 5 cells on the baseline,
/// whose left column is solid and whose other cells are bits of its code. A line has 30 at most.
fn block_letters(request: &str) -> (String, Option<Picture>) {
    let (settings, text) = request.split_once('\n').unwrap();
    let settings: Vec<u32> = settings.split(' ').map(|word| word.parse().unwrap()).collect();
    let [size, first, step, color] = settings[..] else { panic!("not four settings") };
    if text.trim().is_empty() {
        return (String::new(), None);
    }
    let paragraphs: Vec<Vec<char>> = text.split('\n').map(|line| line.chars().collect()).collect();
    let lines: Vec<&[char]> = paragraphs.iter().flat_map(|line| line.chunks(30)).collect();

    let cell = (size / 7).max(1);
    let longest = lines.iter().map(|line| line.len()).max().unwrap() as u32;
    let (width, height) = (4 * cell * longest + size, step * lines.len() as u32);
    let is_ink = |x: u32, y: u32| {
        let line = (y + step).checked_sub(first)? / step;
        let (column, row) = (x.checked_sub(size / 2)? / cell, (first + line * step - 1 - y) / cell);
        let letter = *lines.get(line as usize)?.get(column as usize / 4)?;
        let bits = u32::from(letter).wrapping_mul(0x9e37_79b1);
        let inside = letter != ' ' && column % 4 < 3 && row < 5;
        Some(inside && (column % 4 == 0 || bits >> (8 + 3 * row + column % 4) & 1 == 1))
    };

    let shrink = width.max(height).div_ceil(4096);
    let (columns, rows) = (width / shrink, height / shrink);
    let ink = (color << 8 | 255).to_be_bytes();
    let pixels = (0..columns * rows)
        .map(|index| is_ink(index % columns * shrink, index / columns * shrink))
        .map(|inked| if inked == Some(true) { ink } else { [0; 4] });
    (
        format!("{} {height}", lines.len()),
        Some(Picture { width: columns, pixels: pixels.collect() }),
    )
}
