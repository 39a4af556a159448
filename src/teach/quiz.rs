//! Asking what the next step will be: of every step, or of about ten that tell whether the search is understood.

use std::collections::HashMap;

use super::AlgorithmWords;
use super::narrate::{self, is_from_stale_entry};
use super::remark::capitalised;
use crate::map::{Dice, Node};
use crate::rules::{Reason, Value};
use crate::search::{Event, Order, Outcome, Phase, Relax, Search, Step, Waiting};
use crate::words::t;

const QUESTIONS: usize = 10;
const MOST_CHOICES: usize = 4;
/// A quiz draws on so many steps from the start, which can all be gone back to at once.
const MOST_STEPS: usize = 16_000;
/// No kind of question, and so no one answer, may make up more of a quiz.
const MOST_OF_A_KIND: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Pops(Node),
    Offers(Value),
    Unchanged,
    ImprovedAndQueued,
    ImprovedOnly,
    /// For an algorithm that has no queue.
    Improved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub step: Step,
    pub choices: Vec<Guess>,
    pub answer: Guess,
    /// The step in which each choice was queued, where the quiz has leapt over those steps.
    queued_at: Vec<u64>,
}

/// What makes a step worth a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
enum QuestionKind {
    Pop,
    Offer,
    Queued,
    NotQueued,
    Refused,
}

struct RankedQuestion {
    kind: QuestionKind,
    /// Whether a careless answer would be wrong.
    is_tricky: bool,
    question: Question,
}

impl Question {
    /// Asks about `step`, which `search` is about to take.
    pub(crate) fn about(search: &Search, step: Step) -> Self {
        match step.relax() {
            Some(relax @ Relax { offer: Some(offer), .. }) if is_left_out_by_proof(search, &relax) => {
                Self::on_offer(search, step, offer, &mut Dice::new(step.number))
            }
            Some(relax) => Self::on_fate(search, step, relax),
            None => Self::on_next_pop(search, step),
        }
    }

    fn on_next_pop(search: &Search, step: Step) -> Self {
        // A short queue is padded out with cells around the last one, so that there is something to choose.
        let nearby = search.problem().neighbours(search.step().node());
        let mut nodes: Vec<Node> = Vec::new();
        for node in search.waiting().map(|entry| entry.node).take(4 * MOST_CHOICES).chain(nearby) {
            if nodes.len() < MOST_CHOICES && !nodes.contains(&node) {
                nodes.push(node);
            }
        }
        nodes.sort();
        Self::new(step, nodes.into_iter().map(Guess::Pops).collect(), Guess::Pops(step.node()))
    }

    fn new(step: Step, choices: Vec<Guess>, answer: Guess) -> Self {
        Self { step, choices, answer, queued_at: Vec::new() }
    }

    fn on_offer(search: &Search, step: Step, offer: Value, dice: &mut Dice) -> Self {
        let unit = search.unit();
        let most_below = if search.problem().has_negative_edge() { Value::MAX } else { offer / unit };
        let least = offer - unit * (dice.below(MOST_CHOICES) as Value).min(most_below);
        let choices = (0..MOST_CHOICES as Value).map(|above| Guess::Offers(least + above * unit)).collect();
        Self::new(step, choices, Guess::Offers(offer))
    }

    fn on_fate(search: &Search, step: Step, relax: Relax) -> Self {
        if !search.algorithm().has_queue() {
            let answer = if relax.outcome == Outcome::Improved { Guess::Improved } else { Guess::Unchanged };
            return Self::new(step, vec![Guess::Improved, Guess::Unchanged], answer);
        }
        let answer = match relax.outcome {
            Outcome::Improved if relax.queued => Guess::ImprovedAndQueued,
            Outcome::Improved => Guess::ImprovedOnly,
            _ => Guess::Unchanged,
        };
        Self::new(step, vec![Guess::ImprovedAndQueued, Guess::ImprovedOnly, Guess::Unchanged], answer)
    }

    pub(crate) fn is_about_pop(&self) -> bool {
        matches!(self.answer, Guess::Pops(_))
    }

    /// `search` stands at the step before.
    pub(crate) fn prompt(&self, search: &Search) -> String {
        let (problem, algorithm) = (search.problem(), search.algorithm().title());
        let Some(relax) = self.step.relax() else {
            return match search.algorithm().has_queue() {
                true => t!("ask-pop", algorithm, dated = !self.queued_at.is_empty(), things = problem.things()),
                false => t!("ask-turn", things = problem.things()),
            };
        };
        let (node, terrain) = (problem.name(relax.to), narrate::terrain_name(problem, relax.to));
        let (stale, amount) = (is_from_stale_entry(search, &relax), problem.amount(relax.from_value));
        let source = capitalised(&t!("source", stale, from = problem.name(relax.from), amount));
        let (reached, old) = (relax.old.is_some(), problem.amount(relax.old.unwrap_or_default()));
        let (edge, cost) =
            (narrate::edge(problem, relax.from, relax.to), problem.number(relax.cost.unwrap_or_default()));
        let question = match (self.answer, relax.reason) {
            (Guess::Offers(_), Reason::Edge) => t!("ask-edge-offer", edge, cost),
            (Guess::Offers(_), _) => t!("ask-offer", terrain, cell = node),
            (_, Reason::Edge) => t!("ask-edge", edge, cost, cell = node, reached, old),
            _ => t!("ask-relax", terrain, cell = node, reached, old, things = problem.things()),
        };
        crate::words::sentences([source, question])
    }

