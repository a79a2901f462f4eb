//! The parts of the help that come from the list of puzzles.

use crate::{Kind, error::joined, puzzles::Info};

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
    let offered = lists(|info| joined(info.estimates));
    format!("The heuristic of astar, greedy or idastar. {offered} [default: the first]")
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
    let offered = lists(|info| joined(&info.algorithms().collect::<Vec<_>>()));
    move |option| option.help(format!("{offered} [default: {default}]"))
}
