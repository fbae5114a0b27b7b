//! Figures as inline SVG, in black and greys.

use emath::{Align, Pos2, Rect};
use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::figures::{Figure, Ink, Role, Shape, Stroke};

pub fn svg(figure: &Figure, class: &str, name: &str) -> String {
    part(figure, Rect::from_min_size(Pos2::ZERO, figure.size), class, name)
}

/// The part of the figure that lies in `view`.
pub fn part(figure: &Figure, view: Rect, class: &str, name: &str) -> String {
    let (view, name) = (view.expand(2.0), encode_double_quoted_attribute(name));
    let (Pos2 { x, y }, width, height) = (view.min, view.width(), view.height());
    format!(
        "<svg class=\"{class}\" role=\"img\" aria-label=\"{name}\" width=\"{width:.0}\" \
         viewBox=\"{x:.1} {y:.1} {width:.1} {height:.1}\">{}</svg>\n",
        figure.shapes.iter().map(element).collect::<String>()
    )
}

fn element(shape: &Shape) -> String {
    let list = |points: &[Pos2]| points.iter().map(|at| format!("{:.1},{:.1} ", at.x, at.y)).collect::<String>();
    let circle =
        |centre: Pos2, radius: f32| format!("circle cx=\"{:.1}\" cy=\"{:.1}\" r=\"{radius:.1}\"", centre.x, centre.y);
    match *shape {
        Shape::Line(ref points, stroke) => format!("<polyline points=\"{}\" {}/>", list(points), pen(stroke)),
        Shape::Polygon(ref corners, ink) => format!("<polygon points=\"{}\" fill=\"{}\"/>", list(corners), grey(ink)),
        Shape::Pill(rect, ink) => {
            let (Pos2 { x, y }, width, height, fill) = (rect.min, rect.width(), rect.height(), grey(ink));
            let radius = height / 2.0;
            format!(
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height}\" rx=\"{radius}\" fill=\"{fill}\"/>"
            )
        }
        Shape::Disc { centre, radius, ink } => format!("<{} fill=\"{}\"/>", circle(centre, radius), grey(ink)),
        Shape::Ring { centre, radius, stroke } => format!("<{} {}/>", circle(centre, radius), pen(stroke)),
        Shape::Figures { at: Pos2 { x, y }, align, ref text, size, is_strong, ink } => {
            let anchor = match align.x() {
                Align::Min => "start",
                Align::Center => "middle",
                Align::Max => "end",
            };
            let (weight, fill, text) = (if is_strong { 600 } else { 400 }, grey(ink), encode_text(text));
            let y = y + size * (0.86 - align.y().to_factor());
            format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\" font-size=\"{size:.1}\" \
                 font-weight=\"{weight}\" fill=\"{fill}\">{text}</text>"
            )
        }
    }
}

fn pen(stroke: Stroke) -> String {
    let dashes = stroke.dashes.map(|(dash, gap)| format!(" stroke-dasharray=\"{dash} {gap}\"")).unwrap_or_default();
    format!("fill=\"none\" stroke=\"{}\" stroke-width=\"{}\"{dashes}", grey(stroke.ink), stroke.width)
}

/// Faint lines come out darker than on a screen, so that a photocopy keeps them.
fn grey(ink: Ink) -> String {
    let darkness = match ink.role {
        Role::Paper | Role::Ground => 0.0,
        Role::Water => 0.16,
        Role::Faint | Role::Route => 0.75,
        Role::Goal => 0.6,
        Role::Strong | Role::Accent | Role::OneWay | Role::Glass | Role::Clay => 1.0,
    };
    let level = (255.0 * (1.0 - darkness * ink.opacity.sqrt())) as u8;
    format!("#{level:02x}{level:02x}{level:02x}")
}
