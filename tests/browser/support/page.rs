use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

#[wasm_bindgen(module = "/tests/browser/support/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = newContext)]
    pub fn new_context() -> WebGl2RenderingContext;

    #[wasm_bindgen(js_name = loseContext)]
    pub fn lose_context(gl: &WebGl2RenderingContext);

    #[wasm_bindgen(js_name = forgetPrograms)]
    pub fn forget_programs(gl: &WebGl2RenderingContext);

    #[wasm_bindgen(js_name = resizeCanvas)]
    pub fn resize_canvas(gl: &WebGl2RenderingContext, width: u32, height: u32);

    #[wasm_bindgen(js_name = readCanvas)]
    pub fn read_canvas(gl: &WebGl2RenderingContext) -> Vec<u8>;

    #[wasm_bindgen(js_name = loadImage, catch)]
    pub async fn load_image(path: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = printImage)]
    pub fn print_image(name: &str, width: u32, bytes: &[u8]);

    /// Lets the browser answer its driver.
    pub async fn pause();
}
