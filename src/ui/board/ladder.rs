//! Filling shapes that are not convex.

use egui::{Color32, Mesh, Pos2};

use crate::figures::polygon::clip;

/// A shape between two sides, as pairs of facing points. egui fills only convex shapes, and each rung makes one.
pub struct Ladder(pub Vec<[Pos2; 2]>);

impl Ladder {
    /// Down one side and back along the other.
    pub fn outline(&self) -> Vec<Pos2> {
        self.0.iter().rev().map(|rung| rung[0]).chain(self.0.iter().map(|rung| rung[1])).collect()
    }

    /// The part where `inside`, a linear function, is not negative. Its edges are not smoothed, so it needs an outline.
    pub fn part(&self, inside: impl Fn(Pos2) -> f32, color_at: impl Fn(Pos2) -> Color32) -> Mesh {
        let mut mesh = Mesh::default();
        for pair in self.0.windows(2) {
            let piece = clip(&[pair[0][0], pair[0][1], pair[1][1], pair[1][0]], &inside);
            let first = mesh.vertices.len() as u32;
            piece.iter().for_each(|&point| mesh.colored_vertex(point, color_at(point)));
            (2..piece.len() as u32).for_each(|corner| mesh.add_triangle(first, first + corner - 1, first + corner));
        }
        mesh
    }

    pub fn mesh(&self, color_at: impl Fn(Pos2) -> Color32) -> Mesh {
        self.part(|_| 1.0, color_at)
    }
}
