//! `framelab-bindgen MODULE FOLDER` is `wasm-bindgen --target no-modules --out-dir FOLDER MODULE`.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = &args[..] else {
        return Err("usage: framelab-bindgen MODULE FOLDER".into());
    };
    Bindgen::new()
        .no_modules(true)?
        .input_path(module)
        .typescript(true)
        .omit_default_module_path(false)
        .generate(folder)?;
    Ok(())
}
