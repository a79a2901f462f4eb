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
    /// The symbols of `names`, in their order.
    sorted: Vec<Symbol>,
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

    /// A cell's symbol, or else its place among the names. `1.0` and `1.0e+00` are `1`.
    pub fn find(&self, cell: &str) -> Result<Symbol, usize> {
        let is_numeral = |number: &f64| number.fract() == 0.0 && (0.0..EMPTY.into()).contains(number);
        let order = |known: &Symbol| self.names[usize::from(known - FIRST_NAME)].as_str().cmp(cell);
        let named = || self.sorted.binary_search_by(order).map(|place| self.sorted[place]);
        match cell.as_bytes() {
            [] => Ok(EMPTY),
            _ if cell.chars().all(is_gap) => Ok(letter(b' ')),
            &[ascii] => Ok(letter(ascii)),
            _ if cell == "…" => Ok(letter(b'.')),
            // With a leading zero it may be a row of cells.
            [b'0', b'0'..=b'9', ..] => named(),
            _ => decimal(cell).filter(is_numeral).map_or_else(named, |number| Ok(number as Symbol)),
        }
    }

    /// None where there are too many symbols.
    pub fn symbol(&mut self, cell: &str) -> Option<Symbol> {
        let found = self.find(cell);
        let Err(place) = found else { return found.ok() };
        self.sorted.insert(place, Symbol::try_from(self.count()).ok()?);
        self.names.push(cell.into());
        Some(self.sorted[place])
    }
}
