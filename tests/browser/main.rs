//! Tests that draw, run by `wasm-pack test --headless --chrome` or `--firefox`.
#![cfg(target_arch = "wasm32")]

mod inspection;
mod lessons;
mod suite;
mod support;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
