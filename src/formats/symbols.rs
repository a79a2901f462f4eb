//! What a grid's symbols mean: by the user's legend, and else by custom.

use super::{
    Legend,
    text::{Alphabet, Source, Symbol, Table, Tables, filled_lines, is_numeral, letter},
};
use crate::error::{Error, Meaning, Question, Role, excerpt};

/// A start's letter and its goals'. The first pair that a maze has counts.
pub const PAIRS: [[u8; 2]; 6] = [*b"SG", *b"SE", *b"SF", *b"AB", *b"PG", *b"PF"];

/// A question lists no more symbols than this.
const MOST_LISTED: usize = 24;

#[derive(Clone)]
pub struct Symbols<'a> {
    pub alphabet: &'a Alphabet,
    /// Those in use, in reading order.
    pub used: Vec<Symbol>,
    counts: Vec<u32>,
    roles: Vec<Option<Role>>,
}

impl<'a> Symbols<'a> {
    pub fn of_tables(tables: &'a Tables<'_>, legend: &Legend) -> Result<Self, Error> {
        let cells: Vec<_> = tables.done.iter().map(|table| &table.cells[..]).collect();
        Self::of(&tables.alphabet, &cells, legend)
    }

    /// With the roles that `legend` names.
    pub fn of(alphabet: &'a Alphabet, tables: &[&[Symbol]], legend: &Legend) -> Result<Self, Error> {
        let (mut used, mut counts) = (Vec::new(), vec![0; alphabet.count()]);
        for &cell in tables.iter().copied().flatten() {
            used.extend((counts[usize::from(cell)] == 0).then_some(cell));
            counts[usize::from(cell)] += 1;
        }
        let is_used = |symbol| counts[usize::from(symbol)] > 0;
        let has = |name: &str| {
            alphabet.find(name).is_ok_and(|symbol| is_used(symbol) && alphabet.name(symbol) == name)
        };
        let mut roles = vec![None; alphabet.count()];
        for &symbol in &used {
            roles[usize::from(symbol)] = legend.role_of(&alphabet.name(symbol), &has)?;
        }
        let all = Self { alphabet, used, counts, roles };
        for (given, role) in [(&legend.start, Role::Start), (&legend.goal, Role::Goal)] {
            if let Some(given) = given.as_ref().filter(|_| !all.has(role)) {
                return Err(format!("the legend names {}, which is not in the maze", shown(given)).into());
            }
        }
        Ok(all)
    }

    pub fn role(&self, symbol: Symbol) -> Option<Role> {
        self.roles[usize::from(symbol)]
    }

