//! The pages that have a Chinese twin.

use crate::scratch::this_workspace;

fn code_blocks(page: &str) -> Vec<String> {
    let text = std::fs::read_to_string(this_workspace().join(page)).unwrap();
    text.split("```").skip(1).step_by(2).map(String::from).collect()
}

#[test]
fn a_chinese_page_has_the_same_code_as_its_twin() {
    for page in ["README", "docs/guide"] {
        let english = code_blocks(&format!("{page}.md"));
        assert!(!english.is_empty());
        assert_eq!(code_blocks(&format!("{page}.zh-CN.md")), english);
    }
}
