//! Plane geometry for the jugs and the map.

use emath::Pos2;

/// The part of `polygon` where `inside`, a linear function, is not negative.
pub fn clip(polygon: &[Pos2], inside: impl Fn(Pos2) -> f32) -> Vec<Pos2> {
    let mut kept = Vec::with_capacity(polygon.len() + 2);
    for (from, to) in edges(polygon) {
        let (here, there) = (inside(from), inside(to));
        if here >= 0.0 {
            kept.push(from);
        }
        if here * there < 0.0 {
            kept.push(from.lerp(to, here / (here - there)));
        }
    }
    kept
}

pub fn area(polygon: &[Pos2]) -> f32 {
    edges(polygon).map(|(from, to)| from.x * to.y - to.x * from.y).sum::<f32>().abs() / 2.0
}

fn edges(polygon: &[Pos2]) -> impl Iterator<Item = (Pos2, Pos2)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}
