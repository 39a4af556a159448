//! The exported page, in a real browser. Chromium is driven over its DevTools pipe, with real keys, clicks and touches.
#![cfg(unix)]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const PHONE: [u32; 2] = [390, 700];
const PROJECTOR: [u32; 2] = [1280, 720];

struct Browser {
    folder: TempDir,
    chromium: Child,
    replies: BufReader<ChildStdout>,
    session: Value,
    calls: u64,
    pages: u64,
}

impl Browser {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // Chromium refuses to start its sandbox as root.
        let script = r#"[ "$(id -u)" = 0 ] && set -- --no-sandbox "$@"; exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#;
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --remote-debugging-pipe";
        let mut chromium = Command::new("sh")
            .args(["-c", script, "sh"])
            .args(flags.split_whitespace())
            .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(chromium.stdout.take().unwrap());
        let mut browser = Self { folder, chromium, replies, session: Value::Null, calls: 0, pages: 0 };
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }))["targetId"].take();
        let attach = json!({ "targetId": target, "flatten": true });
        browser.session = browser.call("Target.attachToTarget", attach)["sessionId"].take();
        browser.call("Runtime.enable", json!({}));
        browser.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
        browser
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        if !self.session.is_null() {
            call["sessionId"] = self.session.clone();
        }
        write!(self.chromium.stdin.as_ref().unwrap(), "{call}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "chromium has gone: is it installed?");
            let mut reply: Value = serde_json::from_slice(&bytes).unwrap();
            assert!(reply["method"] != "Runtime.exceptionThrown" && reply["error"].is_null(), "{reply}");
            if reply["id"] == self.calls {
                return reply["result"].take();
            }
        }
    }

    fn eval(&mut self, expression: &str) -> Value {
        let params = json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        self.call("Runtime.evaluate", params)["result"]["value"].take()
    }

    fn wait_for(&mut self, condition: &str) {
        let holds = (0..1000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.eval(condition) == true
        });
        assert!(holds, "{condition}");
    }

    fn wayfront(&self, line: &str) -> String {
        let output = common::binary().current_dir(&self.folder).args(line.split(' ')).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn open(&mut self, flags: &str, address: &str, [width, height]: [u32; 2]) {
        self.pages += 1;
        let name = format!("{}.html", self.pages);
        self.wayfront(&format!("export {flags} -o {name}"));
        let device = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < height });
        self.call("Emulation.setDeviceMetricsOverride", device);
        let url = format!("file://{}{address}", self.folder.path().join(&name).display());
        self.call("Page.navigate", json!({ "url": url }));
        self.wait_for(&format!("location.pathname.endsWith('/{name}') && document.readyState === 'complete'"));
    }

    fn text(&mut self, id: &str) -> String {
        let text = self.eval(&format!("document.getElementById('{id}').textContent"));
        text.as_str().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": key }));
        }
    }

    fn click(&mut self, id: &str) {
        let area = self.eval(&format!("document.getElementById('{id}').getBoundingClientRect().toJSON()"));
        let middle = |start: &str, length: &str| area[start].as_f64().unwrap() + area[length].as_f64().unwrap() / 2.0;
        for kind in ["mousePressed", "mouseReleased"] {
            let (x, y) = (middle("x", "width"), middle("y", "height"));
            self.call(
                "Input.dispatchMouseEvent",
                json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 }),
            );
        }
    }

    fn swipe(&mut self, from: [u32; 2], to: [u32; 2]) {
        let points = |[x, y]: [u32; 2]| json!([{ "x": x, "y": y }]);
        for (kind, points) in [("touchStart", points(from)), ("touchMove", points(to)), ("touchEnd", json!([]))] {
            self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // It ends when its pipe is closed.
        drop(self.chromium.stdin.take());
        let _ = self.chromium.wait();
    }
}

