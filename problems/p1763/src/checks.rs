#[path = "../tools/checker.rs"]
#[allow(dead_code)]
mod checker;

#[test]
fn the_last_two_terms_are_those_of_trying_every_x() {
    for (a, b) in (1..40).flat_map(|a| (1..150).map(move |b| (a, b))) {
        for (last, most) in [(1, 2000), (7, 60)] {
            let is_ending = |&x: &u128| (x + 1..=most).any(|y| (x + y) * b == a * x * y);
            let best = (last + 1..=2 * b / a).rev().find(is_ending);
            assert_eq!(super::last_but_one(super::reduced(last, a, b), most), best, "{a}/{b}");
        }
    }
}

#[test]
fn the_checker_takes_any_best_answer_and_no_other() {
    let judge = |output| checker::judge("59 211\n", output, "4 36 633 3798\n");
    assert_eq!(judge("6 9 633 3798"), Ok(()));
    for wrong in ["", "9 6 633 3798", "0 9 633 3798", "5 9 633 3798", "4 34 14348", "6 9 x"] {
        assert!(judge(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_fraction_need_not_be_in_lowest_terms_but_must_be_below_one() {
    let program = test_kit::program!();
    program.answers("38 90\n", "5 6 18");
    program.answers("4 8\n", "2");
    program.refuses("5 5\n", "line 1: b must be from 6 to 1000");
}
