//! How the output of one problem is judged.

use std::sync::Arc;

use super::check::judge_of;
use super::items::{NoPathNumber, has_numbers};
use super::numbers::{Extra, OutputForm, Unjudged};
use super::output::right_output;
use super::solved::{Distance, Solved};
use super::stated;
use super::verdict::Ruling;
use crate::map::read::statement::Printing;
use crate::map::{Map, MapFile, Rules};
use crate::search::Wanted;

/// The cases of a long file on which each form of output is tried.
const MOST_TRIED: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Marker(Method);

#[derive(Clone, Debug)]
enum Method {
    /// The whole output of War Chess or the Princess.
    Rules,
    Words(Printing),
    /// The forms that are still possible, of which there is at least one. An output is wrong only if it is wrong in all.
    Numbers(Vec<OutputForm>),
}

/// Some cases, and an output for them.
#[derive(Clone, Copy)]
pub(crate) struct Answered<'a> {
    pub cases: &'a [Arc<Map>],
    pub output: &'a str,
}

/// Rules on one case after another, and keeps nothing of those that are past.
pub(crate) type Judge<'a> = Box<dyn FnMut(&Arc<Map>) -> Ruling + 'a>;

fn solved(cases: impl IntoIterator<Item = Arc<Map>>) -> Vec<Solved> {
    cases.into_iter().map(|map| Solved::of(&map, Wanted::Length)).collect()
}

/// The rulings on the first of `total` cases.
fn rulings(form: OutputForm, cases: &[Solved], total: usize, output: &str) -> Vec<Ruling> {
    let printed = &mut Unjudged::new(output);
    (1..).zip(cases).map(|(number, case)| form.rule(case, printed, number == total)).collect()
}

/// The form under which the most cases are answered rightly, and then the most of them at all.
fn best_form(forms: &[OutputForm], cases: &[Solved], total: usize, output: &str) -> OutputForm {
    let (mut best, mut fewest) = (forms[0], [usize::MAX; 2]);
    for &form in forms {
        let rulings = rulings(form, cases, total, output);
        let wrong = rulings.iter().filter(|ruling| ruling.fault().is_some()).count();
        let faults = [wrong, rulings.iter().filter(|ruling| !ruling.is_whole).count()];
        if wrong == 0 {
            return form;
        } else if faults < fewest {
            (best, fewest) = (form, faults);
        }
    }
    best
}

impl Marker {
    pub(crate) fn new(rules: Rules, printing: &Printing) -> Self {
        Self(match rules {
            _ if super::is_known(rules) => Method::Rules,
            _ if printing.is_stated() => Method::Words(printing.clone()),
            _ => Method::Numbers(OutputForm::all_with(Extra::Nothing).collect()),
        })
    }

    /// The marker for the problem of `file`, with all that the outputs of its samples show.
    pub(crate) fn of(file: &MapFile) -> Self {
        let mut marker = Self::new(file.cases()[0].rules(), &file.statement.printing);
        for sample in &file.samples {
            let cases: Vec<Arc<Map>> = file.all_cases().skip(sample.cases.start).take(sample.cases.len()).collect();
            marker.learn_from_right(Answered { cases: &cases, output: &sample.output });
        }
        marker
    }

    /// Whether an `output` of a sample says anything that this marker can compare. `YES` alone answers some question
    /// that we do not know.
    pub(crate) fn understands(&self, output: &str) -> bool {
        !self.compares_only_numbers() || has_numbers(output)
    }

    pub(crate) fn compares_only_numbers(&self) -> bool {
        matches!(self.0, Method::Numbers(_))
    }

    /// Whether the answers of several cases could be told apart.
    pub(crate) fn takes_many_cases(&self) -> bool {
        !matches!(&self.0, Method::Numbers(forms) if forms.iter().any(|form| form.extra == Extra::Rest))
    }