    /// `guess` in a few words.
    pub(crate) fn label(&self, guess: Guess, search: &Search) -> String {
        let queued_at = self.choices.iter().zip(&self.queued_at).find(|(choice, _)| **choice == guess);
        match (guess, queued_at) {
            (Guess::Pops(node), Some((_, step))) => t!("guess-pop", cell = search.problem().name(node), step),
            (Guess::Pops(node), None) => search.problem().name(node),
            (Guess::Offers(value), _) => search.problem().amount(value),
            (Guess::Unchanged, _) => t!("guess-unchanged"),
            (Guess::ImprovedAndQueued, _) => t!("guess-queued"),
            (Guess::Improved, _) => t!("guess-updated"),
            (Guess::ImprovedOnly, _) => t!("guess-not-queued"),
        }
    }

    /// What was asked and its answer, for a summary.
    pub(crate) fn recap(&self, search: &Search) -> String {
        let (node, answer) = (search.problem().name(self.step.node()), self.label(self.answer, search));
        match self.answer {
            Guess::Pops(_) => t!("recap-pop", cell = node),
            Guess::Offers(_) => t!("recap-offer", cell = node, answer),
            _ => t!("recap-fate", cell = node, answer),
        }
    }
}

/// Whether the offer that `search` is about to make is taken but not queued, only because it proves a negative cycle.
/// That depends on a count of edges, which the screen does not show.
fn is_left_out_by_proof(search: &Search, relax: &Relax) -> bool {
    let is_in_queue = matches!(search.phase(relax.to), Phase::Queued | Phase::QueuedAgain);
    let would_be_queued = search.problem().has_negative_edge() && search.algorithm().policy().queues(is_in_queue);
    relax.outcome == Outcome::Improved && would_be_queued && !relax.queued
}

/// The questions of one quiz on the run of `search`, in step order. A run with no choice to make has none.
pub(crate) fn telling(search: &Search, seed: u64) -> Vec<Question> {
    let dice = &mut Dice::new(seed);
    let mut candidates = candidates(search.restarted(), dice);
    dice.shuffle(&mut candidates);
    candidates.sort_by_key(|candidate| !candidate.is_tricky);

    let mut questions: Vec<Question> = Vec::new();
    for kind in (0..MOST_OF_A_KIND).flat_map(|_| <QuestionKind as strum::VariantArray>::VARIANTS) {
        let is_unasked =
            |candidate: &&RankedQuestion| questions.iter().all(|asked| asked.step != candidate.question.step);
        let next = candidates.iter().filter(|candidate| candidate.kind == *kind).find(is_unasked);
        questions.extend(next.filter(|_| questions.len() < QUESTIONS).map(|candidate| candidate.question.clone()));
    }
    deal_answers(&mut questions, dice);
    questions.sort_by_key(|question| question.step.number);
    questions
}

/// Turns each question's choices so that every key is right about as often as any other.
fn deal_answers(questions: &mut [Question], dice: &mut Dice) {
    let mut uses = [0; MOST_CHOICES];
    questions.sort_by_key(|question| question.choices.len());
    for question in questions {
        let (len, first) = (question.choices.len(), dice.below(question.choices.len()));
        let place = (first..len).chain(0..first).min_by_key(|&place| uses[place]).unwrap_or(0);
        let at = question.choices.iter().position(|&choice| choice == question.answer).unwrap_or(0);
        question.choices.rotate_right((len + place - at) % len);
        if question.is_about_pop() {
            question.queued_at.rotate_right((len + place - at) % len);
        }
        uses[place] += 1;
    }
}

fn candidates(mut search: Search, dice: &mut Dice) -> Vec<RankedQuestion> {
    let (mut found, mut queued_at) = (Vec::new(), HashMap::<Node, u64>::new());
    for _ in 0..MOST_STEPS {
        let front: Vec<Waiting> = search.waiting().take(MOST_CHOICES).collect();
        let Some(step) = search.next() else { break };
        match step.event {
            Event::Relax(relax) => {
                if relax.queued {
                    queued_at.insert(relax.to, step.number);
                }
                found.extend(on_fate(&search, step, relax).into_iter().chain(on_offer(&search, step, relax, dice)));
            }
            _ => found.extend(on_pop(&search, step, front, &queued_at)),
        }
    }
    found
}

