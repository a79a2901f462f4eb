//! Seeded Binary Lands.

use super::{BinaryLand, FLOOR, HEART, MISTAKES, MOST_OPEN_CELLS, Mistake, WALL, WEB, least_seconds};
use crate::{
    error::{Error, ErrorKind},
    grid::{Cell, Direction, Size},
    puzzles::slip::Slip,
    random::Random,
};

type Made = Result<BinaryLand, Error>;
type Generator = fn(Size, usize, &mut Random) -> Made;

/// Case `index` of a style. Whether a size is accepted does not depend on the seed.
pub fn in_style(style: &str, size: Size, index: usize, random: &mut Random) -> Made {
    // Past its most cells, a style's own share of walls leaves too many cells open for any seed.
    let (generator, most_cells): (Generator, usize) = match style {
        "stage" => (|size, _, random| stage(size, random), 5000),
        "open" => (|size, _, random| open(size, random), 3200),
        "rescue" => (|size, _, random| rescue(size, random), 3500),
        "tricky" => (tricky, usize::MAX),
        "long" => (long, 5000),
        _ => unreachable!("a recipe has checked its style"),
    };
    if size.count() > most_cells {
        return Err(Error::limit(format!(
            "too large: the {style} style fills {most_cells} cells at most, since the limit for Binary Land is \
             {MOST_OPEN_CELLS} that are not walls"
        )));
    }
    // Where chance leaves too many cells open, a smaller room is tried, with wall beyond it.
    let mut room = size;
    loop {
        match generator(room, index, random) {
            Err(error) if error.kind == ErrorKind::Limit && room.rows > room.columns => room.rows -= 1,
            Err(error) if error.kind == ErrorKind::Limit => room.columns -= 1,
            made => return walled_in(&made?, size),
        }
    }
}

/// Like the samples: pillars, a dividing wall and the heart at the top.
pub fn stage(size: Size, random: &mut Random) -> Made {
    with_route(size, random, draft_stage)
}

/// A few scattered walls and webs.
pub fn open(size: Size, random: &mut Random) -> Made {
    with_route(size, random, |size, clutter, random| {
        scatter(size, 14 * clutter / 100, 5 * clutter / 100, random)
    })
}

/// Every best route has a rescue in it.
fn rescue(size: Size, random: &mut Random) -> Made {
    if size.count() < 2 {
        return Err("a rescue needs at least two cells".into());
    }
    for _ in 0..(8000 / size.count()).clamp(2, 60) {
        let land = with_route(size, random, |size, clutter, random| {
            scatter(size, 20 * clutter / 100, 9 * clutter / 100, random)
        })?;
        let starts_free = land.starts.iter().all(|&start| land.cells[start as usize] != WEB);
        let mistake = Mistake::Plain(Slip::NoRescues);
        if starts_free && mistake.could_give(&land, answer(&land)?, &mut Vec::new()) == Some(false) {
            return Ok(land);
        }
    }
    // Where chance gives none, a start on a web forces one.
    with_route(size, random, |size, clutter, random| {
        let mut land = scatter(size, 20 * clutter / 100, 4 * clutter / 100, random)?;
        let heart = land.heart();
        land.starts[1] = (heart + random.between(1, size.count() as u32 - 1)) % size.count() as u32;
        land.cells[land.starts[1] as usize] = WEB;
        land.starts[0] = if clutter == 0 { heart } else { land.starts[0] };
        BinaryLand::new(size, land.cells, land.starts)
    })
}

/// Winding passages, changed a little at a time while the answer hardly falls. Every tenth case gets
/// many more changes, unless it passes a thousand seconds sooner.
fn long(size: Size, index: usize, random: &mut Random) -> Made {
    let mut land = passages(size, random)?;
    let mut seconds = least_seconds(&land)?;
    let changes = if index % 10 == 3 { 12_000 } else { 100 };
    // A larger grid has long routes anyway, and each change costs a search.
    for _ in 0..changes * 150_usize.pow(2) / size.count().max(150).pow(2) {
        let Ok(next) = changed(&land, random) else { continue };
        let next_seconds = least_seconds(&next)?;
        // A small loss is taken too, to get out of a rut.
        if next_seconds.map(|next| next + 5) >= seconds {
            land = next;
            seconds = next_seconds;
        }
        if seconds > Some(1024) {
            break;
        }
    }
    Ok(land)
}

