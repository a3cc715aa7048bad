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
