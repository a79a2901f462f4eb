//! `mazescope test` and `check` on real programs, from `tests/programs/student.rs`.

use crate::{
    cases,
    command_line::{Outcome, run},
};
use std::{
    fs::{self, File},
    process::Command,
    sync::LazyLock,
};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

static STUDENT: LazyLock<String> = LazyLock::new(|| {
    let path = format!("{FOLDER}/student{}", std::env::consts::EXE_SUFFIX);
    let flags = ["--edition=2024", "-Copt-level=1", "tests/programs/student.rs", "-o", &path];
    assert!(Command::new("rustc").args(flags).status().unwrap().success());
    path
});

fn saved(puzzle: &str, bug: &str) -> String {
    format!("{FOLDER}/{puzzle}-{bug}.txt")
}

fn test(puzzle: &str, bug: &str) -> Outcome {
    // Only the program that hangs is meant to meet the limit, however slow the machine.
    let timeout = if bug.starts_with("hangs") { "1" } else { "600" };
    let file = saved(puzzle, bug);
    let _ = fs::remove_file(&file);
    let ours = ["test", puzzle, "--seed", "1", "--rounds", "1", "--timeout", timeout, "--save", &file];
    run(&[&ours[..], &["--", &STUDENT, puzzle, bug, &format!("{file}.pid")]].concat(), "")
}

