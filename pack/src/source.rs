//! Reading the text files that people edit, and pointing at what is wrong in them.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

/// What is wrong with an asset, and where.
#[derive(Debug)]
pub struct Fault(String);

impl Fault {
    /// A fault in a file as a whole.
    pub(crate) fn in_file(path: &Path, cause: impl fmt::Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

/// Reads a file in UTF-8, or in UTF-16 with a byte order mark, and passes it through [`tidy`].
/// A stray byte becomes U+FFFD, so that an accent in a comment does no harm in any encoding.
pub fn read_text(path: &Path) -> Result<String, Fault> {
    let bytes = fs::read(path).map_err(|cause| Fault::in_file(path, cause))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        return Err(Fault::in_file(path, "this is not plain text; save it as UTF-8"));
    }
    Ok(tidy(&text))
}

/// `text` without a byte order mark, and with every line ending in `\n`.
pub fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// A text file.
pub(crate) struct Source {
    pub path: PathBuf,
    text: String,
}

/// A run of characters between white space, which knows where it stands.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    path: &'a Path,
    line: usize,
    column: usize,
}

impl Source {
    pub fn read(path: PathBuf) -> Result<Self, Fault> {
        Ok(Self { text: read_text(&path)?, path })
    }

    /// The words of each line that has any. `//` starts a comment.
    pub fn lines(&self) -> impl Iterator<Item = Vec<Word<'_>>> {
        let words_of = |(index, line): (usize, _)| -> Vec<Word> {
            let line: &str = line;
            let content = line.split("//").next().unwrap_or_default();
            let word = |text| {
                let text: &str = text;
                let offset = text.as_ptr().addr() - line.as_ptr().addr();
                Word {
                    text,
                    path: &self.path,
                    line: index + 1,
                    column: line[..offset].chars().count() + 1,
                }
            };
            content.split_whitespace().map(word).collect()
        };
        let lines = self.text.lines().enumerate().map(words_of);
        lines.filter(|words| !words.is_empty())
    }
}

impl Word<'_> {
    /// Whether this is `keyword`, in capitals or not.
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    /// The number of its line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What stands before and after the first `separator`.
    pub fn split_once(self, separator: char) -> Option<(Self, Self)> {
        let (before, after) = self.text.split_once(separator)?;
        let column = self.column + before.chars().count() + 1;
        Some((Self { text: before, ..self }, Self { text: after, column, ..self }))
    }

    /// This word as the name of a Rust constant.
    pub fn constant(&self) -> Result<String, Fault> {
        match self.text.chars().position(|letter| !letter.is_ascii_lowercase() && letter != '_') {
            Some(at) => Err(self.fault_at(at, "a name takes only `a` to `z` and `_`")),
            None if self.text.trim_matches('_').is_empty() => Err(self.fault("expected a name")),
            None => Ok(self.text.to_uppercase()),
        }
    }

    /// A fault at the start of this word.
    pub fn fault(&self, cause: impl fmt::Display) -> Fault {
        self.fault_at(0, cause)
    }

    /// A fault `offset` characters into this word.
    pub fn fault_at(&self, offset: usize, cause: impl fmt::Display) -> Fault {
        let (path, line, column) = (self.path.display(), self.line, self.column + offset);
        Fault(format!("{path}:{line}:{column}: {cause}"))
    }
}
