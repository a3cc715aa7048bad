//! All that a lesson's module tells the shell, as JSON. `www/reports.ts` is generated from this.

use crate::frame::Readout;
use crate::json::{Named, shapes};

type Text = &'static str;
type Texts = &'static [Text];
type Rgba = [u8; 4];

shapes! {
    Schema {
        id: Text,
        chapter: Text,
        art: Texts,
        keys: Vec<Text>,
        actions: Texts,
        /// The kind of file that it takes, if any.
        opens: Text,
        exports: Texts,
        pixel_art: bool,
        /// Whether a reader can paint or sculpt in it.
        keeps_work: bool,
        params: Vec<ParamSpec>,
    }

    ParamSpec {
        name: Text,
        kind: Text as r#""float" | "int" | "bool" | "choice" | "color" | "vector" | "camera" | "text" | "list""#,
        /// As a link writes it.
        default: String,
        choices: Texts,
        min: Option<f32>,
        max: Option<f32>,
        pitch: [f32; 2],
        pitfall: bool,
        logarithmic: bool,
        /// For each name, the values of which it must have one.
        when: Named<Vec<Text>>,
        staged_with: Named<Vec<Text>>,
    }

    /// What the values of the parameters mean for the controls and the link.
    Standing {
        /// They have no effect under the other settings.
        idle: Vec<Text>,
        /// Each with the pitfall that puts its own value in that one's place.
        overridden: Named<Text>,
        /// A link must hold them even at their defaults, or opening it would change them.
        pinned: Vec<Text>,
    }

    Notes {
        labels: Vec<LabelNote>,
        handles: Vec<HandleNote>,
        messages: Vec<Text>,
        readouts: Named<Readout>,
    }

    LabelNote {
        key: Text,
        at: [f32; 2],
        color: u32,
        side: Text as r#""above" | "below" | "left" | "right" | "centre" | "corner""#,
        style: Text as r#""tag" | "plain" | "title""#,
        values: Vec<Readout>,
        /// A word of the text points at it.
        lit: bool,
    }

    HandleNote {
        key: Text,
        at: [f32; 2],
        color: u32,
        index: u32,
        lit: bool,
    }

    ShaderFault {
        path: Text,
        line: u32,
        message: String,
        /// What the program defines. Any of them may be empty.
        defines: Vec<Text>,
        refused: Option<RefusedShader>,
    }

    /// A shader as the browser was given it, with its includes in place.
    RefusedShader {
        /// 0 for the vertex shader, and 1 for the fragment shader.
        stage: usize,
        source: String,
        paths: Vec<Text>,
    }

    /// The draw that a frame stopped after. It has no name if the frame has no such draw.
    Stop {
        number: usize,
        name: Option<String>,
    }

    DrawEntry {
        label: Text,
        file: Text,
        line: u32,
        /// Absent for the picture itself.
        target: Option<TargetEntry>,
        /// Empty unless they were asked for.
        calls: Vec<String>,
    }

    TargetEntry {
        label: Text,
        size: [u32; 2],
        /// The labels of its colour attachments.
        colors: Vec<Text>,
        /// Of a cube map, in GL's order.
        face: Option<u32>,
    }

    DrawDetails {
        calls: Vec<String>,
        state: DrawState,
        shaders: Option<Vec<Text>>,
        /// Those that the shaders really use.
        uniforms: Option<Vec<UniformValue>>,
    }

    UniformValue {
        name: Text,
        /// Floats in one value: 9 and 16 are matrices.
        width: Option<u32>,
        values: Option<Vec<f32>>,
        texture: Option<Text>,
        size: Option<[u32; 2]>,
        sampler: Option<[Text; 4]>,
    }

    /// A test that is off is absent. Strings in capitals are GL's constants.
    DrawState {
        scissor: Option<[i32; 4]>,
        clears: Option<Vec<Text>> as r#"("color" | "depth" | "stencil")[]"#,
        /// The face that is culled, and how the front winds.
        cull: Option<[Text; 2]>,
        stencil: Option<StencilState>,
        depth: Option<DepthState>,
        blend: Option<BlendState>,
        color_mask: Option<[bool; 4]>,
    }

    StencilState {
        func: Text,
        reference: u8,
        mask: u8,
        ops: [Text; 3],
    }

    DepthState {
        func: Text,
        writes: bool,
    }

    BlendState {
        factors: [Text; 2],
        equation: Text,
        constant: [f32; 4],
    }

    PixelHistory {
        color: Rgba,
        depth: f32,
        distance: Option<f32>,
        stencil: u8,
        overdraw: u32,
        /// The first draw of the frame with the stencil test on.
        first_stencil_draw: Option<usize>,
        events: Vec<PixelEvent>,
    }

    PixelEvent {
        draw: usize,
        label: Text,
        outcome: Text as r#""cleared" | "culled" | "scissor" | "discarded" | "stencil" | "depth" | "written""#,
        before: Rgba,
        after: Rgba,
        /// Before and after, as is `stencil`.
        depth: [f32; 2],
        stencil: [u8; 2],
        state: DrawState,
        /// How many of the draw's fragments met each outcome. A clear has none.
        fragments: Option<Named<u8>>,
        /// The depth of the nearest fragment that reached the depth test.
        nearest: Option<f32>,
        /// The shader's colour, if exactly one fragment was written.
        source: Option<Rgba>,
    }

    /// One value of the stencil or of the overdraw.
    LegendRow {
        value: u8,
        color: Rgba,
        /// Of the pixels.
        share: f32,
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    #[test]
    fn the_typescript_types_are_up_to_date() {
        crate::json::check_generated("src/reports.rs", "www/reports.ts", &super::typescript());
    }
}
