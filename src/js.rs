//! What differs inside the wasm: how types are marked for crossing to JavaScript, and who reads a fraction.

use derive_more::{Deref, DerefMut};

macro_rules! crossing {
    ($name:ident, $case:literal, $($derived:path),*) => {
        macro_rules! $name {
            ($item:item) => {
                #[cfg_attr(target_arch = "wasm32", derive($($derived,)* tsify::Tsify))]
                #[cfg_attr(target_arch = "wasm32", serde(rename_all = $case), tsify(missing_as_null))]
                $item
            };
        }
        pub(crate) use $name;
    };
}

crossing!(sent, "camelCase", serde::Serialize);
crossing!(received, "camelCase", serde::Deserialize);
crossing!(both_ways, "camelCase", serde::Serialize, serde::Deserialize);
// For an enum whose names users type.
crossing!(named, "lowercase", serde::Serialize, serde::Deserialize);

/// A list that crosses as a typed array. The generated TypeScript takes the name of each alias as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deref, DerefMut)]
pub struct Typed<T>(pub Vec<T>);

macro_rules! typed_arrays {
    ($($name:ident: $item:ty),*) => {$(
        pub type $name = Typed<$item>;

        #[cfg(target_arch = "wasm32")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde_wasm_bindgen::preserve::serialize(&js_sys::$name::from(&self[..]), serializer)
            }
        }
    )*};
}

typed_arrays!(Uint8Array: u8, Int32Array: i32, Uint32Array: u32, Float64Array: f64);

/// A number as programs print one.
pub fn decimal(word: &str) -> Option<f64> {
    let is_spelt = |letter: u8| matches!(letter, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-');
    if !word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
        || !word.bytes().all(is_spelt)
    {
        return None;
    }
    // Rust's own reader of fractions would add kilobytes to the page.
    #[cfg(target_arch = "wasm32")]
    let fraction = || Some(wasm_bindgen::JsValue::from(word).unchecked_into_f64());
    #[cfg(not(target_arch = "wasm32"))]
    let fraction = || word.parse().ok();
    word.parse::<i32>().ok().map(f64::from).or_else(fraction).filter(|number| number.is_finite())
}
