//! A search as a plain list of steps, each with its state, cost and parent. It asks nothing of their order, so it
//! holds what a `Record` cannot: a state that is taken twice, a cost that the rules do not give, or no state at all.

use super::{
    Counters,
    firsts::{First, Firsts},
};
use crate::{
    memory::{Reserved, push},
    search::{Action, Cost, Problem, State, Tables, paged::Paged},
};

/// What a step takes that is no state, such as a place inside a wall.
const STRAY: State = State::MAX;

/// A state that was pushed or taken after it had been taken.
const REPEATED: u32 = u32::MAX;

/// The step, from 1, that took a state's parent, and the move from there.
pub type Parent = Option<(u32, Action)>;

/// Where a state stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Unseen,
    Waiting,
    Expanded,
}

/// A state was pushed or taken.
#[derive(Clone, Copy, Default)]
pub struct Event {
    pub state: State,
    pub cost: Cost,
    pub step: u32,
    /// The step that took the parent, or 0.
    pub parent: u32,
    pub action: Action,
    pub was: Place,
    pub now: Place,
    /// Whether the state has by now been pushed or taken after it was expanded, within the round.
    pub is_reopened: bool,
    /// Whether it has by now been taken, in any round.
    is_ever_taken: bool,
    /// The state's event before this one, or 0.
    earlier: u32,
    /// One further back, as in a skew-binary list, so that any step is found in a few hops.
    leap: u32,
    leap_level: u8,
}

#[derive(Clone, Copy, Default)]
struct Step {
    /// Its take. Its pushes follow that.
    first_event: u32,
    counters: Counters,
    /// The first step of its round, or 0 in the first round. Earlier events no longer count.
    floor: u32,
}

/// One round of iterative deepening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Round {
    /// From 1.
    pub number: u32,
    pub bound: u32,
    /// Only on a round's last step, where another follows.
    pub next_bound: Option<u32>,
}

pub struct StepList {
    /// In the order of time. Number 0 stands for none.
    events: Paged<Event>,
    /// Per state, its latest event.
    latest: Vec<u32>,
    /// Per state, 1 + the step that first reached it, and the step that took it or `REPEATED`. A million cells can
    /// be painted from these within a frame, and not from their events.
    reached_at: Vec<u32>,
    taken_at: Vec<u32>,
    /// Step 0 and the finished steps.
    steps: Paged<Step>,
    /// The one under way.
    open: Step,
    /// Each round's first step and bound. Most searches have none.
    rounds: Vec<(u32, Cost)>,
    pub firsts: Option<Firsts>,
}

impl StepList {
    pub fn new(problem: &dyn Problem) -> Reserved<Self> {
        let table = || Tables::zeroed(Vec::new(), problem.state_count());
        let mut list = Self {
            events: Paged::default(),
            latest: table()?,
            reached_at: table()?,
            taken_at: table()?,
            steps: Paged::default(),
            open: Step::default(),
            rounds: Vec::new(),
            firsts: None,
        };
        list.events.push(Event::default())?;
        list.open.first_event = 1;
        list.push(problem.start(), 0, None)?;
        list.finish_step()?;
        Ok(list)
    }

    /// Makes a search without rounds quick to paint. It must come before the first step.
    pub fn keep_firsts(&mut self, problem: &dyn Problem) -> Reserved {
        self.firsts.insert(Firsts::new(problem.state_count())?).note(problem.start(), First::Reached, 0);
        Ok(())
    }

    /// Begins a step.
    pub fn take(&mut self, state: Option<State>, cost: Cost, parent: Parent) -> Reserved {
        self.note(state.unwrap_or(STRAY), cost, parent, Place::Expanded)
    }

    pub fn push(&mut self, state: State, cost: Cost, parent: Parent) -> Reserved {
        self.note(state, cost, parent, Place::Waiting)
    }

    /// Begins a step that takes a state by the way with which it waits.
    pub fn take_waiting(&mut self, state: State) -> Reserved {
        let Event { cost, parent, action, .. } = self.event(self.latest[state as usize]);
        self.take(Some(state), cost, Some((parent, action)))
    }

    /// Lets the start wait for the next round, which is no reopening.
    pub fn push_start(&mut self, start: State) -> Reserved {
        self.push(start, 0, None)?;
        let event = self.events.pop().unwrap_or_default();
        self.events.push(Event { is_reopened: false, ..event })
    }

    /// The next step begins a round, to which every state is unseen.
    pub fn add_round(&mut self, bound: Cost) -> Reserved {
        let first = self.steps() + 1;
        if !self.rounds.is_empty() {
            self.open.floor = first;
            self.open.counters = Counters { reached: 0, waiting: 0, ..self.open.counters };
        }
        push(&mut self.rounds, (first, bound))
    }

    pub fn finish_step(&mut self) -> Reserved {
        let counters = &mut self.open.counters;
        counters.largest = counters.largest.max(counters.waiting);
        self.steps.push(self.open)?;
        self.open.first_event = self.events.len() as u32;
        Ok(())
    }

