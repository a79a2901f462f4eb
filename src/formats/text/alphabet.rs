//! The symbols of a file's tables, each as a number.

use super::{decimal, is_gap};

/// A whole number up to 9,999 is itself. The ASCII characters follow, and then the file's other symbols.
pub type Symbol = u16;

pub const EMPTY: Symbol = 10_000;
const FIRST_NAME: Symbol = EMPTY + 128;

pub const fn letter(ascii: u8) -> Symbol {
    if ascii.is_ascii_digit() { (ascii - b'0') as Symbol } else { EMPTY + ascii as Symbol }
}

pub fn is_numeral(symbol: Symbol) -> bool {
    symbol < EMPTY
}

#[derive(Default)]
pub struct Alphabet {
    names: Vec<String>,
    /// Indices of `names`, in their order.
    sorted: Vec<usize>,
}

impl Alphabet {
    pub fn count(&self) -> usize {
        usize::from(FIRST_NAME) + self.names.len()
    }

    pub fn name(&self, symbol: Symbol) -> String {
        match symbol {
            0..EMPTY => symbol.to_string(),
            EMPTY => String::new(),
            FIRST_NAME.. => self.names[usize::from(symbol - FIRST_NAME)].clone(),
            _ => char::from((symbol - EMPTY) as u8).into(),
        }
    }

    /// None where there are too many symbols. `1.0` and `1.0e+00` are `1`.
    pub fn symbol(&mut self, cell: &str) -> Option<Symbol> {
        let is_numeral = |number: &f64| number.fract() == 0.0 && (0.0..EMPTY.into()).contains(number);
        Some(match cell.as_bytes() {
            [] => EMPTY,
            _ if cell.chars().all(is_gap) => letter(b' '),
            &[ascii] => letter(ascii),
            _ if cell == "…" => letter(b'.'),
            // With a leading zero it may be a row of cells.
            [b'0', b'0'..=b'9', ..] => self.named(cell)?,
            _ => decimal(cell)
                .filter(is_numeral)
                .map(|number| number as Symbol)
                .or_else(|| self.named(cell))?,
        })
    }

    fn named(&mut self, name: &str) -> Option<Symbol> {
        let place = self.sorted.partition_point(|&known| self.names[known].as_str() < name);
        if self.sorted.get(place).is_none_or(|&known| self.names[known] != name) {
            self.sorted.insert(place, self.names.len());
            self.names.push(name.into());
        }
        Symbol::try_from(self.sorted[place]).ok()?.checked_add(FIRST_NAME)
    }
}
