//! A folder with a student's files, in which commands are run.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::{common, programs};

static OTHERS: LazyLock<PathBuf> = LazyLock::new(|| programs::compiled("others"));

pub struct Desk(pub TempDir);

pub struct Ran {
    pub status: i32,
    /// Standard output, then standard error.
    pub text: String,
}

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    pub fn run(&self, line: &str) -> Ran {
        self.run_with(&[], line)
    }

    pub fn run_with(&self, variables: &[(&str, &str)], line: &str) -> Ran {
        let words = shlex::split(line).unwrap().into_iter();
        let words = words.map(|word| if word == "OTHERS" { OTHERS.clone() } else { word.into() });
        let output =
            common::binary().envs(variables.iter().copied()).current_dir(&self.0).args(words).output().unwrap();
        Ran {
            status: output.status.code().unwrap(),
            text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

impl Ran {
    #[track_caller]
    pub fn is(&self, status: i32, words: &[&str]) -> &Self {
        let text = self.text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            self.status == status && words.iter().all(|words| text.contains(words)),
            "{}\n{}",
            self.status,
            self.text
        );
        self
    }

    #[track_caller]
    pub fn lacks(&self, words: &str) {
        assert!(!self.text.replace('\n', " ").contains(words), "{}", self.text);
    }
}
