//! Untidy input, bad input, limits, and writing.

use crate::{
    LAND_SAMPLES, MAZE_SAMPLE,
    arbitrary::{self, seeded},
    case, cases,
};
use mazescope::{
    internal::{is_program_output, write_file},
    parse, solve,
};
use proptest::{collection::vec, prelude::*, sample::select};

const DRAWN: &str = "+---+---+---+\n| S |     G |\n+   +   +---+\n|           |\n+---+---+---+\n";
const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n...@\n.T..\n.G.S\n";
const SAMPLES: [&str; 4] = [LAND_SAMPLES, MAZE_SAMPLE, DRAWN, MAP];
const TERRAINS: [&str; 2] = ["terrain\n....\nS99G\n1#11\n\nterrain\nS5\n2G\n", "1163\n1381\n2136\n"];

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn each_kind_of_untidiness_is_mended_in_every_format() {
    for clean in SAMPLES.into_iter().chain(TERRAINS) {
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\n\n"),
            clean.replace("\n\n", "\n"),
            clean.replace(' ', "\u{A0}"),
            clean.replace("...", "…"),
            clean.to_lowercase(),
            clean.trim_end().into(),
            format!("\u{FEFF}{clean}"),
            format!("```text\n{clean}```\n"),
            format!("POJ 2935\n========\n\n{clean}\n// the end\n"),
            format!(
                "Input\nSome prose.\nOutput\nMore prose.\nSample Input\n{clean}\nSample Output\n35\nNEE\n-1\n"
            ),
            each_line(clean, |line| format!("\t  {line} \t")),
            each_line(clean, |line| format!("    {line}")).trim_start().into(),
        ];
        let encoded = [
            utf16(&format!("\u{FEFF}{clean}"), u16::to_le_bytes),
            utf16(&format!("\u{FEFF}{clean}"), u16::to_be_bytes),
            [b"Caf\xE9 \xB5\xDA1\xCC\xE2\n\n", clean.as_bytes()].concat(),
        ];
        for untidy in texts.map(String::into_bytes).into_iter().chain(encoded) {
            let read = parse(&untidy).map(|file| file.puzzles);
            assert_eq!(read, Ok(cases(clean)), "{}", String::from_utf8_lossy(&untidy));
        }
    }
}

#[test]
fn unreadable_bytes_in_a_case_ask_for_utf8() {
    let latin = SAMPLES
        .map(|clean| clean.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect::<Vec<_>>());
    let others: [&[u8]; 4] = [
        b"\x85\x85\nH.....\n1 1\n1 2",
        b"H.\n1 1\n1 2\n\n.\xA0.\n\nH.\n1 1\n1 2",
        b"+---+---+\n| S  \xE9G |\n+---+---+",
        b"type octile\nheight 1\nwidth 2\nmap\n.\xE9",
    ];
    for bytes in latin.iter().map(Vec::as_slice).chain(others) {
        let error = parse(bytes).unwrap_err();
        assert!(error.column.is_some() && error.message.contains("save the file as UTF-8"), "{error}");
    }
}

#[test]
fn a_programs_output_is_told_from_a_puzzle() {
    for output in ["35\n140\n-1\n", "35\n14\n", "NEEESWW\r\n\r\nnew\r\n"] {
        assert!(is_program_output(output.as_bytes()), "{output}");
    }
    for other in SAMPLES.into_iter().chain([MAZE_SAMPLE.replace(' ', "\n").as_str(), "1 6\n2 7", "\u{1}"]) {
        assert!(!is_program_output(other.as_bytes()), "{other}");
    }
}

#[test]
fn numbers_may_be_split_any_way_and_the_frame_may_be_missing() {
    assert_eq!(cases("1,6,2\n6 0\t0 1 0 1 5 1 6\n1\n5\n3\n5"), cases(MAZE_SAMPLE));
    assert_eq!(cases(". H o\n1, 1, 1, 3"), cases("1\n.HO\n1 1\n1 3"));
}