fn answers(puzzle: &str, bug: &str, file: &str) -> String {
    let output = Command::new(&*STUDENT).args([puzzle, bug]).stdin(File::open(file).unwrap()).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// The input that `test` saves, once it is known to fail, and to be blamed on `cause` and nothing else.
fn caught(puzzle: &str, bug: &str, cause: Option<&str>) -> String {
    let Outcome { status, out, err } = test(puzzle, bug);
    assert!(status == 1 && out.starts_with("wrong answer: "), "{bug}: {out}{err}");
    let named = out.split_once("likely cause: ").and_then(|(_, rest)| rest.split('.').next());
    assert_eq!(named, cause, "{bug}: {out}");
    let file = saved(puzzle, bug);
    assert_eq!(run(&["check", &file, "-"], &answers(puzzle, bug, &file)).status, 1, "{bug}: {out}");
    assert_eq!(run(&["check", &file, "-"], &answers(puzzle, "none", &file)).status, 0, "{bug}: {out}");
    let input = fs::read_to_string(file).unwrap();
    assert!(out.contains(input.trim_end()), "{bug}: {out}");
    input
}

#[test]
fn a_slip_in_binary_land_is_named_with_a_room_of_eight_cells_at_most() {
    for (bug, cause) in [
        ("one-pick", Some("only one pick of penguin tried")),
        ("bfs", Some("plain BFS")),
        ("closed-early", Some("a state closed when first reached")),
        ("no-rescues", Some("no rescues")),
        ("start-not-stuck", Some("a start on a web not stuck")),
        ("no-mirror", Some("no mirror")),
        ("diagonal-rescue", Some("a diagonal rescue")),
        ("forced-rescue", Some("a forced rescue")),
        ("both-stop", Some("both stopping when one is blocked")),
        ("either-on-heart", Some("stopping when either reaches the heart")),
        ("goal-when-pushed", Some("the goal tested when pushed")),
        ("cheap-rescue", None),
    ] {
        let input = caught("binary-land", bug, cause);
        assert!(input.starts_with("1\n") && input.matches(['.', 'O', 'H']).count() <= 8, "{bug}: {input}");
    }
}

#[test]
fn a_slip_in_a_wall_maze_is_named_with_a_short_route() {
    for (bug, cause, most_moves) in [
        ("swapped", Some("row and column swapped"), 2),
        ("upside-down", Some("north and south swapped"), 1),
        ("one-way", Some("a wall that blocks only one way"), 3),
        ("reversed", Some("a reversed route"), 3),
        ("too-long", Some("a wall one cell too long"), 3),
        ("too-short", Some("a wall one cell too short"), 3),
        ("short-buffer", None, 13),
    ] {
        let input = caught("wall-maze", bug, cause);
        let [maze] = &cases(&input)[..] else { panic!("{bug}: {input}") };
        assert!(mazescope::solve(maze, None).unwrap().cost.unwrap() <= most_moves, "{bug}: {input}");
    }
}

#[test]
fn a_long_route_catches_a_small_infinity() {
    caught("binary-land", "small-infinity", Some("an infinity that is too small"));
}

#[test]
fn state_that_leaks_takes_two_cases() {
    for puzzle in ["binary-land", "wall-maze"] {
        assert_eq!(cases(&caught(puzzle, "state-kept", Some("state kept between cases"))).len(), 2);
    }
}

#[test]
fn a_fault_in_the_loop_over_cases_is_not_taken_for_kept_state() {
    for (bug, cause) in [
        ("no-line-ends", "no line ends"),
        ("spaces", "answers joined on one line"),
        ("first-only", "only the first case is answered"),
    ] {
        assert_eq!(cases(&caught("wall-maze", bug, Some(cause))).len(), 2);
    }
}

#[test]
fn right_answers_in_a_wrong_form_get_the_judges_verdict() {
    for (bug, verdict, cause) in [
        ("blank-lines", "presentation error: ", "a blank line"),
        ("leading-space", "presentation error: ", "has a leading space"),
        ("plus-sign", "wrong answer: ", "has a plus sign"),
        ("leading-zero", "wrong answer: ", "has a leading zero"),
    ] {
        let Outcome { status, out, .. } = test("binary-land", bug);
        assert!(status == 1 && out.starts_with(verdict) && out.contains(cause), "{bug}: {out}");
        let file = saved("binary-land", bug);
        let Outcome { status, out, .. } = run(&["check", &file, "-"], &answers("binary-land", bug, &file));
        assert!(status == 1 && out.contains(verdict) && out.contains(cause), "{bug}: {out}");
    }
}

#[test]
fn a_flaky_program_is_called_flaky() {
    let _ = fs::remove_file(saved("wall-maze", "flaky") + ".pid");
    let Outcome { status, out, .. } = test("wall-maze", "flaky");
    assert!(status == 1 && out.contains("likely cause: a flaky program"), "{out}");
}

#[test]
fn no_right_program_is_blamed() {
    for (puzzle, manner) in [("binary-land", "none"), ("binary-land", "windows"), ("wall-maze", "chatty")] {
        let Outcome { status, out, err } = test(puzzle, manner);
        assert!(status == 0 && out.starts_with("accepted: ") && err.is_empty(), "{manner}: {out}{err}");
        assert!(!fs::exists(saved(puzzle, manner)).unwrap());
    }
}

#[test]
fn the_ways_to_fail_are_told_apart() {
    for (bug, verdict, detail) in [
        ("crashes-at-the-border", "crash: exit status 101", "row 7 is off the array"),
        ("aborts", "crash: ", if cfg!(unix) { "SIGABRT" } else { "exit code" }),
        ("hangs-going-west", "time-out: still running after 1 s", "right output: W\n"),
        ("floods", "endless output", "NNN..."),
        ("silent", "wrong answer: 0 lines of output for 1 case", "(nothing)"),
        ("debug-lines", "wrong answer: 2 lines of output for 1 case", "case 0"),
    ] {
        let Outcome { status, out, .. } = test("wall-maze", bug);
        assert!(status == 1 && out.starts_with(verdict) && out.contains(detail), "{bug}: {out}");
        assert!(out.len() < 5000 && !out.contains("likely cause"), "{bug}: {out}");
        assert_eq!(cases(&fs::read_to_string(saved("wall-maze", bug)).unwrap()).len(), 1);
    }
}

#[test]
fn what_cannot_be_run_is_bad_usage() {
    for (puzzle, cause) in [("wall-maze", "./missing: cannot be started"), ("terrain", "no judge")] {
        let Outcome { status, out, err } = run(&["test", puzzle, "--", "./missing"], "");
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{err}");
    }
}

#[cfg(target_os = "linux")]
mod signals {
    use super::{STUDENT, saved, test};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use std::{
        fs,
        os::unix::process::ExitStatusExt,
        process::{Child, Command, Stdio},
        thread::sleep,
        time::Duration,
    };

    fn wait_until(holds: impl Fn() -> bool) {
        assert!((0..3000).inspect(|_| sleep(Duration::from_millis(10))).any(|_| holds()));
    }

    /// Whether the process is in that state. One that is gone counts as a zombie.
    fn is(state: &str, process: &str) -> bool {
        fs::read_to_string(format!("/proc/{process}/status")).unwrap_or("(zombie)".into()).contains(state)
    }

    fn send(signal: i32, tester: &Child) {
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", tester.id())]).status().unwrap();
    }

    /// The command, and the process that its program names in `file`. `env` sets what is ignored.
    fn start(dispositions: &str, timeout: &str, bug: &str, file: &str) -> (Child, String) {
        fs::write(file, "").unwrap();
        let tester = Command::new("sh")
            .args([
                "-c",
                r#"ulimit -c 0; exec env "$@""#,
                "sh",
                dispositions,
                env!("CARGO_BIN_EXE_mazescope"),
            ])
            .args(["test", "wall-maze", "--seed=1", "--rounds=1", "--timeout", timeout])
            .args(["--", &STUDENT, "", bug, file])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(|| !fs::read(file).unwrap().is_empty());
        (tester, fs::read_to_string(file).unwrap())
    }

    #[test]
    fn no_grandchild_outlives_its_run() {
        assert_eq!(test("wall-maze", "forks").status, 0);
        let grandchild = fs::read_to_string(saved("wall-maze", "forks") + ".pid").unwrap();
        wait_until(|| is("(zombie)", &grandchild));
    }

    #[test]
    fn the_command_ends_the_program_and_dies_of_the_signal() {
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            let (mut tester, grandchild) =
                start("--default-signal", "60", "forks-and-sleeps", &saved("signal", "ends"));
            assert!(!is("(zombie)", &grandchild));
            send(signal, &tester);
            assert_eq!(tester.wait().unwrap().signal(), Some(signal));
            wait_until(|| is("(zombie)", &grandchild));
        }
    }

    #[test]
    fn an_ignored_signal_stays_ignored() {
        let file = saved("signal", "ignored");
        let (mut tester, _) = start("--ignore-signal=HUP,INT", "600", "waits", &file);
        send(SIGHUP, &tester);
        send(SIGINT, &tester);
        fs::remove_file(file).unwrap();
        assert!(tester.wait().unwrap().success());
    }

    #[test]
    fn a_suspended_program_does_not_run_out_of_time() {
        let file = saved("signal", "suspended");
        let (mut tester, program) = start("--default-signal", "3", "waits", &file);
        send(SIGTSTP, &tester);
        wait_until(|| is("(stopped)", &program) && is("(stopped)", &tester.id().to_string()));
        sleep(Duration::from_secs(3));
        send(SIGCONT, &tester);
        wait_until(|| is("(sleeping)", &program));
        fs::remove_file(file).unwrap();
        assert!(tester.wait().unwrap().success());
    }
}
