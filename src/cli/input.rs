//! Reading a file or standard input, and reporting on it by name and line.

use super::{
    Failure,
    legend::{Reading, advice},
    tell,
};
use crate::{
    Error, ErrorKind, Puzzle, Strategy, Warning,
    formats::{
        read::{MOST_CASES, decode_file, parse_text_with},
        text::{MAX_BYTES, lines, too_large},
    },
};
use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    ops::Range,
    path::Path,
};

pub struct Input {
    pub name: String,
    pub puzzles: Vec<Puzzle>,
    pub letters: Vec<u8>,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn refuse(name: &str, cause: &dyn std::fmt::Display) -> Failure {
    Failure::Refused(format!("{name}: {cause}"))
}

/// The name to report, and the bytes. It reads one byte past the limit at most.
pub fn read_bytes(path: Option<&Path>) -> Result<(String, Vec<u8>), Failure> {
    let path = path.filter(|path| !is_stdin(path));
    let name =
        path.map_or("<stdin>".into(), |path| path.display().to_string().replace(char::is_control, "?"));
    let unreadable = |error: io::Error| refuse(&name, &format!("cannot be read: {error}"));
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if let Some(path) = path {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        if length > MAX_BYTES as u64 {
            return Err(refuse(&name, &too_large()));
        }
        bytes.reserve(length as usize + 1);
        Box::new(file)
    } else {
        if io::stdin().is_terminal() {
            tell("mazescope: reading standard input; end it with Ctrl-D");
        }
        Box::new(io::stdin())
    };
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok((name, bytes))
}

impl Input {
    /// Warnings go to standard error. Queries bring their own start and goal, and always have diagonals.
    pub fn read(path: Option<&Path>, reading: &Reading, has_queries: bool) -> Result<Self, Failure> {
        let (name, bytes) = read_bytes(path)?;
        let text = decode_file(&bytes).map_err(|error| refuse(&name, &error))?;
        let parsed = parse_text_with(&text, &reading.legend(), MOST_CASES).map_err(|error| {
            let mut lines = vec![locate(&name, &error, &text)];
            lines.extend((error.kind == ErrorKind::Ambiguous).then(|| advice(error.question.as_deref())));
            Failure::Refused(lines.join("\n"))
        })?;
        let applies = |warning: &&Warning| !has_queries || !warning.message.contains("no start or goal");
        for Warning { line, message } in parsed.warnings.iter().filter(applies) {
            tell(&format!("{name}:{line}: warning: {message}"));
        }
        let mut input = Self { name, puzzles: parsed.puzzles, letters: parsed.letters };
        if reading.diagonals || has_queries {
            for index in 0..input.puzzles.len() {
                let changed = input.puzzles[index].with_diagonals();
                input.puzzles[index] =
                    changed.map_err(|error| input.refuse_case(index, input.puzzles.len() > 1, &error))?;
            }
        }
        Ok(input)
    }

    /// Refuses a strategy that does not apply to one of the `cases`, and warns of one that may miss the best.
    pub fn vet(&self, strategy: Strategy, cases: Range<usize>) -> Result<(), Failure> {
        let mut is_optimal = true;
        let first = cases.start;
        for index in cases {
            let puzzle = &self.puzzles[index];
            let refusal = |error| self.refuse_case(index, index > first, &error);
            let checked = puzzle.checked_strategy(strategy).map_err(refusal)?;
            is_optimal &= puzzle.info().is_solved_best_by(checked.algorithm) && !checked.may_mislead();
        }
        if !is_optimal {
            let kind = self.puzzles[0].kind();
            tell(&format!("{}: warning: {strategy} may not be optimal on {kind}", self.name));
        }
        Ok(())
    }

    fn refuse_case(&self, index: usize, names_case: bool, error: &Error) -> Failure {
        let case = if names_case { format!("case {}: ", index + 1) } else { String::new() };
        refuse(&self.name, &format!("{case}{error}"))
    }
}

/// `FILE:LINE:COLUMN: cause`, then the line, with a caret under the column.
pub fn locate(name: &str, error: &Error, text: &str) -> String {
    const SHOWN: usize = 100;
    let Some(number) = error.line else { return format!("{name}: {}", error.message) };
    let raw = lines(text).nth(number as usize - 1).map_or("", |line| line.raw);
    let column = error.column.map_or(0, |column| column as usize - 1);
    let skipped = if column < SHOWN { 0 } else { column - SHOWN / 2 };
    let visible = |letter: char| if letter.is_control() { ' ' } else { letter };
    let quote: String = raw.chars().skip(skipped).take(SHOWN).map(visible).collect();
    match error.column {
        Some(place) => {
            let caret = " ".repeat(column - skipped);
            format!("{name}:{number}:{place}: {}\n    {quote}\n    {caret}^", error.message)
        }
        None => format!("{name}:{number}: {}\n    {quote}", error.message),
    }
}
