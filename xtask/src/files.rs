//! Reading and writing people's files, so that nothing of theirs is lost.

use anyhow::{Context, Result, bail, ensure};
use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{self, Path, PathBuf},
};
use tempfile::TempDir;

/// Reads a text file as the assets are read: see [`pack::read_text`]. An error names the file.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(pack::read_text(path)?)
}

/// `text` without a byte order mark, and with every line ending in `\n`.
pub fn tidy(text: &str) -> String {
    pack::tidy(text)
}

/// Writes a whole file, and any folders that it needs, or leaves the old one as it was.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut batch = Batch::default();
    batch.add(path, bytes)?;
    batch.commit()
}

/// Fails if an output is a folder, or is an input or another output under any name. An input may
/// be a folder.
pub fn check_apart(inputs: &[&Path], outputs: &[&Path]) -> Result<()> {
    for (index, output) in outputs.iter().enumerate() {
        check_not_folder(output).with_context(|| cannot_write(output))?;
        let (shown, place) = (output.display(), resolve(output)?);
        for input in inputs {
            let clash = place.starts_with(resolve(input)?);
            ensure!(!clash, "{shown} would overwrite the input {}", input.display());
        }
        for other in &outputs[..index] {
            ensure!(place != resolve(other)?, "{shown} is given for two outputs");
        }
    }
    Ok(())
}

/// Files that are written all together or not at all.
#[derive(Default)]
pub struct Batch {
    files: Vec<Staged>,
    /// Devices and pipes, which can be neither replaced nor put back.
    streams: Vec<(PathBuf, Vec<u8>)>,
    /// What goes to standard output, if a file is that, under any name.
    stdout: Option<Vec<u8>>,
}

impl Batch {
    /// Gets ready to write `bytes` to `path`. An error names the file.
    pub fn add(&mut self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
        if is_stdout(path) {
            self.stdout.get_or_insert_default().extend(bytes.as_ref());
            return Ok(());
        }
        if fs::metadata(path).is_ok_and(|it| !it.is_file() && !it.is_dir()) {
            self.streams.push((path.to_owned(), bytes.as_ref().to_vec()));
            return Ok(());
        }
        self.stage(path, |new| fs::write(new, bytes))
    }

    /// Gets ready to copy `source` to `path`, with its permissions.
    pub fn add_copy(&mut self, path: &Path, source: &Path) -> Result<()> {
        self.stage(path, |new| fs::copy(source, new).map(drop))
    }

    /// Puts every file in its place. If one fails, those before it are put back.
    pub fn commit(self) -> Result<()> {
        if let Some(bytes) = &self.stdout {
            let written = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
            written.context("cannot write stdout")?;
        }
        for (path, bytes) in &self.streams {
            fs::write(path, bytes).with_context(|| cannot_write(path))?;
        }
        for (index, file) in self.files.iter().enumerate() {
            if let Err(cause) = fs::rename(file.new_file(), &file.target) {
                self.files[..index].iter().try_for_each(Staged::undo)?;
                return Err(cause).context(cannot_write(&file.target));
            }
        }
        Ok(())
    }

    /// Commits, and prints a line about the work: to standard error, if a file has taken standard
    /// output.
    pub(crate) fn commit_and_report(self, summary: &str) -> Result<()> {
        let stdout_is_taken = self.stdout.is_some();
        self.commit()?;
        if stdout_is_taken {
            eprintln!("{summary}");
        } else {
            println!("{summary}");
        }
        Ok(())
    }

    fn stage(&mut self, path: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let stage = || {
            check_not_folder(path)?;
            let file = Staged::beside(resolve(path)?)?;
            fill(&file.new_file())?;
            anyhow::Ok(file)
        };
        self.files.push(stage().with_context(|| cannot_write(path))?);
        Ok(())
    }
}

/// A file's next contents and a copy of its present ones, near enough to be renamed over it.
struct Staged {
    target: PathBuf,
    folder: TempDir,
}

impl Staged {
    fn beside(target: PathBuf) -> Result<Self> {
        let parent = target.with_file_name("");
        fs::create_dir_all(&parent)?;
        let staged = Self { target, folder: TempDir::new_in(parent)? };
        if let Ok(old) = fs::metadata(&staged.target) {
            ensure!(old.is_file() && !old.permissions().readonly(), "it is read-only");
            fs::copy(&staged.target, staged.old_file())?;
            File::create(staged.new_file())?.set_permissions(old.permissions())?;
        }
        Ok(staged)
    }

    fn new_file(&self) -> PathBuf {
        self.folder.path().join("new")
    }

    fn old_file(&self) -> PathBuf {
        self.folder.path().join("old")
    }

    fn undo(&self) -> Result<()> {
        let undone = if self.old_file().exists() {
            fs::rename(self.old_file(), &self.target)
        } else {
            fs::remove_file(&self.target)
        };
        undone.with_context(|| format!("cannot put back {}", self.target.display()))
    }
}

/// Fails for a folder, and for a path such as `new/` that could only be one.
fn check_not_folder(path: &Path) -> Result<()> {
    let text = path.as_os_str().as_encoded_bytes();
    let ends_in_name = path.file_name().is_some_and(|name| text.ends_with(name.as_encoded_bytes()));
    ensure!(ends_in_name && !path.is_dir(), "it is a folder; add a name for the file");
    Ok(())
}

fn is_stdout(path: &Path) -> bool {
    matches!((resolve(path), resolve(Path::new("/dev/stdout"))), (Ok(this), Ok(that)) if this == that)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Where `path` leads, through any links, even if nothing is there yet.
fn resolve(path: &Path) -> Result<PathBuf> {
    let path = path::absolute(path)?;
    match fs::canonicalize(&path) {
        Ok(place) => return Ok(place),
        Err(cause) if cause.kind() == ErrorKind::NotFound => {}
        Err(cause) => bail!("{}: {cause}", path.display()),
    }
    let parent = resolve(path.parent().context("no such drive")?)?;
    let Some(name) = path.file_name() else {
        // The path ends in `..`.
        return Ok(parent.parent().unwrap_or(&parent).to_owned());
    };
    match fs::read_link(parent.join(name)) {
        Ok(target) => resolve(&parent.join(target)),
        Err(_) => Ok(parent.join(name)),
    }
}
