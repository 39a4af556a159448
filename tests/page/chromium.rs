//! Chromium, driven over its DevTools pipe with real keys, clicks and touches.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::export;

pub struct Browser {
    pub folder: TempDir,
    chromium: Child,
    replies: BufReader<ChildStdout>,
    session: Value,
    calls: u64,
    pages: u64,
}

impl Browser {
    pub fn new() -> Self {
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

    pub fn call(&mut self, method: &str, params: Value) -> Value {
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

    pub fn eval(&mut self, expression: &str) -> Value {
        let params = json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        self.call("Runtime.evaluate", params)["result"]["value"].take()
    }

    pub fn wait_for(&mut self, condition: &str) {
        let holds = (0..1000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.eval(condition) == true
        });
        assert!(holds, "{condition}");
    }

    pub fn open(&mut self, flags: &str, address: &str, [width, height]: [u32; 2]) {
        self.pages += 1;
        let name = format!("{}.html", self.pages);
        export(self.folder.path(), flags, &name);
        let device =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width.min(height) < 500 });
        self.call("Emulation.setDeviceMetricsOverride", device);
        let url = format!("file://{}{address}", self.folder.path().join(&name).display());
        self.call("Page.navigate", json!({ "url": url }));
        self.wait_for(&format!("location.pathname.endsWith('/{name}') && document.readyState === 'complete'"));
    }

    pub fn text(&mut self, id: &str) -> String {
        let text = self.eval(&format!("document.getElementById('{id}').textContent"));
        text.as_str().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": key }));
        }
    }

    pub fn click(&mut self, id: &str) {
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

    pub fn swipe(&mut self, from: [u32; 2], to: [u32; 2]) {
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
