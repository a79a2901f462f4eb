//! Packs a file with xz, which makes wasm a sixth smaller than gzip does: `xz FROM TO`.

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::{env, error::Error, fs::File, io};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [from, to] = arguments.as_slice() else {
        return Err("usage: xz FROM TO".into());
    };
    let mut options = XzOptions::with_preset(9);
    options.set_check_sum_type(CheckType::Crc32);
    // The page must reserve the whole dictionary to unpack it, and wasm has no alignment to exploit.
    (options.lzma_options.dict_size, options.lzma_options.pb) = (1 << 19, 0);
    let mut writer = XzWriter::new(File::create(to)?, options)?;
    io::copy(&mut File::open(from)?, &mut writer)?;
    writer.finish()?;
    Ok(())
}
