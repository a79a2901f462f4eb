//! The plain storage: a list of steps, each with its state, cost and parent. It asks nothing of their order, so it
//! holds what a `Record` cannot: a state that is taken twice, a cost that the rules do not give, or no state at all.

use super::{Arrival, Counters, Status, Storage, floor};
use crate::{
    memory::{AllocResult, Paged, grow, push, with_room},
    search::{Action, Cost, MOST_STEPS, State},
};

/// What a step takes that is no state, such as a place inside a wall.
const STRAY: State = State::MAX;

/// A state was pushed or taken.
#[derive(Clone, Copy, Default)]
struct Event {
    cost: Cost,
    state: State,
    step: u32,
    /// The step that took the parent, or 0.
    parent: u32,
    /// The state's event before this one, or 0.
    earlier: u32,
    /// One further back, as in a skew-binary list, so that any step is found in a few hops.
    leap: u32,
    leap_level: u8,
    action: Action,
    is_take: bool,
    /// Whether the state has by now been pushed or taken after it was expanded, within the round.
    is_reopened: bool,
}

impl Event {
    fn arrival(self) -> Arrival {
        Arrival { step: self.parent, action: self.action, cost: self.cost }
    }

    fn status(self) -> Status {
        if self.is_take { Status::Expanded(self.step) } else { Status::Waiting }
    }
}

/// The steps that first reached, took and reopened a state, side by side in one word. A picture of millions of states
/// cannot follow each one's events through memory within a frame. Each step is inverted, so that 0 stands for never.
#[derive(Clone, Copy, Default)]
struct FirstSteps(u64);

const REACHED: u32 = 0;
const TAKEN: u32 = 21;
const REOPENED: u32 = 42;
const NEVER: u32 = (1 << 21) - 1;
const _: () = assert!(MOST_STEPS < NEVER);

impl FirstSteps {
    #[inline(always)]
    fn get(self, which: u32) -> u32 {
        !(self.0 >> which) as u32 & NEVER
    }

    fn note(&mut self, which: u32, step: u32) {
        if self.get(which) == NEVER {
            self.0 |= u64::from(NEVER ^ step) << which;
        }
    }
}

pub struct StepList {
    /// In the order of time. Number 0 stands for none.
    events: Paged<Event>,
    /// Per state. They grow as states are reached, which spreads the work of filling them.
    latest: Vec<u32>,
    firsts: Vec<FirstSteps>,
    /// For step 0 and each finished step: the number of its take, which its pushes follow, and its counters.
    steps: Paged<(u32, Counters)>,
    /// The one under way.
    open: (u32, Counters),
    rounds: Vec<(u32, Cost)>,
}

impl StepList {
    /// Without a start it has no frontier, and no moves are known.
    pub fn new(states: usize, start: Option<State>) -> AllocResult<Self> {
        let mut list = Self {
            events: Paged::default(),
            latest: with_room(states)?,
            firsts: with_room(states)?,
            steps: Paged::default(),
            open: (1, Counters::default()),
            rounds: Vec::new(),
        };
        list.events.push(Event::default())?;
        start.into_iter().try_for_each(|start| list.push(start, Arrival::default()))?;
        list.finish_step().map(|()| list)
    }

    /// Begins a step.
    pub fn take(&mut self, state: Option<State>, way: Arrival) -> AllocResult {
        self.note(state.unwrap_or(STRAY), way, true, None)
    }

    /// A whole step of a search whose states hold more than their cells, so that only it can tell a repeat.
    pub fn take_own(&mut self, state: Option<State>, cost: Cost, is_repeat: bool) -> AllocResult {
        let before = self.open.1;
        self.note(state.unwrap_or(STRAY), Arrival { cost, ..Arrival::default() }, true, Some(is_repeat))?;
        self.open.1.reached = before.reached + u32::from(!is_repeat);
        self.open.1.repeats = before.repeats + u32::from(is_repeat);
        self.finish_step()
    }

    pub fn push(&mut self, state: State, way: Arrival) -> AllocResult {
        self.note(state, way, false, None)
    }

    /// Lets the start wait for the next round, which is no reopening.
    pub fn push_start(&mut self, start: State) -> AllocResult {
        self.push(start, Arrival::default())?;
        let event = self.events.pop().unwrap_or_default();
        self.events.push(Event { is_reopened: false, ..event })
    }

    /// The next step begins a round, to which every state is unseen.
    pub fn add_round(&mut self, bound: Cost) -> AllocResult {
        if !self.rounds.is_empty() {
            self.open.1 = Counters { reached: 0, waiting: 0, ..self.open.1 };
        }
        push(&mut self.rounds, (self.steps.len() as u32, bound))
    }

