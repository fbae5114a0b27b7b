//! Makes egui's picture of the glyphs cheap to set up and to paint from.

use egui::{Context, FullOutput, Plugin, RawInput, TextureId, TextureOptions};

/// egui makes it as wide as it may, and fills and copies all of that before the first frame.
const WIDEST: usize = 4096;

pub struct LeanAtlas;

impl Plugin for LeanAtlas {
    fn debug_name(&self) -> &'static str {
        "lean atlas"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(WIDEST));
    }

    /// Every pixel of every shape is looked up in it. Glyphs lie on whole pixels, so filtering changes nothing, and
    /// without a graphics card it is an eighth of the time from a key to the screen.
    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for change in output.textures_delta.set.get_mut(&TextureId::default()).into_iter().flatten() {
            change.options = TextureOptions::NEAREST;
        }
    }
}
