//! Plays the window as a person would: by keys, by mouse and through the accessibility tree.

use egui::epaint::text::{GlyphBitmap, GlyphRasterizer, RasterizedGlyph};
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};
use water_jug::play::{Command, Play};
use water_jug::rules::{Action, Vessel};
use water_jug::text::Words;
use water_jug::ui::{App, FileRequest};

use crate::common::{Player, Profile, WORDS};

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    /// Before zoom.
    size: Vec2,
    pub clipboard: String,
    /// What the game has asked of its window.
    pub requests: Vec<egui::ViewportCommand>,
    // Last, so that the game has saved before its folder goes.
    _profile: Option<Profile>,
}

pub fn name(node: &Node<'_>) -> String {
    let node = node.accesskit_node();
    if node.role() == Role::Label { node.value() } else { node.label() }.unwrap_or_default()
}

/// By whole words and numbers, so that `Moves: 1` is not found in `Moves: 12`.
fn begins(name: &str, beginning: &str) -> bool {
    let splits_a_word =
        |rest: &str| beginning.ends_with(char::is_alphanumeric) && rest.starts_with(char::is_alphanumeric);
    name.strip_prefix(beginning).is_some_and(|rest| !splits_a_word(rest))
}

/// Stands in for the fonts that a system may have, with a box as wide as a Han character.
fn square_glyphs() -> GlyphRasterizer {
    GlyphRasterizer::new("squares", |request| {
        let (advance_px, side) = (request.font_size_px, 0.9 * request.font_size_px);
        let image = egui::ColorImage::filled([side as usize; 2], egui::Color32::WHITE);
        let bitmap = GlyphBitmap { image, offset_px: vec2(0.05, -0.85) * advance_px, is_color: false };
        Some(RasterizedGlyph { bitmap, advance_px })
    })
}

pub fn key_event(key: Key, physical_key: Option<Key>, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key { key, physical_key, pressed, repeat: false, modifiers }
}

impl Window {
    /// On a fresh profile.
    pub fn on(code: &str) -> Self {
        let profile = Profile::new();
        let window = Self::showing(profile.launch_on(code), false);
        Self { _profile: Some(profile), ..window }
    }

    pub fn showing(play: Play, other_scripts: bool) -> Self {
        Self::speaking(play, WORDS.clone(), other_scripts)
    }

