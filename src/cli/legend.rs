//! The flags that say how a maze is read.

use crate::{
    Cell, Legend,
    error::{Question, Role},
};
use clap::Args;

#[derive(Args)]
pub struct Reading {
    /// The symbols that are blocks in a grid, as in '#@' or -1,9
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// The symbol that is the start in a grid
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    start: Option<String>,
    /// The symbols that are goals in a grid
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    goal: Option<String>,
    /// Read a grid's numbers as what each cell costs; 0 or less is a block
    #[arg(long)]
    costs: bool,
    /// The start's place, counted from 1
    #[arg(long, value_name = "ROW,COLUMN", value_parser = parse_place)]
    from: Option<Cell>,
    /// The goal's place, counted from 1
    #[arg(long, value_name = "ROW,COLUMN", value_parser = parse_place)]
    to: Option<Cell>,
    /// Allow eight moves, at 10 and 10√2 times a cell's cost. A maze must be made of blocks
    #[arg(long)]
    pub diagonals: bool,
}

fn parse_place(text: &str) -> Result<Cell, String> {
    let from_zero = |number: &str| number.trim().parse::<u32>().ok()?.checked_sub(1);
    let place = text
        .split_once(',')
        .and_then(|(row, column)| Some(Cell { row: from_zero(row)?, column: from_zero(column)? }));
    place.ok_or_else(|| "write the row, then the column, each counted from 1, as in 2,3".into())
}

impl Reading {
    pub fn legend(&self) -> Legend {
        let [wall, start, goal] = [&self.wall, &self.start, &self.goal].map(Clone::clone);
        Legend { wall, start, goal, costs: self.costs, places: [self.from, self.to], ..Legend::default() }
    }
}

/// How to answer a question, with the flags of its suggestion ready for a shell.
pub fn advice(question: Option<&Question>) -> String {
    const FLAGS: &str = "Name the symbols with --wall, --start and --goal, or the ends with --from ROW,COLUMN and --to ROW,COLUMN. --costs reads numbers as costs.";
    let Some(Question { symbols, are_costs, .. }) = question.filter(|question| question.is_suggested) else {
        return FLAGS.into();
    };
    let has = |symbol| symbols.iter().any(|meaning| meaning.symbol == symbol);
    let unused = if has("1") && !has("0") { "0" } else { "'#'" };
    let flag = |(name, role)| {
        let named = symbols.iter().filter(|meaning| meaning.role == role);
        let named: Vec<&str> = named.map(|meaning| meaning.symbol.as_str()).collect();
        let are_letters = named.iter().all(|symbol| symbol.chars().count() == 1);
        let value = named.join(if are_letters { "" } else { "," });
        let is_plain = value.chars().all(|letter| letter.is_alphanumeric() || "@-,".contains(letter));
        if named.is_empty() {
            (role == Role::Wall).then(|| format!("--wall {unused}"))
        } else if is_plain && !value.is_empty() {
            Some(format!("--{name}{}{value}", if value.starts_with('-') { '=' } else { ' ' }))
        } else {
            Some(format!("--{name} '{}'", value.replace('\'', r"'\''")))
        }
    };
    let roles = [("wall", Role::Wall), ("start", Role::Start), ("goal", Role::Goal)];
    let flags: Vec<String> = roles.into_iter().filter_map(flag).collect();
    let flags = if *are_costs { "--costs".into() } else { flags.join(" ") };
    format!("{FLAGS}\nIf this guess is right, add: {flags}")
}