fn on_fate(search: &Search, step: Step, relax: Relax) -> Option<RankedQuestion> {
    let is_tempting = relax.offer.zip(relax.old).is_none_or(|(offer, old)| !search.problem().prefers(old, offer));
    let (kind, is_tricky) = match relax.outcome {
        Outcome::Blocked => return None,
        // What happens then depends on a count of edges, which the screen does not show.
        _ if search.proved_cycle() => return None,
        Outcome::Improved if relax.queued => (QuestionKind::Queued, relax.is_correction()),
        Outcome::Improved => (QuestionKind::NotQueued, relax.is_correction()),
        _ => (QuestionKind::Refused, is_tempting && (relax.outcome != Outcome::TooCostly || relax.from_value > 0)),
    };
    Some(RankedQuestion { kind, is_tricky, question: Question::on_fate(search, step, relax) })
}

fn on_offer(search: &Search, step: Step, relax: Relax, dice: &mut Dice) -> Option<RankedQuestion> {
    let offer = relax.offer?;
    let is_tricky = (offer - relax.from_value).abs() != search.unit();
    Some(RankedQuestion {
        kind: QuestionKind::Offer,
        is_tricky,
        question: Question::on_offer(search, step, offer, dice),
    })
}

/// `front` is the head of the queue before the pop. Its order must follow from what the question shows.
fn on_pop(
    search: &Search,
    step: Step,
    mut front: Vec<Waiting>,
    queued_at: &HashMap<Node, u64>,
) -> Option<RankedQuestion> {
    let age = |entry: &Waiting| queued_at.get(&entry.node).copied();
    let is_plain = front.len() > 1 && front.iter().all(|entry| !entry.stale && age(entry).is_some());
    if !is_plain || search.algorithm().policy().order() == Order::Deque {
        return None;
    }
    let is_rival =
        |entry: &Waiting| search.problem().prefers(entry.value, front[0].value) || age(entry) < age(&front[0]);
    let is_tricky = front.iter().any(is_rival);
    front.sort_by_key(|entry| entry.node);
    let choices = front.iter().map(|entry| Guess::Pops(entry.node)).collect();
    let queued_at = front.iter().filter_map(age).collect();
    Some(RankedQuestion {
        kind: QuestionKind::Pop,
        is_tricky,
        question: Question { step, choices, answer: Guess::Pops(step.node()), queued_at },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::builtin;
    use crate::map::samples::map;
    use crate::rules::{Direction, Problem};
    use crate::search::Algorithm;

    #[test]
    fn no_key_and_no_answer_wins_by_habit() {
        for (seed, builtin) in (0..).zip(builtin::ALL) {
            let map = map(builtin.text);
            for algorithm in Algorithm::all_for(&Problem::forward(&map)) {
                let search = Search::new(&map, algorithm, Direction::Forward).unwrap();
                let questions = telling(&search, seed);
                let wins =
                    |habit: &dyn Fn(&Question) -> bool| questions.iter().filter(|question| habit(question)).count();
                // A small graph has fewer kinds of step to ask about.
                let least = if map.graph().is_some() { 5 } else { 7 };
                assert!((least..=10).contains(&questions.len()), "{} {algorithm:?}: {}", builtin.name, questions.len());
                for key in 0..4 {
                    assert!(wins(&|question| question.choices.get(key) == Some(&question.answer)) <= 4);
                }
                for answer in [Guess::Unchanged, Guess::Improved, Guess::ImprovedOnly, Guess::ImprovedAndQueued] {
                    assert!(wins(&|question| question.answer == answer) <= 3);
                }
                assert!(questions.iter().all(|question| search.clone().any(|step| step == question.step)));
            }
        }
    }

    #[test]
    fn no_question_needs_a_count_of_edges_or_a_queue_that_there_is_not() {
        let map = map(builtin::find("negative-cycle").unwrap().text);
        for algorithm in [Algorithm::Spfa, Algorithm::Slf, Algorithm::Requeue, Algorithm::BellmanFord] {
            let mut search = Search::new(&map, algorithm, Direction::Forward).unwrap();
            let mut questions: Vec<Question> = (0..20).flat_map(|seed| telling(&search, seed)).collect();
            while let Some(step) = search.clone().next() {
                questions.push(Question::about(&search, step));
                search.next();
            }
            for question in questions {
                let is_proof = question.step.number == search.step_number();
                assert!(!is_proof || question.answer != Guess::ImprovedOnly, "{algorithm:?}");
                assert!(algorithm.has_queue() || !question.choices.contains(&Guess::ImprovedAndQueued));
            }
        }
    }

    #[test]
    fn the_second_wave_is_asked_about_every_kind_of_step() {
        let search = Search::new(&map(builtin::find("second-wave").unwrap().text), Algorithm::Spfa, Direction::Forward);
        let questions = telling(&search.unwrap(), 0);
        let corrects = |question: &Question| question.step.relax().is_some_and(|relax| relax.is_correction());
        assert_eq!(questions.len(), 10);
        assert!(questions.iter().any(|question| corrects(question) && question.answer == Guess::ImprovedAndQueued));
        assert!(questions.iter().any(|question| matches!(question.answer, Guess::Offers(_))));
        assert!(questions.iter().any(Question::is_about_pop));
    }
}

/// A question and its first answer, which alone counts.
#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub question: Question,
    pub is_right: bool,
}
