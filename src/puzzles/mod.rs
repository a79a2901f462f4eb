//! The list of puzzles, and the only dispatch between them.

mod answers;
pub mod binary_land;
mod diagonals;
mod edit;
mod info;
mod rules;
mod run;
pub mod slip;
pub mod solve;
pub mod terrain;
pub mod wall_maze;

pub use answers::{Judged, cost_fault};
pub use edit::Edit;
pub use info::{Ground, Info, Style, Walker};
pub use rules::PuzzleKind;
pub use run::Run;
pub use wall_maze::Flood;

pub use crate::formats::terrain::mere_title;
#[cfg(target_arch = "wasm32")]
use crate::js::{Fallible, Wired};
use crate::{
    analysis::what_if::Designed,
    error::Error,
    formats::{Written, read::AnyFormat},
    grid::{Size, StateSpace, jumps::JumpSearch},
    memory::Reserved,
    random::Random,
    search::{Algorithm, CostTable, Recorder, Search, Strategy, Survey, Tables},
};
use slip::{COMMON_SLIPS, Slip, SlipInfo};
use std::{fmt, str::FromStr};
use terrain::Terrain as WithDiagonals;
pub use wall_maze::GUESSES;

pub const LISTING: &str = "The formats that are read: Binary Land's and Wall Maze's judge input, mazes \
                           drawn with + - and | (micromouse text), Moving AI maps, character grids (# with S and E), matrices of 0 and 1, micromouse .num and .maz, and Terrain (the line \"terrain\", then rows of digits)";

