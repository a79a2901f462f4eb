//! The page's handle on one puzzle: editing, solving, playing and designing it.

use super::{
    Fallible,
    data::{Puzzle, receive_puzzle, send_puzzle},
    deadline,
    fields::Fields,
    package::penguin,
    send,
};
use crate::{
    Error, Solution, design, play,
    puzzles::{self, Edit, Ground, wall_maze::fits_judge},
    solve::{best_for, solve_with},
};
use js_sys::Uint32Array;
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    /// The keys that the rules allowed.
    keys: String,
    /// For the start and after each key: the marker's cell, or Gurin's and Malon's.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    clock: Uint32Array,
    is_won: bool,
}

pub fn send_walk(puzzle: &puzzles::Puzzle, pick: crate::Penguin, keys: &str) -> Fallible<Ts<Walk>> {
    let walk = play::walk(puzzle, pick, keys);
    let cells = match puzzle {
        puzzles::Puzzle::BinaryLand(_) => walk.spots.into_flattened(),
        puzzles::Puzzle::WallMaze(_) => walk.spots.iter().map(|spot| spot[0]).collect(),
    };
    let keys = keys[..walk.clock.len() - 1].into();
    send(&Walk { keys, cells: cells[..].into(), clock: walk.clock[..].into(), is_won: walk.is_won })
}

fn receive_edit(data: &Fields) -> Result<Edit, Error> {
    Ok(if let Ok(edit) = data.object("paint") {
        let ground = match edit.text("ground")?.as_str() {
            "wall" => Ground::Wall,
            "web" => Ground::Web,
            _ => Ground::Floor,
        };
        Edit::Paint { cells: edit.wholes("cells")?, ground }
    } else if let Ok(edit) = data.object("walls") {
        Edit::Walls { sides: edit.wholes("sides")?, present: edit.flag("present") }
    } else if let Ok(edit) = data.object("place") {
        Edit::Place { piece: edit.whole("piece")?, cell: edit.whole("cell")? }
    } else if let Ok(edit) = data.object("goal") {
        Edit::Goal { cell: edit.whole("cell")?, present: edit.flag("present") }
    } else if let Ok(edit) = data.object("resize") {
        Edit::Resize { rows: edit.whole("rows")?, columns: edit.whole("columns")? }
    } else {
        data.object("clear").map(|_| Edit::Clear {})?
    })
}

#[wasm_bindgen]
pub struct Maze(pub(super) Rc<puzzles::Puzzle>);

#[wasm_bindgen]
impl Maze {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<Puzzle>) -> Fallible<Self> {
        Ok(Self(Rc::new(receive_puzzle(puzzle)?)))
    }

    pub fn data(&self) -> Fallible<Ts<Puzzle>> {
        send_puzzle(&self.0)
    }

    #[wasm_bindgen(js_name = stateCount)]
    pub fn state_count(&self) -> usize {
        self.0.state_count()
    }

    #[wasm_bindgen(js_name = isDrawn)]
    pub fn is_drawn(&self) -> bool {
        matches!(&*self.0, puzzles::Puzzle::WallMaze(maze) if !fits_judge(maze))
    }

    /// Nothing where the edit changes nothing.
    pub fn edited(&self, edit: Ts<Edit>) -> Fallible<Option<Self>> {
        let edited = self.0.edited(&receive_edit(&edit.into())?)?;
        Ok((edited != *self.0).then(|| Self(Rc::new(edited))))
    }

    /// Without an algorithm, a best route for the pick.
    pub fn solve(&self, pick: &str, algorithm: Option<String>) -> Fallible<Ts<Solution>> {
        send(&match algorithm {
            Some(name) => solve_with(&self.0, name.parse()?, penguin(pick)?)?,
            None => best_for(&self.0, penguin(pick)?),
        })
    }

    pub fn walk(&self, pick: &str, keys: &str) -> Fallible<Ts<Walk>> {
        send_walk(&self.0, penguin(pick)?, keys)
    }

    /// The puzzle that starts where the keys lead.
    pub fn after(&self, pick: &str, keys: &str) -> Fallible<Ts<Puzzle>> {
        send_puzzle(&play::after(&self.0, penguin(pick)?, keys))
    }

    #[wasm_bindgen(js_name = firstLostMove)]
    pub fn first_lost_move(&self, pick: &str, keys: &str) -> Fallible<Option<usize>> {
        Ok(play::first_lost_move(&self.0, penguin(pick)?, keys))
    }

    /// From place `first` on, for about `milliseconds`: the best cost, -1 for no route, -2 for no change.
    #[wasm_bindgen(js_name = whatIf)]
    pub fn what_if(&self, first: u32, milliseconds: f64) -> Fallible<Vec<i32>> {
        Ok(design::what_if(&self.0, first, &deadline(milliseconds)?))
    }

    /// Nothing where there is no route to lengthen.
    pub fn hardener(&self, seed: u32) -> Option<Hardener> {
        design::Hardener::new(&self.0, seed.into()).map(Hardener)
    }
}

#[wasm_bindgen]
pub struct Hardener(design::Hardener);

#[wasm_bindgen]
impl Hardener {
    /// Tries changes until the route grows, which gives the new puzzle, or for about `milliseconds`.
    pub fn attempt(&mut self, milliseconds: f64) -> Fallible<Option<Ts<Puzzle>>> {
        let is_late = deadline(milliseconds)?;
        while !self.0.attempt() {
            if is_late() {
                return Ok(None);
            }
        }
        send_puzzle(&self.0.hardest).map(Some)
    }

    /// Attempts since the route last grew.
    pub fn fruitless(&self) -> u32 {
        self.0.fruitless
    }
}
