//! Terrain's own rules and text. The property tests cover its searches.

use crate::{case, cases};
use mazescope::{
    Algorithm, Kind, check,
    internal::{Edit, write_file},
    parse, solve,
};

const SAMPLE: &str = "terrain\nS99G\n1#11\n111.\n";

fn cost(text: &str, algorithm: Option<Algorithm>) -> Option<u64> {
    solve(&case(text), algorithm).unwrap().cost
}

#[test]
fn the_cheapest_route_is_not_the_one_with_the_fewest_moves() {
    assert_eq!(cost(SAMPLE, None), Some(7));
    assert_eq!(cost(SAMPLE, Some(Algorithm::Bfs)), Some(9 + 9 + 1));
    assert!(solve(&case(SAMPLE), Some(Algorithm::Bidirectional)).is_err());
}

#[test]
fn an_answer_is_the_cost() {
    let report = check(&cases(&SAMPLE.repeat(2)), "7\n19\n").unwrap();
    assert_eq!((report.wrong.len(), report.wrong[0].case), (1, 2));
    assert_eq!(report.wrong[0].reason, "got 19, which is 12 more than the best, 7");
}

#[test]
fn an_end_keeps_the_cost_of_its_cell() {
    assert_eq!(cost("829\n317", None), Some(2 + 1 + 7));
    let edited = |edit| case("829\n317").edited(&edit).unwrap().to_string();
    assert_eq!(
        edited(Edit::Paint { cells: vec![1], ground: "block".into() }),
        "terrain\nS#9\n31G\nS costs 8\nG costs 7\n"
    );
    assert_eq!(edited(Edit::Place { piece: 1, cell: 2 }), "terrain\nS2G\n317\nS costs 8\nG costs 9\n");
    let two = [case("829\n317"), case(SAMPLE)];
    assert_eq!(cases(&write_file(&two)), two);
}

#[test]
fn other_digits_keep_their_own_reading_and_errors() {
    assert_eq!(case(&"1 6 2 6 1 1 2 1 1 5 1 6 1 5 3 5".replace(' ', "\n")).kind(), Kind::WallMaze);
    assert_eq!(case(&format!("11\n{}", "H.\n1 1\n1 2\n".repeat(11))).kind(), Kind::BinaryLand);
    assert!(
        parse("16\n26\n0 0 1 0\n1 5 1 6\n1 5 3 5").unwrap_err().message.contains("cells run from 1 to 6")
    );
    assert!(parse("1111\n1001\n1111").unwrap_err().message.contains("matrix"));
}

#[test]
fn bad_text_gets_its_line_column_and_cause() {
    let wide = format!("terrain\nSG{}", "1".repeat(2047));
    let tall = format!("terrain\nSG\n{}", "11\n".repeat(2048));
    for (text, line, column, cause) in [
        ("terrain\nS19\n10G", 3, Some(2), "from 1 to 9,999"),
        ("terrain\nS19\n xyz\n11G", 3, Some(2), "x is no cell"),
        ("terrain\nS1G\n11S", 3, Some(3), "a second start; the first is on line 2"),
        ("terrain\n111\n11G", 2, None, "no start"),
        ("terrain\nS11\n111", 2, None, "no goal"),
        ("terrain\nS1\n111\n11G", 2, None, "2 cells where the other rows have 3"),
        ("terrain\nS11\nthe lake\n11G", 3, Some(1), "inside a case"),
        ("terrain\nS1G\nthe lake\nis deep\n111", 3, Some(1), "inside a case"),
        ("terrain\nSG\nterrain", 3, None, "rows of this Terrain are missing"),
        ("terrain\nSG\n\n+---+---+\n| S   G |", 4, None, "cannot be mixed"),
        ("S99G\n1111", 1, Some(1), "needs the line \"terrain\""),
        ("199\n905", 2, Some(2), "from 1 to 9,999"),
        ("199\n19\n199", 2, None, "2 cells where"),
        (&wide, 2, None, "2048"),
        (&tall, 2050, None, "2048"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(
            (error.line, error.column) == (Some(line), column) && error.message.contains(cause),
            "{text}: {error}"
        );
    }
}
