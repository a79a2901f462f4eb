//! The parts of the help that come from the list of puzzles.

use crate::{Kind, error::joined, puzzles::Info};

pub const WEIGHT: &str = "Multiply astar's estimate by 0 to 5, in steps of 0.1. Above 1, a route may cost W times the best, and more if the estimate is itself too high";

pub const TIES: &str =
    "Which of astar's tied states goes first: deepest, oldest or newest [default: deepest]";

pub const PICK: &str = "Search with this walker under control, and no other [default: the better one]";

pub fn picks() -> Vec<&'static str> {
    Kind::ALL.iter().flat_map(|kind| kind.info().picks).copied().collect()
}

fn each(separator: &str, describe: impl Fn(&Info) -> String) -> String {
    Kind::ALL.iter().map(|kind| describe(kind.info())).collect::<Vec<_>>().join(separator)
}

pub fn about() -> String {
    format!("Solve, check, test, generate and trace {} puzzles", each(", ", |info| info.title.into()))
}

pub fn kinds() -> String {
    each(" or ", |info| info.kind.to_string())
}

pub fn judged_kinds() -> String {
    let judged = Kind::ALL.iter().filter(|&&kind| super::test::judges::of(kind).is_some());
    judged.map(Kind::to_string).collect::<Vec<_>>().join(" or ")
}

/// A list for each puzzle, and for its cases with diagonals.
fn lists(list: fn(&Info) -> String) -> String {
    let named = |info: &&Info| {
        format!("{}{}: {}", info.kind, if info.has_diagonals { " with diagonals" } else { "" }, list(info))
    };
    Kind::ALL.iter().flat_map(|kind| kind.infos()).map(named).collect::<Vec<_>>().join(". ")
}

pub fn estimates() -> String {
    format!(
        "The heuristic of astar, greedy or idastar. {} [default: the first]",
        lists(|info| joined(info.estimates))
    )
}

pub fn default_algorithms() -> String {
    each(", ", |info| format!("{} for {}", info.default_algorithm, info.kind))
}

pub fn default_sizes() -> String {
    each(", ", |info| {
        let style = info.styles.iter().find(|style| style.name == info.default_sized_style);
        let (rows, columns) = style.map_or((0, 0), |style| style.size);
        format!("{rows}x{columns} for {}", info.kind)
    })
}

pub fn styles() -> String {
    each(". ", |info| {
        let names = info.styles.iter().map(|style| {
            let note = match style.name {
                name if name == info.default_style => " (default)",
                name if name == info.default_sized_style => " (default with --size)",
                _ => "",
            };
            format!("{}{note}", style.name)
        });
        format!("{}: {}", info.kind, names.collect::<Vec<_>>().join(", "))
    })
}

/// Gives `--algorithm` its help, with a command's own default.
pub fn algorithm_or(default: &str) -> impl FnOnce(clap::Arg) -> clap::Arg {
    let help =
        format!("{} [default: {default}]", lists(|info| joined(&info.algorithms().collect::<Vec<_>>())));
    |option| option.help(help)
}
