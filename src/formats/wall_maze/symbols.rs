//! What a grid's symbols mean: by the user's legend, by custom, or else by asking.

use super::ends::PAIRS;
use crate::{
    error::{Error, ErrorKind, Meaning, Role, excerpt},
    formats::{
        Legend,
        text::{EMPTY, Symbol, Tables, border},
    },
};

pub struct Symbols {
    /// Those in use, in reading order.
    used: Vec<Symbol>,
    counts: [usize; 256],
    roles: [Option<Role>; 256],
    /// A warning for each guess.
    pub guesses: Vec<String>,
}

impl Symbols {
    pub fn of(tables: &Tables<'_>) -> Self {
        let mut used = Vec::new();
        let mut counts = [0; 256];
        for &cell in tables.done.iter().flat_map(|table| &table.rows).flat_map(|row| &row.cells) {
            used.extend((counts[usize::from(cell)] == 0).then_some(cell));
            counts[usize::from(cell)] += 1;
        }
        Self { used, counts, roles: [None; 256], guesses: Vec::new() }
    }

    pub fn role(&self, symbol: Symbol) -> Role {
        self.roles[usize::from(symbol)].unwrap_or(Role::Floor)
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    pub fn is_matrix(&self) -> bool {
        self.count(b'0') + self.count(b'1') > self.count(b'#') + self.count(b'%') + self.count(b'.')
    }

    /// There are few, and a stable sort would add kilobytes to the page.
    fn commonest_first(&self, symbols: &mut dyn Iterator<Item = Symbol>) -> Vec<Symbol> {
        let mut sorted = Vec::new();
        for symbol in symbols {
            sorted.insert(sorted.partition_point(|&other| self.count(other) >= self.count(symbol)), symbol);
        }
        sorted
    }

    /// The symbols in use that have no role yet.
    pub fn unknown(&self) -> impl Iterator<Item = Symbol> {
        self.used.iter().copied().filter(|&symbol| self.roles[usize::from(symbol)].is_none())
    }

    fn is_free(&self, letter: u8) -> bool {
        self.unknown().any(|symbol| symbol.eq_ignore_ascii_case(&letter))
    }

    fn has(&self, role: Role) -> bool {
        self.used.iter().any(|&symbol| self.roles[usize::from(symbol)] == Some(role))
    }

    /// Gives a role to those of some letters, in either case, that have none.
    fn give(&mut self, letters: &[u8], role: Role) {
        for symbol in
            letters.iter().flat_map(|letter| [letter.to_ascii_uppercase(), letter.to_ascii_lowercase()])
        {
            self.roles[usize::from(symbol)].get_or_insert(role);
        }
    }

    /// Gives each symbol the role that `legend` names, or else its usual one.
    pub fn learn(&mut self, legend: &Legend, tables: &Tables<'_>) -> Result<(), Error> {
        let names: Vec<_> = self.used.iter().map(|&symbol| (symbol, tables.name(symbol))).collect();
        if let Some(meanings) = &legend.exact {
            for (symbol, name) in &names {
                let meaning = meanings.iter().find(|meaning| meaning.symbol == *name);
                self.roles[usize::from(*symbol)] = meaning.map(|meaning| meaning.role);
            }
            return Ok(());
        }
        for (given, role) in
            [(&legend.wall, Role::Wall), (&legend.start, Role::Start), (&legend.goal, Role::Goal)]
        {
            let Some(given) = given else { continue };
            let is_used = |part: &str| names.iter().any(|name| name.1 == part);
            let parts: Vec<&str> = match given {
                _ if is_used(given) || given.parse::<i8>().is_ok_and(|number| number < 0) => vec![given],
                _ if given.contains(',') => given.split(',').collect(),
                _ => given.split_inclusive(|_| true).collect(),
            };
            let is_meant =
                |part: &str, name: &str| part == name || !is_used(part) && part.eq_ignore_ascii_case(name);
            for (symbol, name) in names.iter().filter(|name| parts.iter().any(|part| is_meant(part, &name.1)))
            {
                if self.roles[usize::from(*symbol)].replace(role).is_some() {
                    return Err(format!("the legend gives {} two meanings", shown(name)).into());
                }
            }
            if role != Role::Wall && !self.has(role) {
                return Err(format!("the legend names {}, which is not in the maze", shown(given)).into());
            }
        }
        self.guess_ends();
        if legend.wall.is_none() {
            self.guess_walls(tables);
        }
        self.give(if self.is_matrix() { b"0" } else { &[b' ', b'.', b'-', EMPTY] }, Role::Floor);
        Ok(())
    }

    fn guess_ends(&mut self) {
        let has_other_goal = self.is_free(b'G') || self.is_free(b'F');
        if self.count(b'%') > 0
            && self.is_free(b'P')
            && self.is_free(b'.')
            && !self.has(Role::Goal)
            && (!has_other_goal || self.count(b' ') > 0)
        {
            self.give(b".", Role::Goal);
            self.give(b"Go1234", Role::Floor);
            self.guesses.push("this is taken as a Pac-Man layout, where each dot is a goal, and ghosts and capsules are floor".into());
        }
        let digits = self.is_matrix().then_some([*b"23", *b"S3", *b"2G"]).into_iter().flatten();
        let pairs: Vec<[u8; 2]> =
            PAIRS.into_iter().map(|pair| pair.map(|letter| letter as u8)).chain(digits).collect();
        let is_due = [!self.has(Role::Start), !self.has(Role::Goal)];
        let is_whole = |pair: &&[u8; 2]| (0..2).all(|end| !is_due[end] || self.is_free(pair[end]));
        let usual =
            if self.is_matrix() && (self.is_free(b'2') || self.is_free(b'3')) { b"23" } else { b"SG" };
        let pair = *pairs.iter().find(is_whole).unwrap_or(usual);
        let mut taken = Vec::new();
        for (end, role, name) in [(0, Role::Start, "start"), (1, Role::Goal, "goal")] {
            if is_due[end] && self.is_free(pair[end]) {
                self.give(&[pair[end]], role);
                let verb = if taken.is_empty() { " is taken" } else { "" };
                taken.push(format!("{}{verb} as the {name}", char::from(pair[end])));
            }
        }
        self.guesses.extend((pair != *b"SG" && !taken.is_empty()).then(|| taken.join(", and ")));
    }

    fn guess_walls(&mut self, tables: &Tables<'_>) {
        if self.is_matrix() {
            self.give(b"1", Role::Wall);
            self.guesses.push("in this matrix, 1 is taken as a block and 0 as floor".into());
            return;
        }
        let may_be_goal = self.count(b'X') + self.count(b'x') <= tables.done.len()
            && self.has(Role::Start)
            && !self.has(Role::Goal);
        self.give(if may_be_goal { b"#%" } else { b"#%X" }, Role::Wall);
        if let Some(symbol) = self.free_border(tables).filter(|_| !self.has(Role::Wall)) {
            self.roles[usize::from(symbol)] = Some(Role::Wall);
            self.guesses
                .push(format!("{} fills the border, so it is taken as a block", shown(&tables.name(symbol))));
        }
    }

    fn free_border(&self, tables: &Tables<'_>) -> Option<Symbol> {
        let rows: Vec<_> = tables.done[0].rows.iter().map(|row| &row.cells[..]).collect();
        border(&rows)
            .filter(|symbol| self.roles[usize::from(*symbol)].is_none() && !b" .-\0".contains(symbol))
    }

    /// Makes 0 the block of a matrix, and 1 its floor.
    pub fn invert(&mut self) {
        self.roles[usize::from(b'0')] = Some(Role::Wall);
        self.roles[usize::from(b'1')] = Some(Role::Floor);
    }

    /// Adds the symbols to `doubt`, with a suggestion: those that occur once a maze are the ends, and the border's
    /// symbol is the block.
    pub fn ask(mut self, doubt: &Error, tables: &Tables<'_>) -> Error {
        let is_lone = |symbols: &Self, symbol| symbols.count(symbol) == tables.done.len();
        for (role, likely) in [(Role::Start, &b"SAP2@O"[..]), (Role::Goal, b"GEFBZ39X*$")] {
            let lone: Vec<_> =
                self.unknown().filter(|&symbol| is_lone(&self, symbol) && symbol > b' ').collect();
            let usual = lone.iter().find(|symbol| likely.contains(&symbol.to_ascii_uppercase()));
            let has_partner = lone.len() > 1 || self.has(Role::Start) || self.has(Role::Goal);
            if let Some(&symbol) = usual.or(lone.first().filter(|_| has_partner)).filter(|_| !self.has(role))
            {
                self.roles[usize::from(symbol)] = Some(role);
            }
        }
        // Where floor is unknown too, it is the commonest symbol.
        let left = self.commonest_first(&mut self.unknown().filter(|&symbol| symbol > b' '));
        let likeliest = left.get(usize::from(!self.has(Role::Floor))).or(left.first()).copied();
        if let Some(symbol) = self.free_border(tables).or(likeliest).filter(|_| !self.has(Role::Wall)) {
            self.roles[usize::from(symbol)] = Some(Role::Wall);
        }
        let meaning = |&symbol| Meaning {
            symbol: tables.name(symbol),
            count: self.count(symbol),
            role: self.role(symbol),
        };
        let symbols: Vec<Meaning> =
            self.commonest_first(&mut self.used.iter().copied()).iter().map(meaning).collect();
        let list: Vec<_> =
            symbols.iter().map(|meaning| format!("{} ({})", shown(&meaning.symbol), meaning.count)).collect();
        let message = format!("{}. Say what the symbols mean: {}", doubt.message, list.join(", "));
        Error { kind: ErrorKind::Ambiguous, message, symbols, ..*doubt }
    }
}

pub fn shown(name: &str) -> String {
    match name {
        "" => "an empty cell".into(),
        " " => "a space".into(),
        _ => excerpt(name),
    }
}