    fn learn_from_right(&mut self, sample: Answered<'_>) {
        let narrowed = self.narrowed(sample, |ruling| ruling.fault().is_none());
        let Some(narrowed) = narrowed.filter(|_| self.understands(sample.output)) else { return };
        *self = narrowed;
        let Method::Numbers(forms) = &mut self.0 else { return };
        let cases = solved(sample.cases.iter().cloned());
        let rulings = rulings(forms[0], &cases, cases.len(), sample.output);
        let shown = cases.iter().zip(&rulings).filter(|(case, _)| !case.has_cycle()).find_map(|(case, ruling)| {
            let at = forms[0].wanted(case).iter().position(|asked| asked.distance == Distance::NoPath)?;
            ruling.lines.get(at)
        });
        if let Some(shown) = shown {
            let number = shown.parse().ok().filter(|number: &f64| number.is_finite());
            for form in forms {
                form.no_path = NoPathNumber::Shown(number);
            }
        }
    }

    /// A marker with only the forms under which each ruling on the `run` `is_fine`. `None` if there are no such forms.
    pub(crate) fn narrowed(&self, run: Answered<'_>, is_fine: impl Fn(&Ruling) -> bool) -> Option<Self> {
        let Method::Numbers(forms) = &self.0 else { return self.check(run).iter().all(is_fine).then(|| self.clone()) };
        let cases = solved(run.cases.iter().cloned());
        let fits = |&form: &OutputForm| rulings(form, &cases, cases.len(), run.output).iter().all(&is_fine);
        let fitting: Vec<OutputForm> = forms.iter().copied().filter(fits).collect();
        (!fitting.is_empty()).then_some(Self(Method::Numbers(fitting)))
    }

    /// A marker that also lets a program print more than its answers, such as a path.
    pub(crate) fn with_extras(&self) -> Self {
        let extras = [Extra::Numbers, Extra::Line, Extra::Rest].into_iter().flat_map(OutputForm::all_with);
        if self.compares_only_numbers() { Self(Method::Numbers(extras.collect())) } else { self.clone() }
    }

    /// A judge for the `total` cases of an `output`. The `first` of them show which form the output has.
    fn judge<'a>(&'a self, first: impl Iterator<Item = Arc<Map>>, total: usize, output: &'a str) -> Judge<'a> {
        let (mut printed, mut case) = (Unjudged::new(output), 0);
        match &self.0 {
            Method::Rules => Box::new(judge_of(output, total)),
            Method::Words(printing) => Box::new(move |map| {
                case += 1;
                stated::rule(printing, &Solved::of(map, stated::wanted(printing)), &mut printed, case == total)
            }),
            Method::Numbers(forms) => {
                let form = best_form(forms, &solved(first), total, output);
                Box::new(move |map| {
                    case += 1;
                    form.rule(&Solved::of(map, Wanted::Length), &mut printed, case == total)
                })
            }
        }
    }

    pub(crate) fn judge_of_file<'a>(&'a self, file: &MapFile, output: &'a str) -> Judge<'a> {
        self.judge(file.all_cases().take(MOST_TRIED), file.case_count(), output)
    }

    /// One ruling for each case.
    pub(crate) fn check(&self, Answered { cases, output }: Answered<'_>) -> Vec<Ruling> {
        let mut judge = self.judge(cases.iter().cloned(), cases.len(), output);
        cases.iter().map(&mut judge).collect()
    }

    /// What a right program prints.
    pub(crate) fn right_output(&self, cases: &[Arc<Map>]) -> String {
        match &self.0 {
            Method::Rules => cases.iter().map(right_output).collect(),
            Method::Words(printing) => {
                let mut text = Vec::new();
                for Solved { problem, answer } in cases.iter().map(|map| Solved::of(map, stated::wanted(printing))) {
                    // Writing to memory cannot fail.
                    let _ = stated::write(&mut text, printing, &problem, &answer);
                }
                String::from_utf8_lossy(&text).into_owned()
            }
            Method::Numbers(forms) => {
                solved(cases.iter().cloned()).iter().map(|case| forms[0].right_output(case)).collect()
            }
        }
    }
}