    pub fn finish_step(&mut self) -> AllocResult {
        self.open.1.largest = self.open.1.largest.max(self.open.1.waiting);
        self.steps.push(self.open)?;
        self.open.0 = self.events.len() as u32;
        Ok(())
    }

    fn event(&self, number: u32) -> Event {
        self.events.get(number as usize)
    }

    /// The status that an event found its state in.
    fn status_before(&self, event: Event) -> Status {
        let last = self.event(event.earlier);
        let is_in_round = event.earlier != 0 && last.step >= floor(&self.rounds, event.step);
        if is_in_round { last.status() } else { Status::Unseen }
    }

    fn note(&mut self, state: State, way: Arrival, is_take: bool, is_repeat: Option<bool>) -> AllocResult {
        let Arrival { step: parent, action, cost } = way;
        let step = self.steps.len() as u32;
        let mut event = Event { cost, state, step, parent, action, is_take, ..Event::default() };
        if state != STRAY {
            let index = state as usize;
            grow(&mut self.latest, index + 1, 0)?;
            grow(&mut self.firsts, index + 1, 0)?;
            event.earlier = std::mem::replace(&mut self.latest[index], self.events.len() as u32);
            let last = self.event(event.earlier);
            let far = self.event(last.leap);
            let joins = last.leap != 0 && last.leap_level == far.leap_level;
            (event.leap, event.leap_level) =
                if joins { (far.leap, last.leap_level + 1) } else { (event.earlier, 0) };
            let was = self.status_before(event);
            event.is_reopened =
                was != Status::Unseen && (last.is_reopened || is_repeat.unwrap_or(last.is_take));

            let firsts = &mut self.firsts[index];
            let counters = &mut self.open.1;
            counters.reached += u32::from(was == Status::Unseen);
            counters.waiting = counters.waiting + u32::from(!is_take) - u32::from(was == Status::Waiting);
            counters.repeats += u32::from(is_take && firsts.get(TAKEN) != NEVER);
            for (which, holds) in [(REACHED, true), (TAKEN, is_take), (REOPENED, event.is_reopened)] {
                firsts.note(which, if holds { step } else { NEVER });
            }
        }
        self.events.push(event)
    }

    /// A state's last event up to `step`, in any round.
    #[inline(always)]
    fn last(&self, state: State, step: u32) -> Option<Event> {
        let mut number = *self.latest.get(state as usize)?;
        while self.event(number).step > step {
            let event = self.event(number);
            number = if self.event(event.leap).step > step { event.leap } else { event.earlier };
        }
        (number != 0).then(|| self.event(number))
    }

    fn in_round(&self, state: State, step: u32) -> Option<Event> {
        self.last(state, step).filter(|event| event.step >= floor(&self.rounds, step))
    }
}

impl Storage for StepList {
    fn steps(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    fn taken(&self, step: u32) -> Option<State> {
        Some(self.event(self.steps.get(step as usize).0).state).filter(|&state| state != STRAY)
    }

    fn way_taken(&self, step: u32) -> Arrival {
        self.event(self.steps.get(step as usize).0).arrival()
    }

    fn arrival(&self, state: State, step: u32) -> Option<Arrival> {
        self.in_round(state, step).map(Event::arrival)
    }

    fn standing(&self, state: State, step: u32) -> (Status, bool) {
        self.in_round(state, step)
            .map_or((Status::Unseen, false), |event| (event.status(), event.is_reopened))
    }

    fn shades(&self, first: State, offsets: &[u32], step: u32, shades: &mut [Option<Status>]) {
        for (shade, offset) in shades.iter_mut().zip(offsets) {
            let firsts = self.firsts.get((first + offset) as usize).copied().unwrap_or_default();
            *shade = match firsts.get(TAKEN) {
                _ if step < firsts.get(REACHED) => Some(Status::Unseen),
                _ if !self.rounds.is_empty() => {
                    let (status, is_reopened) = self.standing(first + offset, step);
                    (!is_reopened).then_some(status)
                }
                _ if firsts.get(REOPENED) <= step => None,
                taken => Some(if taken <= step { Status::Expanded(taken) } else { Status::Waiting }),
            };
        }
    }

    fn last_event(&self, state: State, step: u32) -> Option<u32> {
        self.last(state, step).map(|event| event.step)
    }

    fn changes(&self, step: u32, visit: &mut dyn FnMut(State, Status, Status)) {
        let events =
            (self.steps.get(step as usize).0..self.events.len() as u32).map(|number| self.event(number));
        for event in events.take_while(|event| event.step == step).filter(|event| event.state != STRAY) {
            visit(event.state, self.status_before(event), event.status());
        }
    }

    fn counters(&self, step: u32) -> Counters {
        self.steps.get(step as usize).1
    }

    fn rounds(&self) -> &[(u32, Cost)] {
        &self.rounds
    }
}
