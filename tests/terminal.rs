//! The real binary in a pseudo-terminal.
#![cfg(unix)]

use std::fs;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;
use vt100::MouseProtocolMode;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const HOME: &str = ".home";
const RIGHT: &str = "\x1b[C";

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    written: Vec<u8>,
}

/// Runs a shell script in which `$W` is the binary.
fn spawn(folder: &TempDir, script: &str) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let pair = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new("bash");
    command.args(["-c", script]);
    command.cwd(folder.path());
    command.env("W", env!("CARGO_BIN_EXE_wayfront"));
    command.env("HOME", folder.path().join(HOME));
    command.env("TERM", "xterm-256color");
    command.env("WAYFRONT_LANG", "en");
    ["XDG_STATE_HOME", "COLORTERM", "NO_COLOR"].into_iter().for_each(|name| command.env_remove(name));
    fs::create_dir_all(folder.path().join(HOME)).unwrap();
    (pair.master, pair.slave.spawn_command(command).unwrap())
}

fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "{what} never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Terminal {
    fn start(folder: &TempDir, script: &str) -> Self {
        let (master, child) = spawn(folder, script);
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(read @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..read].to_vec());
            }
        });
        Self {
            keys: master.take_writer().unwrap(),
            master,
            child,
            output,
            screen: vt100::Parser::default(),
            written: Vec::new(),
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        while !self.screen.screen().contents().contains(text) {
            let bytes = self
                .output
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("no {text:?} in\n{}", self.screen.screen().contents()));
            self.screen.process(&bytes);
            self.written.extend(bytes);
        }
        self
    }

    fn signal(&mut self, signal: &str) -> &mut Self {
        let pid = self.child.process_id().unwrap().to_string();
        assert!(Command::new("kill").args([signal, &pid]).status().unwrap().success());
        self
    }

    fn is_restored(&self) -> bool {
        let screen = self.screen.screen();
        let is_cooked = format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON");
        is_cooked
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
    }

    fn ends(&mut self) -> ExitStatus {
        let status = eventually("the end", || self.child.try_wait().unwrap());
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.screen.process(&bytes);
        }
        assert!(self.is_restored());
        status
    }
}

fn files(folder: &TempDir) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name != HOME).collect()
}

#[test]
fn quit_and_ctrl_c_restore_the_terminal() {
    for key in ["q", "\x03"] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::start(&folder, "exec $W");
        assert!(!terminal.sees("step 0 of").press(&RIGHT.repeat(29)).sees("step 29 of").is_restored());
        assert!(terminal.press(key).ends().success());
    }
}

#[test]
fn signals_restore_the_terminal_and_end_the_program() {
    for signal in ["-TERM", "-HUP"] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::start(&folder, "exec $W");
        assert!(terminal.sees("? help").signal(signal).ends().signal().is_some());
    }
}

#[test]
fn a_closed_terminal_ends_the_program_even_when_no_signal_reaches_it() {
    for script in ["exec $W", "trap '' HUP; $W; exit $?"] {
        let folder = tempfile::tempdir().unwrap();
        let (master, mut child) = spawn(&folder, script);
        let (mut reader, mut seen) = (master.try_clone_reader().unwrap(), Vec::new());
        while !String::from_utf8_lossy(&seen).contains("help") {
            let mut bytes = [0; 4096];
            let read = reader.read(&mut bytes).unwrap();
            assert!(read > 0);
            seen.extend(&bytes[..read]);
        }
        drop((reader, master));
        let status = eventually("the end", || child.try_wait().unwrap());
        assert!(status.signal().is_some() || status.exit_code() == 2, "{script}: {status:?}");
    }
}

#[test]
fn ctrl_z_suspends_and_fg_repaints() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(&folder, "set -m; bash -c '$W; exit $?'; echo back in the shell; read; fg");
    assert!(terminal.sees("step 0 of").press("\x1a").sees("back in the shell").is_restored());
    assert!(terminal.press("\n").sees("The marsh road").sees("? help").press("q").ends().success());
}

#[test]
fn a_piped_map_leaves_the_keys_to_the_terminal_and_resizing_keeps_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(&folder, "printf 'Y.T\\nT..' | $W - --mv 3");
    terminal.sees("standard input").press(&RIGHT.repeat(8)).sees("step 8 of 20");
    for (cols, text) in [(30, "too small"), (80, "step 8 of 20")] {
        terminal.master.resize(PtySize { rows: 24, cols, ..PtySize::default() }).unwrap();
        terminal.sees(text);
    }
    assert!(terminal.press("q").ends().success());
}

#[test]
fn a_map_is_drawn_from_nothing_saved_reopened_reloaded_and_solved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("地图.txt");
    let mut terminal = Terminal::start(&folder, "exec $W edit 地图.txt");
    terminal.sees("Brushes").press("d2x3\rm3\rjtkllt").sees("BFS FAILS").press("s").sees("SAVED").press("q").ends();
    assert_eq!(fs::read_to_string(&path).unwrap(), "1\n2 3 3\nY.T\nT..\n");

    let mut terminal = Terminal::start(&folder, "exec $W");
    terminal.sees("step 0 of").press("o地图\r").sees("step 0 of 20").press(":end\r").sees("finds 5 cells");
    fs::write(&path, "1\n2 3 3\nY.T\nT.?\n\n").unwrap();
    terminal.sees("unknown symbol");
    fs::write(&path, "1\n2 2 3\nY#\n#.\n").unwrap();
    terminal.sees("RELOADED").press("s").sees("wayfront.svg").press("s").sees("wayfront-2.svg").press("q").ends();

    let mut terminal = Terminal::start(&folder, "exec $W solve 地图.txt");
    assert!(terminal.sees("Y#\n#.").ends().success());
}

