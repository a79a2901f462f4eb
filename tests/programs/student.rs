//! A student's solutions, which share nothing with the library. The arguments are a puzzle and a bug.

use std::{
    cmp::Reverse, collections::BinaryHeap, io::Read, process::Command, str::SplitWhitespace, thread::sleep,
    time::Duration,
};

/// Rows down, columns across, and the key.
const STEPS: [(i32, i32, char); 4] = [(-1, 0, 'N'), (0, 1, 'E'), (1, 0, 'S'), (0, -1, 'W')];

type Cell = (i32, i32);

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let bug = arguments[2].as_str();
    match bug {
        "sleeps" => return sleep(Duration::from_secs(60)),
        "floods" => loop {
            println!("{}", "N".repeat(5000));
        },
        "silent" => return,
        "flaky" => {
            // Every third run fails, whatever its input.
            let runs = std::fs::read_to_string(&arguments[3]).unwrap_or_default() + ".";
            std::fs::write(&arguments[3], &runs).unwrap();
            assert!(runs.len() % 3 != 0);
        }
        "waits" => {
            // It tells the file who it is, and goes on once the file is gone.
            let first_run = std::fs::read(&arguments[3]).is_ok_and(|bytes| bytes.is_empty());
            if first_run {
                std::fs::write(&arguments[3], std::process::id().to_string()).unwrap();
            }
            while std::fs::exists(&arguments[3]).unwrap() {
                sleep(Duration::from_millis(10));
            }
        }
        "forks" | "forks-and-sleeps" => {
            // The grandchild inherits the pipes, and the file is told who it is.
            let grandchild = Command::new(&arguments[0]).args(["", "sleeps"]).spawn().unwrap();
            std::fs::write(&arguments[3], grandchild.id().to_string()).unwrap();
            sleep(Duration::from_secs(if bug == "forks" { 0 } else { 60 }));
        }
        _ => {}
    }
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    if arguments[1] == "binary-land" {
        assert!(input.ends_with("\n\n"), "the last case has a blank line too");
        binary_land(input.split_whitespace(), bug);
    } else {
        wall_maze(input.split_whitespace(), bug);
    }
}

fn binary_land(mut words: SplitWhitespace<'_>, bug: &str) {
    let infinity = if bug == "small-infinity" { 255 } else { 1 << 30 };
    let mut best = infinity;
    for index in 0..words.next().unwrap().parse().unwrap() {
        let rows: Vec<&[u8]> = words.by_ref().take(10).map(str::as_bytes).collect();
        assert!(rows.iter().all(|row| row.len() == 15));
        let [a, b, c, d] = [(); 4].map(|()| words.next().unwrap().parse::<i32>().unwrap() - 1);
        if bug != "state-kept" {
            best = infinity;
        }
        best = best.min(seconds(&rows, [(a, b), (c, d)], bug, infinity));
        if bug != "one-pick" {
            best = best.min(seconds(&rows, [(c, d), (a, b)], bug, infinity));
        }
        let answer = if best == infinity { -1 } else { best };
        match bug {
            "blank-lines" => println!("{answer}\n"),
            "leading-space" => println!(" {answer}"),
            "plus-sign" => println!("{answer:+}"),
            "leading-zero" => println!("{answer:03}"),
            "windows" => print!("{}{answer} \r\n", if index == 0 { "\u{feff}" } else { "" }),
            _ => println!("{answer}"),
        }
    }
}

