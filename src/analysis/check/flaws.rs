//! What a judge refuses in an output, even where every answer is right.

use super::Verdict;
use crate::error::{Warning, counted, excerpt};

/// The cause, which follows the text at fault where there is one, and the cure.
#[derive(Clone, Copy, PartialEq)]
pub struct Flaw(&'static str, &'static str);

pub const DEBUG_LINE: Flaw = Flaw("is no answer", "Print debug lines to standard error");
pub const LABEL: Flaw = Flaw("is a label that the judge does not expect", "Print the answer alone");
pub const NO_LINE_ENDS: Flaw = Flaw("no line ends", "The answers run together, so end each with a newline");
pub const ONE_LINE: Flaw = Flaw("answers joined on one line", "Print each on a line of its own");
pub const FIRST_CASE_ONLY: Flaw =
    Flaw("only the first case is answered", "An input holds many cases, so read and answer them in a loop");
pub const PLUS_SIGN: Flaw = Flaw("has a plus sign", "Print the number without it");
pub const LEADING_ZERO: Flaw = Flaw("has a leading zero", "Print the number without padding");
pub const BLANK_LINE: Flaw =
    Flaw("a blank line stands before an answer", "Print one newline after each answer");
pub const LEADING_SPACE: Flaw = Flaw("has a leading space", "Begin each line with its answer");

/// The lines that have one flaw, by the first of them.
pub struct Tally<'a> {
    pub flaw: Flaw,
    pub line: u32,
    pub text: &'a str,
    pub count: usize,
}

impl Tally<'_> {
    /// A judge says Presentation Error where only the white space differs.
    pub fn verdict(&self) -> Verdict {
        let is_spacing = [BLANK_LINE, LEADING_SPACE].contains(&self.flaw);
        if is_spacing { Verdict::PresentationError } else { Verdict::WrongAnswer }
    }

    pub fn remark(&self) -> Warning {
        let Self { flaw: Flaw(cause, cure), line, text, count } = *self;
        let quote = if text.is_empty() { String::new() } else { format!("\"{}\" ", excerpt(text)) };
        let all =
            if count > 1 { format!(" ({} in all)", counted(count, "such line")) } else { String::new() };
        let verdict =
            if self.verdict() == Verdict::WrongAnswer { "Wrong Answer" } else { "Presentation Error" };
        let message = format!(
            "{quote}{cause}{all}. The judge will say {verdict}, even if every answer is right. {cure}."
        );
        Warning { line, message }
    }
}