/// Each entry names a type that implements the traits of `puzzle`, and its module, which has `INFO` and `FORMATS`.
macro_rules! puzzles {
    ($($(#[$about:meta])* $name:ident in $module:ident,)*) => {
        /// One case of any puzzle, as [`parse`](crate::parse) reads it or [`generate`](crate::api::generate) makes
        /// it. It is always valid. It displays as a file that reads back to the same puzzle.
        ///
        /// ```
        /// let puzzle = &mazescope::parse("h . o\n1, 2\n1, 3")?.puzzles[0];
        /// assert_eq!(puzzle.kind(), mazescope::Kind::BinaryLand);
        /// assert_eq!(puzzle.to_string(), "1\nH.O\n1 2\n1 3\n");
        /// # Ok::<(), mazescope::Error>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Puzzle {
            $(#[doc(hidden)] $name($module::$name),)*
        }

        /// Which puzzle. It displays as `binary-land`, `wall-maze` or `terrain`.
        ///
        /// ```
        /// assert_eq!("wall-maze".parse(), Ok(mazescope::Kind::WallMaze));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(
            target_arch = "wasm32",
            derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
            serde(rename_all = "kebab-case")
        )]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$about])* $name,)*
        }

        $(impl From<$module::$name> for Puzzle {
            fn from(case: $module::$name) -> Self {
                Self::$name(case)
            }
        })*

        pub fn formats() -> Vec<&'static dyn AnyFormat> {
            let mut formats = Vec::new();
            $(formats.extend($module::FORMATS.iter().map(|format| format as &dyn AnyFormat));)*
            formats
        }

        fn slips() -> impl Iterator<Item = &'static SlipInfo> {
            [COMMON_SLIPS, $($module::$name::slips()),*].into_iter().flatten()
        }

        pub fn binary_as_text(bytes: &[u8]) -> Option<Result<String, Error>> {
            None$(.or_else(|| $module::$name::binary_as_text(bytes)))*
        }

        impl Kind {
            #[doc(hidden)]
            pub const ALL: &[Self] = &[$(Self::$name),*];

            #[doc(hidden)]
            pub fn info(self) -> &'static Info {
                match self { $(Self::$name => &$module::INFO,)* }
            }

            #[cfg(feature = "cli")]
            pub(crate) fn judge(self) -> Option<&'static dyn crate::cli::test::judges::Judge> {
                match self { $(Self::$name => $module::$name::judge(),)* }
            }

            #[cfg(any(feature = "cli", all(target_arch = "wasm32", not(only_package))))]
            pub(crate) fn build(self, size: Size, cells: Vec<u8>, pieces: &[u32]) -> Result<Puzzle, String> {
                if self.info().checked_size(size)?.count() != cells.len() {
                    return Err(format!("{} rows of {} need {} cells", size.rows, size.columns, size.count()));
                }
                match self {
                    $(Self::$name => $module::$name::from_parts(size, cells, pieces).map(Puzzle::from),)*
                }
            }

            pub(crate) fn generate(
                self,
                style: &str,
                size: Size,
                index: usize,
                random: &mut Random,
            ) -> Result<Puzzle, String> {
                match self {
                    $(Self::$name => $module::$name::generate(style, size, index, random).map(Puzzle::from),)*
                }
            }

            /// Cases of another kind are left out.
            pub(crate) fn write(self, puzzles: &[Puzzle], format: Option<&str>) -> String {
                match self {
                    $(Self::$name => {
                        let own =
                            |puzzle| if let &Puzzle::$name(ref case) = puzzle { Some(case) } else { None };
                        $module::$name::write(&puzzles.iter().filter_map(own).collect::<Vec<_>>(), format)
                    })*
                }
            }

            pub(crate) fn text_length(self, size: Size, format: &str) -> usize {
                match self { $(Self::$name => $module::$name::text_length(size, format),)* }
            }

            #[cfg(target_arch = "wasm32")]
            pub(crate) fn read_wire(self, value: wasm_bindgen::JsValue) -> Result<Puzzle, String> {
                match self { $(Self::$name => $module::$name::from_wire(value).map(Puzzle::from),)* }
            }
        }

        impl Puzzle {
            /// Which puzzle this is.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$name(_) => Kind::$name,)* }
            }

            #[doc(hidden)]
            pub fn rules(&self) -> &dyn PuzzleKind {
                match self { $(Self::$name(case) => case,)* }
            }

            #[doc(hidden)]
            pub fn written(&self) -> &dyn Written {
                match self { $(Self::$name(case) => case,)* }
            }

            pub(crate) fn judged(&self) -> &dyn Judged {
                match self { $(Self::$name(case) => case,)* }
            }

            pub(crate) fn designed(&self) -> &dyn Designed {
                match self { $(Self::$name(case) => case,)* }
            }

            #[doc(hidden)]
            #[cfg(target_arch = "wasm32")]
            pub fn to_wire(&self) -> Fallible<wasm_bindgen::JsValue> {
                match self { $(Self::$name(case) => case.to_wire(),)* }
            }

            #[doc(hidden)]
            pub fn edited(&self, edit: &Edit) -> Result<Self, Error> {
                if matches!(edit, Edit::Diagonals(true)) {
                    return self.with_diagonals();
                }
                Ok(match self { $(Self::$name(case) => case.edited(edit)?.into(),)* })
            }

            /// The states alone, for replaying moves.
            #[doc(hidden)]
            pub fn space(&self, pick: usize) -> Box<dyn StateSpace> {
                match self { $(Self::$name(case) => Box::new(case.space(pick, false)),)* }
            }

            pub(crate) fn space_with_estimate(&self, pick: usize) -> Box<dyn StateSpace + Send> {
                match self { $(Self::$name(case) => Box::new(case.space(pick, true)),)* }
            }

            /// With the estimate of a checked strategy.
            pub(crate) fn space_for(
                &self,
                strategy: Strategy,
                pick: usize,
            ) -> Reserved<Box<dyn StateSpace>> {
                let mut space = self.space_with_estimate(pick);
                guide(&mut *space, strategy, CostTable::default())?;
                Ok(space)
            }

            /// See `guide` for `costs_left`.
            pub(crate) fn start_search_with<R: Recorder + Send + 'static>(
                &self,
                strategy: Strategy,
                pick: usize,
                tables: Tables,
                costs_left: CostTable,
            ) -> Result<Box<dyn Run<R>>, Error> {
                let strategy = self.checked_strategy(strategy)?;
                if strategy.algorithm == Algorithm::Jps {
                    return Ok(Box::new(JumpSearch::new(self.rules(), self.space_with_estimate(pick), tables)?));
                }
                let guided = strategy.algorithm.uses_estimate() || R::SHOWS_ESTIMATES;
                Ok(match self {
                    $(Self::$name(case) => {
                        let mut space = case.space(pick, guided);
                        guide(&mut space, strategy, costs_left)?;
                        Box::new(Search::new(space, strategy, tables)?)
                    })*
                })
            }
        }
    };
}

