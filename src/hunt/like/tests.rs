//! Inputs come in the sample's own layout.

use super::*;
use crate::map::read::SampleText;
use crate::map::{EdgeForm, Rules};

fn imitation(sample: &str, options: &ReadOptions) -> Imitation {
    let samples = SampleInput::read_all(&[SampleText { input: sample.to_owned(), output: None }], options).unwrap();
    Imitation::of(&samples, options, false, Marker::new(Rules::Grid, &Default::default())).unwrap()
}

/// How `other`, read as the `sample` is, is written in the sample's layout.
fn written(sample: &str, options: &ReadOptions, other: &str) -> String {
    let cases = |text: &str| MapFile::read_with(text, options).unwrap().cases().to_vec();
    let like = imitation(sample, options);
    for map in like.random(40, 5, &mut Dice::new(1)) {
        let again = MapFile::read_with(like.input(&[Arc::clone(&map)]), &like.options).unwrap();
        assert!(again.cases()[0].is_like(&map), "{sample}");
    }
    like.input(&cases(other))
}

#[test]
fn a_grid_keeps_its_count_size_line_separators_and_closing_line() {
    let options =
        ReadOptions { legend: Some("#=wall .=floor S=start E=goal".parse().unwrap()), ..ReadOptions::default() };
    let (one, two) = ("2 3\nS#.\n..E\n", "2 3\nS#.\n..E\n1 2\nES\n");
    for (sample, other, expected) in [
        ("1\n1 4\nS..E\n", two, "2\n2 3\nS#.\n..E\n1 2\nES\n"),
        ("4 2\nS..E\n....\n0 0\n", two, "3 2\nS#.\n..E\n2 1\nES\n0 0\n"),
        ("2 4 17\nS..E\n....\n\n1 3 9\nS.E\n", two, "2 3 17\nS#.\n..E\n\n1 2 17\nES\n"),
        ("2 4\nS . . E\n. . . .\n", one, "2 3\nS # .\n. . E\n"),
        ("S..E\n....\n\nS.E\n...\n", two, "S#.\n..E\n\nES\n"),
        ("grid = [\"S..E\", \"....\"]\n", one, "grid = [\"S#.\", \"..E\"]\n"),
    ] {
        assert_eq!(written(sample, &options, other), expected);
    }
}

#[test]
fn a_graph_keeps_its_numbering_and_the_place_of_its_start() {
    let options = ReadOptions { edges: Some(EdgeForm::Directed), ..ReadOptions::default() };
    for (sample, other, expected) in [
        ("2 1 1\n1 2 5\n", "edges: directed\n3 2 2\n2 1 7\n2 3 1\n", "3 2 2\n2 1 7\n2 3 1\n"),
        ("1\n2\n1\n0 1\n", "3 2\n0 2\n2 1\n", "1\n3\n2\n0 2\n2 1\n"),
        (
            "times = [[1,2,4],[2,3,1]], n = 3, k = 1\n",
            "edges: directed\n4 3 2\n2 1 7\n2 3 1\n2 4 1\n",
            "times = [[2,1,7],[2,3,1],[2,4,1]], n = 4, k = 2\n",
        ),
    ] {
        assert_eq!(written(sample, &options, other), expected);
    }
}

#[test]
fn a_number_that_may_be_a_time_limit_is_never_reached() {
    let sample = "2 4 6\nS..E\n.#..\n";
    let like = imitation(sample, &ReadOptions::default());
    let answers: Vec<Distance> = like.random(200, 7, &mut Dice::new(1)).iter().flat_map(open_distances).collect();
    let late = "1 4 9\nS..E\n1 4 3\nS..E\n";
    let late = imitation(late, &ReadOptions::default());
    assert_eq!([0, 1].map(|case| late.may_be_late(&late.samples[0].cases[case])), [false, true]);
    assert!(answers.contains(&Distance::Finite(5.0)));
    assert!(answers.iter().all(|answer| matches!(answer, Distance::Finite(..6.0))));
}
