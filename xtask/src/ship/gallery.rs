//! The text of the entry for the gallery at wasm4.org.

use crate::ship::manifest::Manifest;

/// The Markdown file.
pub(super) fn text(manifest: &Manifest) -> String {
    // A JSON string is a YAML string too.
    let author = serde_json::Value::from(manifest.author.as_str());
    let (title, description) = (manifest.title.trim(), as_text(&manifest.description));
    let (date, manual) = (manifest.date, manifest.manual.trim().replace('\r', ""));
    format!("---\nauthor: {author}\ndate: {date}\n---\n\n# {title}\n\n{description}\n\n{manual}\n")
}

/// Markdown that shows `text` as it is.
fn as_text(text: &str) -> String {
    let mut markdown = String::new();
    for letter in text.trim().chars() {
        // Some marks mean something only where a list could start.
        let starts_list = "-.)".contains(letter) && markdown.bytes().all(|it| it.is_ascii_digit());
        if starts_list || "\\`*_~[]<>&#|+".contains(letter) {
            markdown += &format!("&#{};", u32::from(letter));
        } else {
            markdown.push(letter);
        }
    }
    markdown
}
