//! One table's file: a header that says which table it is and what its bytes hash to, and then those bytes.

use memmap2::Mmap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::Range;
use std::path::Path;
use twox_hash::XxHash3_128;

/// The number changes whenever any engine changes what its tables' bytes mean.
const MAGIC: &[u8; 16] = b"sanzi table 1\n\0\0";
const LABEL: Range<usize> = 16..80;
const LENGTH: Range<usize> = 80..88;
const CHECKSUM: Range<usize> = 88..104;
/// The rest of the header is zero. It keeps the table aligned for words of any size.
const HEADER_BYTES: usize = 128;

/// A table's bytes, mapped into memory: the system keeps as many of them there as it has room for.
pub struct TableFile(Mmap);

pub enum Fault {
    Io(io::Error),
    /// What is wrong with the file, to follow its name.
    Unsound(&'static str),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Io(error)
    }
}

impl TableFile {
    pub(super) fn open(path: &Path, label: &str) -> Result<TableFile, Fault> {
        let refuse_if = |is_faulty: bool, cause| if is_faulty { Err(Fault::Unsound(cause)) } else { Ok(()) };
        // Opening a pipe would wait for ever.
        refuse_if(!path.metadata()?.is_file(), "is not a file")?;
        let file = File::open(path)?;
        let length = file.metadata()?.len().checked_sub(HEADER_BYTES as u64).ok_or(Fault::Unsound("is cut short"))?;
        // Read, not mapped, so that a failing disk is an error and not a signal.
        let (mut reader, mut found) = (BufReader::with_capacity(1 << 18, &file), [0; HEADER_BYTES]);
        reader.read_exact(&mut found)?;
        refuse_if(!found.starts_with(MAGIC), "is not a table of this version")?;
        refuse_if(found[LABEL] != *label.as_bytes(), "is another table, or another game's")?;
        refuse_if(found[LENGTH] != length.to_le_bytes(), "is cut short or has grown")?;
        let mut hasher = XxHash3_128::new();
        while let bytes @ [_, ..] = reader.fill_buf()? {
            hasher.write(bytes);
            let count = bytes.len();
            reader.consume(count);
        }
        refuse_if(found != header(label, length, &hasher), "has been altered")?;
        Ok(TableFile::map(&file)?)
    }

    /// The file, if it is sound and has just these bytes.
    pub(super) fn open_if_equal(path: &Path, label: &str, parts: &[&[u8]]) -> io::Result<Option<TableFile>> {
        match TableFile::open(path, label) {
            Ok(table) => {
                let rest = parts.iter().try_fold(&*table, |rest, part| rest.strip_prefix(*part));
                Ok(rest.is_some_and(<[u8]>::is_empty).then_some(table))
            }
            Err(Fault::Io(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
            Err(_) => Ok(None),
        }
    }

    pub(super) fn map(file: &File) -> io::Result<TableFile> {
        // SAFETY: the bytes do not change, since nothing writes to a finished table.
        unsafe { Mmap::map(file) }.map(TableFile)
    }
}

impl std::ops::Deref for TableFile {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.0[HEADER_BYTES..]
    }
}

pub(super) fn write(file: &mut File, label: &str, parts: &[&[u8]]) -> io::Result<()> {
    let mut hasher = XxHash3_128::new();
    parts.iter().for_each(|part| hasher.write(part));
    file.write_all(&header(label, parts.iter().map(|part| part.len() as u64).sum(), &hasher))?;
    parts.iter().try_for_each(|part| file.write_all(part))?;
    file.sync_all()
}

fn header(label: &str, length: u64, hasher: &XxHash3_128) -> [u8; HEADER_BYTES] {
    let mut header = [0; HEADER_BYTES];
    header[..MAGIC.len()].copy_from_slice(MAGIC);
    header[LABEL].copy_from_slice(label.as_bytes());
    header[LENGTH].copy_from_slice(&length.to_le_bytes());
    header[CHECKSUM].copy_from_slice(&hasher.finish_128().to_le_bytes());
    header
}
