//! Windows takes the size of a program's stack from the program's own header, so it is set there.
//! That serves every linker, and Cargo's programs as well as bundles.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Mutex;

/// A running program cannot be written to, so only the first of several runs may write.
static TURN: Mutex<()> = Mutex::new(());

pub fn set(program: &Path, bytes: u64) -> Result<()> {
    let _turn = TURN.lock();
    let mut header = Vec::new();
    File::open(program)?.take(4096).read_to_end(&mut header)?;
    let (at, old) = stack_reserve(&header).context("the program is not in Windows's format")?;
    let new = &bytes.min(u32::MAX.into()).to_le_bytes()[..old.len()];
    if old != new {
        let mut file = File::options().write(true).open(program)?;
        file.seek(SeekFrom::Start(at as u64))?;
        file.write_all(new)?;
    }
    Ok(())
}

/// The place and the bytes of `SizeOfStackReserve`, as the PE format lays them out.
fn stack_reserve(header: &[u8]) -> Option<(usize, &[u8])> {
    let signature = u32::from_le_bytes(*header.get(0x3c..)?.first_chunk()?) as usize;
    let optional_header = header.get(signature..)?.strip_prefix(b"PE\0\0")?.get(20..)?;
    let is_64_bit = optional_header.starts_with(&[0x0b, 0x02]);
    let field = optional_header.get(72..if is_64_bit { 80 } else { 76 })?;
    Some((signature + 24 + 72, field))
}

#[test]
fn only_the_stack_size_changes() {
    let mut header = vec![0xee; 512];
    header[0x3c..0x40].copy_from_slice(&[0x80, 0, 0, 0]);
    header[0x80..0x84].copy_from_slice(b"PE\0\0");
    header[0x98..0x9a].copy_from_slice(&[0x0b, 0x02]);
    let program = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&program, &header).unwrap();
    set(program.path(), 125 << 20).unwrap();
    header[0xe0..0xe8].copy_from_slice(&[0, 0, 0xd0, 0x07, 0, 0, 0, 0]);
    assert_eq!(std::fs::read(&program).unwrap(), header);
}
