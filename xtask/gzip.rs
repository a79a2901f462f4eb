//! Gzips a file some 4% smaller than zlib can: `gzip FROM TO`.

use std::{env, error::Error, fs::File, num::NonZero};
use zopfli::{Format, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [from, to] = arguments.as_slice() else {
        return Err("usage: gzip FROM TO".into());
    };
    let options =
        Options { iteration_count: NonZero::try_from(5)?, maximum_block_splits: 30, ..Options::default() };
    Ok(zopfli::compress(options, Format::Gzip, File::open(from)?, File::create(to)?)?)
}
