//! The app and its screen together, driven by the keys that a user presses.

mod chinese;
mod drawing;
mod editing;
mod graph_editing;
mod graphs;
mod grids;
mod jobs;
mod layers;
mod less_at_once;
mod lessons;
mod monkey;
mod pictures;
mod saving;
mod screens;
mod sentences;
mod stepping;
mod truth;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::{Depth, Theme, frame};
use crate::app::action::Action;
use crate::app::effect::{DiskReply, Effect};
use crate::app::input::{Key, Mouse};
use crate::app::layout::{GridPane, Pane, Picture};
use crate::app::{App, Setup};
use crate::map::document::{Document, Origin};
use crate::map::{Cell, MapFile, Move, Node, ReadOptions, builtin};

const COLOUR: Theme = Theme { depth: Depth::Truecolor, ascii: false, light: false };

struct User {
    app: App,
    /// What the app has asked for and nobody has answered.
    effects: Vec<Effect>,
}

/// An 80x24 screen on a built-in map, or on the text of a file called `map.txt`.
fn open(map: &str) -> User {
    let document = match builtin::find(map) {
        Some(builtin) => Document::builtin(builtin, ReadOptions::default()).unwrap(),
        None => Document::new(
            Origin::File { path: "map.txt".into(), known: true },
            MapFile::read(map).unwrap(),
            ReadOptions::default(),
        ),
    };
    User { app: App::new(document, &Setup::default(), Size::new(80, 24)), effects: Vec::new() }
}

impl Pane {
    fn grid(&self) -> GridPane {
        let Picture::Grid(pane) = &self.picture else { panic!("a graph") };
        pane.clone()
    }
}

impl User {
    fn cell_of(&self, node: Node) -> Cell {
        self.app.problem().grid().unwrap().cell(node)
    }

    fn cursor(&self) -> Option<Cell> {
        self.app.player().cursor.map(|node| self.cell_of(node))
    }
}

fn key(name: &str) -> Key {
    match name {
        "Right" => Key::Arrow(Move::RIGHT),
        "Left" => Key::Arrow(Move::LEFT),
        "Up" => Key::Arrow(Move::UP),
        "Down" => Key::Arrow(Move::DOWN),
        "Ctrl-T" => Key::Ctrl('t'),
        "Ctrl-V" => Key::Ctrl('v'),
        "Ctrl-Z" => Key::Ctrl('z'),
        "Home" => Key::Home,
        "End" => Key::End,
        "Delete" => Key::Delete,
        "Tab" => Key::Tab,
        "Enter" => Key::Enter,
        "Esc" => Key::Esc,
        "Space" => Key::Char(' '),
        "Backspace" => Key::Backspace,
        "PageDown" => Key::PageDown,
        "PageUp" => Key::PageUp,
        _ => Key::Char(name.parse().unwrap()),
    }
}

impl User {
    /// Opens the map anew, as `--algo` or `--compare` would.
    fn run(&mut self, algorithms: &[crate::search::Algorithm]) -> &mut Self {
        let setup = Setup::default().running(algorithms.to_vec());
        self.app = App::new(self.app.document().clone(), &setup, self.app.size());
        self.catch_up()
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.effects.extend(self.app.update(action));
        self
    }

    fn disk(&mut self, reply: DiskReply) -> &mut Self {
        self.act(Action::Disk(reply))
    }

    /// Keys such as `Right*3 x`, with no time for long work between them.
    fn rush(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let (name, times) = word.split_once('*').map_or((word, 1), |(name, times)| (name, times.parse().unwrap()));
            (0..times).for_each(|_| _ = self.act(Action::Key(key(name))));
        }
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().fold(self, |user, word| user.rush(word).catch_up())
    }

    fn catch_up(&mut self) -> &mut Self {
        while self.app.ticket().is_some() || self.app.is_due() {
            self.effects.extend(self.app.work());
        }
        self
    }

    /// Lets play run until it stops.
    fn watch(&mut self) -> &mut Self {
        while let Some(tick) = self.app.player().playback.map(|playback| playback.time_to_next()) {
            self.act(Action::Tick(tick)).catch_up();
        }
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.act(Action::Resize(Size::new(width, height)))
    }

    fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.act(Action::Mouse(Mouse::Press(Position::new(x, y)))).act(Action::Mouse(Mouse::Release)).catch_up()
    }

    fn screen(&self) -> String {
        text(&frame(&self.app, COLOUR))
    }

    /// Line breaks and runs of spaces do not matter. Chinese wraps where it has no space.
    fn shows(&self, words: &str) -> bool {
        let screen = self.screen();
        let pieces: Vec<&str> = screen.split_whitespace().collect();
        screen.contains(words)
            || pieces.join(" ").contains(words)
            || !words.is_ascii() && pieces.concat().contains(words)
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "no {words:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.shows(words), "{words:?} in\n{}", self.screen());
        self
    }
}

/// Whether every character is ASCII, or two columns wide in every terminal.
fn is_of_certain_width(screen: &str) -> bool {
    screen.chars().all(|c| c.is_ascii() || crate::words::width(&c.to_string()) == 2)
}

fn text(frame: &Buffer) -> String {
    let row = |row: &[ratatui::buffer::Cell]| {
        let is_covered = |at: usize| at > 0 && crate::words::width(row[at - 1].symbol()) > 1;
        (0..row.len())
            .filter(|&at| !is_covered(at))
            .map(|at| row[at].symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
            + "\n"
    };
    frame.content.chunks(frame.area.width.max(1).into()).map(row).collect()
}
