use std::cell::RefCell;

use framelab::Player;
use glam::{Vec2, Vec3, Vec4, vec2};
use serde_json::Value;
use web_sys::WebGl2RenderingContext;

use super::{Picture, catalog, page, services};

const MOST_ROUNDS_OF_REQUESTS: u32 = 10;

thread_local! {
    /// Contexts are slow to make, so each is passed on when its lab is done with it.
    static SPARE: RefCell<Vec<WebGl2RenderingContext>> = RefCell::default();
}

/// A lesson on a canvas of 640 × 400, until it is resized.
pub struct Lab {
    pub player: Player,
    context: WebGl2RenderingContext,
    size: (u32, u32),
    /// The services that the lesson has called on since it last restarted.
    pub asked: Vec<String>,
}

impl Drop for Lab {
    fn drop(&mut self) {
        SPARE.with_borrow_mut(|spare| spare.push(self.context.clone()));
    }
}

impl Lab {
    /// `link` is such as `fog?start=300`, without percent escapes.
    pub async fn open(link: &str) -> Self {
        page::pause().await;
        let (id, query) = link.split_once('?').unwrap_or((link, ""));
        let context = SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(page::new_context);
        let mut lab =
            Self { player: Player::new(id).unwrap(), context, size: (0, 0), asked: Vec::new() };
        for path in catalog::art_of(id) {
            let art = Picture::load(&format!("assets/{path}")).await;
            lab.player.add_art(path, art.width, art.height(), art.pixels.as_flattened());
        }
        lab.player.attach(lab.context.clone());
        lab.resize(640, 400).set(query).restart();
        lab
    }

    /// A long test calls this now and then, or the browser's driver gives up on the page.
    pub async fn breathe(&self) {
        page::pause().await;
    }

    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        self.size = (width, height);
        self.player.resize(width, height, 1.0, false);
        self
    }

    #[track_caller]
    pub fn set(&mut self, query: &str) -> &mut Self {
        for (name, text) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            let result = self.player.set_param(name, text);
            assert_eq!(result, Ok(()), "{name}={text} was refused");
        }
        self
    }

    /// Every parameter, as a query.
    pub fn query(&mut self) -> String {
        let params: serde_json::Map<_, _> = serde_json::from_str(&self.player.params()).unwrap();
        params.iter().map(|(name, text)| format!("{name}={}&", text.as_str().unwrap())).collect()
    }

    pub fn restart(&mut self) -> &mut Self {
        self.asked.clear();
        self.player.restart(0);
        self
    }

    /// Takes the input, and runs this many ticks.
    pub fn step(&mut self, ticks: u32) -> &mut Self {
        self.player.step(ticks, f64::INFINITY);
        for _ in 0..MOST_ROUNDS_OF_REQUESTS {
            let Some(requests) = self.player.take_requests() else { return self };
            for (service, request) in
                serde_json::from_str::<Vec<(String, String)>>(&requests).unwrap()
            {
                self.asked.push(service.clone());
                if let Some((text, image)) = services::answer(&service, &request) {
                    let (width, height) =
                        image.as_ref().map_or((0, 0), |image| (image.width, image.height()));
                    let pixels = image.map(|image| image.pixels).unwrap_or_default();
                    self.player.reply(service, text, width, height, pixels.as_flattened());
                }
            }
            self.player.step(0, f64::INFINITY);
        }
        panic!("the lesson never stops asking its services");
    }

    /// Plays for `seconds` on a display of `hertz`.
    pub fn play(&mut self, seconds: f64, hertz: f64) -> &mut Self {
        for _ in 0..(seconds * hertz).round() as u32 {
            self.player.advance(1.0 / hertz, f64::INFINITY);
        }
        self
    }

    /// Holds a key for this many ticks.
    pub fn hold(&mut self, key: &str, ticks: u32) -> &mut Self {
        self.player.key(key, true);
        self.step(ticks).player.key(key, false);
        self
    }

    /// Drags a handle by this many pixels.
    #[track_caller]
    pub fn drag(&mut self, key: &str, by: Vec2) -> &mut Self {
        self.capture();
        assert!(self.player.grab(key, 0), "no handle {key}");
        self.player.drag(by.x, by.y, 0.0);
        self.step(0).player.let_go();
        self
    }

    pub fn capture(&mut self) -> Picture {
        let (width, height) = self.step(0).size;
        Picture::new(width, &self.player.capture(width, height).unwrap())
    }

    /// The labels, handles, messages and read-outs of the current frame.
    pub fn notes(&mut self) -> Value {
        self.step(0).player.render();
        serde_json::from_str(&String::from(self.player.notes())).unwrap()
    }

    #[track_caller]
    pub fn readout(&mut self, name: &str) -> Value {
        let value = self.notes()["readouts"][name].take();
        assert!(!value.is_null(), "no read-out {name}");
        value
    }

    #[track_caller]
    pub fn number(&mut self, name: &str) -> f32 {
        self.readout(name).as_f64().unwrap() as f32
    }

    #[track_caller]
    pub fn vec2(&mut self, name: &str) -> Vec2 {
        Vec2::from_array(serde_json::from_value(self.readout(name)).unwrap())
    }

    #[track_caller]
    pub fn vec3(&mut self, name: &str) -> Vec3 {
        Vec3::from_array(serde_json::from_value(self.readout(name)).unwrap())
    }

    #[track_caller]
    pub fn vec4(&mut self, name: &str) -> Vec4 {
        Vec4::from_array(serde_json::from_value(self.readout(name)).unwrap())
    }

    /// Where the first of the `labels` or `handles` with this key is.
    #[track_caller]
    pub fn locate(&mut self, list: &str, key: &str) -> Vec2 {
        let notes = self.notes();
        let found = notes[list].as_array().unwrap().iter().find(|note| note["key"] == key);
        let at = &found.unwrap_or_else(|| panic!("no {key} among the {list}"))["at"];
        vec2(at[0].as_f64().unwrap() as f32, at[1].as_f64().unwrap() as f32)
    }

    /// What a reader sees: the canvas itself, after the frame has been drawn to it.
    pub fn canvas(&mut self, multisample: bool) -> Picture {
        let (width, height) = self.step(0).size;
        page::resize_canvas(&self.context, width, height);
        self.player.resize(width, height, 1.0, multisample);
        self.player.render();
        Picture::new(width, &page::read_canvas(&self.context))
    }

    /// The canvas after a frame at this share of its resolution, drawn as a slow device draws it.
    pub fn canvas_by_way_of_offscreen(&mut self, multisample: bool, resolution: f32) -> Picture {
        let (width, height) = self.step(0).size;
        page::resize_canvas(&self.context, width, height);
        self.player.resize(width, height, 1.0, multisample);
        self.player.set_resolution(resolution);
        self.player.animate(0.0, f64::INFINITY, true);
        assert!(self.player.offscreen_is_ready().is_some());
        self.player.present();
        self.player.set_resolution(1.0);
        Picture::new(width, &page::read_canvas(&self.context))
    }

    /// Draws on a context of its own, really loses that, and moves to another.
    pub fn lose_context(&mut self) {
        let doomed = page::new_context();
        self.player.attach(doomed.clone());
        self.resize(self.size.0, self.size.1).player.render();
        page::lose_context(&doomed);
        // A frame may be drawn before the shell hears of the loss.
        self.resize(self.size.0, self.size.1).player.render();
        page::forget_programs(&self.context);
        self.player.attach(self.context.clone());
    }
}