#[test]
fn a_save_with_no_room_says_why_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.txt"), "1 3\n...\n").unwrap();
    let mut terminal = Terminal::start(&folder, "ulimit -f 0; exec $W edit map.txt");
    terminal
        .sees("Brushes")
        .press("l5")
        .sees("· edited")
        .press("s")
        .sees("Not saved")
        .sees("file too large")
        .press("\rq")
        .sees("lose your edits");
    assert!(terminal.press("y").ends().success());
    assert_eq!(fs::read_to_string(folder.path().join("map.txt")).unwrap(), "1 3\n...\n");
    assert_eq!(files(&folder), ["map.txt"]);
}

#[test]
fn check_shows_the_first_wrong_case_with_the_cursor_on_the_fault() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(&folder, "printf 'Y**\\n**.\\n\\n' | $W check bfs-trap - --show");
    terminal.sees("Your answer").sees("The right answer").sees("(1,2) is missed").press("w").sees("Why (1,2)?");
    assert_eq!(terminal.press("q").ends().exit_code(), 1);
}

#[test]
fn a_paste_opens_as_a_map_with_or_without_brackets_and_writes_nothing() {
    let sample = "Sample Input\r1\r2 3 3\rY.T\rT..\rSample Output\rY**\r***\r";
    for paste in [format!("\x1b[200~{sample}\x1b[201~"), sample.to_owned()] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::start(&folder, "exec $W");
        assert!(terminal.sees("? help").screen.screen().bracketed_paste());
        terminal.press(&paste).sees("Pasted map").sees("step 0 of 20");
        terminal.press("esample Output\r").sees("as fast as a paste").signal("-TERM").ends();
        assert!(files(&folder).is_empty());
    }
}

#[test]
fn edits_outlive_a_signal_until_they_are_saved_or_discarded() {
    for (script, signal, answer) in
        [("exec $W edit map.txt", "-TERM", "y"), ("exec $W edit --rules princess", "-HUP", "n")]
    {
        let folder = tempfile::tempdir().unwrap();
        let drafts = || fs::read_dir(folder.path().join(HOME).join(".local/state/wayfront/drafts")).unwrap().count();
        fs::write(folder.path().join("map.txt"), "1 3\n...\n").unwrap();
        Terminal::start(&folder, script).sees("Brushes").press("l5").sees("· edited").signal(signal).ends();
        assert_eq!((drafts(), files(&folder)), (1, vec!["map.txt".to_owned()]));

        let mut terminal = Terminal::start(&folder, script);
        terminal.sees("A draft was kept").press(answer).sees("Space paint");
        if answer == "y" {
            terminal.press("s").sees("SAVED");
            assert_eq!(fs::read_to_string(folder.path().join("map.txt")).unwrap(), "1 3\n.5.\n");
        }
        terminal.press("q").ends();
        assert_eq!(drafts(), 0);
    }
}

#[test]
fn a_key_that_cannot_be_parsed_stops_neither_play_nor_resizing() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(&folder, "exec $W bfs-trap");
    terminal.sees("? help").press("+ ").sees("playing").press("\x1b[E").sees("step 20 of 20");
    terminal.master.resize(PtySize { rows: 24, cols: 30, ..PtySize::default() }).unwrap();
    terminal.sees("too small").press("q").ends();
}

#[test]
fn a_redirected_map_is_opened_and_nothing_at_all_is_not() {
    for (script, text) in
        [("echo .1. | $W", "standard input"), ("echo .1. | $W edit", "standard input"), ("$W </dev/null", "marsh")]
    {
        let folder = tempfile::tempdir().unwrap();
        assert!(Terminal::start(&folder, script).sees(text).sees("? help").press("q").ends().success());
    }
}

#[test]
fn colours_keep_to_what_the_terminal_has() {
    for (script, has_256) in
        [("$W --color 16", false), ("TERM=linux $W", false), ("TERM=xterm-kitty $W", true), ("TERM=alacritty $W", true)]
    {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::start(&folder, script);
        let written = String::from_utf8_lossy(&terminal.sees("? help").written).into_owned();
        assert_eq!((written.contains("8;5;"), written.contains("8;2;")), (has_256, false), "{script}");
        terminal.press("q").ends();
    }
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(Terminal::start(&folder, "TERM=dumb $W").sees("`dumb`; `wayfront solve`").ends().exit_code(), 2);
}

#[test]
fn a_tilde_is_the_home_folder_and_a_legacy_file_is_saved_as_it_came() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(HOME)).unwrap();
    fs::write(folder.path().join(HOME).join("old.txt"), b"title: For\xeat\n1 3\n...\n").unwrap();
    let mut terminal = Terminal::start(&folder, "exec $W");
    terminal.sees("? help").press("o~/old.txt\r").sees("Forêt").press("el5a~/new.txt").sees("~/new.txt");
    terminal.press("\r").sees("SAVED").press("q").ends();
    assert_eq!(fs::read(folder.path().join(HOME).join("new.txt")).unwrap(), b"title: For\xeat\n1 3\n.5.\n");
}
