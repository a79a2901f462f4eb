//! What a judge refuses in an output, even where every answer is right.

use super::Verdict;
use crate::error::{Warning, counted, excerpt};

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    DebugLine,
    Label,
    NoLineEnds,
    OneLine,
    FirstCaseOnly,
    PlusSign,
    LeadingZero,
    BlankLine,
    LeadingSpace,
}

impl Flaw {
    /// A judge says Presentation Error where only the white space differs.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::BlankLine | Self::LeadingSpace => Verdict::PresentationError,
            _ => Verdict::WrongAnswer,
        }
    }

    /// The cause, which follows the text at fault where there is one, and the cure.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::DebugLine => ("is no answer", "Print debug lines to standard error"),
            Self::Label => ("is a label that the judge does not expect", "Print the answer alone"),
            Self::NoLineEnds => ("no line ends", "The answers run together, so end each with a newline"),
            Self::OneLine => ("answers joined on one line", "Print each on a line of its own"),
            Self::FirstCaseOnly => (
                "only the first case is answered",
                "An input holds many cases, so read and answer them in a loop",
            ),
            Self::PlusSign => ("has a plus sign", "Print the number without it"),
            Self::LeadingZero => ("has a leading zero", "Print the number without padding"),
            Self::BlankLine => {
                ("a blank line stands before an answer", "Print one newline after each answer")
            }
            Self::LeadingSpace => ("has a leading space", "Begin each line with its answer"),
        }
    }

    /// The flaw in how a number is written.
    pub fn of_number(answer: &str) -> Option<Self> {
        match answer.as_bytes() {
            [b'+', b'0'..=b'9', ..] => Some(Self::PlusSign),
            [b'0', b'0'..=b'9', ..] | [b'-', b'0', ..] => Some(Self::LeadingZero),
            _ => None,
        }
    }
}

/// The lines that have one flaw, by the first of them.
#[derive(Clone, Copy)]
pub struct Tally<'a> {
    pub flaw: Flaw,
    pub line: u32,
    pub text: &'a str,
    pub count: usize,
}

impl Tally<'_> {
    pub fn remark(self) -> Warning {
        let Self { flaw, line, text, count } = self;
        let (cause, cure) = flaw.words();
        let quote = if text.is_empty() { String::new() } else { format!("\"{}\" ", excerpt(text)) };
        let all =
            if count > 1 { format!(" ({} in all)", counted(count, "such line")) } else { String::new() };
        let verdict =
            if flaw.verdict() == Verdict::WrongAnswer { "Wrong Answer" } else { "Presentation Error" };
        let message = format!(
            "{quote}{cause}{all}. The judge will say {verdict}, even if every answer is right. {cure}."
        );
        Warning { line, message }
    }
}
