//! Tables that are written as a program's lists: JSON, Python, numpy, C, Java and MATLAB.

use super::{
    Line, Shape, Source, Tables,
    cut::{is_number, is_single, letters},
    is_gap, is_prose,
};
use crate::error::{Error, excerpt};

const QUOTES: [char; 2] = ['"', '\''];

/// Whether a line opens a list, or begins with a whole row in quotes.
pub fn opens_list(line: Line<'_>) -> bool {
    let Some(at) = line.text.find(['[', '{', '(', '"', '\'']) else { return false };
    let (name, rest) = line.text.split_at(at);
    let inside = rest[1..].trim_start();
    if rest.starts_with(QUOTES) {
        let row = rest[1..].split_once(&rest[..1]).map_or("", |row| row.0);
        let is_cell = is_single(row) || is_number(row) && row.contains('.');
        return name.is_empty() && !is_cell && !is_prose(row);
    }
    let is_nested = inside.starts_with(['[', '{', '(', '"', '\''])
        || inside.starts_with("list(")
        || inside.is_empty()
        || line.text.ends_with('{');
    let is_named = name.contains('=') || name.ends_with("array") || line.text.contains("] =");
    is_nested && (name.is_empty() || is_named)
        || is_named && line.text.contains("{{")
        || (name.is_empty() || is_named && rest.starts_with('[')) && inside.starts_with(['0', '1', '2', '3'])
}

#[derive(Clone, Copy)]
struct Item<'a> {
    line: Line<'a>,
    text: &'a str,
    is_quoted: bool,
}

/// The first token of some code: a string, a bare word, or any other character.
fn token(code: &str) -> Option<&str> {
    let first = code.chars().next()?;
    let is_mark = |letter: char| is_gap(letter) || "[]{}(),;，=:\"'".contains(letter);
    let length = match first {
        '"' | '\'' => code[1..].find(first).map_or(code.len(), |end| end + 2),
        _ if is_mark(first) => first.len_utf8(),
        _ => code.find(is_mark).unwrap_or(code.len()),
    };
    Some(&code[..length]).filter(|_| first != '#' && !code.starts_with("//"))
}

/// Items are the cells of one row, or else strings that are each a row.
fn add_rows<'a>(items: &[Item<'a>], tables: &mut Tables<'a>) -> Result<bool, Error> {
    let Some(first) = items.first() else { return Ok(false) };
    let is_cell = |text: &str| is_single(text) || is_prose(text) || text.starts_with('-') && is_number(text);
    let are_rows = items.iter().all(|item| item.is_quoted) && !items.iter().all(|item| is_cell(item.text));
    if are_rows {
        items.iter().try_for_each(|item| tables.row(item.line, &mut letters(item.text)))?;
    } else {
        tables.row(first.line, &mut items.iter().map(|item| item.text))?;
    }
    Ok(are_rows)
}

pub fn read_lists<'a>(source: &mut Source<'a>, tables: &mut Tables<'a>) -> Result<(), Error> {
    let mut items: Vec<Item<'a>> = Vec::new();
    let mut brackets = Vec::new();
    // Whether the next item is the value of a name, and so no cell.
    let mut is_value = false;
    while let Some(line) = source.next() {
        if brackets.is_empty() {
            if line.shape == Shape::Numbers {
                tables.numbers(line)?;
                continue;
            } else if !line.text.contains(['[', '{', '"', '\''])
                && !opens_list(line)
                && !line.text.contains("= (")
                || line.text.starts_with(['#', '/']) && is_prose(line.text)
                || !line.text.contains(['=', '[']) && !opens_list(line) && is_prose(line.text)
            {
                if !is_prose(line.text) && line.text.contains(['#', '0', '1']) && !line.text.contains('=') {
                    return Err(
                        line.error("this row is outside the brackets or quotes that the other rows have")
                    );
                }
                tables.close()?;
                source.skip(Line { shape: Shape::Other, ..line }, "")?;
                continue;
            } else if tables.open.rows.last().is_some_and(|row| row.line.number + 1 < line.number) {
                tables.close()?;
            }
        }
        // The brackets of a declaration, as in `int maze[2][3] =`, hold no cells.
        let declared = line
            .text
            .split_once('=')
            .filter(|(name, _)| name.trim_end().ends_with(']') || name.contains("[]"));
        let mut code = declared.map_or(line.text, |(name, _)| &line.text[name.len()..]);
        while let Some(text) = token(code) {
            code = &code[text.len()..];
            match text {
                "=" | ":" => {
                    items.clear();
                    tables.close()?;
                    is_value = true;
                }
                "[" | "{" | "(" => {
                    if items.iter().any(|item| !is_prose(item.text)) && !brackets.is_empty() {
                        return Err(line.error_at(text, "a list holds cells or rows, but not both"));
                    }
                    items.clear();
                    brackets.push(line);
                    is_value = false;
                }
                "]" | "}" | ")" | ";" => {
                    let are_rows = add_rows(&items, tables)?;
                    if text != ";" && (items.is_empty() || are_rows && items.len() > 1) {
                        tables.close()?;
                    }
                    brackets.truncate(brackets.len().saturating_sub(usize::from(text != ";")));
                    items.clear();
                }
                "," | "，" => is_value = false,
                _ if text.starts_with(is_gap) => {}
                _ if is_value && code.starts_with(['(', '[']) => {}
                _ if is_value => {
                    source.warn(line.number, || format!("skipped the value {}", excerpt(text)));
                }
                _ if text.starts_with(QUOTES) => {
                    let inside = text[1..].strip_suffix(&text[..1]);
                    let text = inside.ok_or_else(|| line.error_at(text, "this quote is never closed"))?;
                    items.push(Item { line, text, is_quoted: true });
                }
                _ => items.push(Item { line, text, is_quoted: false }),
            }
            if items.len() > tables.longest_side as usize {
                add_rows(&items, tables)?;
            }
        }
        if brackets.is_empty() {
            add_rows(&std::mem::take(&mut items), tables)?;
            is_value = false;
        }
    }
    if let Some(line) = brackets.last() {
        return Err(line.error("the list ends early: this bracket is never closed"));
    }
    tables.close()?;
    match tables.done.iter().find(|table| table.rows.len() < 2) {
        Some(table) => Err(table.rows[0].line.error(
            "this list is no maze, as it has only one row; mark the start and the goal in the maze itself",
        )),
        None => Ok(()),
    }
}
