//! The cells that are not walls, numbered densely, with where each move leads.

use super::{BinaryLand, Seconds, WALL, WEB};
use crate::{grid::Direction, search::Distances};

/// The number of an open cell.
pub type TileIndex = u32;

/// Further than any route, and small enough to add and to multiply by a move's seconds.
pub const UNREACHABLE: Seconds = 1 << 24;

#[derive(Clone, Copy)]
pub struct Tile {
    /// By move. A blocked move leads back here.
    pub next: [u16; 4],
    pub is_web: bool,
}

impl Tile {
    #[inline(always)]
    pub fn after(&self, step: Direction) -> TileIndex {
        TileIndex::from(self.next[step as usize & 3])
    }

    #[inline(always)]
    pub fn is_beside(&self, tile: TileIndex) -> bool {
        self.next.iter().any(|&next| TileIndex::from(next) == tile)
    }
}

pub struct Floor {
    pub tiles: Vec<Tile>,
    /// The grid cell of each tile, ascending.
    pub cells: Vec<u32>,
    pub heart: TileIndex,
}

impl Floor {
    pub fn new(land: &BinaryLand) -> Self {
        let mut tiles = Vec::<Tile>::with_capacity(land.open_count());
        let mut cells = Vec::with_capacity(tiles.capacity());
        let columns = land.size.columns as usize;
        let mut above = vec![None; columns];
        for (row, letters) in land.cells.chunks(columns).enumerate() {
            let mut left = None;
            for (column, &letter) in letters.iter().enumerate() {
                let tile = (letter != WALL).then_some(tiles.len() as u16);
                if let Some(tile) = tile {
                    let mut next = [tile; 4];
                    for (step, neighbour) in [(Direction::West, left), (Direction::North, above[column])] {
                        if let Some(neighbour) = neighbour {
                            next[step as usize] = neighbour;
                            tiles[usize::from(neighbour)].next[step.opposite() as usize] = tile;
                        }
                    }
                    tiles.push(Tile { next, is_web: letter == WEB });
                    cells.push((row * columns + column) as u32);
                }
                left = tile;
                above[column] = tile;
            }
        }
        let heart = cells.binary_search(&land.heart()).unwrap_or(0) as TileIndex;
        Self { tiles, cells, heart }
    }

    pub fn tile_at(&self, cell: u32) -> Option<TileIndex> {
        self.cells.binary_search(&cell).ok().map(|tile| tile as TileIndex)
    }

    /// Of two open cells.
    pub fn tiles_at(&self, cells: [u32; 2]) -> [TileIndex; 2] {
        cells.map(|cell| self.tile_at(cell).unwrap_or(0))
    }

    /// One penguin's own least seconds to the heart from each tile. A step costs `from_web` where it leaves a web,
    /// and `from_floor` elsewhere.
    pub fn to_heart(&self, from_floor: Seconds, from_web: Seconds) -> Vec<Seconds> {
        let back = |tile: TileIndex, visit: &mut dyn FnMut(TileIndex, f64)| {
            for next in self.tiles[tile as usize].next {
                let seconds = if self.tiles[usize::from(next)].is_web { from_web } else { from_floor };
                visit(next.into(), seconds.into());
            }
        };
        let seconds =
            Distances::new(self.tiles.len(), from_web.into(), &mut std::iter::once((self.heart, 0.0)))
                .and_then(|seconds| seconds.finish(&back, None))
                .expect("a few thousand tiles fit in memory");
        (0..self.tiles.len() as TileIndex)
            .map(|tile| seconds.get(tile).map_or(UNREACHABLE, |cost| cost as Seconds))
            .collect()
    }
}
