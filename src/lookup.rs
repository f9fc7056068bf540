//! A `match` on an enum that costs the cart only a table.

/// Picks a constant by an enum's variant. It is written and checked like a `match`, but wasm
/// spends a block and a jump on each arm of one, and this spends an entry in a table.
///
/// The arms stand in the order of the variants, or it does not compile. With `&` before the
/// braces it lends the entry, where a copy would be long.
macro_rules! lookup {
    ($value:expr, { $($arms:tt)+ }) => {
        *$crate::lookup::lookup!($value, &{ $($arms)+ })
    };
    ($value:expr, &{ $($variant:path => $entry:expr),+ $(,)? }) => {{
        let value = $value;
        match value {
            $($variant)|+ => {}
        }
        let table = const {
            let (variants, mut at) = ([$($variant as usize),+], 0);
            while at < variants.len() {
                assert!(variants[at] == at, "the arms are not in the order of the variants");
                at += 1;
            }
            &[$($entry),+]
        };
        &table[value as usize]
    }};
}

/// The same for texts, written as for [`text!`](crate::text). They are packed end to end, which
/// spares a pointer and a length for each.
macro_rules! lookup_text {
    ($value:expr, { $($variant:path => $text:literal),+ $(,)? }) => {{
        use $crate::gfx::markup::{length, pack};
        const SOURCE: &str = concat!($($text, "\t"),+);
        let value = $value;
        $crate::lookup::lookup!(value, { $($variant => ()),+ });
        $crate::gfx::field(const { &pack::<{ length(SOURCE) }>(SOURCE) }, b'\t', value as usize)
    }};
}

/// Declares an enum whose variants are nothing but texts, with a `text` method that picks one as
/// [`lookup_text`] does.
macro_rules! texts {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident { $($variant:ident: $text:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        $visibility enum $name { $($variant),+ }

        impl $name {
            $visibility fn text(self) -> &'static [u8] {
                $crate::lookup::lookup_text!(self, { $(Self::$variant => $text),+ })
            }
        }
    };
}

pub(crate) use {lookup, lookup_text, texts};
