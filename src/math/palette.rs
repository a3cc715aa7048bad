//! The suite's colours. A formula's `\coral{…}` has the hue of [`CORAL`] in the picture.

use super::Color;

// Accents, for what a lesson points at. Axes are x coral, y lime, z blue.
pub const CORAL: Color = Color::hex(0xff7a66);
pub const AMBER: Color = Color::hex(0xffc145);
pub const LIME: Color = Color::hex(0x9bdb4d);
pub const TEAL: Color = Color::hex(0x3ed6c5);
pub const BLUE: Color = Color::hex(0x62aeff);
pub const VIOLET: Color = Color::hex(0xbf9bff);

// Neutrals, darkest first. Diagrams are drawn on SLATE, their panels on INK.
pub const INK: Color = Color::hex(0x151b2b);
pub const SLATE: Color = Color::hex(0x222b42);
pub const STEEL: Color = Color::hex(0x46536f);
pub const MIST: Color = Color::hex(0xa9b6cf);
pub const PAPER: Color = Color::hex(0xfbf6ea);
pub const WHITE: Color = Color::hex(0xffffff);

// Materials, for the things in a scene.
pub const GRASS: Color = Color::hex(0x8cc063);
pub const LEAF: Color = Color::hex(0x5ba55b);
pub const PINE: Color = Color::hex(0x2f7d62);
pub const BARK: Color = Color::hex(0x7d5643);
pub const SAND: Color = Color::hex(0xecd6a0);
pub const STONE: Color = Color::hex(0x9ea3b0);
pub const BRICK: Color = Color::hex(0xd9573f);
pub const WATER: Color = Color::hex(0x3f97c9);
