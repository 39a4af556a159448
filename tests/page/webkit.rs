//! WebKit, the engine of an iPhone's browsers, driven by WebDriver on a display of its own.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::export;

pub struct WebKit {
    folder: TempDir,
    driver: Child,
    port: u16,
    session: String,
    pages: u64,
}

impl WebKit {
    pub fn new() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = Command::new("xvfb-run");
        command.args(["-a", "WebKitWebDriver", &format!("--port={port}")]).process_group(0);
        let driver = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("is xvfb installed?");
        let mut webkit = Self { folder: tempfile::tempdir().unwrap(), driver, port, session: String::new(), pages: 0 };
        let is_listening = |_| {
            std::thread::sleep(Duration::from_millis(50));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        };
        assert!((0..400).any(is_listening), "is WebKitWebDriver installed?");
        let session = webkit.post("", json!({ "capabilities": {} }));
        webkit.session = format!("/{}", session["sessionId"].as_str().unwrap());
        webkit
    }

    fn post(&self, command: &str, body: Value) -> Value {
        let (mut stream, body) = (TcpStream::connect(("127.0.0.1", self.port)).unwrap(), body.to_string());
        let head = format!("POST /session{}{command} HTTP/1.1\r\nHost: 127.0.0.1", self.session);
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        let mut reader = BufReader::new(stream);
        let headers: Vec<String> =
            reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let length = headers.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
        let mut reply: Value = serde_json::from_reader(reader.take(length.unwrap())).unwrap();
        assert!(headers[0].contains(" 200 "), "{reply}");
        reply["value"].take()
    }

    /// A window cannot be made as small as a phone, so the page stands in a frame of that size.
    pub fn open(&mut self, flags: &str, [width, height]: [u32; 2]) {
        self.pages += 1;
        let (name, host) =
            (format!("{}.html", self.pages), self.folder.path().join(format!("host{}.html", self.pages)));
        export(self.folder.path(), flags, &name);
        fs::write(&host, format!("<iframe src='{name}' width='{width}' height='{height}'></iframe>")).unwrap();
        self.post("/url", json!({ "url": format!("file://{}", host.display()) }));
        self.post("/frame", json!({ "id": 0 }));
    }

    pub fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return (\n{expression}\n)"), "args": [] }))
    }
}

impl Drop for WebKit {
    fn drop(&mut self) {
        // The display, the driver and the browser are all in the group.
        let _ = kill_process_group(Pid::from_child(&self.driver), Signal::TERM);
        let _ = self.driver.wait();
    }
}
