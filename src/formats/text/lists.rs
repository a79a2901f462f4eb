//! Tables that are written as a program's lists: JSON, and the same in Python, numpy, C, Java and MATLAB.

use super::{
    Line, Shape, Source, Tables,
    cut::{SEPARATORS, is_cell, is_single, letters},
    decimal, is_gap, is_prose,
    source::speaks_of_ends,
    table::checked,
};
use crate::error::Error;
use jsonc_parser::{Scanner, ScannerOptions, tokens::Token};
use std::borrow::Cow;

const QUOTES: [char; 2] = ['"', '\''];
const DEEPEST: usize = 16;

/// Fields whose numbers are no ends.
const HARMLESS: &[&str] = &[
    "width", "height", "rows", "cols", "columns", "size", "n", "m", "w", "h", "id", "seed", "version",
    "level",
];

/// Whether a line opens a list, or begins with a whole row in quotes.
pub fn opens_list(line: Line<'_>) -> bool {
    let Some(at) = line.text.find(['[', '{', '(', '"', '\'']) else { return false };
    let (name, rest) = line.text.split_at(at);
    let inside = rest[1..].trim_start();
    if rest.starts_with(QUOTES) {
        let row = rest[1..].split_once(&rest[..1]).map_or("", |row| row.0);
        let is_one_cell = is_single(row) || decimal(row).is_some() && row.contains('.');
        // A CSV file's first field may be a label in quotes.
        let is_label =
            line.text.split(SEPARATORS).nth(1).is_some_and(|field| !field.is_empty() && is_cell(field))
                || matches!(row.trim_start_matches(char::is_alphabetic), "0" | "1");
        return name.is_empty() && !is_one_cell && !is_prose(row) && !is_label;
    }
    let starts_cell = |text: &str| text.starts_with(|first| matches!(first, '0'..='9' | '-' | '"' | '\''));
    let is_nested = ["[", "{", "(", "\"", "'", "list("].iter().any(|start| inside.starts_with(start))
        || inside.is_empty()
        || line.text.ends_with('{');
    let is_named = name.contains('=') || name.ends_with("array") || line.text.contains("] =");
    is_nested && (name.is_empty() || is_named)
        || ["[[", "{{", "!["].iter().any(|rows| line.text.split(rows).skip(1).any(starts_cell))
        || (name.is_empty() || is_named && rest.starts_with('['))
            && starts_cell(inside)
            && (is_named || !is_prose(inside))
}

/// The first token of some code and what follows it, where the other languages' marks stand for JSON's.
fn token(code: &str) -> Option<(Token<'_>, &str)> {
    let code = code.trim_start_matches(is_gap);
    let mut scanner = Scanner::new(code, &ScannerOptions::default());
    let (token, length) = match code.chars().next()? {
        '#' => return None,
        '(' => (Token::OpenBracket, 1),
        ')' => (Token::CloseBracket, 1),
        '=' => (Token::Colon, 1),
        '，' => (Token::Comma, 3),
        first => match scanner.scan() {
            Ok(Some(token)) if !matches!(token, Token::Word(_) | Token::Boolean(_) | Token::Null) => {
                (token, scanner.token_end())
            }
            _ => {
                let end = code.find(|letter| is_gap(letter) || "[]{}(),;=:".contains(letter));
                let end = end.unwrap_or(code.len()).max(first.len_utf8());
                (Token::Word(&code[..end]), end)
            }
        },
    };
    Some((token, &code[length..]))
}

#[derive(Default)]
struct Lists<'a> {
    /// The line of each open bracket.
    brackets: Vec<Line<'a>>,
    /// Since the latest bracket, each with its line and whether it is in quotes.
    items: Vec<(Line<'a>, Cow<'a, str>, bool)>,
    /// The name whose value comes next.
    key: Option<Cow<'a, str>>,
    /// How many brackets are open around a field that holds no maze.
    aside: Option<usize>,
    follows_comma: bool,
}

impl<'a> Lists<'a> {
    /// Items are the cells of one row, or else strings that are each a row. It tells which.
    fn add_rows(&mut self, tables: &mut Tables<'a>) -> Result<bool, Error> {
        let items = std::mem::take(&mut self.items);
        let is_cell = |text: &str| {
            is_single(text) || is_prose(text) || decimal(text).is_some_and(|number| number < 0.0)
        };
        let are_rows = items.iter().all(|item| item.2) && !items.iter().all(|item| is_cell(&item.1));
        if are_rows {
            items
                .iter()
                .try_for_each(|(line, row, _)| tables.row(*line, |_, add| letters(row).try_for_each(add)))?;
        } else if let Some(first) = items.first() {
            tables.row(first.0, |_, add| items.iter().try_for_each(|item| add(&item.1)))?;
        }
        Ok(items.is_empty() || are_rows && items.len() > 1)
    }

