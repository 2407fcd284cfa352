//! Headless Chromium, driven through its DevTools protocol with real clicks and key presses.

use crate::scratch::wait_until;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::TempDir;

const FLAGS: &str = "--headless --disable-gpu --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-quic --no-startup-window \
    --remote-debugging-pipe";

pub struct Chromium {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Value,
    calls: u64,
    _profile: TempDir,
}

impl Chromium {
    pub fn new() -> Self {
        let profile = tempfile::tempdir().unwrap();
        // The protocol runs over descriptors 3 and 4, which a shell can make of the standard ones.
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"]);
        command.args(FLAGS.split_whitespace());
        // Without its cache of whole pages, Back puts old values into a fresh page's controls.
        // The address bar's pop-ups would more than double the time to start.
        command.arg("--disable-features=BackForwardCache,WebUIOmniboxPopup,WebUIOmniboxAimPopup");
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        // Chromium's sandbox does not start for root.
        #[cfg(unix)]
        command.args(nix::unistd::getuid().is_root().then_some("--no-sandbox"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser =
            Self { process, replies, session: Value::Null, calls: 0, _profile: profile };
        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let tab = json!({ "targetId": tab["targetId"], "flatten": true });
        browser.session = browser.call("Target.attachToTarget", tab)["sessionId"].take();
        browser.call("Runtime.enable", json!({}));
        browser.call("Page.enable", json!({}));
        browser.call(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({ "source": include_str!("probe.js") }),
        );
        browser.resize(1280, "light");
        browser
    }

    pub fn resize(&mut self, width: u32, scheme: &str) {
        let screen =
            json!({ "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", screen);
        let features = json!([{ "name": "prefers-color-scheme", "value": scheme }]);
        self.call("Emulation.setEmulatedMedia", json!({ "features": features }));
    }

    pub fn open(&mut self, page: &Path) {
        self.go("Page.navigate", json!({ "url": format!("file://{}", page.display()) }));
    }

    pub fn back(&mut self) {
        let history = self.call("Page.getNavigationHistory", json!({}));
        let before = history["currentIndex"].as_u64().unwrap() as usize - 1;
        self.go(
            "Page.navigateToHistoryEntry",
            json!({ "entryId": history["entries"][before]["id"] }),
        );
    }

    /// The value of a JavaScript expression.
    #[track_caller]
    pub fn ask(&mut self, expression: &str) -> Value {
        let question =
            json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        let mut reply = self.call("Runtime.evaluate", question);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    /// The text of all that a selector matches, with ` | ` between.
    #[track_caller]
    pub fn text(&mut self, selector: &str) -> String {
        self.ask(&format!("probe.text({selector:?})")).as_str().unwrap().into()
    }

    pub fn count(&mut self, selector: &str) -> u64 {
        self.ask(&format!("probe.all({selector:?}).length")).as_u64().unwrap()
    }

    pub fn wait_for(&mut self, condition: &str) {
        wait_until(|| self.ask(condition) == true);
    }

    #[track_caller]
    pub fn click(&mut self, selector: &str) {
        let centre = self.ask(&format!("probe.reveal({selector:?})"));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": centre[0], "y": centre[1], "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn press(&mut self, key: &str) {
        let (code, text) = match key {
            " " => (32, " "),
            "End" => (35, ""),
            "Home" => (36, ""),
            "ArrowLeft" => (37, ""),
            "ArrowRight" => (39, ""),
            _ => panic!("no code for {key}"),
        };
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    fn go(&mut self, method: &str, parameters: Value) {
        self.send(method, parameters);
        while self.receive()["method"] != "Page.loadEventFired" {}
        self.ask("probe.settle()");
    }

    #[track_caller]
    fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.send(method, parameters);
        loop {
            let mut message = self.receive();
            if message["id"] == self.calls {
                return message["result"].take();
            }
        }
    }

    fn send(&mut self, method: &str, parameters: Value) {
        self.calls += 1;
        let mut message = json!({ "id": self.calls, "method": method, "params": parameters });
        if !self.session.is_null() {
            message["sessionId"] = self.session.clone();
        }
        write!(self.process.stdin.as_ref().unwrap(), "{message}\0").unwrap();
    }

    /// The next message. An exception in the page's scripts fails the test.
    #[track_caller]
    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.replies.read_until(0, &mut bytes).unwrap();
        assert_eq!(bytes.pop(), Some(0), "Chromium has ended; is it installed?");
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        assert!(
            message["error"].is_null() && message["method"] != "Runtime.exceptionThrown",
            "{message}"
        );
        message
    }
}

impl Drop for Chromium {
    /// Chromium ends when its pipe closes, which `wait` does first.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
