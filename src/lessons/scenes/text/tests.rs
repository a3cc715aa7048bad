use super::*;

#[test]
fn at_every_size_each_line_has_room_above_and_below_its_baseline() {
    for size in 10..=160 {
        let baselines = Baselines::new(&Params { size, ..Params::default() });
        for line in 0..5 {
            let (top, y) = (line * baselines.step, baselines.of_line(line));
            assert!(y - top >= size && top + baselines.step - y >= size * 3 / 10);
        }
    }
}