    fn take(
        &mut self,
        token: Token<'a>,
        line: Line<'a>,
        tables: &mut Tables<'a>,
        source: &mut Source<'_>,
    ) -> Result<(), Error> {
        if std::mem::replace(&mut self.follows_comma, token == Token::Comma) && token == Token::Comma {
            return Err(line.error("a cell is missing between two commas"));
        }
        let is_quoted = matches!(token, Token::String(_));
        let text = match token {
            Token::Colon => {
                self.key = Some(self.items.pop().map(|item| item.1).unwrap_or_default());
                self.items.clear();
                if self.key.as_deref().is_some_and(speaks_of_ends) && self.aside.is_none() {
                    source.set_aside(line, true);
                    self.aside = Some(self.brackets.len());
                }
                return close(tables, source);
            }
            Token::OpenBracket | Token::OpenBrace => {
                if !self.brackets.is_empty() && self.items.iter().any(|item| !is_prose(&item.1)) {
                    return Err(line.error("a list holds cells or rows, but not both"));
                } else if self.brackets.len() == DEEPEST {
                    let cause = format!("too many brackets: the limit is {DEEPEST} inside each other");
                    return Err(line.error(Error::limit(cause)));
                }
                self.items.clear();
                self.key = None;
                self.brackets.push(line);
                return Ok(());
            }
            Token::CloseBracket | Token::CloseBrace => {
                self.brackets.pop();
                self.key = None;
                self.aside.take_if(|depth| self.brackets.len() <= *depth);
                return if self.add_rows(tables)? { close(tables, source) } else { Ok(()) };
            }
            Token::Word(";") => return self.add_rows(tables).map(drop),
            Token::Word(word) if word.starts_with(QUOTES) => {
                return Err(line.error_at(word, "this quote is never closed"));
            }
            Token::Word(text) | Token::Number(text) => text.into(),
            Token::String(text) => text,
            _ => {
                self.key = None;
                self.aside.take_if(|depth| self.brackets.len() == *depth);
                return Ok(());
            }
        };
        match &self.key {
            _ if self.aside.is_some() => {}
            Some(key) if decimal(&text).is_some() || is_quoted => source.set_aside(
                line,
                !is_quoted && !HARMLESS.iter().copied().any(|name| key.eq_ignore_ascii_case(name)),
            ),
            Some(_) => {}
            None => self.items.push((line, text, is_quoted)),
        }
        checked(1, self.items.len()).map(drop).map_err(|limit| line.error(limit))
    }
}

/// One short row is no maze, but may be one of its ends.
fn close(tables: &mut Tables<'_>, source: &mut Source<'_>) -> Result<(), Error> {
    let is_alone = tables.rows.len() == 1;
    if let Some((line, _)) = tables.rows.pop_if(|row| is_alone && row.1.len() < 3) {
        source.set_aside(line, true);
    }
    tables.close(source)
}

pub fn read_lists<'a>(source: &mut Source<'a>, tables: &mut Tables<'a>) -> Result<(), Error> {
    let mut lists = Lists::default();
    while let Some(line) = source.next() {
        let is_remark = || line.text.starts_with(['#', '/']) && is_prose(line.text);
        let is_code = || {
            opens_list(line)
                || line.text.contains('=')
                || line.text.contains(['[', '{', '"', '\'']) && !is_prose(line.text)
                || line.text.starts_with(['{', '"']) && line.text.contains("\":")
        };
        if lists.brackets.is_empty() && (is_remark() || !is_code()) {
            close(tables, source)?;
            if line.shape == Shape::Numbers && tables.numbers.len() < 4 {
                tables.numbers.push(line);
            } else if !is_prose(line.text) && line.text.contains(['#', '0', '1']) {
                return Err(line.error("this row is outside the brackets or quotes that the other rows have"));
            } else {
                source.skip_title(line)?;
            }
            continue;
        }
        if lists.brackets.is_empty() && tables.rows.last().is_some_and(|row| row.0.number + 1 < line.number) {
            close(tables, source)?;
        }
        // The brackets of a declaration, as in `int maze[2][3] =`, hold no cells.
        let name = line.text.split_once('=').map_or("", |assignment| assignment.0);
        let is_declared = name.trim_end().ends_with(']') || name.contains("[]");
        let mut code = if is_declared { &line.text[name.len()..] } else { line.text };
        while let Some((token, rest)) = token(code) {
            lists.take(token, line, tables, source)?;
            code = rest;
        }
        // In a flat list, as in C or MATLAB, each line of cells is a row.
        if lists.brackets.len() <= usize::from(lists.items.get(1).is_some_and(|item| !item.2)) {
            lists.add_rows(tables)?;
        }
        lists = if lists.brackets.is_empty() { Lists::default() } else { lists };
    }
    match lists.brackets.last() {
        Some(line) => Err(line.error("the list ends early: this bracket is never closed")),
        None => close(tables, source),
    }
}
