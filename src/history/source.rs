//! What is being watched: one of our searches, or a program's log.

use super::{History, Source, listing::Repeating, log::PlayedLog};
use crate::{
    memory::Reserved,
    puzzles::{Info, Run},
    render::{Finish, Watched},
    search::{Cost, Ending, Record, Route, Strategy},
};

pub enum Running {
    Search(Box<dyn Run<Record>>, Strategy),
    Repeating(Box<Repeating>, Strategy),
    Log(Box<PlayedLog>),
}

fn finish_of(ending: Ending) -> Finish {
    match ending {
        Ending::Goal(_) => Finish::Goal,
        Ending::Meeting(..) => Finish::Meeting,
        Ending::Stopped => Finish::Stopped,
        Ending::Exhausted | Ending::OutOfMemory => Finish::Exhausted,
    }
}

impl Running {
    pub fn advance(&mut self, steps: u32) -> Reserved {
        match self {
            Self::Search(run, _) => {
                run.advance(steps);
                run.progress().had_memory()
            }
            Self::Repeating(search, _) => search.advance(steps),
            Self::Log(log) => log.advance(steps),
        }
    }

    pub fn watched(&self, info: &'static Info) -> Watched<'_> {
        match self {
            Self::Search(run, strategy) => {
                let space = run.space();
                let source = Source::Compact(run.progress());
                let history = History { problem: space, source, strategy: Some(*strategy) };
                Watched { history, space, info, jumping: None, finish: run.progress().ending.map(finish_of) }
            }
            Self::Repeating(search, strategy) => {
                let space = search.run.space();
                let history = History {
                    problem: space,
                    source: Source::Listed(&search.list),
                    strategy: Some(*strategy),
                };
                let jumping = search.run.jumps().zip(search.scans.as_ref());
                Watched { history, space, info, jumping, finish: search.run.progress().ending.map(finish_of) }
            }
            Self::Log(log) => Watched {
                history: log.history(),
                space: &*log.space,
                info,
                jumping: None,
                finish: log.finish(),
            },
        }
    }

    pub fn cost(&self) -> Option<Cost> {
        match self {
            Self::Search(run, _) => run.progress().cost(),
            Self::Repeating(search, _) => search.run.progress().cost(),
            Self::Log(log) => log.route.as_ref().map(|route| route.cost),
        }
    }

    pub fn route(&self) -> Option<Route> {
        match self {
            Self::Search(run, _) => run.route(),
            Self::Repeating(search, _) => search.run.route(),
            Self::Log(log) => log.route.clone(),
        }
    }
}