    pub fn steps(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    /// Where a state stands now, and at what cost.
    pub fn standing(&self, state: State) -> (Place, Cost) {
        let event = self.event(self.latest[state as usize]);
        (event.now, event.cost)
    }

    pub fn waiting(&self) -> u32 {
        self.open.counters.waiting
    }

    fn event(&self, number: u32) -> Event {
        self.events.get(number as usize)
    }

    fn note(&mut self, state: State, cost: Cost, parent: Parent, now: Place) -> Reserved {
        let (parent, action) = parent.unwrap_or_default();
        let step = self.steps.len() as u32;
        let mut event = Event { state, cost, step, parent, action, now, ..Event::default() };
        if state != STRAY {
            event.earlier = std::mem::replace(&mut self.latest[state as usize], self.events.len() as u32);
            let last = self.event(event.earlier);
            let far = self.event(last.leap);
            let joins = last.leap != 0 && last.leap_level == far.leap_level;
            (event.leap, event.leap_level) =
                if joins { (far.leap, last.leap_level + 1) } else { (event.earlier, 0) };
            if last.step >= self.open.floor {
                event.was = last.now;
                event.is_reopened = last.is_reopened || last.now == Place::Expanded;
            }
            if event.earlier == 0 {
                self.reached_at[state as usize] = step + 1;
            }
            if last.is_ever_taken || now == Place::Expanded {
                self.taken_at[state as usize] = if last.is_ever_taken { REPEATED } else { step };
            }
            event.is_ever_taken = last.is_ever_taken || now == Place::Expanded;
            if let Some(firsts) = &mut self.firsts {
                let first = match now {
                    _ if event.is_reopened => First::Reopened,
                    Place::Expanded => First::Taken,
                    _ => First::Reached,
                };
                firsts.note(state, first, step);
            }
            let is_repeat = if self.rounds.is_empty() {
                event.was == Place::Expanded
            } else {
                last.is_ever_taken && now == Place::Expanded
            };
            let counters = &mut self.open.counters;
            counters.reached += u32::from(event.was == Place::Unseen);
            counters.waiting += u32::from(now == Place::Waiting);
            counters.waiting -= u32::from(event.was == Place::Waiting);
            counters.repeats += u32::from(is_repeat);
        }
        self.events.push(event)
    }

    pub fn counters(&self, step: u32) -> Counters {
        self.steps.get(step as usize).counters
    }

    #[inline(always)]
    pub fn floor(&self, step: u32) -> u32 {
        if self.rounds.is_empty() { 0 } else { self.steps.get(step.min(self.steps()) as usize).floor }
    }

    pub fn round_starts(&self) -> Vec<u32> {
        self.rounds.iter().map(|round| round.0).filter(|&first| first <= self.steps()).collect()
    }

    fn rounds_begun(&self, step: u32) -> usize {
        self.rounds.partition_point(|round| round.0 <= step.max(1))
    }

    pub fn round(&self, step: u32) -> Option<Round> {
        let number = self.rounds_begun(step);
        let next_bound = self.rounds.get(number).filter(|next| next.0 == step + 1).map(|next| next.1);
        Some(Round { number: number as u32, bound: self.rounds[number.checked_sub(1)?].1, next_bound })
    }

    /// The last step so far of the round that `step` is in, or of a search without rounds.
    pub fn round_end(&self, step: u32) -> u32 {
        self.rounds.get(self.rounds_begun(step)).map_or(self.steps(), |next| next.0 - 1)
    }

    /// What `step`, from 1, took. The state is `None` for a stray.
    pub fn taken(&self, step: u32) -> (Option<State>, Event) {
        let event = self.event(self.steps.get(step as usize).first_event);
        (Some(event.state).filter(|&state| state != STRAY), event)
    }

    pub fn events_of(&self, step: u32) -> impl Iterator<Item = Event> {
        let numbers = self.steps.get(step as usize).first_event..self.events.len() as u32;
        let events = numbers.map(|number| self.event(number)).take_while(move |event| event.step == step);
        events.filter(|event| event.state != STRAY)
    }

    /// Where a state stands at `step`, the step that took it, and whether it is reopened.
    #[inline(always)]
    pub fn place(&self, state: State, step: u32) -> (Place, u32, bool) {
        let taken_at = self.taken_at[state as usize];
        if !(1..=step.saturating_add(1)).contains(&self.reached_at[state as usize]) {
            (Place::Unseen, 0, false)
        } else if taken_at == REPEATED || !self.rounds.is_empty() {
            self.at(state, step)
                .map_or((Place::Unseen, 0, false), |event| (event.now, event.step, event.is_reopened))
        } else {
            (if taken_at.wrapping_sub(1) < step { Place::Expanded } else { Place::Waiting }, taken_at, false)
        }
    }

    /// A state's last event up to `step`, within the round.
    #[inline(always)]
    pub fn at(&self, state: State, step: u32) -> Option<Event> {
        let mut event = self.event(self.latest[state as usize]);
        while event.step > step {
            let far = self.event(event.leap);
            event = if far.step > step { far } else { self.event(event.earlier) };
        }
        (event.now != Place::Unseen && event.step >= self.floor(step)).then_some(event)
    }

    /// A state's events up to `step` and within the round, the latest first.
    pub fn story(&self, state: State, step: u32) -> impl Iterator<Item = Event> {
        let floor = self.floor(step);
        std::iter::successors(self.at(state, step), |event| Some(self.event(event.earlier)))
            .take_while(move |event| event.now != Place::Unseen && event.step >= floor)
    }
}
