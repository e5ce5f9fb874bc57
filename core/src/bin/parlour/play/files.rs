//! Saved matches on disk.

use crate::failure::{Failure, Result};
use parlour::Match;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// UTF-16 takes twice the room.
const MAX_BYTES: u64 = 2 * Match::MAX_SAVE_BYTES as u64;

pub fn load(path: &Path) -> Result<Match> {
    let fail = |cause: String| Failure::Input(format!("{}: {cause}", path.display()));
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| fail(error.to_string()))? as u64 > MAX_BYTES {
        return Err(fail(too_long()));
    }
    Match::from_json_bytes(&bytes).map_err(|error| fail(error.to_string()))
}

/// Replaces only an earlier save, and only once the new one is whole on the disk.
pub fn save(game: &Match, path: &Path) -> Result {
    let fail =
        |cause: String| Failure::Input(format!("cannot save to {}: {cause}", path.display()));
    let text = game.to_json() + "\n";
    if text.len() > Match::MAX_SAVE_BYTES {
        return Err(fail(too_long()));
    }
    match fs::metadata(path) {
        Ok(old) if !old.is_file() || (old.len() > 0 && load(path).is_err()) => {
            Err(fail("it exists, and is not a saved match".into()))
        }
        Ok(old) if old.permissions().readonly() => Err(fail("it is read-only".into())),
        _ => replace(path, text.as_bytes()).map_err(|error| fail(error.to_string())),
    }
}

fn too_long() -> String {
    format!("a saved match has at most {} MiB", Match::MAX_SAVE_BYTES >> 20)
}

/// Writes a draft beside the file, and renames it. A symbolic link is followed, and stays.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let lot = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
    let draft = folder.join(format!(".parlour-{lot:016x}.tmp"));
    let write = |mut file: File| {
        if let Ok(old) = fs::metadata(&target) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()
    };
    write(File::create_new(&draft)?)
        .and_then(|()| fs::rename(&draft, &target))
        .inspect_err(|_| drop(fs::remove_file(&draft)))?;
    // This makes the new name survive a power cut, on the systems that can open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