#[test]
#[ignore = "needs chromium; .ci/run runs it"]
fn every_control_steps_the_run() {
    let mut browser = Browser::new();
    browser.open("marsh", "#step=52", PHONE);
    assert_eq!(browser.text("status"), "step 52 of 100");
    assert!(browser.text("words").starts_with("CORRECTED The river at (2,3) costs 3, so (1,3) offers 5 − 3 = 2 MV"));
    assert!(browser.text("picture").contains("0") && browser.text("picture").contains("13 pops"));
    assert_eq!(browser.eval("document.body.textContent.includes('DONE')"), false);
    let picture = browser.eval("picture.innerHTML");

    for (key, step) in
        [("ArrowRight", 53), ("End", 100), ("ArrowRight", 100), ("Home", 0), ("ArrowLeft", 0), ("PageDown", 1)]
    {
        browser.press(key);
        assert_eq!(browser.text("status"), format!("step {step} of 100"), "{key}");
    }
    for (button, step) in [("last", 100), ("back", 99), ("first", 0), ("forth", 1), ("slider", 50)] {
        browser.click(button);
        assert_eq!(browser.text("status"), format!("step {step} of 100"), "{button}");
    }
    for (from, to, step) in [([300, 200], [100, 210], 51), ([100, 200], [300, 200], 50), ([200, 100], [150, 400], 50)] {
        browser.swipe(from, to);
        assert_eq!(browser.text("status"), format!("step {step} of 100"));
    }
    // With the slider in focus, a key still moves by one.
    browser.press("ArrowRight");
    browser.press("ArrowRight");
    assert_eq!(browser.eval("picture.innerHTML"), picture);
    browser.wait_for("location.hash === '#step=52'");
    browser.eval("location.hash = 'step=98'");
    browser.wait_for("slider.value === '98'");
    browser.press(" ");
    browser.wait_for("slider.value === '100' && !document.body.classList.contains('playing')");
    assert!(browser.text("words").starts_with("DONE"));
}

#[test]
#[ignore = "needs chromium; .ci/run runs it"]
fn every_kind_of_run_fits_a_phone_and_a_projector_in_both_languages() {
    let mut browser = Browser::new();
    let runs = ["marsh", "late-refund --light", "locked-door", "bfs-trap --compare bfs,spfa", "fight --view path"];
    for (run, language, screen) in
        runs.into_iter().flat_map(|run| [(run, "en", PHONE), (run, "zh", PHONE), (run, "zh", PROJECTOR)])
    {
        browser.open(&format!("{run} --lang {language} --step 8"), "", screen);
        assert!(browser.text("status").contains('8') && !browser.text("words").is_empty(), "{run}");
        let overflows = "[document.documentElement, stage].some(part => part.scrollWidth > innerWidth) \
                         || words.getBoundingClientRect().bottom > stage.getBoundingClientRect().bottom";
        assert_eq!((browser.eval("innerWidth"), browser.eval(overflows)), (json!(screen[0]), json!(false)), "{run}");
        // The picture's letters are 15 units high.
        let letters = browser.eval("15 * picture.getScreenCTM().a").as_f64().unwrap();
        assert!(letters >= 12.0, "{run}: {letters}");
    }
}

#[test]
#[ignore = "needs chromium; .ci/run runs it"]
fn a_lesson_turns_its_pages_and_a_teachers_text_stays_text() {
    let mut browser = Browser::new();
    browser.open("--lesson bfs-fails", "#page=2", PHONE);
    assert_eq!([browser.text("number"), browser.text("status")], ["page 2 of 4", "step 6 of 17"]);
    let text = browser.text("words");
    browser.press("ArrowRight");
    assert!(browser.text("words") != text && browser.text("status") == "step 7 of 17");
    browser.click("number");
    assert_eq!(browser.text("words"), text);
    browser.click("later");
    browser.press("Enter");
    browser.press("Enter");
    assert_eq!(browser.text("number"), "page 4 of 4");

    let markup = "</script><b><!--<script>&amp;{x}";
    fs::write(browser.folder.path().join("map.txt"), format!("title: {markup}\nnote: {markup}\nmv: 2\nY.\n.."))
        .unwrap();
    let lesson = format!("title = '{markup}'\n[[page]]\nmap = 'map.txt'\ntext = '`{markup}`'");
    fs::write(browser.folder.path().join("mine.toml"), lesson).unwrap();
    for flags in ["map.txt", "--lesson mine.toml"] {
        browser.open(flags, "", PROJECTOR);
        assert_eq!((browser.text("name"), browser.eval("document.title")), (markup.to_owned(), json!(markup)));
        assert!(browser.text("words").contains(markup), "{flags}");
    }
}
