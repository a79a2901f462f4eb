//! Costs with √2 in them, without rounding.

use std::{
    cmp::Ordering,
    f64::consts::SQRT_2,
    ops::{Add, Mul, Sub},
};

/// `whole + roots·√2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exact {
    whole: i64,
    roots: i64,
}

impl Exact {
    pub const ZERO: Self = Self { whole: 0, roots: 0 };

    pub fn roots(roots: u32) -> Self {
        Self { whole: 0, roots: roots.into() }
    }

    /// As a library or the command gives it.
    pub fn rounded(self) -> u32 {
        f64::from(self).round() as u32
    }
}

impl From<u32> for Exact {
    fn from(whole: u32) -> Self {
        Self { whole: whole.into(), roots: 0 }
    }
}

impl From<Exact> for f64 {
    fn from(exact: Exact) -> Self {
        exact.whole as Self + exact.roots as Self * SQRT_2
    }
}

impl Add for Exact {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { whole: self.whole + other.whole, roots: self.roots + other.roots }
    }
}

impl Sub for Exact {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { whole: self.whole - other.whole, roots: self.roots - other.roots }
    }
}

impl Mul<u32> for Exact {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self { whole: self.whole * i64::from(times), roots: self.roots * i64::from(times) }
    }
}

impl Ord for Exact {
    /// Squaring with the sign kept keeps the order, and removes the root.
    fn cmp(&self, other: &Self) -> Ordering {
        let square = |part: i64| part * part.abs();
        square(self.whole - other.whole).cmp(&(2 * square(other.roots - self.roots)))
    }
}

impl PartialOrd for Exact {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Equal to what agrees with it in nine digits.
#[derive(Clone, Copy, Debug)]
pub struct Near(f64);

impl PartialEq for Near {
    fn eq(&self, other: &Self) -> bool {
        (self.0 - other.0).abs() <= 1e-9 * self.0.abs()
    }
}

pub fn near(number: impl Into<f64>) -> Near {
    Near(number.into())
}
