use egui::{Event, pos2};
use egui_kittest::kittest::NodeT;

use crate::common::*;
use crate::driver::{Window, name};

const KEYS: &str = "1 2 3 4 5 6 1 2 5 6 7 A B C D A B E F F U U Y Y R H Shift+H M L S N P Tab Tab Shift+Tab Space Enter \
                    Escape Escape Escape Escape F1 ArrowDown ArrowLeft Backspace PageDown Ctrl+N Ctrl+Z Ctrl+Plus Ctrl+Minus Ctrl+0 Ctrl+Comma";
const PASTES: [&str; 9] = [
    "3,5 to 2",
    "1,2 serve 1,3 least water",
    "3,5 to 0",
    "6,16 to 7",
    "4,1/10 to 3",
    "4/4,3,1 to 2,2,0 no tap",
    "997,991 to 500",
    "nonsense",
    "7",
];

#[test]
fn random_input_never_panics_and_the_counters_follow_the_history() {
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    let mut wins = 0;
    for seed in 0..4 {
        let (profile, mut rng) = (Profile::new(), fastrand::Rng::with_seed(seed));
        let mut window = Window::showing(profile.launch(), false);
        for _ in 0..2000 {
            let size = window.harness.ctx.content_rect().size();
            let anywhere = [(); 2].map(|()| pos2(rng.f32() * size.x, rng.f32() * size.y));
            let control = rng
                .choice(
                    window
                        .nodes()
                        .iter()
                        .filter(|node| node.accesskit_node().has_bounds())
                        .map(|node| node.rect().center())
                        .collect::<Vec<_>>(),
                )
                .unwrap();
            match rng.u8(0..20) {
                0 => window.resize(rng.u32(360..1700) as f32, rng.u32(560..1100) as f32),
                1 => {
                    window.frame([Event::Paste(rng.choice(PASTES).unwrap().into()), Event::Text(rng.digit(10).into())])
                }
                2..8 => {
                    let [from, to] = if rng.u8(0..4) == 0 { anywhere } else { [control; 2] };
                    window.pointer(from, true);
                    window.pointer(to, false);
                }
                _ => window.keys_at_once(rng.choice(&keys).unwrap()),
            }
            (0..3).for_each(|_| window.frame([]));
            let game = window.play().game();
            let replayed = game
                .history()
                .played()
                .iter()
                .try_fold(game.puzzle().start(), |state, step| game.puzzle().apply(state, step.action));
            assert_eq!(replayed, Ok(game.state()));
            assert_eq!(window.play().win().map(|win| win.moves), game.is_won().then(|| game.moves()));
            if window.play().settings().language.is_some() {
                continue;
            }
            let names: Vec<_> = window.nodes().iter().map(name).collect();
            let best = window.play().bests().best(game.puzzle()).map_or("none".into(), |best| best.to_string());
            assert!(
                names.contains(&format!("Moves: {}", game.moves())) && names.contains(&format!("Best: {best}")),
                "{names:?}"
            );
            wins += usize::from(game.is_won());
        }
    }
    assert!(wins > 0);
}
