//! The 15 raster operations that Win32 has names for.

use crate::lessons::prelude::*;

choices! {
    Operation {
        Blackness = "BLACKNESS",
        NotSrcErase = "NOTSRCERASE",
        NotSrcCopy = "NOTSRCCOPY",
        SrcErase = "SRCERASE",
        DstInvert = "DSTINVERT",
        PatInvert = "PATINVERT",
        SrcInvert = "SRCINVERT",
        SrcAnd = "SRCAND",
        MergePaint = "MERGEPAINT",
        MergeCopy = "MERGECOPY",
        SrcCopy = "SRCCOPY",
        SrcPaint = "SRCPAINT",
        PatCopy = "PATCOPY",
        PatPaint = "PATPAINT",
        Whiteness = "WHITENESS",
    }
}

impl Operation {
    /// On one byte each of the pattern, the source and the destination.
    pub fn apply(self, p: u8, s: u8, d: u8) -> u8 {
        match self {
            Self::Blackness => 0,
            Self::NotSrcErase => !(s | d),
            Self::NotSrcCopy => !s,
            Self::SrcErase => s & !d,
            Self::DstInvert => !d,
            Self::PatInvert => p ^ d,
            Self::SrcInvert => s ^ d,
            Self::SrcAnd => s & d,
            Self::MergePaint => !s | d,
            Self::MergeCopy => p & s,
            Self::SrcCopy => s,
            Self::SrcPaint => s | d,
            Self::PatCopy => p,
            Self::PatPaint => p | !s | d,
            Self::Whiteness => 255,
        }
    }

    /// These three bytes hold all eight combinations of three bits, so the result for them tells
    /// all there is to know about an operation.
    pub fn truth_table(self) -> u8 {
        self.apply(0b1111_0000, 0b1100_1100, 0b1010_1010)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cases, for_seeds};

    #[test]
    fn all_15_match_the_reference_cases() {
        for case in cases("raster_ops") {
            assert_eq!(case.output.as_object().unwrap().len(), Operation::ALL.len());
            let [p, s, d] = ["pattern", "src", "dst"].map(|name| case.number(name) as u8);
            for operation in Operation::ALL {
                case.expect(operation.name(), &[operation.apply(p, s, d).into()]);
            }
        }
    }

    #[test]
    fn the_truth_table_gives_every_bit() {
        for_seeds(|rng| {
            let [p, s, d] = [(); 3].map(|()| rng.u8(..));
            for (operation, bit) in
                Operation::ALL.iter().flat_map(|op| (0..8).map(move |bit| (op, bit)))
            {
                let row = 4 * (p >> bit & 1) + 2 * (s >> bit & 1) + (d >> bit & 1);
                assert_eq!(operation.apply(p, s, d) >> bit & 1, operation.truth_table() >> row & 1);
            }
        });
    }
}
