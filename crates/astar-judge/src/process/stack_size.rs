//! Windows takes the size of a program's stack from the program's own header, so it is set there.
//! That serves every linker, and Cargo's programs as well as bundles.

use anyhow::{Context, Result};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A copy of the program, beside it, with this much stack. The program itself may be running.
pub fn twin(program: &Path, bytes: u64) -> Result<PathBuf> {
    let twin = program.with_extension(format!("{bytes}.exe"));
    if !twin.exists() {
        let mut image = fs::read(program)?;
        let (at, width) =
            stack_reserve(&image).context("the program is not in Windows's format")?;
        image[at..][..width].copy_from_slice(&bytes.min(u32::MAX.into()).to_le_bytes()[..width]);
        let mut staged = NamedTempFile::with_prefix_in("part", program.with_file_name(""))?;
        staged.write_all(&image)?;
        // A run at the same time may have got there first.
        let placed = staged.into_temp_path().persist_noclobber(&twin);
        placed.or_else(|error| if twin.exists() { Ok(()) } else { Err(error) })?;
    }
    Ok(twin)
}

/// The place and the width of `SizeOfStackReserve`, as the PE format lays them out.
fn stack_reserve(header: &[u8]) -> Option<(usize, usize)> {
    let signature = u32::from_le_bytes(*header.get(0x3c..)?.first_chunk()?) as usize;
    let optional_header = header.get(signature..)?.strip_prefix(b"PE\0\0")?.get(20..)?;
    let is_64_bit = optional_header.starts_with(&[0x0b, 0x02]);
    let field = optional_header.get(72..if is_64_bit { 80 } else { 76 })?;
    Some((signature + 24 + 72, field.len()))
}

#[test]
fn only_the_stack_size_changes() {
    let mut header = vec![0xee; 512];
    header[0x3c..0x40].copy_from_slice(&[0x80, 0, 0, 0]);
    header[0x80..0x84].copy_from_slice(b"PE\0\0");
    header[0x98..0x9a].copy_from_slice(&[0x0b, 0x02]);
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("main.exe");
    fs::write(&program, &header).unwrap();
    let [_, twin] = [64, 125].map(|megabytes| twin(&program, megabytes << 20).unwrap());
    assert_eq!(fs::read(&program).unwrap(), header);
    header[0xe0..0xe8].copy_from_slice(&[0, 0, 0xd0, 0x07, 0, 0, 0, 0]);
    assert_eq!(fs::read(twin).unwrap(), header);
}
