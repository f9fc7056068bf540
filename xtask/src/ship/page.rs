//! The web page's template, which `xtask/web/assemble.js` puts together from `page/`.

use crate::{node, run};
use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// A file for `w4 bundle --html-template`. It lasts as long as the value does.
pub(super) fn template() -> Result<NamedTempFile> {
    let template = NamedTempFile::new()?;
    let mut assemble = node::script("xtask/web/assemble.js")?;
    run(assemble.stdout(template.reopen()?)).context("cannot put the page together")?;
    Ok(template)
}
