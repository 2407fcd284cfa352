//! The pictures of a grid.

use super::*;

/// A square maze with a wall in about one cell in four.
fn maze(side: usize) -> String {
    let cell = |row: usize, column: usize| match (row, column) {
        (0, 0) => 'S',
        _ if row + column == 2 * side - 2 => 'G',
        _ if (row * row + 3 * column * column + row * column) % 7 < 2 && row + column > 2 => '#',
        _ => '.',
    };
    let mut rows = (0..side).map(|row| (0..side).map(|at| cell(row, at)).collect::<String>());
    format!("{side} {side}\n{}\n", rows.join("\n"))
}

#[test]
#[ignore = "needs Chromium"]
fn a_maze_plays_from_its_start_and_has_one_peak() {
    let mut browser = browse_text("maze", &maze(40));
    assert_eq!(browser.text(".panels figcaption :first-child"), ["0 expanded"; 4].join(" | "));
    assert_has(&browser.text("#spread-text"), &["8 directions", "39 at the start"]);
    let largest = "slider = probe.all('#spread input')[0], peaks = [0, 0, 0, 0];
        for (let frame = 0; frame <= slider.max; frame++) {
          probe.drag(slider, frame);
          probe.all('.panels figcaption :last-child').forEach((line, panel) => {
            peaks[panel] = Math.max(peaks[panel], line.textContent.match(/\\d+/));
          });
        }
        peaks.map((peak) => peak.toLocaleString('en')).join(' | ')";
    assert_eq!(browser.ask(largest), browser.text("td[data-heading='peak frontier']"));
    assert_eq!(browse("maze", "sample.in").text("#tree text.end"), "G");
}

#[test]
#[ignore = "needs Chromium"]
fn a_frame_of_a_huge_maze_paints_only_what_changed() {
    let mut browser = browse_text("maze", &maze(1000));
    browser.ask("probe.drag(probe.all('#spread input')[0], 1000)");
    let twenty_frames =
        "() => Array.from({ length: 20 }, () => probe.all('#spread .forward')[0].click())";
    let painted = browser.ask(&format!("probe.squaresPainted({twenty_frames})"));
    assert!(
        (1..8000).contains(&painted.as_u64().unwrap()),
        "{painted}, where one picture has 40,000"
    );
    assert_eq!(browser.ask("probe.all('#tree .walls')[0].getBBox().width > 0"), true);
}

#[test]
#[ignore = "needs Chromium"]
fn a_large_heat_map_has_its_sources_its_axes_and_its_key() {
    let (_, page) = show_text("p1332", "900 1200 2 1\n1 1\n900 1200\n5 5\n");
    let mut browser = Chromium::new();
    assert_works(&mut browser, page.path(), "a large heat map");
    assert_has(&browser.text("#spread .key"), &["near to far", "not reached"]);
    assert_has(&browser.text(".cells .row"), &["0 | ", "800"]);
    assert_has(&browser.text(".cells .column"), &["0 | ", "1000"]);
    let at = |share: f64| {
        format!(
            "cells = probe.all('.cells')[0], box = cells.getBoundingClientRect(), canvas = cells.firstChild,
            cells.onpointermove({{ clientX: box.x + box.width * {share}, clientY: box.y + box.height * {share} }}),
            [red, , blue] = canvas.getContext('2d').getImageData(canvas.width * {share}, canvas.height * {share}, 1, 1).data,
            red > blue"
        )
    };
    for (share, is_warm, source) in [(0.4, true, "from (0, 0)"), (0.6, false, "from (899, 1199)")] {
        assert_eq!(browser.ask(&at(share)), is_warm);
        assert_has(&browser.text("#pointed"), &[source]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn tiles_have_their_wires_and_the_one_to_turn() {
    let mut browser = browse("p4667", "sample.in");
    browser.press("End");
    let pieces =
        |class| format!("probe.all('#spread .{class}')[0].getAttribute('d').split('M').length - 1");
    assert_eq!([browser.ask(&pieces("wires")), browser.ask(&pieces("turned"))], [15, 1]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_levels_of_a_dungeon_are_framed_side_by_side() {
    let mut browser = browse("dungeon", "sample.in");
    assert_has(&browser.text("#spread-text"), &["The 2 levels", "(level, row, column)"]);
    assert_eq!(browser.count("#spread figure:first-child .level"), 2);
}
