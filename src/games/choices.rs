//! The choices on a game's page: labels for the shell, and values of the game's own types.

use super::table::cell;

/// A page's choices as the shell shows them: for each row, a label and the labels of its values.
pub struct ChoiceList<Text: ?Sized = [u8]>(#[doc(hidden)] pub Text);

impl ChoiceList {
    /// A page with no choices.
    pub const NONE: &Self = &ChoiceList([]);

    /// What a row is called.
    pub fn label(&self, row: usize) -> &[u8] {
        cell(&self.0, row, 0)
    }

    /// What one of a row's values is called.
    #[inline(always)]
    pub fn value(&self, row: usize, position: usize) -> &[u8] {
        cell(&self.0, row, position + 1)
    }

    /// How many values a row has; 0 if there is no such row.
    pub const fn count(&self, row: usize) -> usize {
        let (mut at, mut line, mut tabs) = (0, 0, 0);
        while at < self.0.len() {
            tabs += (line == row && self.0[at] == b'\t') as usize;
            line += (self.0[at] == b'\n') as usize;
            at += 1;
        }
        tabs
    }
}

/// Declares a struct with a field for each row of a game's page. Each value stands beside its
/// label, and the first is the default.
///
/// ```
/// use pillarfall::{choices, games::Setup};
///
/// choices! {
///     /// What the page offers.
///     struct Choices {
///         /// Squares along a side.
///         size: u8 = "Size" { "Small" => 4, "Large" => 9 },
///         /// Whether there is a clock.
///         timed: bool = "Clock" { "On" => true, "Off" => false },
///     }
/// }
///
/// let mut setup: Setup = bytemuck::zeroed();
/// setup.choices[0] = 1;
/// let Choices { size, timed } = Choices::of(&setup);
/// assert_eq!((size, timed), (9, true));
/// assert_eq!(Choices::LIST.value(0, 1), b"Large");
/// ```
#[macro_export]
macro_rules! choices {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {$(
            $(#[$field_attribute:meta])*
            $field:ident: $type:ty = $label:literal { $($text:literal => $value:expr),+ $(,)? }
        ),+ $(,)?}
    ) => {
        $(#[$attribute])*
        $visibility struct $name { $($(#[$field_attribute])* $visibility $field: $type),+ }

        #[allow(dead_code, reason = "few games choose their next round")]
        impl $name {
            /// The labels, for the game's `Info`.
            $visibility const LIST: &$crate::games::ChoiceList =
                &$crate::games::ChoiceList($crate::table!($([$label, $($text),+])+));

            /// What was chosen for a round.
            #[inline(always)]
            $visibility fn of(setup: &$crate::games::Setup) -> Self {
                Self::at(&setup.choices)
            }

            /// The values at these positions of the rows.
            #[inline(always)]
            $visibility fn at(&[$($field,)+ ..]: &[u8; $crate::save::CHOICES_A_PAGE]) -> Self {
                // Wrapping is smaller than a bounds check, and a row that nobody reads then costs nothing.
                Self { $($field: {
                    let values: &[$type] = const { &[$($value),+] };
                    values[usize::from($field) % values.len()]
                }),+ }
            }

            $crate::choices!(@first $visibility, $($type { $($value),+ })+);
        }
    };
    (@first $visibility:vis, $type:ty { $($value:expr),+ } $($others:tt)*) => {
        /// Sets the page's first row to `value`, for the next round.
        #[inline(always)]
        $visibility fn choose_next(events: &mut $crate::events::Events, value: $type) {
            let values: &[$type] = const { &[$($value),+] };
            if let Some(position) = values.iter().position(|other| *other == value) {
                events.choose_next(position as u8);
            }
        }
    };
}
