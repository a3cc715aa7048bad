//! Text as editors and spreadsheets save it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::Diagnostic;

/// Where a few letters could be of several code pages, that of this country's domain is taken.
const WESTERN: &[u8] = b"fr";
const CHINESE: &[u8] = b"cn";
/// The detector is slow, and a file may be 128 MB of numbers. It is shown this many words.
const SAMPLED_WORDS: usize = 10_000;

fn decode<'a>(bytes: &'a [u8], country: &[u8]) -> Cow<'a, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let words = bytes.split_inclusive(|byte| *byte < b'0').filter(|word| !word.is_ascii());
    for word in words.take(SAMPLED_WORDS) {
        detector.feed(word, false);
    }
    detector.guess(Some(country), Utf8Detection::Allow).decode(bytes).0
}

/// A zip says nothing reliable of the encoding of its names.
pub fn of_zipped_name(name: &[u8]) -> Cow<'_, str> {
    decode(name, CHINESE)
}

/// A file's text, without the zeros that some programs pad it with.
pub fn of_file(bytes: &[u8]) -> Result<Cow<'_, str>, Diagnostic> {
    let mut text = decode(bytes, WESTERN);
    if text.contains('\0') {
        let is_binary = |letter| matches!(letter, '\u{1}'..='\u{8}' | '\u{e}'..='\u{1f}');
        // DOS ended a text with its own mark.
        if text.trim_end_matches(['\0', '\u{1a}']).contains(is_binary) {
            return Err(Diagnostic::new("", "not_text", &[]));
        }
        text = text.replace('\0', "").into();
    }
    if text.trim().is_empty() {
        return Err(Diagnostic::new("", "empty", &[]));
    }
    Ok(text)
}

/// `line:column` of a byte of the text.
pub fn place(text: &str, offset: usize) -> String {
    let before = &text.as_bytes()[..offset.min(text.len())];
    let lines = before.split(|byte| *byte == b'\n');
    let column = String::from_utf8_lossy(lines.clone().next_back().unwrap_or(&[])).chars().count();
    format!("{}:{}", lines.count(), column + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn each_encoding_gives_the_same_text() {
        let text = "a café's map";
        let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{mark}{text}").encode_utf16().flat_map(order).collect()
        };
        let mut forms = vec![b"a caf\xe9's map".to_vec()];
        for mark in ["", "\u{feff}"] {
            forms.push(format!("{mark}{text}").into());
            forms.extend([utf16(mark, u16::to_le_bytes), utf16(mark, u16::to_be_bytes)]);
        }
        for bytes in forms {
            assert_eq!(of_file(&bytes).unwrap(), text, "{bytes:?}");
        }
    }

    #[test]
    fn one_accented_word_among_numbers_is_read_as_western() {
        let words = "é à ü ñ ø ß Größe Bäume château façade forêt Árbol niño coração città \
            Äpfel Öl æble Île Straße über tête Décor Matériau ©2004 90° µm m² × ½ été";
        for word in words.split_whitespace() {
            for text in [format!("usemtl {word}\nv 1 2 3"), format!("<a name=\"{word}.png\"/>")] {
                assert_eq!(of_file(&encoding_rs::WINDOWS_1252.encode(&text).0).unwrap(), text);
            }
        }
    }

    #[test]
    fn a_name_in_a_zip_is_as_chinese_windows_or_any_other_system_wrote_it() {
        let letters = Vec::from_iter("草地图水墙树木石头模型纹理材质新建文件夹關卡".chars());
        for_seeds(|rng| {
            let word = String::from_iter((0..rng.u8(1..5)).filter_map(|_| rng.choice(&letters)));
            let name = format!("art/{word}2.png");
            assert_eq!(of_zipped_name(name.as_bytes()), name);
            let (gbk, ..) = encoding_rs::GBK.encode(&name);
            // A few pairs of bytes are a letter in both.
            assert!(str::from_utf8(&gbk).is_ok() || of_zipped_name(&gbk) == name, "{name}");
        });
    }

    #[test]
    fn a_picture_or_a_blank_is_not_text() {
        assert_eq!(of_file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err().cause, "not_text");
        assert_eq!(of_file(b" \r\n").unwrap_err().cause, "empty");
    }
}
