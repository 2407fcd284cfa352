#[test]
fn any_letters_will_do_and_half_a_rule_is_refused() {
    let program = test_kit::program!();
    program.answers("字串 字符串\n串 符串", "1");
    program.refuses("a b\na", "line 2: the input ends");
}
