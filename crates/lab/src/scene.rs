//! A section of the page. The page takes a problem's scene as it comes, and knows none by name.

/// A section's markup, the script that brings it to life, and that script's data.
pub struct Scene {
    pub name: &'static str,
    pub markup: &'static str,
    pub script: &'static str,
    pub data: serde_json::Value,
}

macro_rules! page_file {
    ($name:literal, $extension:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/page/", $name, $extension))
    };
}

/// `scene!("a" + "b", data)` is the scene in `page/a.html` and `page/a.js`, which uses `page/b.js`.
macro_rules! scene {
    ($name:literal $(+ $helper:literal)*, $data:expr) => {
        $crate::scene::Scene {
            name: $name,
            markup: $crate::scene::page_file!($name, ".html"),
            script: concat!(
                $($crate::scene::page_file!($helper, ".js"),)*
                $crate::scene::page_file!($name, ".js")
            ),
            data: serde_json::to_value($data).expect("plain data"),
        }
    };
}

pub(crate) use {page_file, scene};