fn seconds(rows: &[&[u8]], starts: [Cell; 2], bug: &str, infinity: i32) -> i32 {
    let at = |(row, column): Cell| {
        *rows.get(row as usize).and_then(|row| row.get(column as usize)).unwrap_or(&b'X')
    };
    let index = |pair: [Cell; 2]| pair.iter().fold(0, |sum, cell| sum * 150 + cell.0 * 15 + cell.1) as usize;
    let is_won = |pair: [Cell; 2]| {
        pair.iter().filter(|&&cell| at(cell) == b'H').count() >= if bug == "either-on-heart" { 1 } else { 2 }
    };
    let mut costs = vec![infinity; 150 * 150];
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0, starts))]);
    let mut pushed = 0;
    costs[index(starts)] = 0;
    while let Some(Reverse((_, order, cost, pair))) = queue.pop() {
        if is_won(pair) {
            return cost;
        }
        let stuck = pair.map(|cell| at(cell) == b'O' && !(bug == "start-not-stuck" && order == 0));
        if cost > costs[index(pair)] || stuck == [true; 2] {
            continue;
        }
        let mut moves = Vec::new();
        for (down, across, _) in STEPS {
            let mirrored = if bug == "no-mirror" { across } else { -across };
            let aims = [(pair[0].0 + down, pair[0].1 + across), (pair[1].0 + down, pair[1].1 + mirrored)];
            let next =
                [0, 1].map(|who| if stuck[who] || at(aims[who]) == b'X' { pair[who] } else { aims[who] });
            let is_one_blocked = (0..2).any(|who| !stuck[who] && next[who] == pair[who]);
            if !(bug == "both-stop" && is_one_blocked) {
                moves.push((
                    next,
                    if stuck[0] {
                        3
                    } else if stuck[1] {
                        2
                    } else {
                        5
                    },
                ));
            }
        }
        let down = pair[0].0.abs_diff(pair[1].0);
        let across = pair[0].1.abs_diff(pair[1].1);
        let apart = if bug == "diagonal-rescue" { down.max(across) } else { down + across };
        if stuck[0] != stuck[1] && apart == 1 && bug != "no-rescues" {
            if bug == "forced-rescue" {
                moves.clear();
            }
            moves.push(([pair[usize::from(stuck[0])]; 2], if bug == "cheap-rescue" { 10 } else { 11 }));
        }
        for (next, price) in moves {
            let known = &mut costs[index(next)];
            let cost = cost + price;
            if bug == "goal-when-pushed" && is_won(next) {
                return cost;
            }
            if cost < *known && (*known == infinity || !matches!(bug, "bfs" | "closed-early")) {
                *known = cost;
                pushed += 1;
                queue.push(Reverse((if bug == "bfs" { 0 } else { cost }, pushed, cost, next)));
            }
        }
    }
    infinity
}

fn wall_maze(words: SplitWhitespace<'_>, bug: &str) {
    let numbers: Vec<i32> = words.map(|word| word.parse().unwrap()).collect();
    let mut walls = Vec::new();
    for (index, case) in numbers.chunks_exact(16).enumerate() {
        let cell =
            |at: usize| if bug == "swapped" { (case[at], case[at + 1]) } else { (case[at + 1], case[at]) };
        if bug != "state-kept" {
            walls.clear();
        }
        for wall in case[4..].chunks(4) {
            let (&[x1, y1, x2, y2], more) =
                (wall, i32::from(bug == "too-long") - i32::from(bug == "too-short"))
            else {
                unreachable!()
            };
            assert!(x1 <= x2 && y1 <= y2 && (x1 == x2) != (y1 == y2), "the judge has no such wall");
            assert!(bug != "crashes-at-the-border" || y1 < 6, "row 7 is off the array");
            if y1 == y2 {
                walls.extend((x1 + 1..=x2 + more).map(|x| ((y1, x), (y1 + 1, x))));
            } else {
                walls.extend((y1 + 1..=y2 + more).map(|y| ((y, x1), (y, x1 + 1))));
            }
        }
        let mut queue = vec![(cell(0), String::new())];
        let mut taken = 0;
        while let Some((from, route)) = queue.get(taken).cloned() {
            for (down, across, key) in STEPS {
                let to = (from.0 + down, from.1 + across);
                let is_walled =
                    walls.contains(&(from, to)) || bug != "one-way" && walls.contains(&(to, from));
                let is_inside = (1..=6).contains(&to.0) && (1..=6).contains(&to.1);
                if is_inside && !is_walled && queue.iter().all(|seen| seen.0 != to) {
                    queue.push((to, format!("{route}{key}")));
                }
            }
            taken += 1;
        }
        let route = queue.into_iter().find(|seen| seen.0 == cell(2)).map(|seen| seen.1).unwrap_or_default();
        match bug {
            "hangs-going-west" if route.contains('W') => sleep(Duration::from_secs(60)),
            "aborts" => std::process::abort(),
            "chatty" => eprintln!("{}", "thinking ".repeat(2000)),
            "debug-lines" => println!("case {index}"),
            "first-only" if index > 0 => return,
            "no-line-ends" | "spaces" => {
                print!("{route}{}", if bug == "spaces" { " " } else { "" });
                continue;
            }
            _ => {}
        }
        println!(
            "{}",
            match bug {
                "reversed" => route.chars().rev().collect(),
                "upside-down" => route.replace('N', "s").replace('S', "N").to_uppercase(),
                "short-buffer" => route.chars().take(12).collect(),
                _ => route,
            }
        );
    }
}
