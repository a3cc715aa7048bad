//! Stand-ins for `www/services`, whose real answers differ from machine to machine.

use super::Picture;

/// The text and image that a service replies with, if it replies at all.
pub fn answer(_service: &str, _request: &str) -> Option<(String, Option<Picture>)> {
    None
}