    pub fn speaking(play: Play, words: Words, other_scripts: bool) -> Self {
        let (mut play, size) = (Some(play), vec2(1100.0, 720.0));
        let builder = Harness::builder()
            .with_size(size)
            .with_step_dt(0.1)
            .with_max_steps(30)
            .with_os(egui::os::OperatingSystem::Nix);
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            // The harness keeps a margin that the real window does not have.
            Some(app) => {
                let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(ui.ctx().content_rect()));
                ui.set_clip_rect(ui.ctx().content_rect());
                app.frame(&mut ui);
            }
            // Fonts take effect in the frame after they are set.
            None => {
                *app = play.take().map(|play| App::new(play, words.clone())).inspect(|app| {
                    app.prepare(ui.ctx());
                    if other_scripts {
                        ui.ctx().add_glyph_rasterizer(square_glyphs());
                    }
                })
            }
        };
        let mut window = Self {
            harness: builder.build_ui_state(frame, None),
            size,
            clipboard: String::new(),
            requests: Vec::new(),
            _profile: None,
        };
        window.rest();
        window
    }

    pub fn play(&self) -> &Play {
        self.harness.state().as_ref().unwrap().play()
    }

    pub fn said(&self) -> String {
        self.play().said()
    }

    pub fn run(&mut self, command: Command) {
        let ctx = self.harness.ctx.clone();
        self.harness.state_mut().as_mut().unwrap().run(&ctx, command);
        self.rest();
    }

    /// The name and the text of the file that the game has asked to save.
    pub fn saved_file(&mut self) -> (String, String) {
        match self.harness.state_mut().as_mut().unwrap().take_file_request() {
            Some(FileRequest::Save { name, text, .. }) => (name, text),
            other => panic!("{other:?}"),
        }
    }

    /// One frame, with all of these events in it.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.set_size(self.size / self.harness.ctx.zoom_factor());
        let mut input = std::mem::take(self.harness.input_mut());
        input.events.extend(events);
        self.harness.state_mut().as_mut().unwrap().pace(&mut input);
        *self.harness.input_mut() = input;
        self.harness.step();
        self.requests.extend(self.harness.output().viewport_output[&egui::ViewportId::ROOT].commands.clone());
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    /// The text that the last frame has painted.
    pub fn painted(&self) -> Vec<&egui::epaint::TextShape> {
        let shapes = self.harness.output().shapes.iter();
        shapes
            .filter_map(|clipped| if let egui::Shape::Text(text) = &clipped.shape { Some(text) } else { None })
            .collect()
    }

    pub fn wants_a_frame(&self) -> bool {
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay != std::time::Duration::MAX
    }

    /// Fails if the window never stops drawing.
    pub fn rest(&mut self) {
        for _ in 0..40 {
            self.frame([]);
            if !self.wants_a_frame() {
                return;
            }
        }
        panic!("the window keeps drawing: {:?}", self.harness.ctx.repaint_causes());
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.size = vec2(width, height);
        self.frame([]);
    }

    /// Presses keys such as `1 U Ctrl+Z`, all in one frame.
    pub fn keys_at_once(&mut self, keys: &str) {
        self.frame(keys.split(' ').flat_map(|word| {
            let modifiers = Modifiers {
                shift: word.contains("Shift+"),
                ctrl: word.contains("Ctrl+"),
                command: word.contains("Ctrl+"),
                ..Modifiers::NONE
            };
            let key = Key::from_name(word.rsplit('+').next().unwrap()).unwrap_or_else(|| panic!("{word}"));
            [true, false].map(|pressed| key_event(key, Some(key), modifiers, pressed))
        }));
    }

    pub fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.keys_at_once(key);
            self.rest();
        }
    }

    pub fn type_text(&mut self, text: &str) {
        self.frame([Event::Text(text.into())]);
        self.rest();
    }

    pub fn nodes(&self) -> Vec<Node<'_>> {
        self.harness.root().children_recursive().filter(|node| node.accesskit_node().role() != Role::TextRun).collect()
    }

    pub fn has(&self, beginning: &str) -> bool {
        self.nodes().iter().any(|node| begins(&name(node), beginning))
    }

    #[track_caller]
    pub fn assert_shows(&self, beginnings: &[&str]) {
        for beginning in beginnings {
            assert!(
                self.has(beginning),
                "no {beginning:?} in {:#?}",
                self.nodes().iter().map(name).collect::<Vec<_>>()
            );
        }
    }

    /// The control with the shortest name that begins this way.
    #[track_caller]
    pub fn control(&self, beginning: &str) -> Node<'_> {
        self.assert_shows(&[beginning]);
        let controls =
            self.nodes().into_iter().filter(|node| !matches!(node.accesskit_node().role(), Role::Label | Role::Dialog));
        controls.filter(|node| begins(&name(node), beginning)).min_by_key(|node| name(node).len()).unwrap()
    }

    pub fn is_disabled(&self, beginning: &str) -> bool {
        self.control(beginning).accesskit_node().is_disabled()
    }

    pub fn focused(&self) -> String {
        self.nodes().iter().find(|node| node.is_focused()).map(name).unwrap_or_default()
    }

    /// As a screen reader does.
    #[track_caller]
    pub fn press(&mut self, beginning: &str) {
        self.control(beginning).click_accesskit();
        self.rest();
    }

    pub fn pointer(&mut self, pos: Pos2, pressed: bool) {
        self.frame([Event::PointerMoved(pos)]);
        self.frame([Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }]);
    }

    #[track_caller]
    pub fn click(&mut self, beginning: &str) {
        self.drag(beginning, beginning);
    }

    #[track_caller]
    pub fn carry_out_by_dragging(&mut self, action: Action) {
        let name =
            |vessel| format!("{} {}:", if let Vessel::Jug(_) = vessel { "Jug" } else { "Bowl" }, Vessel::name(vessel));
        let target =
            if let Action::Fill(_) = action { "Tap".into() } else { action.ends().1.map_or("Drain".into(), name) };
        self.drag(&name(action.jug().into()), &target);
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|beginning| self.control(beginning).rect().center());
        self.pointer(from, true);
        self.pointer(to, false);
        self.frame([Event::PointerGone]);
        self.rest();
    }
}
