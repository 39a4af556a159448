//! The exported page, in real browsers.
#![cfg(unix)]

mod chromium;
#[path = "../common/mod.rs"]
mod common;
mod webkit;

use std::fs;
use std::path::Path;

use chromium::Browser;
use serde_json::json;
use webkit::WebKit;

const PHONE: [u32; 2] = [390, 844];
const SIDEWAYS: [u32; 2] = [844, 390];
const PROJECTOR: [u32; 2] = [1280, 720];
const CUT_OFF: &str = include_str!("cut_off.js");
/// A graph, a comparison of each kind of map, and a lesson of each.
const ON_PHONES: [&str; 5] = [
    "late-refund",
    "late-refund --compare dijkstra,spfa --lang zh",
    "bfs-trap --compare bfs,spfa",
    "--lesson bellman-ford",
    "--lesson bfs-fails",
];

fn export(folder: &Path, flags: &str, name: &str) {
    let output = common::binary().current_dir(folder).arg("export").args(flags.split(' ')).args(["-o", name]).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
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

#[test]
#[ignore = "needs chromium; .ci/run runs it"]
fn nothing_is_cut_off_on_a_phone_held_either_way() {
    let mut browser = Browser::new();
    for (flags, screen) in ON_PHONES.into_iter().flat_map(|flags| [(flags, PHONE), (flags, SIDEWAYS)]) {
        browser.open(flags, "", screen);
        assert_eq!(browser.eval(CUT_OFF), json!([]), "{flags} at {screen:?}");
    }
}

#[test]
#[ignore = "needs WebKitWebDriver and xvfb; .ci/run runs it"]
fn nothing_is_cut_off_in_webkit() {
    let mut webkit = WebKit::new();
    for (flags, screen) in ON_PHONES.into_iter().flat_map(|flags| [(flags, PHONE), (flags, SIDEWAYS)]) {
        webkit.open(flags, screen);
        assert_eq!(webkit.eval("[innerWidth, innerHeight]"), json!(screen));
        assert_eq!(webkit.eval(CUT_OFF), json!([]), "{flags} at {screen:?}");
    }
}

#[test]
#[ignore = "needs chromium; .ci/run runs it"]
fn an_upright_phone_shows_all_that_a_wide_screen_does() {
    let mut browser = Browser::new();
    for (flags, address, parts) in [
        ("castle --each pop", "#step=5568", &["103", "111"][..]),
        ("bfs-trap --compare bfs,spfa", "#step=8", &["1 dropped"]),
        ("bfs-trap --compare bfs,spfa", "#step=end", &["✗ wrong", "✓ right"]),
        ("--lesson bellman-ford", "#page=3", &["after each round", "round 2"]),
    ] {
        browser.open(flags, address, PHONE);
        let picture = browser.text("picture");
        assert!(parts.iter().all(|part| picture.contains(part)) && !picture.contains("9+"), "{flags}: {picture}");
    }
    assert_eq!(browser.eval("picture.querySelectorAll('circle').length >= 6"), true);
    assert_eq!(browser.eval("picture.getAttribute('aria-label').includes('step 20')"), true);
}

#[test]
#[ignore = "needs chromium; .ci/run runs it"]
fn the_address_names_every_frame_even_during_play() {
    let mut browser = Browser::new();
    browser.open("marsh --each pop", "#step=end", PHONE);
    let verdict = browser.text("words");
    browser.press("ArrowLeft");
    let last_pop = browser.text("words");
    browser.wait_for("location.hash === '#step=100&show=pop'");
    for (address, words) in [("#step=100", verdict), ("#step=100&show=pop", last_pop)] {
        browser.open("marsh --each pop", address, PHONE);
        assert_eq!(browser.text("words"), words);
    }

    browser.open("marsh", "", PHONE);
    browser.press(" ");
    browser.wait_for("location.hash.startsWith('#step=') && document.body.classList.contains('playing')");
    // The finger rests on a cell while play draws the next frame.
    browser.call("Input.dispatchTouchEvent", json!({ "type": "touchStart", "touchPoints": [{ "x": 300, "y": 120 }] }));
    browser.eval("window.touched = slider.value");
    browser.wait_for("slider.value !== touched");
    browser.call("Input.dispatchTouchEvent", json!({ "type": "touchMove", "touchPoints": [{ "x": 100, "y": 120 }] }));
    browser.call("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
    assert_eq!(browser.eval("document.body.classList.contains('playing')"), false);

    browser.eval("last.focus(); last.click()");
    browser.wait_for("location.hash === '#step=100'");
    assert_eq!(browser.eval("document.activeElement.id"), "last");
}

#[test]
#[ignore = "needs chromium; .ci/run runs it"]
fn a_lesson_sets_its_code_as_code_and_says_when_its_run_is_shortened() {
    let mut browser = Browser::new();
    let lesson =
        "title = 'Mine'\n[[page]]\nmap = 'castle'\ntext = 'Set `dist[v]` once.'\n[[page]]\nmap = 'marsh'\ntext = 'No.'";
    fs::write(browser.folder.path().join("mine.toml"), lesson).unwrap();
    browser.open("--lesson mine.toml", "", PHONE);
    assert_eq!(browser.text("words"), "Set dist[v] once.");
    assert_eq!(
        browser.eval("Array.from(words.querySelectorAll('code'), code => code.textContent).join('')"),
        "dist[v]"
    );
    assert!(browser.text("note").starts_with("This run has 5,745 steps."), "{}", browser.text("note"));
    browser.click("later");
    assert_eq!(browser.text("note"), "");
}
