use super::technique::{apply, truth_table};
use super::*;
use crate::testing::{cases, for_seeds};

#[test]
fn all_15_match_the_reference_cases() {
    for case in cases("raster_ops") {
        assert_eq!(case.output.as_object().unwrap().len(), Operation::ALL.len());
        let [p, s, d] = ["pattern", "src", "dst"].map(|name| case.number(name) as u8);
        for &operation in Operation::ALL {
            case.expect(operation.name(), &[apply(operation, p, s, d).into()]);
        }
    }
}

#[test]
fn the_truth_table_gives_every_bit() {
    for_seeds(|rng| {
        let [p, s, d] = [(); 3].map(|()| rng.u8(..));
        for (operation, bit) in
            Operation::ALL.iter().flat_map(|&op| (0..8).map(move |bit| (op, bit)))
        {
            let row = 4 * (p >> bit & 1) + 2 * (s >> bit & 1) + (d >> bit & 1);
            assert_eq!(apply(operation, p, s, d) >> bit & 1, truth_table(operation) >> row & 1);
        }
    });
}
