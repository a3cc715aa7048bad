//! Rewrites a fragment shader to draw one of its variables, so that a GPU can show that variable
//! over a whole draw.

use crate::syntax::{Span, Token};
use crate::trace::Site;
use crate::types::Type;

/// Text to put around some tokens, which hands a site's value to `framelab_watch`.
#[derive(Clone, Debug)]
pub struct Probe {
    around: Span,
    before: String,
    after: String,
}

impl Probe {
    /// For the value of an expression.
    pub fn of(expression: Span) -> Self {
        Self { around: expression, before: "framelab_watch(".into(), after: ")".into() }
    }

    /// For the variable of `i++` or `i--`, whose own value is the old one.
    pub fn stepped(expression: Span, ty: &Type, up: bool) -> Self {
        let (forth, back) = if up { ('+', '-') } else { ('-', '+') };
        let after = format!(" {forth} {ty}(1)) {back} {ty}(1))");
        Self { around: expression, before: "(framelab_watch(".into(), after }
    }

    /// For a variable as it is after a statement. `braced` keeps the two together under an `if`.
    pub fn after(statement: Span, name: &str, braced: bool) -> Self {
        let (open, close) = if braced { ("{", "}") } else { ("", "") };
        let after = format!("framelab_watch({name}); {close}");
        Self { around: statement, before: open.into(), after }
    }
}

impl Site {
    /// Whether the value is a scalar or a vector that a shader can be made to draw.
    pub fn can_be_watched(&self) -> bool {
        self.probe.is_some() && self.ty.shape().is_some_and(|shape| !shape.is_matrix())
    }
}

/// The new shader writes the four bytes of one component, as a float, to `output`, lowest first.
/// It takes the value from the `visit`th time that the site is passed, counted from 0, or from
/// the last time if there are fewer. A fragment that never passes the site is discarded.
pub fn rewrite(
    tokens: &[Token],
    site: &Site,
    output: &str,
    component: u8,
    visit: u32,
) -> Option<String> {
    let probe = site.probe.as_ref().filter(|_| site.can_be_watched())?;
    let ty = &site.ty;
    let pick = if ty.size() == 1 { String::new() } else { format!("[{component}]") };
    let precision = if ty.to_string().starts_with('b') { "" } else { "highp" };
    let mut source = format!(
        "#version 300 es
highp float framelab_value;
highp int framelab_visits = 0;
{precision} {ty} framelab_watch({precision} {ty} value) {{
    if (framelab_visits++ <= {visit}) framelab_value = float(value{pick});
    return value;
}}
"
    );
    for (index, token) in tokens.iter().enumerate() {
        if index == probe.around.start {
            source += &probe.before;
        }
        source += if token.is("main") { "framelab_main" } else { &token.text };
        source.push(if token.is(";") { '\n' } else { ' ' });
        if index + 1 == probe.around.end {
            source += &probe.after;
        }
    }
    source += &format!(
        "
void main() {{
    framelab_main();
    if (framelab_visits == 0) discard;
    highp uvec4 bits = uvec4(floatBitsToUint(framelab_value));
    {output} = vec4((bits >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}}
"
    );
    Some(source)
}