    pub fn set(&mut self, symbol: Symbol, role: Option<Role>) {
        self.roles[usize::from(symbol)] = role;
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)] as usize
    }

    /// How a message names a symbol.
    pub fn shown(&self, symbol: Symbol) -> String {
        shown(&self.alphabet.name(symbol))
    }

    pub fn count_of(&self, letters: &[u8]) -> usize {
        letters.iter().map(|&ascii| self.count(letter(ascii))).sum()
    }

    pub fn is_matrix(&self) -> bool {
        let numbers =
            self.used.iter().filter(|&&symbol| is_numeral(symbol)).map(|&symbol| self.count(symbol));
        numbers.sum::<usize>() > self.count_of(b"#%.")
            && self.count_of(b"01") * 8 + self.used.len() > self.count_of(b"#%. ")
    }

    /// The symbols in use that have no role yet.
    pub fn unknown(&self) -> impl Iterator<Item = Symbol> {
        self.used.iter().copied().filter(|&symbol| self.role(symbol).is_none())
    }

    fn is_free(&self, ascii: u8) -> bool {
        self.unknown().any(|symbol| symbol == letter(ascii) || symbol == letter(ascii.to_ascii_lowercase()))
    }

    pub fn has(&self, role: Role) -> bool {
        self.used.iter().any(|&symbol| self.role(symbol) == Some(role))
    }

    /// Gives a role to those of some letters, in either case, that have none.
    pub fn give(&mut self, letters: &[u8], role: Role) {
        for ascii in letters.iter().flat_map(|ascii| [*ascii, ascii.to_ascii_lowercase()]) {
            self.roles[usize::from(letter(ascii))].get_or_insert(role);
        }
    }

    /// Gives the other symbols their usual roles, and tells `note` which customs it followed.
    pub fn follow_custom(&mut self, tables: &[Table], legend: &Legend, note: &mut dyn FnMut(String)) {
        self.find_ends(note);
        let is_matrix = self.is_matrix();
        let may_be_goal = self.count_of(b"Xx") <= tables.len()
            && self.has(Role::Start)
            && !self.has(Role::Goal)
            && !legend.names_symbols()
            && !legend.has_places();
        self.give(if may_be_goal { b"#%" } else { b"#%X" }, Role::Wall);
        // Where the user names other blocks and no 0 is left, 1 is the floor.
        if is_matrix && self.is_free(b'1') && (self.is_free(b'0') || legend.wall.is_none()) {
            self.give(b"1", Role::Wall);
            note("in this matrix, 1 is taken as a block and 0 as floor".into());
        }
        self.give(if is_matrix { b"0" } else { b" .-\0" }, Role::Floor);
        let leaves_floor = if self.has(Role::Wall) {
            legend.names_symbols() && self.has(Role::Floor)
        } else {
            self.has(Role::Floor) || self.unknown().count() > 1 || legend.is_stored
        };
        let border = tables[0].border().filter(|_| leaves_floor && !is_matrix);
        if let Some(symbol) = border.filter(|&symbol| self.role(symbol).is_none()) {
            self.set(symbol, Some(Role::Wall));
            note(format!("{} fills the border, so it is taken as a block", self.shown(symbol)));
        }
    }

    pub fn find_ends(&mut self, note: &mut dyn FnMut(String)) {
        let has_other_goal = self.is_free(b'G') || self.is_free(b'F');
        let is_pac_man = self.count_of(b"%") > 0 && self.is_free(b'P') && self.is_free(b'.');
        if is_pac_man && !self.has(Role::Goal) && (!has_other_goal || self.count_of(b" ") > 0) {
            self.give(b".", Role::Goal);
            self.give(b"Go1234", Role::Floor);
            note("this is taken as a Pac-Man layout, where each dot is a goal, and ghosts and capsules are floor".into());
        }
        let digits = self.is_matrix().then_some([*b"23", *b"S3", *b"2G"]).into_iter().flatten();
        let is_due = [!self.has(Role::Start), !self.has(Role::Goal)];
        let is_whole = |pair: &[u8; 2]| (0..2).all(|end| !is_due[end] || self.is_free(pair[end]));
        let usual =
            if self.is_matrix() && (self.is_free(b'2') || self.is_free(b'3')) { b"23" } else { b"SG" };
        let pair = PAIRS.into_iter().chain(digits).find(is_whole).unwrap_or(*usual);
        let mut taken = Vec::new();
        for (end, role, name) in [(0, Role::Start, "start"), (1, Role::Goal, "goal")] {
            if is_due[end] && self.is_free(pair[end]) {
                self.give(&[pair[end]], role);
                let verb = if taken.is_empty() { " is taken" } else { "" };
                taken.push(format!("{}{verb} as the {name}", char::from(pair[end])));
            }
        }
        if pair != *b"SG" && !taken.is_empty() {
            note(taken.join(", and "));
        }
    }

    pub fn question(&self, are_costs: bool, is_suggested: bool) -> Question {
        let mut commonest = Vec::new();
        for &symbol in &self.used {
            let rank = commonest.partition_point(|&earlier| self.count(earlier) >= self.count(symbol));
            commonest.insert(rank, symbol);
        }
        let meaning = |(rank, symbol)| {
            let role = self.role(symbol).or((rank < MOST_LISTED).then_some(Role::Floor))?;
            Some(Meaning { symbol: self.alphabet.name(symbol), count: self.count(symbol), role })
        };
        Question { symbols: (0..).zip(commonest).filter_map(meaning).collect(), are_costs, is_suggested }
    }

    /// The start and the goals that a table marks.
    pub fn ends(&self, table: &Table, source: &Source<'_>) -> Result<(Option<u32>, Vec<u32>), Error> {
        let with = |role| {
            table.size.cells().filter(move |&cell| self.role(table.cells[cell as usize]) == Some(role))
        };
        let mut starts = with(Role::Start);
        let start = starts.next();
        if let Some((first, second)) = start.zip(starts.next()) {
            let line = table.lines[(first / table.size.columns) as usize];
            let cause = format!("a second start; the first is on line {line}");
            return Err(self.error_at(table, second as usize, source, cause));
        }
        Ok((start, with(Role::Goal).collect()))
    }

    /// An error at a cell of a table.
    pub fn error_at(&self, table: &Table, cell: usize, source: &Source<'_>, cause: String) -> Error {
        let columns = table.size.columns as usize;
        let number = table.lines[cell / columns];
        let to_the_left = &table.cells[cell - cell % columns..cell];
        let before = to_the_left.iter().filter(|&&other| other == table.cells[cell]).count();
        let name = self.alphabet.name(table.cells[cell]);
        let line = filled_lines(source.text).find(|line| line.number == number).filter(|_| !name.is_empty());
        match line.and_then(|line| Some((line, line.raw.matches(&name).nth(before)?))) {
            Some((line, found)) => line.error_at(found, cause),
            None => Error::on_line(number, cause),
        }
    }
}

fn shown(name: &str) -> String {
    match name {
        "" => "an empty cell".into(),
        " " => "a space".into(),
        _ => excerpt(name),
    }
}

/// Adds a grid's symbols to a doubt about them.
pub fn ask(doubt: &Error, question: Question) -> Error {
    let counted = |meaning: &Meaning| format!("{} ({})", shown(&meaning.symbol), meaning.count);
    let list = question.symbols.iter().map(counted).collect::<Vec<_>>().join(", ");
    let cause = Error::ambiguous(format!("{}. Say what the symbols mean: {list}", doubt.message));
    Error { line: doubt.line, column: doubt.column, question: Some(Box::new(question)), ..cause }
}
