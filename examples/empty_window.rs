//! The least that an eframe window or page can do. The benchmarks hold the game against it.

#[derive(Default)]
struct Presses(usize);

impl eframe::App for Presses {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0 += ui.input(|input| input.num_presses(egui::Key::Num1) + input.num_presses(egui::Key::Num3));
        egui::CentralPanel::default().show(ui, |ui| ui.heading(self.0.to_string()));
    }
}

/// egui is built without fonts of its own.
fn create(
    creation: &eframe::CreationContext<'_>,
) -> Result<Box<dyn eframe::App>, Box<dyn std::error::Error + Send + Sync>> {
    let mut fonts = egui::FontDefinitions::empty();
    let inter = egui::FontData::from_static(include_bytes!("../assets/fonts/Inter-Regular.otf"));
    fonts.font_data.insert("inter".into(), inter.into());
    fonts.families.values_mut().for_each(|family| family.push("inter".into()));
    creation.egui_ctx.set_fonts(fonts);
    Ok(Box::<Presses>::default())
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1100.0, 720.0]);
    eframe::run_native("Empty", eframe::NativeOptions { viewport, ..Default::default() }, Box::new(create))
}

#[cfg(target_arch = "wasm32")]
fn main() {
    use wasm_bindgen::JsCast;
    let canvas = web_sys::window().and_then(|window| window.document()?.get_element_by_id("canvas"));
    js_sys::futures::spawn_local(async {
        let canvas = canvas.expect("the page has a canvas").unchecked_into();
        eframe::WebRunner::new().start(canvas, Default::default(), Box::new(create)).await.expect("WebGL");
    });
}