/// A tree of passages, dug depth first from the heart. Both penguins start at its far end.
fn passages(size: Size, random: &mut Random) -> Made {
    let around = |cell| Direction::ALL.into_iter().filter_map(move |side| size.neighbour(cell, side));
    let heart = random.below(size.count() as u32);
    let mut cells = vec![WALL; size.count()];
    let mut trail = vec![heart];
    let mut farthest = (0, heart);
    cells[heart as usize] = HEART;
    while let Some(&cell) = trail.last() {
        farthest = farthest.max((trail.len(), cell));
        let is_open = |cell: &u32| cells[*cell as usize] != WALL;
        let can_dig = |next: &u32| !is_open(next) && around(*next).filter(is_open).count() == 1;
        if let Some(next) = random.pick(&around(cell).filter(can_dig).collect::<Vec<_>>()) {
            cells[next as usize] = FLOOR;
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    with_pieces(size, cells, heart, [farthest.1; 2])
}

/// With one piece elsewhere, or with other ground in a cell and perhaps in its neighbour.
fn changed(land: &BinaryLand, random: &mut Random) -> Made {
    let mut cells = land.cells.clone();
    let mut heart = land.heart();
    let mut starts = land.starts;
    cells[heart as usize] = FLOOR;
    let cell = random.below(cells.len() as u32);
    match random.below(12) as usize {
        penguin @ (0 | 1) => starts[penguin] = cell,
        2 => heart = cell,
        roll => {
            let beside = Direction::ALL.get(roll - 3).and_then(|&side| land.size.neighbour(cell, side));
            for cell in beside.into_iter().chain([cell]) {
                cells[cell as usize] = [FLOOR, FLOOR, WALL, WEB][random.below(4) as usize];
            }
        }
    }
    with_pieces(land.size, cells, heart, starts)
}

/// Drafts until one has a route. The clutter, in percent, thins out with each failure, so this ends.
fn with_route(size: Size, random: &mut Random, draft: impl Fn(Size, u32, &mut Random) -> Made) -> Made {
    let mut clutter = 100_u32;
    loop {
        let land = draft(size, clutter, random)?;
        if least_seconds(&land)?.is_some_and(|seconds| seconds > 0 || clutter == 0) {
            return Ok(land);
        }
        clutter = clutter.saturating_sub(4);
    }
}

/// `walls` and `webs` are chances in percent.
fn scatter(size: Size, walls: u32, webs: u32, random: &mut Random) -> Made {
    let mut letter = |_| match random.below(100) {
        roll if roll < walls => WALL,
        roll if roll < walls + webs => WEB,
        _ => FLOOR,
    };
    let cells = size.cells().map(&mut letter).collect();
    let [heart, gurin, malon] = [(); 3].map(|()| random.below(size.count() as u32));
    with_pieces(size, cells, heart, [gurin, malon])
}

fn with_pieces(size: Size, mut cells: Vec<u8>, heart: u32, starts: [u32; 2]) -> Made {
    for start in starts {
        cells[start as usize] = FLOOR;
    }
    cells[heart as usize] = HEART;
    BinaryLand::new(size, cells, starts)
}

fn draft_stage(size: Size, clutter: u32, random: &mut Random) -> Made {
    let middle = size.columns / 2;
    let mut letter = |cell| {
        let Cell { row, column } = size.cell(cell);
        let is_shelf = row % 2 == 1 && row + 1 < size.rows;
        let is_pillar = is_shelf && column.abs_diff(middle).is_multiple_of(2);
        if row > 0 && size.columns > 2 && (column == middle || is_pillar)
            || is_shelf && random.percent(55 * clutter / 100)
            || row > 0 && random.percent(4 * clutter / 100)
        {
            WALL
        } else if random.percent(5 * clutter / 100) {
            WEB
        } else {
            FLOOR
        }
    };
    let cells = size.cells().map(&mut letter).collect();
    let bottom = (size.rows - 1) * size.columns;
    let apart = u32::from(size.columns > 2);
    let starts = [bottom + middle + apart, bottom + middle - apart];
    with_pieces(size, cells, middle, starts)
}

fn answer(land: &BinaryLand) -> Result<i64, Error> {
    Ok(least_seconds(land)?.map_or(-1, i64::from))
}

/// Case `index` of a file that catches every classic slip. The cases take turns at the slips, and every
/// other round is played in a small room, so that a failing case is easy to follow.
fn tricky(size: Size, index: usize, random: &mut Random) -> Made {
    // Two more turns in a round: a case with no route, and an ordinary stage.
    let round = index / (MISTAKES.len() + 2);
    let turn = index % (MISTAKES.len() + 2);
    if turn == MISTAKES.len() + 1 {
        let mut land = stage(size, random)?;
        land.starts = if round == 1 { [land.heart(); 2] } else { land.starts };
        return Ok(land);
    }
    let depth = 3 + round as u32 / 2 % 3;
    let small = Size { rows: size.rows.min(depth), columns: size.columns.min(depth + 1) };
    let room = if round.is_multiple_of(2) { small } else { size };
    let catches = |land: &BinaryLand, right| match (MISTAKES.get(turn), right) {
        (Some(mistake), right @ 1..) => mistake.could_give(land, right, &mut Vec::new()) == Some(false),
        (Some(_), _) => false,
        (None, right) => right == -1,
    };
    let on_web = matches!(MISTAKES.get(turn), Some(Mistake::FreeForFirstMove | Mistake::StartWebsIgnored));
    let mut attempts_left = 2_000_000 / room.count().pow(2);
    loop {
        let mut land = scatter(room, random.between(8, 24), random.between(6, 18), random)?;
        let start = land.starts[random.below(2) as usize];
        if on_web && start != land.heart() {
            land.cells[start as usize] = WEB;
        }
        if attempts_left == 0 || catches(&land, answer(&land)?) {
            return walled_in(&land, size);
        }
        attempts_left -= 1;
    }
}

/// The room in the top left corner of a grid that is otherwise wall.
fn walled_in(room: &BinaryLand, size: Size) -> Made {
    let letter = |cell| room.size.index(size.cell(cell)).map_or(WALL, |inside| room.cells[inside as usize]);
    let starts = room.starts.map(|start| room.size.nearest_in(size, start));
    BinaryLand::new(size, size.cells().map(letter).collect(), starts)
}