#[test]
fn skipped_text_and_defaults_get_a_warning_with_their_line() {
    let warnings = |text: &str| {
        let listed = parse(text).unwrap().warnings.into_iter();
        listed.map(|warning| format!("{}: {}", warning.line, warning.message)).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(warnings("H.\n1 1\n1 2\n\nSecond case\nH.\n1 1\n1 2"), "5: skipped \"Second case\"");
    let bare = warnings("+---+---+---+\n|   | * |\x20\x20\x20\x20\n+---+ . +---+");
    for due in [
        "1: this maze has no S",
        "centre, which cannot be reached",
        "2: the border has gaps",
        "2: ignored \"*\"",
        "3: unknown walls",
    ] {
        assert!(bare.contains(due), "{due} in {bare}");
    }
    assert!(warnings(MAP).contains("largest open region"));
    assert_eq!(warnings(DRAWN), "");
}

#[test]
fn a_map_runs_across_its_first_largest_region() {
    let map = case("type octile\nheight 1\nwidth 9\nmap\n.@...@...");
    assert_eq!(map.rules().pieces(), [2, 4]);
    assert_eq!(solve(&case(MAP), None).unwrap().cost, Some(5));
}

#[test]
fn a_walled_line_of_posts_starts_the_next_maze() {
    assert_eq!(cases(&DRAWN.repeat(3)).len(), 3);
}

#[test]
fn doors_may_lose_their_trailing_spaces() {
    let doors = "+--+--+--+\n S    |  |\n+--+  +  +\n|      G\n+--+--+--+";
    assert_eq!(solve(&case(doors), None).unwrap().moves.unwrap(), "ESE");
}

#[test]
fn bad_input_is_refused_at_its_place() {
    let drawn_after_land = format!("H.\n1 1\n1 2\n{DRAWN}");
    let judge_after_drawn = format!("{DRAWN}{MAZE_SAMPLE}");
    let land_after_judge = format!("{MAZE_SAMPLE}H.\n1 1\n1 2");
    let refused = [
        ("H..\n.0.\n1 1\n1 2", Some(2), Some(2), "letter O"),
        ("  .Z.\n  H..\n1 1\n1 2", Some(1), Some(4), "Z is no cell"),
        ("Hey\nH..\n1 1\n1 2", Some(1), Some(2), "e is no cell"),
        ("000\nH..\n1 1\n1 2", Some(1), Some(1), "letter O"),
        ("H.\n...\n...\n1 1\n1 2", Some(1), None, "2 cells where the other rows have 3"),
        ("1\n...\n...\n1 1\n1 2", Some(2), None, "no heart"),
        ("H..\n..H\n1 1\n1 2", Some(2), Some(3), "second heart"),
        ("H..\nthe middle row\n...\n1 1\n1 2", Some(2), Some(1), "inside a case"),
        ("H..\n3 1\n1 2", Some(2), Some(1), "the order is row, column"),
        ("H..\n1 0\n1 2", Some(2), Some(3), "count from 1"),
        ("H.X\n1 1\n1 3", Some(3), Some(1), "Malon starts in a wall"),
        ("H..\n1 l\n1 2", Some(2), Some(3), "no number"),
        ("H..\n1 1\n\n\n", Some(2), None, "Malon's start is missing"),
        ("2\nH..\n1 1\n1 2", Some(1), None, "2 cases promised, 1 found"),
        ("1 6\n2 7", Some(2), Some(3), "from 1 to 6"),
        ("l 6\n2 6\n0 0 1 0", Some(1), Some(1), "no whole number"),
        ("1 6\n2 6\n0 0 1 1", Some(3), Some(1), "horizontal or vertical"),
        ("1 6\n2 6\n0 0 1 0\n", Some(3), None, "one wall of three"),
        ("0 0", None, None, "no puzzle"),
        ("\u{1}\u{2}\u{3}", None, None, "not text"),
        ("+--+--+\n|S  G |\n+  +--+\n+  +--+", Some(4), None, "row of cells is missing"),
        ("+--+--+\n|S |\n+--+--+", Some(2), None, "narrower"),
        ("+--+--+\n|S  S |\n+--+--+", Some(2), Some(5), "second start"),
        ("+--+--+\n|S  G |", Some(2), None, "posts below"),
        ("type octile\nheight 1\nwidth 2\nmap\n..\n..", Some(2), None, "another row"),
        (&drawn_after_land, Some(4), None, "cannot be mixed"),
        (&judge_after_drawn, Some(6), None, "cannot be mixed"),
        (&land_after_judge, Some(7), None, "cannot be mixed"),
    ];
    for (text, line, column, gist) in refused {
        let error = parse(text).expect_err(text);
        assert_eq!((error.line, error.column), (line, column), "{text}: {error}");
        assert!(error.message.contains(gist), "{text}: {error}");
    }
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused_by_name() {
    let land = |rows: usize, columns: usize| {
        format!("H{}\n1 1\n1 1", &(".".repeat(columns) + "\n").repeat(rows)[1..])
    };
    let corridor = |columns| format!("{0}+\n|{1}|\n{0}+", "+-".repeat(columns), " ".repeat(columns * 2 - 1));
    let shaft = |rows| format!("+-+\n{}", "| |\n+-+\n".repeat(rows));
    let pairs = [
        (land(1, 256), land(1, 257), "256"),
        (land(256, 1), land(257, 1), "256"),
        (land(50, 50), land(41, 61), "2500"),
        (corridor(2048), corridor(2049), "2048"),
        (shaft(2048), shaft(2049), "2048"),
        (MAP.into(), "type octile\nheight 2049".into(), "2048"),
        (MAP.into(), " ".repeat((64 << 20) + 1), "64 MiB"),
    ];
    for (allowed, refused, limit) in pairs {
        assert!(parse(allowed).is_ok());
        assert!(parse(refused).unwrap_err().message.contains(limit));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_is_written_reads_back(texts in prop_oneof![
        vec(arbitrary::land(), 1..4),
        vec(prop_oneof![arbitrary::drawn(), arbitrary::judge()], 1..4),
    ]) {
        let puzzles: Vec<_> = texts.iter().map(|text| case(text)).collect();
        let read = parse(write_file(&puzzles)).unwrap();
        prop_assert_eq!((read.puzzles, read.warnings), (puzzles, vec![]));
    }

    #[test]
    fn a_judge_case_is_written_as_one(text in arbitrary::judge()) {
        prop_assert!(case(&text).to_string().ends_with("\n0 0\n"));
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn changed_samples_are_read_or_refused_with_a_line_that_exists(
        sample in select(&[DRAWN, MAP, MAZE_SAMPLE, "2\n.H.\nO.X\n1 1\n2 2\n\nH\n1 1\n1 1\n", ""][..]),
        changes in vec((any::<prop::sample::Index>(), 0..4_usize, prop_oneof![
            select(&["", "\n", "\t", " ", "+", "|", "-", "o", "S", ".", "…", "é", "0", "99999999999999999999", "\u{A0}"][..])
                .prop_map(|piece| piece.as_bytes().to_vec()),
            vec(any::<u8>(), 0..12),
        ]), 1..5),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, removed, inserted) in changes {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..(at + removed).min(bytes.len()), inserted);
        }
        match parse(&bytes) {
            Ok(file) => prop_assert_eq!(cases(&write_file(&file.puzzles)), file.puzzles),
            Err(error) => prop_assert!(error.line.is_none_or(|line| (1..=bytes.len() as u32).contains(&line))),
        }
    }
}