puzzles! {
    /// ZOJ 3478: two mirrored penguins.
    BinaryLand in binary_land,
    /// POJ 2935: thin walls between cells.
    WallMaze in wall_maze,
    /// One walker, and cells that cost 1 to 9 to enter.
    Terrain in terrain,
}

/// Gives a space the strategy's estimate. Where that needs the true costs and `costs_left` is empty, it finds them.
fn guide(space: &mut dyn StateSpace, strategy: Strategy, mut costs_left: CostTable) -> Reserved {
    let Some(estimate) = strategy.estimate else { return Ok(()) };
    if estimate.needs_true_costs() && costs_left.is_empty() {
        costs_left = Survey::to_goals(space)?.finish(space)?;
    }
    space.use_estimate(estimate, costs_left)
}

impl Kind {
    /// The facts of its cases with diagonals, where it has such.
    #[doc(hidden)]
    pub fn diagonal_info(self) -> Option<&'static Info> {
        (self == Self::Terrain).then_some(&terrain::DIAGONAL_INFO)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.info().kind)
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|kind| kind.info().kind == name).ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|kind| kind.info().kind).collect();
            format!("there is no puzzle \"{name}\"; choose {}", names.join(" or ")).into()
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A case on show needs no blank line after it.
        writeln!(out, "{}", write_file(std::slice::from_ref(self)).trim_end_matches('\n'))
    }
}

impl Puzzle {
    #[doc(hidden)]
    pub fn info(&self) -> &'static Info {
        self.rules().info()
    }

    #[doc(hidden)]
    pub fn size(&self) -> Size {
        self.rules().size()
    }

    #[doc(hidden)]
    pub fn state_count(&self) -> usize {
        self.rules().state_count()
    }

    #[doc(hidden)]
    pub fn start_search<R: Recorder + Send + 'static>(
        &self,
        strategy: impl Into<Strategy>,
        pick: usize,
        tables: Tables,
    ) -> Result<Box<dyn Run<R>>, Error> {
        self.start_search_with(strategy.into(), pick, tables, CostTable::default())
    }

    /// The same steps as `start_search` in a fraction of the time and memory, where there is such a way.
    pub(crate) fn start_flood(&self, strategy: Strategy) -> Result<Option<Flood>, Error> {
        Ok(match (self, self.checked_strategy(strategy)?.algorithm) {
            (Self::WallMaze(maze), Algorithm::Bfs) => Some(Flood::new(maze, maze.start)?),
            _ => None,
        })
    }
}

impl Slip {
    /// The slip in a few words.
    pub fn name(self) -> &'static str {
        self.info().name
    }

    pub(crate) fn info(self) -> &'static SlipInfo {
        slips().find(|info| info.slip == self).expect("each slip is common, or listed by its puzzle")
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}. {}.", self.name(), self.info().advice)
    }
}

/// Cases of one kind, as text that reads back to the same cases.
pub fn write_file(puzzles: &[Puzzle]) -> String {
    puzzles.first().map_or_else(String::new, |first| first.kind().write(puzzles, None))
}
