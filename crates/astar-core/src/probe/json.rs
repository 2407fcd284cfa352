//! Writes JSON. A probe is compiled into the solution's single file, where there is no `serde`.

pub trait Json {
    fn json(&self) -> String;
}

/// Text that is JSON already.
pub struct Raw(pub String);

/// An object. A field that is `None` is left out.
pub fn object(fields: &[(&str, &dyn Json)]) -> Raw {
    let values = fields.iter().map(|(name, value)| (name, value.json()));
    let given = values.filter(|(_, value)| value != "null");
    let fields = Vec::from_iter(given.map(|(name, value)| format!("\"{name}\":{value}")));
    Raw(format!("{{{}}}", fields.join(",")))
}

impl Json for Raw {
    fn json(&self) -> String {
        self.0.clone()
    }
}

impl Json for String {
    fn json(&self) -> String {
        let mut text = String::from('"');
        for letter in self.chars() {
            match letter {
                '"' | '\\' | ..' ' => text += &format!("\\u{:04x}", u32::from(letter)),
                _ => text.push(letter),
            }
        }
        text + "\""
    }
}

impl Json for f64 {
    fn json(&self) -> String {
        match self.abs() {
            ..1e20 => self.to_string(),
            // Written in full, the largest floats are rounded up to infinity when they are read.
            ..f64::INFINITY => format!("{self:e}"),
            _ => "null".into(),
        }
    }
}

impl<T: Json> Json for Option<T> {
    fn json(&self) -> String {
        self.as_ref().map_or("null".into(), T::json)
    }
}

impl<T: Json> Json for Vec<T> {
    fn json(&self) -> String {
        format!("[{}]", Vec::from_iter(self.iter().map(T::json)).join(","))
    }
}

impl<A: Json, B: Json> Json for (A, B) {
    fn json(&self) -> String {
        format!("[{},{}]", self.0.json(), self.1.json())
    }
}

macro_rules! as_displayed {
    ($($kind:ty)*) => {$(
        impl Json for $kind {
            fn json(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

as_displayed!(bool i32 u32 u64 usize);
