//! A log's lines, cut into numbers and words. It looks at a byte once, since a log may have millions of lines.

/// A line with this many is no step.
pub const MOST_FIELDS: usize = 32;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// What stands before it, as in `cost=5` and `r1: 5`.
    pub label: &'a str,
    pub text: &'a str,
    pub number: Option<f64>,
}

#[derive(Clone, Default)]
pub struct Line<'a> {
    /// From 1.
    pub number: u32,
    pub text: &'a str,
    pub fields: Vec<Field<'a>>,
    /// How many numbers it has. A row of a printed maze has none, and nor has an overlong line.
    pub width: usize,
    /// How many words and labels.
    pub words: usize,
}

impl Line<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.fields.iter().filter_map(|field| field.number)
    }
}

pub struct Scanner<'a> {
    pub rest: &'a str,
    line: Line<'a>,
}

/// An arrow is a word too.
fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_' || !byte.is_ascii()
}

/// Adds a run of digits to `value`, and gives the place after it.
fn digits(bytes: &[u8], mut at: usize, value: &mut f64) -> usize {
    while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
        *value = *value * 10.0 + f64::from(digit - b'0');
        at += 1;
    }
    at
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.strip_prefix('\u{feff}').unwrap_or(text), line: Line::default() }
    }

    pub fn next_line(&mut self) -> Option<&Line<'a>> {
        let (text, bytes, line) = (self.rest, self.rest.as_bytes(), &mut self.line);
        bytes.first()?;
        line.fields.clear();
        (line.number, line.width, line.words) = (line.number + 1, 0, 0);
        let (mut at, mut label, mut has_block) = (0, "", false);
        let ending = loop {
            let start = at;
            // A dash is a sign there, and not in `3-4`. An arrow is a word there, and not in `->`.
            let is_apart = || start == 0 || b" \t(,[=:'".contains(&bytes[start - 1]);
            let mut number = None;
            match &bytes[at..] {
                [] => break 0,
                [b'\r', b'\r', b'\n', ..] => break 3,
                [b'\r', b'\n', ..] => break 2,
                [b'\r' | b'\n', ..] => break 1,
                [first @ b'0'..=b'9', ..] | [first @ b'-', b'0'..=b'9', ..]
                    if *first != b'-' || is_apart() =>
                {
                    let (mut value, mut divisor) = (0.0, if *first == b'-' { -1.0 } else { 1.0 });
                    at = digits(bytes, at + usize::from(*first == b'-'), &mut value);
                    if let [b'.', b'0'..=b'9', ..] = bytes[at..] {
                        let point = at;
                        at = digits(bytes, at + 1, &mut value);
                        (point + 1..at).for_each(|_| divisor *= 10.0);
                    }
                    number = Some((value / divisor).min(i32::MAX.into()).max(i32::MIN.into()));
                    line.width += 1;
                }
                rest @ [first, ..] if is_letter(*first) => {
                    at += rest.iter().take_while(|&&byte| is_letter(byte)).count();
                    line.words += 1;
                    let end = digits(bytes, at, &mut 0.0);
                    if let [b'=' | b':', ..] | [b' ', b'=' | b':', ..] = bytes[end..] {
                        (at, label) = (end, &text[start..end]);
                        continue;
                    }
                }
                [b'<' | b'>' | b'^', rest @ ..]
                    if is_apart()
                        && !rest
                            .first()
                            .is_some_and(|&next| next.is_ascii_alphanumeric() || next == b'-') =>
                {
                    at += 1;
                    line.words += 1;
                }
                [other, ..] => {
                    has_block |= *other == b'#' && at > 0;
                    at += 1;
                    continue;
                }
            }
            if line.fields.len() < MOST_FIELDS {
                line.fields.push(Field { label: std::mem::take(&mut label), text: &text[start..at], number });
            }
        };
        if line.fields.len() == MOST_FIELDS
            || has_block && line.fields.iter().all(|field| field.number.is_some() || field.text.len() == 1)
        {
            line.width = 0;
        }
        (line.text, self.rest) = (&text[..at], &text[at + ending..]);
        Some(line)
    }
}
