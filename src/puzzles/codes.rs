//! A number for each cell: a ground's code, what the cell costs, or the bits of its walls.

use crate::error::Error;
use std::borrow::Cow;

pub enum Codes<'a> {
    Bytes(Cow<'a, [u8]>),
    Words(Cow<'a, [u16]>),
}

impl Codes<'_> {
    pub fn count(&self) -> usize {
        match self {
            Self::Bytes(codes) => codes.len(),
            Self::Words(codes) => codes.len(),
        }
    }

    #[inline(always)]
    pub fn at(&self, cell: u32) -> u16 {
        match self {
            Self::Bytes(codes) => codes[cell as usize].into(),
            Self::Words(codes) => codes[cell as usize],
        }
    }

    pub fn bytes(self) -> Result<Vec<u8>, Error> {
        match self {
            Self::Bytes(codes) => Ok(codes.into_owned()),
            Self::Words(_) => Err("each of its cells is one byte".into()),
        }
    }

    pub fn words(self) -> Vec<u16> {
        match self {
            Self::Bytes(codes) => codes.iter().map(|&code| code.into()).collect(),
            Self::Words(codes) => codes.into_owned(),
        }
    }
}
